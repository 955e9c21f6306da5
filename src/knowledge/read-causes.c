/* Reads the causes of a knowledge file, with their tests and edges. */
#include "knowledge/reader.h"

#include <math.h>

/* Longer than the bursts of housekeeping. */
#define DEFAULT_WATCH_DURATION (3 * PS_MINUTE)

/* About four months: longer than any log, and far from overflowing a PsTime. */
#define LONGEST_SECONDS 1e7

static gboolean compares_something(const PsMeasureTest *test)
{
    return !isnan(test->above) || !isnan(test->below) || !isnan(test->rose) || !isnan(test->fell) ||
           !isnan(test->by) || !isnan(test->at_most) || !isnan(test->flat) ||
           !isnan(test->started) || test->grows || test->accounts_for != NULL ||
           test->led_by != NULL;
}

static PsMeasureTest *new_test(PsKnowledgeReader *self)
{
    PsMeasureTest *test = g_new0(PsMeasureTest, 1);

    test->choices = g_ptr_array_new();
    g_ptr_array_add(self->knowledge->tests, test);
    return test;
}

PsMeasureTest *ps_knowledge_reader_read_test(PsKnowledgeReader *self, const xmlNode *node)
{
    PsMeasureTest *test = new_test(self);

    test->measure = ps_knowledge_reader_require_measure(self, node, "measure");
    test->above = ps_knowledge_reader_get_number(self, node, "above");
    test->below = ps_knowledge_reader_get_number(self, node, "below");
    test->rose = ps_knowledge_reader_get_number(self, node, "rose");
    test->fell = ps_knowledge_reader_get_number(self, node, "fell");
    test->at_most = ps_knowledge_reader_get_number(self, node, "at-most");
    test->by = ps_knowledge_reader_get_number(self, node, "by");
    test->flat = ps_knowledge_reader_get_number(self, node, "flat");
    test->started = ps_knowledge_reader_get_number(self, node, "started");
    test->grows = ps_knowledge_reader_get_flag(self, node, "grows", FALSE);
    test->accounts_for = ps_knowledge_reader_get_measure(self, node, "accounts-for");
    test->program = ps_knowledge_reader_get_string(self, node, "program");
    test->led_by = ps_knowledge_reader_get_string(self, node, "led-by");
    if (!compares_something(test))
        ps_knowledge_reader_fail(
            self, node,
            "<%s> tests nothing. Give it above, below, rose, fell, at-most, flat, grows, "
            "started, accounts-for or led-by.",
            node->name);
    if (test->rose < 1 || test->fell < 1)
        ps_knowledge_reader_fail(self, node, "rose and fell are factors of 1 or more.");
    return test;
}

/* One test, or a list of <either> of which one must hold. */
static PsMeasureTest *read_choices(PsKnowledgeReader *self, const xmlNode *node)
{
    const xmlNode *choice = NULL;

    if (!ps_knowledge_reader_next(self, node, "either", &choice))
        return ps_knowledge_reader_read_test(self, node);

    PsMeasureTest *test = new_test(self);
    do
        g_ptr_array_add(test->choices, ps_knowledge_reader_read_test(self, choice));
    while (ps_knowledge_reader_next(self, node, "either", &choice));
    return test;
}

static void read_tests(PsKnowledgeReader *self, const xmlNode *parent, GPtrArray *tests)
{
    static const char *const names[] = {[PS_MEASURE_TEST_NEED] = "need",
                                        [PS_MEASURE_TEST_UNLESS] = "unless",
                                        [PS_MEASURE_TEST_HINT] = "hint"};

    for (PsMeasureTestKind kind = PS_MEASURE_TEST_NEED; kind <= PS_MEASURE_TEST_HINT; kind++) {
        for (const xmlNode *node = NULL;
             ps_knowledge_reader_next(self, parent, names[kind], &node);) {
            PsMeasureTest *test = read_choices(self, node);

            test->kind = kind;
            test->if_logged = ps_knowledge_reader_get_flag(self, node, "if-logged", FALSE);
            g_ptr_array_add(tests, test);
        }
    }
}

