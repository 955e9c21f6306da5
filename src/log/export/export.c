/* Prints a page on each thread, and writes the pages in order. */
#include "log/export/export.h"

#include "base/decimal.h"
#include "base/error.h"
#include "log/export/header.h"
#include "log/export/pages.h"

#include <math.h>

/* In all the pages that are being printed. */
#define ALL_CELLS ((gsize)2 << 20)
#define MAX_CELL_SIZE (PS_DECIMAL_MAX_LENGTH + 3)

typedef struct {
    PsExportPage *page;
    double *values; /* For each column, a page's length of them. */
    GString *text;
} Printer;

typedef struct {
    const PsLog *log;
    char separator;
    GPtrArray *columns;
    GPtrArray *axes;
    guint *axis_numbers; /* For each column. */
    gsize page_length;
    Printer *printers;
    guint printer_count;
} Exporter;

static void clear_exporter(Exporter *self)
{
    for (guint i = 0; i < self->printer_count; i++) {
        g_clear_pointer(&self->printers[i].page, ps_export_page_free);
        g_free(self->printers[i].values);
        g_string_free(self->printers[i].text, TRUE);
    }
    g_free(self->printers);
    g_free(self->axis_numbers);
    g_ptr_array_unref(self->axes);
    g_ptr_array_unref(self->columns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exporter, clear_exporter)

static void collect_columns(Exporter *self)
{
    const GPtrArray *all = ps_log_get_series(self->log);
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);

    self->columns = g_ptr_array_new();
    self->axes = g_ptr_array_new();
    self->axis_numbers = g_new(guint, all->len);
    for (guint i = 0; i < all->len; i++) {
        PsAxis *axis = ps_series_get_axis(all->pdata[i]);

        if (!ps_series_is_loaded(all->pdata[i]))
            continue;
        if (!g_hash_table_contains(numbers, axis)) {
            g_hash_table_insert(numbers, axis, GUINT_TO_POINTER(self->axes->len));
            g_ptr_array_add(self->axes, axis);
        }
        self->axis_numbers[self->columns->len] =
            GPOINTER_TO_UINT(g_hash_table_lookup(numbers, axis));
        g_ptr_array_add(self->columns, all->pdata[i]);
    }
}

/* Lines are printed across the columns, which an odd length keeps from sharing cache sets. */
static void make_printers(Exporter *self, guint threads)
{
    gsize lines = MAX(ALL_CELLS / self->columns->len, 1);

    self->printer_count = MIN(threads, lines);
    self->page_length = MIN(lines / self->printer_count, PS_SERIES_BLOCK - 1) | 1;
    self->printers = g_new0(Printer, self->printer_count);
    for (guint i = 0; i < self->printer_count; i++) {
        self->printers[i].values = g_new(double, self->page_length * self->columns->len);
        self->printers[i].text = g_string_new(NULL);
    }
}

static void print_line(const Exporter *self, Printer *printer, gsize line)
{
    const guint16 *rows = printer->page->rows + line * self->axes->len;
    g_autofree char *stamp =
        ps_clock_format(ps_log_get_clock(self->log), printer->page->times[line], PS_TIME_PDH);
    GString *text = g_string_append(g_string_append_c(printer->text, '"'), stamp);
    const char between[] = {'"', self->separator, '"'};
    guint count = self->columns->len;
    gsize start = text->len;
    char *end = g_string_set_size(text, start + (gsize)count * MAX_CELL_SIZE)->str + start;

    for (guint i = 0; i < count; i++) {
        guint16 row = rows[self->axis_numbers[i]];
        double value =
            row != PS_EXPORT_NO_ROW ? printer->values[i * self->page_length + row] : (double)NAN;

        memcpy(end, between, sizeof between);
        end += sizeof between;
        if (isnan(value))
            *end++ = ' ';
        else
            end = ps_decimal_print(end, value);
    }
    g_string_append(g_string_truncate(text, end - text->str), "\"\r\n");
}

static gboolean print_page(gsize index, guint worker, gpointer data, GError **error)
{
    const Exporter *self = data;
    Printer *printer = &self->printers[index];

    for (guint i = 0; i < self->columns->len; i++) {
        PsExportShare share = printer->page->shares[self->axis_numbers[i]];

        if (share.count > 0)
            ps_series_read(self->columns->pdata[i], share.first, share.count,
                           printer->values + i * self->page_length);
    }
    g_string_truncate(printer->text, 0);
    for (gsize line = 0; line < printer->page->line_count; line++)
        print_line(self, printer, line);
    return TRUE;
}

/* Each round gives every printer a page. A round that cannot fill them all is the last. */
static gboolean write_pages(Exporter *self, PsExportPager *pager, PsOutput *output, PsWork *work,
                            GError **error)
{
    for (guint count = self->printer_count; count == self->printer_count;) {
        count = 0;
        while (count < self->printer_count &&
               (self->printers[count].page = ps_export_pager_next(pager)) != NULL)
            count++;
        if (!ps_work_parallel(work, count, print_page, self, error))
            return FALSE;
        for (guint i = 0; i < count; i++) {
            ps_output_write(output, self->printers[i].text->str, self->printers[i].text->len);
            g_clear_pointer(&self->printers[i].page, ps_export_page_free);
        }
        if (!ps_output_flush(output, error))
            return FALSE;
        ps_work_set_fraction(work, ps_export_pager_get_fraction(pager));
    }
    return ps_log_check(self->log, error);
}

gboolean ps_log_export(const PsLog *log, const PsExportOptions *options, PsOutput *output,
                       PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(log != NULL && options != NULL && output != NULL, FALSE);

    g_auto(Exporter) self = {log, options->tabs ? '\t' : ','};

    collect_columns(&self);
    if (self.columns->len == 0) {
        g_set_error_literal(error, PS_ERROR, PS_ERROR_EMPTY, "No counter is left to write.");
        return FALSE;
    }
    make_printers(&self, ps_work_get_threads(work));

    g_autoptr(PsExportPager) pager =
        ps_export_pager_new(self.axes, self.page_length, ps_log_get_range(log).begin, options);
    return ps_export_write_header(log, self.columns, options, output, notes, error) &&
           write_pages(&self, pager, output, work, error);
}
