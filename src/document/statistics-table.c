/* Fills a row of figures for each series of an analysis. */
#include "document/statistics-table.h"

#include "document/wording.h"

#include <glib/gi18n-lib.h>

double ps_statistics_get_figure(const PsStatistics *statistics, PsStatistic which)
{
    g_return_val_if_fail(statistics != NULL, 0);

    const double figures[] = {statistics->min, statistics->avg,
                              statistics->max, statistics->trend_per_hour,
                              statistics->p95, statistics->stddev};

    return which < PS_STATISTIC_WITHOUT_OUTLIERS
               ? figures[which]
               : statistics->without_outliers[which - PS_STATISTIC_WITHOUT_OUTLIERS];
}

PsBlock *ps_statistics_table_new(const char *counter, gboolean with_trend)
{
    g_return_val_if_fail(counter != NULL, NULL);

    const char *titles[PS_STATISTIC_COUNT] = {_("Min"),       _("Avg"),       _("Max"),
                                              _("Trend/h"),   _("95th pct"),  _("Std dev"),
                                              _("Avg −10 %"), _("Avg −20 %"), _("Avg −30 %")};
    PsBlock *table = ps_block_new(PS_BLOCK_TABLE, NULL);

    ps_block_add_column(table, counter, PS_CELLS_TEXT);
    for (PsStatistic which = 0; which < PS_STATISTIC_COUNT; which++)
        if (with_trend || which != PS_STATISTIC_TREND)
            ps_block_add_column(table, titles[which], PS_CELLS_NUMBER);
    return table;
}

gboolean ps_block_has_statistics(const PsBlock *block)
{
    g_return_val_if_fail(block != NULL, FALSE);

    for (guint i = 0; i < block->rows->len; i++)
        if (!((const PsBlockRow *)block->rows->pdata[i])->series)
            return FALSE;
    return block->rows->len > 0 && block->columns->len > 0;
}

PsBlock *ps_statistics_table_refill(const PsBlock *table, const PsStatistics *statistics,
                                    PsRange range)
{
    g_return_val_if_fail(ps_block_has_statistics(table) && statistics != NULL, NULL);

    gboolean with_trend = ps_range_shows_trend(range);
    PsBlock *filled =
        ps_statistics_table_new(g_array_index(table->columns, PsBlockColumn, 0).title, with_trend);

    for (guint i = 0; i < table->rows->len; i++) {
        const PsBlockRow *old = table->rows->pdata[i];
        PsBlockRow *row = ps_block_add_row(filled);

        ps_block_row_add(row, ps_block_row_get(old, 0)->text);
        for (PsStatistic which = 0; which < PS_STATISTIC_COUNT; which++) {
            double value = ps_statistics_get_figure(&statistics[i], which);

            if (which != PS_STATISTIC_TREND)
                ps_block_row_take(row, ps_format_value(value, old->series->unit), value);
            else if (with_trend)
                ps_block_row_take(row, ps_word_overall_trend(&statistics[i], old->series->unit),
                                  value);
        }
    }
    return filled;
}
