/* One scrolling page of the results view. */
#include "app/results/blocks/sheet.h"

#include "app/common/labels.h"
#include "app/common/task.h"
#include "app/common/wording.h"
#include "app/results/blocks/long-box.h"
#include "app/results/charts/spec-chart.h"

#include <glib/gi18n-lib.h>

/* In pixels, between the parts of a page. */
#define SPACING 12

/* A frame adds parts for this long, which leaves it the time to lay them out. */
#define STEP_MICROSECONDS 2000
#define MOST_STEPS_IN_A_FRAME 4

typedef struct {
    guint next;
    guint count;
    PsSheetStep step;
    gpointer data;
    GDestroyNotify destroy;
} Steps;

struct _PsSheet {
    AdwBin parent_instance;

    GtkBox *box;
    GtkAdjustment *adjustment;
    GtkWidget *waiting;
    guint tick;
    double wanted_offset; /* 0 once it is reached. */
    gboolean waits_for_logs;

    GtkWidget *panel;
    PsResults *results;
    PsDocument *document;
    PsWork *loading;
    GQueue pending; /* Of Steps. */
};

G_DEFINE_FINAL_TYPE(PsSheet, ps_sheet, ADW_TYPE_BIN)

static void free_steps(gpointer data)
{
    g_autofree Steps *steps = data;

    if (steps->destroy)
        steps->destroy(steps->data);
}

static gboolean needs_more(PsSheet *self)
{
    double top = MAX(gtk_adjustment_get_value(self->adjustment), self->wanted_offset);

    return self->pending.length > 0 && gtk_adjustment_get_upper(self->adjustment) <=
                                           top + 2 * gtk_adjustment_get_page_size(self->adjustment);
}

static void take_step(PsSheet *self)
{
    Steps *steps = g_queue_peek_head(&self->pending);

    if (steps->next < steps->count)
        steps->step(self, steps->next++, steps->data);
    if (steps->next == steps->count)
        free_steps(g_queue_pop_head(&self->pending));
}

static gboolean tick_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    PsSheet *self = PS_SHEET(widget);
    gint64 deadline = g_get_monotonic_time() + STEP_MICROSECONDS;

    if (needs_more(self)) {
        for (guint i = 0; i < MOST_STEPS_IN_A_FRAME && self->pending.length > 0 &&
                          g_get_monotonic_time() < deadline;
             i++)
            take_step(self);
        return G_SOURCE_CONTINUE;
    }
    if (self->wanted_offset > 0 && !self->waiting &&
        gtk_adjustment_get_page_size(self->adjustment) > 0) {
        gtk_adjustment_set_value(self->adjustment, self->wanted_offset);
        self->wanted_offset = 0;
    }
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void start_ticking(PsSheet *self)
{
    if (self->tick == 0 && (self->pending.length > 0 || self->wanted_offset > 0))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick_cb, NULL, NULL);
}

static void ps_sheet_dispose(GObject *object)
{
    PsSheet *self = PS_SHEET(object);

    ps_task_cancel(&self->loading);
    g_queue_clear_full(&self->pending, free_steps);
    G_OBJECT_CLASS(ps_sheet_parent_class)->dispose(object);
    g_clear_object(&self->adjustment);
    g_clear_object(&self->panel);
    g_clear_pointer(&self->document, ps_document_unref);
    g_clear_object(&self->results);
}

static void ps_sheet_class_init(PsSheetClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_sheet_dispose;
}

static void ps_sheet_init(PsSheet *self)
{
    GtkAdjustment *adjustment = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    GtkWidget *window =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                     TRUE, "vadjustment", adjustment, NULL);
    GtkWidget *box = ps_long_box_new(adjustment, SPACING);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", PS_SHEET_MAX_WIDTH,
                                    "tightening-threshold", PS_SHEET_MAX_WIDTH, "child", box, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);

    self->box = GTK_BOX(box);
    self->adjustment = g_object_ref(adjustment);
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(window), viewport);
    gtk_widget_add_css_class(box, "sheet");
    adw_bin_set_child(ADW_BIN(self), window);
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(start_ticking), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->adjustment, "changed", G_CALLBACK(start_ticking), self,
                            G_CONNECT_SWAPPED);
}

PsSheet *ps_sheet_new(PsResults *results)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsSheet *self = g_object_new(PS_TYPE_SHEET, NULL);

    self->results = g_object_ref(results);
    self->document = ps_document_ref(ps_results_get_document(results));
    return self;
}

PsResults *ps_sheet_get_results(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    return self->results;
}

const PsDocument *ps_sheet_get_document(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    return self->document;
}

void ps_sheet_add(PsSheet *self, GtkWidget *widget)
{
    g_return_if_fail(PS_IS_SHEET(self));

    gtk_box_append(self->box, widget);
}

static GtkBox *add_titled_row(PsSheet *self, const char *title, const char *detail,
                              const char *style)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);

    gtk_box_append(GTK_BOX(words), ps_paragraph_new(title, style));
    if (detail)
        gtk_box_append(GTK_BOX(words), ps_paragraph_new(detail, "dim-label"));
    gtk_widget_set_hexpand(words, TRUE);
    gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(row), words);
    ps_sheet_add(self, row);
    return GTK_BOX(row);
}

GtkBox *ps_sheet_add_title(PsSheet *self, const char *title, const char *detail)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    return add_titled_row(self, title, detail, "title-2");
}

GtkBox *ps_sheet_add_heading(PsSheet *self, const char *title, const char *detail)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    GtkBox *row = add_titled_row(self, title, detail, "title-4");

    gtk_widget_set_margin_top(GTK_WIDGET(row), 14);
    return row;
}

