/* Words the unusual and the forecasts. */
#include "narrative/wording/scope.h"

#include "narrative/findings/charts.h"
#include "narrative/model/finding-private.h"

/* Bounds the result of a fleet, where something is always unusual. */
#define MOST_UNUSUAL 200

/* A reader takes in only a few of each in one sentence or paragraph. */
#define MOST_DEPARTURES_TOLD 3
#define MOST_NAMES 4

typedef struct {
    const PsMachine *machine;
    const PsUnusual *unusual;
} Placed;

static const char *name_series(PsWords *words, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_english_path(series);

    if (*path->object == '\0')
        return path->counter;
    return ps_words_keep(
        words, path->instance != NULL
                   ? g_strdup_printf("%s(%s)\\%s", path->object, path->instance, path->counter)
                   : g_strdup_printf("%s\\%s", path->object, path->counter));
}

static PsUnit get_unit(const PsMachine *machine, const PsSeries *series)
{
    const PsCounterPath *path = ps_series_get_english_path(series);
    const PsMeasure *measure = ps_knowledge_classify(machine->knowledge, path);
    PsUnit unit = measure != NULL ? ps_measure_find_counter(measure, path)->unit : PS_UNIT_NONE;

    return unit != PS_UNIT_NONE ? unit : ps_unit_guess(path->counter);
}

static const char *say_departure(PsWords *words, const PsMachine *machine,
                                 const PsDeparture *departure)
{
    static const char *const sentences[] = {
        [PS_DEPARTURE_SPIKE] =
            N_("{counter} reached {extreme} at {time}, where about {usual} is usual."),
        [PS_DEPARTURE_PERIOD] =
            N_("{counter} averaged {value} from {begin} to {end}, where about {usual} is usual."),
        [PS_DEPARTURE_SHIFT] = N_("{counter} left its usual level of about {usual} at {begin}, and "
                                  "averaged {value} from then to {end}."),
    };
    PsUnit unit = get_unit(machine, departure->series);
    const char *english =
        departure->shape == PS_DEPARTURE_SPIKE && !departure->rose
            ? N_("{counter} fell to {extreme} at {time}, where about {usual} is usual.")
            : sentences[departure->shape];

    return ps_say(words, english, "counter", name_series(words, departure->series), "value",
                  ps_words_value(words, departure->mean, unit), "usual",
                  ps_words_value(words, departure->usual, unit), "extreme",
                  ps_words_value(words, departure->extreme, unit), "time",
                  ps_words_time(words, departure->extreme_at), "begin",
                  ps_words_time(words, departure->range.begin), "end",
                  ps_words_end(words, departure->range), NULL);
}

static PsUnusualNote *write_unusual(PsWords *words, Placed placed)
{
    const GArray *departures = placed.unusual->departures;
    PsSeries *first = (PsSeries *)g_array_index(departures, PsDeparture, 0).series;
    g_autoptr(GHashTable) told = g_hash_table_new(ps_name_hash, ps_name_equal);
    PsUnusualNote *note = g_new(PsUnusualNote, 1);
    GString *summary = g_string_new(NULL);

    *note = (PsUnusualNote){.computer = g_strdup(placed.machine->computer),
                            .range = placed.unusual->range,
                            .score = placed.unusual->score,
                            .counters = g_ptr_array_new()};
    for (guint i = 0; i < departures->len; i++) {
        const PsDeparture *departure = &g_array_index(departures, PsDeparture, i);

        g_ptr_array_add(note->counters, (gpointer)departure->series);
        if (g_hash_table_size(told) < MOST_DEPARTURES_TOLD &&
            g_hash_table_add(told,
                             (gpointer)ps_series_get_english_path(departure->series)->counter))
            ps_paragraph_add(summary, say_departure(words, placed.machine, departure));
    }
    if (departures->len > g_hash_table_size(told)) {
        guint more = departures->len - g_hash_table_size(told);

        ps_paragraph_add(summary,
                         ps_fill(words,
                                 ps_words_count(words, "{count} more counter moved at that time.",
                                                "{count} more counters moved at that time.", more),
                                 "count", ps_words_number(words, more), NULL));
    }
    note->summary = g_string_free(summary, FALSE);
    ps_finding_chart_init(&note->chart, name_series(words, first), get_unit(placed.machine, first),
                          ps_finding_chart_choose_zoom(placed.machine->evaluation, note->range));
    g_ptr_array_add(note->chart.series, ps_series_ref(first));
    g_ptr_array_add(note->chart.labels, g_strdup(note->chart.title));
    return note;
}

static PsUnusualNote *write_outlier(PsWords *words, const PsOutlier *outlier)
{
    const PsTrack *track = outlier->track;
    PsUnusualNote *note = g_new(PsUnusualNote, 1);
    const char *summary =
        ps_say(words,
               N_("{measure} averaged {value} on {computer}, against {usual} on the median of "
                  "{count} machines."),
               "computer", ps_words_name_computer(words, outlier->machine->computer), "measure",
               ps_words_name_track(words, track, NULL), "value",
               ps_words_value(words, outlier->mean, track->unit), "usual",
               ps_words_value(words, outlier->usual, track->unit), "count",
               ps_words_number(words, outlier->peers), NULL);

    *note = (PsUnusualNote){
        .computer = g_strdup(outlier->machine->computer),
        .is_odd_machine = TRUE,
        .range = outlier->machine->range,
        .score = outlier->score,
        .summary = g_strdup(summary),
        .counters = g_ptr_array_new(),
    };
    g_ptr_array_add(note->counters, track->logged[0]);
    ps_finding_chart_init_for_track(&note->chart, words, track, note->range);
    return note;
}

