/* Cuts a series where its process or its machine was restarted. */
#include "analysis/growth/lifetimes.h"

#include <math.h>

/* A counter that is this much lower after a gap belongs to a new process or a new boot. */
#define RESET_SHARE 0.1

static void keep_lifetime(PsLifetimes *lifetimes, PsLifetime lifetime)
{
    if (lifetime.samples == 0)
        return;
    lifetimes->count++;
    if (lifetimes->kept < PS_MAX_LIVES) {
        lifetimes->longest[lifetimes->kept++] = lifetime;
        return;
    }

    PsLifetime *shortest = &lifetimes->longest[0];
    for (guint i = 1; i < PS_MAX_LIVES; i++)
        if (lifetimes->longest[i].samples < shortest->samples)
            shortest = &lifetimes->longest[i];
    if (lifetime.samples >= shortest->samples)
        *shortest = lifetime;
}

static void read_identity(const PsSeries *identity, const PsSeries *series,
                          const PsSeriesCursor *cursor, double *ids)
{
    PsAxis *axis = ps_series_get_axis(identity);

    if (axis == ps_series_get_axis(series)) {
        ps_series_read(identity, cursor->first, cursor->count, ids);
        return;
    }
    for (gsize i = 0; i < cursor->count; i++) {
        gsize row = ps_axis_find(axis, cursor->times[i]);

        ids[i] = (double)NAN;
        if (row < ps_axis_get_length(axis))
            ps_series_read(identity, row, 1, &ids[i]);
    }
}

PsLifetimes ps_lifetimes_find(const PsSeries *series, const PsSeries *identity, PsRange range,
                              double sign)
{
    g_autofree PsSeriesCursor *cursor = g_new(PsSeriesCursor, 1);
    g_autofree double *ids = g_new0(double, PS_SERIES_BLOCK);
    PsLifetimes lifetimes = {0};
    PsLifetime lifetime = {0};
    double id = 0, previous = 0;

    for (ps_series_cursor_init(cursor, series, range); ps_series_cursor_next(cursor);) {
        if (identity != NULL)
            read_identity(identity, series, cursor, ids);
        for (gsize i = 0; i < cursor->count; i++) {
            double value = sign * cursor->values[i];
            if (!isfinite(value))
                continue;

            gboolean replaced = ids[i] > 0 && id > 0 && ids[i] != id;
            gboolean reset =
                lifetime.samples > 0 && value < previous - RESET_SHARE * fabs(previous) &&
                ps_axis_is_gap(ps_series_get_axis(series), cursor->times[i] - lifetime.range.end);
            if (replaced || reset) {
                keep_lifetime(&lifetimes, lifetime);
                lifetime.samples = 0;
            }
            if (lifetime.samples++ == 0)
                lifetime.range.begin = cursor->times[i];
            lifetime.range.end = cursor->times[i];
            id = ids[i] > 0 ? ids[i] : id;
            previous = value;
        }
    }
    if (lifetime.samples > 0) {
        lifetimes.longest[lifetimes.kept++] = lifetime;
        lifetimes.count++;
        lifetimes.last = lifetime.range.end;
    }
    return lifetimes;
}
