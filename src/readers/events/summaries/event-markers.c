/* Passes events on one by one: as markers, and as rows of the list. */
#include "readers/events/summaries/summaries.h"

#include <glib/gi18n-lib.h>

static PsMarker *new_marker(const PsEventRecord *record)
{
    const PsEventSource *source = record->source;
    const PsEventMeaning *meaning = &source->meaning;
    PsMarker *marker = g_new(PsMarker, 1);

    *marker = (PsMarker){
        .time = record->time,
        .computer = g_strdup(source->computer),
        .provider = g_strdup(source->provider),
        .id = source->id,
        .level = meaning->level,
        .resource = ps_event_topics[meaning->topic],
        .meaning = g_strdup(meaning->text),
        .detail = g_strdup(record->detail),
        .detail_kind = meaning->detail_kind,
    };
    if (meaning->text == NULL) {
        marker->level = source->level == PS_LEVEL_WARNING ? PS_MARKER_WARNING : PS_MARKER_CRITICAL;
        marker->resource = "application";
        marker->detail_kind = PS_DETAIL_COMPLAINT;
    }
    return marker;
}

PsRange ps_machine_events_add_markers(const PsMachineEvents *self, PsRange range,
                                      PsEvidence *evidence)
{
    g_return_val_if_fail(self != NULL && evidence != NULL, PS_RANGE_ALL);

    g_autofree PsMarker **latest = g_new0(PsMarker *, self->sources->len);
    PsRange used = PS_RANGE_ALL;

    for (guint i = ps_machine_events_find(self, range.begin);
         i < self->records->len && ps_range_contains(range, ps_machine_events_get(self, i)->time);
         i++) {
        const PsEventRecord *record = ps_machine_events_get(self, i);
        gboolean has_meaning = record->source->meaning.text != NULL;
        PsMarker **marker = &latest[record->source->index];

        ps_range_include(&used, record->time);
        if (!has_meaning && record->source->level == PS_LEVEL_INFORMATION)
            continue;
        if (*marker == NULL || record->time - (*marker)->time >= PS_MINUTE ||
            g_strcmp0((*marker)->detail, record->detail) != 0) {
            *marker = new_marker(record);
            g_ptr_array_add(has_meaning ? evidence->markers : evidence->errors, *marker);
        }
        (*marker)->count++;
    }
    return used;
}

static void list_event(const PsEventRecord *record, GArray *fields, PsRecordList *list)
{
    static const PsRecordLevel levels[] = {
        [PS_LEVEL_CRITICAL] = PS_RECORD_CRITICAL,
        [PS_LEVEL_ERROR] = PS_RECORD_ERROR,
        [PS_LEVEL_WARNING] = PS_RECORD_WARNING,
        [PS_LEVEL_INFORMATION] = PS_RECORD_INFORMATION,
    };
    const PsEventSource *source = record->source;

    /* Only the window shows the list, so it is in the user's language. */
    const char *meaning = source->meaning.text != NULL && *source->meaning.text != '\0'
                              ? _(source->meaning.text)
                              : "";
    g_autofree char *text = g_strstrip(g_strjoin(" ", meaning, record->texts, NULL));
    PsRecordField field = {.value = record->texts};

    g_array_set_size(fields, 0);
    while (fields->len < record->field_count) {
        field.name = field.value + strlen(field.value) + 1;
        field.value = field.name + strlen(field.name) + 1;
        g_array_append_val(fields, field);
    }
    ps_record_list_add(list,
                       &(PsRecord){record->time, PS_RECORD_EVENT, levels[source->level],
                                   source->computer, source->provider, source->id, -1, text},
                       (const PsRecordField *)fields->data, fields->len);
}

void ps_machine_events_list(const PsMachineEvents *self, PsRecordList *list)
{
    g_return_if_fail(self != NULL && list != NULL);

    g_autoptr(GArray) fields = g_array_new(FALSE, FALSE, sizeof(PsRecordField));
    for (guint i = 0; i < self->records->len; i++)
        list_event(ps_machine_events_get(self, i), fields, list);
}
