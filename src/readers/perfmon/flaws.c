/* Words a note for the first flaws of each kind, and counts the rest. */
#include "readers/perfmon/flaws.h"

#include "base/error.h"
#include "input/text/cells.h"

#include <glib/gi18n-lib.h>
#include <inttypes.h>

static const struct {
    gsize examples;
    const char *plural;
} kinds[PS_FLAW_KINDS] = {
    [PS_FLAW_NOT_A_ROW] = {PS_FLAW_EXAMPLES,
                           NC_("phrase", "lines that are not samples were skipped")},
    [PS_FLAW_IMPOSSIBLE_TIME] = {PS_FLAW_EXAMPLES,
                                 NC_("phrase", "rows with an impossible time were skipped")},
    [PS_FLAW_REPEATED_HEADER] = {1, NC_("phrase", "repeats of the header were skipped")},
    [PS_FLAW_WIDE_ROW] = {PS_FLAW_EXAMPLES,
                          NC_("phrase", "rows that are wider than the header were skipped")},
    [PS_FLAW_SHORT_ROW] = {PS_FLAW_EXAMPLES, NC_("phrase", "rows are shorter than the header")},
    [PS_FLAW_CUT_ROW] = {PS_FLAW_EXAMPLES, NC_("phrase", "rows are cut short")},
    [PS_FLAW_NOT_A_NUMBER] = {PS_FLAW_EXAMPLES,
                              NC_("phrase", "cells that are not numbers count as missing")},
    [PS_FLAW_AMBIGUOUS_NUMBER] = {1, NC_("phrase", "numbers are ambiguous in this way")},
    [PS_FLAW_OTHER_MARK] = {1, NC_("phrase", "numbers have the other decimal mark")},
    [PS_FLAW_NO_DATA] = {1, NC_("phrase", "cells of -1 count as missing")},
};

static gboolean is_irrelevant(const PsFlawReport *self, PsFlawKind kind)
{
    return kind == PS_FLAW_AMBIGUOUS_NUMBER && self->dialect->mark_is_proven;
}

static char *name_column(const PsTextHeader *header, gsize index)
{
    PsCsvCells cells = PS_CELLS_INIT(header->text, header->separator);
    GString *cell = g_string_new(NULL);

    for (gsize i = 0; i <= index; i++)
        ps_csv_cells_next(&cells, cell);
    return g_string_free(cell, FALSE);
}

static GError *describe(const PsFlawReport *self, const PsFlaw *flaw)
{
    const char *mark =
        self->dialect->decimal_mark == '.' ? NC_("phrase", "point") : NC_("phrase", "comma");
    g_autofree char *column =
        flaw->kind >= PS_FLAW_NOT_A_NUMBER ? name_column(self->header, flaw->cell) : NULL;

    switch (flaw->kind) {
    case PS_FLAW_NOT_A_ROW:
        return ps_error_new(PS_ERROR_DAMAGED, "A line that is not a sample was skipped: \"%s\".",
                            flaw->text);
    case PS_FLAW_IMPOSSIBLE_TIME:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "\"%s\" is an impossible time, so the row was skipped.", flaw->text);
    case PS_FLAW_REPEATED_HEADER:
        return ps_error_new(PS_ERROR_DAMAGED, "The header is repeated here, and was skipped.");
    case PS_FLAW_WIDE_ROW:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "The row is wider than the header: it has %zu cells for %zu columns. "
                            "It was skipped, since its "
                            "values could sit under the wrong names.",
                            flaw->cell, self->dialect->width);
    case PS_FLAW_SHORT_ROW:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "The row is shorter than the header: it has %zu cells for %zu columns. "
                            "The last counters count "
                            "as missing there.",
                            flaw->cell, self->dialect->width);
    case PS_FLAW_CUT_ROW:
        return ps_error_new(
            PS_ERROR_DAMAGED,
            "The row is cut short in cell %zu of %zu. Its complete values were kept.", flaw->cell,
            self->dialect->width);
    case PS_FLAW_NOT_A_NUMBER:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "\"%s\" under %s is not a number, and counts as missing.", flaw->text,
                            column);
    case PS_FLAW_AMBIGUOUS_NUMBER:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "\"%s\" under %s is ambiguous, and no other number shows the "
                            "decimal mark. The file was read with a decimal %s; save it "
                            "without thousands separators if that is wrong.",
                            flaw->text, column, mark);
    case PS_FLAW_NO_DATA:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "-1 under %s is how typeperf prints no data, and counts as missing.",
                            column);
    default:
        return ps_error_new(PS_ERROR_DAMAGED,
                            "\"%s\" under %s does not have the decimal %s that the rest of the "
                            "file has. It was read in the only way that fits. Any number that "
                            "fits both ways, like 1,234 or 1.234, was read with a decimal %s.",
                            flaw->text, column, mark, mark);
    }
}

void ps_flaw_report_add(PsFlawReport *self, const PsChunk *chunk, gint64 first_line)
{
    gsize seen[PS_FLAW_KINDS] = {0};

    for (guint i = 0; i < chunk->flaws->len; i++) {
        const PsFlaw *flaw = &g_array_index(chunk->flaws, PsFlaw, i);

        if (is_irrelevant(self, flaw->kind) ||
            self->counts[flaw->kind] + seen[flaw->kind]++ >= kinds[flaw->kind].examples)
            continue;

        g_autoptr(GError) problem = describe(self, flaw);
        if (first_line > 0)
            ps_notes_add_failure(self->notes, self->file, first_line + flaw->line, problem, "%s",
                                 problem->message);
        else
            ps_notes_add_failure(self->notes, self->file, 0, problem, "At byte %" PRIu64 ": %s",
                                 flaw->offset, problem->message);
    }
    for (gsize kind = 0; kind < PS_FLAW_KINDS; kind++)
        self->counts[kind] += chunk->flaw_counts[kind];
}

void ps_flaw_report_finish(const PsFlawReport *self)
{
    for (gsize kind = 0; kind < PS_FLAW_KINDS; kind++) {
        if (!is_irrelevant(self, kind) && self->counts[kind] > kinds[kind].examples)
            ps_notes_add(self->notes, self->file, 0, "In all, %zu %s.", self->counts[kind],
                         kinds[kind].plural);
    }
}
