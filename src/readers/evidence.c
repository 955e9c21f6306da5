/* The life of a PsEvidence and of its parts. */
#include "readers/evidence.h"

#include "base/range.h"
#include "readers/capture/capture.h"
#include "readers/records/record-set.h"

const char *ps_evidence_kind_to_string(PsEvidenceKind kind)
{
    static const char *const names[] = {"none", "events", "web", "etw", "procmon"};

    return names[kind];
}

static void free_file(gpointer data)
{
    PsEvidenceFile *file = data;

    g_free(file->name);
    g_free(file->computer);
    g_free(file);
}

static void free_marker(gpointer data)
{
    PsMarker *marker = data;

    g_free(marker->computer);
    g_free(marker->provider);
    g_free(marker->meaning);
    g_free(marker->detail);
    g_free(marker);
}

static void clear_hot_url(gpointer data)
{
    PsHotUrl *hot = data;

    g_free(hot->computer);
    g_free(hot->site);
    g_free(hot->url);
}

PsEvidence *ps_evidence_new(PsClock *clock)
{
    PsEvidence *self = g_atomic_rc_box_new0(PsEvidence);

    self->clock = ps_clock_ref(clock);
    self->range = PS_RANGE_ALL;
    self->files = g_ptr_array_new_with_free_func(free_file);
    self->series = g_ptr_array_new_with_free_func((GDestroyNotify)ps_series_unref);
    self->markers = g_ptr_array_new_with_free_func(free_marker);
    self->errors = g_ptr_array_new_with_free_func(free_marker);
    self->record_sets = g_ptr_array_new_with_free_func((GDestroyNotify)ps_record_set_free);
    self->hot_urls = g_array_new(FALSE, FALSE, sizeof(PsHotUrl));
    g_array_set_clear_func(self->hot_urls, clear_hot_url);
    self->captures = g_ptr_array_new_with_free_func((GDestroyNotify)ps_capture_unref);
    self->tables = g_ptr_array_new_with_free_func((GDestroyNotify)ps_table_free);
    self->traces = g_ptr_array_new_with_free_func((GDestroyNotify)ps_trace_unref);
    self->notes = ps_notes_new();
    return self;
}

PsEvidence *ps_evidence_ref(PsEvidence *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_atomic_rc_box_acquire(self);
}

static void clear_evidence(gpointer data)
{
    PsEvidence *self = data;

    ps_clock_unref(self->clock);
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->series);
    g_ptr_array_unref(self->markers);
    g_ptr_array_unref(self->errors);
    g_ptr_array_unref(self->record_sets);
    g_clear_pointer(&self->records, ps_record_list_unref);
    g_clear_pointer(&self->whole, ps_evidence_unref);
    if (self->free_filter_data != NULL)
        self->free_filter_data(self->filter_data);
    g_array_unref(self->hot_urls);
    g_ptr_array_unref(self->captures);
    g_ptr_array_unref(self->tables);
    g_ptr_array_unref(self->traces);
    ps_notes_free(self->notes);
}

void ps_evidence_unref(PsEvidence *self)
{
    g_atomic_rc_box_release_full(self, clear_evidence);
}

