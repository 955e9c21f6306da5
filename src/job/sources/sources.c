/* Takes a job from its inventory to finished sources, and lists what became of each file. */
#include "analysis/interview/interview.h"
#include "base/error.h"
#include "input/archives/archive.h"
#include "job/sources/foreign.h"
#include "job/sources/sources-private.h"
#include "readers/dispatch/formats.h"

static void free_skipped(gpointer data)
{
    PsSkippedInput *skipped = data;

    g_free(skipped->file);
    g_free(skipped->reason);
    g_free(skipped);
}

static void clear_owned_file(PsOwnedFile *file)
{
    g_free(file->name);
    g_free(file->place);
    g_strfreev(file->computers);
}

static void free_owned_file(gpointer file)
{
    clear_owned_file(file);
    g_free(file);
}

static void clear_source_file(gpointer data)
{
    PsJobSourceFile *file = data;

    clear_owned_file(&file->file);
    g_free(file->path);
}

static void unref_source_file(gpointer file)
{
    g_atomic_rc_box_release_full(file, clear_source_file);
}

PsJobSources *ps_job_sources_new(void)
{
    PsJobSources *self = g_new0(PsJobSources, 1);

    self->notes = ps_notes_new();
    self->skipped = g_ptr_array_new_with_free_func(free_skipped);
    self->files = g_ptr_array_new_with_free_func(free_owned_file);
    self->real_computers = g_ptr_array_new_with_free_func(g_free);
    self->private = g_new0(struct PsJobSourcesPrivate, 1);
    self->private->files = g_ptr_array_new_with_free_func(unref_source_file);
    return self;
}

void ps_job_sources_free(PsJobSources *self)
{
    g_clear_pointer(&self->private->shares, g_hash_table_unref);
    g_clear_pointer(&self->private->job, ps_job_free);
    g_ptr_array_unref(self->private->files);
    g_free(self->private);
    g_clear_pointer(&self->evidence, ps_evidence_unref);
    g_clear_pointer(&self->log, ps_log_unref);
    g_clear_pointer(&self->context, ps_log_unref);
    g_clear_pointer(&self->anonymizer, ps_anonymizer_free);
    g_ptr_array_unref(self->real_computers);
    g_ptr_array_unref(self->skipped);
    g_ptr_array_unref(self->files);
    ps_notes_free(self->notes);
    g_free(self);
}

void ps_job_sources_add_series(PsJobSources *self, PsSeries *series)
{
    ps_log_add_series(self->log, series);
    if (self->context != NULL)
        ps_log_add_series(self->context, series);
}

/* NULL for a file that gave nothing and belongs nowhere, such as an unused symbol file. */
static GStrv list_owners(PsInventory *inventory, const PsInventoryItem *item, gboolean is_skipped,
                         PsOwnerReason *reason)
{
    const PsOwners *owners = ps_machine_finder_get_owners(inventory->machines, item->input);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    if (owners != NULL && !is_skipped) {
        *reason = owners->reason;
        for (guint i = 0; i < owners->computers->len; i++)
            g_strv_builder_add(names, owners->computers->pdata[i]);
        return g_strv_builder_end(names);
    }

    /* A skipped file of no machine stands for one, so that a batch shows its failure. */
    const char *machine = ps_inventory_find_machine(inventory, item, reason);
    if (*machine == '\0' && !is_skipped)
        return NULL;
    g_strv_builder_add(names, *machine != '\0' ? machine : ps_input_get_name(item->input));
    return g_strv_builder_end(names);
}

static GHashTable *list_skipped_names(const PsNotes *notes)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        if (ps_notes_get(notes, i)->skipped != NULL)
            g_hash_table_add(names, ps_notes_get(notes, i)->file);
    }
    return names;
}

