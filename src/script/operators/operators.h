/* What the operators and conversions do with values; private to the interpreter. */
#pragma once

#include "script/runtime/runtime.h"

/* convert.c */
gboolean ps_script_to_number(PsScriptRun *run, PsScriptValue value, PsScriptValue *number);
gboolean ps_script_to_int(PsScriptRun *run, PsScriptValue value, int *integer);

/* Pays for one pass over the text. */
gboolean ps_script_to_text(PsScriptRun *run, PsScriptValue value, const char **text);
gboolean ps_script_append_text(PsScriptRun *run, GString *target, PsScriptValue value);
gboolean ps_script_join(PsScriptRun *run, PsScriptValue items, const char *separator,
                        PsScriptValue *result);

/* Makes a string of `text`, unless it is too long. */
gboolean ps_script_finish_text(PsScriptRun *run, const GString *text, PsScriptValue *result);

/* For messages: the value itself when it is short, and else its kind. */
char *ps_script_value_quote(PsScriptValue value);

static inline double ps_script_number_get(PsScriptValue number)
{
    return number.type == PS_SCRIPT_VALUE_DOUBLE ? number.number : (double)number.integer;
}

/* cast.c */
gboolean ps_script_cast(PsScriptRun *run, PsScriptType type, PsScriptValue value,
                        PsScriptValue *result);
gboolean ps_script_is_type(PsScriptType type, PsScriptValue value);

/* New-Object and ::new(). `argument` may be unset. */
gboolean ps_script_construct(PsScriptRun *run, PsScriptType type, PsScriptValue argument,
                             PsScriptValue *result);

/* arithmetic.c */
gboolean ps_script_arithmetic(PsScriptRun *run, PsScriptOperation operation, PsScriptValue left,
                              PsScriptValue right, PsScriptValue *result);
gboolean ps_script_bitwise(PsScriptRun *run, PsScriptOperation operation, PsScriptValue left,
                           PsScriptValue right, PsScriptValue *result);
gboolean ps_script_range(PsScriptRun *run, PsScriptValue first, PsScriptValue last,
                         PsScriptValue *result);

/* compare.c. The operators from -eq to -notin; a sequence on the left is filtered. */
gboolean ps_script_compare(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                           PsScriptValue left, PsScriptValue right, PsScriptValue *result);

/* The same from -eq to -notmatch, for one value. */
gboolean ps_script_test(PsScriptRun *run, PsScriptOperation operation, gboolean case_sensitive,
                        PsScriptValue left, PsScriptValue right, gboolean *holds);
int ps_script_compare_text(const char *a, const char *b, gboolean case_sensitive);

/* Equality without conversion, as .NET's collections use it. */
gboolean ps_script_value_is_same(PsScriptValue a, PsScriptValue b, gboolean case_sensitive);

/* wildcard.c */
gboolean ps_script_wildcard_match(PsScriptRun *run, const char *text, const char *pattern,
                                  gboolean case_sensitive, gboolean *matches);

/* regex.c. A match sets `groups`, unless that is NULL, to the table for $Matches. */
gboolean ps_script_regex_match(PsScriptRun *run, const char *text, const char *pattern,
                               gboolean case_sensitive, gboolean *matches, PsScriptValue *groups);
gboolean ps_script_regex_replace(PsScriptRun *run, const char *text, const char *pattern,
                                 const char *replacement, gboolean case_sensitive,
                                 PsScriptValue *result);

/* Appends at most `limit` pieces, or all of them when it is 0. */
gboolean ps_script_regex_split(PsScriptRun *run, const char *text, const char *pattern, int limit,
                               gboolean case_sensitive, PsScriptList *pieces);

/* format.c */
gboolean ps_script_format_composite(PsScriptRun *run, PsScriptValue format, PsScriptValue arguments,
                                    PsScriptValue *result);
gboolean ps_script_format_append(PsScriptRun *run, GString *target, PsScriptValue value,
                                 const char *specifier);

/* member.c */
gboolean ps_script_get_index(PsScriptRun *run, PsScriptValue target, PsScriptValue index,
                             PsScriptValue *result);
gboolean ps_script_set_index(PsScriptRun *run, PsScriptValue target, PsScriptValue index,
                             PsScriptValue item);

/* `cache` may be NULL. */
gboolean ps_script_get_property(PsScriptRun *run, PsScriptValue target, PsScriptValue name,
                                PsScriptMemberCache *cache, PsScriptValue *result);
gboolean ps_script_set_property(PsScriptRun *run, PsScriptValue target, PsScriptValue name,
                                PsScriptValue item);
