/* Parses, checks and writes the options of a job. */
#include "job/arguments.h"

#include <glib/gi18n-lib.h>

#include "analysis/interview/answers.h"
#include "analysis/statistics/slices.h"
#include "base/error.h"

/* More is taken for a slip of the finger. */
#define MAX_THREADS 1024

typedef enum {
    KIND_FLAG,
    KIND_STRING,
    KIND_LIST,
    KIND_TIME,
    KIND_TIME_SPAN,
    KIND_DATE_ORDER,
    KIND_UTC_OFFSET,
    KIND_THREADS,
} Kind;

typedef struct {
    const char *name;
    PsOptionSet set;
    Kind kind;
    gsize offset;
    const char *placeholder;
    const char *help;
} Option;

#define READING(kind, field) PS_OPTIONS_READING, kind, offsetof(PsJob, field)
#define ANALYSIS(kind, field) PS_OPTIONS_ANALYSIS, kind, offsetof(PsJob, field)
#define REPORT(kind, field) PS_OPTIONS_REPORT, kind, offsetof(PsJob, field)

/* Both directions use this one table, so a job loses nothing on its way through a queue file. */
static const Option options[] = {
    {"thresholds", ANALYSIS(KIND_LIST, thresholds), "NAME|FILE",
     N_("Threshold file; repeatable; detected from the log by default")},
    {"knowledge", ANALYSIS(KIND_LIST, knowledge), "FILE",
     N_("Knowledge file, or a folder of them; repeatable")},
    {"answer", ANALYSIS(KIND_LIST, answers), "[COMPUTER:]NAME=VALUE",
     N_("Answer a question of the interview; repeatable")},
    {"remembered-answers", ANALYSIS(KIND_FLAG, recall_answers), NULL,
     N_("Also use the answers that the window remembered for each machine")},
    {"interval", ANALYSIS(KIND_STRING, interval), "auto|all|SECONDS", N_("Length of a time slice")},
    {"begin", READING(KIND_TIME, wall_range.begin), "TIME",
     N_("First time to read, in the log's clock: 2025-03-03T22:15:00")},
    {"end", READING(KIND_TIME, wall_range.end), "TIME", N_("Last time to read")},
    {"around", ANALYSIS(KIND_TIME_SPAN, wall_around), "TIME[/TIME]",
     N_("When users complained; the whole log still tells what is normal")},
    {"counter", READING(KIND_LIST, counters), "PATTERN",
     N_("Read only the counters that match; repeatable")},
    {"computer", READING(KIND_STRING, computer), "NAME", N_("Read only this machine")},
    {"encoding", READING(KIND_STRING, encoding), "NAME", N_("Encoding of text logs")},
    {"date-order", READING(KIND_DATE_ORDER, date_order), "mdy|dmy|ymd",
     N_("Order of dates that could be read two ways")},
    {"utc-offset", READING(KIND_UTC_OFFSET, utc_offset_minutes), "+HH:MM",
     N_("The logged machine's offset from UTC, where a log does not state it")},
    {"assign", READING(KIND_LIST, assignments), "FILE=MACHINE",
     N_("Say which machine a file belongs to; repeatable")},
    {"password-file", READING(KIND_STRING, password_file), "FILE",
     N_("Read the password of archives from the first line of this file")},
    {"anonymize", READING(KIND_FLAG, anonymize), NULL, N_("Replace machine, user and site names")},
    {"all-counters", ANALYSIS(KIND_FLAG, all_counters), NULL,
     N_("Also chart the counters that no analysis names")},
    {"baseline", ANALYSIS(KIND_LIST, baselines), "FILE",
     N_("Compare with a known good log; repeatable")},
    {"include-private", ANALYSIS(KIND_FLAG, include_private), NULL,
     N_("Show query strings, user names and client addresses")},
    {"symbols", ANALYSIS(KIND_STRING, symbols), "PATH",
     N_("Where to find symbols, written like _NT_SYMBOL_PATH")},
    {"load-symbols", ANALYSIS(KIND_FLAG, load_symbols), NULL,
     N_("Download symbols from the servers in the symbol path")},
    {"html", REPORT(KIND_STRING, html_file), "FILE", N_("Write the HTML report here")},
    {"xml", ANALYSIS(KIND_STRING, xml_file), "FILE", N_("Write the XML report here")},
    {"json", REPORT(KIND_STRING, json_file), "FILE", N_("Write the JSON report here")},
    {"pdf", REPORT(KIND_STRING, pdf_file), "FILE", N_("Write the short report here, as PDF")},
    {"docx", REPORT(KIND_STRING, docx_file), "FILE", N_("Write the short report here, for Word")},
    {"case", ANALYSIS(KIND_STRING, case_file), "FILE",
     N_("Save the job and its results as a case, NAME.perfsleuth")},
    {"stacks", ANALYSIS(KIND_STRING, stacks_file), "FILE",
     N_("Write a trace's CPU samples here, as folded stacks")},
    {"format", REPORT(KIND_LIST, formats), "html|pdf|docx|xml|json|case",
     N_("Write this report into the output folder; repeatable")},
    {"output-dir", REPORT(KIND_STRING, output_dir), "DIR",
     N_("Where reports go when no file is named")},
    {"name", REPORT(KIND_STRING, name), "NAME", N_("Name of the reports in the output folder")},
    {"title", REPORT(KIND_STRING, title), "TEXT", N_("The title of the reports")},
    {"customer", REPORT(KIND_STRING, customer), "NAME", N_("Whom the reports are for")},
    {"author", REPORT(KIND_STRING, author), "NAME", N_("The author of the reports")},
    {"firm", REPORT(KIND_STRING, firm), "NAME", N_("The author's firm")},
    {"logo", REPORT(KIND_STRING, logo_file), "FILE", N_("A PNG image for the first page")},
    {"paper", REPORT(KIND_STRING, paper), "a4|letter", N_("The paper of the short report")},
    {"appendix", REPORT(KIND_FLAG, appendix), NULL, N_("Add the detail to the short report")},
    {"low-priority", READING(KIND_FLAG, low_priority), NULL, N_("Run at low CPU and I/O priority")},
    {"threads", READING(KIND_THREADS, threads), "N", N_("Use at most this many threads")},
};

