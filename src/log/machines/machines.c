/* Each folder remembers the nearest machine at or below it. A look-up then climbs from a file to
 * the top, at a cost that does not depend on the number of machines. */
#include "log/machines/machines.h"

#include "base/counter-path.h"
#include "input/places.h"
#include "log/machines/host-names.h"

/* The longest label of a DNS name. */
#define MAX_HOST_LENGTH 63

#define CLAIMS (PS_CLAIM_EVIDENCE + 1)

typedef struct {
    const char *machine; /* NULL where several are equally near. */
    guint distance;      /* Levels down to its file, and within a level the claim. */
} Nearest;

typedef struct {
    const char *text;
    const char *machine;
    gboolean is_used;
} Assignment;

typedef struct {
    PsOwners public;
    GHashTable *set;
} Owners;

struct PsMachineFinder {
    GStringChunk *strings;
    PsHostNames *names;
    GHashTable *folders;   /* Nearest, by place. */
    GHashTable *separated; /* Machines by "computer\nroot". */
    GHashTable *owners;    /* By PsInput. */
    GHashTable *clocks;    /* By machine. */
    GPtrArray *assignments;
    GHashTable *assigned; /* The same, by each way to write their file. */
};

static void free_owners(gpointer data)
{
    Owners *owners = data;

    g_ptr_array_unref(owners->public.computers);
    g_hash_table_unref(owners->set);
    g_free(owners);
}

static void add_assignment(PsMachineFinder *self, const char *text)
{
    const char *equals = strrchr(text, '=');

    if (equals == NULL)
        return;

    g_autofree char *file = g_strndup(text, equals - text);
    g_autofree char *machine = g_strdelimit(g_utf8_make_valid(equals + 1, -1), "\\", '/');
    Assignment *assignment = g_new(Assignment, 1);
    *assignment = (Assignment){g_string_chunk_insert(self->strings, text),
                               ps_host_names_add(self->names, g_strstrip(machine))};
    g_ptr_array_add(self->assignments, assignment);
    g_hash_table_insert(self->assigned, ps_place_from_path(file), assignment);
    g_strdelimit(file, "\\", '/');
    if (g_str_has_suffix(file, "/"))
        ps_place_go_up(file);
    g_hash_table_insert(self->assigned, g_steal_pointer(&file), assignment);
}

PsMachineFinder *ps_machine_finder_new(const char *const *assignments)
{
    PsMachineFinder *self = g_new(PsMachineFinder, 1);

    *self = (PsMachineFinder){
        .strings = g_string_chunk_new(1024),
        .names = ps_host_names_new(),
        .folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .separated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .owners = g_hash_table_new_full(NULL, NULL, NULL, free_owners),
        .clocks = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free,
                                        (GDestroyNotify)ps_clock_unref),
        .assignments = g_ptr_array_new_with_free_func(g_free),
        .assigned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    for (; assignments != NULL && *assignments != NULL; assignments++)
        add_assignment(self, *assignments);
    return self;
}

void ps_machine_finder_free(PsMachineFinder *self)
{
    g_hash_table_unref(self->assigned);
    g_ptr_array_unref(self->assignments);
    g_hash_table_unref(self->clocks);
    g_hash_table_unref(self->owners);
    g_hash_table_unref(self->separated);
    g_hash_table_unref(self->folders);
    ps_host_names_free(self->names);
    g_string_chunk_free(self->strings);
    g_free(self);
}

void ps_machine_finder_add(PsMachineFinder *self, const char *place, const char *computer,
                           PsClaim claim)
{
    g_return_if_fail(self != NULL && place != NULL && computer != NULL);

    g_autofree char *folder = g_strdup(place);
    Nearest own = {ps_host_names_add(self->names, computer), claim};
    for (; *computer != '\0' && ps_place_go_up(folder); own.distance += CLAIMS) {
        Nearest *nearest = g_hash_table_lookup(self->folders, folder);

        if (nearest == NULL)
            g_hash_table_insert(self->folders, g_strdup(folder), g_memdup2(&own, sizeof own));
        else if (own.distance < nearest->distance)
            *nearest = own;
        else if (own.distance == nearest->distance && own.machine != nearest->machine)
            nearest->machine = NULL;
    }
}

