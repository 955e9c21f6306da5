#include "readers/blg/blg-fixture.h"
#include "support/options.h"

#include "log/log-fixture.h"

#include <math.h>

static void free_fixture(gpointer data)
{
    PsBlgFixture *self = data;

    g_string_free(ps_blg_fixture_finish(self), TRUE);
    g_free(self);
}

PsBlgFixture *ps_blg_fixture_new(const PsBlgWriterOptions *options)
{
    PsBlgFixture *self = g_new(PsBlgFixture, 1);

    self->bytes = g_string_new(NULL);
    self->output = ps_output_new_for_string(self->bytes);
    self->writer = ps_blg_writer_new(self->output, options);
    g_test_queue_destroy(free_fixture, self);
    return self;
}

GString *ps_blg_fixture_finish(PsBlgFixture *self)
{
    if (self->writer != NULL) {
        g_clear_pointer(&self->writer, ps_blg_writer_finish);
        g_assert_true(ps_output_commit(self->output, NULL));
        g_clear_pointer(&self->output, ps_output_free);
    }
    return self->bytes;
}

PsInput *ps_blg_fixture_get_input(PsBlgFixture *self)
{
    const GString *text = ps_blg_fixture_finish(self);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    PsInput *input = ps_input_new_for_bytes("test.blg", bytes);

    g_test_queue_destroy((GDestroyNotify)ps_input_unref, input);
    return input;
}

PsLog *ps_test_read_queued(PsInput *input, const PsReadOptions *options, GError **error)
{
    PsLog *log =
        ps_test_read_input(input, options != NULL ? options : &PS_READ_OPTIONS_INIT, 1, error);

    if (log != NULL)
        g_test_queue_destroy((GDestroyNotify)ps_log_unref, log);
    return log;
}

PsLog *ps_blg_fixture_read(PsBlgFixture *self)
{
    g_autoptr(GError) error = NULL;
    PsLog *log = ps_test_read_queued(ps_blg_fixture_get_input(self), NULL, &error);

    g_assert_no_error(error);
    return log;
}

PsSeries *ps_test_find_series(const PsLog *log, const char *path)
{
    const GPtrArray *all = ps_log_get_series(log);

    for (guint i = 0; i < all->len; i++) {
        if (strcmp(ps_series_get_path(all->pdata[i])->text, path) == 0)
            return all->pdata[i];
    }
    return NULL;
}

const char *ps_test_describe_column(const PsLog *log, const char *path)
{
    const PsSeries *series = ps_test_find_series(log, path);

    if (series == NULL)
        return "absent";

    GString *text = g_string_new(NULL);
    for (gsize row = 0; row < ps_axis_get_length(ps_series_get_axis(series)); row++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        double value;

        ps_series_read(series, row, 1, &value);
        g_string_append(text, row > 0 ? " " : "");
        g_string_append(
            text, isnan(value) ? "-" : g_ascii_formatd(number, sizeof number, "%.12g", value));
    }
    return ps_test_keep_string(text);
}

const char *ps_test_describe_notes(const PsNotes *notes)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        g_autofree char *line = ps_note_to_string(ps_notes_get(notes, i));

        g_string_append_printf(text, "%s\n", line);
    }
    return ps_test_keep_string(text);
}
