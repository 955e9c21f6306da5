/* Shows the outline as a tree, and makes it anew when the search or the results change. */
#include "app/results/sidebar.h"

#include "app/common/labels.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

/* In characters: what a line of the sidebar holds by itself, and beside a badge. */
#define LINE_LENGTH 26
#define LINE_LENGTH_WITH_BADGE 18

struct _PsResultsSidebar {
    GtkBox parent_instance;

    /* From the template. */
    GtkSearchEntry *search;
    GtkStack *stack;
    GtkListView *list;

    GtkSingleSelection *selection;
    gboolean is_selecting;
    gboolean opens_first; /* Enter was pressed before the search had its result. */

    const PsPageKind *const *kinds;

    char *current; /* The id of the page on show. */
    PsResults *results;
    PsWork *listing;
};

G_DEFINE_FINAL_TYPE(PsResultsSidebar, ps_results_sidebar, GTK_TYPE_BOX)

static void setup_row_cb(PsResultsSidebar *self, GtkListItem *list_item)
{
    gtk_list_item_set_child(list_item, gtk_tree_expander_new());
}

/* Inscriptions need no measuring, which counts in a tree of thousands of rows. */
static GtkWidget *create_words(const PsOutlineItem *item)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    glong room = item->grade != PS_GRADE_NONE ? LINE_LENGTH_WITH_BADGE : LINE_LENGTH;
    guint lines = g_utf8_strlen(item->title, -1) > room ? 2 : 1;

    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_INSCRIPTION, "text", item->title, "text-overflow",
                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "min-lines", lines, "nat-lines", lines,
                                NULL));
    if (item->computer)
        gtk_box_append(GTK_BOX(box),
                       g_object_new(GTK_TYPE_INSCRIPTION, "text", item->computer, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "css-classes",
                                    (const char *[]){"dim-label", "caption", NULL}, NULL));
    ps_widget_set_class(box, "dim-label", item->is_left_out);
    return box;
}

static void bind_row_cb(PsResultsSidebar *self, GtkListItem *list_item)
{
    GtkTreeListRow *row = gtk_list_item_get_item(list_item);
    GtkTreeExpander *expander = GTK_TREE_EXPANDER(gtk_list_item_get_child(list_item));
    g_autoptr(PsOutlineItem) item = gtk_tree_list_row_get_item(row);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    ps_widget_set_tooltip(box, item->title);
    gtk_box_append(GTK_BOX(box), create_words(item));
    if (item->count > 0) {
        g_autofree char *count = ps_word_count(item->count);

        gtk_box_append(GTK_BOX(box),
                       g_object_new(GTK_TYPE_LABEL, "label", count, "css-classes",
                                    (const char *[]){"dim-label", "caption", NULL}, NULL));
    }
    if (item->is_left_out)
        gtk_box_append(GTK_BOX(box), ps_tag_new(_("Left out"), NULL));
    else if (item->grade != PS_GRADE_NONE)
        gtk_box_append(GTK_BOX(box), ps_grade_badge_new(item->grade));
    gtk_tree_expander_set_child(expander, box);
    gtk_tree_expander_set_list_row(expander, row);
}

static GListModel *get_children(gpointer item, gpointer data)
{
    GListStore *children = PS_OUTLINE_ITEM(item)->children;

    return children ? G_LIST_MODEL(g_object_ref(children)) : NULL;
}

static gboolean is_current(PsResultsSidebar *self, const PsOutlineItem *item)
{
    return g_strcmp0(item->id, self->current) == 0;
}

static void select_current(PsResultsSidebar *self)
{
    GListModel *model = self->selection ? gtk_single_selection_get_model(self->selection) : NULL;
    guint found = GTK_INVALID_LIST_POSITION;

    if (!model)
        return;
    self->is_selecting = TRUE;
    for (guint i = 0; found == GTK_INVALID_LIST_POSITION && i < g_list_model_get_n_items(model);
         i++) {
        g_autoptr(GtkTreeListRow) row = g_list_model_get_item(model, i);
        g_autoptr(PsOutlineItem) item = gtk_tree_list_row_get_item(row);

        if (is_current(self, item))
            found = i;
        else if (ps_outline_item_find(item, self->current))
            gtk_tree_list_row_set_expanded(row, TRUE);
    }
    gtk_single_selection_set_selected(self->selection, found);
    self->is_selecting = FALSE;
    if (found != GTK_INVALID_LIST_POSITION && found > 0)
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", found);
}

