/* Every counter of the log, by object and by name, whether or not a rule uses it. The id of a page
 * goes on with its computer, its object and perhaps its counter, each on a line. */
#include "analysis/statistics/statistics.h"
#include "app/results/pages/pages.h"
#include "document/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A search that leaves at most this many objects opens them. */
#define MOST_OPENED 5

enum {
    COMPUTER = 1,
    OBJECT,
    COUNTER
};

typedef struct {
    PsLog *log;
    PsSearch *search;
    GStrv names;       /* The lines of the id. */
    GPtrArray *groups; /* Arrays of PsSeries, one for each counter, the busiest instance first. */
} Page;

static void clear_page(gpointer data)
{
    Page *page = data;

    g_ptr_array_unref(page->groups);
    g_strfreev(page->names);
    ps_search_free(page->search);
    ps_log_unref(page->log);
}

static void release_page(gpointer page)
{
    g_rc_box_release_full(page, clear_page);
}

typedef struct {
    PsSeries *series;
    double weight;
} Ranked;

static int compare_ranked(gconstpointer a, gconstpointer b)
{
    const Ranked *left = a;
    const Ranked *right = b;

    return (left->weight < right->weight) - (left->weight > right->weight);
}

/* Totals and the idle process come last, since they would flatten the rest. */
static gboolean rank(GPtrArray *series, PsWork *work, GError **error)
{
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));

    for (guint i = 0; i < series->len && series->len > 1; i++) {
        const PsCounterPath *path = ps_series_get_english_path(series->pdata[i]);
        PsStatistics statistics =
            ps_statistics_compute(series->pdata[i], PS_RANGE_ALL, PS_STATISTICS_BASIC);
        Ranked entry = {series->pdata[i], fabs(statistics.avg) + fabs(statistics.max) / 4};

        if (!ps_work_continue(work, error))
            return FALSE;
        if (isnan(entry.weight) || ps_counter_path_is_total(path) ||
            (path->instance && ps_name_equal(path->instance, "Idle")))
            entry.weight = -1;
        g_array_append_val(ranked, entry);
    }
    g_array_sort(ranked, compare_ranked);
    for (guint i = 0; i < ranked->len; i++)
        series->pdata[i] = g_array_index(ranked, Ranked, i).series;
    return TRUE;
}

static int compare_series(gconstpointer a, gconstpointer b)
{
    const PsCounterPath *left = ps_series_get_english_path(*(PsSeries *const *)a);
    const PsCounterPath *right = ps_series_get_english_path(*(PsSeries *const *)b);
    int order = g_ascii_strcasecmp(left->computer, right->computer);

    order = order ? order : g_ascii_strcasecmp(left->object, right->object);
    return order ? order : g_ascii_strcasecmp(left->counter, right->counter);
}

static gboolean is_on_page(const PsSeries *series, GStrv names)
{
    const PsCounterPath *path = ps_series_get_english_path(series);

    return g_ascii_strcasecmp(path->computer, names[COMPUTER]) == 0 &&
           g_ascii_strcasecmp(path->object, names[OBJECT]) == 0 &&
           (!names[COUNTER] || g_ascii_strcasecmp(path->counter, names[COUNTER]) == 0);
}

/* Sorted, so that the instances of a counter are neighbours. `names` may be NULL. */
static GPtrArray *find_series(const PsLog *log, const PsSearch *search, GStrv names)
{
    const GPtrArray *all = ps_log_get_series(log);
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < all->len; i++)
        if ((!names || is_on_page(all->pdata[i], names)) &&
            ps_search_matches_series(search, all->pdata[i]))
            g_ptr_array_add(found, all->pdata[i]);
    g_ptr_array_sort(found, compare_series);
    return found;
}

static gboolean starts_counter(const GPtrArray *sorted, guint index)
{
    return index == 0 || compare_series(&sorted->pdata[index - 1], &sorted->pdata[index]) != 0;
}

static gboolean prepare_page(gpointer data, PsWork *work, GError **error)
{
    Page *page = data;
    g_autoptr(GPtrArray) found = find_series(page->log, page->search, page->names);

    for (guint i = 0; i < found->len; i++) {
        if (starts_counter(found, i))
            g_ptr_array_add(page->groups, g_ptr_array_new());
        g_ptr_array_add(page->groups->pdata[page->groups->len - 1], found->pdata[i]);
    }
    for (guint i = 0; i < page->groups->len; i++)
        if (!rank(page->groups->pdata[i], work, error))
            return FALSE;
    return TRUE;
}

/* `count` instances of one counter. */
static void add_chart(PsSheet *sheet, gpointer *series, guint count)
{
    const PsCounterPath *first = ps_series_get_english_path(series[0]);
    g_autoptr(PsCounterPath) title = ps_counter_path_new(
        first->computer, first->object, count > 1 ? "*" : first->instance, first->counter);
    g_autoptr(PsChartSpec) spec = ps_chart_spec_new(title->text, PS_LAYOUT_LINES, PS_RANGE_ALL);

    spec->has_events = TRUE;
    for (guint i = 0; i < count; i++) {
        const PsCounterPath *path = ps_series_get_path(series[i]);

        ps_chart_spec_add_series(spec, series[i], path->instance ? path->instance : path->counter);
    }
    ps_sheet_add_chart(sheet, spec);
}

