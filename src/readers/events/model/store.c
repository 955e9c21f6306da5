/* Collects events from their files and removes those that were sent twice. */
#include "readers/events/model/store.h"

#include "readers/events/model/details.h"

/* In characters: enough for a cell of a table, and for an exception with the top of its stack. */
#define MAX_EXAMPLE_LENGTH 200
#define MAX_LISTED_LENGTH 4000

struct PsEventStore {
    PsMeanings *meanings;
    GHashTable *machines; /* By the collector's spelling, so that equal names are equal pointers. */
    GString *scratch;

    /* For the file being read. */
    guint file;
    char *last_name;
    PsMachineEvents *last_machine;
};

static guint hash_source(gconstpointer key)
{
    const PsEventSource *source = key;

    return ps_name_hash(ps_provider_shorten(source->provider)) * 31 + source->id;
}

static gboolean equal_sources(gconstpointer a, gconstpointer b)
{
    const PsEventSource *left = a;
    const PsEventSource *right = b;

    return left->id == right->id && left->level == right->level &&
           ps_name_equal(ps_provider_shorten(left->provider), ps_provider_shorten(right->provider));
}

static PsMachineEvents *new_machine(const char *computer)
{
    PsMachineEvents *self = g_new0(PsMachineEvents, 1);

    self->computer = g_strdup(computer);
    self->sources = g_ptr_array_new_with_free_func(g_free);
    self->records = g_array_new(FALSE, FALSE, sizeof(PsEventRecord));
    self->covered = g_array_new(FALSE, FALSE, sizeof(PsRange));
    self->strings = g_string_chunk_new(4096);
    self->known = g_hash_table_new(hash_source, equal_sources);
    return self;
}

void ps_machine_events_free(PsMachineEvents *self)
{
    g_hash_table_unref(self->known);
    g_ptr_array_unref(self->sources);
    g_array_unref(self->records);
    g_array_unref(self->covered);
    g_string_chunk_free(self->strings);
    g_free(self->computer);
    g_free(self);
}

PsEventStore *ps_event_store_new(PsNotes *notes)
{
    PsEventStore *self = g_new0(PsEventStore, 1);

    self->meanings = ps_meanings_load(notes);
    self->machines =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ps_machine_events_free);
    self->scratch = g_string_new(NULL);
    self->file = 1;
    return self;
}

void ps_event_store_free(PsEventStore *self)
{
    ps_meanings_free(self->meanings);
    g_hash_table_unref(self->machines);
    g_string_free(self->scratch, TRUE);
    g_free(self->last_name);
    g_free(self);
}

void ps_event_store_end_file(PsEventStore *self)
{
    g_return_if_fail(self != NULL);

    self->file++;
    self->last_machine = NULL;
}

static int compare_machines(gconstpointer a, gconstpointer b)
{
    return strcmp((*(PsMachineEvents *const *)a)->computer,
                  (*(PsMachineEvents *const *)b)->computer);
}

GPtrArray *ps_event_store_take_machines(PsEventStore *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GPtrArray *machines = g_ptr_array_new();
    GHashTableIter iter;
    gpointer machine;

    for (g_hash_table_iter_init(&iter, self->machines);
         g_hash_table_iter_next(&iter, NULL, &machine);)
        g_ptr_array_add(machines, machine);
    g_hash_table_steal_all(self->machines);
    g_ptr_array_sort(machines, compare_machines);
    return machines;
}

