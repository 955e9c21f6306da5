/* The list of what a file holds and inherits: its properties, questions and analyses. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

/* A row of the model is these fields on a line each, so rows compare as strings. */
enum {
    KIND,
    TITLE,
    NOTE,
    PROBLEM,
    FIELDS
};

G_DECLARE_FINAL_TYPE(PsEditorContents, ps_editor_contents, PS, EDITOR_CONTENTS, PsEditorPart)

struct _PsEditorContents {
    PsEditorPart parent_instance;

    GtkEditable *search;
    GtkStringList *rows;
    GtkSingleSelection *selection;
    GPtrArray *nodes; /* The element of each row; NULL for a heading. */
    GtkWidget *list;
};

G_DEFINE_FINAL_TYPE(PsEditorContents, ps_editor_contents, PS_TYPE_EDITOR_PART)

typedef struct {
    PsEditorContents *contents;
    GPtrArray *rows;
    GHashTable *problems; /* Styles, by the name of the analysis. */
    char *search;
    const char *heading; /* The last one that was added. */
} Listing;

static void add_row(Listing *self, const xmlNode *node, const char *kind, const char *title,
                    const char *note, const char *problem)
{
    g_autofree char *one_title = g_strdelimit(g_strdup(title), "\n", ' ');
    g_autofree char *one_note = g_strdelimit(g_strdup(note), "\n", ' ');

    g_ptr_array_add(self->rows, g_strjoin("\n", kind, one_title, one_note, problem, NULL));
    g_ptr_array_add(self->contents->nodes, (gpointer)node);
}

static gboolean is_wanted(const Listing *self, const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);

    return strstr(folded, self->search) != NULL;
}

static void add_item(Listing *self, const char *heading, const char *title, const xmlNode *node,
                     const PsThresholdFile *file, gboolean enabled)
{
    PsEditedFile *document = ps_editor_part_get_document(self->contents);
    const char *problem = g_hash_table_lookup(self->problems, title);
    gboolean is_own = file == ps_edited_file_get_file(document);
    const char *note = is_own ? "" : file->title;

    if (!is_wanted(self, title) && !is_wanted(self, heading))
        return;
    if (self->heading == NULL || !ps_name_equal(self->heading, heading))
        add_row(self, NULL, "heading", self->heading = heading, "", "");
    if (!enabled)
        note = _("Switched off");
    else if (is_own && ps_edited_file_find_overridden(document, node, NULL) != NULL)
        note = _("Overridden here");
    add_row(self, node, is_own ? "own" : "inherited", title, note,
            is_own && problem ? problem : "");
}

/* By name, so that an analysis keeps its place when it is overridden. */
static int compare_analyses(gconstpointer a, gconstpointer b)
{
    const PsAnalysis *first = *(const PsAnalysis *const *)a;
    const PsAnalysis *second = *(const PsAnalysis *const *)b;
    int order = g_ascii_strcasecmp(first->category, second->category);

    return order != 0 ? order : g_ascii_strcasecmp(first->name, second->name);
}

static void list_rows(Listing *self, PsEditor *editor)
{
    const PsThresholdSet *set = ps_edited_file_get_set(ps_editor_get_document(editor));
    const PsThresholdFile *file = ps_edited_file_get_file(ps_editor_get_document(editor));
    const PsCheck *check = ps_editor_get_check(editor);
    g_autoptr(GPtrArray) analyses = g_ptr_array_new();

    for (guint i = 0; check != NULL && i < check->problems->len; i++) {
        const PsProblem *problem = check->problems->pdata[i];

        if (problem->analysis != NULL &&
            (problem->level == PS_PROBLEM_ERROR ||
             !g_hash_table_contains(self->problems, problem->analysis)))
            g_hash_table_insert(self->problems, problem->analysis,
                                (char *)(problem->level == PS_PROBLEM_ERROR ? "error" : "warning"));
    }
    add_row(self, file->node, "file", _("Properties and Inheritance"), "", "");

    /* From the XML, since the model has no question that lacks its variable or repeats one. */
    for (xmlNode *node = xmlFirstElementChild((xmlNode *)file->node); node != NULL;
         node = xmlNextElementSibling(node)) {
        g_autofree char *name = ps_tree_get(node, "@QUESTIONVARNAME");

        if (ps_name_equal(node->name, "QUESTION"))
            add_item(self, _("Questions"), *name != '\0' ? name : _("Unnamed"), node, file, TRUE);
    }
    for (guint i = 0; i < set->questions->len; i++) {
        const PsQuestion *question = set->questions->pdata[i];

        if (question->file != file)
            add_item(self, _("Questions"), question->name, question->node, question->file, TRUE);
    }
    g_ptr_array_extend(analyses, set->analyses, NULL, NULL);
    g_ptr_array_sort(analyses, compare_analyses);
    for (guint i = 0; i < analyses->len; i++) {
        const PsAnalysis *analysis = analyses->pdata[i];

        add_item(self, analysis->category, analysis->name, analysis->node, analysis->file,
                 analysis->enabled);
    }
}

