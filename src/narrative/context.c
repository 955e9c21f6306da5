/* What a reader should know besides the findings: reboots, gaps and alerts that were set aside. */
#include "narrative/wording/scope.h"

#include "narrative/wording/sentences.h"

/* A reader takes in only a few of each in one sentence. */
#define MOST_LISTED 5
#define MOST_ALERTS 4

/* So long after a boot, services are still starting and caches are cold. */
#define JUST_STARTED (15 * PS_MINUTE)

const char *ps_context_note_kind_to_string(PsContextNoteKind kind)
{
    static const char *const names[] = {"reboot", "gap", "recurrence", "set-aside"};

    g_return_val_if_fail(kind < G_N_ELEMENTS(names), NULL);

    return names[kind];
}

void ps_context_note_free(PsContextNote *self)
{
    g_free(self->computer);
    g_free(self->text);
    g_free(self);
}

typedef struct {
    GPtrArray *context;
    PsWords *words;
    const PsMachine *machine;
    PsRange reported;
    GHashTable *gaps; /* From the sentence on a gap to the number of computers that have it. */
} Writing;

static void add(const Writing *self, PsContextNoteKind kind, PsRange range, const char *text)
{
    if (text == NULL || !ps_range_touches(range, self->reported))
        return;

    PsContextNote *entry = g_new(PsContextNote, 1);
    *entry = (PsContextNote){kind, g_strdup(self->machine->computer), range, g_strdup(text)};
    g_ptr_array_add(self->context, entry);
}

static void add_reboots(const Writing *self)
{
    const PsMachine *machine = self->machine;
    PsWords *words = self->words;
    PsRange start = {machine->range.begin, machine->range.begin};

    if (machine->first_up_time > 0 && machine->first_up_time < JUST_STARTED)
        add(self, PS_CONTEXT_REBOOT, start,
            ps_say(words,
                   N_("The computer had been up for only {duration} when the log began, so the "
                      "first part shows it starting."),
                   "duration", ps_words_duration(words, machine->first_up_time), NULL));
    for (guint i = 0; i < MIN(machine->reboots->len, MOST_LISTED); i++) {
        PsTime boot = g_array_index(machine->reboots, PsTime, i);

        add(self, PS_CONTEXT_REBOOT, (PsRange){boot, boot},
            ps_say(words, N_("The computer restarted at {time}."), "time",
                   ps_words_time(words, boot), NULL));
    }
    if (machine->reboots->len > MOST_LISTED)
        add(self, PS_CONTEXT_REBOOT, machine->range,
            ps_say(words, N_("The computer restarted {count} times in all."), "count",
                   ps_words_number(words, machine->reboots->len), NULL));
}

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    PsTime x = ps_range_get_length(*(const PsRange *)a),
           y = ps_range_get_length(*(const PsRange *)b);

    return (x < y) - (x > y);
}

static const char *say_gap(const Writing *self, PsRange gap)
{
    const GArray *reboots = self->machine->reboots;
    const char *english =
        self->machine->first_up_time > 0
            ? N_("Nothing was logged for {duration}, from {begin} to {end}. The computer did not "
                 "restart; logging was stopped, or the computer slept or hung.")
            : N_("Nothing was logged for {duration}, from {begin} to {end}.");

    for (guint i = 0; i < reboots->len; i++) {
        if (ps_range_contains(gap, g_array_index(reboots, PsTime, i)))
            english = N_("Nothing was logged for {duration}, from {begin} to {end}. The computer "
                         "restarted in that time.");
    }
    return ps_say(self->words, english, "duration",
                  ps_words_duration(self->words, ps_range_get_length(gap)), "begin",
                  ps_words_time(self->words, gap.begin), "end", ps_words_end(self->words, gap),
                  NULL);
}

/* The longest few, in time order, and then a sum of all. */
static void list_gaps(const Writing *self, GPtrArray *sentences, GArray *ranges)
{
    const GArray *all = self->machine->gaps;
    PsTime missing = 0;

    g_array_append_vals(ranges, all->data, all->len);
    for (guint i = 0; i < all->len; i++)
        missing += ps_range_get_length(g_array_index(all, PsRange, i));
    g_array_sort(ranges, compare_lengths);
    g_array_set_size(ranges, MIN(ranges->len, MOST_LISTED));
    g_array_sort(ranges, ps_range_compare);
    for (guint i = 0; i < ranges->len; i++)
        g_ptr_array_add(sentences, (gpointer)say_gap(self, g_array_index(ranges, PsRange, i)));
    if (all->len > MOST_LISTED) {
        g_array_append_val(ranges, self->machine->range);
        g_ptr_array_add(
            sentences,
            (gpointer)ps_say(self->words, N_("The log has {count} gaps, of {duration} together."),
                             "count", ps_words_number(self->words, all->len), "duration",
                             ps_words_duration(self->words, missing), NULL));
    }
}

