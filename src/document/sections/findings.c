/* A section for each finding and observation. */
#include "base/range.h"
#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* Findings past this many keep their words, and lose their charts and tables. */
#define MOST_IN_FULL 200
#define MOST_EVENTS 20
#define MOST_STEPS 30
#define MOST_EPISODES 100
#define MOST_ANALYSES 20

/* In characters: two lines of page one. */
#define LONGEST_REASON 190

static GStrv copy_strings(const GPtrArray *strings)
{
    GStrv copy = g_new0(char *, strings->len + 1);

    for (guint i = 0; i < strings->len; i++)
        copy[i] = g_utf8_make_valid(strings->pdata[i], -1);
    return copy;
}

/* The time of a fleet's finding runs from the first machine's to the last one's. */
static char *describe_place_and_time(const PsDocumentBuilder *self, const PsFinding *finding)
{
    guint episodes = finding->members->len == 0 ? finding->episodes->len : 0;
    PsRange range = finding->range;
    GString *text = g_string_new(finding->place);

    for (guint i = 0; i < finding->members->len; i++)
        range = ps_range_join(range, ((const PsFleetMember *)finding->members->pdata[i])->range);

    g_autofree char *time = ps_word_range_briefly(self->clock, range);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " · " : "", time);
    if (episodes > 1) {
        g_string_append(text, " · ");
        g_string_append_printf(
            text, g_dngettext(GETTEXT_PACKAGE, "%u episode", "%u episodes", episodes), episodes);
    }
    return g_string_free(text, FALSE);
}

static const char *word_confidence(PsConfidence confidence)
{
    if (confidence == PS_CONFIDENCE_CERTAIN)
        return _("The logs show this cause directly.");
    return confidence == PS_CONFIDENCE_LIKELY ? _("This cause is likely, but not proven.")
                                              : _("This cause is only a possible one.");
}

/* The names of counters have these. */
static gboolean is_abbreviation(const char *text, const char *stop)
{
    static const char *const words[] = {"Avg", "Max", "Min"};
    const char *start = stop;

    while (start > text && g_ascii_isalpha(start[-1]))
        start--;

    g_autofree char *word = g_strndup(start, (gsize)(stop - start));
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_str_equal(word, words[i]))
            return TRUE;
    }
    return FALSE;
}

/* As many whole sentences as fit in a reason, and at least one. Unicode's rules for sentences are
 * no use here: they end one inside "clr.dll!Main", and go on before "w3wp". */
static char *take_first_sentences(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *end = NULL;

    if (g_utf8_strlen(valid, -1) <= LONGEST_REASON)
        return g_steal_pointer(&valid);
    for (const char *stop = valid; (stop = strstr(stop, ". ")) != NULL; stop++) {
        if (end != NULL && g_utf8_pointer_to_offset(valid, stop) >= LONGEST_REASON)
            break;
        if (!is_abbreviation(valid, stop))
            end = stop + 1;
    }
    return end != NULL ? g_strndup(valid, (gsize)(end - valid)) : g_steal_pointer(&valid);
}

/* The primary evidence, and how sure it makes the cause. */
static char *explain(const PsFinding *finding)
{
    const PsSuspect *suspect = finding->suspects->len > 0 ? finding->suspects->pdata[0] : NULL;
    const char *evidence = finding->evidence ? finding->evidence : suspect ? suspect->reason : NULL;
    g_autofree char *primary = evidence
                                   ? take_first_sentences(evidence)
                                   : g_strdup_printf(_("The root cause: %s."),
                                                     ((PsLink *)finding->chain->pdata[0])->title);

    return g_strjoin(" ", primary, word_confidence(finding->confidence), NULL);
}

/* What is expected of one machine, hour or process must not excuse all the others with it. */
static void identify_fleet(PsSectionFinding *identity, const PsFinding *finding)
{
    ps_set_text(&identity->machines, finding->place);
    for (guint i = 0; i < finding->members->len; i++) {
        const GArray *episodes = ((const PsFleetMember *)finding->members->pdata[i])->episodes;

        g_array_append_vals(identity->episodes, episodes->data, episodes->len);
    }
    ps_ranges_unite(identity->episodes);
    ps_set_text(&identity->mixture, finding->mixture);
}

