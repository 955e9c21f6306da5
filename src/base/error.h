/* The engine's error domain. A message names the file, the place and the cause, in English. */
#pragma once

#include <glib.h>

#define PS_ERROR (ps_error_quark())

/* Cancellation and failures of the system keep GIO's own codes, such as G_IO_ERROR_CANCELLED. */
typedef enum {
    PS_ERROR_UNKNOWN_FORMAT,  /* The file is not of a kind that we read. */
    PS_ERROR_DAMAGED,         /* The kind is known, but nothing sound can be read. */
    PS_ERROR_AMBIGUOUS_DATES, /* The user must choose the order of day and month. */
    PS_ERROR_EMPTY,           /* No samples, in the file or in the chosen range. */
    PS_ERROR_LIMIT,           /* A documented limit was passed. */
    PS_ERROR_NOT_FOUND,
    PS_ERROR_SCRIPT,
    PS_ERROR_USAGE, /* An option or an answer is wrong. */
    PS_ERROR_FAILED,
    PS_ERROR_PASSWORD,       /* An archive's password is missing or wrong. */
    PS_ERROR_UNKNOWN_OFFSET, /* The user must give the counter log's UTC offset. */
} PsError;

GQuark ps_error_quark(void);

/* As g_error_new() and g_set_error(), for a failure that can become a note, such as the reason why
 * a file was skipped. The format is a literal, and goes into the catalogue of translations. */
GError *ps_error_new(PsError code, const char *format, ...) G_GNUC_PRINTF(2, 3);
GError *ps_error_new_valist(PsError code, const char *format, va_list arguments)
    G_GNUC_PRINTF(2, 0);
void ps_error_set(GError **error, PsError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* For a message that is put together from others. It does nothing in another domain. */
void ps_error_set_translation(GError *error, const char *translation);

/* NULL unless one of those functions made the error. */
const char *ps_error_get_format(const GError *error);

/* The message in the user's language, where the error has a format or a translation. */
char *ps_error_translate(const GError *error);
