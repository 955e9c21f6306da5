/* Finds the mistakes in a threshold file without a log. The command line and the editor share it.
 */
#pragma once

#include "threshold/scope.h"

typedef enum {
    PS_PROBLEM_ERROR,   /* Something will not load or run. */
    PS_PROBLEM_WARNING, /* It runs, but probably not as its author meant. */
} PsProblemLevel;

typedef struct {
    PsProblemLevel level;
    char *file;
    char *analysis; /* Its name; NULL for a problem outside any analysis. */
    int line;       /* In the file, from 1; 0 when there is none. */
    char *message;  /* English sentences, without the place. */
} PsProblem;

/* It covers all the analyses of the file itself, also those that are switched off. An
 * inherited file with errors gets one warning. */
typedef struct {
    char *file;
    guint analyses;
    guint blocks; /* Of code. */
    guint errors;
    guint warnings;
    GPtrArray *problems; /* PsProblem, by line. */
} PsCheck;

/* `name` is as ps_catalog_resolve() takes it. A file that does not load gives one error. */
PsCheck *ps_check_name(const char *name);
PsCheck *ps_check_file(const PsThresholdFile *file);

/* One block, as if it stood in `analysis`: for code that is being typed. */
PsCheck *ps_check_code(const PsThresholdSet *set, const PsAnalysis *analysis, PsScopeKind kind,
                       const PsCode *code);
void ps_check_free(PsCheck *self);

/* "file:line: error: analysis: message", leaving out what is absent. */
char *ps_problem_to_string(const PsProblem *self);

/* For the checkers of other kinds of file. */
PsCheck *ps_check_new(const char *file);

/* `analysis` may be NULL. */
void ps_check_add(PsCheck *self, PsProblemLevel level, const PsAnalysis *analysis, int line,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);
void ps_check_sort(PsCheck *self);

/* " Did you mean …?" for the name nearest to a misspelt one, or "". `names` ends with NULL. */
char *ps_check_suggest(const char *name, const char *const *names, const char *prefix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCheck, ps_check_free)
