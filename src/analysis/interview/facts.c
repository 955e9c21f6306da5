/* What a log tells about the computer that it came from. */
#include "analysis/interview/facts.h"

#include "analysis/statistics/align.h"
#include "analysis/statistics/statistics.h"
#include "threshold/matching/processors.h"
#include "threshold/pattern.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MB (1024.0 * 1024.0)
#define GB (1024.0 * MB)

/* 32-bit Windows has a few hundred thousand system page table entries; 64-bit, many millions. */
#define MOST_32_BIT_ENTRIES 1e6
#define RECORDED N_("Recorded by the collector.")
#define ENTRIES "Free System Page Table Entries"

/* 32-bit Server 2003 starts with 12,000 to 32,000 free entries under /3GB, and with 51,000 to
 * 196,000 without it (Clint Huffman's figures). /USERVA gives some tens of thousands back. */
#define MOST_ENTRIES_WITH_3GB 40000
#define MOST_ENTRIES_WITH_USERVA 100000

/* The Memory object of Server 2003 has 29 counters, so a log with this many has all of it. */
#define WHOLE_MEMORY_OBJECT 27

/* Free and committed memory add up to a little more than the RAM on most machines. */
#define RESIDENT_SHARE 0.95

/* Without a paging file, the commit limit is the RAM less a reserve of a few percent. */
#define MOST_OVER_COMMIT_LIMIT 1.07

/* A size between two powers of two must be about 5 % nearer to be chosen, as it is rarer. */
#define ODD_SIZE_PENALTY 0.05

/* From 0.25 GB to 48 TB, two sizes for each doubling. */
#define USUAL_SIZES 36

/* A count of processors that is worked out can be a few percent off. */
#define CLEARLY_MORE 1.1

typedef struct {
    const PsCounterIndex *index;
    const char *computer;
    const PsQuestion *question;
    PsDeduction *fact;
} Search;

gboolean ps_facts_need(const PsCounterPath *english)
{
    static const struct {
        const char *object, *counter;
        gboolean total_only;
    } needs[] = {
        {"Memory", "Available MBytes"},
        {"Memory", "Available KBytes"},
        {"Memory", "Available Bytes"},
        {"Memory", "Committed Bytes"},
        {"Memory", "Commit Limit"},
        {"Memory", ENTRIES},
        {"NUMA Node Memory", "Total MBytes", TRUE},
        {"Process", "% Processor Time", TRUE},
        {"Process V2", "% Processor Time", TRUE},
        {"Process", "Virtual Bytes"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(needs); i++) {
        if (ps_name_equal(english->object, needs[i].object) &&
            ps_name_equal(english->counter, needs[i].counter))
            return !needs[i].total_only || ps_counter_path_is_total(english);
    }
    return FALSE;
}

static gboolean conclude(const Search *self, const char *value, const char *origin)
{
    *self->fact = (PsDeduction){g_strdup(value), g_strdup(origin)};
    return TRUE;
}

static gboolean guess(const Search *self, const char *value, const char *origin)
{
    conclude(self, value, origin);
    self->fact->guessed = TRUE;
    return TRUE;
}

static gboolean conclude_number(const Search *self, double value, const char *origin)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    return conclude(self, g_ascii_formatd(text, sizeof text, "%g", value), origin);
}

static gboolean has_counter(const Search *self, const char *object, const char *counter)
{
    return ps_counter_index_find(self->index, self->computer, object, counter) != NULL;
}

/* What the collector package read from the computer itself; NULL when it did not. */
static const char *get_recorded(const Search *self, const char *key)
{
    const char *value = ps_log_get_fact(ps_counter_index_get_log(self->index), self->computer, key);

    return value != NULL && *value != '\0' ? value : NULL;
}

/* 0 when it was not recorded. */
static double get_recorded_number(const Search *self, const char *key)
{
    const char *value = get_recorded(self, key);

    return value != NULL ? g_ascii_strtod(value, NULL) : 0;
}

static const PsSeries *find_whole(const Search *self, const char *object, const char *counter)
{
    return ps_counter_index_find_total(self->index, self->computer, object, counter);
}

