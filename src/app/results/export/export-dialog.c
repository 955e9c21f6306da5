/* The dialog that exports a case. */
#include "app/results/export/export-dialog.h"

#include "app/common/file-chooser.h"
#include "app/common/form.h"
#include "app/common/help.h"
#include "app/common/resources.h"
#include "app/common/saving.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/results/export/preview.h"
#include "base/paths.h"

#include <glib/gi18n-lib.h>

/* The preview waits for a pause in the typing. */
#define PAUSE_MILLISECONDS 300

/* In pixels: sharp in print at the size of a letterhead, and small enough to keep in a case. */
#define LOGO_WIDTH 900
#define LOGO_HEIGHT 300

#define PS_TYPE_EXPORT_DIALOG (ps_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(PsExportDialog, ps_export_dialog, PS, EXPORT_DIALOG, AdwWindow)

struct _PsExportDialog {
    AdwWindow parent_instance;

    /* From the template. */
    AdwComboRow *format_row;
    GtkLabel *format_note;
    GtkEditable *title_row;
    GtkEditable *customer_row;
    GtkEditable *author_row;
    GtkEditable *firm_row;
    AdwActionRow *logo_row;
    AdwComboRow *paper_row;
    GtkSwitch *appendix_switch;
    AdwActionRow *remembered_row;
    PsReportPreview *preview;

    gboolean is_filled;
    gboolean is_changed;
    guint pause;

    GtkWidget *owner;
    PsResults *results;
    GSettings *settings;
    GBytes *logo;
    char *logo_path; /* Of the file that is being read. */
    PsWork *reading_logo;
    GPtrArray *remembered; /* The customer's expectations that would change this case. */
    PsWork *recalling;
};

G_DEFINE_FINAL_TYPE(PsExportDialog, ps_export_dialog, ADW_TYPE_WINDOW)

/* In the order of the template's list. The last needs more than a case holds. */
static const struct {
    PsJobOutput output;
    const char *extension;
    const char *note;
} formats[] = {
    {PS_JOB_OUTPUT_PDF, "pdf", NULL},
    {PS_JOB_OUTPUT_DOCX, "docx", N_("Word breaks the pages a little differently.")},
    {PS_JOB_OUTPUT_HTML, "html",
     N_("One file with every detail, which prints as the short report.")},
    {PS_JOB_OUTPUT_JSON, "json", N_("For programs: all the results, without the cover.")},
    {PS_JOB_OUTPUT_XML, "xml", N_("For PAL’s tools: the analyses, without your changes.")},
};

static void read_text(GtkEditable *row, char **field)
{
    g_free(*field);
    *field = ps_form_dup_text(row);
    if (!**field)
        g_clear_pointer(field, g_free);
}

static void read_cover(PsExportDialog *self, PsCover *cover)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    ps_cover_clear(cover);
    *cover = (PsCover){
        .date = g_date_time_format(now, "%F"),
        .logo = self->logo ? g_bytes_ref(self->logo) : NULL,
        .paper = adw_combo_row_get_selected(self->paper_row),
        .has_appendix = gtk_switch_get_active(self->appendix_switch),
    };
    read_text(self->title_row, &cover->title);
    read_text(self->customer_row, &cover->customer);
    read_text(self->author_row, &cover->author);
    read_text(self->firm_row, &cover->firm);
}

static PsCaseContents *dup_contents(PsExportDialog *self)
{
    PsCaseContents *contents = ps_case_contents_copy(ps_results_get_contents(self->results));

    read_cover(self, ps_edits_get_cover(contents->edits));
    return contents;
}

static gpointer recall(gpointer customer, PsWork *work, GError **error)
{
    return ps_expectations_recall(customer, error);
}

static gboolean covers_a_finding(PsExportDialog *self, const PsExpectation *expectation)
{
    const GPtrArray *findings =
        ps_document_find(ps_results_get_document(self->results), PS_FINDINGS_ID)->children;

    for (guint i = 0; i < findings->len; i++)
        if (ps_expectation_covers(expectation, findings->pdata[i],
                                  ps_results_get_clock(self->results)))
            return TRUE;
    return FALSE;
}

