/* Renames the paths of a log. Objects and counters are a product's vocabulary, and stay. */
#include "job/anonymize/private.h"
#include "threshold/pattern.h"

/* The objects whose instances are programs, or a product's fixed vocabulary. */
static const char *const safe_objects[] = {
    "process",
    "process v2",
    "thread",
    "process monitor",
    "trace code",
    "trace driver",
    "trace process",
    ".net clr exceptions",
    ".net clr interop",
    ".net clr jit",
    ".net clr loading",
    ".net clr locksandthreads",
    ".net clr memory",
    ".net clr remoting",
    ".net clr security",
    "event log topics",
    "server work queues",
    "*:batch resp statistics",
    "*:cursor manager by type",
    "*:deprecated features",
    "*:exec statistics",
    "*:locks",
    "*:memory broker clerks",
    "*:plan cache",
    "*:sql errors",
    "*:wait statistics",
};

#define WHOLE "(.+)"
#define ESX_GROUP "^\\d+:(?!(?:idle|system|helper|drivers|ft|vmotion)(?:$|:))([^:]+)"
#define SERVER "^\\\\*([^\\\\]+)"

/* Where an instance holds a name of a known kind, which is the pattern's group. Without a row here
 * the name is replaced all the same, but only as far as its words are not harmless ones. */
static const struct {
    const char *object;
    const char *instance;
    PsAliasKind kind;
} named_instances[] = {
    {"web requests", "^(?!(?:W3SVC\\d+|IIS|Other sites)$)(.+)", PS_ALIAS_SITE},
    {"web rejections", "^(?!HTTP\\.sys$)(.+)", PS_ALIAS_SITE},
    {"web service", WHOLE, PS_ALIAS_SITE},
    {"microsoft ftp service", WHOLE, PS_ALIAS_SITE},
    {"app_pool_was", WHOLE, PS_ALIAS_SITE},
    {"http service request queues", WHOLE, PS_ALIAS_SITE},
    {"w3svc_w3wp", "^\\d+_(.+)", PS_ALIAS_SITE},
    {"was_w3wp", "^\\d+_(.+)", PS_ALIAS_SITE},
    {"asp.net app*", "(?i)_ROOT_(.+)", PS_ALIAS_SITE},
    {".net data provider for *", "(?i)_ROOT_(.+?)(?:-\\d+-\\d+)?(?:\\[|$)", PS_ALIAS_SITE},
    {"sharepoint *", WHOLE, PS_ALIAS_SITE},

    {"hyper-v hypervisor virtual processor", "(.+):", PS_ALIAS_HOST},
    {"hyper-v hypervisor partition", "(.+):", PS_ALIAS_HOST},
    {"hyper-v worker virtual processor", "(.+):", PS_ALIAS_HOST},
    {"hyper-v virtual ide controller*", "(.+):", PS_ALIAS_HOST},
    {"hyper-v * vm", WHOLE, PS_ALIAS_HOST},
    {"hyper-v vm *", WHOLE, PS_ALIAS_HOST},
    {"hyper-v * network adapter", "(.+?)_(?:Legacy )?Network Adapter", PS_ALIAS_HOST},
    {"hyper-v * network adapter", "(.+)_[^_]+_[[:xdigit:]]{8}-", PS_ALIAS_HOST},
    /* A path with hyphens for its backslashes, in which a name cannot be told from the rest. */
    {"hyper-v virtual storage device", WHOLE, PS_ALIAS_FILE},
    {"cluster netft heartbeats", WHOLE, PS_ALIAS_HOST},
    {"cluster network", WHOLE, PS_ALIAS_HOST},

    {"group cpu", ESX_GROUP, PS_ALIAS_HOST},
    {"group memory", ESX_GROUP, PS_ALIAS_HOST},
    {"vcpu", ESX_GROUP, PS_ALIAS_HOST},
    {"network port", "^[^:]*:\\d+:\\d+:(.+)", PS_ALIAS_HOST},
    {"virtual disk", "^([^:]+)", PS_ALIAS_HOST},

    {"smb client shares", SERVER, PS_ALIAS_HOST},
    {"smb server shares", "^\\\\\\\\([^\\\\]+)", PS_ALIAS_HOST},
    {"smb server sessions", SERVER, PS_ALIAS_HOST},
    {"smb server sessions", "\\\\([^\\\\]+)$", PS_ALIAS_USER},
    {"print queue", "^\\\\\\\\([^\\\\]+)", PS_ALIAS_HOST},
    {"network *", "(?i)^isatap\\.([^{].*)", PS_ALIAS_SITE},
    {"netlogon", "^\\\\*(.+)", PS_ALIAS_HOST},
    {"msexchange adaccess domain controllers", WHOLE, PS_ALIAS_HOST},

    {"*:availability replica", "^([^:]+):", PS_ALIAS_SITE},
    {"*:availability replica", ":([^\\\\]+)", PS_ALIAS_HOST},
    {"*:availability replica", "\\\\(.+)", PS_ALIAS_SITE},
    {"*:replication *", "(.+-.+)", PS_ALIAS_SITE},
    {"biztalk:message box:*", ":([^:]+)$", PS_ALIAS_HOST},
};

static gboolean has_safe_instances(const char *object)
{
    for (gsize i = 0; i < G_N_ELEMENTS(safe_objects); i++) {
        if (ps_wildcard_matches(safe_objects[i], object))
            return TRUE;
    }
    return FALSE;
}

static void free_pattern(gpointer pattern)
{
    if (pattern != NULL)
        g_regex_unref(pattern);
}

