/* Finds the password, and reads for the purpose that the caller has. */
#include "job/sources/reading.h"

#include "input/text/encoding.h"

static char *read_password(const char *path, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    char *text = g_file_get_contents(path, &bytes, &size, error)
                     ? ps_text_decode(bytes, size, NULL, error)
                     : NULL;

    if (text != NULL)
        text[strcspn(text, "\r\n")] = '\0';
    return text;
}

PsJobSources *ps_job_read(const PsJob *job, PsReadPurpose purpose, PsWork *work, GError **error)
{
    g_return_val_if_fail(job != NULL, NULL);

    static const PsJobSourcesFlags flags[] = {
        [PS_READ_VALUES] = PS_JOB_SOURCES_PLAIN,
        [PS_READ_ANALYSIS] = PS_JOB_SOURCES_CONTEXT,
        [PS_READ_BATCH] = PS_JOB_SOURCES_CONTEXT | PS_JOB_SOURCES_BATCH,
    };
    g_autoptr(PsJob) own = ps_job_copy(job);

    if (own->password == NULL && own->password_file != NULL &&
        (own->password = read_password(own->password_file, error)) == NULL)
        return NULL;
    return purpose == PS_READ_SURVEY
               ? ps_job_sources_survey(own, work, error)
               : ps_job_sources_read_full(own, NULL, NULL, flags[purpose], work, error);
}

gboolean ps_logs_share_computer(const PsLog *a, const PsLog *b)
{
    const GPtrArray *computers = ps_log_get_computers(a);

    for (guint i = 0; i < computers->len; i++) {
        if (g_ptr_array_find_with_equal_func((GPtrArray *)ps_log_get_computers(b),
                                             computers->pdata[i], ps_name_equal, NULL))
            return TRUE;
    }
    return FALSE;
}
