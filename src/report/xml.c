/* Streams the XML report, copying each element of the threshold files and adding its results. */
#include "report/xml.h"

#include "base/signature.h"

#include <math.h>

typedef struct {
    const PsReport *report;
    PsOutput *output;
    PsWork *work;
    GHashTable *columns; /* From a PsSeries of the log to its column; the time is column 0. */

    /* The outcomes of the analysis that is being written, one for each computer. */
    PsOutcome **outcomes;
    guint outcome_count;
} Writer;

static const char *const figure_names[PS_FIGURE_COUNT] = {"MIN", "AVG", "MAX", "TREND"};

/* A threshold file may itself be an earlier report, whose results must not show through. */
static const char *const result_names[] = {
    "AllCountersFound",
    "STATUS",
    "REASON",
    "FILEPATHS",
    "MINWARNINGVALUE",
    "MAXWARNINGVALUE",
    "MINCRITICALVALUE",
    "MAXCRITICALVALUE",
    "COUNTERINSTANCE",
    "ALERT",
    NULL,
};

static void write_escaped(PsOutput *output, const char *text, gboolean is_attribute)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *plain = valid;

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean is_space = c == '\n' || c == '\t';
        gboolean is_forbidden = (c < 0x20 && !is_space && c != '\r') || c == 0xfffe || c == 0xffff;

        if (!is_forbidden && c != '&' && c != '<' && c != '>' && c != '\r' &&
            !(is_attribute && (is_space || c == '"')))
            continue;
        ps_output_write(output, plain, (gsize)(at - plain));
        ps_output_printf(output, "&#%u;", is_forbidden ? 0xfffd : c);
        plain = g_utf8_next_char(at);
    }
    ps_output_print(output, plain);
}

static void write_attribute(Writer *self, const char *name, const char *suffix, const char *value)
{
    ps_output_printf(self->output, " %s%s=\"", name, suffix);
    write_escaped(self->output, value ? value : "", TRUE);
    ps_output_print(self->output, "\"");
}

static void write_text(Writer *self, const char *name, const char *value)
{
    write_attribute(self, name, "", value);
}

static void write_boolean(Writer *self, const char *name, gboolean value)
{
    write_text(self, name, value ? "True" : "False");
}

/* Readers of PAL's reports expect the digits that DATATYPE names. */
static const char *format_number(char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value, int digits)
{
    if (!isfinite(value))
        return "";
    if (digits >= 0 && fabs(value) < 1e15)
        value = rint(value * pow(10, digits)) / pow(10, digits);
    return ps_format_exact(buffer, value);
}

static void write_number(Writer *self, const char *name, double value, int digits)
{
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    ps_output_printf(self->output, " %s=\"%s\"", name, format_number(buffer, value, digits));
}

static void begin_copy(Writer *self, const xmlNode *node)
{
    ps_output_printf(self->output, "<%s", node->name);
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;

        if (attribute->ns || strchr(name, ':') || g_strv_contains(result_names, name))
            continue;
        xmlChar *value = xmlNodeListGetString(node->doc, attribute->children, TRUE);
        write_text(self, name, (const char *)value);
        xmlFree(value);
    }
}

static void write_node(Writer *self, const xmlNode *node);

static void write_children(Writer *self, const xmlNode *node)
{
    ps_output_print(self->output, ">");
    for (const xmlNode *child = node->children; child; child = child->next)
        write_node(self, child);
}

static void collect_slice(const PsSliceStatistics *statistics, gpointer slices)
{
    g_array_append_vals(slices, statistics, 1);
}

static double get_figure(const PsSliceStatistics *statistics, PsFigure figure)
{
    const double figures[PS_FIGURE_COUNT] = {statistics->min, statistics->avg, statistics->max,
                                             statistics->trend_per_hour};

    return figures[figure];
}

