/* The choices of the chart builder. */
#include "app/results/model/chart-recipe.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

struct _PsChartRecipe {
    GObject parent_instance;

    PsRecipeKind kind;
    gboolean has_events;
    char *title;
    GPtrArray *counters;
    GArray *notes;
};

enum {
    PROP_TITLE = 1,
    PROP_KIND,
    PROP_HAS_EVENTS,
    PROP_COUNTERS,
    PROP_NOTES,
    PROPERTIES
};

static GParamSpec *properties[PROPERTIES];

G_DEFINE_FINAL_TYPE(PsChartRecipe, ps_chart_recipe, G_TYPE_OBJECT)

static void ps_chart_recipe_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsChartRecipe *self = PS_CHART_RECIPE(object);

    if (id == PROP_TITLE)
        g_value_set_string(value, self->title);
    else if (id == PROP_KIND)
        g_value_set_uint(value, self->kind);
    else if (id == PROP_HAS_EVENTS)
        g_value_set_boolean(value, self->has_events);
    else
        g_value_set_pointer(value, id == PROP_COUNTERS ? (gpointer)self->counters : self->notes);
}

static void ps_chart_recipe_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    PsChartRecipe *self = PS_CHART_RECIPE(object);
    g_auto(GValue) old = G_VALUE_INIT;

    ps_chart_recipe_get_property(object, id, g_value_init(&old, spec->value_type), spec);
    if (g_param_values_cmp(spec, value, &old) == 0)
        return;
    if (id == PROP_TITLE) {
        g_free(self->title);
        self->title = g_value_dup_string(value);
    } else if (id == PROP_KIND) {
        self->kind = g_value_get_uint(value);
    } else {
        self->has_events = g_value_get_boolean(value);
    }
    g_object_notify_by_pspec(object, spec);
}

static void ps_chart_recipe_finalize(GObject *object)
{
    PsChartRecipe *self = PS_CHART_RECIPE(object);

    g_free(self->title);
    g_ptr_array_unref(self->counters);
    g_array_unref(self->notes);
    G_OBJECT_CLASS(ps_chart_recipe_parent_class)->finalize(object);
}

static void ps_chart_recipe_class_init(PsChartRecipeClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

    object_class->get_property = ps_chart_recipe_get_property;
    object_class->set_property = ps_chart_recipe_set_property;
    object_class->finalize = ps_chart_recipe_finalize;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", writable);
    properties[PROP_KIND] =
        g_param_spec_uint("kind", NULL, NULL, 0, PS_RECIPE_KINDS - 1, PS_RECIPE_LINES, writable);
    properties[PROP_HAS_EVENTS] = g_param_spec_boolean("has-events", NULL, NULL, TRUE, writable);
    properties[PROP_COUNTERS] = g_param_spec_pointer("counters", NULL, NULL, readable);
    properties[PROP_NOTES] = g_param_spec_pointer("notes", NULL, NULL, readable);
    g_object_class_install_properties(object_class, PROPERTIES, properties);
}

static void ps_chart_recipe_init(PsChartRecipe *self)
{
    self->title = g_strdup("");
    self->has_events = TRUE;
    self->counters = g_ptr_array_new_with_free_func(g_free);
    self->notes = ps_chart_markers_new();
}

PsChartRecipe *ps_chart_recipe_new(void)
{
    return g_object_new(PS_TYPE_CHART_RECIPE, NULL);
}

static void add_notes(PsChartRecipe *self, const GArray *notes)
{
    for (guint i = 0; i < notes->len; i++)
        ps_chart_recipe_add_note(self, g_array_index(notes, PsChartMarker, i).time,
                                 g_array_index(notes, PsChartMarker, i).label);
}

PsChartRecipe *ps_chart_recipe_copy(PsChartRecipe *self)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), NULL);

    PsChartRecipe *copy = g_object_new(PS_TYPE_CHART_RECIPE, "title", self->title, "kind",
                                       self->kind, "has-events", self->has_events, NULL);

    for (guint i = 0; i < self->counters->len; i++)
        ps_chart_recipe_set_counter(copy, self->counters->pdata[i], TRUE);
    add_notes(copy, self->notes);
    return copy;
}

void ps_chart_recipe_clear(PsChartRecipe *self)
{
    g_return_if_fail(PS_IS_CHART_RECIPE(self));

    g_ptr_array_set_size(self->counters, 0);
    g_array_set_size(self->notes, 0);
    g_object_set(self, "title", "", "kind", PS_RECIPE_LINES, NULL);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_COUNTERS]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NOTES]);
}

