/* Drives the results view in tests. `view` is the view or anything that holds it. */
#pragma once

#include "app/charts/chart-view.h"
#include "app/results/model/results.h"
#include "gui/gui-support.h"

/* Runs a job on `paths`, which end with NULL, and returns its results. They are also saved as
 * case.perfsleuth in the scratch folder. */
PsCaseContents *ps_results_run(const char *const *paths);

/* Reads that file, as if the program had been started again. */
PsCaseContents *ps_results_load(void);

/* Shows a case in a window of its own, 1366 × 768. Takes `contents`. */
GtkWindow *ps_results_open(PsCaseContents *contents);

/* Checks that the results, and so every page that held them, are finalized. */
void ps_results_close(GtkWindow *window);

PsResults *ps_results_find(gpointer view);
PsTimeline *ps_results_find_timeline(gpointer view);

/* Whether its picture has the widget's size and the timeline's range. A forecast has a timeline of
 * its own, so only its size counts. */
gboolean ps_results_chart_is_drawn(PsChartView *chart, PsTimeline *timeline);

/* Waits until the first chart whose card shows `title`, or any with NULL, has been drawn. */
PsChartView *ps_results_expect_chart(gpointer view, const char *title);

/* Selects a row of the tree. */
void ps_results_choose(gpointer view, const char *title);

/* Types into the search of the tree, and waits for its result. */
void ps_results_search(gpointer view, const char *text);

/* Selects the first row of the tree that a search for `title` leaves, however deep it lies. */
void ps_results_go_to(gpointer view, const char *title);

/* Chooses an item from the menu of the button that has this tooltip. */
void ps_results_use_menu(gpointer view, const char *tooltip, const char *item);

/* In the chart builder, ticks the first counter that a search finds. */
void ps_results_tick_counter(gpointer view, const char *search);

/* Whether a cell of a long list has exactly this text. */
gboolean ps_results_has_cell(gpointer widget, const char *text);

/* For benchmarks: the milliseconds that a long list takes for a step of the wheel, or for a jump.
 * It is processor time, which other programs disturb less than they do the clock. */
double ps_results_time_scrolling(gpointer view, gboolean jumps);

/* Presses a button of a dialog, and waits for that to go. */
void ps_results_close_dialog(GtkWindow *dialog, const char *button);

/* Saves the report from the export dialog in the format of this name, and waits for the file. */
void ps_results_export(GtkWindow *dialog, const char *format, const char *path);

/* Moves the real pointer to a point near the top of a widget, and then runs xdotool's `commands`.
 */
void ps_gui_point_at(gpointer widget, double x, const char *commands);
