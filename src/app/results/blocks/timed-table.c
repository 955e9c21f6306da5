/* Keeps a table and its caption in step with the timeline. */
#include "app/results/blocks/timed-table.h"

#include "app/common/labels.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/results/blocks/table-view.h"
#include "document/statistics-table.h"
#include "document/tables.h"
#include "document/wording.h"
#include "readers/profile/tables.h"

#include <glib/gi18n-lib.h>

/* Of a trace's table, as many as fit without scrolling. Its topic's own page has more. */
#define MOST_TRACE_ROWS 20

struct _PsTimedTable {
    GtkBox parent_instance;

    /* Borrowed from the children. */
    GtkLabel *caption;
    GtkWidget *whole_button;
    PsTableView *view;

    PsResults *results;
    PsBlock *table; /* For the whole log. */
    char *computer;
    int trace; /* Its position in the evidence, for the table of a trace; else -1. */
    PsWork *adding;
};

G_DEFINE_FINAL_TYPE(PsTimedTable, ps_timed_table, GTK_TYPE_BOX)

static void show_caption(PsTimedTable *self, const char *text, gboolean offers_whole)
{
    ps_label_show(self->caption, text);
    gtk_widget_set_visible(self->whole_button, offers_whole);
    gtk_widget_set_visible(gtk_widget_get_parent(self->whole_button), text != NULL);
}

static void show_whole(PsTimedTable *self, const char *caption)
{
    ps_table_view_show(self->view, self->table, PS_RANGE_ALL);
    gtk_widget_show(GTK_WIDGET(self->view));
    show_caption(self, caption, FALSE);
}

static void show_rows_in(PsTimedTable *self, PsRange range)
{
    guint shown = ps_table_view_show(self->view, self->table, range);
    guint all = self->table->rows->len;
    g_autofree char *text =
        g_strdup_printf(ngettext("%1$u of %2$u row is in the selected time.",
                                 "%1$u of %2$u rows are in the selected time.", all),
                        shown, all);

    gtk_widget_set_visible(GTK_WIDGET(self->view), shown > 0);
    show_caption(self, shown < all ? text : NULL, TRUE);
}

static const PsTable *find_table(const GPtrArray *tables, const char *key, const char *computer)
{
    for (guint i = 0; i < tables->len; i++) {
        const PsTable *table = tables->pdata[i];

        if (g_str_equal(table->key, key) &&
            (!table->computer || !computer || ps_computer_equal(table->computer, computer)))
            return table;
    }
    return NULL;
}

typedef struct {
    PsEvidence *evidence;
    const PsTrace *trace; /* Borrowed from it; or NULL. */
    char *key;
    char *computer;
    PsRange range;

    PsBlock *table; /* NULL when the time has nothing for it. */
    gsize left_out;
} Query;

static void free_query(gpointer data)
{
    g_autofree Query *query = data;

    ps_evidence_unref(query->evidence);
    g_free(query->key);
    g_free(query->computer);
    g_clear_pointer(&query->table, ps_block_unref);
}

static GPtrArray *make_tables(const Query *query, PsWork *work, GError **error)
{
    if (!query->trace)
        return ps_evidence_make_tables(query->evidence, query->range, work, error);

    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)ps_table_free);
    PsTraceQuery wanted = {query->trace, query->range, MOST_TRACE_ROWS, work, tables};

    return ps_trace_tabulate_activity(&wanted, ps_table_key_get_activity(query->key), error)
               ? g_steal_pointer(&tables)
               : NULL;
}

static gpointer add_up(gpointer data, PsWork *work, GError **error)
{
    Query *query = data;
    g_autoptr(GPtrArray) tables = make_tables(query, work, error);
    const PsTable *table =
        tables ? find_table(tables, query->key, query->trace ? NULL : query->computer) : NULL;

    if (table) {
        query->table = ps_block_new_for_table(table, query->evidence->clock);
        query->left_out = table->left_out;
    }
    return query;
}