static PsStatistics measure(const PsSeries *series)
{
    if (series == NULL)
        return (PsStatistics){.min = NAN, .max = NAN, .p50 = NAN};
    return ps_statistics_compute(series, PS_RANGE_ALL, PS_STATISTICS_PERCENTILES);
}

static gboolean find_processor_count(const Search *self)
{
    guint plain = ps_counter_index_count_instances(self->index, self->computer, "Processor");
    guint all =
        ps_counter_index_count_instances(self->index, self->computer, "Processor Information");
    guint implied = ps_processors_count_by_processes(self->index, self->computer);

    if (get_recorded_number(self, "Processors") >= 1)
        return conclude_number(self, get_recorded_number(self, "Processors"), RECORDED);

    /* The instances may be one group of processors, or a few that somebody picked. */
    if (implied > MAX(plain, all) * CLEARLY_MORE)
        return conclude_number(self, implied,
                               N_("Worked out from Process(_Total)\\% Processor Time."));
    if (all > plain)
        return conclude_number(self, all,
                               N_("Counted from the instances of Processor Information."));
    return plain > 0 &&
           conclude_number(self, plain, N_("Counted from the instances of Processor."));
}

/* The least that free and committed memory add up to. Commit counts pages that are paged out or
 * were never touched, so the sum is nearest to the RAM where it is lowest. */
static double find_least_sum(const PsSeries *available, double scale, const PsSeries *committed)
{
    double least = INFINITY;
    double used[PS_SERIES_BLOCK];
    PsSeriesCursor cursor;

    for (ps_series_cursor_init(&cursor, available, PS_RANGE_ALL); ps_series_cursor_next(&cursor);) {
        ps_align_read(committed, ps_series_get_axis(available), cursor.first, cursor.count, used);
        for (gsize i = 0; i < cursor.count; i++) {
            if (used[i] > 0 && cursor.values[i] > 0)
                least = MIN(least, cursor.values[i] * scale + used[i]);
        }
    }
    return least;
}

/* The nearest size that RAM comes in, from 1, 1.5, 2, 3, 4, 6, 8, 12 and so on, within bounds. */
static double round_to_usual_size(double bytes, double lowest, double highest)
{
    double best = NAN;
    double best_distance = INFINITY;

    for (int step = 0; step < USUAL_SIZES; step++) {
        double size = ldexp(step % 2 == 0 ? 0.25 : 0.375, step / 2) * GB;
        double distance = fabs(log(size / bytes)) + (step % 2 == 0 ? 0 : ODD_SIZE_PENALTY);
        if (size > lowest && !(size > highest) && distance < best_distance) {
            best = size;
            best_distance = distance;
        }
    }
    return isnan(best) ? ceil(MAX(bytes, lowest) / GB) : best / GB;
}

/* PAL's files, whose question has no minimum, round the answer to whole GB, and half a GB to none.
 */
static gboolean conclude_memory(const Search *self, double gigabytes, const char *origin)
{
    if (gigabytes < 1 && isnan(self->question->minimum))
        return conclude(self, "1",
                        N_("The log suggests less, but the threshold file counts in whole GB."));
    return conclude_number(self, gigabytes, origin);
}

/* Firmware keeps a little of the memory, so the installed size in GB is the next half above. */
static double round_up_megabytes(double megabytes)
{
    return ceil(megabytes / 512) / 2;
}

