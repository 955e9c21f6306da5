/* Makes a widget of each type of block. */
#include "app/results/blocks/blocks.h"

#include "app/common/file-chooser.h"
#include "app/common/labels.h"
#include "app/common/saving.h"
#include "app/results/blocks/picture-view.h"
#include "app/results/blocks/table-view.h"
#include "app/results/blocks/timed-table.h"
#include "base/output.h"
#include "base/paths.h"

#include <glib/gi18n-lib.h>

/* Side by side, on a page of a laptop's width. */
#define FIGURES_IN_A_ROW 6

static gboolean activate_link_cb(GtkWidget *label, const char *address)
{
    if (address[0] == '#')
        gtk_widget_activate_action(label, "results.show", "s", address + 1);
    return address[0] == '#';
}

static GtkWidget *create_text(const PsBlock *block, const char *style)
{
    g_autofree char *markup = ps_markup_clean(block->text);

    if (!strchr(markup, '<')) {
        g_autofree char *text = ps_markup_to_text(markup);

        return ps_paragraph_new(text, style);
    }

    GtkWidget *label = ps_markup_paragraph_new(markup, style);
    g_signal_connect(label, "activate-link", G_CALLBACK(activate_link_cb), NULL);
    return label;
}

static GtkWidget *create_heading(const PsBlock *block)
{
    GtkWidget *heading = create_text(block, "title-4");

    gtk_widget_add_css_class(heading, "block-heading");
    return heading;
}

static guint number_step(const PsSection *section, guint index)
{
    guint number = 1;

    while (index-- > 0 && ((const PsBlock *)section->blocks->pdata[index])->type == PS_BLOCK_STEP)
        number++;
    return number;
}

static GtkWidget *create_item(const PsSection *section, guint index)
{
    const PsBlock *block = section->blocks->pdata[index];
    g_autofree char *mark = block->type == PS_BLOCK_STEP
                                ? g_strdup_printf("%u.", number_step(section, index))
                                : g_strdup("•");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *text = create_text(block, NULL);

    gtk_widget_set_hexpand(text, TRUE);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(box), text);
    return box;
}

static GtkWidget *create_callout(const PsBlock *block)
{
    GtkWidget *callout = create_text(block, "callout");

    gtk_widget_add_css_class(callout, ps_grade_get_style(block->grade));
    return callout;
}

static gboolean write_attachment(gpointer contents, const char *path, PsWork *work, GError **error)
{
    return ps_output_save(path, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                          error);
}

static void attachment_chosen_cb(GtkWidget *button, const char *const *paths)
{
    const PsBlock *block = g_object_get_data(G_OBJECT(button), "block");

    ps_save_in_background(button, paths[0], write_attachment, g_bytes_ref(block->contents),
                          (GDestroyNotify)g_bytes_unref);
}

static void save_attachment_cb(GtkWidget *button, const PsBlock *block)
{
    g_autofree char *name = ps_paths_make_safe_name(block->key);

    ps_file_chooser_save(button, _("Save File"), name, attachment_chosen_cb);
}

static GtkWidget *create_attachment(PsBlock *block)
{
    g_autofree char *text = ps_markup_to_text(block->text);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", ps_short_label_new(text, NULL),
                                     "halign", GTK_ALIGN_START, NULL);

    gtk_widget_set_sensitive(button, block->contents && block->key);
    g_object_set_data_full(G_OBJECT(button), "block", ps_block_ref(block),
                           (GDestroyNotify)ps_block_unref);
    g_signal_connect(button, "clicked", G_CALLBACK(save_attachment_cb), block);
    return button;
}

static const char *get_text(const PsBlock *block, guint row, guint column)
{
    return ps_block_row_get(block->rows->pdata[row], column)->text;
}

/* The columns are not equal, so that a figure in words gets the room that numbers leave. */
static GtkWidget *create_figures(const PsBlock *block)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 8, NULL);

    for (guint i = 0; i < block->rows->len; i++) {
        GtkWidget *figure = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

        gtk_widget_add_css_class(figure, "figure");
        gtk_widget_set_hexpand(figure, TRUE);
        gtk_box_append(GTK_BOX(figure), ps_paragraph_new(get_text(block, i, 1), "heading"));
        gtk_box_append(GTK_BOX(figure), ps_paragraph_new(get_text(block, i, 0), "caption"));
        gtk_grid_attach(grid, figure, (int)(i % FIGURES_IN_A_ROW), (int)(i / FIGURES_IN_A_ROW), 1,
                        1);
    }
    return GTK_WIDGET(grid);
}

