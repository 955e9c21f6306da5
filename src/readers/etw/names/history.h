/* What an id, a handle or a key stood for at each moment, since Windows uses them again. */
#pragma once

#include "readers/profile/ids.h"

/* Filled in the order of time, then sealed, then searched. */
typedef struct PsHistory PsHistory;

PsHistory *ps_history_new(void);
void ps_history_free(PsHistory *self);

/* From `ticks` on, `key` stands for `value`. */
void ps_history_begin(PsHistory *self, guint64 key, gint64 ticks, guint32 value);

/* Says what `key` stands for now. Unless that is known, it has done so since its last end. */
void ps_history_confirm(PsHistory *self, guint64 key, guint32 value);
void ps_history_end(PsHistory *self, guint64 key, gint64 ticks);

/* While filling: the newest value, or PS_NO_ID. Without `ended_too`, it must not have ended. */
guint32 ps_history_get_newest(const PsHistory *self, guint64 key, gboolean ended_too);

void ps_history_seal(PsHistory *self);

/* The value that had begun last by then, even if it has ended; or PS_NO_ID. */
guint32 ps_history_find(const PsHistory *self, guint64 key, gint64 ticks);

/* The same, but PS_NO_ID after the key's last end. */
guint32 ps_history_find_live(const PsHistory *self, guint64 key, gint64 ticks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsHistory, ps_history_free)
