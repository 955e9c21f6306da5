/* A group is written up as its most urgent incident, and then told how the others compare. */
#include "narrative/findings/findings.h"

#include "diagnosis/incidents/groups.h"
#include "narrative/findings/write-up.h"
#include "narrative/model/finding-private.h"
#include "narrative/wording/texts.h"

#include <math.h>

/* Page one has room for no more names in a sentence. */
#define MOST_PROGRAMS 3

typedef struct {
    const char *name;
    guint count;
} ProgramCount;

static PsFleetMember *new_member(PsWords *words, const PsIncident *incident)
{
    const PsEpisode *root = incident->root;
    PsPlaceholders placeholders = ps_placeholders_new(words, root);
    PsFleetMember *member = g_new(PsFleetMember, 1);

    *member = (PsFleetMember){
        .computer = g_strdup(root->machine->computer),
        .title = g_strdup(ps_placeholders_get_title(&placeholders)),
        .severity = incident->severity,
        .range = incident->range,
        .episodes = g_array_copy(incident->times),
        .value = (double)NAN,
        .exhausted_at = root->exhausted_at,
    };
    if (root->track == NULL)
        return member;

    gboolean grows = ps_episode_is_growth(root);
    member->value = grows ? root->track->factor * root->growth.per_hour
                          : ps_track_measure(root->track, root->range).mean;

    const char *value = ps_words_value(words, member->value, root->track->unit);
    member->value_text =
        g_strdup(grows ? ps_say(words, N_("{value} per hour"), "value", value, NULL) : value);
    return member;
}

static void add_members(PsFinding *finding, PsWords *words, const GPtrArray *incidents)
{
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < incidents->len; i++) {
        PsFleetMember *member = new_member(words, incidents->pdata[i]);

        g_ptr_array_add(finding->members, member);
        if (g_hash_table_add(listed, member->computer))
            g_ptr_array_add(finding->computers, member->computer);
        finding->severity = MAX(finding->severity, member->severity);
    }
}

static const char *say_extent(PsWords *words, const PsFinding *finding)
{
    g_autoptr(GHashTable) critical = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; !finding->is_observation && i < finding->members->len; i++) {
        const PsFleetMember *member = finding->members->pdata[i];

        if (member->severity == PS_CONDITION_CRITICAL)
            g_hash_table_add(critical, member->computer);
    }

    guint count = g_hash_table_size(critical);
    return ps_say(words,
                  count > 0 && count < finding->computers->len
                      ? N_("This was found on {place}, and is critical on {count} of them.")
                      : N_("This was found on {place}."),
                  "place", finding->place, "count", ps_words_number(words, count), NULL);
}

static const char *say_onsets(PsWords *words, const PsFinding *finding)
{
    PsRange onsets = {finding->range.begin, finding->range.begin};

    for (guint i = 0; i < finding->members->len; i++) {
        PsTime begin = ((const PsFleetMember *)finding->members->pdata[i])->range.begin;

        onsets = ps_range_join(onsets, (PsRange){begin, begin});
    }
    if (ps_range_get_length(onsets) < PS_MINUTE)
        return NULL;
    return ps_say(words, N_("It began between {first} and {last}."), "first",
                  ps_words_time(words, onsets.begin), "last", ps_words_end(words, onsets), NULL);
}

static int compare_programs(gconstpointer a, gconstpointer b)
{
    guint x = ((const ProgramCount *)a)->count, y = ((const ProgramCount *)b)->count;

    return (x < y) - (x > y);
}

/* A ProgramCount for each culprit, the commonest first. */
static GArray *count_programs(const GPtrArray *incidents)
{
    g_autoptr(GHashTable) positions = g_hash_table_new(ps_name_hash, ps_name_equal);
    GArray *programs = g_array_new(FALSE, FALSE, sizeof(ProgramCount));

    for (guint i = 0; i < incidents->len; i++) {
        const PsCulprit *culprit =
            ps_episode_get_culprit(((const PsIncident *)incidents->pdata[i])->root);
        if (culprit == NULL)
            continue;

        guint position = GPOINTER_TO_UINT(g_hash_table_lookup(positions, culprit->program));
        if (position == 0) {
            position = g_array_append_vals(programs, &(ProgramCount){culprit->program}, 1)->len;
            g_hash_table_insert(positions, (gpointer)culprit->program, GUINT_TO_POINTER(position));
        }
        g_array_index(programs, ProgramCount, position - 1).count++;
    }
    g_array_sort(programs, compare_programs);
    return programs;
}

