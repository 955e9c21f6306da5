/* The list of jobs. */
#pragma once

#include <adwaita.h>

#include "job/queue/queue.h"

/* The read-only property "pending" is the number of jobs that wait or run. */
#define PS_TYPE_QUEUE_VIEW (ps_queue_view_get_type())
G_DECLARE_FINAL_TYPE(PsQueueView, ps_queue_view, PS, QUEUE_VIEW, AdwBin)

/* Call it once. `problem` says why the queue is not being saved, or is NULL. */
void ps_queue_view_set_queue(PsQueueView *self, PsQueue *queue, const char *problem);
