/* The wizard's step for the questions that the threshold files ask. */
#include "app/wizard/pages/pages.h"

#include <glib/gi18n-lib.h>

#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/wizard/widgets/question-row.h"

struct _PsQuestionsPage {
    PsWizardPage parent_instance;

    PsNotice *notice;
    GtkWidget *machine_group;
    AdwComboRow *machine_row;
    GtkListBox *list;
    AdwStatusPage *empty;

    PsInterview *interview; /* NULL while the draft has no coverage. */
};

G_DEFINE_FINAL_TYPE(PsQuestionsPage, ps_questions_page, PS_TYPE_WIZARD_PAGE)

static const char *get_machine(PsQuestionsPage *self)
{
    const PsSurvey *survey = ps_draft_get_survey(ps_wizard_page_get_draft(self));
    const GPtrArray *computers = ps_survey_get_computers(survey);
    guint selected = adw_combo_row_get_selected(self->machine_row);

    return computers->pdata[selected < computers->len ? selected : 0];
}

static PsQuestionRow *get_row(PsQuestionsPage *self, int index)
{
    return PS_QUESTION_ROW(gtk_list_box_get_row_at_index(self->list, index));
}

static PsInterview *hold_interview(PsQuestionsPage *self, PsDraft *draft)
{
    const PsCoverage *coverage = ps_draft_get_coverage(draft);
    g_autoptr(GError) error = NULL;
    PsInterview *interview = NULL;

    if (coverage != NULL) {
        const PsCounterIndex *index = ps_draft_get_survey(draft)->index;

        interview = ps_interview_new(coverage->set, index, ps_draft_get_answers(draft), &error);

        /* An answer may not fit a file that was chosen later. The rows are needed to mend it. */
        if (interview == NULL)
            interview = ps_interview_new(coverage->set, index, NULL, NULL);
    }
    ps_notice_show(self->notice, PS_NOTICE_ERROR, error != NULL ? error->message : NULL);
    return interview;
}

static void show_empty(PsQuestionsPage *self, PsDraft *draft)
{
    const char *title = _("Nothing to Ask");
    const char *description = _("No question matters for this log.");

    if (ps_draft_get_reading(draft) != NULL) {
        title = _("Reading the Log");
        description = _("You can go on without waiting. The log’s own answers and the defaults are "
                        "then used.");
    } else if (self->interview == NULL) {
        title = _("No Questions Yet");
        description = _("They depend on the log and on the threshold files.");
    }
    adw_status_page_set_title(self->empty, title);
    adw_status_page_set_description(self->empty, description);
}

static char *describe_answers(const PsInterview *interview)
{
    guint defaults = 0;

    for (guint i = 0; i < interview->answers->len; i++) {
        const PsAnswer *answer = interview->answers->pdata[i];

        defaults += !answer->hidden && answer->source == PS_ANSWER_DEFAULT ? 1 : 0;
    }
    if (defaults == 0)
        return g_strdup(_("All answered"));
    return g_strdup_printf(
        ngettext("%u left at its default", "%u left at their defaults", defaults), defaults);
}

static void show_answers(PsQuestionsPage *self)
{
    g_autofree char *summary = self->interview != NULL ? describe_answers(self->interview) : NULL;
    gboolean valid = !gtk_widget_get_visible(GTK_WIDGET(self->notice));
    gboolean any = FALSE;
    PsQuestionRow *row;

    for (int i = 0; (row = get_row(self, i)) != NULL; i++) {
        ps_question_row_show(row, ps_interview_find(self->interview, get_machine(self),
                                                    ps_question_row_get_question(row)->name));
        valid = valid && ps_question_row_is_valid(row);
        any = any || gtk_widget_get_visible(GTK_WIDGET(row));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->list), any);
    gtk_widget_set_visible(GTK_WIDGET(self->empty), !any);
    ps_wizard_page_set_status(self, summary, valid ? NULL : _("An answer is not valid"));
}

static void set_answer(PsQuestionsPage *self, const char *machine, const char *name,
                       const char *value)
{
    ps_draft_set_answer(ps_wizard_page_get_draft(self), *machine != '\0' ? machine : NULL, name,
                        value);
}

