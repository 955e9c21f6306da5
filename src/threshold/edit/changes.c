/* What can be done to a document. */
#include "threshold/edit/changes.h"

#include "threshold/edit/edited-file-private.h"
#include "threshold/edit/references.h"
#include "threshold/element.h"

#define VALUES(...) ((const char *const[]){__VA_ARGS__, NULL})

char *ps_edited_file_read(PsEditedFile *self, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    return ps_tree_get(self->now.subject, path);
}

void ps_edited_file_write(PsEditedFile *self, const char *path, const char *value)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    PsThresholdEdit edit = ps_threshold_edit_begin(self, path);
    xmlNode *subject = ps_threshold_edit_own_subject(&edit);
    g_autofree char *old = ps_tree_get(subject, path);

    if (!g_str_equal(old, value)) {
        ps_tree_set(subject, path, value);
        ps_references_follow(subject, path, old);
    }
    ps_threshold_edit_commit(&edit);
}

/* The only strings in a simple rule are operators and numbers, so each # starts a comment. */
static GString *extract_comments(const char *code)
{
    GString *comments = g_string_new(NULL);

    for (const char *at = code; (at = strchr(at, '#')) != NULL;) {
        const char *block_end = at > code && at[-1] == '<' ? strstr(at + 1, "#>") : NULL;
        const char *start = block_end != NULL ? at - 1 : at;

        at = block_end != NULL ? block_end + 2 : at + strcspn(at, "\n");
        g_string_append_c(g_string_append_len(comments, start, at - start), '\n');
    }
    return comments;
}

void ps_edited_file_write_rule(PsEditedFile *self, const char *path, const PsSimpleRule *rule)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self) && rule != NULL);

    g_autofree char *code_path = g_strconcat(path, "/CODE", NULL);
    g_autofree char *call = ps_simple_rule_to_code(rule);
    PsThresholdEdit edit = ps_threshold_edit_begin(self, path);
    xmlNode *subject = ps_threshold_edit_own_subject(&edit);
    g_autofree char *old_code = ps_tree_get(subject, code_path);
    g_autoptr(GString) code = extract_comments(old_code);
    const PsAnalysis *analysis = ps_edited_file_find_analysis(edit.base->set, edit.base->subject);
    PsSimpleRule old;
    g_autofree char *old_call =
        ps_simple_rule_parse(analysis, old_code, &old) ? ps_simple_rule_to_code(&old) : NULL;

    if (g_strcmp0(old_call, call) != 0)
        ps_tree_set(subject, code_path, g_string_append(code, call)->str);
    if (old_call != NULL && old.limit != rule->limit && old.trend == rule->trend &&
        ps_name_equal(old.source->variable, rule->source->variable)) {
        ps_references_reword_name(ps_tree_find(subject, path), &old, rule->limit);
        if (!rule->trend)
            ps_references_move_bands(subject, &old, rule->limit);
    }
    ps_threshold_edit_commit(&edit);
}

static xmlNode *add_element(xmlNode *parent, const char *name, const char *const *values)
{
    xmlNode *node = ps_tree_add(parent, name);

    for (; *values != NULL; values += 2)
        ps_tree_set(node, values[0], values[1]);
    return node;
}

void ps_edited_file_add(PsEditedFile *self, const char *parent, const char *name,
                        const char *const *values)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    add_element(ps_tree_find(ps_threshold_edit_own_subject(&edit), parent), name, values);
    ps_threshold_edit_commit(&edit);
}

void ps_edited_file_remove(PsEditedFile *self, const char *path)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    ps_tree_remove(ps_tree_find(ps_threshold_edit_own_subject(&edit), path));
    ps_threshold_edit_commit(&edit);
}

void ps_edited_file_swap(PsEditedFile *self, const char *path, const char *other)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);
    xmlNode *subject = ps_threshold_edit_own_subject(&edit);

    ps_tree_swap(ps_tree_find(subject, path), ps_tree_find(subject, other));
    ps_threshold_edit_commit(&edit);
}

