/* Tells the names that a programmer chose from the values that a program generated.
 *
 * A part of a path is shown only if it passes every test here. The numbers come from how English
 * words differ from random letters: a name that fails costs some detail, and a token that passes is
 * a leak, so they lean towards hiding. */
#include "readers/web/url-path.h"

#define PLACEHOLDER "{id}"

/* A longer path is cut, and a longer part is no name that a programmer typed. */
#define MAX_PATH_BYTES 300
#define MAX_PART_BYTES 64

#define MAX_CAPITALS 8    /* "XMLHTTPRequest" */
#define MAX_DIGITS 4      /* "jquery-3.6.0", "report2024" */
#define MAX_SHORT_WORDS 2 /* Words of one or two letters within a name, as in "GetById". */

/* Random letters make an unusual pair more than half of the time. A name has one where two words
 * meet, as in "healthcheck", or in an abbreviation. This many are allowed, and one more for every
 * so many pairs. */
#define FREE_UNUSUAL_PAIRS 1
#define PAIRS_FOR_AN_UNUSUAL 6
#define ABBREVIATION_LETTERS 3 /* "wcf" counts as one. */

/* For each letter from a to z, those that often follow it in English words and in file types. */
static const char *const followers[] = {"bcdfgiklmnprstuvwxy",
                                        "aeijlorsuy",
                                        "acehiklorstuy",
                                        "abdegilmorsuy",
                                        "abcdefgilmnpqrstvwxy",
                                        "aefilortuy",
                                        "aeghilnorsu",
                                        "aeiortuy",
                                        "abcdefgklmnoprstvxz",
                                        "aeopsu",
                                        "aeins",
                                        "adefilostuy",
                                        "abeilmopsuy",
                                        "acdefgiklnostuvy",
                                        "abcdfgiklmnoprstuvwx",
                                        "adehiloprstux",
                                        "lu",
                                        "acdegiklmnoprstuvy",
                                        "acehiklmopqstuvwy",
                                        "acehilmorstuy",
                                        "abcdegilmnprst",
                                        "aceio",
                                        "aehinos",
                                        "ceimpt",
                                        "enops",
                                        "aeio"};

#define SEPARATORS "-_.+ ~$,"

/* What follows a part that ends in one of these, or in its plural, is a secret or a person. */
static const char *const announcers[] = {
    "token",  "key",        "secret",  "password",    "reset",    "session",
    "invite", "invitation", "verify",  "confirm",     "activate", "hook",
    "share",  "user",       "profile", "unsubscribe", NULL};

/* The pages that such a part has all the same. */
static const char *const actions[] = {
    "new",    "edit",    "list",     "login",  "logout", "signin",    "register", "create",
    "delete", "update",  "search",   "index",  "me",     "request",   "refresh",  "validate",
    "check",  "status",  "settings", "change", "reset",  "keepalive", "forgot",   "details",
    "get",    "current", "profile",  "save",   NULL};

static const char *const page_extensions[] = {"aspx", "ashx", "asmx", "asp", "svc",
                                              "axd",  "php",  "jsp",  NULL};
static const char *const file_extensions[] = {"js",  "css",  "png",   "jpg",  "jpeg", "gif",  "svg",
                                              "ico", "woff", "woff2", "html", "htm",  "json", "xml",
                                              "pdf", "zip",  "mp4",   "webp", NULL};

static gboolean equals(PsWebText text, const char *word, gsize length)
{
    return text.length == length && g_ascii_strncasecmp(text.text, word, length) == 0;
}

static gboolean is_one_of(PsWebText text, const char *const *words)
{
    while (*words != NULL && !equals(text, *words, strlen(*words)))
        words++;
    return *words != NULL;
}

static gboolean is_announcer(PsWebText part)
{
    part.length -= part.length > 1 && (part.text[part.length - 1] | 0x20) == 's';
    for (const char *const *word = announcers; *word != NULL; word++) {
        gsize length = strlen(*word);

        if (length <= part.length && (part.text[part.length - length] | 0x20) == **word &&
            equals((PsWebText){part.text + part.length - length, length}, *word, length))
            return TRUE;
    }
    return FALSE;
}

