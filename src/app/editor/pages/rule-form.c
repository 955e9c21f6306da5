/* A simple rule as a form: what is tested, how, against which limit and for how long. */
#include "app/editor/parts.h"

#include "app/common/labels.h"
#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Bytes have the most: B to TB. */
#define MOST_SCALES 5
#define KB 1024.0

/* The units that a number can be typed in, from the smallest. */
typedef struct {
    PsScale steps[MOST_SCALES + 1];
} Scales;

static const Scales unit_scales[] = {
    [PS_UNIT_NONE] = {{{1, ""}}},
    [PS_UNIT_PERCENT] = {{{1, "%"}}},
    [PS_UNIT_PER_SECOND] = {{{1, "/s"}}},
    [PS_UNIT_BYTES] = {{{1, "B"}, {KB, "KB"}, {0x1p20, "MB"}, {0x1p30, "GB"}, {0x1p40, "TB"}}},
    [PS_UNIT_KILOBYTES] = {{{1, "KB"}, {KB, "MB"}, {0x1p20, "GB"}}},
    [PS_UNIT_MEGABYTES] = {{{1, "MB"}, {KB, "GB"}, {0x1p20, "TB"}}},
    [PS_UNIT_BYTES_PER_SECOND] = {{{1, "B/s"}, {KB, "KB/s"}, {0x1p20, "MB/s"}, {0x1p30, "GB/s"}}},
    [PS_UNIT_MEGABYTES_PER_SECOND] = {{{1, "MB/s"}, {KB, "GB/s"}}},
    [PS_UNIT_BITS_PER_SECOND] = {{{1, "bit/s"}, {1e3, "kbit/s"}, {1e6, "Mbit/s"}, {1e9, "Gbit/s"}}},
    [PS_UNIT_SECONDS] = {{{1e-3, "ms"}, {1, "s"}}},
    [PS_UNIT_MILLISECONDS] = {{{1, "ms"}, {1e3, "s"}}},
    [PS_UNIT_MICROSECONDS] = {{{1, "µs"}, {1e3, "ms"}, {1e6, "s"}}},
};
static const Scales duration_scales = {{{1, "s"}, {60, "min"}, {3600, "h"}}};

typedef struct {
    GtkEditable *number;
    GtkDropDown *unit;
    const Scales *scales;
} Quantity;

G_DECLARE_FINAL_TYPE(PsEditorRuleForm, ps_editor_rule_form, PS, EDITOR_RULE_FORM, PsEditorPart)

struct _PsEditorRuleForm {
    PsEditorPart parent_instance;

    GtkDropDown *source;
    GtkDropDown *figure;
    GtkDropDown *comparison;
    Quantity limit;
    Quantity duration;
    GtkLabel *conditions;
    char *shown; /* The rule that the widgets were last given, or gave. */
};

G_DEFINE_FINAL_TYPE(PsEditorRuleForm, ps_editor_rule_form, PS_TYPE_EDITOR_PART)

gboolean ps_editor_read_rule(PsEditedFile *document, const char *path, PsSimpleRule *rule)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(document), FALSE);

    const PsAnalysis *analysis = ps_edited_file_get_analysis(document);
    g_autofree char *code_path = ps_tree_join(path, "CODE");
    g_autofree char *code = ps_edited_file_read(document, code_path);

    return analysis != NULL && ps_simple_rule_parse(analysis, code, rule);
}