typedef gboolean (*IsTaken)(PsEditedFile *self, const char *name);

static char *make_unique(PsEditedFile *self, const char *stem, const char *separator,
                         IsTaken is_taken)
{
    char *name = g_strdup(stem);

    for (guint number = 2; is_taken(self, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s%s%u", stem, separator, number);
    }
    return name;
}

static gboolean is_analysis(PsEditedFile *self, const char *name)
{
    return ps_threshold_set_find_analysis(self->now.set, name) != NULL;
}

static gboolean is_variable(PsEditedFile *self, const char *name)
{
    const PsAnalysis *analysis = ps_edited_file_get_analysis(self);

    for (guint i = 0; analysis != NULL && i < analysis->sources->len; i++) {
        if (ps_name_equal(((const PsAnalysisSource *)analysis->sources->pdata[i])->variable, name))
            return TRUE;
    }
    return ps_threshold_set_find_question(self->now.set, name) != NULL;
}

static void commit_new_subject(PsThresholdEdit *edit, xmlNode *subject)
{
    edit->subject = subject;
    edit->document->subject_serial++;
    ps_threshold_edit_commit(edit);
}

void ps_edited_file_add_question(PsEditedFile *self, const char *variable)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_autofree char *name = make_unique(self, variable, "", is_variable);
    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    commit_new_subject(&edit, add_element(edit.root, "QUESTION",
                                          VALUES("@QUESTIONVARNAME", name, "@DATATYPE", "number",
                                                 "@DEFAULTVALUE", "0")));
}

static char *new_id(void)
{
    g_autofree char *uuid = g_uuid_string_random();

    return g_strdup_printf("{%s}", uuid);
}

void ps_edited_file_add_analysis(PsEditedFile *self, const char *name, const char *category)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_autofree char *unique = make_unique(self, name, " ", is_analysis);
    g_autofree char *id = new_id();
    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    commit_new_subject(&edit, add_element(edit.root, "ANALYSIS",
                                          VALUES("@NAME", unique, "@CATEGORY", category, "@ENABLED",
                                                 "True", "@ID", id)));
}

void ps_edited_file_duplicate_analysis(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_autofree char *name =
        make_unique(self, ps_edited_file_get_analysis(self)->name, " ", is_analysis);
    g_autofree char *id = new_id();
    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    /* Without a subject of its own, the edit copies the original. */
    edit.subject = NULL;
    ps_tree_set(ps_threshold_edit_own_subject(&edit), "@NAME", name);
    ps_tree_set(edit.subject, "@ID", id);
    commit_new_subject(&edit, edit.subject);
}

/* "Avg. Disk sec/Read" gives AvgDiskSecRead. */
static char *name_variable(const char *counter)
{
    GString *name = g_string_new(NULL);

    for (const char *at = counter; *at != '\0'; at++) {
        if (g_ascii_isalpha(*at) && (at == counter || !g_ascii_isalpha(at[-1])))
            g_string_append_c(name, g_ascii_toupper(*at));
        else if (g_ascii_isalpha(*at) || (g_ascii_isdigit(*at) && name->len > 0))
            g_string_append_c(name, *at);
    }
    if (name->len == 0)
        g_string_append(name, "Counter");
    return g_string_free(name, FALSE);
}

void ps_edited_file_add_counter(PsEditedFile *self, const char *counter)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    g_autoptr(PsCounterPath) path = ps_counter_path_parse(counter);
    g_autofree char *stem = name_variable(path->counter);
    g_autofree char *variable = make_unique(self, stem, "", is_variable);

    ps_edited_file_add(
        self, "", "DATASOURCE",
        VALUES("@TYPE", "CounterLog", "@EXPRESSIONPATH", counter, "@COLLECTIONVARNAME", variable));
}

