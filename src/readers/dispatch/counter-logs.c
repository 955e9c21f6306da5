/* Reads each file with the reader that its content calls for, and merges what they hold. */
#include "readers/dispatch/counter-logs.h"

#include "base/error.h"
#include "log/log-private.h"
#include "log/merging/merge.h"
#include "log/merging/owners.h"
#include "log/merging/separate.h"
#include "log/reading/namesakes.h"
#include "log/time/daylight.h"
#include "log/time/row-times.h"
#include "log/time/zones.h"
#include "readers/dispatch/formats.h"

#include <inttypes.h>

/* A reader probes a file at dozens of places before it reads it, which for a file up to this size
 * would be a second reading. */
#define CACHED_FILE_SIZE ((gsize)4 << 20)

struct PsCounterLogs {
    PsReadOptions options;
    PsLogReading reading;
    GPtrArray *segments;
    PsNotes *notes;
    PsClock *clock;
    GPtrArray *empty_files; /* EmptyFile. */
};

typedef struct {
    PsInput *input;
    GError *cause;
} EmptyFile;

static void free_empty_file(gpointer data)
{
    g_error_free(((EmptyFile *)data)->cause);
    g_free(data);
}

static void forget_files(PsCounterLogs *self)
{
    g_clear_pointer(&self->segments, g_ptr_array_unref);
    g_clear_pointer(&self->empty_files, g_ptr_array_unref);
    g_clear_pointer(&self->reading.counters, ps_counters_free);
    g_clear_pointer(&self->reading.store, ps_store_unref);
    g_clear_pointer(&self->notes, ps_notes_free);
    g_clear_pointer(&self->clock, ps_clock_unref);
}

void ps_counter_logs_free(PsCounterLogs *self)
{
    forget_files(self);
    g_free(self);
}

/* The last reader is not asked: it takes what is left, and says why that is no log. */
static const PsReader *find_reader(PsInput *input)
{
    gsize count;
    const PsReader *readers = ps_readers_get(&count);

    for (gsize i = 0; i + 1 < count; i++) {
        if (readers[i].read_counters != NULL && readers[i].sniff(input))
            return &readers[i];
    }
    return &readers[count - 1];
}

static gboolean read_file(PsCounterLogs *self, PsInput *input, GError **error)
{
    const PsLogReading *reading = &self->reading;
    guint64 size = ps_input_get_size(input);
    g_autoptr(PsInput) cached = ps_input_new_cached(input, size <= CACHED_FILE_SIZE ? size : 0);
    g_autoptr(GPtrArray) segments = g_ptr_array_new_with_free_func((GDestroyNotify)ps_segment_free);
    g_autoptr(PsNotes) notes = ps_notes_new();
    g_autoptr(PsSink) sink = ps_sink_new(reading, input, notes);

    if (!find_reader(cached)->read_counters(cached, sink, error))
        return FALSE;
    if (ps_input_has_grown(input))
        ps_notes_add(notes, ps_input_get_name(input), 0,
                     "The file grew while it was read, so it is still being written. Only its "
                     "first %" PRIu64 " bytes were read.",
                     size);
    ps_notes_append(self->notes, notes);
    ps_sink_take_segments(sink, segments);
    if (segments->len == 0) {
        ps_error_set(error, PS_ERROR_EMPTY, "%s: The log has no samples that can be read.",
                     ps_input_get_name(input));
        return FALSE;
    }
    for (guint i = 0; i < segments->len; i++) {
        if (!ps_row_times_build(segments->pdata[i], reading->store, self->options.wall_range,
                                self->notes, reading->work, error))
            return FALSE;
    }
    g_ptr_array_extend_and_steal(self->segments, g_steal_pointer(&segments));
    return TRUE;
}

