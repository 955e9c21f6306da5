/* Writes the findings of a report, and what else the diagnosis found, as JSON. */
#include "report/json/json-narrative.h"

static void write_chain(PsJsonWriter *json, const GPtrArray *chain, const PsClock *clock)
{
    ps_json_begin_array(json, "chain");
    for (guint i = 0; i < chain->len; i++) {
        const PsLink *link = chain->pdata[i];

        ps_json_begin_object(json, NULL);
        ps_json_string(json, "cause", link->cause);
        ps_json_string(json, "computer", link->computer);
        ps_json_integer(json, "machines", link->machines);
        ps_json_string(json, "title", link->title);
        ps_json_range(json, clock, link->range);
        if (link->parent >= 0)
            ps_json_integer(json, "parent", link->parent);
        else
            ps_json_null(json, "parent");
        ps_json_counters(json, "counters", link->counters);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

static void write_causes(PsJsonWriter *json, const PsFinding *finding, const PsClock *clock)
{
    ps_json_begin_array(json, "suspects");
    for (guint i = 0; i < finding->suspects->len; i++) {
        const PsSuspect *suspect = finding->suspects->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "process", suspect->process);
        if (suspect->process_id > 0)
            ps_json_integer(json, "process_id", suspect->process_id);
        else
            ps_json_null(json, "process_id");
        ps_json_string(json, "pool", suspect->pool);
        ps_json_number(json, "share", suspect->share);
        ps_json_string(json, "reason", suspect->reason);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);

    ps_json_begin_array(json, "events");
    for (guint i = 0; i < finding->events->len; i++) {
        const PsCitedEvent *event = finding->events->pdata[i];

        ps_json_begin_row(json);
        ps_json_time(json, "time", clock, event->time);
        ps_json_string(json, "provider", event->provider);
        ps_json_integer(json, "id", event->id);
        ps_json_integer(json, "count", (gint64)event->count);
        ps_json_string(json, "meaning", event->meaning);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

static const char *name_severity(const PsFinding *finding, PsCondition severity)
{
    return finding->is_observation ? "info" : ps_condition_to_string(severity);
}

static void write_members(PsJsonWriter *json, const PsFinding *finding, const PsClock *clock)
{
    ps_json_begin_array(json, "members");
    for (guint i = 0; i < finding->members->len; i++) {
        const PsFleetMember *member = finding->members->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "computer", member->computer);
        ps_json_string(json, "severity", name_severity(finding, member->severity));
        ps_json_string(json, "title", member->title);
        ps_json_range(json, clock, member->range);
        ps_json_string(json, "value", member->value_text);
        ps_json_time(json, "exhausted_at", clock, member->exhausted_at);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

static void write_finding(PsJsonWriter *json, const PsFinding *finding, const PsClock *clock)
{
    ps_json_begin_object(json, NULL);
    ps_json_string(json, "severity", name_severity(finding, finding->severity));
    ps_json_string(json, "cause", finding->cause);
    ps_json_string(json, "confidence", ps_confidence_to_string(finding->confidence));
    ps_json_string(json, "title", finding->title);
    ps_json_string(json, "summary", finding->summary);
    ps_json_string(json, "impact", finding->impact);
    ps_json_string(json, "evidence", finding->evidence);
    ps_json_string(json, "confirm", finding->confirm);
    ps_json_string(json, "computer", finding->computer);
    ps_json_strings(json, "computers", finding->computers);
    write_members(json, finding, clock);
    ps_json_boolean(json, "explains_complaint", finding->explains_complaint);
    ps_json_string(json, "resource", ps_resource_to_string(finding->resource));
    ps_json_range(json, clock, finding->range);
    ps_json_begin_array(json, "episodes");
    for (guint i = 0; i < finding->episodes->len; i++) {
        ps_json_begin_row(json);
        ps_json_range(json, clock, g_array_index(finding->episodes, PsRange, i));
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
    ps_json_boolean(json, "recurs_daily", finding->recurs_daily);
    ps_json_time(json, "exhausted_at", clock, finding->exhausted_at);
    ps_json_counters(json, "counters", finding->counters);
    write_chain(json, finding->chain, clock);
    write_causes(json, finding, clock);

    ps_json_begin_array(json, "facts");
    for (guint i = 0; i < finding->facts->len; i++) {
        const PsFact *fact = finding->facts->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "label", fact->label);
        ps_json_string(json, "value", fact->value);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
    ps_json_strings(json, "next_steps", finding->next_steps);
    ps_json_string(json, "collect", finding->collect);
    ps_json_end_object(json);
}

static void write_findings(PsJsonWriter *json, const char *name, const GPtrArray *findings,
                           const PsClock *clock)
{
    ps_json_begin_array(json, name);
    for (guint i = 0; findings && i < findings->len; i++)
        write_finding(json, findings->pdata[i], clock);
    ps_json_end_array(json);
}

static void write_unusual(PsJsonWriter *json, const GPtrArray *notes, const PsClock *clock)
{
    ps_json_begin_array(json, "unusual");
    for (guint i = 0; notes && i < notes->len; i++) {
        const PsUnusualNote *note = notes->pdata[i];

        ps_json_begin_object(json, NULL);
        ps_json_string(json, "computer", note->computer);
        ps_json_range(json, clock, note->range);
        ps_json_number(json, "score", note->score);
        ps_json_string(json, "summary", note->summary);
        ps_json_counters(json, "counters", note->counters);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

static void write_forecasts(PsJsonWriter *json, const GPtrArray *notes, const PsClock *clock)
{
    ps_json_begin_array(json, "forecasts");
    for (guint i = 0; notes && i < notes->len; i++) {
        const PsForecastNote *note = notes->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "computer", note->computer);
        ps_json_string(json, "counter", ps_series_get_path(note->series)->text);
        ps_json_number(json, "limit", note->limit);
        ps_json_time(json, "reached_at", clock, note->reached_at);
        ps_json_time(json, "earliest", clock, note->earliest);
        ps_json_time(json, "latest", clock, note->latest);
        ps_json_string(json, "summary", note->summary);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

/* Findings of the baseline have their times in its clock. */
static void write_comparison(PsJsonWriter *json, const PsComparison *comparison,
                             const PsReport *report)
{
    const PsClock *clock = ps_log_get_clock(report->log);
    const PsClock *before = report->baseline ? ps_log_get_clock(report->baseline) : clock;

    ps_json_begin_object(json, "comparison");
    ps_json_string(json, "summary", comparison->summary);
    write_findings(json, "resolved", comparison->resolved, before);
    write_findings(json, "persisting", comparison->persisting, clock);
    write_findings(json, "new", comparison->added, clock);
    write_findings(json, "untested", comparison->untested, before);
    ps_json_end_object(json);
}

static void write_context(PsJsonWriter *json, const GPtrArray *all, const PsClock *clock)
{
    ps_json_begin_array(json, "context");
    for (guint i = 0; all && i < all->len; i++) {
        const PsContextNote *context = all->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "kind", ps_context_note_kind_to_string(context->kind));
        ps_json_string(json, "computer", context->computer);
        ps_json_range(json, clock, context->range);
        ps_json_string(json, "text", context->text);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

static void write_skipped(PsJsonWriter *json, const GPtrArray *all)
{
    ps_json_begin_array(json, "skipped");
    for (guint i = 0; i < all->len; i++) {
        const PsSkippedFile *skipped = all->pdata[i];

        ps_json_begin_row(json);
        ps_json_string(json, "file", skipped->file);
        ps_json_string(json, "reason", skipped->reason);
        ps_json_end_object(json);
    }
    ps_json_end_array(json);
}

void ps_json_write_narrative(PsJsonWriter *json, const PsReport *report)
{
    static const PsNarrative none;
    static const PsComparison no_comparison;

    g_return_if_fail(json != NULL && report != NULL);

    const PsNarrative *narrative = report->narrative ? report->narrative->english : &none;
    const PsClock *clock = ps_log_get_clock(report->log);

    ps_json_string(json, "health", ps_health_to_string(ps_report_get_health(report)));
    ps_json_string(json, "summary", narrative->summary);
    ps_json_string(json, "complaint", narrative->complaint);
    write_findings(json, "findings", narrative->findings, clock);
    write_findings(json, "observations", narrative->observations, clock);
    write_unusual(json, narrative->unusual, clock);
    write_forecasts(json, narrative->forecasts, clock);
    write_comparison(json, narrative->comparison ? narrative->comparison : &no_comparison, report);
    write_context(json, narrative->context, clock);
    write_skipped(json, report->skipped);
    ps_json_strings(json, "doubts", narrative->doubts);
    ps_json_strings(json, "unchecked", narrative->unchecked);
    ps_json_strings(json, "unjudged", narrative->unjudged);
}