gboolean ps_chart_recipe_can_load(const PsChartSpec *spec)
{
    g_return_val_if_fail(spec != NULL, FALSE);

    for (guint i = 0; i < spec->lines->len; i++)
        if (g_array_index(spec->lines, PsLineSpec, i).origin != PS_ORIGIN_LOG)
            return FALSE;
    return spec->lines->len > 0;
}

static PsRecipeKind find_kind(const PsChartSpec *spec)
{
    const PsLineSpec *last = &g_array_index(spec->lines, PsLineSpec, spec->lines->len - 1);

    switch (spec->layout) {
    case PS_LAYOUT_LANES:
        return PS_RECIPE_LANES;
    case PS_LAYOUT_STACKED:
        return PS_RECIPE_STACKED;
    case PS_LAYOUT_HEAT_MAP:
        return PS_RECIPE_HEAT_MAP;
    default:
        if (last->combination != PS_COMBINE_NONE)
            return last->combination == PS_COMBINE_RATIO ? PS_RECIPE_RATIO : PS_RECIPE_DIFFERENCE;
        return last->axis != 0 ? PS_RECIPE_TWO_AXES : PS_RECIPE_LINES;
    }
}

void ps_chart_recipe_load(PsChartRecipe *self, const PsChartSpec *spec)
{
    g_return_if_fail(PS_IS_CHART_RECIPE(self));
    g_return_if_fail(ps_chart_recipe_can_load(spec));

    ps_chart_recipe_clear(self);
    g_object_set(self, "title", spec->title, "kind", find_kind(spec), "has-events",
                 spec->has_events, NULL);
    for (guint i = 0; i < spec->lines->len; i++) {
        const PsLineSpec *line = &g_array_index(spec->lines, PsLineSpec, i);

        ps_chart_recipe_set_counter(self, line->counter, TRUE);
        if (line->other)
            ps_chart_recipe_set_counter(self, line->other, TRUE);
    }
    add_notes(self, spec->notes);
}

PsRecipeKind ps_chart_recipe_get_kind(PsChartRecipe *self)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), PS_RECIPE_LINES);

    return self->kind;
}

const GPtrArray *ps_chart_recipe_get_counters(PsChartRecipe *self)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), NULL);

    return self->counters;
}

gboolean ps_chart_recipe_has_counter(PsChartRecipe *self, const char *path)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), FALSE);

    return g_ptr_array_find_with_equal_func(self->counters, path, g_str_equal, NULL);
}

gboolean ps_chart_recipe_set_counter(PsChartRecipe *self, const char *path, gboolean is_chosen)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), FALSE);
    g_return_val_if_fail(path != NULL, FALSE);

    guint index;

    if (g_ptr_array_find_with_equal_func(self->counters, path, g_str_equal, &index) == is_chosen)
        return TRUE;
    if (!is_chosen)
        g_ptr_array_remove_index(self->counters, index);
    else if (self->counters->len < PS_CHART_MAX_LINES)
        g_ptr_array_add(self->counters, g_strdup(path));
    else
        return FALSE;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_COUNTERS]);
    return TRUE;
}

const GArray *ps_chart_recipe_get_notes(PsChartRecipe *self)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), NULL);

    return self->notes;
}

void ps_chart_recipe_add_note(PsChartRecipe *self, PsTime time, const char *text)
{
    g_return_if_fail(PS_IS_CHART_RECIPE(self));
    g_return_if_fail(text != NULL);

    PsChartMarker note = {time, PS_TONE_NEUTRAL, g_strdup(text), .is_note = TRUE};

    g_array_append_val(self->notes, note);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NOTES]);
}

void ps_chart_recipe_remove_note(PsChartRecipe *self, guint index)
{
    g_return_if_fail(PS_IS_CHART_RECIPE(self));
    g_return_if_fail(index < self->notes->len);

    g_array_remove_index(self->notes, index);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NOTES]);
}

/* Those that the log has, in the order in which they were chosen. */
static GPtrArray *find_series(PsChartRecipe *self, const PsLog *log)
{
    const GPtrArray *all = ps_log_get_series(log);
    GPtrArray *found = g_ptr_array_new();
    guint index;

    g_ptr_array_set_size(found, (int)self->counters->len);
    for (guint i = 0; i < all->len; i++)
        if (g_ptr_array_find_with_equal_func(
                self->counters, ps_series_get_path(all->pdata[i])->text, g_str_equal, &index))
            found->pdata[index] = all->pdata[i];
    while (g_ptr_array_remove(found, NULL))
        continue;
    return found;
}

static gboolean has_one_unit(const GPtrArray *series)
{
    PsUnit first = ps_unit_guess(ps_series_get_english_path(series->pdata[0])->counter);

    for (guint i = 1; i < series->len; i++)
        if (ps_unit_guess(ps_series_get_english_path(series->pdata[i])->counter) != first)
            return FALSE;
    return TRUE;
}

