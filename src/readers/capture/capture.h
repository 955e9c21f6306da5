/* A Process Monitor capture. Its events stay in the file and are read by number. */
#pragma once

#include "base/clock.h"
#include "input/input.h"

/* Process Monitor counts in units of 100 ns. */
#define PS_TICKS_PER_MICROSECOND 10
#define PS_TICKS_PER_SECOND 10000000

/* The value of an exit whose details were not exported. */
#define PS_NO_EXIT_STATUS G_MAXUINT64

typedef enum {
    PS_CLASS_REGISTRY,
    PS_CLASS_FILE,
    PS_CLASS_NETWORK,
    PS_CLASS_PROCESS,
    PS_CLASS_PROFILING,
    PS_CLASSES,
} PsCaptureClass;

typedef enum {
    PS_ENDING_SUCCESS,
    PS_ENDING_ROUTINE, /* Not a success, but how programs probe: NAME NOT FOUND. */
    PS_ENDING_FAILURE,
    PS_ENDING_UNFINISHED,
} PsCaptureEnding;

/* The operations that the summaries tell apart. */
typedef enum {
    PS_ACT_OTHER,
    PS_ACT_OPEN,
    PS_ACT_READ,  /* From a file or the network. */
    PS_ACT_WRITE, /* Likewise. */
    PS_ACT_WAIT,  /* It is meant to last until something else happens. */
    PS_ACT_LOAD_IMAGE,
    PS_ACT_START,
    PS_ACT_EXIT,
} PsCaptureAct;

typedef struct {
    guint64 base;
    guint32 size;
    const char *path;
    const char *company;
} PsCaptureModule;

/* No text is NULL; what the file does not say is "". */
typedef struct PsCaptureProcess {
    gint64 pid; /* -1 when it is unknown, as is the parent's. */
    gint64 parent_pid;
    const char *name;
    const char *image;
    const char *command_line;
    const char *user;
    PsTime start; /* PS_TIME_NONE when it is unknown, as is the end. */
    PsTime end;
    gboolean has_exit_status;
    guint32 exit_status;
    guint first_event;
    guint event_count;
    guint profiling_count; /* Those of its events that Process Monitor made itself. */
    GArray *modules;       /* PsCaptureModule, by address. */

    struct PsCaptureProcess *parent;
    GPtrArray *children;
    guint depth;
} PsCaptureProcess;

/* The texts are valid UTF-8, untrusted, and last until the cursor moves. */
typedef struct {
    guint number;
    gint64 ticks;    /* Since 1970, UTC. */
    gint64 duration; /* In ticks; -1 when it is unfinished or was not exported. */
    PsCaptureProcess *process;
    gint64 thread; /* -1 when it was not exported. */
    PsCaptureClass event_class;
    PsCaptureAct act;
    PsCaptureEnding ending;
    const char *operation;
    const char *path;
    const char *result;
    guint64 bytes; /* Read, written, or the size of an image. */
    guint64 value; /* The base of an image, or an exit status. */
} PsCaptureEvent;

static inline PsTime ps_capture_event_get_time(const PsCaptureEvent *event)
{
    return event->ticks / PS_TICKS_PER_MICROSECOND;
}

/* Read-only and thread-safe once it is part of a PsEvidence. */
typedef struct PsCapture {
    PsInput *input;
    const struct PsEvidenceFile *file; /* Its summary in the evidence. */
    const char *computer;              /* "" when the file does not say. */
    guint event_count;                 /* With the damaged ones. */
    guint damaged_count;
    guint64 skipped_rows; /* Of an export, which have no number. */
    PsRange range;
    gboolean has_stacks;
    GPtrArray *processes; /* PsCaptureProcess, each before its children. */

    /* Private. */
    const struct PsCaptureAccess *access;
    gpointer layout;
    GStringChunk *strings;
    const PsCaptureProcess *kernel;
} PsCapture;

PsCapture *ps_capture_ref(PsCapture *self);
void ps_capture_unref(PsCapture *self);

/* Reads events, fastest in their order. Each thread needs its own. */
typedef struct PsCaptureCursor PsCaptureCursor;

PsCaptureCursor *ps_capture_cursor_new(PsCapture *capture);
void ps_capture_cursor_free(PsCaptureCursor *self);

/* NULL for a damaged event, and with `error` set when the file cannot be read. */
const PsCaptureEvent *ps_capture_cursor_read(PsCaptureCursor *self, guint number, GError **error);

/* The Detail column of the event that was read last. */
char *ps_capture_cursor_describe(PsCaptureCursor *self);

typedef struct {
    guint64 address;
    gboolean is_kernel;
    const PsCaptureModule *module; /* NULL when none holds the address. */
} PsCaptureFrame;

/* The stack of the event that was read last: an array of PsCaptureFrame, innermost first. */
GArray *ps_capture_cursor_get_stack(PsCaptureCursor *self);

/* Whether its module names a maker other than Microsoft, as a virus scanner does. */
gboolean ps_capture_frame_is_third_party(const PsCaptureFrame *frame);

/* "ntdll.dll+0x9c5a4", or the bare address. */
char *ps_capture_frame_to_string(const PsCaptureFrame *frame);

/* "notepad.exe (3232)". */
char *ps_capture_process_to_string(const PsCaptureProcess *process);

/* What follows the last backslash. */
const char *ps_capture_get_base_name(const char *path);

/* "0" or "1" for a program's own status, and "0xC0000005" for one of Windows. */
char *ps_capture_format_exit_status(guint32 status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCapture, ps_capture_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCaptureCursor, ps_capture_cursor_free)
