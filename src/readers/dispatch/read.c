/* Hands each input to the reader of its kind, and checks that the files fit together in time. */
#include "readers/dispatch/read.h"

#include "base/error.h"
#include "readers/dispatch/formats.h"

#include <glib/gi18n-lib.h>

static void note_clock(PsEvidence *evidence, const PsEvidenceOptions *options)
{
    g_autofree char *offset =
        ps_utc_offset_format(ps_clock_get_offset(evidence->clock, 0), PS_OFFSET_NAMED);

    if (options->counters == NULL && !options->has_utc_offset &&
        ps_clock_get_offset(evidence->clock, 0) == 0)
        ps_notes_add(evidence->notes, NULL, 0,
                     "Times are shown in UTC, since no counter log gives the server's time zone. "
                     "Give the UTC offset to see local times.");
    else if (!ps_clock_is_known(evidence->clock))
        ps_notes_add(evidence->notes, NULL, 0,
                     "The counter log does not state its time zone, so %s was assumed in lining up "
                     "the other logs with it. If that is wrong they are hours off: give the UTC "
                     "offset.",
                     offset);
}

static gboolean overlaps(PsRange closed, PsRange other)
{
    return closed.end >= other.begin && (other.end == PS_TIME_NONE || closed.begin <= other.end);
}

/* For each kind, the range that its files span. */
static GArray *span_kinds(const GPtrArray *files)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(PsRange));

    for (guint i = 0; i < files->len; i++) {
        const PsEvidenceFile *file = files->pdata[i];

        while (spans->len <= file->kind)
            g_array_append_vals(spans, &PS_RANGE_ALL, 1);
        if (file->records > 0) {
            ps_range_include(&g_array_index(spans, PsRange, file->kind), file->range.begin);
            ps_range_include(&g_array_index(spans, PsRange, file->kind), file->range.end);
        }
    }
    return spans;
}

static gboolean misses_other_kinds(const PsEvidenceFile *file, const GArray *spans)
{
    gboolean has_other = FALSE;

    for (guint kind = 0; kind < spans->len; kind++) {
        PsRange span = g_array_index(spans, PsRange, kind);

        if (kind == file->kind || span.begin == PS_TIME_NONE)
            continue;
        if (overlaps(file->range, span))
            return FALSE;
        has_other = TRUE;
    }
    return has_other;
}

static void note_misses(const PsEvidenceCollector *collector)
{
    PsEvidence *evidence = collector->evidence;
    const PsLog *counters = collector->options->counters;
    g_autoptr(GArray) spans = span_kinds(evidence->files);

    for (guint i = 0; i < evidence->files->len; i++) {
        const PsEvidenceFile *file = evidence->files->pdata[i];
        const char *missed = NULL;

        /* The counter log was cut to the chosen range, and may well cover the rest. */
        if (counters != NULL && !overlaps(file->range, collector->asked))
            continue;
        if (!overlaps(file->range, collector->timeline))
            missed = counters != NULL ? NC_("phrase", "the counter log")
                                      : NC_("phrase", "the chosen range");
        else if (counters == NULL && misses_other_kinds(file, spans))
            missed = NC_("phrase", "any log of another kind");
        if (file->records == 0 || missed == NULL)
            continue;

        g_autofree char *begin =
            ps_clock_format(evidence->clock, file->range.begin, PS_TIME_DISPLAY);
        g_autofree char *end = ps_clock_format(evidence->clock, file->range.end, PS_TIME_DISPLAY);
        ps_notes_add(evidence->notes, file->name, 0,
                     "It runs from %s to %s and does not overlap %s in time.", begin, end, missed);
    }
}

static int compare_markers(gconstpointer a, gconstpointer b)
{
    const PsMarker *left = *(PsMarker *const *)a;
    const PsMarker *right = *(PsMarker *const *)b;

    return (left->time > right->time) - (left->time < right->time);
}

static gboolean check_not_empty(const PsEvidence *evidence, GError **error)
{
    g_autoptr(GString) reasons = g_string_new(NULL);

    if (evidence->range.begin != PS_TIME_NONE)
        return TRUE;
    if (ps_notes_propagate_skipped(evidence->notes, error))
        return FALSE;
    for (guint i = 0; i < MIN(ps_notes_get_count(evidence->notes), 3); i++) {
        g_autofree char *note = ps_note_to_string(ps_notes_get(evidence->notes, i));

        g_string_append_printf(reasons, " %s", note);
    }
    g_set_error(error, PS_ERROR, PS_ERROR_EMPTY, "There is no record to analyse.%s", reasons->str);
    return FALSE;
}

/* Rows that share a function are read at the first of them. */
static gboolean read_row(PsEvidenceCollector *collector, const PsReader *row, GPtrArray *inputs,
                         const PsReader **readers, GError **error)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();

    for (guint i = 0; row->read_evidence != NULL && i < inputs->len; i++) {
        if (readers[i] != NULL && readers[i]->read_evidence == row->read_evidence) {
            g_ptr_array_add(own, inputs->pdata[i]);
            readers[i] = NULL;
        }
    }
    return own->len == 0 || row->read_evidence(collector, own, error);
}

PsEvidence *ps_evidence_read(GPtrArray *inputs, const PsReader *const *readers,
                             const PsEvidenceOptions *options, PsNotes *notes, PsWork *work,
                             GError **error)
{
    g_return_val_if_fail(inputs != NULL && options != NULL, NULL);

    g_autofree const PsReader **unread = g_memdup2(readers, inputs->len * sizeof(PsReader *));
    g_auto(PsEvidenceCollector) collector;
    ps_evidence_collector_init(&collector, options, inputs, work);

    PsEvidence *evidence = collector.evidence;
    gsize count;
    const PsReader *rows = ps_readers_get(&count);
    for (gsize i = 0; i < count; i++) {
        if (!read_row(&collector, &rows[i], inputs, unread, error))
            return NULL;
    }
    note_misses(&collector);
    if (options->counters == NULL && !check_not_empty(evidence, error)) {
        ps_notes_append(notes, evidence->notes);
        return NULL;
    }
    note_clock(evidence, options);
    g_ptr_array_sort(evidence->markers, compare_markers);
    g_ptr_array_sort(evidence->errors, compare_markers);
    return evidence->records == NULL || ps_record_list_seal(evidence->records, error)
               ? ps_evidence_ref(evidence)
               : NULL;
}
