/* The kinds of page that the results view has of its own. Pages reach the view by its actions:
 *   results.show (s): the page with this id
 *   results.zoom-to (xx): a range of instants
 *   results.edit (s): the thresholds of the analysis with this id
 *   results.locate: asks where the logs are */
#pragma once

#include "app/results/model/page-ids.h"
#include "app/results/pages/outline.h"

/* The summary, the findings and the engineer's charts. */
extern const PsPageKind ps_verdict_pages;

/* All other sections of the document. */
extern const PsPageKind ps_detail_pages;

extern const PsPageKind ps_builder_page;
extern const PsPageKind ps_records_page;
extern const PsPageKind ps_counter_pages;
extern const PsPageKind ps_changes_page;

/* The id of the page that says what changed in `window`. */
char *ps_changes_page_make_id(PsRange window);
