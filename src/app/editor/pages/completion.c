/* Completes the variables in scope, the commands, and the parameters of the command on the line. */
#include "app/editor/parts.h"

#define PS_TYPE_PROPOSAL (ps_proposal_get_type())
G_DECLARE_FINAL_TYPE(PsProposal, ps_proposal, PS, PROPOSAL, GObject)

struct _PsProposal {
    GObject parent_instance;

    char *word;
    char *detail;
};

static void proposal_interface_init(GtkSourceCompletionProposalInterface *proposal)
{
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PsProposal, ps_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL,
                                                    proposal_interface_init))

static void ps_proposal_finalize(GObject *object)
{
    g_free(PS_PROPOSAL(object)->word);
    g_free(PS_PROPOSAL(object)->detail);
    G_OBJECT_CLASS(ps_proposal_parent_class)->finalize(object);
}

static void ps_proposal_class_init(PsProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_proposal_finalize;
}

static void ps_proposal_init(PsProposal *self)
{
}

#define PS_TYPE_COMPLETION (ps_completion_get_type())
G_DECLARE_FINAL_TYPE(PsCompletion, ps_completion, PS, COMPLETION, GObject)

struct _PsCompletion {
    GObject parent_instance;

    PsEditedFile *document;
    PsScopeKind kind;
};

/* The word before the cursor, with its $ or its dash. */
static char *get_typed(GtkSourceCompletionContext *context, GtkTextIter *start, GtkTextIter *end)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));

    gtk_text_buffer_get_iter_at_mark(buffer, end, gtk_text_buffer_get_insert(buffer));
    *start = *end;
    for (GtkTextIter at = *end; gtk_text_iter_backward_char(&at);) {
        gunichar c = gtk_text_iter_get_char(&at);

        if (g_unichar_isalnum(c) || c == '_' || c == '$' || c == '-')
            *start = at;
        if (!g_unichar_isalnum(c) && c != '_' && c != '-')
            break;
    }
    return gtk_text_iter_get_text(start, end);
}

static void propose(GListStore *store, const char *typed, const char *sigil, const char *name,
                    const char *detail)
{
    g_autofree char *word = g_strconcat(sigil, name, NULL);

    if (g_ascii_strncasecmp(word, typed, strlen(typed)) != 0 || g_str_equal(word, typed))
        return;

    g_autoptr(PsProposal) proposal = g_object_new(PS_TYPE_PROPOSAL, NULL);
    proposal->word = g_steal_pointer(&word);
    proposal->detail = g_strdup(detail);
    g_list_store_append(store, proposal);
}

static const char *describe_variable(const PsThresholdSet *set, const PsAnalysis *analysis,
                                     const char *name)
{
    const PsQuestion *question = ps_threshold_set_find_question(set, name);

    for (guint i = 0; i < analysis->sources->len; i++) {
        const PsAnalysisSource *source = analysis->sources->pdata[i];

        if (ps_name_equal(source->variable, name))
            return source->expression;
    }
    return question != NULL && !g_str_equal(question->label, name) ? question->label : NULL;
}

static void fill(PsCompletion *self, GtkSourceCompletionContext *context, GListStore *store)
{
    const PsThresholdSet *set = ps_edited_file_get_set(self->document);
    const PsAnalysis *analysis = ps_edited_file_get_analysis(self->document);
    GtkTextIter start, end;
    g_autofree char *typed = get_typed(context, &start, &end);
    gboolean is_asked = gtk_source_completion_context_get_activation(context) ==
                        GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;

    g_list_store_remove_all(store);
    if (analysis == NULL || (!is_asked && *typed != '$' && *typed != '-' && strlen(typed) < 3))
        return;

    g_autofree const char **variables = ps_scope_list_variables(set, analysis, self->kind);
    for (const char **name = variables; *name != NULL; name++)
        propose(store, typed, "$", *name, describe_variable(set, analysis, *name));

    gtk_text_iter_set_line_offset(&start, 0);
    g_autofree char *line = gtk_text_iter_get_text(&start, &end);
    for (int i = 0; i < PS_COMMAND_COUNT; i++) {
        const PsScriptSignature *command = &ps_command_signatures[i];
        g_autofree char *pattern = g_strdup_printf("\\b%s\\s", command->name);
        gboolean is_on_line = g_regex_match_simple(pattern, line, G_REGEX_CASELESS, 0);

        propose(store, typed, "", command->name, NULL);
        for (int k = 0; is_on_line && command->parameters[k] != NULL; k++)
            propose(store, typed, "-", command->parameters[k], NULL);
    }
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error)
{
    GListStore *store = g_list_store_new(PS_TYPE_PROPOSAL);

    fill(PS_COMPLETION(provider), context, store);
    return G_LIST_MODEL(store);
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    fill(PS_COMPLETION(provider), context, G_LIST_STORE(model));
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *at, gunichar c)
{
    return c == '$' || c == '-';
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);

    if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
        gtk_source_completion_cell_set_text(cell, PS_PROPOSAL(proposal)->word);
    else
        gtk_source_completion_cell_set_text(cell, column == GTK_SOURCE_COMPLETION_COLUMN_AFTER
                                                      ? PS_PROPOSAL(proposal)->detail
                                                      : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    g_autofree char *word = g_strdup(PS_PROPOSAL(proposal)->word);
    GtkTextIter start, end;

    g_free(get_typed(context, &start, &end));
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert_at_cursor(buffer, word, -1);
}

static void provider_interface_init(GtkSourceCompletionProviderInterface *provider)
{
    provider->populate = populate;
    provider->refilter = refilter;
    provider->is_trigger = is_trigger;
    provider->display = display;
    provider->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PsCompletion, ps_completion, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_interface_init))

static void ps_completion_finalize(GObject *object)
{
    g_object_unref(PS_COMPLETION(object)->document);
    G_OBJECT_CLASS(ps_completion_parent_class)->finalize(object);
}

static void ps_completion_class_init(PsCompletionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_completion_finalize;
}

static void ps_completion_init(PsCompletion *self)
{
}

GtkSourceCompletionProvider *ps_editor_completion_new(PsEditedFile *document, PsScopeKind kind)
{
    g_return_val_if_fail(PS_IS_EDITED_FILE(document), NULL);

    PsCompletion *self = g_object_new(PS_TYPE_COMPLETION, NULL);

    self->document = g_object_ref(document);
    self->kind = kind;
    return GTK_SOURCE_COMPLETION_PROVIDER(self);
}
