/* Says which cause each breach, watched run and event is a sign of. */
#include "diagnosis/episodes/signs.h"

#include "diagnosis/measures/processes.h"
#include "diagnosis/measures/runs.h"
#include "threshold/pattern.h"

#include <math.h>
#include <string.h>

/* The measure of the series that are made from events. The events themselves say more. */
#define EVENT_COUNTS "events.by-topic"

/* A rising trend is a leak only if it added this part to the level and, where it has stopped, was
 * seen for this long. */
#define LEAST_LEAK 0.15
#define SHORTEST_LEAK (30 * PS_MINUTE)

/* Watches and events come after every rule's sign. */
#define LAST_RANK G_MAXUINT

/* A fall is sudden if the measure was this many times above the line, this shortly before. */
#define SUDDEN_FACTOR 1.5
#define SUDDEN_TIME (5 * PS_MINUTE)

/* The start and the end of a log are each one of so many parts. */
#define EDGE_PARTS 10

/* A quiet time is part of the daily pattern if the same hours are as quiet this many days away. */
static const int like_days[] = {-1, 1, -7, 7};

typedef struct {
    PsMachine *machine;
    GArray *occurrences;
    GHashTable *own_files; /* From a PsThresholdFile to 1, or to 2 where it is the user's own. */
} Listing;

static void add_occurrence(Listing *self, PsOccurrence occurrence)
{
    const PsKnowledge *knowledge = self->machine->knowledge;
    gboolean by_rule =
        occurrence.breach != NULL &&
        (occurrence.is_own || occurrence.cause == knowledge->for_rules[occurrence.cause->resource]);
    gboolean is_known = occurrence.cause != knowledge->for_rules[occurrence.cause->resource];
    PsSubject subject = occurrence.subject;
    gboolean by_id = is_known && occurrence.track != NULL && occurrence.track->identity != NULL &&
                     subject.process_id != 0;
    g_autofree char *key =
        g_strdup_printf("%s|%s|%" G_GINT64_FORMAT "|%s", occurrence.cause->id,
                        is_known && !by_id && subject.kind != NULL ? subject.name : "",
                        by_id ? subject.process_id : 0,
                        by_rule ? occurrence.breach->series->outcome->analysis->name : "");

    occurrence.key = g_string_chunk_insert_const(self->machine->strings, key);
    g_array_append_val(self->occurrences, occurrence);
}

static gboolean is_own(Listing *self, const PsThresholdFile *file)
{
    int known = GPOINTER_TO_INT(g_hash_table_lookup(self->own_files, file));

    if (known == 0) {
        known = 1 + ps_knowledge_is_own_file(self->machine->knowledge, file);
        g_hash_table_insert(self->own_files, (gpointer)file, GINT_TO_POINTER(known));
    }
    return known == 2;
}

static gboolean is_growth(const PsBreach *breach)
{
    return breach->kind == PS_BREACH_LEAK || breach->kind == PS_BREACH_TREND;
}

/* A rule that alerts on the good side of a measure means something else by it. */
static gboolean points_to_trouble(const PsBreach *breach, const PsMeasure *measure)
{
    if (breach->kind != PS_BREACH_SAMPLES || breach->op >= PS_OPERATOR_EQ)
        return TRUE;
    return (breach->op >= PS_OPERATOR_LT) == measure->low_is_bad;
}

static const PsSign *find_sign(const PsKnowledge *knowledge, const PsBreach *breach,
                               const PsCounterPath *path)
{
    for (guint i = 0; i < knowledge->signs->len; i++) {
        const PsSign *sign = &g_array_index(knowledge->signs, PsSign, i);

        if (sign->measure != NULL && sign->growth == is_growth(breach) &&
            ps_measure_find_counter(sign->measure, path) != NULL &&
            (path != breach->series->english || points_to_trouble(breach, sign->measure)))
            return sign;
    }
    return NULL;
}

static gboolean reads_variable(const char *code, const char *variable)
{
    if (code == NULL || variable == NULL)
        return FALSE;
    for (const char *at = strchr(code, '$'); at != NULL; at = strchr(at + 1, '$')) {
        if (g_ascii_strncasecmp(at + 1, variable, strlen(variable)) == 0 &&
            !g_ascii_isalnum(at[1 + strlen(variable)]))
            return TRUE;
    }
    return FALSE;
}

/* A series that a rule generated means what the first logged one that its code reads means, or else
 * the first of its analysis. NULL where that has none. */
