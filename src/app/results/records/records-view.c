/* Filters and sorts the records on a worker, and lists the numbers of those that pass. */
#include "app/results/records/records-view.h"

#include "app/common/form.h"
#include "app/common/labels.h"
#include "app/common/list-columns.h"
#include "app/common/number-list.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>

/* In characters. An event's data can fill pages, and laying them out would stall the list. */
#define LONGEST_CELL 300
#define LONGEST_VALUE 4000
#define MOST_FIELDS 100

/* In pixels: the column of ids, where it need not be titled for statuses too. */
#define EVENT_ID_WIDTH 84

struct _PsRecordsView {
    GtkBox parent_instance;

    /* From the template. */
    GtkDropDown *choices[PS_RECORD_CHOICES];
    GtkEditable *text_entry;
    GtkEditable *codes_entry;
    GtkLabel *status;
    GtkSpinner *spinner;
    GtkColumnView *rows;
    GtkWidget *nothing;
    GtkScrolledWindow *details;

    gboolean is_ready; /* From when the filters have been filled until it is disposed of. */

    PsResults *results;
    PsRecordList *list;
    PsWork *filtering;
};

G_DEFINE_FINAL_TYPE(PsRecordsView, ps_records_view, GTK_TYPE_BOX)

static const PsListColumn columns[PS_RECORD_KEYS] = {
    {N_("Time"), 180},
    {N_("Machine"), 90, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("Level"), 90, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("Source"), 140, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END},
    {N_("ID or Status"), 116, .is_number = TRUE},
    {N_("Duration"), 92, .is_number = TRUE},
    {N_("Message or URL"), 150, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, .expands = TRUE},
};

static char *shorten(const char *text, glong length)
{
    g_autofree char *start =
        g_utf8_strlen(text, -1) > length ? g_utf8_substring(text, 0, length) : NULL;

    return start ? g_strconcat(start, "…", NULL) : g_strdup(text);
}

/* As in Event Viewer, since most of Windows' own sources would look the same. */
static const char *skip_vendor(const char *source)
{
    static const char vendor[] = "Microsoft-Windows-";

    return g_str_has_prefix(source, vendor) ? source + strlen(vendor) : source;
}

static char *make_cell(PsRecordsView *self, const PsRecord *record, guint column)
{
    const char *levels[] = {_("Information"), _("Warning"), _("Error"), _("Critical")};

    switch (column) {
    case PS_RECORD_BY_TIME:
        return ps_word_time(ps_results_get_clock(self->results), record->time);
    case PS_RECORD_BY_COMPUTER:
        return shorten(record->computer, LONGEST_CELL);
    case PS_RECORD_BY_LEVEL:
        return g_strdup(levels[record->level]);
    case PS_RECORD_BY_SOURCE:
        return shorten(skip_vendor(record->source), LONGEST_CELL);
    case PS_RECORD_BY_CODE:
        return record->code > 0 || record->kind == PS_RECORD_EVENT
                   ? g_strdup_printf("%u", record->code)
                   : NULL;
    case PS_RECORD_BY_DURATION:
        return record->milliseconds >= 0
                   ? ps_format_value((double)record->milliseconds, PS_UNIT_MILLISECONDS)
                   : NULL;
    default:
        return shorten(record->text, LONGEST_CELL);
    }
}

static void fill_cell(GtkInscription *cell, gpointer row, guint column, gpointer data)
{
    PsRecordsView *self = data;
    PsRecord record = ps_record_list_get(self->list, ps_numbered_row_get(row));
    g_autofree char *text = make_cell(self, &record, column);

    gtk_inscription_set_text(cell, text);
    if (column == PS_RECORD_BY_LEVEL) {
        ps_widget_set_class(cell, "warning", record.level == PS_RECORD_WARNING);
        ps_widget_set_class(cell, "error", record.level >= PS_RECORD_ERROR);
    }
}

