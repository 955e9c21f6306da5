/* Where each box of a flow lies. */
#pragma once

#include "report/pdf/flow.h"
#include "report/pdf/pages.h"

typedef struct {
    const PsBox *box;
    guint page;
    double y; /* From the top of the paper. */
} PsBoxPlace;

struct PsPages {
    PsDocument *document;
    PsReportContents *contents;
    PsFlow *flow;
    double width, height;
    GArray *places; /* PsBoxPlace, in order. */
    guint count;
    GMutex lock;
};
