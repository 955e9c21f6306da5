/* Keeps the alerts of a series in a few bytes for each span of slices that broke the same
 * thresholds, so that a slice for every sample does not take more memory than the log. */
#include "analysis/outcomes/outcome-private.h"

struct PsAlertLog {
    GArray *distinct;  /* PsBrokenThresholds. */
    GByteArray *spans; /* For each: the slices skipped, its length and its index in `distinct`. */
};

void ps_alert_log_free(PsAlertLog *self)
{
    if (self == NULL)
        return;
    g_array_unref(self->distinct);
    g_byte_array_unref(self->spans);
    g_free(self);
}

/* Seven bits to a byte; the top bit says that more follow. */
static void put_number(GByteArray *bytes, gsize number)
{
    do {
        guint8 byte = (number & 0x7f) | (number > 0x7f ? 0x80 : 0);

        g_byte_array_append(bytes, &byte, 1);
        number >>= 7;
    } while (number > 0);
}

static gsize take_number(const GByteArray *bytes, guint *offset)
{
    gsize number = 0;

    for (int shift = 0;; shift += 7) {
        guint8 byte = bytes->data[(*offset)++];

        number |= (gsize)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
}

/* `offset` and `span` start as zeros. */
static gboolean next_span(const PsAlertLog *self, guint *offset, PsAlertSpan *span)
{
    if (self == NULL || *offset == self->spans->len)
        return FALSE;
    span->first += span->count + take_number(self->spans, offset);
    span->count = take_number(self->spans, offset);
    span->broken =
        g_array_index(self->distinct, PsBrokenThresholds, take_number(self->spans, offset));
    return TRUE;
}

typedef struct {
    PsOutcomeSeries *series;
    PsAlertLog *log;
    gsize written; /* The end of the last span in the log. */
    PsAlertSpan open;
} Writer;

static gboolean are_same(const PsBrokenThresholds *a, const PsBrokenThresholds *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static void close_span(Writer *self)
{
    const PsAlertSpan *span = &self->open;
    GArray *distinct = self->log->distinct;
    guint index = 0;

    if (span->broken.worst == NULL)
        return;
    while (index < distinct->len &&
           !are_same(&g_array_index(distinct, PsBrokenThresholds, index), &span->broken))
        index++;
    if (index == distinct->len)
        g_array_append_val(distinct, span->broken);
    put_number(self->log->spans, span->first - self->written);
    put_number(self->log->spans, span->count);
    put_number(self->log->spans, index);
    self->written = span->first + span->count;

    PsCondition condition = span->broken.worst->condition;
    self->series->condition = MAX(self->series->condition, condition);
    self->series->alert_count += span->count;
    self->series->warnings += condition == PS_CONDITION_WARNING ? span->count : 0;
    self->series->criticals += condition == PS_CONDITION_CRITICAL ? span->count : 0;
}

static void keep_higher(const PsThreshold **holder, const PsThreshold *threshold)
{
    if (*holder == NULL || threshold->priority >= (*holder)->priority)
        *holder = threshold;
}

void ps_broken_thresholds_add(PsBrokenThresholds *self, const PsThreshold *threshold, PsMark mark)
{
    g_return_if_fail(self != NULL);

    if (!(mark & PS_MARK_RAISED))
        return;
    keep_higher(&self->worst, threshold);
    for (guint figure = 0; figure < PS_FIGURE_COUNT; figure++) {
        if (mark & PS_MARK_FIGURE(figure))
            keep_higher(&self->by_figure[figure], threshold);
    }
}

void ps_outcome_series_raise(PsOutcomeSeries *self, const PsThreshold *threshold,
                             const PsMark *marks)
{
    g_return_if_fail(self != NULL);

    gsize count = ps_slices_get_count(self->outcome->slices);
    Writer writer = {.series = self, .log = g_new0(PsAlertLog, 1)};
    PsAlertSpan old = {0};
    guint offset = 0;

    writer.log->distinct = g_array_new(FALSE, FALSE, sizeof(PsBrokenThresholds));
    writer.log->spans = g_byte_array_new();
    self->condition = PS_CONDITION_NONE;
    self->alert_count = self->warnings = self->criticals = 0;
    for (gsize slice = 0; slice < count; slice++) {
        PsBrokenThresholds broken = {0};

        if (slice >= old.first + old.count)
            next_span(self->alerts, &offset, &old);
        if (slice >= old.first && slice < old.first + old.count)
            broken = old.broken;
        ps_broken_thresholds_add(&broken, threshold, marks[slice]);
        if (!are_same(&broken, &writer.open.broken)) {
            close_span(&writer);
            writer.open = (PsAlertSpan){slice, 0, broken};
        }
        writer.open.count++;
    }
    close_span(&writer);
    ps_alert_log_free(self->alerts);
    self->alerts = writer.log;
}

GArray *ps_outcome_series_list_spans(const PsOutcomeSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    GArray *spans = g_array_new(FALSE, FALSE, sizeof(PsAlertSpan));
    PsAlertSpan span = {0};

    for (guint offset = 0; next_span(self->alerts, &offset, &span);)
        g_array_append_val(spans, span);
    return spans;
}

typedef struct {
    const PsOutcomeSeries *series;
    GArray *alerts;
    PsAlertSpan span;
    guint offset;
} Listing;

static void list_slice(const PsSliceStatistics *statistics, gpointer data)
{
    Listing *self = data;

    while (statistics->slice >= self->span.first + self->span.count) {
        if (!next_span(self->series->alerts, &self->offset, &self->span))
            return;
    }
    if (statistics->slice >= self->span.first) {
        PsAlert alert = {self->series, *statistics, self->span.broken};

        g_array_append_val(self->alerts, alert);
    }
}

GArray *ps_outcome_series_list_alerts(const PsOutcomeSeries *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    Listing listing = {self, g_array_sized_new(FALSE, FALSE, sizeof(PsAlert), self->alert_count)};

    if (self->alert_count > 0)
        ps_slices_measure(self->outcome->slices, self->series, self->restarts, list_slice,
                          &listing);
    return listing.alerts;
}
