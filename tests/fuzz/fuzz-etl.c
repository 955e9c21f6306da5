/* Feeds arbitrary bytes to the reader of ETW traces. */
#include "readers/etw/etw.h"
#include "readers/etw/file/container.h"
#include "readers/evidence-fuzzing.h"
#include "support/options.h"

static void decode(PsInput *input)
{
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;
    g_auto(PsEvidenceCollector) collector;

    options.include_private = TRUE;
    ps_evidence_collector_init(&collector, &options, inputs, NULL);

    PsEvidenceFile *file =
        ps_evidence_collector_begin_file(&collector, input, PS_EVIDENCE_ETW, "etl", "");
    g_autoptr(PsTrace) trace = ps_etw_read_trace(&collector, input, file, &(PsRange){0}, NULL);
    for (guint i = 0; trace != NULL && i < trace->texts->len; i++)
        g_assert(g_utf8_validate(ps_trace_get_text(trace, i), -1, NULL));
}

/* Series and tables cost far more than decoding, so only one input in sixteen goes that far. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PsInput) input = ps_input_new_for_bytes("fuzz", bytes);

    if (!ps_etl_sniff(input))
        return 0;
    if (g_bytes_hash(bytes) % 16 == 0)
        ps_fuzz_evidence(PS_EVIDENCE_ETW, data, size);
    else
        decode(input);
    return 0;
}
