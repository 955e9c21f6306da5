/* Decodes the records that name things. */
#include "readers/etw/names/names.h"

#include "readers/etw/file/record-types.h"

/* Cached stacks beyond this many bytes go to disk. */
#define STACK_BUDGET ((gsize)48 << 20)

/* Every path is compared with each, so a hostile trace must not list millions. */
#define MAX_VOLUMES 256

PsEtwNames *ps_etw_names_new(PsTrace *trace, const PsEtl *etl, gboolean keeps_private)
{
    PsEtwNames *self = g_new(PsEtwNames, 1);

    *self = (PsEtwNames){
        trace,
        etl,
        keeps_private,
        .images = ps_image_map_new(trace, etl),
        .methods = ps_method_map_new(trace),
        .processes = ps_history_new(),
        .threads = ps_history_new(),
        .files = ps_history_new(),
        .registry_keys = ps_history_new(),
        .stack_keys = ps_history_new(),
        .stack_store = ps_store_new(STACK_BUDGET),
        .stack_blobs = g_array_new(FALSE, FALSE, sizeof(PsBlob)),
        .unlisted_processes = g_array_new(FALSE, TRUE, sizeof(guint32)),
        .volumes = g_ptr_array_new_with_free_func(g_free),
    };
    return self;
}

void ps_etw_names_free(PsEtwNames *self)
{
    for (guint i = 0; i < self->stack_blobs->len; i++)
        ps_store_release(self->stack_store, &g_array_index(self->stack_blobs, PsBlob, i));
    ps_store_unref(self->stack_store);
    g_array_unref(self->stack_blobs);
    ps_image_map_free(self->images);
    ps_method_map_free(self->methods);
    ps_history_free(self->processes);
    ps_history_free(self->threads);
    ps_history_free(self->files);
    ps_history_free(self->registry_keys);
    ps_history_free(self->stack_keys);
    ps_ids_clear(&self->unlisted_ids);
    g_array_unref(self->unlisted_processes);
    g_ptr_array_unref(self->volumes);
    g_free(self->computer);
    g_free(self);
}

static void record_change(PsHistory *history, guint64 key, gint64 ticks, guint32 value,
                          gboolean begins, gboolean ends)
{
    if (begins)
        ps_history_begin(history, key, ticks, value);
    else
        ps_history_confirm(history, key, value);
    if (ends)
        ps_history_end(history, key, ticks);
}

/* Four zero bytes, or two pointers and a SID: 8 bytes, whose second counts the u32 that follow. */
static void skip_user(PsPayload *fields)
{
    if (ps_payload_u32(fields) == 0)
        return;
    ps_payload_skip(fields, 2 * fields->pointer_size - 4 + 1);

    gsize subauthorities = ps_payload_u8(fields);
    ps_payload_skip(fields, 6 + 4 * subauthorities);
}

/* Object, id, parent, session, exit status, [page directory], [flags], user, name, command line. */
static void add_process(PsEtwNames *self, PsEtwRecord *record)
{
    PsPayload *fields = &record->payload;

    ps_payload_skip_pointers(fields, 1);
    guint32 id = ps_payload_u32(fields);
    guint32 parent_id = ps_payload_u32(fields);
    ps_payload_skip(fields, 4);
    guint32 status = ps_payload_u32(fields);
    ps_payload_skip_pointers(fields, record->version >= 3);
    ps_payload_skip(fields, record->version >= 4 ? 4 : 0);
    skip_user(fields);
    g_autofree char *name = ps_payload_narrow_text(fields);
    g_autofree char *command_line = ps_payload_wide_text(fields);
    if (fields->is_short)
        return;

    guint32 index = ps_history_get_newest(self->processes, id, FALSE);
    if (record->type == PS_ETW_START || index == PS_NO_ID)
        index = ps_trace_add_process(self->trace, id, name);
    record_change(self->processes, id, record->ticks, index, record->type == PS_ETW_START,
                  record->type == PS_ETW_EXIT);

    PsTraceProcess *process = ps_trace_get_process(self->trace, index);
    process->parent_id = parent_id;
    if (self->keeps_private && process->command_line == 0)
        process->command_line = ps_trace_add_text(self->trace, command_line);
    if (record->type == PS_ETW_START)
        process->start = ps_etl_get_time(self->etl, record->ticks);
    if (record->type == PS_ETW_EXIT) {
        process->exit = ps_etl_get_time(self->etl, record->ticks);
        process->exit_status = status;
    }
}

static void add_thread(PsEtwNames *self, PsEtwRecord *record)
{
    guint32 process_id = ps_payload_u32(&record->payload);
    guint32 thread_id = ps_payload_u32(&record->payload);

    if (!record->payload.is_short)
        record_change(self->threads, thread_id, record->ticks, process_id,
                      record->type == PS_ETW_START, record->type == PS_ETW_EXIT);
}

