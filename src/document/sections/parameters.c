/* The sections that say what a run was given, and what it noted on the way. */
#include "document/sections/builder.h"

#include <glib/gi18n-lib.h>

#define MOST_ANSWERS 200
#define MOST_NOTES 1000

/* A short report lists at most this many notes, and as many files. */
#define MOST_IN_SHORT 8

/* Takes `value`. */
static void add_field(PsBlock *fields, const char *name, char *value)
{
    if (value[0]) {
        PsBlockRow *row = ps_block_add_row(fields);

        ps_block_row_add(row, name);
        ps_block_row_add(row, value);
    }
    g_free(value);
}

static char *list_files(const PsLog *log)
{
    const GPtrArray *files = ps_log_get_files(log);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < files->len; i++)
        g_ptr_array_add(names, ((PsLogFile *)files->pdata[i])->name);
    return ps_word_list(names, "\n");
}

static char *list_computers(const PsDocumentBuilder *self)
{
    const GPtrArray *computers = ps_log_get_computers(self->report->log);
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < computers->len; i++)
        g_ptr_array_add(names, self->has_computers ? (gpointer)ps_word_computer(computers->pdata[i])
                                                   : computers->pdata[i]);
    return ps_word_list(names, ", ");
}

static char *describe_clock(const PsLog *log)
{
    const PsClock *clock = ps_log_get_clock(log);
    gboolean has_counter_logs = ps_log_get_files(log)->len > 0;
    int offset = ps_clock_get_offset(clock, ps_log_get_range(log).begin);
    g_autofree char *zone = ps_utc_offset_format(offset, PS_OFFSET_DISPLAY);

    if (!has_counter_logs)
        return g_strdup_printf(_("Times are in %s."), zone);
    if (!ps_clock_is_known(clock))
        return g_strdup(_("Times are those of the logged machine, whose time zone is not known."));
    return g_strdup_printf(_("Times are those of the logged machine, %s."), zone);
}

static char *list_thresholds(const PsReport *report)
{
    const PsThresholdSet *set = report->evaluation->set;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < set->files->len; i++) {
        const PsThresholdFile *file = set->files->pdata[i];
        g_autofree char *base = g_filename_display_basename(file->path);
        const char *name = ps_report_name_rules(report, base);

        g_ptr_array_add(lines,
                        file->title[0] && name == base
                            ? g_strdup_printf("%s (%s)", ps_word_rule_text(file->title), name)
                            : g_strdup(name));
    }
    return ps_word_list(lines, ", ");
}

static char *describe_slices(const PsSlices *slices)
{
    gsize count = ps_slices_get_count(slices);
    g_autofree char *number = ps_word_count(count);
    g_autofree char *interval = ps_format_duration(ps_slices_get_interval(slices));

    if (ps_slices_are_samples(slices))
        return g_strdup(_("Each sample is a slice"));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s slice of %s", "%s slices of %s", count),
                           number, interval);
}

static char *list_evidence(const PsEvidence *evidence)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < evidence->files->len; i++) {
        const PsEvidenceFile *file = evidence->files->pdata[i];
        g_autofree char *records = ps_word_count(file->records);

        /* Translators: a file's name, its kind such as "Event log", and a number. */
        g_ptr_array_add(lines, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s (%s, %s record)",
                                                           "%s (%s, %s records)", file->records),
                                               file->name, _(file->description), records));
    }
    return ps_word_list(lines, "\n");
}

/* Machines with the same answer for the same reason share a row. Each element is an array of their
 * PsAnswer. */
static GPtrArray *group_answers(const GPtrArray *answers)
{
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);

    for (guint i = 0; i < answers->len; i++) {
        PsAnswer *answer = answers->pdata[i];
        if (answer->hidden && answer->source != PS_ANSWER_USER)
            continue;

        g_autofree char *name = g_strdup_printf("%s\n%d\n%s\n%s", answer->question->name,
                                                answer->source, answer->origin, answer->value);
        GPtrArray *alike = g_hash_table_lookup(named, name);
        if (!alike) {
            g_ptr_array_add(groups, alike = g_ptr_array_new());
            g_hash_table_insert(named, g_steal_pointer(&name), alike);
        }
        g_ptr_array_add(alike, answer);
    }
    return groups;
}

