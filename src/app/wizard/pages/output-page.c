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
#include "job/running/runner.h"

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

    gboolean is_showing_default;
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

static void schedule_check(PsOutputPage *self)
{
    stop_check(self);
    self->check_source = g_timeout_add(TYPING_PAUSE_MILLISECONDS, start_check, self);
}

static gboolean has_format(const PsJob *job, const char *format)
{
    if (job->formats == NULL)
        return g_str_equal(format, "html");
    return g_strv_contains((const char **)job->formats, format);
}

static gboolean formats_to_tick(GBinding *binding, const GValue *from, GValue *to, gpointer format)
{
    g_autoptr(PsJobForm) form = PS_JOB_FORM(g_binding_dup_source(binding));

    g_value_set_boolean(to, has_format(ps_job_form_get_job(form), format));
    return TRUE;
}

static gboolean tick_to_formats(GBinding *binding, const GValue *from, GValue *to, gpointer format)
{
    g_autoptr(PsJobForm) form = PS_JOB_FORM(g_binding_dup_source(binding));
    GStrv chosen = g_new0(char *, 1);

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i].name == format ? g_value_get_boolean(from)
                                      : has_format(ps_job_form_get_job(form), formats[i].name))
            ps_job_list_add(&chosen, formats[i].name);
    }
    g_value_take_boxed(to, chosen);
    return TRUE;
}

/* The text is only for show: a path need not be UTF-8. */
static gboolean folder_to_text(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    const char *folder = g_value_get_string(from);

    g_value_take_string(to, ps_paths_to_display(folder != NULL ? folder : ""));
    return TRUE;
}

/* A relative path gives no folder, since it would depend on where the program was started. */
static gboolean text_to_folder(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    const char *text = g_value_get_string(from);

    if (text[0] == '~' && (text[1] == '\0' || G_IS_DIR_SEPARATOR(text[1])))
        g_value_take_string(to, g_build_filename(g_get_home_dir(), text + 1, NULL));
    else if (g_path_is_absolute(text))
        g_value_set_string(to, text);
    return TRUE;
}

static gboolean optional_to_text(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_string(to, g_value_get_string(from) != NULL ? g_value_get_string(from) : "");
    return TRUE;
}

static gboolean text_to_optional(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_autofree char *text = g_strstrip(g_value_dup_string(from));

    g_value_set_string(to, *text != '\0' ? text : NULL);
    return TRUE;
}

/* The default name is shown as if it had been typed, and must not be taken for the user's own. */
static gboolean text_to_name(GBinding *binding, const GValue *from, GValue *to, gpointer page)
{
    return !PS_OUTPUT_PAGE(page)->is_showing_default && text_to_optional(binding, from, to, NULL);
}

static void ps_output_page_attach(PsWizardPage *page, PsDraft *draft)
{
    PsOutputPage *self = PS_OUTPUT_PAGE(page);
    PsJobForm *form = ps_draft_get_form(draft);
    const char *const checked[] = {"notify::files", "notify::output-dir", "notify::name"};

    g_object_bind_property(form, "anonymize", self->anonymize_switch, "active", PS_BIND_CONTROL);
    g_object_bind_property(form, "include-private", self->private_switch, "active",
                           PS_BIND_CONTROL);
    g_object_bind_property_full(form, "output-dir", self->folder_row, "text", PS_BIND_CONTROL,
                                folder_to_text, text_to_folder, NULL, NULL);
    g_object_bind_property_full(form, "name", self->name_row, "text", PS_BIND_CONTROL,
                                optional_to_text, text_to_name, self, NULL);
    g_object_bind_property_full(form, "customer", self->customer_row, "text", PS_BIND_CONTROL,
                                optional_to_text, text_to_optional, NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
        g_object_bind_property_full(form, "formats", self->checks[i], "active", PS_BIND_CONTROL,
                                    formats_to_tick, tick_to_formats, (gpointer)formats[i].name,
                                    NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(checked); i++)
        g_signal_connect_object(form, checked[i], G_CALLBACK(schedule_check), self,
                                G_CONNECT_SWAPPED);
}

/* The default name follows the logs and the options, but not while the user is typing. */
static void show_default_name(PsOutputPage *self, PsDraft *draft)
{
    const PsJob *job = ps_draft_get_job(draft);

    if (job->name == NULL && !ps_widget_has_focus_within(self->name_row)) {
        g_autofree char *name = ps_draft_has_logs(draft) ? ps_job_get_default_name(job) : NULL;

        self->is_showing_default = TRUE;
        gtk_editable_set_text(self->name_row, name != NULL ? name : "");
        self->is_showing_default = FALSE;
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

static void folder_chosen_cb(GtkWidget *page, const char *const *paths)
{
    g_object_set(ps_wizard_page_get_form(page), "output-dir", paths[0], NULL);
}

static void choose_folder_cb(GtkWidget *page)
{
    ps_file_chooser_open(page, _("Choose a Folder for Reports"), PS_FILE_CHOOSER_FOLDER,
                         folder_chosen_cb);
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
    gtk_widget_class_bind_template_callback(widget_class, choose_folder_cb);
}

static void ps_output_page_init(PsOutputPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        self->checks[i] = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", formats[i].label,
                                       "use-underline", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
        adw_action_row_add_suffix(self->formats_row, GTK_WIDGET(self->checks[i]));
    }
}
