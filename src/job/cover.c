/* Fills in the cover from a job's options. */
#include "job/cover.h"

#include "base/error.h"

/* A logo is a few centimetres wide, and goes into every report and every save of the case. */
#define MAX_LOGO_SIZE (8 << 20)

static GBytes *read_logo(const char *path, GError **error)
{
    static const char signature[] = "\x89PNG";
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    g_autofree char *name = g_filename_display_name(path);

    if (file == NULL)
        return NULL;

    gsize size = g_mapped_file_get_length(file);
    if (size < strlen(signature) || size > MAX_LOGO_SIZE ||
        memcmp(g_mapped_file_get_contents(file), signature, strlen(signature)) != 0) {
        g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT,
                    "%s: a logo is a PNG image of at most 8 MiB, and this is not.", name);
        return NULL;
    }
    return g_bytes_new(g_mapped_file_get_contents(file), size);
}

static void replace_text(char **field, const char *text)
{
    if (text != NULL)
        ps_set_text(field, text);
}

static gboolean recall_expectations(const char *customer, PsEdits *edits, GError **error)
{
    g_autoptr(GPtrArray) expectations = ps_expectations_recall(customer, error);

    for (guint i = 0; expectations != NULL && i < expectations->len; i++)
        ps_edits_expect(edits, expectations->pdata[i]);
    return expectations != NULL;
}

gboolean ps_job_apply_cover(const PsJob *job, PsEdits *edits, GError **error)
{
    g_return_val_if_fail(job != NULL && edits != NULL, FALSE);

    PsCover *cover = ps_edits_get_cover(edits);
    const char *customer = job->anonymize ? NULL : job->customer;

    replace_text(&cover->title, job->title);
    replace_text(&cover->customer, customer);
    replace_text(&cover->author, job->author);
    replace_text(&cover->firm, job->firm);
    cover->has_appendix |= job->appendix;
    if (job->paper != NULL)
        cover->paper =
            g_ascii_strcasecmp(job->paper, "letter") == 0 ? PS_PAPER_LETTER : PS_PAPER_A4;
    if (job->logo_file != NULL) {
        g_bytes_unref(cover->logo);
        if ((cover->logo = read_logo(job->logo_file, error)) == NULL)
            return FALSE;
    }
    return customer == NULL || recall_expectations(customer, edits, error);
}
