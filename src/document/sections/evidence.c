/* The sections for traces, and for the tables of event logs, web logs and captures. */
#include "chart/drawing/flame.h"
#include "document/charts.h"
#include "document/sections/builder.h"
#include "document/tables.h"

#include <glib/gi18n-lib.h>

#define FLAME_WIDTH 880
#define FLAME_ROWS 48

/* A fleet has tables for each machine, and a job may have hundreds of traces. */
#define MOST_TABLES 300
#define MOST_TRACES_IN_FULL 10

/* Without counter logs, this many tables or traces make the short report. */
#define MOST_TABLES_IN_SHORT 6
#define MOST_TRACES_IN_SHORT 1

static gboolean has_counter_logs(const PsDocumentBuilder *self)
{
    return ps_log_get_files(self->report->log)->len > 0;
}

static void add_table(const PsDocumentBuilder *self, PsSection *section, const PsTable *table)
{
    if (table->description)
        ps_section_add_text(section, PS_BLOCK_NOTE, _(table->description));
    ps_section_add_block(section, ps_block_new_for_table(table, self->report->evidence->clock));
    if (table->left_out > 0)
        ps_section_take_text(section, PS_BLOCK_NOTE, ps_word_rows_left_out(table->left_out));
}

static void add_table_section(PsDocumentBuilder *self, PsSection *group, const PsTable *table)
{
    g_autofree char *id = g_strconcat("table:", table->key, ":", table->computer, NULL);
    g_autofree char *title = ps_table_format_title(table, TRUE);
    g_autofree char *range = ps_word_range(self->clock, table->range);
    PsSection *section = ps_document_builder_add_section(self, group, PS_SECTION_OTHER, id, title);

    ps_set_text(&section->computer, table->computer ? table->computer : "");
    ps_set_text(&section->subtitle, range);
    ps_set_text(&section->keywords, group->title);
    section->range = table->range;
    section->count = table->row_count;
    section->is_detail = group->children->len > MOST_TABLES_IN_SHORT;
    add_table(self, section, table);
}

void ps_build_evidence(PsDocumentBuilder *self)
{
    const PsEvidence *evidence = self->report->evidence;
    guint first = evidence ? ps_evidence_get_trace_table_count(evidence) : 0;

    if (!evidence || first == evidence->tables->len)
        return;

    PsSection *group = ps_document_builder_add_section(self, NULL, PS_SECTION_GROUP, "evidence",
                                                       _("Other evidence"));
    guint end = MIN(evidence->tables->len, first + MOST_TABLES);

    group->is_detail = has_counter_logs(self);
    if (evidence->markers->len > 0 && self->report->evaluation)
        ps_section_add_text(
            group, PS_BLOCK_NOTE,
            _("A triangle above a chart marks an event that bears on performance."));
    for (guint i = first; i < end; i++)
        add_table_section(self, group, evidence->tables->pdata[i]);
    ps_section_add_more(group, evidence->tables->len - end);
}

static void add_flame(const PsDocumentBuilder *self, PsSection *section, PsTrace *trace,
                      PsActivity activity)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PsCallTree) tree =
        ps_call_tree_new(trace, activity, PS_RANGE_ALL, PS_DETAIL_NAMED, self->work, &error);

    if (!tree)
        ps_section_add_text(section, PS_BLOCK_NOTE, error->message);
    if (!tree || tree->nodes->len == 1)
        return;

    g_autoptr(PsFlame) flame = ps_flame_new(tree, 0, FLAME_WIDTH, FLAME_ROWS);
    g_autoptr(GArray) boxes = ps_flame_list_boxes(flame);
    g_autofree char *title =
        g_strdup_printf(_("Flame graph: %s"), _(ps_activity_get_info(activity)->title));

    ps_section_add_text(section, PS_BLOCK_HEADING, title);
    ps_section_add_text(section, PS_BLOCK_NOTE,
                        _("Each box lies below its caller, and is as wide as its share of the "
                          "whole. Calls within a module that has no symbols are one box."));

    PsBlock *block = ps_section_add_block(section, ps_block_new_text(PS_BLOCK_FLAME, title));
    for (guint i = 0; i < boxes->len; i++) {
        const PsFlameBox *box = &g_array_index(boxes, PsFlameBox, i);
        PsBlockRow *row = ps_block_add_row(block);

        ps_block_row_add(row, box->name)->value = box->depth;
        ps_block_row_add(row, box->share)->value = box->x / FLAME_WIDTH;
        ps_block_row_add(row, NULL)->value = box->width / FLAME_WIDTH;
        ps_block_row_add(row, NULL)->value = box->fill;
    }
    if (ps_flame_is_cut(flame))
        ps_section_add_text(section, PS_BLOCK_NOTE, _("The window shows the deeper calls."));
}

