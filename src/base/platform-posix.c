/* The platform functions for Linux. */
#define _GNU_SOURCE

#include "base/launch.h"
#include "base/platform-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

#define LOWEST_NICENESS 19

/* From ioprio_set(2), for which the C library has no header. The idle class could starve a job. */
#define IOPRIO_WHO_THREAD 1
#define IOPRIO_BEST_EFFORT_LOWEST (2 << 13 | 7)

void ps_platform_set_last_error(GError **error, const char *action, const char *path)
{
    int code = errno;

    ps_platform_set_error(error,
                          code == EWOULDBLOCK ? G_IO_ERROR_BUSY : g_io_error_from_errno(code),
                          action, path, g_strerror(code));
}

/* On Linux, both priorities belong to the thread. */
void ps_platform_lower_thread_priority(void)
{
    setpriority(PRIO_PROCESS, gettid(), LOWEST_NICENESS);
    syscall(SYS_ioprio_set, IOPRIO_WHO_THREAD, gettid(), IOPRIO_BEST_EFFORT_LOWEST);
}

gboolean ps_platform_thread_has_low_priority(void)
{
    return getpriority(PRIO_PROCESS, gettid()) == LOWEST_NICENESS &&
           syscall(SYS_ioprio_get, IOPRIO_WHO_THREAD, gettid()) == IOPRIO_BEST_EFFORT_LOWEST;
}

void ps_platform_prefault(void *memory, gsize size)
{
    gsize before = (guintptr)memory % (gsize)getpagesize();

    madvise((char *)memory - before, before + size, MADV_POPULATE_WRITE);
}

char *ps_platform_get_program_path(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}

char **ps_platform_get_arguments(char **argv)
{
    return g_strdupv(argv);
}

char *ps_platform_get_config_folder(void)
{
    return g_build_filename(g_get_user_config_dir(), "perfsleuth", NULL);
}

char *ps_platform_get_cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "perfsleuth", NULL);
}

char *ps_platform_extend_path(const char *path)
{
    g_return_val_if_fail(path != NULL, NULL);

    return g_strdup(path);
}

GStrv ps_platform_list_folder(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();

    if (folder == NULL)
        return NULL;
    for (const char *name; (name = g_dir_read_name(folder)) != NULL;)
        g_strv_builder_add(names, name);
    return g_strv_builder_end(names);
}

void ps_platform_bind_text_domain(const char *domain, const char *folder)
{
    bindtextdomain(domain, folder);
}

gpointer ps_platform_begin_utf8(void)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);

    return utf8 != NULL ? uselocale(utf8) : NULL;
}

void ps_platform_end_utf8(gpointer saved)
{
    if (saved != NULL)
        freelocale(uselocale(saved));
}

void ps_platform_prepare_terminal(void)
{
}

void ps_platform_prepare_window(void)
{
}

gboolean ps_platform_launch(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, FALSE);

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    return g_app_info_launch_default_for_uri(uri, NULL, error);
}

void ps_platform_make_stdout_binary(void)
{
}

gboolean ps_platform_write_stream(FILE *stream, const void *data, gsize size)
{
    g_return_val_if_fail(stream != NULL, FALSE);

    return fwrite(data, 1, size, stream) == size && fflush(stream) == 0;
}

char *ps_platform_read_secret(const char *prompt)
{
    g_return_val_if_fail(prompt != NULL, NULL);

    struct termios usual;
    char line[PS_PLATFORM_MAX_SECRET];

    if (tcgetattr(STDIN_FILENO, &usual) != 0)
        return NULL;

    /* Ctrl+C ends the line and cancels, where a signal would leave the terminal without echo. */
    struct termios hidden = usual;
    hidden.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    hidden.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    g_printerr("%s", prompt);
    gssize length = read(STDIN_FILENO, line, sizeof line);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    g_printerr("\n");
    if (length <= 0 || line[length - 1] != '\n')
        return NULL;
    return g_locale_to_utf8(line, length - 1, NULL, NULL, NULL);
}

