/* The part of a case that a run made, and that no edit changes. */
#pragma once

#include "base/json.h"
#include "document/document.h"
#include "job/writing/case-container.h"
#include "report/write.h"

/* Read-only and thread-safe once shared. */
typedef struct {
    PsDocument *document; /* As the run left it. */
    PsLog *log;
    PsLog *baseline;     /* Or NULL. */
    gboolean is_thinned; /* Then the logs show every peak, but averages need the real ones. */
    GStrv thresholds;    /* The files that ran, as a job names them. */
    PsReport *report;    /* NULL unless the job ran in this process. */

    /* What else there is to see when the job's files are read. */
    gboolean has_records; /* Events or web requests. */
    guint captures;       /* Of Process Monitor. */

    /* Private. */
    GBytes *parts[PS_CASE_PART_COUNT]; /* Packed, or all NULL. The state is not among them. */
} PsCaseResults;

/* It has no document yet, which JSON and XML do without. */
PsCaseResults *ps_case_results_new(PsReport *report);

/* These make the document, and then the parts, which only results that are to be saved need. */
gboolean ps_case_results_lay_out(PsCaseResults *self, PsWork *work, GError **error);
gboolean ps_case_results_pack(PsCaseResults *self, PsWork *work, GError **error);

/* From the array of ps_case_container_read(). */
PsCaseResults *ps_case_results_unpack(const GPtrArray *parts, GError **error);

PsCaseResults *ps_case_results_ref(PsCaseResults *self);
void ps_case_results_unref(PsCaseResults *self);

/* What `analyze --json` writes for the run. */
GBytes *ps_case_results_dup_json(const PsCaseResults *self, PsWork *work, GError **error);

/* For parts that hold JSON. */
GBytes *ps_case_pack_json(JsonObject *object, GError **error);
JsonNode *ps_case_unpack_json(GBytes *packed, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCaseResults, ps_case_results_unref)
