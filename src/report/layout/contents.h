/* What a report holds of a document, as one list in reading order. HTML, PDF and Word all follow
 * it, so they cannot differ in what they say. */
#pragma once

#include "document/document.h"

typedef enum {
    PS_MEDIUM_SCREEN, /* Everything. */
    PS_MEDIUM_PAPER,  /* The short report, and the detail if the cover asks for an appendix. */
} PsMedium;

/* A heading or a block. */
typedef struct {
    gboolean is_detail;

    /* For a heading, whose `block` is NULL. */
    char *title;
    const char *subtitle; /* Never NULL. */
    const char *id;
    PsGrade grade;
    guint level; /* From 1 to 3. For a heading block, 2 on page one and else 4. */
    gboolean starts_page;

    PsBlock *block;
    guint rows;   /* How many of the block's rows to show. */
    guint number; /* Of a step in its list, from 1. */
    gboolean
        keeps_next; /* A short text that belongs on the page of the picture or table after it. */
    gboolean is_omitted; /* A picture for which there is no room. */
} PsReportItem;

/* Borrows the document. */
typedef struct {
    const PsDocument *document;
    GArray *items;     /* PsReportItem. */
    GArray *pictures;  /* The positions of the pictures to show, the most important first. */
    guint omitted;     /* How many others there are. */
    GHashTable *links; /* Private. */
} PsReportContents;

PsReportContents *ps_report_contents_new(const PsDocument *document, PsMedium medium);
void ps_report_contents_free(PsReportContents *self);

static inline PsReportItem *ps_report_contents_get(const PsReportContents *self, guint position)
{
    return &g_array_index(self->items, PsReportItem, position);
}

/* The position of the heading of a section; -1 when `id` is NULL or that section is not here. */
int ps_report_contents_find(const PsReportContents *self, const char *id);

/* Keeps only the first `count` of the pictures. */
void ps_report_contents_limit_pictures(PsReportContents *self, guint count);

/* A sentence on the pictures that were omitted, or NULL. */
char *ps_report_contents_describe_omitted(const PsReportContents *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsReportContents, ps_report_contents_free)
