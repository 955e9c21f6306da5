/* The wizard's step for the date range and the logged machine's time zone. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "app/wizard/widgets/complaint-view.h"
#include "app/wizard/widgets/time-row.h"
#include "base/error.h"
#include "base/units.h"

/* The offsets from UTC that are in use, in minutes. */
static const int offsets[] = {
    -720, -660, -600, -570, -540, -480, -420, -360, -300, -240, -210, -180, -150, -120,
    -60,  0,    60,   120,  180,  210,  240,  270,  300,  330,  345,  360,  390,  420,
    480,  525,  540,  570,  600,  630,  660,  720,  765,  780,  825,  840,
};

struct _PsRangePage {
    PsWizardPage parent_instance;

    PsComplaintView *complaint;
    PsTimeRow *begin_row;
    PsTimeRow *end_row;
    PsNotice *notice;
    AdwActionRow *whole_row;
    AdwActionRow *zone_row;
    AdwComboRow *offset_row;
    PsNotice *zone_notice;
};

G_DEFINE_FINAL_TYPE(PsRangePage, ps_range_page, PS_TYPE_WIZARD_PAGE)

/* An end that cuts nothing off stays open, so that it cuts nothing off a log added later either. */
static void time_changed_cb(PsRangePage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);
    PsRange log = ps_draft_get_log_range(draft);
    PsRange range = ps_draft_get_job(draft)->wall_range;
    PsTime time;

    if (ps_time_row_get_time(self->begin_row, FALSE, &time))
        range.begin = time > log.begin ? time : PS_TIME_NONE;
    if (ps_time_row_get_time(self->end_row, TRUE, &time))
        range.end = log.end == PS_TIME_NONE || time < log.end ? time : PS_TIME_NONE;
    g_object_set(ps_wizard_page_get_form(self), "begin", range.begin, "end", range.end, NULL);

    /* What was typed may be a problem, though it changed nothing. */
    ps_wizard_page_update(self);
}

static void show_time(PsRangePage *self, PsTimeRow *row, PsTime time)
{
    g_signal_handlers_block_by_func(row, time_changed_cb, self);
    ps_time_row_set_time(row, time);
    g_signal_handlers_unblock_by_func(row, time_changed_cb, self);
}

/* News of the logs must not wipe out what the user is typing. */
static void fill_row(PsRangePage *self, PsTimeRow *row, PsTime chosen, PsTime log)
{
    if (!ps_widget_has_focus_within(row) || *gtk_editable_get_text(GTK_EDITABLE(row)) == '\0')
        show_time(self, row, chosen != PS_TIME_NONE ? chosen : log);
}

static void fill_rows(PsRangePage *self, PsDraft *draft)
{
    PsRange chosen = ps_draft_get_job(draft)->wall_range;
    PsRange log = ps_draft_get_log_range(draft);
    g_autofree char *whole = log.begin != PS_TIME_NONE ? ps_describe_range(log) : NULL;

    fill_row(self, self->begin_row, chosen.begin, log.begin);
    fill_row(self, self->end_row, chosen.end, log.end);
    adw_action_row_set_subtitle(self->whole_row, whole != NULL ? whole : _("Not known yet"));
}

static void show_zone(PsRangePage *self, PsDraft *draft)
{
    const PsJob *job = ps_draft_get_job(draft);
    const PsSurvey *survey = ps_draft_get_survey(draft);
    const PsLog *log = survey != NULL ? survey->sources->log : NULL;
    gboolean is_needed = ps_draft_lacks(draft, PS_ERROR_UNKNOWN_OFFSET);
    gboolean unknown = is_needed || (log != NULL && !ps_clock_is_known(ps_log_get_clock(log)));
    gboolean stated = log != NULL && !unknown && !job->has_utc_offset;

    if (stated) {
        g_autofree char *offset = ps_utc_offset_format(
            ps_clock_get_offset(ps_log_get_clock(log), ps_log_get_range(log).begin),
            PS_OFFSET_DISPLAY);
        g_autofree char *text = g_strdup_printf(_("%s, as the log states"), offset);

        adw_action_row_set_subtitle(self->zone_row, text);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->zone_row), stated);
    gtk_widget_set_visible(GTK_WIDGET(self->offset_row), unknown || job->has_utc_offset);
    ps_notice_show(self->zone_notice, PS_NOTICE_WARNING,
                   is_needed
                       ? _("Choose the time zone. Until then events and requests are left out, "
                           "since they could be shown hours away from when they happened.")
                       : NULL);
}

