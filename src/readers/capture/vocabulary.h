/* Process Monitor's names for classes, operations, results and control codes, and their meaning. */
#pragma once

#include "readers/capture/capture.h"

/* "Registry", "File System", … */
const char *ps_capture_class_to_string(PsCaptureClass event_class);

/* For an export without the column of classes. */
PsCaptureClass ps_capture_class_guess(const char *operation);

/* The name of a numbered operation, or NULL. `minor` counts for the file system alone, and the
 * names of network operations lack their protocol. */
const char *ps_capture_name_operation(PsCaptureClass event_class, guint major, guint minor);

/* The name of a whole group of file operations, for one whose `minor` has none; or NULL. */
const char *ps_capture_name_file_group(guint major);

/* The name of an NTSTATUS, or NULL. */
const char *ps_capture_name_result(guint32 status);
PsCaptureEnding ps_capture_judge_result(const char *result);

/* The name of a file system control code, or NULL. */
const char *ps_capture_name_control(guint32 code);

/* `control` is the name of a FileSystemControl's code: "" for an unknown code, and NULL where the
 * file does not hold it. */
PsCaptureAct ps_capture_judge_operation(const PsCaptureEvent *event, const char *control);
