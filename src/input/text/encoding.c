/* The one place where bytes become text. */
#include "input/text/encoding.h"

#include "base/error.h"

#include <errno.h>
#include <uchardet.h>

#define REPLACEMENT "\uFFFD"

struct PsTextDecoder {
    GIConv converter; /* NULL for UTF-8. */
    gsize unit;
};

static const struct {
    const char *mark;
    PsEncoding encoding;
} marks[] = {
    {"\xEF\xBB\xBF", {"UTF-8", 1, FALSE, 3}},   {"\xFF\xFE\0\0", {"UTF-32LE", 4, FALSE, 4}},
    {"\0\0\xFE\xFF", {"UTF-32BE", 4, TRUE, 4}}, {"\xFF\xFE", {"UTF-16LE", 2, FALSE, 2}},
    {"\xFE\xFF", {"UTF-16BE", 2, TRUE, 2}},
};

static gboolean is_open(GIConv converter)
{
    return (gintptr)converter != -1;
}

/* uchardet takes UTF-16 without a mark for ASCII. In a log, every other byte of it is zero. */
static gboolean detect_unmarked_utf16(const guint8 *bytes, gsize size, PsEncoding *encoding)
{
    gsize units = MIN(size, 512) / 2;
    gsize little = 0;
    gsize big = 0;

    for (gsize i = 0; i < units; i++) {
        little += bytes[2 * i] != 0 && bytes[2 * i + 1] == 0;
        big += bytes[2 * i] == 0 && bytes[2 * i + 1] != 0;
    }
    *encoding = (PsEncoding){big > little ? "UTF-16BE" : "UTF-16LE", 2, big > little};
    return MAX(little, big) > units / 3;
}

gboolean ps_encoding_detect(const void *start, gsize size, const char *requested,
                            PsEncoding *encoding, GError **error)
{
    g_return_val_if_fail(encoding != NULL, FALSE);

    if (requested != NULL) {
        GIConv converter = g_iconv_open("UTF-8", requested);

        if (!is_open(converter)) {
            g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                        "\"%s\" is not a known encoding. Use a name such as utf-8, utf-16, "
                        "windows-1252 or cp932.",
                        requested);
            return FALSE;
        }
        g_iconv_close(converter);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        *encoding = marks[i].encoding;
        if (size >= encoding->mark_size && memcmp(start, marks[i].mark, encoding->mark_size) == 0)
            return TRUE;
    }
    if (!detect_unmarked_utf16(start, size, encoding))
        *encoding = (PsEncoding){requested, 1};
    return TRUE;
}

/* uchardet names the standard, where Windows writes its own variant. The difference matters: to
 * iconv, the backslash of a counter path is a yen sign in Shift JIS. */
static const char *get_windows_variant(const char *name)
{
    static const char *const variants[][2] = {
        {"ISO-8859-2", "WINDOWS-1250"},
        {"ISO-8859-5", "WINDOWS-1251"},
        {"ISO-8859-7", "WINDOWS-1253"},
        {"ISO-8859-9", "WINDOWS-1254"},
        {"IBM852", "WINDOWS-1250"},
        {"IBM865", "WINDOWS-1252"},
        {"MAC-CENTRALEUROPE", "WINDOWS-1250"},
        {"MAC-CYRILLIC", "WINDOWS-1251"},
        {"SHIFT_JIS", "CP932"},
        {"GB18030", "CP936"},
        {"UHC", "CP949"},
        {"BIG5", "CP950"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(variants); i++) {
        if (g_ascii_strcasecmp(name, variants[i][0]) == 0)
            return variants[i][1];
    }
    return *name == '\0' || g_str_has_prefix(name, "ISO-8859") ? "WINDOWS-1252" : name;
}

char *ps_encoding_name(const char *text, gsize length)
{
    /* uchardet takes UTF-8 with only one or two accents for Latin-1. */
    if (g_utf8_validate_len(text, length, NULL))
        return g_strdup("UTF-8");

    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, text, length);
    uchardet_data_end(detector);

    char *name = g_strdup(get_windows_variant(uchardet_get_charset(detector)));
    uchardet_delete(detector);
    return name;
}

/* uchardet knows the console's Cyrillic and Asian code pages, but not its Latin one. */
char *ps_encoding_name_for_console(const char *text, gsize length)
{
    g_autofree char *name = ps_encoding_name(text, length);
    gboolean is_latin = g_str_has_prefix(name, "WINDOWS-") && !g_str_has_suffix(name, "1251");

    return is_latin ? g_strdup("CP850") : g_steal_pointer(&name);
}

PsTextDecoder *ps_text_decoder_new(const char *encoding)
{
    g_return_val_if_fail(encoding != NULL, NULL);

    PsTextDecoder *self = g_new(PsTextDecoder, 1);
    GIConv converter =
        g_ascii_strcasecmp(encoding, "UTF-8") != 0 ? g_iconv_open("UTF-8", encoding) : NULL;
    self->converter = is_open(converter) ? converter : NULL;
    self->unit = g_str_has_prefix(encoding, "UTF-16")   ? 2
                 : g_str_has_prefix(encoding, "UTF-32") ? 4
                                                        : 1;
    return self;
}

void ps_text_decoder_free(PsTextDecoder *self)
{
    g_clear_pointer(&self->converter, g_iconv_close);
    g_free(self);
}

void ps_text_append_valid(GString *text, const char *bytes, gsize size)
{
    g_return_if_fail(text != NULL);

    g_autofree char *mended =
        g_utf8_validate_len(bytes, size, NULL) ? NULL : g_utf8_make_valid(bytes, (gssize)size);

    if (mended != NULL)
        g_string_append(text, mended);
    else
        g_string_append_len(text, bytes, (gssize)size);
}

/* g_convert() would give up on a whole line for one damaged byte. */
void ps_text_decoder_append(PsTextDecoder *self, GString *text, const char *bytes, gsize size)
{
    g_return_if_fail(self != NULL && text != NULL);

    char *input = (char *)bytes;

    if (self->converter == NULL)
        ps_text_append_valid(text, bytes, size);
    while (self->converter != NULL && size > 0) {
        char buffer[4096];
        char *output = buffer;
        gsize room = sizeof buffer;
        gboolean stuck =
            g_iconv(self->converter, &input, &size, &output, &room) == (gsize)-1 && errno != E2BIG;

        ps_text_append_valid(text, buffer, output - buffer);
        if (stuck) {
            g_string_append(text, REPLACEMENT);
            input += MIN(self->unit, size);
            size -= MIN(self->unit, size);
        }
    }
}

gboolean ps_text_is_ascii(const char *text, gsize length)
{
    guint64 bits = 0;
    gsize at = 0;

    for (guint64 word; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, text + at, sizeof word);
        bits |= word;
    }
    for (; at < length; at++)
        bits |= (guchar)text[at];
    return (bits & 0x8080808080808080) == 0;
}

char *ps_text_decode(const void *bytes, gsize size, const char *requested, GError **error)
{
    g_return_val_if_fail(bytes != NULL || size == 0, NULL);

    const char *start = size > 0 ? bytes : "";
    PsEncoding encoding;

    if (!ps_encoding_detect(start, size, requested, &encoding, error))
        return NULL;

    g_autofree char *name =
        encoding.name != NULL ? g_strdup(encoding.name) : ps_encoding_name(start, size);
    g_autoptr(PsTextDecoder) decoder = ps_text_decoder_new(name);
    GString *text = g_string_sized_new(size);
    ps_text_decoder_append(decoder, text, start + encoding.mark_size, size - encoding.mark_size);
    return g_string_free(text, FALSE);
}
