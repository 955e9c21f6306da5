/* What a reader keeps of one machine's records, so that its tables can be made for any time. */
#pragma once

#include "base/notes.h"
#include "base/work.h"
#include "readers/records/table.h"

/* A request for tables, and where they go. */
typedef struct {
    PsRange range; /* Closed at both ends. */
    gboolean include_private;
    const char *computer; /* For the titles, where each machine has its own tables; or NULL. */
    PsWork *work;
    GPtrArray *tables;
    PsNotes *notes; /* May be NULL. */
} PsTableQuery;

/* `sets` is an array of PsRecordSet, all of which have this function. */
typedef gboolean (*PsTabulateFunc)(const GPtrArray *sets, const PsTableQuery *query,
                                   GError **error);

/* Read-only and thread-safe. */
typedef struct {
    char *computer;
    PsRange range; /* What its tables cover when no time is selected. */
    PsTabulateFunc tabulate;
    gpointer records;
    GDestroyNotify free_records;
} PsRecordSet;

void ps_record_set_free(PsRecordSet *self);

/* Takes the table: adds it, or frees it if it has no row. */
void ps_table_query_add(const PsTableQuery *self, PsTable *table);
