/* The threshold editor's window: which part is on show, and the commands for the subject. */
#include "app/editor/editor-window-private.h"

#include "app/common/help.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/widgets.h"
#include "app/common/wording.h"
#include "app/editor/parts.h"
#include "base/paths.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE(PsEditorWindow, ps_editor_window, ADW_TYPE_WINDOW)

static void show_title(PsEditorWindow *self)
{
    gboolean is_modified = ps_edited_file_is_modified(self->document);
    const char *name = ps_edited_file_get_file(self->document)->title;
    g_autofree char *title = g_strconcat(is_modified ? "• " : "", name, NULL);
    g_autofree char *path = ps_paths_to_display(ps_edited_file_get_path(self->document));
    const char *unsaved = ps_edited_file_get_bundled_title(self->document) != NULL
                              ? _("Your changes go into a file of your own")
                              : _("Not saved yet");

    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title,
                                  ps_edited_file_is_on_disk(self->document) ? path : unsaved);
}

static void show_subject(PsEditorWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const xmlNode *subject = ps_edited_file_get_subject(self->document);
    const PsAnalysis *analysis = ps_edited_file_get_analysis(self->document);
    const PsThresholdFile *origin = ps_edited_file_get_origin(self->document);
    const PsThresholdFile *overridden =
        ps_edited_file_find_overridden(self->document, subject, NULL);
    gboolean is_file = subject == ps_edited_file_get_file(self->document)->node;
    gboolean is_off =
        analysis != NULL && ps_edited_file_only_switches_off(self->document, analysis);
    g_autofree char *variable = ps_edited_file_read(self->document, "@QUESTIONVARNAME");
    g_autofree char *source =
        origin != NULL       ? g_strdup_printf(_("Inherited from %s"), origin->title)
        : overridden != NULL ? g_strdup_printf(_("Overrides %s"), overridden->title)
                             : NULL;
    const char *page = is_off ? "off" : "analysis";

    if (analysis == NULL)
        page = is_file ? "file" : "question";
    gtk_stack_set_visible_child_name(self->subjects, page);
    gtk_widget_set_visible(self->subject_bar, !is_file);
    gtk_label_set_text(self->subject_title, analysis != NULL ? analysis->name : variable);
    ps_label_show(self->subject_origin, source);
    gtk_widget_set_visible(self->tabs, analysis != NULL && !is_off);
    gtk_widget_set_visible(GTK_WIDGET(self->enabled), analysis != NULL);
    gtk_switch_set_active(self->enabled, analysis != NULL && analysis->enabled);

    gtk_widget_action_set_enabled(widget, "editor.override", origin != NULL);
    gtk_widget_action_set_enabled(widget, "editor.revert", overridden != NULL);
    gtk_widget_action_set_enabled(widget, "editor.delete", !is_file && source == NULL);
    gtk_widget_action_set_enabled(widget, "editor.duplicate", analysis != NULL && !is_off);
}

static void update(PsEditorWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->is_updating = TRUE;
    show_title(self);
    show_subject(self);
    gtk_widget_action_set_enabled(widget, "editor.undo", ps_edited_file_can_undo(self->document));
    gtk_widget_action_set_enabled(widget, "editor.redo", ps_edited_file_can_redo(self->document));
    self->is_updating = FALSE;
}

static void enabled_changed_cb(PsEditorWindow *self)
{
    if (!self->is_updating)
        ps_edited_file_set_enabled(self->document, gtk_switch_get_active(self->enabled));
}

static void add_analysis(PsEditorWindow *self)
{
    const PsAnalysis *selected = ps_edited_file_get_analysis(self->document);
    g_autofree char *category = g_strdup(selected != NULL ? selected->category : _("Custom"));

    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    ps_edited_file_add_analysis(self->document, _("New analysis"), category);
    gtk_stack_set_visible_child_name(self->analysis_pages, "counters");
}

static void add_question(PsEditorWindow *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    ps_edited_file_add_question(self->document, "Answer");
}

static void focus_search(PsEditorWindow *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void show_help(PsEditorWindow *self)
{
    ps_help_show(GTK_WINDOW(self), "writing-thresholds");
}

static const struct {
    const char *name;
    void (*on_document)(PsEditedFile *document);
    PsEditorCommand on_window;
} commands[] = {
    {"editor.undo", ps_edited_file_undo},
    {"editor.redo", ps_edited_file_redo},
    {"editor.override", ps_edited_file_override},
    {"editor.revert", ps_edited_file_remove_subject},
    {"editor.delete", ps_edited_file_remove_subject},
    {"editor.duplicate", ps_edited_file_duplicate_analysis},
    {"editor.add-analysis", NULL, add_analysis},
    {"editor.add-question", NULL, add_question},
    {"editor.search", NULL, focus_search},
    {"editor.help", NULL, show_help},
};

static void command_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsEditorWindow *self = PS_EDITOR_WINDOW(widget);
    gsize i = 0;

    if (self->reading != NULL)
        return;
    while (!g_str_equal(commands[i].name, name))
        i++;
    if (commands[i].on_document != NULL)
        commands[i].on_document(self->document);
    else
        commands[i].on_window(self);
}