void ps_sheet_add_text(PsSheet *self, const char *text)
{
    g_return_if_fail(PS_IS_SHEET(self));

    if (text && text[0])
        ps_sheet_add(self, ps_paragraph_new(text, NULL));
}

void ps_sheet_add_note(PsSheet *self, const char *text)
{
    g_return_if_fail(PS_IS_SHEET(self));

    if (text && text[0])
        ps_sheet_add(self, ps_paragraph_new(text, "dim-label"));
}

void ps_sheet_add_chart(PsSheet *self, const PsChartSpec *spec)
{
    g_return_if_fail(PS_IS_SHEET(self));

    ps_sheet_add(self, ps_spec_chart_new(self->results, spec));
}

void ps_sheet_set_content(PsSheet *self, GtkWidget *widget)
{
    g_return_if_fail(PS_IS_SHEET(self));

    self->box = NULL;
    adw_bin_set_child(ADW_BIN(self), widget);
}

void ps_sheet_set_panel(PsSheet *self, GtkWidget *panel)
{
    g_return_if_fail(PS_IS_SHEET(self));

    g_clear_object(&self->panel);
    self->panel = panel ? g_object_ref_sink(panel) : NULL;
}

GtkWidget *ps_sheet_get_panel(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    return self->panel;
}

void ps_sheet_add_lazily(PsSheet *self, guint count, PsSheetStep step, gpointer data,
                         GDestroyNotify destroy)
{
    g_return_if_fail(PS_IS_SHEET(self));

    Steps steps = {0, count, step, data, destroy};

    g_queue_push_tail(&self->pending, g_memdup2(&steps, sizeof steps));
    start_ticking(self);
}

typedef struct {
    PsSheetPrepare prepare;
    PsSheetFill fill;
    gpointer data;
    GDestroyNotify destroy;
} Load;

static void free_load(gpointer data)
{
    g_autofree Load *load = data;

    load->destroy(load->data);
}

static gpointer run_load(gpointer data, PsWork *work, GError **error)
{
    const Load *load = data;

    return load->prepare(load->data, work, error) ? data : NULL;
}

static void loaded_cb(gpointer owner, gpointer result, const GError *error)
{
    PsSheet *self = owner;
    const Load *load = result;

    gtk_box_remove(self->box, g_steal_pointer(&self->waiting));
    if (load)
        load->fill(self, load->data);
    else
        ps_sheet_add(self, ps_paragraph_new(error->message, "problem"));
}

void ps_sheet_load(PsSheet *self, const char *message, PsSheetPrepare prepare, PsSheetFill fill,
                   gpointer data, GDestroyNotify destroy)
{
    g_return_if_fail(PS_IS_SHEET(self));

    static const PsTaskKind kind = {run_load, free_load, NULL, loaded_cb};
    Load load = {prepare, fill, data, destroy};

    g_return_if_fail(self->waiting == NULL);

    self->waiting = ps_waiting_new(message);
    ps_sheet_add(self, self->waiting);
    ps_task_start(&self->loading, &kind, g_memdup2(&load, sizeof load), self);
}

void ps_sheet_wait_for_logs(PsSheet *self)
{
    g_return_if_fail(PS_IS_SHEET(self));

    ps_results_read_logs(self->results);
    if (ps_results_get_logs_state(self->results) == PS_LOGS_READING) {
        self->waits_for_logs = TRUE;
        ps_sheet_add(self, ps_waiting_new(_("Reading the logs…")));
    } else {
        ps_sheet_add_logs_problem(self, ps_results_get_logs_problem(self->results));
    }
}

gboolean ps_sheet_waits_for_logs(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), FALSE);

    return self->waits_for_logs;
}

void ps_sheet_add_logs_problem(PsSheet *self, const char *problem)
{
    g_return_if_fail(PS_IS_SHEET(self));

    g_autofree char *text = ps_describe_without_options(problem);

    self->waits_for_logs = TRUE;
    ps_sheet_add_text(self, _("This page needs the logs, which are not part of the case."));
    ps_sheet_add(self, ps_paragraph_new(text, "problem"));
    ps_sheet_add(self, ps_action_button_new(_("Locate Logs…"), "results.locate", NULL));
}

GtkAdjustment *ps_sheet_get_adjustment(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    return self->adjustment;
}

void ps_sheet_scroll_to(PsSheet *self, double offset)
{
    g_return_if_fail(PS_IS_SHEET(self));

    self->wanted_offset = offset > 0 ? offset : 0;
    start_ticking(self);
}

static GtkWidget *find_first_chart(GtkWidget *widget)
{
    GtkWidget *found = PS_IS_SPEC_CHART(widget) ? widget : NULL;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_first_chart(child);
    return found;
}

const PsChartSpec *ps_sheet_get_first_chart(PsSheet *self)
{
    g_return_val_if_fail(PS_IS_SHEET(self), NULL);

    GtkWidget *chart = find_first_chart(GTK_WIDGET(self));

    return chart ? ps_spec_chart_get_spec(PS_SPEC_CHART(chart)) : NULL;
}

void ps_sheet_reveal_chart(PsSheet *self)
{
    g_return_if_fail(PS_IS_SHEET(self));

    GtkWidget *chart = find_first_chart(GTK_WIDGET(self));
    graphene_rect_t bounds;

    if (chart && gtk_widget_compute_bounds(chart, GTK_WIDGET(self), &bounds) && bounds.origin.y < 0)
        gtk_adjustment_set_value(self->adjustment, gtk_adjustment_get_value(self->adjustment) +
                                                       (double)bounds.origin.y - SPACING);
}
