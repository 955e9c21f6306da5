/* Reads any bytes as a text log, in small chunks, and walks all that comes of it. */
#include "log/log-fixture.h"
#include "support/options.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_autoptr(GError) error = NULL;

    /* Loading the table of names takes longer than all else. */
    options.keep_names = size % 64 != 1;
    options.chunk_size = 32 + size / 12;
    options.vector_path = size % 4;
    if (size % 3 == 0)
        options.wall_range.begin = ps_test_wall("2025-11-02T01:59:50");

    g_autoptr(PsLog) log = ps_test_read_bytes(data, size, &options, 1, &error);
    g_assert_true((log == NULL) == (error != NULL));
    if (log != NULL)
        g_free(ps_test_log_values(log));
    return 0;
}
