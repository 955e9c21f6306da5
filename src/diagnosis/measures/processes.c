/* The processes of a machine, followed by their ids. */
#include "diagnosis/measures/processes.h"

#include "diagnosis/measures/renumbering.h"
#include "threshold/pattern.h"

#include <math.h>
#include <string.h>

/* The measure whose instance names a reader knows processes by. */
#define PROCESS_IDS "process.id"

/* So many missing rows are only lost samples, and no sign that the process did not run. */
#define LOST_ROWS 2

/* Walks a series together with the id of the process behind each value. */
typedef struct {
    PsSeriesCursor cursor;
    const PsTrack *track;
    const PsSeries *identity;
    gboolean is_rate;
    double ids[PS_SERIES_BLOCK + 1]; /* ids[0] is that of the row before the block. */
} ProcessCursor;

/* One process in the normal time and in the episode. */
typedef struct {
    PsProcessUse use;
    double sums[2], rows[2];
    gsize longest; /* The most rows of the episode under one name. */
} Tally;

/* "w3wp" for w3wp#1. It belongs to the machine. */
static const char *get_program(PsMachine *machine, const PsTrack *track)
{
    g_autofree char *program =
        ps_host_instance_get_process(ps_series_get_english_path(track->series));

    return g_string_chunk_insert_const(machine->strings, program != NULL ? program : "");
}

/* Windows can be told to write w3wp_412 or w3wp:412 for w3wp#1. */
static gint64 get_id_in_name(const PsTrack *track)
{
    const PsCounterPath *path = ps_series_get_english_path(track->series);
    g_autofree char *program = ps_host_instance_get_process(path);

    if (program == NULL || !g_str_has_prefix(path->instance, program))
        return 0;

    const char *suffix = path->instance + strlen(program);
    return *suffix == '#' ? 0 : g_ascii_strtoll(suffix + strcspn(suffix, "0123456789"), NULL, 10);
}

static gint64 to_id(double value)
{
    return value > 0 && value <= G_MAXUINT32 ? (gint64)value : 0;
}

const PsSeries *ps_process_find_identity(PsMachine *machine, const PsTrack *track)
{
    g_return_val_if_fail(machine != NULL, NULL);

    if (track->identity == NULL)
        return NULL;

    GHashTable *by_name = g_hash_table_lookup(machine->process_ids, track->identity);
    if (by_name == NULL) {
        const GPtrArray *all = ps_tracks_list(machine, track->identity);

        by_name = g_hash_table_new(ps_name_hash, ps_name_equal);
        g_hash_table_insert(machine->process_ids, (gpointer)track->identity, by_name);
        for (guint i = 0; i < all->len; i++) {
            const PsTrack *ids = all->pdata[i];

            g_hash_table_insert(by_name, (gpointer)ids->subject.name, ids->series);
        }
    }
    return g_hash_table_lookup(by_name, track->subject.name);
}

static double read_at(const PsSeries *series, PsTime time)
{
    PsAxis *axis = ps_series_get_axis(series);
    gsize row = ps_axis_find(axis, time);
    double value = (double)NAN;

    if (row < ps_axis_get_length(axis))
        ps_series_read(series, row, 1, &value);
    return value;
}

gint64 ps_process_get_id(PsMachine *machine, const PsTrack *track, PsTime time)
{
    g_return_val_if_fail(machine != NULL, 0);

    const PsSeries *identity = ps_process_find_identity(machine, track);

    return identity != NULL ? to_id(read_at(identity, time)) : get_id_in_name(track);
}

const char *ps_process_find_name(PsMachine *machine, gint64 id, PsTime time)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const PsMeasure *measure = ps_knowledge_find_measure(machine->knowledge, PROCESS_IDS);
    const GPtrArray *all = measure != NULL && id != 0 ? ps_tracks_list(machine, measure) : NULL;

    for (guint i = 0; all != NULL && i < all->len; i++) {
        const PsTrack *ids = all->pdata[i];

        if (to_id(read_at(ids->series, time)) == id)
            return ids->subject.name;
    }
    return NULL;
}

static gboolean has_naming(const PsMeasure *measure)
{
    for (guint i = 0; i < measure->counters->len; i++) {
        const GRegex *naming = g_array_index(measure->counters, PsMeasureCounter, i).naming;

        if (naming != NULL && g_regex_get_string_number(naming, "pid") > 0)
            return TRUE;
    }
    return FALSE;
}

const char *ps_process_find_pool(PsMachine *machine, gint64 id)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const GPtrArray *measures = machine->knowledge->measures;

    for (guint i = 0; id != 0 && i < measures->len; i++) {
        const GPtrArray *tracks =
            has_naming(measures->pdata[i]) ? ps_tracks_list(machine, measures->pdata[i]) : NULL;

        for (guint j = 0; tracks != NULL && j < tracks->len; j++) {
            const PsTrack *track = tracks->pdata[j];

            if (track->subject.process_id == id)
                return track->subject.name;
        }
    }
    return NULL;
}