static void identify(const PsDocumentBuilder *self, PsSection *section, const PsFinding *finding)
{
    PsSectionFinding *identity = section->finding;
    g_autoptr(GPtrArray) suspects = g_ptr_array_new();

    for (guint i = 0; i < finding->suspects->len; i++)
        g_ptr_array_add(suspects, ((PsSuspect *)finding->suspects->pdata[i])->process);
    g_strfreev(identity->suspects);
    g_strfreev(identity->advice);
    identity->suspects = copy_strings(suspects);
    identity->advice = copy_strings(finding->next_steps);
    identity->when = describe_place_and_time(self, finding);
    identity->reason = explain(finding);
    ps_set_text(&identity->cause, finding->cause);
    ps_set_text(&identity->resource, ps_resource_to_string(finding->resource));
    ps_set_text(&identity->summary, finding->summary);
    ps_set_text(&identity->impact, finding->impact);
    g_array_append_vals(identity->episodes, finding->episodes->data, finding->episodes->len);
    if (finding->members->len > 0)
        identify_fleet(identity, finding);

    ps_set_text(&section->subtitle, identity->when);
    ps_set_text(&section->computer, finding->computer);
    ps_set_text(&section->keywords, finding->summary);
    section->range = finding->range;
    section->grade =
        finding->is_observation ? PS_GRADE_INFO : ps_grade_for_condition(finding->severity);
}

/* The analysis's own chart of the series has both limits, where a finding knows only one. */
static const PsOutcomeChart *find_limits(const PsFinding *finding)
{
    if (finding->chart.series->len == 0 || isnan(finding->chart.limit))
        return NULL;
    for (guint i = 0; i < finding->outcomes->len; i++) {
        const PsOutcome *outcome = finding->outcomes->pdata[i];

        for (guint j = 0; j < outcome->charts->len; j++) {
            const PsOutcomeChart *chart = outcome->charts->pdata[j];

            for (guint k = 0; chart->bands->len > 0 && k < chart->series->len; k++)
                if (((const PsOutcomeSeries *)chart->series->pdata[k])->series ==
                    finding->chart.series->pdata[0])
                    return chart;
        }
    }
    return NULL;
}

static void add_lane(PsDocumentBuilder *self, PsChartSpec *spec, const PsLink *link, guint index)
{
    const PsFindingChart *chart = &link->chart;

    if (!chart->series || chart->series->len == 0)
        return;

    const char *name = chart->labels->pdata[0];
    gboolean is_named = strstr(chart->title, name) || g_str_equal(name, link->computer);
    g_autofree char *label = g_strdup_printf(
        "%u · %s%s%s%s%s", index + 1, chart->title, is_named ? "" : " · ", is_named ? "" : name,
        self->has_computers ? " · " : "", self->has_computers ? link->computer : "");
    PsLineSpec *line =
        ps_document_builder_add_line(self, spec, chart->series->pdata[0], label, chart->unit);

    spec->range = chart->zoom;
    if (line)
        line->axis = index;
}

/* The diagram, and under it a lane for each link that has a counter. */
static void add_chain(PsDocumentBuilder *self, PsSection *section, const PsFinding *finding)
{
    PsBlock *chain = ps_section_add_block(
        section, ps_block_new_text(PS_BLOCK_CHAIN, _("From the cause to its effects")));
    g_autoptr(PsChartSpec) spec = ps_chart_spec_new("", PS_LAYOUT_LANES, finding->range);

    for (guint i = 0; i < finding->chain->len; i++) {
        const PsLink *link = finding->chain->pdata[i];
        PsBlockRow *row = ps_block_add_row(chain);
        g_autofree char *time = ps_word_time_of_day(self->clock, link->range.begin);
        g_autofree char *place =
            link->machines > 1 ? ps_word_machine_count(link->machines) : g_strdup(link->computer);

        row->range = link->range;
        ps_block_row_add(row, link->title)->value = link->parent;
        ps_block_row_take(row, g_strjoin(place[0] ? " · " : "", place, time, NULL),
                          (double)link->range.begin);
        add_lane(self, spec, link, i);
    }
    spec->episode = finding->range;
    spec->has_events = TRUE;
    if (spec->lines->len > 0)
        ps_section_add_block(section, ps_block_new_chart(g_steal_pointer(&spec)));
}