static void read_sign(PsKnowledgeReader *self, const xmlNode *node, const PsCause *cause)
{
    g_auto(GStrv) ids = ps_knowledge_reader_get_words(self, node, "ids");
    PsSign sign = {
        .cause = cause,
        .measure = ps_knowledge_reader_get_measure(self, node, "measure"),
        .growth = ps_knowledge_reader_get_flag(self, node, "growth", FALSE),
        .above = ps_knowledge_reader_get_number(self, node, "above"),
        .below = ps_knowledge_reader_get_number(self, node, "below"),
        .provider = ps_knowledge_reader_get_string(self, node, "provider"),
        .event_ids = g_array_new(FALSE, FALSE, sizeof(guint)),
    };

    for (GStrv id = ids; *id != NULL; id++) {
        guint64 number = 0;

        if (!g_ascii_string_to_unsigned(*id, 10, 0, G_MAXUINT, &number, NULL))
            ps_knowledge_reader_fail(self, node, "\"%s\" is not the id of an event.", *id);
        g_array_append_vals(sign.event_ids, &(guint){(guint)number}, 1);
    }
    if ((sign.measure == NULL) == (sign.provider == NULL) ||
        (sign.provider != NULL && ids[0] == NULL))
        ps_knowledge_reader_fail(self, node,
                                 "<sign> needs either a measure, or a provider and ids.");
    g_array_append_val(self->knowledge->signs, sign);
}

static PsTime get_duration(PsKnowledgeReader *self, const xmlNode *node, const char *name,
                           PsTime absent)
{
    double seconds = ps_knowledge_reader_get_number(self, node, name);

    return isnan(seconds) ? absent : (PsTime)(CLAMP(seconds, 0, LONGEST_SECONDS) * PS_SECOND);
}

static void read_watch(PsKnowledgeReader *self, const xmlNode *node, PsCause *cause)
{
    PsTime duration = get_duration(self, node, "for", DEFAULT_WATCH_DURATION);
    PsWatch watch = {ps_knowledge_reader_read_test(self, node), duration};

    g_array_append_val(cause->watches, watch);
}

static void read_blame(PsKnowledgeReader *self, const xmlNode *node, PsCause *cause)
{
    PsCulpritRule blame = {
        .measure = ps_knowledge_reader_require_measure(self, node, "measure"),
        .total = ps_knowledge_reader_get_measure(self, node, "total"),
        .least = ps_knowledge_reader_get_number(self, node, "least"),
        .from_start = ps_knowledge_reader_get_flag(self, node, "from-start", FALSE),
        .restarted = ps_knowledge_reader_get_string(self, node, "restarted"),
    };

    g_array_append_val(cause->blames, blame);
}

static void read_limit(PsKnowledgeReader *self, const xmlNode *node, PsCause *cause)
{
    PsGrowthLimit limit = {
        .only_for = ps_knowledge_reader_get_measure(self, node, "for"),
        .left = ps_knowledge_reader_get_measure(self, node, "left"),
        .used = ps_knowledge_reader_get_measure(self, node, "used"),
        .capacity = ps_knowledge_reader_get_measure(self, node, "capacity"),
        .percent = ps_knowledge_reader_get_measure(self, node, "percent"),
        .value = ps_knowledge_reader_get_number(self, node, "value"),
        .answer = ps_knowledge_reader_get_string(self, node, "answer"),
        .if_answer = ps_knowledge_reader_get_string(self, node, "if-answer"),
        .contains = ps_knowledge_reader_get_string(self, node, "contains"),
        .last_resort = ps_knowledge_reader_get_flag(self, node, "last-resort", FALSE),
        .text = ps_knowledge_reader_get_text(self, node),
    };

    if ((limit.if_answer == NULL) != (limit.contains == NULL))
        ps_knowledge_reader_fail(self, node, "if-answer and contains go together.");
    g_array_append_val(cause->limits, limit);
}

/* <leads-to> and <follows> say the same from either end. */
static void read_edges(PsKnowledgeReader *self, const xmlNode *node, const PsCause *cause,
                       gboolean outwards)
{
    g_auto(GStrv) ids = g_strsplit(ps_knowledge_reader_require(self, node, "cause"), " ", -1);
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    PsReach reach = ps_knowledge_reader_get_choice(self, node, "on", "this any", PS_REACH_COMPUTER);
    double weight = ps_knowledge_reader_get_number(self, node, "weight");

    gboolean same_culprit = ps_knowledge_reader_get_flag(self, node, "same-culprit", FALSE);

    read_tests(self, node, tests);
    for (GStrv id = ids; *id != NULL; id++) {
        const PsCause *other = ps_knowledge_intern_cause(self->knowledge, *id,
                                                         ps_knowledge_reader_get_place(self, node));
        PsEdge edge = {outwards ? cause : other,   outwards ? other : cause, reach,
                       isnan(weight) ? 0 : weight, g_ptr_array_ref(tests),   same_culprit};

        g_array_append_val(self->knowledge->edges, edge);
    }
}

