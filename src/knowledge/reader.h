/* What the parts of the loader share. Each getter reports a wrong value and carries on, so that one
 * pass finds every mistake. */
#pragma once

#include "knowledge/model-private.h"

typedef struct {
    PsKnowledge *knowledge;
    const char *file;
    PsCheck *check;
    GHashTable *used; /* The attributes and elements that were asked for. */
} PsKnowledgeReader;

/* reader.c. Strings belong to the knowledge. An absent attribute gives NULL, NaN or `absent`. */
#define ps_knowledge_reader_fail(self, node, ...)                                                  \
    ps_check_add((self)->check, PS_PROBLEM_ERROR, NULL, (int)xmlGetLineNo(node), __VA_ARGS__)

/* Steps `child`, which starts as NULL, through the elements of that name. */
gboolean ps_knowledge_reader_next(PsKnowledgeReader *self, const xmlNode *parent, const char *name,
                                  const xmlNode **child);
PsKnowledgePlace ps_knowledge_reader_get_place(const PsKnowledgeReader *self, const xmlNode *node);
const char *ps_knowledge_reader_get_string(PsKnowledgeReader *self, const xmlNode *node,
                                           const char *name);

/* Reports an absent attribute, and then gives "". */
const char *ps_knowledge_reader_require(PsKnowledgeReader *self, const xmlNode *node,
                                        const char *name);
GStrv ps_knowledge_reader_get_words(PsKnowledgeReader *self, const xmlNode *node, const char *name);

/* A number with an optional unit, such as 25ms or 500MB, in seconds or bytes. */
double ps_knowledge_reader_get_number(PsKnowledgeReader *self, const xmlNode *node,
                                      const char *name);

/* The position of the value among `choices`, which are separated by spaces. */
int ps_knowledge_reader_get_choice(PsKnowledgeReader *self, const xmlNode *node, const char *name,
                                   const char *choices, int absent);
gboolean ps_knowledge_reader_get_flag(PsKnowledgeReader *self, const xmlNode *node,
                                      const char *name, gboolean absent);
int ps_knowledge_reader_get_resource(PsKnowledgeReader *self, const xmlNode *node, int absent);
PsUnit ps_knowledge_reader_get_unit(PsKnowledgeReader *self, const xmlNode *node, PsUnit absent);
PsCounterPath *ps_knowledge_reader_dup_path(PsKnowledgeReader *self, const xmlNode *node);
const PsMeasure *ps_knowledge_reader_get_measure(PsKnowledgeReader *self, const xmlNode *node,
                                                 const char *name);
const PsMeasure *ps_knowledge_reader_require_measure(PsKnowledgeReader *self, const xmlNode *node,
                                                     const char *name);
const PsCause *ps_knowledge_reader_get_cause(PsKnowledgeReader *self, const xmlNode *node,
                                             const char *name);

/* An element's words on one line. */
const char *ps_knowledge_reader_get_text(PsKnowledgeReader *self, const xmlNode *node);

/* Puts the elements of that name before the PsKnowledgeText that earlier files gave. */
void ps_knowledge_reader_read_texts(PsKnowledgeReader *self, const xmlNode *parent,
                                    const char *name, GArray *texts);

/* Reports whatever in and below `node` was not asked for. */
void ps_knowledge_reader_report_unused(PsKnowledgeReader *self, const xmlNode *node);

/* read-causes.c */
PsMeasureTest *ps_knowledge_reader_read_test(PsKnowledgeReader *self, const xmlNode *node);
void ps_knowledge_reader_read_cause(PsKnowledgeReader *self, const xmlNode *node);

/* read-file.c */
void ps_knowledge_reader_read_root(PsKnowledgeReader *self, const xmlNode *root);

/* resolve.c. Ties the parts together once all files are read, and adds each mistake to the PsCheck
 * of its file in `checks`. */
void ps_knowledge_resolve(PsKnowledge *self, GPtrArray *checks);