static void list_files(PsJobSources *self, const PsJob *job, PsInventory *inventory)
{
    g_autoptr(GHashTable) skipped = list_skipped_names(self->notes);

    for (guint i = 0; i < inventory->items->len; i++) {
        const PsInventoryItem *item = inventory->items->pdata[i];
        const char *name = ps_input_get_name(item->input);
        PsJobSourceFile file = {.is_skipped = g_hash_table_contains(skipped, name)};
        g_auto(GStrv) owners = list_owners(inventory, item, file.is_skipped, &file.file.reason);

        if (owners == NULL ||
            (owners[1] == NULL && !ps_computer_name_matches(owners[0], job->computer)))
            continue;
        if (file.file.reason == PS_OWNER_UNKNOWN && !file.is_skipped &&
            ps_machine_finder_has_logs_in(inventory->machines, ""))
            ps_notes_add(
                self->notes, name, 0,
                "The file names no machine, and is equally near to several, so it was "
                "counted for none of them. Assign it to one, or put it in that one's folder.");
        file.file.name = g_strdup(name);
        file.file.place = g_strdup(ps_input_get_place(item->input));
        file.file.computers = g_steal_pointer(&owners);
        file.path = g_strdup(ps_input_get_path(item->input));
        g_ptr_array_add(self->private->files, g_atomic_rc_box_dup(sizeof file, &file));
    }
    if (job->computer == NULL)
        ps_machine_finder_note_unused(inventory->machines, self->notes);
}

static void anonymize_log(PsLog **log, const PsAnonymizer *anonymizer)
{
    g_autoptr(PsLog) original = *log;

    if (original != NULL)
        *log = ps_anonymize_log(anonymizer, original);
}

static void add_names(PsAnonymizer *anonymizer, const PsJobSources *self, const PsJob *job)
{
    ps_anonymizer_add_rules(anonymizer, (const char *const *)job->thresholds);
    ps_anonymizer_add_log(anonymizer, self->log);
    if (self->context != NULL)
        ps_anonymizer_add_log(anonymizer, self->context);
    if (self->evidence != NULL)
        ps_anonymizer_add_evidence(anonymizer, self->evidence);
    for (guint i = 0; i < self->private->files->len; i++) {
        const PsOwnedFile *file = self->private->files->pdata[i];

        ps_anonymizer_add(anonymizer, PS_ALIAS_FILE, file->name);
        for (char **computer = file->computers; *computer != NULL; computer++)
            ps_anonymizer_add(anonymizer, PS_ALIAS_HOST, *computer);
    }
}

static gboolean anonymize(PsJobSources *self, const PsJob *job, GError **error)
{
    self->anonymizer = ps_anonymizer_new(error);
    if (self->anonymizer == NULL)
        return FALSE;

    g_autoptr(PsEvidence) evidence = self->evidence;
    g_autoptr(PsNotes) notes = self->notes;
    add_names(self->anonymizer, self, job);
    anonymize_log(&self->log, self->anonymizer);
    anonymize_log(&self->context, self->anonymizer);
    self->evidence = evidence != NULL ? ps_anonymize_evidence(self->anonymizer, evidence) : NULL;
    self->notes = ps_anonymize_notes(self->anonymizer, notes);
    return TRUE;
}

static gboolean fail_as_empty(const PsJobSources *self, const PsJob *job, GError **error)
{
    g_autofree char *joined = g_strjoinv(", ", job->files);
    g_autofree char *files = g_filename_display_name(joined);

    if (self->log != NULL && job->counters != NULL)
        g_set_error(error, PS_ERROR, PS_ERROR_EMPTY,
                    "%s: No counter matches those that were chosen.", files);
    else if (ps_notes_propagate_skipped(self->notes, error))
        return FALSE;
    else if (job->computer != NULL && *job->computer != '\0')
        g_set_error(error, PS_ERROR, PS_ERROR_EMPTY, "%s: nothing here is from %s.", files,
                    job->computer);
    else
        g_set_error(error, PS_ERROR, PS_ERROR_EMPTY, "%s: there is no log here.", files);
    return FALSE;
}

gboolean ps_job_sources_finish(PsJobSources *self, const PsJob *job, GError **error)
{
    if (self->log == NULL || (ps_log_get_series(self->log)->len == 0 &&
                              (self->evidence == NULL || job->counters != NULL)))
        return fail_as_empty(self, job, error);

    const GPtrArray *computers = ps_log_get_computers(self->log);
    for (guint i = 0; i < computers->len; i++)
        g_ptr_array_add(self->real_computers, g_strdup(computers->pdata[i]));
    for (guint i = 0; i < self->private->files->len; i++) {
        const PsJobSourceFile *source = self->private->files->pdata[i];
        const PsOwnedFile *file = &source->file;

        if (!source->is_skipped)
            g_ptr_array_add(self->files,
                            g_memdup2(&(PsOwnedFile){g_strdup(file->name), g_strdup(file->place),
                                                     g_strdupv(file->computers), file->reason},
                                      sizeof *file));
    }
    if (job->anonymize && !anonymize(self, job, error))
        return FALSE;
    for (guint i = 0; i < ps_notes_get_count(self->notes); i++) {
        const PsNote *note = ps_notes_get(self->notes, i);

        if (note->skipped != NULL)
            g_ptr_array_add(
                self->skipped,
                g_memdup2(&(PsSkippedInput){g_strdup(note->file), g_strdup(note->skipped->message)},
                          sizeof(PsSkippedInput)));
    }
    return TRUE;
}

