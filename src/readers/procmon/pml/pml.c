/* Opens a .pml file and finds its events: by its index, or by their look where that is lost. */
#include "readers/procmon/pml/pml.h"

#include "base/error.h"
#include "readers/capture/vocabulary.h"

#include <glib/gi18n-lib.h>

#define HEADER_SIZE 0x3A8
#define COMPUTER_OFFSET 0x0C
#define COMPUTER_SIZE 32
#define KNOWN_VERSION 9
#define FILETIME_OF_1970 G_GUINT64_CONSTANT(116444736000000000)

/* Several times what Process Monitor writes. */
#define MAX_STACK_DEPTH 1024

/* Far above what a real event has. They tell an event from damage, also where the index is lost. */
#define MAX_DETAILS_SIZE ((guint32)1 << 20)
#define MAX_OPERATION 255
#define MAX_DURATION ((guint64)366 * 24 * 3600 * PS_TICKS_PER_SECOND)

/* Between two events. Bytes that merely look like one have a time from any of two centuries. */
#define LONGEST_PAUSE (7 * PS_DAY)

/* Each costs memory, and only damage makes so many. */
#define MAX_NAMELESS_PROCESSES 100000

/* Offsets in the header of the file. The last five hold an address or the offset of a table. */
enum {
    HEADER_VERSION = 4,
    HEADER_IS_64_BIT = 8,
    HEADER_EVENT_COUNT = 0x234,
    HEADER_INDEX = 0x248,
    HEADER_PROCESSES = 0x250,
    HEADER_STRINGS = 0x258,
    HEADER_HIGHEST_USER_ADDRESS = 0x268,
    HEADER_HOSTS = 0x3A0,
};

/* Offsets in an event, which begins with the number of its process. Its stack and details follow.
 */
enum {
    EVENT_THREAD = 0x04,
    EVENT_CLASS = 0x08,
    EVENT_OPERATION = 0x0C,
    EVENT_DURATION = 0x14,
    EVENT_TIME = 0x1C,
    EVENT_STATUS = 0x24,
    EVENT_STACK_DEPTH = 0x28,
    EVENT_DETAILS_SIZE = 0x2C,
    EVENT_COMPLETION = 0x30,
};

typedef struct {
    const PsCapture *capture;
    PsPmlWindow index;
    PsPmlWindow events;
    PsPmlRecord record;
    char result[16];
} Reader;

static gboolean sniff_pml(PsInput *input)
{
    guint8 start[8];

    return ps_input_read_at(input, 0, start, sizeof start, NULL) == sizeof start &&
           memcmp(start, "PML_", 4) == 0 && ps_get_u32(start + 4) <= G_MAXUINT8;
}

char *ps_pml_peek_computer(PsInput *input)
{
    guint8 name[COMPUTER_SIZE] = {0};

    ps_input_read_at(input, COMPUTER_OFFSET, name, sizeof name, NULL);
    return ps_span_decode_utf16((PsSpan){name, sizeof name});
}

static gpointer new_reader(const PsCapture *capture)
{
    Reader *self = g_new(Reader, 1);

    *self =
        (Reader){capture,
                 {capture->input},
                 {capture->input},
                 {capture->layout, .completions = {capture->input}, .path = g_string_new(NULL)}};
    return self;
}

