/* The time axis that charts share. */
#include "app/charts/timeline.h"

/* Fewer samples than this make no line worth looking at. */
#define FEWEST_PERIODS 3

/* In shortest ranges. An instant needs some thirty samples on either side to stand out against. */
#define NARROWEST_MARGIN 10

struct _PsTimeline {
    GObject parent_instance;

    PsRange whole;
    PsRange range;
    PsRange focus;
    PsTime shortest;
    PsTime cursor;
};

enum {
    PROP_RANGE = 1,
    PROP_CURSOR,
    PROPERTIES
};

static GParamSpec *properties[PROPERTIES];

G_DEFINE_FINAL_TYPE(PsTimeline, ps_timeline, G_TYPE_OBJECT)

static void ps_timeline_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsTimeline *self = PS_TIMELINE(object);

    if (id == PROP_RANGE)
        g_value_set_pointer(value, &self->range);
    else
        g_value_set_int64(value, self->cursor);
}

static void ps_timeline_class_init(PsTimelineClass *klass)
{
    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    G_OBJECT_CLASS(klass)->get_property = ps_timeline_get_property;
    properties[PROP_RANGE] = g_param_spec_pointer("range", NULL, NULL, flags);
    properties[PROP_CURSOR] =
        g_param_spec_int64("cursor", NULL, NULL, G_MININT64, G_MAXINT64, PS_TIME_NONE, flags);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), PROPERTIES, properties);
    g_signal_new("picked", PS_TYPE_TIMELINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_INT64);
}

static void ps_timeline_init(PsTimeline *self)
{
    self->cursor = PS_TIME_NONE;
}

PsTimeline *ps_timeline_new(PsRange whole, PsTime period)
{
    PsTimeline *self = g_object_new(PS_TYPE_TIMELINE, NULL);

    if (whole.begin == PS_TIME_NONE)
        whole = (PsRange){0, 0};
    if (whole.end <= whole.begin)
        whole = (PsRange){whole.begin - PS_SECOND, whole.begin + PS_SECOND};
    self->whole = self->range = self->focus = whole;
    self->shortest = MIN(MAX(FEWEST_PERIODS * period, PS_SECOND), whole.end - whole.begin);
    return self;
}

PsTimeline *ps_timeline_new_for_log(const PsLog *log)
{
    g_return_val_if_fail(log != NULL, NULL);

    return ps_timeline_new(ps_log_get_range(log), ps_log_get_period(log));
}

PsRange ps_timeline_get_whole(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), PS_RANGE_ALL);

    return self->whole;
}

PsRange ps_timeline_get_range(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), PS_RANGE_ALL);

    return self->range;
}

gboolean ps_timeline_is_zoomed(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), FALSE);

    return !ps_range_equal(self->range, self->whole);
}

PsRange ps_timeline_get_focus(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), PS_RANGE_ALL);

    return self->focus;
}

PsRange ps_timeline_get_selection(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), PS_RANGE_ALL);

    return (PsRange){self->focus.begin > self->whole.begin ? self->focus.begin : PS_TIME_NONE,
                     self->focus.end < self->whole.end ? self->focus.end : PS_TIME_NONE};
}

gboolean ps_timeline_has_selection(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), FALSE);

    return self->focus.begin > self->whole.begin || self->focus.end < self->whole.end;
}

/* A range may come from a stored case, so its ends may be open, reversed or absurd. */
static PsRange make_sound(PsTimeline *self, PsRange range)
{
    PsTime reach = self->whole.end - self->whole.begin + PS_DAY;
    PsTime earliest = self->whole.begin - reach;
    PsTime latest = self->whole.end + reach;
    PsTime begin = range.begin == PS_TIME_NONE ? self->whole.begin : range.begin;
    PsTime end = range.end == PS_TIME_NONE ? self->whole.end : range.end;

    begin = CLAMP(begin, earliest, latest);
    return (PsRange){begin, CLAMP(end, begin, latest)};
}

static PsRange fit_range(PsTimeline *self, PsRange range)
{
    range = make_sound(self, range);

    PsTime asked = range.end - range.begin;
    PsTime length = CLAMP(asked, self->shortest, self->whole.end - self->whole.begin);
    PsTime begin = range.begin - (length - asked) / 2;

    begin = CLAMP(begin, self->whole.begin, self->whole.end - length);
    return (PsRange){begin, begin + length};
}

void ps_timeline_set_focus(PsTimeline *self, PsRange range, PsRange focus)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    range = fit_range(self, range);
    focus = make_sound(self, focus);
    if (ps_range_equal(range, self->range) && ps_range_equal(focus, self->focus))
        return;
    self->range = range;
    self->focus = focus;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RANGE]);
}

void ps_timeline_set_range(PsTimeline *self, PsRange range)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    ps_timeline_set_focus(self, range, fit_range(self, range));
}

void ps_timeline_zoom_to(PsTimeline *self, PsRange focus)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    focus = make_sound(self, focus);

    PsTime margin = MAX((focus.end - focus.begin) / 2, NARROWEST_MARGIN * self->shortest);

    ps_timeline_set_focus(self, (PsRange){focus.begin - margin, focus.end + margin}, focus);
}

void ps_timeline_reset(PsTimeline *self)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    ps_timeline_set_range(self, self->whole);
}

void ps_timeline_zoom(PsTimeline *self, double factor, double anchor)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    double wanted = (double)(self->range.end - self->range.begin) * factor;
    PsTime length = (PsTime)CLAMP(wanted, (double)self->shortest,
                                  (double)(self->whole.end - self->whole.begin));
    PsTime begin = ps_range_get_time(self->range, anchor) - (PsTime)((double)length * anchor);

    ps_timeline_set_range(self, (PsRange){begin, begin + length});
}

void ps_timeline_pan(PsTimeline *self, double fraction)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    PsTime step = (PsTime)((double)(self->range.end - self->range.begin) * fraction);

    ps_timeline_set_range(self, (PsRange){self->range.begin + step, self->range.end + step});
}

PsTime ps_timeline_get_cursor(PsTimeline *self)
{
    g_return_val_if_fail(PS_IS_TIMELINE(self), PS_TIME_NONE);

    return self->cursor;
}

void ps_timeline_set_cursor(PsTimeline *self, PsTime time)
{
    g_return_if_fail(PS_IS_TIMELINE(self));

    if (self->cursor == time)
        return;
    self->cursor = time;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CURSOR]);
}
