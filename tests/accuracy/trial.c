/* Runs a scenario's logs through a job, and scores the findings of its JSON against the truth. */
#include "accuracy/trial.h"

#include "job/running/runner.h"
#include "synth/chance.h"
#include "synth/collector.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

/* A finding's begin and end may be off by the most of these. */
#define SLACK (5 * PS_MINUTE)
#define SLACK_SAMPLES 3
#define SLACK_SHARE 0.15 /* Of the incident's length. */

typedef struct {
    const PsSimIncident *incident;
    const PsSimComputer *computer;
    PsSimHarm harm;
    PsTime slack;
} Truth;

const char *ps_trial_variant_to_string(PsTrialVariant variant)
{
    static const char *const names[] = {"plain", "dropped", "glitch", "period", "weeks"};

    return names[variant];
}

GStrv ps_trial_list_kinds(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    const PsSimKind *kind;

    g_strv_builder_add(names, PS_TRIAL_PAIR);
    for (gsize i = 0; (kind = ps_sim_get_kind(i)) != NULL; i++)
        g_strv_builder_add(names, kind->name);
    return g_strv_builder_end(names);
}

static void add_weeks(PsSimScenario *scenario)
{
    const PsSimIncident *first = &scenario->incidents[0];

    /* Such a day is all of its log. */
    if (first->kind->timing == PS_SIM_ALWAYS || first->kind->timing == PS_SIM_WEEKS)
        return;
    scenario->period = MAX(scenario->period, 3 * PS_MINUTE);
    scenario->wall.begin -= 7 * PS_DAY;
    /* What is running out when the log ends has no calm time after it. */
    for (guint i = 0; i < PS_SIM_MAX_INCIDENTS; i++)
        if (scenario->incidents[i].kind != NULL &&
            scenario->incidents[i].kind->outcome == PS_SIM_LOOMING)
            return;
    scenario->wall.end += 7 * PS_DAY;
}

PsSimScenario ps_trial_draw(const char *kind, guint32 seed, PsTrialVariant variant)
{
    PsSimScenario scenario = g_str_equal(kind, PS_TRIAL_PAIR)
                                 ? ps_sim_scenario_draw_pair(seed)
                                 : ps_sim_scenario_draw(ps_sim_find_kind(kind), seed);
    double length = (double)(scenario.wall.end - scenario.wall.begin);

    if (variant == PS_TRIAL_DROPPED)
        scenario.dropped = 1.0 / 3;
    else if (variant == PS_TRIAL_GLITCH)
        scenario.glitch_at =
            scenario.wall.begin + (PsTime)(length * ps_sim_uniform(scenario.seed, 0, 0));
    else if (variant == PS_TRIAL_PERIOD)
        scenario.period =
            scenario.period <= 30 * PS_SECOND ? 4 * scenario.period : scenario.period / 3;
    else if (variant == PS_TRIAL_WEEKS)
        add_weeks(&scenario);
    return scenario;
}

static const char *get_text(JsonObject *object, const char *name)
{
    const char *text = json_object_get_string_member_with_default(object, name, "");

    return text != NULL ? text : "";
}

static PsRange get_range(JsonObject *finding)
{
    PsRange range = {0};

    ps_time_parse_iso(get_text(finding, "begin"), &range.begin, NULL);
    ps_time_parse_iso(get_text(finding, "end"), &range.end, NULL);
    return range;
}

static JsonObject *get_suspect(JsonObject *finding)
{
    JsonArray *suspects = json_object_get_array_member(finding, "suspects");

    return json_array_get_length(suspects) > 0 ? json_array_get_object_element(suspects, 0) : NULL;
}

/* It begins between the cause and the first harm, and ends between the last harm and the end of the
 * cause. What comes back each day may be given by any of its days. */
