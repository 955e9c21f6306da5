/* The results view: joins the sidebar, the time bar and the page, and keeps the place in them. */
#include "app/results/results-view.h"

#include "app/common/file-chooser.h"
#include "app/common/resources.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "app/results/charts/overview-strip.h"
#include "app/results/export/export-dialog.h"
#include "app/results/judgement/finding-dialog.h"
#include "app/results/pages/pages.h"
#include "app/results/sidebar.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

struct _PsResultsView {
    AdwBin parent_instance;

    /* From the template. */
    PsResultsSidebar *sidebar;
    GtkLabel *range_label;
    GtkWidget *zoom_controls;
    GtkWidget *range_buttons;
    GtkWidget *rerun_bar;
    AdwClamp *strip_clamp;
    AdwBin *page_bin;
    AdwBin *panel_bin;
    GtkWidget *logs_bar;
    GtkSpinner *logs_spinner;
    GtkLabel *logs_label;
    GtkWidget *locate_button;
    GtkEditable *password_entry;

    const PsPageKind *const *kinds;
    PsTimeline *timeline; /* Borrowed from the results. */
    guint refilling;

    PsResults *results;
    GSettings *settings;
    char *page_id;
    PsJob *changed_job; /* With thresholds that were edited since the run; or NULL. */
};

G_DEFINE_FINAL_TYPE(PsResultsView, ps_results_view, ADW_TYPE_BIN)

static PsSheet *get_sheet(PsResultsView *self)
{
    return PS_SHEET(adw_bin_get_child(self->page_bin));
}

static double get_scroll(PsResultsView *self)
{
    return gtk_adjustment_get_value(ps_sheet_get_adjustment(get_sheet(self)));
}

static void keep_place(PsResultsView *self)
{
    if (!self->page_id)
        return;

    gboolean is_part = ps_timeline_has_selection(self->timeline);
    PsCasePlace place = {
        self->page_id, is_part ? ps_timeline_get_range(self->timeline) : PS_RANGE_ALL,
        is_part ? ps_timeline_get_focus(self->timeline) : PS_RANGE_ALL, get_scroll(self)};

    ps_case_set_place(ps_results_get_case(self->results), &place);
}

/* Floating. NULL when there is no such page. */
static PsSheet *make_page(PsResultsView *self, const char *id)
{
    PsSheet *sheet = ps_sheet_new(self->results);

    for (const PsPageKind *const *kind = self->kinds; *kind; kind++)
        if ((*kind)->fill && g_str_has_prefix(id, (*kind)->prefix) &&
            (*kind)->fill(sheet, id + strlen((*kind)->prefix)))
            return sheet;
    g_object_unref(g_object_ref_sink(sheet));
    return NULL;
}

/* The summary stands in for a page that a new run, or an edit, has done away with. */
static void show_page(PsResultsView *self, const char *id, double scroll)
{
    gboolean had_focus = ps_widget_has_focus_within(self->page_bin);
    PsSheet *sheet = id ? make_page(self, id) : NULL;
    char *page_id = g_strdup(sheet ? id : PS_SUMMARY_ID);

    if (sheet)
        ps_sheet_scroll_to(sheet, scroll);
    else
        sheet = make_page(self, PS_SUMMARY_ID);
    g_clear_handle_id(&self->refilling, g_source_remove);
    g_clear_pointer(&self->page_id, g_free);
    adw_bin_set_child(self->page_bin, GTK_WIDGET(sheet));
    adw_bin_set_child(self->panel_bin, ps_sheet_get_panel(sheet));
    self->page_id = page_id;
    ps_results_sidebar_select(self->sidebar, page_id);
    g_signal_connect_object(ps_sheet_get_adjustment(sheet), "value-changed", G_CALLBACK(keep_place),
                            self, G_CONNECT_SWAPPED);

    /* The button that was pressed has gone with its page, and the keyboard must land somewhere. */
    if (had_focus)
        gtk_widget_grab_focus(adw_bin_get_child(ADW_BIN(sheet)));
}

static const PsChartSpec *find_chart(const PsSection *section)
{
    for (guint i = 0; i < section->blocks->len; i++)
        if (((const PsBlock *)section->blocks->pdata[i])->chart)
            return ((const PsBlock *)section->blocks->pdata[i])->chart;
    return NULL;
}

/* The summary is about the whole log, and a finding or a chart of the engineer's about its own
 * time. Any other page leaves the time as it is. */