static void free_reader(gpointer data)
{
    g_autofree Reader *self = data;

    ps_pml_window_clear(&self->index);
    ps_pml_window_clear(&self->events);
    ps_pml_window_clear(&self->record.completions);
    g_string_free(self->record.path, TRUE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, free_reader)

/* 0 when the index does not have it. */
static guint64 find_event(Reader *self, guint number)
{
    const PsPmlLayout *layout = self->record.layout;

    if (layout->salvaged != NULL)
        return g_array_index(layout->salvaged, guint64, number);

    const guint8 *entry = ps_pml_window_get(
        &self->index, layout->index_offset + (guint64)number * PS_PML_INDEX_ENTRY_SIZE,
        PS_PML_INDEX_ENTRY_SIZE);
    if (entry == NULL)
        return 0;
    return ps_get_u32(entry) | (layout->index_offset > G_MAXUINT32 ? (guint64)entry[4] << 32 : 0);
}

static PsTime get_time(const guint8 *head)
{
    return ps_time_from_filetime(ps_get_u64(head + EVENT_TIME));
}

/* The event at `offset` with its stack and details, or nothing where the bytes cannot be one. */
static PsSpan get_event(Reader *self, guint64 offset)
{
    const guint8 *head =
        offset >= HEADER_SIZE ? ps_pml_window_get(&self->events, offset, PS_PML_EVENT_SIZE) : NULL;

    if (head == NULL || ps_get_u32(head + EVENT_CLASS) < 1 ||
        ps_get_u32(head + EVENT_CLASS) > PS_CLASSES ||
        ps_get_u16(head + EVENT_OPERATION) > MAX_OPERATION ||
        ps_get_u16(head + EVENT_STACK_DEPTH) > MAX_STACK_DEPTH ||
        ps_get_u32(head + EVENT_DETAILS_SIZE) > MAX_DETAILS_SIZE ||
        !ps_time_is_plausible(get_time(head)))
        return (PsSpan){0};

    gsize size = PS_PML_EVENT_SIZE +
                 ps_get_u16(head + EVENT_STACK_DEPTH) * self->record.layout->pointer_size +
                 ps_get_u32(head + EVENT_DETAILS_SIZE);
    return (PsSpan){ps_pml_window_get(&self->events, offset, size), size};
}

static gboolean decode_event(Reader *self, guint64 offset, PsCaptureEvent *event)
{
    static const PsCaptureClass classes[] = {PS_CLASS_PROCESS, PS_CLASS_REGISTRY, PS_CLASS_FILE,
                                             PS_CLASS_PROFILING, PS_CLASS_NETWORK};
    PsPmlRecord *record = &self->record;
    PsSpan bytes = get_event(self, offset);
    const guint8 *head = bytes.data;

    if (head == NULL)
        return FALSE;

    guint32 status = ps_get_u32(head + EVENT_STATUS);
    guint64 duration = ps_get_u64(head + EVENT_DURATION);
    gsize details_size = ps_get_u32(head + EVENT_DETAILS_SIZE);
    record->operation = ps_get_u16(head + EVENT_OPERATION);
    record->stack =
        (PsSpan){head + PS_PML_EVENT_SIZE, bytes.size - PS_PML_EVENT_SIZE - details_size};
    record->details = (PsSpan){head + bytes.size - details_size, details_size};
    record->completion_offset =
        ps_get_u32(head + EVENT_COMPLETION) > 0 ? offset + ps_get_u32(head + EVENT_COMPLETION) : 0;

    event->process =
        g_hash_table_lookup(record->layout->processes, GUINT_TO_POINTER(ps_get_u32(head)));
    event->thread = ps_get_u32(head + EVENT_THREAD);
    event->event_class = classes[ps_get_u32(head + EVENT_CLASS) - 1];
    event->ticks = (gint64)(ps_get_u64(head + EVENT_TIME) - FILETIME_OF_1970);
    event->result = ps_capture_name_result(status);
    if (event->result == NULL) {
        g_snprintf(self->result, sizeof self->result, "0x%X", status);
        event->result = self->result;
    }
    event->ending = ps_capture_judge_result(event->result);
    event->duration =
        event->ending == PS_ENDING_UNFINISHED || duration > MAX_DURATION ? -1 : (gint64)duration;
    return event->process != NULL && ps_pml_decode(record, event);
}

static gboolean check_windows(Reader *self, GError **error)
{
    return ps_pml_window_check(&self->index, error) && ps_pml_window_check(&self->events, error) &&
           ps_pml_window_check(&self->record.completions, error);
}

static gboolean read_event(gpointer data, PsCaptureEvent *event, GError **error)
{
    gboolean is_sound = decode_event(data, find_event(data, event->number), event);

    return check_windows(data, error) && is_sound;
}

static char *describe(gpointer data, const PsCaptureEvent *event)
{
    return ps_pml_describe(&((Reader *)data)->record, event);
}

static void get_stack(gpointer data, GArray *frames)
{
    const PsPmlRecord *record = &((Reader *)data)->record;

    for (gsize at = 0; at < record->stack.size; at += record->layout->pointer_size) {
        PsCaptureFrame frame = {ps_pml_get_pointer(record->layout, record->stack.data + at)};

        frame.is_kernel = frame.address > record->layout->highest_user_address;
        g_array_append_val(frames, frame);
    }
}

static gboolean read_header(PsCapture *capture, GError **error)
{
    PsPmlLayout *layout = capture->layout;
    const char *name = ps_input_get_name(capture->input);
    guint8 header[HEADER_SIZE];
    gssize size = ps_input_read_at(capture->input, 0, header, sizeof header, error);

    if (size < 0)
        return FALSE;
    if (size < HEADER_SIZE) {
        ps_error_set(error, PS_ERROR_DAMAGED, "%s: The capture ends within its header, at byte %d.",
                     name, (int)size);
        return FALSE;
    }
    if (ps_get_u32(header + HEADER_VERSION) != KNOWN_VERSION) {
        ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                     "%s: The capture has version %u of the format, and only version %d is known. "
                     "Open it in Process Monitor and save it as CSV.",
                     name, ps_get_u32(header + HEADER_VERSION), KNOWN_VERSION);
        return FALSE;
    }

    g_autofree char *computer =
        ps_span_decode_utf16((PsSpan){header + COMPUTER_OFFSET, COMPUTER_SIZE});
    capture->computer = ps_capture_keep(capture, computer);
    capture->event_count = ps_get_u32(header + HEADER_EVENT_COUNT);
    layout->pointer_size = ps_get_u32(header + HEADER_IS_64_BIT) != 0 ? 8 : 4;
    layout->index_offset = ps_get_u64(header + HEADER_INDEX);
    layout->processes_offset = ps_get_u64(header + HEADER_PROCESSES);
    layout->strings_offset = ps_get_u64(header + HEADER_STRINGS);
    layout->highest_user_address = ps_get_u64(header + HEADER_HIGHEST_USER_ADDRESS);
    layout->hosts_offset = ps_get_u64(header + HEADER_HOSTS);
    return TRUE;
}

