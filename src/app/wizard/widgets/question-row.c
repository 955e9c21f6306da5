/* One question, with a control that fits it and the origin of its answer. */
#include "app/wizard/widgets/question-row.h"

#include <glib/gi18n-lib.h>

#include "app/common/resources.h"
#include "app/common/widgets.h"

struct _PsQuestionRow {
    AdwActionRow parent_instance;

    GtkWidget *reset_button;
    GtkLabel *source;
    AdwBin *control;

    const PsQuestion *question;
    GError *error;  /* What is wrong with the text in the entry. */
    gboolean typed; /* The entry holds the user's own text. */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(PsQuestionRow, ps_question_row, ADW_TYPE_ACTION_ROW)

static const char *read_control(PsQuestionRow *self)
{
    GtkWidget *control = adw_bin_get_child(self->control);

    if (GTK_IS_SWITCH(control))
        return gtk_switch_get_active(GTK_SWITCH(control)) ? "True" : "False";
    if (GTK_IS_DROP_DOWN(control))
        return self->question->options[gtk_drop_down_get_selected(GTK_DROP_DOWN(control))];
    return gtk_editable_get_text(GTK_EDITABLE(control));
}

static void write_control(PsQuestionRow *self, const char *value)
{
    GtkWidget *control = adw_bin_get_child(self->control);

    self->showing = TRUE;
    if (GTK_IS_SWITCH(control)) {
        gtk_switch_set_active(GTK_SWITCH(control), g_ascii_strcasecmp(value, "True") == 0);
    } else if (GTK_IS_DROP_DOWN(control)) {
        for (guint i = 0; self->question->options[i] != NULL; i++) {
            if (ps_name_equal(self->question->options[i], value))
                gtk_drop_down_set_selected(GTK_DROP_DOWN(control), i);
        }
    } else {
        gtk_entry_set_placeholder_text(GTK_ENTRY(control), *value != '\0' ? value : "?");
        if (!self->typed)
            gtk_editable_set_text(GTK_EDITABLE(control), value);
    }
    self->showing = FALSE;
}

static void control_changed_cb(PsQuestionRow *self)
{
    if (self->showing)
        return;
    g_clear_error(&self->error);
    self->typed = TRUE;

    const char *text = read_control(self);
    g_autofree char *value =
        *text != '\0' ? ps_question_validate(self->question, text, &self->error) : NULL;

    g_signal_emit_by_name(self, "answered", value);
}

static void reset_cb(PsQuestionRow *self)
{
    g_clear_error(&self->error);
    self->typed = FALSE;
    gtk_widget_grab_focus(adw_bin_get_child(self->control));
    g_signal_emit_by_name(self, "answered", NULL);
}

static GtkWidget *create_control(const PsQuestion *question, const char **signal)
{
    if (question->kind == PS_QUESTION_BOOLEAN) {
        *signal = "notify::active";
        return gtk_switch_new();
    }
    if (question->kind == PS_QUESTION_OPTIONS && question->options[0] != NULL) {
        *signal = "notify::selected";
        return gtk_drop_down_new_from_strings((const char *const *)question->options);
    }

    gboolean is_text = question->kind == PS_QUESTION_TEXT;

    *signal = "changed";
    return g_object_new(GTK_TYPE_ENTRY, "width-chars", is_text ? 16 : 7, "max-width-chars",
                        is_text ? 16 : 7, "xalign", is_text ? 0.0 : 1.0, "input-purpose",
                        is_text ? GTK_INPUT_PURPOSE_FREE_FORM : GTK_INPUT_PURPOSE_NUMBER, NULL);
}

static const char *get_prompt(const PsQuestion *question)
{
    return *question->prompt != '\0' ? _(question->prompt) : question->name;
}

PsQuestionRow *ps_question_row_new(const PsQuestion *question)
{
    PsQuestionRow *self = g_object_new(PS_TYPE_QUESTION_ROW, NULL);
    const char *signal;
    GtkWidget *control = create_control(question, &signal);

    self->question = question;
    adw_bin_set_child(self->control, control);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   get_prompt(question), -1);
    g_signal_connect_swapped(control, signal, G_CALLBACK(control_changed_cb), self);
    return self;
}

const PsQuestion *ps_question_row_get_question(PsQuestionRow *self)
{
    g_return_val_if_fail(PS_IS_QUESTION_ROW(self), NULL);

    return self->question;
}

void ps_question_row_show(PsQuestionRow *self, const PsAnswer *answer)
{
    g_return_if_fail(PS_IS_QUESTION_ROW(self));

    const char *sources[] = {
        [PS_ANSWER_USER] = _("Your answer"),
        [PS_ANSWER_LOG] = _("From the log"),
        [PS_ANSWER_DEFAULT] = _("Default"),
    };
    gboolean valid = self->error == NULL;

    write_control(self, answer->value);
    ps_row_set_text(self, get_prompt(self->question),
                    valid ? _(answer->origin) : self->error->message);
    gtk_label_set_text(self->source, valid ? sources[answer->source] : _("Not valid"));
    ps_widget_set_class(self->source, "accent", valid && answer->source == PS_ANSWER_USER);
    ps_widget_set_class(self->source, "success", valid && answer->source == PS_ANSWER_LOG);
    ps_widget_set_class(self->source, "error", !valid);
    ps_widget_set_class(adw_bin_get_child(self->control), "error", !valid);
    gtk_widget_set_visible(self->reset_button, !valid || answer->source == PS_ANSWER_USER);
    gtk_widget_set_visible(GTK_WIDGET(self), !valid || !answer->hidden);
}

gboolean ps_question_row_is_valid(PsQuestionRow *self)
{
    g_return_val_if_fail(PS_IS_QUESTION_ROW(self), FALSE);

    return self->error == NULL;
}

static void ps_question_row_finalize(GObject *object)
{
    g_clear_error(&PS_QUESTION_ROW(object)->error);
    G_OBJECT_CLASS(ps_question_row_parent_class)->finalize(object);
}

static void ps_question_row_class_init(PsQuestionRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = ps_question_row_finalize;
    g_signal_new("answered", PS_TYPE_QUESTION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/question-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsQuestionRow, reset_button);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionRow, source);
    gtk_widget_class_bind_template_child(widget_class, PsQuestionRow, control);
    gtk_widget_class_bind_template_callback(widget_class, reset_cb);
}

static void ps_question_row_init(PsQuestionRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