/* The last source, or one `back` before it; NULL when there is none. */
static const PsAnalysisSource *get_last_source(PsEditedFile *self, guint back)
{
    const GPtrArray *sources = ps_edited_file_get_analysis(self)->sources;

    return back < sources->len ? sources->pdata[sources->len - 1 - back] : NULL;
}

void ps_edited_file_add_generated(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    const PsAnalysisSource *last = get_last_source(self, 0);
    const PsAnalysisSource *other = get_last_source(self, 1);
    g_autofree char *variable = make_unique(self, other ? "Ratio" : "Result", "", is_variable);
    g_autofree char *name = g_strconcat("\\Generated(*)\\", variable, NULL);
    g_autofree char *code =
        other != NULL
            ? g_strdup_printf("$%s = $%s / $%s", variable, other->variable, last->variable)
            : g_strdup_printf("$%s = $%s", variable, last ? last->variable : "null");

    ps_edited_file_add(self, "", "DATASOURCE",
                       VALUES("@TYPE", "Generated", "@EXPRESSIONPATH", name, "@COLLECTIONVARNAME",
                              variable, "CODE", code));
}

/* A second threshold is most often the first one again, with a worse limit. */
void ps_edited_file_add_threshold(PsEditedFile *self, const char *name)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    const PsAnalysis *analysis = ps_edited_file_get_analysis(self);
    guint count = analysis->thresholds->len;
    const PsThreshold *last = count > 0 ? analysis->thresholds->pdata[count - 1] : NULL;
    gboolean critical = last != NULL && last->condition == PS_CONDITION_WARNING;
    PsSimpleRule rule;

    if (last == NULL || !ps_simple_rule_parse(analysis, last->code.text, &rule))
        rule = (PsSimpleRule){get_last_source(self, 0), PS_RULE_GT};

    g_autofree char *code = rule.source != NULL ? ps_simple_rule_to_code(&rule) : g_strdup("");
    ps_edited_file_add(self, "", "THRESHOLD",
                       VALUES("@NAME", name, "@CONDITION", critical ? "Critical" : "Warning",
                              "@COLOR", critical ? "Red" : "Yellow", "@PRIORITY",
                              critical ? "100" : "50", "CODE", code));
}

void ps_edited_file_add_chart(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    const PsAnalysisSource *source = get_last_source(self, 0);

    ps_edited_file_add(self, "", "CHART",
                       VALUES("@CHARTTITLE", ps_edited_file_get_analysis(self)->name, "@DATASOURCE",
                              source != NULL ? source->expression : ""));
}

void ps_edited_file_add_band(PsEditedFile *self, const char *chart)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    const GPtrArray *charts = ps_edited_file_get_analysis(self)->charts;
    const xmlNode *node = ps_tree_find(self->now.subject, chart);
    const char *variable = "null";

    for (guint i = 0; i < charts->len; i++) {
        const PsChartRule *rule = charts->pdata[i];

        if (rule->node == node && rule->source != NULL)
            variable = rule->source->variable;
    }

    gboolean is_first = ps_tree_count(node, "SERIES") == 0;
    g_autofree char *code =
        g_strdup_printf("StaticChartThreshold -CollectionOfCounterInstances $%s %s", variable,
                        is_first ? "-MinThreshold 50 -MaxThreshold 80 -UseMaxValue $False"
                                 : "-MinThreshold 80 -MaxThreshold 100");
    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);
    xmlNode *own = ps_tree_find(ps_threshold_edit_own_subject(&edit), chart);

    ps_tree_set(own, "@ISTHRESHOLDSADDED", "True");
    add_element(own, "SERIES", VALUES("@NAME", is_first ? "Warning" : "Critical", "CODE", code));
    ps_threshold_edit_commit(&edit);
}

const PsThresholdFile *ps_edited_file_get_origin(PsEditedFile *self)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self), NULL);

    for (guint i = 1; i < self->now.set->files->len; i++) {
        const PsThresholdFile *file = self->now.set->files->pdata[i];

        if (file->node->doc == self->now.subject->doc)
            return file;
    }
    return NULL;
}