static gboolean has_right_time(const Truth *truth, PsRange found)
{
    PsRange cause = truth->incident->wall, harm = truth->harm.wall;

    if (truth->incident->kind->timing == PS_SIM_WEEKS)
        return TRUE;
    if (harm.begin == PS_TIME_NONE)
        harm = (PsRange){cause.begin + (cause.end - cause.begin) / 4, cause.end};
    if (truth->incident->daily) {
        found.begin -= (found.begin - cause.begin + PS_DAY / 2) / PS_DAY * PS_DAY;
        found.end -= (found.end - cause.end + PS_DAY / 2) / PS_DAY * PS_DAY;
    }
    return found.begin >= cause.begin - truth->slack && found.begin <= harm.begin + truth->slack &&
           found.end >= harm.end - truth->slack && found.end <= cause.end + truth->slack;
}

static const char *check_culprit(const Truth *truth, JsonObject *suspect)
{
    PsSimBlame blame = truth->incident->kind->blame;

    if (suspect == NULL)
        return blame == PS_SIM_BLAME_PROCESS && (truth->computer->logged & PS_SIM_LOG_PROCESSES)
                   ? "no culprit"
                   : NULL;
    if (blame == PS_SIM_BLAME_NOBODY)
        return "a victim is accused";

    gint64 id = json_object_get_int_member_with_default(suspect, "process_id", 0);
    gboolean right = id > 0 && truth->harm.process_id > 0
                         ? id == truth->harm.process_id
                         : strstr(get_text(suspect, "process"), truth->harm.process) != NULL;
    return right ? NULL : "wrong culprit";
}

static const char *check_finding(const Truth *truth, JsonObject *finding)
{
    g_auto(GStrv) resources = g_strsplit(truth->incident->kind->resources, " ", -1);

    if (g_ascii_strcasecmp(get_text(finding, "computer"), truth->computer->name) != 0)
        return "wrong machine";
    if (!g_strv_contains((const char *const *)resources, get_text(finding, "resource")))
        return "wrong resource";
    if (!has_right_time(truth, get_range(finding)))
        return "wrong time";
    return check_culprit(truth, get_suspect(finding));
}

static gboolean overlaps(const Truth *truth, PsRange found)
{
    PsRange cause = truth->incident->wall;

    while (truth->incident->daily && cause.end < found.begin)
        cause = (PsRange){cause.begin + PS_DAY, cause.end + PS_DAY};
    return found.begin <= cause.end && found.end >= cause.begin;
}

/* The first `count` findings must be those of the `count` causes, in any order. No other may fall
 * in the time of a cause, as it would be that cause again or one of its effects. */
static void score(PsTrial *self, const Truth *truths, guint count, JsonArray *findings)
{
    guint found = json_array_get_length(findings);

    for (guint i = 0; i < count && self->fault == NULL; i++) {
        self->fault = "missed";
        for (guint j = 0; j < found && self->fault != NULL; j++) {
            JsonObject *finding = json_array_get_object_element(findings, j);
            const char *fault = check_finding(&truths[i], finding);

            if (fault == NULL)
                self->fault = j < count ? NULL : "not on top";
            else if (g_str_equal(self->fault, "missed") && overlaps(&truths[i], get_range(finding)))
                self->fault = fault;
        }
    }
    for (guint j = count; j < found && self->fault == NULL; j++) {
        PsRange range = get_range(json_array_get_object_element(findings, j));

        for (guint i = 0; i < count; i++)
            if (overlaps(&truths[i], range))
                self->fault = "several findings for one cause";
        self->unrelated += self->fault == NULL;
    }
    if (count == 0 && found > 0)
        self->fault = "false alarm";
}

static void append_range(GString *story, PsRange range)
{
    g_autofree char *begin = ps_time_format(range.begin, PS_TIME_DISPLAY);
    g_autofree char *end = ps_time_format(range.end, PS_TIME_DISPLAY);

    g_string_append_printf(story, "%.11s to %.11s", begin + 5, end + 5);
}

static void tell_truth(GString *story, const Truth *truth)
{
    g_string_append_printf(story, "  planted: %s on %s, ", truth->incident->kind->name,
                           truth->computer->name);
    append_range(story, truth->incident->wall);
    if (truth->incident->kind->blame != PS_SIM_BLAME_NOBODY)
        g_string_append_printf(story, ", by %s (%" G_GINT64_FORMAT ")", truth->harm.process,
                               truth->harm.process_id);
    g_string_append_printf(story, "; answers took %.3g times as long\n", truth->harm.slowdown);
}

