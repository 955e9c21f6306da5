/* The entries of a folder, in an order that is the same on every system. */
#pragma once

#include <glib.h>

/* Full paths. */
GStrv ps_folder_list(const char *path, GError **error);

/* The same for a folder of the user's configuration, which need not exist, without hidden files. */
GStrv ps_folder_list_config(const char *relative);