/* Fifteen digits hide the error that scaling leaves in the last place of a double. */
static const char *format_rounded(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value)
{
    return g_ascii_formatd(buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", value);
}

/* In the largest unit that leaves at most one decimal place. */
static void show_quantity(Quantity *self, const Scales *scales, double value)
{
    const char *labels[MOST_SCALES + 1] = {NULL};
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    guint chosen = 0;

    for (guint i = 0; scales->steps[i].suffix != NULL; i++) {
        double tenths = fabs(value) / scales->steps[i].divisor * 10;

        labels[i] = scales->steps[i].suffix;
        if (tenths >= 10 && fabs(tenths - round(tenths)) < 1e-9)
            chosen = i;
    }
    self->scales = scales;
    ps_choices_show(self->unit, labels, chosen);
    gtk_widget_set_visible(GTK_WIDGET(self->unit), *labels[0] != '\0');
    gtk_drop_down_set_show_arrow(self->unit, labels[1] != NULL);
    gtk_editable_set_text(self->number,
                          format_rounded(buffer, value / scales->steps[chosen].divisor));
    gtk_widget_remove_css_class(GTK_WIDGET(self->number), "error");
}

/* Marks the entry unless it holds a number of at least `minimum`. */
static gboolean read_quantity(Quantity *self, double minimum, double *value)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->number)));
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    char *end;
    double number = g_ascii_strtod(text, &end) *
                    self->scales->steps[gtk_drop_down_get_selected(self->unit)].divisor;
    gboolean is_valid = end != text && *end == '\0' && isfinite(number) && number >= minimum;

    ps_widget_set_class(self->number, "error", !is_valid);
    *value = g_ascii_strtod(format_rounded(buffer, number), NULL);
    return is_valid && isfinite(*value);
}

/* NULL for a rule without -While. */
static char *describe_gate(const PsSimpleRule *rule)
{
    if (rule->gate == NULL)
        return NULL;

    const char *name = rule->gate->variable;
    g_autofree char *low = ps_format_value(rule->gate_low, rule->gate->unit);
    g_autofree char *high = ps_format_value(rule->gate_high, rule->gate->unit);

    if (isinf(rule->gate_high))
        return g_strdup_printf(_("Only while %s is at least %s."), name, low);
    if (isinf(rule->gate_low))
        return g_strdup_printf(_("Only while %s is at most %s."), name, high);
    return g_strdup_printf(_("Only while %s is between %s and %s."), name, low, high);
}

/* Without these, a limit that the chart plainly crosses would seem to be ignored. */
static void show_conditions(PsEditorRuleForm *self, const PsSimpleRule *rule)
{
    g_autofree char *gate = describe_gate(rule);
    g_autoptr(GString) text = g_string_new(gate);

    if (rule->minimum_samples > 1) {
        g_autofree char *count = ps_format_number(ceil(rule->minimum_samples), 0);

        g_string_append(text, gate != NULL ? " " : "");
        g_string_append_printf(text, _("Only after %s samples past the limit."), count);
    }
    gtk_label_set_text(self->conditions, text->str);
    gtk_widget_set_visible(GTK_WIDGET(self->conditions), text->len > 0);
}

static gboolean is_stale(PsEditorRuleForm *self, const PsSimpleRule *rule)
{
    g_autofree char *code = ps_simple_rule_to_code(rule);
    g_autofree char *state = g_strdup_printf(
        "%u %d %s", ps_edited_file_get_subject_serial(ps_editor_part_get_document(self)),
        rule->source->unit, code);
    g_autofree char *old = self->shown;

    self->shown = g_steal_pointer(&state);
    return g_strcmp0(old, self->shown) != 0;
}

static void update(PsEditorPart *part)
{
    PsEditorRuleForm *self = PS_EDITOR_RULE_FORM(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    PsSimpleRule rule;
    guint selected = 0;

    if (!ps_editor_read_rule(document, ps_editor_part_get_path(part), &rule))
        return;

    const GPtrArray *sources = ps_edited_file_get_analysis(document)->sources;
    g_autofree const char **names = g_new0(const char *, sources->len + 1);
    for (guint i = 0; i < sources->len; i++) {
        names[i] = ((const PsAnalysisSource *)sources->pdata[i])->variable;
        selected = sources->pdata[i] == rule.source ? i : selected;
    }
    ps_choices_show(self->source, names, selected);
    show_conditions(self, &rule);
    if (!is_stale(self, &rule))
        return;
    gtk_drop_down_set_selected(self->figure, rule.trend ? 1 : 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->figure), rule.gate == NULL);
    gtk_drop_down_set_selected(self->comparison, rule.comparison);
    show_quantity(&self->limit, &unit_scales[rule.source->unit], rule.limit);
    show_quantity(&self->duration, &duration_scales, rule.minimum_seconds);
}

