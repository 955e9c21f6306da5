/* Which module lay at an address, in which process and when. */
#pragma once

#include "readers/etw/file/container.h"
#include "readers/etw/names/address-map.h"
#include "readers/profile/trace.h"

/* Filled in the order of time, then sealed, then searched. */
typedef struct PsImageMap PsImageMap;

typedef struct {
    guint64 base;
    guint64 size;
    guint32 process_id;
    char *path;
} PsImagePayload;

/* Decodes a load, an unload or a rundown. The caller frees the path. */
PsImagePayload ps_image_payload_read(PsEtwRecord *record);

/* The arguments must outlive the result. */
PsImageMap *ps_image_map_new(PsTrace *trace, const PsEtl *etl);
void ps_image_map_free(PsImageMap *self);

void ps_image_map_add(PsImageMap *self, PsEtwRecord *record, PsCodeChange change);
void ps_image_map_add_identity(PsImageMap *self, PsEtwRecord *record);

/* Gives the trace its modules and images. `find_process` returns a position in its processes. */
void ps_image_map_seal(PsImageMap *self,
                       guint32 (*find_process)(gpointer data, guint32 id, gint64 ticks),
                       gpointer data);

gboolean ps_image_map_is_kernel(const PsImageMap *self, guint64 address);
PsTraceFrame ps_image_map_locate(PsImageMap *self, guint32 process_id, guint64 address,
                                 gint64 ticks);
