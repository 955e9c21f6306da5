/* What a collector template holds, its limits and the forms in which it is written. */
#pragma once

#include <glib.h>

/* A day in seconds, and a terabyte. More is taken for a typing error. */
#define PS_TEMPLATE_MAX_INTERVAL 86400
#define PS_TEMPLATE_MAX_MEGABYTES 1048576

/* As a size: room for the whole duration or, without one, for a week. */
#define PS_TEMPLATE_FITTING_SIZE G_MAXUINT

typedef enum {
    PS_TEMPLATE_PACKAGE, /* A zip with an instruction and scripts, for a customer to run. */
    PS_TEMPLATE_XML,     /* A Data Collector Set, for Windows Vista, Server 2008 and later. */
    PS_TEMPLATE_HTM,     /* Counter log settings, for Windows XP and Server 2003. */
    PS_TEMPLATE_TXT,     /* A counter list for logman. */
} PsTemplateFormat;

typedef struct {
    char *name;               /* Of the collector: ASCII letters, digits and underscores. */
    char *title;              /* One line of text. */
    GPtrArray *counters;      /* Paths without a computer, sorted, each once, and never none. */
    gboolean takes_instances; /* The threshold files judge SQL Server or Analysis Services. */
    guint interval_seconds;
    guint duration_seconds;
    guint megabytes;         /* For all logs together; 0 for no limit. */
    guint segment_megabytes; /* A new file begins at this size. */

    /* The growth of the logs on a typical server. It is a rough figure, since the number of
     * processes, disks and databases is not known. */
    double megabytes_per_day;
} PsTemplate;