static gboolean find_physical_memory(const Search *self)
{
    static const struct {
        const char *counter;
        double scale;
    } forms[] = {{"Available MBytes", MB}, {"Available KBytes", 1024}, {"Available Bytes", 1}};
    double nodes = measure(find_whole(self, "NUMA Node Memory", "Total MBytes")).max;
    const PsSeries *committed = find_whole(self, "Memory", "Committed Bytes");
    const PsSeries *available = NULL;
    double scale = 1;

    if (get_recorded_number(self, "MemoryMegabytes") > 0)
        return conclude_memory(
            self, round_up_megabytes(get_recorded_number(self, "MemoryMegabytes")), RECORDED);
    if (nodes > 0)
        return conclude_memory(self, round_up_megabytes(nodes),
                               "From NUMA Node Memory\\Total MBytes.");
    for (guint i = 0; available == NULL && i < G_N_ELEMENTS(forms); i++) {
        available = find_whole(self, "Memory", forms[i].counter);
        scale = forms[i].scale;
    }
    if (available == NULL)
        return FALSE;

    /* The commit limit is the RAM, less a reserve, and the paging files. */
    double lowest = measure(available).max * scale;
    double highest =
        measure(find_whole(self, "Memory", "Commit Limit")).p50 * MOST_OVER_COMMIT_LIMIT;
    double sum = committed != NULL ? find_least_sum(available, scale, committed) : (double)INFINITY;
    double usual = g_ascii_strtod(self->question->default_value, NULL) * GB;

    if (isfinite(sum))
        return conclude_memory(self, round_to_usual_size(sum * RESIDENT_SHARE, lowest, highest),
                               N_("Estimated from available and committed memory."));
    if (lowest >= usual)
        return conclude_memory(
            self, round_to_usual_size(lowest, lowest, highest),
            N_("Estimated from the most memory that was available; it may be more."));
    if (highest > 0 && highest < usual)
        return conclude_memory(self, round_to_usual_size(highest, lowest, highest),
                               N_("Estimated from the commit limit; it may be less."));
    return FALSE;
}

static double find_largest_process(const Search *self)
{
    const GPtrArray *all =
        ps_counter_index_find(self->index, self->computer, "Process", "Virtual Bytes");
    double largest = 0;

    for (guint i = 0; all != NULL && largest <= 4 * GB && i < all->len; i++) {
        if (ps_series_is_loaded(all->pdata[i]) &&
            !ps_counter_path_is_total(ps_series_get_english_path(all->pdata[i])))
            largest = fmax(largest, ps_statistics_compute(all->pdata[i], PS_RANGE_ALL, 0).max);
    }
    return largest;
}

static gboolean is_32_bit(const Search *self)
{
    double entries = measure(find_whole(self, "Memory", ENTRIES)).max;

    return entries > 0 && entries < MOST_32_BIT_ENTRIES && find_largest_process(self) <= 4 * GB;
}

/* Vista added counters to Memory, so their absence from the whole object dates the system. */
static gboolean is_before_vista(const Search *self)
{
    return ps_counter_index_get_counters(self->index, self->computer, "Memory")->len >=
               WHOLE_MEMORY_OBJECT &&
           !has_counter(self, "Memory", "Free & Zero Page List Bytes") &&
           !has_counter(self, "Memory", "Modified Page List Bytes") &&
           !has_counter(self, "Process", "Working Set - Private");
}

static gboolean find_system(const Search *self)
{
    const char *recorded = get_recorded(self, "System");
    const char *architecture = get_recorded(self, "Architecture");
    gboolean old = is_before_vista(self);

    if (recorded != NULL && architecture != NULL && ps_wildcard_matches("*Windows*", recorded)) {
        g_autofree char *system =
            g_strconcat(recorded, ps_name_equal(architecture, "x86") ? " 32-bit" : NULL, NULL);

        return conclude(self, system, RECORDED);
    }
    if (is_32_bit(self) && old)
        return conclude(
            self, "Windows Server 2003 32-bit",
            N_("The free page table entries show a 32-bit system, and the Memory counters "
               "one before Vista."));
    if (is_32_bit(self))
        return guess(
            self, "Windows Server 2008 32-bit",
            N_("The free page table entries show a 32-bit system. The version is a guess."));

    const char *wide = old ? "Windows Server 2003 64-bit" : "Windows Server";
    if (measure(find_whole(self, "Memory", ENTRIES)).max >= MOST_32_BIT_ENTRIES)
        return conclude(self, wide, N_("The free page table entries show a 64-bit system."));
    if (find_largest_process(self) > 4 * GB)
        return conclude(
            self, wide,
            N_("A process with more than 4 GB of address space shows a 64-bit system."));
    return FALSE;
}