static void selection_changed_cb(PsResultsSidebar *self)
{
    GtkTreeListRow *row = gtk_single_selection_get_selected_item(self->selection);

    if (self->is_selecting || !row)
        return;

    g_autoptr(PsOutlineItem) item = gtk_tree_list_row_get_item(row);
    if (!is_current(self, item))
        g_signal_emit_by_name(self, "page-chosen", item->id);
}

/* Opens a group. Any other page is shown afresh, which takes the zoom back to a finding. */
static void activate_cb(PsResultsSidebar *self, guint position)
{
    g_autoptr(GtkTreeListRow) row = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    g_autoptr(PsOutlineItem) item = gtk_tree_list_row_get_item(row);

    gtk_single_selection_set_selected(self->selection, position);
    if (gtk_tree_list_row_is_expandable(row))
        gtk_tree_list_row_set_expanded(row, !gtk_tree_list_row_get_expanded(row));
    else
        g_signal_emit_by_name(self, "page-chosen", item->id);
}

/* Right opens the selected row and Left closes it, as in other trees. */
static gboolean key_pressed_cb(PsResultsSidebar *self, guint key, guint code, GdkModifierType state)
{
    GtkTreeListRow *row =
        self->selection ? gtk_single_selection_get_selected_item(self->selection) : NULL;

    if (!row || !gtk_tree_list_row_is_expandable(row) ||
        (key != GDK_KEY_Left && key != GDK_KEY_Right))
        return GDK_EVENT_PROPAGATE;
    gtk_tree_list_row_set_expanded(row, key == GDK_KEY_Right);
    return GDK_EVENT_STOP;
}

typedef struct {
    const PsPageKind *const *kinds;
    PsOutlineInput *input;
} Listing;

static void free_listing(gpointer data)
{
    g_autofree Listing *listing = data;

    ps_outline_input_free(listing->input);
}

static gpointer run_listing(gpointer data, PsWork *work, GError **error)
{
    const Listing *listing = data;

    return ps_outline_new(listing->kinds, listing->input);
}

static gboolean focus_selected_row(PsResultsSidebar *self)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            return gtk_widget_grab_focus(row);
    return FALSE;
}

static void open_first(PsResultsSidebar *self)
{
    self->opens_first = FALSE;
    if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) > 0) {
        gtk_single_selection_set_selected(self->selection, 0);
        focus_selected_row(self);
    }
}

static void listed_cb(gpointer owner, gpointer result, const GError *error)
{
    PsResultsSidebar *self = owner;
    g_autoptr(PsOutlineItem) root = result;
    GtkTreeListModel *tree = gtk_tree_list_model_new(G_LIST_MODEL(g_object_ref(root->children)),
                                                     FALSE, FALSE, get_children, NULL, NULL);

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(tree)); i++) {
        g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(tree, i);
        g_autoptr(PsOutlineItem) item = gtk_tree_list_row_get_item(row);

        if (item->is_expanded)
            gtk_tree_list_row_set_expanded(row, TRUE);
    }
    gtk_stack_set_visible_child_name(
        self->stack, g_list_model_get_n_items(G_LIST_MODEL(tree)) > 0 ? "list" : "empty");

    g_autoptr(GtkSingleSelection) selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    gtk_single_selection_set_model(selection, G_LIST_MODEL(tree));
    g_object_unref(tree);
    if (self->selection)
        g_signal_handlers_disconnect_by_data(self->selection, self);
    self->selection = selection;
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(selection));
    g_signal_connect_object(selection, "selection-changed", G_CALLBACK(selection_changed_cb), self,
                            G_CONNECT_SWAPPED);
    select_current(self);
    if (self->opens_first)
        open_first(self);
}

