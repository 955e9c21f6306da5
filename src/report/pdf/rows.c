/* Lays out the blocks that have rows: tables, key figures and fields. */
#include "report/pdf/flow.h"

/* In points. */
#define TABLE_SIZE 8.3
#define ROW_PADDING 3.2
#define SPACE_AROUND 7
#define FIGURE_GAP 5
#define FIGURE_PADDING 6

static const PsTextStyle cell_style = {TABLE_SIZE, PS_COLOUR_TEXT};
static const PsTextStyle bold_style = {TABLE_SIZE, PS_COLOUR_TEXT, TRUE};
static const PsTextStyle dim_style = {TABLE_SIZE, PS_COLOUR_DIM};

typedef struct {
    PsFlow *flow;
    const PsBlockColumn *columns;
    guint count;
    const double *widths;
    double edges[PS_MOST_COLUMNS]; /* On the left. */
} Table;

static double measure(const char *text, gboolean is_bold, gpointer flow)
{
    g_autoptr(PangoLayout) layout =
        ps_flow_make_text(flow, text, is_bold ? &bold_style : &cell_style, 0);

    return ps_text_get_width(layout);
}

/* Makes the box as high as the text needs. */
static void add_cell(const PsFlow *flow, PsBox *box, double x, double width, const char *text,
                     const PsTextStyle *style, gboolean is_number)
{
    PangoLayout *layout = ps_flow_make_text(flow, text, style, width - 2 * PS_CELL_PADDING);

    pango_layout_set_alignment(layout, is_number ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
    box->height = MAX(box->height, ps_text_get_height(layout) + 2 * ROW_PADDING);
    ps_box_add_text(box, x + PS_CELL_PADDING, ROW_PADDING, layout, style->colour);
}

static PsBox *add_header(const Table *self)
{
    static const PsTextStyle style = {TABLE_SIZE, PS_COLOUR_ACCENT, TRUE};
    PsBox *box = ps_flow_add_box(self->flow, 0, SPACE_AROUND - 3);

    for (guint i = 0; i < self->count; i++)
        add_cell(self->flow, box, self->edges[i], self->widths[i], self->columns[i].title, &style,
                 self->columns[i].type == PS_CELLS_NUMBER);
    ps_box_add_fill(box, 0, 0, self->flow->width, box->height, PS_COLOUR_PANEL);
    box->keeps_next = TRUE;
    return box;
}

/* Tints and links cover the whole cell, so they wait until its height is known. */
static void cover_cells(const Table *self, PsBox *box, const PsBlockRow *row)
{
    for (guint i = 0; i < self->count; i++) {
        const PsBlockCell *cell = ps_block_row_get(row, i);

        if (cell->grade != PS_GRADE_NONE && self->columns[i].type != PS_CELLS_GRADE)
            ps_box_add_fill(box, self->edges[i], 0, self->widths[i], box->height,
                            ps_grade_get_colours(cell->grade)->tint);
        if (ps_report_contents_find(self->flow->contents, cell->link) >= 0)
            ps_box_add_fill(box, self->edges[i], 0, self->widths[i], box->height, 0)->link =
                g_strconcat("#", cell->link, NULL);
    }
}

static void add_row(const Table *self, const PsBlockRow *row, const PsBox *header)
{
    PsBox *box = ps_flow_add_box(self->flow, TABLE_SIZE + 2 * ROW_PADDING, 0);

    for (guint i = 0; i < self->count; i++) {
        const PsBlockCell *cell = ps_block_row_get(row, i);

        if (self->columns[i].type == PS_CELLS_GRADE && cell->text[0])
            ps_flow_add_badge(self->flow, box, self->edges[i] + 2, 2, cell->grade, cell->text);
        else
            add_cell(self->flow, box, self->edges[i], self->widths[i], cell->text,
                     cell->link ? &bold_style : &cell_style,
                     self->columns[i].type == PS_CELLS_NUMBER);
    }
    cover_cells(self, box, row);
    box->header = header;
    if (row->remark) {
        box->keeps_next = TRUE;
        box = ps_flow_add_box(self->flow, 0, 0);
        add_cell(self->flow, box, 0, self->flow->width, row->remark, &dim_style, FALSE);
    }
    ps_box_add_fill(box, 0, box->height - 0.5, self->flow->width, 0.5, PS_COLOUR_RULE);
}

static void add_table(PsFlow *flow, const PsBlock *block, guint rows)
{
    g_autofree double *widths = ps_table_block_share_width(block, rows, flow->width, measure, flow);
    Table table = {flow, (const PsBlockColumn *)(gconstpointer)block->columns->data,
                   MIN(block->columns->len, PS_MOST_COLUMNS), widths};

    for (guint i = 1; i < table.count; i++)
        table.edges[i] = table.edges[i - 1] + widths[i - 1];

    const PsBox *header = add_header(&table);
    for (guint i = 0; i < rows; i++)
        add_row(&table, block->rows->pdata[i], header);
}

static void add_figure(const PsFlow *flow, PsBox *box, const PsBlockRow *row, double x,
                       double width)
{
    double room = width - 2 * FIGURE_PADDING;
    PangoLayout *label = ps_flow_make_text(flow, ps_block_row_get(row, 0)->text,
                                           &(PsTextStyle){TABLE_SIZE - 0.8}, room);
    PangoLayout *value = ps_flow_make_text(flow, ps_block_row_get(row, 1)->text,
                                           &(PsTextStyle){TABLE_SIZE + 0.9, .is_bold = TRUE}, room);
    double top = FIGURE_PADDING + ps_text_get_height(label);

    box->height = MAX(box->height, top + ps_text_get_height(value) + FIGURE_PADDING - 1);
    ps_box_add_text(box, x + FIGURE_PADDING, FIGURE_PADDING - 1, label, PS_COLOUR_DIM);
    ps_box_add_text(box, x + FIGURE_PADDING, top, value, PS_COLOUR_TEXT);
}

static void add_figures(PsFlow *flow, const PsBlock *block, guint rows)
{
    guint across = ps_figures_count_across(rows);
    double step = (flow->width + FIGURE_GAP) / across;

    for (guint first = 0; first < rows; first += across) {
        PsBox *box = ps_flow_add_box(flow, 0, first == 0 ? SPACE_AROUND : FIGURE_GAP);
        guint count = MIN(across, rows - first);

        box->keeps_next = first + across < rows;
        for (guint i = 0; i < count; i++)
            add_figure(flow, box, block->rows->pdata[first + i], i * step, step - FIGURE_GAP);
        for (guint i = 0; i < count; i++)
            ps_box_add_fill(box, i * step, 0, step - FIGURE_GAP, box->height, PS_COLOUR_PANEL)
                ->radius = 3;
    }
}

static void add_fields(PsFlow *flow, const PsBlock *block, guint rows)
{
    for (guint i = 0; i < rows; i++) {
        const PsBlockRow *row = block->rows->pdata[i];
        PsBox *box = ps_flow_add_box(flow, 0, 0);

        add_cell(flow, box, -PS_CELL_PADDING, PS_FIELD_LABEL_WIDTH, ps_block_row_get(row, 0)->text,
                 &dim_style, FALSE);
        add_cell(flow, box, PS_FIELD_LABEL_WIDTH, flow->width - PS_FIELD_LABEL_WIDTH,
                 ps_block_row_get(row, 1)->text, &cell_style, FALSE);
        box->height -= ROW_PADDING;
        box->keeps_next = i + 1 < rows;
    }
}

void ps_flow_add_rows(PsFlow *self, const PsBlock *block, guint rows)
{
    if (rows == 0)
        return;
    if (block->type == PS_BLOCK_TABLE)
        add_table(self, block, rows);
    else if (block->type == PS_BLOCK_FIGURES)
        add_figures(self, block, rows);
    else
        add_fields(self, block, rows);
    self->space = SPACE_AROUND;
}
