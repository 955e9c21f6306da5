/* Tells a loop that works through a large log from one that goes round in circles.
 *
 * The budget of steps grows with the log, so on its own it would stop an endless loop ever later.
 * A `for`, `while` or `do` loop must therefore also keep reaching data that it has not been through
 * several times already. */
#include "script/runtime/runtime.h"

/* Twice the fixed budget, so that a loop which would finish on a small log is never stopped
 * here. */
#define MOST_STEPS_WITHOUT_PROGRESS 60000000

/* A mean, a deviation and a comparison are three passes over the same samples. */
#define MOST_PASSES 4

/* Reads this close together belong to one pass, as when a line reads its sample twice. */
#define STEPS_IN_A_VISIT 1000000

typedef struct {
    gconstpointer data;
    gsize stretch;
    guint passes;
    gint64 began;
} Place;

static guint hash_place(gconstpointer key)
{
    const Place *place = key;

    return g_direct_hash(place->data) * 31 + (guint)place->stretch;
}

static gboolean is_same_place(gconstpointer a, gconstpointer b)
{
    const Place *left = a, *right = b;

    return left->data == right->data && left->stretch == right->stretch;
}

void ps_script_run_enter_loop(PsScriptRun *self)
{
    if (self->open_loops++ == 0)
        self->progress_at = self->spent;
}

void ps_script_run_leave_loop(PsScriptRun *self)
{
    if (--self->open_loops == 0)
        g_clear_pointer(&self->places, g_hash_table_unref);
}

void ps_script_run_reach(PsScriptRun *self, gconstpointer data, gsize stretch)
{
    g_return_if_fail(self != NULL);

    Place wanted = {data, stretch, .began = self->spent - STEPS_IN_A_VISIT};

    if (self->open_loops == 0)
        return;
    if (self->places == NULL)
        self->places = g_hash_table_new_full(hash_place, is_same_place, g_free, NULL);

    Place *place = g_hash_table_lookup(self->places, &wanted);
    if (place == NULL) {
        place = g_memdup2(&wanted, sizeof wanted);
        g_hash_table_add(self->places, place);
    }
    if (place->passes < MOST_PASSES && self->spent - place->began >= STEPS_IN_A_VISIT) {
        place->passes++;
        place->began = self->progress_at = self->spent;
    }
}

gboolean ps_script_run_has_stalled(const PsScriptRun *self)
{
    return self->open_loops > 0 && self->spent - self->progress_at > MOST_STEPS_WITHOUT_PROGRESS;
}