static void changed_cb(PsEditorRuleForm *self)
{
    PsEditorPart *part = PS_EDITOR_PART(self);
    PsEditedFile *document = ps_editor_part_get_document(part);
    PsSimpleRule rule;

    /* The rule as it stands gives the arguments that the form does not show. */
    if (!ps_editor_part_takes_input(part) ||
        !ps_editor_read_rule(document, ps_editor_part_get_path(part), &rule))
        return;

    const GPtrArray *sources = ps_edited_file_get_analysis(document)->sources;

    rule.source = sources->pdata[gtk_drop_down_get_selected(self->source)];
    rule.comparison = gtk_drop_down_get_selected(self->comparison);
    rule.trend = gtk_drop_down_get_selected(self->figure) == 1;
    if (!read_quantity(&self->limit, -INFINITY, &rule.limit) ||
        !read_quantity(&self->duration, 0, &rule.minimum_seconds))
        return;

    /* The form stays as it was typed, unless the counter has brought other units with it. */
    if (self->limit.scales == &unit_scales[rule.source->unit])
        is_stale(self, &rule);
    ps_edited_file_write_rule(document, ps_editor_part_get_path(part), &rule);
}

static void ps_editor_rule_form_finalize(GObject *object)
{
    g_free(PS_EDITOR_RULE_FORM(object)->shown);
    G_OBJECT_CLASS(ps_editor_rule_form_parent_class)->finalize(object);
}

static void ps_editor_rule_form_class_init(PsEditorRuleFormClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_editor_rule_form_finalize;
    PS_EDITOR_PART_CLASS(klass)->update = update;
}

static void ps_editor_rule_form_init(PsEditorRuleForm *self)
{
}

static GtkWidget *add_choice(PsEditorRuleForm *self, GtkDropDown **slot, GtkWidget *widget)
{
    *slot = GTK_DROP_DOWN(widget);
    g_signal_connect_swapped(widget, "notify::selected", G_CALLBACK(changed_cb), self);
    ps_bind_focus(ps_editor_part_get_editor(self), widget);
    return widget;
}

static GtkWidget *add_quantity(PsEditorRuleForm *self, Quantity *quantity, const char *caption,
                               int chars)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", chars, "max-width-chars", chars, "xalign", 1.0,
                     "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "enable-undo", FALSE, NULL);
    GtkWidget *unit = add_choice(self, &quantity->unit, gtk_drop_down_new(NULL, NULL));

    quantity->number = GTK_EDITABLE(entry);
    ps_widget_set_tooltip_and_label(entry, caption);
    ps_widget_set_tooltip_and_label(unit, _("Unit"));
    ps_bind_focus(ps_editor_part_get_editor(self), entry);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(changed_cb), self);
    return ps_captioned_new(caption, ps_styled(ps_hbox_new(0, entry, unit, NULL), "linked"));
}

GtkWidget *ps_editor_rule_form_new(PsEditor *editor, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    const char *figures[] = {_("Value"), _("Hourly trend"), NULL};
    const char *comparisons[] = {_("Above"),    _("At least"), _("Below"), _("At most"),
                                 _("Equal to"), _("Not"),      NULL};
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkWidget *conditions = ps_paragraph_new("", "dim-label");
    PsEditorRuleForm *self =
        g_object_new(ps_editor_rule_form_get_type(), "editor", editor, "path", path, "child",
                     ps_vbox_new(6, GTK_WIDGET(box), conditions, NULL), NULL);
    GtkWidget *source = ps_captioned_new(
        _("Counter"), add_choice(self, &self->source, ps_short_drop_down_new(_("Counter"), 12)));

    self->conditions = GTK_LABEL(conditions);
    gtk_widget_set_tooltip_text(conditions, _("Click Code to change these conditions"));
    gtk_widget_set_hexpand(source, TRUE);
    gtk_box_append(box, source);
    gtk_box_append(
        box, ps_captioned_new(_("When its"), add_choice(self, &self->figure,
                                                        gtk_drop_down_new_from_strings(figures))));
    gtk_box_append(
        box, ps_captioned_new(_("Is"), add_choice(self, &self->comparison,
                                                  gtk_drop_down_new_from_strings(comparisons))));
    gtk_box_append(box, add_quantity(self, &self->limit, _("Limit"), 8));
    gtk_box_append(box, add_quantity(self, &self->duration, _("For at least"), 4));
    return GTK_WIDGET(self);
}
