/* Ties together what the knowledge files say, once all are read, and finds what does not fit. */
#include "knowledge/reader.h"

#include <string.h>

/* A ratio of ratios is as far as anyone needs to go, and a bound rules out circles. */
#define MAX_MEASURE_DEPTH 4

static void fail(GPtrArray *checks, PsKnowledgePlace place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

static void fail(GPtrArray *checks, PsKnowledgePlace place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    for (guint i = 0; i < checks->len; i++) {
        PsCheck *check = checks->pdata[i];

        if (g_str_equal(check->file, place.file))
            ps_check_add(check, PS_PROBLEM_ERROR, NULL, place.line, "%s", message);
    }
}

static char *suggest(GHashTable *ids, const char *id)
{
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    GHashTableIter iterator;
    gpointer other;

    for (g_hash_table_iter_init(&iterator, ids); g_hash_table_iter_next(&iterator, &other, NULL);) {
        if (other != id)
            g_ptr_array_add(others, other);
    }
    g_ptr_array_add(others, NULL);
    return ps_check_suggest(id, (const char *const *)others->pdata, "");
}

static gboolean is_too_deep(const PsMeasure *measure, int depth)
{
    return measure != NULL &&
           (depth > MAX_MEASURE_DEPTH || is_too_deep(measure->weight, depth + 1) ||
            is_too_deep(measure->dividend, depth + 1) ||
            is_too_deep(measure->identity, depth + 1) ||
            is_too_deep(measure->restarts.ages, depth + 1) ||
            is_too_deep(measure->restarts.ids, depth + 1));
}

static void check_measure(PsKnowledge *self, const PsMeasure *measure, GPtrArray *checks)
{
    if (!measure->defined) {
        g_autofree char *suggestion = suggest(self->measure_ids, measure->id);

        fail(checks, measure->place, "No file defines the measure \"%s\".%s", measure->id,
             suggestion);
    } else if ((measure->counters->len > 0) + (measure->dividend != NULL) +
                       measure->counts_restarts !=
                   1 ||
               (measure->dividend != NULL && measure->weight == NULL)) {
        fail(checks, measure->place, "The measure \"%s\" needs either counters, or divide and per.",
             measure->id);
    } else if (is_too_deep(measure, 0)) {
        fail(checks, measure->place,
             "The measure \"%s\" is made from itself, or in too many steps.", measure->id);
    } else if (measure->dividend != NULL &&
               (measure->dividend->identity != NULL || measure->weight->identity != NULL)) {
        fail(checks, measure->place, "The ratio \"%s\" cannot use a measure of each process.",
             measure->id);
    }
}

static gboolean has_plain_title(const PsCause *cause)
{
    for (guint i = 0; i < cause->titles->len; i++) {
        const PsKnowledgeText *title = &g_array_index(cause->titles, PsKnowledgeText, i);

        if (title->condition == PS_TEXT_ALWAYS &&
            (strchr(title->text, '{') == NULL || g_str_equal(title->text, "{rule}")))
            return TRUE;
    }
    return FALSE;
}

static void check_cause(PsKnowledge *self, const PsCause *cause, GPtrArray *checks)
{
    if (!cause->defined) {
        g_autofree char *suggestion = suggest(self->cause_ids, cause->id);

        fail(checks, cause->place, "No file defines the cause \"%s\".%s", cause->id, suggestion);
        return;
    }
    if (cause->kind != PS_CAUSE_GROUP && cause->base == NULL && !has_plain_title(cause))
        fail(checks, cause->place, "The cause \"%s\" needs a title without placeholders.",
             cause->id);
    if (cause->base != NULL && cause->tests->len == 0)
        fail(checks, cause->place, "The cause \"%s\" needs a test that tells it from \"%s\".",
             cause->id, cause->base->id);
    for (guint i = 0; i < cause->blames->len; i++) {
        const PsMeasure *measure = g_array_index(cause->blames, PsCulpritRule, i).measure;

        if (measure != NULL && measure->defined && measure->identity == NULL)
            fail(checks, cause->place, "\"%s\" cannot blame by \"%s\", which is not per process.",
                 cause->id, measure->id);
    }
}

/* Episodes are linked by their first, unrefined cause. */
static GPtrArray *list_members(const PsKnowledge *self, const PsCause *group)
{
    GPtrArray *members = g_ptr_array_new();

    for (guint i = 0; i < self->causes->len; i++) {
        PsCause *cause = self->causes->pdata[i];

        if (cause->kind != PS_CAUSE_GROUP && cause->base == NULL && ps_cause_is(cause, group))
            g_ptr_array_add(members, cause);
    }
    return members;
}

static void spread_edge(const PsKnowledge *self, PsEdge edge, GPtrArray *checks)
{
    const PsCause *refined = edge.from->base != NULL ? edge.from : edge.to;
    g_autoptr(GPtrArray) causes = list_members(self, edge.from);
    g_autoptr(GPtrArray) effects = list_members(self, edge.to);
    gboolean is_loop = edge.from == edge.to && edge.from->kind != PS_CAUSE_GROUP;

    if (refined->base != NULL)
        fail(checks, refined->place, "\"%s\" refines \"%s\", so an edge must name that instead.",
             refined->id, refined->base->id);
    for (guint i = 0; i < causes->len; i++) {
        for (guint j = 0; j < effects->len; j++) {
            PsCause *from = causes->pdata[i], *to = effects->pdata[j];

            if (from == to && !is_loop)
                continue;
            edge.from = from;
            edge.to = to;
            g_array_append_val(from->effects, edge);
            g_array_append_val(to->causes, edge);
        }
    }
}

/* The counters have kept the unit as it was written. */
static void set_base_unit(PsMeasure *measure)
{
    double factor;

    measure->unit = ps_unit_get_base(measure->unit, &factor);
}

void ps_knowledge_resolve(PsKnowledge *self, GPtrArray *checks)
{
    for (guint i = 0; i < self->measures->len; i++) {
        check_measure(self, self->measures->pdata[i], checks);
        set_base_unit(self->measures->pdata[i]);
    }
    for (guint i = 0; i < self->causes->len; i++)
        check_cause(self, self->causes->pdata[i], checks);
    for (guint i = 0; i < self->edges->len; i++)
        spread_edge(self, g_array_index(self->edges, PsEdge, i), checks);
}
