/* The pieces that the editor's forms are made of. */
#include "app/editor/forms/fields.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"
#include "app/editor/model/value.h"
#include "threshold/description.h"

#include <glib/gi18n-lib.h>

/* In pixels. On a wide screen, longer lines would be hard to read. */
#define PAGE_WIDTH 1000

static GtkWidget *create_field(PsEditor *editor, const char *path, const PsEditorField *field)
{
    if (field->kind == PS_EDITOR_FIELD_TEXT)
        return ps_bind_entry(editor, adw_entry_row_new(), path);
    if (field->kind == PS_EDITOR_FIELD_CHOICE)
        return ps_bind_choice(editor, adw_combo_row_new(), path, field->choices);

    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);

    adw_action_row_add_suffix(
        row, ps_bind_switch(editor, toggle, path, field->kind == PS_EDITOR_FIELD_ON));
    return GTK_WIDGET(row);
}

GtkWidget *ps_editor_fields_new(PsEditor *editor, const char *base, const PsEditorField *fields,
                                const char *style)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    for (const PsEditorField *field = fields; field->path != NULL; field++) {
        g_autofree char *path = ps_tree_join(base, field->path);
        GtkWidget *row = create_field(editor, path, field);

        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(field->title));
        gtk_list_box_append(list, row);
    }
    return ps_styled(GTK_WIDGET(list), style);
}

static GtkWidget *create_box(GtkOrientation orientation, int spacing, va_list children)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);

    for (GtkWidget *child; (child = va_arg(children, GtkWidget *)) != NULL;)
        gtk_box_append(GTK_BOX(box), child);
    return box;
}

GtkWidget *ps_hbox_new(int spacing, ...)
{
    va_list children;

    va_start(children, spacing);
    GtkWidget *box = create_box(GTK_ORIENTATION_HORIZONTAL, spacing, children);
    va_end(children);
    return box;
}

GtkWidget *ps_vbox_new(int spacing, ...)
{
    va_list children;

    va_start(children, spacing);
    GtkWidget *box = create_box(GTK_ORIENTATION_VERTICAL, spacing, children);
    va_end(children);
    return box;
}

GtkWidget *ps_styled(GtkWidget *widget, const char *style)
{
    gtk_widget_add_css_class(widget, style);
    return widget;
}

GtkWidget *ps_form_page_new(GtkWidget *content)
{
    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH, "tightening-threshold", PAGE_WIDTH,
                     "child", ps_styled(content, "editor-page"), NULL);

    return g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL), NULL);
}

static void set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *ps_captioned_new(const char *caption, GtkWidget *control)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", caption, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "margin-start", 2, NULL);

    set_accessible_name(control, caption);
    return ps_vbox_new(2, ps_styled(ps_styled(label, "caption"), "dim-label"), control, NULL);
}

GtkWidget *ps_form_section_new(const char *title, const char *help, GtkWidget *content)
{
    GtkWidget *heading = ps_vbox_new(2, ps_paragraph_new(title, "heading"),
                                     ps_paragraph_new(help, "dim-label"), NULL);

    return ps_vbox_new(10, heading, content, NULL);
}

GtkWidget *ps_editor_field_entry_new(PsEditor *editor, const char *base, const char *relative,
                                     const char *name)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    g_autofree char *path = ps_tree_join(base, relative);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", name, "hexpand", TRUE, NULL);

    ps_widget_set_tooltip_and_label(entry, name);
    return ps_bind_entry(editor, entry, path);
}

static gboolean html_to_markup(GBinding *binding, const GValue *html, GValue *markup, gpointer data)
{
    g_value_take_string(markup, ps_description_to_markup(g_value_get_string(html)));
    return TRUE;
}