/* They are only offered, since the customer's name may be left over from the last case. */
static void recalled_cb(gpointer owner, gpointer result, const GError *error)
{
    PsExportDialog *self = owner;
    g_autoptr(GPtrArray) all = result;
    g_autoptr(GString) reasons = g_string_new(NULL);

    g_ptr_array_set_size(self->remembered, 0);
    for (guint i = 0; all && i < all->len; i++) {
        const PsExpectation *expectation = all->pdata[i];

        if (!covers_a_finding(self, expectation))
            continue;
        g_string_append_printf(reasons, reasons->len > 0 ? "\n%s" : "%s", expectation->reason);
        g_ptr_array_add(self->remembered, ps_expectation_copy(expectation));
    }
    ps_row_set_text(self->remembered_row, _("Expected at This Customer’s"), reasons->str);
    gtk_widget_set_visible(GTK_WIDGET(self->remembered_row), self->remembered->len > 0);
}

static void refresh(gpointer data)
{
    static const PsTaskKind kind = {recall, g_free, (GDestroyNotify)g_ptr_array_unref, recalled_cb};
    PsExportDialog *self = data;

    self->pause = 0;
    ps_report_preview_show(self->preview, dup_contents(self));
    ps_task_start(&self->recalling, &kind, ps_form_dup_text(self->customer_row), self);
}

static void refresh_soon(PsExportDialog *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(PAUSE_MILLISECONDS, refresh, self);
}

static void changed_cb(PsExportDialog *self)
{
    if (!self->is_filled)
        return;
    self->is_changed = TRUE;
    refresh_soon(self);
}

static void apply_remembered_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(widget);
    g_autoptr(PsEdits) edits = ps_results_dup_edits(self->results);

    for (guint i = 0; i < self->remembered->len; i++)
        ps_edits_expect(edits, self->remembered->pdata[i]);
    ps_results_set_edits(self->results, edits);
    changed_cb(self);
}

static void format_changed_cb(PsExportDialog *self)
{
    if (!self->is_filled)
        return;

    guint format = adw_combo_row_get_selected(self->format_row);
    const char *note = formats[format].note ? _(formats[format].note) : NULL;

    ps_label_show(self->format_note, note);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.save", !self->reading_logo);
}

/* `detail` says which it is, or why there is none. Takes `logo`. */
static void set_logo(PsExportDialog *self, GBytes *logo, const char *detail)
{
    g_clear_pointer(&self->logo, g_bytes_unref);
    self->logo = logo;
    ps_row_set_text(self->logo_row, _("Logo"), detail);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "export.remove-logo", logo != NULL);
    format_changed_cb(self);
}

static gpointer read_logo(gpointer path, PsWork *work, GError **error)
{
    g_autoptr(GdkPixbuf) image =
        gdk_pixbuf_new_from_file_at_size(path, LOGO_WIDTH, LOGO_HEIGHT, error);
    g_autoptr(GdkTexture) texture = image ? gdk_texture_new_for_pixbuf(image) : NULL;

    return texture ? gdk_texture_save_to_png_bytes(texture) : NULL;
}

static void logo_read_cb(gpointer owner, gpointer logo, const GError *error)
{
    PsExportDialog *self = owner;
    g_autofree char *name = g_filename_display_basename(self->logo_path);

    set_logo(self, logo, logo ? name : error->message);
    if (logo && g_utf8_validate(self->logo_path, -1, NULL))
        g_settings_set_string(self->settings, "report-logo", self->logo_path);
    refresh_soon(self);
}

static void start_reading_logo(PsExportDialog *self, const char *path)
{
    static const PsTaskKind kind = {read_logo, g_free, (GDestroyNotify)g_bytes_unref, logo_read_cb};

    g_free(self->logo_path);
    self->logo_path = g_strdup(path);
    ps_task_start(&self->reading_logo, &kind, g_strdup(path), self);
    format_changed_cb(self);
}

