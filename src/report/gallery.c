/* Writes an image for every counter, and a page that shows them by object. */
#include "report/gallery.h"

#include "base/paths.h"
#include "base/signature.h"
#include "chart/image/image.h"
#include "document/wording.h"
#include "report/html/page.h"

#include <glib/gi18n-lib.h>

/* Leaves room for the folder within the 260 characters that many Windows programs allow. */
#define LONGEST_NAME 100

typedef struct {
    const PsLog *log;
    const char *folder;
    PsWork *work;
    GPtrArray *series; /* By computer, object and counter. */
    GPtrArray *names;  /* A file name for each series. */
    PsChartStyle style;
    int height;
    gint done;
} Gallery;

static int compare_objects(const PsSeries *a, const PsSeries *b)
{
    const PsCounterPath *left = ps_series_get_english_path(a);
    const PsCounterPath *right = ps_series_get_english_path(b);
    int order = g_ascii_strcasecmp(left->computer, right->computer);

    return order ? order : g_ascii_strcasecmp(left->object, right->object);
}

static int compare_series(gconstpointer a, gconstpointer b)
{
    const PsSeries *left = *(PsSeries *const *)a;
    const PsSeries *right = *(PsSeries *const *)b;
    int order = compare_objects(left, right);

    return order ? order
                 : g_ascii_strcasecmp(ps_series_get_english_path(left)->counter,
                                      ps_series_get_english_path(right)->counter);
}

/* The number keeps names apart that differ only in case, or in what a file name cannot hold. */
static char *name_image(const PsSeries *series, guint index)
{
    const PsCounterPath *path = ps_series_get_english_path(series);
    g_autofree char *words = g_strdup_printf("%s%s%s %s", path->object, path->instance ? " " : "",
                                             path->instance ? path->instance : "", path->counter);
    g_autofree char *safe = ps_paths_make_safe_name(words);

    while (strlen(safe) > LONGEST_NAME)
        *g_utf8_prev_char(safe + strlen(safe)) = '\0';
    return g_strdup_printf("%05u %s", index + 1, safe);
}

static gboolean write_image(gsize index, guint worker, gpointer data, GError **error)
{
    Gallery *self = data;
    g_autofree char *path = g_build_filename(self->folder, self->names->pdata[index], NULL);
    g_autoptr(PsChart) chart = ps_chart_new_for_series(
        self->series->pdata[index], ps_log_get_clock(self->log), ps_log_get_range(self->log));
    g_autoptr(GBytes) png =
        ps_chart_render(chart, chart->range, &self->style, PS_IMAGE_PNG, self->work, error);

    ps_work_set_fraction(self->work, (double)g_atomic_int_add(&self->done, 1) / self->series->len);

    /* Waiting for the disk after each of thousands of images would take longer than drawing. */
    return png &&
           g_file_set_contents_full(
               path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png),
               G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, error);
}

static gboolean starts_object(const Gallery *self, guint index)
{
    return index == 0 ||
           compare_objects(self->series->pdata[index - 1], self->series->pdata[index]) != 0;
}

static void write_object(const Gallery *self, PsOutput *output, guint index, gboolean is_link)
{
    const PsCounterPath *path = ps_series_get_english_path(self->series->pdata[index]);
    const char *object = path->object[0] ? path->object : _("Other counters");
    g_autofree char *tag =
        g_strdup_printf("%sobject-%u\"", is_link ? "a href=\"#" : "h2 id=\"", index + 1);

    ps_html_element_take(output, tag,
                         ps_log_get_computers(self->log)->len > 1
                             ? g_strdup_printf("%s: %s", path->computer, object)
                             : g_strdup(object));
    ps_output_print(output, "\n");
}

