/* A part is its packed length, its plain length, both 64-bit little-endian, and a zlib stream. The
 * file ends with the SHA-256 of all before. */
#include "job/writing/case-container.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/platform.h"

#define SIGNATURE "Perfsleuth case "
#define FIRST_LINE SIGNATURE G_STRINGIFY(PS_CASE_VERSION) "\n"
#define DIGEST_SIZE 32

/* Far more than the results for a thousand machines take, and little enough to hold in memory. */
#define MAX_SIZE (G_GUINT64_CONSTANT(1) << 30)

/* zlib cannot expand further than this, so a larger claim is false. */
#define MAX_EXPANSION 1032

/* Samples hardly compress better at higher levels, which take several times as long. */
#define COMPRESSION_LEVEL 1

static GBytes *refuse_damaged(GError **error)
{
    g_set_error(error, PS_ERROR, PS_ERROR_DAMAGED,
                "it was cut short or changed after it was saved.");
    return NULL;
}

static gboolean check_size(guint64 size, GError **error)
{
    if (size > MAX_SIZE)
        g_set_error(error, PS_ERROR, PS_ERROR_LIMIT,
                    "a case holds at most 1 GiB. Choose a longer interval or fewer machines.");
    return size <= MAX_SIZE;
}

/* The version that the file's first line gives; 0 when it is no case. */
static guint64 read_version(PsFile *file)
{
    char start[sizeof SIGNATURE + sizeof "4294967295"] = "";

    if (ps_file_read_at(file, 0, start, sizeof start - 1, NULL) < 0 ||
        !g_str_has_prefix(start, SIGNATURE))
        return 0;
    return MAX(g_ascii_strtoull(start + strlen(SIGNATURE), NULL, 10), 1);
}

gboolean ps_file_has_case_header(const char *path)
{
    g_autoptr(PsFile) file = ps_file_open(path, NULL);

    return file != NULL && read_version(file) > 0;
}

GBytes *ps_case_part_pack(GBytes *plain, GError **error)
{
    gsize size = 0;
    gconstpointer data = g_bytes_get_data(plain, &size);
    guint64 length = GUINT64_TO_LE(size);
    g_autoptr(GZlibCompressor) zlib =
        g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, COMPRESSION_LEVEL);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(zlib));

    if (!check_size(size, error) ||
        !g_output_stream_write_all(memory, &length, sizeof length, NULL, NULL, error) ||
        !g_output_stream_write_all(stream, data, size, NULL, NULL, error) ||
        !g_output_stream_close(stream, NULL, error))
        return NULL;
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

GBytes *ps_case_part_unpack(GBytes *packed, GError **error)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(packed, &size);
    guint64 length = size > sizeof length ? ps_get_u64(data) : G_MAXUINT64;

    if (length / MAX_EXPANSION > size)
        return refuse_damaged(error);
    if (!check_size(length, error))
        return NULL;

    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autofree char *plain = g_malloc(length + 1);
    gsize read = 0;
    gsize written = 0;

    if (g_converter_convert(G_CONVERTER(zlib), data + sizeof length, size - sizeof length, plain,
                            length + 1, G_CONVERTER_INPUT_AT_END, &read, &written,
                            NULL) != G_CONVERTER_FINISHED ||
        written != length)
        return refuse_damaged(error);
    plain[length] = '\0';
    return g_bytes_new_take(g_steal_pointer(&plain), length);
}

static void put(PsOutput *output, GChecksum *checksum, gconstpointer data, gsize size)
{
    g_checksum_update(checksum, data, (gssize)size);
    ps_output_write(output, data, size);
}

void ps_case_container_write(GBytes *const *parts, PsOutput *output)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[DIGEST_SIZE];

    put(output, checksum, FIRST_LINE, strlen(FIRST_LINE));
    for (PsCasePart part = 0; part < PS_CASE_PART_COUNT; part++) {
        gsize size = 0;
        gconstpointer data = g_bytes_get_data(parts[part], &size);
        guint64 length = GUINT64_TO_LE(size);

        put(output, checksum, &length, sizeof length);
        put(output, checksum, data, size);
    }
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    ps_output_write(output, digest, sizeof digest);
}

static gboolean has_right_checksum(PsSpan file)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[DIGEST_SIZE];

    if (file.size < strlen(FIRST_LINE) + sizeof digest)
        return FALSE;
    g_checksum_update(checksum, file.data, (gssize)(file.size - sizeof digest));
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    return memcmp(digest, file.data + file.size - sizeof digest, sizeof digest) == 0;
}

static GPtrArray *split(GBytes *bytes)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    PsSpan file = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    gsize offset = strlen(FIRST_LINE);

    if (!has_right_checksum(file))
        return NULL;
    file.size -= DIGEST_SIZE;
    while (parts->len < PS_CASE_PART_COUNT) {
        PsSpan length = ps_span_slice(file, offset, sizeof(guint64));
        PsSpan part = ps_span_slice(file, offset + length.size,
                                    length.size > 0 ? ps_get_u64(length.data) : 0);

        if (part.size == 0)
            return NULL;
        g_ptr_array_add(parts, g_bytes_new_from_bytes(bytes, offset + length.size, part.size));
        offset += length.size + part.size;
    }
    return g_steal_pointer(&parts);
}

GPtrArray *ps_case_container_read(const char *path, GError **error)
{
    g_autoptr(PsFile) file = ps_file_open(path, error);

    if (file == NULL)
        return NULL;

    guint64 version = read_version(file);
    guint64 size = ps_file_get_size(file);
    if (version != PS_CASE_VERSION) {
        g_set_error(error, PS_ERROR, PS_ERROR_UNKNOWN_FORMAT,
                    version == 0 ? "this is not a Perfsleuth case."
                                 : "this case was saved by a newer Perfsleuth, and needs that.");
        return NULL;
    }
    if (!check_size(size, error))
        return NULL;

    g_autofree guint8 *data = g_malloc(size);
    gssize length = ps_file_read_at(file, 0, data, size, error);
    if (length < 0)
        return NULL;

    g_autoptr(GBytes) bytes = g_bytes_new_take(g_steal_pointer(&data), length);
    GPtrArray *parts = split(bytes);
    if (parts == NULL)
        refuse_damaged(error);
    return parts;
}
