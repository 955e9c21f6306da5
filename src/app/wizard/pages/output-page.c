/* The wizard's step for where reports go and what they may reveal. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/paths.h"
#include "job/runner.h"

/* Longer than the time between two keys, so that half-typed folders are not checked. */
#define TYPING_PAUSE_MILLISECONDS 300

static const struct {
    const char *name;
    const char *label;
} formats[] = {
    {"html", "_HTML"}, {"pdf", "P_DF"}, {"docx", "_Word"}, {"xml", "_XML"}, {"json", "_JSON"}};

struct _PsOutputPage {
    PsWizardPage parent_instance;

    GtkEditable *folder_row;
    GtkEditable *name_row;
    GtkEditable *customer_row;
    AdwActionRow *formats_row;
    GtkCheckButton *checks[G_N_ELEMENTS(formats)];
    PsNotice *notice;
    GtkSwitch *anonymize_switch;
    GtkSwitch *private_switch;

    guint check_source;
    PsWork *checking;
    GError *folder_error;
};

G_DEFINE_FINAL_TYPE(PsOutputPage, ps_output_page, PS_TYPE_WIZARD_PAGE)

static gpointer check_run(gpointer job, PsWork *work, GError **error)
{
    ps_job_check_destination(job, error);
    return NULL;
}

static void check_done(gpointer owner, gpointer result, const GError *error)
{
    PsOutputPage *self = owner;

    g_clear_error(&self->folder_error);
    self->folder_error = error != NULL ? g_error_copy(error) : NULL;
    ps_wizard_page_update(self);
}

/* On a thread, because the folder may be on a share that is slow to answer. */
static gboolean start_check(gpointer data)
{
    static const PsTaskKind kind = {check_run, (GDestroyNotify)ps_job_free, NULL, check_done};
    PsOutputPage *self = data;
    PsDraft *draft = ps_wizard_page_get_draft(self);

    self->check_source = 0;
    if (ps_draft_has_logs(draft) && ps_draft_get_job(draft)->output_dir != NULL)
        ps_task_start(&self->checking, &kind, ps_job_copy(ps_draft_get_job(draft)), self);
    return G_SOURCE_REMOVE;
}

static void stop_check(PsOutputPage *self)
{
    g_clear_handle_id(&self->check_source, g_source_remove);
    ps_task_cancel(&self->checking);
    g_clear_error(&self->folder_error);
}

static void schedule_check(gpointer page, PsDraft *draft)
{
    PsOutputPage *self = page;

    stop_check(self);
    self->check_source = g_timeout_add(TYPING_PAUSE_MILLISECONDS, start_check, self);
}

static gboolean has_format(const PsJob *job, const char *format)
{
    if (job->formats == NULL)
        return g_str_equal(format, "html");
    return g_strv_contains((const char **)job->formats, format);
}

static void show_folder(PsOutputPage *self, const char *folder)
{
    g_autofree char *text = ps_paths_to_display(folder != NULL ? folder : "");

    gtk_editable_set_text(self->folder_row, text);
}

static void load_controls(gpointer page, PsDraft *draft)
{
    PsOutputPage *self = page;
    const PsJob *job = ps_draft_get_job(draft);

    show_folder(self, job->output_dir);
    gtk_editable_set_text(self->name_row, job->name != NULL ? job->name : "");
    gtk_editable_set_text(self->customer_row, job->customer != NULL ? job->customer : "");
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        gtk_check_button_set_active(self->checks[i], has_format(job, formats[i].name));
}

static void ps_output_page_attach(PsWizardPage *page, PsDraft *draft)
{
    PsJobForm *form = ps_draft_get_form(draft);

    ps_wizard_page_bind(page, "anonymize", PS_OUTPUT_PAGE(page)->anonymize_switch);
    ps_wizard_page_bind(page, "include-private", PS_OUTPUT_PAGE(page)->private_switch);
    ps_wizard_page_follow(page, form, "replaced", load_controls);
    ps_wizard_page_follow(page, form, "notify::files", schedule_check);
    ps_wizard_page_follow(page, form, "notify::output-dir", schedule_check);
    ps_wizard_page_follow(page, form, "notify::name", schedule_check);
}

