/* What the pages of one results view share: the case, the selected time, what the user has chosen
 * on pages that are not on show, and the logs once they have been read. */
#pragma once

#include "app/charts/chart-data.h"
#include "app/charts/timeline.h"
#include "app/common/list-columns.h"
#include "app/results/model/chart-recipe.h"
#include "job/case/case.h"
#include "readers/capture/filter.h"

typedef enum {
    PS_LOGS_UNREAD,
    PS_LOGS_READING,
    PS_LOGS_READ,
    PS_LOGS_FAILED,
} PsLogsState;

/* For the main thread. All that it returns is borrowed until the property that it belongs to
 * changes. Properties:
 *
 *   "document"     with the engineer's edits
 *   "logs-state"   with it change the log, the evidence and the chart data
 *   "search"       the words in the sidebar; the only one that can be set */
#define PS_TYPE_RESULTS (ps_results_get_type())
G_DECLARE_FINAL_TYPE(PsResults, ps_results, PS, RESULTS, GObject)

PsResults *ps_results_new(PsCase *open_case);

PsCase *ps_results_get_case(PsResults *self);
const PsCaseContents *ps_results_get_contents(PsResults *self);
PsDocument *ps_results_get_document(PsResults *self);
PsClock *ps_results_get_clock(PsResults *self);
PsTimeline *ps_results_get_timeline(PsResults *self);
const char *ps_results_get_search(PsResults *self);

/* To change the edits, change a copy and set that. ps_results_undo() takes the last change back,
 * except to the cover, and returns FALSE when there is none. */
PsEdits *ps_results_dup_edits(PsResults *self);
void ps_results_set_edits(PsResults *self, const PsEdits *edits);
gboolean ps_results_undo(PsResults *self);

/* It has every counter. While it is thinned, only its charts and its extremes are true. */
PsLog *ps_results_get_log(PsResults *self);
gboolean ps_results_is_thinned(PsResults *self);
PsChartData *ps_results_get_chart_data(PsResults *self);

/* NULL when the job had none, and in a reopened case until the logs have been read. */
PsEvidence *ps_results_get_evidence(PsResults *self);

/* Starts to read the job's files in the background, unless that has been tried. */
void ps_results_read_logs(PsResults *self);

/* Tries again with these files, which the case keeps if they prove to be its logs. */
void ps_results_locate_logs(PsResults *self, const char *const *paths);

/* No case keeps the password of an archive. The second tries again with one. */
gboolean ps_results_need_password(PsResults *self);
void ps_results_unlock_logs(PsResults *self, const char *password);

/* A new copy of the case's job, with that password and with the files that are being located. */
PsJob *ps_results_dup_job(PsResults *self);

PsLogsState ps_results_get_logs_state(PsResults *self);
const char *ps_results_get_logs_problem(PsResults *self);

/* The drop-down lists above the events and requests. */
typedef enum {
    PS_RECORD_CHOICE_KIND,
    PS_RECORD_CHOICE_COMPUTER,
    PS_RECORD_CHOICE_SOURCE,
    PS_RECORD_CHOICE_LEVEL,
    PS_RECORD_CHOICE_DURATION,
    PS_RECORD_CHOICES,
} PsRecordChoice;

/* How the user has filtered and sorted the events and requests. */
typedef struct {
    guint choices[PS_RECORD_CHOICES];
    char *text;
    char *codes;
    PsColumnOrder order;
} PsRecordOptions;

/* NULL until they have been read. Their range is PS_RANGE_ALL, unless there were too many. */
PsRecordList *ps_results_get_records(PsResults *self);
PsRange ps_results_get_records_range(PsResults *self);
void ps_results_set_records(PsResults *self, PsRecordList *records, PsRange range);

/* A page leaves its choices here, to find them again when it is next shown. The setters copy. */
const PsRecordOptions *ps_results_get_record_options(PsResults *self);
void ps_results_set_record_options(PsResults *self, const PsRecordOptions *options);
const PsCaptureFilter *ps_results_get_capture_filter(PsResults *self, guint capture);
void ps_results_set_capture_filter(PsResults *self, guint capture, const PsCaptureFilter *filter);

/* The chart builder's choices, to which its controls are bound. */
PsChartRecipe *ps_results_get_recipe(PsResults *self);
