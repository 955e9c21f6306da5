/* Draws the pictures of a report, the most important first, until there is no more room. */
#include "report/layout/images.h"

#include "document/picture.h"

/* Pictures are drawn in groups of a fixed size, so that the cut does not depend on the threads. */
#define GROUP_SIZE 32

/* Pictures that are likely to be printed have this many pixels for each unit. */
#define PRINT_SCALE 2

typedef struct {
    const PsReportContents *contents;
    PsChartSource *source;
    int width;
    PsWork *work;
    GArray *images;
    guint first; /* Of the group, among the pictures. */
} Job;

static void clear_image(gpointer data)
{
    g_clear_pointer(&((PsReportImage *)data)->png, g_bytes_unref);
}

static PsReportImage *get_image(const Job *job, gsize rank)
{
    return &g_array_index(job->images, PsReportImage,
                          g_array_index(job->contents->pictures, guint, rank));
}

static gboolean render_one(gsize index, guint worker, gpointer data, GError **error)
{
    const Job *job = data;
    gsize rank = job->first + index;
    const PsReportItem *item =
        ps_report_contents_get(job->contents, g_array_index(job->contents->pictures, guint, rank));
    PsReportImage *image = get_image(job, rank);
    g_autoptr(PsPicture) picture =
        ps_picture_new(item->block, job->source, job->width, job->work, error);

    if (!picture)
        return FALSE;
    image->height = ps_picture_get_height(picture);
    image->png = ps_picture_render(picture, item->is_detail ? 1 : PRINT_SCALE, error);
    return image->png != NULL;
}

GArray *ps_report_images_render(PsReportContents *contents, PsChartSource *source, int width,
                                gsize most_bytes, PsWork *work, GError **error)
{
    g_return_val_if_fail(contents != NULL && source != NULL, NULL);

    g_autoptr(GArray) images = g_array_new(FALSE, TRUE, sizeof(PsReportImage));
    Job job = {contents, source, width, work, images};
    guint count = contents->pictures->len;
    guint kept = 0;
    gsize size = 0;

    g_array_set_clear_func(images, clear_image);
    g_array_set_size(images, contents->items->len);
    for (; job.first < count && size <= most_bytes; job.first += GROUP_SIZE) {
        guint length = MIN(count - job.first, GROUP_SIZE);

        if (!ps_work_parallel(work, length, render_one, &job, error))
            return NULL;
        for (guint i = job.first; i < job.first + length; i++) {
            size += g_bytes_get_size(get_image(&job, i)->png);
            if (size <= most_bytes)
                kept++;
            else
                clear_image(get_image(&job, i));
        }
        ps_work_set_fraction(work, (double)(job.first + length) / count);
    }
    ps_report_contents_limit_pictures(contents, kept);
    return g_steal_pointer(&images);
}
