/* What the files of the main window share. */
#pragma once

#include "app/case-opener.h"
#include "app/editor/editor-window.h"
#include "app/queue/queue-view.h"
#include "app/results-pane.h"
#include "app/window.h"
#include "app/wizard/wizard.h"

struct _PsWindow {
    AdwApplicationWindow parent_instance;

    AdwToastOverlay *toasts;
    AdwViewStack *views;
    PsWizard *wizard;
    AdwViewStackPage *queue_page;
    PsQueueView *queue_view;
    AdwViewStackPage *results_page;
    PsResultsPane *results;

    GSettings *settings;
    PsQueue *queue;
    PsCaseOpener *cases;
    PsQueueEntry *editing; /* The entry whose job is in the wizard. */
    PsQueueEntry *awaited; /* The entry whose results open by themselves. */
    AdwToast *queue_toast;
    gboolean opens_quietly; /* The case that is being opened is not to come on show. */
    gboolean draft_used;    /* The wizard's job has been submitted as it stands. */
};

/* window.c. The views are "wizard", "queue" and "results". */
void ps_window_show_view(PsWindow *self, const char *name);
gboolean ps_window_shows_view(PsWindow *self, const char *name);
void ps_window_restart_wizard(PsWindow *self);
void ps_window_open_logs(GtkWidget *widget, const char *const *paths);

/* Shows a toast that leads to the queue. */
void ps_window_point_to_queue(PsWindow *self, const char *text);

/* window-actions.c */
void ps_window_add_actions(PsWindow *self);

/* window-jobs.c */
void ps_window_connect_jobs(PsWindow *self);

/* `file` and `analysis` may be NULL. Returns the new window, which GTK owns. */
PsEditorWindow *ps_window_open_editor(PsWindow *self, const char *file, const char *analysis,
                                      const PsJob *job);
