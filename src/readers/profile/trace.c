/* Keeps each text, frame and stack of a trace once, and its events in blocks. */
#include "readers/profile/trace.h"

#include "base/range.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Events are stored, and skipped by their times, a block at once. */
#define BLOCK_EVENTS 1024

/* Texts, stacks and frames stay in memory, so each has a bound. A text also counts for its entries
 * in the tables. */
#define MAX_TEXT_BYTES ((gsize)96 << 20)
#define TEXT_OVERHEAD 48
#define MAX_STACKS ((guint32)8 << 20)
#define MAX_FRAMES ((guint32)2 << 20)

enum {
    EMPTY_TEXT,
    OVERFLOW_TEXT
};

typedef struct {
    PsBlob blob;
    PsRange range;
} Block;

const PsActivityInfo *ps_activity_get_info(PsActivity activity)
{
    static const PsActivityInfo infos[PS_ACTIVITIES] = {
        {"cpu", N_("CPU samples"), NULL, NULL, "PROFILE"},
        {"wait", N_("Time blocked"), N_("Woken by"), N_("waker"), "CSWITCH+DISPATCHER",
         .has_duration = TRUE, .weight_unit = PS_UNIT_MICROSECONDS, .subject_is_safe = TRUE},
        {"ready", N_("Time ready but not running"), NULL, NULL, "CSWITCH+DISPATCHER",
         .has_duration = TRUE, .weight_unit = PS_UNIT_MICROSECONDS},
        {"driver", N_("DPC and ISR time"), N_("Driver"), N_("driver"), "DPC+INTERRUPT",
         .has_duration = TRUE, .subject_is_safe = TRUE},
        {"disk", N_("Disk I/O"), N_("File"), N_("file"), "DISK_IO+DISK_IO_INIT", TRUE, TRUE},
        {"fault", N_("Hard faults"), N_("File"), N_("file"), "HARD_FAULTS", TRUE, TRUE},
        {"file", N_("File operations"), N_("File"), N_("file"), "FILE_IO+FILE_IO_INIT", TRUE, TRUE,
         TRUE},
        {"registry", N_("Registry operations"), N_("Key"), N_("key"), "REGISTRY", FALSE, TRUE,
         TRUE},
        {"network", N_("Network traffic"), N_("Remote address"), N_("address"), "NETWORKTRACE",
         TRUE},
        {"allocation", N_("Allocations"), NULL, NULL, "VIRT_ALLOC", TRUE,
         .weight_unit = PS_UNIT_BYTES},
        {"gc", N_(".NET garbage collections"), N_("Reason"), N_("reason"), .has_duration = TRUE,
         .subject_is_safe = TRUE},
        {"objects", N_(".NET allocations"), N_("Type"), N_("type"), .has_size = TRUE,
         .weight_unit = PS_UNIT_BYTES, .subject_is_safe = TRUE},
        {"exception", N_(".NET exceptions"), N_("Type"), N_("type"), .subject_is_safe = TRUE},
        {"contention", N_(".NET lock contention"), .has_duration = TRUE,
         .weight_unit = PS_UNIT_MICROSECONDS},
        {"process", N_("Process creation"), N_("Program"), N_("program"), "PROC_THREAD"},
        {"thread", N_("Thread creation"), NULL, NULL, "PROC_THREAD"},
        {"image", N_("Image loads"), N_("Image"), N_("image"), "LOADER", TRUE},
        {"other", N_("Other events with stacks")},
    };

    return &infos[activity];
}

double ps_trace_event_get_weight(const PsTraceEvent *self, PsActivity activity)
{
    switch (ps_activity_get_info(activity)->weight_unit) {
    case PS_UNIT_BYTES:
        return (double)self->size;
    case PS_UNIT_MICROSECONDS:
        return isnan(self->seconds) ? 0 : round(self->seconds * PS_SECOND);
    default:
        return 1;
    }
}