static void added_up_cb(gpointer owner, gpointer result, const GError *error)
{
    PsTimedTable *self = owner;
    const Query *query = result;
    g_autofree char *time =
        ps_word_range(ps_results_get_clock(self->results),
                      ps_timeline_get_focus(ps_results_get_timeline(self->results)));
    gboolean has_rows =
        query->table && ps_table_view_show(self->view, query->table, PS_RANGE_ALL) > 0;
    g_autofree char *text = has_rows ? g_strdup_printf(_("In the selected time: %s"), time)
                                     : g_strdup_printf(_("None in the selected time: %s"), time);
    g_autofree char *more = query->left_out > 0 ? ps_word_rows_left_out(query->left_out) : NULL;
    g_autofree char *caption = g_strjoin("\n", text, more, NULL);

    gtk_widget_set_visible(GTK_WIDGET(self->view), has_rows);
    show_caption(self, error ? error->message : caption, TRUE);
}

/* NULL unless the table adds up some activity of a trace. The others list what the trace holds. */
static const PsTrace *find_trace(PsTimedTable *self, const PsEvidence *evidence)
{
    if (self->trace < 0 || (guint)self->trace >= evidence->traces->len ||
        ps_table_key_get_activity(self->table->key) == PS_ACTIVITIES)
        return NULL;
    return evidence->traces->pdata[self->trace];
}

static gboolean can_add_up(PsTimedTable *self, const PsEvidence *evidence)
{
    if (self->trace >= 0)
        return find_trace(self, evidence) != NULL;

    const PsTable *whole = find_table(evidence->tables, self->table->key, self->computer);
    return whole && whole->range.begin != PS_TIME_NONE;
}

static void add_up_selection(PsTimedTable *self, PsRange range)
{
    static const PsTaskKind kind = {add_up, free_query, NULL, added_up_cb};
    PsEvidence *evidence = ps_results_get_evidence(self->results);

    if (!evidence || !can_add_up(self, evidence)) {
        show_whole(self, _("This table covers the whole log, not the selected time."));
        if (!evidence)
            ps_results_read_logs(self->results);
        return;
    }

    Query query = {ps_evidence_ref(evidence), find_trace(self, evidence),
                   g_strdup(self->table->key), g_strdup(self->computer), range};
    show_caption(self, _("Adding up the selected time…"), TRUE);
    ps_task_start(&self->adding, &kind, g_memdup2(&query, sizeof query), self);
}

typedef struct {
    PsChartData *data;
    PsBlock *table;
    PsRange range;

    PsBlock *measured;
    gboolean is_thinned;
} Measurement;

static void free_measurement(gpointer data)
{
    g_autofree Measurement *measurement = data;

    ps_chart_data_unref(measurement->data);
    ps_block_unref(measurement->table);
    g_clear_pointer(&measurement->measured, ps_block_unref);
}

static gpointer measure(gpointer data, PsWork *work, GError **error)
{
    Measurement *self = data;
    const GPtrArray *rows = self->table->rows;
    g_autofree PsStatistics *statistics = g_new(PsStatistics, rows->len);

    for (guint i = 0; i < rows->len; i++) {
        gboolean is_thinned = FALSE;

        if (!ps_work_continue(work, error))
            return NULL;
        statistics[i] = ps_chart_data_measure_line(
            self->data, ((const PsBlockRow *)rows->pdata[i])->series, self->range, &is_thinned);
        self->is_thinned |= is_thinned;
    }
    self->measured = ps_statistics_table_refill(self->table, statistics, self->range);
    return self;
}

static void measured_cb(gpointer owner, gpointer result, const GError *error)
{
    PsTimedTable *self = owner;
    const Measurement *measurement = result;
    g_autofree char *time = ps_word_range(ps_results_get_clock(self->results), measurement->range);
    g_autofree char *text = g_strdup_printf(_("In the selected time: %s"), time);
    g_autofree char *caption = g_strjoin(
        "\n", text,
        measurement->is_thinned ? _("The case keeps thinned samples, which give only the extremes.")
                                : NULL,
        NULL);

    ps_table_view_show(self->view, measurement->measured, PS_RANGE_ALL);
    gtk_widget_show(GTK_WIDGET(self->view));
    show_caption(self, caption, TRUE);
    if (measurement->is_thinned)
        ps_results_read_logs(self->results);
}