static void logo_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    PS_EXPORT_DIALOG(widget)->is_changed = TRUE;
    start_reading_logo(PS_EXPORT_DIALOG(widget), paths[0]);
}

static void choose_logo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_file_chooser_open(widget, _("Choose a Logo"), PS_FILE_CHOOSER_FILE, logo_chosen_cb);
}

static void remove_logo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(widget);

    set_logo(self, NULL, NULL);
    g_settings_reset(self->settings, "report-logo");
    changed_cb(self);
}

static void remember_text(PsExportDialog *self, const char *key, const char *text)
{
    g_settings_set_string(self->settings, key, text ? text : "");
}

/* Past the results, since the cover is not one of the changes that Undo takes back. */
static void keep_cover(PsExportDialog *self)
{
    PsEdits *edits = ps_results_dup_edits(self->results);
    PsCover *cover = ps_edits_get_cover(edits);

    read_cover(self, cover);
    remember_text(self, "report-customer", cover->customer);
    remember_text(self, "report-author", cover->author);
    remember_text(self, "report-firm", cover->firm);
    remember_text(self, "report-paper", cover->paper == PS_PAPER_LETTER ? "letter" : "a4");
    remember_text(self, "report-format",
                  formats[adw_combo_row_get_selected(self->format_row)].extension);
    g_settings_set_boolean(self->settings, "report-appendix", cover->has_appendix);
    ps_case_set_edits(ps_results_get_case(self->results), edits);
}

typedef struct {
    PsCaseContents *contents;
    PsJobOutput format;
} Export;

static void free_export(gpointer data)
{
    g_autofree Export *export = data;

    ps_case_contents_free(export->contents);
}

static gboolean run_export(gpointer data, const char *path, PsWork *work, GError **error)
{
    const Export *export = data;

    return ps_case_contents_export(export->contents, export->format, path, work, error);
}

static void close_window(gpointer window)
{
    gtk_window_close(window);
    g_object_unref(window);
}

static void file_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(widget);
    Export export = {dup_contents(self),
                     formats[adw_combo_row_get_selected(self->format_row)].output};

    ps_save_in_background(self->owner ? self->owner : widget, paths[0], run_export,
                          g_memdup2(&export, sizeof export), free_export);
    self->is_changed = TRUE;

    /* The file chooser is still at work, and must not lose its parent before it is done. */
    g_idle_add_once(close_window, g_object_ref(self));
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(widget);
    g_autofree char *title = ps_form_dup_text(self->title_row);
    g_autofree char *stem =
        ps_paths_make_safe_name(title[0] ? title : ps_results_get_document(self->results)->title);
    g_autofree char *file = g_strconcat(
        stem, ".", formats[adw_combo_row_get_selected(self->format_row)].extension, NULL);
    g_autofree char *folder = ps_case_dup_folder(ps_results_get_case(self->results));
    g_autofree char *path = g_build_filename(folder ? folder : "", file, NULL);

    ps_file_chooser_save(widget, _("Export Report"), path, file_chosen_cb);
}

static gboolean ps_export_dialog_close_request(GtkWindow *window)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(window);

    if (self->is_changed)
        keep_cover(self);
    return GTK_WINDOW_CLASS(ps_export_dialog_parent_class)->close_request(window);
}

static void ps_export_dialog_dispose(GObject *object)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(object);

    self->is_filled = self->is_changed = FALSE;
    g_clear_handle_id(&self->pause, g_source_remove);
    ps_task_cancel(&self->reading_logo);
    ps_task_cancel(&self->recalling);
    G_OBJECT_CLASS(ps_export_dialog_parent_class)->dispose(object);
}

static void ps_export_dialog_finalize(GObject *object)
{
    PsExportDialog *self = PS_EXPORT_DIALOG(object);

    g_clear_weak_pointer(&self->owner);
    g_ptr_array_unref(self->remembered);
    g_free(self->logo_path);
    g_clear_pointer(&self->logo, g_bytes_unref);
    g_object_unref(self->settings);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_export_dialog_parent_class)->finalize(object);
}

