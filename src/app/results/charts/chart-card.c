/* The card around a chart: its legend, its statistics and its images. */
#include "app/results/charts/chart-card.h"

#include "app/common/file-chooser.h"
#include "app/common/labels.h"
#include "app/common/resources.h"
#include "app/common/saving.h"
#include "app/common/task.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "base/paths.h"
#include "chart/image/image.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The legend shows percentages to a thousandth. */
#define PERCENT_STEPS 1000

/* In characters: a column of the legend, that of the trend with its sign, and what a line's check
 * box and name need to be told from the others. */
#define COLUMN_WIDTH 9
#define TREND_WIDTH 11
#define LEAST_NAME_WIDTH 28

/* In pixels, for a picture that is copied or saved. */
#define IMAGE_HEIGHT 280

enum {
    AT_CURSOR,
    MINIMUM,
    AVERAGE,
    MAXIMUM,
    PERCENTILE,
    TREND,
    COLUMNS
};

typedef struct {
    GtkWidget *toggle;
    GtkEventController *motion;
    GtkInscription *cells[COLUMNS];
} Row;

struct _PsChartCard {
    GtkBox parent_instance;

    /* From the template. */
    GtkLabel *title;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkBox *legend;

    PsChartView *view;
    GtkLabel *caption;
    GtkInscription *headings[COLUMNS];
    Row rows[PS_CHART_MAX_LINES];
    guint hidden;
    gboolean is_thinned;
    PsImageFormat format; /* Of the file that is being chosen. */

    PsChart *chart;
    PsTimeline *timeline;
    PsWork *copying;
};

G_DEFINE_FINAL_TYPE(PsChartCard, ps_chart_card, GTK_TYPE_BOX)

static void set_cell(GtkInscription *cell, char *text)
{
    gtk_inscription_set_text(cell, text);
    g_free(text);
}

static void show_caption(PsChartCard *self)
{
    g_autoptr(GString) caption = g_string_new(NULL);
    guint more = self->chart->left_out;
    g_autofree char *note =
        g_strdup_printf(ngettext("%u more not drawn", "%u more not drawn", more), more);

    if (ps_timeline_has_selection(self->timeline))
        ps_phrase_append(caption, _("In the selected time"));
    if (self->is_thinned)
        ps_phrase_append(caption, _("Thinned samples"));
    if (more > 0)
        ps_phrase_append(caption, note);
    if (!g_str_equal(caption->str, gtk_label_get_text(self->caption)))
        gtk_label_set_text(self->caption, caption->str);
}

/* Three digits of a tiny percentage say nothing, and would not fit their column. */
static PsStatistics round_for_legend(PsStatistics statistics, PsUnit unit)
{
    double *figures[] = {&statistics.min, &statistics.max, &statistics.avg, &statistics.p95,
                         &statistics.trend_per_hour};

    for (gsize i = 0; unit == PS_UNIT_PERCENT && i < G_N_ELEMENTS(figures); i++)
        *figures[i] = round(*figures[i] * PERCENT_STEPS) / PERCENT_STEPS;
    return statistics;
}

static int get_column_width(guint column)
{
    return column == TREND ? TREND_WIDTH : COLUMN_WIDTH;
}

/* Shows the columns that fit beside the names, the most useful first. The crosshair has a box of
 * its own for the values at the cursor, so those come last. */
static void fit_columns(PsChartCard *self)
{
    static const guint order[COLUMNS] = {MAXIMUM, MINIMUM, AVERAGE, PERCENTILE, TREND, AT_CURSOR};
    GtkWidget *legend = GTK_WIDGET(self->legend);
    PangoFontMetrics *metrics =
        pango_context_get_metrics(gtk_widget_get_pango_context(legend), NULL, NULL);
    int digit = MAX(pango_font_metrics_get_approximate_digit_width(metrics), 1);
    int room = gtk_widget_get_width(legend) * PANGO_SCALE / digit - LEAST_NAME_WIDTH;

    pango_font_metrics_unref(metrics);
    for (guint i = 0; i < COLUMNS; i++) {
        guint column = order[i];

        room -= get_column_width(column);

        gboolean is_shown = column == MINIMUM || column == MAXIMUM ||
                            (!self->is_thinned && (room >= 0 || gtk_widget_get_width(legend) == 0));
        gtk_widget_set_visible(GTK_WIDGET(self->headings[column]), is_shown);
        for (guint line = 0; line < self->chart->lines->len; line++)
            gtk_widget_set_visible(GTK_WIDGET(self->rows[line].cells[column]), is_shown);
    }
}

