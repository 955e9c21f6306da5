/* The wizard's last step: the whole job at a glance. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/paths.h"

struct _PsReviewPage {
    PsWizardPage parent_instance;

    GtkListBox *list;
    GtkSwitch *priority_switch;
};

G_DEFINE_FINAL_TYPE(PsReviewPage, ps_review_page, PS_TYPE_WIZARD_PAGE)

static void describe_logs(PsDraft *draft, GString *text)
{
    if (!ps_draft_has_logs(draft)) {
        g_string_append(text, _("None chosen"));
        return;
    }

    g_autofree char *files = ps_describe_files((const char **)ps_draft_get_job(draft)->files);

    g_string_append(text, files);
    if (ps_draft_get_survey(draft) != NULL) {
        g_autofree char *computers = ps_survey_describe_computers(ps_draft_get_survey(draft));

        ps_phrase_append(text, computers);
    }
    if (ps_draft_is_split(draft))
        ps_phrase_append(text, _("one job for each machine"));
}

static void describe_range(PsDraft *draft, GString *text)
{
    PsRange chosen = ps_draft_get_chosen_range(draft);
    g_autofree char *range = ps_describe_range(
        chosen.begin != PS_TIME_NONE ? chosen : ps_draft_get_job(draft)->wall_range);
    PsRange around = ps_draft_get_job(draft)->wall_around;

    g_string_append(text, range);
    if (around.begin != PS_TIME_NONE) {
        g_autofree char *time = ps_describe_range(around);
        g_autofree char *phrase = g_strdup_printf(_("slow on %s"), time);

        ps_phrase_append(text, phrase);
    }
}

static void describe_thresholds(PsDraft *draft, GString *text)
{
    g_autofree char *titles = ps_draft_describe_thresholds(draft);

    g_string_append(text, titles != NULL ? titles : _("Those that fit the log"));
}

static void describe_answers(PsDraft *draft, GString *text)
{
    guint count = ps_answers_get_all(ps_draft_get_answers(draft))->len;

    if (count == 0)
        g_string_append(text, _("Answered by the log, or by default"));
    else
        g_string_printf(text, ngettext("%u answer of your own", "%u answers of your own", count),
                        count);
}

static void describe_options(PsDraft *draft, GString *text)
{
    const PsJob *job = ps_draft_get_job(draft);
    g_autofree char *interval = ps_describe_interval(job);

    g_string_append(text, interval);
    if (job->all_counters)
        ps_phrase_append(text, _("all counters charted"));
    if (ps_job_list_count(job->baselines) > 0)
        ps_phrase_append(text, _("compared with a baseline"));
    if (job->load_symbols)
        ps_phrase_append(text, _("symbols are downloaded"));
}

static void describe_output(PsDraft *draft, GString *text)
{
    const PsJob *job = ps_draft_get_job(draft);
    g_autofree char *formats = ps_describe_formats(job);
    g_autofree char *folder = ps_paths_to_display(job->output_dir != NULL ? job->output_dir : "");

    g_string_append(text, folder);
    ps_phrase_append(text, formats);
    if (job->anonymize)
        ps_phrase_append(text, _("anonymised"));
    if (job->include_private)
        ps_phrase_append(text, _("with private details"));
}

/* One for each earlier step, in order. */
static const struct {
    const char *title;
    void (*describe)(PsDraft *draft, GString *text);
} parts[] = {
    {N_("Logs"), describe_logs},
    {N_("Date Range"), describe_range},
    {N_("Threshold Files"), describe_thresholds},
    {N_("Questions"), describe_answers},
    {N_("Interval and Options"), describe_options},
    {N_("Output"), describe_output},
};

static void ps_review_page_update(PsWizardPage *page, PsDraft *draft)
{
    PsReviewPage *self = PS_REVIEW_PAGE(page);
    gboolean low_priority = ps_draft_get_job(draft)->low_priority;

    for (int i = 0; i < (int)G_N_ELEMENTS(parts); i++) {
        g_autoptr(GString) text = g_string_new(NULL);

        parts[i].describe(draft, text);
        ps_row_set_text(gtk_list_box_get_row_at_index(self->list, i), _(parts[i].title), text->str);
    }
    ps_wizard_page_set_status(self, low_priority ? _("Low priority") : NULL, NULL);
}

static void ps_review_page_attach(PsWizardPage *page, PsDraft *draft)
{
    g_object_bind_property(ps_draft_get_form(draft), "low-priority",
                           PS_REVIEW_PAGE(page)->priority_switch, "active", PS_BIND_CONTROL);
}

static void ps_review_page_class_init(PsReviewPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_review_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_review_page_update;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/review-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsReviewPage, list);
    gtk_widget_class_bind_template_child(widget_class, PsReviewPage, priority_switch);
}

static void ps_review_page_init(PsReviewPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint step = 0; step < G_N_ELEMENTS(parts); step++) {
        AdwActionRow *row = ps_row_new(NULL, NULL, NULL);

        gtk_widget_add_css_class(GTK_WIDGET(row), "review");
        gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", step);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "wizard.go-to");
        adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
        gtk_list_box_append(self->list, GTK_WIDGET(row));
    }
}