static gboolean find_user_space(const Search *self)
{
    const char *architecture = get_recorded(self, "Architecture");
    double entries = measure(find_whole(self, "Memory", ENTRIES)).max;

    if (get_recorded_number(self, "UserVaMB") > 0)
        return conclude_number(self, get_recorded_number(self, "UserVaMB"), RECORDED);
    if (architecture != NULL && !ps_name_equal(architecture, "x86"))
        return conclude(self, self->question->default_value,
                        N_("It does not apply to a 64-bit system."));
    if (!is_32_bit(self))
        return FALSE;
    if (find_largest_process(self) > 2 * GB)
        return conclude(self, "3072",
                        N_("A process had more than 2 GB of address space, which takes /3GB."));
    if (entries < MOST_ENTRIES_WITH_3GB)
        return conclude(self, "3072", N_("So few free page table entries show /3GB."));
    return entries > MOST_ENTRIES_WITH_USERVA &&
           conclude(self, "2048", N_("So many free page table entries rule out /3GB."));
}

char *ps_facts_get_sql_instance(const char *object)
{
    if (ps_wildcard_matches("SQLServer:*", object) || ps_wildcard_matches("SQLAgent:*", object))
        return g_strdup("MSSQLSERVER");
    return ps_object_get_sql_instance(object);
}

static gboolean find_sql_instances(const Search *self)
{
    const GPtrArray *objects = ps_counter_index_get_objects(self->index, self->computer);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, NULL);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < objects->len; i++) {
        g_autofree char *name = ps_facts_get_sql_instance(objects->pdata[i]);

        if (name == NULL || g_hash_table_contains(seen, name))
            continue;
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
        g_hash_table_add(seen, g_steal_pointer(&name));
    }
    return conclude(self, names->str,
                    names->len > 0 ? N_("From the names of SQL Server's objects.")
                                   : N_("The log has no objects of SQL Server."));
}

/* vmms manages the virtual machines of a host, and each that runs has a vmwp. */
static gboolean has_host_process(const Search *self, const char *object)
{
    const GPtrArray *counters = ps_counter_index_get_counters(self->index, self->computer, object);

    for (guint c = 0; c < counters->len; c++) {
        const GPtrArray *all =
            ps_counter_index_find(self->index, self->computer, object, counters->pdata[c]);

        for (guint i = 0; i < all->len; i++) {
            const PsCounterPath *path = ps_series_get_english_path(all->pdata[i]);

            if (ps_instance_fits("vmwp", path, FALSE) || ps_instance_fits("vmms", path, FALSE))
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean find_hypervisor(const Search *self)
{
    const GPtrArray *objects = ps_counter_index_get_objects(self->index, self->computer);

    for (guint i = 0; i < objects->len; i++) {
        const char *object = objects->pdata[i];

        /* Guests have the last two as well. */
        if (ps_wildcard_matches("Hyper-V *", object) &&
            !ps_wildcard_matches("* Integration Service", object) &&
            !ps_wildcard_matches("Hyper-V Virtual Machine Bus*", object))
            return conclude(self, "True", N_("The log has the counters of a Hyper-V host."));
    }
    if (get_recorded(self, "HyperV") != NULL)
        return conclude(self, get_recorded_number(self, "HyperV") > 0 ? "True" : "False", RECORDED);
    if (has_host_process(self, "Process") || has_host_process(self, "Process V2"))
        return conclude(self, "True", N_("The log has the processes of a Hyper-V host."));
    return conclude(self, "False", N_("The log has none of the counters of a Hyper-V host."));
}

gboolean ps_facts_find(const PsCounterIndex *index, const char *computer,
                       const PsQuestion *question, PsDeduction *fact)
{
    static const struct {
        const char *name;
        gboolean (*find)(const Search *self);
    } finders[] = {
        {"ProcessorCount", find_processor_count},
        {"NumberOfProcessors", find_processor_count},
        {"PhysicalMemory", find_physical_memory},
        {"OS", find_system},
        {"UserVa", find_user_space},
        {"SqlInstances", find_sql_instances},
        {"HyperV", find_hypervisor},
    };

    for (guint i = 0; i < G_N_ELEMENTS(finders); i++) {
        if (ps_name_equal(question->name, finders[i].name))
            return finders[i].find(&(Search){index, computer, question, fact});
    }
    return FALSE;
}
