/* Fills the section of one analysis on one computer. */
#pragma once

#include "document/sections/builder.h"

/* The same writer fills all such sections of a document. Its other fields start as zeros. */
typedef struct {
    PsDocumentBuilder *builder;
    gboolean charts_everything; /* Also the instances after the leading ones. */

    gsize rows;
    guint further_charts;
    const PsAnalysis *explained; /* The analysis whose guidance is in `guidance`. */
    PsSection *guidance;
} PsAnalysisWriter;

void ps_analysis_writer_fill(PsAnalysisWriter *self, PsSection *section, const PsOutcome *outcome);
void ps_analysis_writer_clear(PsAnalysisWriter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsAnalysisWriter, ps_analysis_writer_clear)
