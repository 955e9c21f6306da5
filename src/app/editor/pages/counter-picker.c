/* The dialog that lists a log's counters, to pick one. */
#include "app/editor/parts.h"

#include "app/common/help.h"
#include "app/common/labels.h"

#include <glib/gi18n-lib.h>

/* About as many instances as fit on the line under a counter. */
#define MOST_NAMED 6

typedef struct {
    guint count;
    GString *names;
} Instances;

G_DECLARE_FINAL_TYPE(PsCounterPicker, ps_counter_picker, PS, COUNTER_PICKER, AdwWindow)

struct _PsCounterPicker {
    AdwWindow parent_instance;

    PsEditedFile *document;
    char *path;
    GHashTable *instances; /* Instances, by counter path. */
    GtkFilter *filter;
    GtkSingleSelection *selection;
    GStrv words;
};

G_DEFINE_FINAL_TYPE(PsCounterPicker, ps_counter_picker, ADW_TYPE_WINDOW)

static void free_instances(gpointer data)
{
    g_autofree Instances *instances = data;

    g_string_free(instances->names, TRUE);
}

static int compare_paths(gconstpointer a, gconstpointer b, gpointer data)
{
    return g_ascii_strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

/* One line for each counter, with * for its instances. */
static GtkStringList *list_counters(PsCounterPicker *self, const PsLog *log)
{
    const GPtrArray *series = ps_log_get_series(log);
    guint count;

    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(series->pdata[i]);
        g_autoptr(PsCounterPath) general =
            ps_counter_path_new(NULL, path->object, path->instance ? "*" : NULL, path->counter);
        Instances *instances = g_hash_table_lookup(self->instances, general->text);

        if (instances == NULL) {
            instances = g_memdup2(&(Instances){0, g_string_new(NULL)}, sizeof *instances);
            g_hash_table_insert(self->instances, g_strdup(general->text), instances);
        }
        if (path->instance != NULL && instances->count++ < MOST_NAMED)
            g_string_append_printf(instances->names, "%s%s", instances->count > 1 ? ", " : "",
                                   path->instance);
    }

    g_autofree gpointer *paths = g_hash_table_get_keys_as_array(self->instances, &count);
    g_qsort_with_data(paths, (int)count, sizeof *paths, compare_paths, NULL);
    return gtk_string_list_new((const char *const *)paths);
}

static gboolean matches(gpointer item, gpointer data)
{
    const PsCounterPicker *self = data;
    g_autofree char *path = g_utf8_casefold(gtk_string_object_get_string(item), -1);

    for (char **word = self->words; word != NULL && *word != NULL; word++) {
        if (strstr(path, *word) == NULL)
            return FALSE;
    }
    return TRUE;
}

static void search_changed_cb(PsCounterPicker *self, GtkEditable *search)
{
    g_autofree char *text = g_utf8_casefold(gtk_editable_get_text(search), -1);

    g_strfreev(self->words);
    self->words = g_strsplit(text, " ", -1);
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    gtk_single_selection_set_selected(self->selection, 0);
}

static void set_up_row_cb(PsCounterPicker *self, GtkListItem *item)
{
    GtkWidget *row = ps_vbox_new(0, ps_short_label_new("", NULL),
                                 ps_styled(ps_short_label_new("", "caption"), "dim-label"), NULL);

    gtk_widget_set_valign(row, GTK_ALIGN_CENTER);
    gtk_list_item_set_child(item, row);
}

static void bind_row_cb(PsCounterPicker *self, GtkListItem *item)
{
    const char *path = gtk_string_object_get_string(gtk_list_item_get_item(item));
    const Instances *instances = g_hash_table_lookup(self->instances, path);
    GtkWidget *row = gtk_list_item_get_child(item);
    g_autofree char *detail =
        g_strdup_printf(ngettext("%u instance: %s", "%u instances: %s", instances->count),
                        instances->count, instances->names->str);

    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), path);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), detail);
    gtk_widget_set_visible(gtk_widget_get_last_child(row), instances->count > 0);
}

static void pick_cb(PsCounterPicker *self, guint position)
{
    g_autoptr(GtkStringObject) item =
        g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    g_autofree char *path = ps_tree_join(self->path, "@EXPRESSIONPATH");

    if (item == NULL)
        return;
    if (*self->path == '\0')
        ps_edited_file_add_counter(self->document, gtk_string_object_get_string(item));
    else
        ps_edited_file_write(self->document, path, gtk_string_object_get_string(item));
    ps_edited_file_end_step(self->document);
    gtk_window_close(GTK_WINDOW(self));
}

static void pick_selected_cb(PsCounterPicker *self)
{
    pick_cb(self, gtk_single_selection_get_selected(self->selection));
}

static void ps_counter_picker_finalize(GObject *object)
{
    PsCounterPicker *self = PS_COUNTER_PICKER(object);

    g_object_unref(self->document);
    g_free(self->path);
    g_hash_table_unref(self->instances);
    g_strfreev(self->words);
    G_OBJECT_CLASS(ps_counter_picker_parent_class)->finalize(object);
}

static void ps_counter_picker_class_init(PsCounterPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_counter_picker_finalize;
    ps_help_bind(GTK_WIDGET_CLASS(klass), "writing-thresholds");
}

static void ps_counter_picker_init(PsCounterPicker *self)
{
    self->instances = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, free_instances);
}

void ps_editor_pick_counter(PsEditor *editor, GtkWidget *owner, const char *path)
{
    g_return_if_fail(PS_IS_EDITOR(editor));

    AdwWindow *window =
        g_object_new(ps_counter_picker_get_type(), "title", _("Pick a Counter"), "modal", TRUE,
                     "destroy-with-parent", TRUE, "transient-for", gtk_widget_get_root(owner),
                     "default-width", 560, "default-height", 520, NULL);
    PsCounterPicker *self = PS_COUNTER_PICKER(window);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkWidget *search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search the log’s counters"),
                     "margin-start", 12, "margin-end", 12, "margin-bottom", 6, NULL);

    self->document = g_object_ref(ps_editor_get_document(editor));
    self->path = g_strdup(path);
    self->filter = GTK_FILTER(gtk_custom_filter_new(matches, self, NULL));
    self->selection = gtk_single_selection_new(G_LIST_MODEL(gtk_filter_list_model_new(
        G_LIST_MODEL(list_counters(self, ps_editor_get_log(editor))), self->filter)));
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row_cb), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row_cb), self);

    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(ps_styled(list, "editor-picker"), "navigation-sidebar");
    g_signal_connect_swapped(list, "activate", G_CALLBACK(pick_cb), self);
    g_signal_connect_swapped(search, "changed", G_CALLBACK(search_changed_cb), self);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(pick_selected_cb), self);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(gtk_window_close), window);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(search), list);
    adw_window_set_content(
        window, ps_vbox_new(0, ps_styled(adw_header_bar_new(), "flat"), search,
                            g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                                         "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                            NULL));
    gtk_window_set_focus(GTK_WINDOW(window), search);
    gtk_window_present(GTK_WINDOW(window));
}
