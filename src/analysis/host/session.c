/* Runs one analysis on one computer: its sources, then its charts, then its thresholds. */
#include "analysis/host/session.h"

#include "base/error.h"
#include "threshold/matching/detect.h"

#include <math.h>

typedef struct {
    PsScopeKind kind;
    const PsCode *code;
    guint source; /* The index of a generated source. */
} Block;

typedef enum {
    BLOCK_DONE,
    BLOCK_SKIPPED, /* It lacks data. */
    BLOCK_FAILED,
    BLOCK_FATAL, /* It ran out of budget or was cancelled, and nothing more may run. */
} BlockResult;

/* The first failure is the outcome's reason. */
static void fail(PsOutcome *outcome, int line, const char *message)
{
    ps_notes_add(outcome->failures, outcome->analysis->file->path, line, "%s", message);
    if (outcome->status == PS_STATUS_ERROR)
        return;

    g_autofree char *file = g_filename_display_basename(outcome->analysis->file->path);
    outcome->status = PS_STATUS_ERROR;
    outcome->error_line = line;
    outcome->reason = g_strdup_printf("%s:%d: %s", file, line, message);
}

static const PsAnswer *find_answer(const PsHostSession *self, const char *name)
{
    return ps_interview_find(self->evaluation->interview, self->outcome->computer, name);
}

static PsScriptValue answer_to_value(const PsAnswer *answer)
{
    const PsQuestion *question = answer->question;
    PsScriptValue number = ps_script_value_parse_number(answer->value);

    /* As in PAL, these two words are booleans whatever the question's type. */
    if (question->kind == PS_QUESTION_BOOLEAN || ps_name_equal(answer->value, "True") ||
        ps_name_equal(answer->value, "False"))
        return ps_script_value_bool(ps_name_equal(answer->value + (*answer->value == '$'), "True"));
    return question->is_text || number.type == PS_SCRIPT_VALUE_UNSET
               ? ps_script_value_static_string(answer->value)
               : number;
}

/* PAL's code takes the number of processors to be one less than the Count of Processor(*). */
static gboolean knows_processors(PsHostSession *self, const PsScript *script, const PsCode *code)
{
    const PsAnswer *answer = find_answer(self, "ProcessorCount");
    gsize count = (gsize)CLAMP(g_ascii_strtod(answer->value, NULL), 0, PS_MOST_PROCESSORS);
    gboolean known = *answer->value != '\0' || !ps_script_uses_variable(script, "ProcessorCount");

    for (guint i = 0; i < self->collections->len; i++) {
        PsHostCollection *collection = self->collections->pdata[i];
        gsize logged = 0;

        if (collection == NULL)
            continue;
        collection->claimed_count = 0;
        if (!ps_code_counts_processors(code, collection->source))
            continue;
        for (guint k = 0; k < collection->instances->len; k++)
            logged += !ps_counter_path_is_total(
                ((const PsHostInstance *)collection->instances->pdata[k])->path);
        if (answer->source == PS_ANSWER_USER ? count > 0 : logged > 0 && count > logged)
            collection->claimed_count = count + (collection->source->excluded->len == 0);
        known &= collection->claimed_count > 0 || logged > 0;
    }
    return known;
}

static void bind_variables(PsHostSession *self, PsScriptRun *run, const PsScript *script,
                           const Block *block)
{
    const GPtrArray *answers = self->evaluation->interview->answers;
    guint question_count =
        answers->len / ps_counter_index_get_computers(self->evaluation->index)->len;
    PsScriptValue slice_times = ps_script_value_object(&self->slice_times.object);
    PsScriptValue pal = ps_script_value_new_record(run);

    ps_script_hashtable_set(run, pal.table, ps_script_value_static_string("QuantizedTime"),
                            slice_times);
    ps_script_run_set_variable(run, "oPal", pal);
    ps_script_run_set_variable(run, "alQuantizedTime", slice_times);
    if (block->kind == PS_SCOPE_SOURCE) {
        const PsAnalysisSource *source = self->outcome->analysis->sources->pdata[block->source];

        ps_script_run_set_variable(run, "Name", ps_script_value_static_string(source->name));
        ps_script_run_set_variable(run, "ExpressionPath",
                                   ps_script_value_static_string(source->expression));
    } else if (block->kind == PS_SCOPE_BAND) {
        ps_script_run_set_variable(run, "MinSeriesCollection", ps_script_value_new_list(run));
        ps_script_run_set_variable(run, "MaxSeriesCollection", ps_script_value_new_list(run));
    }
    for (guint i = 0; block->kind == PS_SCOPE_THRESHOLD && ps_scope_alert_flags[i] != NULL; i++)
        ps_script_run_set_variable(run, ps_scope_alert_flags[i], ps_script_value_bool(FALSE));

    /* Every computer has the same questions, so those of the first name them all. */
    for (guint i = 0; i < question_count; i++) {
        const char *name = ((const PsAnswer *)answers->pdata[i])->question->name;

        if (!ps_script_uses_variable(script, name))
            continue;

        const PsAnswer *answer = find_answer(self, name);
        ps_script_run_set_variable(run, answer->question->name, answer_to_value(answer));
        if (block->kind != PS_SCOPE_BAND && answer->source == PS_ANSWER_DEFAULT &&
            !answer->hidden && !g_ptr_array_find(self->outcome->defaults, answer, NULL))
            g_ptr_array_add(self->outcome->defaults, (gpointer)answer);
    }

    /* Backwards, so that the first of two sources with one variable has it. */
    for (guint i = self->collections->len; i-- > 0;) {
        PsHostCollection *collection = self->collections->pdata[i];

        if (collection != NULL)
            ps_script_run_set_variable(run, collection->source->variable,
                                       ps_script_value_object(&collection->object));
    }
}

