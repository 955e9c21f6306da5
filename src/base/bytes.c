/* UTF-16 strings inside binary records. */
#include "base/bytes.h"

gboolean ps_span_find_utf16(PsSpan span, guint64 offset, PsSpan *text)
{
    g_return_val_if_fail(text != NULL, FALSE);

    for (guint64 end = offset; end + 2 <= span.size; end += 2) {
        if (ps_get_u16(span.data + end) == 0) {
            *text = (PsSpan){span.data + offset, end - offset};
            return TRUE;
        }
    }
    return FALSE;
}

/* Not g_utf16_to_utf8(), which needs aligned units, and refuses a whole string for one half of a
 * surrogate pair. Windows leaves such a half wherever it cuts a name short. */
char *ps_span_decode_utf16(PsSpan text)
{
    GString *result = g_string_sized_new(text.size / 2);

    for (gsize at = 0; at + 2 <= text.size; at += 2) {
        gunichar unit = ps_get_u16(text.data + at);
        gunichar next = at + 4 <= text.size ? ps_get_u16(text.data + at + 2) : 0;

        if (unit == 0)
            break;
        if ((unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            unit = 0x10000 + ((unit & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        }
        g_string_append_unichar(result, (unit & ~0x7FFu) == 0xD800 ? 0xFFFD : unit);
    }
    return g_string_free(result, FALSE);
}
