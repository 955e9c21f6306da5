/* Reads the top level of a knowledge file, and all in it but the causes. */
#include "knowledge/reader.h"

#include <math.h>

/* About 30 years, which keeps a PsTime far from overflowing. */
#define LONGEST_FORECAST_SECONDS 1e9

static void read_counter(PsKnowledgeReader *self, const xmlNode *node, PsMeasure *measure)
{
    const char *naming = ps_knowledge_reader_get_string(self, node, "instance");
    PsMeasureCounter counter = {.path = ps_knowledge_reader_dup_path(self, node),
                                .calculated =
                                    ps_knowledge_reader_get_flag(self, node, "calculated", FALSE),
                                .unit = ps_knowledge_reader_get_unit(self, node, measure->unit)};
    GPtrArray *measures = g_hash_table_lookup(self->knowledge->by_counter, counter.path->counter);
    g_autoptr(GError) error = NULL;

    if (naming != NULL && (counter.naming = g_regex_new(naming, 0, 0, &error)) == NULL)
        ps_knowledge_reader_fail(self, node, "instance=\"%s\" is not a regular expression: %s",
                                 naming, error->message);
    if (measures == NULL) {
        measures = g_ptr_array_new();
        g_hash_table_insert(self->knowledge->by_counter, (gpointer)counter.path->counter, measures);
    }
    g_ptr_array_add(measures, measure);
    g_array_append_val(measure->counters, counter);
}

static void keep_measure(PsKnowledgeReader *self, const xmlNode *node, const char *name,
                         const PsMeasure **field)
{
    const PsMeasure *measure = ps_knowledge_reader_get_measure(self, node, name);

    if (measure != NULL)
        *field = measure;
}

static void read_restarts(PsKnowledgeReader *self, const xmlNode *node, PsMeasure *measure)
{
    measure->counts_restarts = TRUE;
    measure->restarts = (PsRestarts){
        .ages = ps_knowledge_reader_get_measure(self, node, "ages"),
        .ids = ps_knowledge_reader_get_measure(self, node, "ids"),
        .servers = ps_knowledge_reader_require(self, node, "servers"),
        .except = ps_knowledge_reader_require(self, node, "except"),
    };
}

static void read_measure(PsKnowledgeReader *self, const xmlNode *node)
{
    PsKnowledgePlace place = ps_knowledge_reader_get_place(self, node);
    PsMeasure *measure = ps_knowledge_intern_measure(
        self->knowledge, ps_knowledge_reader_require(self, node, "id"), place);
    const char *of = ps_knowledge_reader_get_string(self, node, "of");
    double factor = ps_knowledge_reader_get_number(self, node, "factor");

    measure->place = place;
    measure->peers_by =
        fmax(measure->peers_by, ps_knowledge_reader_get_number(self, node, "unlike-peers-by"));
    measure->defined = TRUE;
    measure->of = of != NULL ? of : measure->of;
    measure->factor = isnan(factor) ? measure->factor : factor;
    measure->role = ps_knowledge_reader_get_choice(
        self, node, "role", "demand use capacity queue wait errors service identity",
        measure->role);
    measure->unit = ps_knowledge_reader_get_unit(self, node, measure->unit);
    measure->low_is_bad =
        ps_knowledge_reader_get_choice(self, node, "worse", "high low", measure->low_is_bad);
    measure->accumulates =
        ps_knowledge_reader_get_flag(self, node, "accumulates", measure->accumulates);
    measure->snapshot = ps_knowledge_reader_get_flag(self, node, "snapshot", measure->snapshot);
    measure->cumulative =
        ps_knowledge_reader_get_flag(self, node, "cumulative", measure->cumulative);
    measure->per_processor =
        ps_knowledge_reader_get_flag(self, node, "per-processor", measure->per_processor);
    measure->times_processors =
        ps_knowledge_reader_get_flag(self, node, "times-processors", measure->times_processors);
    measure->while_busy =
        ps_knowledge_reader_get_flag(self, node, "while-busy", measure->while_busy);
    keep_measure(self, node, "identity", &measure->identity);
    keep_measure(self, node, "per", &measure->weight);
    keep_measure(self, node, "divide", &measure->dividend);
    ps_knowledge_reader_read_texts(self, node, "name", measure->names);
    for (const xmlNode *child = NULL; ps_knowledge_reader_next(self, node, "counter", &child);)
        read_counter(self, child, measure);
    for (const xmlNode *child = NULL; ps_knowledge_reader_next(self, node, "restarts", &child);)
        read_restarts(self, child, measure);
}

