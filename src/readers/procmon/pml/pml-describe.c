/* The Detail column of a .pml event, for the fields that real captures confirm. */
#include "base/units.h"
#include "readers/capture/vocabulary.h"
#include "readers/procmon/pml/pml.h"

/* The start of a binary value is enough to recognise it. */
#define MAX_BINARY_BYTES 16

/* KeyValuePartialInformation, of KEY_VALUE_INFORMATION_CLASS. */
#define PARTIAL_VALUE_INFORMATION 2

enum {
    REG_SZ = 1,
    REG_EXPAND_SZ,
    REG_BINARY,
    REG_DWORD,
    REG_MULTI_SZ = 7
};

typedef struct {
    PsPmlRecord *record;
    const PsCaptureEvent *event;
    GString *text;
} Detail;

typedef struct {
    guint32 mask;
    const char *name;
} Right;

/* Whole sets come before the rights that they hold. */
static const Right key_rights[] = {
    {0xF003F, "All Access"},
    {0x2001F, "Read/Write"},
    {0x20019, "Read"},
    {0x20006, "Write"},
    {0x1, "Query Value"},
    {0x2, "Set Value"},
    {0x4, "Create Sub Key"},
    {0x8, "Enumerate Sub Keys"},
    {0x10, "Notify"},
    {0x20, "Create Link"},
    {0},
};

static const Right file_rights[] = {
    {0x1F01FF, "All Access"},
    {0x1201BF, "Generic Read/Write/Execute"},
    {0x12019F, "Generic Read/Write"},
    {0x1200A9, "Generic Read/Execute"},
    {0x1201B6, "Generic Write/Execute"},
    {0x120089, "Generic Read"},
    {0x120116, "Generic Write"},
    {0x1200A0, "Generic Execute"},
    {0x1, "Read Data/List Directory"},
    {0x2, "Write Data/Add File"},
    {0x4, "Append Data/Add Subdirectory/Create Pipe Instance"},
    {0x8, "Read EA"},
    {0x10, "Write EA"},
    {0x20, "Execute/Traverse"},
    {0x40, "Delete Child"},
    {0x80, "Read Attributes"},
    {0x100, "Write Attributes"},
    {0},
};

static const Right common_rights[] = {
    {0x10000, "Delete"},
    {0x20000, "Read Control"},
    {0x40000, "Write DAC"},
    {0x80000, "Write Owner"},
    {0x100000, "Synchronize"},
    {0x1000000, "Access System Security"},
    {0x2000000, "Maximum Allowed"},
    {0},
};

static guint64 get(const Detail *self, gsize offset, gsize size)
{
    return ps_pml_get_number(self->record->details, offset, size);
}

static GString *begin(const Detail *self, const char *label)
{
    g_string_append_printf(self->text, "%s%s: ", self->text->len > 0 ? ", " : "", label);
    return self->text;
}

static void add_id(const Detail *self, const char *label, guint64 id)
{
    g_string_append_printf(begin(self, label), "%" G_GUINT64_FORMAT, id);
}

static void add_hexadecimal(const Detail *self, const char *label, guint64 number)
{
    g_string_append_printf(begin(self, label), "0x%" G_GINT64_MODIFIER "x", number);
}

static void add_amount(const Detail *self, const char *label, guint64 amount)
{
    g_autofree char *text = ps_format_english_number((double)(gint64)amount, 0);

    g_string_append(begin(self, label), text);
}

static void add_times(const Detail *self, const char *unit)
{
    for (gsize i = 0; i < 2; i++) {
        g_autofree char *text =
            ps_format_english_number((double)get(self, 12 - 8 * i, 8) / PS_TICKS_PER_SECOND, 7);

        g_string_append_printf(begin(self, i == 0 ? "User Time" : "Kernel Time"), "%s%s", text,
                               unit);
    }
}

/* The place after the counted string with its descriptor at `descriptor` and text at `offset`. */
static gsize skip_text(const Detail *self, gsize descriptor, gsize offset)
{
    g_autoptr(GString) ignored = g_string_new(NULL);

    ps_pml_append_text(self->record->details, descriptor, &offset, ignored);
    return offset;
}

static void add_text(const Detail *self, const char *label, gsize descriptor, gsize offset)
{
    ps_pml_append_text(self->record->details, descriptor, &offset, begin(self, label));
}

static void add_rights(const Detail *self, guint32 mask, const Right *rights)
{
    gsize start = begin(self, "Desired Access")->len;

    for (int pass = 0; pass < 2; pass++) {
        for (const Right *right = pass == 0 ? rights : common_rights; right->name; right++) {
            if ((mask & right->mask) != right->mask)
                continue;
            g_string_append_printf(self->text, "%s%s", self->text->len > start ? ", " : "",
                                   right->name);
            mask &= ~right->mask;
        }
    }
    if (self->text->len == start)
        g_string_append_printf(self->text, "None 0x%x", mask);
}

static void add_data(const Detail *self, guint64 type, PsSpan data)
{
    if (type == REG_DWORD && data.size >= 4) {
        add_id(self, "Data", ps_get_u32(data.data));
    } else if ((type == REG_SZ || type == REG_EXPAND_SZ || type == REG_MULTI_SZ) && data.size > 0) {
        g_autofree char *first = ps_span_decode_utf16(data);

        g_string_append(begin(self, "Data"), first);
    } else if (type == REG_BINARY && data.size > 0) {
        begin(self, "Data");
        for (gsize i = 0; i < MIN(data.size, MAX_BINARY_BYTES); i++)
            g_string_append_printf(self->text, i > 0 ? " %02X" : "%02X", data.data[i]);
    }
}