static int compare_outliers(gconstpointer a, gconstpointer b)
{
    double x = ((const PsOutlier *)a)->score, y = ((const PsOutlier *)b)->score;

    return (x < y) - (x > y);
}

static void add_odd_machines(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    PsWords *words = scope->words;
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(PsOutlier));
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < scope->machines->len; i++) {
        const GArray *outliers = ((const PsMachine *)scope->machines->pdata[i])->outliers;

        g_array_append_vals(all, outliers->data, outliers->len);
    }
    g_array_sort(all, compare_outliers);
    for (guint i = 0; i < all->len; i++) {
        const PsOutlier *outlier = &g_array_index(all, PsOutlier, i);

        g_ptr_array_add(narrative->unusual, write_outlier(words, outlier));
        if (g_hash_table_add(named, outlier->machine))
            g_ptr_array_add(names,
                            (gpointer)ps_words_name_computer(words, outlier->machine->computer));
    }
    narrative->odd_machines =
        g_strdup(ps_fill(words,
                         ps_words_count(words, "{computers} differs from the other machines.",
                                        "{computers} differ from the other machines.", names->len),
                         "computers", ps_words_list(words, names, MOST_NAMES), NULL));
}

/* What happened when users complained comes first. */
static int compare_unusual(gconstpointer a, gconstpointer b, gpointer data)
{
    const PsUnusual *x = ((const Placed *)a)->unusual, *y = ((const Placed *)b)->unusual;
    int order = ps_range_touches(y->range, *(const PsRange *)data) -
                ps_range_touches(x->range, *(const PsRange *)data);

    return order != 0 ? order : (x->score < y->score) - (x->score > y->score);
}

static void add_unusual(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Placed));
    PsRange complaint = scope->diagnosis->complaint;

    for (guint i = 0; i < scope->machines->len; i++) {
        const PsMachine *machine = scope->machines->pdata[i];

        for (guint j = 0; j < machine->unusual->len; j++) {
            Placed placed = {machine, machine->unusual->pdata[j]};

            if (ps_range_touches(placed.unusual->range, scope->diagnosis->reported))
                g_array_append_val(all, placed);
        }
    }
    g_array_sort_with_data(all, compare_unusual, &complaint);
    for (guint i = 0; i < MIN(all->len, MOST_UNUSUAL); i++)
        g_ptr_array_add(narrative->unusual,
                        write_unusual(scope->words, g_array_index(all, Placed, i)));
}

static PsForecastNote *write_forecast(PsWords *words, const PsMachine *machine,
                                      const PsLimitForecast *prediction)
{
    const PsForecast *forecast = &prediction->forecast;
    const PsTrack *track = prediction->track;
    PsForecastNote *note = g_new(PsForecastNote, 1);
    GString *summary = g_string_new(NULL);

    ps_paragraph_add(summary,
                     ps_say(words, prediction->rule->text, "instance",
                            *track->subject.name != '\0' ? track->subject.name : machine->computer,
                            "time", ps_words_forecast(words, forecast->reached_at), "value",
                            ps_words_value(words, prediction->limit, track->series_unit), NULL));
    ps_paragraph_add(summary,
                     ps_say(words,
                            forecast->latest != PS_TIME_NONE
                                ? N_("That may be as early as {earliest}, or as late as {latest}.")
                                : N_("That may be as early as {earliest}, or never."),
                            "earliest", ps_words_forecast(words, forecast->earliest), "latest",
                            ps_words_forecast(words, forecast->latest), NULL));
    *note = (PsForecastNote){g_strdup(machine->computer),
                             track->logged[0],
                             track->series_unit,
                             prediction->limit,
                             forecast->reached_at,
                             forecast->earliest,
                             forecast->latest,
                             g_string_free(summary, FALSE)};
    ps_finding_chart_init_for_forecast(&note->chart, words, prediction, machine->range);
    return note;
}

static int compare_forecasts(gconstpointer a, gconstpointer b)
{
    const PsForecastNote *x = *(PsForecastNote *const *)a, *y = *(PsForecastNote *const *)b;

    return (x->reached_at > y->reached_at) - (x->reached_at < y->reached_at);
}

void ps_patterns_write(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_return_if_fail(narrative != NULL);

    add_odd_machines(narrative, scope);
    add_unusual(narrative, scope);
    for (guint i = 0; i < scope->machines->len; i++) {
        const PsMachine *machine = scope->machines->pdata[i];

        for (guint j = 0; j < machine->forecasts->len; j++)
            g_ptr_array_add(narrative->forecasts,
                            write_forecast(scope->words, machine,
                                           &g_array_index(machine->forecasts, PsLimitForecast, j)));
    }
    g_ptr_array_sort(narrative->forecasts, compare_forecasts);
}

void ps_unusual_note_free(PsUnusualNote *self)
{
    g_free(self->computer);
    g_free(self->summary);
    g_ptr_array_unref(self->counters);
    ps_finding_chart_clear(&self->chart);
    g_free(self);
}

void ps_forecast_note_free(PsForecastNote *self)
{
    g_free(self->computer);
    g_free(self->summary);
    ps_finding_chart_clear(&self->chart);
    g_free(self);
}
