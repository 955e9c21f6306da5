/* A tree list model over the processes of a capture. */
#include "app/captures/process-tree.h"

#include "app/common/list-columns.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

/* GTK expands a tree by recursion, and indents each level with a widget. */
#define DEEPEST_LEVEL 40

enum {
    NAME,
    EVENTS,
    STARTED,
    ENDED,
    EXIT_STATUS,
    USER,
    COMMAND_LINE
};

static const PsListColumn columns[] = {
    {N_("Process"), 270, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("Events"), 75, .is_number = TRUE},
    {N_("Started"), 140},
    {N_("Ended"), 75},
    {N_("Exit Status"), 95},
    {N_("User"), 190, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START},
    {N_("Command Line"), 420, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, .expands = TRUE},
};

#define PS_TYPE_PROCESS_NODE (ps_process_node_get_type())
G_DECLARE_FINAL_TYPE(PsProcessNode, ps_process_node, PS, PROCESS_NODE, GObject)

struct _PsProcessNode {
    GObject parent_instance;

    const PsCaptureProcess *process;
    const PsClock *clock;
    GListStore *children;
};

G_DEFINE_FINAL_TYPE(PsProcessNode, ps_process_node, G_TYPE_OBJECT)

static void ps_process_node_finalize(GObject *object)
{
    g_clear_object(&PS_PROCESS_NODE(object)->children);
    G_OBJECT_CLASS(ps_process_node_parent_class)->finalize(object);
}

static void ps_process_node_class_init(PsProcessNodeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_process_node_finalize;
}

static void ps_process_node_init(PsProcessNode *self)
{
}

static char *format_time(const PsProcessNode *node, PsTime time, PsTimeStyle style)
{
    return time != PS_TIME_NONE ? ps_clock_format(node->clock, time, style) : NULL;
}

static char *format_cell(const PsProcessNode *node, guint column)
{
    const PsCaptureProcess *process = node->process;

    switch (column) {
    case NAME:
        return ps_capture_process_to_string(process);
    case EVENTS:
        return ps_word_count(process->event_count);
    case STARTED:
        return format_time(node, process->start, PS_TIME_DISPLAY);
    case ENDED:
        return format_time(node, process->end, PS_TIME_OF_DAY);
    case EXIT_STATUS:
        return process->has_exit_status ? ps_capture_format_exit_status(process->exit_status)
                                        : NULL;
    case USER:
        return g_strdup(process->user);
    default:
        return g_strdelimit(g_strdup(process->command_line), "\r\n", ' ');
    }
}

static void fill_cell(GtkInscription *cell, gpointer node, guint column, gpointer data)
{
    g_autofree char *text = format_cell(node, column);

    gtk_inscription_set_text(cell, text);
    if (column == COMMAND_LINE)
        gtk_widget_set_tooltip_text(GTK_WIDGET(cell), text);
}

static GListModel *get_children(gpointer item, gpointer data)
{
    GListStore *children = PS_PROCESS_NODE(item)->children;

    return children ? G_LIST_MODEL(g_object_ref(children)) : NULL;
}

void ps_process_tree_fill(GtkColumnView *view, const PsCapture *capture, PsClock *clock)
{
    g_return_if_fail(GTK_IS_COLUMN_VIEW(view));

    GListStore *roots = g_list_store_new(PS_TYPE_PROCESS_NODE);
    PsProcessNode *last_at[DEEPEST_LEVEL + 1] = {NULL};

    for (guint i = 0; i < capture->processes->len; i++) {
        g_autoptr(PsProcessNode) node = g_object_new(PS_TYPE_PROCESS_NODE, NULL);

        node->process = capture->processes->pdata[i];
        node->clock = clock;

        guint level = MIN(node->process->depth, DEEPEST_LEVEL);
        PsProcessNode *parent = level > 0 ? last_at[level - 1] : NULL;
        if (parent && !parent->children)
            parent->children = g_list_store_new(PS_TYPE_PROCESS_NODE);
        g_list_store_append(parent ? parent->children : roots, node);
        last_at[level] = node;
    }

    GtkTreeListModel *tree =
        gtk_tree_list_model_new(G_LIST_MODEL(roots), FALSE, TRUE, get_children, NULL, NULL);
    g_autoptr(GtkSingleSelection) selection = gtk_single_selection_new(G_LIST_MODEL(tree));
    ps_columns_append(view, columns, G_N_ELEMENTS(columns), fill_cell, NULL, TRUE);
    gtk_column_view_set_model(view, GTK_SELECTION_MODEL(selection));
}

const PsCaptureProcess *ps_process_tree_get_process(GtkColumnView *view, guint position)
{
    g_return_val_if_fail(GTK_IS_COLUMN_VIEW(view), NULL);

    g_autoptr(GtkTreeListRow) row =
        g_list_model_get_item(G_LIST_MODEL(gtk_column_view_get_model(view)), position);
    g_autoptr(PsProcessNode) node = gtk_tree_list_row_get_item(row);

    return node->process;
}
