/* Work on a background thread whose result matters only until newer work replaces it. */
#include "app/common/task.h"

#include "base/error.h"

typedef struct {
    const PsTaskKind *kind;
    PsWork *work;
    gpointer input;
    gpointer result;
    GError *error;

    /* Valid until the work is cancelled. A detached task has no slot. */
    PsWork **slot;
    gpointer owner;
} Task;

/* The detached tasks that have not finished. Only the main thread touches it. */
static guint detached_count;

/* Every error of a task is for the user to read. */
static GError *translate_error(const GError *error)
{
    g_autofree char *message = error != NULL ? ps_error_translate(error) : NULL;

    return error != NULL ? g_error_new_literal(error->domain, error->code, message) : NULL;
}

static void finish(GObject *source, GAsyncResult *async_result, gpointer data)
{
    g_autofree Task *task = data;

    if (ps_work_continue(task->work, NULL)) {
        g_autoptr(GError) error = translate_error(task->error);

        if (task->slot != NULL)
            g_clear_pointer(task->slot, ps_work_unref);
        if (task->kind->done != NULL)
            task->kind->done(task->owner, task->result, error);
    } else if (task->result != NULL && task->kind->free_result != NULL) {
        task->kind->free_result(task->result);
    }
    task->kind->free_input(task->input);
    ps_work_unref(task->work);
    g_clear_error(&task->error);
    if (task->slot == NULL)
        detached_count--;
}

static void run(GTask *pooled, gpointer source, gpointer data, GCancellable *cancellable)
{
    Task *task = data;

    if (ps_work_continue(task->work, NULL))
        task->result = task->kind->run(task->input, task->work, &task->error);
    g_task_return_boolean(pooled, TRUE);
}

static void start(Task task)
{
    Task *copy = g_memdup2(&task, sizeof task);
    g_autoptr(GTask) pooled = g_task_new(NULL, NULL, finish, copy);

    g_task_set_task_data(pooled, copy, NULL);
    g_task_run_in_thread(pooled, run);
}

void ps_task_start(PsWork **slot, const PsTaskKind *kind, gpointer input, gpointer owner)
{
    g_return_if_fail(slot != NULL && kind != NULL);

    ps_task_cancel(slot);
    *slot = ps_work_new(NULL, 0);
    start((Task){kind, ps_work_ref(*slot), input, .slot = slot, .owner = owner});
}

void ps_task_start_detached(const PsTaskKind *kind, gpointer input)
{
    g_return_if_fail(kind != NULL);

    detached_count++;
    start((Task){kind, ps_work_new(NULL, 0), input, .owner = input});
}

void ps_task_wait_for_detached(void)
{
    while (detached_count > 0)
        g_main_context_iteration(NULL, TRUE);
}

void ps_task_cancel(PsWork **slot)
{
    g_return_if_fail(slot != NULL);

    if (*slot != NULL)
        g_cancellable_cancel(ps_work_get_cancellable(*slot));
    g_clear_pointer(slot, ps_work_unref);
}
