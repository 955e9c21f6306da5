/* The factory of the labels of numbered rows. */
#include "app/traces/rows.h"

/* The least, which a laptop has room for. */
#define LIST_HEIGHT 300

/* In characters. A long name shrinks with the window, but stays recognisable. */
#define NARROWEST_TEXT 26
#define WIDEST_TEXT 60

typedef struct {
    PsRowLabelKind kind;
    guint column;
    PsRowTextFunc get_text;
    gpointer data;
} Cells;

static void setup_cb(GtkListItemFactory *factory, GtkListItem *item, const Cells *cells)
{
    GtkLabel *label = GTK_LABEL(gtk_label_new(NULL));

    gtk_label_set_xalign(label, cells->kind == PS_ROW_LABEL_NUMBER ? 1 : 0);
    gtk_label_set_single_line_mode(label, TRUE);
    gtk_label_set_max_width_chars(label, WIDEST_TEXT);
    gtk_list_item_set_child(item, cells->kind == PS_ROW_LABEL_TREE
                                      ? g_object_new(GTK_TYPE_TREE_EXPANDER, "child", label, NULL)
                                      : GTK_WIDGET(label));
}

static void bind_cb(GtkListItemFactory *factory, GtkListItem *item, const Cells *cells)
{
    gpointer row = gtk_list_item_get_item(item);
    GtkWidget *child = gtk_list_item_get_child(item);
    g_autofree char *text = cells->get_text(ps_numbered_row_get(row), cells->column, cells->data);
    gboolean is_long = g_utf8_strlen(text, -1) > NARROWEST_TEXT;

    if (cells->kind == PS_ROW_LABEL_TREE) {
        gtk_tree_expander_set_list_row(GTK_TREE_EXPANDER(child), row);
        child = gtk_tree_expander_get_child(GTK_TREE_EXPANDER(child));
    }
    gtk_label_set_text(GTK_LABEL(child), text);
    /* What tells one path or function from another is its end. */
    gtk_label_set_ellipsize(GTK_LABEL(child),
                            is_long ? PANGO_ELLIPSIZE_START : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(GTK_LABEL(child), is_long ? NARROWEST_TEXT : -1);
    gtk_widget_set_tooltip_text(child, is_long ? text : NULL);
}

GtkColumnViewColumn *ps_column_view_add_labels(GtkColumnView *view, const char *title,
                                               PsRowLabelKind kind, PsRowTextFunc get_text,
                                               gpointer data)
{
    g_return_val_if_fail(GTK_IS_COLUMN_VIEW(view), NULL);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    Cells *cells = g_new(Cells, 1);

    *cells =
        (Cells){kind, g_list_model_get_n_items(gtk_column_view_get_columns(view)), get_text, data};
    g_object_set_data_full(G_OBJECT(factory), "cells", cells, g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(setup_cb), cells);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_cb), cells);

    g_autoptr(GtkColumnViewColumn) column = gtk_column_view_column_new(title, factory);
    gtk_column_view_column_set_expand(column, kind == PS_ROW_LABEL_TREE);
    gtk_column_view_column_set_resizable(column, TRUE);
    gtk_column_view_append_column(view, column);
    return column;
}

GtkWidget *ps_column_view_enclose(GtkColumnView *view)
{
    g_return_val_if_fail(GTK_IS_COLUMN_VIEW(view), NULL);

    GtkWidget *window = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                     "vexpand", TRUE, "min-content-height", LIST_HEIGHT, NULL);

    gtk_column_view_set_reorderable(view, FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(view), "data-table");
    gtk_widget_add_css_class(GTK_WIDGET(view), "numeric");
    return window;
}
