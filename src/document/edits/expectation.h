/* "This is expected": a trouble that the engineer knows of, such as the nightly virus scan. */
#pragma once

#include "document/document.h"
#include "document/stored/record.h"

#define PS_MINUTES_PER_DAY (24 * 60)

/* Owns its strings. */
typedef struct {
    char *reason;
    char *computer; /* NULL for any machine. */
    char *process;  /* Whatever this process caused, under any title. If it is NULL, */
    char *cause;    /* the findings of this cause that blame no process, or of this mixture. */

    /* Minutes of the logged machine's day. They may pass midnight; equal ones are the whole day. */
    guint from_minute;
    guint to_minute;
} PsExpectation;

extern const PsStoredRecordType ps_expectation_record;

/* A proposal for a finding: its process and machine, and the whole hours that hold its episodes. */
PsExpectation *ps_expectation_new_for_finding(const PsSection *finding, const PsClock *clock);
PsExpectation *ps_expectation_copy(const PsExpectation *self);
void ps_expectation_free(PsExpectation *self);

/* Whether they differ in nothing but the reason. */
gboolean ps_expectation_equal(gconstpointer a, gconstpointer b);

/* A finding with even one episode outside the hours, or on another machine, is not covered. */
gboolean ps_expectation_covers(const PsExpectation *self, const PsSection *finding,
                               const PsClock *clock);

/* What is remembered for a customer, in the configuration folder. These block. The list is of
 * PsExpectation, and empty for an unknown customer. */
GPtrArray *ps_expectations_recall(const char *customer, GError **error);
gboolean ps_expectation_remember(const PsExpectation *self, const char *customer, GError **error);
gboolean ps_expectation_forget(const PsExpectation *self, const char *customer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsExpectation, ps_expectation_free)
