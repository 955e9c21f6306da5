/* Rewrites the findings in a run's JSON from the edited document. */
#include "job/case/edited-json.h"

/* The two lists of the JSON are named like the document's groups, and have the same order. */
static const char *const groups[] = {PS_FINDINGS_ID, PS_OBSERVATIONS_ID};

/* From the id of each finding to its object. */
static GHashTable *index_findings(JsonNode *root, const PsDocument *original, PsJsonReader *reader)
{
    GHashTable *objects =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)json_object_unref);

    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        const GPtrArray *sections = ps_document_find(original, groups[i])->children;
        g_autoptr(GPtrArray) nodes = ps_json_list_elements(reader, root, groups[i]);

        for (guint j = 0; j < MIN(sections->len, nodes->len); j++) {
            if (JSON_NODE_HOLDS_OBJECT(nodes->pdata[j]))
                g_hash_table_insert(objects, ((PsSection *)sections->pdata[j])->id,
                                    json_node_dup_object(nodes->pdata[j]));
        }
    }
    return objects;
}

static JsonObject *describe_addition(const PsSection *section, const PsClock *clock)
{
    static const char *const lists[] = {"counters", "suspects", "events", "chain"};
    JsonObject *object = json_object_new();

    ps_json_set_text(object, "title", section->title);
    ps_json_set_text(object, "computer", section->computer);
    if (section->range.begin != PS_TIME_NONE) {
        ps_json_set_time(object, "begin", ps_clock_to_wall(clock, section->range.begin));
        ps_json_set_time(object, "end", ps_clock_to_wall(clock, section->range.end));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        ps_json_set_list(object, lists[i], NULL);
    return object;
}

static void describe_edits(JsonObject *object, const PsSection *section)
{
    const PsSectionFinding *finding = section->finding;
    g_autoptr(JsonObject) edits = json_object_new();

    ps_json_set_text(object, "severity", ps_grade_to_string(section->grade));
    if (finding->original_title != NULL) {
        ps_json_set_text(object, "title", section->title);
        ps_json_set_text(edits, "original_title", finding->original_title);
    }
    if (finding->original_grade != PS_GRADE_NONE)
        ps_json_set_text(edits, "original_severity", ps_grade_to_string(finding->original_grade));
    ps_json_set_text(edits, "remark", finding->remark);
    ps_json_set_text(edits, "expected", finding->expected);
    if (finding->is_added)
        json_object_set_boolean_member(edits, "added", TRUE);
    if (finding->is_moved)
        json_object_set_boolean_member(edits, "moved", TRUE);
    if (json_object_get_size(edits) > 0)
        json_object_set_object_member(object, "by_hand", g_steal_pointer(&edits));
}

/* Returns the number of findings that were left out. */
static guint replace_list(JsonObject *root, const PsSection *group, GHashTable *objects,
                          const PsClock *clock)
{
    JsonArray *list = json_array_new();

    for (guint i = 0; i < group->children->len; i++) {
        const PsSection *section = group->children->pdata[i];
        JsonObject *object = g_hash_table_lookup(objects, section->id);

        if (section->is_left_out)
            continue;
        object = object != NULL ? json_object_ref(object) : describe_addition(section, clock);
        describe_edits(object, section);
        json_array_add_object_element(list, object);
    }
    json_object_set_array_member(root, group->id, list);
    return group->children->len - json_array_get_length(list);
}

static const char *get_health(PsGrade grade)
{
    return grade == PS_GRADE_OK || grade == PS_GRADE_INFO ? "healthy" : ps_grade_to_string(grade);
}

gboolean ps_edited_json_write(GBytes *json, const PsCaseResults *results, const PsDocument *edited,
                              PsOutput *output, GError **error)
{
    g_autoptr(JsonNode) root =
        ps_json_parse(g_bytes_get_data(json, NULL), g_bytes_get_size(json), error);
    PsJsonReader reader = {0};
    guint left_out = 0;

    if (root == NULL)
        return FALSE;
    if (!JSON_NODE_HOLDS_OBJECT(root))
        ps_json_reject(&reader, PS_FINDINGS_ID);

    g_autoptr(GHashTable) objects = index_findings(root, results->document, &reader);
    if (!ps_json_check(&reader, error))
        return FALSE;

    JsonObject *object = json_node_get_object(root);
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
        left_out += replace_list(object, ps_document_find(edited, groups[i]), objects,
                                 ps_log_get_clock(results->log));
    ps_json_set_text(object, "health", get_health(edited->grade));
    json_object_set_int_member(object, "left_out_by_hand", left_out);

    g_autofree char *text = ps_json_format(object, TRUE);
    ps_output_print(output, text);
    return TRUE;
}