static void add_facts(PsSection *section, const PsFinding *finding)
{
    if (finding->facts->len == 0)
        return;

    PsBlock *figures = ps_section_add_block(section, ps_block_new(PS_BLOCK_FIGURES, NULL));
    for (guint i = 0; i < finding->facts->len; i++) {
        const PsFact *fact = finding->facts->pdata[i];
        PsBlockRow *row = ps_block_add_row(figures);

        ps_block_row_add(row, fact->label);
        ps_block_row_add(row, fact->value);
    }
}

/* What the suspects did meanwhile, unless the finding's own chart shows it. */
static void chart_suspects(PsDocumentBuilder *self, PsSection *section, const PsFinding *finding)
{
    const PsSuspect *first = finding->suspects->pdata[0];

    if (!first->series || g_ptr_array_find(finding->chart.series, first->series, NULL))
        return;

    const char *counter = ps_series_get_english_path(first->series)->counter;
    g_autofree char *title = g_strdup_printf(_("%s of the suspects"), counter);
    g_autoptr(PsChart) chart =
        ps_chart_new(title, ps_unit_guess(counter), self->clock, finding->chart.zoom);

    chart->episode = finding->range;
    for (guint i = 0; i < finding->suspects->len; i++) {
        const PsSuspect *suspect = finding->suspects->pdata[i];

        if (suspect->series &&
            ps_name_equal(ps_series_get_english_path(suspect->series)->counter, counter))
            ps_chart_add_line(chart, suspect->series, suspect->process);
    }
    ps_document_builder_add_chart(self, section, chart)->is_detail = TRUE;
}

static void add_suspects(PsDocumentBuilder *self, PsSection *section, const PsFinding *finding)
{
    if (finding->suspects->len == 0)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, _("Suspects"));

    PsBlock *table = ps_section_add_table(section, "tnt", _("Process"), _("Share"), _("Evidence"));
    for (guint i = 0; i < finding->suspects->len; i++) {
        const PsSuspect *suspect = finding->suspects->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);

        ps_block_row_take(row, ps_word_suspect(suspect), (double)NAN);
        ps_block_row_take(row, ps_format_value(round(suspect->share * 100), PS_UNIT_PERCENT),
                          suspect->share);
        ps_block_row_add(row, suspect->reason);
    }
    chart_suspects(self, section, finding);
}

static void add_events(const PsDocumentBuilder *self, PsSection *section, const GPtrArray *events)
{
    if (events->len == 0)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, _("Events at the same time"));

    PsBlock *table =
        ps_section_add_table(section, "dtnnt", _("First"), C_("of an event or an answer", "Source"),
                             _("ID"), _("Count"), _("Meaning"));
    for (guint i = 0; i < MIN(events->len, MOST_EVENTS); i++) {
        const PsCitedEvent *event = events->pdata[i];
        PsBlockRow *row = ps_block_add_row(table);

        row->range = (PsRange){event->time, event->time};
        ps_block_row_take(row, ps_word_time(self->clock, event->time), (double)event->time);
        ps_block_row_add(row, event->provider);
        ps_block_row_take(row, g_strdup_printf("%u", event->id), event->id);
        ps_block_row_add_count(row, event->count);
        ps_block_row_add(row, event->meaning);
    }
    ps_section_add_more(section, events->len - table->rows->len);
}

static void add_episodes(const PsDocumentBuilder *self, PsSection *section, const GArray *episodes)
{
    if (episodes->len < 2)
        return;

    PsBlock *table = ps_section_add_table(section, "d", _("Episodes"));
    for (guint i = 0; i < MIN(episodes->len, MOST_EPISODES); i++) {
        PsBlockRow *row = ps_block_add_row(table);

        row->range = g_array_index(episodes, PsRange, i);
        ps_block_row_take(row, ps_word_range(self->clock, row->range), (double)row->range.begin);
    }
    ps_section_add_more(section, episodes->len - table->rows->len);
}

