/* What the user has chosen in the chart builder, and the chart that follows from it. */
#pragma once

#include "chart/spec.h"

#include <glib-object.h>

/* In the order in which the builder offers them. */
typedef enum {
    PS_RECIPE_LINES,    /* An axis for each unit. */
    PS_RECIPE_TWO_AXES, /* The same, but of one unit the last counter gets the second axis. */
    PS_RECIPE_LANES,
    PS_RECIPE_STACKED,
    PS_RECIPE_TOP, /* The highest instances of the first counter, stacked. */
    PS_RECIPE_DIFFERENCE,
    PS_RECIPE_RATIO,
    PS_RECIPE_HEAT_MAP,
    PS_RECIPE_KINDS,
} PsRecipeKind;

#define PS_TYPE_CHART_RECIPE (ps_chart_recipe_get_type())
G_DECLARE_FINAL_TYPE(PsChartRecipe, ps_chart_recipe, PS, CHART_RECIPE, GObject)

/* Properties: "title" (empty for one that is made from the counters), "kind" (guint),
 * "has-events"; and, only to notify, "counters" and "notes". */
PsChartRecipe *ps_chart_recipe_new(void);

/* For a worker to keep. */
PsChartRecipe *ps_chart_recipe_copy(PsChartRecipe *self);

/* Back to no counter, title or note. */
void ps_chart_recipe_clear(PsChartRecipe *self);

/* Takes over a chart whose lines are counters of the log, so that it can be changed. */
gboolean ps_chart_recipe_can_load(const PsChartSpec *spec);
void ps_chart_recipe_load(PsChartRecipe *self, const PsChartSpec *spec);

PsRecipeKind ps_chart_recipe_get_kind(PsChartRecipe *self);

/* Borrowed paths, in the order in which they were chosen. */
const GPtrArray *ps_chart_recipe_get_counters(PsChartRecipe *self);
gboolean ps_chart_recipe_has_counter(PsChartRecipe *self, const char *path);

/* Returns FALSE when the chart is too full to add it. */
gboolean ps_chart_recipe_set_counter(PsChartRecipe *self, const char *path, gboolean is_chosen);

/* Borrowed, of PsChartMarker. */
const GArray *ps_chart_recipe_get_notes(PsChartRecipe *self);
void ps_chart_recipe_add_note(PsChartRecipe *self, PsTime time, const char *text);
void ps_chart_recipe_remove_note(PsChartRecipe *self, guint index);

/* Fails, with what to choose instead, when the counters do not suit the kind. It may read samples,
 * so use a thread. */
PsChartSpec *ps_chart_recipe_make_spec(PsChartRecipe *self, const PsLog *log, PsRange range,
                                       GError **error);