static const PsOutcomeSeries *find_origin(const PsOutcomeSeries *generated)
{
    const GPtrArray *all = generated->outcome->series;
    const PsOutcomeSeries *first = NULL;

    for (guint i = 0; i < all->len; i++) {
        const PsOutcomeSeries *other = all->pdata[i];

        if (other->source->generated)
            continue;
        if (reads_variable(generated->source->code.text, other->source->variable))
            return other;
        first = first != NULL ? first : other;
    }
    return first;
}

static const PsSign *find_sign_of_breach(const PsKnowledge *knowledge, const PsBreach *breach)
{
    const PsSign *sign = find_sign(knowledge, breach, breach->series->english);
    const PsOutcomeSeries *origin =
        sign == NULL && breach->series->source->generated ? find_origin(breach->series) : NULL;

    return origin != NULL ? find_sign(knowledge, breach, origin->english) : sign;
}

/* A rule on a trend alerts on every rise. Returns whether this one is a leak, and then its time. */
static gboolean confirm_trend(PsMachine *machine, PsOccurrence *occurrence)
{
    static const PsSetAsideReason reasons[] = {
        [PS_GROWTH_TOO_SHORT] = PS_ASIDE_TOO_SHORT, [PS_GROWTH_NONE] = PS_ASIDE_NO_TREND,
        [PS_GROWTH_WARM_UP] = PS_ASIDE_WARM_UP,     [PS_GROWTH_SAWTOOTH] = PS_ASIDE_SAWTOOTH,
        [PS_GROWTH_STEP] = PS_ASIDE_STEP,           [PS_GROWTH_RESTART] = PS_ASIDE_RESTART,
        [PS_GROWTH_STEADY] = PS_ASIDE_NO_TREND,
    };
    const PsTrack *track = occurrence->track;
    PsGrowth growth = ps_growth_classify(track->series, ps_process_find_identity(machine, track),
                                         PS_RANGE_ALL, track->measure->low_is_bad);
    double limit = fabs(occurrence->breach->limit), rise = fabs(growth.to - growth.from);

    if (growth.kind == PS_GROWTH_STEADY && !growth.ongoing &&
        ps_range_get_length(growth.range) < SHORTEST_LEAK)
        growth.kind = PS_GROWTH_TOO_SHORT;
    if (growth.kind != PS_GROWTH_STEADY || fabs(growth.per_hour) < limit || rise < limit ||
        rise < LEAST_LEAK * fabs(growth.from)) {
        if (!occurrence->is_own)
            g_ptr_array_add(machine->set_aside[reasons[growth.kind]],
                            (gpointer)occurrence->breach->series);
        return FALSE;
    }
    occurrence->range = growth.range;
    occurrence->duration = ps_range_get_length(growth.range);
    return TRUE;
}

/* A rule that states how long it must hold was written to stand by itself, and so was any rule on a
 * resource that no better counter has judged. */
static gboolean only_supports(const PsMachine *machine, const PsBreach *breach)
{
    const PsKnowledge *knowledge = machine->knowledge;
    PsResource resource = breach->series->outcome->analysis->resource;

    if (breach->minimum_duration > 0 || breach->kind == PS_BREACH_LEAK ||
        !ps_knowledge_is_supporting(knowledge, breach->series->english))
        return FALSE;
    for (guint i = 0; i < knowledge->signs->len; i++) {
        const PsSign *sign = &g_array_index(knowledge->signs, PsSign, i);

        if (sign->cause->resource == resource &&
            g_hash_table_contains(machine->judged, sign->measure))
            return TRUE;
    }
    return FALSE;
}

/* Later signs of the same measure take the runs that are outside the bounds of `first`. */
static const PsCause *choose_cause(const PsKnowledge *knowledge, const PsSign *first,
                                   const PsOccurrence *occurrence)
{
    const PsSign *end = (const PsSign *)knowledge->signs->data + knowledge->signs->len;
    double mean = occurrence->track->factor * occurrence->mean;

    for (const PsSign *sign = first; first != NULL && sign < end; sign++) {
        if (sign->measure == first->measure && sign->growth == first->growth &&
            (occurrence->track->measure != sign->measure ||
             !(mean <= sign->above || mean >= sign->below)))
            return sign->cause;
    }
    return NULL;
}

static void add_with_subject(Listing *self, PsOccurrence occurrence)
{
    occurrence.subject = occurrence.track->subject;
    if (occurrence.track->identity != NULL)
        occurrence.subject.process_id =
            ps_process_get_id(self->machine, occurrence.track,
                              occurrence.range.begin + ps_range_get_length(occurrence.range) / 2);
    add_occurrence(self, occurrence);
}

