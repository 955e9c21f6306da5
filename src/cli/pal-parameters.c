/* Reads PAL's parameters as PowerShell would, and maps them to a job. */
#include "cli/pal-parameters.h"

#include "base/error.h"
#include "base/paths.h"
#include "base/prefix.h"
#include "input/text/stamp.h"

#define DEFAULT_NAME "[LogFileName]_PAL_[DateTimeStamp]"

typedef enum {
    LOG,
    THRESHOLD_FILE,
    ANALYSIS_INTERVAL,
    INTERVAL,
    BEGIN_TIME,
    END_TIME,
    IS_OUTPUT_HTML,
    IS_OUTPUT_XML,
    OUTPUT_DIR,
    HTML_NAME,
    XML_NAME,
    ALL_COUNTER_STATS,
    NUMBER_OF_THREADS,
    IS_LOW_PRIORITY,
    DISPLAY_REPORT,
    CLEAR_LOG,
    PARAMETER_COUNT,
} Parameter;

static const struct {
    const char *name;
    const char *fallback;
} parameters[] = {
    [LOG] = {"Log", NULL},
    [THRESHOLD_FILE] = {"ThresholdFile", "quick-system-overview"},
    [ANALYSIS_INTERVAL] = {"AnalysisInterval", NULL},
    [INTERVAL] = {"Interval", "auto"},
    [BEGIN_TIME] = {"BeginTime", NULL},
    [END_TIME] = {"EndTime", NULL},
    [IS_OUTPUT_HTML] = {"IsOutputHtml", "True"},
    [IS_OUTPUT_XML] = {"IsOutputXml", "False"},
    [OUTPUT_DIR] = {"OutputDir", "[My Documents]\\PAL Reports"},
    [HTML_NAME] = {"HtmlOutputFileName", DEFAULT_NAME ".htm"},
    [XML_NAME] = {"XmlOutputFileName", DEFAULT_NAME ".xml"},
    [ALL_COUNTER_STATS] = {"AllCounterStats", "False"},
    [NUMBER_OF_THREADS] = {"NumberOfThreads", NULL},
    [IS_LOW_PRIORITY] = {"IsLowPriority", "False"},
    [DISPLAY_REPORT] = {"DisplayReport", "False"},
    [CLEAR_LOG] = {"ClearLog", "False"},
};

typedef struct {
    char *values[PARAMETER_COUNT];
} Values;

