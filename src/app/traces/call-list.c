/* Shows a call tree in a GtkColumnView. Rows exist only for the calls that are expanded. */
#include "app/traces/call-list.h"

#include "app/traces/rows.h"

#include <glib/gi18n-lib.h>

/* Levels that are open at first: about a screenful. */
#define MOST_EXPANDED 12

enum {
    INCLUSIVE,
    SHARE,
    EXCLUSIVE,
    NAME
};

static GListModel *list_children(const PsCallTree *tree, guint32 node)
{
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint32 child = ps_call_tree_get(tree, node)->first_child; child != PS_NO_ID;
         child = ps_call_tree_get(tree, child)->next_sibling)
        g_array_append_val(children, child);
    return ps_number_list_new(children);
}

static GListModel *expand_cb(gpointer row, gpointer tree)
{
    guint32 node = ps_numbered_row_get(row);

    return ps_call_tree_get(tree, node)->first_child != PS_NO_ID ? list_children(tree, node) : NULL;
}

static char *get_text_cb(guint row, guint column, gpointer tree)
{
    const PsCallNode *node = ps_call_tree_get(tree, row);

    if (column == NAME)
        return ps_call_tree_describe(tree, row);
    if (column == SHARE)
        return ps_format_value(100 * node->inclusive / ps_call_tree_get(tree, 0)->inclusive,
                               PS_UNIT_PERCENT);
    return ps_call_tree_format_weight(tree,
                                      column == INCLUSIVE ? node->inclusive : node->exclusive);
}

/* Expands a row and then its heaviest child, as long as that has most of its caller's weight. */
static void expand_hot_path(GtkTreeListModel *model, guint position, const PsCallTree *tree)
{
    for (guint step = 0; step < MOST_EXPANDED; step++) {
        g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(model, position + step);
        const PsCallNode *node =
            row != NULL ? ps_call_tree_get(tree, ps_numbered_row_get(row)) : NULL;

        if (node == NULL || node->first_child == PS_NO_ID)
            return;
        gtk_tree_list_row_set_expanded(row, TRUE);
        if (ps_call_tree_get(tree, node->first_child)->inclusive <= node->inclusive / 2)
            return;
    }
}

static void activate_cb(GtkColumnView *view, guint position, gpointer tree)
{
    GtkSingleSelection *selection = GTK_SINGLE_SELECTION(gtk_column_view_get_model(view));
    GtkTreeListModel *model = GTK_TREE_LIST_MODEL(gtk_single_selection_get_model(selection));
    g_autoptr(GtkTreeListRow) row = gtk_tree_list_model_get_row(model, position);

    if (gtk_tree_list_row_get_expanded(row))
        gtk_tree_list_row_set_expanded(row, FALSE);
    else
        expand_hot_path(model, position, tree);
}

GtkWidget *ps_call_list_new(PsCallTree *tree)
{
    GtkTreeListModel *model =
        gtk_tree_list_model_new(list_children(tree, 0), FALSE, FALSE, expand_cb,
                                ps_call_tree_ref(tree), (GDestroyNotify)ps_call_tree_unref);

    expand_hot_path(model, 0, tree);

    GtkColumnView *view = GTK_COLUMN_VIEW(
        gtk_column_view_new(GTK_SELECTION_MODEL(gtk_single_selection_new(G_LIST_MODEL(model)))));
    /* The numbers come first, so that they stay in sight however deep the calls go. */
    ps_column_view_add_labels(view, _("Inclusive"), PS_ROW_LABEL_NUMBER, get_text_cb, tree);
    ps_column_view_add_labels(view, _("Share"), PS_ROW_LABEL_NUMBER, get_text_cb, tree);
    ps_column_view_add_labels(view, _("Exclusive"), PS_ROW_LABEL_NUMBER, get_text_cb, tree);
    ps_column_view_add_labels(view, _("Process and Calls"), PS_ROW_LABEL_TREE, get_text_cb, tree);
    g_signal_connect(view, "activate", G_CALLBACK(activate_cb), tree);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Call tree"), -1);
    return ps_column_view_enclose(view);
}
