/* Indexes the buffers of a trace by their first timestamp, and merges their records. */
#include "readers/etw/file/container.h"

#include "base/error.h"
#include "readers/collector.h"

#include <libfwnt.h>
#include <math.h>

#define BUFFER_HEADER_SIZE 72

/* Offsets in the header of a buffer. Only the first buffer names the codec. */
enum {
    BUFFER_PROCESSOR = 0x28,
    BUFFER_CODEC = 0x2C,
    BUFFER_END = 0x30,
    BUFFER_FLAGS = 0x34,
    BUFFER_TYPE = 0x36,
};

/* Offsets in TRACE_LOGFILE_HEADER, the payload of the first record. Two pointers come before the
 * frequency, and their size must be added from there on. */
enum {
    HEADER_BUILD = 8,
    HEADER_PROCESSORS = 12,
    HEADER_END = 16,
    HEADER_LOST_EVENTS = 48,
    HEADER_MEGAHERTZ = 52,
    HEADER_FREQUENCY = 240,
    HEADER_START = 248,
    HEADER_CLOCK = 256,
    HEADER_LOST_BUFFERS = 260,
    HEADER_NAMES = 264,
};

/* Bounds on what a damaged or hostile file can make us allocate. Real buffers have 8 KiB to 1 MiB,
 * and about one is open for each processor. */
#define MAX_BUFFER_SIZE ((guint32)16 << 20)
#define MAX_OPEN_BYTES ((gsize)192 << 20)
#define MAX_EXPANSION 1000

/* The smallest first buffer, which a compressed trace has. */
#define HEAD_SIZE 512

/* As much of a record as holds its timestamp, and room for a match that begins within that. */
#define FIRST_RECORD_SIZE 24
#define START_ROOM 512

#define FLAG_LOSS 0x06
#define FLAG_WIDE_PROCESSOR 0x20
#define FLAG_COMPRESSED 0x40
#define TYPE_FILE_HEADER 4
#define CODEC_LZNT1 2
#define CODEC_HUFFMAN 4
#define CLOCK_SYSTEM_TIME 2
#define CLOCK_CYCLES 3

#define FILETIME_HZ 10000000

/* No clock runs at 100 GHz and no trace lasts ten years. Within these, times cannot overflow. */
#define MAX_FREQUENCY G_GUINT64_CONSTANT(100000000000)
#define MAX_SECONDS ((gint64)10 * 365 * 86400)

typedef struct {
    guint64 offset;
    gint64 first_ticks;
    guint32 size; /* On disk, with its header. */
    guint32 used; /* Expanded, without its header. */
    gboolean is_compressed;
    guint processor;
} Buffer;

typedef struct {
    const Buffer *buffer;
    gsize next;
    PsEtwRecord record;
    guint8 bytes[];
} Cursor;

static gboolean read_first_record(PsInput *input, guint8 head[HEAD_SIZE], PsEtwRecord *record)
{
    gssize size = ps_input_read_at(input, 0, head, HEAD_SIZE, NULL);
    guint8 *first = head + BUFFER_HEADER_SIZE;

    if (size < BUFFER_HEADER_SIZE + 32 || ps_get_u16(head + BUFFER_TYPE) != TYPE_FILE_HEADER ||
        (first[2] != 1 && first[2] != 2))
        return FALSE;

    /* The names that end the record are not needed, and may lie beyond what was read. */
    guint16 kept = GUINT16_TO_LE(MIN(ps_get_u16(first + 4), size - BUFFER_HEADER_SIZE));
    memcpy(first + 4, &kept, sizeof kept);
    return ps_etw_record_parse((PsSpan){first, size - BUFFER_HEADER_SIZE}, record) > 0 &&
           record->group == PS_ETW_HEADER && record->type == 0;
}

gboolean ps_etl_sniff(PsInput *input)
{
    guint8 head[HEAD_SIZE];
    PsEtwRecord record;

    return read_first_record(input, head, &record);
}

