/* The first pass over a trace, which learns what its ids, addresses and keys stand for. Much of
 * that is written only when tracing stops. */
#pragma once

#include "readers/etw/names/history.h"
#include "readers/etw/names/images.h"
#include "readers/etw/names/methods.h"

typedef struct {
    PsTrace *trace;
    const PsEtl *etl;
    gboolean keeps_private; /* Command lines and network addresses. */

    char *computer; /* NULL when the trace does not tell. */
    guint32 masks[2];
    double first_interval; /* Between CPU samples, in seconds; 0 when the trace does not tell. */
    PsImageMap *images;

    /* Private. */
    PsMethodMap *methods;
    PsHistory *processes;
    PsHistory *threads;
    PsHistory *files;
    PsHistory *registry_keys;
    PsHistory *stack_keys;
    PsStore *stack_store;
    GArray *stack_blobs;
    PsIds unlisted_ids;
    GArray *unlisted_processes;
    GPtrArray *volumes;
} PsEtwNames;

/* The arguments must outlive the result. */
PsEtwNames *ps_etw_names_new(PsTrace *trace, const PsEtl *etl, gboolean keeps_private);
void ps_etw_names_free(PsEtwNames *self);

void ps_etw_names_add(PsEtwNames *self, PsEtwRecord *record);
void ps_etw_names_seal(PsEtwNames *self);

/* A position in the trace's processes. One that the trace never names is added. */
guint32 ps_etw_names_find_process(PsEtwNames *self, guint32 process_id, gint64 ticks);

/* The id of a thread's process, or PS_NO_ID. */
guint32 ps_etw_names_find_thread(const PsEtwNames *self, guint32 thread_id, gint64 ticks);

/* The .NET method at an address, or else the image. */
PsTraceFrame ps_etw_names_locate(PsEtwNames *self, guint32 process_id, guint64 address,
                                 gint64 ticks);

/* 0 when the trace does not tell. */
PsTextId ps_etw_names_find_file(const PsEtwNames *self, guint64 key, gint64 ticks);
PsTextId ps_etw_names_find_registry_key(const PsEtwNames *self, guint64 block, gint64 ticks);

/* The bytes of the addresses that a stack key stands for. They may be put in `buffer`. */
#define PS_MAX_RECORD_SIZE 65536
PsSpan ps_etw_names_find_stack(const PsEtwNames *self, guint64 key, gint64 ticks, guint8 *buffer);

/* The path with its drive letter in place of \Device\HarddiskVolume2, where the trace tells. */
char *ps_etw_names_shorten_path(const PsEtwNames *self, const char *path);

/* Fails when the stacks could not be kept on disk. */
gboolean ps_etw_names_check(const PsEtwNames *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEtwNames, ps_etw_names_free)