static void add_links(const PsDocumentBuilder *self, PsSection *section, const GPtrArray *outcomes)
{
    g_autoptr(GString) links = g_string_new(NULL);

    for (guint i = 0; i < MIN(outcomes->len, MOST_ANALYSES); i++) {
        g_autofree char *id = ps_document_builder_find_analysis(self, outcomes->pdata[i]);
        g_autofree char *target = id ? g_strconcat("#", id, NULL) : NULL;
        g_autofree char *name = ps_word_outcome(self->report, outcomes->pdata[i]);

        if (!id)
            continue;
        ps_markup_append(links, &(PsTextRun){links->len > 0 ? "; " : _("In detail:")});
        ps_markup_append(links, &(PsTextRun){" "});
        ps_markup_append(links, &(PsTextRun){name, .link = target});
    }
    if (links->len > 0)
        ps_section_add_block(section, ps_block_new(PS_BLOCK_NOTE, links->str));
}

static void add_evidence(PsDocumentBuilder *self, PsSection *section, const PsFinding *finding)
{
    if (finding->chain->len > 1)
        add_chain(self, section, finding);

    gboolean has_lanes = finding->chain->len > 1 &&
                         ((PsBlock *)section->blocks->pdata[section->blocks->len - 1])->chart;
    PsBlock *chart = ps_document_builder_add_finding_chart(self, section, &finding->chart,
                                                           finding->range, find_limits(finding));
    PsBlock *forecast = ps_document_builder_add_forecast_chart(self, section, &finding->chart);

    /* The short report has the one chart that says most. */
    if (chart)
        chart->is_detail = has_lanes || forecast;
    if (forecast)
        forecast->is_detail = has_lanes;
    add_facts(section, finding);
    ps_section_add_labelled(section, _("Evidence:"), finding->evidence);
    add_suspects(self, section, finding);
    add_events(self, section, finding->events);
}

static void add_finding(PsDocumentBuilder *self, PsSection *group, const PsFinding *finding)
{
    g_autofree char *id = g_strconcat("finding:", finding->key, NULL);
    PsSection *section =
        ps_document_builder_add_section(self, group, PS_SECTION_FINDING, id, finding->title);
    gboolean is_in_full = group->children->len <= MOST_IN_FULL;

    identify(self, section, finding);
    ps_section_add_text(section, PS_BLOCK_PARAGRAPH, finding->summary);

    guint after_summary = section->blocks->len;
    ps_section_add_labelled(section, _("Impact:"), finding->impact);
    if (is_in_full)
        add_evidence(self, section, finding);
    ps_document_builder_add_members(self, section, finding);
    ps_section_add_list(section, _("Next steps"), PS_BLOCK_STEP, finding->next_steps, MOST_STEPS);
    if (!finding->is_observation)
        ps_section_add_labelled(section, _("Confidence:"), word_confidence(finding->confidence));
    ps_section_add_labelled(section, _("To confirm it:"), finding->confirm);
    ps_section_add_text(section, PS_BLOCK_PARAGRAPH, finding->collect);

    guint before_detail = section->blocks->len;
    if (is_in_full) {
        add_episodes(self, section, finding->episodes);
        add_links(self, section, finding->outcomes);
    }
    ps_section_mark_detail(section, finding->is_observation ? after_summary : before_detail);
}

void ps_build_findings(PsDocumentBuilder *self)
{
    const PsNarrative *narrative = self->report->narrative;
    PsSection *findings = ps_document_find(self->document, PS_FINDINGS_ID);
    PsSection *observations = ps_document_find(self->document, PS_OBSERVATIONS_ID);

    for (guint i = 0; narrative && i < narrative->findings->len; i++)
        add_finding(self, findings, narrative->findings->pdata[i]);
    for (guint i = 0; narrative && i < narrative->observations->len; i++)
        add_finding(self, observations, narrative->observations->pdata[i]);
    ps_section_add_text(observations, PS_BLOCK_NOTE,
                        _("These went past a limit, but were harmless or expected."));
}
