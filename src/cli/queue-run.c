/* Starts a queue, and reports each job until none is left. */
#include "cli/queue-run.h"

#include <signal.h>

#include "cli/terminal.h"
#include "document/wording.h"

typedef struct {
    gboolean quiet;
    gboolean lists_paths;
    gboolean failed;
    GPtrArray *indexes;
} Tally;

static void job_finished_cb(PsQueue *queue, PsQueueEntry *entry, Tally *tally)
{
    const PsJob *job = ps_queue_entry_get_job(entry);
    g_autofree char *title = ps_job_get_public_title(job);
    const char *index = ps_queue_entry_get_index(entry);

    if (index != NULL &&
        !g_ptr_array_find_with_equal_func(tally->indexes, index, g_str_equal, NULL))
        g_ptr_array_add(tally->indexes, (gpointer)index);
    if (ps_queue_entry_get_state(entry) != PS_JOB_DONE) {
        tally->failed = TRUE;
        ps_say(_("%s failed: %s"), title, ps_queue_entry_get_error(entry));
        return;
    }
    if (!tally->quiet)
        ps_say("%s: %s", title, ps_queue_entry_get_summary(entry)->headline);
    for (const char *const *path = ps_queue_entry_get_written(entry);
         tally->lists_paths && *path != NULL; path++)
        ps_print_path(*path);
}

static void save_failed_cb(PsQueue *queue, const char *message, Tally *tally)
{
    tally->failed = TRUE;
    ps_say("perfsleuth-cli: %s", message);
}

static gboolean writes_to_stdout(PsQueue *queue)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(queue)); i++) {
        g_autoptr(PsQueueEntry) entry = g_list_model_get_item(G_LIST_MODEL(queue), i);

        if (ps_queue_entry_get_state(entry) == PS_JOB_WAITING &&
            ps_job_names_output(ps_queue_entry_get_job(entry), "-"))
            return TRUE;
    }
    return FALSE;
}

/* The one piece of global state: a signal handler can reach nothing else. */
static volatile sig_atomic_t stop_signal;

static void note_signal(int number)
{
    stop_signal = number;
}

/* A job that the user interrupts waits again, where one that was killed counts as crashed. The
 * queue wakes the loop many times a second while a job runs. */
static void run_until_drained(PsQueue *queue)
{
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    ps_queue_start(queue);
    while (ps_queue_is_running(queue) && stop_signal == 0)
        g_main_context_iteration(NULL, TRUE);
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    ps_queue_shut_down(queue);
    if (stop_signal != 0)
        raise(stop_signal);
}

PsExit ps_run_queue(PsQueue *queue, gboolean quiet)
{
    g_autoptr(GPtrArray) indexes = g_ptr_array_new();
    Tally tally = {.quiet = quiet, .lists_paths = !writes_to_stdout(queue), .indexes = indexes};

    g_signal_connect(queue, "job-finished", G_CALLBACK(job_finished_cb), &tally);
    g_signal_connect(queue, "save-failed", G_CALLBACK(save_failed_cb), &tally);
    run_until_drained(queue);
    g_signal_handlers_disconnect_by_data(queue, &tally);

    for (guint i = 0; tally.lists_paths && i < indexes->len; i++)
        ps_print_path(indexes->pdata[i]);
    return tally.failed ? PS_EXIT_FAILED : PS_EXIT_DONE;
}