gboolean ps_machine_finder_has_logs_in(const PsMachineFinder *self, const char *folder)
{
    g_return_val_if_fail(self != NULL && folder != NULL, FALSE);

    return g_hash_table_contains(self->folders, folder);
}

void ps_machine_finder_separate(PsMachineFinder *self, const char *root, const char *computer,
                                const char *label)
{
    g_return_if_fail(self != NULL && root != NULL && computer != NULL && label != NULL);

    /* A dot would make the rest of the name a domain, which other code leaves off. */
    const char *spelling = ps_host_names_add(self->names, computer);
    int length =
        (int)(g_hostname_is_ip_address(spelling) ? strlen(spelling) : strcspn(spelling, "."));
    g_autofree char *plain = g_strdelimit(g_strdup(label), "./\\:=", '-');
    g_autofree char *name =
        *spelling != '\0' ? g_strdup_printf("%.*s (%s)", length, spelling, plain) : g_strdup(plain);

    g_hash_table_insert(self->separated, g_strconcat(spelling, "\n", root, NULL),
                        g_string_chunk_insert_const(self->strings, name));
}

char *ps_computer_name_get_host(const char *machine)
{
    g_return_val_if_fail(machine != NULL, NULL);

    const char *label = strstr(machine, " (");
    return label != NULL ? g_strndup(machine, label - machine) : g_strdup(machine);
}

gboolean ps_computer_name_matches(const char *machine, const char *asked)
{
    g_autofree char *host = asked != NULL ? ps_computer_name_get_host(machine) : NULL;

    return asked == NULL || ps_computer_equal(machine, asked) || ps_computer_equal(host, asked);
}

static const char *spell(const PsMachineFinder *self, const char *machine)
{
    const char *known = ps_host_names_find(self->names, machine);

    return known != NULL ? known : machine;
}

PsClock *ps_machine_finder_get_clock(const PsMachineFinder *self, const char *machine)
{
    g_return_val_if_fail(self != NULL && machine != NULL, NULL);

    return g_hash_table_lookup(self->clocks, spell(self, machine));
}

void ps_machine_finder_set_clock(PsMachineFinder *self, const char *machine, PsClock *clock)
{
    g_return_if_fail(self != NULL && machine != NULL && clock != NULL);

    g_hash_table_insert(self->clocks, g_strdup(spell(self, machine)), ps_clock_ref(clock));
}

const char *ps_machine_finder_get_assigned(PsMachineFinder *self, const PsInput *input)
{
    g_return_val_if_fail(self != NULL && input != NULL, NULL);

    if (self->assignments->len == 0)
        return NULL;

    g_autofree char *place = g_strdup(ps_input_get_place(input));
    g_autofree char *name = g_strdup(ps_input_get_name(input));
    do {
        const char *spellings[] = {place, name, ps_place_get_basename(name)};

        for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
            Assignment *assignment =
                *spellings[i] != '\0' ? g_hash_table_lookup(self->assigned, spellings[i]) : NULL;

            if (assignment != NULL) {
                assignment->is_used = TRUE;
                return assignment->machine;
            }
        }
        ps_place_go_up(name);
    } while (ps_place_go_up(place));
    return NULL;
}

static const char *find_separated(const PsMachineFinder *self, const char *computer,
                                  const char *place)
{
    g_autofree char *key = g_strconcat(computer, "\n", place, NULL);
    const char *machine = NULL;

    for (gboolean more = g_hash_table_size(self->separated) > 0; more && machine == NULL;
         more = ps_place_go_up(key + strlen(computer) + 1))
        machine = g_hash_table_lookup(self->separated, key);
    return machine;
}

static gboolean is_word_edge(const char *text, gsize at)
{
    return at == 0 || !g_ascii_isalnum(text[at - 1]) || !g_ascii_isalnum(text[at]);
}

