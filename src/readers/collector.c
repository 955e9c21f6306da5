/* Puts all evidence on one clock and one set of machine names. */
#include "readers/collector.h"

#include "base/error.h"
#include "log/machines/machines.h"

static PsClock *choose_clock(const PsEvidenceOptions *options, GPtrArray *inputs)
{
    PsMachineFinder *machines = options->machines;

    if (options->counters != NULL)
        return ps_clock_ref(ps_log_get_clock(options->counters));
    for (guint i = 0; !options->has_utc_offset && machines != NULL && i < inputs->len; i++) {
        PsClock *own = ps_machine_finder_get_clock(
            machines, ps_machine_finder_find(machines, inputs->pdata[i], "", NULL));

        if (own != NULL)
            return ps_clock_ref(own);
    }
    return ps_clock_new(options->has_utc_offset ? options->utc_offset_minutes : 0, TRUE);
}

void ps_evidence_collector_init(PsEvidenceCollector *self, const PsEvidenceOptions *options,
                                GPtrArray *inputs, PsWork *work)
{
    g_return_if_fail(self != NULL && options != NULL && inputs != NULL);

    const PsLog *counters = options->counters;
    g_autoptr(PsClock) clock = choose_clock(options, inputs);

    *self = (PsEvidenceCollector){ps_evidence_new(clock), options, work};
    self->asked = ps_clock_range_from_wall(clock, options->wall_range);
    self->timeline = counters != NULL ? ps_range_intersect(self->asked, ps_log_get_range(counters))
                                      : self->asked;
    self->evidence->include_private = options->include_private;
    self->evidence->records = options->list_records ? ps_record_list_new() : NULL;
    self->spellings = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    self->computers = ps_host_names_new();
    self->machines = options->machines != NULL ? options->machines : ps_machine_finder_new(NULL);
    for (guint i = 0; counters != NULL && i < ps_log_get_computers(counters)->len; i++) {
        const char *computer = ps_log_get_computers(counters)->pdata[i];

        ps_host_names_add(self->computers, computer);
        if (options->machines == NULL)
            ps_machine_finder_add(self->machines, "/", computer, PS_CLAIM_COUNTERS);
        self->adopts_a_name = i == 0 && *computer == '\0';
    }
    for (guint i = 0; i < inputs->len; i++)
        self->total_bytes += ps_input_get_size(inputs->pdata[i]);
}

void ps_evidence_collector_clear(PsEvidenceCollector *self)
{
    g_hash_table_unref(self->spellings);
    ps_host_names_free(self->computers);
    if (self->machines != self->options->machines)
        ps_machine_finder_free(self->machines);
    ps_evidence_unref(self->evidence);
}

PsEvidenceFile *ps_evidence_collector_begin_file(PsEvidenceCollector *self, PsInput *input,
                                                 PsEvidenceKind kind, const char *format,
                                                 const char *description)
{
    g_return_val_if_fail(self != NULL && input != NULL, NULL);

    PsEvidenceFile *file = g_new(PsEvidenceFile, 1);

    *file = (PsEvidenceFile){g_strdup(ps_input_get_name(input)), kind, format, description,
                             .range = PS_RANGE_ALL};
    g_ptr_array_add(self->evidence->files, file);
    return file;
}

gboolean ps_evidence_collector_continue(PsEvidenceCollector *self, guint64 offset, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    ps_work_set_fraction(
        self->work, MIN((double)(self->done_bytes + offset) / (double)(self->total_bytes + 1), 1));
    return ps_work_continue(self->work, error);
}

gboolean ps_evidence_collector_end_file(PsEvidenceCollector *self, PsInput *input, GError *failure,
                                        GError **error)
{
    g_return_val_if_fail(self != NULL && self->evidence->files->len > 0, FALSE);

    const GPtrArray *files = self->evidence->files;
    PsEvidenceFile *file = files->pdata[files->len - 1];

    self->done_bytes += ps_input_get_size(input);
    if (file->computer == NULL)
        file->computer = g_strdup("");
    if (failure == NULL && file->records + file->skipped == 0)
        ps_notes_add(self->evidence->notes, file->name, 0, "It holds no record.");

    g_autoptr(GError) cause = failure;
    return cause == NULL || ps_notes_skip_file(self->evidence->notes, file->name, cause, error);
}

static const char *find_computer(PsEvidenceCollector *self, const char *name, PsInput *input)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(name, -1), "\\", '/');
    PsOwnerReason reason;
    const char *machine = ps_machine_finder_find(self->machines, input, valid, &reason);

    if (reason == PS_OWNER_NAMED)
        ps_machine_finder_add(self->machines, ps_input_get_place(input), valid, PS_CLAIM_EVIDENCE);

    /* A counter log without machine names is taken to come from the first one that turns up. */
    if (self->adopts_a_name && reason == PS_OWNER_NAMED && self->adopted == NULL)
        self->adopted = machine;
    machine = machine == self->adopted ? "" : ps_host_names_add(self->computers, machine);
    ps_machine_finder_record(self->machines, input, machine, reason);
    return machine;
}

const char *ps_evidence_collector_get_computer(PsEvidenceCollector *self, const char *name,
                                               PsInput *input)
{
    g_return_val_if_fail(self != NULL && input != NULL, "");

    name = name != NULL ? name : "";
    if (input != self->input)
        g_hash_table_remove_all(self->spellings);
    self->input = input;

    const char *computer = g_hash_table_lookup(self->spellings, name);
    if (computer == NULL) {
        computer = find_computer(self, name, input);

        /* The file's own word is now the nearest, for its records that name no machine. */
        g_hash_table_remove(self->spellings, "");
        g_hash_table_insert(self->spellings, g_strdup(name), (gpointer)computer);
    }
    return computer;
}

PsClock *ps_evidence_collector_get_clock(PsEvidenceCollector *self, PsInput *input)
{
    g_return_val_if_fail(self != NULL && input != NULL, NULL);

    PsClock *own = ps_machine_finder_get_clock(
        self->machines, ps_machine_finder_find(self->machines, input, "", NULL));
    return own != NULL && (self->options->counters != NULL || !self->options->has_utc_offset)
               ? own
               : self->evidence->clock;
}

void ps_evidence_collector_add_series(PsEvidenceCollector *self, const char *computer,
                                      const char *object, const char *instance, const char *counter,
                                      PsAxis *axis, const double *values)
{
    g_return_if_fail(self != NULL && axis != NULL);

    g_autoptr(PsCounterPath) path = ps_counter_path_new(computer, object, instance, counter);

    g_ptr_array_add(self->evidence->series,
                    ps_series_new(path, axis, 0, values, ps_axis_get_length(axis)));
}
