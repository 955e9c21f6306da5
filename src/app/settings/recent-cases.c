/* Makes a row for each case in the settings' list. */
#include "app/settings/recent-cases.h"

#include <glib/gi18n-lib.h>

#include "app/common/widgets.h"
#include "app/settings/settings.h"
#include "base/paths.h"

struct _PsRecentCases {
    AdwBin parent_instance;

    GSettings *settings;
};

G_DEFINE_FINAL_TYPE(PsRecentCases, ps_recent_cases, ADW_TYPE_BIN)

static GtkWidget *create_row(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *place = ps_paths_to_display(folder);
    char *extension = strrchr(name, '.');

    if (extension != NULL && extension > name)
        *extension = '\0';

    AdwActionRow *row = ps_row_new(name, place, PS_APP_ID "-symbolic");
    adw_action_row_set_subtitle_lines(row, 1);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-case");
    ps_row_add_path_button(row, "window-close-symbolic", _("Forget This Case"), "cases.forget",
                           path);
    return GTK_WIDGET(row);
}

static void update(PsRecentCases *self)
{
    g_auto(GStrv) paths = ps_settings_get_recent(self->settings, PS_KEY_RECENT_CASES);
    GtkWidget *group =
        *paths != NULL ? g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Recent Cases"), NULL)
                       : NULL;

    for (GStrv path = paths; *path != NULL; path++)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), create_row(*path));
    adw_bin_set_child(ADW_BIN(self), group);
}

void ps_recent_cases_set_settings(PsRecentCases *self, GSettings *settings)
{
    g_return_if_fail(PS_IS_RECENT_CASES(self) && self->settings == NULL && G_IS_SETTINGS(settings));

    self->settings = g_object_ref(settings);
    g_signal_connect_object(settings, "changed::" PS_KEY_RECENT_CASES, G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    update(self);
}

static void forget_action(GtkWidget *widget, const char *name, GVariant *path)
{
    ps_settings_remove_recent(PS_RECENT_CASES(widget)->settings, PS_KEY_RECENT_CASES,
                              g_variant_get_bytestring(path));
}

static void ps_recent_cases_dispose(GObject *object)
{
    g_clear_object(&PS_RECENT_CASES(object)->settings);
    G_OBJECT_CLASS(ps_recent_cases_parent_class)->dispose(object);
}

static void ps_recent_cases_class_init(PsRecentCasesClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_recent_cases_dispose;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "cases.forget", "ay", forget_action);
}

static void ps_recent_cases_init(PsRecentCases *self)
{
}
