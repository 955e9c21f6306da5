/* Any number of counter logs, merged into one timeline. */
#pragma once

#include "input/input.h"
#include "input/text/scan.h"
#include "input/text/stamp.h"
#include "log/series.h"

typedef enum {
    PS_COUNTER_DROP, /* As if the counter were not in the log. */
    PS_COUNTER_LIST, /* Known by name, without values. */
    PS_COUNTER_LOAD,
} PsCounterChoice;

/* Called once for each counter of each file, on the thread that reads the logs. */
typedef PsCounterChoice (*PsCounterFilter)(const PsCounterPath *path, const PsCounterPath *english,
                                           gpointer data);

typedef struct {
    PsRange wall_range;     /* In the log's wall clock. */
    const char *encoding;   /* NULL detects it. */
    PsDateOrder date_order; /* Settles what a file leaves ambiguous. */
    gboolean has_utc_offset;
    int utc_offset_minutes; /* For files that do not state theirs. */
    PsCounterFilter filter; /* NULL loads every counter. */
    gpointer filter_data;
    gboolean keep_names; /* Translates nothing, which spares loading the table of names. */

    /* A job sets these; each may be NULL or 0. */
    struct PsMachineFinder *machines; /* Says whose each file is, and learns what the logs show. */
    const char *computer;             /* With `machines`: leaves out the others. */
    const GPtrArray *companions; /* PsInput that explain logs, such as lists of counter names. */
    PsTime margin;               /* This much before and after the range is read too. */

    /* These change no result, and 0 takes the default. */
    gsize memory_budget; /* Bytes of values that are kept in memory. */
    gsize chunk_size;    /* Bytes that are parsed, or skipped, as one piece. */
    PsVectorPath vector_path;
} PsReadOptions;

/* What one file contributed. */
typedef struct {
    char *name;
    const char *format; /* "blg", "csv" or "tsv". */
    GStrv computers;
    PsRange range;
    gsize rows;
    gsize counters;
} PsLogFile;

/* Immutable and thread-safe once shared. */
typedef struct PsLog PsLog;

/* For series that come from elsewhere, such as event logs; add them before the log is shared. */
PsLog *ps_log_new(PsClock *clock);

/* Takes a reference of its own. */
void ps_log_add_series(PsLog *self, PsSeries *series);

/* Returns a new string. */
typedef char *(*PsRenameFunc)(const char *text, gpointer data);

typedef struct {
    /* Called for a series' spelled path and for its English one; `english` is the same both times.
     */
    PsCounterPath *(*path)(const PsCounterPath *path, const PsCounterPath *english, gpointer data);
    PsRenameFunc computer;
    PsRenameFunc file;
} PsLogRenamer;

/* A new log with the same values under other names, and without notes. */
PsLog *ps_log_new_renamed(const PsLog *self, const PsLogRenamer *renamer, gpointer data);

/* A table from each computer to a new log of its series and files, in its own clock and without
 * notes. */
GHashTable *ps_log_split(const PsLog *self);

/* A new log in which each series that is a key of `replacements` has given way to its value, which
 * has the same paths and axis. All else is shared or copied. */
PsLog *ps_log_replace_series(const PsLog *self, GHashTable *replacements);

PsLog *ps_log_ref(PsLog *self);
void ps_log_unref(PsLog *self);

PsClock *ps_log_get_clock(const PsLog *self);

/* What the collector package recorded about a machine, such as "MemoryMegabytes", or NULL. The keys
 * are in docs/formats.md. `facts` maps them to strings, and is set before the log is shared. */
const char *ps_log_get_fact(const PsLog *self, const char *computer, const char *key);
void ps_log_set_facts(PsLog *self, const char *computer, GHashTable *facts);

/* The first and last instant read, and the number of rows on the timeline. */
PsRange ps_log_get_range(const PsLog *self);
gsize ps_log_get_row_count(const PsLog *self);

/* The number of counters as Windows counts them: a path that a file holds twice is one series, but
 * two counters. */
gsize ps_log_get_counter_count(const PsLog *self);

/* The sample period of the counter files, the shortest where they differ; 0 for a single row. */
PsTime ps_log_get_period(const PsLog *self);

/* Borrowed arrays: of PsLogFile, of computer names, and of PsSeries in the order of the log. */
const GPtrArray *ps_log_get_files(const PsLog *self);
const GPtrArray *ps_log_get_computers(const PsLog *self);
const GPtrArray *ps_log_get_series(const PsLog *self);

const PsNotes *ps_log_get_notes(const PsLog *self);

/* Fails when values were lost since the log was read, because their file could not be read back. */
gboolean ps_log_check(const PsLog *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsLog, ps_log_unref)
