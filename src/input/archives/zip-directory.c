/* Follows sections 4.3.7 to 4.3.16, 4.5.3 and 4.6.9 of PKWARE's APPNOTE.TXT. */
#include "input/archives/zip-directory.h"

#include "base/bytes.h"
#include "input/input-private.h"
#include "input/text/encoding.h"

/* The fixed parts of the format's records, in bytes. */
#define LOCAL_HEADER_SIZE 30
#define ENTRY_SIZE 46
#define END_SIZE 22
#define LOCATOR_SIZE 20
#define END64_SIZE 56
#define MAX_COMMENT G_MAXUINT16

/* Room for the limit of members, with names of several hundred letters. */
#define MAX_DIRECTORY_SIZE ((guint64)64 << 20)

#define ZIP64_FIELD 0x0001
#define UNICODE_NAME_FIELD 0x7075

typedef struct {
    guint64 offset;
    guint64 size;
} Extent;

static gboolean read_record(PsInput *input, guint64 offset, const char *mark, guint8 *bytes,
                            gsize size)
{
    return ps_input_read_at(input, offset, bytes, size, NULL) == (gssize)size &&
           memcmp(bytes, mark, 4) == 0;
}

/* A split zip counts each offset from the start of a volume. */
static guint64 locate(PsInput *input, guint volume, guint64 offset)
{
    return ps_input_get_volume_offset(input, volume) + offset;
}

static Extent read_end(PsInput *input, const guint8 *end, guint64 offset)
{
    guint8 locator[LOCATOR_SIZE];
    guint8 end64[END64_SIZE];

    if (offset >= LOCATOR_SIZE &&
        read_record(input, offset - LOCATOR_SIZE, "PK\6\7", locator, sizeof locator) &&
        read_record(input, locate(input, ps_get_u32(locator + 4), ps_get_u64(locator + 8)),
                    "PK\6\6", end64, sizeof end64))
        return (Extent){locate(input, ps_get_u32(end64 + 20), ps_get_u64(end64 + 48)),
                        ps_get_u64(end64 + 40)};
    return (Extent){locate(input, ps_get_u16(end + 6), ps_get_u32(end + 16)), ps_get_u32(end + 12)};
}

static Extent find_directory(PsInput *input)
{
    gsize size = MIN(ps_input_get_size(input), END_SIZE + MAX_COMMENT);
    guint64 start = ps_input_get_size(input) - size;
    g_autofree guint8 *tail = g_malloc(size);

    for (gssize at = ps_input_read_at(input, start, tail, size, NULL) - END_SIZE; at >= 0; at--) {
        if (memcmp(tail + at, "PK\5\6", 4) == 0)
            return read_end(input, tail + at, start + at);
    }
    return (Extent){0};
}

/* The field holds, in this order, the numbers that did not fit the entry. */
static void read_zip64_field(PsZipMember *member, PsSpan field)
{
    guint64 *numbers[] = {&member->size, &member->packed_size, &member->header_offset};

    for (gsize i = 0, at = 0; i < G_N_ELEMENTS(numbers) && at + 8 <= field.size; i++) {
        if (*numbers[i] == G_MAXUINT32) {
            *numbers[i] = ps_get_u64(field.data + at);
            at += 8;
        }
    }
}

static void read_fields(PsZipMember *member, PsSpan fields)
{
    /* A version byte and a checksum come before the name. */
    const gsize name_start = 5;

    for (gsize at = 0; at + 4 <= fields.size;) {
        guint id = ps_get_u16(fields.data + at);
        PsSpan field = {fields.data + at + 4,
                        MIN(ps_get_u16(fields.data + at + 2), fields.size - at - 4)};

        if (id == ZIP64_FIELD)
            read_zip64_field(member, field);
        if (id == UNICODE_NAME_FIELD && field.size > name_start) {
            g_free(member->name);
            member->name = g_utf8_make_valid((const char *)field.data + name_start,
                                             (gssize)(field.size - name_start));
        }
        at += 4 + field.size;
    }
}