static void start_reading(ProcessCursor *reader, PsMachine *machine, const PsTrack *track,
                          PsRange range)
{
    reader->track = track;
    reader->identity = ps_process_find_identity(machine, track);
    reader->is_rate = track->measure == NULL || !track->measure->accumulates;
    ps_series_cursor_init(&reader->cursor, track->series, range);
}

static gboolean read_block(ProcessCursor *reader)
{
    PsSeriesCursor *cursor = &reader->cursor;
    PsAxis *axis = ps_series_get_axis(reader->track->series);

    if (!ps_series_cursor_next(cursor))
        return FALSE;

    gsize earlier = cursor->first > 0 ? cursor->first - 1 : 0;
    if (reader->identity == NULL) {
        double id = (double)get_id_in_name(reader->track);

        for (gsize i = 0; i <= cursor->count; i++)
            reader->ids[i] = id;
    } else if (ps_series_get_axis(reader->identity) == axis) {
        ps_series_read(reader->identity, earlier, 1, reader->ids);
        ps_series_read(reader->identity, cursor->first, cursor->count, reader->ids + 1);
    } else {
        reader->ids[0] = read_at(reader->identity, ps_axis_get_time(axis, earlier));
        for (gsize i = 0; i < cursor->count; i++)
            reader->ids[i + 1] = read_at(reader->identity, cursor->times[i]);
    }
    return TRUE;
}

/* A rate across a change of process mixes up the two, and is no value of either. */
static gboolean has_value(const ProcessCursor *reader, gsize i)
{
    gint64 before = to_id(reader->ids[i]);

    return isfinite(reader->cursor.values[i]) &&
           !(reader->is_rate && before != 0 && before != to_id(reader->ids[i + 1]));
}

GPtrArray *ps_process_list_same_program(PsMachine *machine, const PsTrack *track)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const GPtrArray *all = track->measure != NULL ? ps_tracks_list(machine, track->measure) : NULL;
    const char *program = get_program(machine, track);
    GPtrArray *same_program = g_ptr_array_new();

    for (guint i = 0; all != NULL && i < all->len; i++) {
        const PsTrack *other = all->pdata[i];

        if (ps_series_get_axis(other->series) == ps_series_get_axis(track->series) &&
            g_ascii_strncasecmp(other->subject.name, program, strlen(program)) == 0 &&
            ps_name_equal(get_program(machine, other), program))
            g_ptr_array_add(same_program, (gpointer)other);
    }
    if (same_program->len == 0)
        g_ptr_array_add(same_program, (gpointer)track);
    return same_program;
}

/* Copies the values of process `id` into `values`, and returns how many there were. */
static gsize copy_rows(ProcessCursor *reader, gint64 id, double *values)
{
    gsize count = 0;

    while (read_block(reader)) {
        for (gsize i = 0; i < reader->cursor.count; i++) {
            if (to_id(reader->ids[i + 1]) == id && has_value(reader, i)) {
                values[reader->cursor.first + i] = reader->cursor.values[i];
                count++;
            }
        }
    }
    return count;
}

const PsTrack *ps_process_follow(PsMachine *machine, const PsTrack *track, gint64 id, PsTime time)
{
    g_return_val_if_fail(machine != NULL, NULL);

    g_autoptr(GPtrArray) same_program = ps_process_list_same_program(machine, track);

    if (id == 0 && track->measure != NULL && track->measure->accumulates)
        return ps_renumbering_follow(machine, same_program, track, time);
    if (id == 0 || ps_process_find_identity(machine, track) == NULL)
        return track;

    PsAxis *axis = ps_series_get_axis(track->series);
    gsize rows = ps_axis_get_length(axis), most = 0, total = 0;
    g_autofree double *values = g_new(double, rows);
    g_autofree ProcessCursor *reader = g_new(ProcessCursor, 1);
    const PsTrack *primary = track;

    for (gsize row = 0; row < rows; row++)
        values[row] = (double)NAN;
    for (guint i = 0; i < same_program->len; i++) {
        start_reading(reader, machine, same_program->pdata[i], PS_RANGE_ALL);

        gsize count = copy_rows(reader, id, values);
        if (count > most) {
            most = count;
            primary = same_program->pdata[i];
        }
        total += count;
    }
    if (total == 0 || (total == most && most == ps_series_get_count(primary->series)))
        return primary;

    g_autoptr(PsSeries) series =
        ps_series_new(ps_series_get_english_path(primary->series), axis, 0, values, rows);
    return ps_track_new_like(machine, primary, series);
}

