/* The reader of each format, in the order in which they are asked. */
#include "readers/dispatch/formats.h"

#include "log/names/names.h"
#include "readers/blg/blg-reader.h"
#include "readers/etw/etw.h"
#include "readers/events/events.h"
#include "readers/facts/facts.h"
#include "readers/perfmon/text-reader.h"
#include "readers/procmon/procmon.h"
#include "readers/value-rows/value-rows.h"
#include "readers/web/web.h"

/* Performance Monitor's text comes last, because it accepts almost any table that has times. */
static const PsReader readers[] = {
    {PS_EVIDENCE_NONE, ps_blg_sniff, ps_blg_peek, .read_counters = ps_blg_read},
    {PS_EVIDENCE_ETW, ps_etw_sniff, ps_etw_peek, .read_evidence = ps_etw_read},
    {PS_EVIDENCE_EVENTS, ps_events_sniff, ps_events_peek, .read_evidence = ps_events_read},
    {PS_EVIDENCE_PROCMON, ps_procmon_sniff, ps_procmon_peek, .read_evidence = ps_procmon_read},
    {PS_EVIDENCE_WEB, ps_web_sniff, ps_web_peek, .read_evidence = ps_web_read},
    {PS_EVIDENCE_NONE, ps_facts_sniff, ps_facts_peek, .read_facts = ps_facts_read},
    {PS_EVIDENCE_NONE, ps_names_sniff},
    {PS_EVIDENCE_NONE, ps_counter_details_sniff},
    {PS_EVIDENCE_NONE, ps_value_rows_sniff, ps_value_rows_peek,
     .read_counters = ps_value_rows_read},
    {PS_EVIDENCE_NONE, ps_text_sniff, ps_text_peek, .read_counters = ps_text_read},
};

const PsReader *ps_readers_get(gsize *count)
{
    g_return_val_if_fail(count != NULL, NULL);

    *count = G_N_ELEMENTS(readers);
    return readers;
}

const PsReader *ps_reader_find(PsInput *input)
{
    g_return_val_if_fail(input != NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (readers[i].sniff(input))
            return &readers[i];
    }
    return NULL;
}
