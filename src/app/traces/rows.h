/* Columns of plain labels for the call tree, whose rows are only a number. */
#pragma once

#include "app/common/number-list.h"

typedef char *(*PsRowTextFunc)(guint row, guint column, gpointer data);

typedef enum {
    PS_ROW_LABEL_NUMBER, /* Aligned at the end. */
    PS_ROW_LABEL_TREE,   /* Text behind an expander. */
} PsRowLabelKind;

/* Appends a column and returns it, borrowed. `data` must last as long as the view. */
GtkColumnViewColumn *ps_column_view_add_labels(GtkColumnView *view, const char *title,
                                               PsRowLabelKind kind, PsRowTextFunc get_text,
                                               gpointer data);

/* Puts `view` into a frame in which it scrolls. */
GtkWidget *ps_column_view_enclose(GtkColumnView *view);
