/* Finds the one rise in a series that is otherwise calm, however small a part of the log it takes.
 */
#pragma once

#include "analysis/growth/lifetimes.h"

/* Sets `found` to the rise and some of the calm before it. False when there are several rises, when
 * the rise ebbs away as load does, or when it is a warm-up. `sign` is as for ps_lifetimes_find().
 */
gboolean ps_rise_find(const PsSeries *series, PsLifetime lifetime, double sign, PsLifetime *found);
