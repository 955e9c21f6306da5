/* The tables of readers as blocks. */
#pragma once

#include "document/block.h"
#include "readers/profile/trace.h"
#include "readers/records/table.h"

/* Its `key` is the table's. Any thread may call it. */
PsBlock *ps_block_new_for_table(const PsTable *table, const PsClock *clock);

/* Whether a cell is a small chart of block characters, "▁▃█▂". Few fonts have all eight, and a mix
 * of fonts would put the rows out of line, so it is set in one of these and never broken. */
gboolean ps_text_is_bars(const char *text);
#define PS_BARS_FONT "Segoe UI Symbol"
#define PS_BARS_FONTS PS_BARS_FONT ",DejaVu Sans"

/* What the table of a trace with this key adds up; PS_ACTIVITIES for one that is about none. */
PsActivity ps_table_key_get_activity(const char *key);
