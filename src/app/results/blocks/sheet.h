/* One scrolling page of the results view, which a kind of page fills from top to bottom. */
#pragma once

#include "app/results/model/results.h"

#include <adwaita.h>

#define PS_TYPE_SHEET (ps_sheet_get_type())
G_DECLARE_FINAL_TYPE(PsSheet, ps_sheet, PS, SHEET, AdwBin)

/* In pixels. Lines of text that are any longer are hard to follow. */
#define PS_SHEET_MAX_WIDTH 1400

PsSheet *ps_sheet_new(PsResults *results);
PsResults *ps_sheet_get_results(PsSheet *self);

/* That of the results when the sheet was made. Its sections last as long as the sheet. */
const PsDocument *ps_sheet_get_document(PsSheet *self);

void ps_sheet_add(PsSheet *self, GtkWidget *widget);

/* A title, to whose row the caller may add badges and buttons. `detail` may be NULL. */
GtkBox *ps_sheet_add_title(PsSheet *self, const char *title, const char *detail);
GtkBox *ps_sheet_add_heading(PsSheet *self, const char *title, const char *detail);

/* Both add nothing for NULL or "". A note is dimmed. */
void ps_sheet_add_text(PsSheet *self, const char *text);
void ps_sheet_add_note(PsSheet *self, const char *text);

void ps_sheet_add_chart(PsSheet *self, const PsChartSpec *spec);

/* For a page whose lists scroll by themselves: `widget` takes the place of all other content. */
void ps_sheet_set_content(PsSheet *self, GtkWidget *widget);

/* A widget that goes beside the page and the strip above it; or NULL. */
void ps_sheet_set_panel(PsSheet *self, GtkWidget *panel);
GtkWidget *ps_sheet_get_panel(PsSheet *self);

typedef void (*PsSheetStep)(PsSheet *sheet, guint index, gpointer data);

/* Calls `step` for each index below `count`, one for each frame and only as the reader scrolls near
 * the end, so that a page of any length opens at once. Several of these run one after another. */
void ps_sheet_add_lazily(PsSheet *self, guint count, PsSheetStep step, gpointer data,
                         GDestroyNotify destroy);

typedef gboolean (*PsSheetPrepare)(gpointer data, PsWork *work, GError **error);
typedef void (*PsSheetFill)(PsSheet *sheet, gpointer data);

/* Shows a spinner while `prepare` runs on a worker; then calls `fill`, or shows the error. */
void ps_sheet_load(PsSheet *self, const char *message, PsSheetPrepare prepare, PsSheetFill fill,
                   gpointer data, GDestroyNotify destroy);

/* For a page that cannot do without the logs: has them read, and says how that is going. The view
 * fills such a page anew when there is news. */
void ps_sheet_wait_for_logs(PsSheet *self);
gboolean ps_sheet_waits_for_logs(PsSheet *self);

/* Says why the logs could not be read, and offers to locate them. */
void ps_sheet_add_logs_problem(PsSheet *self, const char *problem);

/* The vertical one. */
GtkAdjustment *ps_sheet_get_adjustment(PsSheet *self);

/* Scrolls down to `offset`, as soon as the page has grown that long. */
void ps_sheet_scroll_to(PsSheet *self, double offset);

/* Borrowed. NULL on a page without charts. */
const PsChartSpec *ps_sheet_get_first_chart(PsSheet *self);

/* Scrolls so that the first chart is in sight. */
void ps_sheet_reveal_chart(PsSheet *self);
