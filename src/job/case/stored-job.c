/* Strips a job for storing, and finds its files again after the case has moved. */
#include "job/case/stored-job.h"

#include "base/paths.h"
#include "job/arguments.h"
#include "job/case/results.h"

/* Takes over only the settings that are known to be harmless, so that a new one is not stored. */
static PsJob *copy_settings(const PsJob *job)
{
    PsJob *copy = ps_job_new();

    copy->wall_range = job->wall_range;
    copy->wall_around = job->wall_around;
    copy->encoding = g_strdup(job->encoding);
    copy->date_order = job->date_order;
    copy->has_utc_offset = job->has_utc_offset;
    copy->utc_offset_minutes = job->utc_offset_minutes;
    copy->interval = g_strdup(job->interval);
    copy->all_counters = job->all_counters;
    copy->anonymize = job->anonymize;
    copy->include_private = job->include_private;
    copy->low_priority = job->low_priority;
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_CASE; output++) {
        if (ps_job_writes_into_folder(job, output))
            ps_job_list_add(&copy->formats, ps_job_output_get_name(output));
    }
    return copy;
}

static void copy_names(PsJob *copy, const PsJob *job)
{
    copy->counters = g_strdupv(job->counters);
    copy->computer = g_strdup(job->computer);
    copy->assignments = g_strdupv(job->assignments);
    copy->answers = g_strdupv(job->answers);
    copy->name = g_strdup(job->name);
}

/* A name that is no file may be a list, "a.blg;b.blg". */
static void add_absolute(GStrv *list, GStrv paths)
{
    for (guint i = 0; i < ps_job_list_count(paths); i++) {
        g_auto(GStrv) parts =
            g_strsplit(paths[i], ";", g_file_test(paths[i], G_FILE_TEST_EXISTS) ? 1 : -1);

        for (GStrv part = parts; *part != NULL; part++) {
            g_autofree char *absolute = g_canonicalize_filename(*part, NULL);

            if (**part != '\0')
                ps_job_list_add(list, absolute);
        }
    }
}

void ps_stored_job_write(const PsJob *job, const char *case_path, JsonObject *state)
{
    g_autoptr(PsJob) copy = copy_settings(job);

    for (guint i = 0; i < ps_job_list_count(job->thresholds); i++) {
        char *name = job->thresholds[i];

        if (!job->anonymize && g_file_test(name, G_FILE_TEST_IS_REGULAR))
            add_absolute(&copy->thresholds, (char *[]){name, NULL});
        else if (!job->anonymize || ps_is_bundled_name(name))
            ps_job_list_add(&copy->thresholds, name);
    }
    if (!job->anonymize) {
        copy_names(copy, job);
        add_absolute(&copy->files, job->files);
        add_absolute(&copy->baselines, job->baselines);
        add_absolute(&copy->knowledge, job->knowledge);
        ps_json_set_text(state, "saved_as", case_path);
    }

    g_auto(GStrv) arguments = ps_job_to_arguments(copy);
    ps_json_set_list(state, "arguments", (const char **)arguments);
}

/* The paths of a case from another system have its separators. */
static GStrv split_path(const char *path)
{
    return g_strsplit_set(path, "/\\", -1);
}

/* Where `path` is if it has moved with the case, from `old_case` to `new_case`. */
static char *follow_move(const char *path, const char *old_case, const char *new_case)
{
    g_auto(GStrv) parts = split_path(path);
    g_auto(GStrv) old = split_path(old_case);
    g_autoptr(GString) relative = g_string_new(new_case);
    guint shared = 0;

    while (parts[shared] != NULL && g_strcmp0(parts[shared], old[shared]) == 0)
        shared++;
    for (guint i = shared; old[i] != NULL; i++)
        g_string_append(relative, G_DIR_SEPARATOR_S "..");
    for (guint i = shared; parts[i] != NULL; i++)
        g_string_append_printf(relative, G_DIR_SEPARATOR_S "%s", parts[i]);
    return g_canonicalize_filename(relative->str, NULL);
}

static char *get_base_name(const char *path)
{
    g_auto(GStrv) parts = split_path(path);

    return g_strdup(*parts != NULL ? parts[g_strv_length(parts) - 1] : "");
}

/* Windows sends the user's credentials to any server that a path names, even for a mere look. */
static gboolean is_local(const char *path)
{
    return g_regex_match_simple("^(/(?![/\\\\?])|[A-Za-z]:[/\\\\])", path, G_REGEX_RAW, 0);
}