/* The old figures and their caption stay until the new ones are ready. */
static void measure_selection(PsTimedTable *self, PsRange range)
{
    static const PsTaskKind kind = {measure, free_measurement, NULL, measured_cb};
    Measurement measurement = {ps_chart_data_ref(ps_results_get_chart_data(self->results)),
                               ps_block_ref(self->table), range};

    ps_task_start(&self->adding, &kind, g_memdup2(&measurement, sizeof measurement), self);
}

static gboolean has_timed_rows(const PsBlock *table)
{
    for (guint i = 0; i < table->rows->len; i++)
        if (((const PsBlockRow *)table->rows->pdata[i])->range.begin != PS_TIME_NONE)
            return TRUE;
    return FALSE;
}

static gboolean has_numbers(const PsBlock *table)
{
    for (guint i = 0; i < table->columns->len; i++)
        if (g_array_index(table->columns, PsBlockColumn, i).type == PS_CELLS_NUMBER)
            return TRUE;
    return FALSE;
}

static void follow_selection(PsTimedTable *self)
{
    PsTimeline *timeline = ps_results_get_timeline(self->results);

    ps_task_cancel(&self->adding);
    if (!ps_timeline_has_selection(timeline)) {
        show_whole(self, NULL);
        return;
    }
    if (self->table->key)
        add_up_selection(self, ps_timeline_get_selection(timeline));
    else if (ps_block_has_statistics(self->table))
        measure_selection(self, ps_timeline_get_focus(timeline));
    else if (has_timed_rows(self->table))
        show_rows_in(self, ps_timeline_get_selection(timeline));
    else if (has_numbers(self->table))
        show_whole(self, _("This table covers the whole log, not the selected time."));
    else
        show_whole(self, NULL);
}

static void logs_changed_cb(PsTimedTable *self)
{
    if (ps_results_get_logs_state(self->results) == PS_LOGS_READ)
        follow_selection(self);
}

static void ps_timed_table_dispose(GObject *object)
{
    ps_task_cancel(&PS_TIMED_TABLE(object)->adding);
    G_OBJECT_CLASS(ps_timed_table_parent_class)->dispose(object);
}

static void ps_timed_table_finalize(GObject *object)
{
    PsTimedTable *self = PS_TIMED_TABLE(object);

    g_object_unref(self->results);
    ps_block_unref(self->table);
    g_free(self->computer);
    G_OBJECT_CLASS(ps_timed_table_parent_class)->finalize(object);
}

static void ps_timed_table_class_init(PsTimedTableClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_timed_table_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_timed_table_finalize;
}

static void ps_timed_table_init(PsTimedTable *self)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));

    self->caption = GTK_LABEL(ps_paragraph_new("", "dim-label"));
    self->whole_button = ps_action_button_new(_("Show the Whole Log"), "results.zoom-reset", NULL);
    gtk_widget_set_valign(GTK_WIDGET(self->caption), GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(GTK_WIDGET(self->caption), TRUE);
    gtk_box_append(row, GTK_WIDGET(self->caption));
    gtk_box_append(row, self->whole_button);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
}

GtkWidget *ps_timed_table_new(PsResults *results, const PsSection *section, PsBlock *table)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);
    g_return_val_if_fail(section != NULL && table != NULL, NULL);

    PsTimedTable *self = g_object_new(PS_TYPE_TIMED_TABLE, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 6, NULL);

    self->results = g_object_ref(results);
    self->table = ps_block_ref(table);
    self->computer = g_strdup(section->computer);
    self->trace = section->kind == PS_SECTION_TRACE ? (int)section->position : -1;
    self->view = PS_TABLE_VIEW(ps_table_view_new(section->title));
    gtk_widget_hide(GTK_WIDGET(self->view));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));
    g_signal_connect_object(ps_results_get_timeline(results), "notify::range",
                            G_CALLBACK(follow_selection), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(results, "notify::logs-state", G_CALLBACK(logs_changed_cb), self,
                            G_CONNECT_SWAPPED);
    follow_selection(self);
    return GTK_WIDGET(self);
}