gboolean ps_platform_is_device(const char *path)
{
    g_return_val_if_fail(path != NULL, FALSE);

    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static PsFile *wrap_or_fail(int handle, const char *action, const char *path, const char *temporary,
                            GError **error)
{
    if (handle >= 0)
        return ps_file_wrap(handle, path, temporary);
    ps_platform_set_last_error(error, action, path);
    return NULL;
}

PsFile *ps_file_open(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    g_autoptr(PsFile) self =
        wrap_or_fail(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK), "be opened", path, NULL, error);
    struct stat status;

    if (self != NULL && (fstat(self->handle, &status) != 0 || !S_ISREG(status.st_mode))) {
        ps_platform_set_error(error, G_IO_ERROR_NOT_REGULAR_FILE, "be opened", path,
                              "Not a regular file");
        return NULL;
    }
    return g_steal_pointer(&self);
}

/* `name` is set only on file systems that cannot make a file without one. */
static int create_unnamed(const char *folder, mode_t mode, char **name)
{
    int handle = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);

    /* A write past the user's file size limit should fail, like any other, and not end the process.
     */
    signal(SIGXFSZ, SIG_IGN);
    if (handle >= 0)
        return handle;
    *name = ps_platform_make_temporary_name(folder);
    return open(*name, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
}

PsFile *ps_file_new_temporary(const char *folder, GError **error)
{
    g_return_val_if_fail(folder != NULL, NULL);

    g_autofree char *name = NULL;
    int handle = create_unnamed(folder, 0600, &name);

    if (handle >= 0 && name != NULL)
        g_unlink(name);
    return wrap_or_fail(handle, "hold a temporary file", folder, NULL, error);
}

PsFile *ps_file_new_pending(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    /* A file that is replaced keeps its permissions and the links that point at it. */
    g_autofree char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = NULL;
    struct stat status;
    gboolean exists = stat(target, &status) == 0;

    if (exists && access(target, W_OK) != 0)
        return wrap_or_fail(-1, "be written", path, NULL, error);

    int handle = create_unnamed(folder, exists ? status.st_mode & 0777 : 0666, &name);
    return wrap_or_fail(handle, "be written", target, name, error);
}

static gboolean give_temporary_name(PsFile *self)
{
    g_autofree char *descriptor = g_strdup_printf("/proc/self/fd/%d", self->handle);
    g_autofree char *folder = g_path_get_dirname(self->path);

    self->temporary = ps_platform_make_temporary_name(folder);
    return linkat(AT_FDCWD, descriptor, AT_FDCWD, self->temporary, AT_SYMLINK_FOLLOW) == 0;
}

gboolean ps_file_publish(PsFile *self, GError **error)
{
    g_return_val_if_fail(self != NULL, FALSE);

    /* Only an older file can be lost to a power cut, so a new one need not wait for the disk. */
    struct stat status;
    gboolean replaces = stat(self->path, &status) == 0 && status.st_size > 0;

    if ((replaces && fdatasync(self->handle) != 0) ||
        (self->temporary == NULL && !give_temporary_name(self)) ||
        g_rename(self->temporary, self->path) != 0) {
        ps_platform_set_last_error(error, "be written", self->path);
        return FALSE;
    }
    g_clear_pointer(&self->temporary, g_free);
    return TRUE;
}

PsFile *ps_file_lock(const char *path, GError **error)
{
    g_return_val_if_fail(path != NULL, NULL);

    g_autoptr(PsFile) self = wrap_or_fail(open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0666),
                                          "be locked", path, NULL, error);

    if (self != NULL && flock(self->handle, LOCK_EX | LOCK_NB) != 0) {
        ps_platform_set_last_error(error, "be locked", path);
        return NULL;
    }
    return g_steal_pointer(&self);
}

guint64 ps_file_get_size(PsFile *self)
{
    g_return_val_if_fail(self != NULL, 0);

    struct stat status;

    return fstat(self->handle, &status) == 0 ? (guint64)status.st_size : 0;
}

gssize ps_file_read_some(PsFile *self, guint64 offset, void *buffer, gsize size)
{
    if (offset > G_MAXINT64 - size)
        return 0;
    return TEMP_FAILURE_RETRY(pread(self->handle, buffer, size, offset));
}

gssize ps_file_write_some(PsFile *self, guint64 offset, const void *buffer, gsize size)
{
    return TEMP_FAILURE_RETRY(pwrite(self->handle, buffer, size, offset));
}

void ps_file_release(PsFile *self)
{
    close(self->handle);
    if (self->temporary != NULL)
        g_unlink(self->temporary);
}
