/* Writes palette PNGs. Cairo's own writer keeps three bytes for each pixel and tries every row
 * filter, which takes several times the time and the space. */
#include "chart/image/png-writer.h"

#include "base/error.h"
#include "base/signature.h"

#include <png.h>

#define PALETTE_SIZE 256

/* Half of the table holds more colours than the smoothed edges of a chart have. */
#define TABLE_BITS 15
#define TABLE_SIZE (1u << TABLE_BITS)

/* Colours that are at most this far apart, squared, share a palette entry when entries are few. */
#define CLOSE_ENOUGH 300

/* A colour that covers this many pixels is that of an area or a line, not of an edge. */
#define AREA_PIXELS 200

typedef struct {
    guint32 rgb;
    guint32 pixels;
    guint8 entry;
} Colour;

typedef struct {
    guint16 table[TABLE_SIZE]; /* Open addressing; an index into `colours` plus one. */
    Colour colours[TABLE_SIZE / 2];
    guint count;
    guint8 palette[PALETTE_SIZE][3];
    guint entries;
} Quantiser;

static guint16 find_colour(Quantiser *self, guint32 rgb)
{
    /* A nearly full table takes only coarse colours, of which there are at most 4,096. */
    gboolean is_full = self->count >= G_N_ELEMENTS(self->colours) - 4096;

    for (guint slot = rgb * 0x9e3779b1u >> (32 - TABLE_BITS);; slot = (slot + 1) % TABLE_SIZE) {
        guint16 found = self->table[slot];

        if (found && self->colours[found - 1].rgb == rgb)
            return found - 1;
        if (found)
            continue;

        guint32 coarse = (rgb & 0xf0f0f0) | 0x080808;
        if (is_full && rgb != coarse)
            return find_colour(self, coarse);
        self->colours[self->count] = (Colour){.rgb = rgb};
        self->table[slot] = (guint16)++self->count;
        return (guint16)(self->count - 1);
    }
}

static int find_nearest(const Quantiser *self, Colour *colour)
{
    int best = G_MAXINT;

    for (guint i = 0; i < self->entries; i++) {
        int red = self->palette[i][0] - (int)(colour->rgb >> 16);
        int green = self->palette[i][1] - (int)(colour->rgb >> 8 & 0xff);
        int blue = self->palette[i][2] - (int)(colour->rgb & 0xff);
        int distance = red * red + green * green + blue * blue;

        if (distance < best) {
            best = distance;
            colour->entry = (guint8)i;
        }
    }
    return best;
}

static int compare_by_pixels(gconstpointer a, gconstpointer b)
{
    const Colour *left = *(const Colour *const *)a;
    const Colour *right = *(const Colour *const *)b;

    return (left->pixels < right->pixels) - (left->pixels > right->pixels);
}

static void choose_palette(Quantiser *self)
{
    g_autoptr(GPtrArray) order = g_ptr_array_sized_new(self->count);
    gboolean all_fit = self->count <= PALETTE_SIZE;

    for (guint i = 0; i < self->count; i++)
        g_ptr_array_add(order, &self->colours[i]);
    g_ptr_array_sort(order, compare_by_pixels);

    for (guint i = 0; i < order->len; i++) {
        Colour *colour = order->pdata[i];
        int distance = all_fit ? G_MAXINT : find_nearest(self, colour);
        gboolean is_area = colour->pixels >= AREA_PIXELS && self->entries < PALETTE_SIZE / 4;

        if (self->entries == PALETTE_SIZE || (distance <= CLOSE_ENOUGH && !is_area))
            continue;
        self->palette[self->entries][0] = (guint8)(colour->rgb >> 16);
        self->palette[self->entries][1] = (guint8)(colour->rgb >> 8);
        self->palette[self->entries][2] = (guint8)colour->rgb;
        colour->entry = (guint8)self->entries++;
    }
}

typedef struct {
    guint32 length;
    guint16 colour;
} Run;

static int find_run_end(const guint32 *row, int x, int width)
{
    const int stride = 8; /* Pixels that are compared at once. */
    int end = x + 1;

    while (end + stride <= width && memcmp(row + end - 1, row + end, stride * sizeof *row) == 0)
        end += stride;
    while (end < width && row[end] == row[x])
        end++;
    return end;
}

/* Most of a chart is runs of one colour, so each run is looked up once. */
static GArray *find_runs(Quantiser *self, cairo_surface_t *surface)
{
    const guint8 *data = cairo_image_surface_get_data(surface);
    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_autofree Run *row_runs = g_new(Run, width);

    for (int y = 0; y < height; y++) {
        const guint32 *row = (const guint32 *)(gconstpointer)(data + (gsize)y * stride);
        guint count = 0;

        for (int x = 0, end; x < width; x = end) {
            end = find_run_end(row, x, width);

            Run run = {(guint32)(end - x), find_colour(self, row[x] & 0xffffff)};
            self->colours[run.colour].pixels += run.length;
            row_runs[count++] = run;
        }
        g_array_append_vals(runs, row_runs, count);
    }
    return runs;
}

/* libpng's simple interface writes no text, so the chunk is put in before the closing one. It has
 * its length, type, keyword, text and CRC-32. */
static GBytes *sign(const guint8 *file, gsize size)
{
    static const guint8 chunk[] = "\0\0\0\x1dtEXtComment\0" PS_SIGNATURE "\x5f\xf6\xbb\x87";
    const guint closing = 12;
    GByteArray *bytes = g_byte_array_sized_new((guint)(size + sizeof chunk));

    g_byte_array_append(bytes, file, (guint)size - closing);
    g_byte_array_append(bytes, chunk, sizeof chunk - 1);
    g_byte_array_append(bytes, file + size - closing, closing);
    return g_byte_array_free_to_bytes(bytes);
}

GBytes *ps_png_encode(cairo_surface_t *surface, GError **error)
{
    cairo_surface_flush(surface);

    g_autofree Quantiser *self = g_new0(Quantiser, 1);
    g_autoptr(GArray) runs = find_runs(self, surface);
    choose_palette(self);

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)cairo_image_surface_get_width(surface),
        .height = (png_uint_32)cairo_image_surface_get_height(surface),
        .format = PNG_FORMAT_RGB_COLORMAP,
        .flags = PNG_IMAGE_FLAG_FAST,
        .colormap_entries = self->entries,
    };
    g_autofree guint8 *pixels = g_malloc((gsize)image.width * image.height);
    guint8 *next = pixels;
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);

        memset(next, self->colours[run->colour].entry, run->length);
        next += run->length;
    }

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree guint8 *file = g_malloc(size);
    if (!png_image_write_to_memory(&image, file, &size, 0, pixels, 0, self->palette)) {
        g_set_error(error, PS_ERROR, PS_ERROR_FAILED, "A chart could not be encoded: %s.",
                    image.message);
        return NULL;
    }
    return sign(file, size);
}
