/* A table that follows the selected time, with a line that says which time it covers. A table of
 * events or requests is added up anew, statistics are computed anew, and of any other table the
 * rows outside the time are hidden. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_TIMED_TABLE (ps_timed_table_get_type())
G_DECLARE_FINAL_TYPE(PsTimedTable, ps_timed_table, PS, TIMED_TABLE, GtkBox)

/* `table` is a block of `section`. */
GtkWidget *ps_timed_table_new(PsResults *results, const PsSection *section, PsBlock *table);