static gboolean read_file_header(PsEtl *self)
{
    guint8 head[HEAD_SIZE];
    PsEtwRecord record;

    if (!read_first_record(self->input, head, &record))
        return FALSE;

    const guint8 *at = record.payload.rest.data;
    gsize pointers = (gsize)2 * record.payload.pointer_size;
    if (record.payload.rest.size < HEADER_NAMES + pointers)
        return FALSE;

    guint32 clock = ps_get_u32(at + HEADER_CLOCK + pointers);
    self->codec = ps_get_u32(head + BUFFER_CODEC);
    self->build = ps_get_u32(at + HEADER_BUILD);
    self->processors = MAX(ps_get_u32(at + HEADER_PROCESSORS), 1);
    self->is_unfinished = ps_get_u64(at + HEADER_END) == 0;
    self->pointer_size = record.payload.pointer_size;
    self->lost_events = ps_get_u32(at + HEADER_LOST_EVENTS);
    self->lost_buffers = ps_get_u32(at + HEADER_LOST_BUFFERS + pointers);
    self->start_filetime = ps_get_u64(at + HEADER_START + pointers);
    self->start_ticks = record.ticks;
    self->counter_frequency = ps_get_u64(at + HEADER_FREQUENCY + pointers);
    self->frequency = clock == CLOCK_SYSTEM_TIME ? FILETIME_HZ
                      : clock == CLOCK_CYCLES ? (guint64)ps_get_u32(at + HEADER_MEGAHERTZ) * 1000000
                                              : self->counter_frequency;
    return self->frequency > 0 && self->frequency <= MAX_FREQUENCY &&
           ps_time_is_plausible(ps_time_from_filetime(self->start_filetime));
}

/* Whether `packed` expands to exactly `size` bytes. */
static gboolean expand(const PsEtl *self, PsSpan packed, guint8 *target, gsize size)
{
    size_t done = size;
    int result =
        self->codec == CODEC_LZNT1
            ? libfwnt_lznt1_decompress(packed.data, packed.size, target, &done, NULL)
        : self->codec == CODEC_HUFFMAN
            ? libfwnt_lzxpress_huffman_decompress(packed.data, packed.size, target, &done, NULL)
            : libfwnt_lzxpress_decompress(packed.data, packed.size, target, &done, NULL);

    return result == 1 && done == size;
}

/* Plain LZ77 gives its first bytes from `head`, although libfwnt then fails for lack of room. The
 * other codecs need the whole buffer. What is not written stays zero, and is no record. */
static void expand_start(const PsEtl *self, const Buffer *buffer, PsSpan head, guint8 *start)
{
    if (self->codec != CODEC_LZNT1 && self->codec != CODEC_HUFFMAN) {
        guint8 room[START_ROOM] = {0};

        expand(self, head, room, sizeof room);
        memcpy(start, room, FIRST_RECORD_SIZE);
        return;
    }

    gsize size = buffer->size - BUFFER_HEADER_SIZE;
    g_autofree guint8 *packed = g_malloc(size + 1);
    g_autofree guint8 *plain = g_malloc(buffer->used);
    if (ps_input_read_at(self->input, buffer->offset + BUFFER_HEADER_SIZE, packed, size, NULL) ==
            (gssize)size &&
        expand(self, (PsSpan){packed, size}, plain, buffer->used))
        memcpy(start, plain, FIRST_RECORD_SIZE);
}

/* A buffer whose first timestamp cannot be told from its head is opened at the start. */
static gint64 peek_ticks(const PsEtl *self, const Buffer *buffer, PsSpan head)
{
    guint8 first[FIRST_RECORD_SIZE] = {0};

    if (buffer->used < sizeof first)
        return G_MININT64;
    if (buffer->is_compressed)
        expand_start(self, buffer, head, first);
    else if (head.size >= sizeof first)
        memcpy(first, head.data, sizeof first);

    gboolean is_perfinfo = first[2] == 0x10 || first[2] == 0x11;
    return first[3] == 0xC0 ? (gint64)ps_get_u64(first + (is_perfinfo ? 8 : 16)) : G_MININT64;
}

static int compare_buffers(gconstpointer a, gconstpointer b)
{
    const Buffer *left = a;
    const Buffer *right = b;

    return (left->first_ticks > right->first_ticks) - (left->first_ticks < right->first_ticks);
}