static const xmlNode *find_namesake(const PsThresholdFile *file, const char *name, const char *id,
                                    const char *variable)
{
    for (guint i = 0; i < file->analyses->len; i++) {
        const PsAnalysis *analysis = file->analyses->pdata[i];

        if (ps_name_equal(analysis->name, name) || (*id != '\0' && ps_name_equal(analysis->id, id)))
            return analysis->node;
    }
    for (guint i = 0; i < file->questions->len; i++) {
        const PsQuestion *question = file->questions->pdata[i];

        if (ps_name_equal(question->name, variable))
            return question->node;
    }
    return NULL;
}

const PsThresholdFile *ps_edited_file_find_overridden(PsEditedFile *self, const xmlNode *node,
                                                      const xmlNode **replaced)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self) && node != NULL, NULL);

    const GPtrArray *files = self->now.set->files;

    if (node->parent != ps_edited_file_get_file(self)->node)
        return NULL;

    g_autofree char *name = g_strstrip(ps_tree_get(node, "@NAME"));
    g_autofree char *id = g_strstrip(ps_tree_get(node, "@ID"));
    g_autofree char *variable = g_strstrip(ps_tree_get(node, "@QUESTIONVARNAME"));
    for (guint i = 1; i < files->len; i++) {
        const xmlNode *namesake = find_namesake(files->pdata[i], name, id, variable);

        if (namesake != NULL && replaced != NULL)
            *replaced = namesake;
        if (namesake != NULL)
            return files->pdata[i];
    }
    return NULL;
}

void ps_edited_file_override(PsEditedFile *self)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);

    ps_threshold_edit_own_subject(&edit);
    ps_threshold_edit_commit(&edit);
}

void ps_edited_file_remove_subject(PsEditedFile *self)
{
    const xmlNode *replaced = NULL;

    g_return_if_fail(self->now.subject->parent == ps_edited_file_get_file(self)->node);

    ps_edited_file_find_overridden(self, self->now.subject, &replaced);

    g_autofree char *name = g_strstrip(ps_tree_get(replaced, "@NAME"));
    g_autofree char *variable = g_strstrip(ps_tree_get(replaced, "@QUESTIONVARNAME"));
    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);
    ps_tree_remove(edit.subject);
    commit_new_subject(&edit, edit.root);

    const PsAnalysis *analysis = ps_threshold_set_find_analysis(self->now.set, name);
    const PsQuestion *question = ps_threshold_set_find_question(self->now.set, variable);
    if (analysis != NULL || question != NULL)
        ps_edited_file_select(self, analysis != NULL ? analysis->node : question->node);
}

gboolean ps_edited_file_only_switches_off(PsEditedFile *self, const PsAnalysis *analysis)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(self) && analysis != NULL, FALSE);

    return !analysis->enabled && xmlFirstElementChild((xmlNode *)analysis->node) == NULL &&
           ps_edited_file_find_overridden(self, analysis->node, NULL) != NULL;
}

void ps_edited_file_set_enabled(PsEditedFile *self, gboolean enabled)
{
    g_return_if_fail(PS_IS_EDITED_FILE(self));

    const PsAnalysis *analysis = ps_edited_file_get_analysis(self);

    if (analysis->enabled == enabled)
        return;
    if (ps_edited_file_only_switches_off(self, analysis)) {
        ps_edited_file_remove_subject(self);
        return;
    }

    PsThresholdEdit edit = ps_threshold_edit_begin(self, NULL);
    if (edit.subject == NULL && !enabled)
        edit.subject = add_element(
            edit.root, "ANALYSIS",
            VALUES("@NAME", analysis->name, "@CATEGORY", analysis->category, "@ID", analysis->id));
    ps_tree_set(ps_threshold_edit_own_subject(&edit), "@ENABLED", enabled ? "True" : "False");
    ps_threshold_edit_commit(&edit);
}
