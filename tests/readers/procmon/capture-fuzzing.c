/* Uses everything that a capture offers, and checks that all its text is UTF-8. */
#include "readers/procmon/capture-fuzzing.h"
#include "support/options.h"

#include "readers/capture/filter.h"
#include "readers/procmon/procmon.h"

#define MOST_EVENTS 100

static void check_event(PsCaptureCursor *cursor, guint number)
{
    const PsCaptureEvent *event = ps_capture_cursor_read(cursor, number, NULL);

    g_assert(event != NULL);

    g_autofree char *detail = ps_capture_cursor_describe(cursor);
    g_autofree char *all = g_strconcat(event->process->name, event->process->command_line,
                                       event->operation, event->path, event->result, detail, NULL);
    g_autoptr(GArray) stack = ps_capture_cursor_get_stack(cursor);
    g_assert(g_utf8_validate(all, -1, NULL));
    for (guint i = 0; i < stack->len; i++)
        g_free(ps_capture_frame_to_string(&g_array_index(stack, PsCaptureFrame, i)));
}

void ps_fuzz_capture(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(PsInput) input = ps_input_new_for_bytes("fuzz", bytes);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    PsEvidenceOptions options = PS_EVIDENCE_OPTIONS_INIT;

    if (!ps_procmon_sniff(input))
        return;
    options.include_private = size % 2;
    options.date_order = size / 2 % 4;
    options.encoding = size % 16 > 0 ? "UTF-8" : NULL; /* Guessing a code page is slow. */
    g_ptr_array_add(inputs, input);

    g_auto(PsEvidenceCollector) collector;
    ps_evidence_collector_init(&collector, &options, inputs, NULL);
    if (!ps_procmon_read(&collector, inputs, NULL) || collector.evidence->captures->len == 0)
        return;

    PsCapture *capture = collector.evidence->captures->pdata[0];
    g_autoptr(PsCaptureFilter) filter = ps_capture_filter_new();
    ps_capture_filter_add(filter,
                          &(PsFilterRule){PS_FILTER_PATH, PS_RELATION_IS, (char *)"ä", TRUE});

    g_autoptr(GArray) numbers = ps_capture_filter_apply(filter, capture, NULL, NULL);
    g_autoptr(PsCaptureCursor) cursor = ps_capture_cursor_new(capture);
    for (guint i = MIN(numbers->len, MOST_EVENTS); i > 0; i--)
        check_event(cursor, g_array_index(numbers, guint, i - 1));
}
