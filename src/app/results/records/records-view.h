/* The events and web requests of the selected time, with filters and each one's data. */
#pragma once

#include "app/results/model/results.h"

#include <gtk/gtk.h>

#define PS_TYPE_RECORDS_VIEW (ps_records_view_get_type())
G_DECLARE_FINAL_TYPE(PsRecordsView, ps_records_view, PS, RECORDS_VIEW, GtkBox)

/* The results must have their records. */
GtkWidget *ps_records_view_new(PsResults *results);