/* Thinning keeps the extremes of a series, and none of its other statistics. */
static void rendered_cb(PsChartCard *self)
{
    const PsChartFrame *frame = ps_chart_view_get_frame(self->view);
    gboolean has_trend = ps_range_shows_trend(frame->selection);

    show_caption(self);
    fit_columns(self);
    for (guint i = 0; frame->chart == self->chart && i < self->chart->lines->len; i++) {
        PsUnit unit = ps_chart_get_line(self->chart, i)->unit;
        PsStatistics statistics = round_for_legend(frame->statistics[i], unit);
        GtkInscription **cells = self->rows[i].cells;

        set_cell(cells[MINIMUM], ps_format_value(statistics.min, unit));
        set_cell(cells[MAXIMUM], ps_format_value(statistics.max, unit));
        if (self->is_thinned)
            continue;
        set_cell(cells[AVERAGE], ps_format_value(statistics.avg, unit));
        set_cell(cells[PERCENTILE], ps_format_value(statistics.p95, unit));
        set_cell(cells[TREND], has_trend ? ps_word_overall_trend(&statistics, unit) : NULL);
    }
}

static void crosshair_changed_cb(PsChartCard *self)
{
    const PsCrosshair *crosshair = ps_chart_view_get_crosshair(self->view);

    for (guint i = 0; self->chart && i < self->chart->lines->len; i++)
        set_cell(self->rows[i].cells[AT_CURSOR],
                 crosshair ? ps_format_value(crosshair->values[i],
                                             ps_chart_get_line(self->chart, i)->unit)
                           : NULL);
}

/* A line stands out while the pointer or the keyboard is on its row. */
static void update_lines(PsChartCard *self)
{
    guint highlighted = 0;

    if (!self->chart)
        return;
    self->hidden = 0;
    for (guint i = 0; i < PS_CHART_MAX_LINES && self->rows[i].toggle; i++) {
        const Row *row = &self->rows[i];

        if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(row->toggle)))
            self->hidden |= 1u << i;
        else if (gtk_event_controller_motion_contains_pointer(
                     GTK_EVENT_CONTROLLER_MOTION(row->motion)) ||
                 gtk_widget_has_visible_focus(row->toggle))
            highlighted |= 1u << i;
    }
    ps_chart_view_set_hidden(self->view, self->hidden);
    ps_chart_view_set_highlighted(self->view, highlighted);
}

/* Unlike a label, an inscription does not lay the page out again when its text changes. */
static GtkInscription *add_cell(GtkWidget *row, guint column, const char *text)
{
    int width = get_column_width(column);
    GtkWidget *cell = g_object_new(GTK_TYPE_INSCRIPTION, "text", text, "xalign", 1.0, "min-chars",
                                   width, "nat-chars", width, "text-overflow",
                                   GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

    gtk_box_append(GTK_BOX(row), cell);
    return GTK_INSCRIPTION(cell);
}

static void add_headings(PsChartCard *self)
{
    const char *headings[COLUMNS] = {_("At cursor"), _("Min"),      _("Avg"),
                                     _("Max"),       _("95th pct"), _("Trend/h")};
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

    self->caption = GTK_LABEL(ps_short_label_new("", NULL));
    gtk_widget_add_css_class(row, "dim-label");
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->caption));
    for (guint column = 0; column < COLUMNS; column++)
        self->headings[column] = add_cell(row, column, headings[column]);
    gtk_box_append(self->legend, row);
}

