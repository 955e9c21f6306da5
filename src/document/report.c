/* The bundle of one run's results, and its summary. */
#include "document/report.h"

static void free_skipped(gpointer data)
{
    PsSkippedFile *skipped = data;

    g_free(skipped->file);
    g_free(skipped->reason);
    g_free(skipped);
}

static void clear_report(gpointer data)
{
    PsReport *self = data;

    g_free(self->title);
    g_clear_pointer(&self->changes, ps_changes_free);
    g_clear_pointer(&self->narrative, ps_narrative_free);
    g_clear_pointer(&self->evaluation, ps_evaluation_unref);
    g_clear_pointer(&self->evidence, ps_evidence_unref);
    g_clear_pointer(&self->baseline, ps_log_unref);
    ps_log_unref(self->log);
    ps_notes_free(self->notes);
    g_ptr_array_unref(self->skipped);
}

PsReport *ps_report_new(const char *title, PsLog *log)
{
    g_return_val_if_fail(log != NULL, NULL);

    PsReport *self = g_atomic_rc_box_new0(PsReport);

    self->title = g_utf8_make_valid(title, -1);
    self->log = ps_log_ref(log);
    self->notes = ps_notes_new();
    self->skipped = g_ptr_array_new_with_free_func(free_skipped);
    return self;
}

PsReport *ps_report_ref(PsReport *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

void ps_report_unref(PsReport *self)
{
    g_atomic_rc_box_release_full(self, clear_report);
}

void ps_report_add_skipped(PsReport *self, const char *file, const char *reason)
{
    g_return_if_fail(self != NULL && file != NULL && reason != NULL);

    PsSkippedFile skipped = {g_utf8_make_valid(file, -1), g_utf8_make_valid(reason, -1)};
    g_ptr_array_add(self->skipped, g_memdup2(&skipped, sizeof skipped));
}

PsRange ps_report_get_range(const PsReport *self)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    PsRange range = ps_log_get_range(self->log);

    return range.begin == PS_TIME_NONE && self->evidence ? self->evidence->range : range;
}

PsHealth ps_report_get_health(const PsReport *self)
{
    g_return_val_if_fail(self != NULL, PS_HEALTH_UNKNOWN);

    PsHealth health = self->narrative ? self->narrative->health : PS_HEALTH_UNKNOWN;
    return health == PS_HEALTH_GOOD && self->skipped->len > 0 ? PS_HEALTH_UNKNOWN : health;
}

char *ps_report_describe_no_findings(const PsReport *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    const PsNarrative *narrative = self->narrative;
    guint skipped = self->skipped->len;

    if (skipped > 0 && (!narrative || narrative->health != PS_HEALTH_UNKNOWN))
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "No verdict: %u file was not read",
                                           "No verdict: %u files were not read", skipped),
                               skipped);
    if (narrative && narrative->busiest)
        return g_strdup_printf(_("%s was the busiest process"), narrative->busiest);
    return g_strdup(narrative && narrative->headline ? narrative->headline
                                                     : _(PS_HEADLINE_UNJUDGED));
}

const char *ps_report_name_rules(const PsReport *self, const char *name)
{
    g_return_val_if_fail(self != NULL && self->evaluation != NULL && name != NULL, NULL);

    const GPtrArray *files = self->evaluation->set->files;
    g_autofree char *with_extension = g_strconcat(name, ".xml", NULL);

    for (guint i = 0; self->anonymized && i < files->len; i++) {
        const PsThresholdFile *file = files->pdata[i];
        g_autofree char *base = g_path_get_basename(file->path);

        if (file->bundled && (g_str_equal(base, name) || g_str_equal(base, with_extension)))
            return name;
    }
    return self->anonymized ? PS_OWN_RULES_NAME : name;
}

char *ps_report_dup_reason(const PsReport *self, const PsOutcome *outcome)
{
    g_return_val_if_fail(self != NULL && outcome != NULL, NULL);

    const PsThresholdFile *file = outcome->analysis->file;

    if (!self->anonymized || outcome->status != PS_STATUS_ERROR || !file->path)
        return g_strdup(outcome->reason);

    GString *reason = g_string_new(outcome->reason);
    g_autofree char *base = g_path_get_basename(file->path);
    const char *name = ps_report_name_rules(self, base);

    if (g_string_replace(reason, file->path, name, 0) == 0)
        g_string_replace(reason, base, name, 0);
    return g_string_free(reason, FALSE);
}

static void count_findings(PsReportSummary *summary, const GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const PsFinding *finding = findings->pdata[i];

        if (finding->severity == PS_CONDITION_CRITICAL)
            summary->critical_findings++;
        else
            summary->warning_findings++;
    }
}

PsReportSummary *ps_report_summarise(const PsReport *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    static const PsStatus statuses[] = {
        [PS_HEALTH_GOOD] = PS_STATUS_OK,
        [PS_HEALTH_WARNING] = PS_STATUS_WARNING,
        [PS_HEALTH_CRITICAL] = PS_STATUS_CRITICAL,
        [PS_HEALTH_UNKNOWN] = PS_STATUS_NO_DATA,
    };
    PsReportSummary *summary = g_new0(PsReportSummary, 1);
    const PsClock *clock = ps_log_get_clock(self->log);
    PsRange range = ps_report_get_range(self);

    summary->wall_range = PS_RANGE_ALL;
    if (range.begin != PS_TIME_NONE)
        summary->wall_range =
            (PsRange){ps_clock_to_wall(clock, range.begin), ps_clock_to_wall(clock, range.end)};

    summary->status = statuses[ps_report_get_health(self)];
    if (self->narrative && self->narrative->findings->len > 0) {
        const PsFinding *worst = self->narrative->findings->pdata[0];

        summary->headline = g_strdup(worst->title);
        count_findings(summary, self->narrative->findings);
    } else {
        summary->headline = ps_report_describe_no_findings(self);
    }
    if (self->evaluation) {
        const guint *counts = self->evaluation->status_counts;

        summary->critical_alerts = self->evaluation->criticals;
        summary->warning_alerts = self->evaluation->warnings;
        summary->evaluated =
            counts[PS_STATUS_OK] + counts[PS_STATUS_WARNING] + counts[PS_STATUS_CRITICAL];
        summary->without_data = counts[PS_STATUS_NO_DATA];
        summary->errors = counts[PS_STATUS_ERROR];
    }
    return summary;
}

PsReportSummary *ps_report_summary_copy(const PsReportSummary *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsReportSummary *copy = g_memdup2(self, sizeof *self);

    copy->headline = g_strdup(self->headline);
    return copy;
}

void ps_report_summary_free(PsReportSummary *self)
{
    g_free(self->headline);
    g_free(self);
}
