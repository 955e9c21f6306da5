/* The key, and the aliases that it gives to names. */
#include "base/error.h"
#include "base/paths.h"
#include "base/platform.h"
#include "job/anonymize/private.h"

/* Hexadecimal, so 32 bits: among a thousand names, the chance that two share an alias is about one
 * in ten thousand. */
#define ALIAS_DIGITS 8

/* Writing the key takes milliseconds, so another program holds its lock no longer than this. */
#define LOCK_ATTEMPTS 500
#define LOCK_PAUSE (10 * PS_MILLISECOND)

static PsFile *wait_for_lock(const char *path, GError **error)
{
    for (int attempt = 1;; attempt++) {
        g_autoptr(GError) failure = NULL;
        PsFile *lock = ps_file_lock(path, &failure);

        if (lock != NULL)
            return lock;
        if (attempt == LOCK_ATTEMPTS || !g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_BUSY)) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return NULL;
        }
        g_usleep(LOCK_PAUSE);
    }
}

/* The key appears whole or not at all, and jobs that start together agree on one. */
static gboolean create_key(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    g_autofree char *key = g_uuid_string_random();
    g_autoptr(PsFile) lock =
        ps_paths_make_folder(folder, error) ? wait_for_lock(lock_path, error) : NULL;

    return lock != NULL &&
           (g_file_test(path, G_FILE_TEST_EXISTS) ||
            g_file_set_contents_full(path, key, -1,
                                     G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                     0600, error));
}

static char *load_key(GError **error)
{
    g_autofree char *path = ps_paths_get_config("anonymize.key");
    g_autofree char *key = NULL;

    if ((!g_file_test(path, G_FILE_TEST_EXISTS) && !create_key(path, error)) ||
        !g_file_get_contents(path, &key, NULL, error))
        return NULL;
    if (key[strspn(key, " \t\r\n")] != '\0')
        return g_steal_pointer(&key);

    g_autofree char *shown = g_filename_display_name(path);
    g_set_error(error, PS_ERROR, PS_ERROR_FAILED,
                "%s: The key for aliases is empty, so anyone could guess the names behind them. "
                "Restore the file, or delete it to get a new key and new aliases.",
                shown);
    return NULL;
}

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(ps_name_hash, ps_name_equal, g_free, free_value);
}

PsAnonymizer *ps_anonymizer_new(GError **error)
{
    char *key = load_key(error);

    if (key == NULL)
        return NULL;

    PsAnonymizer *self = g_atomic_rc_box_new0(PsAnonymizer);
    self->key = key;
    self->aliases = new_table(g_free);
    self->hosts = new_table(g_free);
    self->safe_words = new_table(NULL);
    self->sentence_words = new_table(NULL);
    self->rule_instances = new_table(NULL);
    self->objects = new_table((GDestroyNotify)g_ptr_array_unref);
    ps_anonymizer_load_words(self);

    /* Notes may name the files of whoever runs the analysis. */
    ps_anonymizer_add(self, PS_ALIAS_USER, g_get_home_dir());
    return self;
}

PsAnonymizer *ps_anonymizer_ref(PsAnonymizer *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_anonymizer(gpointer data)
{
    PsAnonymizer *self = data;

    g_free(self->key);
    g_hash_table_unref(self->aliases);
    g_hash_table_unref(self->hosts);
    g_hash_table_unref(self->safe_words);
    g_hash_table_unref(self->sentence_words);
    g_hash_table_unref(self->rule_instances);
    g_hash_table_unref(self->objects);
}

void ps_anonymizer_free(PsAnonymizer *self)
{
    g_atomic_rc_box_release_full(self, clear_anonymizer);
}

char *ps_anonymizer_make_alias(const PsAnonymizer *self, PsAliasKind kind, const char *text)
{
    static const char *const prefixes[] = {"host", "user", "site", "file", "name"};
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_autofree char *hash = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)self->key,
                                                      strlen(self->key), folded, -1);

    return g_strdup_printf("%s-%.*s", prefixes[kind], ALIAS_DIGITS, hash);
}

/* WEB1 of web1.corp.example. Two machines of one name are told apart as "WEB1 (folder)". */
static char *get_short_name(const char *host)
{
    gboolean is_whole = g_hostname_is_ip_address(host) || strchr(host, ' ') != NULL;

    return g_strndup(host, is_whole ? strlen(host) : strcspn(host, "."));
}

