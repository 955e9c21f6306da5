/* A list model whose items a worker fills in, a batch at a time, through one cursor. */
#include "app/captures/event-list.h"

#include "app/common/task.h"
#include "base/units.h"

#include <glib/gi18n-lib.h>

/* The environment of a new process can fill pages, and laying them out would stall the list. */
#define LONGEST_TEXT 2000

G_DEFINE_FINAL_TYPE(PsEventItem, ps_event_item, G_TYPE_OBJECT)

static void clear_data(gpointer data)
{
    PsEventData *self = data;

    for (PsEventText text = 0; text < PS_EVENT_TEXTS; text++)
        g_free(self->texts[text]);
    g_clear_pointer(&self->stack, g_array_unref);
}

static void ps_event_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, PS_EVENT_ITEM(object)->is_read);
}

static void ps_event_item_finalize(GObject *object)
{
    PsEventItem *self = PS_EVENT_ITEM(object);

    clear_data(&self->data);
    ps_capture_unref(self->capture);
    G_OBJECT_CLASS(ps_event_item_parent_class)->finalize(object);
}

static void ps_event_item_class_init(PsEventItemClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = ps_event_item_get_property;
    G_OBJECT_CLASS(klass)->finalize = ps_event_item_finalize;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), 1,
        g_param_spec_boolean("is-read", NULL, NULL, FALSE,
                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void ps_event_item_init(PsEventItem *self)
{
}

struct _PsEventList {
    GObject parent_instance;

    PsCapture *capture;
    PsClock *clock;
    GArray *numbers;
    PsCaptureCursor *cursor; /* The worker's. */
    GPtrArray *unread;       /* PsEventItem that wait for the next batch. */
    gboolean is_busy;
    PsWork *reading;
};

static GType get_item_type(GListModel *model)
{
    return PS_TYPE_EVENT_ITEM;
}

static guint get_n_items(GListModel *model)
{
    PsEventList *self = PS_EVENT_LIST(model);

    return self->numbers ? self->numbers->len : self->capture->event_count;
}

static guint get_number(PsEventList *self, guint position)
{
    return self->numbers ? g_array_index(self->numbers, guint, position) : position;
}

static char *make_line(const char *text)
{
    g_autofree char *start =
        g_utf8_strlen(text, -1) > LONGEST_TEXT ? g_utf8_substring(text, 0, LONGEST_TEXT) : NULL;

    return g_strdelimit(start ? g_strconcat(start, "…", NULL) : g_strdup(text), "\r\n\t", ' ');
}

static void describe(PsEventList *self, PsEventData *item, const PsCaptureEvent *event)
{
    g_autofree char *second =
        ps_clock_format(self->clock, ps_capture_event_get_time(event), PS_TIME_OF_DAY);
    g_autofree char *process = ps_capture_process_to_string(event->process);
    g_autofree char *detail = ps_capture_cursor_describe(self->cursor);
    char **texts = item->texts;

    item->process = event->process;
    item->thread = event->thread;
    item->is_failure = event->ending == PS_ENDING_FAILURE;
    item->stack = ps_capture_cursor_get_stack(self->cursor);
    texts[PS_EVENT_TIME] =
        g_strdup_printf("%s.%07d", second, (int)(event->ticks % PS_TICKS_PER_SECOND));
    texts[PS_EVENT_PROCESS] = make_line(process);
    texts[PS_EVENT_OPERATION] = make_line(event->operation);
    texts[PS_EVENT_PATH] = make_line(event->path);
    texts[PS_EVENT_RESULT] = make_line(event->result);
    texts[PS_EVENT_DETAIL] = make_line(detail);
    if (event->ending == PS_ENDING_UNFINISHED)
        texts[PS_EVENT_DURATION] = g_strdup(_("unfinished"));
    else if (event->duration > 0)
        texts[PS_EVENT_DURATION] =
            ps_format_value((double)event->duration / PS_TICKS_PER_SECOND, PS_UNIT_SECONDS);
}

typedef struct {
    PsEventList *list;
    GPtrArray *items;
    GArray *data; /* PsEventData, one for each item. */
} Batch;

static void free_batch(gpointer data)
{
    g_autofree Batch *batch = data;

    g_array_unref(batch->data);
    g_ptr_array_unref(batch->items);
    g_object_unref(batch->list);
}

static gpointer read_batch(gpointer data, PsWork *work, GError **error)
{
    Batch *batch = data;
    PsEventList *self = batch->list;

    if (!self->cursor)
        self->cursor = ps_capture_cursor_new(self->capture);
    g_array_set_size(batch->data, batch->items->len);
    for (guint i = 0; i < batch->items->len; i++) {
        PsEventData *into = &g_array_index(batch->data, PsEventData, i);
        const PsCaptureEvent *event = ps_capture_cursor_read(
            self->cursor, ((const PsEventItem *)batch->items->pdata[i])->number, NULL);

        if (event)
            describe(self, into, event);
        else
            into->texts[PS_EVENT_PATH] = g_strdup(_("The file has changed or cannot be read."));
    }
    return batch;
}

static void read_soon(PsEventList *self);

static void batch_read_cb(gpointer owner, gpointer result, const GError *error)
{
    PsEventList *self = owner;
    Batch *batch = result;

    for (guint i = 0; i < batch->items->len; i++) {
        PsEventItem *item = batch->items->pdata[i];

        item->data = g_array_index(batch->data, PsEventData, i);
        item->is_read = TRUE;
        g_object_notify(G_OBJECT(item), "is-read");
    }
    self->is_busy = FALSE;
    read_soon(self);
}

/* Takes a reference to the list. */
static gboolean start_batch(gpointer data)
{
    static const PsTaskKind kind = {read_batch, free_batch, NULL, batch_read_cb};
    PsEventList *self = data;
    Batch batch = {self, self->unread, g_array_new(FALSE, TRUE, sizeof(PsEventData))};

    self->unread = g_ptr_array_new_with_free_func(g_object_unref);
    ps_task_start(&self->reading, &kind, g_memdup2(&batch, sizeof batch), self);
    return G_SOURCE_REMOVE;
}

/* The view asks for all its rows before the main loop turns again, and they make one batch. */
static void read_soon(PsEventList *self)
{
    if (self->is_busy || self->unread->len == 0)
        return;
    self->is_busy = TRUE;
    g_idle_add_full(G_PRIORITY_DEFAULT, start_batch, g_object_ref(self), NULL);
}

static gpointer get_item(GListModel *model, guint position)
{
    PsEventList *self = PS_EVENT_LIST(model);

    if (position >= get_n_items(model))
        return NULL;

    PsEventItem *item = g_object_new(PS_TYPE_EVENT_ITEM, NULL);
    item->capture = ps_capture_ref(self->capture);
    item->number = get_number(self, position);
    g_ptr_array_add(self->unread, g_object_ref(item));
    read_soon(self);
    return item;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PsEventList, ps_event_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void ps_event_list_finalize(GObject *object)
{
    PsEventList *self = PS_EVENT_LIST(object);

    g_clear_pointer(&self->cursor, ps_capture_cursor_free);
    g_ptr_array_unref(self->unread);
    ps_capture_unref(self->capture);
    ps_clock_unref(self->clock);
    g_clear_pointer(&self->numbers, g_array_unref);
    G_OBJECT_CLASS(ps_event_list_parent_class)->finalize(object);
}

static void ps_event_list_class_init(PsEventListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_event_list_finalize;
}

static void ps_event_list_init(PsEventList *self)
{
}

PsEventList *ps_event_list_new(PsCapture *capture, PsClock *clock, GArray *numbers)
{
    PsEventList *self = g_object_new(PS_TYPE_EVENT_LIST, NULL);

    self->capture = ps_capture_ref(capture);
    self->clock = ps_clock_ref(clock);
    self->numbers = numbers ? g_array_ref(numbers) : NULL;
    self->unread = g_ptr_array_new_with_free_func(g_object_unref);
    return self;
}

guint ps_event_list_find(PsEventList *self, guint number)
{
    g_return_val_if_fail(PS_IS_EVENT_LIST(self), 0);

    guint low = 0;
    guint high = get_n_items(G_LIST_MODEL(self));

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (get_number(self, middle) < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
