/* Translates a finished English message. Notes and errors are kept in English, because JSON and XML
 * need them so and anonymising rewrites them, and are translated only when they are shown. */
#pragma once

#include <glib/gi18n-lib.h>

/* `english` was printed from `format`. Returns it in the user's language, or unchanged where it no
 * longer fits the format. An argument is translated too if it is marked NC_("phrase", …).
 * `last_format` is that of the last argument where this is itself a message, and otherwise NULL. */
char *ps_message_translate(const char *english, const char *format, const char *last_format);

/* Changes the decimal and thousands marks of an English number in place, and returns it. */
char *ps_translate_number_marks(char *text);