static void write_entry(const Gallery *self, PsOutput *output, guint index)
{
    const PsSeries *series = self->series->pdata[index];
    const PsSeries *previous = index > 0 ? self->series->pdata[index - 1] : NULL;
    g_autofree char *link = g_uri_escape_string(self->names->pdata[index], NULL, FALSE);

    if (starts_object(self, index))
        write_object(self, output, index, FALSE);
    if (!previous || compare_series(&previous, &series) != 0) {
        g_autofree char *logged_name = ps_word_logged_name(series);

        ps_html_element(output, "h4", ps_series_get_english_path(series)->counter);
        if (logged_name)
            ps_html_element(output, "p class=note", logged_name);
    }
    ps_output_printf(output, "<img class=chart loading=lazy width=%d height=%d src=\"%s\" alt=\"",
                     self->style.width, self->height, link);
    ps_html_text(output, ps_series_get_path(series)->text);
    ps_output_print(output, "\">\n");
}

static void write_notes(const PsNotes *notes, PsOutput *output)
{
    ps_html_element(output, "h2", _("Notes"));
    ps_output_print(output, "<ul>");
    for (guint i = 0; i < ps_notes_get_count(notes); i++)
        ps_html_element_take(output, "li", ps_note_to_string(ps_notes_get(notes, i)));
    ps_output_print(output, "</ul>\n");
}

static gboolean write_index(const Gallery *self, const PsNotes *notes, PsOutput *output,
                            GError **error)
{
    const GPtrArray *computers = ps_log_get_computers(self->log);
    const char *title = computers->len == 1 ? computers->pdata[0] : _("Counters");
    g_autofree char *detail = ps_word_log(self->log);

    ps_html_begin(output, title, TRUE);
    ps_html_title(output, _("Every counter"), title, detail);
    ps_output_print(output, "<nav>");
    for (guint i = 0; i < self->series->len; i++)
        if (starts_object(self, i))
            write_object(self, output, i, TRUE);
    ps_output_print(output, "</nav>\n");
    for (guint i = 0; i < self->series->len; i++)
        write_entry(self, output, i);
    if (notes && ps_notes_get_count(notes) > 0)
        write_notes(notes, output);
    ps_html_end(output);
    return ps_output_commit(output, error);
}

/* The first of "name.ext", "name 2.ext" and so on that is free or holds a file of ours. */
static char *choose_name(const char *folder, const char *stem, const char *extension)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat(stem, extension, NULL)
                                            : g_strdup_printf("%s %u%s", stem, number, extension);
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (!g_file_test(path, G_FILE_TEST_EXISTS) || ps_file_has_signature(path))
            return g_steal_pointer(&name);
    }
}

char *ps_gallery_write(const PsLog *log, const PsNotes *notes, const char *folder, PsWork *work,
                       GError **error)
{
    g_return_val_if_fail(log != NULL && folder != NULL, NULL);

    const GPtrArray *all = ps_log_get_series(log);
    g_autoptr(GPtrArray) series = g_ptr_array_new();
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *index_name = choose_name(folder, "index", ".html");
    g_autofree char *index = g_build_filename(folder, index_name, NULL);
    Gallery self = {log, folder, work, series, names, PS_CHART_STYLE_INIT};

    if (!ps_paths_make_folder(folder, error))
        return NULL;

    g_autoptr(PsOutput) output = ps_output_open(index, error);
    if (!output)
        return NULL;

    for (guint i = 0; i < all->len; i++)
        if (ps_series_is_loaded(all->pdata[i]))
            g_ptr_array_add(series, all->pdata[i]);
    g_ptr_array_sort(series, compare_series);
    for (guint i = 0; i < series->len; i++) {
        g_autofree char *stem = name_image(series->pdata[i], i);

        g_ptr_array_add(names, choose_name(folder, stem, ".png"));
    }

    /* The title names the only line, so there is no legend and every image is as high as this. */
    g_autoptr(PsChart) blank =
        ps_chart_new("", PS_UNIT_NONE, ps_log_get_clock(log), (PsRange){0, 1});
    self.height = ps_chart_measure_height(blank, &self.style);

    if (!ps_work_parallel(work, series->len, write_image, &self, error) ||
        !ps_log_check(log, error) || !write_index(&self, notes, output, error))
        return NULL;
    return g_steal_pointer(&index);
}
