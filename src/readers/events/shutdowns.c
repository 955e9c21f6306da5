/* Finds the shutdowns that somebody asked for. Windows ends whatever does not stop in time, and
 * logs that as it would log a crash. */
#include "readers/events/summaries/summaries.h"

#include <glib/gi18n-lib.h>

/* Installing updates can hold a shutdown up for this long. */
#define LONGEST_SHUTDOWN (30 * PS_MINUTE)

/* Where the log lacks the request or the end, a shutdown is taken to last this long. It is short,
 * so that the crash which made someone restart the machine is not excused. */
#define USUAL_SHUTDOWN (2 * PS_MINUTE)

#define EXCUSE N_("A program or service ended during a requested shutdown.")

typedef enum {
    STEP_NONE,
    STEP_REQUEST,
    STEP_CLEAN_END,
    STEP_OTHER_END, /* The request was withdrawn, or the machine is up again. */
} Step;

static Step find_step(const PsEventSource *source)
{
    static const struct {
        const char *provider;
        guint id;
        Step step;
    } steps[] = {
        {"User32", 1074, STEP_REQUEST},         {"EventLog", 6006, STEP_CLEAN_END},
        {"Kernel-General", 13, STEP_CLEAN_END}, {"User32", 1075, STEP_OTHER_END},
        {"EventLog", 6005, STEP_OTHER_END},     {"Kernel-General", 12, STEP_OTHER_END},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (source->id == steps[i].id &&
            ps_name_equal(ps_provider_shorten(source->provider), steps[i].provider))
            return steps[i].step;
    }
    return STEP_NONE;
}

static void add_range(GArray *ranges, PsTime begin, PsTime end)
{
    g_array_append_vals(ranges, &(PsRange){begin, end}, 1);
}

/* An array of PsRange, which may overlap. */
static GArray *find_shutdowns(const PsMachineEvents *self)
{
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(PsRange));
    PsTime request = PS_TIME_NONE;

    for (guint i = 0; i < self->records->len; i++) {
        PsTime time = ps_machine_events_get(self, i)->time;
        Step step = find_step(ps_machine_events_get(self, i)->source);

        if (step == STEP_NONE)
            continue;
        if (request != PS_TIME_NONE && time - request > LONGEST_SHUTDOWN) {
            add_range(ranges, request, request + USUAL_SHUTDOWN);
            request = PS_TIME_NONE;
        }
        if (step == STEP_REQUEST) {
            request = request == PS_TIME_NONE ? time : request;
            continue;
        }
        if (request != PS_TIME_NONE || step == STEP_CLEAN_END)
            add_range(ranges, request != PS_TIME_NONE ? request : time - USUAL_SHUTDOWN, time);
        /* Services still end between the log's own end and that of the kernel. */
        request = step == STEP_CLEAN_END && request != PS_TIME_NONE ? request : PS_TIME_NONE;
    }
    if (request != PS_TIME_NONE)
        add_range(ranges, request, request + USUAL_SHUTDOWN);
    return ranges;
}

/* A user's own meaning is never overruled. */
static gboolean can_be_excused(const PsEventMeaning *meaning)
{
    return meaning->is_bundled && meaning->level == PS_MARKER_WARNING &&
           g_str_equal(ps_event_topics[meaning->topic], "application");
}

void ps_machine_events_excuse_shutdowns(PsMachineEvents *self)
{
    g_return_if_fail(self != NULL);

    g_autoptr(GArray) ranges = find_shutdowns(self);
    g_autoptr(GHashTable) excused = g_hash_table_new(NULL, NULL);
    guint next = 0;

    g_array_sort(ranges, ps_range_compare);
    for (guint i = 0; i < self->records->len; i++) {
        PsEventRecord *record = ps_machine_events_get(self, i);

        while (next < ranges->len && g_array_index(ranges, PsRange, next).end < record->time)
            next++;
        if (next == ranges->len || g_array_index(ranges, PsRange, next).begin > record->time ||
            !can_be_excused(&record->source->meaning))
            continue;
        if (!g_hash_table_contains(excused, record->source)) {
            PsEventSource source = *record->source;

            source.meaning.level = PS_MARKER_INFORMATION;
            source.meaning.text = EXCUSE;
            g_hash_table_insert(excused, (gpointer)record->source,
                                (gpointer)ps_machine_events_add_source(self, &source));
        }
        record->source = g_hash_table_lookup(excused, record->source);
    }
}
