/* Shows what is known of the chosen logs, as it arrives. */
#include "app/wizard/widgets/survey-view.h"

#include <glib/gi18n-lib.h>

#include "app/common/resources.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "app/wizard/widgets/machine-dialog.h"
#include "base/units.h"

/* Often enough for a progress bar to look smooth. */
#define POLL_MILLISECONDS 100
#define UNKNOWN "…"

struct _PsSurveyView {
    AdwBin parent_instance;

    GtkLabel *machine;
    GtkLabel *counters;
    GtkLabel *samples;
    GtkLabel *range;
    GtkProgressBar *progress;
    GtkListBox *details;

    PsSurvey *survey;
    PsWork *reading;
    guint poll_source;
};

G_DEFINE_FINAL_TYPE(PsSurveyView, ps_survey_view, ADW_TYPE_BIN)

static gboolean poll_progress(gpointer data)
{
    PsSurveyView *self = data;
    double fraction;

    ps_work_get_stage(self->reading, &fraction);
    if (fraction > 0)
        gtk_progress_bar_set_fraction(self->progress, fraction);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void follow(PsSurveyView *self, PsWork *reading)
{
    g_clear_handle_id(&self->poll_source, g_source_remove);
    ps_work_unref(self->reading);
    self->reading = ps_work_ref(reading);
    if (reading != NULL)
        self->poll_source = g_timeout_add(POLL_MILLISECONDS, poll_progress, self);
}

static void show_range(PsSurveyView *self, PsRange wall)
{
    if (wall.begin == PS_TIME_NONE) {
        gtk_label_set_text(self->range, UNKNOWN);
        return;
    }

    g_autofree char *range = ps_describe_range(wall);
    g_autofree char *duration = ps_format_duration(wall.end - wall.begin);
    g_autofree char *text = g_strdup_printf("%s  (%s)", range, duration);

    gtk_label_set_text(self->range, text);
}

static void show_facts(PsSurveyView *self, const PsSurvey *survey)
{
    const PsLog *log = survey->sources->log;
    g_autofree char *machine = ps_survey_describe_computers(survey);
    g_autofree char *counters = ps_format_number(ps_log_get_series(log)->len, 0);
    g_autofree char *rows = ps_format_number((double)ps_log_get_row_count(log), 0);
    g_autofree char *period = ps_format_duration(ps_log_get_period(log));
    /* Translators: A number of samples, and the time between two, as in "240, every 15 s". */
    g_autofree char *samples = g_strdup_printf(_("%s, every %s"), rows, period);

    ps_label_show(self->machine, machine);
    ps_label_show(self->counters, counters);
    ps_label_show(self->samples, ps_log_get_period(log) > 0 ? samples : rows);
}

static const PsOwnedFile *find_owner(const PsSurvey *survey, const char *name)
{
    const GPtrArray *files = survey->sources->files;

    for (guint i = 0; i < files->len; i++) {
        if (g_str_equal(((const PsOwnedFile *)files->pdata[i])->name, name))
            return files->pdata[i];
    }
    return NULL;
}

/* The button shows the file's machine, and changes it. */
static GtkWidget *create_machine_button(const PsOwnedFile *file)
{
    const char *reasons[] = {
        [PS_OWNER_NAMED] = _("The file names this machine. Click to change it."),
        [PS_OWNER_NEAREST] = _("The file names no machine, and lies nearest to the logs of this "
                               "one. Click to change it."),
        [PS_OWNER_ASSIGNED] = _("You chose this machine. Click to change it."),
        [PS_OWNER_UNKNOWN] = _("The file names no machine. Click to choose one."),
    };
    const char *name = file->computers[0] != NULL ? file->computers[0] : "";
    GtkWidget *button = gtk_button_new_with_label(*name != '\0' ? name : _("Choose the Machine…"));

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    ps_widget_set_class(button, "flat", file->reason == PS_OWNER_NAMED);
    ps_widget_set_tooltip(button, reasons[file->reason]);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(^ays)", file->place, name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "survey.assign");
    return button;
}

static AdwActionRow *create_row(const PsSurvey *survey, const char *name, const char *kind,
                                PsRange range, const char *amount)
{
    const PsOwnedFile *file = find_owner(survey, name);
    gboolean has_several = file != NULL && g_strv_length(file->computers) > 1;
    PsRange wall = ps_survey_to_wall(survey, range);
    g_autofree char *computers = has_several ? g_strjoinv(", ", file->computers) : NULL;
    g_autoptr(GString) facts = g_string_new(computers);

    if (wall.begin != PS_TIME_NONE) {
        g_autofree char *text = ps_describe_range(wall);

        ps_phrase_append(facts, text);
    }
    ps_phrase_append(facts, amount);

    AdwActionRow *row = ps_row_new(name, facts->str, NULL);

    adw_action_row_add_suffix(row, ps_tag_new(kind, NULL));
    if (file != NULL && !has_several)
        adw_action_row_add_suffix(row, create_machine_button(file));
    return row;
}

static AdwActionRow *create_counter_row(const PsSurvey *survey, const PsLogFile *file)
{
    g_autofree char *number = ps_format_number((double)file->counters, 0);
    g_autofree char *amount =
        g_strdup_printf(ngettext("%s counter", "%s counters", file->counters), number);

    return create_row(survey, file->name, _("Counter log"), file->range, amount);
}

static AdwActionRow *create_evidence_row(const PsSurvey *survey, const PsEvidenceFile *file)
{
    g_autofree char *number = ps_format_number((double)file->records, 0);
    g_autofree char *amount =
        g_strdup_printf(ngettext("%s record", "%s records", file->records), number);

    return create_row(survey, file->name, _(file->description), file->range, amount);
}

static AdwActionRow *create_file_row(gconstpointer data, guint index)
{
    const PsSurvey *survey = data;
    const GPtrArray *logs = ps_log_get_files(survey->sources->log);

    if (index < logs->len)
        return create_counter_row(survey, logs->pdata[index]);
    return create_evidence_row(survey, survey->sources->evidence->files->pdata[index - logs->len]);
}

static AdwActionRow *create_skipped_row(gconstpointer data, guint index)
{
    const PsJobSources *sources = data;
    const PsSkippedInput *file = sources->skipped->pdata[index];
    g_autofree char *translated =
        ps_notes_translate_reason(sources->notes, file->file, file->reason);
    g_autofree char *reason = ps_describe_without_options(translated);

    return ps_row_new(file->file, reason, NULL);
}

static void show_skipped(PsSurveyView *self, const PsJobSources *sources)
{
    const GPtrArray *skipped = sources->skipped;
    g_autofree char *title = g_strdup_printf(
        ngettext("%u file was not read, so no machine can be called healthy",
                 "%u files were not read, so no machine can be called healthy", skipped->len),
        skipped->len);
    GtkWidget *row = ps_folded_rows_new(title, "dialog-warning-symbolic", skipped->len,
                                        create_skipped_row, sources);

    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), TRUE);
    gtk_list_box_append(self->details, row);
}