/* Returns a path that is safe to open, though it may not exist. */
static char *locate(const char *path, const char *old_case, const char *new_case)
{
    g_autofree char *folder = g_path_get_dirname(new_case);
    g_autofree char *name = get_base_name(path);
    g_autofree char *beside = g_build_filename(folder, name, NULL);
    g_autofree char *moved = follow_move(path, old_case != NULL ? old_case : new_case, new_case);
    const char *candidates[] = {is_local(path) ? path : beside,
                                is_local(moved) || !is_local(new_case) ? moved : beside, beside};

    for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
        if (g_file_test(candidates[i], G_FILE_TEST_EXISTS))
            return g_strdup(candidates[i]);
    }
    return g_strdup(candidates[0]);
}

/* All of the user's files go into one folder of the cache, where they can inherit from each other.
 * Returns that folder. */
static char *restore_rules(GBytes *rules)
{
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, rules);
    g_autofree char *relative = g_build_filename("rules", digest, NULL);
    char *folder = ps_paths_get_cache(relative);
    g_autoptr(JsonNode) root = ps_case_unpack_json(rules, NULL);
    PsJsonReader reader = {0};
    g_autoptr(GPtrArray) files = ps_json_list_elements(&reader, root, "files");

    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = ps_json_dup_text(&reader, files->pdata[i], "name");
        g_autofree char *contents = ps_json_dup_text(&reader, files->pdata[i], "contents");
        gsize size = 0;

        if (name == NULL || contents == NULL ||
            ps_json_get_boolean(&reader, files->pdata[i], "bundled"))
            continue;

        g_autofree char *safe = ps_paths_make_safe_name(name);
        g_autofree char *path = g_build_filename(folder, safe, NULL);
        g_autofree guchar *text = g_base64_decode(contents, &size);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && ps_paths_make_folder(folder, NULL))
            ps_output_save(path, text, size, NULL);
    }
    return folder;
}

/* `restored` keeps the folder of restore_rules() between calls. */
static char *locate_rules(const char *name, const char *old_case, const char *new_case,
                          GBytes *rules, char **restored)
{
    gboolean is_path = strpbrk(name, "/\\") != NULL;
    g_autofree char *path = is_path ? locate(name, old_case, new_case) : g_strdup(name);

    if (!is_path || g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);

    g_autofree char *base = get_base_name(path);
    g_autofree char *safe = ps_paths_make_safe_name(base);

    if (*restored == NULL)
        *restored = restore_rules(rules);
    return g_build_filename(*restored, safe, NULL);
}

static void locate_thresholds(PsJob *job, GStrv names, const char *old_case, const char *new_case,
                              GBytes *rules)
{
    g_autofree char *restored = NULL;

    for (guint i = 0; i < ps_job_list_count(names); i++) {
        g_autofree char *path = locate_rules(names[i], old_case, new_case, rules, &restored);

        ps_job_list_add(&job->thresholds, path);
    }
}

static void locate_all(GStrv *list, GStrv paths, const char *old_case, const char *new_case)
{
    for (guint i = 0; i < ps_job_list_count(paths); i++) {
        g_autofree char *path = locate(paths[i], old_case, new_case);

        /* It would be taken for a list, whose other paths have not been looked at. */
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            g_strdelimit(path, ";", '_');
        ps_job_list_add(list, path);
    }
}

PsJob *ps_stored_job_read(JsonNode *state, const char *case_path, GBytes *rules, GError **error)
{
    PsJsonReader reader = {0};
    g_auto(GStrv) arguments = ps_json_dup_list(&reader, state, "arguments");
    g_autofree char *old_path = ps_json_dup_text(&reader, state, "saved_as");
    g_autoptr(PsJob) stored = ps_json_check(&reader, error)
                                  ? ps_job_from_arguments((const char **)arguments, error)
                                  : NULL;

    if (stored == NULL)
        return NULL;

    PsJob *job = copy_settings(stored);
    copy_names(job, stored);
    locate_all(&job->files, stored->files, old_path, case_path);
    locate_all(&job->baselines, stored->baselines, old_path, case_path);
    locate_all(&job->knowledge, stored->knowledge, old_path, case_path);
    locate_thresholds(job, stored->thresholds, old_path, case_path, rules);
    return job;
}

/* The job's own file of that name comes first, since it is the one that a new run reads. */
char *ps_stored_job_locate_rules(const PsJob *job, const char *name, const char *case_path,
                                 GBytes *rules)
{
    g_return_val_if_fail(job != NULL && name != NULL && case_path != NULL, NULL);

    g_autofree char *base = get_base_name(name);
    g_autofree char *restored = NULL;
    const char *namesake = NULL;

    for (guint i = 0; i < ps_job_list_count(job->thresholds); i++) {
        g_autofree char *own = get_base_name(job->thresholds[i]);

        if (g_str_equal(job->thresholds[i], name) || (namesake == NULL && g_str_equal(own, base)))
            namesake = job->thresholds[i];
    }
    return namesake != NULL ? g_strdup(namesake)
                            : locate_rules(name, NULL, case_path, rules, &restored);
}