/* A script may fill PAL's two lists itself. The band is the span of all their values. */
static void read_band_lists(PsScriptRun *run, PsOutcomeBand *band)
{
    static const char *const names[] = {"MinSeriesCollection", "MaxSeriesCollection"};

    for (guint n = 0; n < G_N_ELEMENTS(names); n++) {
        PsScriptValue list = ps_script_run_get_variable(run, names[n]);

        for (gsize i = 0; list.type != PS_SCRIPT_VALUE_UNSET && i < ps_script_value_get_count(list);
             i++) {
            PsScriptValue item;
            double number;

            if (ps_script_value_get_item(run, list, i, &item, NULL) &&
                ps_script_value_to_double(item, &number, NULL)) {
                band->low = fmin(band->low, number);
                band->high = fmax(band->high, number);
            }
        }
    }
}

static gboolean execute(PsHostSession *self, PsScript *script, const Block *block, int *line,
                        GError **error)
{
    g_autoptr(PsScriptRun) run =
        ps_script_run_new(script, ps_commands, PS_COMMAND_COUNT, self, self->work);
    guint64 length =
        MAX(ps_axis_get_length(self->axis), ps_slices_get_count(self->outcome->slices));

    ps_script_run_set_data_size(run, length * self->instances->len);
    ps_script_run_allow_for(run, length);
    self->block_number++;
    bind_variables(self, run, script, block);
    if (!ps_script_run_execute(run, error)) {
        *line = ps_script_run_get_line(run);
        return FALSE;
    }
    if (block->kind == PS_SCOPE_BAND)
        read_band_lists(run, self->band);
    return block->kind != PS_SCOPE_SOURCE ||
           ps_host_session_adopt_source(self, block->source, run, error);
}

static BlockResult run_block(PsHostSession *self, const Block *block)
{
    g_autofree const char **names =
        ps_scope_list_variables(self->evaluation->set, self->outcome->analysis, block->kind);
    g_autoptr(GError) error = NULL;
    int line = block->code->line;
    g_autoptr(PsScript) script = ps_script_parse(block->code->text, names, line, &line, &error);

    if (script != NULL && !knows_processors(self, script, block->code)) {
        if (block->kind != PS_SCOPE_BAND && self->no_data_reason == NULL) {
            self->no_data_reason = ps_error_new(
                PS_ERROR_EMPTY,
                "The limit depends on the number of processors, and the log does not tell it: only "
                "_Total was logged. Log every instance of Processor, or answer ProcessorCount.");
            self->outcome->needed_answer = find_answer(self, "ProcessorCount");
        }
        return BLOCK_SKIPPED;
    }
    if (script != NULL && execute(self, script, block, &line, &error))
        return BLOCK_DONE;
    if (self->ended)
        return BLOCK_SKIPPED;
    fail(self->outcome, line, error->message);
    return g_error_matches(error, PS_ERROR, PS_ERROR_SCRIPT) ? BLOCK_FAILED : BLOCK_FATAL;
}

static gboolean generate_sources(PsHostSession *self)
{
    const GPtrArray *sources = self->outcome->analysis->sources;

    for (guint i = 0; i < sources->len; i++) {
        const PsAnalysisSource *source = sources->pdata[i];

        if (source->generated &&
            run_block(self, &(Block){PS_SCOPE_SOURCE, &source->code, i}) != BLOCK_DONE)
            return FALSE;
    }
    return TRUE;
}

static gboolean draw_chart(PsHostSession *self, const PsChartRule *rule, gboolean with_bands)
{
    PsOutcomeChart *chart = ps_charts_add(self, rule, rule->source);

    for (guint i = 0; with_bands && chart != NULL && !self->ended && i < rule->bands->len; i++) {
        const PsBandRule *band_rule = rule->bands->pdata[i];
        PsOutcomeBand band = {band_rule->condition, NAN, NAN};

        self->band = &band;
        BlockResult result = run_block(self, &(Block){PS_SCOPE_BAND, &band_rule->code});
        self->band = NULL;
        if (result == BLOCK_DONE && isfinite(band.low) && isfinite(band.high) &&
            band.condition != PS_CONDITION_NONE)
            g_array_append_val(chart->bands, band);
        with_bands = result != BLOCK_FATAL;
    }
    return with_bands;
}

