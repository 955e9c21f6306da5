/* Names the processes behind an episode. A process is blamed because its use changed with the
 * episode: its share is its rise, divided by the machine's rise or by the sum of all processes'
 * rises if that is larger. So what no logged process accounts for is put on none. */
#include "diagnosis/episodes/culprits.h"

#include "diagnosis/measures/processes.h"
#include "threshold/pattern.h"

#include <math.h>
#include <string.h>

/* So many processes are named, each with at least this share. A smaller one is no lead. */
#define MOST_BLAMED 3
#define LEAST_SHARE 0.2

/* Without a normal time only size is left to go by, and a server's own program often has half
 * of the use on any day. */
#define LEAST_SHARE_OF_USE (2.0 / 3)

/* A smaller rise, as a part of the process's usual use, is noise. */
#define LEAST_RISE 0.1

static PsCulprit new_subject(PsMachine *machine, const char *name, gint64 id)
{
    g_autoptr(PsCounterPath) path = ps_counter_path_new(NULL, "Process", name, "");
    g_autofree char *program = ps_host_instance_get_process(path);

    return (PsCulprit){
        .name = name,
        .program = g_string_chunk_insert_const(machine->strings, program ? program : name),
        .pool = ps_process_find_pool(machine, id),
        .process_id = id,
        .processes = 1,
        .before = (double)NAN,
        .during = (double)NAN,
        .share = (double)NAN,
    };
}

static PsCulprit describe_use(PsMachine *machine, const PsProgramUse *use, double share)
{
    const PsMeasurement *leader = use->leader;
    gint64 id = use->is_group ? 0 : leader->subject.process_id;

    return (PsCulprit){
        .name = use->is_group ? leader->program : leader->subject.name,
        .program = leader->program,
        .pool = ps_process_find_pool(machine, id),
        .process_id = id,
        .processes = use->is_group ? use->running : 1,
        .track = leader->track,
        .window = leader->window,
        .before = use->before,
        .during = use->during,
        .share = MIN(share, 1),
        .is_new = use->is_group ? use->started == use->running && use->before == 0 : leader->is_new,
    };
}

/* Appends PsCulprit. */
static void blame_by_rise(const PsEpisode *episode, const PsCulpritRule *blame, GArray *blamed)
{
    PsMachine *machine = episode->machine;
    PsTimeWindow own = blame->from_start
                           ? ps_time_window_new(machine, episode->cause, NULL, episode->range)
                           : episode->window;
    const PsTimeWindow *window = &own;
    const PsMeasurement *whole =
        ps_measurements_find(machine, blame->total, window, episode->subject);
    double change = (double)NAN, rises;
    g_autoptr(GArray) uses =
        ps_measurements_sum_programs(ps_measurements_list(machine, blame->measure, window), &rises);

    if (whole != NULL)
        change = window->has_normal ? fabs(whole->mean - whole->usual_mean) : whole->mean;
    if (window->has_normal ? whole != NULL && ps_measurement_get_worsening(whole) <= 0
                           : whole == NULL || blame->measure->accumulates)
        return;

    for (guint i = 0; i < MIN(uses->len, MOST_BLAMED); i++) {
        const PsProgramUse *use = &g_array_index(uses, PsProgramUse, i);
        double share = use->rise / fmax(rises, change);

        if (!(use->rise < blame->least) && use->rise >= LEAST_RISE * use->before &&
            share >= (window->has_normal ? LEAST_SHARE : LEAST_SHARE_OF_USE)) {
            PsCulprit one = describe_use(machine, use, share);

            g_array_append_val(blamed, one);
        }
    }
}

/* In a crash loop each process is short-lived, so the program is named. */
static void blame_restarted(const PsEpisode *episode, const PsCulpritRule *blame, GArray *blamed)
{
    double rises;
    g_autoptr(GArray) uses = ps_measurements_sum_programs(
        ps_measurements_list(episode->machine, blame->measure, &episode->window), &rises);

    for (guint i = 0; i < uses->len && blamed->len == 0; i++) {
        const PsProgramUse *use = &g_array_index(uses, PsProgramUse, i);

        if (use->started > 0 && ps_knowledge_program_is(episode->machine->knowledge,
                                                        use->leader->program, blame->restarted)) {
            PsCulprit one = new_subject(episode->machine, use->leader->program, 0);

            one.pool = *episode->subject.name != '\0' ? episode->subject.name : NULL;
            g_array_append_val(blamed, one);
        }
    }
}

