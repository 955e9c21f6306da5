/* Says a text once, however many files or machines it is true of. */
#pragma once

#include <glib.h>

typedef struct PsSharedTexts PsSharedTexts;

PsSharedTexts *ps_shared_texts_new(void);
void ps_shared_texts_free(PsSharedTexts *self);

/* `place` may be "". */
void ps_shared_texts_add(PsSharedTexts *self, const char *place, const char *text);

/* A new array of "A, B, C and 9 more: text", in the order in which the texts first came. */
GPtrArray *ps_shared_texts_list(const PsSharedTexts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsSharedTexts, ps_shared_texts_free)
