/* Asks where the symbols of a trace may come from. */
#include "app/traces/symbols-dialog.h"

#include "app/common/resources.h"
#include "readers/symbols/symbol-path.h"

#include <adwaita.h>

#define MICROSOFT_SERVER "srv*" PS_MICROSOFT_SYMBOL_SERVER

#define PS_TYPE_SYMBOLS_DIALOG (ps_symbols_dialog_get_type())
G_DECLARE_FINAL_TYPE(PsSymbolsDialog, ps_symbols_dialog, PS, SYMBOLS_DIALOG, AdwMessageDialog)

struct _PsSymbolsDialog {
    AdwMessageDialog parent_instance;

    GtkEditable *path_entry;
    GtkWidget *microsoft_button;

    GtkWidget *owner;
    GSettings *settings; /* Borrowed from the owner. */
    PsSymbolsChosen chosen;
};

G_DEFINE_FINAL_TYPE(PsSymbolsDialog, ps_symbols_dialog, ADW_TYPE_MESSAGE_DIALOG)

static char *dup_path(PsSymbolsDialog *self)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(self->path_entry)));
}

static void path_changed_cb(PsSymbolsDialog *self)
{
    g_autofree char *path = dup_path(self);

    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "load", *path != '\0');
    gtk_widget_set_sensitive(self->microsoft_button, strstr(path, MICROSOFT_SERVER) == NULL);
}

static void add_microsoft_cb(PsSymbolsDialog *self)
{
    g_autofree char *old = dup_path(self);
    g_autofree char *path = g_strconcat(old, *old != '\0' ? ";" : "", MICROSOFT_SERVER, NULL);

    gtk_widget_grab_focus(GTK_WIDGET(self->path_entry));
    gtk_editable_set_text(self->path_entry, path);
}

static void load_cb(PsSymbolsDialog *self)
{
    g_autofree char *path = dup_path(self);
    g_autofree char *inherited = ps_symbol_path_read_environment();

    /* An empty preference follows the variables, and should go on doing so. */
    g_settings_set_string(self->settings, "symbol-path", g_str_equal(path, inherited) ? "" : path);
    self->chosen(self->owner, path);
}

static void ps_symbols_dialog_class_init(PsSymbolsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("traces/symbols-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsSymbolsDialog, path_entry);
    gtk_widget_class_bind_template_child(widget_class, PsSymbolsDialog, microsoft_button);
    gtk_widget_class_bind_template_callback(widget_class, path_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, add_microsoft_cb);
    gtk_widget_class_bind_template_callback(widget_class, load_cb);
}

static void ps_symbols_dialog_init(PsSymbolsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void propose_path(PsSymbolsDialog *self)
{
    g_autofree char *preferred = g_settings_get_string(self->settings, "symbol-path");
    g_autofree char *inherited = ps_symbol_path_read_environment();
    g_autofree char *path = g_utf8_make_valid(*preferred == '\0' ? inherited : preferred, -1);

    gtk_editable_set_text(self->path_entry, path);
    path_changed_cb(self);
}

void ps_symbols_dialog_show(GtkWidget *owner, GSettings *settings, PsSymbolsChosen chosen)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));

    PsSymbolsDialog *self =
        g_object_new(PS_TYPE_SYMBOLS_DIALOG, "transient-for", gtk_widget_get_root(owner), NULL);

    self->owner = owner;
    self->settings = settings;
    self->chosen = chosen;
    propose_path(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->path_entry));
    gtk_window_present(GTK_WINDOW(self));
}