static void select_time_of(PsResultsView *self, const char *id)
{
    const PsDocument *document = ps_results_get_document(self->results);
    const PsSection *section = ps_document_find(document, id);
    const PsChartSpec *chart = section ? find_chart(section) : NULL;

    if (!section)
        return;
    if (section->kind == PS_SECTION_SUMMARY)
        ps_timeline_reset(self->timeline);
    else if (section->finding && chart)
        ps_timeline_set_focus(self->timeline, chart->range, section->range);
    else if (section->finding)
        ps_timeline_zoom_to(self->timeline, section->range);
    else if (chart &&
             g_ptr_array_find(ps_document_find(document, PS_CHARTS_ID)->children, section, NULL))
        ps_timeline_set_range(self->timeline, chart->range);
}

static void page_chosen_cb(PsResultsView *self, const char *id)
{
    select_time_of(self, id);
    show_page(self, id, 0);
    keep_place(self);
}

static void refill(gpointer data)
{
    PsResultsView *self = data;

    self->refilling = 0;
    show_page(self, self->page_id, get_scroll(self));
}

/* Not at once, since the change may have come from a widget of the page. */
static void refill_soon(PsResultsView *self)
{
    if (self->refilling == 0)
        self->refilling = g_idle_add_once(refill, self);
}

static void document_changed_cb(PsResultsView *self)
{
    if (ps_document_find(ps_sheet_get_document(get_sheet(self)), self->page_id))
        refill_soon(self);
}

static void show_logs_state(PsResultsView *self)
{
    PsLogsState state = ps_results_get_logs_state(self->results);
    gboolean is_reading = state == PS_LOGS_READING;
    g_autofree char *problem =
        state == PS_LOGS_FAILED
            ? ps_describe_without_options(ps_results_get_logs_problem(self->results))
            : NULL;
    g_autofree char *text = state == PS_LOGS_FAILED
                                ? g_strdup_printf(_("Finer detail needs the logs. %s"), problem)
                                : g_strdup(_("Reading the logs for finer detail…"));

    ps_label_show(self->logs_label, text);
    gtk_widget_set_visible(self->logs_bar, is_reading || state == PS_LOGS_FAILED);
    gtk_widget_set_visible(self->locate_button, !is_reading);
    gtk_widget_set_visible(GTK_WIDGET(self->password_entry),
                           ps_results_need_password(self->results));
    g_object_set(self->logs_spinner, "spinning", is_reading, "visible", is_reading, NULL);
}

static void password_entered_cb(PsResultsView *self)
{
    ps_results_unlock_logs(self->results, gtk_editable_get_text(self->password_entry));
    gtk_editable_set_text(self->password_entry, "");
}

static void logs_changed_cb(PsResultsView *self)
{
    show_logs_state(self);
    if (self->page_id && ps_sheet_waits_for_logs(get_sheet(self)))
        refill_soon(self);
}

static void range_changed_cb(PsResultsView *self)
{
    static const char *const need_selection[] = {"results.what-changed", "results.analyse-range",
                                                 "results.add-finding"};
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean is_zoomed = ps_timeline_is_zoomed(self->timeline);
    gboolean is_part = ps_timeline_has_selection(self->timeline);
    g_autofree char *text =
        ps_word_range(ps_results_get_clock(self->results), ps_timeline_get_focus(self->timeline));

    gtk_label_set_text(self->range_label,
                       is_part ? text : _("Drag across a chart or the strip to select a time"));
    gtk_widget_set_visible(self->range_buttons, is_part);
    gtk_widget_action_set_enabled(widget, "results.zoom-out", is_zoomed);
    gtk_widget_action_set_enabled(widget, "results.zoom-reset", is_zoomed || is_part);
    for (gsize i = 0; i < G_N_ELEMENTS(need_selection); i++)
        gtk_widget_action_set_enabled(widget, need_selection[i], is_part);
    keep_place(self);
}

/* The widget that asked is in the middle of an event, and goes with its page. */
static void show_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);

    g_idle_add_once(g_object_unref, g_object_ref(get_sheet(self)));
    page_chosen_cb(self, g_variant_get_string(parameter, NULL));
}

static void zoom_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsTimeline *timeline = PS_RESULTS_VIEW(widget)->timeline;

    if (g_str_equal(name, "results.zoom-reset"))
        ps_timeline_reset(timeline);
    else
        ps_timeline_zoom(timeline, g_str_equal(name, "results.zoom-in") ? PS_ZOOM_IN : PS_ZOOM_OUT,
                         0.5);
}

