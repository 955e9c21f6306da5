/* Turns a reader's counters and rows into segments. */
#include "log/reading/namesakes.h"
#include "log/reading/row-writer.h"
#include "log/reading/sink-private.h"

struct PsSink {
    const PsLogReading *reading;
    PsInput *input;
    PsNotes *notes;
    GPtrArray *segments;
    PsSegment *segment;
    guint column_count;
    guint counter_count;
    PsRowWriter *writer; /* Made for the first row. */
};

PsSink *ps_sink_new(const PsLogReading *reading, PsInput *input, PsNotes *notes)
{
    g_return_val_if_fail(reading != NULL && input != NULL, NULL);

    PsSink *self = g_new0(PsSink, 1);

    self->reading = reading;
    self->input = input;
    self->notes = notes;
    self->segments = g_ptr_array_new_with_free_func((GDestroyNotify)ps_segment_free);
    return self;
}

void ps_sink_free(PsSink *self)
{
    g_clear_pointer(&self->writer, ps_row_writer_free);
    g_ptr_array_unref(self->segments);
    g_free(self);
}

const PsLogReading *ps_sink_get_reading(const PsSink *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->reading;
}

PsNotes *ps_sink_get_notes(PsSink *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->notes;
}

PsWork *ps_sink_get_work(PsSink *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->reading->work;
}

PsSegment *ps_sink_begin_segment(PsSink *self, const char *format)
{
    g_return_val_if_fail(self != NULL && format != NULL, NULL);

    self->segment =
        ps_segment_new(self->input, format, self->reading->store, self->reading->window);
    g_ptr_array_add(self->segments, self->segment);
    self->column_count = self->counter_count = 0;
    g_clear_pointer(&self->writer, ps_row_writer_free);
    return self->segment;
}

void ps_sink_begin(PsSink *self, const char *format)
{
    g_return_if_fail(self != NULL && format != NULL);

    ps_sink_begin_segment(self, format);
}

static void note_computer(PsSegment *segment, const PsCounterPath *path)
{
    if (*path->object == '\0')
        return;
    if (segment->computer == NULL || *segment->computer == '\0')
        segment->computer = path->computer;
    else if (*path->computer != '\0' && !ps_name_equal(segment->computer, path->computer))
        segment->has_several_computers = TRUE;
}

/* Whether it surely is another machine's. The rest is settled once all files are read. */
static gboolean is_of_another_machine(const PsSink *self, const PsCounterPath *path)
{
    const PsReadOptions *options = self->reading->options;

    if (options->computer == NULL || *path->computer == '\0')
        return FALSE;

    g_autofree char *host = ps_computer_name_get_host(options->computer);
    return !ps_computer_name_matches(path->computer, host) &&
           ps_machine_finder_get_assigned(options->machines, self->input) == NULL;
}

gboolean ps_sink_add_counter(PsSink *self, const PsCounterPath *path, guint *column, GError **error)
{
    g_return_val_if_fail(self != NULL && path != NULL && column != NULL, FALSE);

    const PsReadOptions *options = self->reading->options;
    PsSegment *segment = self->segment;
    guint number;

    if (!ps_counters_add(self->reading->counters, path, ps_input_get_name(self->input), &number,
                         error))
        return FALSE;

    PsCounter counter = ps_counters_get(self->reading->counters, number);
    PsCounterChoice choice = is_of_another_machine(self, path) ? PS_COUNTER_DROP
                             : options->filter != NULL
                                 ? options->filter(path, counter.english, options->filter_data)
                                 : PS_COUNTER_LOAD;
    gboolean is_compared = self->reading->compares &&
                           segment->compared->len < PS_NAMESAKES_MAX_COMPARED &&
                           ps_namesakes_compares(counter.english, self->counter_count++);

    note_computer(segment, counter.path);
    if (self->reading->compares)
        segment->layout = 31 * segment->layout + ps_name_hash(counter.english->counter);
    *column = choice == PS_COUNTER_LOAD || is_compared ? self->column_count++ : PS_SINK_UNWANTED;
    if (is_compared)
        g_array_append_vals(segment->compared, &(PsSegmentColumn){number, *column}, 1);
    if (choice != PS_COUNTER_DROP)
        g_array_append_vals(
            segment->columns,
            &(PsSegmentColumn){number, choice == PS_COUNTER_LOAD ? *column : PS_SINK_UNWANTED}, 1);
    return TRUE;
}

void ps_sink_set_offset(PsSink *self, int minutes)
{
    g_return_if_fail(self != NULL);

    GArray *offsets = self->segment->offsets;
    PsRowMark mark = {ps_sequence_get_length(self->segment->walls), minutes};

    self->segment->zone = PS_ZONE_EXACT;
    if (offsets->len > 0 && g_array_index(offsets, PsRowMark, offsets->len - 1).row == mark.row)
        g_array_set_size(offsets, offsets->len - 1);
    if (offsets->len == 0 || g_array_index(offsets, PsRowMark, offsets->len - 1).value != minutes)
        g_array_append_val(offsets, mark);
}

const PsReadOptions *ps_sink_get_options(const PsSink *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->reading->options;
}

PsRange ps_sink_get_window(const PsSink *self)
{
    g_return_val_if_fail(self != NULL, PS_RANGE_ALL);

    return self->segment->window;
}

gboolean ps_sink_wants_row(const PsSink *self, PsTime wall)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return ps_range_contains(self->segment->window, wall);
}

gboolean ps_sink_add_row(PsSink *self, PsTime wall, const guint *columns, const double *values,
                         gsize count, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    ps_segment_add_wall(self->segment, wall);
    if (!ps_sink_wants_row(self, wall))
        return TRUE;
    if (self->writer == NULL)
        self->writer = ps_row_writer_new(self->segment->grid, self->reading->work);
    return ps_row_writer_add(self->writer, self->column_count, columns, values, count, error);
}

gboolean ps_sink_continue(PsSink *self, double fraction, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    const PsLogReading *reading = self->reading;
    double done = (double)reading->bytes_done + fraction * (double)ps_input_get_size(self->input);

    ps_work_set_fraction(reading->work, done / (double)MAX(reading->bytes_total, 1));
    return ps_work_continue(reading->work, error);
}

gboolean ps_sink_end(PsSink *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (self->writer != NULL && !ps_row_writer_finish(self->writer, error))
        return FALSE;
    ps_grid_seal(self->segment->grid, G_MAXSIZE);
    return TRUE;
}

void ps_sink_take_segments(PsSink *self, GPtrArray *segments)
{
    g_return_if_fail(self != NULL && segments != NULL);

    gsize count;
    g_autofree gpointer *taken = g_ptr_array_steal(self->segments, &count);

    for (gsize i = 0; i < count; i++) {
        PsSegment *segment = taken[i];

        if (ps_sequence_get_length(segment->walls) > 0)
            g_ptr_array_add(segments, segment);
        else
            ps_segment_free(segment);
    }
    self->segment = NULL;
}
