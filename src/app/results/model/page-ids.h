/* The ids of pages. That of a section of the document is the section's own. Those of the window's
 * other pages start with one of these, and may go on to say which one of the kind is meant. The
 * case stores the id of the page on show, so an id is untrusted. */
#pragma once

#define PS_BUILDER_PAGE ":builder"
#define PS_RECORDS_PAGE ":records"
#define PS_COUNTERS_PAGE ":counters"
#define PS_CHANGES_PAGE ":changes"
#define PS_TRACE_PAGE ":trace"
#define PS_CAPTURE_PAGE ":capture"