/* The default name follows the logs and the options, but not while the user is typing. */
static void show_default_name(PsOutputPage *self, PsDraft *draft)
{
    const PsJob *job = ps_draft_get_job(draft);

    if (job->name == NULL && !ps_widget_has_focus_within(self->name_row)) {
        g_autofree char *name = ps_draft_has_logs(draft) ? ps_job_get_default_name(job) : NULL;

        gtk_editable_set_text(self->name_row, name != NULL ? name : "");
    }
}

static gboolean is_safe_name(const char *name)
{
    g_autofree char *safe = ps_paths_make_safe_name(name);

    return g_str_equal(safe, name);
}

static void ps_output_page_update(PsWizardPage *page, PsDraft *draft)
{
    PsOutputPage *self = PS_OUTPUT_PAGE(page);
    const PsJob *job = ps_draft_get_job(draft);
    g_autofree char *summary = ps_describe_formats(job);
    gboolean bad_name = job->name != NULL && !is_safe_name(job->name);
    const char *problem = NULL;

    show_default_name(self, draft);

    if (job->output_dir == NULL)
        problem = _("Choose a folder, or type its full path");
    else if (bad_name)
        problem = _("A file cannot have this name");
    else if (self->folder_error != NULL)
        problem = _("The report cannot be written to this folder");
    else if (job->formats != NULL && job->formats[0] == NULL)
        problem = _("Tick at least one format");
    ps_widget_set_class(self->folder_row, "error",
                        job->output_dir == NULL || (self->folder_error != NULL && !bad_name));
    ps_widget_set_class(self->name_row, "error", bad_name);
    ps_notice_show(self->notice, PS_NOTICE_ERROR,
                   self->folder_error != NULL && !bad_name ? self->folder_error->message : problem);
    ps_wizard_page_set_status(self, summary, problem);
}

/* Returns NULL for a relative path, which would depend on where the program was started. */
static char *parse_folder(const char *text)
{
    if (text[0] == '~' && (text[1] == '\0' || G_IS_DIR_SEPARATOR(text[1])))
        return g_build_filename(g_get_home_dir(), text + 1, NULL);
    return g_path_is_absolute(text) ? g_strdup(text) : NULL;
}

static void folder_changed_cb(PsOutputPage *self)
{
    g_autofree char *folder = parse_folder(gtk_editable_get_text(self->folder_row));

    ps_wizard_page_set(self, "output-dir", folder, NULL);
}

static void folder_chosen_cb(GtkWidget *page, const char *const *paths)
{
    /* The text is only for show: a path need not be UTF-8. */
    show_folder(PS_OUTPUT_PAGE(page), paths[0]);
    ps_wizard_page_set(page, "output-dir", paths[0], NULL);
}

static void choose_folder_cb(GtkWidget *page)
{
    ps_file_chooser_open(page, _("Choose a Folder for Reports"), PS_CHOOSE_FOLDER,
                         folder_chosen_cb);
}

static void text_changed_cb(PsOutputPage *self, GtkEditable *row)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(row)));

    ps_wizard_page_set(self, row == self->name_row ? "name" : "customer",
                       *text != '\0' ? text : NULL, NULL);
}

static void format_toggled_cb(PsOutputPage *self)
{
    g_auto(GStrv) chosen = g_new0(char *, 1);

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (gtk_check_button_get_active(self->checks[i]))
            ps_job_list_add(&chosen, formats[i].name);
    }
    ps_wizard_page_set(self, "formats", chosen, NULL);
}

static void ps_output_page_dispose(GObject *object)
{
    stop_check(PS_OUTPUT_PAGE(object));
    G_OBJECT_CLASS(ps_output_page_parent_class)->dispose(object);
}

static void ps_output_page_class_init(PsOutputPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_output_page_dispose;
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_output_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_output_page_update;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/output-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, folder_row);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, name_row);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, customer_row);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, formats_row);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, notice);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, anonymize_switch);
    gtk_widget_class_bind_template_child(widget_class, PsOutputPage, private_switch);
    gtk_widget_class_bind_template_callback(widget_class, folder_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, choose_folder_cb);
    gtk_widget_class_bind_template_callback(widget_class, text_changed_cb);
}

static void ps_output_page_init(PsOutputPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", formats[i].label,
                                       "use-underline", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(self->checks[i], "toggled", G_CALLBACK(format_toggled_cb), self);
        adw_action_row_add_suffix(self->formats_row, GTK_WIDGET(self->checks[i]));
    }
}
