/* Lays the report out on a worker, and shows its first pages as pictures. */
#include "app/results/export/preview.h"

#include "app/common/task.h"
#include "report/pdf/pages.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In pixels: the narrowest at which the report's text can be read. */
#define PAGE_WIDTH 640

/* A short report has fewer, and an appendix may have hundreds. */
#define MOST_PAGES 16

struct _PsReportPreview {
    GtkBox parent_instance;

    /* Borrowed from the children. */
    GtkBox *pages;
    GtkLabel *status;

    PsWork *drawing;
};

G_DEFINE_FINAL_TYPE(PsReportPreview, ps_report_preview, GTK_TYPE_BOX)

typedef struct {
    PsCaseContents *contents;
    int scale;
    guint count;
    GPtrArray *textures;
} Drawing;

static void free_drawing(gpointer data)
{
    g_autofree Drawing *drawing = data;

    ps_case_contents_free(drawing->contents);
    g_ptr_array_unref(drawing->textures);
}

static GdkTexture *draw_page(PsPages *pages, guint number, int width)
{
    double points_wide, points_high;

    ps_pages_get_size(pages, &points_wide, &points_high);

    double zoom = width / points_wide;
    int height = (int)lround(points_high * zoom);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, zoom, zoom);
    ps_pages_draw(pages, number, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static gpointer draw(gpointer data, PsWork *work, GError **error)
{
    Drawing *drawing = data;
    const PsCaseResults *run = drawing->contents->results;
    g_autoptr(PsDocument) document = ps_case_contents_build_document(drawing->contents);
    g_autoptr(PsChartSource) charts = ps_document_open_charts(document, run->log, run->baseline);
    g_autoptr(PsPages) pages = ps_pages_new(document, charts, work, error);

    if (!pages)
        return NULL;
    drawing->count = ps_pages_get_count(pages);
    for (guint i = 0; i < MIN(drawing->count, MOST_PAGES); i++) {
        if (!ps_work_continue(work, error))
            return NULL;
        g_ptr_array_add(drawing->textures, draw_page(pages, i, PAGE_WIDTH * drawing->scale));
    }
    return drawing;
}

static GtkWidget *create_page(GdkTexture *texture, guint number, int scale)
{
    g_autofree char *name = g_strdup_printf(_("Page %u"), number);

    return g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "alternative-text", name,
                        "height-request", gdk_texture_get_height(texture) / scale, NULL);
}

static void drawn_cb(gpointer owner, gpointer result, const GError *error)
{
    PsReportPreview *self = owner;
    const Drawing *drawing = result;

    for (GtkWidget *page; (page = gtk_widget_get_first_child(GTK_WIDGET(self->pages)));)
        gtk_box_remove(self->pages, page);
    if (!drawing) {
        gtk_label_set_text(self->status, error->message);
        return;
    }
    for (guint i = 0; i < drawing->textures->len; i++)
        gtk_box_append(self->pages,
                       create_page(drawing->textures->pdata[i], i + 1, drawing->scale));

    g_autofree char *status =
        drawing->count > MOST_PAGES
            ? g_strdup_printf(_("The first %1$u of %2$u pages"), MOST_PAGES, drawing->count)
            : g_strdup_printf(ngettext("%u page", "%u pages", drawing->count), drawing->count);
    gtk_label_set_text(self->status, status);
}

static void ps_report_preview_dispose(GObject *object)
{
    ps_task_cancel(&PS_REPORT_PREVIEW(object)->drawing);
    G_OBJECT_CLASS(ps_report_preview_parent_class)->dispose(object);
}

static void ps_report_preview_class_init(PsReportPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ps_report_preview_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "preview");
}

static void ps_report_preview_init(PsReportPreview *self)
{
    self->pages = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                               "width-request", PAGE_WIDTH, NULL);
    self->status = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, NULL);

    GtkWidget *clamp =
        g_object_new(ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH, "child", self->pages, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE, "child", clamp, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->status));
}

void ps_report_preview_show(PsReportPreview *self, PsCaseContents *contents)
{
    static const PsTaskKind kind = {draw, free_drawing, NULL, drawn_cb};

    g_return_if_fail(PS_IS_REPORT_PREVIEW(self));
    g_return_if_fail(contents != NULL);

    Drawing drawing = {contents, gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                       .textures = g_ptr_array_new_with_free_func(g_object_unref)};

    gtk_label_set_text(self->status, _("Laying out the pages…"));
    ps_task_start(&self->drawing, &kind, g_memdup2(&drawing, sizeof drawing), self);
}
