/* Asking for files. The only user of GtkFileChooser, which later versions of GTK deprecate. */
#include "app/common/file-chooser.h"

typedef struct {
    GWeakRef owner;
    PsFilesChosen chosen;
} Request;

GStrv ps_files_get_paths(GSList *files)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (GSList *link = files; link != NULL; link = link->next) {
        if (g_file_peek_path(link->data) != NULL)
            g_strv_builder_add(paths, g_file_peek_path(link->data));
    }
    return g_strv_builder_end(paths);
}

static GStrv get_chosen_paths(GtkFileChooser *chooser)
{
    g_autoptr(GListModel) model = gtk_file_chooser_get_files(chooser);
    g_autoslist(GFile) files = NULL;

    for (guint i = g_list_model_get_n_items(model); i > 0; i--)
        files = g_slist_prepend(files, g_list_model_get_item(model, i - 1));
    return ps_files_get_paths(files);
}

static void response_cb(GtkFileChooserNative *dialog, int response, Request *request)
{
    g_autoptr(GtkWidget) owner = g_weak_ref_get(&request->owner);

    if (response == GTK_RESPONSE_ACCEPT && owner != NULL) {
        g_auto(GStrv) paths = get_chosen_paths(GTK_FILE_CHOOSER(dialog));

        if (paths[0] != NULL)
            request->chosen(owner, (const char *const *)paths);
    }
    g_weak_ref_clear(&request->owner);
    g_free(request);
    g_object_unref(dialog);
}

/* The dialog frees itself when it is answered. */
static GtkFileChooser *create(GtkWidget *owner, const char *title, GtkFileChooserAction action,
                              PsFilesChosen chosen)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(title, window, action, NULL, NULL);
    Request *request = g_new0(Request, 1);

    g_weak_ref_init(&request->owner, owner);
    request->chosen = chosen;
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(response_cb), request);
    return GTK_FILE_CHOOSER(dialog);
}

void ps_file_chooser_open(GtkWidget *owner, const char *title, PsFileChooserMode what,
                          PsFilesChosen chosen)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));

    GtkFileChooserAction action = what == PS_FILE_CHOOSER_FOLDER
                                      ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                      : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *chooser = create(owner, title, action, chosen);

    gtk_file_chooser_set_select_multiple(chooser, what == PS_FILE_CHOOSER_FILES);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void ps_file_chooser_save(GtkWidget *owner, const char *title, const char *suggested_name,
                          PsFilesChosen chosen)
{
    g_return_if_fail(GTK_IS_WIDGET(owner));

    GtkFileChooser *chooser = create(owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
    g_autofree char *name = g_filename_display_basename(suggested_name);

    if (g_path_is_absolute(suggested_name)) {
        g_autofree char *parent = g_path_get_dirname(suggested_name);
        g_autoptr(GFile) folder = g_file_new_for_path(parent);

        /* The chooser falls back to the nearest folder that exists. */
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
