/* Chooses the events of a capture, by the same logic as Process Monitor's own filter. */
#pragma once

#include "readers/capture/capture.h"

typedef enum {
    PS_FILTER_PROCESS, /* Its name; with PS_RELATION_IS also its id. */
    PS_FILTER_OPERATION,
    PS_FILTER_PATH,
    PS_FILTER_RESULT,
    PS_FILTER_FIELDS,
} PsFilterField;

typedef enum {
    PS_RELATION_CONTAINS,
    PS_RELATION_IS,
    PS_RELATION_BEGINS_WITH,
    PS_RELATION_ENDS_WITH,
} PsFilterRelation;

/* Case does not count. */
typedef struct {
    PsFilterField field;
    PsFilterRelation relation;
    char *value;
    gboolean excludes;
} PsFilterRule;

/* An event passes when no excluding rule matches it and, for each field that has including rules,
 * one of them does. */
typedef struct {
    gboolean hides[PS_CLASSES];
    PsRange range;
    GArray *rules; /* PsFilterRule. */
} PsCaptureFilter;

/* Lets everything pass. */
PsCaptureFilter *ps_capture_filter_new(void);
PsCaptureFilter *ps_capture_filter_copy(const PsCaptureFilter *self);
void ps_capture_filter_free(PsCaptureFilter *self);

/* Copies the rule. It replaces one that differs only in whether it excludes. */
void ps_capture_filter_add(PsCaptureFilter *self, const PsFilterRule *rule);

/* Whether every event of the capture is sure to pass. */
gboolean ps_capture_filter_passes_all(const PsCaptureFilter *self, const PsCapture *capture);

/* The numbers of the events that pass, as guint in ascending order. */
GArray *ps_capture_filter_apply(const PsCaptureFilter *self, PsCapture *capture, PsWork *work,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCaptureFilter, ps_capture_filter_free)