/* Reads a key and the path that it stands for. */
static void add_name(PsEtwNames *self, PsHistory *history, PsEtwRecord *record, gboolean begins,
                     gboolean ends)
{
    guint64 key = ps_payload_pointer(&record->payload);
    g_autofree char *path = ps_payload_wide_text(&record->payload);

    if (!record->payload.is_short)
        record_change(history, key, record->ticks, ps_trace_add_text(self->trace, path), begins,
                      ends);
}

/* A key is defined after its uses, when it leaves the kernel's cache. */
static void add_stack_key(PsEtwNames *self, PsEtwRecord *record)
{
    guint64 key = ps_payload_pointer(&record->payload);
    PsSpan frames = record->payload.rest;
    PsBlob blob = {0};

    if (frames.size == 0)
        return;
    ps_store_put(self->stack_store, PS_BLOB_VALUES, frames.data, frames.size, &blob, NULL);
    record_change(self->stack_keys, key, record->ticks, self->stack_blobs->len, FALSE, TRUE);
    g_array_append_val(self->stack_blobs, blob);
}

static void add_volume(PsEtwNames *self, PsPayload *fields)
{
    g_autofree char *device = ps_payload_wide_text(fields);
    g_autofree char *drive = ps_payload_wide_text(fields);

    if (device[0] == '\\' && self->volumes->len < 2 * MAX_VOLUMES) {
        g_ptr_array_add(self->volumes, g_steal_pointer(&device));
        g_ptr_array_add(self->volumes, g_steal_pointer(&drive));
    }
}

static void add_setting(PsEtwNames *self, PsEtwRecord *record)
{
    PsPayload *fields = &record->payload;
    guint type = record->type;

    if (record->group == PS_ETW_HEADER &&
        (type == PS_ETW_OPENING_MASKS || type == PS_ETW_CLOSING_MASKS)) {
        self->masks[0] |= ps_payload_u32(fields);
        self->masks[1] |= ps_payload_u32(fields);
    } else if (record->group == PS_ETW_CONFIGURATION && type == PS_ETW_MACHINE &&
               self->computer == NULL) {
        ps_payload_skip(fields, 20); /* MHz, processors, memory, page size and granularity. */
        self->computer = ps_payload_wide_text(fields);
    } else if (record->group == PS_ETW_PERFINFO &&
               (type == PS_ETW_SAMPLING_START || type == PS_ETW_SAMPLING_END) &&
               self->first_interval == 0 && ps_payload_u32(fields) == 0) {
        self->first_interval = ps_payload_u32(fields) / PS_ETW_INTERVAL_UNITS_PER_SECOND;
    } else if (record->group == PS_ETW_VOLUME && type == PS_ETW_VOLUME_NAME) {
        add_volume(self, fields);
    }
}

void ps_etw_names_add(PsEtwNames *self, PsEtwRecord *record)
{
    g_return_if_fail(self != NULL && record != NULL);

    PsEtwGroup group = record->group;
    guint type = record->type;
    gboolean is_lifetime = type >= PS_ETW_START && type <= PS_ETW_CLOSING_RUNDOWN;
    gboolean names_file = type == PS_ETW_FILE_NAME || type == PS_ETW_FILE_NAME_CREATE;

    if ((group == PS_ETW_PROCESS || group == PS_ETW_IMAGE) && type == PS_ETW_IMAGE_LOAD) {
        ps_image_map_add(self->images, record, PS_CODE_LOADED);
    } else if (group == PS_ETW_IMAGE && is_lifetime) {
        ps_image_map_add(self->images, record,
                         type == PS_ETW_EXIT ? PS_CODE_UNLOADED : PS_CODE_PRESENT);
    } else if (group == PS_ETW_IMAGE_IDENTITY && type == PS_ETW_PDB_IDENTITY) {
        ps_image_map_add_identity(self->images, record);
    } else if (group == PS_ETW_PROCESS && is_lifetime) {
        add_process(self, record);
    } else if (group == PS_ETW_THREAD && is_lifetime) {
        add_thread(self, record);
    } else if (group == PS_ETW_FILE && (names_file || type == PS_ETW_FILE_NAME_DELETE ||
                                        type == PS_ETW_FILE_NAME_RUNDOWN)) {
        add_name(self, self->files, record, names_file, type == PS_ETW_FILE_NAME_DELETE);
    } else if (group == PS_ETW_REGISTRY && type >= PS_ETW_KEY_BLOCK_CREATE &&
               type <= PS_ETW_KEY_BLOCK_CLOSING_RUNDOWN && record->version >= 2) {
        ps_payload_skip(&record->payload, 16); /* Start, status and index. */
        add_name(self, self->registry_keys, record, type == PS_ETW_KEY_BLOCK_CREATE,
                 type == PS_ETW_KEY_BLOCK_DELETE);
    } else if (group == PS_ETW_STACK &&
               (type == PS_ETW_STACK_KEY_DELETE || type == PS_ETW_STACK_KEY_RUNDOWN)) {
        add_stack_key(self, record);
    } else if (group == PS_ETW_RUNTIME || group == PS_ETW_RUNTIME_RUNDOWN) {
        ps_method_map_add(self->methods, record);
    } else {
        add_setting(self, record);
    }
}