guint ps_evidence_find_marker(const PsEvidence *self, PsTime time)
{
    guint low = 0;
    guint high = self->markers->len;

    while (low < high) {
        guint middle = low + (high - low) / 2;
        const PsMarker *marker = self->markers->pdata[middle];

        if (marker->time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

guint ps_evidence_get_trace_table_count(const PsEvidence *self)
{
    g_return_val_if_fail(self != NULL, 0);

    const PsTrace *last = self->traces->len > 0 ? self->traces->pdata[self->traces->len - 1] : NULL;

    return last != NULL ? last->first_table + last->table_count : 0;
}

PsEvidence *ps_evidence_new_filtered(PsEvidence *self, PsTableFilter filter, gpointer data,
                                     GDestroyNotify free_data)
{
    g_return_val_if_fail(self != NULL && self->filter == NULL && filter != NULL, NULL);

    PsEvidence *copy = ps_evidence_new(self->clock);
    copy->range = self->range;
    copy->whole = ps_evidence_ref(self);
    copy->include_private = self->include_private;
    copy->filter = filter;
    copy->filter_data = data;
    copy->free_filter_data = free_data;
    g_ptr_array_set_free_func(copy->record_sets, NULL);
    g_ptr_array_extend(copy->record_sets, self->record_sets, NULL, NULL);
    return copy;
}

static PsEvidence *find_part(GHashTable *parts, PsEvidence *whole, const char *computer)
{
    PsEvidence *part = g_hash_table_lookup(parts, computer != NULL ? computer : "");

    if (part != NULL)
        return part;
    part = ps_evidence_new(whole->clock);
    part->whole = ps_evidence_ref(whole);
    part->include_private = whole->include_private;

    GPtrArray *borrowed[] = {part->files,  part->markers,  part->errors,     part->tables,
                             part->traces, part->captures, part->record_sets};
    for (gsize i = 0; i < G_N_ELEMENTS(borrowed); i++)
        g_ptr_array_set_free_func(borrowed[i], NULL);
    g_array_set_clear_func(part->hot_urls, NULL);
    g_hash_table_insert(parts, g_strdup(computer != NULL ? computer : ""), part);
    return part;
}

static void include_range(PsEvidence *part, PsRange range)
{
    PsRange used = ps_range_intersect(range, part->whole->range);

    if (range.begin != PS_TIME_NONE && used.begin <= used.end) {
        ps_range_include(&part->range, used.begin);
        ps_range_include(&part->range, used.end);
    }
}

static void split_files(PsEvidence *self, GHashTable *parts)
{
    for (guint i = 0; i < self->files->len; i++) {
        PsEvidenceFile *file = self->files->pdata[i];
        PsEvidence *part = find_part(parts, self, file->computer);

        g_ptr_array_add(part->files, file);
        include_range(part, file->range);
    }
    for (guint i = 0; i < self->captures->len; i++) {
        PsCapture *capture = self->captures->pdata[i];

        g_ptr_array_add(find_part(parts, self, capture->file->computer)->captures, capture);
    }
}

/* The tables of traces come first and go with their trace, which must learn their new position. */
static void split_tables(PsEvidence *self, GHashTable *parts)
{
    guint first_other = ps_evidence_get_trace_table_count(self);

    for (guint i = 0; i < self->traces->len; i++) {
        PsTrace *trace = self->traces->pdata[i];
        PsEvidence *part = find_part(parts, self, trace->computer);

        for (guint k = 0; k < trace->table_count; k++)
            g_ptr_array_add(part->tables, self->tables->pdata[trace->first_table + k]);
        trace->first_table = part->tables->len - trace->table_count;
        g_ptr_array_add(part->traces, trace);
    }
    for (guint i = first_other; i < self->tables->len; i++) {
        PsTable *table = self->tables->pdata[i];

        g_ptr_array_add(find_part(parts, self, table->computer)->tables, table);
        g_clear_pointer(&table->computer, g_free);
    }
    for (guint i = 0; i < self->record_sets->len; i++) {
        PsRecordSet *set = self->record_sets->pdata[i];
        PsEvidence *part = find_part(parts, self, set->computer);

        g_ptr_array_add(part->record_sets, set);
        include_range(part, set->range);
    }
}

GHashTable *ps_evidence_split(PsEvidence *self)
{
    g_return_val_if_fail(self != NULL && self->filter == NULL, NULL);

    GHashTable *parts = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free,
                                              (GDestroyNotify)ps_evidence_unref);
    split_files(self, parts);
    split_tables(self, parts);
    for (guint i = 0; i < self->markers->len; i++) {
        PsMarker *marker = self->markers->pdata[i];

        g_ptr_array_add(find_part(parts, self, marker->computer)->markers, marker);
    }
    for (guint i = 0; i < self->errors->len; i++) {
        PsMarker *marker = self->errors->pdata[i];

        g_ptr_array_add(find_part(parts, self, marker->computer)->errors, marker);
    }
    for (guint i = 0; i < self->hot_urls->len; i++) {
        const PsHotUrl *hot = &g_array_index(self->hot_urls, PsHotUrl, i);

        g_array_append_vals(find_part(parts, self, hot->computer)->hot_urls, hot, 1);
    }
    return parts;
}