static void add_group_step(PsSheet *sheet, guint index, gpointer data)
{
    const GPtrArray *group = ((const Page *)data)->groups->pdata[index];

    add_chart(sheet, group->pdata, group->len);
}

static void add_instance_step(PsSheet *sheet, guint index, gpointer data)
{
    const GPtrArray *group = ((const Page *)data)->groups->pdata[0];

    add_chart(sheet, &group->pdata[index], 1);
}

static void show_page(PsSheet *sheet, gpointer data)
{
    Page *page = data;
    const GPtrArray *first = page->groups->len > 0 ? page->groups->pdata[0] : NULL;

    if (!first) {
        ps_sheet_add_text(sheet, _("None of these counters matches the search."));
        return;
    }

    g_autofree char *logged_name =
        page->names[COUNTER] ? ps_word_logged_name(first->pdata[0]) : NULL;
    ps_sheet_add_note(sheet, logged_name);
    ps_sheet_add_lazily(sheet, page->groups->len, add_group_step, g_rc_box_acquire(page),
                        release_page);
    if (page->names[COUNTER] && first->len > 1)
        ps_sheet_add_lazily(sheet, first->len, add_instance_step, g_rc_box_acquire(page),
                            release_page);
}

static void fill_introduction(PsSheet *sheet)
{
    GtkWidget *status = g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", "system-search-symbolic", "title",
        _("Chart Any Counter"), "description",
        _("Choose an object or a counter at the side. To see all that was logged of one process or "
          "disk, search for its name."),
        "vexpand", TRUE, NULL);

    ps_sheet_add(sheet, status);
}

static const char *name_object(const char *object)
{
    return object[0] ? object : _("Other counters");
}

static gboolean fill(PsSheet *sheet, const char *rest)
{
    PsResults *results = ps_sheet_get_results(sheet);
    g_auto(GStrv) names = g_strsplit(rest, "\n", COUNTER + 1);

    if (g_strv_length(names) <= OBJECT) {
        fill_introduction(sheet);
        return TRUE;
    }
    ps_sheet_add_title(sheet, names[COUNTER] ? names[COUNTER] : name_object(names[OBJECT]),
                       names[COMPUTER][0] ? names[COMPUTER] : NULL);
    if (ps_results_is_thinned(results))
        ps_results_read_logs(results);

    Page *page = g_rc_box_new(Page);
    *page = (Page){ps_log_ref(ps_results_get_log(results)),
                   ps_search_new(ps_results_get_search(results)), g_steal_pointer(&names),
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
    ps_sheet_load(sheet, _("Preparing the charts…"), prepare_page, show_page, page, release_page);
    return TRUE;
}

static PsOutlineItem *add_object(PsOutlineItem *parent, const PsLog *log, const PsCounterPath *path)
{
    g_autofree char *id = g_strjoin("\n", PS_COUNTERS_PAGE, path->computer, path->object, NULL);
    PsOutlineItem *item = ps_outline_item_add(parent, id, name_object(path->object));

    if (ps_log_get_computers(log)->len > 1 && path->computer[0])
        item->computer = g_utf8_make_valid(path->computer, -1);
    return item;
}

/* The series come sorted by machine, object and counter, so each change of those begins an item. */
static void list(PsOutlineItem *root, const PsOutlineInput *input)
{
    g_autoptr(GPtrArray) found = find_series(input->log, input->search, NULL);
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    PsOutlineItem *object = NULL;
    PsOutlineItem *counter = NULL;
    gsize instances = 0;

    if (found->len == 0)
        return;

    PsOutlineItem *top = ps_outline_item_add(root, PS_COUNTERS_PAGE, _("All counters"));
    top->count = found->len;
    top->is_expanded = !ps_search_is_empty(input->search);
    for (guint i = 0; i < found->len; i++) {
        const PsCounterPath *path = ps_series_get_english_path(found->pdata[i]);
        const PsCounterPath *last = i > 0 ? ps_series_get_english_path(found->pdata[i - 1]) : NULL;

        if (!last || g_ascii_strcasecmp(last->computer, path->computer) != 0 ||
            g_ascii_strcasecmp(last->object, path->object) != 0) {
            object = add_object(top, input->log, path);
            g_ptr_array_add(objects, object);
        }
        if (!counter || starts_counter(found, i)) {
            g_autofree char *id = g_strjoin("\n", object->id, path->counter, NULL);

            counter = ps_outline_item_add(object, id, path->counter);
            instances = 0;
        }
        counter->count = ++instances > 1 ? instances : 0;
        object->count++;
    }
    for (guint i = 0; top->is_expanded && objects->len <= MOST_OPENED && i < objects->len; i++)
        PS_OUTLINE_ITEM(objects->pdata[i])->is_expanded = TRUE;
}

const PsPageKind ps_counter_pages = {PS_COUNTERS_PAGE, list, fill};
