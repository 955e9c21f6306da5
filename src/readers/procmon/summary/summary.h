/* What one machine's captures add up to. */
#pragma once

#include "readers/procmon/summary/tally.h"
#include "readers/record-tables.h"

/* Stands between the parts of a tally's key. The part that may hold anything comes last. */
#define PS_KEY_SEPARATOR "\n"

/* A copy of an event. */
typedef struct {
    PsTime time;
    gint64 duration;
    const PsCaptureProcess *process;
    char *operation;
    char *path;
    char *result;
    guint64 bytes;
    guint64 value;
    GArray *stack; /* PsCaptureFrame; NULL in the lists that are in the order of time. */
} PsKeptEvent;

/* The first or the slowest of some events. */
typedef struct {
    GPtrArray *events; /* PsKeptEvent. */
    guint64 total;
} PsKeptEvents;

typedef enum {
    PS_BY_CLASS,
    PS_BY_PROCESS,
    PS_BY_PATH,
    PS_BY_OPERATION,
    PS_BY_RESULT,
    PS_BY_FAILURE, /* Result, operation, process and path. */
    PS_BY_LIBRARY, /* Process and file name; marked once it was found. */
    PS_TALLIES,
} PsTallyKind;

typedef enum {
    PS_KEPT_SLOWEST,
    PS_KEPT_WAITS,
    PS_KEPT_UNFINISHED,
    PS_KEPT_IMAGES,
    PS_KEPT_KINDS,
} PsKeptKind;

typedef struct {
    PsCaptureTally tallies[PS_TALLIES];
    PsKeptEvents kept[PS_KEPT_KINDS];
    guint64 own_events; /* Those that processes caused: all but profiling records. */

    /* Private. */
    gboolean include_private;
    GString *key;
    const PsCaptureProcess *labelled;
    char *label;
} PsCaptureSummary;

/* Without `include_private`, the path of a connection keeps only its ports: "*:50000 -> *:https".
 */
PsCaptureSummary *ps_capture_summary_new(gboolean include_private);
void ps_capture_summary_free(PsCaptureSummary *self);

/* `cursor` has just read `event`, and its capture must outlive the summary. */
void ps_capture_summary_add(PsCaptureSummary *self, const PsCaptureEvent *event,
                            PsCaptureCursor *cursor);

void ps_capture_summary_tabulate(const PsCaptureSummary *self, const GPtrArray *captures,
                                 const PsTableQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCaptureSummary, ps_capture_summary_free)
