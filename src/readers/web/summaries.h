/* What is made of the sealed sites. */
#pragma once

#include "readers/record-tables.h"
#include "readers/web/site.h"

/* How many series the site may have. */
guint ps_web_site_count_series(const PsWebSite *self);

/* Adds its series and hot URLs on the collector's timeline, with at most about `most_rows`. */
gboolean ps_web_site_add_series(PsWebSite *self, PsEvidenceCollector *collector, gsize most_rows,
                                GError **error);

/* A PsTabulateFunc for sets that are arrays of PsWebSite. */
gboolean ps_web_tabulate(const GPtrArray *sets, const PsTableQuery *query, GError **error);
