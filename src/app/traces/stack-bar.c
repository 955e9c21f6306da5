/* Keeps what the user chose to see of a trace's stacks. */
#include "app/traces/stack-bar.h"

#include "app/common/widgets.h"
#include "readers/collector.h"

#include <glib/gi18n-lib.h>

/* In characters. A drop-down is as wide as its text, and names come from the trace. */
#define LONGEST_NAME 36

struct _PsStackBar {
    GtkBox parent_instance;

    /* Borrowed from the children. */
    GtkEditable *search;
    GtkDropDown *process_choice;
    GtkDropDown *baseline_choice;
    GtkLabel *summary;

    PsIds processes;      /* Those in the list, after its first row. */
    GPtrArray *baselines; /* A borrowed trace for each row of that list, or NULL for the first. */
    PsRange selection;
    PsRange baseline_range;
    PsTopicQuery *shown;
};

G_DEFINE_FINAL_TYPE(PsStackBar, ps_stack_bar, GTK_TYPE_BOX)

enum {
    ROW_NONE,
    ROW_THIS_TIME,
};

static guint choice_signal;
static guint search_signal;

static char *describe_search(PsStackBar *self)
{
    const PsFunctions *functions = self->shown->functions;
    double weight;

    g_free(ps_functions_search(functions, ps_stack_bar_get_search(self), &weight));
    if (weight == 0)
        return g_strdup(_("No function or process has this in its name."));

    g_autofree char *found = ps_call_tree_format_weight(functions->tree, weight);
    g_autofree char *share =
        ps_format_value(100 * weight / ps_functions_get(functions, 0)->inclusive, PS_UNIT_PERCENT);
    return g_strdup_printf(_("Stacks that match: %s (%s)."), found, share);
}

static char *describe_baseline(const PsTopicQuery *query)
{
    const PsCallTree *tree = query->functions->tree;
    PsRange own = ps_range_intersect(query->range, query->trace->range);
    PsRange other = ps_range_intersect(query->choice.baseline_range, query->choice.baseline->range);

    if (query->difference == NULL)
        return g_strdup(_("The other trace has no such stacks to compare with."));
    if (query->choice.baseline == query->trace && ps_range_equal(own, other))
        return g_strdup(_("This time is the baseline. Now select another in the chart."));

    g_autofree char *length = ps_format_duration(MAX(other.end - other.begin, 0));
    g_autofree char *begin = ps_clock_format(query->clock, other.begin, PS_TIME_OF_DAY);
    g_autofree char *current =
        ps_call_tree_format_weight(tree, ps_call_tree_get(tree, 0)->inclusive);
    g_autofree char *baseline =
        ps_call_tree_format_weight(tree, query->difference->baseline_of_node[0]);
    return g_strdup_printf(_("%s against %s in the baseline (%s from %s, scaled to this length)."),
                           current, baseline, length, begin);
}

static char *describe(PsStackBar *self)
{
    const PsTopicQuery *query = self->shown;
    g_autofree char *search = *ps_stack_bar_get_search(self) != '\0' ? describe_search(self) : NULL;
    g_autofree char *baseline = query->choice.baseline != NULL ? describe_baseline(query) : NULL;

    if (search != NULL && baseline != NULL)
        return g_strjoin(" ", search, baseline, NULL);
    if (baseline != NULL)
        return g_steal_pointer(&baseline);
    if (ps_functions_get(query->functions, 0)->inclusive == 0)
        return g_strdup(_("This process has no stacks in the selected time."));
    if (search != NULL)
        return g_steal_pointer(&search);
    return g_strdup(
        _("In the flame graph, click a box to zoom, or right-click it for its callers."));
}

static void show_summary(PsStackBar *self)
{
    g_autofree char *text = self->shown != NULL && self->shown->functions ? describe(self) : NULL;

    gtk_label_set_text(self->summary, text);
}

static void search_changed_cb(PsStackBar *self)
{
    show_summary(self);
    g_signal_emit(self, search_signal, 0);
}

static void stop_search_cb(GtkEditable *search)
{
    gtk_editable_set_text(search, "");
}

static void process_chosen_cb(PsStackBar *self)
{
    g_signal_emit(self, choice_signal, 0);
}

static void baseline_chosen_cb(PsStackBar *self)
{
    gboolean is_time = gtk_drop_down_get_selected(self->baseline_choice) == ROW_THIS_TIME;

    self->baseline_range = is_time ? self->selection : PS_RANGE_ALL;
    g_signal_emit(self, choice_signal, 0);
}

static void append_row(GtkDropDown *choice, const char *text)
{
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(choice)), text);
}

/* What tells one process or file from another is its end. */
static char *shorten(const char *name)
{
    glong excess = g_utf8_strlen(name, -1) - LONGEST_NAME;

    return excess > 0 ? g_strconcat("…", g_utf8_offset_to_pointer(name, excess), NULL)
                      : g_strdup(name);
}