typedef struct {
    PsMachine *machine;
    GPtrArray *all;
    GHashTable *by_key;
} Tallies;

/* Without an id, the instance name has to do. */
static Tally *find_tally(Tallies *tallies, const PsTrack *track, gint64 id)
{
    const char *program = get_program(tallies->machine, track);
    g_autofree char *key =
        g_strdup_printf("%" G_GINT64_FORMAT " %s", id, id != 0 ? program : track->subject.name);
    Tally *tally = g_hash_table_lookup(tallies->by_key, key);

    if (tally == NULL) {
        tally = g_new0(Tally, 1);
        tally->use = (PsProcessUse){track, program, id};
        g_ptr_array_add(tallies->all, tally);
        g_hash_table_insert(tallies->by_key, g_steal_pointer(&key), tally);
    }
    return tally;
}

/* Adds the value at `first` and those after it that are plainly of the same process, which in most
 * blocks are all. Returns their number. */
static gsize add_run(Tally *tally, const ProcessCursor *reader, gsize first, gboolean is_episode)
{
    const double *values = reader->cursor.values;
    double id = reader->ids[first + 1], factor = reader->track->factor;
    double sum = tally->sums[is_episode] + values[first] * factor;
    gsize end = first + 1;

    for (; tally->use.id != 0 && end < reader->cursor.count && reader->ids[end + 1] == id &&
           isfinite(values[end]);
         end++)
        sum += values[end] * factor;
    tally->sums[is_episode] = sum;
    tally->rows[is_episode] += end - first;
    return end - first;
}

static void tally_part(Tallies *tallies, ProcessCursor *reader, gboolean is_episode)
{
    Tally *tally = NULL;
    gsize held = 0;

    while (read_block(reader)) {
        for (gsize i = 0, length; i < reader->cursor.count; i += length) {
            gint64 id = to_id(reader->ids[i + 1]);

            /* A .blg shows an instance that does not exist as zeros. */
            length = 1;
            if (!has_value(reader, i) ||
                (id == 0 && reader->cursor.values[i] == 0 && reader->identity != NULL))
                continue;
            if (tally == NULL || tally->use.id != id) {
                tally = find_tally(tallies, reader->track, id);
                held = 0;
            }
            length = add_run(tally, reader, i, is_episode);
            if (is_episode && (held += length) > tally->longest) {
                tally->longest = held;
                tally->use.track = reader->track;
            }
        }
    }
}

/* The rows in which the machine was logged: a starved collector leaves others empty. */
static double count_rows(const PsMachine *machine, const PsTrack *track, PsRange range)
{
    PsAxis *axis = ps_series_get_axis(track->series);

    if (machine->fullest_series != NULL && ps_series_get_axis(machine->fullest_series) == axis)
        return (double)ps_track_measure(&(PsTrack){.series = machine->fullest_series, .factor = 1},
                                        range)
            .count;
    return (double)(ps_axis_find(axis, range.end + 1) - ps_axis_find(axis, range.begin));
}

/* The mean over all `rows`, with zero for those in which the process did not run. */
static double get_use(const Tally *tally, gboolean is_episode, double rows)
{
    double own = tally->rows[is_episode];

    if (own == 0)
        return 0;
    return tally->sums[is_episode] /
           (own + LOST_ROWS >= rows && rows > 2 * LOST_ROWS ? own : MAX(rows, own));
}

GArray *ps_processes_compare(PsMachine *machine, const PsMeasure *measure,
                             const PsTimeWindow *window)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const GPtrArray *tracks = ps_tracks_list(machine, measure);
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(PsProcessUse));
    if (tracks->len == 0)
        return uses;

    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    g_autofree ProcessCursor *reader = g_new(ProcessCursor, 1);
    Tallies tallies = {machine, all, by_key};
    const PsRange parts[] = {window->normal, window->during};
    double rows[2] = {0};

    for (int part = window->has_normal ? 0 : 1; part < 2; part++) {
        rows[part] = count_rows(machine, tracks->pdata[0], parts[part]);
        for (guint i = 0; i < tracks->len; i++) {
            start_reading(reader, machine, tracks->pdata[i], parts[part]);
            tally_part(&tallies, reader, part);
        }
    }
    for (guint i = 0; i < all->len; i++) {
        Tally *tally = all->pdata[i];

        tally->use.before = get_use(tally, FALSE, rows[0]);
        tally->use.during = get_use(tally, TRUE, rows[1]);
        tally->use.ran_before = tally->rows[0] > 0;
        tally->use.ran_during = tally->rows[1] > 0;
        g_array_append_val(uses, tally->use);
    }
    return uses;
}