static gboolean read_or_skip(PsCounterLogs *self, PsInput *input, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (read_file(self, input, &failure))
        return TRUE;
    if (!g_error_matches(failure, PS_ERROR, PS_ERROR_EMPTY))
        return ps_store_check(self->reading.store, error) &&
               ps_notes_skip_file(self->notes, ps_input_get_name(input), failure, error);
    g_ptr_array_add(self->empty_files,
                    g_memdup2(&(EmptyFile){input, g_steal_pointer(&failure)}, sizeof(EmptyFile)));
    return TRUE;
}

/* A collector's last segment is often empty. That loses nothing, unless it is all there is of its
 * machine. */
static void note_empty_file(PsCounterLogs *self, const EmptyFile *file, GHashTable *computers)
{
    const char *name = ps_input_get_name(file->input);
    g_auto(PsPeek) peek = PS_PEEK_INIT;

    find_reader(file->input)->peek(file->input, &self->options, &peek);
    if (peek.computers != NULL ? g_hash_table_contains(computers, peek.computers[0])
                               : g_hash_table_size(computers) == 1)
        ps_notes_add(self->notes, name, 0, "The file was passed over, as it has no samples.");
    else
        ps_notes_skip_file(self->notes, name, file->cause, NULL);
}

static void note_empty_files(PsCounterLogs *self)
{
    g_autoptr(GHashTable) computers = g_hash_table_new(ps_name_hash, ps_name_equal);

    for (guint i = 0; i < self->segments->len; i++) {
        const char *computer = ((const PsSegment *)self->segments->pdata[i])->computer;

        g_hash_table_add(computers, (gpointer)(computer != NULL ? computer : ""));
    }
    for (guint i = 0; i < self->empty_files->len; i++)
        note_empty_file(self, self->empty_files->pdata[i], computers);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    const PsInput *left = *(PsInput *const *)a;
    const PsInput *right = *(PsInput *const *)b;
    int order = strcmp(ps_input_get_name(left), ps_input_get_name(right));

    return order != 0 ? order : g_strcmp0(ps_input_get_path(left), ps_input_get_path(right));
}

/* In a night when the clock may go back, the instants between two readings can have readings
 * outside them. */
static PsTime widen(PsTime wall, PsTime margin, int direction)
{
    if (wall == PS_TIME_NONE)
        return wall;
    if (ps_daylight_may_change((PsRange){wall, wall}))
        margin += PS_HOUR;
    return wall + direction * margin;
}

static PsRange widen_range(PsRange wall, PsTime margin)
{
    return (PsRange){widen(wall.begin, margin, -1), widen(wall.end, margin, 1)};
}

/* Files are read in the order of their names, so that the order given changes nothing. */
static gboolean read_files(PsCounterLogs *self, GPtrArray *inputs, PsTime margin, GError **error)
{
    const PsReadOptions *options = &self->options;
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    PsLogReading *reading = &self->reading;

    forget_files(self);
    self->segments = g_ptr_array_new_with_free_func((GDestroyNotify)ps_segment_free);
    self->empty_files = g_ptr_array_new_with_free_func(free_empty_file);
    self->notes = ps_notes_new();
    reading->store =
        ps_store_new(options->memory_budget > 0 ? options->memory_budget : PS_STORE_DEFAULT_BUDGET);
    reading->counters = ps_counters_new(options, self->notes);
    reading->window = widen_range(options->wall_range, margin);
    reading->compares = options->machines != NULL && inputs->len > 1;
    reading->bytes_done = reading->bytes_total = 0;

    g_ptr_array_extend(sorted, inputs, NULL, NULL);
    g_ptr_array_sort(sorted, compare_names);
    for (guint i = 0; i < sorted->len; i++)
        reading->bytes_total += ps_input_get_size(sorted->pdata[i]);
    for (guint i = 0; i < sorted->len; i++) {
        if (!read_or_skip(self, sorted->pdata[i], error))
            return FALSE;
        reading->bytes_done += ps_input_get_size(sorted->pdata[i]);
    }
    note_empty_files(self);
    if (self->segments->len == 0 && !ps_notes_propagate_skipped(self->notes, error))
        ps_error_set(error, PS_ERROR_EMPTY, "No counter log was found.");
    return self->segments->len > 0;
}

