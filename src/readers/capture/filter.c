/* Reads a capture in parallel stretches, and tests each event against the rules. */
#include "readers/capture/filter.h"

/* Enough to make opening a cursor cheap, and few enough to share a small capture among threads. */
#define EVENTS_FOR_A_STRETCH 8192

typedef struct {
    const PsCaptureFilter *filter; /* With its values folded. */
    PsCapture *capture;
    GPtrArray *stretches; /* For each, the numbers that pass. */
} Search;

static void clear_rule(gpointer rule)
{
    g_free(((PsFilterRule *)rule)->value);
}

PsCaptureFilter *ps_capture_filter_new(void)
{
    PsCaptureFilter *self = g_new0(PsCaptureFilter, 1);

    self->range = PS_RANGE_ALL;
    self->rules = g_array_new(FALSE, FALSE, sizeof(PsFilterRule));
    g_array_set_clear_func(self->rules, clear_rule);
    return self;
}

PsCaptureFilter *ps_capture_filter_copy(const PsCaptureFilter *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsCaptureFilter *copy = ps_capture_filter_new();

    memcpy(copy->hides, self->hides, sizeof self->hides);
    copy->range = self->range;
    for (guint i = 0; i < self->rules->len; i++)
        ps_capture_filter_add(copy, &g_array_index(self->rules, PsFilterRule, i));
    return copy;
}

void ps_capture_filter_free(PsCaptureFilter *self)
{
    g_array_unref(self->rules);
    g_free(self);
}

void ps_capture_filter_add(PsCaptureFilter *self, const PsFilterRule *rule)
{
    g_return_if_fail(self != NULL && rule != NULL);

    PsFilterRule copy = *rule;

    for (guint i = 0; i < self->rules->len; i++) {
        PsFilterRule *known = &g_array_index(self->rules, PsFilterRule, i);

        if (known->field == rule->field && known->relation == rule->relation &&
            g_str_equal(known->value, rule->value)) {
            known->excludes = rule->excludes;
            return;
        }
    }
    copy.value = g_strdup(rule->value);
    g_array_append_val(self->rules, copy);
}

gboolean ps_capture_filter_passes_all(const PsCaptureFilter *self, const PsCapture *capture)
{
    g_return_val_if_fail(self != NULL && capture != NULL, FALSE);

    for (PsCaptureClass event_class = 0; event_class < PS_CLASSES; event_class++) {
        if (self->hides[event_class])
            return FALSE;
    }
    return self->rules->len == 0 && capture->damaged_count == 0 &&
           ps_range_contains(self->range, capture->range.begin) &&
           ps_range_contains(self->range, capture->range.end);
}

static const char *fold(GString *buffer, const char *text)
{
    guchar seen = 0;

    g_string_assign(buffer, text);
    for (char *at = buffer->str; *at != '\0'; at++) {
        seen |= (guchar)*at;
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    if (seen >= 0x80) {
        g_autofree char *folded = g_utf8_casefold(text, -1);

        g_string_assign(buffer, folded);
    }
    return buffer->str;
}

static gboolean is_id(const char *value, gint64 id)
{
    char *end;

    return g_ascii_isdigit(*value) && g_ascii_strtoll(value, &end, 10) == id && *end == '\0';
}

static gboolean matches(const PsFilterRule *rule, const PsCaptureEvent *event, GString *buffer)
{
    const char *const fields[] = {event->process->name, event->operation, event->path,
                                  event->result};
    const char *text = fold(buffer, fields[rule->field]);

    switch (rule->relation) {
    case PS_RELATION_IS:
        return g_str_equal(text, rule->value) ||
               (rule->field == PS_FILTER_PROCESS && is_id(rule->value, event->process->pid));
    case PS_RELATION_BEGINS_WITH:
        return g_str_has_prefix(text, rule->value);
    case PS_RELATION_ENDS_WITH:
        return g_str_has_suffix(text, rule->value);
    default:
        return strstr(text, rule->value) != NULL;
    }
}

static gboolean passes(const PsCaptureFilter *self, const PsCaptureEvent *event, GString *buffer)
{
    guint wanted = 0;
    guint found = 0;

    if (self->hides[event->event_class] ||
        !ps_range_contains(self->range, ps_capture_event_get_time(event)))
        return FALSE;
    for (guint i = 0; i < self->rules->len; i++) {
        const PsFilterRule *rule = &g_array_index(self->rules, PsFilterRule, i);
        gboolean is_match = matches(rule, event, buffer);

        if (rule->excludes && is_match)
            return FALSE;
        wanted |= rule->excludes ? 0 : 1u << rule->field;
        found |= is_match ? 1u << rule->field : 0;
    }
    return found == wanted;
}

static gboolean search_stretch(gsize index, guint worker, gpointer data, GError **error)
{
    const Search *search = data;
    g_autoptr(PsCaptureCursor) cursor = ps_capture_cursor_new(search->capture);
    g_autoptr(GString) buffer = g_string_new(NULL);
    guint end = MIN((guint64)(index + 1) * EVENTS_FOR_A_STRETCH, search->capture->event_count);
    GError *failure = NULL;

    for (guint number = index * EVENTS_FOR_A_STRETCH; number < end && failure == NULL; number++) {
        const PsCaptureEvent *event = ps_capture_cursor_read(cursor, number, &failure);

        if (event != NULL && passes(search->filter, event, buffer))
            g_array_append_val(search->stretches->pdata[index], number);
    }
    if (failure != NULL)
        g_propagate_error(error, failure);
    return failure == NULL;
}

GArray *ps_capture_filter_apply(const PsCaptureFilter *self, PsCapture *capture, PsWork *work,
                                GError **error)
{
    g_return_val_if_fail(self != NULL && capture != NULL, NULL);

    g_autoptr(PsCaptureFilter) folded = ps_capture_filter_copy(self);
    g_autoptr(GPtrArray) stretches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (guint i = 0; i < folded->rules->len; i++) {
        PsFilterRule *rule = &g_array_index(folded->rules, PsFilterRule, i);
        g_autofree char *value = rule->value;

        rule->value = g_utf8_casefold(value, -1);
    }
    for (guint64 first = 0; first < capture->event_count; first += EVENTS_FOR_A_STRETCH)
        g_ptr_array_add(stretches, g_array_new(FALSE, FALSE, sizeof(guint)));
    if (!ps_work_parallel(work, stretches->len, search_stretch,
                          &(Search){folded, capture, stretches}, error))
        return NULL;

    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < stretches->len; i++) {
        const GArray *stretch = stretches->pdata[i];

        g_array_append_vals(numbers, stretch->data, stretch->len);
    }
    return numbers;
}
