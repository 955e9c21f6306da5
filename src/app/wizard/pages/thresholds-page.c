/* The wizard's step for choosing threshold files. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/paths.h"

struct _PsThresholdsPage {
    PsWizardPage parent_instance;

    PsNotice *notice;
    GtkListBox *coverage_list;
    GtkListBox *offer_list;

    PsWork *adding;
    gboolean expanded[2]; /* The lists of analyses that lack counters, and of those that run. */
};

G_DEFINE_FINAL_TYPE(PsThresholdsPage, ps_thresholds_page, PS_TYPE_WIZARD_PAGE)

static void offer_toggled_cb(PsThresholdsPage *self, GtkCheckButton *check)
{
    ps_draft_choose_threshold(ps_wizard_page_get_draft(self),
                              g_object_get_data(G_OBJECT(check), "name"),
                              gtk_check_button_get_active(check));
}

static GtkWidget *create_count(const PsOffer *offer, gboolean measured)
{
    g_autofree char *text =
        measured
            ? g_strdup_printf(ngettext("%u of %u analysis", "%u of %u analyses", offer->analyses),
                              offer->running, offer->analyses)
            : g_strdup_printf(ngettext("%u analysis", "%u analyses", offer->analyses),
                              offer->analyses);
    GtkWidget *label = gtk_label_new(text);

    gtk_widget_add_css_class(label, "caption");
    gtk_widget_add_css_class(label, "numeric");
    ps_widget_set_class(label, "dim-label", offer->running == 0);
    if (measured)
        ps_widget_set_tooltip(label, _("How many of its analyses this log can feed"));
    return label;
}

static GtkWidget *create_offer_row(PsThresholdsPage *self, const PsOffer *offer, gboolean chosen,
                                   gboolean measured)
{
    const char *about = offer->problem != NULL ? offer->problem : offer->description;
    AdwActionRow *row = ps_row_new(offer->title, about, NULL);
    GtkWidget *check = ps_row_add_check(row, offer->name, chosen);

    gtk_widget_set_sensitive(check, offer->problem == NULL || chosen);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(offer_toggled_cb), self);
    adw_action_row_set_subtitle_lines(row, 3);

    if (!offer->bundled) {
        g_autofree char *path = ps_paths_to_display(offer->name);
        GtkWidget *tag = ps_tag_new(_("Your file"), NULL);

        ps_widget_set_tooltip(tag, path);
        adw_action_row_add_suffix(row, tag);
    }
    if (offer->detected)
        adw_action_row_add_suffix(row, ps_tag_new(_("Detected"), "accent"));
    adw_action_row_add_suffix(row, offer->problem != NULL ? ps_tag_new(_("Does not load"), "error")
                                                          : create_count(offer, measured));
    ps_row_add_path_button(row, "document-edit-symbolic", _("Edit This File"),
                           "win.edit-thresholds", offer->name);
    return GTK_WIDGET(row);
}

static void show_offers(PsThresholdsPage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);
    const GPtrArray *offers = ps_draft_get_offers(draft);
    g_auto(GStrv) chosen = ps_draft_dup_thresholds(draft);

    ps_list_box_clear(self->offer_list);
    for (guint i = 0; offers != NULL && i < offers->len; i++) {
        const PsOffer *offer = offers->pdata[i];

        gtk_list_box_append(self->offer_list,
                            create_offer_row(self, offer,
                                             g_strv_contains((const char **)chosen, offer->name),
                                             ps_draft_get_survey(draft) != NULL));
    }
}

static gboolean is_near_miss(const PsAnalysisCoverage *item)
{
    for (guint i = 0; !item->runs && i < item->missing->len; i++) {
        if (((const PsMissing *)item->missing->pdata[i])->near_miss != NULL)
            return TRUE;
    }
    return FALSE;
}

static AdwActionRow *create_analysis_row(gconstpointer items, guint index)
{
    const PsAnalysisCoverage *item = ((const GPtrArray *)items)->pdata[index];
    g_autofree char *missing = item->runs ? NULL : ps_missing_describe(item->missing, TRUE);
    AdwActionRow *row = ps_row_new(_(item->analysis->name),
                                   item->runs ? _(item->analysis->category) : missing, NULL);

    if (is_near_miss(item))
        adw_action_row_add_suffix(row, ps_tag_new(_("Near miss"), "warning"));
    return row;
}

static int compare_nearness(gconstpointer a, gconstpointer b)
{
    return is_near_miss(*(PsAnalysisCoverage *const *)b) -
           is_near_miss(*(PsAnalysisCoverage *const *)a);
}

static char *describe_running(guint count)
{
    return g_strdup_printf(ngettext("%u analysis will run", "%u analyses will run", count), count);
}

static void expanded_cb(AdwExpanderRow *row, GParamSpec *spec, gboolean *expanded)
{
    *expanded = adw_expander_row_get_expanded(row);
}

static void add_coverage_row(PsThresholdsPage *self, const PsCoverage *coverage, gboolean runs)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    guint near = 0;

    for (guint i = 0; i < coverage->analyses->len; i++) {
        PsAnalysisCoverage *item = coverage->analyses->pdata[i];

        if (!item->runs == !runs) {
            g_ptr_array_add(items, item);
            near += is_near_miss(item) ? 1 : 0;
        }
    }
    if (items->len == 0)
        return;
    g_ptr_array_sort(items, compare_nearness);

    g_autofree char *title =
        runs ? describe_running(items->len)
             : g_strdup_printf(
                   ngettext("%u analysis lacks counters", "%u analyses lack counters", items->len),
                   items->len);
    g_autofree char *near_text =
        g_strdup_printf(ngettext("%u near miss", "%u near misses", near), near);
    GtkWidget *row =
        ps_folded_rows_new(title, runs ? "object-select-symbolic" : "action-unavailable-symbolic",
                           items->len, create_analysis_row, items);

    if (near > 0)
        adw_expander_row_add_action(ADW_EXPANDER_ROW(row), ps_tag_new(near_text, "warning"));
    g_object_set_data_full(G_OBJECT(row), "items", g_steal_pointer(&items),
                           (GDestroyNotify)g_ptr_array_unref);
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), self->expanded[runs]);
    g_signal_connect(row, "notify::expanded", G_CALLBACK(expanded_cb), &self->expanded[runs]);
    gtk_list_box_append(self->coverage_list, row);
}

