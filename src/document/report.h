/* Everything that one run produced. The runner fills it; the document and the writers show it. */
#pragma once

#include "analysis/evaluation.h"
#include "diagnosis/changes.h"
#include "narrative/narrative.h"
#include "readers/evidence.h"

/* An input that may be a log, and was not read. */
typedef struct {
    char *file;
    char *reason;
} PsSkippedFile;

/* Owns all that is put into it. Read-only and thread-safe once shared. */
typedef struct {
    char *title;              /* The machine, or whatever else names the run. */
    PsLog *log;               /* Never NULL, though it may have no series. */
    PsEvaluation *evaluation; /* NULL, like `narrative`, when the log has no series. */
    PsNarrative *narrative;
    PsLog *baseline; /* NULL, like `changes`, without a baseline. */
    PsChanges *changes;
    PsEvidence *evidence; /* NULL when there are only counter logs. */
    PsNotes *notes;       /* All of them, from every stage. It starts empty. */
    GPtrArray *skipped;   /* PsSkippedFile. It starts empty. */
    gboolean anonymized;
} PsReport;

PsReport *ps_report_new(const char *title, PsLog *log);
PsReport *ps_report_ref(PsReport *self);
void ps_report_unref(PsReport *self);

void ps_report_add_skipped(PsReport *self, const char *file, const char *reason);

/* That of the log, or else of the evidence. It is PS_RANGE_ALL when neither has a record. */
PsRange ps_report_get_range(const PsReport *self);

/* The narrative's verdict. It is unknown without one, and never good when an input was skipped. */
PsHealth ps_report_get_health(const PsReport *self);

/* What there is to say when there is no finding, in the user's language. Newly allocated. */
char *ps_report_describe_no_findings(const PsReport *self);

/* A user's threshold file and its folder are often named after the customer. In an anonymised
 * report this stands for them. */
#define PS_OWN_RULES_NAME "own-rules.xml"

/* `name`, which names a threshold file by its path, file name or bundled name, or else
 * PS_OWN_RULES_NAME. */
const char *ps_report_name_rules(const PsReport *self, const char *name);

/* A copy of an outcome's reason, which may name its file; NULL when it has none. */
char *ps_report_dup_reason(const PsReport *self, const PsOutcome *outcome);

/* What is worth keeping of a run once its report is written. */
typedef struct {
    /* OK, WARNING or CRITICAL by the findings; NO_DATA when the verdict is unknown. */
    PsStatus status;
    char *headline; /* In the user's language: the worst finding's title, or that there is none. */
    guint critical_findings;
    guint warning_findings;
    guint64 critical_alerts;
    guint64 warning_alerts;
    guint evaluated; /* Analyses, as are the next two. */
    guint without_data;
    guint errors;
    PsRange wall_range;
} PsReportSummary;

PsReportSummary *ps_report_summarise(const PsReport *self);
PsReportSummary *ps_report_summary_copy(const PsReportSummary *self);
void ps_report_summary_free(PsReportSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsReport, ps_report_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsReportSummary, ps_report_summary_free)
