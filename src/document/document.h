/* The results of a run as a tree of sections that hold blocks. It is plain data, worded in the
 * user's language, and needs only logs for its charts. HTML, PDF, Word and the window render it. */
#pragma once

#include "document/block.h"

typedef enum {
    PS_SECTION_SUMMARY,  /* Page one. ps_document_update() writes its blocks. */
    PS_SECTION_GROUP,    /* Holds other sections, and perhaps a few blocks before them. */
    PS_SECTION_FINDING,  /* Or an observation, if its grade is PS_GRADE_INFO. */
    PS_SECTION_ANALYSIS, /* One analysis on one computer. */
    PS_SECTION_TRACE,
    PS_SECTION_OTHER,
} PsSectionKind;

/* Every document has these four sections, in this order and before all others. */
#define PS_SUMMARY_ID "summary"
#define PS_FINDINGS_ID "findings"
#define PS_CHARTS_ID "charts" /* Those that the engineer built, a section for each. */
#define PS_OBSERVATIONS_ID "observations"

/* The key of blocks that an analysis has on every computer. A report gives them once. */
#define PS_GUIDANCE_KEY "guidance"

/* The key of blocks that tell of an attachment, and go where that cannot be offered. */
#define PS_ATTACHMENT_KEY "attachment"

/* What a finding is, apart from its blocks. Any string may be NULL. */
typedef struct {
    /* These identify it in another run of the same logs, with the section's computer. */
    char *cause; /* "sql-blocking". */
    char *resource;
    GStrv suspects;   /* The processes, the likeliest first. Never NULL. */
    GArray *episodes; /* PsRange, in time order. Never NULL. */

    /* "412 of 1,000 machines" where it stands for several; else NULL. The episodes are then those
     * of all, and the section's computer is the most urgent one. */
    char *machines;

    /* Where those differ in their culprits: the same text only for the same set of troubles. */
    char *mixture;

    /* Plain sentences for page one. */
    char *when;
    char *summary;
    char *impact;
    char *reason;
    GStrv advice; /* Never NULL. */

    /* What the engineer changed. ps_document_update() says so in the section and the summary. */
    char *original_title;   /* NULL unless it was retitled. */
    PsGrade original_grade; /* PS_GRADE_NONE unless it was graded anew. */
    char *remark;
    char *expected; /* Why it is expected. This makes it an observation. */
    gboolean is_added;
    gboolean is_moved;
} PsSectionFinding;

typedef struct PsSection PsSection;

/* Owns all that it points to. Its strings are plain text and never NULL, except where noted. */
struct PsSection {
    char *id; /* Unique, and the same in every run that gives the same result. */
    PsSectionKind kind;
    char *title;
    char *subtitle; /* A line under the title: the machine and the time, for example. */
    char *computer; /* "" unless it is about one. */
    char *keywords; /* What a search should find besides the three above. */
    PsGrade grade;
    PsRange range;        /* The time that it is about, or PS_RANGE_ALL. */
    guint count;          /* Of what it lists, for an outline to show; or 0. */
    gboolean is_detail;   /* It goes into the appendix of a report, with its children. */
    gboolean is_left_out; /* By the engineer. Reports skip it; the window still lists it. */

    /* For an analysis, the path or bundled name of its threshold file, unless that is anonymised;
     * else NULL. */
    char *file;

    /* Its place among the outcomes or the traces of the PsReport, for as long as that lives. */
    guint position;

    PsSectionFinding *finding; /* NULL unless the kind is PS_SECTION_FINDING. */
    GPtrArray *blocks;         /* PsBlock. */
    GPtrArray *children;       /* PsSection. */
};

PsSection *ps_section_new(PsSectionKind kind, const char *id, const char *title);
void ps_section_free(PsSection *self);

/* These take what they are given, and return it. */
PsBlock *ps_section_add_block(PsSection *self, PsBlock *block);
PsSection *ps_section_add_child(PsSection *self, PsSection *child);

/* Adds a block of plain text. NULL or "" adds nothing, and returns NULL. */
PsBlock *ps_section_add_text(PsSection *self, PsBlockType type, const char *text);

/* Adds a paragraph that begins with `label`, if any, in bold. A `text` of NULL adds nothing, and
 * returns NULL. */
PsBlock *ps_section_add_labelled(PsSection *self, const char *label, const char *text);

/* Whether a report has anything to show of it. A group without children has not, for example. */
gboolean ps_section_is_shown(const PsSection *self);

/* Replaces a string of a section, a finding or a cover by a valid copy of `text`. */
void ps_set_text(char **field, const char *text);

typedef enum {
    PS_PAPER_A4,
    PS_PAPER_LETTER,
} PsPaper;

/* What the engineer says about the report. Any pointer may be NULL. */
typedef struct {
    char *title; /* Replaces the document's own. */
    char *customer;
    char *author;
    char *firm;
    char *date;   /* As it is shown. */
    GBytes *logo; /* A PNG file. */
    PsPaper paper;
    gboolean has_appendix; /* PDF, Word and printed HTML include the detail. */
} PsCover;

/* Replaces the contents of `self`, which may be all zeros, by a copy of `other`. */
void ps_cover_assign(PsCover *self, const PsCover *other);
void ps_cover_clear(PsCover *self);

/* Read-only and thread-safe once shared: change a copy. */
typedef struct {
    char *title;    /* The machines, or whatever else names the run. */
    char *subtitle; /* The time and size of the logs. */
    char *language; /* The code of that in which the sections were worded: "en". */
    PsCover cover;
    PsRange range;

    /* For a strip: the worst PsGrade of the alerts in each of equal parts of `range`, as a digit.
     */
    char *alert_grades;

    /* The verdict if there were no finding: PS_GRADE_OK or PS_GRADE_UNKNOWN, with its words. */
    PsGrade base_grade;
    char *base_headline;
    GPtrArray *scope; /* PsBlock that end the summary: what was and was not judged. */

    /* The verdict. ps_document_update() derives it. */
    PsGrade grade;
    char *headline;

    GPtrArray *sections; /* PsSection. */
    GArray *events;      /* PsChartEvent, in time order. */
    PsLog *derived;      /* The series with PS_ORIGIN_DERIVED, in an order that matters; or NULL. */
} PsDocument;

/* It has the four standard sections, all empty. */
PsDocument *ps_document_new(const char *title);

/* Copies the cover and the sections, and shares the blocks, events and series. */
PsDocument *ps_document_copy(const PsDocument *self);
PsDocument *ps_document_ref(PsDocument *self);
void ps_document_unref(PsDocument *self);

/* Borrowed. NULL when there is none. It walks the tree. */
PsSection *ps_document_find(const PsDocument *self, const char *id);

/* The cover's title, or else the document's. */
const char *ps_document_get_title(const PsDocument *self);

/* Derives all that follows from the findings: moves each to PS_FINDINGS_ID or PS_OBSERVATIONS_ID by
 * its grade, says in it what was changed by hand, and writes the verdict and the summary. Call it
 * after any change. Calling it again changes nothing. */
void ps_document_update(PsDocument *self);

/* What its charts are drawn from. `baseline` may be NULL. */
PsChartSource *ps_document_open_charts(const PsDocument *self, PsLog *log, PsLog *baseline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsSection, ps_section_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsDocument, ps_document_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PsCover, ps_cover_clear)
