/* The encodings of text logs, as the choices of a combo row. */
#pragma once

#include <adwaita.h>

#include "app/wizard/draft/job-form.h"

/* Fills the row, and binds it to the form's encoding. */
void ps_encoding_row_attach(AdwComboRow *row, PsJobForm *form);
