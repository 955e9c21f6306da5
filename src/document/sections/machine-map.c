/* The section that shows when each machine of a fleet was past a limit. */
#include "document/sections/alert-grid.h"

#include <glib/gi18n-lib.h>

/* Fewer machines than this need no map: their findings say all. */
#define FEWEST_IN_MAP 4

/* Of a crowded map, at most this many rows are kept for machines that stand out. */
#define MOST_KEPT (PS_MOST_GRID_ROWS / 2)

/* In bytes. Longer names crowd out the map. */
#define LONGEST_NAME 24

/* A number or a character is not cut in two. */
static gboolean may_cut(const char *name, gsize position)
{
    return position == 0 ||
           (!(g_ascii_isdigit(name[position - 1]) && g_ascii_isdigit(name[position])) &&
            ((guchar)name[position] & 0xC0) != 0x80);
}

/* Long names lose the start and the end that all of them share, such as the domain. */
static void shorten_names(const GPtrArray *rows)
{
    const char *first = ((const PsAlertGridRow *)rows->pdata[0])->name;
    gsize size = strlen(first), start = size, end = size, longest = 0;

    for (guint i = 0; i < rows->len; i++) {
        const char *name = ((const PsAlertGridRow *)rows->pdata[i])->name;
        gsize length = strlen(name), head = 0, tail = 0;

        while (head < start && name[head] == first[head])
            head++;
        while (tail < MIN(end, length) && name[length - tail - 1] == first[size - tail - 1])
            tail++;
        start = head;
        end = tail;
        longest = MAX(longest, length);
    }
    while (!may_cut(first, start))
        start--;
    while (end > 0 && !may_cut(first, size - end))
        end--;
    if (longest - end <= LONGEST_NAME)
        start = 0;

    for (guint i = 0; longest > LONGEST_NAME && i < rows->len; i++) {
        PsAlertGridRow *row = rows->pdata[i];
        g_autofree char *name = row->name;

        row->name = strlen(name) <= start + end ? g_strdup(name)
                                                : g_strdup_printf("%s%.*s%s", start > 0 ? "…" : "",
                                                                  (int)(strlen(name) - start - end),
                                                                  name + start, end > 0 ? "…" : "");
    }
}

static void keep_row(GHashTable *kept, GHashTable *rows, const char *computer)
{
    gpointer row = g_hash_table_lookup(rows, computer);

    if (row && g_hash_table_size(kept) < MOST_KEPT)
        g_hash_table_add(kept, row);
}

/* The set of the rows of the machines that lead a finding or are odd. `rows` are by machine. */
static GHashTable *choose_kept_rows(const PsNarrative *narrative, GHashTable *rows)
{
    GHashTable *kept = g_hash_table_new(NULL, NULL);
    guint odd = ps_narrative_count_odd(narrative);

    for (guint i = 0; narrative && i < narrative->findings->len; i++)
        keep_row(kept, rows, ((const PsFinding *)narrative->findings->pdata[i])->computer);
    for (guint i = 0; i < odd; i++)
        keep_row(kept, rows, ((const PsUnusualNote *)narrative->unusual->pdata[i])->computer);
    return kept;
}

static int compare_kept(gconstpointer a, gconstpointer b, gpointer kept)
{
    return g_hash_table_contains(kept, *(gpointer const *)b) -
           g_hash_table_contains(kept, *(gpointer const *)a);
}

/* Machines with the same alerts at the same times share the row of the first, so that one that
 * differs from a thousand peers still gets its own. Returns the number of machines of each row. */
static GHashTable *join_equal_rows(PsAlertGrid *self, GHashTable *kept)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *sizes = g_hash_table_new(NULL, NULL);
    gboolean is_crowded = self->rows->len > PS_MOST_GRID_ROWS;
    guint count = 0;

    for (guint i = 0; i < self->rows->len; i++) {
        PsAlertGridRow *row = self->rows->pdata[i];
        gboolean joins = is_crowded && !g_hash_table_contains(kept, row);
        PsAlertGridRow *first = joins ? g_hash_table_lookup(firsts, row->grades) : NULL;

        if (!first) {
            first = row;
            if (joins)
                g_hash_table_insert(firsts, row->grades, row);
            self->rows->pdata[i] = self->rows->pdata[count];
            self->rows->pdata[count++] = row;
        }

        guint size = GPOINTER_TO_UINT(g_hash_table_lookup(sizes, first));
        g_hash_table_insert(sizes, first, GUINT_TO_POINTER(size + 1));
    }
    g_ptr_array_set_size(self->rows, (int)count);
    return sizes;
}

