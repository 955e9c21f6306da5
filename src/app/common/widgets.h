/* Small pieces that the pages build their lists from. All text is plain and may be untrusted. */
#pragma once

#include "base/notes.h"

#include <adwaita.h>

void ps_widget_set_class(gpointer widget, const char *name, gboolean present);

gboolean ps_widget_has_focus_within(gpointer widget);

/* Quicker than GTK's own for a widget that has no parent yet, which counts in long lists. */
void ps_widget_set_tooltip(gpointer widget, const char *text);

/* The label is the one that a screen reader speaks. */
void ps_widget_set_tooltip_and_label(gpointer widget, const char *name);

/* Hides the label when `text` is NULL or empty. */
void ps_label_show(GtkLabel *label, const char *text);

/* `subtitle` and `icon_name` may be NULL. */
AdwActionRow *ps_row_new(const char *title, const char *subtitle, const char *icon_name);

AdwActionRow *ps_note_row_new(const PsNote *note);

/* For an AdwActionRow or an AdwExpanderRow, which take markup. */
void ps_row_set_text(gpointer row, const char *title, const char *subtitle);

/* A row that opens to show `count` rows. `create` makes them only then, and only the first few
 * hundred, since a log can have thousands of notes. `data` must last as long as the row. */
GtkWidget *ps_folded_rows_new(const char *title, const char *icon_name, guint count,
                              AdwActionRow *(*create)(gconstpointer data, guint index),
                              gconstpointer data);

/* Makes `row` a choice. The check button that is returned has `name` as its data "name". */
GtkWidget *ps_row_add_check(AdwActionRow *row, const char *name, gboolean active);

/* A flat icon button at the end of `row` that activates `action` with `path` as its parameter. */
void ps_row_add_path_button(AdwActionRow *row, const char *icon_name, const char *name,
                            const char *action, const char *path);

/* Shows the chosen string of a drop-down list, shortened to `max_chars` or, with -1, to its room.
 */
GtkListItemFactory *ps_choice_factory_new(int max_chars);

/* Lets a row of strings show its whole choice, which libadwaita cuts after 20 characters. */
void ps_combo_row_widen(AdwComboRow *row);

/* A small rounded label. `style` is a colour class such as "success", or NULL. */
GtkWidget *ps_tag_new(const char *text, const char *style);

/* Builds the menu only when it is opened, since that is slow and a list may have hundreds. */
void ps_menu_button_set_lazily(GtkMenuButton *button, GMenuModel *model);

void ps_list_box_clear(GtkListBox *list);
