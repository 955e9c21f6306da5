/* The files that the document inherits from, and the button that adds one. */
#include "app/editor/parts.h"

#include "app/common/file-chooser.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "threshold/catalog.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE(PsEditorInherited, ps_editor_inherited, PS, EDITOR_INHERITED, PsEditorPart)

struct _PsEditorInherited {
    PsEditorPart parent_instance;

    char *shown; /* The document's path, and the name that was looked up from there. */
    PsWork *reading;
};

G_DEFINE_FINAL_TYPE(PsEditorInherited, ps_editor_inherited, PS_TYPE_EDITOR_PART)

typedef struct {
    PsThresholdFile *referrer;
    char *name;
    char *path, *title; /* What the name leads to, or NULL. */
} Lookup;

static void free_lookup(gpointer data)
{
    g_autofree Lookup *lookup = data;

    ps_threshold_file_unref(lookup->referrer);
    g_free(lookup->name);
    g_free(lookup->path);
    g_free(lookup->title);
}

static gpointer run_lookup(gpointer data, PsWork *work, GError **error)
{
    Lookup *lookup = data;

    lookup->path =
        ps_catalog_resolve_inherited(lookup->referrer, &(PsInheritance){lookup->name}, NULL, NULL);

    g_autoptr(PsThresholdFile) file =
        lookup->path != NULL ? ps_threshold_file_load(lookup->path, NULL) : NULL;

    lookup->title = file != NULL ? g_strdup(file->title) : NULL;
    return lookup;
}

static void lookup_done(gpointer label, gpointer result, const GError *error)
{
    const Lookup *lookup = result;
    const char *problem = lookup->path != NULL ? _("Does not load") : _("Not found");

    gtk_label_set_text(label, lookup->title != NULL ? lookup->title : problem);
    gtk_widget_set_tooltip_text(label, lookup->path);
    ps_widget_set_class(label, "error", lookup->title == NULL);
}

static void update_inherited(PsEditorPart *part)
{
    static const PsTaskKind kind = {run_lookup, free_lookup, NULL, lookup_done};
    PsEditorInherited *self = PS_EDITOR_INHERITED(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    g_autofree char *name =
        g_strstrip(ps_edited_file_read(document, ps_editor_part_get_path(part)));
    g_autofree char *old = self->shown;

    self->shown = g_strconcat(ps_edited_file_get_path(document), "\n", name, NULL);
    if (g_strcmp0(old, self->shown) == 0)
        return;

    Lookup lookup = {ps_threshold_file_ref(ps_edited_file_get_file(document)),
                     g_steal_pointer(&name)};
    ps_task_start(&self->reading, &kind, g_memdup2(&lookup, sizeof lookup),
                  adw_bin_get_child(ADW_BIN(part)));
}

static void ps_editor_inherited_dispose(GObject *object)
{
    ps_task_cancel(&PS_EDITOR_INHERITED(object)->reading);
    G_OBJECT_CLASS(ps_editor_inherited_parent_class)->dispose(object);
}

static void ps_editor_inherited_finalize(GObject *object)
{
    g_free(PS_EDITOR_INHERITED(object)->shown);
    G_OBJECT_CLASS(ps_editor_inherited_parent_class)->finalize(object);
}

static void ps_editor_inherited_class_init(PsEditorInheritedClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_editor_inherited_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_editor_inherited_finalize;
    PS_EDITOR_PART_CLASS(klass)->update = update_inherited;
}

static void ps_editor_inherited_init(PsEditorInherited *self)
{
}

static GtkWidget *create_inheritance(PsEditor *editor, const char *path)
{
    g_autofree char *name_path = ps_tree_join(path, "@FILEPATH");
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "width-chars", 26, "max-width-chars", 26, NULL);
    GtkWidget *title = g_object_new(ps_editor_inherited_get_type(), "editor", editor, "path",
                                    name_path, "child", label, NULL);

    return ps_styled(
        ps_hbox_new(12, ps_editor_field_entry_new(editor, path, "@FILEPATH", _("Inherited file")),
                    title,
                    ps_hbox_new(0, ps_raise_button_new(editor, path),
                                ps_remove_button_new(editor, path, _("Stop Inheriting")), NULL),
                    NULL),
        "editor-card");
}