/* An empty slice is a dash, as it is in PAL's generated series. */
static void write_quantized(Writer *self, const PsOutcomeSeries *series)
{
    const PsSlices *slices = series->outcome->slices;
    g_autoptr(GArray) filled = g_array_new(FALSE, FALSE, sizeof(PsSliceStatistics));
    char buffer[G_ASCII_DTOSTR_BUF_SIZE];

    ps_slices_measure(slices, series->series, series->restarts, collect_slice, filled);
    for (PsFigure figure = 0; figure < PS_FIGURE_COUNT; figure++) {
        const PsSliceStatistics *next = (const PsSliceStatistics *)(gconstpointer)filled->data;
        guint left = filled->len;

        ps_output_printf(self->output, " QUANTIZED%s=\"", figure_names[figure]);
        for (gsize slice = 0; slice < ps_slices_get_count(slices); slice++) {
            const char *text = "-";

            if (left > 0 && next->slice == slice) {
                text = format_number(buffer, get_figure(next++, figure), series->source->digits);
                left--;
            }
            ps_output_print(self->output, slice > 0 ? "," : "");
            ps_output_print(self->output, text);
        }
        ps_output_print(self->output, "\"");
    }
}

static void write_instance(Writer *self, const PsOutcomeSeries *series,
                           const PsStatistics *statistics)
{
    guint column = GPOINTER_TO_UINT(g_hash_table_lookup(self->columns, series->series));
    int digits = series->source->digits;

    ps_output_print(self->output, "<COUNTERINSTANCE");
    write_text(self, "NAME", series->english->text);
    write_text(self, "COUNTERPATH", series->english->text);
    write_text(self, "COUNTERCOMPUTER", series->english->computer);
    write_text(self, "COUNTEROBJECT", series->english->object);
    write_text(self, "COUNTERNAME", series->english->counter);
    write_text(self, "COUNTERINSTANCE", series->english->instance);
    if (strcmp(series->path->text, series->english->text) != 0)
        write_text(self, "LOGGEDPATH", series->path->text);
    if (column > 0) {
        write_number(self, "COUNTERDATAINDEX", column, 0);
        write_boolean(self, "ISALLNULL", statistics->count == 0);
    }
    write_number(self, "MIN", statistics->min, digits);
    write_number(self, "AVG", statistics->avg, digits);
    write_number(self, "MAX", statistics->max, digits);
    write_number(self, "TREND", statistics->trend_per_hour, digits);
    write_number(self, "STDDEV", statistics->stddev, digits);
    write_number(self, "PERCENTILESEVENTYTH", statistics->without_outliers[2], digits);
    write_number(self, "PERCENTILEEIGHTYTH", statistics->without_outliers[1], digits);
    write_number(self, "PERCENTILENINETYTH", statistics->without_outliers[0], digits);
    write_quantized(self, series);
    ps_output_print(self->output, "/>\n");
}

static void write_slice_time(Writer *self, PsTime time)
{
    PsDate date = ps_time_to_date(ps_clock_to_wall(ps_log_get_clock(self->report->log), time));

    ps_output_printf(self->output, "%04d.%02d.%02d-%02d:%02d:%02d", date.year, date.month, date.day,
                     date.hour, date.minute, date.second);
}

static void write_alert(Writer *self, const PsAlert *alert)
{
    const PsOutcome *outcome = alert->series->outcome;
    const PsThreshold *threshold = alert->broken.worst;
    gsize slice = alert->statistics.slice;

    ps_output_printf(self->output,
                     "<ALERT TIMESLICEINDEX=\"%" G_GSIZE_FORMAT "\" TIMESLICERANGE=\"", slice);
    write_slice_time(self, ps_slices_get_begin(outcome->slices, slice));
    ps_output_print(self->output, " - ");
    write_slice_time(self, ps_slices_get_end(outcome->slices, slice));
    ps_output_print(self->output, "\"");
    write_text(self, "CONDITIONCOLOR", threshold->color);
    write_text(self, "CONDITION", threshold->condition_text);
    write_text(self, "CONDITIONNAME", threshold->name);
    write_number(self, "CONDITIONPRIORITY", threshold->priority, 0);
    write_text(self, "COUNTER", alert->series->english->text);
    write_text(self, "PARENTANALYSIS", outcome->analysis->name);
    write_boolean(self, "ISINTERNALONLY", FALSE);
    for (PsFigure figure = 0; figure < PS_FIGURE_COUNT; figure++) {
        const PsThreshold *broken = alert->broken.by_figure[figure];
        const char *name = figure_names[figure];

        write_attribute(self, name, "COLOR", broken ? broken->color : "White");
        ps_output_printf(self->output, " %sPRIORITY=\"%d\"", name, broken ? broken->priority : 0);
        write_number(self, name, get_figure(&alert->statistics, figure),
                     alert->series->source->digits);
    }
    ps_output_print(self->output, "/>\n");
}

