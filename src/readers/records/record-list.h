/* Every event and web request of a job, in time order, for the window to list.
 *
 * It holds private details: messages, query strings, users and addresses. No report or case may
 * take text from it. */
#pragma once

#include "base/clock.h"
#include "base/work.h"

/* A row takes about 100 bytes. Past this many, the user is asked for a shorter time. */
#define PS_MAX_LISTED_RECORDS 10000000

typedef enum {
    PS_RECORD_EVENT,
    PS_RECORD_REQUEST,
    PS_RECORD_KINDS,
} PsRecordKind;

/* A request that the server failed is an error, and one that the client got wrong a warning. */
typedef enum {
    PS_RECORD_INFORMATION,
    PS_RECORD_WARNING,
    PS_RECORD_ERROR,
    PS_RECORD_CRITICAL,
} PsRecordLevel;

/* The texts are valid UTF-8, untrusted, never NULL, and last as long as the list. */
typedef struct {
    PsTime time; /* For a request, when it ended. */
    PsRecordKind kind;
    PsRecordLevel level;
    const char *computer; /* Spelled as in the series. */
    const char *source;   /* The event's provider, or the site or request queue. */
    guint code;           /* The event's id, or the status; 0 for a request without one. */
    gint64 milliseconds;  /* How long a request took, or -1. */
    const char *text;     /* One line: the message or meaning, or the method and URL. */
} PsRecord;

/* One piece of a record's data, named as the log names it. */
typedef struct {
    const char *name;
    const char *value;
} PsRecordField;

/* Start from PS_RECORD_FILTER_INIT, which lets everything pass. The strings may be NULL. */
typedef struct {
    PsRange range;
    gboolean hides[PS_RECORD_KINDS];
    PsRecordLevel lowest_level;
    guint first_code, last_code; /* Ids or statuses, such as 500 to 599. Both 0 for any. */
    gint64 least_milliseconds;   /* Above 0, only requests that took this long pass. */
    const char *computer;
    const char *source;
    const char *text; /* Is part of the source, the text or a field, in any case. */
} PsRecordFilter;

#define PS_RECORD_FILTER_INIT ((PsRecordFilter){.range = {PS_TIME_NONE, PS_TIME_NONE}})

/* Read-only and thread-safe once it is part of a PsEvidence. */
typedef struct PsRecordList PsRecordList;

PsRecordList *ps_record_list_ref(PsRecordList *self);
void ps_record_list_unref(PsRecordList *self);

guint ps_record_list_get_count(const PsRecordList *self);
gboolean ps_record_list_has_requests(const PsRecordList *self);

/* It takes constant time and allocates nothing. */
PsRecord ps_record_list_get(const PsRecordList *self, guint row);

/* A new array of PsRecordField, whose texts last as long as the list. */
GArray *ps_record_list_get_fields(const PsRecordList *self, guint row);

/* New sorted arrays of borrowed names, for the filters to offer. */
GPtrArray *ps_record_list_get_computers(const PsRecordList *self);
GPtrArray *ps_record_list_get_sources(const PsRecordList *self);

/* The rows that pass, as guint in ascending order. Use a thread. It fails only when cancelled. */
GArray *ps_record_list_filter(const PsRecordList *self, const PsRecordFilter *filter, PsWork *work,
                              GError **error);

typedef enum {
    PS_RECORD_BY_TIME,
    PS_RECORD_BY_COMPUTER,
    PS_RECORD_BY_LEVEL,
    PS_RECORD_BY_SOURCE,
    PS_RECORD_BY_CODE,
    PS_RECORD_BY_DURATION,
    PS_RECORD_BY_TEXT,
    PS_RECORD_KEYS,
} PsRecordKey;

/* Sorts what ps_record_list_filter() gave. Rows that tie stay in time order. Use a thread. It fails
 * only when cancelled. */
gboolean ps_record_list_sort(const PsRecordList *self, GArray *rows, PsRecordKey key,
                             gboolean is_descending, PsWork *work, GError **error);

/* For the readers. */

PsRecordList *ps_record_list_new(void);

/* Copies the record and its fields. A record past the limit is dropped, and sealing fails. */
void ps_record_list_add(PsRecordList *self, const PsRecord *record, const PsRecordField *fields,
                        guint field_count);

/* Ends the filling and sorts the rows. */
gboolean ps_record_list_seal(PsRecordList *self, GError **error);

/* The rows of a sealed list, with the new string that `rename` returns for each computer. */
PsRecordList *ps_record_list_new_renamed(PsRecordList *self,
                                         char *(*rename)(const char *name, gpointer data),
                                         gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsRecordList, ps_record_list_unref)
