/* Feeds arbitrary bytes to the reader of binary logs. */
#include "readers/blg/blg-reader.h"
#include "support/options.h"
#include "support/reading.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PsInput) input = ps_input_new_for_bytes("fuzz.blg", bytes);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    PsReadOptions options = PS_READ_OPTIONS_INIT;

    if (!ps_blg_sniff(input))
        return 0;
    g_auto(PsPeek) peek = PS_PEEK_INIT;
    peek.wants_range = TRUE;
    ps_blg_peek(input, NULL, &peek);
    g_ptr_array_add(inputs, input);

    /* Loading the table of names takes longer than all else. */
    options.keep_names = size % 64 != 1;
    options.chunk_size = 1 + size / 12;
    if (size % 3 == 0)
        options.wall_range.begin = 1740996030 * PS_SECOND;

    PsLog *log = ps_test_read_counter_inputs(inputs, &options, NULL, NULL);
    g_clear_pointer(&log, ps_log_unref);
    return 0;
}
