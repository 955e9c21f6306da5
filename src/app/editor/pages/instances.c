/* The log's instances that a data source matches. Unticking one excludes it. */
#include "app/editor/parts.h"

#include "app/common/labels.h"

#include <glib/gi18n-lib.h>

/* A few lines of check buttons. A process counter can have hundreds of instances. */
#define MOST_SHOWN 24

G_DECLARE_FINAL_TYPE(PsEditorInstances, ps_editor_instances, PS, EDITOR_INSTANCES, PsEditorPart)

struct _PsEditorInstances {
    PsEditorPart parent_instance;

    GtkLabel *summary;
    GtkWidget *checks[MOST_SHOWN];
    GtkWidget *flow;
};

G_DEFINE_FINAL_TYPE(PsEditorInstances, ps_editor_instances, PS_TYPE_EDITOR_PART)

/* The place of the EXCLUDE element that names just this instance, or -1. */
static int find_exclusion(const PsAnalysisSource *source, const char *instance)
{
    for (guint i = 0; i < source->excluded->len; i++) {
        if (ps_name_equal(source->excluded->pdata[i], instance))
            return (int)i;
    }
    return -1;
}

static void toggled_cb(PsEditorPart *part, GtkCheckButton *check)
{
    PsEditedFile *document = ps_editor_part_get_document(part);

    if (!ps_editor_part_takes_input(part))
        return;

    g_autofree char *instance = g_strdup(gtk_widget_get_tooltip_text(GTK_WIDGET(check)));
    int index = find_exclusion(
        ps_editor_get_source(ps_editor_part_get_editor(part), ps_editor_part_get_path(part)),
        instance);
    g_autofree char *path = g_strdup_printf("%s/EXCLUDE[%d]", ps_editor_part_get_path(part), index);

    if (index >= 0)
        ps_edited_file_remove(document, path);
    else
        ps_edited_file_add(document, ps_editor_part_get_path(part), "EXCLUDE",
                           (const char *[]){"@INSTANCE", instance, NULL});
}

static void show_instance(PsEditorInstances *self, guint index, const PsAnalysisSource *source,
                          const PsCounterPath *path)
{
    gboolean is_excluded = ps_analysis_source_excludes(source, path);

    if (self->checks[index] == NULL) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                        PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 22, NULL);

        self->checks[index] = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
        g_signal_connect_swapped(self->checks[index], "toggled", G_CALLBACK(toggled_cb), self);
        ps_flow_box_append(self->flow, self->checks[index]);
    }

    /* One that a wildcard excludes cannot be taken back by itself. */
    g_object_set(self->checks[index], "tooltip-text", path->instance, "active", !is_excluded,
                 "sensitive", !is_excluded || find_exclusion(source, path->instance) >= 0, NULL);
    gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(GTK_CHECK_BUTTON(self->checks[index]))),
                       path->instance);
}

/* What the source would match without its exclusions, on all computers. */
static GPtrArray *match(const PsCounterIndex *index, const PsAnalysisSource *source, GError **error)
{
    const GPtrArray *computers = ps_counter_index_get_computers(index);
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    PsAnalysisSource unrestricted = *source;

    unrestricted.excluded = none;
    for (guint i = 0; i < computers->len; i++) {
        GPtrArray *series =
            ps_counter_index_match(index, computers->pdata[i], &unrestricted, error);

        if (series == NULL)
            return NULL;
        g_ptr_array_extend_and_steal(all, series);
    }
    return g_steal_pointer(&all);
}

static char *describe_missing(const PsCounterIndex *index, const PsAnalysisSource *source)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func((GDestroyNotify)ps_missing_free);

    g_ptr_array_add(missing,
                    ps_missing_new(index, ps_counter_index_get_computers(index)->pdata[0], source));
    return ps_missing_describe(missing, TRUE);
}

/* Returns the summary, and in `shown` how many check buttons are in use. */
static char *show_matches(PsEditorInstances *self, const PsAnalysisSource *source, guint *shown)
{
    const PsCounterIndex *index = ps_editor_get_index(ps_editor_part_get_editor(self));
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) series = match(index, source, &error);
    g_autoptr(GHashTable) seen = g_hash_table_new(ps_name_hash, ps_name_equal);
    guint used = 0;

    if (series == NULL)
        return g_strdup(error->message);
    if (series->len == 0)
        return describe_missing(index, source);
    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(series->pdata[i]);

        used += ps_analysis_source_excludes(source, path) ? 0 : 1;
        if (path->instance != NULL && g_hash_table_add(seen, (char *)path->instance) &&
            *shown < MOST_SHOWN)
            show_instance(self, (*shown)++, source, path);
    }
    if (*shown == 0)
        return g_strdup(_("Found in the log"));
    if (g_hash_table_size(seen) > *shown)
        return g_strdup_printf(ngettext("Uses %u of %u instance in the log; the first are shown",
                                        "Uses %u of %u instances in the log; the first are shown",
                                        series->len),
                               used, series->len);
    return g_strdup_printf(ngettext("Uses %u of %u instance in the log",
                                    "Uses %u of %u instances in the log", series->len),
                           used, series->len);
}

static void update(PsEditorPart *part)
{
    PsEditorInstances *self = PS_EDITOR_INSTANCES(part);
    const PsAnalysisSource *source =
        ps_editor_get_source(ps_editor_part_get_editor(part), ps_editor_part_get_path(part));
    guint shown = 0;
    g_autofree char *summary =
        source != NULL && ps_editor_get_index(ps_editor_part_get_editor(part)) != NULL
            ? show_matches(self, source, &shown)
            : g_strdup(_("Open a log to see which instances match"));

    gtk_label_set_text(self->summary, summary);
    gtk_widget_set_visible(self->flow, shown > 0);
    for (guint i = 0; i < MOST_SHOWN && self->checks[i] != NULL; i++)
        gtk_widget_set_visible(gtk_widget_get_parent(self->checks[i]), i < shown);
}

static void ps_editor_instances_class_init(PsEditorInstancesClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update;
}

static void ps_editor_instances_init(PsEditorInstances *self)
{
}

GtkWidget *ps_editor_instances_new(PsEditor *editor, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *summary = ps_styled(ps_paragraph_new("", "caption"), "dim-label");
    GtkWidget *flow = ps_styled(ps_flow_box_new(), "editor-instances");
    GtkWidget *box = ps_vbox_new(2, summary, flow, NULL);
    PsEditorInstances *self = g_object_new(ps_editor_instances_get_type(), "editor", editor, "path",
                                           path, "child", box, NULL);

    g_object_set(box, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    self->summary = GTK_LABEL(summary);
    self->flow = flow;
    return GTK_WIDGET(self);
}