char *ps_anonymizer_get_alias(const PsAnonymizer *self, PsAliasKind kind, const char *name)
{
    const char *added = g_hash_table_lookup(self->aliases, name);

    if (added != NULL || *name == '\0')
        return g_strdup(added != NULL ? added : "");

    g_autofree char *identity = kind == PS_ALIAS_HOST ? get_short_name(name) : g_strdup(name);
    return ps_anonymizer_make_alias(self, kind, identity);
}

char *ps_anonymize_computer(const PsAnonymizer *self, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    return ps_anonymizer_get_alias(self, PS_ALIAS_HOST, name);
}

char *ps_anonymize_file(const PsAnonymizer *self, const char *name)
{
    g_return_val_if_fail(self != NULL && name != NULL, NULL);

    return ps_anonymizer_get_alias(self, PS_ALIAS_FILE, name);
}

/* Takes `alias`. A number or a single letter is also a processor or a drive, so it is replaced only
 * in a field of its own. */
static void add_alias(PsAnonymizer *self, const char *name, char *alias)
{
    gsize length = strlen(name);

    if (length == 0 || g_hash_table_contains(self->aliases, name)) {
        g_free(alias);
        return;
    }
    if (length >= 2 && length <= PS_MAX_NAME_BYTES && name[strspn(name, "0123456789")] != '\0')
        self->has_length[length] = TRUE;
    g_hash_table_insert(self->aliases, g_strdup(name), alias);
}

/* A machine has the alias of its short name, unless one in another domain has taken that. */
static void add_host(PsAnonymizer *self, const char *name)
{
    g_autofree char *short_name = get_short_name(name);
    g_autofree char *alias = ps_anonymizer_make_alias(self, PS_ALIAS_HOST, short_name);
    const char *holder = g_hash_table_lookup(self->hosts, alias);
    const char *domain = name + strlen(short_name);

    if (*domain != '\0' && holder == NULL)
        g_hash_table_insert(self->hosts, g_strdup(alias), g_strdup(name));
    add_alias(self, name,
              *domain != '\0' && holder != NULL
                  ? ps_anonymizer_make_alias(self, PS_ALIAS_HOST, name)
                  : g_strdup(alias));
    add_alias(self, short_name, g_steal_pointer(&alias));
    if (*domain != '\0' && strchr(domain + 1, '.') != NULL)
        add_alias(self, domain + 1, ps_anonymizer_make_alias(self, PS_ALIAS_SITE, domain + 1));

    const char *folder = strstr(name, " (");
    if (folder != NULL) {
        g_autofree char *own_name = g_strndup(name, folder - name);

        ps_anonymizer_add(self, PS_ALIAS_HOST, own_name);
    }
}

void ps_anonymizer_add(PsAnonymizer *self, PsAliasKind kind, const char *name)
{
    g_return_if_fail(self != NULL && name != NULL);

    if (g_hash_table_contains(self->aliases, name))
        return;
    if (kind == PS_ALIAS_HOST)
        add_host(self, name);
    else
        add_alias(self, name, ps_anonymizer_make_alias(self, kind, name));
}

static gboolean is_boundary(const char *text, gsize position)
{
    return position == 0 ||
           ((text[position] & 0xC0) != 0x80 &&
            !(g_ascii_isalnum(text[position - 1]) && g_ascii_isalnum(text[position])));
}

/* Rules rely on these instances, even where a site is called Total or Global. */
static gboolean is_reserved(const char *text, gsize start, const char *name)
{
    return start > 0 && text[start - 1] == '_' &&
           (start == 1 || strchr("_,(", text[start - 2]) != NULL) &&
           (ps_name_equal(name, "Total") || ps_name_equal(name, "Global"));
}

const char *ps_anonymizer_find_alias(const PsAnonymizer *self, const char *text, gsize start,
                                     gsize *length)
{
    char name[PS_MAX_NAME_BYTES + 1];

    if (!is_boundary(text, start))
        return NULL;
    for (*length = 0; *length < PS_MAX_NAME_BYTES && text[start + *length] != '\0'; (*length)++)
        name[*length] = text[start + *length];
    for (; *length > 0; (*length)--) {
        if (!self->has_length[*length] || !is_boundary(text, start + *length))
            continue;
        name[*length] = '\0';

        const char *alias = g_hash_table_lookup(self->aliases, name);
        if (alias != NULL && !is_reserved(text, start, name))
            return alias;
    }
    return NULL;
}