PsCounterLogs *ps_counter_logs_read(GPtrArray *inputs, const PsReadOptions *options, PsNotes *notes,
                                    PsWork *work, GError **error)
{
    g_return_val_if_fail(inputs != NULL && options != NULL, NULL);

    g_autoptr(PsCounterLogs) self = g_new0(PsCounterLogs, 1);
    gboolean is_cut =
        options->wall_range.begin != PS_TIME_NONE || options->wall_range.end != PS_TIME_NONE;
    PsMachineFinder *machines = options->machines;
    self->options = *options;
    self->reading = (PsLogReading){&self->options, work};

    /* The range is in the log's clock. A file that proves to be in another, by more than the
     * margin, was cut in the wrong place, so the files are read once more with a wider one. */
    for (PsTime margin = 0, spread = options->margin;
         self->clock == NULL || (is_cut && spread > margin);) {
        margin = spread;
        if (!read_files(self, inputs, margin, error)) {
            ps_notes_append(notes, self->notes);
            return NULL;
        }
        if (machines != NULL)
            ps_owners_share_zones(self->segments, options, self->notes);
        self->clock = ps_zones_settle(self->segments, options, self->notes, &spread);
    }
    if (machines != NULL && (!ps_namesakes_separate(self->segments, self->reading.counters,
                                                    machines, self->notes, work, error) ||
                             !ps_owners_apply(self->segments, &self->reading, error)))
        return NULL;
    return g_steal_pointer(&self);
}

void ps_counter_logs_set_offset(PsCounterLogs *self, int minutes)
{
    g_return_if_fail(self != NULL && !ps_clock_is_known(self->clock));

    PsTime spread;
    self->options.has_utc_offset = TRUE;
    self->options.utc_offset_minutes = minutes;
    ps_clock_unref(self->clock);
    self->clock = ps_zones_settle(self->segments, &self->options, self->notes, &spread);
}

static gboolean check_rows(const PsLog *log, const GPtrArray *segments, GError **error)
{
    const PsSegment *first = NULL;
    PsTime last = PS_TIME_NONE;

    if (log->rows > 0)
        return TRUE;
    for (guint i = 0; i < segments->len; i++) {
        const PsSegment *segment = segments->pdata[i];

        if (!segment->is_of_another_machine) {
            first = first != NULL ? first : segment;
            last = MAX(last, segment->wall_range.end);
        }
    }
    if (first == NULL) {
        ps_error_set(error, PS_ERROR_NOT_FOUND, "No counter log is of that machine.");
        return FALSE;
    }

    g_autofree char *begin = ps_time_format(first->wall_range.begin, PS_TIME_ISO);
    g_autofree char *end = ps_time_format(last, PS_TIME_ISO);
    ps_error_set(error, PS_ERROR_EMPTY,
                 "%s: There are no samples in the chosen range. The log runs from %s to %s.",
                 ps_input_get_name(first->input), begin, end);
    return FALSE;
}

PsLog *ps_counter_logs_merge(PsCounterLogs *self, gboolean with_margin, GError **error)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(PsLog) log = ps_log_new(self->clock);
    PsRange wall = with_margin ? widen_range(self->options.wall_range, self->options.margin)
                               : self->options.wall_range;
    ps_notes_append(log->notes, self->notes);
    if (!ps_merge(log, self->segments, ps_clock_range_from_wall(self->clock, wall), &self->reading,
                  error) ||
        !check_rows(log, self->segments, error) ||
        !ps_separate_collectors(log, self->reading.work, error))
        return NULL;
    if (self->options.machines != NULL)
        ps_owners_set_clocks(log, self->segments, &self->options);
    ps_counters_note_untranslated(self->reading.counters, log->notes);
    return g_steal_pointer(&log);
}