/* The first way to measure that names a culprit decides. */
static void blame_by_use(PsEpisode *episode, const GArray *blames)
{
    gboolean is_logged = FALSE;

    for (guint i = 0; i < blames->len && ps_episode_get_culprit(episode) == NULL; i++) {
        const PsCulpritRule *blame = &g_array_index(blames, PsCulpritRule, i);
        g_autoptr(GArray) blamed = g_array_new(FALSE, FALSE, sizeof(PsCulprit));

        /* A way without a total is only for logs that lack the ways before it. */
        if (ps_tracks_list(episode->machine, blame->measure)->len == 0 ||
            (is_logged && blame->total == NULL))
            continue;
        is_logged = TRUE;
        if (blame->restarted != NULL)
            blame_restarted(episode, blame, blamed);
        else
            blame_by_rise(episode, blame, blamed);
        if (blamed->len > 0 && (episode->culprits->len == 0 ||
                                g_array_index(blamed, PsCulprit, 0).share >
                                    g_array_index(episode->culprits, PsCulprit, 0).share)) {
            g_array_set_size(episode->culprits, 0);
            g_array_append_vals(episode->culprits, blamed->data, blamed->len);
        }
    }
    if (!is_logged && blames->len > 0)
        episode->blame_lacks = g_array_index(blames, PsCulpritRule, 0).measure;
    episode->blame_failed = is_logged && episode->window.has_normal && episode->culprits->len == 0;

    for (guint i = 0; i < episode->culprits->len; i++) {
        PsCulprit *blamed = &g_array_index(episode->culprits, PsCulprit, i);

        if (blamed->process_id != 0)
            blamed->track = ps_process_follow(episode->machine, blamed->track, blamed->process_id,
                                              episode->range.begin);
    }
}

/* .NET numbers its processes apart from Windows, and a worker's counters name only its pool. So the
 * name comes from the id, where the log has that. */
static gboolean blame_subject(PsEpisode *episode)
{
    PsSubject subject = episode->subject;
    const PsTrack *track = episode->track;
    gboolean is_process =
        track != NULL &&
        (track->identity != NULL || (track->measure != NULL && track->measure->counts_restarts));
    const char *name =
        ps_process_find_name(episode->machine, subject.process_id,
                             episode->range.begin + ps_range_get_length(episode->range) / 2);

    if (name == NULL && !is_process)
        return FALSE;

    PsCulprit blamed =
        new_subject(episode->machine, name != NULL ? name : subject.name, subject.process_id);
    blamed.track = episode->track;
    blamed.window = episode->window;
    g_array_append_val(episode->culprits, blamed);
    return TRUE;
}

/* An event names a program by its file. */
static void blame_by_event(PsEpisode *episode)
{
    for (guint i = 0; i < episode->markers->len; i++) {
        const PsMarker *marker = episode->markers->pdata[i];
        if (marker->detail == NULL || marker->detail_kind != PS_DETAIL_PROGRAM)
            continue;

        const char *dot = strrchr(marker->detail, '.');
        const char *name = g_string_chunk_insert_len(
            episode->machine->strings, marker->detail,
            dot != NULL && ps_name_equal(dot, ".exe") ? dot - marker->detail : -1);
        PsCulprit blamed = new_subject(episode->machine, name, 0);

        g_array_append_val(episode->culprits, blamed);
        return;
    }
}

void ps_culprits_find(PsEpisode *episode)
{
    g_return_if_fail(episode != NULL);

    g_array_set_size(episode->culprits, 0);
    episode->blame_lacks = NULL;
    episode->blame_failed = FALSE;
    if (episode->refined->blames_nobody)
        return;
    if (blame_subject(episode))
        return;
    blame_by_use(episode, episode->refined->blames);
    if (episode->culprits->len == 0)
        blame_by_event(episode);
}