static void show_coverage(PsThresholdsPage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);
    const PsCoverage *coverage = ps_draft_get_coverage(draft);

    ps_list_box_clear(self->coverage_list);
    if (coverage != NULL) {
        add_coverage_row(self, coverage, TRUE);
        add_coverage_row(self, coverage, FALSE);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->coverage_list),
                           coverage != NULL && coverage->analyses->len > 0);
}

static void show_notice(PsThresholdsPage *self, PsDraft *draft)
{
    const GError *error = ps_draft_get_threshold_error(draft);
    const PsCoverage *coverage = ps_draft_get_coverage(draft);
    g_autofree char *note = coverage != NULL && ps_notes_get_count(coverage->set->notes) > 0
                                ? ps_note_to_string(ps_notes_get(coverage->set->notes, 0))
                                : NULL;

    if (error != NULL)
        ps_notice_show(self->notice, PS_NOTICE_ERROR, error->message);
    else if (!ps_draft_has_logs(draft))
        ps_notice_show(
            self->notice, PS_NOTICE_INFO,
            _("No log yet? Tick the products that the server runs, and export a collector "
              "template that records their counters."));
    else if (ps_draft_get_reading(draft) != NULL)
        ps_notice_show(
            self->notice, PS_NOTICE_INFO,
            _("The log is still being read. You can go on: if you tick nothing, the files "
              "that fit it are used."));
    else
        ps_notice_show(self->notice, PS_NOTICE_WARNING, note);
}

static void ps_thresholds_page_update(PsWizardPage *page, PsDraft *draft)
{
    PsThresholdsPage *self = PS_THRESHOLDS_PAGE(page);
    GStrv chosen = ps_draft_get_job(draft)->thresholds;
    g_autofree char *titles = ps_draft_describe_thresholds(draft);
    const char *problem = NULL;

    show_notice(self, draft);

    if (chosen != NULL && chosen[0] == NULL)
        problem = _("Tick at least one threshold file");
    else if (ps_draft_get_threshold_error(draft) != NULL)
        problem = _("A threshold file does not load");
    ps_wizard_page_set_status(self, titles, problem);
}

static void ps_thresholds_page_attach(PsWizardPage *page, PsDraft *draft)
{
    g_signal_connect_object(draft, "notify::offers", G_CALLBACK(show_offers), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(draft, "notify::coverage", G_CALLBACK(show_coverage), page,
                            G_CONNECT_SWAPPED);
}

static void files_chosen_cb(GtkWidget *page, const char *const *paths)
{
    for (guint i = 0; paths[i] != NULL; i++)
        ps_draft_prefer_threshold(ps_wizard_page_get_draft(page), paths[i]);
}

static void add_file_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    ps_file_chooser_open(page, _("Add Threshold Files"), PS_FILE_CHOOSER_FILES, files_chosen_cb);
}

static gpointer add_folder(gpointer path, PsWork *work, GError **error)
{
    ps_catalog_add_folder(path, error);
    return NULL;
}

static void folder_added(gpointer page, gpointer result, const GError *error)
{
    if (error != NULL) {
        ps_notice_show(PS_THRESHOLDS_PAGE(page)->notice, PS_NOTICE_ERROR, error->message);
        return;
    }
    ps_draft_reload_offers(ps_wizard_page_get_draft(page));
    ps_toast(page, _("Folder added. It can be removed in Preferences."));
}

static void folder_chosen_cb(GtkWidget *page, const char *const *paths)
{
    static const PsTaskKind kind = {add_folder, g_free, NULL, folder_added};

    ps_task_start(&PS_THRESHOLDS_PAGE(page)->adding, &kind, g_strdup(paths[0]), page);
}

static void add_folder_action(GtkWidget *page, const char *name, GVariant *parameter)
{
    ps_file_chooser_open(page, _("Add a Folder of Threshold Files"), PS_FILE_CHOOSER_FOLDER,
                         folder_chosen_cb);
}

static void mapped_changed_cb(GtkWidget *page)
{
    ps_draft_want_offers(ps_wizard_page_get_draft(page), gtk_widget_get_mapped(page));
}

static void ps_thresholds_page_dispose(GObject *object)
{
    ps_task_cancel(&PS_THRESHOLDS_PAGE(object)->adding);
    G_OBJECT_CLASS(ps_thresholds_page_parent_class)->dispose(object);
}

static void ps_thresholds_page_class_init(PsThresholdsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_thresholds_page_dispose;
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_thresholds_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_thresholds_page_update;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/thresholds-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsThresholdsPage, notice);
    gtk_widget_class_bind_template_child(widget_class, PsThresholdsPage, coverage_list);
    gtk_widget_class_bind_template_child(widget_class, PsThresholdsPage, offer_list);
    gtk_widget_class_install_action(widget_class, "thresholds.add-file", NULL, add_file_action);
    gtk_widget_class_install_action(widget_class, "thresholds.add-folder", NULL, add_folder_action);
}

static void ps_thresholds_page_init(PsThresholdsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(mapped_changed_cb), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(mapped_changed_cb), NULL);
}
