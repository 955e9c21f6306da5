/* Looks for our signature at the end of a file, where every format that we write can hold it. */
#include "base/signature.h"

#include <gio/gio.h>

/* The signature, and the most that a format puts after it: a PDF's pointer to its index. */
#define TAIL_SIZE 64

gboolean ps_file_has_signature(const char *path)
{
    g_return_val_if_fail(path != NULL, FALSE);

    /* Opening a pipe would wait for ever. */
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return FALSE;

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    char tail[TAIL_SIZE];
    gsize size = 0;

    if (!stream || !g_seekable_seek(G_SEEKABLE(stream), -TAIL_SIZE, G_SEEK_END, NULL, NULL) ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), tail, sizeof tail, &size, NULL, NULL))
        return FALSE;
    for (gsize i = 0; i + strlen(PS_SIGNATURE) <= size; i++)
        if (memcmp(tail + i, PS_SIGNATURE, strlen(PS_SIGNATURE)) == 0)
            return TRUE;
    return FALSE;
}
