/* What the parts of the document share. */
#pragma once

#include "threshold/edit/edited-file.h"
#include "threshold/edit/tree.h"

typedef struct {
    GBytes *text;
    PsThresholdSet *set;         /* Its first file is the text. */
    const xmlNode *subject;      /* In one of the set's files. */
    PsThresholdFile *loaded_for; /* The version of the file whose inherited files the set has. */
} PsRevision;

struct _PsEditedFile {
    GObject parent_instance;

    PsFileSnapshot *saved; /* Its text counts as unmodified. */

    PsRevision now;
    guint subject_serial;

    GPtrArray *steps;
    guint steps_done;

    /* While the last step can still grow: the value that it changes, and what was before it. */
    char *open_key;
    PsRevision before;
};

/* Starts afresh. Like the next, it does not emit "changed". */
void ps_edited_file_start(PsEditedFile *self, const PsFileSnapshot *snapshot);

/* Makes `text` the next step, with the path and the inherited files of `snapshot`. */
void ps_edited_file_replace(PsEditedFile *self, const PsFileSnapshot *snapshot, GBytes *text);

/* The analysis of `set` whose element is `node`, or NULL. */
const PsAnalysis *ps_edited_file_find_analysis(const PsThresholdSet *set, const xmlNode *node);

/* A change in the making, on a copy of the tree. */
typedef struct {
    PsEditedFile *document;
    const char *key;
    const PsRevision *base; /* What was copied. */
    xmlNode *root;
    xmlNode *subject; /* NULL while it is inherited. Set it to select another element. */
    char *untouched;  /* The subject's XML before the change. */
} PsThresholdEdit;

/* An edit with the same `key` as the last one replaces it, and so starts from what was before that.
 * Thus a name that is being typed is renamed once, and not through each of its prefixes. */
PsThresholdEdit ps_threshold_edit_begin(PsEditedFile *document, const char *key);

/* The subject; an inherited one is first copied into the file. */
xmlNode *ps_threshold_edit_own_subject(PsThresholdEdit *self);
void ps_threshold_edit_commit(PsThresholdEdit *self);
