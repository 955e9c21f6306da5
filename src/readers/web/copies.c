/* Finds copies of a web log by how its text begins, whatever its encoding and line ends. */
#include "readers/web/copies.h"

#include "input/lines.h"
#include "log/machines/machines.h"

/* Dozens of requests with their times, which no two different logs have in common. */
#define HEAD_SIZE 4096

typedef struct {
    PsInput *input;
    const char *machine; /* "" where that is not known. */
    GString *head;
    guint64 length; /* In code units. */
    guint place;
} Candidate;

static void clear_candidate(gpointer data)
{
    g_string_free(((Candidate *)data)->head, TRUE);
}

static Candidate describe(const PsEvidenceCollector *collector, PsInput *input, guint place)
{
    g_autoptr(PsLines) lines = ps_lines_new(input, NULL, PS_VECTOR_BEST, NULL);
    Candidate self = {input, ps_machine_finder_find(collector->machines, input, "", NULL),
                      g_string_new(NULL), ps_input_get_size(input), place};
    PsLine line;

    if (lines == NULL)
        return self;
    self.length /= ps_lines_get_encoding(lines)->unit;
    while (self.head->len < HEAD_SIZE && ps_lines_next(lines, &line, NULL)) {
        /* Only visible ASCII is the same in every encoding. */
        for (gsize i = 0; i < line.length && self.head->len < HEAD_SIZE; i++) {
            if (g_ascii_isgraph(line.text[i]))
                g_string_append_c(self.head, line.text[i]);
        }
    }
    return self;
}

/* A copy sorts right before a file that begins with it. Of equal ones the first named is kept. */
static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const Candidate *left = a;
    const Candidate *right = b;
    int order = strcmp(left->head->str, right->head->str);

    if (order == 0)
        order = strcmp(left->machine, right->machine);
    if (order != 0)
        return order;
    if (left->length != right->length)
        return left->length < right->length ? -1 : 1;
    return (left->place < right->place) - (left->place > right->place);
}

/* The NULs with which the copy of a live log is padded do not count. */
static gboolean have_same_bytes(PsInput *copy, PsInput *original, guint64 offset)
{
    char left[HEAD_SIZE];
    char right[HEAD_SIZE] = {0};
    gssize size = ps_input_read_at(copy, offset, left, sizeof left, NULL);

    while (size > 0 && left[size - 1] == '\0')
        size--;
    ps_input_read_at(original, offset, right, sizeof right, NULL);
    return memcmp(left, right, MAX(size, 0)) == 0;
}

/* Two servers may log the same for a while. So a file that begins with the same bytes must also end
 * with them. One that was saved again, in other bytes, can be known only by its start. */
static gboolean is_copy_of(const Candidate *copy, const Candidate *original)
{
    guint64 size = ps_input_get_size(copy->input);

    return copy->head->len > 0 && g_str_has_prefix(original->head->str, copy->head->str) &&
           (*copy->machine == '\0' || *original->machine == '\0' ||
            g_str_equal(copy->machine, original->machine)) &&
           (!have_same_bytes(copy->input, original->input, 0) ||
            have_same_bytes(copy->input, original->input, size - MIN(size, HEAD_SIZE)));
}

GPtrArray *ps_web_drop_copies(const GPtrArray *inputs, const PsEvidenceCollector *collector)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_autofree gboolean *is_copy = g_new0(gboolean, inputs->len);
    GPtrArray *kept = g_ptr_array_new();

    g_array_set_clear_func(candidates, clear_candidate);
    for (guint i = 0; i < inputs->len; i++) {
        Candidate candidate = describe(collector, inputs->pdata[i], i);

        g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);

    const Candidate *original = NULL;
    for (guint i = candidates->len; i-- > 0;) {
        const Candidate *candidate = &g_array_index(candidates, Candidate, i);

        is_copy[candidate->place] = original != NULL && is_copy_of(candidate, original);
        if (is_copy[candidate->place])
            ps_notes_add(collector->evidence->notes, ps_input_get_name(candidate->input), 0,
                         "Passed over: it begins exactly as %s does, so it is a copy.",
                         ps_input_get_name(original->input));
        else
            original = candidate;
    }
    for (guint i = 0; i < inputs->len; i++) {
        if (!is_copy[i])
            g_ptr_array_add(kept, inputs->pdata[i]);
    }
    return kept;
}
