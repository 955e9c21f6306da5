/* Everything that the wizard asks, or that a command line says: the description of one run. */
#pragma once

#include "log/log.h"

/* What a job can write, in the order in which the written files are listed. */
typedef enum {
    PS_JOB_OUTPUT_HTML,
    PS_JOB_OUTPUT_XML,
    PS_JOB_OUTPUT_JSON,
    PS_JOB_OUTPUT_PDF,
    PS_JOB_OUTPUT_DOCX,
    PS_JOB_OUTPUT_CASE,
    PS_JOB_OUTPUT_STACKS,
    PS_JOB_OUTPUT_COUNT,
} PsJobOutput;

/* The name that --format and the output's own option have, and the extension of its files. */
const char *ps_job_output_get_name(PsJobOutput output);
const char *ps_job_output_get_extension(PsJobOutput output);

/* Owns its strings. NULL and empty lists mean the default. */
typedef struct {
    /* What to read. */
    GStrv files;
    GStrv baselines;
    GStrv counters;     /* Patterns; other counters are left out. */
    char *computer;     /* Only this machine; "" for the files that belong to none. */
    PsRange wall_range; /* In the log's clock. */
    char *encoding;
    PsDateOrder date_order;
    gboolean has_utc_offset;
    int utc_offset_minutes;
    GStrv assignments;   /* Each "FILE=MACHINE": whose a file is, whatever its folder suggests. */
    char *password;      /* For archives. It is never stored or shown. */
    char *password_file; /* Gives the password, as its first line, when that is not set. */

    /* How to judge it. */
    GStrv thresholds;        /* Names or files; detected from the log by default. */
    GStrv knowledge;         /* Files or folders, besides the bundled ones and the user's folder. */
    GStrv answers;           /* Each "[COMPUTER:]NAME=VALUE". */
    gboolean recall_answers; /* Also those that were remembered for the log's machines. */
    char *interval;          /* "auto", "all" or seconds. */
    PsRange wall_around; /* When users complained, in the log's clock; PS_RANGE_ALL if unknown. */
    gboolean all_counters;
    char *symbols;         /* In the syntax of _NT_SYMBOL_PATH. */
    gboolean load_symbols; /* Allows downloads from a symbol server. */

    /* What to write. A report with a file of its own goes there and replaces what it finds. Each of
     * `formats` goes into `output_dir` under `name`, with a number added if that is taken. */
    char *html_file;
    char *xml_file;
    char *json_file;
    char *pdf_file;
    char *docx_file;
    char *case_file;
    char *stacks_file; /* Folded stacks of a trace's CPU samples. */
    GStrv formats;     /* Names of PsJobOutput. HTML by default, when no file is named either. */
    char *output_dir;  /* Created when it is missing. */
    char *name;        /* Without an extension; made from the first log's name by default. */
    gboolean anonymize;
    gboolean include_private; /* Keeps query strings, user names and client addresses. */

    /* For the cover of the reports. They replace what a case has, where they are set. */
    char *title;
    char *customer; /* It also brings back what was remembered as expected for that customer. */
    char *author;
    char *firm;
    char *logo_file;
    char *paper; /* "a4" or "letter". */
    gboolean appendix;

    /* How to run. */
    char *(*ask_password)(const char *archive); /* Returns NULL when the user gives none. */
    gboolean low_priority;
    int threads; /* 0 is one for each processor. */
} PsJob;

PsJob *ps_job_new(void);
PsJob *ps_job_copy(const PsJob *self);
void ps_job_free(PsJob *self);

/* Appends a copy of `item` to one of the job's lists. */
void ps_job_list_add(GStrv *list, const char *item);
guint ps_job_list_count(GStrv list);

/* Whether one of a job's `thresholds` is a bare name, such as "iis", and so no path. */
gboolean ps_is_bundled_name(const char *name);

/* For lists: the machine, or the first file's name and how many more there are. */
char *ps_job_get_title(const PsJob *self);

/* The same for what may be passed on. That of an anonymized job names no machine and no file. */
char *ps_job_get_public_title(const PsJob *self);

/* The name that reports get when `name` is not set. */
char *ps_job_get_default_name(const PsJob *self);

/* The file that is named for an output, or NULL. */
const char *ps_job_get_output_file(const PsJob *self, PsJobOutput output);

/* Whether the output goes into the output folder, under a name that we choose. */
gboolean ps_job_writes_into_folder(const PsJob *self, PsJobOutput output);

/* Whether any output has a file of its own; with `path`, whether one has that file. */
gboolean ps_job_names_output(const PsJob *self, const char *path);

/* Makes it save a new case too, unless it saves one already. */
void ps_job_want_case(PsJob *self);
void ps_job_forget_case(PsJob *self);

/* Makes its results replace those of the case at `path`, and its reports go into that folder. */
void ps_job_target_case(PsJob *self, const char *path);

/* Makes all of its reports go into `folder`, also those that had a file of their own. */
void ps_job_redirect(PsJob *self, const char *folder);

/* Without a filter. The options borrow from the job. */
PsReadOptions ps_job_get_read_options(const PsJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsJob, ps_job_free)