static void add_buffer(PsEtl *self, Buffer *buffer, PsSpan head)
{
    guint32 end = ps_get_u32(head.data + BUFFER_END);
    guint flags = ps_get_u16(head.data + BUFFER_FLAGS);

    self->has_loss_flag |= (flags & FLAG_LOSS) != 0;
    buffer->is_compressed = (flags & FLAG_COMPRESSED) != 0;
    buffer->processor = flags & FLAG_WIDE_PROCESSOR ? ps_get_u16(head.data + BUFFER_PROCESSOR)
                                                    : head.data[BUFFER_PROCESSOR];
    if (end == BUFFER_HEADER_SIZE)
        return;

    /* An impossible end leaves `used` at 0, and the reading counts the buffer as damaged. */
    guint64 room = buffer->is_compressed ? (guint64)buffer->size * MAX_EXPANSION : buffer->size;
    if (end > BUFFER_HEADER_SIZE && end <= MIN(room, MAX_BUFFER_SIZE))
        buffer->used = end - BUFFER_HEADER_SIZE;
    buffer->first_ticks = peek_ticks(
        self, buffer, ps_span_slice(head, BUFFER_HEADER_SIZE, head.size - BUFFER_HEADER_SIZE));
    g_array_append_vals(self->buffers, buffer, 1);
}

static gboolean find_buffers(PsEtl *self, PsWork *work, GError **error)
{
    guint64 file_size = ps_input_get_size(self->input);

    while (self->sound_size + BUFFER_HEADER_SIZE <= file_size) {
        guint8 head[BUFFER_HEADER_SIZE + 64] = {0};
        gssize got = ps_input_read_at(self->input, self->sound_size, head, sizeof head, error);
        Buffer buffer = {self->sound_size, .size = ps_get_u32(head)};

        if (got < 0 || !ps_work_continue(work, error))
            return FALSE;
        if (got < BUFFER_HEADER_SIZE || buffer.size < BUFFER_HEADER_SIZE ||
            buffer.size > MIN(file_size - buffer.offset, MAX_BUFFER_SIZE))
            break;
        add_buffer(self, &buffer, (PsSpan){head, MIN((gsize)got, buffer.size)});
        self->sound_size += buffer.size;
    }
    g_array_sort(self->buffers, compare_buffers);
    return TRUE;
}

PsEtl *ps_etl_open(PsInput *input, PsWork *work, GError **error)
{
    g_autoptr(PsEtl) self = g_new0(PsEtl, 1);

    self->input = input;
    self->buffers = g_array_new(FALSE, FALSE, sizeof(Buffer));
    if (!read_file_header(self)) {
        ps_error_set(error, PS_ERROR_DAMAGED,
                     "%s: The header of this trace is damaged, so its clock is unknown.",
                     ps_input_get_name(input));
        return NULL;
    }
    return find_buffers(self, work, error) ? g_steal_pointer(&self) : NULL;
}

void ps_etl_free(PsEtl *self)
{
    g_array_unref(self->buffers);
    g_free(self);
}

PsTime ps_etl_get_time(const PsEtl *self, gint64 ticks)
{
    g_return_val_if_fail(self != NULL, PS_TIME_NONE);

    gint64 frequency = (gint64)self->frequency;
    gint64 elapsed = (gint64)((guint64)ticks - (guint64)self->start_ticks);
    gint64 seconds = elapsed / frequency;
    gint64 rest = elapsed % frequency;

    if (seconds > MAX_SECONDS || seconds < -MAX_SECONDS)
        return PS_TIME_NONE;
    if (rest < 0) {
        seconds--;
        rest += frequency;
    }

    PsTime time = ps_time_from_filetime(
        self->start_filetime + (guint64)(seconds * FILETIME_HZ + rest * FILETIME_HZ / frequency));
    return ps_time_is_plausible(time) ? time : PS_TIME_NONE;
}

double ps_etl_get_seconds(const PsEtl *self, gint64 begin, gint64 end)
{
    g_return_val_if_fail(self != NULL, 0);

    return begin >= 0 && begin <= end ? (double)(end - begin) / (double)self->frequency
                                      : (double)NAN;
}

double ps_etl_get_counter_seconds(const PsEtl *self, guint64 ticks)
{
    g_return_val_if_fail(self != NULL, 0);

    return self->counter_frequency > 0 && ticks <= G_MAXINT64
               ? (double)ticks / (double)self->counter_frequency
               : (double)NAN;
}

static void note_damage(PsEtl *self, const Buffer *buffer)
{
    if (self->damaged_buffers++ == 0 || buffer->offset < self->first_damage)
        self->first_damage = buffer->offset;
}

