/* Checks a job's outputs, investigates, makes the case and writes. */
#include "job/running/runner.h"

#include "analysis/impossible/impossible.h"
#include "base/error.h"
#include "base/platform.h"
#include "job/arguments.h"
#include "job/cover.h"
#include "job/running/destination.h"
#include "job/sources/reading.h"

void ps_job_apply_priority(const PsJob *job, PsWork *work)
{
    g_return_if_fail(job != NULL);

    ps_work_set_low_priority(work, job->low_priority);
    if (job->low_priority)
        ps_platform_lower_thread_priority();
}

/* A damaged or newer case is an error, and so is left as it is. */
static gboolean load_earlier_case(const PsJob *job, PsCaseContents **earlier, GError **error)
{
    return job->case_file == NULL || !ps_file_has_case_header(job->case_file) ||
           (*earlier = ps_case_contents_load(job->case_file, error)) != NULL;
}

/* The engineer's work on other machines must neither be lost nor turn up in this report. */
static gboolean keep_edits(PsCaseContents *contents, const PsCaseContents *earlier, GError **error)
{
    const PsLog *log = earlier->results->log;

    if (ps_logs_share_computer(log, contents->results->log) || ps_log_get_series(log)->len == 0) {
        ps_case_contents_take_work(contents, earlier);
    } else if (ps_edits_have_judgement(earlier->edits)) {
        g_autofree char *name = g_filename_display_name(earlier->path);

        g_set_error(error, PS_ERROR, PS_ERROR_FAILED,
                    "%s: this case holds remarks on other machines, which would be lost. Choose "
                    "another name.",
                    name);
        return FALSE;
    }
    return TRUE;
}

static gboolean needs_document(const PsDestination *destination, const PsJob *job)
{
    static const PsJobOutput outputs[] = {PS_JOB_OUTPUT_HTML, PS_JOB_OUTPUT_PDF, PS_JOB_OUTPUT_DOCX,
                                          PS_JOB_OUTPUT_CASE};

    for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
        if (ps_destination_get_path(destination, outputs[i]) != NULL)
            return TRUE;
    }
    return job->customer != NULL;
}

static PsCaseContents *make_case(const PsJob *job, PsReport *report,
                                 const PsDestination *destination, const PsCaseContents *earlier,
                                 PsWork *work, GError **error)
{
    const char *path = ps_destination_get_path(destination, PS_JOB_OUTPUT_CASE);
    g_autoptr(PsCaseResults) results = ps_case_results_new(report);

    if ((needs_document(destination, job) && !ps_case_results_lay_out(results, work, error)) ||
        (path != NULL && !ps_case_results_pack(results, work, error)))
        return NULL;

    g_autoptr(PsCaseContents) contents = ps_case_contents_new(job, results);
    contents->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    if ((earlier != NULL && !keep_edits(contents, earlier, error)) ||
        !ps_job_apply_cover(job, contents->edits, error))
        return NULL;
    return g_steal_pointer(&contents);
}

PsJobResult *ps_job_run_in_batch(const PsJob *job, PsBatch *batch, PsWork *work, GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    g_autoptr(PsCaseContents) earlier = NULL;
    g_autoptr(PsEdits) trial = ps_edits_new();

    ps_job_apply_priority(job, work);
    ps_work_begin_stage(work, PS_STAGE_OPENING);

    /* Whatever could fail the job at its end is tried before its work. */
    g_autoptr(PsDestination) destination =
        ps_job_validate(job, error) ? ps_destination_open(job, error) : NULL;
    if (destination == NULL || !load_earlier_case(job, &earlier, error) ||
        !ps_job_apply_cover(job, trial, error))
        return NULL;

    g_autoptr(PsJobResult) result = g_new0(PsJobResult, 1);
    result->report = batch != NULL ? ps_batch_investigate(batch, job, work, error)
                                   : ps_job_investigate(job, work, error);
    if (result->report == NULL || !ps_destination_make_folder(destination, error))
        return NULL;

    ps_work_begin_stage(work, PS_STAGE_REPORTING);
    result->contents = make_case(job, result->report, destination, earlier, work, error);
    if (result->contents != NULL)
        result->written = ps_destination_write(destination, result->contents, work, error);
    return result->written != NULL ? g_steal_pointer(&result) : NULL;
}

PsJobResult *ps_job_run(const PsJob *job, PsWork *work, GError **error)
{
    return ps_job_run_in_batch(job, NULL, work, error);
}

gboolean ps_job_check_destination(const PsJob *job, GError **error)
{
    g_return_val_if_fail(job != NULL, FALSE);

    PsJob probe = *job;
    g_autofree char *folder =
        g_canonicalize_filename(job->output_dir != NULL ? job->output_dir : ".", NULL);

    /* A missing folder will be made, so what counts is the nearest one that exists. */
    while (!g_file_test(folder, G_FILE_TEST_EXISTS)) {
        g_autofree char *child = g_steal_pointer(&folder);

        folder = g_path_get_dirname(child);
        if (g_str_equal(folder, child))
            break;
    }
    probe.output_dir = folder;

    g_autoptr(PsDestination) destination = ps_destination_open(&probe, error);
    return destination != NULL;
}

PsLog *ps_job_load_all_counters(const PsJob *job, PsWork *work, GError **error)
{
    g_autoptr(PsJobSources) sources = ps_job_read(job, PS_READ_VALUES, work, error);

    return sources != NULL ? ps_impossible_remove(sources->log, sources->notes, work, error) : NULL;
}

void ps_job_result_free(PsJobResult *self)
{
    g_clear_pointer(&self->report, ps_report_unref);
    g_clear_pointer(&self->contents, ps_case_contents_free);
    g_strfreev(self->written);
    g_free(self);
}
