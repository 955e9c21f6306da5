/* Which .NET method lay at an address. Framework and Core write the same events. */
#pragma once

#include "readers/etw/file/record.h"
#include "readers/etw/names/address-map.h"
#include "readers/profile/trace.h"

/* Filled in the order of time, then sealed, then searched. */
typedef struct PsMethodMap PsMethodMap;

/* `trace` must outlive the result. */
PsMethodMap *ps_method_map_new(PsTrace *trace);
void ps_method_map_free(PsMethodMap *self);

/* Takes any record of the runtime or of its rundown. */
void ps_method_map_add(PsMethodMap *self, PsEtwRecord *record);
void ps_method_map_seal(PsMethodMap *self);

/* NULL when no method lay there. */
const PsMapping *ps_method_map_find(PsMethodMap *self, guint32 process_id, guint64 address,
                                    gint64 ticks);

/* Its function is "assembly.dll!Namespace.Class.Method". */
PsTraceFrame ps_method_map_get_frame(PsMethodMap *self, const PsMapping *mapping);
