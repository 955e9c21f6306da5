/* Draws the pictures that are not charts: chains, grids and flame graphs. */
#include "document/diagrams.h"

#include "chart/drawing/axes.h"
#include "chart/drawing/flame.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* These bound the height of a picture to about a page. */
#define MOST_LINKS 16
#define MOST_GRID_ROWS 48
#define MOST_FLAME_ROWS 48

#define LINK_HEIGHT 92
#define NARROWEST_LINK 128
#define WIDEST_LINK 260
#define LINK_PADDING 8
#define ARROW_LENGTH 22
#define BRANCH_ROOM 12

#define GRID_ROW_HEIGHT 16
#define GRID_NAMES_GAP 8

/* The names of a grid take as much of its width as they need, up to this part. */
#define GRID_NAMES_SHARE 0.45

/* NaN gives `low`. */
static double confine(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* The links fill rows of about equal length. */
static guint count_across(guint links, int width)
{
    guint most = (guint)MAX((width + ARROW_LENGTH) / (NARROWEST_LINK + ARROW_LENGTH), 1);
    guint rows = MAX((links + most - 1) / most, 1);

    return MAX((links + rows - 1) / rows, 1);
}

int ps_chain_measure(const PsBlock *block, int width)
{
    g_return_val_if_fail(block != NULL, 0);

    guint links = MIN(block->rows->len, MOST_LINKS);
    guint across = count_across(links, width);

    return MAX((int)((links + across - 1) / across) * (LINK_HEIGHT + BRANCH_ROOM), 1);
}

static void draw_arrow(PsPainter *painter, double x, double y)
{
    ps_painter_fill(painter, x + 3, y - 1, ARROW_LENGTH - 12, 2, painter->theme->dim_text, 1);
    cairo_move_to(painter->cr, round(x) + ARROW_LENGTH - 3, y);
    cairo_rel_line_to(painter->cr, -8, -5);
    cairo_rel_line_to(painter->cr, 0, 10);
    cairo_fill(painter->cr);
}

/* Its colour is that of its line in the chart that follows the chain. */
static void draw_link(PsPainter *painter, const PsBlockRow *row, guint index, const char *role,
                      const PsPlotArea *box)
{
    const PsTheme *theme = painter->theme;
    guint32 colour = theme->lines[index % PS_CHART_MAX_LINES];
    double x = box->x + LINK_PADDING;
    double room = MAX(box->width - 2 * LINK_PADDING, 1);

    ps_painter_fill(painter, box->x, box->y, box->width, LINK_HEIGHT, colour, 0.09);
    ps_painter_fill(painter, box->x, box->y, box->width, 3, colour, 1);
    ps_painter_set_font(painter, PS_TEXT_SIZE - 1, FALSE);
    ps_painter_write(painter, role, room, x, box->y + 18, theme->dim_text);
    ps_painter_write(painter, ps_block_row_get(row, 1)->text, room, x, box->y + LINK_HEIGHT - 8,
                     theme->dim_text);
    ps_painter_set_font(painter, PS_TEXT_SIZE + 1, TRUE);
    ps_painter_write_lines(painter, ps_block_row_get(row, 0)->text, room, 3, x, box->y + 23,
                           theme->text);
}

/* An arrow joins a link to the one before it. Where that is not its cause, its caption says which
 * is. */
void ps_chain_draw(const PsBlock *block, PsPainter *painter, int width)
{
    g_return_if_fail(block != NULL);

    guint links = MIN(block->rows->len, MOST_LINKS);
    guint across = count_across(links, width);
    double step = MIN((double)(width + ARROW_LENGTH) / across, WIDEST_LINK);

    for (guint i = 0; i < links; i++) {
        const PsBlockRow *row = block->rows->pdata[i];
        guint parent = (guint)confine(ps_block_row_get(row, 0)->value, 0, MOST_LINKS);
        guint line = i / across;
        PsPlotArea box = {(i % across) * step, line * (LINK_HEIGHT + BRANCH_ROOM) + 4,
                          step - ARROW_LENGTH};
        g_autofree char *role = i == 0 ? g_strdup(_("1 · Root cause"))
                                       : g_strdup_printf(_("%u · Caused by %u"), i + 1, parent + 1);

        if (i % across > 0 && parent + 1 == i)
            draw_arrow(painter, box.x - ARROW_LENGTH, box.y + LINK_HEIGHT / 2.0);
        draw_link(painter, row, i, role, &box);
    }
}

int ps_grid_measure(const PsBlock *block)
{
    g_return_val_if_fail(block != NULL, 0);

    return (int)MIN(block->rows->len, MOST_GRID_ROWS) * GRID_ROW_HEIGHT + PS_CHART_BOTTOM_MARGIN;
}

/* A critical cell has a mark as well, for readers and printers without colour. */
static void draw_grades(PsPainter *painter, const char *grades, const PsPlotArea *area, double top)
{
    gsize count = MIN(strlen(grades), (gsize)area->width);
    double width = area->width / (double)MAX(count, 1);
    const PsTheme *theme = painter->theme;

    for (gsize i = 0; i < count; i++) {
        int grade = grades[i] - '0';
        double x = area->x + (double)i * width;

        if (grade == PS_GRADE_UNKNOWN) {
            ps_painter_fill(painter, x, top + GRID_ROW_HEIGHT / 2.0 - 1, width, 1, theme->text,
                            0.4);
            continue;
        }
        ps_painter_fill(painter, x, top, width > 4 ? width - 1 : width, GRID_ROW_HEIGHT - 2,
                        grade == PS_GRADE_CRITICAL  ? theme->tones[PS_TONE_CRITICAL]
                        : grade == PS_GRADE_WARNING ? theme->tones[PS_TONE_WARNING]
                                                    : theme->grid,
                        grade == PS_GRADE_CRITICAL ? 1 : 0.6);
        if (grade == PS_GRADE_CRITICAL && width > 4)
            ps_painter_fill(painter, x + width / 2 - 1.5, top + 6, 2, 2, theme->background, 1);
    }
}

static int measure_names(const PsBlock *block, guint rows, PsPainter *painter)
{
    int widest = 0;

    for (guint i = 0; i < rows; i++) {
        const char *name = ps_block_row_get(block->rows->pdata[i], 0)->text;

        widest = MAX(widest, ps_painter_set_text(painter, name, 0));
    }
    return widest + 2 * GRID_NAMES_GAP;
}

void ps_grid_draw(const PsBlock *block, PsClock *clock, PsPainter *painter, int width)
{
    g_return_if_fail(block != NULL);

    guint rows = MIN(block->rows->len, MOST_GRID_ROWS);
    double names = fmin(measure_names(block, rows, painter), round(width * GRID_NAMES_SHARE));
    PsPlotArea area = {names, 0, MAX(width - names - PS_CHART_RIGHT_MARGIN, 1),
                       rows * GRID_ROW_HEIGHT};
    PsRange range = rows > 0 ? ((const PsBlockRow *)block->rows->pdata[0])->range : PS_RANGE_ALL;

    for (guint i = 0; i < rows; i++) {
        const PsBlockRow *row = block->rows->pdata[i];

        ps_painter_write(painter, ps_block_row_get(row, 0)->text, MAX(names - GRID_NAMES_GAP, 1), 0,
                         i * GRID_ROW_HEIGHT + 11, painter->theme->text);
        draw_grades(painter, ps_block_row_get(row, 1)->text, &area, i * GRID_ROW_HEIGHT);
    }
    if (range.begin != PS_TIME_NONE && range.end != PS_TIME_NONE) {
        g_autoptr(PsChart) axis = ps_chart_new("", PS_UNIT_NONE, clock, range);

        ps_draw_time_axis(painter, axis, axis->range, &area);
    }
}

static guint get_depth(const PsBlockRow *row)
{
    return (guint)confine(ps_block_row_get(row, 0)->value, 0, MOST_FLAME_ROWS - 1);
}

int ps_flame_block_measure(const PsBlock *block)
{
    g_return_val_if_fail(block != NULL, 0);

    guint rows = 0;

    for (guint i = 0; i < block->rows->len; i++)
        rows = MAX(rows, get_depth(block->rows->pdata[i]) + 1);
    return PS_FLAME_LEGEND_HEIGHT + (int)rows * PS_FLAME_ROW_HEIGHT;
}

void ps_flame_block_draw(const PsBlock *block, PsPainter *painter, int width)
{
    g_return_if_fail(block != NULL);

    ps_flame_draw_legend(painter);
    for (guint i = 0; i < block->rows->len; i++) {
        const PsBlockRow *row = block->rows->pdata[i];
        PsFlameBox box = {
            .name = ps_block_row_get(row, 0)->text,
            .share = ps_block_row_get(row, 1)->text,
            .depth = get_depth(row),
            .x = confine(ps_block_row_get(row, 1)->value, 0, 1) * width,
            .width = confine(ps_block_row_get(row, 2)->value, 0, 1) * width,
            .fill = (guint)confine(ps_block_row_get(row, 3)->value, 0, G_MAXUINT8),
        };

        ps_flame_box_draw(&box, painter, 1);
    }
}
