/* Everything that differs between POSIX and Windows and that GLib does not cover. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Lowers the CPU and I/O priority of the calling thread alone, for the rest of its life. */
void ps_platform_lower_thread_priority(void);
gboolean ps_platform_thread_has_low_priority(void);

/* For new memory that is about to be filled: asks for all its pages at once, which is quicker than
 * a fault for each. Windows has no such call. */
void ps_platform_prefault(void *memory, gsize size);

/* The running program's file, or NULL when the system does not tell. */
char *ps_platform_get_program_path(void);

/* The arguments in GLib's file name encoding; on Windows, `argv` has lost all but the code page. */
char **ps_platform_get_arguments(char **argv);

/* The program's folders among the user's settings and caches. See base/paths.h. */
char *ps_platform_get_config_folder(void);
char *ps_platform_get_cache_folder(void);

/* The path in a form that every call accepts. On Windows, one that nears the old limit of 260
 * characters becomes absolute and begins with \\?\. Any other is copied. */
char *ps_platform_extend_path(const char *path);

/* The names in a folder, in no order. Unlike GDir, it takes a path of any length on Windows. */
GStrv ps_platform_list_folder(const char *path, GError **error);

/* bindtextdomain() for a folder in GLib's file name encoding. */
void ps_platform_bind_text_domain(const char *domain, const char *folder);

/* Between these two, the C library converts the calling thread's text to UTF-8, whatever the
 * user's locale. The first returns what the second needs. On Windows they do nothing. */
gpointer ps_platform_begin_utf8(void);
void ps_platform_end_utf8(gpointer saved);

/* For the command line's main(): g_print() and g_printerr() then lose no character on Windows. */
void ps_platform_prepare_terminal(void);

/* For the window's main(), before GTK starts. */
void ps_platform_prepare_window(void);

/* Writes and flushes. A Windows console is given the bytes as UTF-8 text. Sets errno on failure. */
gboolean ps_platform_write_stream(FILE *stream, const void *data, gsize size);

/* Shows `prompt` and reads one line from the terminal without showing it, as UTF-8. Returns NULL at
 * once when standard input is not a terminal. */
char *ps_platform_read_secret(const char *prompt);

/* Whether a path names something that cannot be replaced by a file: /dev/null, NUL, a pipe or a
 * folder. */
gboolean ps_platform_is_device(const char *path);

/* Stops Windows from rewriting line ends on standard output. */
void ps_platform_make_stdout_binary(void);

/* A file that is read and written at offsets, from any number of threads. */
typedef struct PsFile PsFile;

/* Opens a regular file for reading. Another program may still be writing it. */
PsFile *ps_file_open(const char *path, GError **error);

/* Creates a file in `folder` that the system removes when it is closed or the process dies. */
PsFile *ps_file_new_temporary(const char *folder, GError **error);

/* As a temporary file, until ps_file_publish() puts it at `path` in one step. After that it
 * can only be closed. */
PsFile *ps_file_new_pending(const char *path, GError **error);
gboolean ps_file_publish(PsFile *self, GError **error);

/* Chooses another name in the same folder for a pending file. */
void ps_file_set_path(PsFile *self, const char *path);

void ps_file_close(PsFile *self);

/* The size now. */
guint64 ps_file_get_size(PsFile *self);

/* Returns the number of bytes read, less than `size` only at the end of the file, or -1. */
gssize ps_file_read_at(PsFile *self, guint64 offset, void *buffer, gsize size, GError **error);
gboolean ps_file_write_at(PsFile *self, guint64 offset, const void *buffer, gsize size,
                          GError **error);

/* Opens or creates `path` and locks it until it is closed or the process dies. Fails with
 * G_IO_ERROR_BUSY while another holds the lock. */
PsFile *ps_file_lock(const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsFile, ps_file_close)
