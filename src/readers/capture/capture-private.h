/* What a format needs to make a capture. */
#pragma once

#include "readers/capture/capture.h"

/* How the events of an open capture are read. */
typedef struct PsCaptureAccess {
    void (*free_layout)(gpointer layout);

    /* A reader is the format's part of a cursor. */
    gpointer (*new_reader)(const PsCapture *capture);
    void (*free_reader)(gpointer reader);
    gboolean (*read)(gpointer reader, PsCaptureEvent *event, GError **error);
    char *(*describe)(gpointer reader, const PsCaptureEvent *event);

    /* Appends PsCaptureFrame without modules. NULL for a format without stacks. */
    void (*get_stack)(gpointer reader, GArray *frames);
} PsCaptureAccess;

/* A capture without processes or events. `access` is static. */
PsCapture *ps_capture_new(PsInput *input, const PsCaptureAccess *access);

/* Adds a process about which nothing is known yet. */
PsCaptureProcess *ps_capture_add_process(PsCapture *self);

/* A copy that lasts as long as the capture. */
const char *ps_capture_keep(PsCapture *self, const char *text);

/* Links the processes to their parents and puts them in the order of their tree. */
void ps_capture_build_tree(PsCapture *self);
