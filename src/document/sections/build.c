/* Puts the sections of a document in order, and gives it its title, scope and events. */
#include "document/sections/build.h"

#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>

/* Enough for the markers of any chart at any zoom that a reader would use. */
#define MOST_EVENTS 20000

/* Page one gives this many sentences of each kind. A later section has the rest. */
#define MOST_IN_SCOPE 3

static void (*const parts[])(PsDocumentBuilder *builder) = {
    ps_build_findings,  ps_build_odd_machines, ps_build_machines,    ps_build_comparison,
    ps_build_forecasts, ps_build_unusual,      ps_build_baseline,    ps_build_traces,
    ps_build_evidence,  ps_build_unjudged,     ps_build_parameters,  ps_build_notes,
    ps_build_alerts,    ps_build_analyses,     ps_build_unevaluated,
};

static void add_event(GArray *events, const PsMarker *marker)
{
    static const PsTone tones[] = {
        [PS_MARKER_INFORMATION] = PS_TONE_NEUTRAL,
        [PS_MARKER_WARNING] = PS_TONE_WARNING,
        [PS_MARKER_CRITICAL] = PS_TONE_CRITICAL,
    };
    PsChartEvent event = {
        marker->time,
        tones[marker->level],
        g_strdup(marker->computer),
        g_strdup_printf("%s %u: %s", marker->provider, marker->id, _(marker->meaning)),
    };

    g_array_append_val(events, event);
}

/* Of too many, the worst of each run of neighbours is kept. */
static void add_events(GArray *events, const GPtrArray *markers)
{
    guint step = markers->len / MOST_EVENTS + 1;

    for (guint first = 0; first < markers->len; first += step) {
        const PsMarker *worst = markers->pdata[first];

        for (guint i = first + 1; i < MIN(first + step, markers->len); i++)
            if (((const PsMarker *)markers->pdata[i])->level > worst->level)
                worst = markers->pdata[i];
        add_event(events, worst);
    }
}

static void add_to_scope(PsDocument *document, PsBlockType type, const char *text)
{
    if (text && text[0])
        g_ptr_array_add(document->scope, ps_block_new_text(type, text));
}

static void describe_scope(PsDocument *document, const PsReport *report)
{
    const PsNarrative *narrative = report->narrative;

    if (narrative) {
        add_to_scope(document, PS_BLOCK_PARAGRAPH, narrative->complaint);
        if (narrative->findings->len == 0)
            add_to_scope(document, PS_BLOCK_PARAGRAPH, narrative->summary);
        else if (narrative->comparison)
            add_to_scope(document, PS_BLOCK_PARAGRAPH, narrative->comparison->summary);
        if (narrative->findings->len > 0 && narrative->odd_machines) {
            add_to_scope(document, PS_BLOCK_HEADING, _("Also worth knowing"));
            add_to_scope(document, PS_BLOCK_PARAGRAPH, narrative->odd_machines);
        }
    }

    guint first = document->scope->len;
    for (guint i = 0; i < MIN(report->skipped->len, MOST_IN_SCOPE); i++) {
        g_autofree char *text = ps_word_skipped(report, i);

        add_to_scope(document, PS_BLOCK_BULLET, text);
    }
    for (guint i = 0; narrative && i < MIN(narrative->doubts->len, MOST_IN_SCOPE); i++)
        add_to_scope(document, PS_BLOCK_BULLET, narrative->doubts->pdata[i]);
    if (document->scope->len > first)
        g_ptr_array_insert(document->scope, (int)first,
                           ps_block_new_text(PS_BLOCK_HEADING, _("What is uncertain")));
}

/* Without its findings a log would be healthy only if nothing else is in doubt. */
static PsGrade grade_the_rest(const PsReport *report)
{
    gboolean is_in_doubt = ps_report_get_health(report) == PS_HEALTH_UNKNOWN ||
                           report->skipped->len > 0 || report->narrative->doubts->len > 0;

    return is_in_doubt && ps_report_get_health(report) != PS_HEALTH_GOOD ? PS_GRADE_UNKNOWN
                                                                         : PS_GRADE_OK;
}

PsDocument *ps_document_build(const PsReport *report, PsWork *work, GError **error)
{
    g_return_val_if_fail(report != NULL, NULL);

    g_autoptr(PsDocument) self = ps_document_new(report->title);
    g_auto(PsDocumentBuilder) builder = ps_document_builder_make(report, self, work);

    g_free(self->subtitle);
    g_free(self->base_headline);
    self->subtitle = ps_word_report(report);
    self->base_headline = ps_report_describe_no_findings(report);
    self->base_grade = grade_the_rest(report);
    self->range = ps_report_get_range(report);
    describe_scope(self, report);
    if (report->evidence)
        add_events(self->events, report->evidence->markers);

    ps_document_builder_choose_analyses(&builder);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        parts[i](&builder);
        if (!ps_work_continue(work, error))
            return NULL;
    }
    ps_document_update(self);
    return g_steal_pointer(&self);
}
