/* Counts the machines on which each counter was calculated in the same way, and names the first. */
#include "analysis/outcomes/derived-notes.h"

#include "analysis/outcomes/outcome.h"

typedef struct {
    const PsDerived *first;
    const char *path;
    guint others;
} Use;

/* There are only as many uses as recipes, so a search is short. */
static void count_use(GArray *uses, const PsDerived *derived, const char *path)
{
    for (guint i = 0; i < uses->len; i++) {
        Use *use = &g_array_index(uses, Use, i);

        if (g_str_equal(use->first->object, derived->object) &&
            g_str_equal(use->first->counter, derived->counter) &&
            g_str_equal(use->first->origin, derived->origin)) {
            use->others++;
            return;
        }
    }
    g_array_append_vals(uses, &(Use){derived, path}, 1);
}

void ps_outcomes_note_derived(const GPtrArray *outcomes, const PsCounterIndex *index,
                              PsNotes *notes)
{
    g_return_if_fail(outcomes != NULL && index != NULL);

    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(Use));

    for (guint i = 0; i < outcomes->len; i++) {
        const PsOutcome *outcome = outcomes->pdata[i];

        for (guint j = 0; j < outcome->series->len; j++) {
            const PsOutcomeSeries *series = outcome->series->pdata[j];
            const PsDerived *derived = ps_counter_index_find_derived(
                index, outcome->computer, series->english->object, series->english->counter);

            if (derived != NULL && derived->series == series->series &&
                g_hash_table_add(counted, derived->series))
                count_use(uses, derived, series->path->text);
        }
    }
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);

        if (use->others == 0)
            ps_notes_add(notes, NULL, 0, "%s was not logged, and is taken to be %s.", use->path,
                         use->first->origin);
        else
            ps_notes_add(notes, NULL, 0,
                         "%s was not logged, and is taken to be %s. This was done for %u machines.",
                         use->path, use->first->origin, use->others + 1);
    }
}
