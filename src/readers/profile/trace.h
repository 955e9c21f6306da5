/* What a trace recorded: its processes, their code, and events with call stacks. */
#pragma once

#include "base/units.h"
#include "base/work.h"
#include "log/store/store.h"
#include "readers/profile/ids.h"
#include "readers/symbols/identity.h"

typedef enum {
    PS_ACTIVITY_CPU,
    PS_ACTIVITY_WAIT,  /* A thread was blocked. The subject is who woke it. */
    PS_ACTIVITY_READY, /* A thread could have run, but had no processor. */
    PS_ACTIVITY_DRIVER,
    PS_ACTIVITY_DISK,
    PS_ACTIVITY_FAULT,
    PS_ACTIVITY_FILE,
    PS_ACTIVITY_REGISTRY,
    PS_ACTIVITY_NETWORK,
    PS_ACTIVITY_ALLOCATION,
    PS_ACTIVITY_GC, /* The operation is the generation, and the duration is the pause. */
    PS_ACTIVITY_OBJECTS,
    PS_ACTIVITY_EXCEPTION,
    PS_ACTIVITY_CONTENTION,
    PS_ACTIVITY_PROCESS,
    PS_ACTIVITY_THREAD,
    PS_ACTIVITY_IMAGE,
    PS_ACTIVITY_OTHER, /* Any other event that came with a stack. */
    PS_ACTIVITIES,
} PsActivity;

/* The title, the subject and the noun are marked for translation. */
typedef struct {
    const char *key;     /* "cpu", "disk", … */
    const char *title;   /* "CPU samples" */
    const char *subject; /* What an event acts on, such as "File"; or NULL. */
    const char *noun;    /* The subject within a title: "file". */
    const char *flags;   /* What makes xperf record it, or NULL. */
    gboolean has_size;
    gboolean has_duration;
    gboolean can_fail;
    PsUnit weight_unit;       /* In a call tree: none for a count, bytes or microseconds. */
    gboolean subject_is_safe; /* It names code or is our own word, and so is never private. */
} PsActivityInfo;

const PsActivityInfo *ps_activity_get_info(PsActivity activity);

/* A position in a trace's `texts`. 0 is the empty text. */
typedef guint32 PsTextId;

typedef enum {
    PS_TRACE_EVENT_FAILED = 1 << 0,
    PS_TRACE_EVENT_IN_KERNEL = 1 << 1,
    PS_TRACE_EVENT_WRITES = 1 << 2,
    PS_TRACE_EVENT_WALKED = 1 << 3,    /* Its stack is more than a sample's own address. */
    PS_TRACE_EVENT_NOT_FOUND = 1 << 4, /* It failed as programs expect when they probe a name. */
    PS_TRACE_EVENT_RESENT = 1 << 5,
    PS_TRACE_EVENT_MAY_WAIT = 1 << 6, /* It is meant to last until something else happens. */
} PsTraceEventFlags;

typedef struct {
    PsTime time;     /* When it ended; but for a file operation, when it began. */
    double seconds;  /* How long it took, or the interval that a sample stands for; or NaN. */
    guint64 size;    /* In bytes. */
    guint32 process; /* A position in `processes`. */
    guint32 thread;  /* Windows' own id, or PS_NO_ID. */
    guint32 stack;   /* An id in `stacks`, or PS_NO_ID. */
    PsTextId operation;
    PsTextId subject;
    guint32 flags;
} PsTraceEvent;

/* What an event counts for in a call tree, in its activity's `weight_unit`. */
double ps_trace_event_get_weight(const PsTraceEvent *self, PsActivity activity);

typedef struct {
    guint32 id; /* PS_NO_ID, like `parent_id`, when it is unknown. */
    guint32 parent_id;
    PsTextId name;
    PsTextId command_line;
    PsTime start; /* PS_TIME_NONE, like `exit`, when that lies outside the trace. */
    PsTime exit;
    guint32 exit_status;
    gboolean has_memory; /* Whether the rest is known. It is as of the exit or the trace's end. */
    guint32 handles;
    guint64 peak_working_set;
    guint64 peak_commit;
    guint64 commit;
} PsTraceProcess;

typedef struct {
    PsTextId name; /* In lower case: "ntdll.dll". */
    guint32 size;  /* 0 for the methods of a .NET assembly, which need not lie in an image. */
    PsTextId symbol_file; /* 0, and `identity` is zero, unless the trace was merged. */
    PsPdbIdentity identity;
} PsTraceModule;

/* One stay of a module in a process. */
typedef struct {
    guint32 process;
    PsTextId path;
    guint64 size;
    PsTime load; /* PS_TIME_NONE, like `unload`, when that lies outside the trace. */
    PsTime unload;
} PsTraceImage;

typedef struct {
    guint32 module; /* 0 for code outside every image and every .NET method. */
    guint32 offset;
    PsTextId function; /* 0 without symbols. */
    gboolean in_kernel;
} PsTraceFrame;

typedef struct {
    gboolean is_recorded; /* False when the trace had this class of events switched off. */
    guint64 count;
    guint64 with_stack;
    PsRange range; /* Of its events. That of the CPU takes in the idle samples too. */

    /* Private. */
    GArray *blocks;
    GArray *open_block;
} PsTraceEvents;