static void tell_finding(GString *story, JsonObject *finding)
{
    JsonObject *suspect = get_suspect(finding);

    g_string_append_printf(story, "  found:   %s (%s) on %s, ", get_text(finding, "cause"),
                           get_text(finding, "resource"), get_text(finding, "computer"));
    append_range(story, get_range(finding));
    g_string_append_printf(story, ", by %s: %s\n",
                           suspect != NULL ? get_text(suspect, "process") : "nobody",
                           get_text(finding, "title"));
}

/* Nobody can know of harm before the first sample that shows it, or after the last. */
static void skip_lost_samples(const PsSimScenario *scenario, Truth *truth)
{
    int computer = scenario->hosts[truth->incident->tier];
    PsRange *harm = &truth->harm.wall;

    while (harm->begin < harm->end && ps_sim_is_sample_lost(scenario, computer, harm->begin))
        harm->begin += scenario->period;
    while (harm->begin < harm->end && ps_sim_is_sample_lost(scenario, computer, harm->end))
        harm->end -= scenario->period;
}

static JsonParser *analyse(const PsSimScenario *scenario, const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsJob) job = ps_job_new();
    g_autoptr(PsJobResult) result = NULL;
    JsonParser *parser = json_parser_new();

    ps_trial_clear(folder);
    job->json_file = g_build_filename(folder, "result.json", NULL);
    job->threads = 1;
    g_strfreev(job->files);
    job->files = ps_sim_write_logs(scenario, folder, &error);
    if (job->files == NULL || (result = ps_job_run(job, NULL, &error)) == NULL ||
        !json_parser_load_from_file(parser, job->json_file, &error))
        g_error("%s", error->message);
    return parser;
}

PsTrial *ps_trial_run(const PsSimScenario *scenario, const char *folder)
{
    g_autoptr(JsonParser) parser = analyse(scenario, folder);
    JsonObject *result = json_node_get_object(json_parser_get_root(parser));
    JsonArray *findings = json_object_get_array_member(result, "findings");
    PsTrial *self = g_new0(PsTrial, 1);
    GString *story = g_string_new(NULL);
    Truth truths[PS_SIM_MAX_INCIDENTS];
    guint count = 0;

    for (guint i = 0; i < PS_SIM_MAX_INCIDENTS && scenario->incidents[i].kind != NULL; i++) {
        const PsSimIncident *incident = &scenario->incidents[i];
        PsTime share = (PsTime)(SLACK_SHARE * (double)(incident->wall.end - incident->wall.begin));

        truths[count] = (Truth){incident, &scenario->computers[scenario->hosts[incident->tier]],
                                ps_sim_scenario_measure(scenario, i),
                                MAX(MAX(SLACK, share), SLACK_SAMPLES * scenario->period)};
        skip_lost_samples(scenario, &truths[count]);
        tell_truth(story, &truths[count]);
        count += incident->kind->outcome != PS_SIM_HARMLESS;
    }
    for (guint i = 0; i < json_array_get_length(findings); i++)
        tell_finding(story, json_array_get_object_element(findings, i));

    score(self, truths, count, findings);
    self->healthy = count == 0;
    self->story = g_string_free(story, FALSE);
    self->cause = g_strdup(json_array_get_length(findings) > 0
                               ? get_text(json_array_get_object_element(findings, 0), "cause")
                               : "none");
    if (json_object_has_member(result, "unusual"))
        self->unusual = json_array_get_length(json_object_get_array_member(result, "unusual"));
    return self;
}

void ps_trial_free(PsTrial *self)
{
    g_free(self->cause);
    g_free(self->story);
    g_free(self);
}

void ps_trial_clear(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    const char *name;

    while (dir != NULL && (name = g_dir_read_name(dir)) != NULL) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (g_str_has_suffix(name, ".csv") || g_str_equal(name, "result.json"))
            g_remove(path);
    }
}