static void count_in_name(PsAlertGridRow *row, guint more)
{
    g_autofree char *name = row->name;
    g_autofree char *number = ps_word_count(more);

    row->name = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s and %s more", "%s and %s more", more), name, number);
}

/* A period is unlogged only if it is so in both. */
static char join_grades(char a, char b)
{
    return (char)(MAX(a, b) == '0' + PS_GRADE_UNKNOWN ? MIN(a, b) : MAX(a, b));
}

/* Makes one row, with their worst grades, of those from `first` up to `end`. */
static void fold_rows(PsAlertGrid *self, GHashTable *sizes, guint first, guint end)
{
    if (end <= first + 1)
        return;

    PsAlertGridRow *kept = self->rows->pdata[first];
    guint size = 0;
    for (guint i = first; i < end; i++) {
        const PsAlertGridRow *row = self->rows->pdata[i];

        size += GPOINTER_TO_UINT(g_hash_table_lookup(sizes, row));
        g_hash_table_remove(sizes, row);
        for (guint period = 0; period < self->periods; period++)
            kept->grades[period] = join_grades(kept->grades[period], row->grades[period]);
    }

    g_autofree char *number = ps_word_count(size);
    g_free(kept->name);
    kept->name = kept->weight > 0 ? g_strdup_printf(_("Any of %s others"), number)
                                  : g_strdup_printf(_("%s without alerts"), number);
    g_ptr_array_remove_range(self->rows, first + 1, end - first - 1);
}

/* The rows for which there is no room become one with alerts and one without. */
static void fold_the_rest(PsAlertGrid *self, GHashTable *sizes, GHashTable *kept)
{
    guint quiet = g_hash_table_size(kept);

    g_ptr_array_sort_with_data(self->rows, compare_kept, kept);
    while (quiet < self->rows->len && ((PsAlertGridRow *)self->rows->pdata[quiet])->weight > 0)
        quiet++;
    fold_rows(self, sizes, quiet, self->rows->len);
    if (self->rows->len > PS_MOST_GRID_ROWS)
        fold_rows(self, sizes, quiet - (self->rows->len - PS_MOST_GRID_ROWS) - 1, quiet);
}

void ps_build_machines(PsDocumentBuilder *self)
{
    guint computers = ps_log_get_computers(self->report->log)->len;

    if (!ps_alert_grid_is_needed(self) || computers < FEWEST_IN_MAP)
        return;

    const GPtrArray *outcomes = self->report->evaluation->outcomes;
    g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
    g_auto(PsAlertGrid) grid = ps_alert_grid_make(self);
    for (guint i = 0; i < outcomes->len; i++) {
        const PsOutcome *outcome = outcomes->pdata[i];

        if (!g_hash_table_contains(rows, outcome->computer))
            g_hash_table_insert(rows, outcome->computer,
                                ps_alert_grid_add_row(&grid,
                                                      g_strdup(ps_word_computer(outcome->computer)),
                                                      outcome->computer));
        ps_alert_grid_mark(&grid, g_hash_table_lookup(rows, outcome->computer), outcome);
    }
    shorten_names(grid.rows);

    g_autoptr(GHashTable) kept = choose_kept_rows(self->report->narrative, rows);
    g_autoptr(GHashTable) sizes = join_equal_rows(&grid, kept);
    ps_alert_grid_rank(&grid);

    gboolean is_crowded = grid.rows->len > PS_MOST_GRID_ROWS;
    if (is_crowded)
        fold_the_rest(&grid, sizes, kept);
    for (guint i = 0; i < grid.rows->len; i++) {
        guint size = GPOINTER_TO_UINT(g_hash_table_lookup(sizes, grid.rows->pdata[i]));

        if (size > 1)
            count_in_name(grid.rows->pdata[i], size - 1);
    }

    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "machines",
                                                         _("Machines over time"));
    section->count = computers;
    ps_alert_grid_draw(&grid, section,
                       is_crowded
                           ? _("When each machine was past a limit. Those that this report names "
                               "come first, and then the worst.")
                           : _("When each machine was past a limit, the worst machines first."));
}
