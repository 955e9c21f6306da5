/* Buffers an output, and gives its file a name only once it is complete. */
#include "base/output.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/platform.h"

/* Large enough that writing costs little beside formatting, also on a network share. */
#define FLUSH_SIZE (256 * 1024)

struct PsOutput {
    GString *buffer; /* The caller's own string when there is neither a file nor a stream. */
    PsFile *file;
    FILE *stream; /* Standard output, a device or a pipe, which cannot be replaced. */
    char *name;
    guint64 written;
    GError *error;
};

static gboolean is_for_string(const PsOutput *self)
{
    return self->name == NULL;
}

static void set_stream_error(const PsOutput *self, GError **error)
{
    int code = errno;

    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), "%s: cannot be written: %s",
                self->name, g_strerror(code));
}

PsOutput *ps_output_open(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(PsOutput) self = ps_output_new_for_string(g_string_new(NULL));

    if (g_str_equal(path, "-")) {
        self->name = g_strdup("standard output");
        self->stream = stdout;
        ps_platform_make_stdout_binary();
        return g_steal_pointer(&self);
    }

    self->name = g_filename_display_name(path);
    if (ps_platform_is_device(path)) {
        self->stream = g_fopen(path, "wb");
        if (self->stream == NULL)
            set_stream_error(self, error);
    } else {
        self->file = ps_file_new_pending(path, error);
    }
    return self->file != NULL || self->stream != NULL ? g_steal_pointer(&self) : NULL;
}

PsOutput *ps_output_new_for_string(GString *target)
{
    g_return_val_if_fail(target != NULL, NULL);

    PsOutput *self = g_new0(PsOutput, 1);

    self->buffer = target;
    return self;
}

void ps_output_free(PsOutput *self)
{
    if (!is_for_string(self))
        g_string_free(self->buffer, TRUE);
    if (self->stream != NULL && self->stream != stdout)
        fclose(self->stream);
    g_clear_pointer(&self->file, ps_file_close);
    g_clear_error(&self->error);
    g_free(self->name);
    g_free(self);
}

static void flush(PsOutput *self, gsize threshold)
{
    GString *buffer = self->buffer;

    if (is_for_string(self) || buffer->len < threshold)
        return;
    if (self->error == NULL && self->file != NULL)
        ps_file_write_at(self->file, self->written, buffer->str, buffer->len, &self->error);
    else if (self->error == NULL &&
             !ps_platform_write_stream(self->stream, buffer->str, buffer->len))
        set_stream_error(self, &self->error);
    self->written += buffer->len;
    g_string_truncate(buffer, 0);
}

void ps_output_write(PsOutput *self, const void *data, gsize size)
{
    g_return_if_fail(self != NULL);

    g_string_append_len(self->buffer, data, (gssize)size);
    flush(self, FLUSH_SIZE);
}

void ps_output_print(PsOutput *self, const char *text)
{
    g_return_if_fail(self != NULL);

    ps_output_write(self, text, strlen(text));
}

void ps_output_printf(PsOutput *self, const char *format, ...)
{
    g_return_if_fail(self != NULL);

    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(self->buffer, format, arguments);
    va_end(arguments);
    flush(self, FLUSH_SIZE);
}

gboolean ps_output_flush(PsOutput *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    flush(self, 0);
    if (self->error != NULL) {
        g_propagate_error(error, g_error_copy(self->error));
        return FALSE;
    }
    return TRUE;
}

gboolean ps_output_commit(PsOutput *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return ps_output_flush(self, error) &&
           (self->file == NULL || ps_file_publish(self->file, error));
}

gboolean ps_output_commit_as(PsOutput *self, const char *path, GError **error)
{
    g_return_val_if_fail(self->file != NULL, FALSE);

    ps_file_set_path(self->file, path);
    return ps_output_commit(self, error);
}

gboolean ps_output_save(const char *path, const void *data, gsize size, GError **error)
{
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(PsOutput) self = ps_output_open(path, error);

    if (self == NULL)
        return FALSE;
    ps_output_write(self, data, size);
    return ps_output_commit(self, error);
}