/* The longest machine that a name such as "WEB-01_iis.log" holds as whole words. */
static const char *find_mentioned(const PsMachineFinder *self, const char *name)
{
    const char *longest = NULL;
    gsize best = 0;

    for (gsize begin = 0, length = strlen(name); begin < length; begin++) {
        for (gsize end = begin + best + 1;
             is_word_edge(name, begin) && end <= MIN(length, begin + MAX_HOST_LENGTH); end++) {
            g_autofree char *words =
                is_word_edge(name, end) ? g_strndup(name + begin, end - begin) : NULL;
            const char *machine = words != NULL && g_utf8_validate(words, -1, NULL)
                                      ? ps_host_names_find(self->names, words)
                                      : NULL;

            if (machine != NULL && *machine != '\0') {
                longest = machine;
                best = end - begin;
            }
        }
    }
    return longest;
}

/* Climbs to the first folder that has a machine's logs. A name on the way that holds a machine's
 * settles it sooner, or breaks a tie there. */
static const char *find_nearest(const PsMachineFinder *self, const char *place)
{
    g_autofree char *at = g_strdup(place);

    do {
        const Nearest *nearest = g_hash_table_lookup(self->folders, at);
        const char *machine = nearest != NULL && nearest->machine != NULL
                                  ? nearest->machine
                                  : find_mentioned(self, ps_place_get_basename(at));

        if (machine != NULL || nearest != NULL)
            return machine;
    } while (ps_place_go_up(at));
    return NULL;
}

const char *ps_machine_finder_find(PsMachineFinder *self, const PsInput *input,
                                   const char *computer, PsOwnerReason *reason)
{
    g_return_val_if_fail(self != NULL && input != NULL && computer != NULL, "");

    const char *place = ps_input_get_place(input);
    const char *machine = ps_machine_finder_get_assigned(self, input);
    PsOwnerReason why = machine != NULL     ? PS_OWNER_ASSIGNED
                        : *computer != '\0' ? PS_OWNER_NAMED
                                            : PS_OWNER_NEAREST;

    if (why == PS_OWNER_NEAREST)
        machine = find_separated(self, "", place);
    if (machine == NULL) {
        const char *host = why == PS_OWNER_NAMED ? ps_host_names_add(self->names, computer)
                                                 : find_nearest(self, place);

        machine = host != NULL ? find_separated(self, host, place) : NULL;
        machine = machine != NULL ? machine : host;
    }
    if (reason != NULL)
        *reason = machine != NULL ? why : PS_OWNER_UNKNOWN;
    return machine != NULL ? machine : "";
}

void ps_machine_finder_record(PsMachineFinder *self, const PsInput *input, const char *computer,
                              PsOwnerReason reason)
{
    g_return_if_fail(self != NULL && input != NULL && computer != NULL);

    Owners *owners = g_hash_table_lookup(self->owners, input);
    if (owners == NULL) {
        owners = g_new(Owners, 1);
        *owners = (Owners){{g_ptr_array_new(), reason}, g_hash_table_new(NULL, NULL)};
        g_hash_table_insert(self->owners, (gpointer)input, owners);
    }

    /* Where a file names its machine after all, that replaces the guess. */
    if (reason == PS_OWNER_NAMED && owners->public.reason != PS_OWNER_NAMED) {
        g_hash_table_remove_all(owners->set);
        g_ptr_array_set_size(owners->public.computers, 0);
        owners->public.reason = reason;
    }

    char *name = g_string_chunk_insert_const(self->strings, computer);
    if (reason == owners->public.reason && g_hash_table_add(owners->set, name))
        g_ptr_array_add(owners->public.computers, name);
}

const PsOwners *ps_machine_finder_get_owners(const PsMachineFinder *self, const PsInput *input)
{
    g_return_val_if_fail(self != NULL, NULL);

    return g_hash_table_lookup(self->owners, input);
}

void ps_machine_finder_note_unused(const PsMachineFinder *self, PsNotes *notes)
{
    g_return_if_fail(self != NULL);

    for (guint i = 0; i < self->assignments->len; i++) {
        const Assignment *assignment = self->assignments->pdata[i];
        g_autofree char *file =
            g_strndup(assignment->text, strrchr(assignment->text, '=') - assignment->text);

        if (!assignment->is_used)
            ps_notes_add(notes, file, 0,
                         "It was assigned to a machine, but no log of this job has that name.");
    }
}
