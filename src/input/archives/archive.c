/* Copies the members of one archive into the spool, and says what became of those that would not
 * come out. */
#include "input/archives/archive.h"

#include "base/error.h"
#include "input/archives/deflate64.h"
#include "input/archives/packed-stream.h"
#include "input/archives/zip-directory.h"
#include "input/text/encoding.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <inttypes.h>
#include <zlib.h>

/* What is unpacked at a time: few calls, and still within the processor's cache. */
#define BLOCK_SIZE ((gsize)256 * 1024)

/* Where the name of its first member begins in a zip. */
#define FIRST_NAME_OFFSET 30

/* For one archive, as for a login. */
#define MAX_PASSWORD_TRIES 3

typedef struct {
    PsInput *input;
    PsUnpacking *unpacking;
    GPtrArray *members;
    PsPacking packing;
    PsPackedStream *stream;
    struct archive *archive;
    GArray *directory; /* PsZipMember, or NULL. */
    guint8 *block;
    guint32 crc;
    gboolean is_locked; /* A member could not be decrypted. */
    guint password_tries;
} Unpacker;

gboolean ps_archive_is_office_document(PsInput *input)
{
    static const char *const first_members[] = {"[Content_Types].xml", "_rels/.rels", "docProps/",
                                                "word/", "xl/"};
    char head[FIRST_NAME_OFFSET + 32] = {0};

    g_return_val_if_fail(input != NULL, FALSE);

    ps_input_read_at(input, 0, head, sizeof head - 1, NULL);
    for (gsize i = 0; g_str_has_prefix(head, "PK\3\4") && i < G_N_ELEMENTS(first_members); i++) {
        if (g_str_has_prefix(head + FIRST_NAME_OFFSET, first_members[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean ps_archive_sniff(PsInput *input)
{
    g_return_val_if_fail(input != NULL, FALSE);

    PsPacking packing = ps_packing_detect(input);
    return packing != PS_PACKING_NONE &&
           (packing != PS_PACKING_ZIP || !ps_archive_is_office_document(input));
}

/* Only the wide name is whole on Windows, where the others pass through the machine's code page. */
static char *get_entry_name(struct archive_entry *entry)
{
    const wchar_t *wide = archive_entry_pathname_w(entry);
    const char *bytes = wide == NULL ? archive_entry_pathname(entry) : NULL;
    char *name = wide == NULL ? NULL
                 : sizeof(wchar_t) == sizeof(gunichar)
                     ? g_ucs4_to_utf8((const gunichar *)wide, -1, NULL, NULL, NULL)
                     : g_utf16_to_utf8((const gunichar2 *)wide, -1, NULL, NULL, NULL);

    if (name == NULL && bytes != NULL)
        name = ps_text_decode(bytes, strlen(bytes), NULL, NULL);
    return name != NULL ? name : g_strdup("unnamed");
}

static char *get_member_name(struct archive_entry *entry, const PsZipMember *listed)
{
    char *name = listed != NULL ? g_strdup(listed->name) : get_entry_name(entry);

    for (char *at = name; *at != '\0'; at++) {
        if (*at == '\\')
            *at = '/';
        else if (g_ascii_iscntrl(*at))
            *at = '?';
    }
    return name;
}

/* The directory's entry for the `index`th member, where the two agree. */
static const PsZipMember *find_listed(const Unpacker *self, struct archive_entry *entry,
                                      guint index)
{
    if (self->directory == NULL || index >= self->directory->len)
        return NULL;

    const PsZipMember *listed = &g_array_index(self->directory, PsZipMember, index);
    return archive_entry_size(entry) == 0 || (guint64)archive_entry_size(entry) == listed->size
               ? listed
               : NULL;
}

static gboolean store(Unpacker *self, const guint8 *bytes, gsize size, GError **error)
{
    if (self->input == self->unpacking->outermost)
        ps_work_set_fraction(self->unpacking->work, ps_packed_stream_get_fraction(self->stream));
    return ps_unpacking_write(self->unpacking, bytes, size, error);
}

static gboolean store_inflated(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    Unpacker *self = data;

    self->crc = crc32(self->crc, bytes, size);
    return store(self, bytes, size, error);
}

/* Both return false only where the whole archive fails. A member's own fault goes to `damage`. */
static gboolean copy_deflate64(Unpacker *self, const PsZipMember *listed, char **damage,
                               GError **error)
{
    g_autoptr(GError) failure = NULL;

    self->crc = 0;
    if (ps_deflate64_inflate(self->input, ps_zip_member_find_data(listed, self->input),
                             listed->packed_size, store_inflated, self, &failure)) {
        *damage = self->crc != listed->crc ? g_strdup("its checksum is wrong") : NULL;
        return TRUE;
    }
    if (!g_error_matches(failure, PS_ERROR, PS_ERROR_DAMAGED)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    *damage = g_strdup(failure->message);
    return TRUE;
}

static gboolean copy_data(Unpacker *self, char **damage, GError **error)
{
    la_ssize_t size;

    while ((size = archive_read_data(self->archive, self->block, BLOCK_SIZE)) > 0) {
        if (!store(self, self->block, size, error))
            return FALSE;
    }
    *damage = size < 0 ? ps_packed_stream_describe_failure(self->stream) : NULL;
    return TRUE;
}

static gboolean add_member(Unpacker *self, PsInput *member, const char *damage, GError **error)
{
    guint64 size = ps_input_get_size(member);

    if (damage != NULL && size == 0) {
        g_autoptr(GError) failure =
            ps_error_new(PS_ERROR_DAMAGED, "It cannot be unpacked (%s).", damage);

        return ps_unpacking_skip(self->unpacking, member, failure, error);
    }
    if (damage != NULL)
        ps_notes_add(self->unpacking->notes, ps_input_get_name(member), 0,
                     "The archive is damaged (%s). The %" PRIu64
                     " bytes that came out before that were used, without a checksum to confirm "
                     "them.",
                     damage, size);
    g_ptr_array_add(self->members, ps_input_ref(member));
    return TRUE;
}

static gboolean unpack_entry(Unpacker *self, struct archive_entry *entry, guint index,
                             GError **error)
{
    const PsZipMember *listed = find_listed(self, entry, index);
    gboolean is_deflate64 = listed != NULL && listed->method == PS_ZIP_DEFLATE64;
    gboolean is_encrypted = archive_entry_is_encrypted(entry);
    guint64 start = self->unpacking->spool->size;
    g_autofree char *damage = NULL;

    if (is_encrypted && self->packing != PS_PACKING_ZIP) {
        self->is_locked = TRUE;
        return TRUE;
    }
    if (is_deflate64 && is_encrypted)
        damage = g_strdup(NC_("phrase", "Deflate64 is not read together with a password"));
    else if (is_deflate64 ? !copy_deflate64(self, listed, &damage, error)
                          : !copy_data(self, &damage, error))
        return FALSE;

    /* One wrong password in 256 passes zip's own check, and shows only as damage. */
    if (is_encrypted && !is_deflate64 && damage != NULL) {
        self->is_locked = TRUE;
        return TRUE;
    }

    g_autofree char *name =
        archive_format(self->archive) != ARCHIVE_FORMAT_RAW ? get_member_name(entry, listed) : NULL;
    g_autoptr(PsInput) member =
        ps_input_new_member(self->input, name, self->unpacking->spool, start);
    return add_member(self, member, damage, error);
}

static GError *describe_lock(const Unpacker *self)
{
    if (self->packing != PS_PACKING_ZIP)
        return ps_error_new(PS_ERROR_FAILED,
                            "The archive is encrypted, and only zip is read with a password. "
                            "Unpack it yourself, and open the files.");
    return ps_error_new(PS_ERROR_PASSWORD,
                        self->unpacking->password != NULL
                            ? N_("The password does not open the archive.")
                            : N_("The archive is protected by a password. Give it when asked, "
                                 "or with --password-file."));
}

/* Why members are missing after `count` were seen, or NULL if none is. */
static GError *describe_loss(const Unpacker *self, int status, guint count)
{
    if (self->is_locked ||
        (status != ARCHIVE_EOF && archive_read_has_encrypted_entries(self->archive) > 0 &&
         self->packing != PS_PACKING_ZIP))
        return describe_lock(self);

    /* Zeros are also what ends a tar archive. */
    if (status == ARCHIVE_EOF && count == 0 && self->packing >= PS_PACKING_STREAM)
        return ps_error_new(PS_ERROR_DAMAGED, "It unpacks to nothing, or to zeros.");
    if (status == ARCHIVE_EOF &&
        (self->directory == NULL || self->directory->len > 0 || count == 0))
        return NULL;

    g_autofree char *cause = status == ARCHIVE_EOF
                                 ? g_strdup(NC_("phrase", "its directory is missing"))
                                 : ps_packed_stream_describe_failure(self->stream);
    if (count == 0)
        return ps_error_new(PS_ERROR_DAMAGED, "The archive cannot be opened (%s).", cause);
    return ps_error_new(PS_ERROR_DAMAGED,
                        "The archive cannot be read past member %u (%s), so any later ones are "
                        "missing. It may be cut short, or lack a volume.",
                        count, cause);
}

static gboolean unpack_entries(Unpacker *self, GError **error)
{
    struct archive_entry *entry;
    guint count = 0;
    int status = archive_read_open1(self->archive);

    while (status >= ARCHIVE_WARN) {
        status = archive_read_next_header(self->archive, &entry);
        if (status == ARCHIVE_EOF || status < ARCHIVE_WARN)
            break;
        if (!ps_unpacking_add_member(self->unpacking, MAX(archive_entry_size(entry), 0), error) ||
            (archive_entry_filetype(entry) == AE_IFREG && !unpack_entry(self, entry, count, error)))
            return FALSE;
        count++;
    }

    g_autoptr(GError) loss = describe_loss(self, status, count);
    return loss == NULL || ps_unpacking_skip(self->unpacking, self->input, loss, error);
}

static gboolean check_stream(Unpacker *self, GError **error)
{
    for (gsize size; (size = ps_packed_stream_skip(self->stream)) > 0;) {
        if (!store(self, NULL, size, error))
            return FALSE;
    }
    if (ps_packed_stream_is_damaged(self->stream))
        ps_notes_add(self->unpacking->notes, ps_input_get_name(self->input), 0,
                     "The archive is damaged: its data is cut short or altered. What came out was "
                     "used, but no checksum confirms it.");
    return TRUE;
}

/* A zip says beforehand whether it passes the limits. */
static gboolean check_directory(const Unpacker *self, GError **error)
{
    PsUnpacking trial = *self->unpacking;

    for (guint i = 0; self->directory != NULL && i < self->directory->len; i++) {
        guint64 size = g_array_index(self->directory, PsZipMember, i).size;

        if (!ps_unpacking_add_member(&trial, size, error))
            return FALSE;
        trial.bytes += size;
    }
    return TRUE;
}

/* libarchive calls this when none of the passwords that it has opens a member. */
static const char *ask_password(struct archive *archive, void *data)
{
    Unpacker *self = data;
    PsUnpacking *unpacking = self->unpacking;

    if (unpacking->ask_password == NULL || self->password_tries++ >= MAX_PASSWORD_TRIES)
        return NULL;

    char *password = unpacking->ask_password(ps_input_get_name(self->input));
    if (password == NULL) {
        unpacking->ask_password = NULL;
        return NULL;
    }
    g_free(unpacking->password);
    unpacking->password = password;
    return password;
}

gboolean ps_archive_unpack(PsInput *input, PsUnpacking *unpacking, GPtrArray *members,
                           GError **error)
{
    g_return_val_if_fail(input != NULL && unpacking != NULL && members != NULL, FALSE);

    PsPacking packing = ps_packing_detect(input);
    if (packing == PS_PACKING_NONE) {
        ps_error_set(error, PS_ERROR_DAMAGED, "It changed while it was read.");
        return FALSE;
    }

    g_autoptr(PsPackedStream) stream = ps_packed_stream_new(input, packing);
    g_autoptr(GArray) directory =
        packing == PS_PACKING_ZIP ? ps_zip_directory_read(input, PS_ARCHIVE_MAX_MEMBERS + 1) : NULL;
    g_autofree guint8 *block = g_malloc(BLOCK_SIZE);
    Unpacker self = {input,     unpacking, members,
                     packing,   stream,    ps_packed_stream_get_archive(stream),
                     directory, block};
    if (unpacking->password != NULL)
        archive_read_add_passphrase(self.archive, unpacking->password);
    archive_read_set_passphrase_callback(self.archive, &self, ask_password);

    /* libarchive drops the names that the locale cannot spell. */
    gpointer locale = ps_platform_begin_utf8();
    gboolean done =
        check_directory(&self, error) && unpack_entries(&self, error) && check_stream(&self, error);
    ps_platform_end_utf8(locale);
    return done;
}