static void read_entries(GArray *members, PsInput *input, PsSpan directory, guint limit)
{
    for (gsize at = 0; at + ENTRY_SIZE <= directory.size && members->len < limit;) {
        const guint8 *entry = directory.data + at;
        gsize name_size = ps_get_u16(entry + 28);
        gsize fields_size = ps_get_u16(entry + 30);

        at += ENTRY_SIZE + name_size + fields_size + ps_get_u16(entry + 32);
        if (memcmp(entry, "PK\1\2", 4) != 0 || at > directory.size)
            return;

        PsZipMember member = {
            .name = g_strndup((const char *)entry + ENTRY_SIZE, name_size),
            .method = ps_get_u16(entry + 10),
            .crc = ps_get_u32(entry + 16),
            .size = ps_get_u32(entry + 24),
            .packed_size = ps_get_u32(entry + 20),
            .header_offset = ps_get_u32(entry + 42),
        };
        read_fields(&member, (PsSpan){entry + ENTRY_SIZE + name_size, fields_size});
        member.header_offset = locate(input, ps_get_u16(entry + 34), member.header_offset);
        g_array_append_val(members, member);
    }
}

/* Names that are not UTF-8 are in the code page of the machine that packed them, which is named
 * once from them all. */
static void decode_names(GArray *members)
{
    g_autoptr(GString) sample = g_string_new(NULL);

    for (guint i = 0; i < members->len; i++) {
        const char *name = g_array_index(members, PsZipMember, i).name;

        if (!g_utf8_validate(name, -1, NULL))
            g_string_append_printf(sample, "%s\n", name);
    }
    if (sample->len == 0)
        return;

    g_autofree char *encoding = ps_encoding_name_for_console(sample->str, sample->len);
    g_autoptr(PsTextDecoder) decoder = ps_text_decoder_new(encoding);
    for (guint i = 0; i < members->len; i++) {
        char **name = &g_array_index(members, PsZipMember, i).name;

        if (g_utf8_validate(*name, -1, NULL))
            continue;
        ps_text_decoder_append(decoder, g_string_truncate(sample, 0), *name, strlen(*name));
        g_free(*name);
        *name = g_strdup(sample->str);
    }
}

static void clear_member(gpointer data)
{
    g_free(((PsZipMember *)data)->name);
}

static int compare_offsets(gconstpointer a, gconstpointer b)
{
    guint64 left = ((const PsZipMember *)a)->header_offset;
    guint64 right = ((const PsZipMember *)b)->header_offset;

    return (left > right) - (left < right);
}

GArray *ps_zip_directory_read(PsInput *input, guint limit)
{
    g_return_val_if_fail(input != NULL, NULL);

    GArray *members = g_array_new(FALSE, FALSE, sizeof(PsZipMember));
    Extent extent = find_directory(input);
    g_array_set_clear_func(members, clear_member);
    if (extent.size > MIN(ps_input_get_size(input), MAX_DIRECTORY_SIZE))
        return members;

    g_autofree guint8 *bytes = g_malloc(extent.size);
    gssize size = ps_input_read_at(input, extent.offset, bytes, extent.size, NULL);
    read_entries(members, input, (PsSpan){bytes, MAX(size, 0)}, limit);
    decode_names(members);
    g_array_sort(members, compare_offsets);
    return members;
}

guint64 ps_zip_member_find_data(const PsZipMember *self, PsInput *input)
{
    g_return_val_if_fail(self != NULL && input != NULL, 0);

    guint8 header[LOCAL_HEADER_SIZE];
    if (!read_record(input, self->header_offset, "PK\3\4", header, sizeof header))
        return 0;
    return self->header_offset + sizeof header + ps_get_u16(header + 26) + ps_get_u16(header + 28);
}