GtkWidget *ps_editor_field_text_new(PsEditor *editor, const char *base, const char *relative,
                                    const char *name, gboolean preview)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    g_autofree char *path = ps_tree_join(base, relative);
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "monospace",
                                   preview, "accepts-tab", FALSE, "height-request", 64, "hexpand",
                                   TRUE, "vexpand", TRUE, "left-margin", 8, "right-margin", 8,
                                   "top-margin", 6, "bottom-margin", 6, NULL);
    GtkWidget *text =
        ps_captioned_new(name, ps_styled(ps_bind_text_view(editor, view, path), "editor-text"));

    gtk_widget_set_vexpand(text, FALSE);
    if (!preview)
        return text;

    GtkWidget *label = ps_paragraph_new("", "editor-html");
    GtkWidget *both = ps_hbox_new(12, text, ps_captioned_new(_("In the report"), label), NULL);

    gtk_label_set_use_markup(GTK_LABEL(label), TRUE);
    g_object_bind_property_full(ps_editor_value_new(editor, label, path), "text", label, "label",
                                G_BINDING_DEFAULT, html_to_markup, NULL, NULL, NULL);
    gtk_box_set_homogeneous(GTK_BOX(both), TRUE);
    return both;
}

GtkWidget *ps_short_drop_down_new(const char *name, int max_chars)
{
    g_autoptr(GtkListItemFactory) chosen = ps_choice_factory_new(max_chars);
    GtkWidget *drop_down = gtk_drop_down_new(NULL, NULL);
    GtkDropDown *self = GTK_DROP_DOWN(drop_down);

    /* The list keeps the usual look, with whole strings. */
    gtk_drop_down_set_list_factory(self, gtk_drop_down_get_factory(self));
    gtk_drop_down_set_factory(self, chosen);
    ps_widget_set_tooltip_and_label(drop_down, name);
    return drop_down;
}

GtkWidget *ps_flow_box_new(void)
{
    return g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                        "max-children-per-line", 16, NULL);
}

void ps_flow_box_append(GtkWidget *flow, GtkWidget *child)
{
    gtk_flow_box_append(GTK_FLOW_BOX(flow), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", child,
                                                         "focusable", FALSE, NULL));
}

GtkWidget *ps_cards_new(void)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);
}

static GtkWidget *icon_button_new(const char *icon_name, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon_name);

    ps_widget_set_tooltip_and_label(button, name);
    gtk_widget_set_valign(button, GTK_ALIGN_END);
    return ps_styled(button, "flat");
}

GtkWidget *ps_add_button_new(PsEditor *editor, const char *path, const char *label,
                             PsButtonFunc clicked)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                      "label", label, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "halign", GTK_ALIGN_START,
                                     "valign", GTK_ALIGN_CENTER, NULL);

    return ps_bind_button(editor, ps_styled(button, "flat"), path, clicked);
}

static void remove_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    ps_edited_file_remove(ps_editor_get_document(editor), path);
}

GtkWidget *ps_remove_button_new(PsEditor *editor, const char *path, const char *name)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    return ps_bind_button(editor, icon_button_new("user-trash-symbolic", name), path, remove_cb);
}

static guint get_index(const char *path)
{
    return (guint)g_ascii_strtoull(strrchr(path, '[') + 1, NULL, 10);
}

static void raise_cb(PsEditor *editor, const char *path, GtkWidget *button)
{
    g_autofree char *above =
        g_strdup_printf("%.*s[%u]", (int)(strrchr(path, '[') - path), path, get_index(path) - 1);

    ps_edited_file_swap(ps_editor_get_document(editor), path, above);
}

GtkWidget *ps_raise_button_new(PsEditor *editor, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkWidget *button = icon_button_new("go-up-symbolic", _("Move Up"));

    gtk_widget_set_sensitive(button, get_index(path) > 0);
    return ps_bind_button(editor, button, path, raise_cb);
}

GtkWidget *ps_details_button_new(GtkWidget *details)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "emblem-system-symbolic",
                                     "valign", GTK_ALIGN_END, NULL);

    ps_widget_set_tooltip_and_label(button, _("Details"));
    g_object_bind_property(button, "active", details, "visible", G_BINDING_SYNC_CREATE);
    return ps_styled(button, "flat");
}
