/* Makes, copies and frees jobs, and answers questions about them. */
#include "job/job.h"

#include "base/paths.h"

static const gsize string_fields[] = {
    offsetof(PsJob, computer),      offsetof(PsJob, encoding),   offsetof(PsJob, interval),
    offsetof(PsJob, symbols),       offsetof(PsJob, html_file),  offsetof(PsJob, xml_file),
    offsetof(PsJob, json_file),     offsetof(PsJob, output_dir), offsetof(PsJob, name),
    offsetof(PsJob, stacks_file),   offsetof(PsJob, pdf_file),   offsetof(PsJob, docx_file),
    offsetof(PsJob, case_file),     offsetof(PsJob, title),      offsetof(PsJob, password),
    offsetof(PsJob, password_file), offsetof(PsJob, customer),   offsetof(PsJob, author),
    offsetof(PsJob, firm),          offsetof(PsJob, logo_file),  offsetof(PsJob, paper),
};

static const gsize list_fields[] = {
    offsetof(PsJob, files),       offsetof(PsJob, baselines), offsetof(PsJob, counters),
    offsetof(PsJob, thresholds),  offsetof(PsJob, answers),   offsetof(PsJob, formats),
    offsetof(PsJob, assignments), offsetof(PsJob, knowledge),
};

static const struct {
    const char *name;
    const char *extension;
    gsize file_field;
} outputs[PS_JOB_OUTPUT_COUNT] = {
    [PS_JOB_OUTPUT_HTML] = {"html", "html", offsetof(PsJob, html_file)},
    [PS_JOB_OUTPUT_XML] = {"xml", "xml", offsetof(PsJob, xml_file)},
    [PS_JOB_OUTPUT_JSON] = {"json", "json", offsetof(PsJob, json_file)},
    [PS_JOB_OUTPUT_PDF] = {"pdf", "pdf", offsetof(PsJob, pdf_file)},
    [PS_JOB_OUTPUT_DOCX] = {"docx", "docx", offsetof(PsJob, docx_file)},
    [PS_JOB_OUTPUT_CASE] = {"case", "perfsleuth", offsetof(PsJob, case_file)},
    [PS_JOB_OUTPUT_STACKS] = {"stacks", "folded", offsetof(PsJob, stacks_file)},
};

const char *ps_job_output_get_name(PsJobOutput output)
{
    return outputs[output].name;
}

const char *ps_job_output_get_extension(PsJobOutput output)
{
    return outputs[output].extension;
}

PsJob *ps_job_new(void)
{
    PsJob *self = g_new0(PsJob, 1);

    self->wall_range = PS_RANGE_ALL;
    self->wall_around = PS_RANGE_ALL;
    return self;
}

PsJob *ps_job_copy(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsJob *copy = g_memdup2(self, sizeof *self);

    for (gsize i = 0; i < G_N_ELEMENTS(string_fields); i++) {
        char **field = G_STRUCT_MEMBER_P(copy, string_fields[i]);
        *field = g_strdup(*field);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(list_fields); i++) {
        GStrv *field = G_STRUCT_MEMBER_P(copy, list_fields[i]);
        *field = g_strdupv(*field);
    }
    return copy;
}

void ps_job_free(PsJob *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(string_fields); i++)
        g_free(G_STRUCT_MEMBER(char *, self, string_fields[i]));
    for (gsize i = 0; i < G_N_ELEMENTS(list_fields); i++)
        g_strfreev(G_STRUCT_MEMBER(GStrv, self, list_fields[i]));
    g_free(self);
}

void ps_job_list_add(GStrv *list, const char *item)
{
    g_return_if_fail(list != NULL && item != NULL);

    guint length = ps_job_list_count(*list);

    *list = g_renew(char *, *list, length + 2);
    (*list)[length] = g_strdup(item);
    (*list)[length + 1] = NULL;
}

guint ps_job_list_count(GStrv list)
{
    return list != NULL ? g_strv_length(list) : 0;
}

gboolean ps_is_bundled_name(const char *name)
{
    g_return_val_if_fail(name != NULL, FALSE);

    return strpbrk(name, "./\\:") == NULL;
}

static char *get_first_name(const PsJob *self)
{
    if (ps_job_list_count(self->files) == 0)
        return g_strdup("");

    const char *first = self->files[0];
    gboolean is_list = strchr(first, ';') != NULL && !g_file_test(first, G_FILE_TEST_EXISTS);
    g_autofree char *path = g_strndup(first, is_list ? strcspn(first, ";") : strlen(first));
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_filename_display_basename(absolute);
}

