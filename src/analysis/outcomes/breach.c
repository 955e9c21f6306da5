/* Collects the runs of a breach, in bounded memory. */
#include "analysis/outcomes/breach.h"

/* A breach lists at most this many runs, which take 280 KB. Weeks of a job that runs every few
 * minutes fit; only noise around a limit gives more. */
#define MOST_RUNS 5000

/* A machine that is too busy to log falls silent for some periods, or for a few minutes. To stop a
 * log and start it again, or to restart a server, usually takes longer. */
#define STOP_PERIODS 6
#define SHORTEST_STOP (5 * PS_MINUTE)

gboolean ps_breach_is_stop(const PsAxis *axis, PsTime distance)
{
    return distance > MAX(SHORTEST_STOP, STOP_PERIODS * ps_axis_get_period(axis));
}

/* The worst run of all comes first, then the longer, then the worse. */
static int compare_importance(gconstpointer a, gconstpointer b, gpointer data)
{
    const PsBreachBuilder *self = data;
    const PsBreachRun *left = a, *right = b;
    PsTime longer = (left->end - left->begin) - (right->end - right->begin);
    int worst = (right->worst_time == self->worst_time) - (left->worst_time == self->worst_time);

    if (worst != 0)
        return worst;
    if (longer != 0)
        return longer > 0 ? -1 : 1;
    return ps_operator_is_worse(self->breach.op, right->worst, left->worst) -
           ps_operator_is_worse(self->breach.op, left->worst, right->worst);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    const PsBreachRun *left = a, *right = b;

    return (left->begin > right->begin) - (left->begin < right->begin);
}

/* Runs are never joined, which would blur a real incident into the noise around it. */
static void omit_least_important(PsBreachBuilder *self)
{
    GArray *runs = self->breach.runs;

    g_array_sort_with_data(runs, compare_importance, self);
    self->breach.omitted_runs += runs->len - MOST_RUNS / 2;
    g_array_set_size(runs, MOST_RUNS / 2);
    g_array_sort(runs, compare_times);
}

void ps_breach_builder_add(PsBreachBuilder *self, const PsBreachRun *run, double limit)
{
    g_return_if_fail(self != NULL && run != NULL);

    GArray *runs = self->breach.runs;

    if (runs == NULL || ps_operator_is_worse(self->breach.op, run->worst, self->worst)) {
        self->worst = run->worst;
        self->worst_time = run->worst_time;
        self->breach.limit = limit;
    }
    if (runs == NULL)
        runs = self->breach.runs = g_array_new(FALSE, FALSE, sizeof(PsBreachRun));
    self->breach.duration += run->end - run->begin;
    g_array_append_val(runs, *run);
    if (runs->len > MOST_RUNS)
        omit_least_important(self);
}

gboolean ps_breach_builder_finish(PsBreachBuilder *self, PsOutcome *outcome)
{
    g_return_val_if_fail(self != NULL && outcome != NULL, FALSE);

    if (self->breach.runs == NULL)
        return FALSE;
    g_ptr_array_add(outcome->breaches, g_memdup2(&self->breach, sizeof self->breach));
    self->breach.runs = NULL;
    return TRUE;
}
