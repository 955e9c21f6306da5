/* The platform functions for Windows. */
#include "base/launch.h"
#include "base/platform-private.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <libintl.h>
#include <windows.h>

#include <shellapi.h>
#include <shlobj.h>

/* The longest name of a folder that works without \\?\: MAX_PATH less room for an 8.3 name. */
#define MAX_PLAIN_PATH (MAX_PATH - 12)

/* A console takes its input from a small shared heap, so long text goes in pieces. */
#define MAX_CONSOLE_UNITS 8192

#define EXTENDED_PREFIX "\\\\?\\"
#define DEVICE_PREFIX "\\\\.\\"

static wchar_t *to_wide(const char *text)
{
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static GIOErrorEnum translate_error(DWORD code)
{
    switch (code) {
    case ERROR_PATH_NOT_FOUND:
    case ERROR_FILE_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return G_IO_ERROR_NOT_FOUND;
    case ERROR_ACCESS_DENIED:
        return G_IO_ERROR_PERMISSION_DENIED;
    case ERROR_WRITE_PROTECT:
        return G_IO_ERROR_READ_ONLY;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return G_IO_ERROR_BUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return G_IO_ERROR_NO_SPACE;
    case ERROR_INVALID_NAME:
        return G_IO_ERROR_INVALID_FILENAME;
    default:
        return g_io_error_from_win32_error((int)code);
    }
}

void ps_platform_set_last_error(GError **error, const char *action, const char *path)
{
    DWORD code = GetLastError();
    g_autofree char *cause = g_win32_error_message((int)code);

    /* Windows ends its messages with a full stop, and ours go on after the cause. */
    if (g_str_has_suffix(cause, "."))
        cause[strlen(cause) - 1] = '\0';
    ps_platform_set_error(error, translate_error(code), action, path, cause);
}

/* Background mode lowers the priority of I/O and memory too. It does not show in
 * GetThreadPriority(), which is why the plain priority is set as well. */
void ps_platform_lower_thread_priority(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
    SetThreadPriority(GetCurrentThread(), THREAD_MODE_BACKGROUND_BEGIN);
}

gboolean ps_platform_thread_has_low_priority(void)
{
    return GetThreadPriority(GetCurrentThread()) < THREAD_PRIORITY_NORMAL;
}

void ps_platform_prefault(void *memory, gsize size)
{
}

char *ps_platform_get_program_path(void)
{
    g_autofree wchar_t *path = g_new(wchar_t, UNICODE_STRING_MAX_CHARS);
    DWORD length = GetModuleFileNameW(NULL, path, UNICODE_STRING_MAX_CHARS);

    return length > 0 ? g_utf16_to_utf8(path, (glong)length, NULL, NULL, NULL) : NULL;
}

char **ps_platform_get_arguments(char **argv)
{
    return g_win32_get_command_line();
}

/* GLib would keep settings in the local profile, which does not roam, and the cache among
 * Internet Explorer's files. Its choice stands only where the XDG variable is set. */
static char *get_user_folder(const char *variable, const char *glib_folder, const KNOWNFOLDERID *id,
                             const char *name)
{
    wchar_t *wide = NULL;
    g_autofree char *known = NULL;

    if (g_getenv(variable) == NULL && SUCCEEDED(SHGetKnownFolderPath(id, 0, NULL, &wide)))
        known = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
    CoTaskMemFree(wide);
    if (known == NULL)
        return g_build_filename(glib_folder, "perfsleuth", NULL);
    return g_build_filename(known, name, NULL);
}

char *ps_platform_get_config_folder(void)
{
    return get_user_folder("XDG_CONFIG_HOME", g_get_user_config_dir(), &FOLDERID_RoamingAppData,
                           "Perfsleuth");
}

char *ps_platform_get_cache_folder(void)
{
    return get_user_folder("XDG_CACHE_HOME", g_get_user_cache_dir(), &FOLDERID_LocalAppData,
                           "Perfsleuth\\Cache");
}

/* Absolute, with backslashes, and without . and .. NULL when Windows takes it for no path. */
static char *get_full_path(const char *path)
{
    g_autofree wchar_t *wide = to_wide(path);
    DWORD room = wide != NULL ? GetFullPathNameW(wide, 0, NULL, NULL) : 0;
    g_autofree wchar_t *full = g_new0(wchar_t, room + 1);

    if (room == 0 || GetFullPathNameW(wide, room, full, NULL) == 0)
        return NULL;
    return g_utf16_to_utf8(full, -1, NULL, NULL, NULL);
}

/* The manifest lifts the limit only on machines where a policy allows that. The prefix always does.
 */
char *ps_platform_extend_path(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *full = get_full_path(path);

    if (full == NULL || strlen(full) < MAX_PLAIN_PATH || g_str_has_prefix(full, EXTENDED_PREFIX) ||
        g_str_has_prefix(full, DEVICE_PREFIX))
        return g_strdup(path);
    if (g_str_has_prefix(full, "\\\\"))
        return g_strconcat(EXTENDED_PREFIX "UNC", full + 1, NULL);
    return g_strconcat(EXTENDED_PREFIX, full, NULL);
}

static wchar_t *to_wide_path(const char *path)
{
    g_autofree char *extended = ps_platform_extend_path(path);

    return to_wide(extended);
}

GStrv ps_platform_list_folder(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *extended = ps_platform_extend_path(path);
    g_autofree char *pattern = g_build_filename(extended, "*", NULL);
    g_autofree wchar_t *wide = to_wide(pattern);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide != NULL ? wide : L"", &entry);

    /* Only the top of an empty drive has no entry at all. */
    if (search == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND)
        return g_strv_builder_end(names);
    if (search == INVALID_HANDLE_VALUE) {
        ps_platform_set_last_error(error, "be listed", path);
        return NULL;
    }
    do {
        g_autofree char *name = g_utf16_to_utf8(entry.cFileName, -1, NULL, NULL, NULL);

        if (name != NULL && !g_str_equal(name, ".") && !g_str_equal(name, ".."))
            g_strv_builder_add(names, name);
    } while (FindNextFileW(search, &entry));

    /* A share that goes away must not look like a folder with fewer logs. */
    gboolean whole = GetLastError() == ERROR_NO_MORE_FILES;
    if (!whole)
        ps_platform_set_last_error(error, "be listed", path);
    FindClose(search);
    return whole ? g_strv_builder_end(names) : NULL;
}

