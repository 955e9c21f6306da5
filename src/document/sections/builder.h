/* What the code for the sections of a document shares. To add a section, declare its function here
 * and list it in document/sections/build.c: every output then shows it. */
#pragma once

#include "chart/outcome-charts.h"
#include "document/document.h"
#include "document/wording.h"

typedef struct {
    const PsReport *report;
    PsDocument *document;
    PsWork *work;
    PsClock *clock;
    gboolean has_computers; /* More than one, so that names need theirs. */

    /* Private to builder.c and to the choice of analyses. */
    PsChartSource *source;
    GHashTable *derived;       /* From a series to its `nth`, plus 1. */
    GHashTable *derived_paths; /* From a path to the number of derived series that have it. */
    GHashTable *ids;
    GArray *analyses;         /* The positions of the outcomes that get a section, in order. */
    GHashTable *analysis_ids; /* The set of their ids. */
    guint analyses_left_out;
} PsDocumentBuilder;

PsDocumentBuilder ps_document_builder_make(const PsReport *report, PsDocument *document,
                                           PsWork *work);
void ps_document_builder_clear(PsDocumentBuilder *self);

/* Adds a section to `parent`, or with NULL to the document. An id that is taken gets a number. */
PsSection *ps_document_builder_add_section(PsDocumentBuilder *self, PsSection *parent,
                                           PsSectionKind kind, const char *id, const char *title);

/* As ps_chart_spec_add_line(). A series that is not the log's own is kept with the document. */
PsLineSpec *ps_document_builder_add_line(PsDocumentBuilder *self, PsChartSpec *spec,
                                         PsSeries *series, const char *label, PsUnit unit);

/* Says which series a row of statistics is of. */
void ps_document_builder_link_row(PsDocumentBuilder *self, PsBlockRow *row, PsSeries *series,
                                  PsUnit unit);

/* Adds a chart with the same lines and limits as `chart`, and with the events. */
PsBlock *ps_document_builder_add_chart(PsDocumentBuilder *self, PsSection *section,
                                       const PsChart *chart);

/* The same for a chart of the narrative. `limits` may be NULL. Returns NULL when it has no series.
 */
PsBlock *ps_document_builder_add_finding_chart(PsDocumentBuilder *self, PsSection *section,
                                               const PsFindingChart *chart, PsRange episode,
                                               const PsOutcomeChart *limits);

/* The same, from the start of the log on to where the chart's trend meets its limit. Returns NULL
 * when it has no trend. */
PsBlock *ps_document_builder_add_forecast_chart(PsDocumentBuilder *self, PsSection *section,
                                                const PsFindingChart *chart);

/* Adds the machine to the title of a chart, where the report has several. `block` may be NULL. */
void ps_document_builder_name_machine(const PsDocumentBuilder *self, PsBlock *block,
                                      const char *computer);

/* Lists the machines that a finding stands for, if there are several. */
void ps_document_builder_add_members(const PsDocumentBuilder *self, PsSection *section,
                                     const PsFinding *finding);

/* Takes `text`. */
PsBlock *ps_section_take_text(PsSection *self, PsBlockType type, char *text);

/* Adds a table. `types` has a letter for each title that follows: t for text, n for numbers, d for
 * times and g for grades. */
PsBlock *ps_section_add_table(PsSection *self, const char *types, ...);

/* Adds a heading and at most `most` of an array of sentences, unless that is empty. */
void ps_section_add_list(PsSection *self, const char *heading, PsBlockType type,
                         const GPtrArray *sentences, guint most);

/* Says that `count` things are only in the JSON report, unless that is 0. */
void ps_section_add_more(PsSection *self, gsize count);

/* Marks the blocks from position `first` on as detail. */
void ps_section_mark_detail(PsSection *self, guint first);

void ps_block_row_add_count(PsBlockRow *self, gsize count);
void ps_block_row_add_grade(PsBlockRow *self, PsGrade grade);
PsGrade ps_grade_for_condition(PsCondition condition);

/* Decides which outcomes get a section, so that other sections can link to them. */
void ps_document_builder_choose_analyses(PsDocumentBuilder *self);

/* The id of an outcome's section, newly allocated; NULL when it has none. */
char *ps_document_builder_find_analysis(const PsDocumentBuilder *self, const PsOutcome *outcome);

/* Each adds nothing when the report has nothing for it. */
void ps_build_findings(PsDocumentBuilder *self);
void ps_build_machines(PsDocumentBuilder *self);
void ps_build_odd_machines(PsDocumentBuilder *self);
void ps_build_comparison(PsDocumentBuilder *self);
void ps_build_forecasts(PsDocumentBuilder *self);
void ps_build_unusual(PsDocumentBuilder *self);
void ps_build_baseline(PsDocumentBuilder *self);
void ps_build_traces(PsDocumentBuilder *self);
void ps_build_evidence(PsDocumentBuilder *self);
void ps_build_unjudged(PsDocumentBuilder *self);
void ps_build_parameters(PsDocumentBuilder *self);
void ps_build_notes(PsDocumentBuilder *self);
void ps_build_alerts(PsDocumentBuilder *self);
void ps_build_analyses(PsDocumentBuilder *self);
void ps_build_unevaluated(PsDocumentBuilder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsDocumentBuilder, ps_document_builder_clear)
