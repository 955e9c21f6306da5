/* Small pieces that the pages build their lists from. */
#include "app/common/widgets.h"

#include "app/common/wording.h"

#include <glib/gi18n-lib.h>

/* Each row is a widget, so thousands would stall the window. The rest are counted. */
#define MAX_FOLDED_ROWS 200

typedef struct {
    guint count;
    AdwActionRow *(*create)(gconstpointer data, guint index);
    gconstpointer data;
} Fold;

void ps_widget_set_class(gpointer widget, const char *name, gboolean present)
{
    g_return_if_fail(GTK_IS_WIDGET(widget) && name != NULL);

    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

gboolean ps_widget_has_focus_within(gpointer widget)
{
    return (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* For each visible widget that gets a tooltip, GTK waits for the display to find the pointer. */
void ps_widget_set_tooltip(gpointer widget, const char *text)
{
    g_return_if_fail(GTK_IS_WIDGET(widget));

    gboolean hides = gtk_widget_get_visible(widget) && gtk_widget_get_parent(widget) == NULL;

    if (hides)
        gtk_widget_set_visible(widget, FALSE);
    gtk_widget_set_tooltip_text(widget, text);
    if (hides)
        gtk_widget_set_visible(widget, TRUE);
}

void ps_widget_set_tooltip_and_label(gpointer widget, const char *name)
{
    g_return_if_fail(GTK_IS_WIDGET(widget));

    ps_widget_set_tooltip(widget, name);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void ps_label_show(GtkLabel *label, const char *text)
{
    g_return_if_fail(GTK_IS_LABEL(label));

    g_autofree char *valid = g_utf8_make_valid(text != NULL ? text : "", -1);

    if (!g_str_equal(valid, gtk_label_get_text(label)))
        gtk_label_set_text(label, valid);
    gtk_widget_set_visible(GTK_WIDGET(label), *valid != '\0');
}

static char *to_markup(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text != NULL ? text : "", -1);

    /* GTK 4.8 mismeasures a wrapping label that is narrower than a letter and a hyphen. */
    gboolean tiny = *valid != '\0' && g_utf8_strlen(valid, -1) < 3;

    return g_markup_printf_escaped("%s%s", valid, tiny ? "\u2007" : "");
}

void ps_row_set_text(gpointer row, const char *title, const char *subtitle)
{
    g_return_if_fail(ADW_IS_PREFERENCES_ROW(row));

    g_autofree char *title_markup = to_markup(title);
    g_autofree char *subtitle_markup = to_markup(subtitle);

    g_object_set(row, "title", title_markup, "subtitle", subtitle_markup, NULL);
}

AdwActionRow *ps_row_new(const char *title, const char *subtitle, const char *icon_name)
{
    AdwActionRow *row = ADW_ACTION_ROW(adw_action_row_new());

    ps_row_set_text(row, title, subtitle);
    if (icon_name != NULL)
        adw_action_row_add_prefix(row, gtk_image_new_from_icon_name(icon_name));
    return row;
}

AdwActionRow *ps_note_row_new(const PsNote *note)
{
    g_return_val_if_fail(note != NULL, NULL);

    g_autofree char *translated = ps_note_translate(note);
    g_autofree char *message = ps_describe_without_options(translated);
    g_autofree char *place = note->file != NULL && note->line > 0
                                 ? g_strdup_printf("%s:%" G_GINT64_FORMAT, note->file, note->line)
                                 : g_strdup(note->file);

    return ps_row_new(message, place, NULL);
}

static void unfold_cb(AdwExpanderRow *row, GParamSpec *spec, Fold *fold)
{
    guint shown = MIN(fold->count, MAX_FOLDED_ROWS);
    guint rest = fold->count - shown;

    for (guint i = 0; i < shown; i++)
        adw_expander_row_add_row(row, GTK_WIDGET(fold->create(fold->data, i)));
    if (rest > 0) {
        g_autofree char *text = g_strdup_printf(
            ngettext("The report lists %u more", "The report lists %u more", rest), rest);

        adw_expander_row_add_row(row, GTK_WIDGET(ps_row_new(text, NULL, NULL)));
    }
    fold->count = 0;
}

GtkWidget *ps_folded_rows_new(const char *title, const char *icon_name, guint count,
                              AdwActionRow *(*create)(gconstpointer data, guint index),
                              gconstpointer data)
{
    g_return_val_if_fail(create != NULL, NULL);

    GtkWidget *row = adw_expander_row_new();
    Fold *fold = g_memdup2(&(Fold){count, create, data}, sizeof(Fold));

    ps_row_set_text(row, title, NULL);
    adw_expander_row_add_prefix(ADW_EXPANDER_ROW(row), gtk_image_new_from_icon_name(icon_name));
    g_object_set_data_full(G_OBJECT(row), "fold", fold, g_free);
    g_signal_connect(row, "notify::expanded", G_CALLBACK(unfold_cb), fold);
    return row;
}

GtkWidget *ps_row_add_check(AdwActionRow *row, const char *name, gboolean active)
{
    g_return_val_if_fail(ADW_IS_ACTION_ROW(row), NULL);

    GtkWidget *check = gtk_check_button_new();

    gtk_widget_set_valign(check, GTK_ALIGN_CENTER);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), active);
    g_object_set_data_full(G_OBJECT(check), "name", g_strdup(name), g_free);
    adw_action_row_add_prefix(row, check);
    adw_action_row_set_activatable_widget(row, check);
    return check;
}

void ps_row_add_path_button(AdwActionRow *row, const char *icon_name, const char *name,
                            const char *action, const char *path)
{
    g_return_if_fail(ADW_IS_ACTION_ROW(row) && action != NULL && path != NULL);

    GtkWidget *button = gtk_button_new_from_icon_name(icon_name);

    ps_widget_set_tooltip_and_label(button, name);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(button, "flat");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    adw_action_row_add_suffix(row, button);
}

GtkWidget *ps_tag_new(const char *text, const char *style)
{
    g_return_val_if_fail(text != NULL, NULL);

    GtkWidget *label = gtk_label_new(text);

    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(label, "tag");
    if (style != NULL)
        gtk_widget_add_css_class(label, style);
    return label;
}

static void create_menu(GtkMenuButton *button, gpointer model)
{
    if (gtk_menu_button_get_menu_model(button) == NULL)
        gtk_menu_button_set_menu_model(button, model);
}

void ps_menu_button_set_lazily(GtkMenuButton *button, GMenuModel *model)
{
    g_return_if_fail(GTK_IS_MENU_BUTTON(button) && G_IS_MENU_MODEL(model));

    gtk_menu_button_set_create_popup_func(button, create_menu, g_object_ref(model), g_object_unref);
}

void ps_list_box_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void set_up_choice_cb(GtkListItemFactory *factory, GtkListItem *item, gpointer max_chars)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                                               GPOINTER_TO_INT(max_chars), NULL));
}

static void bind_choice_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *ps_choice_factory_new(int max_chars)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice_cb), GINT_TO_POINTER(max_chars));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_choice_cb), NULL);
    return factory;
}

void ps_combo_row_widen(AdwComboRow *row)
{
    g_return_if_fail(ADW_IS_COMBO_ROW(row));

    g_autoptr(GtkListItemFactory) chosen = ps_choice_factory_new(-1);

    adw_combo_row_set_list_factory(row, adw_combo_row_get_factory(row));
    adw_combo_row_set_factory(row, chosen);
}
