/* The kernel's events for TCP and UDP. */
#pragma once

#include "readers/etw/decoders/pending.h"

/* Fills in `pending` from a send, a receive or a retransmission. The remote address is its subject
 * only where `names` keeps private details. */
void ps_etw_decode_network(PsEtwNames *names, PsEtwRecord *record, PsPendingEvent *pending);