/* The series of the data source `node`, or with NULL of every one. */
static GPtrArray *list_series(const Writer *self, const xmlNode *node)
{
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < self->outcome_count; i++) {
        const GPtrArray *all = self->outcomes[i]->series;

        for (guint j = 0; j < all->len; j++) {
            if (!node || ((const PsOutcomeSeries *)all->pdata[j])->source->node == node)
                g_ptr_array_add(found, all->pdata[j]);
        }
    }
    return found;
}

static void write_instances(Writer *self, const xmlNode *node)
{
    g_autoptr(GPtrArray) series = list_series(self, node);
    g_autofree PsStatistics *statistics =
        ps_outcome_series_measure_first(series, series->len, self->work);

    for (guint i = 0; i < series->len && ps_work_continue(self->work, NULL); i++)
        write_instance(self, series->pdata[i], &statistics[i]);
}

static void write_alerts(Writer *self)
{
    g_autoptr(GPtrArray) all = list_series(self, NULL);

    for (guint i = 0; i < all->len && ps_work_continue(self->work, NULL); i++) {
        const PsOutcomeSeries *series = all->pdata[i];
        g_autoptr(GArray) alerts =
            series->alert_count > 0 ? ps_outcome_series_list_alerts(series) : NULL;

        for (guint k = 0; alerts && k < alerts->len; k++)
            write_alert(self, &g_array_index(alerts, PsAlert, k));
    }
}

/* The XML has one band for each chart, so it spans those of all machines. */
static void write_band(Writer *self, const xmlNode *node, PsCondition condition, const char *name)
{
    double low = (double)NAN;
    double high = (double)NAN;

    for (guint i = 0; i < self->outcome_count; i++) {
        for (guint j = 0; j < self->outcomes[i]->charts->len; j++) {
            const PsOutcomeChart *chart = self->outcomes[i]->charts->pdata[j];

            for (guint k = 0; chart->rule->node == node && k < chart->bands->len; k++) {
                const PsOutcomeBand *band = &g_array_index(chart->bands, PsOutcomeBand, k);

                if (band->condition == condition) {
                    low = fmin(low, band->low);
                    high = fmax(high, band->high);
                }
            }
        }
    }

    char buffer[G_ASCII_DTOSTR_BUF_SIZE];
    if (!isnan(low)) {
        write_attribute(self, "MIN", name, format_number(buffer, low, -1));
        write_attribute(self, "MAX", name, format_number(buffer, high, -1));
    }
}

static void write_node(Writer *self, const xmlNode *node)
{
    const char *name = (const char *)node->name;
    const char *content = (const char *)node->content;

    if (node->type == XML_CDATA_SECTION_NODE && !strstr(content, "]]>"))
        ps_output_printf(self->output, "<![CDATA[%s]]>", content);
    else if (node->type == XML_CDATA_SECTION_NODE || node->type == XML_TEXT_NODE)
        write_escaped(self->output, content, FALSE);
    if (node->type != XML_ELEMENT_NODE || g_strv_contains(result_names, name))
        return;

    begin_copy(self, node);
    if (self->outcome_count > 0 && g_str_equal(name, "CHART")) {
        /* The images are inside the HTML report, so there are no files to name. */
        write_text(self, "FILEPATHS", "");
        write_band(self, node, PS_CONDITION_WARNING, "WARNINGVALUE");
        write_band(self, node, PS_CONDITION_CRITICAL, "CRITICALVALUE");
    }
    write_children(self, node);
    if (g_str_equal(name, "DATASOURCE"))
        write_instances(self, node);
    ps_output_printf(self->output, "</%s>", name);
}

