/* Compares the reading of evidence with a plain read of the same file. */
#include "readers/evidence-timing.h"

#include "readers/evidence-fixture.h"
#include "support/options.h"
#include "support/reading.h"

#include <time.h>

#define MIB ((guint64)1024 * 1024)

static double time_plain_read(PsInput *input)
{
    g_autofree char *block = g_malloc(MIB);
    g_autoptr(GTimer) timer = g_timer_new();

    for (guint64 offset = 0; ps_input_read_at(input, offset, block, MIB, NULL) > 0; offset += MIB)
        continue;
    return g_timer_elapsed(timer, NULL);
}

PsEvidence *ps_time_evidence(const char *path, guint64 count, GError **error)
{
    g_autoptr(PsInput) input = ps_input_open(path, error);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();

    if (input == NULL)
        return NULL;
    g_ptr_array_add(inputs, input);

    double plain = time_plain_read(input);
    clock_t start = clock();
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(PsEvidence) evidence =
        ps_test_read_evidence_inputs(inputs, &PS_EVIDENCE_OPTIONS_INIT, NULL, error);
    double seconds = g_timer_elapsed(timer, NULL);
    if (evidence == NULL)
        return NULL;

    const PsEvidenceFile *file = evidence->files->pdata[0];
    g_assert_cmpuint(file->records, ==, count);
    g_print("%s of %" G_GUINT64_FORMAT " MiB, %" G_GUINT64_FORMAT " records\n", file->description,
            ps_input_get_size(input) / MIB, count);
    g_print("Plain read   %6.2f s\nPerfsleuth   %6.2f s, %.1f times the plain read\n", plain,
            seconds, seconds / plain);
    g_print("  of the CPU %6.2f s\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    ps_test_print_peak_memory();
    return g_steal_pointer(&evidence);
}