static void zoom_to_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);
    PsRange range;

    g_variant_get(parameter, "(xx)", &range.begin, &range.end);
    ps_timeline_zoom_to(self->timeline, range);
    ps_sheet_reveal_chart(get_sheet(self));
}

static void what_changed_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);
    PsRange whole = ps_timeline_get_whole(self->timeline);
    PsRange focus = ps_timeline_get_focus(self->timeline);
    g_autofree char *id = ps_changes_page_make_id((PsRange){
        CLAMP(focus.begin, whole.begin, whole.end), CLAMP(focus.end, whole.begin, whole.end)});

    page_chosen_cb(self, id);
}

/* The selection becomes the time of the complaint. The job keeps its range, since the time around
 * the complaint tells what is normal. */
static void run_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);
    g_autoptr(PsJob) job = ps_results_view_dup_job(self);

    if (g_str_equal(name, "results.analyse-range")) {
        const PsClock *clock = ps_results_get_clock(self->results);
        PsRange range = ps_timeline_get_focus(self->timeline);

        job->wall_around =
            (PsRange){ps_clock_to_wall(clock, range.begin), ps_clock_to_wall(clock, range.end)};
        page_chosen_cb(self, PS_SUMMARY_ID);
    }
    g_signal_emit_by_name(self, "job-requested", job);
}

static void edit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);
    const PsSection *analysis = ps_document_find(ps_results_get_document(self->results),
                                                 g_variant_get_string(parameter, NULL));
    g_autoptr(PsJob) job = ps_results_view_dup_job(self);

    if (!analysis || !analysis->file)
        return;

    if (analysis->computer[0])
        ps_set_text(&job->computer, analysis->computer);
    g_signal_emit_by_name(self, "edit-requested", analysis->file, analysis->title, job);
}

static void add_finding_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);

    ps_finding_dialog_add(widget, self->results, ps_sheet_get_first_chart(get_sheet(self)));
}

static void undo_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_toast(widget, ps_results_undo(PS_RESULTS_VIEW(widget)->results)
                         ? _("Your last change is undone")
                         : _("There is nothing to undo"));
}

static void logs_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    ps_results_locate_logs(PS_RESULTS_VIEW(widget)->results, paths);
}

static void locate_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_file_chooser_open(widget, _("Locate Logs"),
                         g_str_equal(name, "results.locate") ? PS_FILE_CHOOSER_FILES
                                                             : PS_FILE_CHOOSER_FOLDER,
                         logs_chosen_cb);
}

static void open_folder_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_autofree char *folder =
        ps_case_dup_folder(ps_results_get_case(PS_RESULTS_VIEW(widget)->results));

    if (folder)
        gtk_widget_activate_action(widget, "win.launch", "^ay", folder);
}

static void search_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ps_results_sidebar_start_search(PS_RESULTS_VIEW(widget)->sidebar);
}

static void export_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsResultsView *self = PS_RESULTS_VIEW(widget);

    ps_export_dialog_show(widget, self->results, self->settings);
}

static void ps_results_view_dispose(GObject *object)
{
    PsResultsView *self = PS_RESULTS_VIEW(object);

    if (self->results) {
        g_signal_handlers_disconnect_by_data(self->results, self);
        g_signal_handlers_disconnect_by_data(self->timeline, self);
    }
    g_clear_handle_id(&self->refilling, g_source_remove);
    g_clear_pointer(&self->page_id, g_free);
    g_clear_pointer(&self->changed_job, ps_job_free);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(ps_results_view_parent_class)->dispose(object);
    g_clear_object(&self->results);
}

static void install_actions(GtkWidgetClass *widget_class)
{
    static const struct {
        const char *name;
        const char *parameter;
        GtkWidgetActionActivateFunc activate;
    } actions[] = {
        {"results.show", "s", show_action},
        {"results.zoom-in", NULL, zoom_action},
        {"results.zoom-out", NULL, zoom_action},
        {"results.zoom-reset", NULL, zoom_action},
        {"results.zoom-to", "(xx)", zoom_to_action},
        {"results.what-changed", NULL, what_changed_action},
        {"results.analyse-range", NULL, run_action},
        {"results.run-again", NULL, run_action},
        {"results.edit", "s", edit_action},
        {"results.add-finding", NULL, add_finding_action},
        {"results.undo", NULL, undo_action},
        {"results.locate", NULL, locate_action},
        {"results.locate-folder", NULL, locate_action},
        {"results.open-folder", NULL, open_folder_action},
        {"results.search", NULL, search_action},
        {"results.export", NULL, export_action},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i].name, actions[i].parameter,
                                        actions[i].activate);
}

