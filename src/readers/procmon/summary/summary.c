/* Counts each event, and keeps the few that the tables show one by one. */
#include "readers/procmon/summary/summary.h"

#include "readers/capture/vocabulary.h"

/* Between the two ends of a connection, in its path. */
#define ARROW " -> "

static const guint most_kept[PS_KEPT_KINDS] = {
    [PS_KEPT_SLOWEST] = 100,
    [PS_KEPT_WAITS] = 50,
    [PS_KEPT_UNFINISHED] = 100,
    [PS_KEPT_IMAGES] = 2000,
};

static void free_kept(gpointer data)
{
    g_autofree PsKeptEvent *kept = data;

    g_free(kept->operation);
    g_free(kept->path);
    g_free(kept->result);
    g_clear_pointer(&kept->stack, g_array_unref);
}

PsCaptureSummary *ps_capture_summary_new(gboolean include_private)
{
    PsCaptureSummary *self = g_new0(PsCaptureSummary, 1);

    for (int i = 0; i < PS_TALLIES; i++)
        ps_capture_tally_init(&self->tallies[i]);
    for (int i = 0; i < PS_KEPT_KINDS; i++)
        self->kept[i].events = g_ptr_array_new_with_free_func(free_kept);
    self->include_private = include_private;
    self->key = g_string_new(NULL);
    return self;
}

void ps_capture_summary_free(PsCaptureSummary *self)
{
    for (int i = 0; i < PS_TALLIES; i++)
        ps_capture_tally_clear(&self->tallies[i]);
    for (int i = 0; i < PS_KEPT_KINDS; i++)
        g_ptr_array_unref(self->kept[i].events);
    g_string_free(self->key, TRUE);
    g_free(self->label);
    g_free(self);
}

static PsKeptEvent *copy_event(const PsCaptureEvent *event)
{
    PsKeptEvent kept = {
        .time = ps_capture_event_get_time(event),
        .duration = event->duration,
        .process = event->process,
        .operation = g_strdup(event->operation),
        .path = g_strdup(event->path),
        .result = g_strdup(event->result),
        .bytes = event->bytes,
        .value = event->value,
    };

    return g_memdup2(&kept, sizeof kept);
}

static void keep_first(PsCaptureSummary *self, PsKeptKind kind, const PsCaptureEvent *event)
{
    if (self->kept[kind].total++ < most_kept[kind])
        g_ptr_array_add(self->kept[kind].events, copy_event(event));
}

static void keep_slowest(PsCaptureSummary *self, PsKeptKind kind, const PsCaptureEvent *event,
                         PsCaptureCursor *cursor)
{
    GPtrArray *events = self->kept[kind].events;
    guint place = events->len;

    self->kept[kind].total++;
    while (place > 0 && ((PsKeptEvent *)events->pdata[place - 1])->duration < event->duration)
        place--;
    if (place == most_kept[kind])
        return;

    PsKeptEvent *kept = copy_event(event);
    kept->stack = ps_capture_cursor_get_stack(cursor);
    g_ptr_array_insert(events, (gint)place, kept);
    g_ptr_array_set_size(events, (gint)MIN(events->len, most_kept[kind]));
}

/* The loader tries one folder after another, so only a library that is in none of them is missing.
 */
static void follow_library(PsCaptureSummary *self, const PsCaptureEvent *event)
{
    const char *name = ps_capture_get_base_name(event->path);
    gsize length = strlen(name);

    if (length <= 4 || g_ascii_strcasecmp(name + length - 4, ".dll") != 0 ||
        strcmp(event->result, "FAST IO DISALLOWED") == 0)
        return;

    g_autofree char *folded = g_ascii_strdown(name, -1);
    g_string_printf(self->key, "%s" PS_KEY_SEPARATOR "%s", self->label, folded);
    ps_capture_tally_add(&self->tallies[PS_BY_LIBRARY], self->key->str, event)->is_marked |=
        !g_str_has_suffix(event->result, " NOT FOUND");
}

static void add_event(PsCaptureSummary *self, const PsCaptureEvent *event, PsCaptureCursor *cursor)
{
    PsCaptureTally *tallies = self->tallies;

    if (self->labelled != event->process) {
        g_free(self->label);
        self->label =
            g_strdelimit(ps_capture_process_to_string(event->process), PS_KEY_SEPARATOR, ' ');
        self->labelled = event->process;
    }
    ps_capture_tally_add(&tallies[PS_BY_CLASS], ps_capture_class_to_string(event->event_class),
                         event);
    ps_capture_tally_add(&tallies[PS_BY_OPERATION], event->operation, event);
    if (*event->result != '\0')
        ps_capture_tally_add(&tallies[PS_BY_RESULT], event->result, event);

    /* Process Monitor writes these for every process, however idle it is. */
    if (event->event_class == PS_CLASS_PROFILING)
        return;
    self->own_events++;
    ps_capture_tally_add(&tallies[PS_BY_PROCESS], self->label, event);
    if (*event->path != '\0')
        ps_capture_tally_add(&tallies[PS_BY_PATH], event->path, event);
    if (event->ending == PS_ENDING_FAILURE) {
        g_autofree char *key = g_strjoin(PS_KEY_SEPARATOR, event->result, event->operation,
                                         self->label, event->path, NULL);

        ps_capture_tally_add(&tallies[PS_BY_FAILURE], key, event);
    }
    if (event->act == PS_ACT_OPEN || event->act == PS_ACT_LOAD_IMAGE)
        follow_library(self, event);

    if (event->act == PS_ACT_LOAD_IMAGE)
        keep_first(self, PS_KEPT_IMAGES, event);
    if (event->ending == PS_ENDING_UNFINISHED)
        keep_first(self, PS_KEPT_UNFINISHED, event);
    else if (event->duration > 0)
        keep_slowest(self, event->act == PS_ACT_WAIT ? PS_KEPT_WAITS : PS_KEPT_SLOWEST, event,
                     cursor);
}

/* An export may lack the columns that give the class, but no file has an arrow in its name. */
static gboolean is_connection(const PsCaptureEvent *event)
{
    return event->event_class == PS_CLASS_NETWORK
               ? *event->path != '\0'
               : event->event_class != PS_CLASS_REGISTRY && strstr(event->path, ARROW) != NULL;
}

/* The port follows the last colon, also after an IPv6 address. */
static const char *get_port(const char *end)
{
    const char *colon = strrchr(end, ':');

    return colon != NULL ? colon : "";
}

static char *hide_addresses(const char *path)
{
    g_auto(GStrv) ends = g_strsplit(path, ARROW, 2);

    return ends[1] != NULL ? g_strconcat("*", get_port(ends[0]), ARROW "*", get_port(ends[1]), NULL)
                           : g_strdup("*");
}

void ps_capture_summary_add(PsCaptureSummary *self, const PsCaptureEvent *event,
                            PsCaptureCursor *cursor)
{
    g_return_if_fail(self != NULL && event != NULL);

    if (self->include_private || !is_connection(event)) {
        add_event(self, event, cursor);
        return;
    }

    g_autofree char *path = hide_addresses(event->path);
    PsCaptureEvent hidden = *event;

    hidden.path = path;
    add_event(self, &hidden, cursor);
}
