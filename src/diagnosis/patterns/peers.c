/* Compares each machine's mean of a measure with those of the others. The median and the median
 * distance from it describe the fleet, since a few odd machines move neither. */
#include "diagnosis/patterns/peers.h"

#include "analysis/statistics/select.h"
#include "diagnosis/incidents/groups.h"

#include <math.h>

/* A machine differs if it is worse than the median by this factor, and by so many of the usual
 * distances. Six of those are four standard deviations of a normal distribution. */
#define LEAST_FACTOR 2
#define LEAST_DISTANCES 6

/* More odd machines than this part of the fleet are a second kind of machine, but a pair never is.
 */
#define MOST_ODD 0.1
#define PAIR 2

/* Each machine's worst instance, as a PsOutlier without a score. */
static GArray *list_means(const GPtrArray *machines, const PsMeasure *measure)
{
    GArray *means = g_array_new(FALSE, FALSE, sizeof(PsOutlier));

    for (guint i = 0; i < machines->len; i++) {
        const GPtrArray *tracks = ps_tracks_list(machines->pdata[i], measure);
        PsOutlier worst = {machines->pdata[i]};

        for (guint j = 0; j < tracks->len; j++) {
            double mean = ps_track_measure(tracks->pdata[j], PS_RANGE_ALL).mean;

            if (!isnan(mean) &&
                (worst.track == NULL || (mean < worst.mean) == measure->low_is_bad)) {
                worst.track = tracks->pdata[j];
                worst.mean = mean;
            }
        }
        if (worst.track != NULL)
            g_array_append_val(means, worst);
    }
    return means;
}

/* Of the means or, with a `centre`, of their distances from it. */
static double get_median(const GArray *means, double centre)
{
    g_autofree double *values = g_new(double, means->len);

    for (guint i = 0; i < means->len; i++) {
        double mean = g_array_index(means, PsOutlier, i).mean;

        values[i] = isnan(centre) ? mean : fabs(mean - centre);
    }
    ps_sort_values(values, means->len);
    return values[means->len / 2];
}

/* The times, united, of the machine's incidents in which the measure has a part. */
static GArray *list_troubled_times(const PsMachine *machine, const PsMeasure *measure)
{
    GArray *times = g_array_new(FALSE, FALSE, sizeof(PsRange));

    for (guint i = 0; i < machine->involved->len; i++) {
        const PsIncident *incident = machine->involved->pdata[i];

        for (guint j = 0; j < incident->links->len; j++) {
            const PsEpisode *link = incident->links->pdata[j];

            if (link->machine == machine && link->track != NULL &&
                link->track->measure == measure) {
                g_array_append_val(times, link->range);
                g_array_append_vals(times, incident->times->data, incident->times->len);
            }
        }
    }
    ps_ranges_unite(times);
    return times;
}

static gboolean is_common_trouble(const GArray *means, const PsMeasure *measure)
{
    guint count = 0;

    for (guint i = 0; i < means->len && count < PS_SMALLEST_GROUP; i++) {
        g_autoptr(GArray) times =
            list_troubled_times(g_array_index(means, PsOutlier, i).machine, measure);

        count += times->len > 0;
    }
    return count >= PS_SMALLEST_GROUP;
}

/* The mean of the times between its incidents; NaN where there are none. */
static double get_quiet_mean(const PsOutlier *one, const PsMeasure *measure)
{
    g_autoptr(GArray) times = list_troubled_times(one->machine, measure);
    PsRange quiet = one->machine->range;
    double sum = 0, length = 0;

    for (guint i = 0; i <= times->len; i++) {
        quiet.end =
            i < times->len ? g_array_index(times, PsRange, i).begin - 1 : one->machine->range.end;

        double mean =
            quiet.end > quiet.begin ? ps_track_measure(one->track, quiet).mean : (double)NAN;
        if (!isnan(mean)) {
            sum += mean * (double)ps_range_get_length(quiet);
            length += (double)ps_range_get_length(quiet);
        }
        if (i < times->len)
            quiet.begin = g_array_index(times, PsRange, i).end + 1;
    }
    return length > 0 ? sum / length : (double)NAN;
}

/* A trouble that many machines share is told as such. They must differ at other times as well. */
static void compare_by(const GPtrArray *machines, const PsMeasure *measure)
{
    g_autoptr(GArray) means = list_means(machines, measure);
    g_autoptr(GArray) odd = g_array_new(FALSE, FALSE, sizeof(PsOutlier));
    if (means->len < PS_SMALLEST_FLEET)
        return;

    gboolean is_common = is_common_trouble(means, measure);
    double sign = measure->low_is_bad ? -1 : 1;
    double usual = get_median(means, (double)NAN);
    double least = fmax(fmax(measure->peers_by, LEAST_DISTANCES * get_median(means, usual)),
                        usual * (measure->low_is_bad ? 1 - 1.0 / LEAST_FACTOR : LEAST_FACTOR - 1));

    for (guint i = 0; i < means->len; i++) {
        PsOutlier one = g_array_index(means, PsOutlier, i);

        one.usual = usual;
        one.peers = means->len;
        one.score = sign * (one.mean - usual) / least;
        if (one.score >= 1 &&
            (!is_common || sign * (get_quiet_mean(&one, measure) - usual) >= least))
            g_array_append_val(odd, one);
    }
    for (guint i = 0; odd->len <= MAX(MOST_ODD * means->len, PAIR) && i < odd->len; i++) {
        const PsOutlier *one = &g_array_index(odd, PsOutlier, i);

        g_array_append_val(one->machine->outliers, *one);
    }
}

void ps_peers_compare(const GPtrArray *machines)
{
    g_return_if_fail(machines != NULL);

    if (machines->len < PS_SMALLEST_FLEET)
        return;

    const GPtrArray *measures = ((const PsMachine *)machines->pdata[0])->knowledge->measures;
    for (guint i = 0; i < measures->len; i++) {
        if (((const PsMeasure *)measures->pdata[i])->peers_by > 0)
            compare_by(machines, measures->pdata[i]);
    }
}
