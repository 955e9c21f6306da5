/* The events of one machine's captures as series, in all and for its busiest programs. */
#pragma once

#include "readers/capture/capture.h"
#include "readers/collector.h"

typedef struct PsCaptureRates PsCaptureRates;

/* `captures` are in the order of time, and must outlive the result. */
PsCaptureRates *ps_capture_rates_new(const GPtrArray *captures, PsRange timeline);
void ps_capture_rates_free(PsCaptureRates *self);

void ps_capture_rates_add(PsCaptureRates *self, const PsCaptureEvent *event);
void ps_capture_rates_publish(const PsCaptureRates *self, PsEvidenceCollector *collector,
                              const char *computer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsCaptureRates, ps_capture_rates_free)