static void clear_values(Values *self)
{
    for (Parameter i = 0; i < PARAMETER_COUNT; i++)
        g_free(self->values[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Values, clear_values)

static gboolean is_parameter(const char *argument)
{
    return argument[0] == '-' && g_ascii_isalpha(argument[1]);
}

/* Does to a value what PowerShell would have done. Batch files quote with ', which cmd passes on.
 */
static char *unwrap(const char *value)
{
    gsize length = strlen(value);

    if (g_ascii_strcasecmp(value, "$null") == 0)
        return g_strdup("");
    if (g_ascii_strcasecmp(value, "$True") == 0 || g_ascii_strcasecmp(value, "$False") == 0)
        return g_strdup(value + 1);
    if (length >= 2 && value[0] == '\'' && value[length - 1] == '\'')
        return g_strndup(value + 1, length - 2);
    return g_strdup(value);
}

static void store(Values *self, PsJob *job, const char *name, const char *raw)
{
    g_autofree char *value = unwrap(raw);

    if (*value == '\0')
        return;
    for (Parameter i = 0; i < PARAMETER_COUNT; i++) {
        if (g_ascii_strcasecmp(name, parameters[i].name) == 0) {
            g_free(self->values[i]);
            self->values[i] = g_steal_pointer(&value);
            return;
        }
    }

    g_autofree char *answer = g_strconcat(name, "=", value, NULL);
    ps_job_list_add(&job->answers, answer);
}

static gboolean read_parameters(Values *self, const char *const *arguments, PsJob *job,
                                GError **error)
{
    for (Parameter i = 0; i < PARAMETER_COUNT; i++)
        self->values[i] = g_strdup(parameters[i].fallback);

    for (const char *const *at = arguments; *at != NULL; at++) {
        if (!is_parameter(*at)) {
            g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                        "\"%s\" follows no parameter. Quote a value that holds spaces.", *at);
            return FALSE;
        }

        g_auto(GStrv) parts = g_strsplit(*at + 1, ":", 2);
        if (parts[1] != NULL && *parts[1] != '\0') {
            store(self, job, parts[0], parts[1]);
        } else if (at[1] != NULL && !is_parameter(at[1])) {
            store(self, job, parts[0], *++at);
        } else {
            g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                        "-%s has no value. Outside PowerShell, write True or '$True': the shell "
                        "takes a bare $True for a variable of its own.",
                        parts[0]);
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean get_flag(const Values *self, Parameter parameter, gboolean *flag, GError **error)
{
    const char *value = self->values[parameter];

    *flag = g_ascii_strcasecmp(value, "True") == 0 || g_str_equal(value, "1");
    if (*flag || g_ascii_strcasecmp(value, "False") == 0 || g_str_equal(value, "0"))
        return TRUE;
    g_set_error(error, PS_ERROR, PS_ERROR_USAGE, "-%s takes $True or $False, not \"%s\".",
                parameters[parameter].name, value);
    return FALSE;
}

/* PowerShell reads a date month first whatever the locale, and so does this. */
static gboolean get_time(const Values *self, Parameter parameter, PsTime *wall, GError **error)
{
    const char *value = self->values[parameter];
    PsStamp stamp;

    if (value == NULL)
        return TRUE;
    if (ps_stamp_parse(value, strlen(value), &stamp) && stamp.kind == PS_STAMP_DATE &&
        !stamp.has_offset)
        *wall = ps_stamp_to_wall(&stamp, stamp.order != PS_DATE_ORDER_AUTO ? stamp.order
                                                                           : PS_DATE_ORDER_MDY);
    if (*wall == PS_TIME_NONE)
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "-%s: \"%s\" is not a time. Write it like 03/31/2025 22:15:00.",
                    parameters[parameter].name, value);
    return *wall != PS_TIME_NONE;
}

static char *to_native_path(const char *path)
{
    char *copy = g_strdup(path);

    return g_file_test(path, G_FILE_TEST_EXISTS) ? copy : g_strdelimit(copy, "\\", G_DIR_SEPARATOR);
}

static char *get_log_token(const char *logs)
{
    g_autofree char *first = g_strndup(logs, strcspn(logs, ";"));
    g_autofree char *name = g_path_get_basename(first);
    gsize length = strlen(name);
    GString *token = g_string_new(NULL);

    /* PAL cuts four characters, for ".blg". Cutting at the dot agrees, and also suits ".7z". */
    if (strrchr(name, '.') != NULL)
        length = strrchr(name, '.') - name;
    for (gsize i = 0; i < length; i++) {
        if (strchr("?:<>*{}#", name[i]) == NULL)
            g_string_append_c(token, strchr(" ()/\\|", name[i]) != NULL ? '_' : name[i]);
    }
    return g_string_free(token, FALSE);
}

/* `tokens` holds pairs of a token and its value. What a value holds is not expanded again. */
static char *expand(const char *text, const char *const *tokens)
{
    g_autofree char *native = to_native_path(text);
    GString *result = g_string_new(NULL);

    for (const char *at = native; *at != '\0';) {
        const char *const *token = tokens;

        while (*token != NULL && !ps_has_prefix(at, *token))
            token += 2;
        if (*token != NULL) {
            g_string_append(result, token[1]);
            at += strlen(*token);
        } else {
            g_string_append_c(result, *at++);
        }
    }
    return g_string_free(result, FALSE);
}

static char *expand_in(const char *folder, const char *name, const char *const *tokens)
{
    g_autofree char *expanded = expand(name, tokens);
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);

    return g_canonicalize_filename(expanded, absolute);
}

static gboolean set_outputs(const Values *self, PsJob *job, GError **error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stamp = g_date_time_format(now, "%Y%m%d%H%M%S");
    g_autofree char *log = get_log_token(job->files[0]);
    g_autofree char *guid = g_uuid_string_random();
    g_autofree char *documents = ps_paths_get_documents();
    const char *const tokens[] = {
        "[LogFileName]", log, "[DateTimeStamp]", stamp, "[GUID]", guid, "[My Documents]",
        documents,       NULL};
    gboolean html = FALSE;
    gboolean xml = FALSE;

    if (!get_flag(self, IS_OUTPUT_HTML, &html, error) ||
        !get_flag(self, IS_OUTPUT_XML, &xml, error))
        return FALSE;
    if (!html && !xml) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                    "-IsOutputHtml and -IsOutputXml are both false, so there is nothing to write.");
        return FALSE;
    }
    job->output_dir = expand(self->values[OUTPUT_DIR], tokens);
    job->html_file = html ? expand_in(job->output_dir, self->values[HTML_NAME], tokens) : NULL;
    job->xml_file = xml ? expand_in(job->output_dir, self->values[XML_NAME], tokens) : NULL;
    return TRUE;
}

static gboolean set_threads(const Values *self, PsJob *job, GError **error)
{
    guint64 threads = 0;

    if (self->values[NUMBER_OF_THREADS] != NULL &&
        !g_ascii_string_to_unsigned(self->values[NUMBER_OF_THREADS], 10, 0, G_MAXINT, &threads,
                                    error)) {
        g_prefix_error(error, "-NumberOfThreads: ");
        return FALSE;
    }
    job->threads = (int)threads;
    return TRUE;
}

gboolean ps_pal_parameters_parse(const char *const *arguments, PsJob *job, gboolean *display,
                                 GError **error)
{
    g_auto(Values) self = {0};

    if (!read_parameters(&self, arguments, job, error))
        return FALSE;
    if (self.values[LOG] == NULL) {
        g_set_error(error, PS_ERROR, PS_ERROR_USAGE, "-Log is needed.");
        return FALSE;
    }

    g_autofree char *log = to_native_path(self.values[LOG]);
    g_autofree char *thresholds = to_native_path(self.values[THRESHOLD_FILE]);
    ps_job_list_add(&job->files, log);
    ps_job_list_add(&job->thresholds, thresholds);
    job->interval = g_ascii_strdown(
        self.values[self.values[ANALYSIS_INTERVAL] != NULL ? ANALYSIS_INTERVAL : INTERVAL], -1);

    return get_time(&self, BEGIN_TIME, &job->wall_range.begin, error) &&
           get_time(&self, END_TIME, &job->wall_range.end, error) &&
           get_flag(&self, ALL_COUNTER_STATS, &job->all_counters, error) &&
           get_flag(&self, IS_LOW_PRIORITY, &job->low_priority, error) &&
           get_flag(&self, DISPLAY_REPORT, display, error) && set_threads(&self, job, error) &&
           set_outputs(&self, job, error);
}
