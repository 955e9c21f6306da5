/* The settings of a job as properties, to which the wizard's controls are bound. */
#pragma once

#include "job/job.h"

/* The value of "utc-offset" while the job sets none. */
#define PS_NO_UTC_OFFSET G_MININT

/* The flags that bind a control to a property. */
#define PS_BIND_CONTROL (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

/* Each property is the PsJob field of that name, and notifies only when its value changes:
 *
 *   strings   "encoding", "password", "interval", "output-dir", "name", "customer"
 *   lists     "files", "assignments", "baselines", "thresholds", "formats"
 *   booleans  "all-counters", "load-symbols", "anonymize", "include-private", "low-priority"
 *   times     "begin", "end", "around-begin", "around-end"
 *   integers  "date-order", "utc-offset"
 *
 * Emits "replaced" after ps_job_form_replace() has notified them all. */
#define PS_TYPE_JOB_FORM (ps_job_form_get_type())
G_DECLARE_FINAL_TYPE(PsJobForm, ps_job_form, PS, JOB_FORM, GObject)

PsJobForm *ps_job_form_new(void);

/* Borrowed until the next change. */
const PsJob *ps_job_form_get_job(PsJobForm *self);

/* Takes `job`. */
void ps_job_form_replace(PsJobForm *self, PsJob *job);
