/* The preferences window. */
#include "app/settings/preferences.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/help.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/paths.h"
#include "threshold/catalog.h"

struct _PsPreferences {
    AdwPreferencesWindow parent_instance;

    AdwComboRow *style_row;
    GtkSpinButton *jobs_spin;
    GtkSpinButton *threads_spin;
    GtkListBox *folder_list;
    PsNotice *folder_notice;
    AdwEntryRow *symbol_row;

    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PsPreferences, ps_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void show_folders(PsPreferences *self, GStrv folders, const GError *error)
{
    g_autofree char *own = ps_paths_get_config("thresholds");
    g_autofree char *own_name = ps_paths_to_display(own);

    ps_notice_show(self->folder_notice, PS_NOTICE_ERROR, error != NULL ? error->message : NULL);
    ps_list_box_clear(self->folder_list);
    gtk_list_box_append(self->folder_list,
                        GTK_WIDGET(ps_row_new(own_name, _("Always searched"), "folder-symbolic")));
    for (guint i = 0; folders[i] != NULL; i++) {
        g_autofree char *name = ps_paths_to_display(folders[i]);
        AdwActionRow *row = ps_row_new(name, NULL, "folder-symbolic");

        ps_row_add_path_button(row, "window-close-symbolic", _("Remove from the List"),
                               "preferences.remove-folder", folders[i]);
        gtk_list_box_append(self->folder_list, GTK_WIDGET(row));
    }
}

typedef gboolean (*FolderFunc)(const char *folder, GError **error);

typedef struct {
    PsPreferences *preferences; /* Both are held. */
    GtkWidget *parent;
    FolderFunc change; /* NULL only lists them. */
    char *folder;
} Change;

static void free_change(gpointer data)
{
    g_autofree Change *self = data;

    g_object_unref(self->preferences);
    g_object_unref(self->parent);
    g_free(self->folder);
}

static gpointer run_change(gpointer input, PsWork *work, GError **error)
{
    const Change *self = input;

    if (self->change != NULL)
        self->change(self->folder, error);
    return ps_catalog_list_folders();
}

/* The preferences may have been closed meanwhile. */
static void change_done(gpointer input, gpointer result, const GError *error)
{
    const Change *self = input;
    g_auto(GStrv) folders = result;

    if (self->preferences->settings != NULL)
        show_folders(self->preferences, folders, error);
    if (self->change != NULL && gtk_widget_get_mapped(self->parent))
        gtk_widget_activate_action(self->parent, "win.reload-thresholds", NULL);
}

static void change_folders(PsPreferences *self, FolderFunc func, const char *folder)
{
    static const PsTaskKind kind = {run_change, free_change, (GDestroyNotify)g_strfreev,
                                    change_done};
    Change change = {g_object_ref(self),
                     g_object_ref(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)))), func,
                     g_strdup(folder)};

    ps_task_start_detached(&kind, g_memdup2(&change, sizeof change));
}

static void folder_chosen_cb(GtkWidget *owner, const char *const *paths)
{
    change_folders(PS_PREFERENCES(owner), ps_catalog_add_folder, paths[0]);
}

static void add_folder_cb(PsPreferences *self)
{
    ps_file_chooser_open(GTK_WIDGET(self), _("Add a Folder of Threshold Files"),
                         PS_FILE_CHOOSER_FOLDER, folder_chosen_cb);
}

static void remove_folder_action(GtkWidget *widget, const char *name, GVariant *path)
{
    change_folders(PS_PREFERENCES(widget), ps_catalog_remove_folder,
                   g_variant_get_bytestring(path));
}

static void style_selected_cb(PsPreferences *self)
{
    g_settings_set_enum(self->settings, "color-scheme",
                        (int)adw_combo_row_get_selected(self->style_row));
}

static void ps_preferences_dispose(GObject *object)
{
    g_clear_object(&PS_PREFERENCES(object)->settings);
    G_OBJECT_CLASS(ps_preferences_parent_class)->dispose(object);
}

static void ps_preferences_class_init(PsPreferencesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_preferences_dispose;
    g_type_ensure(PS_TYPE_NOTICE);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("preferences.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, style_row);
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, jobs_spin);
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, threads_spin);
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, folder_list);
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, folder_notice);
    gtk_widget_class_bind_template_child(widget_class, PsPreferences, symbol_row);
    gtk_widget_class_bind_template_callback(widget_class, add_folder_cb);
    gtk_widget_class_install_action(widget_class, "preferences.remove-folder", "ay",
                                    remove_folder_action);
    ps_help_bind(widget_class, "wizard");
}

static void ps_preferences_init(PsPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *ps_preferences_new(GtkWindow *parent, GSettings *settings)
{
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);

    PsPreferences *self = g_object_new(PS_TYPE_PREFERENCES, "transient-for", parent, NULL);

    self->settings = g_object_ref(settings);
    g_settings_bind(self->settings, "concurrent-jobs", self->jobs_spin, "value",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(self->settings, "threads", self->threads_spin, "value",
                    G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(self->settings, "symbol-path", self->symbol_row, "text",
                    G_SETTINGS_BIND_DEFAULT);
    adw_combo_row_set_selected(self->style_row,
                               g_settings_get_enum(self->settings, "color-scheme"));
    g_signal_connect_swapped(self->style_row, "notify::selected", G_CALLBACK(style_selected_cb),
                             self);
    change_folders(self, NULL, NULL);
    return GTK_WINDOW(self);
}
