/* One threshold file, as PAL 2's XML describes it. Read-only and thread-safe once loaded.
 * Strings are "" rather than NULL unless a comment says otherwise; lines count from 1. */
#pragma once

#include "base/counter-path.h"
#include "base/notes.h"
#include "base/units.h"
#include "threshold/pattern.h"

#include <libxml/tree.h>

/* Far beyond any real file. They bound the time and memory that a hostile one can take. */
#define PS_THRESHOLD_FILE_MAX_SIZE (32 * 1024 * 1024)
#define PS_ANALYSIS_MAX_THRESHOLDS 255
#define PS_ANALYSIS_MAX_SOURCES 255

typedef struct PsThresholdFile PsThresholdFile;

typedef enum {
    PS_RESOURCE_CPU,
    PS_RESOURCE_MEMORY,
    PS_RESOURCE_HANDLES,
    PS_RESOURCE_DISK,
    PS_RESOURCE_NETWORK,
    PS_RESOURCE_APPLICATION,
} PsResource;

/* "cpu", "memory", "handles", "disk", "network" or "application". */
const char *ps_resource_to_string(PsResource resource);
gboolean ps_resource_from_string(const char *name, PsResource *resource);
PsResource ps_resource_guess(const PsCounterPath *english);

typedef enum {
    PS_CONDITION_NONE, /* A word other than Warning and Critical; its alerts are not counted. */
    PS_CONDITION_WARNING,
    PS_CONDITION_CRITICAL,
} PsCondition;

/* "info", "warning" or "critical". */
const char *ps_condition_to_string(PsCondition condition);

typedef struct {
    const char *text;
    int line; /* Of the text's first character. */
} PsCode;

typedef enum {
    PS_QUESTION_TEXT,
    PS_QUESTION_NUMBER, /* Also a text question whose default is a number. */
    PS_QUESTION_INTEGER,
    PS_QUESTION_BOOLEAN,
    PS_QUESTION_OPTIONS,
} PsQuestionKind;

typedef struct {
    const PsThresholdFile *file; /* NULL, like `node`, for the engine's own questions. */
    const xmlNode *node;
    int line;
    const char *name;
    const char *label; /* A short title; the name when the file gives none. */
    const char *prompt;
    const char *unit;        /* Such as "GB". */
    double minimum, maximum; /* NaN where there is none. */
    PsQuestionKind kind;
    gboolean is_text; /* Scripts see a string, even when it looks like a number. */
    const char *default_value;
    GStrv options; /* Never NULL. */
} PsQuestion;

typedef struct {
    const xmlNode *node;
    int line;
    gboolean generated;
    gboolean optional;
    const char *name;
    const char *expression; /* EXPRESSIONPATH. */
    const char *variable;
    int digits; /* Decimal places to show; -1 leaves it to the size of the number. */
    PsUnit unit;
    GPtrArray *patterns;  /* PsCounterPattern: the main path, then each ALTERNATIVE. */
    gboolean extended;    /* The file says MATCHING="Extended". */
    GPtrArray *excluded;  /* Instance names. */
    gboolean takes_total; /* FALLBACK="Total": an excluded total is used if nothing else matches. */
    PsCode code;          /* Of a generated source. */
} PsAnalysisSource;

typedef struct {
    const xmlNode *node;
    int line;
    const char *name;
    PsCondition condition;
    const char *condition_text;
    const char *color;
    int priority;
    const char *description; /* Raw HTML: see threshold/description.h. */
    PsCode code;
} PsThreshold;

typedef struct {
    PsCondition condition;
    PsCode code;
} PsBandRule;

typedef struct {
    const xmlNode *node; /* NULL for a chart that the engine adds. */
    int line;
    const char *title;
    const PsAnalysisSource *source; /* NULL when DATASOURCE names none of the analysis. */
    double max_limit;               /* NaN when there is none. */
    gboolean low_is_bad;
    GPtrArray *bands; /* PsBandRule. */
} PsChartRule;

/* A SOURCE element: where the limits come from. */
typedef struct {
    const char *text;
    const char *url;    /* "" unless it starts with http:// or https://. */
    gboolean judgement; /* The limit is the author's own. */
} PsCitation;

typedef struct {
    const PsThresholdFile *file;
    const xmlNode *node;
    int line;
    const char *name;
    const char *id;
    const char *category;
    gboolean enabled;
    gboolean collected;         /* False where Windows lacks its counters, as it does esxtop's. */
    gboolean from_all_counters; /* Made for a counter that no other analysis names. */
    PsResource resource;
    double longest_dip;      /* Seconds within the limit that do not end a lasting run. */
    const char *description; /* Raw HTML, like `next_steps`: see threshold/description.h. */
    const char *next_steps;
    GPtrArray *citations;  /* PsCitation. */
    GPtrArray *sources;    /* PsAnalysisSource. */
    GPtrArray *thresholds; /* PsThreshold. */
    GPtrArray *charts;     /* PsChartRule. */
    const char *problem;   /* Why it cannot run as written; NULL when it can. */
    int problem_line;
} PsAnalysis;

typedef struct {
    const char *path;
    int line;
} PsInheritance;

struct PsThresholdFile {
    const char *path;
    gboolean bundled; /* It came with the program. Any other file's rules are the user's own. */
    GBytes *bytes;    /* The file as it was read; NULL for one that was made in memory. */
    const xmlNode *node;
    const char *title;
    const char *description;
    const char *version;
    const char *owners;
    const char *feedback;
    GStrv detect;         /* DETECT: patterns of the objects that show the product. Never NULL. */
    GPtrArray *inherits;  /* PsInheritance. */
    GPtrArray *questions; /* PsQuestion. */
    GPtrArray *analyses;  /* PsAnalysis, disabled ones too. */
    PsNotes *notes;
    GStringChunk *strings; /* Private. */
};

/* A file without analyses, for ps_threshold_file_add_counter(). */
PsThresholdFile *ps_threshold_file_new(const char *path);

/* Adds an analysis that only charts every instance of a counter. Do it before sharing the file. */
const PsAnalysis *ps_threshold_file_add_counter(PsThresholdFile *self,
                                                const PsCounterPath *english);

/* Fails only when the file as a whole is unusable. A faulty analysis has a `problem` instead. */
PsThresholdFile *ps_threshold_file_load(const char *path, GError **error);

/* `path` names the bytes in messages and says where inherited files are; it need not exist. */
PsThresholdFile *ps_threshold_file_parse(const char *path, const void *data, gsize size,
                                         GError **error);
PsThresholdFile *ps_threshold_file_ref(PsThresholdFile *self);
void ps_threshold_file_unref(PsThresholdFile *self);

/* Whether any of its EXCLUDE elements names the instance of this counter. */
gboolean ps_analysis_source_excludes(const PsAnalysisSource *self, const PsCounterPath *path);

/* Every block of code in a new array of borrowed PsCode: sources, then bands, then thresholds. */
GPtrArray *ps_analysis_list_code(const PsAnalysis *self);

/* Whether a source or a threshold holds the variable `name`, so that the verdict may rest on it. */
gboolean ps_analysis_mentions(const PsAnalysis *self, const char *name);

/* Whether the code takes the number of processors from the Count of this source, as PAL's does. */
gboolean ps_code_counts_processors(const PsCode *self, const PsAnalysisSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsThresholdFile, ps_threshold_file_unref)