static void close_for_good(PsEditorWindow *self)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean ps_editor_window_close_request(GtkWindow *window)
{
    PsEditorWindow *self = PS_EDITOR_WINDOW(window);

    if (!ps_edited_file_is_modified(self->document) && g_queue_is_empty(&self->saves))
        return GTK_WINDOW_CLASS(ps_editor_window_parent_class)->close_request(window);
    gtk_window_present(window);
    ps_editor_window_confirm(self, close_for_good);
    return GDK_EVENT_STOP;
}

/* The user may have been to another program, or to another editor window. */
static void active_changed_cb(PsEditorWindow *self)
{
    ps_editor_window_compare_with_disk(self);
    if (gtk_window_is_active(GTK_WINDOW(self)))
        ps_editor_load_inherited(self->editor);
}

static void ps_editor_window_map(GtkWidget *widget)
{
    PsEditorWindow *self = PS_EDITOR_WINDOW(widget);
    g_autofree char *message = g_steal_pointer(&self->open_error);

    GTK_WIDGET_CLASS(ps_editor_window_parent_class)->map(widget);
    if (message != NULL)
        ps_editor_window_show_error(self, _("The File Could Not Be Opened"), message);
}

static void ps_editor_window_dispose(GObject *object)
{
    PsEditorWindow *self = PS_EDITOR_WINDOW(object);

    if (self->editor != NULL) {
        g_signal_handlers_disconnect_by_func(self, active_changed_cb, NULL);
        g_signal_handlers_disconnect_by_data(self->document, self);
        ps_editor_stop(self->editor);
    }
    ps_task_cancel(&self->reading);
    ps_task_cancel(&self->naming);
    ps_task_cancel(&self->comparing);
    g_clear_pointer(&self->first_analysis, g_free);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->open_error, g_free);
    G_OBJECT_CLASS(ps_editor_window_parent_class)->dispose(object);
}

static void ps_editor_window_class_init(PsEditorWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_editor_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = ps_editor_window_close_request;
    widget_class->map = ps_editor_window_map;
    g_signal_new("saved", PS_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);

    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("editor/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, header);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, title);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, disk_warning);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, search);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, contents);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, subject_bar);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, subject_title);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, subject_origin);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, enabled);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, subjects);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, analysis_page);
    gtk_widget_class_bind_template_child(widget_class, PsEditorWindow, analysis_pages);
    gtk_widget_class_bind_template_callback(widget_class, enabled_changed_cb);

    ps_editor_window_install_file_actions(widget_class);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(widget_class, commands[i].name, NULL, command_action);

    gtk_source_init();
    gtk_source_language_manager_append_search_path(gtk_source_language_manager_get_default(),
                                                   "resource://" PS_RESOURCE("editor"));
}

static void ps_editor_window_init(PsEditorWindow *self)
{
    PsEditor *editor = self->editor = ps_editor_new();

    self->document = ps_editor_get_document(editor);
    gtk_widget_init_template(GTK_WIDGET(self));

    /* This comes first, so that parts are hidden before they could see a subject of another kind.
     */
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(update), self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(active_changed_cb), NULL);

    adw_header_bar_pack_end(self->header, ps_editor_problems_new(editor));
    adw_bin_set_child(self->contents, ps_editor_contents_new(editor, self->search));
    gtk_stack_add_named(self->subjects, ps_editor_file_page_new(editor), "file");
    gtk_stack_add_named(self->subjects, ps_editor_question_page_new(editor), "question");
    gtk_stack_add_titled(self->analysis_pages, ps_editor_thresholds_page_new(editor), "thresholds",
                         _("Thresholds"));
    gtk_stack_add_titled(self->analysis_pages, ps_editor_counters_page_new(editor), "counters",
                         _("Counters"));
    gtk_stack_add_titled(self->analysis_pages, ps_editor_charts_page_new(editor), "charts",
                         _("Charts"));
    gtk_stack_add_titled(self->analysis_pages, ps_editor_about_page_new(editor), "about",
                         _("About"));
    gtk_paned_set_end_child(self->analysis_page, ps_editor_preview_new(editor));
    update(self);
}

PsEditorWindow *ps_editor_window_new(const char *file, const char *analysis, const PsJob *job)
{
    g_return_val_if_fail(job != NULL, NULL);

    PsEditorWindow *self = g_object_new(PS_TYPE_EDITOR_WINDOW, NULL);

    /* Its dialogs must not block the main window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));

    if (file != NULL) {
        self->first_analysis = g_strdup(analysis);
        ps_editor_window_open(self, file);
    }
    ps_editor_set_job(self->editor, job);
    return self;
}

void ps_editor_window_follow_logs(PsEditorWindow *self, const PsJob *found)
{
    g_return_if_fail(PS_IS_EDITOR_WINDOW(self) && found != NULL);

    /* A window that was closed lives on until its last save has ended. */
    if (self->editor != NULL)
        ps_editor_follow_logs(self->editor, found);
}
