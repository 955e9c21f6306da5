/* Creates and frees the parts of a narrative. */
#pragma once

#include "narrative/model/finding.h"

/* With every list, empty. */
PsFinding *ps_finding_new(void);
void ps_finding_free(PsFinding *self);

/* Adds an empty link to the chain. */
PsLink *ps_finding_add_link(PsFinding *self);

/* `label` is static. A `value` of NULL adds nothing. */
void ps_finding_add_fact(PsFinding *self, const char *label, const char *value);

void ps_finding_chart_init(PsFindingChart *self, const char *title, PsUnit unit, PsRange zoom);
void ps_finding_chart_clear(PsFindingChart *self);
