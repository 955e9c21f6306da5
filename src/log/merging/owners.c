/* Applies to a log's segments what PsMachineFinder has decided. */
#include "log/merging/owners.h"

#include "log/log-private.h"
#include "log/machines/machines.h"
#include "log/time/zones.h"

/* NULL for a segment of several machines, or of none. */
static const char *find_machine(const PsSegment *segment, PsMachineFinder *machines)
{
    return segment->computer != NULL && !segment->has_several_computers
               ? ps_machine_finder_find(machines, segment->input, segment->computer, NULL)
               : NULL;
}

/* From each machine to an array of its segments whose zone is known. */
static GHashTable *group_known(const GPtrArray *segments, PsMachineFinder *machines)
{
    GHashTable *groups =
        g_hash_table_new_full(ps_name_hash, ps_name_equal, NULL, (GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < segments->len; i++) {
        PsSegment *segment = segments->pdata[i];
        const char *machine = find_machine(segment, machines);

        if (machine == NULL || segment->zone == PS_ZONE_UNKNOWN)
            continue;
        if (!g_hash_table_contains(groups, machine))
            g_hash_table_insert(groups, (gpointer)machine, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(groups, machine), segment);
    }
    return groups;
}

void ps_owners_share_zones(const GPtrArray *segments, const PsReadOptions *options, PsNotes *notes)
{
    g_return_if_fail(segments != NULL && options->machines != NULL);

    g_autoptr(GHashTable) groups = group_known(segments, options->machines);
    for (guint i = 0; i < segments->len && !options->has_utc_offset; i++) {
        PsSegment *segment = segments->pdata[i];
        const char *machine = find_machine(segment, options->machines);

        if (machine == NULL || segment->zone != PS_ZONE_UNKNOWN)
            continue;

        /* With one such machine the log's clock is its own, and knows its changes too. */
        const GPtrArray *known = g_hash_table_lookup(groups, machine);
        const PsClock *clock =
            known == NULL ? ps_machine_finder_get_clock(options->machines, machine)
            : g_hash_table_size(groups) > 1 ? ((const PsSegment *)known->pdata[0])->clock
                                            : NULL;
        if (clock == NULL)
            continue;

        int minutes =
            ps_clock_get_offset(clock, ps_clock_from_wall(clock, segment->wall_range.begin, FALSE));
        g_autofree char *zone = ps_utc_offset_format(minutes, PS_OFFSET_NAMED);
        segment->shift = -minutes * PS_MINUTE;
        segment->zone = PS_ZONE_AT_START;
        ps_notes_add(notes, ps_input_get_name(segment->input), 0,
                     "The file does not state its time zone. It was taken to be %s, as in its "
                     "machine's other files.",
                     zone);
    }
}

static gboolean move_counter(PsSegmentColumn *column, const char *machine, PsCounters *counters,
                             const char *file, GError **error)
{
    const PsCounterPath *path = ps_counters_get(counters, column->counter).path;
    g_autoptr(PsCounterPath) moved =
        ps_counter_path_new(machine, path->object, path->instance, path->counter);

    return ps_counters_add(counters, moved, file, &column->counter, error);
}

static gboolean apply_to_segment(PsSegment *segment, const PsLogReading *reading, GError **error)
{
    const PsReadOptions *options = reading->options;
    const char *named = NULL;
    const char *machine = "";
    gboolean moves = FALSE;
    gboolean is_wanted = TRUE;
    guint kept = 0;

    for (guint i = 0; i < segment->columns->len; i++) {
        PsSegmentColumn column = g_array_index(segment->columns, PsSegmentColumn, i);
        const PsCounterPath *path = ps_counters_get(reading->counters, column.counter).path;
        const char *computer =
            *path->computer == '\0' && segment->computer != NULL && !segment->has_several_computers
                ? segment->computer
                : path->computer;
        PsOwnerReason reason;

        if (g_strcmp0(named, computer) != 0) {
            named = computer;
            machine = ps_machine_finder_find(options->machines, segment->input, named, &reason);
            moves = !ps_computer_equal(machine, named);
            machine = moves ? machine : named;
            is_wanted = ps_computer_name_matches(machine, options->computer);
            if (is_wanted)
                ps_machine_finder_record(options->machines, segment->input, machine, reason);
        }

        /* A column that was renamed to plain words has no path to put a machine into. */
        if (is_wanted && (moves || computer != path->computer) && *path->object != '\0' &&
            !move_counter(&column, machine, reading->counters, ps_input_get_name(segment->input),
                          error))
            return FALSE;
        if (is_wanted)
            g_array_index(segment->columns, PsSegmentColumn, kept++) = column;
    }
    segment->is_of_another_machine =
        kept == 0 &&
        (!is_wanted || !ps_computer_name_matches(segment->computer != NULL ? segment->computer : "",
                                                 options->computer));
    g_array_set_size(segment->columns, kept);
    return TRUE;
}

gboolean ps_owners_apply(const GPtrArray *segments, const PsLogReading *reading, GError **error)
{
    g_return_val_if_fail(segments != NULL && reading->options->machines != NULL, FALSE);

    for (guint i = 0; i < segments->len; i++) {
        if (!apply_to_segment(segments->pdata[i], reading, error))
            return FALSE;
    }
    return TRUE;
}

void ps_owners_set_clocks(PsLog *log, const GPtrArray *segments, const PsReadOptions *options)
{
    g_return_if_fail(log != NULL && segments != NULL && options->machines != NULL);

    g_autoptr(GHashTable) groups = group_known(segments, options->machines);
    GHashTableIter iter;
    gpointer machine, own;
    for (g_hash_table_iter_init(&iter, groups); g_hash_table_iter_next(&iter, &machine, &own);) {
        PsTime spread;
        g_autoptr(PsClock) clock = ps_zones_settle(own, options, NULL, &spread);
        const PsSegment *first = ((GPtrArray *)own)->pdata[0];
        PsTime begin = ps_clock_from_wall(clock, first->wall_range.begin, FALSE);
        gboolean differs =
            ps_clock_get_offset(clock, begin) != ps_clock_get_offset(log->clock, begin);

        ps_machine_finder_set_clock(options->machines, machine, differs ? clock : log->clock);
        if (differs)
            g_hash_table_insert(log->clocks, g_strdup(machine), g_steal_pointer(&clock));
    }
}
