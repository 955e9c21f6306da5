/* The wizard's step for the interval, the baseline and other options of the analysis. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "analysis/statistics/slices.h"
#include "app/common/file-chooser.h"
#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/units.h"

/* In the order of the drop-down list. */
static const PsTime units[] = {PS_SECOND, PS_MINUTE, PS_HOUR, PS_DAY};

struct _PsOptionsPage {
    PsWizardPage parent_instance;

    AdwActionRow *auto_row;
    AdwActionRow *fixed_row;
    GtkCheckButton *auto_check;
    GtkCheckButton *all_check;
    GtkCheckButton *fixed_check;
    GtkSpinButton *length_spin;
    GtkDropDown *unit_drop_down;
    GtkSwitch *all_counters_switch;
    AdwActionRow *baseline_row;
    GtkWidget *baseline_clear;
    GtkSwitch *symbols_switch;
};

enum {
    PROP_INTERVAL = 1, /* What the five controls of the interval say together, as a job has it. */
};

G_DEFINE_FINAL_TYPE(PsOptionsPage, ps_options_page, PS_TYPE_WIZARD_PAGE)

static PsTime get_fixed_length(PsOptionsPage *self)
{
    return gtk_spin_button_get_value_as_int(self->length_spin) *
           units[gtk_drop_down_get_selected(self->unit_drop_down)];
}

static void ps_options_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsOptionsPage *self = PS_OPTIONS_PAGE(object);

    if (gtk_check_button_get_active(self->all_check))
        g_value_set_string(value, "all");
    else if (gtk_check_button_get_active(self->fixed_check))
        g_value_take_string(
            value, g_strdup_printf("%" G_GINT64_FORMAT, get_fixed_length(self) / PS_SECOND));
}

static void ps_options_page_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    PsOptionsPage *self = PS_OPTIONS_PAGE(object);
    const char *text = g_value_get_string(value);
    PsTime interval = PS_INTERVAL_AUTO;

    if (text != NULL)
        ps_interval_parse(text, &interval, NULL);
    gtk_check_button_set_active(self->auto_check, interval == PS_INTERVAL_AUTO);
    gtk_check_button_set_active(self->all_check, interval == PS_INTERVAL_ALL);
    gtk_check_button_set_active(self->fixed_check, interval > 0);
    for (guint i = 0; interval > 0 && i < G_N_ELEMENTS(units); i++) {
        if (i == 0 || interval % units[i] == 0) {
            gtk_drop_down_set_selected(self->unit_drop_down, i);
            gtk_spin_button_set_value(self->length_spin, (double)interval / (double)units[i]);
        }
    }
}

static void show_slices(AdwActionRow *row, PsTime duration, PsTime interval)
{
    PsTime count = duration / interval + 1;
    g_autofree char *number = ps_format_number((double)count, 0);
    g_autofree char *length = ps_format_duration(interval);
    g_autofree char *text =
        g_strdup_printf(ngettext("%s slice of %s", "%s slices of %s", count), number, length);

    adw_action_row_set_subtitle(row, text);
}

static void show_intervals(PsOptionsPage *self, PsDraft *draft)
{
    const PsSurvey *survey = ps_draft_get_survey(draft);
    PsRange range = ps_draft_get_chosen_range(draft);

    if (survey == NULL || range.begin == PS_TIME_NONE || range.end < range.begin) {
        adw_action_row_set_subtitle(self->auto_row, _("About 30 slices of a round length"));
        adw_action_row_set_subtitle(self->fixed_row, "");
        return;
    }

    PsTime duration = range.end - range.begin;
    PsTime period = ps_log_get_period(survey->sources->log);

    show_slices(self->auto_row, duration, ps_interval_choose(duration, period));
    show_slices(self->fixed_row, duration, get_fixed_length(self));
}

static void ps_options_page_update(PsWizardPage *page, PsDraft *draft)
{
    PsOptionsPage *self = PS_OPTIONS_PAGE(page);
    const PsJob *job = ps_draft_get_job(draft);
    gboolean has_baseline = ps_job_list_count(job->baselines) > 0;
    g_autofree char *baseline =
        has_baseline ? ps_describe_files((const char **)job->baselines) : NULL;
    g_autofree char *summary = ps_describe_interval(job);

    show_intervals(self, draft);
    ps_row_set_text(self->baseline_row, _("Baseline"),
                    has_baseline ? baseline : _("Compare with a log from a good day"));
    gtk_widget_set_visible(self->baseline_clear, has_baseline);
    ps_wizard_page_set_status(self, summary, NULL);
}

static void ps_options_page_attach(PsWizardPage *page, PsDraft *draft)
{
    PsJobForm *form = ps_draft_get_form(draft);

    g_object_bind_property(form, "all-counters", PS_OPTIONS_PAGE(page)->all_counters_switch,
                           "active", PS_BIND_CONTROL);
    g_object_bind_property(form, "load-symbols", PS_OPTIONS_PAGE(page)->symbols_switch, "active",
                           PS_BIND_CONTROL);
    g_object_bind_property(form, "interval", page, "interval", PS_BIND_CONTROL);
}

static void control_changed_cb(PsOptionsPage *self)
{
    g_object_notify(G_OBJECT(self), "interval");
    ps_wizard_page_update(self);
}

static void set_baseline(GtkWidget *page, const char *const *paths)
{
    g_object_set(ps_wizard_page_get_form(page), "baselines", paths, NULL);
}

static void choose_baseline_cb(GtkWidget *page)
{
    ps_file_chooser_open(page, _("Choose Logs from a Good Day"), PS_FILE_CHOOSER_FILES,
                         set_baseline);
}

static void clear_baseline_cb(GtkWidget *page)
{
    set_baseline(page, NULL);
}

static void ps_options_page_class_init(PsOptionsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->get_property = ps_options_page_get_property;
    G_OBJECT_CLASS(klass)->set_property = ps_options_page_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_INTERVAL,
        g_param_spec_string("interval", NULL, NULL, NULL,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_options_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_options_page_update;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/options-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, auto_row);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, fixed_row);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, auto_check);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, all_check);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, fixed_check);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, length_spin);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, unit_drop_down);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, all_counters_switch);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, baseline_row);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, baseline_clear);
    gtk_widget_class_bind_template_child(widget_class, PsOptionsPage, symbols_switch);
    gtk_widget_class_bind_template_callback(widget_class, control_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, choose_baseline_cb);
    gtk_widget_class_bind_template_callback(widget_class, clear_baseline_cb);
}

static void ps_options_page_init(PsOptionsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
