/* The tree of pages that the sidebar shows, and the kinds of page that it is made of. */
#pragma once

#include "app/results/blocks/sheet.h"
#include "app/results/model/search.h"

#define PS_TYPE_OUTLINE_ITEM (ps_outline_item_get_type())
G_DECLARE_FINAL_TYPE(PsOutlineItem, ps_outline_item, PS, OUTLINE_ITEM, GObject)

struct _PsOutlineItem {
    GObject parent_instance;

    char *id; /* Of its page: see page-ids.h. */
    char *title;
    char *computer; /* Shown under the title; or NULL. */
    PsGrade grade;
    gsize count; /* Shown beside the title, unless it is 0. */
    gboolean is_left_out;
    gboolean is_expanded;
    GListStore *children; /* NULL when there are none. */
};

/* Appends a new item, and returns it borrowed. */
PsOutlineItem *ps_outline_item_add(PsOutlineItem *parent, const char *id, const char *title);

/* Borrowed, from anywhere below `self`. NULL when there is none. */
PsOutlineItem *ps_outline_item_find(PsOutlineItem *self, const char *id);

/* What an outline is made from. A worker may read all of it. */
typedef struct {
    PsDocument *document;
    PsLog *log;
    PsEvidence *evidence; /* NULL until the logs have been read. */
    PsSearch *search;
    gboolean has_records;
    guint captures;
} PsOutlineInput;

PsOutlineInput *ps_outline_input_new(PsResults *results);
void ps_outline_input_free(PsOutlineInput *self);

/* To add a kind of page, define one of these and list it in results-pane.c. */
typedef struct {
    /* The ids of its pages start with this. */
    const char *prefix;

    /* Adds its items that match the search. It runs off the main thread, and may be NULL. */
    void (*list)(PsOutlineItem *root, const PsOutlineInput *input);

    /* `rest` is what follows the prefix in the id. Returns FALSE when there is no such page. It may
     * be NULL. */
    gboolean (*fill)(PsSheet *sheet, const char *rest);

    /* The page of the manual that explains it, or NULL for that of the results view. */
    const char *help_page;
} PsPageKind;

/* `kinds` ends with NULL. Any thread may call it. */
PsOutlineItem *ps_outline_new(const PsPageKind *const *kinds, const PsOutlineInput *input);