void ps_platform_bind_text_domain(const char *domain, const char *folder)
{
    g_autofree wchar_t *wide = to_wide(folder);

    wbindtextdomain(domain, wide);
}

gpointer ps_platform_begin_utf8(void)
{
    return NULL;
}

void ps_platform_end_utf8(gpointer saved)
{
}

static gboolean write_console(HANDLE console, const char *data, gsize size)
{
    g_autofree char *valid = g_utf8_make_valid(data, (gssize)size);
    g_autofree wchar_t *wide = to_wide(valid);
    gsize length = wcslen(wide);

    for (gsize at = 0; at < length;) {
        DWORD count = (DWORD)MIN(length - at, MAX_CONSOLE_UNITS);

        if (IS_LOW_SURROGATE(wide[at + count]))
            count++;
        if (!WriteConsoleW(console, wide + at, count, &count, NULL) || count == 0) {
            errno = EIO;
            return FALSE;
        }
        at += count;
    }
    return TRUE;
}

/* A console gets UTF-16, whatever its code page. Files and pipes get the bytes as they are. */
gboolean ps_platform_write_stream(FILE *stream, const void *data, gsize size)
{
    g_return_val_if_fail(stream != NULL, FALSE);

    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;

    if (GetConsoleMode(handle, &mode))
        return fflush(stream) == 0 && write_console(handle, data, size);
    return fwrite(data, 1, size, stream) == size && fflush(stream) == 0;
}

static void print_output(const char *text)
{
    ps_platform_write_stream(stdout, text, strlen(text));
}

static void print_message(const char *text)
{
    ps_platform_write_stream(stderr, text, strlen(text));
}

void ps_platform_prepare_terminal(void)
{
    g_set_print_handler(print_output);
    g_set_printerr_handler(print_message);
}

char *ps_platform_read_secret(const char *prompt)
{
    g_return_val_if_fail(prompt != NULL, NULL);

    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    wchar_t line[PS_PLATFORM_MAX_SECRET] = L"";
    DWORD mode = 0;
    DWORD length = 0;

    if (!GetConsoleMode(console, &mode))
        return NULL;
    SetConsoleMode(console, (mode | ENABLE_LINE_INPUT) & ~(DWORD)ENABLE_ECHO_INPUT);
    print_message(prompt);
    gboolean done = ReadConsoleW(console, line, G_N_ELEMENTS(line) - 1, &length, NULL);
    SetConsoleMode(console, mode);
    print_message("\n");
    if (!done || length == 0)
        return NULL;
    return g_utf16_to_utf8(line, (glong)wcscspn(line, L"\r\n"), NULL, NULL, NULL);
}

/* OpenGL is missing or slow over Remote Desktop and in most virtual machines. The charts are drawn
 * by cairo in any case, so the software renderer costs little. */
void ps_platform_prepare_window(void)
{
    if (g_getenv("GSK_RENDERER") != NULL)
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

/* The shell chooses the program, as for a double click. GLib would read the registry itself. */
gboolean ps_platform_launch(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, FALSE);

    g_autofree char *full = g_canonicalize_filename(path, NULL);
    g_autofree wchar_t *wide = to_wide(full);
    SHELLEXECUTEINFOW request = {.cbSize = sizeof request,
                                 .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                                 .lpFile = wide,
                                 .nShow = SW_SHOWNORMAL};

    if (ShellExecuteExW(&request))
        return TRUE;
    ps_platform_set_last_error(error, "be opened", path);
    return FALSE;
}

