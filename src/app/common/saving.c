/* Writes a file that the user asked for in the background, and says how it went. */
#include "app/common/saving.h"

#include "app/common/task.h"
#include "app/common/toast.h"
#include "job/writing/output-guard.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* A file that takes longer than this gets a toast while it is being written. */
#define PROGRESS_DELAY_MILLISECONDS 400

typedef struct {
    PsSaveFunc save;
    gpointer data;
    GDestroyNotify destroy;
    char *path;
    char *name;

    GWeakRef overlay;
    guint progress_timeout;
    AdwToast *progress;
} Saving;

static void free_saving(gpointer data)
{
    g_autofree Saving *self = data;

    self->destroy(self->data);
    g_free(self->path);
    g_free(self->name);
    g_weak_ref_clear(&self->overlay);
    g_clear_object(&self->progress);
}

static void progress_dismissed_cb(Saving *self)
{
    g_clear_object(&self->progress);
}

static void show_progress(gpointer data)
{
    Saving *self = data;
    g_autoptr(AdwToastOverlay) overlay = g_weak_ref_get(&self->overlay);
    g_autofree char *markup = g_markup_printf_escaped(_("Saving %s…"), self->name);

    self->progress_timeout = 0;
    if (overlay == NULL)
        return;
    self->progress = g_object_new(ADW_TYPE_TOAST, "title", markup, "timeout", 0, NULL);
    g_signal_connect_swapped(self->progress, "dismissed", G_CALLBACK(progress_dismissed_cb), self);
    adw_toast_overlay_add_toast(overlay, g_object_ref(self->progress));
}

static gpointer run(gpointer input, PsWork *work, GError **error)
{
    const Saving *self = input;

    if (ps_output_guard_check(NULL, self->path, PS_REPLACE_REPORT, error))
        self->save(self->data, self->path, work, error);
    return NULL;
}

static void done(gpointer owner, gpointer result, const GError *error)
{
    Saving *self = owner;
    g_autoptr(GtkWidget) overlay = g_weak_ref_get(&self->overlay);
    g_autofree char *saved = g_strdup_printf(_("Saved %s"), self->name);

    g_clear_handle_id(&self->progress_timeout, g_source_remove);
    if (self->progress != NULL)
        g_signal_handlers_disconnect_by_data(self->progress, self);
    if (overlay == NULL) {
        if (error != NULL)
            g_printerr("%s\n", error->message);
        return;
    }
    if (self->progress != NULL)
        adw_toast_dismiss(self->progress);
    if (error != NULL)
        ps_show_failure(overlay, _("The File Could Not Be Saved"), error->message);
    else
        ps_toast(overlay, saved);
}

void ps_save_in_background(GtkWidget *widget, const char *path, PsSaveFunc save, gpointer data,
                           GDestroyNotify destroy)
{
    g_return_if_fail(GTK_IS_WIDGET(widget));

    static const PsTaskKind kind = {run, free_saving, NULL, done};
    Saving *self = g_new(Saving, 1);

    *self = (Saving){save, data, destroy, g_strdup(path), g_filename_display_basename(path)};
    g_weak_ref_init(&self->overlay, gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY));
    self->progress_timeout = g_timeout_add_once(PROGRESS_DELAY_MILLISECONDS, show_progress, self);
    ps_task_start_detached(&kind, self);
}