static void list_pages(PsResultsSidebar *self)
{
    static const PsTaskKind kind = {run_listing, free_listing, g_object_unref, listed_cb};
    Listing listing = {self->kinds, ps_outline_input_new(self->results)};

    ps_task_start(&self->listing, &kind, g_memdup2(&listing, sizeof listing), self);
}

static void search_changed_cb(PsResultsSidebar *self)
{
    g_object_set(self->results, "search", gtk_editable_get_text(GTK_EDITABLE(self->search)), NULL);
}

/* The logs bring the pages of traces, which a case alone does not have. */
static void logs_changed_cb(PsResultsSidebar *self)
{
    PsEvidence *evidence = ps_results_get_evidence(self->results);

    if (ps_results_get_logs_state(self->results) == PS_LOGS_READ && evidence &&
        evidence->traces->len + evidence->captures->len > 0)
        list_pages(self);
}

static void search_activate_cb(PsResultsSidebar *self)
{
    search_changed_cb(self);
    self->opens_first = self->listing != NULL;
    if (!self->opens_first)
        open_first(self);
}

static void stop_search_cb(PsResultsSidebar *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

/* The tree is one stop for the Tab key. GTK would visit every row and turn the page each time. */
static gboolean ps_results_sidebar_focus(GtkWidget *widget, GtkDirectionType direction)
{
    PsResultsSidebar *self = PS_RESULTS_SIDEBAR(widget);
    GtkWidget *focused = gtk_widget_get_focus_child(widget);

    if (focused == GTK_WIDGET(self->stack) && direction == GTK_DIR_TAB_FORWARD)
        return FALSE;
    if (focused == GTK_WIDGET(self->stack) && direction == GTK_DIR_TAB_BACKWARD)
        return gtk_widget_grab_focus(GTK_WIDGET(self->search));
    if (direction == (focused ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD) &&
        focus_selected_row(self))
        return TRUE;
    return GTK_WIDGET_CLASS(ps_results_sidebar_parent_class)->focus(widget, direction);
}

static void ps_results_sidebar_dispose(GObject *object)
{
    PsResultsSidebar *self = PS_RESULTS_SIDEBAR(object);

    ps_task_cancel(&self->listing);
    g_clear_pointer(&self->current, g_free);
    self->is_selecting = TRUE;
    G_OBJECT_CLASS(ps_results_sidebar_parent_class)->dispose(object);
    g_clear_object(&self->results);
}

static void ps_results_sidebar_class_init(PsResultsSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_results_sidebar_dispose;
    widget_class->focus = ps_results_sidebar_focus;
    g_signal_new("page-chosen", PS_TYPE_RESULTS_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("results/sidebar.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsResultsSidebar, search);
    gtk_widget_class_bind_template_child(widget_class, PsResultsSidebar, stack);
    gtk_widget_class_bind_template_child(widget_class, PsResultsSidebar, list);
    gtk_widget_class_bind_template_callback(widget_class, setup_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_activate_cb);
    gtk_widget_class_bind_template_callback(widget_class, stop_search_cb);
}

static void ps_results_sidebar_init(PsResultsSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ps_results_sidebar_set_results(PsResultsSidebar *self, PsResults *results,
                                    const PsPageKind *const *kinds)
{
    g_return_if_fail(PS_IS_RESULTS_SIDEBAR(self) && self->results == NULL);
    g_return_if_fail(PS_IS_RESULTS(results));

    self->results = g_object_ref(results);
    self->kinds = kinds;
    g_signal_connect_object(results, "notify::document", G_CALLBACK(list_pages), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(results, "notify::search", G_CALLBACK(list_pages), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(results, "notify::logs-state", G_CALLBACK(logs_changed_cb), self,
                            G_CONNECT_SWAPPED);
    list_pages(self);
}

void ps_results_sidebar_select(PsResultsSidebar *self, const char *id)
{
    g_return_if_fail(PS_IS_RESULTS_SIDEBAR(self));

    g_free(self->current);
    self->current = g_strdup(id);
    select_current(self);
}

void ps_results_sidebar_start_search(PsResultsSidebar *self)
{
    g_return_if_fail(PS_IS_RESULTS_SIDEBAR(self));

    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}
