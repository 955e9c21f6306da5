/* Finds what is known of a machine before any trouble is looked for: the time that its log covers,
 * its reboots and gaps, and what the rules judged. */
#pragma once

#include "diagnosis/measures/machine.h"

/* Call it once the outcomes are added. */
void ps_machine_find_coverage(PsMachine *self);