static GtkWidget *create_details(PsRecordsView *self, guint row)
{
    g_autoptr(GArray) fields = ps_record_list_get_fields(self->list, row);
    g_autofree char *text = shorten(ps_record_list_get(self->list, row).text, LONGEST_VALUE);
    GtkGrid *grid = ps_fact_grid_new();

    gtk_grid_attach(grid, ps_paragraph_new(text, "heading"), 0, 0, 2, 1);
    for (guint i = 0; i < MIN(fields->len, MOST_FIELDS); i++) {
        const PsRecordField *field = &g_array_index(fields, PsRecordField, i);
        g_autofree char *name = shorten(field->name, LONGEST_CELL);
        g_autofree char *value = shorten(field->value, LONGEST_VALUE);

        ps_fact_grid_set_row(grid, i + 1, name, value);
    }
    return GTK_WIDGET(grid);
}

/* The strip shows where on the timeline the selected record is. */
static void selection_changed_cb(PsRecordsView *self)
{
    gpointer item = gtk_single_selection_get_selected_item(
        GTK_SINGLE_SELECTION(gtk_column_view_get_model(self->rows)));

    gtk_widget_set_visible(GTK_WIDGET(self->details), item != NULL);
    if (item)
        gtk_scrolled_window_set_child(self->details,
                                      create_details(self, ps_numbered_row_get(item)));
    ps_timeline_set_cursor(ps_results_get_timeline(self->results),
                           item ? ps_record_list_get(self->list, ps_numbered_row_get(item)).time
                                : PS_TIME_NONE);
}

static void show_count(PsRecordsView *self, guint count)
{
    g_autofree char *shown = ps_word_count(count);
    g_autofree char *all = ps_word_count(ps_record_list_get_count(self->list));
    g_autofree char *read = ps_word_range(ps_results_get_clock(self->results),
                                          ps_results_get_records_range(self->results));
    g_autofree char *text =
        read[0] ? g_strdup_printf(_("%1$s of the %2$s that were read: %3$s"), shown, all, read)
        : ps_timeline_has_selection(ps_results_get_timeline(self->results))
            ? g_strdup_printf(_("%1$s of %2$s, in the selected time"), shown, all)
            : g_strdup_printf(_("%1$s of %2$s"), shown, all);

    gtk_label_set_text(self->status, text);
    gtk_widget_set_visible(self->nothing, count == 0);
}

typedef struct {
    PsRecordList *list;
    PsRecordFilter filter; /* Borrows the strings below. */
    char *computer;
    char *source;
    char *text;
    PsColumnOrder order;
} Query;

static void free_query(gpointer data)
{
    g_autofree Query *query = data;

    ps_record_list_unref(query->list);
    g_free(query->computer);
    g_free(query->source);
    g_free(query->text);
}

/* As in the other tables, numbers and levels sort from the greatest down. */
static gpointer run_query(gpointer data, PsWork *work, GError **error)
{
    const Query *query = data;
    PsRecordKey key = query->order.column;
    gboolean is_descending =
        (columns[key].is_number || key == PS_RECORD_BY_LEVEL) != query->order.is_reversed;
    g_autoptr(GArray) rows = ps_record_list_filter(query->list, &query->filter, work, error);

    return rows && ps_record_list_sort(query->list, rows, key, is_descending, work, error)
               ? g_steal_pointer(&rows)
               : NULL;
}

/* A new model, since GTK would search a changed one item by item for the rows that it shows. */
static void filtered_cb(gpointer owner, gpointer result, const GError *error)
{
    PsRecordsView *self = owner;
    g_autoptr(GArray) numbers = result;
    g_autoptr(GListModel) model = ps_number_list_new(numbers);
    g_autoptr(GtkSingleSelection) selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);

    gtk_spinner_stop(self->spinner);
    gtk_single_selection_set_model(selection, model);
    gtk_column_view_set_model(self->rows, GTK_SELECTION_MODEL(selection));
    g_signal_connect_object(selection, "selection-changed", G_CALLBACK(selection_changed_cb), self,
                            G_CONNECT_SWAPPED);
    selection_changed_cb(self);
    show_count(self, numbers->len);
}