static const char *keep(PsMachineEvents *self, const char *text)
{
    return text != NULL ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

const PsEventSource *ps_machine_events_add_source(PsMachineEvents *self,
                                                  const PsEventSource *source)
{
    g_return_val_if_fail(self != NULL && source != NULL, NULL);

    PsEventSource *copy = g_memdup2(source, sizeof *source);

    copy->index = self->sources->len;
    copy->computer = self->computer;
    copy->provider = keep(self, source->provider);
    copy->meaning.text = keep(self, source->meaning.text);
    g_ptr_array_add(self->sources, copy);
    return copy;
}

static const PsEventSource *find_source(PsMachineEvents *self, const PsMeanings *meanings,
                                        const PsEvent *event)
{
    PsEventSource key = {.provider = event->provider, .id = event->id, .level = event->level};
    const PsEventSource *source = g_hash_table_lookup(self->known, &key);

    if (source == NULL) {
        key.meaning = ps_meanings_find(meanings, event);
        source = ps_machine_events_add_source(self, &key);
        g_hash_table_add(self->known, (gpointer)source);
    }
    return source;
}

static PsMachineEvents *find_machine(const PsEventFile *file, const char *name)
{
    PsEventStore *self = file->store;

    if (self->last_machine != NULL && g_strcmp0(name, self->last_name) == 0)
        return self->last_machine;

    const char *computer = ps_evidence_collector_get_computer(file->collector, name, file->input);
    PsMachineEvents *machine = g_hash_table_lookup(self->machines, computer);
    if (machine == NULL) {
        machine = new_machine(computer);
        g_hash_table_insert(self->machines, (gpointer)computer, machine);
    }
    if (machine->last_file != self->file)
        g_array_append_vals(machine->covered, &PS_RANGE_ALL, 1);
    machine->last_file = self->file;
    g_free(self->last_name);
    self->last_name = g_strdup(name);
    return self->last_machine = machine;
}

static void append_start(GString *text, const char *value, guint most)
{
    const char *end = value;

    for (guint i = 0; i < most && *end != '\0'; i++)
        end = g_utf8_next_char(end);
    g_string_append_len(text, value, end - value);
}

static void pack_field(GString *texts, PsEventRecord *record, const char *name, const char *value)
{
    if (value == NULL || *value == '\0')
        return;
    g_string_append(g_string_append_c(texts, '\0'), name);
    append_start(g_string_append_c(texts, '\0'), value, MAX_LISTED_LENGTH);
    record->field_count++;
}

/* The line is the message or, since .evtx files hold none, the values. */
static void keep_texts(PsMachineEvents *self, GString *texts, const PsEvent *event,
                       gboolean is_listed, PsEventRecord *record)
{
    g_string_truncate(texts, 0);
    if (event->message != NULL)
        append_start(texts, event->message, MAX_EXAMPLE_LENGTH);
    for (guint i = 0;
         event->message == NULL && i < event->value_count && texts->len < MAX_EXAMPLE_LENGTH; i++) {
        if (texts->len > 0 && *event->values[i].value != '\0')
            g_string_append(texts, "; ");
        append_start(texts, event->values[i].value, MAX_EXAMPLE_LENGTH - texts->len / 2);
    }
    if (is_listed) {
        pack_field(texts, record, "Message", event->message);
        pack_field(texts, record, "Channel", event->channel);
        pack_field(texts, record, "User", event->user);
        for (guint i = 0; i < event->value_count; i++)
            pack_field(texts, record, event->values[i].name, event->values[i].value);
    }
    record->texts = g_string_chunk_insert_len(self->strings, texts->str, (gssize)texts->len);
}

static void add_record(PsMachineEvents *self, const PsEventFile *file, const PsEvent *event)
{
    const PsEvidenceOptions *options = file->collector->options;
    PsEventRecord record = {event->time, find_source(self, file->store->meanings, event),
                            .file = file->store->file};
    const PsEventMeaning *meaning = &record.source->meaning;
    gboolean is_fault = event->level < PS_LEVEL_INFORMATION;

    if (meaning->detail > 0) {
        g_autofree char *detail = ps_event_get_detail(event, meaning->detail, meaning->detail_kind);

        record.detail = keep(self, detail);
    } else if (meaning->text == NULL && is_fault) {
        record.detail = ps_event_find_complaint(event);
    }
    if (options->list_records || (options->include_private && is_fault))
        keep_texts(self, file->store->scratch, event, options->list_records, &record);
    g_array_append_val(self->records, record);
}

void ps_event_file_skip(PsEventFile *self)
{
    g_return_if_fail(self != NULL);

    if (self->file->skipped++ == 0)
        self->first_skipped = self->file->records + 1;
}

void ps_event_file_add(PsEventFile *self, const PsEvent *event)
{
    g_return_if_fail(self != NULL && event != NULL);

    PsEvidenceFile *file = self->file;

    if (event->provider == NULL || *event->provider == '\0' || !ps_time_is_plausible(event->time)) {
        ps_event_file_skip(self);
        return;
    }

    const char *wanted = self->collector->options->computer;
    if (wanted != NULL && event->computer != NULL && !ps_computer_equal(wanted, event->computer))
        return;

    PsMachineEvents *machine = find_machine(self, event->computer);
    if (file->records++ == 0)
        file->computer = g_strdup(machine->computer);
    ps_range_include(&file->range, event->time);
    ps_range_include(&g_array_index(machine->covered, PsRange, machine->covered->len - 1),
                     event->time);
    if (ps_range_contains(self->collector->asked, event->time))
        add_record(machine, self, event);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    const PsEventRecord *left = a;
    const PsEventRecord *right = b;

    return (left->time > right->time) - (left->time < right->time);
}

/* An export keeps only whole seconds, so that is all that two copies of an event share. */
static int compare_occurrences(gconstpointer a, gconstpointer b)
{
    const PsEventRecord *left = a;
    const PsEventRecord *right = b;

    if (left->time / PS_SECOND != right->time / PS_SECOND)
        return compare_times(a, b);
    return (left->source->index > right->source->index) -
           (left->source->index < right->source->index);
}

gsize ps_machine_events_merge(PsMachineEvents *self)
{
    g_return_val_if_fail(self != NULL, 0);

    gsize count = self->records->len;
    gsize kept = 0;

    /* The sort is stable, so within a second and a source each file's records stay together. Of
     * these runs the longest is kept. */
    g_array_sort(self->records, compare_occurrences);
    PsEventRecord *records = (PsEventRecord *)self->records->data;
    for (gsize start = 0, end; start < count; start = end) {
        gsize run = start;
        gsize best = start;
        gsize best_length = 0;

        for (end = start; end < count && compare_occurrences(&records[start], &records[end]) == 0;
             end++) {
            run = records[end].file == records[run].file ? run : end;
            if (end + 1 - run > best_length) {
                best = run;
                best_length = end + 1 - run;
            }
        }
        memmove(records + kept, records + best, best_length * sizeof *records);
        kept += best_length;
    }
    g_array_set_size(self->records, kept);
    g_array_sort(self->records, compare_times);
    return count - kept;
}

guint ps_machine_events_find(const PsMachineEvents *self, PsTime time)
{
    g_return_val_if_fail(self != NULL, 0);

    guint low = 0;
    guint high = self->records->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;

        if (ps_machine_events_get(self, middle)->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