static AdwActionRow *create_note_row(gconstpointer notes, guint index)
{
    return ps_note_row_new(ps_notes_get(notes, index));
}

static void show_details(PsSurveyView *self, const PsSurvey *survey)
{
    const PsJobSources *sources = survey->sources;
    guint files = ps_survey_count_files(survey);
    guint notes = ps_notes_get_count(sources->notes);
    g_autofree char *files_title =
        g_strdup_printf(ngettext("%u log was read", "%u logs were read", files), files);
    g_autofree char *notes_title =
        g_strdup_printf(ngettext("%u note on what was skipped, repaired or guessed",
                                 "%u notes on what was skipped, repaired or guessed", notes),
                        notes);

    if (sources->skipped->len > 0)
        show_skipped(self, sources);
    if (notes > 0) {
        GtkWidget *row = ps_folded_rows_new(notes_title, "dialog-information-symbolic", notes,
                                            create_note_row, sources->notes);

        adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row),
                                      notes <= 2 && sources->skipped->len == 0);
        gtk_list_box_append(self->details, row);
    }
    if (files > 1 || sources->evidence != NULL) {
        GtkWidget *row =
            ps_folded_rows_new(files_title, "view-list-symbolic", files, create_file_row, survey);

        adw_expander_row_set_expanded(ADW_EXPANDER_ROW(row), files <= 4);
        gtk_list_box_append(self->details, row);
    }
}

void ps_survey_view_update(PsSurveyView *self, PsDraft *draft)
{
    g_return_if_fail(PS_IS_SURVEY_VIEW(self) && PS_IS_DRAFT(draft));

    const PsSurvey *survey = ps_draft_get_survey(draft);

    follow(self, ps_draft_get_reading(draft));
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), self->reading != NULL);
    show_range(self, ps_draft_get_log_range(draft));
    ps_list_box_clear(self->details);
    ps_survey_unref(self->survey);
    self->survey = ps_survey_ref((PsSurvey *)survey);
    if (survey != NULL) {
        show_facts(self, survey);
        show_details(self, survey);
    } else {
        gtk_label_set_text(self->machine, UNKNOWN);
        gtk_label_set_text(self->counters, UNKNOWN);
        gtk_label_set_text(self->samples, UNKNOWN);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->details),
                           gtk_list_box_get_row_at_index(self->details, 0) != NULL);
}

static void machine_chosen_cb(GtkWidget *view, const char *place, const char *computer)
{
    g_signal_emit_by_name(view, "assigned", place, computer);
}

static void assign_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const char *place = NULL;
    const char *computer = NULL;

    g_variant_get(parameter, "(^&ay&s)", &place, &computer);
    ps_machine_dialog_show(widget, place, computer,
                           ps_survey_get_computers(PS_SURVEY_VIEW(widget)->survey),
                           machine_chosen_cb);
}

static void ps_survey_view_dispose(GObject *object)
{
    g_clear_pointer(&PS_SURVEY_VIEW(object)->survey, ps_survey_unref);
    follow(PS_SURVEY_VIEW(object), NULL);
    G_OBJECT_CLASS(ps_survey_view_parent_class)->dispose(object);
}

static void ps_survey_view_class_init(PsSurveyViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_survey_view_dispose;
    g_signal_new("assigned", PS_TYPE_SURVEY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    gtk_widget_class_install_action(widget_class, "survey.assign", "(ays)", assign_action);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/survey-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, machine);
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, counters);
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, samples);
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, range);
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, progress);
    gtk_widget_class_bind_template_child(widget_class, PsSurveyView, details);
}

static void ps_survey_view_init(PsSurveyView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