static const char *const date_orders[] = {"auto", "mdy", "dmy", "ymd"};

/* Parses "+05:30", "-8", "+0100" or "UTC". */
static gboolean parse_utc_offset(const char *text, int *minutes, GError **error)
{
    g_autoptr(GRegex) regex = g_regex_new("^\\s*(?=\\S)(?:utc|gmt|z)?(?:([-+]?)([0-9]{1,2})(?::([0-"
                                          "5][0-9]))?|([-+])([0-9]{2})([0-5][0-9]))?\\s*$",
                                          G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (g_regex_match(regex, text, 0, &match)) {
        g_autofree char *parts =
            g_match_info_expand_references(match, "\\1\\4|\\2\\5|\\3\\6", NULL);
        g_auto(GStrv) part = g_strsplit(parts, "|", 3);
        int size =
            (int)(g_ascii_strtoll(part[1], NULL, 10) * 60 + g_ascii_strtoll(part[2], NULL, 10));

        *minutes = *part[0] == '-' ? -size : size;
        if (size <= PS_MAX_UTC_OFFSET / PS_MINUTE)
            return TRUE;
    }
    g_set_error(error, PS_ERROR, PS_ERROR_USAGE,
                "\"%s\" is not an offset from UTC. Write it like +05:30 or -08:00.", text);
    return FALSE;
}

static gboolean parse_date_order(const char *text, PsDateOrder *order, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(date_orders); i++) {
        if (g_ascii_strcasecmp(text, date_orders[i]) == 0) {
            *order = (PsDateOrder)i;
            return TRUE;
        }
    }
    g_set_error(error, PS_ERROR, PS_ERROR_USAGE, "\"%s\" is not one of mdy, dmy and ymd.", text);
    return FALSE;
}

/* An end is inclusive, so a date alone takes in its whole day. */
static gboolean parse_end(const char *text, PsTime *end, GError **error)
{
    if (!ps_time_parse_iso(text, end, error))
        return FALSE;
    if (strchr(text, ':') == NULL)
        *end += PS_DAY - 1;
    return TRUE;
}

/* "TIME" or "TIME/TIME". As in ISO 8601, the second may leave out the date of the first. */
static gboolean parse_time_span(const char *text, PsRange *span, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    const char *first = parts[0] != NULL ? g_strstrip(parts[0]) : "";
    const char *last = parts[0] != NULL && parts[1] != NULL ? g_strstrip(parts[1]) : first;

    if (!ps_time_parse_iso(first, &span->begin, error))
        return FALSE;
    if (!g_regex_match_simple("^[0-9]{1,2}:", last, G_REGEX_RAW, 0))
        return parse_end(last, &span->end, error);

    g_autofree char *begin = ps_time_format(span->begin, PS_TIME_ISO);
    g_autofree char *end = g_strdup_printf("%.*sT%s", (int)strcspn(begin, "T"), begin, last);
    if (!ps_time_parse_iso(end, &span->end, error))
        return FALSE;
    if (span->end < span->begin)
        span->end += PS_DAY;
    return TRUE;
}

