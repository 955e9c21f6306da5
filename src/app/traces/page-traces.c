/* The pages of each trace. The id of one goes on with "/", the trace's number, "/" and its topic.
 */
#include "app/traces/page-traces.h"

#include "app/results/model/page-ids.h"
#include "app/traces/trace-view.h"

#include <glib/gi18n-lib.h>

/* NULL for a topic that the trace has nothing on. */
static const char *get_title(const PsTrace *trace, guint topic)
{
    if (topic == PS_TRACE_TOPIC_PROCESSES)
        return trace->processes->len > 1 ? _("Processes") : NULL;
    if (topic == PS_TRACE_TOPIC_IMAGES)
        return trace->images->len > 0 ? _("Images") : NULL;
    if (topic == PS_TRACE_TOPIC_PROVIDERS)
        return trace->record_kinds->len > 0 ? _("Providers") : NULL;
    return trace->events[topic].count > 0 ? _(ps_activity_get_info(topic)->title) : NULL;
}

static gboolean fill(PsSheet *sheet, const char *rest)
{
    PsResults *results = ps_sheet_get_results(sheet);
    const PsEvidence *evidence = ps_results_get_evidence(results);
    g_auto(GStrv) parts = g_strsplit(rest, "/", -1);
    guint64 index, topic;

    if (g_strv_length(parts) != 3 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, G_MAXUINT, &index, NULL) ||
        !g_ascii_string_to_unsigned(parts[2], 10, 0, PS_TRACE_TOPICS - 1, &topic, NULL))
        return FALSE;
    if (!evidence && ps_results_get_logs_state(results) != PS_LOGS_READ) {
        ps_sheet_add_title(sheet, _("Trace"), NULL);
        ps_sheet_wait_for_logs(sheet);
        return TRUE;
    }
    if (!evidence || index >= evidence->traces->len)
        return FALSE;

    /* Before the trace was read, nobody knew which topics it has. */
    const PsTrace *trace = evidence->traces->pdata[index];
    while (topic < PS_TRACE_TOPICS && !get_title(trace, (guint)topic))
        topic++;
    if (topic == PS_TRACE_TOPICS)
        return FALSE;
    ps_sheet_add(sheet, ps_trace_view_new(results, (guint)index, (guint)topic,
                                          get_title(trace, (guint)topic)));
    return TRUE;
}

static void add_topic(PsOutlineItem *root, const PsSection *section, guint topic, const char *title,
                      gsize count)
{
    PsOutlineItem *parent = ps_outline_item_find(root, section->id);
    g_autofree char *id = g_strdup_printf(PS_TRACE_PAGE "/%u/%u", section->position, topic);

    if (!parent)
        parent = ps_outline_item_add(root, section->id, section->title);
    parent->is_expanded = TRUE;
    ps_outline_item_add(parent, id, title)->count = count;
}

static void list_topics(PsOutlineItem *root, const PsSection *section, const PsOutlineInput *input)
{
    if (!input->evidence && ps_search_matches(input->search, section->title, NULL))
        add_topic(root, section, 0, _("Explore the trace"), 0);
    if (!input->evidence || section->position >= input->evidence->traces->len)
        return;

    const PsTrace *trace = input->evidence->traces->pdata[section->position];
    for (guint topic = 0; topic < PS_TRACE_TOPICS; topic++) {
        const char *title = get_title(trace, topic);

        if (title && ps_search_matches(input->search, title, section->title, NULL))
            add_topic(root, section, topic, title,
                      topic < PS_ACTIVITIES ? trace->events[topic].count : 0);
    }
}

static void list_traces(PsOutlineItem *root, const GPtrArray *sections, const PsOutlineInput *input)
{
    for (guint i = 0; i < sections->len; i++) {
        const PsSection *section = sections->pdata[i];

        if (section->kind == PS_SECTION_TRACE)
            list_topics(root, section, input);
        else
            list_traces(root, section->children, input);
    }
}

static void list(PsOutlineItem *root, const PsOutlineInput *input)
{
    list_traces(root, input->document->sections, input);
}

const PsPageKind ps_trace_pages = {PS_TRACE_PAGE, list, fill, "traces"};
