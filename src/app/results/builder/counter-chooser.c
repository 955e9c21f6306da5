/* Searches the counters on a worker, and keeps their ticks in step with the recipe. */
#include "app/results/builder/counter-chooser.h"

#include "app/common/number-list.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/results/model/search.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

struct _PsCounterChooser {
    GtkBox parent_instance;

    /* From the template. */
    GtkEditable *search;
    GtkListView *list;
    GtkLabel *status;

    PsChartRecipe *recipe;
    PsLog *log;
    PsWork *searching;
};

G_DEFINE_FINAL_TYPE(PsCounterChooser, ps_counter_chooser, GTK_TYPE_BOX)

/* NULL for a row that is waiting to be used again. */
static const PsSeries *get_series(PsCounterChooser *self, GtkListItem *item)
{
    gpointer row = gtk_list_item_get_item(item);

    return row ? ps_log_get_series(self->log)->pdata[ps_numbered_row_get(row)] : NULL;
}

static PsCounterChooser *get_owner(GtkListItem *item)
{
    return g_object_get_data(G_OBJECT(item), "owner");
}

static void show_tick(GtkListItem *item)
{
    PsCounterChooser *self = get_owner(item);
    const PsSeries *series = get_series(self, item);

    if (series)
        gtk_check_button_set_active(
            GTK_CHECK_BUTTON(gtk_list_item_get_child(item)),
            ps_chart_recipe_has_counter(self->recipe, ps_series_get_path(series)->text));
}

static void toggled_cb(GtkListItem *item, GtkCheckButton *check)
{
    PsCounterChooser *self = get_owner(item);
    const PsSeries *series = get_series(self, item);

    if (!series || ps_chart_recipe_set_counter(self->recipe, ps_series_get_path(series)->text,
                                               gtk_check_button_get_active(check)))
        return;
    show_tick(item);
    ps_toast(GTK_WIDGET(self), _("The chart is full: more lines could not be told apart"));
}

static GtkWidget *create_line(const char *style)
{
    return g_object_new(GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "text-overflow",
                        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, "css-classes",
                        (const char *[]){style, NULL}, NULL);
}

static void setup_cb(PsCounterChooser *self, GtkListItem *item)
{
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", words, NULL);

    gtk_box_append(GTK_BOX(words), create_line("name"));
    gtk_box_append(GTK_BOX(words), create_line("place"));
    gtk_list_item_set_child(item, check);
    gtk_list_item_set_activatable(item, FALSE);
    g_object_set_data(G_OBJECT(item), "owner", self);
    g_signal_connect_object(check, "toggled", G_CALLBACK(toggled_cb), item, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->recipe, "notify::counters", G_CALLBACK(show_tick), item,
                            G_CONNECT_SWAPPED);
}

static void bind_cb(PsCounterChooser *self, GtkListItem *item)
{
    const PsCounterPath *path = ps_series_get_english_path(get_series(self, item));
    GtkWidget *check = gtk_list_item_get_child(item);
    GtkWidget *words = gtk_check_button_get_child(GTK_CHECK_BUTTON(check));
    g_autofree char *object = path->instance
                                  ? g_strdup_printf("%s(%s)", path->object, path->instance)
                                  : g_strdup(path->object);
    g_autofree char *place =
        g_strjoin(path->computer[0] && object[0] ? " · " : "", path->computer, object, NULL);

    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_first_child(words)), path->counter);
    gtk_inscription_set_text(GTK_INSCRIPTION(gtk_widget_get_last_child(words)), place);
    gtk_accessible_update_property(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_PROPERTY_LABEL, path->text,
                                   -1);
    show_tick(item);
}

typedef struct {
    PsLog *log;
    PsSearch *search;
    PsChartRecipe *recipe;
} Query;

static void free_query(gpointer data)
{
    g_autofree Query *query = data;

    ps_log_unref(query->log);
    ps_search_free(query->search);
    g_object_unref(query->recipe);
}

/* Without a search, the counters that are on the chart come first. */
static gpointer run_query(gpointer data, PsWork *work, GError **error)
{
    const Query *query = data;
    const GPtrArray *all = ps_log_get_series(query->log);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
    guint chosen = 0;

    for (guint i = 0; i < all->len; i++) {
        if (!ps_work_continue(work, error))
            return NULL;
        if (ps_search_is_empty(query->search) &&
            ps_chart_recipe_has_counter(query->recipe, ps_series_get_path(all->pdata[i])->text))
            g_array_insert_val(found, chosen++, i);
        else if (ps_search_matches_series(query->search, all->pdata[i]))
            g_array_append_val(found, i);
    }
    return g_steal_pointer(&found);
}

static void found_cb(gpointer owner, gpointer result, const GError *error)
{
    PsCounterChooser *self = owner;
    g_autoptr(GArray) found = result;
    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(ps_number_list_new(found));
    g_autofree char *count = ps_word_count(found->len);
    g_autofree char *status =
        g_strdup_printf(ngettext("%s counter", "%s counters", found->len), count);

    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(rows));
    gtk_label_set_text(self->status, status);
}

static void search_changed_cb(PsCounterChooser *self)
{
    static const PsTaskKind kind = {run_query, free_query, (GDestroyNotify)g_array_unref, found_cb};
    Query query = {ps_log_ref(self->log), ps_search_new(gtk_editable_get_text(self->search)),
                   ps_chart_recipe_copy(self->recipe)};

    ps_task_start(&self->searching, &kind, g_memdup2(&query, sizeof query), self);
}

static void ps_counter_chooser_dispose(GObject *object)
{
    ps_task_cancel(&PS_COUNTER_CHOOSER(object)->searching);
    G_OBJECT_CLASS(ps_counter_chooser_parent_class)->dispose(object);
}

static void ps_counter_chooser_finalize(GObject *object)
{
    PsCounterChooser *self = PS_COUNTER_CHOOSER(object);

    g_object_unref(self->recipe);
    ps_log_unref(self->log);
    G_OBJECT_CLASS(ps_counter_chooser_parent_class)->finalize(object);
}

static void ps_counter_chooser_class_init(PsCounterChooserClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_counter_chooser_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_counter_chooser_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/counter-chooser.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsCounterChooser, search);
    gtk_widget_class_bind_template_child(widget_class, PsCounterChooser, list);
    gtk_widget_class_bind_template_child(widget_class, PsCounterChooser, status);
    gtk_widget_class_bind_template_callback(widget_class, setup_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_changed_cb);
}

static void ps_counter_chooser_init(PsCounterChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ps_counter_chooser_new(PsResults *results)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsCounterChooser *self = g_object_new(PS_TYPE_COUNTER_CHOOSER, NULL);

    self->recipe = g_object_ref(ps_results_get_recipe(results));
    self->log = ps_log_ref(ps_results_get_log(results));
    search_changed_cb(self);
    return GTK_WIDGET(self);
}