static void add_row(PsChartCard *self, guint index)
{
    const PsChartLine *line = ps_chart_get_line(self->chart, index);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    g_autofree char *colour =
        line->is_muted ? g_strdup("muted") : g_strdup_printf("line-%u", index);
    Row *row = &self->rows[index];

    row->toggle = g_object_new(GTK_TYPE_CHECK_BUTTON, "active", TRUE, "hexpand", TRUE, "child",
                               ps_short_label_new(line->label, NULL), NULL);
    ps_widget_set_tooltip(row->toggle, ps_series_get_path(line->series)->text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   line->label, -1);
    gtk_widget_add_css_class(row->toggle, colour);
    gtk_box_append(GTK_BOX(box), row->toggle);
    for (guint column = 0; column < COLUMNS; column++)
        row->cells[column] = add_cell(box, column, NULL);

    row->motion = gtk_event_controller_motion_new();
    gtk_widget_add_controller(box, row->motion);
    gtk_widget_add_css_class(box, "line");
    g_signal_connect_swapped(row->motion, "notify::contains-pointer", G_CALLBACK(update_lines),
                             self);
    g_signal_connect_swapped(row->toggle, "toggled", G_CALLBACK(update_lines), self);
    g_signal_connect_swapped(row->toggle, "notify::has-focus", G_CALLBACK(update_lines), self);
    gtk_box_append(self->legend, box);
}

typedef struct {
    PsChart *chart;
    PsRange range;
    PsChartStyle style;
    PsImageFormat format;
} Image;

/* Images go into documents, so they are light whatever the window is. */
static Image *image_new(PsChartCard *self, PsImageFormat format)
{
    Image *image = g_new(Image, 1);

    *image = (Image){ps_chart_ref(self->chart), ps_timeline_get_range(self->timeline),
                     PS_CHART_STYLE_INIT, format};
    image->style.hidden = self->hidden;
    image->style.height = MAX(IMAGE_HEIGHT, ps_chart_get_natural_height(self->chart));
    image->style.scale = 2;
    return image;
}

static void free_image(gpointer data)
{
    g_autofree Image *image = data;

    ps_chart_unref(image->chart);
}

static GBytes *render_image(const Image *image, PsWork *work, GError **error)
{
    return ps_chart_render(image->chart, image->range, &image->style, image->format, work, error);
}

static gpointer make_texture(gpointer image, PsWork *work, GError **error)
{
    g_autoptr(GBytes) bytes = render_image(image, work, error);

    return bytes ? gdk_texture_new_from_bytes(bytes, error) : NULL;
}

static void texture_made_cb(gpointer owner, gpointer result, const GError *error)
{
    g_autoptr(GdkTexture) texture = result;

    if (texture)
        gdk_clipboard_set_texture(gtk_widget_get_clipboard(owner), texture);
    ps_toast(owner, texture ? _("Chart copied") : error->message);
}

static void copy_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    static const PsTaskKind kind = {make_texture, free_image, g_object_unref, texture_made_cb};
    PsChartCard *self = PS_CHART_CARD(widget);

    ps_task_start(&self->copying, &kind, image_new(self, PS_IMAGE_PNG), self);
}

static gpointer make_csv(gpointer data, PsWork *work, GError **error)
{
    const Image *image = data;

    return ps_chart_to_csv(image->chart, image->range);
}

static void csv_made_cb(gpointer owner, gpointer result, const GError *error)
{
    g_autofree char *csv = result;

    gdk_clipboard_set_text(gtk_widget_get_clipboard(owner), csv);
    ps_toast(owner,
             PS_CHART_CARD(owner)->is_thinned ? _("Thinned samples copied") : _("Samples copied"));
}

static void copy_csv_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    static const PsTaskKind kind = {make_csv, free_image, g_free, csv_made_cb};
    PsChartCard *self = PS_CHART_CARD(widget);

    ps_task_start(&self->copying, &kind, image_new(self, PS_IMAGE_PNG), self);
}

