/* Shows a table block in a GtkColumnView. */
#include "app/results/blocks/table-view.h"

#include "app/charts/timeline.h"
#include "app/common/labels.h"
#include "app/common/number-list.h"
#include "document/tables.h"

#include <math.h>

/* A table of more rows scrolls by itself, in a height that leaves its title in sight on a laptop.
 */
#define MOST_WHOLE_ROWS 30
#define SCROLLING_HEIGHT 400

/* In characters. Longer text may be wrapped or shortened to the first, and asks for the second. */
#define NARROWEST_TEXT 22
#define WIDEST_TEXT 70

/* In pixels: a line above and one below. */
#define FRAME_WIDTH 2

struct _PsTableView {
    GtkWidget parent_instance;

    /* Borrowed from the children. */
    GtkWidget *window;
    GtkColumnView *view;
    GtkSortListModel *sorted;

    PsBlock *table;
};

G_DEFINE_FINAL_TYPE(PsTableView, ps_table_view, GTK_TYPE_WIDGET)

/* The one after the table's last holds the rows' remarks. */
typedef struct {
    PsTableView *owner;
    guint index;
    PsCellType type;
} Column;

static const PsBlockRow *get_row(PsTableView *self, gconstpointer item)
{
    return self->table->rows->pdata[ps_numbered_row_get((gpointer)item)];
}

static PsBlockCell get_cell(const Column *column, gconstpointer item)
{
    const PsBlockRow *row = get_row(column->owner, item);

    if (column->index < column->owner->table->columns->len)
        return *ps_block_row_get(row, column->index);
    return (PsBlockCell){.text = row->remark ? row->remark : (char *)""};
}

static void setup_cb(GtkListItemFactory *factory, GtkListItem *item, const Column *column)
{
    GtkWidget *label = ps_wrapping_label_new();

    gtk_label_set_xalign(GTK_LABEL(label), column->type == PS_CELLS_NUMBER ? 1 : 0);
    gtk_label_set_max_width_chars(GTK_LABEL(label), WIDEST_TEXT);
    gtk_widget_set_valign(label, GTK_ALIGN_START);
    if (column->type == PS_CELLS_GRADE)
        gtk_widget_set_halign(label, GTK_ALIGN_START);
    gtk_list_item_set_child(item, label);
}

/* A sentence wraps. What tells one path or function from another is its end, so that is kept. */
static void bind_cb(GtkListItemFactory *factory, GtkListItem *item, const Column *column)
{
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    PsBlockCell cell = get_cell(column, gtk_list_item_get_item(item));
    gboolean is_long =
        column->type == PS_CELLS_TEXT && g_utf8_strlen(cell.text, -1) > NARROWEST_TEXT;
    gboolean is_shortened = is_long && !strchr(cell.text, ' ');
    const char *kind = column->type == PS_CELLS_GRADE && cell.text[0] ? "tag"
                       : cell.link                                    ? "accent"
                       : ps_text_is_bars(cell.text)                   ? "bars"
                                                                      : "cell";

    gtk_label_set_text(label, cell.text);
    gtk_label_set_wrap(label, is_long && !is_shortened);
    gtk_label_set_ellipsize(label, is_shortened ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(label, is_long ? NARROWEST_TEXT : -1);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){kind, ps_grade_get_style(cell.grade), NULL});
    if (is_shortened || gtk_widget_get_has_tooltip(GTK_WIDGET(label)))
        gtk_widget_set_tooltip_text(GTK_WIDGET(label), is_shortened ? cell.text : NULL);
}

/* Numbers and grades sort from the greatest down, since that is what one looks for. */
static int compare_rows(gconstpointer a, gconstpointer b, gpointer data)
{
    const Column *column = data;
    PsBlockCell left = get_cell(column, a);
    PsBlockCell right = get_cell(column, b);

    if (column->type == PS_CELLS_TEXT)
        return g_ascii_strcasecmp(left.text, right.text);
    if (isnan(left.value) || isnan(right.value))
        return (isnan(left.value) != 0) - (isnan(right.value) != 0);

    int order = (left.value > right.value) - (left.value < right.value);
    return column->type == PS_CELLS_TIME ? order : -order;
}

/* A column has no property for this. Its title is the header's last child just now, and holds a
 * label and the arrow of the sorting, which moves to the left so that the words end over the
 * digits. */