static void ps_export_dialog_class_init(PsExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_export_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_export_dialog_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = ps_export_dialog_close_request;
    gtk_widget_class_install_action(widget_class, "export.save", NULL, save_action);
    gtk_widget_class_install_action(widget_class, "export.choose-logo", NULL, choose_logo_action);
    gtk_widget_class_install_action(widget_class, "export.remove-logo", NULL, remove_logo_action);
    gtk_widget_class_install_action(widget_class, "export.apply-remembered", NULL,
                                    apply_remembered_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(PS_TYPE_REPORT_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/export-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, format_note);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, title_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, customer_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, author_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, firm_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, logo_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, paper_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, appendix_switch);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, remembered_row);
    gtk_widget_class_bind_template_child(widget_class, PsExportDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, format_changed_cb);
    ps_help_bind(widget_class, "results-view");
}

static void ps_export_dialog_init(PsExportDialog *self)
{
    self->remembered = g_ptr_array_new_with_free_func((GDestroyNotify)ps_expectation_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void propose_text(PsExportDialog *self, char **field, const char *key)
{
    if (!*field)
        *field = g_settings_get_string(self->settings, key);
}

/* Fills in a cover that has never been in this dialog with what the last one said. */
static void propose_cover(PsExportDialog *self, PsCover *cover)
{
    g_autofree char *paper = g_settings_get_string(self->settings, "report-paper");
    g_autofree char *logo = g_settings_get_string(self->settings, "report-logo");

    if (!ps_results_get_contents(self->results)->job->anonymize)
        propose_text(self, &cover->customer, "report-customer");
    propose_text(self, &cover->author, "report-author");
    propose_text(self, &cover->firm, "report-firm");
    cover->has_appendix |= g_settings_get_boolean(self->settings, "report-appendix");
    if (paper[0] ? g_str_equal(paper, "letter")
                 : g_str_equal(gtk_paper_size_get_default(), GTK_PAPER_NAME_LETTER))
        cover->paper = PS_PAPER_LETTER;
    if (logo[0] && !cover->logo)
        start_reading_logo(self, logo);
}

static void fill_rows(PsExportDialog *self)
{
    g_auto(PsCover) cover = {0};
    g_autofree char *format = g_settings_get_string(self->settings, "report-format");
    GListModel *offered = adw_combo_row_get_model(self->format_row);

    ps_cover_assign(&cover, &ps_results_get_document(self->results)->cover);
    if (!cover.date)
        propose_cover(self, &cover);
    ps_form_set_text(self->title_row,
                     ps_document_get_title(ps_results_get_document(self->results)));
    ps_form_set_text(self->customer_row, cover.customer);
    ps_form_set_text(self->author_row, cover.author);
    ps_form_set_text(self->firm_row, cover.firm);
    adw_combo_row_set_selected(self->paper_row, cover.paper);
    gtk_switch_set_active(self->appendix_switch, cover.has_appendix);
    if (!ps_results_get_contents(self->results)->results->report)
        gtk_string_list_remove(GTK_STRING_LIST(offered), G_N_ELEMENTS(formats) - 1);
    for (guint i = 0; i < g_list_model_get_n_items(offered); i++)
        if (g_str_equal(format, formats[i].extension))
            adw_combo_row_set_selected(self->format_row, i);
    self->is_filled = TRUE;
    set_logo(self, cover.logo ? g_bytes_ref(cover.logo) : NULL,
             cover.logo ? _("Kept in the case") : NULL);
}

void ps_export_dialog_show(GtkWidget *owner, PsResults *results, GSettings *settings)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));
    g_return_if_fail(PS_IS_RESULTS(results));
    g_return_if_fail(G_IS_SETTINGS(settings));

    PsExportDialog *self =
        g_object_new(PS_TYPE_EXPORT_DIALOG, "transient-for", gtk_widget_get_root(owner), NULL);

    g_set_weak_pointer(&self->owner, owner);
    self->results = g_object_ref(results);
    self->settings = g_object_ref(settings);
    fill_rows(self);
    gtk_window_present(GTK_WINDOW(self));
    refresh(self);
}
