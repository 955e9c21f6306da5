/* What the chosen logs turned out to be. */
#include "app/wizard/draft/survey.h"

#include "analysis/impossible/impossible.h"
#include "analysis/interview/interview.h"
#include "app/common/wording.h"
#include "chart/spec.h"

#include <glib/gi18n-lib.h>

/* The preview has two lanes, each for the first of its counters that the logs have: what users
 * felt, and how busy the machines were. */
#define LANES 2

/* The counters that are tried in turn for each lane of the preview. */
#define CHOICES 3
typedef struct {
    const char *path;
    const char *label;
    PsUnit unit;
} PreviewCounter;

static const PreviewCounter preview_counters[LANES][CHOICES] = {
    {
        {"\\ASP.NET\\Request Execution Time", N_("Request time"), PS_UNIT_MILLISECONDS},
        {"\\LogicalDisk(_Total)\\Avg. Disk sec/Transfer", N_("Disk time"), PS_UNIT_SECONDS},
        {"\\PhysicalDisk(_Total)\\Avg. Disk sec/Transfer", N_("Disk time"), PS_UNIT_SECONDS},
    },
    {
        {"\\Processor Information(_Total)\\% Processor Time", N_("Processors"), PS_UNIT_PERCENT},
        {"\\Processor(_Total)\\% Processor Time", N_("Processors"), PS_UNIT_PERCENT},
        {"\\Memory\\Available MBytes", N_("Available memory"), PS_UNIT_MEGABYTES},
    },
};

static PsCounterChoice select_counter(const PsCounterPath *path, const PsCounterPath *english,
                                      gpointer data)
{
    for (guint lane = 0; lane < LANES; lane++) {
        for (guint choice = 0; choice < CHOICES; choice++) {
            if (ps_counter_path_matches(english, preview_counters[lane][choice].path))
                return PS_COUNTER_LOAD;
        }
    }
    return ps_interview_needs(english) ? PS_COUNTER_LOAD : PS_COUNTER_LIST;
}

static void add_lines(PsChartSpec *spec, const PsLog *log, const PreviewCounter *counter)
{
    const GPtrArray *all = ps_log_get_series(log);
    guint most = spec->lines->len + PS_CHART_MAX_LINES / LANES;

    for (guint i = 0; i < all->len && spec->lines->len < most; i++) {
        const PsCounterPath *path = ps_series_get_path(all->pdata[i]);

        if (ps_series_get_count(all->pdata[i]) < 2 ||
            !ps_counter_path_matches(ps_series_get_english_path(all->pdata[i]), counter->path))
            continue;

        g_autoptr(GString) label = g_string_new(path->computer);
        ps_phrase_append(label, _(counter->label));
        ps_chart_spec_add_line(spec, path->text, label->str, counter->unit);
    }
}

static void add_lane(PsChartSpec *spec, const PsLog *log, const PreviewCounter *choices)
{
    guint first = spec->lines->len;

    for (guint choice = 0; choice < CHOICES && spec->lines->len == first; choice++)
        add_lines(spec, log, &choices[choice]);
}

static PsChart *draw_preview(PsLog *log, PsWork *work)
{
    g_autoptr(PsNotes) notes = ps_notes_new();
    g_autoptr(PsLog) cleaned = ps_impossible_remove(log, notes, work, NULL);
    g_autoptr(PsChartSpec) spec = ps_chart_spec_new("", PS_LAYOUT_LANES, PS_RANGE_ALL);

    for (guint lane = 0; cleaned != NULL && lane < LANES; lane++)
        add_lane(spec, cleaned, preview_counters[lane]);
    if (spec->lines->len == 0)
        return NULL;
    ps_chart_spec_assign_axes(spec);

    g_autoptr(PsChartSource) source = ps_chart_source_new(cleaned, NULL, NULL, NULL);
    return ps_chart_source_resolve(source, spec);
}

PsSurvey *ps_survey_new(const PsJob *job, PsWork *work, GError **error)
{
    PsJobSources *sources = ps_job_sources_read(job, select_counter, NULL, work, error);

    if (sources == NULL)
        return NULL;

    PsSurvey *self = g_atomic_rc_box_new(PsSurvey);

    *self = (PsSurvey){sources, ps_counter_index_new(sources->log), ps_answers_new(),
                       draw_preview(sources->log, work)};
    ps_answers_recall(self->remembered, ps_survey_get_computers(self), NULL);
    return self;
}

PsSurvey *ps_survey_ref(PsSurvey *self)
{
    return self != NULL ? g_atomic_rc_box_acquire(self) : NULL;
}

static void clear_survey(gpointer data)
{
    PsSurvey *self = data;

    g_clear_pointer(&self->preview, ps_chart_unref);
    ps_answers_free(self->remembered);
    ps_counter_index_free(self->index);
    ps_job_sources_free(self->sources);
}

void ps_survey_unref(PsSurvey *self)
{
    if (self != NULL)
        g_atomic_rc_box_release_full(self, clear_survey);
}

const GPtrArray *ps_survey_get_computers(const PsSurvey *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_counter_index_get_computers(self->index);
}

char *ps_survey_describe_computers(const PsSurvey *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    const GPtrArray *computers = ps_survey_get_computers(self);
    const char *first = *(char *)computers->pdata[0] != '\0' ? computers->pdata[0] : _("Unnamed");
    guint more = computers->len - 1;

    if (more == 0)
        return g_strdup(first);
    return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", more), first, more);
}

guint ps_survey_count_files(const PsSurvey *self)
{
    g_return_val_if_fail(self != NULL, 0);

    const PsEvidence *evidence = self->sources->evidence;

    return ps_log_get_files(self->sources->log)->len +
           (evidence != NULL ? evidence->files->len : 0);
}

gboolean ps_survey_has_text(const PsSurvey *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    const GPtrArray *logs = ps_log_get_files(self->sources->log);
    const PsEvidence *evidence = self->sources->evidence;

    for (guint i = 0; i < logs->len; i++) {
        if (!g_str_equal(((const PsLogFile *)logs->pdata[i])->format, "blg"))
            return TRUE;
    }
    for (guint i = 0; evidence != NULL && i < evidence->files->len; i++) {
        if (((const PsEvidenceFile *)evidence->files->pdata[i])->kind != PS_EVIDENCE_ETW)
            return TRUE;
    }
    return FALSE;
}

PsRange ps_survey_to_wall(const PsSurvey *self, PsRange range)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    const PsClock *clock = ps_log_get_clock(self->sources->log);

    if (range.begin == PS_TIME_NONE || range.end == PS_TIME_NONE)
        return PS_RANGE_ALL;
    return (PsRange){ps_clock_to_wall(clock, range.begin), ps_clock_to_wall(clock, range.end)};
}

PsRange ps_survey_get_wall_range(const PsSurvey *self)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    const PsJobSources *sources = self->sources;
    gboolean has_counters = ps_log_get_files(sources->log)->len > 0 || sources->evidence == NULL;

    return ps_survey_to_wall(self, has_counters ? ps_log_get_range(sources->log)
                                                : sources->evidence->range);
}