static void align_last_title_right(PsTableView *self)
{
    GtkWidget *header = gtk_widget_get_first_child(GTK_WIDGET(self->view));
    GtkWidget *box = gtk_widget_get_first_child(gtk_widget_get_last_child(header));

    gtk_widget_set_halign(box, GTK_ALIGN_END);
    gtk_widget_insert_after(gtk_widget_get_last_child(box), box, NULL);
}

static void add_column(PsTableView *self, guint index, const char *title, PsCellType type)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Column *data = g_memdup2(&(Column){self, index, type}, sizeof(Column));
    g_autoptr(GtkSorter) sorter = GTK_SORTER(gtk_custom_sorter_new(compare_rows, data, NULL));

    g_object_set_data_full(G_OBJECT(factory), "column", data, g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(setup_cb), data);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cb), data);

    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(title, factory);
    gtk_column_view_column_set_expand(column, type == PS_CELLS_TEXT);
    gtk_column_view_column_set_resizable(column, TRUE);
    gtk_column_view_column_set_sorter(column, sorter);
    gtk_column_view_append_column(self->view, column);
    if (type == PS_CELLS_NUMBER)
        align_last_title_right(self);
}

static gboolean has_remarks(const PsBlock *table)
{
    for (guint i = 0; i < table->rows->len; i++)
        if (((const PsBlockRow *)table->rows->pdata[i])->remark)
            return TRUE;
    return FALSE;
}

static gboolean has_same_columns(const PsBlock *a, const PsBlock *b)
{
    if (a->columns->len != b->columns->len || has_remarks(a) != has_remarks(b))
        return FALSE;
    for (guint i = 0; i < a->columns->len; i++)
        if (!g_str_equal(g_array_index(a->columns, PsBlockColumn, i).title,
                         g_array_index(b->columns, PsBlockColumn, i).title))
            return FALSE;
    return TRUE;
}

static void replace_columns(PsTableView *self)
{
    GListModel *old = gtk_column_view_get_columns(self->view);
    const GArray *columns = self->table->columns;

    gtk_column_view_sort_by_column(self->view, NULL, GTK_SORT_ASCENDING);
    while (g_list_model_get_n_items(old) > 0) {
        g_autoptr(GtkColumnViewColumn) column = g_list_model_get_item(old, 0);

        gtk_column_view_remove_column(self->view, column);
    }
    for (guint i = 0; i < columns->len; i++)
        add_column(self, i, g_array_index(columns, PsBlockColumn, i).title,
                   g_array_index(columns, PsBlockColumn, i).type);
    if (has_remarks(self->table))
        add_column(self, columns->len, "", PS_CELLS_TEXT);
}

static const char *get_link(const PsBlockRow *row)
{
    for (guint i = 0; i < row->cells->len; i++)
        if (ps_block_row_get(row, i)->link)
            return ps_block_row_get(row, i)->link;
    return NULL;
}

static gboolean has_time(const PsBlockRow *row)
{
    return row->range.begin != PS_TIME_NONE && row->range.end != PS_TIME_NONE;
}

static void activate_cb(PsTableView *self, guint position)
{
    g_autoptr(PsNumberedRow) item = g_list_model_get_item(G_LIST_MODEL(self->sorted), position);

    /* Following a link ends this page. */
    g_autoptr(PsTableView) held = g_object_ref(self);
    g_autoptr(PsBlock) table = ps_block_ref(held->table);
    const PsBlockRow *row = get_row(self, item);

    if (get_link(row))
        gtk_widget_activate_action(GTK_WIDGET(self), "results.show", "s", get_link(row));
    else if (has_time(row))
        gtk_widget_activate_action(GTK_WIDGET(self), "results.zoom-to", "(xx)", row->range.begin,
                                   row->range.end);
}

static int measure_height(GtkWidget *widget, int width)
{
    int narrowest, height;

    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, MAX(width, narrowest), NULL, &height, NULL,
                       NULL);
    return height;
}

/* A column view does not trade width for height as its rows do, so they are asked themselves. */
static int measure_rows(PsTableView *self, int width)
{
    GtkWidget *header = gtk_widget_get_first_child(GTK_WIDGET(self->view));
    int narrowest;

    gtk_widget_measure(GTK_WIDGET(self->view), GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL,
                       NULL, NULL);
    width = MAX(width - FRAME_WIDTH, narrowest);

    int height = FRAME_WIDTH + measure_height(header, width);
    for (GtkWidget *row = gtk_widget_get_first_child(ps_column_view_get_list(self->view)); row;
         row = gtk_widget_get_next_sibling(row))
        height += measure_height(row, width);
    return height;
}

