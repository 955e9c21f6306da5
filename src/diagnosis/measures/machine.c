/* One computer's part of an evaluation. */
#include "diagnosis/measures/machine.h"

/* What lasts this part of a log leaves too little of it to compare with. */
#define WHOLE_LOG_SHARE 0.9

PsMachine *ps_machine_new(const PsKnowledge *knowledge, const PsEvaluation *evaluation,
                          const char *computer)
{
    g_return_val_if_fail(knowledge != NULL, NULL);

    PsMachine *self = g_new0(PsMachine, 1);

    self->knowledge = knowledge;
    self->evaluation = evaluation;
    self->computer = computer;
    self->outcomes = g_ptr_array_new();
    self->markers = g_ptr_array_new();
    self->errors = g_ptr_array_new();
    self->reboots = g_array_new(FALSE, FALSE, sizeof(PsTime));
    self->gaps = g_array_new(FALSE, FALSE, sizeof(PsRange));
    self->involved = g_ptr_array_new();
    self->judged = g_hash_table_new(NULL, NULL);
    self->event_breaches = g_ptr_array_new();
    self->episodes = g_ptr_array_new();
    self->abnormal_times = g_array_new(FALSE, FALSE, sizeof(PsAbnormalTime));
    self->tested_clients = g_hash_table_new(NULL, NULL);
    self->related = g_hash_table_new(NULL, NULL);
    self->incidents = g_ptr_array_new();
    self->tracks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    self->process_ids = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    self->measurements =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    self->kept_tracks = g_ptr_array_new();
    self->strings = g_string_chunk_new(256);
    for (int i = 0; i < PS_ASIDE_COUNT; i++)
        self->set_aside[i] = g_ptr_array_new();
    return self;
}

void ps_machine_free(PsMachine *self)
{
    g_ptr_array_unref(self->incidents);
    g_ptr_array_unref(self->episodes);
    g_clear_pointer(&self->unusual, g_ptr_array_unref);
    g_clear_pointer(&self->forecasts, g_array_unref);
    g_ptr_array_unref(self->outcomes);
    g_ptr_array_unref(self->markers);
    g_ptr_array_unref(self->errors);
    g_ptr_array_unref(self->event_breaches);
    g_array_unref(self->reboots);
    g_array_unref(self->gaps);
    g_ptr_array_unref(self->involved);
    g_array_unref(self->abnormal_times);
    g_hash_table_unref(self->judged);
    g_hash_table_unref(self->related);
    g_hash_table_unref(self->tested_clients);
    g_clear_pointer(&self->outliers, g_array_unref);
    g_hash_table_unref(self->tracks);
    g_hash_table_unref(self->process_ids);
    g_hash_table_unref(self->measurements);
    g_ptr_array_unref(self->kept_tracks);
    g_string_chunk_free(self->strings);
    for (int i = 0; i < PS_ASIDE_COUNT; i++)
        g_ptr_array_unref(self->set_aside[i]);
    g_free(self);
}

const char *ps_machine_get_answer(const PsMachine *self, const char *name)
{
    g_return_val_if_fail(self != NULL, NULL);

    const PsAnswer *answer = ps_interview_find(self->evaluation->interview, self->computer, name);

    return answer != NULL ? answer->value : "";
}

gboolean ps_machine_is_whole_log(const PsMachine *self, PsRange range)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return (double)(ps_range_overlap(range, self->range) + 2 * self->period) >=
           WHOLE_LOG_SHARE * (double)ps_range_get_length(self->range);
}

gboolean ps_machine_is_at_end(const PsMachine *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return time + PS_SLACK_PERIODS * self->period >= self->range.end;
}

GPtrArray *ps_list_back_ends(const GPtrArray *machines)
{
    g_return_val_if_fail(machines != NULL, NULL);

    GPtrArray *back_ends = g_ptr_array_new();

    for (guint i = 0; i < machines->len; i++) {
        if (((const PsMachine *)machines->pdata[i])->is_back_end)
            g_ptr_array_add(back_ends, machines->pdata[i]);
    }
    if (back_ends->len > PS_MOST_RELATED_MACHINES)
        g_ptr_array_set_size(back_ends, 0);
    return back_ends;
}

guint ps_markers_find(const GPtrArray *markers, PsTime time)
{
    g_return_val_if_fail(markers != NULL, 0);

    guint low = 0, high = markers->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (((const PsMarker *)markers->pdata[middle])->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