static void ps_stack_bar_finalize(GObject *object)
{
    PsStackBar *self = PS_STACK_BAR(object);

    ps_ids_clear(&self->processes);
    g_ptr_array_unref(self->baselines);
    g_clear_pointer(&self->shown, ps_topic_query_unref);
    G_OBJECT_CLASS(ps_stack_bar_parent_class)->finalize(object);
}

static void ps_stack_bar_class_init(PsStackBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_stack_bar_finalize;
    choice_signal = g_signal_new("choice-changed", PS_TYPE_STACK_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    search_signal = g_signal_new("search-changed", PS_TYPE_STACK_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static GtkDropDown *add_choice(PsStackBar *self, GtkBox *row, const char *name, const char *first,
                               void (*chosen)(PsStackBar *))
{
    GtkWidget *choice = gtk_drop_down_new_from_strings((const char *[]){first, NULL});

    ps_widget_set_tooltip_and_label(choice, name);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(chosen), self);
    gtk_box_append(row, choice);
    return GTK_DROP_DOWN(choice);
}

static void ps_stack_bar_init(PsStackBar *self)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->baselines = g_ptr_array_new();
    g_ptr_array_add(self->baselines, NULL);

    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search Functions"),
                                "hexpand", TRUE, NULL);
    ps_widget_set_tooltip_and_label(self->search, _("Search Functions"));
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(search_changed_cb), self);
    g_signal_connect(self->search, "stop-search", G_CALLBACK(stop_search_cb), NULL);
    gtk_box_append(row, GTK_WIDGET(self->search));

    self->process_choice =
        add_choice(self, row, _("Process"), _("All Processes"), process_chosen_cb);
    self->baseline_choice =
        add_choice(self, row, _("Baseline"), _("No Comparison"), baseline_chosen_cb);
    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->summary), "dim-label");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->summary));
}

void ps_stack_bar_set_traces(PsStackBar *self, const GPtrArray *traces, PsTrace *own, guint topic)
{
    g_return_if_fail(PS_IS_STACK_BAR(self) && self->baselines->len == ROW_THIS_TIME);

    g_ptr_array_add(self->baselines, own);
    append_row(self->baseline_choice, _("Compare Two Times"));
    for (guint i = 0; i < traces->len; i++) {
        PsTrace *trace = traces->pdata[i];

        if (trace == own || !ps_topic_has_stacks(trace, topic))
            continue;

        g_autofree char *name = shorten(trace->name);
        g_autofree char *text = g_strdup_printf(_("Compare with %s"), name);
        g_ptr_array_add(self->baselines, trace);
        append_row(self->baseline_choice, text);
    }
}

void ps_stack_bar_set_selection(PsStackBar *self, PsRange selection)
{
    g_return_if_fail(PS_IS_STACK_BAR(self));

    self->selection = selection;
}

/* The list only grows, the heaviest first, so that a choice outlasts a change of range. */
static void list_processes(PsStackBar *self, const PsCallTree *tree)
{
    for (guint32 child = ps_call_tree_get(tree, 0)->first_child; child != PS_NO_ID;
         child = ps_call_tree_get(tree, child)->next_sibling) {
        guint32 process = ps_call_tree_get(tree, child)->source;

        if (ps_ids_find(&self->processes, process) != PS_NO_ID)
            continue;

        g_autofree char *name = ps_trace_describe_process(tree->trace, process);
        g_autofree char *text = shorten(name);
        ps_ids_add(&self->processes, process);
        append_row(self->process_choice, text);
    }
}

void ps_stack_bar_show(PsStackBar *self, PsTopicQuery *query)
{
    g_return_if_fail(PS_IS_STACK_BAR(self) && query != NULL);

    g_clear_pointer(&self->shown, ps_topic_query_unref);
    self->shown = ps_topic_query_ref(query);
    if (query->functions != NULL)
        list_processes(self, query->functions->tree);
    show_summary(self);
}

PsStackChoice ps_stack_bar_get_choice(PsStackBar *self)
{
    g_return_val_if_fail(PS_IS_STACK_BAR(self), (PsStackChoice){.process = PS_NO_ID});

    guint row = gtk_drop_down_get_selected(self->process_choice);
    return (PsStackChoice){
        .process = row != ROW_NONE ? (guint32)self->processes.keys[row - 1] : PS_NO_ID,
        .baseline = self->baselines->pdata[gtk_drop_down_get_selected(self->baseline_choice)],
        .baseline_range = self->baseline_range,
    };
}

const char *ps_stack_bar_get_search(PsStackBar *self)
{
    g_return_val_if_fail(PS_IS_STACK_BAR(self), "");

    return gtk_editable_get_text(self->search);
}
