/* Errors that remember their format, so that their message can be translated later. */
#include "base/error.h"

#include "base/message.h"

typedef struct {
    const char *format; /* NULL in an error that GLib's own functions made. */
    char *translation;  /* Takes the place of a format; usually NULL. */
} PsErrorPrivate;

static void ps_error_private_init(PsErrorPrivate *self)
{
    *self = (PsErrorPrivate){0};
}

static void ps_error_private_copy(const PsErrorPrivate *source, PsErrorPrivate *copy)
{
    *copy = (PsErrorPrivate){source->format, g_strdup(source->translation)};
}

static void ps_error_private_clear(PsErrorPrivate *self)
{
    g_free(self->translation);
}

G_DEFINE_EXTENDED_ERROR(PsError, ps_error)

GError *ps_error_new_valist(PsError code, const char *format, va_list arguments)
{
    g_return_val_if_fail(format != NULL, NULL);

    GError *error = g_error_new_valist(PS_ERROR, (int)code, format, arguments);
    ps_error_get_private(error)->format = format;
    return error;
}

GError *ps_error_new(PsError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    GError *error = ps_error_new_valist(code, format, arguments);
    va_end(arguments);
    return error;
}

void ps_error_set(GError **error, PsError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, ps_error_new_valist(code, format, arguments));
    va_end(arguments);
}

void ps_error_set_translation(GError *error, const char *translation)
{
    g_return_if_fail(error != NULL && translation != NULL);

    if (error->domain != PS_ERROR)
        return;
    g_free(ps_error_get_private(error)->translation);
    ps_error_get_private(error)->translation = g_strdup(translation);
}

const char *ps_error_get_format(const GError *error)
{
    g_return_val_if_fail(error != NULL, NULL);

    return error->domain == PS_ERROR ? ps_error_get_private(error)->format : NULL;
}

char *ps_error_translate(const GError *error)
{
    g_return_val_if_fail(error != NULL, NULL);

    if (error->domain == PS_ERROR && ps_error_get_private(error)->translation != NULL)
        return g_strdup(ps_error_get_private(error)->translation);

    const char *format = ps_error_get_format(error);
    return format != NULL ? ps_message_translate(error->message, format, NULL)
                          : g_strdup(error->message);
}
