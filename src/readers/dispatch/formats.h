/* The table of formats. A format is a folder of its own, and one row in readers/dispatch/formats.c.
 */
#pragma once

#include "readers/reader.h"

/* The rows, in the order in which they are asked and read. */
const PsReader *ps_readers_get(gsize *count);

/* The first row that knows the file, or NULL. */
const PsReader *ps_reader_find(PsInput *input);
