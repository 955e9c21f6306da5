/* The answers that a user gave, and their memory between runs. */
#include "analysis/interview/answers.h"

#include "base/counter-path.h"
#include "base/error.h"
#include "base/output.h"
#include "base/paths.h"
#include "input/text/encoding.h"

#define MEMORY_FILE "answers.ini"
#define MEMORY_VERSION 1
#define HEADER_GROUP "Perfsleuth"
#define COMPUTER_PREFIX "Computer "

struct PsAnswers {
    GPtrArray *given;
};

static void free_given(gpointer data)
{
    PsGivenAnswer *given = data;

    g_free(given->computer);
    g_free(given->name);
    g_free(given->value);
    g_free(given);
}

PsAnswers *ps_answers_new(void)
{
    PsAnswers *self = g_new0(PsAnswers, 1);

    self->given = g_ptr_array_new_with_free_func(free_given);
    return self;
}

void ps_answers_free(PsAnswers *self)
{
    if (self == NULL)
        return;
    g_ptr_array_unref(self->given);
    g_free(self);
}

static void add(PsAnswers *self, const char *computer, const char *name, const char *value,
                gboolean remembered)
{
    PsGivenAnswer given = {g_strdup(computer), g_strdup(name), g_strdup(value), remembered};

    g_ptr_array_add(self->given, g_memdup2(&given, sizeof given));
}

static gboolean is_same_computer(const char *a, const char *b)
{
    return a == NULL || b == NULL ? a == b : ps_computer_equal(a, b);
}

void ps_answers_set(PsAnswers *self, const char *computer, const char *name, const char *value)
{
    g_return_if_fail(self != NULL && name != NULL);

    guint older = self->given->len;

    /* The arguments may point into the answer that is being replaced. */
    add(self, computer, name, value, FALSE);
    const PsGivenAnswer *added = self->given->pdata[older];
    while (older-- > 0) {
        const PsGivenAnswer *given = self->given->pdata[older];

        if (ps_name_equal(given->name, added->name) &&
            is_same_computer(given->computer, added->computer))
            g_ptr_array_remove_index(self->given, older);
    }
    if (added->value == NULL)
        g_ptr_array_remove_index(self->given, self->given->len - 1);
}

gboolean ps_answers_parse(PsAnswers *self, const char *text, GError **error)
{
    g_return_val_if_fail(self != NULL && text != NULL, FALSE);

    g_autofree char *target = g_strndup(text, strcspn(text, "="));
    const char *value = text + strlen(target);
    char *colon = strrchr(target, ':');
    char *name = colon != NULL ? colon + 1 : target;
    char *computer = NULL;

    if (colon != NULL) {
        *colon = '\0';
        computer = g_strstrip(target) + strspn(target, "\\");
    }
    if (*value != '=' || *g_strstrip(name) == '\0' || (computer != NULL && *computer == '\0')) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "“%s” is not an answer. Write NAME=VALUE, or COMPUTER:NAME=VALUE.", text);
        return FALSE;
    }
    ps_answers_set(self, computer, name, value + 1);
    return TRUE;
}

const PsGivenAnswer *ps_answers_find(const PsAnswers *self, const char *computer, const char *name)
{
    g_return_val_if_fail(name != NULL, NULL);

    const PsGivenAnswer *best = NULL;
    int best_rank = 0;

    for (guint i = 0; self != NULL && i < self->given->len; i++) {
        const PsGivenAnswer *given = self->given->pdata[i];
        int rank = given->remembered ? 1 : given->computer == NULL ? 2 : 3;

        if (rank > best_rank && ps_name_equal(given->name, name) &&
            (given->computer == NULL || is_same_computer(given->computer, computer))) {
            best = given;
            best_rank = rank;
        }
    }
    return best;
}

const GPtrArray *ps_answers_get_all(const PsAnswers *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return self->given;
}