/* Only the rows that differ are replaced, so the list keeps its place. */
static void splice_rows(GtkStringList *model, GPtrArray *rows)
{
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(model));
    guint end = rows->len, start = 0;

    while (start < MIN(old_end, end) &&
           g_str_equal(gtk_string_list_get_string(model, start), rows->pdata[start]))
        start++;
    while (start < MIN(old_end, end) &&
           g_str_equal(gtk_string_list_get_string(model, old_end - 1), rows->pdata[end - 1])) {
        old_end--;
        end--;
    }
    g_ptr_array_insert(rows, (int)end, NULL);
    gtk_string_list_splice(model, start, old_end - start, (const char *const *)rows->pdata + start);
}

static gboolean reveal_cb(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    guint selected = gtk_single_selection_get_selected(
        GTK_SINGLE_SELECTION(gtk_list_view_get_model(GTK_LIST_VIEW(list))));

    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    if (selected != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", selected);
    return G_SOURCE_REMOVE;
}

static void update(PsEditorPart *part)
{
    PsEditorContents *self = PS_EDITOR_CONTENTS(part);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) problems = g_hash_table_new(ps_name_hash, ps_name_equal);
    g_autofree char *search = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    guint selected = GTK_INVALID_LIST_POSITION;

    g_ptr_array_set_size(self->nodes, 0);
    list_rows(&(Listing){self, rows, problems, search}, ps_editor_part_get_editor(part));
    splice_rows(self->rows, rows);
    g_ptr_array_find(self->nodes, ps_edited_file_get_subject(ps_editor_part_get_document(part)),
                     &selected);
    if (selected != gtk_single_selection_get_selected(self->selection)) {
        gtk_single_selection_set_selected(self->selection, selected);
        gtk_widget_add_tick_callback(self->list, reveal_cb, NULL, NULL);
    }
}

static void selection_changed_cb(PsEditorContents *self)
{
    guint selected = gtk_single_selection_get_selected(self->selection);

    if (ps_editor_part_takes_input(self) && selected < self->nodes->len &&
        self->nodes->pdata[selected] != NULL)
        ps_edited_file_select(ps_editor_part_get_document(self), self->nodes->pdata[selected]);
}

static void set_up_row_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *text = ps_vbox_new(0, ps_short_label_new("", "name"),
                                  ps_styled(ps_short_label_new("", "caption"), "note"), NULL);

    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    gtk_list_item_set_child(item, ps_hbox_new(6, text, gtk_image_new(), NULL));
}

static void bind_row_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    g_auto(GStrv) fields =
        g_strsplit(gtk_string_object_get_string(gtk_list_item_get_item(item)), "\n", FIELDS);
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *text = gtk_widget_get_first_child(row);
    GtkWidget *icon = gtk_widget_get_last_child(row);
    g_autofree char *icon_name = g_strdup_printf("dialog-%s-symbolic", fields[PROBLEM]);
    g_autofree char *style = g_strconcat("is-", fields[KIND], NULL);
    gboolean is_heading = g_str_equal(fields[KIND], "heading");
    gboolean has_problem = *fields[PROBLEM] != '\0';

    gtk_list_item_set_selectable(item, !is_heading);
    gtk_list_item_set_activatable(item, !is_heading);
    gtk_widget_set_css_classes(row, (const char *[]){style, NULL});
    gtk_widget_set_tooltip_text(row, is_heading ? NULL : fields[TITLE]);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(text)), fields[TITLE]);
    ps_label_show(GTK_LABEL(gtk_widget_get_last_child(text)), fields[NOTE]);
    g_object_set(icon, "icon-name", has_problem ? icon_name : NULL, "visible", has_problem,
                 "css-classes", (const char *[]){has_problem ? fields[PROBLEM] : NULL, NULL}, NULL);
}

static void ps_editor_contents_finalize(GObject *object)
{
    g_ptr_array_unref(PS_EDITOR_CONTENTS(object)->nodes);
    G_OBJECT_CLASS(ps_editor_contents_parent_class)->finalize(object);
}

static void ps_editor_contents_class_init(PsEditorContentsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_editor_contents_finalize;
    PS_EDITOR_PART_CLASS(klass)->update = update;
}

static void ps_editor_contents_init(PsEditorContents *self)
{
    self->nodes = g_ptr_array_new();
}

GtkWidget *ps_editor_contents_new(PsEditor *editor, GtkSearchEntry *search)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkStringList *rows = gtk_string_list_new(NULL);
    GtkSingleSelection *selection = gtk_single_selection_new(G_LIST_MODEL(rows));

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row_cb), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row_cb), NULL);
    g_object_set(selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);

    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(selection), factory);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    PsEditorContents *self =
        g_object_new(ps_editor_contents_get_type(), "editor", editor, "child", scroller, NULL);

    self->list = ps_styled(ps_styled(list, "navigation-sidebar"), "editor-contents");
    self->search = GTK_EDITABLE(search);
    self->rows = rows;
    self->selection = selection;
    g_signal_connect_object(search, "changed", G_CALLBACK(ps_editor_part_refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(selection, "notify::selected", G_CALLBACK(selection_changed_cb), self);
    return GTK_WIDGET(self);
}
