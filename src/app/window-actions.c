/* The actions of the main window, for its menu, its shortcuts and the buttons of its views. */
#include "app/window-private.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/help.h"
#include "app/wizard/template-dialog.h"

static void new_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ps_window_show_view(self, "wizard");
    ps_window_restart_wizard(self);
}

static void open_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ps_file_chooser_open(self, _("Choose Logs"), PS_FILE_CHOOSER_FILES, ps_window_open_logs);
}

static void case_chosen_cb(GtkWidget *window, const char *const *paths)
{
    ps_case_opener_open_file(PS_WINDOW(window)->cases, paths[0]);
}

static void choose_case_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ps_file_chooser_open(self, _("Open a Case"), PS_FILE_CHOOSER_FILE, case_chosen_cb);
}

static void open_case_action(GSimpleAction *action, GVariant *path, gpointer self)
{
    ps_case_opener_open_file(PS_WINDOW(self)->cases, g_variant_get_bytestring(path));
}

static void reload_thresholds_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ps_draft_reload_offers(ps_wizard_get_draft(PS_WINDOW(self)->wizard));
}

static void edit_thresholds_action(GSimpleAction *action, GVariant *file, gpointer self)
{
    g_autoptr(PsJob) job = ps_draft_build_job(ps_wizard_get_draft(PS_WINDOW(self)->wizard));

    ps_window_open_editor(self, file != NULL ? g_variant_get_bytestring(file) : NULL, NULL, job);
}

static void help_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gboolean has_logs = ps_draft_has_logs(ps_wizard_get_draft(PS_WINDOW(self)->wizard));

    if (ps_window_shows_view(self, "results"))
        ps_help_show(self, ps_results_pane_get_help_page(PS_WINDOW(self)->results));
    else
        ps_help_show(self,
                     has_logs || ps_window_shows_view(self, "queue") ? "wizard" : "first-case");
}

static void launch_action(GSimpleAction *action, GVariant *path, gpointer self)
{
    ps_show_file(self, g_variant_get_bytestring(path));
}

static void view_action(GSimpleAction *action, GVariant *name, gpointer self)
{
    ps_window_show_view(self, g_variant_get_string(name, NULL));
}

static void start_queue_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    ps_queue_start(PS_WINDOW(self)->queue);
}

static PsQueueEntry *get_entry(PsWindow *self, GVariant *position)
{
    return g_list_model_get_item(G_LIST_MODEL(self->queue), g_variant_get_uint32(position));
}

static void show_job_action(GSimpleAction *action, GVariant *position, gpointer self)
{
    g_autoptr(PsQueueEntry) entry = get_entry(self, position);

    if (entry != NULL && ps_queue_entry_get_case_file(entry) != NULL)
        ps_case_opener_open_entry(PS_WINDOW(self)->cases, entry);
}

static void edit_job_action(GSimpleAction *action, GVariant *position, gpointer data)
{
    PsWindow *self = data;
    g_autoptr(PsQueueEntry) entry = get_entry(self, position);

    if (entry == NULL)
        return;
    g_set_object(&self->editing, entry);
    self->draft_used = FALSE;
    ps_window_show_view(self, "wizard");
    ps_wizard_edit(self->wizard, ps_queue_entry_get_job(entry));
}

static void export_template_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    PsWindow *self = data;
    g_auto(GStrv) thresholds = ps_draft_dup_thresholds(ps_wizard_get_draft(self->wizard));

    gtk_window_present(ps_template_dialog_new(GTK_WINDOW(self), (const char **)thresholds));
}

void ps_window_add_actions(PsWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", new_action},
        {"open", open_action},
        {"choose-case", choose_case_action},
        {"open-case", open_case_action, "ay"},
        {"reload-thresholds", reload_thresholds_action},
        {"help", help_action},
        {"launch", launch_action, "ay"},
        {"view", view_action, "s"},
        {"start-queue", start_queue_action},
        {"show-job", show_job_action, "u"},
        {"edit-job", edit_job_action, "u"},
        {"export-template", export_template_action},
        {"edit-thresholds", edit_thresholds_action, "ay"},
        {"new-thresholds", edit_thresholds_action},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
