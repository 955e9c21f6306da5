/* Turns one job over the logs of many machines into a job for each. */
#pragma once

#include "job/sources/sources.h"

/* An array of PsJob with `job`'s settings, one for each machine of `sources`, ordered by machine.
 * The sources may be a survey. Nothing is read. A skipped file that belongs to no machine gets a
 * job of its own, so that its failure is seen. Each job can also run alone. */
GPtrArray *ps_batch_make_jobs(const PsJob *job, const PsJobSources *sources);