static void write_status(Writer *self)
{
    /* An analysis that failed on one computer must not show as healthy. */
    static const int ranks[] = {
        [PS_STATUS_NO_DATA] = 0, [PS_STATUS_OK] = 1,       [PS_STATUS_WARNING] = 2,
        [PS_STATUS_ERROR] = 4,   [PS_STATUS_CRITICAL] = 3,
    };
    const PsOutcome *worst = self->outcomes[0];

    for (guint i = 1; i < self->outcome_count; i++)
        if (ranks[self->outcomes[i]->status] > ranks[worst->status])
            worst = self->outcomes[i];
    write_boolean(self, "AllCountersFound", worst->status != PS_STATUS_NO_DATA);
    write_text(self, "STATUS", ps_status_to_string(worst->status));

    g_autofree char *reason = ps_report_dup_reason(self->report, worst);
    if (reason)
        write_text(self, "REASON", reason);
}

/* Takes the analysis's outcomes from `*next` on. A disabled analysis has none. */
static void write_analysis(Writer *self, const PsAnalysis *analysis, guint *next)
{
    const GPtrArray *outcomes = self->report->evaluation->outcomes;

    self->outcomes = *next < outcomes->len ? (PsOutcome **)outcomes->pdata + *next : NULL;
    self->outcome_count = 0;
    while (*next < outcomes->len && self->outcomes[self->outcome_count]->analysis == analysis) {
        self->outcome_count++;
        ++*next;
    }

    begin_copy(self, analysis->node);
    if (self->outcome_count > 0)
        write_status(self);
    write_children(self, analysis->node);
    write_alerts(self);
    ps_output_printf(self->output, "</%s>\n", analysis->node->name);
}

static void write_evaluation(Writer *self, const PsEvaluation *evaluation)
{
    const PsThresholdSet *set = evaluation->set;
    const PsThresholdFile *first = set->files->pdata[0];
    guint next = 0;

    begin_copy(self, first->node);
    ps_output_print(self->output, ">\n");
    for (guint i = 0; i < first->inherits->len; i++) {
        const PsInheritance *inheritance = first->inherits->pdata[i];

        ps_output_print(self->output, "<INHERITANCE");
        write_text(self, "FILEPATH", ps_report_name_rules(self->report, inheritance->path));
        ps_output_print(self->output, "/>\n");
    }
    for (guint i = 0; i < set->questions->len; i++) {
        const PsQuestion *question = set->questions->pdata[i];

        if (question->node) {
            write_node(self, question->node);
            ps_output_print(self->output, "\n");
        }
    }
    for (guint i = 0; i < set->analyses->len; i++)
        write_analysis(self, set->analyses->pdata[i], &next);

    /* What remains was made for the counters that no analysis names. */
    while (next < evaluation->outcomes->len) {
        const PsOutcome *outcome = evaluation->outcomes->pdata[next];
        write_analysis(self, outcome->analysis, &next);
    }
    ps_output_printf(self->output, "</%s>\n", first->node->name);
}

gboolean ps_xml_write_report(const PsReport *report, PsOutput *output, PsWork *work, GError **error)
{
    const GPtrArray *series = ps_log_get_series(report->log);
    g_autoptr(GHashTable) columns = g_hash_table_new(NULL, NULL);
    Writer self = {report, output, work, columns};

    for (guint i = 0; i < series->len; i++)
        g_hash_table_insert(columns, series->pdata[i], GUINT_TO_POINTER(i + 1));

    ps_output_print(output, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n");
    if (report->evaluation && report->evaluation->set->files->len > 0)
        write_evaluation(&self, report->evaluation);
    else
        ps_output_print(output, "<PAL PALVERSION=\"2.0\"/>\n");
    ps_output_print(output, "<!-- " PS_SIGNATURE " -->\n");
    return ps_work_continue(work, error);
}
