/* The counters that one path of a data source stands for. */
#pragma once

#include "base/counter-path.h"

typedef struct {
    PsCounterPath *path; /* The plain form, from EXPRESSIONPATH; the one that templates collect. */

    /* The parts that are compared. `instance` is NULL for all instances. */
    char *object, *instance, *counter;

    /* Not NULL where the part is a regular expression. */
    GRegex *object_regex, *instance_regex, *counter_regex;

    /* An object also matches its variants, as SQLServer:X does MSSQL$NAME:X. An instance may hold
     * a wildcard, and w3wp matches w3wp#1. */
    gboolean extended;
} PsCounterPattern;

typedef enum {
    PS_PATTERN_OBJECT_REGEX = 1 << 0,
    PS_PATTERN_INSTANCE_REGEX = 1 << 1,
    PS_PATTERN_COUNTER_REGEX = 1 << 2,
    PS_PATTERN_EXTENDED = 1 << 3,
} PsPatternFlags;

/* `regex_path` gives all three parts when one of the regular expression flags is set. */
PsCounterPattern *ps_counter_pattern_new(const char *expression, const char *regex_path,
                                         PsPatternFlags flags, GError **error);
void ps_counter_pattern_free(PsCounterPattern *self);

/* How well an object fits; only the counters of the best fit in a log are used. */
typedef enum {
    PS_FIT_NONE,
    PS_FIT_STAND_IN, /* Processor Information for Processor. */
    PS_FIT_EXACT,
    PS_FIT_PREFERRED, /* Process V2 for Process. */
} PsFit;

/* `error` is set when a regular expression gives up, and may be NULL. */
PsFit ps_counter_pattern_fit_object(const PsCounterPattern *self, const char *object,
                                    GError **error);
gboolean ps_counter_pattern_fits_counter(const PsCounterPattern *self, const char *counter,
                                         GError **error);
gboolean ps_counter_pattern_fits_instance(const PsCounterPattern *self, const PsCounterPath *path,
                                          GError **error);

/* Whether `name`, from a path or an EXCLUDE, stands for the counter's instance. */
gboolean ps_instance_fits(const char *name, const PsCounterPath *path, gboolean extended);

/* Matches text against a pattern in which * is any text, without regard to case. */
gboolean ps_wildcard_matches(const char *pattern, const char *text);

/* The program behind an instance of a per-process object, newly allocated: w3wp for w3wp#1,
 * w3wp:412, w3wp_412 and .NET's w3wp_p412_r1. NULL when the path has no instance. */
char *ps_host_instance_get_process(const PsCounterPath *english);

/* An object has variants where its name holds an instance or a version of its product. This gives
 * the name that rules use, newly allocated: SQLServer:Locks for MSSQL$SALES:Locks, ASP.NET for
 * ASP.NET v2.0.50727, MSOLAP:Memory for MSAS16:Memory, and any other object as it is. */
char *ps_object_get_default_name(const char *object);

/* "v2.0.50727" for an object of that ASP.NET version, borrowed from `object`; otherwise NULL. */
const char *ps_object_get_version(const char *object);

/* "SALES" for MSSQL$SALES:Locks, newly allocated; NULL for a default instance or another object. */
char *ps_object_get_sql_instance(const char *object);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCounterPattern, ps_counter_pattern_free)