/* As many bars as fit into a table's cell. */
#define PS_TRACE_TIMELINE_STEPS 20

/* Long loops over stacks ask whether to go on after this many. */
#define PS_TRACE_POLL_INTERVAL 4096

/* The records of one provider that have one name, whether or not they are decoded. */
typedef struct {
    PsTextId provider;
    PsTextId name;
    PsTextId fields; /* Their names, where the trace tells. */
    PsTextId values; /* Those of the first record, if private details were asked for. */
    PsRange range;
    guint64 count;
    guint32 timeline[PS_TRACE_TIMELINE_STEPS]; /* The count in equal parts of the trace. */
} PsTraceRecordKind;

/* Filled by one thread; read-only and thread-safe once sealed. Events spill to disk past a budget.
 * All text is untrusted. */
typedef struct {
    char *name;
    char *computer;
    PsRange range; /* In which something happened, within the range that was asked for. */
    guint processors;
    guint windows_build;
    guint64 lost_events;
    guint64 lost_buffers;
    gboolean has_symbols; /* For any of its modules. */
    gboolean is_cut;      /* It had more distinct names or stacks than are kept. */

    /* Which of the evidence's tables are this trace's. */
    guint first_table;
    guint table_count;

    GPtrArray *texts;
    GArray *processes;    /* PsTraceProcess. The first stands for an unknown one. */
    GArray *modules;      /* PsTraceModule. */
    GArray *images;       /* PsTraceImage. */
    GArray *frames;       /* PsTraceFrame. */
    GArray *record_kinds; /* PsTraceRecordKind. */
    PsIds stacks;         /* Each key pairs the caller's stack, or PS_NO_ID, with a frame. */
    PsTraceEvents events[PS_ACTIVITIES];

    /* Private. */
    gpointer original; /* Owns all but the names and texts of a renamed trace. */
    PsStore *store;
    GHashTable *text_ids;
    gsize text_bytes;
    PsIds frame_ids;
    PsIds named_threads;
    GArray *thread_names;
} PsTrace;

/* At most `budget` bytes of events stay in memory. */
PsTrace *ps_trace_new(const char *name, gsize budget);
PsTrace *ps_trace_ref(PsTrace *self);
void ps_trace_unref(PsTrace *self);

/* `text` must be UTF-8. */
PsTextId ps_trace_add_text(PsTrace *self, const char *text);
guint32 ps_trace_add_process(PsTrace *self, guint32 id, const char *name);
void ps_trace_name_thread(PsTrace *self, guint32 process, guint32 thread, PsTextId name);

/* The stack that `caller`, which may be PS_NO_ID, becomes by one more call. */
guint32 ps_trace_push_frame(PsTrace *self, guint32 caller, PsTraceFrame frame);
void ps_trace_add_event(PsTrace *self, PsActivity activity, const PsTraceEvent *event);

/* Ends the filling. Fails when the events could not be written to disk. */
gboolean ps_trace_seal(PsTrace *self, GError **error);

/* A sealed trace under other names. It takes `texts`, one for each of the original's, and shares
 * all else. */
PsTrace *ps_trace_new_renamed(PsTrace *self, const char *name, const char *computer,
                              GPtrArray *texts);

/* Replaces each of `texts` by the new string that `rewrite` returns. */
void ps_trace_rewrite_texts(PsTrace *self, char *(*rewrite)(const char *text, gpointer data),
                            gpointer data);

static inline const char *ps_trace_get_text(const PsTrace *self, PsTextId id)
{
    return self->texts->pdata[id];
}

static inline PsTraceProcess *ps_trace_get_process(const PsTrace *self, guint32 process)
{
    return &g_array_index(self->processes, PsTraceProcess, process);
}

static inline PsTraceModule *ps_trace_get_module(const PsTrace *self, guint32 module)
{
    return &g_array_index(self->modules, PsTraceModule, module);
}

/* Whether there is code to show. A CPU sample always has its own address. */
static inline gboolean ps_trace_has_stacks(const PsTrace *self, PsActivity activity)
{
    const PsTraceEvents *events = &self->events[activity];

    return (activity == PS_ACTIVITY_CPU ? events->count : events->with_stack) > 0;
}

static inline guint32 ps_trace_get_caller(const PsTrace *self, guint32 stack)
{
    return self->stacks.keys[stack] >> 32;
}

/* The position in `frames` of a stack's innermost frame. */
static inline guint32 ps_trace_get_leaf(const PsTrace *self, guint32 stack)
{
    return (guint32)self->stacks.keys[stack];
}

/* "w3wp.exe (4120)" */
char *ps_trace_describe_process(const PsTrace *self, guint32 process);

/* "" when it has none. */
const char *ps_trace_get_thread_name(const PsTrace *self, guint32 process, guint32 thread);

typedef void (*PsTraceEventFunc)(const PsTraceEvent *event, gpointer data);

/* Calls `func` for each event within `range`. Fails when it is cancelled or the disk fails. */
gboolean ps_trace_foreach(const PsTrace *self, PsActivity activity, PsRange range,
                          PsTraceEventFunc func, gpointer data, PsWork *work, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsTrace, ps_trace_unref)