static void answers_changed(PsQuestionsPage *self)
{
    g_autoptr(PsInterview) old G_GNUC_UNUSED = self->interview;

    self->interview = hold_interview(self, ps_wizard_page_get_draft(self));
    show_answers(self);
}

static void answered_cb(PsQuestionsPage *self, const char *value, PsQuestionRow *row)
{
    set_answer(self, get_machine(self), ps_question_row_get_question(row)->name, value);
    answers_changed(self);
}

/* Only the user's own answers are copied: what one machine's log says is not true of another. */
static void share_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsQuestionsPage *self = PS_QUESTIONS_PAGE(widget);
    const PsSurvey *survey = ps_draft_get_survey(ps_wizard_page_get_draft(self));
    const GPtrArray *computers = ps_survey_get_computers(survey);

    for (guint i = 0; i < self->interview->answers->len; i++) {
        const PsAnswer *answer = self->interview->answers->pdata[i];

        if (answer->source != PS_ANSWER_USER || !g_str_equal(answer->computer, get_machine(self)))
            continue;
        for (guint j = 0; j < computers->len; j++)
            set_answer(self, computers->pdata[j], answer->question->name, answer->value);
    }
    answers_changed(self);
    ps_toast(widget, _("Your answers now apply to every machine"));
}

static void create_rows(PsQuestionsPage *self)
{
    ps_list_box_clear(self->list);
    for (guint i = 0; self->interview != NULL && i < self->interview->answers->len; i++) {
        const PsAnswer *answer = self->interview->answers->pdata[i];

        if (g_str_equal(answer->computer, get_machine(self))) {
            PsQuestionRow *row = ps_question_row_new(answer->question);

            g_signal_connect_swapped(row, "answered", G_CALLBACK(answered_cb), self);
            gtk_list_box_append(self->list, GTK_WIDGET(row));
        }
    }
    show_answers(self);
}

static void machine_selected_cb(PsQuestionsPage *self)
{
    if (ps_wizard_page_get_draft(self) != NULL)
        create_rows(self);
}

static guint list_machines(PsQuestionsPage *self, PsDraft *draft)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    if (self->interview != NULL) {
        const GPtrArray *computers = ps_survey_get_computers(ps_draft_get_survey(draft));

        for (guint i = 0; i < computers->len; i++)
            gtk_string_list_append(names, *(char *)computers->pdata[i] != '\0' ? computers->pdata[i]
                                                                               : _("Unnamed"));
    }
    adw_combo_row_set_model(self->machine_row, G_LIST_MODEL(names));
    return g_list_model_get_n_items(G_LIST_MODEL(names));
}

static void start_interview(PsQuestionsPage *self)
{
    PsDraft *draft = ps_wizard_page_get_draft(self);

    ps_list_box_clear(self->list);
    g_clear_pointer(&self->interview, ps_interview_free);
    self->interview = hold_interview(self, draft);
    gtk_widget_set_visible(self->machine_group, list_machines(self, draft) > 1);
    create_rows(self);
}

static void ps_questions_page_attach(PsWizardPage *page, PsDraft *draft)
{
    g_signal_connect_object(draft, "notify::coverage", G_CALLBACK(start_interview), page,
                            G_CONNECT_SWAPPED);
}

static void ps_questions_page_update(PsWizardPage *page, PsDraft *draft)
{
    show_empty(PS_QUESTIONS_PAGE(page), draft);
}

static void ps_questions_page_finalize(GObject *object)
{
    g_clear_pointer(&PS_QUESTIONS_PAGE(object)->interview, ps_interview_free);
    G_OBJECT_CLASS(ps_questions_page_parent_class)->finalize(object);
}

static void ps_questions_page_class_init(PsQuestionsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_questions_page_finalize;
    PS_WIZARD_PAGE_CLASS(klass)->attach = ps_questions_page_attach;
    PS_WIZARD_PAGE_CLASS(klass)->update = ps_questions_page_update;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/questions-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsQuestionsPage, notice);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionsPage, machine_group);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionsPage, machine_row);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionsPage, list);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionsPage, empty);
    gtk_widget_class_bind_template_callback(widget_class, machine_selected_cb);
    gtk_widget_class_install_action(widget_class, "questions.share", NULL, share_action);
}

static void ps_questions_page_init(PsQuestionsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