void ps_platform_make_stdout_binary(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
}

/* Windows completes NUL, CON and their like to \\.\NUL, where pipes are too. */
gboolean ps_platform_is_device(const char *path)
{
    g_return_val_if_fail(path != NULL, FALSE);

    g_autofree char *full = get_full_path(path);

    return (full != NULL && g_str_has_prefix(full, DEVICE_PREFIX)) ||
           g_file_test(path, G_FILE_TEST_IS_DIR);
}

static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD creation,
                          DWORD flags)
{
    g_autofree wchar_t *wide = to_wide_path(path);

    return CreateFileW(wide != NULL ? wide : L"", access, sharing, NULL, creation, flags, NULL);
}

static PsFile *wrap_or_fail(HANDLE handle, const char *action, const char *path,
                            const char *temporary, GError **error)
{
    if (handle != INVALID_HANDLE_VALUE)
        return ps_file_wrap(handle, path, temporary);
    ps_platform_set_last_error(error, action, path);
    return NULL;
}

static gboolean set_delete_on_close(HANDLE handle, gboolean delete)
{
    FILE_DISPOSITION_INFO info = {delete != FALSE};

    return SetFileInformationByHandle(handle, FileDispositionInfo, &info, sizeof info);
}

PsFile *ps_file_open(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    if (ps_platform_is_device(path)) {
        ps_platform_set_error(error, G_IO_ERROR_NOT_REGULAR_FILE, "be opened", path,
                              "Not a regular file");
        return NULL;
    }

    /* Sharing everything lets Performance Monitor go on writing the log, and delete it. */
    HANDLE handle =
        open_handle(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL);
    return wrap_or_fail(handle, "be opened", path, NULL, error);
}

PsFile *ps_file_new_temporary(const char *folder, GError **error)
{
    g_return_val_if_fail(folder != NULL, NULL);

    g_autofree char *name = ps_platform_make_temporary_name(folder);
    HANDLE handle = open_handle(name, GENERIC_READ | GENERIC_WRITE, 0, CREATE_NEW,
                                FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);

    return wrap_or_fail(handle, "hold a temporary file", folder, NULL, error);
}

PsFile *ps_file_new_pending(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = ps_platform_make_temporary_name(folder);
    HANDLE handle = open_handle(name, GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_DELETE,
                                CREATE_NEW, FILE_ATTRIBUTE_NORMAL);

    /* Unlike FILE_FLAG_DELETE_ON_CLOSE, this can be taken back. */
    if (handle != INVALID_HANDLE_VALUE)
        set_delete_on_close(handle, TRUE);
    return wrap_or_fail(handle, "be written", path, name, error);
}

gboolean ps_file_publish(PsFile *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    g_autofree wchar_t *from = to_wide_path(self->temporary);
    g_autofree wchar_t *to = to_wide_path(self->path);

    /* Only an older file can be lost to a power cut, so a new one need not wait for the disk. */
    gboolean replaces = GetFileAttributesW(to) != INVALID_FILE_ATTRIBUTES;

    if ((replaces && !FlushFileBuffers(self->handle)) ||
        !set_delete_on_close(self->handle, FALSE) ||
        !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING)) {
        ps_platform_set_last_error(error, "be written", self->path);
        return FALSE;
    }
    g_clear_pointer(&self->temporary, g_free);

    /* No other program can read the file while this handle may write it. */
    g_clear_pointer(&self->handle, CloseHandle);
    return TRUE;
}

PsFile *ps_file_lock(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    HANDLE handle = open_handle(path, GENERIC_WRITE, 0, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);

    return wrap_or_fail(handle, "be locked", path, NULL, error);
}

guint64 ps_file_get_size(PsFile *self)
{
    g_return_val_if_fail(self != NULL, 0);

    LARGE_INTEGER size;

    return GetFileSizeEx(self->handle, &size) ? (guint64)size.QuadPart : 0;
}

gssize ps_file_read_some(PsFile *self, guint64 offset, void *buffer, gsize size)
{
    OVERLAPPED at = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD done = 0;

    if (offset > G_MAXINT64 - size)
        return 0;
    if (ReadFile(self->handle, buffer, (DWORD)size, &done, &at))
        return done;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

gssize ps_file_write_some(PsFile *self, guint64 offset, const void *buffer, gsize size)
{
    OVERLAPPED at = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD done = 0;

    return WriteFile(self->handle, buffer, (DWORD)size, &done, &at) ? (gssize)done : -1;
}

void ps_file_release(PsFile *self)
{
    g_clear_pointer(&self->handle, CloseHandle);
    if (self->temporary != NULL) {
        g_autofree wchar_t *name = to_wide_path(self->temporary);

        DeleteFileW(name);
    }
}