static GtkWidget *create_fields(const PsBlock *block)
{
    GtkGrid *grid = ps_fact_grid_new();

    for (guint i = 0; i < block->rows->len; i++)
        ps_fact_grid_set_row(grid, i, get_text(block, i, 0), get_text(block, i, 1));
    return GTK_WIDGET(grid);
}

/* The tables of the summary and of a finding are part of what they state, and keep to their own
 * time. */
static gboolean follows_selection(const PsSection *section)
{
    return section->kind != PS_SECTION_SUMMARY && section->kind != PS_SECTION_FINDING;
}

static void show_without_selection(GtkWidget *note, PsTimeline *timeline)
{
    gtk_widget_set_visible(note, !ps_timeline_has_selection(timeline));
}

/* The note under a reader's table counts the rows that it left out of the whole log's. */
static GtkWidget *create_note(PsSheet *sheet, const PsSection *section, guint index)
{
    const PsBlock *above = index > 0 ? section->blocks->pdata[index - 1] : NULL;
    PsTimeline *timeline = ps_results_get_timeline(ps_sheet_get_results(sheet));
    GtkWidget *note = create_text(section->blocks->pdata[index], "dim-label");

    if (above && above->type == PS_BLOCK_TABLE && above->key && follows_selection(section)) {
        g_signal_connect_object(timeline, "notify::range", G_CALLBACK(show_without_selection), note,
                                G_CONNECT_SWAPPED);
        show_without_selection(note, timeline);
    }
    return note;
}

static GtkWidget *create_table(PsSheet *sheet, const PsSection *section, PsBlock *block)
{
    if (follows_selection(section))
        return ps_timed_table_new(ps_sheet_get_results(sheet), section, block);

    GtkWidget *view = ps_table_view_new(section->title);
    ps_table_view_show(PS_TABLE_VIEW(view), block, PS_RANGE_ALL);
    return view;
}

static GtkWidget *create_block(PsSheet *sheet, const PsSection *section, guint index)
{
    PsBlock *block = section->blocks->pdata[index];

    switch (block->type) {
    case PS_BLOCK_HEADING:
        return create_heading(block);
    case PS_BLOCK_NOTE:
        return create_note(sheet, section, index);
    case PS_BLOCK_BULLET:
    case PS_BLOCK_STEP:
        return create_item(section, index);
    case PS_BLOCK_CODE:
        return create_text(block, "monospace");
    case PS_BLOCK_CALLOUT:
        return create_callout(block);
    case PS_BLOCK_ATTACHMENT:
        return create_attachment(block);
    case PS_BLOCK_FIGURES:
        return create_figures(block);
    case PS_BLOCK_FIELDS:
        return create_fields(block);
    case PS_BLOCK_TABLE:
        return create_table(sheet, section, block);
    case PS_BLOCK_CHAIN:
    case PS_BLOCK_GRID:
    case PS_BLOCK_FLAME:
        return ps_picture_view_new(block, ps_chart_data_get_source(ps_results_get_chart_data(
                                              ps_sheet_get_results(sheet))));
    default:
        return create_text(block, NULL);
    }
}

void ps_sheet_add_block(PsSheet *sheet, const PsSection *section, guint index)
{
    g_return_if_fail(PS_IS_SHEET(sheet));
    g_return_if_fail(section != NULL && index < section->blocks->len);

    const PsBlock *block = section->blocks->pdata[index];

    if (block->type == PS_BLOCK_CHART && block->chart)
        ps_sheet_add_chart(sheet, block->chart);
    else
        ps_sheet_add(sheet, create_block(sheet, section, index));
}

static void add_block_step(PsSheet *sheet, guint index, gpointer section)
{
    ps_sheet_add_block(sheet, section, index);
}

void ps_sheet_add_blocks(PsSheet *sheet, const PsSection *section)
{
    g_return_if_fail(section != NULL);

    ps_sheet_add_lazily(sheet, section->blocks->len, add_block_step, (gpointer)section, NULL);
}
