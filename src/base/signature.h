/* Tells the files that we wrote from all others. */
#pragma once

#include <glib.h>

/* The words near the end of every report and image. */
#define PS_SIGNATURE "Written by Perfsleuth"

/* Whether `path` is a regular file, and an HTML, XML, JSON, PDF, Word or image file of ours. It
 * reads only the last bytes. A file that another program has saved again is no longer ours. */
gboolean ps_file_has_signature(const char *path);