/* Moves to the next record. One that has no time keeps that of the one before it. */
static gboolean advance(PsEtl *self, Cursor *cursor)
{
    gsize used = cursor->buffer->used;
    gint64 ticks = cursor->record.ticks;

    if (cursor->next + 4 > used || ps_get_u32(cursor->bytes + cursor->next) == G_MAXUINT32)
        return FALSE;

    gsize size = ps_etw_record_parse((PsSpan){cursor->bytes + cursor->next, used - cursor->next},
                                     &cursor->record);
    if (size == 0)
        note_damage(self, cursor->buffer);
    if (cursor->record.group == PS_ETW_UNREADABLE)
        cursor->record.ticks = ticks;
    cursor->record.processor = cursor->buffer->processor;
    cursor->next += size;
    return size > 0;
}

/* Leaves `result` NULL for a buffer without a sound record. */
static gboolean open_buffer(PsEtl *self, const Buffer *buffer, Cursor **result, GError **error)
{
    g_autofree Cursor *cursor = g_malloc(sizeof(Cursor) + buffer->used);
    gsize size = buffer->is_compressed ? buffer->size - BUFFER_HEADER_SIZE : buffer->used;
    g_autofree guint8 *packed = buffer->is_compressed ? g_malloc(size + 1) : NULL;
    gssize got = ps_input_read_at(self->input, buffer->offset + BUFFER_HEADER_SIZE,
                                  packed != NULL ? packed : cursor->bytes, size, error);

    if (got < 0)
        return FALSE;
    cursor->buffer = buffer;
    cursor->next = 0;
    cursor->record = (PsEtwRecord){.ticks = buffer->first_ticks};
    if (buffer->used == 0 || (gsize)got < size ||
        (packed != NULL && !expand(self, (PsSpan){packed, size}, cursor->bytes, buffer->used)))
        note_damage(self, buffer);
    else if (advance(self, cursor))
        *result = g_steal_pointer(&cursor);
    return TRUE;
}

static gboolean is_earlier(const Cursor *a, const Cursor *b)
{
    return a->record.ticks != b->record.ticks ? a->record.ticks < b->record.ticks
                                              : a->buffer->offset < b->buffer->offset;
}

static void push_cursor(GPtrArray *heap, Cursor *cursor)
{
    guint at = heap->len;

    g_ptr_array_add(heap, cursor);
    for (; at > 0 && is_earlier(cursor, heap->pdata[(at - 1) / 2]); at = (at - 1) / 2)
        heap->pdata[at] = heap->pdata[(at - 1) / 2];
    heap->pdata[at] = cursor;
}

static void sink_top(GPtrArray *heap)
{
    for (guint at = 0, child = 1; child < heap->len; at = child, child = 2 * at + 1) {
        Cursor *cursor = heap->pdata[at];

        child += child + 1 < heap->len && is_earlier(heap->pdata[child + 1], heap->pdata[child]);
        if (!is_earlier(heap->pdata[child], cursor))
            break;
        heap->pdata[at] = heap->pdata[child];
        heap->pdata[child] = cursor;
    }
}

gboolean ps_etl_read(PsEtl *self, const PsEtlVisitor *visitor, gpointer data, GError **error)
{
    g_return_val_if_fail(self != NULL && visitor != NULL, FALSE);

    g_autoptr(GPtrArray) heap = g_ptr_array_new_with_free_func(g_free);
    gsize open_bytes = 0;
    guint64 done = 0;

    self->damaged_buffers = 0;
    for (guint next = 0; next < self->buffers->len || heap->len > 0;) {
        const Buffer *buffer =
            next < self->buffers->len ? &g_array_index(self->buffers, Buffer, next) : NULL;
        Cursor *top = heap->len > 0 ? heap->pdata[0] : NULL;

        if (top == NULL || (buffer != NULL && buffer->first_ticks <= top->record.ticks &&
                            open_bytes < MAX_OPEN_BYTES)) {
            Cursor *cursor = NULL;

            next++;
            done += buffer->size;
            if (!visitor->progress(done, data, error) || !open_buffer(self, buffer, &cursor, error))
                return FALSE;
            if (cursor != NULL) {
                push_cursor(heap, cursor);
                open_bytes += buffer->used;
            }
            continue;
        }
        visitor->record(&top->record, data);
        if (!advance(self, top)) {
            open_bytes -= top->buffer->used;
            g_ptr_array_remove_index_fast(heap, 0);
        }
        sink_top(heap);
    }
    return TRUE;
}