/* A missing file is an empty memory. One that cannot be understood is never overwritten. */
static GKeyFile *load_memory(const char *path, GError **error)
{
    g_autoptr(GKeyFile) memory = g_key_file_new();
    g_autoptr(GError) failure = NULL;
    g_autofree char *bytes = NULL;
    gsize size = 0;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&memory);

    g_autofree char *text = g_file_get_contents(path, &bytes, &size, &failure)
                                ? ps_text_decode(bytes, size, NULL, &failure)
                                : NULL;
    if (text == NULL ||
        !g_key_file_load_from_data(memory, text, -1, G_KEY_FILE_KEEP_COMMENTS, &failure)) {
        ps_error_set(error, PS_ERROR_DAMAGED, "The remembered answers in %s cannot be read: %s",
                     path, failure->message);
        return NULL;
    }
    if (g_key_file_get_integer(memory, HEADER_GROUP, "Version", NULL) > MEMORY_VERSION) {
        ps_error_set(error, PS_ERROR_UNKNOWN_FORMAT,
                     "The remembered answers in %s are from a newer version of Perfsleuth.", path);
        return NULL;
    }
    return g_steal_pointer(&memory);
}

/* Names come from untrusted files, and a key file restricts those of its groups and keys. */
static char *get_group(GKeyFile *memory, const char *computer)
{
    g_auto(GStrv) groups = g_key_file_get_groups(memory, NULL);
    g_autofree char *escaped = g_uri_escape_string(computer, NULL, FALSE);

    for (char **group = groups; *group != NULL; group++) {
        g_autofree char *name = g_str_has_prefix(*group, COMPUTER_PREFIX)
                                    ? g_uri_unescape_string(*group + strlen(COMPUTER_PREFIX), NULL)
                                    : NULL;

        if (name != NULL && ps_computer_equal(name, computer))
            return g_strdup(*group);
    }
    return g_strconcat(COMPUTER_PREFIX, escaped, NULL);
}

/* These stand for a different machine in every log. */
static gboolean is_anonymous(const char *computer)
{
    return *computer == '\0' || strcmp(computer, ".") == 0 ||
           ps_name_equal(computer, "localhost") || strcmp(computer, "127.0.0.1") == 0;
}

void ps_answers_recall(PsAnswers *self, const GPtrArray *computers, PsNotes *notes)
{
    g_return_if_fail(self != NULL && computers != NULL);

    g_autofree char *path = ps_paths_get_config(MEMORY_FILE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GKeyFile) memory = load_memory(path, &error);

    if (memory == NULL)
        ps_notes_add_failure(notes, NULL, 0, error, "%s", error->message);
    for (guint i = 0; memory != NULL && i < computers->len; i++) {
        const char *computer = computers->pdata[i];
        g_autofree char *group = get_group(memory, computer);
        g_auto(GStrv) keys = g_key_file_get_keys(memory, group, NULL, NULL);

        for (char **key = keys; key != NULL && *key != NULL; key++) {
            g_autofree char *name = g_uri_unescape_string(*key, NULL);
            g_autofree char *value = g_key_file_get_string(memory, group, *key, NULL);

            if (name != NULL && value != NULL && ps_answers_find(self, computer, name) == NULL)
                add(self, computer, name, value, TRUE);
        }
    }
}

gboolean ps_answers_remember(const PsAnswers *self, const GPtrArray *computers, GError **error)
{
    g_return_val_if_fail(self != NULL && computers != NULL, FALSE);

    g_autofree char *path = ps_paths_get_config(MEMORY_FILE);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) memory = load_memory(path, error);
    gsize size = 0;

    if (memory == NULL)
        return FALSE;
    g_key_file_set_integer(memory, HEADER_GROUP, "Version", MEMORY_VERSION);
    for (guint c = 0; c < computers->len; c++) {
        const char *computer = computers->pdata[c];
        g_autofree char *group = get_group(memory, computer);

        g_key_file_remove_group(memory, group, NULL);
        for (guint i = 0; !is_anonymous(computer) && i < self->given->len; i++) {
            const PsGivenAnswer *given = self->given->pdata[i];
            g_autofree char *key = g_uri_escape_string(given->name, NULL, FALSE);

            if (ps_answers_find(self, computer, given->name) == given)
                g_key_file_set_string(memory, group, key, given->value);
        }
    }

    g_autofree char *text = g_key_file_to_data(memory, &size, NULL);
    g_mkdir_with_parents(folder, 0700);
    return ps_output_save(path, text, size, error);
}