PsJobSources *ps_job_sources_read_full(const PsJob *job, PsCounterFilter filter,
                                       gpointer filter_data, PsJobSourcesFlags flags, PsWork *work,
                                       GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    g_autoptr(PsJobSources) self = ps_job_sources_new();
    g_autoptr(PsInventory) inventory = ps_inventory_take(job, self->notes, work, error);
    if (inventory == NULL)
        return NULL;

    ps_work_begin_stage(work, PS_STAGE_READING);
    if (!ps_job_sources_read_logs(self, job, inventory, filter, filter_data, flags, work, error))
        return NULL;
    list_files(self, job, inventory);
    if ((flags & PS_JOB_SOURCES_BATCH) && self->log != NULL) {
        self->private->job = ps_job_copy(job);
        ps_job_sources_divide(self, inventory->machines);
    }
    for (guint i = 0; self->evidence != NULL && i < self->evidence->series->len; i++) {
        PsSeries *series = self->evidence->series->pdata[i];

        if (ps_job_admits_counter(job, ps_series_get_path(series), ps_series_get_path(series)))
            ps_job_sources_add_series(self, series);
    }
    return ps_job_sources_finish(self, job, error) ? g_steal_pointer(&self) : NULL;
}

PsJobSources *ps_job_sources_read(const PsJob *job, PsCounterFilter filter, gpointer filter_data,
                                  PsWork *work, GError **error)
{
    return ps_job_sources_read_full(job, filter, filter_data, PS_JOB_SOURCES_PLAIN, work, error);
}

static PsCounterChoice list_counter(const PsCounterPath *path, const PsCounterPath *english,
                                    gpointer data)
{
    return PS_COUNTER_LIST;
}

PsJobSources *ps_job_sources_read_records(const PsJob *job, PsWork *work, GError **error)
{
    return ps_job_sources_read_full(job, list_counter, NULL, PS_JOB_SOURCES_RECORDS, work, error);
}

static PsCounterChoice select_for_survey(const PsCounterPath *path, const PsCounterPath *english,
                                         gpointer data)
{
    return ps_interview_needs(english) ? PS_COUNTER_LOAD : PS_COUNTER_LIST;
}

PsJobSources *ps_job_sources_survey(const PsJob *job, PsWork *work, GError **error)
{
    return ps_job_sources_read(job, select_for_survey, NULL, work, error);
}

/* `text` with names replaced as they were in the sources, if they were. */
static char *rename_text(const PsJobSources *self, const char *text)
{
    return self->anonymizer != NULL ? ps_anonymizer_rename(text, self->anonymizer) : g_strdup(text);
}

void ps_job_sources_append_notes(const PsJobSources *self, const PsNotes *notes, PsNotes *target)
{
    g_return_if_fail(self != NULL);

    for (guint i = 0; i < ps_notes_get_count(notes); i++) {
        const PsNote *note = ps_notes_get(notes, i);

        if (note->file != NULL && self->anonymizer != NULL)
            ps_anonymizer_add(self->anonymizer, PS_ALIAS_FILE, note->file);

        g_autofree char *file = note->file != NULL ? rename_text(self, note->file) : NULL;
        g_autofree char *message = rename_text(self, note->message);
        ps_notes_add_reworded(target, note, file, message);
    }
}

gboolean ps_job_sources_skipped_for(const PsJobSources *self, int code)
{
    g_return_val_if_fail(self != NULL, FALSE);

    for (guint i = 0; i < ps_notes_get_count(self->notes); i++) {
        if (g_error_matches(ps_notes_get(self->notes, i)->skipped, PS_ERROR, code))
            return TRUE;
    }
    return FALSE;
}

gboolean ps_path_may_be_log(const char *path)
{
    g_autoptr(PsInput) input = ps_input_open(path, NULL);

    if (input == NULL)
        return g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return !ps_foreign_is_document(input) &&
           (ps_archive_sniff(input) || ps_foreign_may_be_log(input) ||
            ps_reader_find(input) != NULL);
}
