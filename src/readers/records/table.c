/* Stores the cells of a table row by row and owns their text. */
#include "readers/records/table.h"

#include "base/message.h"

#include <glib/gi18n-lib.h>
#include <math.h>

PsTable *ps_table_new(const char *key, const char *title, const char *description,
                      const PsColumn *columns, guint column_count)
{
    g_return_val_if_fail(key != NULL && title != NULL && columns != NULL, NULL);

    PsTable *self = g_new0(PsTable, 1);

    self->key = key;
    self->title = title;
    self->description = description;
    self->range = PS_RANGE_ALL;
    self->columns = g_memdup2(columns, column_count * sizeof *columns);
    self->column_count = column_count;
    self->cells = g_array_new(FALSE, FALSE, sizeof(PsCell));
    return self;
}

/* The place of the text in the cell at `index`, or NULL when it holds none. */
static const char **find_text(const PsTable *self, guint index)
{
    PsCell *cell = &g_array_index(self->cells, PsCell, index);

    return self->columns[index % self->column_count].type == PS_COLUMN_TEXT && cell->text != NULL
               ? &cell->text
               : NULL;
}

void ps_table_free(PsTable *self)
{
    for (guint i = 0; i < self->cells->len; i++) {
        if (find_text(self, i) != NULL)
            g_free((char *)*find_text(self, i));
    }
    g_array_unref(self->cells);
    g_free(self->columns);
    g_free(self->computer);
    g_free(self);
}

G_GNUC_FORMAT(1) static const char *say(const char *english, gboolean translated)
{
    return translated && *english != '\0' ? _(english) : english;
}

char *ps_table_format_title(const PsTable *self, gboolean translated)
{
    g_return_val_if_fail(self != NULL, NULL);

    const char *title = say(self->title, translated);

    if (self->computer != NULL)
        /* Translators: the title of a table, and a computer. */
        return g_strdup_printf(say(N_("%s, on %s"), translated), title, self->computer);
    if (self->by[0] == NULL)
        return g_strdup(title);
    if (self->by[1] == NULL)
        /* Translators: such as "Disk I/O" and "process". */
        return g_strdup_printf(say(N_("%s by %s"), translated), title,
                               say(self->by[0], translated));
    /* Translators: such as "Disk I/O", "process" and "file". */
    return g_strdup_printf(say(N_("%s by %s and %s"), translated), title,
                           say(self->by[0], translated), say(self->by[1], translated));
}

void ps_table_add_row(PsTable *self, const PsCell *cells)
{
    g_return_if_fail(self != NULL && cells != NULL);

    g_array_append_vals(self->cells, cells, self->column_count);
    for (guint i = self->row_count++ * self->column_count; i < self->cells->len; i++) {
        const char **text = find_text(self, i);

        if (text != NULL)
            *text = g_utf8_make_valid(*text, -1);
    }
}

guint ps_table_find_column(const PsTable *self, const char *key)
{
    for (guint i = 0; i < self->column_count; i++) {
        if (g_str_equal(self->columns[i].key, key))
            return i;
    }
    g_return_val_if_reached(0);
}

PsCell ps_table_get_cell(const PsTable *self, guint row, guint column)
{
    g_return_val_if_fail(row < self->row_count && column < self->column_count, (PsCell){0});

    return g_array_index(self->cells, PsCell, row * self->column_count + column);
}

/* Some columns mix our own words with those of the log or the user: what an event means, a site
 * with its computer, and the operations and reasons in a trace. Ours are translated. */
static char *format_text(const PsTable *self, const PsColumn *column, const char *text)
{
    if (g_str_equal(column->key, "site") || g_str_equal(column->key, "queue"))
        return ps_message_translate(text, PS_SITE_FORMAT, NULL);
    if (column->type == PS_COLUMN_TEXT && g_str_has_prefix(self->key, "trace-") &&
        (g_str_equal(column->key, "operation") || g_str_equal(column->key, "reason") ||
         *text == '('))
        return g_strdup(g_dpgettext2(GETTEXT_PACKAGE, "term", text));
    return g_strdup(
        say(text, column->type == PS_COLUMN_PHRASE || g_str_equal(column->key, "meaning")));
}

char *ps_table_format_cell(const PsTable *self, guint row, guint column, const PsClock *clock)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsCell cell = ps_table_get_cell(self, row, column);
    PsColumnType type = self->columns[column].type;

    if (ps_column_is_text(&self->columns[column]))
        return cell.text != NULL ? format_text(self, &self->columns[column], cell.text)
                                 : g_strdup("");
    if (type == PS_COLUMN_TIME ? cell.time == PS_TIME_NONE : isnan(cell.number))
        return g_strdup("");
    if (type == PS_COLUMN_TIME)
        return ps_clock_format(clock, cell.time, PS_TIME_DISPLAY);
    if (type == PS_COLUMN_COUNT)
        return ps_format_number(cell.number, 0);
    return ps_format_value(cell.number, self->columns[column].unit);
}
