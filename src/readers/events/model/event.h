/* One event as any of the formats gives it, and where the readers of those formats put it. */
#pragma once

#include "readers/reader.h"

/* ASP.NET's events have about thirty, which is the most among the common ones. */
#define PS_EVENT_MAX_VALUES 48

typedef enum {
    PS_LEVEL_CRITICAL = 1,
    PS_LEVEL_ERROR,
    PS_LEVEL_WARNING,
    PS_LEVEL_INFORMATION, /* Also verbose events, audits and Windows' level 0. */
} PsEventLevel;

/* The strings are UTF-8 and borrowed. All but `provider` and the values may be NULL. */
typedef struct {
    PsTime time;
    guint id;
    PsEventLevel level;
    const char *provider;
    const char *source; /* The provider's older name. */
    const char *computer;
    const char *channel;
    const char *user;
    const char *message;
    guint value_count;
    PsRecordField values[PS_EVENT_MAX_VALUES];
} PsEvent;

typedef struct PsEventStore PsEventStore;

/* A file being read. */
typedef struct {
    PsEvidenceCollector *collector;
    PsEventStore *store;
    PsInput *input;
    PsEvidenceFile *file;
    guint64 first_skipped; /* Its place among the records, from 1; 0 while none was skipped. */
} PsEventFile;

/* Counts a record that cannot be read. */
void ps_event_file_skip(PsEventFile *self);

/* An event without a provider or with an impossible time counts as skipped. */
void ps_event_file_add(PsEventFile *self, const PsEvent *event);

static inline PsEventLevel ps_event_level_from_number(guint64 number)
{
    return number >= PS_LEVEL_CRITICAL && number <= PS_LEVEL_WARNING ? (PsEventLevel)number
                                                                     : PS_LEVEL_INFORMATION;
}

/* One for each format, listed in events.c. `sniff` and `peek` are as in PsReader. */
typedef struct {
    const char *name;
    const char *description;
    gboolean (*sniff)(PsInput *input);
    void (*peek)(PsInput *input, const PsReadOptions *options, PsPeek *peek);
    gboolean (*read)(PsEventFile *file, GError **error);
} PsEventFormat;

extern const PsEventFormat ps_evtx_format;
extern const PsEventFormat ps_xml_export_format;
extern const PsEventFormat ps_csv_export_format;
extern const PsEventFormat ps_errorlog_format;