static void read_base(PsKnowledgeReader *self, const xmlNode *node, PsCause *cause)
{
    PsCause *base = (PsCause *)ps_knowledge_reader_get_cause(self, node, "refines");
    guint position = 0;

    if (base == NULL || base == cause->base)
        return;
    if (!base->defined || cause->defined) {
        ps_knowledge_reader_fail(self, node,
                                 "Only a new cause can refine, and only one defined before it.");
        return;
    }
    cause->base = base;
    cause->kind = base->kind;
    cause->resource = base->resource;

    /* A later file knows better, so its refinements are tried first. */
    while (position < base->refinements->len &&
           ((PsCause *)base->refinements->pdata[position])->place.file == self->file)
        position++;
    g_ptr_array_insert(base->refinements, (int)position, cause);
}

static void read_attributes(PsKnowledgeReader *self, const xmlNode *node, PsCause *cause)
{
    g_auto(GStrv) groups = ps_knowledge_reader_get_words(self, node, "in");

    read_base(self, node, cause);
    cause->defined = TRUE;
    cause->kind = ps_knowledge_reader_get_choice(self, node, "kind",
                                                 "fault strain harm expected group", cause->kind);
    cause->resource = ps_knowledge_reader_get_resource(self, node, cause->resource);
    cause->severity = PS_CONDITION_WARNING +
                      ps_knowledge_reader_get_choice(self, node, "severity", "warning critical",
                                                     cause->severity == PS_CONDITION_CRITICAL);
    cause->spiky = ps_knowledge_reader_get_flag(self, node, "spiky", cause->spiky);
    cause->standing = ps_knowledge_reader_get_flag(self, node, "standing", cause->standing);
    cause->blames_nobody =
        ps_knowledge_reader_get_flag(self, node, "blames-nobody", cause->blames_nobody);
    cause->shorter_than = get_duration(self, node, "shorter-than", cause->shorter_than);
    for (GStrv id = groups; *id != NULL; id++)
        g_ptr_array_add(cause->groups,
                        ps_knowledge_intern_cause(self->knowledge, *id,
                                                  ps_knowledge_reader_get_place(self, node)));

    int fallback = ps_knowledge_reader_get_choice(self, node, "default-for", "rules events", -1);
    if (fallback >= 0)
        (fallback == 0 ? self->knowledge->for_rules
                       : self->knowledge->for_events)[cause->resource] = cause;
}

void ps_knowledge_reader_read_cause(PsKnowledgeReader *self, const xmlNode *node)
{
    PsKnowledgePlace place = ps_knowledge_reader_get_place(self, node);
    PsCause *cause = ps_knowledge_intern_cause(
        self->knowledge, ps_knowledge_reader_require(self, node, "id"), place);
    const xmlNode *child = NULL;

    if (!cause->defined)
        cause->place = place;
    read_attributes(self, node, cause);
    read_tests(self, node, cause->tests);
    ps_knowledge_reader_read_texts(self, node, "title", cause->titles);
    ps_knowledge_reader_read_texts(self, node, "explain", cause->explanations);
    ps_knowledge_reader_read_texts(self, node, "impact", cause->impacts);
    ps_knowledge_reader_read_texts(self, node, "advice", cause->advice);
    ps_knowledge_reader_read_texts(self, node, "confirm", cause->confirmations);
    while (ps_knowledge_reader_next(self, node, "sign", &child))
        read_sign(self, child, cause);
    while (ps_knowledge_reader_next(self, node, "watch", &child))
        read_watch(self, child, cause);
    while (ps_knowledge_reader_next(self, node, "blame", &child))
        read_blame(self, child, cause);
    while (ps_knowledge_reader_next(self, node, "limit", &child))
        read_limit(self, child, cause);
    while (ps_knowledge_reader_next(self, node, "leads-to", &child))
        read_edges(self, child, cause, TRUE);
    while (ps_knowledge_reader_next(self, node, "follows", &child))
        read_edges(self, child, cause, FALSE);
}