static gboolean is_long(PsTableView *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->sorted)) > MOST_WHOLE_ROWS;
}

static void ps_table_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    PsTableView *self = PS_TABLE_VIEW(widget);

    gtk_widget_measure(self->window, orientation, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        return;

    int height = is_long(self) ? SCROLLING_HEIGHT : for_size < 0 ? 0 : measure_rows(self, for_size);
    *minimum = *natural = MAX(*minimum, height);
}

static GtkSizeRequestMode ps_table_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void ps_table_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(PS_TABLE_VIEW(widget)->window, width, height, -1, NULL);
}

static void ps_table_view_dispose(GObject *object)
{
    PsTableView *self = PS_TABLE_VIEW(object);

    if (self->window)
        gtk_sort_list_model_set_model(self->sorted, NULL);
    g_clear_pointer(&self->window, gtk_widget_unparent);
    g_clear_pointer(&self->table, ps_block_unref);
    G_OBJECT_CLASS(ps_table_view_parent_class)->dispose(object);
}

static void ps_table_view_class_init(PsTableViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_table_view_dispose;
    widget_class->get_request_mode = ps_table_view_get_request_mode;
    widget_class->measure = ps_table_view_measure;
    widget_class->size_allocate = ps_table_view_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "tableview");
}

static void ps_table_view_init(PsTableView *self)
{
    self->view = GTK_COLUMN_VIEW(gtk_column_view_new(NULL));
    self->sorted =
        gtk_sort_list_model_new(NULL, g_object_ref(gtk_column_view_get_sorter(self->view)));

    g_autoptr(GtkNoSelection) selection = gtk_no_selection_new(G_LIST_MODEL(self->sorted));
    gtk_column_view_set_model(self->view, GTK_SELECTION_MODEL(selection));
    gtk_column_view_set_reorderable(self->view, FALSE);
    gtk_column_view_set_show_row_separators(self->view, TRUE);
    gtk_widget_add_css_class(GTK_WIDGET(self->view), "data-table");
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(activate_cb), self);

    self->window =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "has-frame", TRUE, NULL);
    gtk_widget_set_parent(self->window, GTK_WIDGET(self));
}

GtkWidget *ps_table_view_new(const char *name)
{
    g_return_val_if_fail(name != NULL, NULL);

    PsTableView *self = g_object_new(PS_TYPE_TABLE_VIEW, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    return GTK_WIDGET(self);
}

/* A scrolled window keeps the wheel even with nothing to scroll, and the page would stand still. */
static void take_wheel(PsTableView *self, gboolean takes)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(self->window);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        GtkEventControllerScrollFlags flags;

        if (!GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            continue;
        g_object_get(controller, "flags", &flags, NULL);
        flags &= ~GTK_EVENT_CONTROLLER_SCROLL_VERTICAL;
        g_object_set(controller, "flags",
                     flags | (takes ? GTK_EVENT_CONTROLLER_SCROLL_VERTICAL : 0), NULL);
    }
}

guint ps_table_view_show(PsTableView *self, PsBlock *table, PsRange range)
{
    g_return_val_if_fail(PS_IS_TABLE_VIEW(self), 0);
    g_return_val_if_fail(table != NULL, 0);

    g_autoptr(PsBlock) old = self->table;
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(guint));
    gboolean leads_on = FALSE;

    for (guint i = 0; i < table->rows->len; i++) {
        const PsBlockRow *row = table->rows->pdata[i];

        leads_on |= has_time(row) || get_link(row);
        if (!has_time(row) || ps_range_touches(range, row->range))
            g_array_append_val(shown, i);
    }
    gtk_sort_list_model_set_model(self->sorted, NULL);
    self->table = ps_block_ref(table);
    if (!old || !has_same_columns(old, table))
        replace_columns(self);

    g_autoptr(GListModel) rows = ps_number_list_new(shown);
    gtk_sort_list_model_set_model(self->sorted, rows);
    gtk_column_view_set_single_click_activate(self->view, leads_on);
    take_wheel(self, is_long(self));
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->window), GTK_POLICY_AUTOMATIC,
                                   is_long(self) ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL);
    gtk_widget_set_vexpand(GTK_WIDGET(self), is_long(self));
    gtk_widget_queue_resize(GTK_WIDGET(self));
    return shown->len;
}
