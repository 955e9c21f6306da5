/* The summary tables of a trace, for any stretch of it. Their keys begin with "trace-". */
#pragma once

#include "readers/profile/trace.h"
#include "readers/records/table.h"

typedef struct {
    const PsTrace *trace;
    PsRange range;
    guint max_rows;
    PsWork *work;
    GPtrArray *tables; /* Gets each PsTable that has a row. */
    gboolean is_brief; /* Only CPU samples are then shown by thread, and by offset in a module. */
} PsTraceQuery;

/* Which classes of events were recorded and which were not, and what was lost. */
void ps_trace_tabulate_contents(const PsTraceQuery *query);

/* The providers of all records, decoded or not, and each kind of record with its fields. They are
 * about the whole trace, whatever the range. */
void ps_trace_tabulate_providers(const PsTraceQuery *query);

/* The lifetimes and memory of the processes. */
void ps_trace_tabulate_processes(const PsTraceQuery *query);

/* The images that were in a process during the range, those that were loaded within it first. */
void ps_trace_tabulate_images(const PsTraceQuery *query);

/* One kind of event by operation, process, thread and subject; and by module and function, where
 * it has stacks. */
gboolean ps_trace_tabulate_activity(const PsTraceQuery *query, PsActivity activity, GError **error);