/* `bytes` holds the start of the value at `offset`. */
static void add_value(const Detail *self, guint64 type, guint64 length, PsSpan bytes, gsize offset)
{
    static const char *const types[] = {
        "REG_NONE",   "REG_SZ",       "REG_EXPAND_SZ",
        "REG_BINARY", "REG_DWORD",    "REG_DWORD_BIG_ENDIAN",
        "REG_LINK",   "REG_MULTI_SZ", [11] = "REG_QWORD",
    };

    if (type >= G_N_ELEMENTS(types) || types[type] == NULL)
        return;
    g_string_append(begin(self, "Type"), types[type]);
    add_amount(self, "Length", length);
    if (offset < bytes.size)
        add_data(self, type, ps_span_slice(bytes, offset, MIN(length, bytes.size - offset)));
}

static void describe_registry(const Detail *self, const char *operation)
{
    gsize end = skip_text(self, 0, ps_pml_get_path_offset(self->record, PS_CLASS_REGISTRY));
    PsSpan answer = ps_pml_get_completion(self->record);

    if (g_str_equal(operation, "RegOpenKey") || g_str_equal(operation, "RegCreateKey"))
        add_rights(self, get(self, 4, 4), key_rights);
    else if (g_str_equal(operation, "RegSetValue"))
        add_value(self, get(self, 4, 4), get(self, 8, 4), self->record->details, end);
    else if (g_str_has_prefix(operation, "RegEnum"))
        add_amount(self, "Index", get(self, 8, 4));
    else if (g_str_equal(operation, "RegLoadKey"))
        add_text(self, "Hive Path", 2, end);
    else if (g_str_equal(operation, "RegQueryValue") && self->event->ending == PS_ENDING_SUCCESS &&
             get(self, 8, 4) == PARTIAL_VALUE_INFORMATION && answer.size >= 12)
        add_value(self, ps_get_u32(answer.data + 4), ps_get_u32(answer.data + 8), answer, 12);
}

static void describe_file(const Detail *self, const char *operation)
{
    static const char *const dispositions[] = {"Supersede", "Open",      "Create",
                                               "OpenIf",    "Overwrite", "OverwriteIf"};
    gsize pointer = self->record->layout->pointer_size;
    gsize path = ps_pml_get_path_offset(self->record, PS_CLASS_FILE);
    guint64 third_argument = get(self, 16 + 2 * pointer, 8);

    if (g_str_equal(operation, "ReadFile") || g_str_equal(operation, "WriteFile")) {
        add_amount(self, "Offset", third_argument);
        add_amount(self, "Length", self->event->bytes);
    } else if (g_str_equal(operation, "CreateFile")) {
        guint64 disposition = get(self, 19 + pointer, 1);

        add_rights(self, get(self, skip_text(self, path - 4, path), 4), file_rights);
        if (disposition < G_N_ELEMENTS(dispositions))
            g_string_append(begin(self, "Disposition"), dispositions[disposition]);
    } else if (g_str_equal(operation, "FileSystemControl") ||
               g_str_equal(operation, "DeviceIoControl")) {
        const char *name = ps_capture_name_control((guint32)third_argument);

        if (name != NULL)
            g_string_append(begin(self, "Control"), name);
        else
            add_hexadecimal(self, "Control", (guint32)third_argument);
    }
}

static void describe_process(const Detail *self, const char *operation)
{
    if (g_str_equal(operation, "Process Create")) {
        add_id(self, "PID", get(self, 4, 4));
        add_text(self, "Command line", 48,
                 skip_text(self, 46, 52 + get(self, 44, 1) + get(self, 45, 1)));
    } else if (self->event->act == PS_ACT_START) {
        add_id(self, "Parent PID", get(self, 0, 4));
        add_text(self, "Command line", 4, 12);
        add_text(self, "Current directory", 6, skip_text(self, 4, 12));
    } else if (self->event->act == PS_ACT_EXIT) {
        g_string_append_printf(begin(self, "Exit Status"), "%d", (gint32)self->event->value);
        add_times(self, " seconds");
        add_amount(self, "Private Bytes", get(self, 36, 8));
        add_amount(self, "Peak Private Bytes", get(self, 44, 8));
        add_amount(self, "Working Set", get(self, 20, 8));
        add_amount(self, "Peak Working Set", get(self, 28, 8));
    } else if (g_str_equal(operation, "Thread Create")) {
        add_id(self, "Thread ID", get(self, 0, 4));
    } else if (g_str_equal(operation, "Thread Exit")) {
        add_id(self, "Thread ID", self->event->thread);
        add_times(self, "");
    } else if (self->event->act == PS_ACT_LOAD_IMAGE) {
        add_hexadecimal(self, "Image Base", self->event->value);
        add_hexadecimal(self, "Image Size", self->event->bytes);
    }
}

char *ps_pml_describe(PsPmlRecord *record, const PsCaptureEvent *event)
{
    Detail self = {record, event, g_string_new(NULL)};

    if (event->event_class == PS_CLASS_REGISTRY)
        describe_registry(&self, event->operation);
    else if (event->event_class == PS_CLASS_FILE)
        describe_file(&self, event->operation);
    else if (event->event_class == PS_CLASS_PROCESS)
        describe_process(&self, event->operation);
    else if (event->event_class == PS_CLASS_NETWORK)
        add_id(&self, "Length", event->bytes);
    return g_string_free(self.text, FALSE);
}
