/* Dates that could be read two ways are settled by the user, or by a counter log of those days. */
#include "readers/dates.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gboolean meets(PsRange range, const PsLog *counters)
{
    PsRange log = ps_log_get_range(counters);

    return range.end >= log.begin - PS_DAY && range.begin <= log.end + PS_DAY;
}

PsDateOrder ps_dates_settle_order(PsEvidenceCollector *collector, const char *name,
                                  const PsDateEvidence *dates, GError **error)
{
    g_return_val_if_fail(collector != NULL && name != NULL && dates != NULL, PS_DATE_ORDER_AUTO);

    const PsEvidenceOptions *options = collector->options;
    PsDateOrder order = ps_date_evidence_get_order(dates, 0);

    if (options->date_order != PS_DATE_ORDER_AUTO && order != PS_DATE_ORDER_AUTO &&
        dates->valid[options->date_order] < dates->valid[order])
        return order;
    if (options->date_order != PS_DATE_ORDER_AUTO)
        return options->date_order;
    if (dates->valid[PS_DATE_ORDER_MDY] != dates->valid[PS_DATE_ORDER_DMY] ||
        order == PS_DATE_ORDER_YMD)
        return order;
    if (!dates->order_matters || dates->valid[PS_DATE_ORDER_MDY] == 0)
        return PS_DATE_ORDER_MDY;

    gboolean month_first =
        options->counters != NULL && meets(dates->range[PS_DATE_ORDER_MDY], options->counters);
    gboolean day_first =
        options->counters != NULL && meets(dates->range[PS_DATE_ORDER_DMY], options->counters);
    if (month_first != day_first) {
        ps_notes_add(
            collector->evidence->notes, name, 0,
            month_first
                ? N_("Its dates were read with the month first, which fits the counter log.")
                : N_("Its dates were read with the day first, which fits the counter log."));
        return month_first ? PS_DATE_ORDER_MDY : PS_DATE_ORDER_DMY;
    }
    ps_error_set(error, PS_ERROR_AMBIGUOUS_DATES,
                 "%s: Its dates can be read with the day or the month first. Choose the order "
                 "(--date-order mdy or dmy).",
                 name);
    return PS_DATE_ORDER_AUTO;
}
