/* A small synthetic capture with one of everything, and captures as text. */
#pragma once

#include "readers/capture/capture.h"
#include "readers/evidence-fixture.h"
#include "readers/procmon/pml-writer.h"

/* On ACMEAPP, shop.exe starts, misses a library, is refused a file, reads slowly through a virus
 * scanner, talks to a database and crashes. Returns the path of the scratch file. */
const char *ps_test_write_shop_capture(const char *relative, gboolean is_64_bit);

/* Both last until the test case ends. `options` may be NULL. */
PsInput *ps_test_open_input(const char *path);
PsEvidence *ps_test_read_capture(const char *path, const PsEvidenceOptions *options);

/* A line for each event of the first capture: "process|operation|path|result|ticks|detail". */
const char *ps_test_list_events(const PsEvidence *evidence);