/* "129", "500-599", or "5xx" as people write classes of status. Nothing lets all pass. */
static gboolean read_codes(const char *text, PsRecordFilter *filter)
{
    g_auto(GStrv) ends = g_strsplit(text, "-", 2);

    if (!ends[0])
        return TRUE;

    g_autofree char *low = g_strdelimit(g_strstrip(g_strdup(ends[0])), "xX", '0');
    g_autofree char *high = g_strdelimit(g_strstrip(g_strdup(ends[ends[1] != NULL])), "xX", '9');
    guint64 first, last;

    if (!g_ascii_string_to_unsigned(low, 10, 0, G_MAXUINT, &first, NULL) ||
        !g_ascii_string_to_unsigned(high, 10, MAX(first, 1), G_MAXUINT, &last, NULL))
        return FALSE;
    filter->first_code = (guint)first;
    filter->last_code = (guint)last;
    return TRUE;
}

/* NULL for the first choice, which is any. */
static char *dup_name(GtkDropDown *choice)
{
    return gtk_drop_down_get_selected(choice) > 0
               ? g_strdup(gtk_string_object_get_string(gtk_drop_down_get_selected_item(choice)))
               : NULL;
}

static void remember_options(PsRecordsView *self)
{
    g_autofree char *text = ps_form_dup_text(self->text_entry);
    g_autofree char *codes = ps_form_dup_text(self->codes_entry);
    PsRecordOptions options = {
        .text = text, .codes = codes, .order = ps_columns_get_order(self->rows)};

    for (PsRecordChoice i = 0; i < PS_RECORD_CHOICES; i++)
        options.choices[i] = gtk_drop_down_get_selected(self->choices[i]);
    ps_results_set_record_options(self->results, &options);
}

/* The old list stays usable until the new one is ready. */
static void filter_changed_cb(PsRecordsView *self)
{
    static const PsTaskKind kind = {run_query, free_query, (GDestroyNotify)g_array_unref,
                                    filtered_cb};
    /* In the order of the template's list. */
    static const gint64 least_milliseconds[] = {0, 1000, 3000, 10000, 30000};

    if (!self->is_ready)
        return;
    remember_options(self);

    const PsRecordOptions *options = ps_results_get_record_options(self->results);
    const guint *chosen = options->choices;
    Query query = {ps_record_list_ref(self->list),
                   PS_RECORD_FILTER_INIT,
                   dup_name(self->choices[PS_RECORD_CHOICE_COMPUTER]),
                   dup_name(self->choices[PS_RECORD_CHOICE_SOURCE]),
                   g_strdup(options->text),
                   options->order};

    query.filter.range = ps_timeline_get_selection(ps_results_get_timeline(self->results));
    for (PsRecordKind i = 0; i < PS_RECORD_KINDS; i++)
        query.filter.hides[i] =
            chosen[PS_RECORD_CHOICE_KIND] > 0 && chosen[PS_RECORD_CHOICE_KIND] != i + 1;
    query.filter.lowest_level = chosen[PS_RECORD_CHOICE_LEVEL];
    query.filter.least_milliseconds = least_milliseconds[chosen[PS_RECORD_CHOICE_DURATION]];
    query.filter.computer = query.computer;
    query.filter.source = query.source;
    query.filter.text = query.text[0] ? query.text : NULL;
    ps_widget_set_class(self->codes_entry, "error", !read_codes(options->codes, &query.filter));
    gtk_spinner_start(self->spinner);
    ps_task_start(&self->filtering, &kind, g_memdup2(&query, sizeof query), self);
}

static void ps_records_view_dispose(GObject *object)
{
    PsRecordsView *self = PS_RECORDS_VIEW(object);

    if (self->is_ready)
        ps_timeline_set_cursor(ps_results_get_timeline(self->results), PS_TIME_NONE);
    self->is_ready = FALSE;
    ps_task_cancel(&self->filtering);
    G_OBJECT_CLASS(ps_records_view_parent_class)->dispose(object);
}

