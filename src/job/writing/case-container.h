/* The outside of a case file: a line with the version, compressed parts, and a checksum. */
#pragma once

#include "base/output.h"

#define PS_CASE_VERSION 1

/* In the order of the file. */
typedef enum {
    PS_CASE_STATE,    /* JSON: the job, the edits and the place. The only part that changes. */
    PS_CASE_DOCUMENT, /* JSON. */
    PS_CASE_RESULTS,  /* What `analyze --json` wrote. */
    PS_CASE_RULES,    /* JSON: the text of each threshold file. */
    PS_CASE_SAMPLES,  /* These three are as samples.h encodes them. The last two may be empty. */
    PS_CASE_BASELINE,
    PS_CASE_DERIVED,
    PS_CASE_PART_COUNT,
} PsCasePart;

/* Whether the file starts like a case, of any version. */
gboolean ps_file_has_case_header(const char *path);

/* Parts stay packed until they are needed, so that saving a remark compresses nothing else. */
GBytes *ps_case_part_pack(GBytes *plain, GError **error);

/* The bytes that it returns are followed by a NUL. */
GBytes *ps_case_part_unpack(GBytes *packed, GError **error);

void ps_case_container_write(GBytes *const *parts, PsOutput *output);

/* A new array of the packed parts. Fails for a file that is damaged, newer, or no case. */
GPtrArray *ps_case_container_read(const char *path, GError **error);