static gboolean set_field(PsJob *job, const Option *option, const char *text, GError **error)
{
    gpointer field = G_STRUCT_MEMBER_P(job, option->offset);
    guint64 number = 0;

    switch (option->kind) {
    case KIND_FLAG:
        *(gboolean *)field = TRUE;
        break;
    case KIND_STRING:
        g_free(*(char **)field);
        *(char **)field = g_strdup(text);
        break;
    case KIND_LIST:
        ps_job_list_add(field, text);
        break;
    case KIND_TIME:
        return field == &job->wall_range.end ? parse_end(text, field, error)
                                             : ps_time_parse_iso(text, field, error);
    case KIND_TIME_SPAN:
        return parse_time_span(text, field, error);
    case KIND_DATE_ORDER:
        return parse_date_order(text, field, error);
    case KIND_UTC_OFFSET:
        job->has_utc_offset = TRUE;
        return parse_utc_offset(text, field, error);
    case KIND_THREADS:
        if (!g_ascii_string_to_unsigned(text, 10, 1, MAX_THREADS, &number, error))
            return FALSE;
        *(int *)field = (int)number;
        break;
    }
    return TRUE;
}

static gboolean take_option(const char *name, const char *text, gpointer job, GError **error)
{
    for (gsize i = 0; *name != '\0' && i < G_N_ELEMENTS(options); i++) {
        if (!g_str_equal(name + strlen("--"), options[i].name))
            continue;
        if (set_field(job, &options[i], text, error))
            return TRUE;
        g_prefix_error(error, "%s: ", name);
        return FALSE;
    }
    ps_job_list_add(&((PsJob *)job)->files, text);
    return TRUE;
}

GOptionGroup *ps_job_new_option_group(PsJob *job, PsOptionSet sets)
{
    g_return_val_if_fail(job != NULL, NULL);

    GOptionGroup *group = g_option_group_new("job", "", "", job, NULL);

    /* As file names, values pass through as they are, whatever the locale's character set. */
    GOptionEntry entries[2] = {
        {G_OPTION_REMAINING, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, take_option}};

    g_option_group_set_translation_domain(group, GETTEXT_PACKAGE);
    g_option_group_add_entries(group, entries);
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        entries[0].long_name = options[i].name;
        entries[0].flags =
            options[i].kind == KIND_FLAG ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME;
        entries[0].description = options[i].help;
        entries[0].arg_description = options[i].placeholder;

        /* A case holds too little for XML, so `report` does not offer it. */
        if (options[i].offset == offsetof(PsJob, formats) && !(sets & PS_OPTIONS_ANALYSIS))
            entries[0].arg_description = "html|pdf|docx|json|case";
        if (options[i].set & sets)
            g_option_group_add_entries(group, entries);
    }
    return group;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, PS_ERROR, PS_ERROR_USAGE, message);
    return FALSE;
}

static gboolean is_same_path(const char *a, const char *b)
{
    g_autofree char *left = g_canonicalize_filename(a, NULL);
    g_autofree char *right = g_canonicalize_filename(b, NULL);

    return g_str_equal(left, right);
}

static gboolean is_format(const char *name)
{
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        if (g_str_equal(name, ps_job_output_get_name(output)))
            return TRUE;
    }
    return FALSE;
}

static gboolean validate_outputs(const PsJob *self, GError **error)
{
    for (PsJobOutput output = 0; output < PS_JOB_OUTPUT_COUNT; output++) {
        const char *file = ps_job_get_output_file(self, output);

        if (file != NULL && *file == '\0')
            return refuse(error, "The name of an output file is empty.");
        for (PsJobOutput earlier = 0; earlier < output && file != NULL; earlier++) {
            const char *other = ps_job_get_output_file(self, earlier);

            if (other != NULL && is_same_path(file, other))
                return refuse(error, "Two reports cannot go to the same file.");
        }
    }
    for (guint i = 0; i < ps_job_list_count(self->formats); i++) {
        if (!is_format(self->formats[i]))
            return refuse(error, "--format takes html, pdf, docx, xml, json or case.");
    }
    return TRUE;
}

