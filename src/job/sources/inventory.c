/* Finds each file's reader, and tells PsMachineFinder where each machine's logs lie. */
#include "job/sources/inventory.h"

#include "base/error.h"
#include "input/places.h"
#include "job/sources/foreign.h"
#include "log/reading/namesakes.h"
#include "readers/dispatch/formats.h"

#include <glib/gi18n-lib.h>

/* So many equal bytes at two places show that one file is a copy of another. */
#define COMPARED_SIZE 4096

typedef struct {
    GPtrArray *items;
    PsReadOptions options;
    gboolean peeks;
} Sniffing;

static PsInventoryItem *new_item(PsInput *input)
{
    PsInventoryItem item = {ps_input_ref(input), NULL, PS_PEEK_INIT};

    return g_memdup2(&item, sizeof item);
}

static void free_item(gpointer data)
{
    PsInventoryItem *item = data;

    ps_input_unref(item->input);
    ps_peek_clear(&item->peek);
    g_free(item);
}

void ps_inventory_free(PsInventory *self)
{
    g_ptr_array_unref(self->items);
    ps_machine_finder_free(self->machines);
    g_free(self);
}

static gboolean sniff_item(gsize index, guint worker, gpointer data, GError **error)
{
    const Sniffing *sniffing = data;
    PsInventoryItem *item = sniffing->items->pdata[index];
    g_autoptr(PsInput) head = ps_input_new_cached(item->input, PS_READER_HEAD_SIZE);

    if (!ps_foreign_is_document(head))
        item->reader = ps_reader_find(head);
    if (item->reader == NULL || item->reader->peek == NULL || !sniffing->peeks)
        return TRUE;
    item->peek.wants_range = item->reader->read_evidence != NULL;
    item->reader->peek(head, &sniffing->options, &item->peek);
    return TRUE;
}

static gboolean is_assigned_or_named(const PsInventory *self, const PsInventoryItem *item)
{
    return item->peek.computers != NULL ||
           ps_machine_finder_get_assigned(self->machines, item->input) != NULL;
}

/* Returns false for a file that is surely no log, and so is forgotten. */
static gboolean note_unknown(PsInventoryItem *item, PsNotes *notes)
{
    const char *name = ps_input_get_name(item->input);
    const char *advice = ps_foreign_get_advice(item->input);
    gboolean was_found = ps_input_was_found(item->input);
    gsize count;
    const PsReader *readers = ps_readers_get(&count);

    if (was_found && !ps_foreign_may_be_log(item->input)) {
        ps_notes_add(notes, name, 0, "%s",
                     advice != NULL
                         ? advice
                         : NC_("phrase", "This file is not a log, and was passed over."));
        return FALSE;
    }

    /* The last reader says best what a file that the user took for a log lacks. */
    if (advice == NULL && !was_found) {
        item->reader = &readers[count - 1];
        return TRUE;
    }

    g_autoptr(GError) failure = ps_error_new(
        PS_ERROR_UNKNOWN_FORMAT, "%s",
        advice != NULL
            ? advice
            : NC_("phrase",
                  "Its name suggests a log or an archive, but it is damaged or of a format "
                  "that is not read."));
    return ps_notes_skip_file(notes, name, failure, NULL);
}

static void add_claims(PsInventory *self, const PsInventoryItem *item)
{
    const char *assigned = ps_machine_finder_get_assigned(self->machines, item->input);
    const char *place = ps_input_get_place(item->input);
    PsClaim claim = item->reader->read_facts != NULL      ? PS_CLAIM_FACTS
                    : item->reader->read_counters != NULL ? PS_CLAIM_COUNTERS
                                                          : PS_CLAIM_EVIDENCE;

    if (assigned != NULL)
        ps_machine_finder_add(self->machines, place, assigned, claim);
    for (char **name = item->peek.computers; assigned == NULL && name != NULL && *name != NULL;
         name++)
        ps_machine_finder_add(self->machines, place, *name, claim);
}

/* Counter logs come first, since their spelling of a machine is the one that reports use. */
static void add_all_claims(PsInventory *self)
{
    for (int counters = TRUE; counters >= FALSE; counters--) {
        for (guint i = 0; i < self->items->len; i++) {
            const PsInventoryItem *item = self->items->pdata[i];

            if (item->reader != NULL && (item->reader->read_counters != NULL) == counters)
                add_claims(self, item);
        }
    }
}

PsInventory *ps_inventory_take(const PsJob *job, PsNotes *notes, PsWork *work, GError **error)
{
    g_return_val_if_fail(job != NULL && job->files != NULL, NULL);

    g_autoptr(GPtrArray) skipped = g_ptr_array_new_with_free_func((GDestroyNotify)ps_input_unref);
    g_autoptr(GPtrArray) inputs =
        ps_inputs_expand_full((const char *const *)job->files, job->password, job->ask_password,
                              skipped, notes, work, error);
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(free_item);
    if (inputs == NULL)
        return NULL;
    for (guint i = 0; i < inputs->len; i++)
        g_ptr_array_add(items, new_item(inputs->pdata[i]));

    /* A file that is alone has no neighbour to be told from. */
    Sniffing sniffing = {items, ps_job_get_read_options(job), items->len > 1};
    if (!ps_work_parallel(work, items->len, sniff_item, &sniffing, error))
        return NULL;

    PsInventory *self = g_new(PsInventory, 1);
    *self = (PsInventory){g_ptr_array_new_with_free_func(free_item),
                          ps_machine_finder_new((const char *const *)job->assignments)};
    g_ptr_array_set_free_func(items, NULL);
    for (guint i = 0; i < items->len; i++) {
        PsInventoryItem *item = items->pdata[i];

        item->peek.may_name_more |= !sniffing.peeks;
        if (item->reader != NULL || note_unknown(item, notes))
            g_ptr_array_add(self->items, item);
        else
            free_item(item);
    }
    for (guint i = 0; i < skipped->len; i++)
        g_ptr_array_add(self->items, new_item(skipped->pdata[i]));
    add_all_claims(self);
    return self;
}