static void read_program(PsKnowledgeReader *self, const xmlNode *node)
{
    g_auto(GStrv) names = g_strsplit(ps_knowledge_reader_require(self, node, "name"), " ", -1);
    g_autoptr(GArray) advice = g_array_new(FALSE, FALSE, sizeof(PsKnowledgeText));
    const char *kinds = ps_knowledge_reader_get_string(self, node, "kind");

    ps_knowledge_reader_read_texts(self, node, "advice", advice);
    for (GStrv name = names; *name != NULL; name++) {
        PsProgram program = {g_string_chunk_insert(self->knowledge->strings, *name), kinds,
                             g_array_ref(advice)};

        g_array_append_val(self->knowledge->programs, program);
    }
}

static void read_service_check(PsKnowledgeReader *self, const xmlNode *node)
{
    g_auto(GStrv) names = ps_knowledge_reader_get_words(self, node, "vouches-for");
    PsServiceCheck check = {ps_knowledge_reader_read_test(self, node), 0,
                            ps_knowledge_reader_get_measure(self, node, "while"),
                            ps_knowledge_reader_get_number(self, node, "while-above"),
                            ps_knowledge_reader_get_number(self, node, "otherwise-above")};

    for (GStrv name = names; *name != NULL; name++) {
        PsResource resource;

        if (ps_resource_from_string(*name, &resource))
            check.clears |= 1U << resource;
        else
            ps_knowledge_reader_fail(self, node, "\"%s\" is no resource such as cpu or disk.",
                                     *name);
    }
    g_array_append_val(self->knowledge->service_checks, check);
}

static void read_dependency(PsKnowledgeReader *self, const xmlNode *node)
{
    PsDependency dependency = {ps_knowledge_reader_require_measure(self, node, "server"),
                               ps_knowledge_reader_require_measure(self, node, "client")};

    g_array_append_val(self->knowledge->dependencies, dependency);
}

static void read_forecast(PsKnowledgeReader *self, const xmlNode *node)
{
    double within = ps_knowledge_reader_get_number(self, node, "within");
    PsForecastRule rule = {
        .measure = ps_knowledge_reader_require_measure(self, node, "measure"),
        .daily_peak =
            ps_knowledge_reader_get_choice(self, node, "method", "level daily-peak", FALSE),
        .limit = ps_knowledge_reader_get_number(self, node, "limit"),
        .until = ps_knowledge_reader_get_measure(self, node, "until"),
        .cause = ps_knowledge_reader_get_cause(self, node, "cause"),
        .within = within > 0 ? (PsTime)(MIN(within, LONGEST_FORECAST_SECONDS) * PS_SECOND) : 0,
        .text = ps_knowledge_reader_get_text(self, node),
    };

    ps_knowledge_reader_require(self, node, "limit");
    g_array_append_val(self->knowledge->forecasts, rule);
}

static void read_essential(PsKnowledgeReader *self, const xmlNode *node)
{
    g_auto(GStrv) ids = g_strsplit(ps_knowledge_reader_require(self, node, "measure"), " ", -1);
    PsEssential essential = {g_ptr_array_new(),
                             ps_knowledge_reader_get_resource(self, node, PS_RESOURCE_APPLICATION),
                             ps_knowledge_reader_get_text(self, node)};

    for (GStrv id = ids; *id != NULL; id++)
        g_ptr_array_add(essential.measures,
                        ps_knowledge_intern_measure(self->knowledge, *id,
                                                    ps_knowledge_reader_get_place(self, node)));
    g_array_append_val(self->knowledge->essentials, essential);
}

static void read_supporting(PsKnowledgeReader *self, const xmlNode *node)
{
    g_ptr_array_add(self->knowledge->supporting, ps_knowledge_reader_dup_path(self, node));
}

static void read_stock_files(PsKnowledgeReader *self, const xmlNode *node)
{
    g_auto(GStrv) sums = ps_knowledge_reader_get_words(self, node, "checksums");

    for (GStrv sum = sums; *sum != NULL; sum++)
        g_hash_table_add(self->knowledge->stock_files,
                         g_string_chunk_insert(self->knowledge->strings, *sum));
}

void ps_knowledge_reader_read_root(PsKnowledgeReader *self, const xmlNode *root)
{
    static const struct {
        const char *name;
        void (*read)(PsKnowledgeReader *self, const xmlNode *node);
    } elements[] = {
        {"measure", read_measure},         {"cause", ps_knowledge_reader_read_cause},
        {"program", read_program},         {"witness", read_service_check},
        {"dependency", read_dependency},   {"forecast", read_forecast},
        {"essential", read_essential},     {"supporting", read_supporting},
        {"stock-files", read_stock_files},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(elements); i++) {
        for (const xmlNode *node = NULL;
             ps_knowledge_reader_next(self, root, elements[i].name, &node);)
            elements[i].read(self, node);
    }
    ps_knowledge_reader_report_unused(self, root);
}
