/* The small widgets that the pages of results are made of. Text is plain unless it says otherwise.
 */
#pragma once

#include "analysis/outcomes/outcome.h"
#include "document/block.h"

#include <adwaita.h>

/* A label that wraps, and one that is shortened to a line. `style` is a CSS class or NULL. */
GtkWidget *ps_paragraph_new(const char *text, const char *style);
GtkWidget *ps_short_label_new(const char *text, const char *style);

/* Pango markup, whose links the keyboard can reach. */
GtkWidget *ps_markup_paragraph_new(const char *markup, const char *style);

/* An empty label that wraps without adding hyphens. */
GtkWidget *ps_wrapping_label_new(void);

/* A grid of names and their values, and one more row of it. */
GtkGrid *ps_fact_grid_new(void);
void ps_fact_grid_set_row(GtkGrid *grid, guint row, const char *name, const char *value);

/* The CSS class that has the colour of a grade, and a badge in that colour. */
const char *ps_grade_get_style(PsGrade grade);
GtkWidget *ps_grade_badge_new(PsGrade grade);

/* The same for the status of an analysis. */
GtkWidget *ps_badge_new(PsStatus status);

/* A button that runs an action. `target` is floating, or NULL. */
GtkWidget *ps_action_button_new(const char *label, const char *action, GVariant *target);

/* A spinner with what is being waited for. */
GtkWidget *ps_waiting_new(const char *message);

/* The view's list, which has the actions "list.scroll-to-item" and "list.select-item". */
GtkWidget *ps_column_view_get_list(GtkColumnView *view);
