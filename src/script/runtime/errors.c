/* Raises, places and catches the errors of a run. The first error is the one that counts. */
#include "script/runtime/runtime.h"

#include "base/error.h"

/* What an error costs beyond its statement, for formatting the message and unwinding. */
#define STEPS_TO_CATCH 100

G_GNUC_PRINTF(3, 0)
static void set_error(PsScriptRun *self, PsError code, const char *format, va_list arguments)
{
    if (!self->error)
        self->error = g_error_new_valist(PS_ERROR, (int)code, format, arguments);
}

gboolean ps_script_run_fail(PsScriptRun *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_error(self, PS_ERROR_SCRIPT, format, arguments);
    va_end(arguments);
    return FALSE;
}

gboolean ps_script_run_fail_limit(PsScriptRun *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    set_error(self, PS_ERROR_LIMIT, format, arguments);
    va_end(arguments);
    return FALSE;
}

gboolean ps_script_run_locate_error(PsScriptRun *self, const PsScriptNode *node)
{
    if (self->error && !self->line_is_final) {
        self->line = node->line;
        self->line_is_final = TRUE;
    }
    return FALSE;
}

gboolean ps_script_run_catch(PsScriptRun *self, PsScriptValue *message)
{
    if (!g_error_matches(self->error, PS_ERROR, PS_ERROR_SCRIPT))
        return FALSE;
    if (message)
        *message = ps_script_value_new_string(self, self->error->message);
    g_clear_error(&self->error);
    self->line_is_final = FALSE;
    return ps_script_run_step(self, STEPS_TO_CATCH);
}
