/* The wizard's first step: choosing logs. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "app/settings/recent-cases.h"
#include "app/settings/settings.h"
#include "app/wizard/widgets/encoding-row.h"
#include "app/wizard/widgets/survey-view.h"
#include "base/error.h"
#include "base/paths.h"

#define SAMPLE "samples/synthetic-site.7z"

/* A longer list of logs is folded, so that what was found in them stays in sight. */
#define MOST_UNFOLDED 4

struct _PsLogsPage {
    PsWizardPage parent_instance;

    GtkWidget *drop_zone;
    PsRecentCases *recent_cases;
    GtkWidget *recent_group;
    GtkListBox *recent_list;
    GtkWidget *chosen_box;
    GtkListBox *chosen_list;
    PsNotice *notice;
    GtkWidget *password_group;
    GtkEditable *password_row;
    GtkWidget *order_group;
    GtkCheckButton *mdy_check;
    GtkCheckButton *dmy_check;
    GtkCheckButton *ymd_check;
    PsSurveyView *survey_view;
    GtkWidget *split_group;
    GtkSwitch *split_switch;
    GtkWidget *encoding_group;
    AdwComboRow *encoding_row;

    GStrv chosen; /* As the list shows them. */
};

G_DEFINE_FINAL_TYPE(PsLogsPage, ps_logs_page, PS_TYPE_WIZARD_PAGE)

static AdwActionRow *create_path_row(const char *path, const char *icon_name)
{
    g_autofree char *sample = ps_paths_get_data(SAMPLE);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *place = g_str_equal(folder, g_get_home_dir()) ? g_strdup(_("Home folder"))
                                                                   : ps_paths_to_display(folder);
    gboolean is_sample = g_str_equal(path, sample);
    AdwActionRow *row = ps_row_new(
        name, is_sample ? _("Made-up data that comes with Perfsleuth") : place, icon_name);

    adw_action_row_set_subtitle_lines(row, 1);
    if (is_sample)
        adw_action_row_add_suffix(row, ps_tag_new(_("Synthetic sample"), "warning"));
    return row;
}

static void show_recent(PsLogsPage *self, PsDraft *draft)
{
    g_auto(GStrv) paths = ps_settings_get_recent(ps_draft_get_settings(draft), PS_KEY_RECENT_LOGS);

    ps_list_box_clear(self->recent_list);
    for (guint i = 0; paths[i] != NULL; i++) {
        AdwActionRow *row = create_path_row(paths[i], "document-open-recent-symbolic");

        gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "^ay", paths[i]);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "logs.add");
        ps_row_add_path_button(row, "window-close-symbolic", _("Forget This Log"), "logs.forget",
                               paths[i]);
        gtk_list_box_append(self->recent_list, GTK_WIDGET(row));
    }
    gtk_widget_set_visible(self->recent_group, paths[0] != NULL && !ps_draft_has_logs(draft));
}

static AdwActionRow *create_chosen_row(gconstpointer paths, guint index)
{
    const char *path = ((const char *const *)paths)[index];
    AdwActionRow *row = create_path_row(path, "text-x-generic-symbolic");

    ps_row_add_path_button(row, "window-close-symbolic", _("Remove This Log"), "logs.remove", path);
    return row;
}

/* A long list is folded, so that what was found in the logs stays in sight. */
static void show_chosen(PsLogsPage *self, GStrv paths)
{
    guint count = ps_job_list_count(paths);

    if (count > 0 && self->chosen != NULL &&
        g_strv_equal((const char **)paths, (const char **)self->chosen))
        return;

    gpointer first = gtk_list_box_get_row_at_index(self->chosen_list, 0);
    gboolean was_open = ADW_IS_EXPANDER_ROW(first) && adw_expander_row_get_expanded(first);

    ps_list_box_clear(self->chosen_list);
    g_strfreev(self->chosen);
    self->chosen = g_strdupv(paths);
    if (count <= MOST_UNFOLDED) {
        for (guint i = 0; i < count; i++)
            gtk_list_box_append(self->chosen_list, GTK_WIDGET(create_chosen_row(paths, i)));
        return;
    }

    g_autofree char *title = ps_describe_files((const char **)paths);
    GtkWidget *row = ps_folded_rows_new(title, "text-x-generic-symbolic", count, create_chosen_row,
                                        self->chosen);

    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), was_open);
    gtk_list_box_append(self->chosen_list, row);
}