static void ps_records_view_finalize(GObject *object)
{
    PsRecordsView *self = PS_RECORDS_VIEW(object);

    ps_record_list_unref(self->list);
    g_object_unref(self->results);
    G_OBJECT_CLASS(ps_records_view_parent_class)->finalize(object);
}

static void ps_records_view_class_init(PsRecordsViewClass *klass)
{
    static const char *const choices[PS_RECORD_CHOICES] = {
        "kind_choice", "computer_choice", "source_choice", "level_choice", "duration_choice"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_records_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = ps_records_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("results/records-view.ui"));
    for (gsize i = 0; i < PS_RECORD_CHOICES; i++)
        gtk_widget_class_bind_template_child_full(
            widget_class, choices[i], FALSE,
            (gssize)(offsetof(PsRecordsView, choices) + i * sizeof(GtkDropDown *)));
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, text_entry);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, codes_entry);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, status);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, spinner);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, rows);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, nothing);
    gtk_widget_class_bind_template_child(widget_class, PsRecordsView, details);
    gtk_widget_class_bind_template_callback(widget_class, filter_changed_cb);
}

static void ps_records_view_init(PsRecordsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ps_columns_append(self->rows, columns, PS_RECORD_KEYS, fill_cell, self, FALSE);
}

/* Takes `names`. */
static void offer_names(GtkDropDown *choice, GPtrArray *names)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(choice));

    for (guint i = 0; i < names->len; i++)
        if (((const char *)names->pdata[i])[0])
            gtk_string_list_append(list, names->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(choice), names->len > 1);
    g_ptr_array_unref(names);
}

/* Only requests have a duration or a status, so without them the message gets the room. */
static void fit_columns_to_events(PsRecordsView *self)
{
    GListModel *all = gtk_column_view_get_columns(self->rows);
    g_autoptr(GtkColumnViewColumn) code = g_list_model_get_item(all, PS_RECORD_BY_CODE);
    g_autoptr(GtkColumnViewColumn) duration = g_list_model_get_item(all, PS_RECORD_BY_DURATION);

    /* GTK 4.8 keeps the room of a hidden column. */
    gtk_column_view_column_set_visible(duration, FALSE);
    gtk_column_view_column_set_fixed_width(duration, 0);
    gtk_column_view_column_set_title(code, _("Event"));
    gtk_column_view_column_set_fixed_width(code, EVENT_ID_WIDTH);
}

GtkWidget *ps_records_view_new(PsResults *results)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);
    g_return_val_if_fail(ps_results_get_records(results) != NULL, NULL);

    PsRecordsView *self = g_object_new(PS_TYPE_RECORDS_VIEW, NULL);
    const PsRecordOptions *options = ps_results_get_record_options(results);

    self->results = g_object_ref(results);
    self->list = ps_record_list_ref(ps_results_get_records(results));
    offer_names(self->choices[PS_RECORD_CHOICE_COMPUTER], ps_record_list_get_computers(self->list));
    offer_names(self->choices[PS_RECORD_CHOICE_SOURCE], ps_record_list_get_sources(self->list));
    for (PsRecordChoice i = 0; i < PS_RECORD_CHOICES; i++)
        gtk_drop_down_set_selected(self->choices[i], options->choices[i]);
    ps_form_set_text(self->text_entry, options->text);
    ps_form_set_text(self->codes_entry, options->codes);
    if (!ps_record_list_has_requests(self->list))
        fit_columns_to_events(self);
    ps_columns_offer_sorting(self->rows, options->order);
    self->is_ready = TRUE;
    g_signal_connect_object(gtk_column_view_get_sorter(self->rows), "changed",
                            G_CALLBACK(filter_changed_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(ps_results_get_timeline(results), "notify::range",
                            G_CALLBACK(filter_changed_cb), self, G_CONNECT_SWAPPED);
    filter_changed_cb(self);
    return GTK_WIDGET(self);
}
