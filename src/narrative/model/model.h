/* What a narrative holds: the verdict, the findings and all else that a report tells. */
#pragma once

#include "analysis/evaluation.h"
#include "knowledge/knowledge.h"
#include "narrative/model/finding.h"

#include <glib/gi18n-lib.h>

typedef enum {
    PS_CONTEXT_REBOOT,
    PS_CONTEXT_GAP,
    PS_CONTEXT_RECURRENCE,
    PS_CONTEXT_SET_ASIDE, /* Alerts that make no finding, such as spikes and warm-up, and why. */
} PsContextNoteKind;

/* "reboot", "gap", "recurrence" or "set-aside". */
const char *ps_context_note_kind_to_string(PsContextNoteKind kind);

/* Something that a reader should know, and that is no fault in itself. */
typedef struct {
    PsContextNoteKind kind;
    char *computer;
    PsRange range;
    char *text;
} PsContextNote;

typedef enum {
    PS_HEALTH_GOOD,
    PS_HEALTH_WARNING,
    PS_HEALTH_CRITICAL,
    PS_HEALTH_UNKNOWN, /* No finding, but too little could be checked to call that healthy. */
} PsHealth;

/* "healthy", "warning", "critical" or "unknown". */
const char *ps_health_to_string(PsHealth health);

/* Stands among the names of other machines for one whose log gives none. */
#define PS_UNNAMED_MACHINE N_("(no name)")

/* For evidence that no rule judges. */
#define PS_HEADLINE_UNJUDGED N_("A summary, without a verdict")

/* Counters that left their own pattern together, whatever the rules say. */
typedef struct {
    char *computer;
    gboolean is_odd_machine; /* Instead, a counter that is unlike that of the machine's peers. */
    PsRange range;
    double score; /* The larger, the more unusual. */
    char *summary;
    GPtrArray *counters; /* PsSeries, the most unusual first. */
    PsFindingChart chart;
} PsUnusualNote;

/* When a counter will reach its limit, if it goes on as it has. */
typedef struct {
    char *computer;
    PsSeries *series;
    PsUnit unit;
    double limit;
    PsTime reached_at, earliest, latest; /* `latest` is PS_TIME_NONE where it may be never. */
    char *summary;
    PsFindingChart chart;
} PsForecastNote;

/* The findings of a baseline against those of the log, as PsFinding. In a fleet, a trouble may be
 * resolved on some machines, persist on others and be new on yet others. */
typedef struct {
    GPtrArray *resolved; /* The baseline's: their times and series are those of its log. */
    GPtrArray *persisting;
    GPtrArray *added;
    GPtrArray *untested; /* The baseline's, at a time of day or on counters that the log lacks. */
    char *summary;
} PsComparison;

typedef enum {
    PS_LANGUAGE_ENGLISH,
    PS_LANGUAGE_USER, /* That of the locale. */
} PsLanguage;

typedef struct PsNarrative PsNarrative;

/* Read-only and thread-safe. Series and outcomes are borrowed from the evaluation, which it keeps
 * alive. */
struct PsNarrative {
    PsEvaluation *evaluation;
    const PsKnowledge *knowledge; /* That of the diagnosis. */
    PsHealth health;
    const char *headline; /* Without findings: what was judged, or why there is no verdict. */
    char *busiest;        /* The process that a trace or a capture alone points at, or NULL. */
    char *summary;        /* A sentence or two on the whole log. */
    char *complaint;      /* What the logs show at the time of the complaint, or NULL. */
    char *odd_machines;   /* A sentence that names those which are unlike their peers, or NULL. */

    GPtrArray *findings;      /* PsFinding, the most important first. */
    GPtrArray *observations;  /* PsFinding, likewise. */
    GPtrArray *unusual;       /* PsUnusualNote: odd machines, then times; the most unusual first. */
    GPtrArray *forecasts;     /* PsForecastNote, the soonest first. */
    PsComparison *comparison; /* NULL without a baseline. */
    GPtrArray *context;       /* PsContextNote, by computer and kind. */

    GPtrArray *unchecked; /* Sentences on what could not be checked. */
    GPtrArray *unjudged;  /* The English names of logged objects that no rule read. */
    GPtrArray *doubts;    /* Sentences, each a reason why no finding would not mean healthy. */

    /* The same in English, with every list in the same order, for JSON and XML. It is this
     * narrative itself where that is English. */
    PsNarrative *english;
};

/* How many of the first unusual notes are of odd machines. `self` may be NULL. */
static inline guint ps_narrative_count_odd(const PsNarrative *self)
{
    guint count = 0;

    while (self != NULL && count < self->unusual->len &&
           ((const PsUnusualNote *)self->unusual->pdata[count])->is_odd_machine)
        count++;
    return count;
}