static gboolean names_computer(const PsJob *self)
{
    return self->computer != NULL && *self->computer != '\0';
}

char *ps_job_get_title(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (names_computer(self))
        return g_utf8_make_valid(self->computer, -1);

    g_autofree char *first = get_first_name(self);
    guint count = ps_job_list_count(self->files);
    return count > 1 ? g_strdup_printf("%s +%u", first, count - 1) : g_steal_pointer(&first);
}

char *ps_job_get_public_title(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (!self->anonymize)
        return ps_job_get_title(self);
    return g_strdup(self->name != NULL ? self->name : "anonymized");
}

char *ps_job_get_default_name(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    /* A log is often named after its machine. */
    if (self->anonymize)
        return g_strdup("anonymized-report");

    g_autofree char *stem = names_computer(self) ? g_strdup(self->computer) : get_first_name(self);
    char *extension = names_computer(self) ? NULL : strrchr(stem, '.');
    if (extension != NULL && extension > stem)
        *extension = '\0';

    g_autofree char *name = g_strconcat(stem, *stem != '\0' ? "-" : "", "report", NULL);
    return ps_paths_make_safe_name(name);
}

const char *ps_job_get_output_file(const PsJob *self, PsJobOutput output)
{
    return G_STRUCT_MEMBER(char *, self, outputs[output].file_field);
}

gboolean ps_job_names_output(const PsJob *self, const char *path)
{
    g_return_val_if_fail(self != NULL, FALSE);

    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        const char *file = ps_job_get_output_file(self, output);

        if (file != NULL && (path == NULL || g_str_equal(file, path)))
            return TRUE;
    }
    return FALSE;
}

gboolean ps_job_writes_into_folder(const PsJob *self, PsJobOutput output)
{
    g_return_val_if_fail(self != NULL, FALSE);

    if (ps_job_get_output_file(self, output) != NULL)
        return FALSE;
    if (ps_job_list_count(self->formats) > 0)
        return g_strv_contains((const char *const *)self->formats, outputs[output].name);
    return output == PS_JOB_OUTPUT_HTML && !ps_job_names_output(self, NULL);
}

void ps_job_want_case(PsJob *self)
{
    g_return_if_fail(self != NULL);

    if (self->case_file != NULL || ps_job_writes_into_folder(self, PS_JOB_OUTPUT_CASE))
        return;
    if (ps_job_list_count(self->formats) == 0 && !ps_job_names_output(self, NULL))
        ps_job_list_add(&self->formats, outputs[PS_JOB_OUTPUT_HTML].name);
    ps_job_list_add(&self->formats, outputs[PS_JOB_OUTPUT_CASE].name);
}

void ps_job_forget_case(PsJob *self)
{
    g_return_if_fail(self != NULL);

    g_auto(GStrv) formats = g_steal_pointer(&self->formats);

    g_clear_pointer(&self->case_file, g_free);
    for (guint i = 0; i < ps_job_list_count(formats); i++) {
        if (!g_str_equal(formats[i], outputs[PS_JOB_OUTPUT_CASE].name))
            ps_job_list_add(&self->formats, formats[i]);
    }
}

void ps_job_target_case(PsJob *self, const char *path)
{
    g_return_if_fail(self != NULL);

    char **cover[] = {&self->title, &self->customer,  &self->author,
                      &self->firm,  &self->logo_file, &self->paper};
    g_autofree char *folder = g_path_get_dirname(path);
    char *case_file = g_strdup(path);

    /* The cover is among the case's edits by now, and the job's would undo later changes to it. */
    for (gsize i = 0; i < G_N_ELEMENTS(cover); i++)
        g_clear_pointer(cover[i], g_free);
    self->appendix = FALSE;
    ps_job_forget_case(self);
    ps_job_redirect(self, folder);
    self->case_file = case_file;
}

void ps_job_redirect(PsJob *self, const char *folder)
{
    g_return_if_fail(self != NULL);

    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        char **file = G_STRUCT_MEMBER_P(self, outputs[output].file_field);

        if (*file != NULL)
            ps_job_list_add(&self->formats, outputs[output].name);
        g_clear_pointer(file, g_free);
    }
    g_free(self->output_dir);
    self->output_dir = g_canonicalize_filename(folder, NULL);
}

PsReadOptions ps_job_get_read_options(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, (PsReadOptions){0});

    return (PsReadOptions){
        .wall_range = self->wall_range,
        .encoding = self->encoding,
        .date_order = self->date_order,
        .has_utc_offset = self->has_utc_offset,
        .utc_offset_minutes = self->utc_offset_minutes,
    };
}
