/* Threshold files merged with all that they inherit. Read-only and thread-safe. */
#pragma once

#include "threshold/file.h"

/* Loading recurses, so this bounds the stack. Real files are a few levels deep. */
#define PS_INHERITANCE_MAX_DEPTH 64

typedef struct {
    GStrv names;          /* The files asked for: bundled names, or else paths. */
    GPtrArray *files;     /* PsThresholdFile, in order of precedence. */
    GPtrArray *analyses;  /* PsAnalysis, without duplicates; disabled ones too. */
    GPtrArray *questions; /* PsQuestion, without duplicates. */
    PsNotes *notes;
} PsThresholdSet;

/* `names` are as ps_catalog_resolve() takes them. Of two analyses with one name or ID the first
 * wins, but a file always comes before the files that it inherits from. An inherited file that is
 * missing is a note; one that is there and does not load is an error. */
PsThresholdSet *ps_threshold_set_load(const char *const *names, GError **error);
PsThresholdSet *ps_threshold_set_new_for_file(PsThresholdFile *file, GError **error);

/* A set of `file` and the files that the first file of `base` inherits, or of `file` alone where
 * `base` is NULL. It reads nothing from disk. */
PsThresholdSet *ps_threshold_set_new_with_inherited(PsThresholdFile *file,
                                                    const PsThresholdSet *base);

PsThresholdSet *ps_threshold_set_ref(PsThresholdSet *self);
void ps_threshold_set_unref(PsThresholdSet *self);

/* By name, without regard to case; NULL when there is none. */
const PsAnalysis *ps_threshold_set_find_analysis(const PsThresholdSet *self, const char *name);
const PsQuestion *ps_threshold_set_find_question(const PsThresholdSet *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsThresholdSet, ps_threshold_set_unref)
