/* The time axis that charts share: the range on show and the instant under the crosshair. */
#pragma once

#include "base/range.h"
#include "log/log.h"

#define PS_TYPE_TIMELINE (ps_timeline_get_type())
G_DECLARE_FINAL_TYPE(PsTimeline, ps_timeline, PS, TIMELINE, GObject)

/* The read-only properties are "range", which also notifies when the focus changes, and "cursor".
 * Emits "picked" (gint64 time) for a click on a chart. Zooming stops at a few sample periods. */
PsTimeline *ps_timeline_new(PsRange whole, PsTime period);
PsTimeline *ps_timeline_new_for_log(const PsLog *log);

PsRange ps_timeline_get_whole(PsTimeline *self);
PsRange ps_timeline_get_range(PsTimeline *self);
gboolean ps_timeline_is_zoomed(PsTimeline *self);

/* The range is widened if it is too short, and moved to lie inside the whole. */
void ps_timeline_set_range(PsTimeline *self, PsRange range);
void ps_timeline_reset(PsTimeline *self);

/* Shows `range` for the sake of `focus`, such as an episode with some time around it. The focus is
 * what the user has selected; after any other change it is the range itself. */
void ps_timeline_set_focus(PsTimeline *self, PsRange range, PsRange focus);
PsRange ps_timeline_get_focus(PsTimeline *self);

/* Shows `focus` with some time on either side, against which it stands out. */
void ps_timeline_zoom_to(PsTimeline *self, PsRange focus);

/* The focus, with an end left open where it reaches that of the whole: records may lie a little
 * outside the samples. */
PsRange ps_timeline_get_selection(PsTimeline *self);

/* Whether the focus is less than the whole. */
gboolean ps_timeline_has_selection(PsTimeline *self);

/* What one press of a key or a button does to the length of the range. */
#define PS_ZOOM_IN 0.5
#define PS_ZOOM_OUT 2.0

/* Multiplies the length by `factor`, keeping still the instant at `anchor`, from 0 to 1. */
void ps_timeline_zoom(PsTimeline *self, double factor, double anchor);

/* Moves the range by a fraction of its length. */
void ps_timeline_pan(PsTimeline *self, double fraction);

/* PS_TIME_NONE when there is no crosshair. */
PsTime ps_timeline_get_cursor(PsTimeline *self);
void ps_timeline_set_cursor(PsTimeline *self, PsTime time);
