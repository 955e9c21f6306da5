/* Stops code that takes too many steps or too much memory.
 *
 * A step is about the work of evaluating one node. Counting steps, and not seconds, makes a script
 * end in the same way on every machine. Each budget has a fixed part, for code that never looks at
 * the log, and a part in proportion to the samples that the code is given. */
#include "script/runtime/runtime.h"

/* A million turns of a loop of thirty nodes, or a body of two hundred nodes for each sample. */
#define BASE_STEPS 30000000
#define STEPS_PER_SAMPLE 200

/* Rare enough to cost nothing, and frequent enough that cancelling seems immediate. */
#define STEPS_BETWEEN_CHECKS 50000

/* One command on a very long series is no stalled loop. */
#define MOST_SPENT_AT_ONCE 10000000

/* A value takes 16 bytes, so a script may keep four for each sample. The ceiling leaves room for
 * the runs on other threads. */
#define BASE_MEMORY ((gsize)64 * 1024 * 1024)
#define MEMORY_PER_SAMPLE 64
#define MOST_MEMORY ((gsize)1024 * 1024 * 1024)

void ps_script_run_set_budgets(PsScriptRun *self)
{
    self->steps = BASE_STEPS;
    self->memory_limit = BASE_MEMORY;
}

void ps_script_run_allow_for(PsScriptRun *self, guint64 samples)
{
    g_return_if_fail(self != NULL);

    guint64 room = (guint64)(G_MAXINT64 / 4 - self->reserve) / STEPS_PER_SAMPLE;

    self->reserve += (gint64)MIN(samples, room) * STEPS_PER_SAMPLE;
}

void ps_script_run_set_data_size(PsScriptRun *self, guint64 samples)
{
    g_return_if_fail(self != NULL);

    self->memory_limit =
        BASE_MEMORY +
        (gsize)MIN(samples, (MOST_MEMORY - BASE_MEMORY) / MEMORY_PER_SAMPLE) * MEMORY_PER_SAMPLE;
}

static gboolean fail_memory(PsScriptRun *self)
{
    return ps_script_run_fail_limit(self, "The code needs more than its limit of %u MiB of memory.",
                                    (guint)(self->memory_limit >> 20));
}

gboolean ps_script_run_check_budgets(PsScriptRun *self)
{
    if (self->memory > self->memory_limit)
        return fail_memory(self);
    self->spent += MIN(STEPS_BETWEEN_CHECKS - self->until_check, MOST_SPENT_AT_ONCE);
    self->steps += self->until_check;
    self->until_check = 0;
    if (self->steps < 0 || ps_script_run_has_stalled(self)) {
        self->until_check = -1;
        return ps_script_run_fail_limit(self,
                                        "The code was stopped at its limit of steps; it may hold a "
                                        "loop that never ends.");
    }
    self->until_check = MIN(self->steps, STEPS_BETWEEN_CHECKS);
    self->steps -= self->until_check;
    return ps_work_continue(self->work, &self->error);
}

gboolean ps_script_run_spend(PsScriptRun *self, guint64 steps, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    gint64 wanted = (gint64)MIN(steps, G_MAXINT64 / 4);
    gint64 released = MIN(wanted, self->reserve);

    self->reserve -= released;
    self->steps += released;
    self->until_check -= wanted;
    if (ps_script_run_step(self, 0))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&self->error));
    return FALSE;
}

gboolean ps_script_run_check_items(PsScriptRun *self, guint64 count)
{
    if (self->memory > self->memory_limit ||
        count > (self->memory_limit - self->memory) / sizeof(PsScriptValue))
        return fail_memory(self);
    return TRUE;
}

gboolean ps_script_run_check_string(PsScriptRun *self, guint64 size)
{
    return size <= PS_SCRIPT_MAX_STRING_SIZE ||
           ps_script_run_fail_limit(self, "A string would be longer than the limit of 1 MiB.");
}