static guint32 find_process_cb(gpointer data, guint32 id, gint64 ticks)
{
    return ps_etw_names_find_process(data, id, ticks);
}

void ps_etw_names_seal(PsEtwNames *self)
{
    g_return_if_fail(self != NULL);

    ps_history_seal(self->processes);
    ps_history_seal(self->threads);
    ps_history_seal(self->files);
    ps_history_seal(self->registry_keys);
    ps_history_seal(self->stack_keys);
    ps_image_map_seal(self->images, find_process_cb, self);
    ps_method_map_seal(self->methods);
}

guint32 ps_etw_names_find_process(PsEtwNames *self, guint32 process_id, gint64 ticks)
{
    g_return_val_if_fail(self != NULL, 0);

    if (process_id == PS_NO_ID)
        return 0;

    guint32 index = ps_history_find(self->processes, process_id, ticks);
    if (index != PS_NO_ID)
        return index;

    guint32 *unlisted = ps_ids_get_row(&self->unlisted_ids, process_id, self->unlisted_processes);
    if (*unlisted == 0)
        *unlisted =
            ps_trace_add_process(self->trace, process_id, process_id == 0 ? "Idle" : "Process");
    return *unlisted;
}

guint32 ps_etw_names_find_thread(const PsEtwNames *self, guint32 thread_id, gint64 ticks)
{
    g_return_val_if_fail(self != NULL, 0);

    return thread_id == 0 ? 0 : ps_history_find(self->threads, thread_id, ticks);
}

/* A process that is killed unloads nothing, so its methods must not pass to the next with its id.
 */
PsTraceFrame ps_etw_names_locate(PsEtwNames *self, guint32 process_id, guint64 address,
                                 gint64 ticks)
{
    g_return_val_if_fail(self != NULL, (PsTraceFrame){0});

    const PsMapping *method = ps_method_map_find(self->methods, process_id, address, ticks);

    if (method != NULL && ps_history_find(self->processes, process_id, ticks) ==
                              ps_history_find(self->processes, process_id, method->first_seen))
        return ps_method_map_get_frame(self->methods, method);
    return ps_image_map_locate(self->images, process_id, address, ticks);
}

static PsTextId find_text(const PsHistory *history, guint64 key, gint64 ticks)
{
    guint32 text = ps_history_find(history, key, ticks);

    return text != PS_NO_ID ? text : 0;
}

PsTextId ps_etw_names_find_file(const PsEtwNames *self, guint64 key, gint64 ticks)
{
    g_return_val_if_fail(self != NULL, 0);

    return find_text(self->files, key, ticks);
}

PsTextId ps_etw_names_find_registry_key(const PsEtwNames *self, guint64 block, gint64 ticks)
{
    g_return_val_if_fail(self != NULL, 0);

    return find_text(self->registry_keys, block, ticks);
}

PsSpan ps_etw_names_find_stack(const PsEtwNames *self, guint64 key, gint64 ticks, guint8 *buffer)
{
    g_return_val_if_fail(self != NULL, (PsSpan){0});

    guint32 index = ps_history_find_live(self->stack_keys, key, ticks);

    if (index == PS_NO_ID)
        return (PsSpan){buffer, 0};

    const PsBlob *blob = &g_array_index(self->stack_blobs, PsBlob, index);
    const guint8 *bytes = ps_store_get(self->stack_store, blob, 0, blob->size, buffer);
    return bytes != NULL ? (PsSpan){bytes, blob->size} : (PsSpan){buffer, 0};
}

char *ps_etw_names_shorten_path(const PsEtwNames *self, const char *path)
{
    g_return_val_if_fail(self != NULL, NULL);

    const char *drive = "";
    gsize longest = 0;

    for (guint i = 0; path[0] == '\\' && i < self->volumes->len; i += 2) {
        const char *device = self->volumes->pdata[i];
        gsize length = strlen(device);

        if (length > longest && g_ascii_strncasecmp(path, device, length) == 0) {
            drive = self->volumes->pdata[i + 1];
            longest = length;
        }
    }
    return g_strconcat(drive, path + longest, NULL);
}

gboolean ps_etw_names_check(const PsEtwNames *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return ps_store_check(self->stack_store, error);
}
