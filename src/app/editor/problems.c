/* The button that counts what the checker found, and lists it. */
#include "app/editor/parts.h"

#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

/* The list has a widget for each, and a broken file can have thousands. */
#define MOST_SHOWN 100

G_DECLARE_FINAL_TYPE(PsEditorProblems, ps_editor_problems, PS, EDITOR_PROBLEMS, PsEditorPart)

struct _PsEditorProblems {
    PsEditorPart parent_instance;
};

G_DEFINE_FINAL_TYPE(PsEditorProblems, ps_editor_problems, PS_TYPE_EDITOR_PART)

static void update_button(PsEditorPart *part)
{
    const PsCheck *check = ps_editor_get_check(ps_editor_part_get_editor(part));
    guint errors = check != NULL ? check->errors : 0;
    guint warnings = check != NULL ? check->warnings : 0;
    g_autofree char *label =
        errors > 0 ? g_strdup_printf(ngettext("%u error", "%u errors", errors), errors)
                   : g_strdup_printf(ngettext("%u warning", "%u warnings", warnings), warnings);
    const char *icon = errors > 0 ? "dialog-error-symbolic" : "dialog-warning-symbolic";
    GtkWidget *content =
        gtk_menu_button_get_child(GTK_MENU_BUTTON(adw_bin_get_child(ADW_BIN(part))));

    g_object_set(content, "label", errors + warnings > 0 ? label : _("No problems"), "icon-name",
                 errors + warnings > 0 ? icon : "object-select-symbolic", NULL);
    ps_widget_set_class(content, "error", errors > 0);
    ps_widget_set_class(content, "warning", errors == 0 && warnings > 0);
    gtk_widget_set_sensitive(adw_bin_get_child(ADW_BIN(part)), errors + warnings > 0);
}

/* The question or analysis that holds a line of the file, or else the file itself. */
static const xmlNode *find_subject(PsEditedFile *document, int line)
{
    xmlNode *root = (xmlNode *)ps_edited_file_get_file(document)->node;
    const xmlNode *found = root;

    for (xmlNode *node = xmlFirstElementChild(root); node != NULL && xmlGetLineNo(node) <= line;
         node = xmlNextElementSibling(node))
        found = ps_name_equal(node->name, "ANALYSIS") || ps_name_equal(node->name, "QUESTION")
                    ? node
                    : root;
    return found;
}

static void row_activated_cb(PsEditedFile *document, GtkWidget *row)
{
    int line = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "line"));

    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(row, GTK_TYPE_POPOVER)));
    ps_edited_file_select(document, find_subject(document, line));
}

static GtkWidget *create_row(const PsProblem *problem)
{
    gboolean is_error = problem->level == PS_PROBLEM_ERROR;
    g_autofree char *place =
        problem->analysis != NULL
            ? g_strdup_printf(_("%s, line %d of the file"), problem->analysis, problem->line)
            : g_strdup_printf(_("Line %d of the file"), problem->line);
    AdwActionRow *row = ps_row_new(problem->message, problem->line > 0 ? place : NULL, NULL);
    GtkWidget *icon = gtk_image_new_from_icon_name(is_error ? "dialog-error-symbolic"
                                                            : "dialog-warning-symbolic");

    adw_action_row_add_prefix(row, ps_styled(icon, is_error ? "error" : "warning"));
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data(G_OBJECT(row), "line", GINT_TO_POINTER(problem->line));
    return GTK_WIDGET(row);
}

/* Errors come first, so that the limit hides only warnings. */
static void create_list(GtkMenuButton *button, gpointer data)
{
    PsEditor *editor = data;
    const PsCheck *check = ps_editor_get_check(editor);
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    guint shown = 0;

    for (PsProblemLevel level = PS_PROBLEM_ERROR; level <= PS_PROBLEM_WARNING; level++) {
        for (guint i = 0; check != NULL && i < check->problems->len; i++) {
            const PsProblem *problem = check->problems->pdata[i];

            if (problem->level == level && shown++ < MOST_SHOWN)
                gtk_list_box_append(list, create_row(problem));
        }
    }
    g_signal_connect_object(list, "row-activated", G_CALLBACK(row_activated_cb),
                            ps_editor_get_document(editor), G_CONNECT_SWAPPED);

    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "width-request", 460, "max-content-height",
                                       420, "propagate-natural-height", TRUE, NULL);
    gtk_menu_button_set_popover(
        button,
        ps_styled(g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL), "editor-problems"));
}

static void ps_editor_problems_class_init(PsEditorProblemsClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_button;
}

static void ps_editor_problems_init(PsEditorProblems *self)
{
}

GtkWidget *ps_editor_problems_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", adw_button_content_new(), NULL);

    gtk_widget_set_tooltip_text(button, _("Problems in this file"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), create_list, editor, NULL);
    return g_object_new(ps_editor_problems_get_type(), "editor", editor, "child",
                        ps_styled(button, "flat"), NULL);
}