static void add_runs(Listing *self, PsOccurrence occurrence, const PsSign *sign)
{
    const PsBreach *breach = occurrence.breach;
    const PsCause *unknown =
        self->machine->knowledge->for_rules[breach->series->outcome->analysis->resource];
    gboolean is_weak = !occurrence.is_own && only_supports(self->machine, breach),
             is_set_aside = FALSE;

    for (guint i = 0; i < breach->runs->len; i++) {
        const PsBreachRun *run = &g_array_index(breach->runs, PsBreachRun, i);

        occurrence.range = (PsRange){run->begin, run->last};
        occurrence.duration = MIN(run->end - run->begin, breach->duration);
        occurrence.samples = MAX(run->samples, 1);
        occurrence.mean = run->mean;
        occurrence.cause = choose_cause(self->machine->knowledge, sign, &occurrence);
        if (occurrence.cause == NULL)
            occurrence.cause = unknown;
        if (occurrence.cause == unknown && is_weak)
            is_set_aside = TRUE;
        else
            add_with_subject(self, occurrence);
    }
    if (is_set_aside)
        g_ptr_array_add(self->machine->set_aside[PS_ASIDE_SUPPORTING], (gpointer)breach->series);
}

/* A breach goes one of three ways. A bundled rule on counts of events is left to the events
 * themselves. A trend that a sign knows becomes growth if the samples confirm it. All else becomes
 * runs of samples past the limit, as does the user's own trend that is no growth, which then has
 * lost its sign. */
static void add_breach(Listing *self, const PsBreach *breach)
{
    PsMachine *machine = self->machine;
    const PsKnowledge *knowledge = machine->knowledge;
    const PsSign *sign = find_sign_of_breach(knowledge, breach);
    const PsMeasure *measure =
        sign != NULL ? sign->measure : ps_knowledge_classify(knowledge, breach->series->english);
    PsOccurrence occurrence = {
        .cause = sign != NULL ? sign->cause : NULL,
        .severity = breach->threshold->condition,
        .rank = sign != NULL ? (guint)(sign - (const PsSign *)knowledge->signs->data) : 0,
        .is_growth = breach->kind == PS_BREACH_LEAK,
        .is_own = is_own(self, breach->series->outcome->analysis->file),
        .breach = breach,
        .samples = 1,
    };

    if (occurrence.severity == PS_CONDITION_NONE)
        return;
    if (!occurrence.is_own && machine->markers->len > 0 && measure != NULL &&
        measure == ps_knowledge_find_measure(knowledge, EVENT_COUNTS)) {
        g_ptr_array_add(machine->event_breaches, (gpointer)breach);
        return;
    }

    occurrence.track = ps_track_new_for_rule(machine, breach->series, measure);
    if (breach->kind == PS_BREACH_TREND && sign != NULL && occurrence.track->measure != NULL) {
        occurrence.is_growth = confirm_trend(machine, &occurrence);
        if (occurrence.is_growth)
            add_with_subject(self, occurrence);
        if (occurrence.is_growth || !occurrence.is_own)
            return;
        sign = NULL;
    }
    add_runs(self, occurrence, sign);
}

/* The level at which a sample passes the test. */
static PsRunLevel choose_run_level(const PsMeasureTest *test, double usual)
{
    if (ps_measure_test_is_low(test))
        return (PsRunLevel){fmin(test->below, fmin(usual / test->fell, usual - test->by)), TRUE};
    return (PsRunLevel){fmax(test->above, fmax(usual * test->rose, usual + test->by)), FALSE};
}

static gboolean is_quiet_on_other_days(const PsTrack *track, PsRunLevel line, PsRange run)
{
    for (gsize i = 0; i < G_N_ELEMENTS(like_days); i++) {
        PsTime shift = like_days[i] * PS_DAY;

        if (ps_track_measure(track, (PsRange){run.begin + shift, run.end + shift}).level <
            line.level)
            return TRUE;
    }
    return FALSE;
}

/* A fall is trouble only if it is a sudden one from `height`, and neither the day's usual quiet
 * time nor a restart. */
static gboolean is_outage(const PsMachine *machine, const PsTrack *track, PsRunLevel line,
                          double height, PsRange run)
{
    PsTime before = MAX(SUDDEN_TIME, PS_SLACK_PERIODS * ps_track_get_period(track));
    PsRange around = ps_range_widen(run, before);

    for (guint i = 0; i < machine->reboots->len; i++) {
        if (ps_range_contains(around, g_array_index(machine->reboots, PsTime, i)))
            return FALSE;
    }
    return ps_track_measure(track, (PsRange){around.begin, run.begin - 1}).mean >= height &&
           !is_quiet_on_other_days(track, line, run);
}