/* NULL when the counters suit the kind. */
static const char *find_objection(PsRecipeKind kind, const GPtrArray *series)
{
    if (series->len == 0)
        return _("Search for counters at the side, and tick those to draw. They may come from any "
                 "machines.");
    if (kind == PS_RECIPE_STACKED && !has_one_unit(series))
        return _("Only counters of one unit can be stacked. Lanes suit any counters.");
    if (kind == PS_RECIPE_TOP &&
        (series->len != 1 || !ps_series_get_path(series->pdata[0])->instance))
        return _("Tick one counter that has instances, such as any process’s % Processor Time.");
    if (kind == PS_RECIPE_DIFFERENCE && (series->len != 2 || !has_one_unit(series)))
        return _("Tick two counters of one unit. The second is subtracted from the first.");
    if (kind == PS_RECIPE_RATIO && series->len != 2)
        return _("Tick two counters. The first is divided by the second.");
    if (kind == PS_RECIPE_HEAT_MAP && series->len != 1)
        return _("A heat map shows one counter, so tick only one.");
    return NULL;
}

static PsLineSpec *get_line(PsChartSpec *spec, guint index)
{
    return &g_array_index(spec->lines, PsLineSpec, index);
}

static void assign_axes(PsChartSpec *spec, PsRecipeKind kind, const GPtrArray *series)
{
    if (kind == PS_RECIPE_LANES) {
        for (guint i = 0; i < spec->lines->len; i++)
            get_line(spec, i)->axis = i;
    } else if (kind == PS_RECIPE_TWO_AXES && series->len > 1 && has_one_unit(series)) {
        get_line(spec, series->len - 1)->axis = 1;
    } else if (kind == PS_RECIPE_LINES || kind == PS_RECIPE_TWO_AXES) {
        ps_chart_spec_assign_axes(spec);
    }
}

/* The names of the counters, each once. */
static char *make_title(const GPtrArray *series)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < series->len; i++) {
        const char *name = ps_series_get_english_path(series->pdata[i])->counter;

        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, (char *)name);
    }
    g_ptr_array_add(names, NULL);
    return g_strjoinv(", ", (char **)names->pdata);
}

static void set_title(PsChartSpec *spec, const char *title)
{
    g_free(spec->title);
    spec->title = g_strdup(title);
}

static PsChartSpec *draw_counters(PsRecipeKind kind, const GPtrArray *series, PsRange range)
{
    static const PsChartLayout layouts[PS_RECIPE_KINDS] = {
        [PS_RECIPE_LANES] = PS_LAYOUT_LANES,
        [PS_RECIPE_STACKED] = PS_LAYOUT_STACKED,
        [PS_RECIPE_HEAT_MAP] = PS_LAYOUT_HEAT_MAP,
    };
    g_autofree char *title = make_title(series);
    PsChartSpec *spec = ps_chart_spec_new(title, layouts[kind], range);
    PsLineSpec *first = ps_chart_spec_add_series(spec, series->pdata[0], NULL);

    if (kind == PS_RECIPE_DIFFERENCE || kind == PS_RECIPE_RATIO) {
        ps_line_spec_combine(first,
                             kind == PS_RECIPE_RATIO ? PS_COMBINE_RATIO : PS_COMBINE_DIFFERENCE,
                             series->pdata[1]);
        set_title(spec, first->label);
        return spec;
    }
    for (guint i = 1; i < series->len; i++)
        ps_chart_spec_add_series(spec, series->pdata[i], NULL);
    assign_axes(spec, kind, series);
    return spec;
}

PsChartSpec *ps_chart_recipe_make_spec(PsChartRecipe *self, const PsLog *log, PsRange range,
                                       GError **error)
{
    g_return_val_if_fail(PS_IS_CHART_RECIPE(self), NULL);
    g_return_val_if_fail(log != NULL, NULL);

    g_autoptr(GPtrArray) series = find_series(self, log);
    const char *objection = find_objection(self->kind, series);

    if (objection) {
        g_set_error_literal(error, PS_ERROR, PS_ERROR_EMPTY, objection);
        return NULL;
    }

    PsChartSpec *spec = self->kind == PS_RECIPE_TOP
                            ? ps_chart_spec_new_for_top(log, series->pdata[0], range)
                            : draw_counters(self->kind, series, range);

    if (self->title[0])
        set_title(spec, self->title);
    spec->has_events = self->has_events;
    for (guint i = 0; i < self->notes->len; i++)
        ps_chart_spec_add_note(spec, g_array_index(self->notes, PsChartMarker, i).time,
                               g_array_index(self->notes, PsChartMarker, i).label);
    return spec;
}
