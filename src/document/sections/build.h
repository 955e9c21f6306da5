/* Lays out the results of a run as a document. */
#pragma once

#include "document/document.h"
#include "document/report.h"

/* The size of the document is bounded, whatever that of the logs: where it leaves something out, it
 * says so. Fails only when the work is cancelled. */
PsDocument *ps_document_build(const PsReport *report, PsWork *work, GError **error);
