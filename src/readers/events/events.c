/* Reads each event log by its format, then makes series, markers and tables of them all. */
#include "readers/events/events.h"

#include "readers/events/summaries/summaries.h"
#include "readers/minute-bins.h"

#include <inttypes.h>

/* What happened just before the counter log, or the restart that ended it, may explain it. */
#define MARGIN (15 * PS_MINUTE)

/* The files that name their machine are read before those that may not. */
static const PsEventFormat *const formats[] = {&ps_evtx_format, &ps_xml_export_format,
                                               &ps_errorlog_format, &ps_csv_export_format};

static const PsEventFormat *find_format(PsInput *input)
{
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i]->sniff(input))
            return formats[i];
    }
    return NULL;
}

gboolean ps_events_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    return find_format(input) != NULL;
}

void ps_events_peek(PsInput *input, const PsReadOptions *options, PsPeek *peek)
{
    g_return_if_fail(input != NULL && options != NULL && peek != NULL);

    const PsEventFormat *format = find_format(input);
    if (format != NULL)
        format->peek(input, options, peek);

    /* Forwarded events come from any number of machines. */
    peek->may_name_more = peek->computers != NULL && peek->computers[1] != NULL;
}

static gboolean read_file(PsEvidenceCollector *collector, PsEventStore *store, PsInput *input,
                          const PsEventFormat *format, GError **error)
{
    PsEventFile file = {collector, store, input,
                        ps_evidence_collector_begin_file(collector, input, PS_EVIDENCE_EVENTS,
                                                         format->name, format->description)};
    GError *failure = NULL;

    format->read(&file, &failure);
    ps_event_store_end_file(store);
    if (file.first_skipped > 0)
        ps_notes_add(collector->evidence->notes, file.file->name, 0,
                     "Records without a readable time, source and id were skipped (%" PRIu64
                     " of %" PRIu64 "). The first is record %" PRIu64 ".",
                     file.file->skipped, file.file->skipped + file.file->records,
                     file.first_skipped);
    return ps_evidence_collector_end_file(collector, input, failure, error);
}

static gboolean read_files(PsEvidenceCollector *collector, PsEventStore *store, GPtrArray *inputs,
                           GError **error)
{
    g_autofree const PsEventFormat **found = g_new(const PsEventFormat *, inputs->len);

    for (guint i = 0; i < inputs->len; i++)
        found[i] = find_format(inputs->pdata[i]);
    for (gsize f = 0; f < G_N_ELEMENTS(formats); f++) {
        for (guint i = 0; i < inputs->len; i++) {
            if (found[i] == formats[f] &&
                !read_file(collector, store, inputs->pdata[i], formats[f], error))
                return FALSE;
        }
    }
    return TRUE;
}

/* Events from another time than the counters' are still summed up, since they are all there is. */
static PsRange choose_summary_range(const PsEvidenceCollector *collector)
{
    const GPtrArray *files = collector->evidence->files;

    if (collector->options->counters == NULL)
        return collector->asked;

    PsRange near = {collector->timeline.begin - MARGIN, collector->timeline.end + MARGIN};
    for (guint i = 0; i < files->len; i++) {
        const PsEvidenceFile *file = files->pdata[i];

        if (file->kind == PS_EVIDENCE_EVENTS && file->records > 0 &&
            file->range.begin <= near.end && file->range.end >= near.begin)
            return near;
    }
    return collector->asked;
}

/* Takes `machine`. */
static void publish(PsMachineEvents *machine, PsRange summary_range, PsEvidence *evidence)
{
    PsRange used = ps_machine_events_add_markers(machine, summary_range, evidence);

    if (used.begin != PS_TIME_NONE) {
        ps_range_include(&evidence->range, used.begin);
        ps_range_include(&evidence->range, used.end);
    }
    if (evidence->records != NULL)
        ps_machine_events_list(machine, evidence->records);
    ps_evidence_add_record_set(evidence, machine->computer, used, ps_events_tabulate, machine,
                               (GDestroyNotify)ps_machine_events_free);
}

gboolean ps_events_read(PsEvidenceCollector *collector, GPtrArray *inputs, GError **error)
{
    g_return_val_if_fail(collector != NULL && inputs != NULL, FALSE);

    PsEvidence *evidence = collector->evidence;
    g_autoptr(PsEventStore) store = ps_event_store_new(evidence->notes);
    if (!read_files(collector, store, inputs, error))
        return FALSE;

    g_autoptr(GPtrArray) machines = ps_event_store_take_machines(store);
    PsRange summary_range = choose_summary_range(collector);
    guint first_set = evidence->record_sets->len;
    gboolean omits_minutes = FALSE;
    gsize repeated = 0;

    for (guint i = 0; i < machines->len; i++) {
        repeated += ps_machine_events_merge(machines->pdata[i]);
        ps_machine_events_excuse_shutdowns(machines->pdata[i]);
        omits_minutes |= ps_machine_events_add_series(machines->pdata[i], collector,
                                                      PS_BINS_VALUE_BUDGET / machines->len);
        publish(machines->pdata[i], summary_range, evidence);
    }
    if (repeated > 0)
        ps_notes_add(evidence->notes, NULL, 0,
                     "Events that are in more than one file were counted once (%zu in all).",
                     repeated);
    if (omits_minutes)
        ps_notes_add(
            evidence->notes, NULL, 0,
            "The event logs are so long that their series leave out long stretches without "
            "events. Every event is counted, and averages are of the minutes that remain.");
    return ps_collector_add_tables(collector, first_set, error);
}