static PsWebText get_extension(PsWebText part)
{
    gsize start = part.length;

    while (start > 0 && part.text[start - 1] != '.')
        start--;
    return (PsWebText){part.text + start, start > 0 ? part.length - start : 0};
}

/* Letters beyond ASCII count as small ones: generated values do not use them. */
static gboolean is_small(char letter)
{
    return g_ascii_islower(letter) || (guchar)letter >= 0x80;
}

static gboolean is_letter(char letter)
{
    return is_small(letter) || g_ascii_isupper(letter);
}

static gsize count_unusual_pairs(const char *word, gsize length)
{
    gsize count = 0;

    for (gsize i = 1; i < length; i++) {
        if (g_ascii_isalpha(word[i - 1]) && g_ascii_isalpha(word[i]))
            count += strchr(followers[(word[i - 1] | 0x20) - 'a'], word[i] | 0x20) == NULL;
    }
    return length <= ABBREVIATION_LETTERS ? MIN(count, 1) : count;
}

/* The end of the word that starts at `at`: "XML" of "XMLFeed", "Feed" of "FeedItem". */
static const char *find_word_end(const char *at, const char *end, gsize *capitals)
{
    const char *start = at;

    while (at < end && g_ascii_isupper(*at))
        at++;
    *capitals = at - start;
    if (*capitals > 1)
        return at < end && is_small(*at) ? at - 1 : at;
    while (at < end && is_small(*at))
        at++;
    return at;
}

/* Cuts a part into words, numbers and separators, and counts what is rare in a name but common in a
 * token: tiny words, digits, numbers glued to letters, and unusual pairs of letters. The "@2x" of
 * an image's name is the only other punctuation allowed. */
static gboolean reads_as_words(PsWebText part, gboolean allows_capitals)
{
    const char *end = part.text + part.length;
    gsize words = 0;
    gsize pairs = 0;
    gsize unusual = 0;
    gsize short_words = 0;
    gsize digits = 0;
    gsize joined_numbers = 0;

    for (const char *at = part.text, *next; at < end; at = next) {
        gboolean follows = at > part.text && (is_letter(at[-1]) || g_ascii_isdigit(at[-1]));
        gsize capitals;

        next = at + 1;
        if (is_letter(*at)) {
            next = find_word_end(at, end, &capitals);
            if (capitals > MAX_CAPITALS && !allows_capitals)
                return FALSE;
            words++;
            pairs += next - at - 1;
            unusual += count_unusual_pairs(at, next - at);
            short_words += next - at <= 2 && (follows || (next < end && g_ascii_isalnum(*next)));
        } else if (g_ascii_isdigit(*at)) {
            while (next < end && g_ascii_isdigit(*next))
                next++;
            digits += next - at;
            joined_numbers += follows || (next < end && is_letter(*next));
        } else if (strchr(SEPARATORS, *at) == NULL &&
                   !(*at == '@' && end - at > 2 && g_ascii_isdigit(at[1]) && at[2] == 'x')) {
            return FALSE;
        }
    }
    return words > 0 && short_words <= MAX_SHORT_WORDS && digits <= MAX_DIGITS &&
           joined_numbers <= 1 && unusual <= FREE_UNUSUAL_PAIRS + pairs / PAIRS_FOR_AN_UNUSUAL;
}

static gboolean is_harmless(PsWebText part, gboolean allows_capitals)
{
    if (memchr(part.text, '%', part.length) == NULL)
        return part.length <= MAX_PART_BYTES && reads_as_words(part, allows_capitals);

    g_autofree char *plain = g_uri_unescape_segment(part.text, part.text + part.length, NULL);
    return plain != NULL && strlen(plain) <= MAX_PART_BYTES && g_utf8_validate(plain, -1, NULL) &&
           reads_as_words((PsWebText){plain, strlen(plain)}, allows_capitals);
}

