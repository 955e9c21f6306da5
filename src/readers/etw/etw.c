/* Turns each trace into a PsTrace, series and tables. */
#include "readers/etw/etw.h"

#include "readers/blg/blg-reader.h"
#include "readers/etw/file/container.h"
#include "readers/profile/tables.h"

#include <glib/gi18n-lib.h>

/* A report shows the top of each ranking, but all processes and images of a usual server. */
#define REPORT_ROWS 15
#define CONTENTS_ROWS 200

gboolean ps_etw_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    /* A binary counter log is written by ETW too, and has the same container. */
    return (ps_etl_sniff(input) && !ps_blg_sniff(input)) || ps_pdb_sniff(input);
}

/* A trace names its machine only among its last records. */
void ps_etw_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && peek != NULL);

    peek->is_utc = !ps_pdb_sniff(input);
}

static gboolean add_tables(PsEvidenceCollector *collector, const PsTrace *trace, GError **error)
{
    PsTraceQuery query = {trace,
                          collector->asked,
                          REPORT_ROWS,
                          collector->work,
                          collector->evidence->tables,
                          .is_brief = TRUE};

    ps_trace_tabulate_contents(&query);
    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        /* Without stacks, the tables of processes and images say all there is about these. */
        gboolean is_covered =
            activity >= PS_ACTIVITY_PROCESS && trace->events[activity].with_stack == 0;

        if (!is_covered && !ps_trace_tabulate_activity(&query, activity, error))
            return FALSE;
    }
    query.max_rows = CONTENTS_ROWS;
    ps_trace_tabulate_providers(&query);
    ps_trace_tabulate_processes(&query);
    ps_trace_tabulate_images(&query);
    return TRUE;
}

static gboolean add_all_series(PsEvidenceCollector *collector, const PsTrace *trace, PsRange span,
                               GError **error)
{
    guint number = collector->evidence->traces->len;
    guint before = collector->evidence->series->len;

    if (!ps_etw_add_series(collector, trace, number, error) ||
        !ps_etw_add_suspects(collector, trace, number, error))
        return FALSE;
    if (collector->evidence->series->len == before)
        ps_etw_add_record_rate(collector, trace, number, span);
    return TRUE;
}

static gboolean read_file(PsEvidenceCollector *collector, PsInput *input, PsSymbolFinder *finder,
                          GError **error)
{
    PsEvidence *evidence = collector->evidence;
    PsEvidenceFile *file =
        ps_evidence_collector_begin_file(collector, input, PS_EVIDENCE_ETW, "etl", N_("ETW trace"));
    PsRange span;
    g_autoptr(PsTrace) trace = ps_etw_read_trace(collector, input, file, &span, error);

    if (trace == NULL)
        return FALSE;
    if (trace->range.begin == PS_TIME_NONE)
        return TRUE;
    if (!ps_etw_name_functions(collector, trace, finder, error) || !ps_trace_seal(trace, error))
        return FALSE;

    ps_range_include(&evidence->range, trace->range.begin);
    ps_range_include(&evidence->range, trace->range.end);
    g_ptr_array_add(evidence->traces, ps_trace_ref(trace));
    trace->first_table = evidence->tables->len;

    gboolean done = add_tables(collector, trace, error);
    trace->table_count = evidence->tables->len - trace->first_table;
    return done && add_all_series(collector, trace, span, error);
}

gboolean ps_etw_read(PsEvidenceCollector *collector, GPtrArray *inputs, GError **error)
{
    g_return_val_if_fail(collector != NULL && inputs != NULL, FALSE);

    PsSymbolOptions options = {collector->options->symbol_path, collector->options->load_symbols,
                               .notes = collector->evidence->notes, .work = collector->work};
    g_autoptr(PsSymbolFinder) finder = ps_symbol_finder_new(&options);
    g_autoptr(GPtrArray) traces = g_ptr_array_new();

    for (guint i = 0; i < inputs->len; i++) {
        if (ps_pdb_sniff(inputs->pdata[i]))
            ps_symbol_finder_offer(finder, inputs->pdata[i]);
        else
            g_ptr_array_add(traces, inputs->pdata[i]);
    }
    if (traces->len == 0)
        ps_notes_add(collector->evidence->notes, ps_input_get_name(inputs->pdata[0]), 0,
                     "This is a symbol file, and there is no trace to use it for.");
    for (guint i = 0; i < traces->len; i++) {
        GError *failure = NULL;

        read_file(collector, traces->pdata[i], finder, &failure);
        if (!ps_evidence_collector_end_file(collector, traces->pdata[i], failure, error))
            return FALSE;
    }
    return TRUE;
}