PsTrace *ps_trace_new(const char *name, gsize budget)
{
    g_return_val_if_fail(name != NULL, NULL);

    PsTrace *self = g_atomic_rc_box_new0(PsTrace);

    self->name = g_strdup(name);
    self->range = PS_RANGE_ALL;
    self->texts = g_ptr_array_new_with_free_func(g_free);
    self->text_ids = g_hash_table_new(g_str_hash, g_str_equal);
    self->processes = g_array_new(FALSE, TRUE, sizeof(PsTraceProcess));
    self->modules = g_array_new(FALSE, TRUE, sizeof(PsTraceModule));
    self->images = g_array_new(FALSE, TRUE, sizeof(PsTraceImage));
    self->frames = g_array_new(FALSE, TRUE, sizeof(PsTraceFrame));
    self->record_kinds = g_array_new(FALSE, TRUE, sizeof(PsTraceRecordKind));
    self->thread_names = g_array_new(FALSE, TRUE, sizeof(PsTextId));
    self->store = ps_store_new(budget);
    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        self->events[activity].range = PS_RANGE_ALL;
        self->events[activity].blocks = g_array_new(FALSE, FALSE, sizeof(Block));
        self->events[activity].open_block = g_array_new(FALSE, FALSE, sizeof(PsTraceEvent));
    }
    ps_trace_add_text(self, "");
    ps_trace_add_text(self, "(too many names)");
    ps_trace_add_process(self, PS_NO_ID, "(unknown process)");

    PsTraceModule none = {ps_trace_add_text(self, "(no module)")};
    g_array_append_val(self->modules, none);
    return self;
}

PsTrace *ps_trace_ref(PsTrace *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_trace(gpointer data)
{
    PsTrace *self = data;

    g_ptr_array_unref(self->texts);
    g_free(self->name);
    g_free(self->computer);
    if (self->original != NULL) {
        ps_trace_unref(self->original);
        return;
    }
    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++) {
        GArray *blocks = self->events[activity].blocks;

        for (guint i = 0; i < blocks->len; i++)
            ps_store_release(self->store, &g_array_index(blocks, Block, i).blob);
        g_array_unref(blocks);
        g_array_unref(self->events[activity].open_block);
    }
    ps_store_unref(self->store);
    ps_ids_clear(&self->stacks);
    ps_ids_clear(&self->frame_ids);
    ps_ids_clear(&self->named_threads);
    g_clear_pointer(&self->text_ids, g_hash_table_unref);
    g_array_unref(self->processes);
    g_array_unref(self->modules);
    g_array_unref(self->images);
    g_array_unref(self->frames);
    g_array_unref(self->record_kinds);
    g_array_unref(self->thread_names);
}

void ps_trace_unref(PsTrace *self)
{
    g_atomic_rc_box_release_full(self, clear_trace);
}

PsTextId ps_trace_add_text(PsTrace *self, const char *text)
{
    g_return_val_if_fail(self != NULL && text != NULL, 0);

    gpointer id;

    if (g_hash_table_lookup_extended(self->text_ids, text, NULL, &id))
        return GPOINTER_TO_UINT(id);
    if (self->text_bytes > MAX_TEXT_BYTES) {
        self->is_cut = TRUE;
        return OVERFLOW_TEXT;
    }

    char *copy = g_strdup(text);
    self->text_bytes += strlen(text) + TEXT_OVERHEAD;
    g_hash_table_insert(self->text_ids, copy, GUINT_TO_POINTER(self->texts->len));
    g_ptr_array_add(self->texts, copy);
    return self->texts->len - 1;
}

guint32 ps_trace_add_process(PsTrace *self, guint32 id, const char *name)
{
    g_return_val_if_fail(self != NULL, 0);

    PsTraceProcess process = {id, PS_NO_ID, ps_trace_add_text(self, name), .start = PS_TIME_NONE,
                              .exit = PS_TIME_NONE};

    g_array_append_val(self->processes, process);
    return self->processes->len - 1;
}

void ps_trace_name_thread(PsTrace *self, guint32 process, guint32 thread, PsTextId name)
{
    g_return_if_fail(self != NULL);

    PsTextId *row =
        ps_ids_get_row(&self->named_threads, ps_ids_pair(process, thread), self->thread_names);

    *row = name;
}

/* The id of `key`, or PS_NO_ID when it is new and there is no more room. */
static guint32 add_within(PsIds *ids, guint64 key, guint32 limit)
{
    return ids->count < limit ? ps_ids_add(ids, key) : ps_ids_find(ids, key);
}

guint32 ps_trace_push_frame(PsTrace *self, guint32 caller, PsTraceFrame frame)
{
    g_return_val_if_fail(self != NULL, 0);

    guint64 key = ps_ids_pair(frame.module << 1 | (frame.in_kernel != 0), frame.offset);
    guint32 id = add_within(&self->frame_ids, key, MAX_FRAMES);

    if (id == self->frames->len)
        g_array_append_val(self->frames, frame);

    /* Most callers have one callee, which was added right after them and so is in the cache. */
    guint32 stack = caller + 1;
    key = ps_ids_pair(caller, id);
    if (stack >= self->stacks.count || self->stacks.keys[stack] != key)
        stack = id != PS_NO_ID ? add_within(&self->stacks, key, MAX_STACKS) : PS_NO_ID;
    if (stack != PS_NO_ID)
        return stack;

    /* A stack that ended early would put its weight on a caller, so it ends in unknown code. */
    self->is_cut = TRUE;
    id = ps_ids_add(&self->frame_ids, ps_ids_pair(frame.in_kernel != 0, 0));
    if (id == self->frames->len)
        g_array_append_val(self->frames, ((PsTraceFrame){.in_kernel = frame.in_kernel}));
    return ps_ids_add(&self->stacks, ps_ids_pair(PS_NO_ID, id));
}