/* The name in DOMAIN\name or name@domain. */
static PsWebText get_account_name(PsWebText user)
{
    const char *slash = user.length > 0 ? memchr(user.text, '\\', user.length) : NULL;
    const char *at = user.length > 0 ? memchr(user.text, '@', user.length) : NULL;

    if (slash != NULL)
        return (PsWebText){slash + 1, user.length - (slash + 1 - user.text)};
    return (PsWebText){user.text, at != NULL ? (gsize)(at - user.text) : user.length};
}

gboolean ps_url_path_mentions(PsWebText url, PsWebText user)
{
    PsWebText name = get_account_name(user);

    for (gsize i = 0; name.length > 1 && i + name.length <= url.length; i++) {
        gsize end = i + name.length;

        if ((url.text[i] | 0x20) == (*name.text | 0x20) &&
            (i == 0 || !g_ascii_isalnum(url.text[i - 1])) &&
            (end == url.length || !g_ascii_isalnum(url.text[end])) &&
            g_ascii_strncasecmp(url.text + i, name.text, name.length) == 0)
            return TRUE;
    }
    return FALSE;
}

/* A proxy's log has whole URLs, whose start may hold a password. A query or a session that belongs
 * in another field may follow the path, also with its mark escaped. */
static PsWebText find_path(PsWebText url)
{
    const char *end = url.text + url.length;
    const char *start = url.text;
    const char *slash = memchr(start, '/', url.length);

    if (slash != NULL && slash > start && slash[-1] == ':' && end - slash > 1 && slash[1] == '/') {
        start = memchr(slash + 2, '/', end - slash - 2);
        if (start == NULL)
            return (PsWebText){"/", 1};
    }

    const char *at = start;
    while (at < end && *at != '?' && *at != ';' && *at != '#' &&
           !(*at == '%' && end - at > 2 && at[1] == '3' &&
             ((at[2] | 0x20) == 'f' || (at[2] | 0x20) == 'b')))
        at++;
    return ps_web_text_limit((PsWebText){start, at - start}, MAX_PATH_BYTES);
}

static void append_part(GString *result, PsWebText part, gboolean is_suspect,
                        gboolean allows_capitals)
{
    PsWebText extension = get_extension(part);
    gboolean has_known_type = extension.length > 0 && (is_one_of(extension, file_extensions) ||
                                                       is_one_of(extension, page_extensions));
    gsize stem_length = has_known_type ? part.length - extension.length - 1 : part.length;

    /* OData puts the key in brackets. */
    const char *bracket = memchr(part.text, '(', stem_length);
    PsWebText name = {part.text, bracket != NULL ? (gsize)(bracket - part.text) : stem_length};
    if (is_suspect || !is_harmless(name, allows_capitals)) {
        g_string_append(result, PLACEHOLDER);
    } else {
        ps_web_text_append(result, name);
        g_string_append(result, bracket != NULL ? "(" PLACEHOLDER ")" : "");
    }
    if (has_known_type)
        ps_web_text_append(g_string_append_c(result, '.'), extension);
}

void ps_url_path_generalise(GString *result, PsWebText url, PsWebText user)
{
    g_return_if_fail(result != NULL);

    PsWebText path = url.length > 0 ? find_path(url) : url;
    gboolean is_all_capitals = TRUE;
    PsWebText before = {"", 0};

    if (path.length == 0) {
        g_string_append_c(result, '-');
        return;
    }
    for (gsize i = 0; i < path.length && is_all_capitals; i++)
        is_all_capitals = !g_ascii_islower(path.text[i]);
    for (const char *at = path.text, *end = at + path.length; at < end;) {
        const char *slash = memchr(at, '/', end - at);
        PsWebText part = {at, (slash != NULL ? slash : end) - at};

        if (part.length > 0)
            append_part(result, part,
                        ps_url_path_mentions(part, user) ||
                            (is_announcer(before) && !is_one_of(part, actions) &&
                             !is_one_of(get_extension(part), page_extensions)),
                        is_all_capitals);
        if (slash != NULL)
            g_string_append_c(result, '/');
        at += part.length + (slash != NULL);
        before = part;
    }
}