static const char *say_programs(PsWords *words, const GPtrArray *incidents)
{
    g_autoptr(GArray) programs = count_programs(incidents);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; programs->len > 1 && i < programs->len; i++) {
        const ProgramCount *program = &g_array_index(programs, ProgramCount, i);

        /* Translators: a program's name, and on how many machines it is the suspect. */
        g_ptr_array_add(names, (gpointer)ps_say(words, N_("{program} on {count}"), "program",
                                                program->name, "count",
                                                ps_words_number(words, program->count), NULL));
    }
    return ps_say(words, N_("The suspect differs from machine to machine: {programs}."), "programs",
                  ps_words_list(words, names, MOST_PROGRAMS), NULL);
}

/* Only figures of the same counter as the leader's can be compared. */
static void add_spread(PsFinding *finding, PsWords *words, const GPtrArray *incidents)
{
    const PsEpisode *leader = ((const PsIncident *)incidents->pdata[0])->root;
    const PsFleetMember *least = finding->members->pdata[0], *most = least;

    for (guint i = 0; i < incidents->len; i++) {
        const PsEpisode *root = ((const PsIncident *)incidents->pdata[i])->root;
        const PsFleetMember *member = finding->members->pdata[i];

        if (member->value_text == NULL || root->track->measure != leader->track->measure ||
            root->track->unit != leader->track->unit ||
            ps_episode_is_growth(root) != ps_episode_is_growth(leader))
            return;
        least = member->value < least->value ? member : least;
        most = member->value > most->value ? member : most;
    }
    if (!g_str_equal(least->value_text, most->value_text))
        ps_finding_add_fact(finding, ps_words_translate(words, N_("Across the machines")),
                            ps_say(words, N_("from {least} to {most}"), "least", least->value_text,
                                   "most", most->value_text, NULL));
}

static void set_general_title(PsFinding *finding, PsWords *words, const PsIncident *leader)
{
    PsPlaceholders placeholders = ps_placeholders_new(words, leader->root);

    placeholders.is_general = TRUE;

    const char *title = ps_placeholders_get_title(&placeholders);
    if (title != NULL) {
        g_free(finding->title);
        finding->title = g_strdup(title);
    }
}

/* A checksum of the sorted troubles. */
static char *name_mixture(const GPtrArray *incidents)
{
    g_autoptr(GHashTable) set = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    for (guint i = 0; i < incidents->len; i++)
        g_hash_table_add(set, ((const PsIncident *)incidents->pdata[i])->trouble);

    g_autoptr(GList) troubles = g_list_sort(g_hash_table_get_keys(set), (GCompareFunc)g_strcmp0);
    for (const GList *trouble = troubles; trouble != NULL; trouble = trouble->next)
        g_checksum_update(sum, trouble->data, (gssize)strlen(trouble->data) + 1);
    return g_strdup(g_checksum_get_string(sum));
}

static void add_fleet(PsFinding *finding, PsWords *words, const PsIncidentGroup *group, guint fleet)
{
    GString *summary = g_string_new(NULL);

    add_members(finding, words, group->incidents);
    add_spread(finding, words, group->incidents);
    if (group->is_mixed) {
        finding->mixture = name_mixture(group->incidents);
        set_general_title(finding, words, group->incidents->pdata[0]);
    }
    g_free(finding->place);
    finding->place = g_strdup(ps_say(words, N_("{count} of {total} machines"), "count",
                                     ps_words_number(words, group->machines), "total",
                                     ps_words_number(words, fleet), NULL));

    ps_paragraph_add(summary, say_extent(words, finding));
    ps_paragraph_add(summary, say_onsets(words, finding));
    ps_paragraph_add(summary, say_programs(words, group->incidents));
    ps_paragraph_add(summary,
                     ps_say(words, N_("What follows is from {computer}, the most urgent."),
                            "computer", ps_words_name_computer(words, finding->computer), NULL));
    ps_paragraph_add(summary, finding->summary);
    g_free(finding->summary);
    finding->summary = g_string_free(summary, FALSE);
}

void ps_findings_write(PsWords *words, const PsDiagnosis *diagnosis, const GPtrArray *incidents,
                       guint smallest, GPtrArray *findings, GPtrArray *observations)
{
    g_return_if_fail(diagnosis != NULL && findings != NULL);

    g_autoptr(GPtrArray) groups = ps_incidents_group(incidents, diagnosis->machines->len, smallest);

    for (guint i = 0; i < groups->len; i++) {
        const PsIncidentGroup *group = groups->pdata[i];
        PsFinding *finding = ps_write_up(words, diagnosis, group->incidents->pdata[0]);

        if (group->machines > 1)
            add_fleet(finding, words, group, diagnosis->machines->len);
        g_ptr_array_add(finding->is_observation ? observations : findings, finding);
    }
}