static void close_block(PsTrace *self, PsTraceEvents *events)
{
    GArray *open = events->open_block;
    Block block = {.range = PS_RANGE_ALL};

    if (open->len == 0)
        return;
    for (guint i = 0; i < open->len; i++)
        ps_range_include(&block.range, g_array_index(open, PsTraceEvent, i).time);
    ps_store_put(self->store, PS_BLOB_VALUES, open->data, open->len * sizeof(PsTraceEvent),
                 &block.blob, NULL);
    g_array_append_val(events->blocks, block);
    g_array_set_size(open, 0);
}

void ps_trace_add_event(PsTrace *self, PsActivity activity, const PsTraceEvent *event)
{
    g_return_if_fail(self != NULL && event != NULL);

    PsTraceEvents *events = &self->events[activity];

    events->is_recorded = TRUE;
    events->count++;
    events->with_stack += (event->flags & PS_TRACE_EVENT_WALKED) != 0;
    ps_range_include(&events->range, event->time);
    g_array_append_vals(events->open_block, event, 1);
    if (events->open_block->len == BLOCK_EVENTS)
        close_block(self, events);
}

gboolean ps_trace_seal(PsTrace *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    for (PsActivity activity = 0; activity < PS_ACTIVITIES; activity++)
        close_block(self, &self->events[activity]);
    g_clear_pointer(&self->text_ids, g_hash_table_unref);
    ps_ids_clear(&self->frame_ids);
    return ps_store_check(self->store, error);
}

PsTrace *ps_trace_new_renamed(PsTrace *self, const char *name, const char *computer,
                              GPtrArray *texts)
{
    g_return_val_if_fail(self != NULL && texts != NULL && texts->len == self->texts->len, NULL);

    PsTrace *copy = g_atomic_rc_box_dup(sizeof *self, self);
    copy->name = g_strdup(name);
    copy->computer = g_strdup(computer);
    copy->texts = texts;
    copy->original = ps_trace_ref(self);
    return copy;
}

void ps_trace_rewrite_texts(PsTrace *self, char *(*rewrite)(const char *text, gpointer data),
                            gpointer data)
{
    g_return_if_fail(self != NULL);

    for (guint i = OVERFLOW_TEXT + 1; i < self->texts->len; i++) {
        g_autofree char *old = self->texts->pdata[i];

        if (self->text_ids != NULL)
            g_hash_table_remove(self->text_ids, old);
        self->texts->pdata[i] = rewrite(old, data);
    }
}

char *ps_trace_describe_process(const PsTrace *self, guint32 process)
{
    g_return_val_if_fail(self != NULL, NULL);

    const PsTraceProcess *found = ps_trace_get_process(self, process);
    const char *name = ps_trace_get_text(self, found->name);

    return found->id != PS_NO_ID ? g_strdup_printf("%s (%u)", name, found->id) : g_strdup(name);
}

const char *ps_trace_get_thread_name(const PsTrace *self, guint32 process, guint32 thread)
{
    guint32 id = ps_ids_find(&self->named_threads, ps_ids_pair(process, thread));

    return ps_trace_get_text(self, id != PS_NO_ID ? g_array_index(self->thread_names, PsTextId, id)
                                                  : EMPTY_TEXT);
}

gboolean ps_trace_foreach(const PsTrace *self, PsActivity activity, PsRange range,
                          PsTraceEventFunc func, gpointer data, PsWork *work, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    const GArray *blocks = self->events[activity].blocks;
    g_autofree PsTraceEvent *buffer = g_new(PsTraceEvent, BLOCK_EVENTS);

    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        PsRange shared = ps_range_intersect(block->range, range);

        if (shared.end < shared.begin)
            continue;
        if (!ps_work_continue(work, error))
            return FALSE;

        const PsTraceEvent *events =
            ps_store_get(self->store, &block->blob, 0, block->blob.size, buffer);
        if (events == NULL)
            return ps_store_check(self->store, error);
        for (gsize j = 0; j < block->blob.size / sizeof *events; j++) {
            if (ps_range_contains(range, events[j].time))
                func(&events[j], data);
        }
    }
    return TRUE;
}