/* The pattern of each row that is about the object, and NULL for the others. */
static const GPtrArray *find_patterns(PsAnonymizer *self, const char *object)
{
    GPtrArray *patterns = g_hash_table_lookup(self->objects, object);

    if (patterns != NULL)
        return patterns;
    patterns = g_ptr_array_new_with_free_func(free_pattern);
    for (gsize i = 0; i < G_N_ELEMENTS(named_instances); i++)
        g_ptr_array_add(patterns,
                        ps_wildcard_matches(named_instances[i].object, object)
                            ? g_regex_new(named_instances[i].instance, G_REGEX_RAW, 0, NULL)
                            : NULL);
    g_hash_table_insert(self->objects, g_strdup(object), patterns);
    return patterns;
}

static void add_instance(PsAnonymizer *self, const PsCounterPath *english)
{
    const GPtrArray *patterns = find_patterns(self, english->object);

    if (ps_counter_path_is_total(english) ||
        g_hash_table_contains(self->rule_instances, english->instance))
        return;
    for (guint i = 0; i < patterns->len; i++) {
        g_autoptr(GMatchInfo) match = NULL;

        if (patterns->pdata[i] != NULL &&
            g_regex_match(patterns->pdata[i], english->instance, 0, &match)) {
            g_autofree char *name = g_match_info_fetch(match, 1);

            ps_anonymizer_add(self, named_instances[i].kind, name);
        }
    }
}

/* The NAME of "MSSQL$NAME:Locks", which is the customer's; or NULL. */
static char *find_product_instance(const char *object)
{
    const char *dollar = strchr(object, '$');

    return dollar != NULL ? g_strndup(dollar + 1, strcspn(dollar + 1, ":")) : NULL;
}

/* Notes quote counter paths, whose safe parts should stay readable there too. */
static void add_vocabulary(PsAnonymizer *self, GHashTable *seen, const char *text)
{
    if (g_hash_table_add(seen, (gpointer)text))
        ps_anonymizer_add_words(self->sentence_words, text);
}

void ps_anonymizer_add_log(PsAnonymizer *self, const PsLog *log)
{
    g_return_if_fail(self != NULL && log != NULL);

    const GPtrArray *computers = ps_log_get_computers(log);
    const GPtrArray *files = ps_log_get_files(log);
    const GPtrArray *series = ps_log_get_series(log);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < computers->len; i++)
        ps_anonymizer_add(self, PS_ALIAS_HOST, computers->pdata[i]);
    for (guint i = 0; i < files->len; i++)
        ps_anonymizer_add(self, PS_ALIAS_FILE, ((const PsLogFile *)files->pdata[i])->name);
    for (guint i = 0; i < series->len; i++) {
        const PsCounterPath *path = ps_series_get_path(series->pdata[i]);
        const PsCounterPath *english = ps_series_get_english_path(series->pdata[i]);
        g_autofree char *product_instance = find_product_instance(path->object);

        if (product_instance != NULL)
            ps_anonymizer_add(self, PS_ALIAS_SITE, product_instance);
        if (english->instance != NULL)
            add_instance(self, english);
        if (*path->object != '\0') {
            add_vocabulary(self, seen, path->object);
            add_vocabulary(self, seen, path->counter);
        }
    }
}

static char *rename_object(const PsAnonymizer *self, const char *object)
{
    g_autofree char *name = find_product_instance(object);

    if (name == NULL)
        return g_strdup(object);

    int length = (int)strcspn(object, "$") + 1;
    g_autofree char *alias = ps_anonymizer_get_alias(self, PS_ALIAS_SITE, name);
    return g_strdup_printf("%.*s%s%s", length, object, alias, object + length + strlen(name));
}

/* "Disk 153" is a provider and an id. */
static char *rename_event_source(const PsAnonymizer *self, const char *instance)
{
    const char *id = strrchr(instance, ' ');

    if (id == NULL || id[1 + strspn(id + 1, "0123456789")] != '\0')
        return ps_anonymize_text(self, instance, PS_ANONYMIZE_FREE_TEXT);

    g_autofree char *provider = g_strndup(instance, id - instance);
    g_autofree char *shown = ps_anonymize_provider(self, provider);
    return g_strconcat(shown, id, NULL);
}

static char *rename_instance(const PsAnonymizer *self, const char *object, const char *instance)
{
    if (instance == NULL || has_safe_instances(object) ||
        (g_hash_table_contains(self->rule_instances, instance) &&
         !g_hash_table_contains(self->aliases, instance)))
        return g_strdup(instance);
    return ps_name_equal(object, "Event Log Sources")
               ? rename_event_source(self, instance)
               : ps_anonymize_text(self, instance, PS_ANONYMIZE_FREE_TEXT);
}

/* A column that somebody renamed to plain words is free text as a whole. */
static PsCounterPath *rename_path(const PsCounterPath *path, const PsCounterPath *english,
                                  gpointer data)
{
    if (*path->object == '\0') {
        g_autofree char *text = ps_anonymize_text(data, path->text, PS_ANONYMIZE_SENTENCE);

        return ps_counter_path_parse(text);
    }

    g_autofree char *computer = ps_anonymize_computer(data, path->computer);
    g_autofree char *object = rename_object(data, path->object);
    g_autofree char *instance = rename_instance(data, english->object, path->instance);
    return ps_counter_path_new(*computer != '\0' ? computer : NULL, object, instance,
                               path->counter);
}

static char *rename_computer(const char *name, gpointer data)
{
    return ps_anonymize_computer(data, name);
}

static char *rename_file(const char *name, gpointer data)
{
    return ps_anonymize_file(data, name);
}

PsLog *ps_anonymize_log(const PsAnonymizer *self, const PsLog *log)
{
    g_return_val_if_fail(self != NULL && log != NULL, NULL);

    static const PsLogRenamer renamer = {rename_path, rename_computer, rename_file};
    return ps_log_new_renamed(log, &renamer, (gpointer)self);
}