static void inherit(PsEditedFile *document, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *own_folder = g_path_get_dirname(ps_edited_file_get_path(document));
    g_autofree char *name = ps_catalog_get_name(path);
    gboolean is_near = !g_str_equal(name, path) || g_str_equal(folder, own_folder);
    g_autofree char *reference = is_near ? g_path_get_basename(path) : g_strdup(path);

    ps_edited_file_add(document, "", "INHERITANCE", (const char *[]){"@FILEPATH", reference, NULL});
}

static void inherit_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER)));
    inherit(ps_editor_get_document(editor), path);
}

static void file_chosen_cb(GtkWidget *button, const char *const *paths)
{
    inherit(g_object_get_data(G_OBJECT(button), "document"), paths[0]);
}

static void browse_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    GtkWidget *menu = gtk_widget_get_ancestor(button, GTK_TYPE_MENU_BUTTON);

    gtk_menu_button_popdown(GTK_MENU_BUTTON(menu));
    g_object_set_data(G_OBJECT(menu), "document", ps_editor_get_document(editor));
    ps_file_chooser_open(menu, _("Inherit from a File"), PS_FILE_CHOOSER_FILE, file_chosen_cb);
}

G_DECLARE_FINAL_TYPE(PsEditorOffers, ps_editor_offers, PS, EDITOR_OFFERS, PsEditorPart)

struct _PsEditorOffers {
    PsEditorPart parent_instance;

    PsWork *reading;
};

G_DEFINE_FINAL_TYPE(PsEditorOffers, ps_editor_offers, PS_TYPE_EDITOR_PART)

static void add_offer(PsEditor *editor, GtkWidget *list, const char *title, const char *path,
                      PsButtonFunc clicked)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child",
                     g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), NULL);

    gtk_box_append(GTK_BOX(list), ps_bind_button(editor, ps_styled(button, "flat"), path, clicked));
}

static gpointer run_catalog(gpointer input, PsWork *work, GError **error)
{
    return ps_catalog_new(NULL);
}

static void catalog_done(gpointer owner, gpointer result, const GError *error)
{
    PsEditor *editor = ps_editor_part_get_editor(owner);
    g_autoptr(PsCatalog) catalog = result;
    const GPtrArray *entries = ps_catalog_get_entries(catalog);
    GtkWidget *list = adw_bin_get_child(owner);

    gtk_box_remove(GTK_BOX(list), gtk_widget_get_first_child(list));
    for (guint i = 0; i < entries->len; i++) {
        const PsCatalogEntry *entry = entries->pdata[i];

        if (entry->file != NULL &&
            !g_str_equal(entry->path, ps_edited_file_get_path(ps_editor_get_document(editor))))
            add_offer(editor, list, entry->file->title, entry->path, inherit_cb);
    }
    add_offer(editor, list, _("Other File…"), "", browse_cb);
}

static void ps_editor_offers_dispose(GObject *object)
{
    ps_task_cancel(&PS_EDITOR_OFFERS(object)->reading);
    G_OBJECT_CLASS(ps_editor_offers_parent_class)->dispose(object);
}

static void ps_editor_offers_class_init(PsEditorOffersClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_editor_offers_dispose;
}

static void ps_editor_offers_init(PsEditorOffers *self)
{
}

static void create_offers(GtkMenuButton *button, gpointer editor)
{
    static const PsTaskKind kind = {run_catalog, g_free, (GDestroyNotify)ps_catalog_free,
                                    catalog_done};
    GtkWidget *spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL);
    GtkWidget *list = ps_styled(ps_vbox_new(0, spinner, NULL), "editor-offers");
    PsEditorOffers *offers =
        g_object_new(ps_editor_offers_get_type(), "editor", editor, "child", list, NULL);

    ps_task_start(&offers->reading, &kind, NULL, offers);
    gtk_menu_button_set_popover(
        button,
        g_object_new(GTK_TYPE_POPOVER, "child",
                     g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", offers, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "max-content-height", 440,
                                  "propagate-natural-height", TRUE, NULL),
                     NULL));
}

GtkWidget *ps_editor_inheritance_new(PsEditor *editor)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *add = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Inherit From"), "halign",
                                  GTK_ALIGN_START, NULL);

    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(add), create_offers, editor, NULL);
    return ps_vbox_new(
        8, ps_items_new(editor, ps_cards_new(), "", "INHERITANCE", create_inheritance), add, NULL);
}
