/* What the readers of .pml files and of CSV exports have in common. */
#pragma once

#include "readers/capture/capture-private.h"
#include "readers/collector.h"

/* Long loops ask whether to go on after this many events. */
#define PS_CAPTURE_POLL_INTERVAL 4096

typedef struct {
    const char *name;
    const char *description;
    gboolean (*sniff)(PsInput *input);

    /* Fills in the capture and its `layout`, which is freed after a failure too. */
    gboolean (*open)(PsCapture *capture, PsEvidenceCollector *collector, GError **error);

    PsCaptureAccess access;
} PsCaptureFormat;

extern const PsCaptureFormat ps_pml_format;
extern const PsCaptureFormat ps_capture_csv_format;

/* The machine that a .pml file's header names, or "". */
char *ps_pml_peek_computer(PsInput *input);