static void show_encoding(PsLogsPage *self, PsDraft *draft)
{
    const PsSurvey *survey = ps_draft_get_survey(draft);
    const char *encoding = ps_draft_get_job(draft)->encoding;

    gtk_widget_set_visible(self->encoding_group,
                           encoding != NULL || (survey != NULL && ps_survey_has_text(survey)));
}

static void show_logs(PsLogsPage *self, PsDraft *draft)
{
    const PsJob *job = ps_draft_get_job(draft);
    const GError *error = ps_draft_get_log_error(draft);
    gboolean ambiguous = ps_draft_lacks(draft, PS_ERROR_AMBIGUOUS_DATES);
    gboolean is_locked = ps_draft_lacks(draft, PS_ERROR_PASSWORD);
    g_autofree char *translated = error != NULL ? ps_error_translate(error) : NULL;
    g_autofree char *message = error != NULL ? ps_describe_without_options(translated) : NULL;

    gtk_widget_set_visible(self->drop_zone, !ps_draft_has_logs(draft));
    gtk_widget_set_visible(self->chosen_box, ps_draft_has_logs(draft));
    gtk_widget_set_visible(GTK_WIDGET(self->recent_cases), !ps_draft_has_logs(draft));
    show_recent(self, draft);
    show_chosen(self, job->files);

    ps_notice_show(self->notice, ambiguous ? PS_NOTICE_WARNING : PS_NOTICE_ERROR,
                   g_error_matches(error, PS_ERROR, PS_ERROR_PASSWORD) ? NULL : message);
    gtk_widget_set_visible(self->password_group, is_locked);
    adw_preferences_group_set_description(
        ADW_PREFERENCES_GROUP(self->password_group),
        job->password != NULL
            ? _("That password is wrong.")
            : _("An archive is encrypted. Its password is used for this job, and never stored."));
    gtk_editable_set_text(self->password_row, "");
    gtk_widget_set_visible(self->order_group, ambiguous || job->date_order != PS_DATE_ORDER_AUTO);
    gtk_check_button_set_active(self->mdy_check, job->date_order == PS_DATE_ORDER_MDY);
    gtk_check_button_set_active(self->dmy_check, job->date_order == PS_DATE_ORDER_DMY);
    gtk_check_button_set_active(self->ymd_check, job->date_order == PS_DATE_ORDER_YMD);

    gtk_widget_set_visible(GTK_WIDGET(self->survey_view), error == NULL);
    ps_survey_view_update(self->survey_view, draft);
}

static void ps_logs_page_update(PsWizardPage *self, PsDraft *draft)
{
    const PsSurvey *survey = ps_draft_get_survey(draft);
    const GError *error = ps_draft_get_log_error(draft);
    g_autofree char *computers = survey != NULL ? ps_survey_describe_computers(survey) : NULL;

    if (!ps_draft_has_logs(draft))
        ps_wizard_page_set_status(self, NULL, _("Choose a log first"));
    else if (g_error_matches(error, PS_ERROR, PS_ERROR_AMBIGUOUS_DATES))
        ps_wizard_page_set_status(self, NULL, _("Choose the order of the date"));
    else if (g_error_matches(error, PS_ERROR, PS_ERROR_PASSWORD))
        ps_wizard_page_set_status(self, NULL, _("Type the password of the archive"));
    else if (error != NULL)
        ps_wizard_page_set_status(self, NULL, _("The logs cannot be read"));
    else
        ps_wizard_page_set_status(self, survey != NULL ? computers : _("Reading…"), NULL);
}

static void show_survey(PsLogsPage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);
    const PsSurvey *survey = ps_draft_get_survey(draft);

    show_logs(self, draft);
    show_encoding(self, draft);
    gtk_widget_set_visible(self->split_group,
                           survey != NULL && ps_survey_get_computers(survey)->len > 1);
}

static void ps_logs_page_attach(PsWizardPage *page, PsDraft *draft)
{
    PsLogsPage *self = PS_LOGS_PAGE(page);

    g_signal_connect_object(draft, "notify::survey", G_CALLBACK(show_survey), self,
                            G_CONNECT_SWAPPED);
    ps_encoding_row_attach(self->encoding_row, ps_draft_get_form(draft));
    ps_recent_cases_set_settings(self->recent_cases, ps_draft_get_settings(draft));
    g_object_bind_property(draft, "per-machine", self->split_switch, "active",
                           G_BINDING_BIDIRECTIONAL);
    g_signal_connect_object(self->survey_view, "assigned", G_CALLBACK(ps_draft_assign), draft,
                            G_CONNECT_SWAPPED);
}

