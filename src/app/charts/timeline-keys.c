/* Turns key presses into moves of a timeline. */
#include "app/charts/timeline-keys.h"

/* What one key press does, as a part of the range on show. */
#define CURSOR_STEP 0.01
#define PAN_STEP 0.1

static double get_cursor_position(PsTimeline *timeline)
{
    PsRange range = ps_timeline_get_range(timeline);
    PsTime cursor = ps_timeline_get_cursor(timeline);

    if (cursor == PS_TIME_NONE || !ps_range_contains(range, cursor))
        return 0.5;
    return ps_range_get_position(range, cursor);
}

static void move_cursor(PsTimeline *timeline, double step)
{
    ps_timeline_set_cursor(timeline, ps_range_get_time(ps_timeline_get_range(timeline),
                                                       get_cursor_position(timeline) + step));
}

static gboolean key_pressed_cb(PsTimeline *timeline, guint key, guint code, GdkModifierType state)
{
    double direction = key == GDK_KEY_Left ? -1 : key == GDK_KEY_Right ? 1 : 0;

    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (direction != 0 && state & GDK_SHIFT_MASK)
        ps_timeline_pan(timeline, direction * PAN_STEP);
    else if (direction != 0)
        move_cursor(timeline, direction * CURSOR_STEP);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        ps_timeline_zoom(timeline, PS_ZOOM_IN, get_cursor_position(timeline));
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        ps_timeline_zoom(timeline, PS_ZOOM_OUT, get_cursor_position(timeline));
    else if (key == GDK_KEY_0 || key == GDK_KEY_KP_0)
        ps_timeline_reset(timeline);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

GtkEventController *ps_timeline_keys_new(PsTimeline *timeline)
{
    g_return_val_if_fail(PS_IS_TIMELINE(timeline), NULL);

    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(key_pressed_cb), timeline,
                            G_CONNECT_SWAPPED);
    return keys;
}