const char *ps_inventory_find_machine(PsInventory *self, const PsInventoryItem *item,
                                      PsOwnerReason *reason)
{
    g_return_val_if_fail(self != NULL && item != NULL, "");

    return ps_machine_finder_find(self->machines, item->input,
                                  item->peek.computers != NULL ? item->peek.computers[0] : "",
                                  reason);
}

gboolean ps_inventory_may_hold(PsInventory *self, const PsInventoryItem *item, const char *computer)
{
    g_return_val_if_fail(self != NULL && item != NULL, FALSE);

    if (computer == NULL ||
        ps_computer_name_matches(ps_inventory_find_machine(self, item, NULL), computer))
        return TRUE;
    if (ps_machine_finder_get_assigned(self->machines, item->input) != NULL)
        return FALSE;
    if (item->peek.may_name_more ||
        (item->peek.computers != NULL && item->peek.computers[1] != NULL))
        return TRUE;

    /* Counter logs of one name, or of none, are told apart only once they are read. */
    g_autofree char *host = ps_computer_name_get_host(computer);
    return item->reader != NULL && item->reader->read_counters != NULL &&
           (item->peek.computers == NULL || ps_computer_equal(item->peek.computers[0], host));
}

static gboolean have_same_bytes(PsInput *a, PsInput *b, guint64 offset)
{
    char left[COMPARED_SIZE];
    char right[COMPARED_SIZE];
    gssize left_size = ps_input_read_at(a, offset, left, sizeof left, NULL);
    gssize right_size = ps_input_read_at(b, offset, right, sizeof right, NULL);

    return memcmp(left, right, MAX(MIN(left_size, right_size), 0)) == 0;
}

/* IIS names a log for the day or the hour that it covers, as in u_ex250303.log. */
static gboolean has_date_in_name(const PsInput *input)
{
    return g_regex_match_simple("\\d{6}", ps_place_get_basename(ps_input_get_place(input)), 0, 0);
}

/* Whether two files of one name cover the same time, and neither is an earlier copy of the other.
 */
static gboolean are_rivals(const PsInventoryItem *a, const PsInventoryItem *b)
{
    guint64 shorter = MIN(ps_input_get_size(a->input), ps_input_get_size(b->input));
    gboolean overlap =
        a->peek.range.begin != PS_TIME_NONE && b->peek.range.begin != PS_TIME_NONE
            ? a->peek.range.begin < b->peek.range.end && b->peek.range.begin < a->peek.range.end
            : has_date_in_name(a->input);

    return overlap && !(have_same_bytes(a->input, b->input, 0) &&
                        have_same_bytes(a->input, b->input, shorter - MIN(shorter, COMPARED_SIZE)));
}

static char *find_own_folder(const PsInventoryItem *item, const PsInventoryItem *rival)
{
    const char *place = ps_input_get_place(item->input);

    return g_strndup(place, ps_place_measure_own_part(place, ps_input_get_place(rival->input)));
}

/* A machine's sites may each have a folder beside its counter log. But where the rival shares a
 * folder with that log, and this file does not, this one is another machine's. */
static void add_root(PsInventory *self, const PsInventoryItem *item, const PsInventoryItem *rival,
                     GPtrArray *roots)
{
    g_autofree char *own = find_own_folder(item, rival);
    g_autofree char *other = find_own_folder(rival, item);
    const char *machine = ps_inventory_find_machine(self, item, NULL);

    if (strcmp(machine, ps_inventory_find_machine(self, rival, NULL)) == 0 &&
        !ps_machine_finder_has_logs_in(self->machines, own) &&
        (*machine == '\0' || ps_machine_finder_has_logs_in(self->machines, other)) &&
        are_rivals(item, rival))
        g_ptr_array_add(roots, g_steal_pointer(&own));
}

/* IIS gives the logs of all sites the same names, in a folder for each site. */
static const char *get_site_and_name(const PsInventoryItem *item)
{
    const char *place = ps_input_get_place(item->input);
    const char *site = g_strrstr(place, "/W3SVC");

    return site != NULL ? site : ps_place_get_basename(place);
}

void ps_inventory_separate_nameless(PsInventory *self)
{
    g_return_if_fail(self != NULL);

    g_autoptr(GHashTable) last_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) roots = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->items->len; i++) {
        PsInventoryItem *item = self->items->pdata[i];

        if (item->reader == NULL || item->reader->kind != PS_EVIDENCE_WEB ||
            is_assigned_or_named(self, item))
            continue;

        const PsInventoryItem *last = g_hash_table_lookup(last_by_name, get_site_and_name(item));
        if (last != NULL) {
            add_root(self, item, last, roots);
            add_root(self, last, item, roots);
        }
        g_hash_table_insert(last_by_name, (gpointer)get_site_and_name(item), item);
    }
    ps_namesakes_label(roots, "", self->machines);
}
