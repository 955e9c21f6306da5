/* Redraws the progress line from a thread of its own. */
#include "cli/progress.h"

#include <glib/gi18n-lib.h>

/* Four times a second looks alive, and can still be read. */
#define REFRESH_MICROSECONDS 250000
#define STANDARD_ERROR 2
#define CLEAR_LINE "\r\033[K"

struct PsProgress {
    PsWork *work;
    GAsyncQueue *stop;
    GThread *thread;
};

static gpointer refresh(gpointer data)
{
    static const char *const stages[] = {
        [PS_STAGE_OPENING] = N_("Opening"),     [PS_STAGE_READING] = N_("Reading"),
        [PS_STAGE_ANALYSING] = N_("Analysing"), [PS_STAGE_DIAGNOSING] = N_("Looking for causes"),
        [PS_STAGE_REPORTING] = N_("Writing"),
    };
    PsProgress *self = data;

    while (g_async_queue_timeout_pop(self->stop, REFRESH_MICROSECONDS) == NULL) {
        double fraction = 0;
        PsStage stage = ps_work_get_stage(self->work, &fraction);

        g_printerr(CLEAR_LINE "%s %d %%", _(stages[stage]), (int)(100 * fraction));
    }
    g_printerr(CLEAR_LINE);
    return NULL;
}

PsProgress *ps_progress_show(PsWork *work)
{
    if (!g_log_writer_supports_color(STANDARD_ERROR))
        return NULL;

    PsProgress *self = g_new(PsProgress, 1);
    self->work = work;
    self->stop = g_async_queue_new();
    self->thread = g_thread_new("ps-progress", refresh, self);
    return self;
}

void ps_progress_hide(PsProgress *self)
{
    g_async_queue_push(self->stop, self);
    g_thread_join(self->thread);
    g_async_queue_unref(self->stop);
    g_free(self);
}