static const char *find_problem(PsRangePage *self, PsRange log)
{
    PsRange typed;
    gboolean begin_valid = ps_time_row_get_time(self->begin_row, FALSE, &typed.begin);
    gboolean end_valid = ps_time_row_get_time(self->end_row, TRUE, &typed.end);

    ps_widget_set_class(self->begin_row, "error", !begin_valid);
    ps_widget_set_class(self->end_row, "error", !end_valid);
    if (!begin_valid || !end_valid)
        return _("Write times as 2025-03-31 22:15:00");
    if (typed.end != PS_TIME_NONE && typed.begin > typed.end)
        return _("The range ends before it begins");
    if (log.begin != PS_TIME_NONE &&
        (typed.begin > log.end || (typed.end != PS_TIME_NONE && typed.end < log.begin)))
        return _("The range lies outside the log");
    return NULL;
}

static void clear_rows(PsRangePage *self)
{
    show_time(self, self->begin_row, PS_TIME_NONE);
    show_time(self, self->end_row, PS_TIME_NONE);
}

static void show_survey(PsRangePage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);

    fill_rows(self, draft);
    show_zone(self, draft);
}

static gboolean offset_to_position(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    g_value_set_uint(to, 0);
    for (guint i = 0; i < G_N_ELEMENTS(offsets); i++) {
        if (offsets[i] == g_value_get_int(from))
            g_value_set_uint(to, i + 1);
    }
    return TRUE;
}

static gboolean position_to_offset(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    guint position = g_value_get_uint(from);

    if (position > G_N_ELEMENTS(offsets))
        return FALSE;
    g_value_set_int(to, position > 0 ? offsets[position - 1] : PS_NO_UTC_OFFSET);
    return TRUE;
}

static void ps_range_page_attach(PsWizardPage *page, PsDraft *draft)
{
    PsComplaintView *complaint = PS_RANGE_PAGE(page)->complaint;

    g_signal_connect_object(ps_draft_get_form(draft), "replaced", G_CALLBACK(clear_rows), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(draft, "notify::survey", G_CALLBACK(show_survey), page,
                            G_CONNECT_SWAPPED);
    g_object_bind_property_full(ps_draft_get_form(draft), "utc-offset",
                                PS_RANGE_PAGE(page)->offset_row, "selected", PS_BIND_CONTROL,
                                offset_to_position, position_to_offset, NULL, NULL);
    ps_complaint_view_attach(complaint, draft);
    g_signal_connect_swapped(complaint, "notify::problem", G_CALLBACK(ps_wizard_page_update), page);
}

static void ps_range_page_update(PsWizardPage *page, PsDraft *draft)
{
    PsRangePage *self = PS_RANGE_PAGE(page);
    PsRange around = ps_draft_get_job(draft)->wall_around;
    PsRange asked = ps_draft_get_job(draft)->wall_range;
    PsRange chosen = ps_draft_get_chosen_range(draft);
    const char *problem = find_problem(self, ps_draft_get_log_range(draft));
    gboolean whole = asked.begin == PS_TIME_NONE && asked.end == PS_TIME_NONE;
    g_autofree char *summary = NULL;

    if (gtk_widget_get_visible(GTK_WIDGET(self->zone_notice))) {
        summary = g_strdup(_("Choose the time zone"));
    } else if (around.begin != PS_TIME_NONE) {
        summary = ps_describe_range((PsRange){around.begin, around.begin});
    } else if (problem == NULL && chosen.begin != PS_TIME_NONE) {
        g_autofree char *duration = ps_format_duration(chosen.end - chosen.begin);

        summary = g_strdup_printf(whole ? _("The whole log, %s") : _("%s of the log"), duration);
    }
    ps_notice_show(self->notice, PS_NOTICE_ERROR, problem);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "range.reset", !whole || problem != NULL);
    ps_wizard_page_set_status(
        self, summary, problem != NULL ? problem : ps_complaint_view_get_problem(self->complaint));
}

static void reset_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsRangePage *self = PS_RANGE_PAGE(widget);
    PsRange log = ps_draft_get_log_range(ps_wizard_page_get_draft(self));

    ps_time_row_set_time(self->begin_row, log.begin);
    ps_time_row_set_time(self->end_row, log.end);
}

static void ps_range_page_class_init(PsRangePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(PS_TYPE_COMPLAINT_VIEW);
    g_type_ensure(PS_TYPE_TIME_ROW);
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_range_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_range_page_update;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/range-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, complaint);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, begin_row);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, end_row);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, notice);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, whole_row);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, zone_row);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, offset_row);
    gtk_widget_class_bind_template_child(widget_class, PsRangePage, zone_notice);
    gtk_widget_class_bind_template_callback(widget_class, time_changed_cb);
    gtk_widget_class_install_action(widget_class, "range.reset", NULL, reset_action);
}

static void ps_range_page_init(PsRangePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Not known"), NULL});

    for (guint i = 0; i < G_N_ELEMENTS(offsets); i++)
        gtk_string_list_take(names, ps_utc_offset_format(offsets[i], PS_OFFSET_DISPLAY));
    adw_combo_row_set_model(self->offset_row, G_LIST_MODEL(names));
}