static void add_pictures(const PsDocumentBuilder *self, PsSection *section, PsActivity activity)
{
    PsTrace *trace = self->report->evidence->traces->pdata[section->position];
    PsChartSpec *chart =
        ps_chart_spec_new_for_trace(self->report->log, trace, section->position, activity);

    if (chart)
        ps_section_add_block(section, ps_block_new_chart(chart));

    /* Where threads were created or preempted is seldom the question, and the window has it. */
    if (activity < PS_ACTIVITY_PROCESS && activity != PS_ACTIVITY_READY &&
        ps_trace_has_stacks(trace, activity))
        add_flame(self, section, trace, activity);
}

/* An activity's pictures and first table are its gist, and its further tables are detail. */
static void fill_trace(const PsDocumentBuilder *self, PsSection *section, const PsTrace *trace)
{
    guint count =
        section->position < MOST_TRACES_IN_FULL ? trace->table_count : MIN(trace->table_count, 1);
    PsActivity next = 0;

    for (guint i = 0; i < count; i++) {
        const PsTable *table = self->report->evidence->tables->pdata[trace->first_table + i];
        PsActivity activity = ps_table_key_get_activity(table->key);
        gboolean starts_activity = activity >= next && activity < PS_ACTIVITIES;
        guint first = section->blocks->len;

        if (starts_activity) {
            add_pictures(self, section, activity);
            next = activity + 1;
        }
        ps_section_take_text(section, PS_BLOCK_HEADING, ps_table_format_title(table, TRUE));
        add_table(self, section, table);
        if (i > 0 && !g_str_equal(table->key, "trace-providers") &&
            (!starts_activity || activity >= PS_ACTIVITY_PROCESS))
            ps_section_mark_detail(section, first);
    }
    ps_section_add_more(section, trace->table_count - count);
}

void ps_build_traces(PsDocumentBuilder *self)
{
    const GPtrArray *traces = self->report->evidence ? self->report->evidence->traces : NULL;

    for (guint i = 0; traces && i < traces->len && ps_work_continue(self->work, NULL); i++) {
        const PsTrace *trace = traces->pdata[i];
        g_autofree char *id = g_strdup_printf("trace-%u", i + 1);
        g_autofree char *title = g_strdup_printf(_("Trace %u"), i + 1);
        g_autofree char *begin = ps_word_time(self->clock, trace->range.begin);
        g_autofree char *length = ps_format_duration(trace->range.end - trace->range.begin);
        /* Translators: a file name, a duration and a time. */
        g_autofree char *subtitle =
            g_strdup_printf(_("%s: %s from %s"), trace->name, length, begin);
        PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_TRACE, id,
                                                             traces->len > 1 ? title : _("Trace"));

        ps_set_text(&section->subtitle, subtitle);
        section->position = i;
        section->range = trace->range;
        section->is_detail = has_counter_logs(self) || i >= MOST_TRACES_IN_SHORT;
        ps_section_take_text(section, PS_BLOCK_NOTE, ps_word_trace(trace));
        fill_trace(self, section, trace);
    }
}
