/* The threshold files to choose from, each measured against the chosen logs. */
#include "app/wizard/draft/offers.h"

#include <glib/gi18n-lib.h>

#include "threshold/description.h"
#include "threshold/matching/detect.h"

static void free_offer(gpointer data)
{
    PsOffer *offer = data;

    g_free(offer->name);
    g_free(offer->title);
    g_free(offer->description);
    g_free(offer->problem);
    g_free(offer);
}

/* A product's file is judged by its own analyses. Those of the system overview, which it inherits,
 * would make a product that is absent look half covered. */
static gboolean counts_for(const PsAnalysis *analysis, const PsThresholdFile *file)
{
    gboolean is_product = file->detect[0] != NULL && file->analyses->len > 0;

    return analysis->enabled && (!is_product || analysis->file == file);
}

static void count_analyses(PsOffer *offer, PsThresholdSet *set, const PsSurvey *survey)
{
    const PsThresholdFile *file = set->files->pdata[0];
    g_autoptr(PsCoverage) coverage = survey != NULL ? ps_coverage_new(set, survey->index) : NULL;

    for (guint i = 0; i < set->analyses->len; i++)
        offer->analyses += counts_for(set->analyses->pdata[i], file) ? 1 : 0;
    for (guint i = 0; coverage != NULL && i < coverage->analyses->len; i++) {
        const PsAnalysisCoverage *item = coverage->analyses->pdata[i];

        offer->running += item->runs && counts_for(item->analysis, file) ? 1 : 0;
    }
}

/* Takes over `set`. Without one, `problem` says why. */
static PsOffer *create_offer(const char *name, PsThresholdSet *set, const char *problem,
                             const PsSurvey *survey)
{
    const PsThresholdFile *file = set != NULL ? set->files->pdata[0] : NULL;
    PsOffer *offer = g_new0(PsOffer, 1);

    offer->name = g_strdup(name);
    offer->title = file != NULL && *file->title != '\0' ? g_strdup(_(file->title))
                                                        : g_filename_display_basename(name);
    if (file == NULL) {
        offer->problem = g_strdup(problem);
        return offer;
    }
    offer->description = g_strdelimit(
        ps_description_to_text(*file->description != '\0' ? _(file->description) : ""), "\n", ' ');
    count_analyses(offer, set, survey);
    ps_threshold_set_unref(set);
    return offer;
}

static PsOffer *offer_entry(const PsCatalogEntry *entry, const PsSurvey *survey)
{
    g_autoptr(GError) error = NULL;
    PsThresholdSet *set =
        entry->file != NULL ? ps_threshold_set_new_for_file(entry->file, &error) : NULL;
    PsOffer *offer =
        create_offer(entry->name, set, error != NULL ? error->message : entry->problem, survey);

    offer->bundled = entry->bundled;
    return offer;
}

static PsOffer *offer_name(const char *name, const PsSurvey *survey)
{
    g_autoptr(GError) error = NULL;
    PsThresholdSet *set = ps_threshold_set_load((const char *[]){name, NULL}, &error);

    return create_offer(name, set, error != NULL ? error->message : NULL, survey);
}

static gboolean has_name(gconstpointer offer, gconstpointer name)
{
    return g_str_equal(((const PsOffer *)offer)->name, name);
}

/* The user's own files lead, and then those that the log feeds best. */
static int compare_fit(gconstpointer a, gconstpointer b)
{
    const PsOffer *left = *(PsOffer *const *)a;
    const PsOffer *right = *(PsOffer *const *)b;

    if (left->bundled != right->bundled)
        return left->bundled ? 1 : -1;
    return (right->running > left->running) - (right->running < left->running);
}

static void put_detected_first(GPtrArray *offers, const PsCatalog *catalog, const PsSurvey *survey)
{
    g_auto(GStrv) detected = ps_detect_thresholds(catalog, survey->index);
    int placed = 0;

    for (guint i = 0, index; detected[i] != NULL; i++) {
        if (g_ptr_array_find_with_equal_func(offers, detected[i], has_name, &index)) {
            PsOffer *offer = g_ptr_array_steal_index(offers, index);

            offer->detected = TRUE;
            g_ptr_array_insert(offers, placed++, offer);
        }
    }
}

GPtrArray *ps_offers_list(const PsSurvey *survey, const char *const *extra, PsWork *work)
{
    g_autoptr(PsCatalog) catalog = ps_catalog_new(NULL);
    const GPtrArray *entries = ps_catalog_get_entries(catalog);
    g_autoptr(GPtrArray) offers = g_ptr_array_new_with_free_func(free_offer);

    for (guint i = 0; i < entries->len; i++) {
        if (!ps_work_continue(work, NULL))
            return NULL;
        g_ptr_array_add(offers, offer_entry(entries->pdata[i], survey));
    }
    g_ptr_array_sort(offers, compare_fit);
    if (survey != NULL)
        put_detected_first(offers, catalog, survey);
    for (guint i = 0; extra != NULL && extra[i] != NULL; i++) {
        if (!g_ptr_array_find_with_equal_func(offers, extra[i], has_name, NULL))
            g_ptr_array_insert(offers, 0, offer_name(extra[i], survey));
    }
    return g_steal_pointer(&offers);
}

char *ps_offers_describe(const GPtrArray *offers, const char *const *names)
{
    g_return_val_if_fail(names != NULL, NULL);

    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; offers != NULL && i < offers->len; i++) {
        const PsOffer *offer = offers->pdata[i];

        if (g_strv_contains(names, offer->name))
            g_string_append_printf(titles, "%s%s", titles->len > 0 ? ", " : "", offer->title);
    }
    return titles->len > 0 ? g_strdup(titles->str) : NULL;
}

void ps_strv_set_member(GStrv *list, const char *item, gboolean listed)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = 0; *list != NULL && (*list)[i] != NULL; i++) {
        if (!g_str_equal((*list)[i], item))
            g_strv_builder_add(builder, (*list)[i]);
    }
    if (listed)
        g_strv_builder_add(builder, item);
    g_strfreev(*list);
    *list = g_strv_builder_end(builder);
}