gboolean ps_job_validate(const PsJob *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    g_autoptr(PsAnswers) answers = ps_answers_new();
    PsTime interval = 0;

    if (ps_job_list_count(self->files) == 0)
        return refuse(error, "Name at least one log file.");
    if (self->wall_range.end != PS_TIME_NONE && self->wall_range.end < self->wall_range.begin)
        return refuse(error, "The time range ends before it begins.");
    if (self->wall_around.end < self->wall_around.begin)
        return refuse(error, "The time of the complaint ends before it begins.");
    if (self->paper != NULL && g_ascii_strcasecmp(self->paper, "a4") != 0 &&
        g_ascii_strcasecmp(self->paper, "letter") != 0)
        return refuse(error, "--paper takes a4 or letter.");
    for (guint i = 0; i < ps_job_list_count(self->assignments); i++) {
        if (!g_regex_match_simple("^.+=[^=]+$", self->assignments[i], G_REGEX_RAW, 0))
            return refuse(error, "--assign takes FILE=MACHINE.");
    }
    if (self->interval != NULL && !ps_interval_parse(self->interval, &interval, error))
        return FALSE;
    for (guint i = 0; i < ps_job_list_count(self->answers); i++) {
        if (!g_utf8_validate(self->answers[i], -1, NULL))
            return refuse(error, "An answer is not in UTF-8.");
        if (!ps_answers_parse(answers, self->answers[i], error))
            return FALSE;
    }
    return validate_outputs(self, error);
}

static char *format_time(PsTime wall)
{
    g_autofree char *text = ps_time_format(wall, PS_TIME_ISO);

    if (wall % PS_MILLISECOND != 0)
        return g_strdup_printf("%s%03d", text, ps_time_to_date(wall).microsecond % 1000);
    return g_strndup(text, strlen(text) - (wall % PS_SECOND == 0 ? strlen(".000") : 0));
}

static char *format_time_span(PsRange span)
{
    if (span.begin == PS_TIME_NONE)
        return NULL;

    g_autofree char *begin = format_time(span.begin);
    g_autofree char *end = format_time(span.end);
    return span.end == span.begin ? g_steal_pointer(&begin) : g_strconcat(begin, "/", end, NULL);
}

/* For the options that have one value. NULL when it is the default. */
static char *format_field(const PsJob *job, const Option *option)
{
    gconstpointer field = G_STRUCT_MEMBER_P(job, option->offset);
    int offset = job->utc_offset_minutes;

    switch (option->kind) {
    case KIND_STRING:
        return g_strdup(*(char *const *)field);
    case KIND_TIME:
        return *(const PsTime *)field != PS_TIME_NONE ? format_time(*(const PsTime *)field) : NULL;
    case KIND_TIME_SPAN:
        return format_time_span(*(const PsRange *)field);
    case KIND_DATE_ORDER:
        return job->date_order != PS_DATE_ORDER_AUTO ? g_strdup(date_orders[job->date_order])
                                                     : NULL;
    case KIND_UTC_OFFSET:
        return job->has_utc_offset ? ps_utc_offset_format(offset, PS_OFFSET_ISO) : NULL;
    case KIND_THREADS:
        return job->threads > 0 ? g_strdup_printf("%d", job->threads) : NULL;
    default:
        return NULL;
    }
}

GStrv ps_job_to_arguments(const PsJob *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (guint i = 0; i < ps_job_list_count(self->files); i++) {
        g_autofree char *file =
            g_strconcat(*self->files[i] == '-' ? "." G_DIR_SEPARATOR_S : "", self->files[i], NULL);
        g_strv_builder_add(builder, file);
    }
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        g_autofree char *flag = g_strconcat("--", option->name, NULL);
        g_autofree char *value = format_field(self, option);
        GStrv list =
            option->kind == KIND_LIST ? G_STRUCT_MEMBER(GStrv, self, option->offset) : NULL;

        if (option->kind == KIND_FLAG && G_STRUCT_MEMBER(gboolean, self, option->offset))
            g_strv_builder_add(builder, flag);
        if (value != NULL)
            g_strv_builder_add_many(builder, flag, value, NULL);
        for (guint i = 0; i < ps_job_list_count(list); i++)
            g_strv_builder_add_many(builder, flag, list[i], NULL);
    }
    return g_strv_builder_end(builder);
}

PsJob *ps_job_from_arguments(const char *const *arguments, GError **error)
{
    g_autoptr(PsJob) self = ps_job_new();
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add(builder, "analyze");
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_main_group(context, ps_job_new_option_group(self, PS_OPTIONS_ALL));
    return g_option_context_parse_strv(context, &argv, error) ? g_steal_pointer(&self) : NULL;
}

char *ps_job_to_command_line(const PsJob *self, PsShell shell)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_auto(GStrv) arguments = ps_job_to_arguments(self);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add_many(builder, "perfsleuth-cli", "analyze", NULL);
    g_strv_builder_addv(builder, (const char **)arguments);

    g_auto(GStrv) words = g_strv_builder_end(builder);
    return ps_shell_join(shell, (const char **)words);
}