static void ps_results_view_class_init(PsResultsViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_results_view_dispose;
    g_signal_new("job-requested", PS_TYPE_RESULTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("edit-requested", PS_TYPE_RESULTS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_POINTER);
    install_actions(widget_class);

    g_type_ensure(PS_TYPE_RESULTS_SIDEBAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/results-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, sidebar);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, range_label);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, zoom_controls);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, range_buttons);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, rerun_bar);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, strip_clamp);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, page_bin);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, panel_bin);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, logs_bar);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, logs_spinner);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, logs_label);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, locate_button);
    gtk_widget_class_bind_template_child(widget_class, PsResultsView, password_entry);
    gtk_widget_class_bind_template_callback(widget_class, password_entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, page_chosen_cb);
}

static void ps_results_view_init(PsResultsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_object_set(self->strip_clamp, "maximum-size", PS_SHEET_MAX_WIDTH, "tightening-threshold",
                 PS_SHEET_MAX_WIDTH, NULL);
}

static void return_to_place(PsResultsView *self)
{
    PsCasePlace place = ps_results_get_contents(self->results)->place;
    g_autofree char *id = g_strdup(place.section);

    ps_timeline_set_focus(self->timeline, place.range, place.focus);
    range_changed_cb(self);
    show_page(self, id, place.scroll);
    show_logs_state(self);
}

GtkWidget *ps_results_view_new(PsCase *open_case, GSettings *settings,
                               const PsPageKind *const *kinds)
{
    g_return_val_if_fail(PS_IS_CASE(open_case), NULL);
    g_return_val_if_fail(G_IS_SETTINGS(settings), NULL);
    g_return_val_if_fail(kinds != NULL, NULL);

    PsResultsView *self = g_object_new(PS_TYPE_RESULTS_VIEW, NULL);
    gboolean has_time = ps_case_get_document(open_case)->range.begin != PS_TIME_NONE;

    self->results = ps_results_new(open_case);
    self->settings = g_object_ref(settings);
    self->timeline = ps_results_get_timeline(self->results);
    self->kinds = kinds;
    if (has_time)
        adw_clamp_set_child(self->strip_clamp, ps_overview_strip_new(self->results));
    gtk_widget_set_visible(self->zoom_controls, has_time);
    ps_results_sidebar_set_results(self->sidebar, self->results, kinds);
    return_to_place(self);
    g_signal_connect_swapped(self->timeline, "notify::range", G_CALLBACK(range_changed_cb), self);
    g_signal_connect_swapped(self->results, "notify::document", G_CALLBACK(document_changed_cb),
                             self);
    g_signal_connect_swapped(self->results, "notify::logs-state", G_CALLBACK(logs_changed_cb),
                             self);
    return GTK_WIDGET(self);
}

PsResults *ps_results_view_get_results(PsResultsView *self)
{
    g_return_val_if_fail(PS_IS_RESULTS_VIEW(self), NULL);

    return self->results;
}

const char *ps_results_view_get_page_id(PsResultsView *self)
{
    g_return_val_if_fail(PS_IS_RESULTS_VIEW(self), NULL);

    return self->page_id;
}

void ps_results_view_offer_rerun(PsResultsView *self, const PsJob *job)
{
    g_return_if_fail(PS_IS_RESULTS_VIEW(self));
    g_return_if_fail(job != NULL);

    g_clear_pointer(&self->changed_job, ps_job_free);
    self->changed_job = ps_job_copy(job);
    gtk_widget_show(self->rerun_bar);
}

/* Only the thresholds are taken from the editor's job, which was narrowed to one machine. */
PsJob *ps_results_view_dup_job(PsResultsView *self)
{
    g_return_val_if_fail(PS_IS_RESULTS_VIEW(self), NULL);

    PsJob *job = ps_results_dup_job(self->results);

    if (self->changed_job) {
        g_strfreev(job->thresholds);
        job->thresholds = g_strdupv(self->changed_job->thresholds);
    }
    return job;
}