static void order_toggled_cb(PsLogsPage *self, GtkCheckButton *check)
{
    PsDateOrder order = check == self->mdy_check   ? PS_DATE_ORDER_MDY
                        : check == self->dmy_check ? PS_DATE_ORDER_DMY
                                                   : PS_DATE_ORDER_YMD;
    PsJobForm *form = ps_wizard_page_get_form(self);

    /* A range that was chosen under another order means nothing under this one. */
    if (gtk_check_button_get_active(check) && order != ps_job_form_get_job(form)->date_order)
        g_object_set(form, "begin", PS_TIME_NONE, "end", PS_TIME_NONE, "date-order", order, NULL);
}

static void password_applied_cb(PsLogsPage *self)
{
    g_object_set(ps_wizard_page_get_form(self), "password",
                 gtk_editable_get_text(self->password_row), NULL);
}

/* The control that was used is about to go away, so the keyboard moves on to the main button. */
static void refocus(GtkWidget *page)
{
    gtk_widget_activate_action(page, "wizard.go-to", "u", 0);
}

static void add_logs(GtkWidget *page, const char *const *paths)
{
    ps_draft_add_logs(ps_wizard_page_get_draft(page), paths);
    refocus(page);
}

static void add_action(GtkWidget *page, const char *name, GVariant *path)
{
    g_autofree char *copy = g_variant_dup_bytestring(path, NULL);

    add_logs(page, (const char *[]){copy, NULL});
}

static void add_folder_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    ps_file_chooser_open(page, _("Choose a Folder of Logs"), PS_FILE_CHOOSER_FOLDER, add_logs);
}

static void add_sample_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    g_autofree char *sample = ps_paths_get_data(SAMPLE);

    add_logs(page, (const char *[]){sample, NULL});
}

static void remove_action(GtkWidget *page, const char *name, GVariant *path)
{
    ps_draft_remove_log(ps_wizard_page_get_draft(page), g_variant_get_bytestring(path));
    refocus(page);
}

static void forget_action(GtkWidget *page, const char *name, GVariant *path)
{
    PsDraft *draft = ps_wizard_page_get_draft(page);

    ps_settings_remove_recent(ps_draft_get_settings(draft), PS_KEY_RECENT_LOGS,
                              g_variant_get_bytestring(path));
    show_recent(PS_LOGS_PAGE(page), draft);
}

static void ps_logs_page_finalize(GObject *object)
{
    g_strfreev(PS_LOGS_PAGE(object)->chosen);
    G_OBJECT_CLASS(ps_logs_page_parent_class)->finalize(object);
}

static void ps_logs_page_class_init(PsLogsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(PS_TYPE_RECENT_CASES);
    g_type_ensure(PS_TYPE_SURVEY_VIEW);
    G_OBJECT_CLASS(klass)->finalize = ps_logs_page_finalize;
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_logs_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_logs_page_update;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/logs-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, drop_zone);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, recent_cases);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, password_group);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, password_row);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, recent_group);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, recent_list);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, chosen_box);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, chosen_list);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, notice);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, order_group);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, mdy_check);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, dmy_check);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, ymd_check);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, survey_view);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, split_group);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, split_switch);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, encoding_group);
    gtk_widget_class_bind_template_child(widget_class, PsLogsPage, encoding_row);
    gtk_widget_class_bind_template_callback(widget_class, order_toggled_cb);
    gtk_widget_class_bind_template_callback(widget_class, password_applied_cb);

    gtk_widget_class_install_action(widget_class, "logs.add", "ay", add_action);
    gtk_widget_class_install_action(widget_class, "logs.add-folder", NULL, add_folder_action);
    gtk_widget_class_install_action(widget_class, "logs.add-sample", NULL, add_sample_action);
    gtk_widget_class_install_action(widget_class, "logs.remove", "ay", remove_action);
    gtk_widget_class_install_action(widget_class, "logs.forget", "ay", forget_action);
}

static void ps_logs_page_init(PsLogsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