static char *name_machines(const GPtrArray *answers)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < answers->len; i++)
        g_ptr_array_add(names,
                        (gpointer)ps_word_computer(((PsAnswer *)answers->pdata[i])->computer));
    return ps_word_list(names, ", ");
}

static void add_answers(const PsDocumentBuilder *self, PsSection *section)
{
    g_autoptr(GPtrArray) groups = group_answers(self->report->evaluation->interview->answers);
    guint first = section->blocks->len;

    if (groups->len == 0)
        return;
    ps_section_add_text(section, PS_BLOCK_HEADING, _("Answers"));

    PsBlock *table = ps_section_add_table(
        section, self->has_computers ? "ttttt" : "tttt", _("Question"), _("Answer"),
        C_("of an event or an answer", "Source"), _("Reason"), _("Machines"));
    for (guint i = 0; i < MIN(groups->len, MOST_ANSWERS); i++) {
        const GPtrArray *alike = groups->pdata[i];
        const PsAnswer *answer = alike->pdata[0];
        PsBlockRow *row = ps_block_add_row(table);

        ps_block_row_add(row, ps_word_rule_text(answer->question->label));
        ps_block_row_take(row, ps_word_answer(answer), 0);
        ps_block_row_add(row, ps_word_answer_source(answer->source));
        ps_block_row_add(row, _(answer->origin));
        if (self->has_computers)
            ps_block_row_take(row, name_machines(alike), 0);
    }
    ps_section_add_more(section, groups->len - table->rows->len);
    ps_section_mark_detail(section, first);
}

static void add_files(const PsReport *report, PsSection *section)
{
    guint first = section->blocks->len;
    guint count =
        ps_log_get_files(report->log)->len + (report->evidence ? report->evidence->files->len : 0);

    ps_section_add_text(section, PS_BLOCK_HEADING, _("Files"));

    PsBlock *fields = ps_section_add_block(section, ps_block_new(PS_BLOCK_FIELDS, NULL));
    add_field(fields, _("Counter logs"), list_files(report->log));
    if (report->evidence)
        add_field(fields, _("Other evidence"), list_evidence(report->evidence));
    if (report->baseline)
        add_field(fields, _("Baseline"), list_files(report->baseline));
    if (fields->rows->len == 0)
        g_ptr_array_set_size(section->blocks, (int)first);
    if (count > MOST_IN_SHORT)
        ps_section_mark_detail(section, first);
}

void ps_build_parameters(PsDocumentBuilder *self)
{
    const PsReport *report = self->report;
    const PsLog *log = report->log;
    PsSection *section = ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "parameters",
                                                         _("Parameters"));
    PsBlock *fields = ps_section_add_block(section, ps_block_new(PS_BLOCK_FIELDS, NULL));

    add_field(fields, _("Computers"), list_computers(self));
    add_field(fields, _("Range"), ps_word_range(self->clock, ps_report_get_range(report)));
    add_field(fields, _("Clock"), describe_clock(log));

    /* The steps in which we count events or a trace are not how anything was sampled. */
    if (ps_log_get_files(log)->len > 0 && ps_log_get_period(log) > 0)
        add_field(fields, _("Sample period"), ps_format_duration(ps_log_get_period(log)));
    if (report->evaluation) {
        add_field(fields, _("Interval"), describe_slices(report->evaluation->slices));
        add_field(fields, _("Threshold files"), list_thresholds(report));
    }
    add_files(report, section);
    if (report->evaluation)
        add_answers(self, section);
}

void ps_build_notes(PsDocumentBuilder *self)
{
    g_autoptr(GPtrArray) lines = ps_notes_list(self->report->notes);
    guint count = lines->len;

    if (count == 0)
        return;

    PsSection *section =
        ps_document_builder_add_section(self, NULL, PS_SECTION_OTHER, "notes", _("Notes"));
    ps_set_text(&section->subtitle, _("What was skipped, repaired or guessed on the way."));
    section->count = count;
    for (guint i = 0; i < MIN(count, MOST_NOTES); i++)
        ps_section_add_text(section, PS_BLOCK_BULLET, lines->pdata[i]);
    ps_section_add_more(section, count - MIN(count, MOST_NOTES));
    ps_section_mark_detail(section, MOST_IN_SHORT);
}