/* The median, unless the trouble fills most of the log. Then a rise is measured from the log's
 * start or end, where an idle time shows nothing, and a fall from its start. */
static double find_usual(const PsTrack *track, const PsMeasureTest *test, double median,
                         PsRange log)
{
    PsTime part = ps_range_get_length(log) / EDGE_PARTS;
    double first = ps_track_measure(track, (PsRange){log.begin, log.begin + part}).level;
    double last = ps_track_measure(track, (PsRange){log.end - part, log.end}).level;
    double least = fmin(first > 0 ? first : median, last > 0 ? last : median);

    if (first > test->fell * median)
        return first;
    return least * test->rose < median ? least : median;
}

static void watch_track(Listing *self, const PsCause *cause, const PsWatch *watch,
                        const PsTrack *track)
{
    PsStatistics all =
        ps_statistics_compute(track->series, PS_RANGE_ALL, PS_STATISTICS_PERCENTILES);
    double median = track->factor * all.p50;
    double usual = find_usual(track, watch->test, median, self->machine->range);
    PsRunLevel line = choose_run_level(watch->test, usual);

    /* A log that is mostly night also begins high, so there the fall must be from that height. */
    double height = usual > median ? usual / 2 : SUDDEN_FACTOR * line.level;

    if (!(line.low ? track->factor * all.min < line.level : track->factor * all.max > line.level))
        return;

    g_autoptr(GArray) runs = ps_runs_list(track, line, PS_RANGE_ALL);
    for (guint i = 0; i < runs->len; i++) {
        PsRange run = g_array_index(runs, PsRange, i);
        PsOccurrence occurrence = {
            .cause = cause,
            .track = track,
            .range = run,
            .duration = ps_range_get_length(run) + ps_track_get_period(track),
            .samples = 1,
            .rank = LAST_RANK,
        };

        if (occurrence.duration >= watch->duration &&
            (isnan(watch->test->fell) || is_outage(self->machine, track, line, height, run)))
            add_with_subject(self, occurrence);
    }
}

static void add_watches(Listing *self, const PsCause *cause)
{
    for (guint i = 0; i < cause->watches->len; i++) {
        const PsWatch *watch = &g_array_index(cause->watches, PsWatch, i);
        const GPtrArray *tracks = ps_tracks_list(self->machine, watch->test->measure);

        for (guint j = 0; j < tracks->len; j++)
            watch_track(self, cause, watch, tracks->pdata[j]);
    }
}

const PsCause *ps_marker_find_cause(const PsKnowledge *knowledge, const PsMarker *marker)
{
    g_return_val_if_fail(knowledge != NULL, NULL);

    for (guint i = 0; i < knowledge->signs->len; i++) {
        const PsSign *sign = &g_array_index(knowledge->signs, PsSign, i);

        for (guint j = 0; j < sign->event_ids->len; j++) {
            if (g_array_index(sign->event_ids, guint, j) == marker->id &&
                ps_wildcard_matches(sign->provider, marker->provider))
                return sign->cause;
        }
    }
    return NULL;
}

static void add_marker(Listing *self, const PsMarker *marker)
{
    PsOccurrence occurrence = {
        .cause = ps_marker_find_cause(self->machine->knowledge, marker),
        .subject = PS_SUBJECT_NONE,
        .range = {marker->time, marker->time},
        .samples = 1,
        .severity =
            marker->level == PS_MARKER_CRITICAL ? PS_CONDITION_CRITICAL : PS_CONDITION_WARNING,
        .rank = LAST_RANK,
        .marker = marker,
    };

    if (occurrence.cause != NULL && marker->level > PS_MARKER_INFORMATION)
        add_occurrence(self, occurrence);
}

GArray *ps_occurrences_list(PsMachine *machine)
{
    g_return_val_if_fail(machine != NULL, NULL);

    g_autoptr(GHashTable) own_files = g_hash_table_new(NULL, NULL);
    Listing self = {machine, g_array_new(FALSE, FALSE, sizeof(PsOccurrence)), own_files};

    for (guint i = 0; i < machine->outcomes->len; i++) {
        const PsOutcome *outcome = machine->outcomes->pdata[i];

        for (guint j = 0; j < outcome->breaches->len; j++)
            add_breach(&self, outcome->breaches->pdata[j]);
    }
    for (guint i = 0; i < machine->knowledge->causes->len; i++)
        add_watches(&self, machine->knowledge->causes->pdata[i]);
    for (guint i = 0; i < machine->markers->len; i++)
        add_marker(&self, machine->markers->pdata[i]);
    return self.occurrences;
}