static gboolean has_index(const PsCapture *capture)
{
    guint64 offset = ((const PsPmlLayout *)capture->layout)->index_offset;
    guint64 size = ps_input_get_size(capture->input);

    return offset >= HEADER_SIZE && offset <= size &&
           capture->event_count <= (size - offset) / PS_PML_INDEX_ENTRY_SIZE;
}

/* Completion data lies between the events and has no mark, so every offset is tried. An event must
 * be near the one before it in time, which stray bytes hardly ever are. */
static gboolean salvage(PsCapture *capture, Reader *reader, PsEvidenceCollector *collector,
                        GError **error)
{
    PsPmlLayout *layout = capture->layout;
    guint64 end = ps_input_get_size(capture->input);
    PsTime previous = PS_TIME_NONE;

    layout->salvaged = g_array_new(FALSE, FALSE, sizeof(guint64));
    if (layout->index_offset > HEADER_SIZE)
        end = MIN(end, layout->index_offset);
    for (guint64 offset = HEADER_SIZE, step = 0; offset < end; step++) {
        PsSpan event = get_event(reader, offset);

        if (step % PS_CAPTURE_POLL_INTERVAL == 0 &&
            !(check_windows(reader, error) && ps_work_continue(collector->work, error)))
            return FALSE;
        if (event.data == NULL ||
            (previous != PS_TIME_NONE && ABS(get_time(event.data) - previous) > LONGEST_PAUSE)) {
            offset++;
            continue;
        }
        previous = get_time(event.data);
        g_array_append_val(layout->salvaged, offset);
        offset += event.size;
    }
    capture->event_count = layout->salvaged->len;
    ps_notes_add(
        collector->evidence->notes, ps_input_get_name(capture->input), 0,
        capture->event_count == 1
            ? N_("It was cut short, or Process Monitor did not close it, so it has no index. "
                 "Searching it found %u event.")
            : N_("It was cut short, or Process Monitor did not close it, so it has no index. "
                 "Searching it found %u events."),
        capture->event_count);
    return TRUE;
}

/* Finds the range of time, and makes up a process for each number that the table lacks. */
static gboolean survey(PsCapture *capture, Reader *reader, PsEvidenceCollector *collector,
                       GError **error)
{
    PsPmlLayout *layout = capture->layout;
    guint nameless = 0;

    for (guint number = 0; number < capture->event_count; number++) {
        const guint8 *head = get_event(reader, find_event(reader, number)).data;

        if (number % PS_CAPTURE_POLL_INTERVAL == 0 && !ps_work_continue(collector->work, error))
            return FALSE;
        if (head == NULL)
            continue;
        ps_range_include(&capture->range, get_time(head));

        gpointer key = GUINT_TO_POINTER(ps_get_u32(head));
        if (nameless < MAX_NAMELESS_PROCESSES && !g_hash_table_contains(layout->processes, key)) {
            g_autofree char *name = g_strdup_printf("Unknown process %u", ps_get_u32(head));
            PsCaptureProcess *process = ps_capture_add_process(capture);

            process->name = ps_capture_keep(capture, name);
            g_hash_table_insert(layout->processes, key, process);
            nameless++;
        }
    }
    if (nameless > 0)
        ps_notes_add(collector->evidence->notes, ps_input_get_name(capture->input), 0,
                     "Its table of processes lacks %u of them, shown as \"Unknown process\".",
                     nameless);
    return check_windows(reader, error);
}

static gboolean open_pml(PsCapture *capture, PsEvidenceCollector *collector, GError **error)
{
    PsPmlLayout *layout = capture->layout = g_new0(PsPmlLayout, 1);

    layout->processes = g_hash_table_new(NULL, NULL);
    layout->hosts =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    layout->ports = g_hash_table_new(NULL, NULL);
    if (!read_header(capture, error) || !ps_pml_read_tables(capture, collector, error))
        return FALSE;

    g_autoptr(Reader) reader = new_reader(capture);
    return (has_index(capture) || salvage(capture, reader, collector, error)) &&
           survey(capture, reader, collector, error);
}

static void free_layout(gpointer data)
{
    g_autofree PsPmlLayout *layout = data;

    g_clear_pointer(&layout->salvaged, g_array_unref);
    g_hash_table_unref(layout->processes);
    g_hash_table_unref(layout->hosts);
    g_hash_table_unref(layout->ports);
}

const PsCaptureFormat ps_pml_format = {
    .name = "pml",
    .description = N_("Process Monitor capture"),
    .sniff = sniff_pml,
    .open = open_pml,
    .access = {free_layout, new_reader, free_reader, read_event, describe, get_stack},
};