static void run_thresholds(PsHostSession *self)
{
    const GPtrArray *thresholds = self->outcome->analysis->thresholds;
    BlockResult result = BLOCK_DONE;

    for (guint i = 0; result != BLOCK_FATAL && !self->ended && i < thresholds->len; i++) {
        self->threshold = thresholds->pdata[i];
        result = run_block(self, &(Block){PS_SCOPE_THRESHOLD, &self->threshold->code});
        ps_commands_flush(self);
    }
    self->threshold = NULL;
}

/* Thresholds that had nothing to test have not shown the computer to be healthy. */
static GError *explain_nothing_tested(const PsHostSession *self)
{
    const PsAnalysisSource *empty = NULL;

    for (guint i = 0; i < self->collections->len; i++) {
        const PsHostCollection *collection = self->collections->pdata[i];

        if (collection == NULL || !g_hash_table_contains(self->tested, collection->source))
            continue;
        if (collection->instances->len > 0)
            return NULL;
        empty = empty != NULL ? empty : collection->source;
    }
    if (empty == NULL)
        return NULL;
    if (empty->generated)
        return ps_error_new(PS_ERROR_EMPTY,
                            "The log gives no value from which %s can be calculated.",
                            empty->expression);
    return ps_error_new(PS_ERROR_EMPTY, "The log lacks %s.", empty->expression);
}

static void conclude(PsHostSession *self)
{
    PsOutcome *outcome = self->outcome;

    for (guint i = 0; i < outcome->series->len; i++) {
        const PsOutcomeSeries *series = outcome->series->pdata[i];

        outcome->warnings += series->warnings;
        outcome->criticals += series->criticals;
    }
    if (self->no_data_reason == NULL)
        self->no_data_reason = explain_nothing_tested(self);
    if (outcome->status != PS_STATUS_ERROR) {
        outcome->status = outcome->criticals > 0         ? PS_STATUS_CRITICAL
                          : outcome->warnings > 0        ? PS_STATUS_WARNING
                          : self->no_data_reason != NULL ? PS_STATUS_NO_DATA
                                                         : PS_STATUS_OK;
    }
    if (outcome->status == PS_STATUS_NO_DATA) {
        outcome->reason = g_strdup(self->no_data_reason->message);
        outcome->reason_format = ps_error_get_format(self->no_data_reason);
    }
    if (outcome->reason != NULL)
        g_ptr_array_set_size(outcome->defaults, 0);
}

static void run_stages(PsHostSession *self, GHashTable *skipped)
{
    PsOutcome *outcome = self->outcome;
    const PsAnalysis *analysis = outcome->analysis;
    g_autoptr(GError) error = NULL;

    if (!ps_host_session_read_sources(self, skipped, &error)) {
        fail(outcome, outcome->error_line, error->message);
        return;
    }

    gboolean sound = !self->ended && generate_sources(self);
    for (guint i = 0; i < analysis->charts->len; i++)
        sound = draw_chart(self, analysis->charts->pdata[i], sound);
    if (sound)
        run_thresholds(self);
    ps_charts_complete(self);
    conclude(self);
}

/* Ends the outcome when the analysis cannot start. */
static gboolean can_start(const PsEvaluation *evaluation, PsOutcome *outcome)
{
    const PsAnalysis *analysis = outcome->analysis;

    if (analysis->problem != NULL) {
        fail(outcome, analysis->problem_line, analysis->problem);
        return FALSE;
    }
    g_ptr_array_extend_and_steal(
        outcome->missing, ps_analysis_list_missing(analysis, evaluation->index, outcome->computer));
    if (outcome->missing->len > 0) {
        outcome->status = PS_STATUS_NO_DATA;
        outcome->reason = ps_missing_describe(outcome->missing, FALSE);
    }
    return outcome->missing->len == 0;
}

PsOutcome *ps_host_session_run(const PsEvaluation *evaluation, const PsAnalysis *analysis,
                               const char *computer, GHashTable *skipped, PsWork *work,
                               GError **error)
{
    g_return_val_if_fail(evaluation != NULL && analysis != NULL, NULL);

    g_autoptr(PsOutcome) outcome = ps_outcome_new(analysis, evaluation->slices, computer);

    if (can_start(evaluation, outcome)) {
        g_autoptr(GPtrArray) collections = g_ptr_array_new_with_free_func(ps_host_collection_free);
        g_autoptr(GPtrArray) instances = g_ptr_array_new_with_free_func(ps_host_instance_free);
        g_autoptr(GArray) limits = g_array_new(FALSE, FALSE, sizeof(PsConstantLimit));
        g_autoptr(GHashTable) tested = g_hash_table_new(NULL, NULL);
        PsHostSession session = {
            .evaluation = evaluation,
            .work = work,
            .outcome = outcome,
            .collections = collections,
            .instances = instances,
            .limits = limits,
            .tested = tested,
        };

        g_ptr_array_set_size(collections, analysis->sources->len);
        ps_objects_begin(&session);
        run_stages(&session, skipped);
        ps_objects_end(&session);
        g_clear_pointer(&session.axis, ps_axis_unref);
        g_clear_error(&session.no_data_reason);
    }
    return ps_work_continue(work, error) ? g_steal_pointer(&outcome) : NULL;
}
