/* Takes from an event's details what every row needs: its operation, its path and its size. */
#include "readers/capture/vocabulary.h"
#include "readers/procmon/pml/pml.h"

enum {
    PROCESS_DEFINED,
    PROCESS_CREATE,
    PROCESS_EXIT,
    LOAD_IMAGE = 5
};
enum {
    SOURCE_IS_IPV4 = 1,
    TARGET_IS_IPV4 = 2,
    IS_TCP = 4
};

#define NETWORK_DETAILS_SIZE 44

/* Where the text of the path begins in the details. The table is by registry operation, and gives 0
 * for one whose layout is unknown. */
gsize ps_pml_get_path_offset(const PsPmlRecord *record, PsCaptureClass event_class)
{
    static const guint8 registry[] = {8, 8, 2, 12, 16, 12, 16, 16, 16, 2, 2, 2, 4, 2, 4, 2, 2, 2};

    if (event_class == PS_CLASS_FILE)
        return 28 + 5 * record->layout->pointer_size;
    return record->operation < G_N_ELEMENTS(registry) ? registry[record->operation] : 0;
}

static void name_operation(PsPmlRecord *record, PsCaptureEvent *event)
{
    guint minor = ps_pml_get_number(record->details, 0, 1);
    const char *name = ps_capture_name_operation(event->event_class, record->operation, minor);
    const char *group =
        event->event_class == PS_CLASS_FILE ? ps_capture_name_file_group(record->operation) : NULL;
    char *buffer = record->operation_name;
    gsize size = sizeof record->operation_name;

    event->operation = buffer;
    if (name != NULL && event->event_class == PS_CLASS_NETWORK)
        g_snprintf(buffer, size, "%s %s", minor & IS_TCP ? "TCP" : "UDP", name);
    else if (name != NULL)
        event->operation = name;
    else if (group != NULL)
        g_snprintf(buffer, size, "%s (%u)", group, minor);
    else
        g_snprintf(buffer, size, "%s operation %u", ps_capture_class_to_string(event->event_class),
                   record->operation);
}

static gboolean decode_registry(PsPmlRecord *record)
{
    gsize offset = ps_pml_get_path_offset(record, PS_CLASS_REGISTRY);

    return offset == 0 || ps_pml_append_text(record->details, 0, &offset, record->path);
}

/* Process Monitor shows the pattern that a folder was searched for as part of the path. */
static void append_pattern(PsPmlRecord *record, gsize descriptor)
{
    GString *path = record->path;
    gsize folder_length = path->len;
    gsize offset = descriptor + 2;

    ps_pml_append_text(record->details, descriptor, &offset, path);
    if (path->len > folder_length && folder_length > 0 && path->str[folder_length - 1] != '\\')
        g_string_insert_c(path, (gssize)folder_length, '\\');
}

static gboolean decode_file(PsPmlRecord *record, PsCaptureEvent *event)
{
    gsize offset = ps_pml_get_path_offset(record, PS_CLASS_FILE);

    if (!ps_pml_append_text(record->details, offset - 4, &offset, record->path))
        return FALSE;
    if (strcmp(event->operation, "QueryDirectory") == 0)
        append_pattern(record, offset);
    if (strcmp(event->operation, "ReadFile") == 0 || strcmp(event->operation, "WriteFile") == 0) {
        PsSpan completion = ps_pml_get_completion(record);

        event->bytes = completion.size >= 4 ? ps_get_u32(completion.data)
                                            : ps_pml_get_number(record->details, 16, 4);
    }
    return TRUE;
}

static void append_endpoint(PsPmlRecord *record, const guint8 *address, gboolean is_ipv4,
                            guint port, gboolean is_tcp)
{
    g_autoptr(GBytes) key = g_bytes_new_static(address, PS_PML_ADDRESS_SIZE);
    const char *host = g_hash_table_lookup(record->layout->hosts, key);
    const char *service = g_hash_table_lookup(record->layout->ports, ps_pml_port_key(port, is_tcp));

    if (host != NULL && *host != '\0') {
        g_string_append(record->path, host);
    } else {
        g_autoptr(GInetAddress) number = g_inet_address_new_from_bytes(
            address, is_ipv4 ? G_SOCKET_FAMILY_IPV4 : G_SOCKET_FAMILY_IPV6);
        g_autofree char *text = g_inet_address_to_string(number);

        g_string_append(record->path, text);
    }
    if (service != NULL && *service != '\0')
        g_string_append_printf(record->path, ":%s", service);
    else
        g_string_append_printf(record->path, ":%u", port);
}

static gboolean decode_network(PsPmlRecord *record, PsCaptureEvent *event)
{
    const guint8 *at = record->details.data;

    if (record->details.size < NETWORK_DETAILS_SIZE)
        return FALSE;
    append_endpoint(record, at + 8, *at & SOURCE_IS_IPV4, ps_get_u16(at + 40), *at & IS_TCP);
    g_string_append(record->path, " -> ");
    append_endpoint(record, at + 24, *at & TARGET_IS_IPV4, ps_get_u16(at + 42), *at & IS_TCP);
    event->bytes = ps_get_u32(at + 4);
    return TRUE;
}

static gboolean decode_process(PsPmlRecord *record, PsCaptureEvent *event)
{
    PsSpan details = record->details;
    gsize pointer = record->layout->pointer_size;
    gsize offset;

    switch (record->operation) {
    case PROCESS_DEFINED:
    case PROCESS_CREATE:
        offset = 52 + ps_pml_get_number(details, 44, 1) + ps_pml_get_number(details, 45, 1);
        return ps_pml_append_text(details, 46, &offset, record->path);
    case PROCESS_EXIT:
        event->value = ps_pml_get_number(details, 0, 4);
        return details.size >= 4;
    case LOAD_IMAGE:
        event->value = ps_pml_get_number(details, 0, pointer);
        event->bytes = ps_pml_get_number(details, pointer, 4);
        offset = pointer + 8;
        return ps_pml_append_text(details, pointer + 4, &offset, record->path);
    default:
        return TRUE;
    }
}

static gboolean decode_details(PsPmlRecord *record, PsCaptureEvent *event)
{
    switch (event->event_class) {
    case PS_CLASS_REGISTRY:
        return decode_registry(record);
    case PS_CLASS_FILE:
        return decode_file(record, event);
    case PS_CLASS_NETWORK:
        return decode_network(record, event);
    case PS_CLASS_PROCESS:
        return decode_process(record, event);
    default:
        return TRUE;
    }
}

gboolean ps_pml_decode(PsPmlRecord *record, PsCaptureEvent *event)
{
    const char *control = NULL;

    g_string_truncate(record->path, 0);
    name_operation(record, event);
    if (!decode_details(record, event))
        return FALSE;
    if (event->event_class == PS_CLASS_FILE)
        control = ps_capture_name_control(
            ps_pml_get_number(record->details, 16 + 2 * record->layout->pointer_size, 4));
    event->path = record->path->str;
    event->act = ps_capture_judge_operation(event, control != NULL ? control : "");
    return TRUE;
}
