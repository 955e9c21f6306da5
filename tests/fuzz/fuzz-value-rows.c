/* Reads any bytes as a counter log with one row for each value, and walks all that comes of it. */
#include "log/log-fixture.h"
#include "readers/value-rows/value-rows.h"
#include "support/options.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PsInput) input = ps_input_new_for_bytes("a.csv", bytes);
    PsReadOptions options = PS_READ_OPTIONS_INIT;
    g_auto(PsPeek) peek = PS_PEEK_INIT;
    g_autoptr(GError) error = NULL;

    if (!ps_value_rows_sniff(input))
        return 0;
    options.keep_names = TRUE;
    ps_value_rows_peek(input, &options, &peek);

    g_autoptr(PsLog) log = ps_test_read_input(input, &options, 1, &error);
    g_assert_true((log == NULL) == (error != NULL));
    if (log != NULL)
        g_free(ps_test_log_values(log));
    return 0;
}