static gboolean write_image(gpointer image, const char *path, PsWork *work, GError **error)
{
    g_autoptr(GBytes) bytes = render_image(image, work, error);

    return bytes &&
           ps_output_save(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static void file_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    PsChartCard *self = PS_CHART_CARD(widget);

    ps_save_in_background(widget, paths[0], write_image, image_new(self, self->format), free_image);
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsChartCard *self = PS_CHART_CARD(widget);
    const char *extension = g_variant_get_string(parameter, NULL);
    g_autofree char *stem = ps_paths_make_safe_name(self->chart->title);
    g_autofree char *suggestion = g_strconcat(stem, ".", extension, NULL);

    self->format = g_str_equal(extension, "svg") ? PS_IMAGE_SVG : PS_IMAGE_PNG;
    ps_file_chooser_save(widget, _("Save Chart"), suggestion, file_chosen_cb);
}

static void ps_chart_card_dispose(GObject *object)
{
    PsChartCard *self = PS_CHART_CARD(object);

    ps_task_cancel(&self->copying);
    g_clear_object(&self->timeline);
    g_clear_pointer(&self->chart, ps_chart_unref);
    G_OBJECT_CLASS(ps_chart_card_parent_class)->dispose(object);
}

static void ps_chart_card_class_init(PsChartCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_chart_card_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("results/chart-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsChartCard, title);
    gtk_widget_class_bind_template_child(widget_class, PsChartCard, menu_button);
    gtk_widget_class_bind_template_child(widget_class, PsChartCard, menu);
    gtk_widget_class_bind_template_child(widget_class, PsChartCard, legend);
    gtk_widget_class_install_action(widget_class, "chart.copy", NULL, copy_action);
    gtk_widget_class_install_action(widget_class, "chart.copy-csv", NULL, copy_csv_action);
    gtk_widget_class_install_action(widget_class, "chart.save", "s", save_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "chart.copy",
                                        NULL);
}

static void ps_chart_card_init(PsChartCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ps_menu_button_set_lazily(self->menu_button, self->menu);
}

GtkWidget *ps_chart_card_new(PsChart *chart, PsChartData *data, gboolean is_thinned,
                             PsTimeline *timeline)
{
    g_return_val_if_fail(chart != NULL, NULL);
    g_return_val_if_fail(PS_IS_TIMELINE(timeline), NULL);

    PsChartCard *self = g_object_new(PS_TYPE_CHART_CARD, NULL);

    self->timeline = g_object_ref(timeline);
    self->view = PS_CHART_VIEW(ps_chart_view_new(chart, timeline));
    gtk_widget_insert_before(GTK_WIDGET(self->view), GTK_WIDGET(self), GTK_WIDGET(self->legend));
    g_signal_connect_swapped(self->view, "rendered", G_CALLBACK(rendered_cb), self);
    g_signal_connect_swapped(self->view, "crosshair-changed", G_CALLBACK(crosshair_changed_cb),
                             self);
    ps_chart_card_set_chart(self, chart, data, is_thinned);
    return GTK_WIDGET(self);
}

void ps_chart_card_set_chart(PsChartCard *self, PsChart *chart, PsChartData *data,
                             gboolean is_thinned)
{
    g_return_if_fail(PS_IS_CHART_CARD(self));
    g_return_if_fail(chart != NULL);

    /* Without a chart, rows that lose the pointer or the focus as they go change nothing. */
    g_clear_pointer(&self->chart, ps_chart_unref);
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(self->legend)));)
        gtk_box_remove(self->legend, row);
    memset(self->rows, 0, sizeof self->rows);

    self->chart = ps_chart_ref(chart);
    self->is_thinned = is_thinned;
    gtk_label_set_text(self->title, chart->title);
    add_headings(self);
    for (guint i = 0; i < chart->lines->len; i++)
        add_row(self, i);
    fit_columns(self);
    ps_chart_view_set_data(self->view, data);
    ps_chart_view_set_chart(self->view, chart);
    g_object_set(self->view, "height-request", ps_chart_get_natural_height(chart), NULL);
    update_lines(self);
}

void ps_chart_card_make_compact(PsChartCard *self, int height)
{
    g_return_if_fail(PS_IS_CHART_CARD(self));

    g_object_set(self->view, "height-request", height, NULL);
    gtk_widget_hide(gtk_widget_get_parent(GTK_WIDGET(self->title)));
    gtk_widget_hide(GTK_WIDGET(self->legend));
}
