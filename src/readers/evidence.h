/* Everything that a customer sends besides counter logs, on the counters' timeline. */
#pragma once

#include "log/log.h"
#include "readers/profile/trace.h"
#include "readers/records/record-list.h"
#include "readers/records/table.h"

typedef enum {
    PS_EVIDENCE_NONE,
    PS_EVIDENCE_EVENTS,
    PS_EVIDENCE_WEB,
    PS_EVIDENCE_ETW,
    PS_EVIDENCE_PROCMON,
} PsEvidenceKind;

/* "events", "web", "etw" or "procmon". */
const char *ps_evidence_kind_to_string(PsEvidenceKind kind);

typedef struct {
    /* The counter logs of the same job, or NULL. They give the clock, the stretch of time that
     * matters and the spelling of machine names. */
    const PsLog *counters;
    PsRange wall_range; /* What the user asked for. */
    gboolean has_utc_offset;
    int utc_offset_minutes; /* The clock where there is no counter log; the default is UTC. */
    const char *encoding;
    PsDateOrder date_order;
    const char *computer;     /* Events and requests that name another machine are left out. */
    gboolean include_private; /* Query strings, user names, client addresses and event messages. */
    struct PsMachineFinder *machines; /* Which file is whose, for the collector; or NULL. */
    gboolean per_computer; /* Each machine gets tables of its own, for ps_evidence_split(). */
    gboolean list_records; /* Also fills the evidence's `records`. */
    const char *symbol_path;
    gboolean load_symbols;
} PsEvidenceOptions;

/* What one file is, as a whole, whatever range was asked for. */
typedef struct PsEvidenceFile {
    char *name;
    PsEvidenceKind kind;
    const char *format;      /* "evtx", "xml", "csv", "w3c", "httperr", … */
    const char *description; /* "Event log", "IIS log", …; marked for translation. */
    char *computer;          /* Of its first record; "" when that is unknown. */
    PsRange range;           /* PS_RANGE_ALL when it has no record. */
    guint64 records;
    guint64 skipped;
} PsEvidenceFile;

typedef enum {
    PS_MARKER_INFORMATION,
    PS_MARKER_WARNING,
    PS_MARKER_CRITICAL,
} PsMarkerLevel;

/* What a marker's detail is. */
typedef enum {
    PS_DETAIL_TEXT,      /* Whatever the user's own table of meanings asked for. */
    PS_DETAIL_DEVICE,    /* \Device\RaidPort0 */
    PS_DETAIL_PROGRAM,   /* w3wp.exe */
    PS_DETAIL_SERVICE,   /* Print Spooler */
    PS_DETAIL_POOL,      /* An application pool. */
    PS_DETAIL_DATABASE,  /* Its name. */
    PS_DETAIL_FILE,      /* D:\Data\sales.mdf */
    PS_DETAIL_COMPLAINT, /* "time-out", "deadlock", "out of memory", "connection" or "disk full". */
} PsDetailKind;

/* An event, with its repeats within the next minute. */
typedef struct {
    PsTime time;
    gsize count;
    char *computer; /* Spelled as in the series. */
    char *provider;
    guint id;
    PsMarkerLevel level;
    const char *resource; /* cpu, memory, handles, disk, network, application or system. */
    char *meaning;        /* One sentence; NULL among the `errors`. */
    char *detail;         /* What it names, or NULL. */
    PsDetailKind detail_kind;
} PsMarker;

/* A wait that a user notices as slow, while a healthy page takes well under a second. */
#define PS_WEB_SLOW_SECONDS 3

typedef enum {
    PS_WEB_SLOW, /* It took longer than PS_WEB_SLOW_SECONDS. */
    PS_WEB_FAILED,
    PS_WEB_TROUBLES,
} PsWebTrouble;

/* Of a site's `total` requests with one trouble in a short time, at least `count` were for `url`.
 */
typedef struct {
    PsRange range;
    PsWebTrouble trouble;
    char *computer;
    char *site;
    char *url;
    guint64 count;
    guint64 total;
} PsHotUrl;

/* Returns a new table. */
typedef PsTable *(*PsTableFilter)(const PsTable *table, gpointer data);

/* Read-only and thread-safe once shared. Its text is untrusted and must be escaped. */
typedef struct PsEvidence {
    PsClock *clock;
    PsRange range;         /* Of the records that were used. */
    GPtrArray *files;      /* PsEvidenceFile. */
    GPtrArray *series;     /* PsSeries, for ps_log_add_series(). */
    GPtrArray *markers;    /* PsMarker, in time order: the events that bear on performance. */
    GPtrArray *errors;     /* Likewise: all other errors and warnings, such as applications' own. */
    GArray *hot_urls;      /* PsHotUrl, in no order. */
    GPtrArray *tables;     /* PsTable, in the order of a report. */
    GPtrArray *traces;     /* PsTrace, for call trees and for tables of any other range. */
    GPtrArray *captures;   /* PsCapture, whose events can be listed. */
    PsRecordList *records; /* NULL unless `list_records` was set. */
    PsNotes *notes;

    /* Private. */
    struct PsEvidence *whole; /* Owns what a part or a filtered copy borrows. */
    GPtrArray *record_sets;
    gboolean include_private;
    PsTableFilter filter; /* Sees each table that is made later; or NULL. */
    gpointer filter_data;
    GDestroyNotify free_filter_data;
} PsEvidence;

PsEvidence *ps_evidence_new(PsClock *clock);
PsEvidence *ps_evidence_ref(PsEvidence *self);
void ps_evidence_unref(PsEvidence *self);

/* The position of the first marker at or after `time`; the number of markers when there is none. */
guint ps_evidence_find_marker(const PsEvidence *self, PsTime time);

/* A table from each computer's name to its part of evidence that was read `per_computer`: its
 * files, markers, URLs, tables, traces and captures, without series or notes. The traces now count
 * their tables within their part, so `self` must not be shown any more. */
GHashTable *ps_evidence_split(PsEvidence *self);

/* A new array of PsTable: the tables of events, requests and captures for `range` alone. They obey
 * the job's privacy options as `tables` does. Use a thread, since captures are read again. */
GPtrArray *ps_evidence_make_tables(const PsEvidence *self, PsRange range, PsWork *work,
                                   GError **error);

/* The tables of traces come first. They are shown with their trace, and not with the others. */
guint ps_evidence_get_trace_table_count(const PsEvidence *self);

/* Evidence with empty arrays, for the caller to fill. It has the clock and range of `self`, and
 * ps_evidence_make_tables() gives what `filter` makes of the tables of `self`. Takes `data`. */
PsEvidence *ps_evidence_new_filtered(PsEvidence *self, PsTableFilter filter, gpointer data,
                                     GDestroyNotify free_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsEvidence, ps_evidence_unref)
