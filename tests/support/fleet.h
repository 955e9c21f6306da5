/* Lines for ps_rig_log() of machines M0, M1 and so on, with 150 samples each. */
#pragma once

#include <glib.h>

/* Machines `first` up to `end` run at 10 % or, from their 60th sample to their 90th, at `level`. If
 * `program` is not NULL, that process takes the difference. */
void ps_test_add_machines(GString *lines, int first, int end, int level, const char *program);
