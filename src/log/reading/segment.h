/* The rows under one header: a whole file, or a part of a text file that joins several. */
#pragma once

#include "input/input.h"
#include "log/series-private.h"

typedef struct {
    guint counter; /* Its number in PsCounters. */
    guint column;  /* In the grid, or PS_SINK_UNWANTED. */
} PsSegmentColumn;

/* From `row` on, rows have `value`: an offset in minutes, or consecutive line numbers. */
typedef struct {
    gsize row;
    gint64 value;
} PsRowMark;

typedef enum {
    PS_ZONE_UNKNOWN,
    PS_ZONE_AT_START, /* One offset is stated; changes of the clock are inferred from the times. */
    PS_ZONE_EXACT,
} PsZoneKnowledge;

typedef struct {
    PsInput *input; /* Borrowed. */
    const char *format;
    GArray *columns;
    GArray
        *compared; /* The columns for log/reading/namesakes.h, whether or not the job wants them. */
    guint layout;  /* A hash of all its counters, without their computer. */
    const char *computer; /* As PsCounters spells it; "" for none, and NULL without any path. */
    gboolean has_several_computers;
    gboolean is_of_another_machine; /* Than the one that the job is for. */
    PsGrid *grid;                   /* The rows whose wall-clock time lies in `window`. */
    PsRange window;

    /* What the reader saw, in the order of the file and outside the window too. */
    PsSequence *walls;
    GArray *offsets;
    GArray *lines; /* Where there are none, or the value is 0, the line is unknown. */
    PsZoneKnowledge zone;
    PsTime wrap;        /* Where the times lack a date: after how long they start again. */
    PsRange wall_range; /* Of the whole file, also where the reader skipped some. */

    /* Set by ps_row_times_build(). */
    PsClock *clock;
    PsSequence *times; /* Of the grid's rows, which are now in order. */
    PsTime period;
    gboolean clock_changes;
    PsTime shift; /* To add to `times`, once an unknown zone has been assumed. */
} PsSegment;

PsSegment *ps_segment_new(PsInput *input, const char *format, PsStore *store, PsRange window);
void ps_segment_free(PsSegment *self);

/* Forgets the rows, to read them again. */
void ps_segment_restart(PsSegment *self, PsStore *store);

void ps_segment_add_wall(PsSegment *self, PsTime wall);
gint64 ps_segment_get_line(const PsSegment *self, gsize row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsSegment, ps_segment_free)
