/* The life of a capture and of its cursors, and the modules of a stack. */
#include "readers/capture/capture-private.h"

struct PsCaptureCursor {
    PsCapture *capture;
    gpointer reader;
    PsCaptureEvent event;
};

static void free_process(gpointer data)
{
    g_autofree PsCaptureProcess *process = data;

    g_array_unref(process->modules);
    g_ptr_array_unref(process->children);
}

PsCapture *ps_capture_new(PsInput *input, const PsCaptureAccess *access)
{
    g_return_val_if_fail(access != NULL, NULL);

    PsCapture *self = g_atomic_rc_box_new0(PsCapture);

    self->input = ps_input_ref(input);
    self->computer = "";
    self->range = PS_RANGE_ALL;
    self->has_stacks = access->get_stack != NULL;
    self->processes = g_ptr_array_new_with_free_func(free_process);
    self->access = access;
    self->strings = g_string_chunk_new(4096);
    return self;
}

PsCapture *ps_capture_ref(PsCapture *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_capture(gpointer data)
{
    PsCapture *self = data;

    self->access->free_layout(self->layout);
    g_ptr_array_unref(self->processes);
    g_string_chunk_free(self->strings);
    ps_input_unref(self->input);
}

void ps_capture_unref(PsCapture *self)
{
    g_atomic_rc_box_release_full(self, clear_capture);
}

PsCaptureProcess *ps_capture_add_process(PsCapture *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsCaptureProcess *process = g_new(PsCaptureProcess, 1);

    *process = (PsCaptureProcess){
        .pid = -1,
        .parent_pid = -1,
        .name = "",
        .image = "",
        .command_line = "",
        .user = "",
        .start = PS_TIME_NONE,
        .end = PS_TIME_NONE,
        .modules = g_array_new(FALSE, FALSE, sizeof(PsCaptureModule)),
        .children = g_ptr_array_new(),
    };
    g_ptr_array_add(self->processes, process);
    return process;
}

const char *ps_capture_keep(PsCapture *self, const char *text)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_string_chunk_insert_const(self->strings, text);
}

PsCaptureCursor *ps_capture_cursor_new(PsCapture *capture)
{
    g_return_val_if_fail(capture != NULL, NULL);

    PsCaptureCursor *self = g_new0(PsCaptureCursor, 1);

    self->capture = ps_capture_ref(capture);
    self->reader = capture->access->new_reader(capture);
    return self;
}

void ps_capture_cursor_free(PsCaptureCursor *self)
{
    self->capture->access->free_reader(self->reader);
    ps_capture_unref(self->capture);
    g_free(self);
}

const PsCaptureEvent *ps_capture_cursor_read(PsCaptureCursor *self, guint number, GError **error)
{
    g_return_val_if_fail(number < self->capture->event_count, NULL);

    self->event = (PsCaptureEvent){.number = number};
    return self->capture->access->read(self->reader, &self->event, error) ? &self->event : NULL;
}

char *ps_capture_cursor_describe(PsCaptureCursor *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->capture->access->describe(self->reader, &self->event);
}

static const PsCaptureModule *find_module(const PsCaptureProcess *process, guint64 address)
{
    guint low = 0;
    guint high = process != NULL ? process->modules->len : 0;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (g_array_index(process->modules, PsCaptureModule, middle).base <= address)
            low = middle + 1;
        else
            high = middle;
    }

    const PsCaptureModule *module =
        low > 0 ? &g_array_index(process->modules, PsCaptureModule, low - 1) : NULL;
    return module != NULL && address - module->base < module->size ? module : NULL;
}

GArray *ps_capture_cursor_get_stack(PsCaptureCursor *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GArray *frames = g_array_new(FALSE, FALSE, sizeof(PsCaptureFrame));

    if (self->capture->has_stacks)
        self->capture->access->get_stack(self->reader, frames);
    for (guint i = 0; i < frames->len; i++) {
        PsCaptureFrame *frame = &g_array_index(frames, PsCaptureFrame, i);

        frame->module = find_module(self->event.process, frame->address);
        if (frame->module == NULL)
            frame->module = find_module(self->capture->kernel, frame->address);
    }
    return frames;
}

const char *ps_capture_get_base_name(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    const char *last = strrchr(path, '\\');

    return last != NULL ? last + 1 : path;
}

/* Process Monitor's own driver is on every stack. */
gboolean ps_capture_frame_is_third_party(const PsCaptureFrame *frame)
{
    g_return_val_if_fail(frame != NULL, FALSE);

    const char *company = frame->module != NULL ? frame->module->company : "";

    return *company != '\0' && strstr(company, "Microsoft") == NULL &&
           !g_str_has_prefix(company, "Sysinternals");
}

char *ps_capture_frame_to_string(const PsCaptureFrame *frame)
{
    g_return_val_if_fail(frame != NULL, NULL);

    if (frame->module == NULL)
        return g_strdup_printf("0x%" G_GINT64_MODIFIER "x", frame->address);
    return g_strdup_printf("%s+0x%" G_GINT64_MODIFIER "x",
                           ps_capture_get_base_name(frame->module->path),
                           frame->address - frame->module->base);
}

char *ps_capture_format_exit_status(guint32 status)
{
    return status <= G_MAXUINT16 ? g_strdup_printf("%u", status)
                                 : g_strdup_printf("0x%08X", status);
}

char *ps_capture_process_to_string(const PsCaptureProcess *process)
{
    g_return_val_if_fail(process != NULL, NULL);

    return process->pid >= 0
               ? g_strdup_printf("%s (%" G_GINT64_FORMAT ")", process->name, process->pid)
               : g_strdup(process->name);
}