/* One collector often logs many computers, which then share its gaps. They are counted first, and
 * told with the first computer. */
static void visit_gaps(const Writing *self, gboolean is_counting)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new();
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(PsRange));

    list_gaps(self, sentences, ranges);
    for (guint i = 0; i < sentences->len; i++) {
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(self->gaps, sentences->pdata[i]));
        g_autoptr(GString) text = g_string_new(sentences->pdata[i]);

        g_hash_table_insert(self->gaps, sentences->pdata[i],
                            GUINT_TO_POINTER(is_counting ? count + 1 : 0));
        if (is_counting || count == 0)
            continue;
        if (count > 1)
            ps_paragraph_add(
                text,
                ps_fill(self->words,
                        ps_words_count(self->words, "{count} other computer has the same gap.",
                                       "{count} other computers have the same gap.", count - 1),
                        "count", ps_words_number(self->words, count - 1), NULL));
        add(self, PS_CONTEXT_GAP, g_array_index(ranges, PsRange, i), text->str);
    }
}

static void add_recurrences(const Writing *self)
{
    for (guint i = 0; i < self->machine->incidents->len; i++) {
        const PsIncident *incident = self->machine->incidents->pdata[i];
        if (incident->days == 0 || incident->is_harmless)
            continue;

        PsPlaceholders placeholders = ps_placeholders_new(self->words, incident->root);
        add(self, PS_CONTEXT_RECURRENCE, incident->root->range,
            ps_say(self->words,
                   N_("“{title}” recurs at about the same time of day, on {count} days."), "title",
                   ps_placeholders_get_title(&placeholders), "count",
                   ps_words_number(self->words, incident->days), NULL));
    }
}

/* Growth is told by the counter and its process, and anything else by the analysis. */
static const char *name_alert(PsWords *words, PsSetAsideReason reason,
                              const PsOutcomeSeries *series)
{
    if (reason == PS_ASIDE_BRIEF || reason == PS_ASIDE_SUPPORTING)
        return ps_words_translate(words, series->outcome->analysis->name);
    if (series->english->instance == NULL || *series->label == '\0')
        return series->english->counter;
    return ps_say(words, N_("{counter} of {instance}"), "counter", series->english->counter,
                  "instance", series->label, NULL);
}

static void add_set_aside(const Writing *self)
{
    static const char *const reasons[PS_ASIDE_COUNT] = {
        [PS_ASIDE_BRIEF] = N_("Short spikes, which are normal: {alerts}."),
        [PS_ASIDE_SUPPORTING] = N_("Alerts that mean little by themselves: {alerts}."),
        [PS_ASIDE_TOO_SHORT] = N_(
            "Rising trends that were seen too briefly to tell whether they are leaks: {alerts}."),
        [PS_ASIDE_NO_TREND] = N_("Not leaks, but ups and downs with the load: {alerts}."),
        [PS_ASIDE_WARM_UP] = N_("Not leaks, but growth that levels off after a warm-up: {alerts}."),
        [PS_ASIDE_SAWTOOTH] =
            N_("Not leaks, since what is taken is regularly given back: {alerts}."),
        [PS_ASIDE_STEP] = N_("Not leaks, but one-off steps: {alerts}."),
        [PS_ASIDE_RESTART] = N_("Not leaks, but the effect of restarts: {alerts}."),
    };

    for (PsSetAsideReason reason = 0; reason < PS_ASIDE_COUNT; reason++) {
        const GPtrArray *set_aside = self->machine->set_aside[reason];
        g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
        g_autoptr(GPtrArray) names = g_ptr_array_new();

        for (guint i = 0; i < set_aside->len; i++) {
            const char *name = name_alert(self->words, reason, set_aside->pdata[i]);

            if (name != NULL && g_hash_table_add(seen, (gpointer)name))
                g_ptr_array_add(names, (gpointer)name);
        }
        add(self, PS_CONTEXT_SET_ASIDE, self->machine->range,
            ps_say(self->words, reasons[reason], "alerts",
                   ps_words_list(self->words, names, MOST_ALERTS), NULL));
    }
}

void ps_context_write(PsNarrative *narrative, const PsNarrativeScope *scope)
{
    g_return_if_fail(narrative != NULL);

    g_autoptr(GHashTable) gaps = g_hash_table_new(g_str_hash, g_str_equal);
    Writing self = {narrative->context, scope->words, NULL, scope->diagnosis->reported, gaps};

    for (guint i = 0; i < scope->machines->len; i++) {
        self.machine = scope->machines->pdata[i];
        visit_gaps(&self, TRUE);
    }
    for (guint i = 0; i < scope->machines->len; i++) {
        self.machine = scope->machines->pdata[i];
        add_reboots(&self);
        visit_gaps(&self, FALSE);
        add_recurrences(&self);
        add_set_aside(&self);
    }
}
