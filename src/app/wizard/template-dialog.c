/* Exports what makes Windows record the right logs: a collector template or xperf scripts. */
#include "app/wizard/template-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/common/file-chooser.h"
#include "app/common/help.h"
#include "app/common/notice.h"
#include "app/common/resources.h"
#include "app/common/task.h"
#include "app/common/toast.h"
#include "app/common/widgets.h"
#include "app/wizard/draft/offers.h"
#include "knowledge/knowledge.h"
#include "threshold/template/template.h"
#include "threshold/template/xperf.h"

static const struct {
    PsXperfKinds kind;
    const char *title;
    const char *subtitle;
} capture_rows[] = {
    {PS_XPERF_CPU, N_("Processor"), N_("Which functions use it, and time spent in drivers")},
    {PS_XPERF_WAIT, N_("Waits"),
     N_("Where threads block and who wakes them, for a hang with idle processors")},
    {PS_XPERF_DOTNET, N_(".NET"), N_("Method names, garbage collections, exceptions and locks")},
    {PS_XPERF_DISK, N_("Disk"), N_("Each read and write that reaches a disk")},
    {PS_XPERF_FILE, N_("Files"), N_("Each operation on a file, cached or not")},
    {PS_XPERF_REGISTRY, N_("Registry"), N_("Each operation on a key or value")},
    {PS_XPERF_NETWORK, N_("Network"), N_("Sends, receives and retransmissions by process")},
};

/* What a template is made from. */
typedef struct {
    PsThresholdSet *set;
    GPtrArray *diagnosis_counters;
} Library;

struct _PsTemplateDialog {
    AdwWindow parent_instance;

    AdwViewStack *views;
    GtkWidget *counters_page;
    AdwExpanderRow *files_row;
    AdwComboRow *format_row;
    GtkSpinButton *interval_spin;
    GtkSpinButton *size_spin;
    GtkSpinButton *hours_spin;
    GtkEditable *sql_row;
    PsNotice *notice;
    GtkWidget *package_group;
    GtkWidget *commands_group;
    GtkLabel *commands;
    GtkLabel *stop_command;
    AdwPreferencesGroup *kinds_group;
    GtkCheckButton *kind_checks[G_N_ELEMENTS(capture_rows)];
    PsNotice *capture_notice;

    GStrv chosen;
    PsWork *listing;
    GPtrArray *offers; /* NULL until they are listed, and again once the dialog is closed. */
    PsWork *loading;
    Library *library;
    PsTemplate *template;
    gboolean size_chosen; /* Until then the size follows the other settings. */
    char *saved_path;
    guint saves; /* Under way. */
    gboolean wants_to_close;
};

G_DEFINE_FINAL_TYPE(PsTemplateDialog, ps_template_dialog, ADW_TYPE_WINDOW)

static PsTemplateFormat get_format(PsTemplateDialog *self)
{
    return (PsTemplateFormat)adw_combo_row_get_selected(self->format_row);
}

static PsXperfKinds get_kinds(PsTemplateDialog *self)
{
    PsXperfKinds kinds = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(capture_rows); i++)
        kinds |= gtk_check_button_get_active(self->kind_checks[i]) ? capture_rows[i].kind : 0;
    return kinds;
}

static gboolean shows_counters(PsTemplateDialog *self)
{
    return adw_view_stack_get_visible_child(self->views) == self->counters_page;
}

static void refresh(PsTemplateDialog *self);

static void size_changed_cb(PsTemplateDialog *self)
{
    /* The button also reports a change when it is set up. */
    self->size_chosen = self->offers != NULL;
    refresh(self);
}

static void show_size(PsTemplateDialog *self)
{
    g_signal_handlers_block_by_func(self->size_spin, size_changed_cb, self);
    gtk_spin_button_set_value(self->size_spin, self->template->megabytes);
    g_signal_handlers_unblock_by_func(self->size_spin, size_changed_cb, self);
}

static void show_template(PsTemplateDialog *self)
{
    g_autofree char *estimate = ps_template_describe_size(self->template, get_format(self));
    g_autofree char *start =
        ps_template_get_start_commands(self->template, get_format(self), self->saved_path);
    g_autofree char *stop = ps_template_get_stop_command(self->template, get_format(self));
    g_autofree char *later = g_strdup_printf(_("To stop logging: %s"), g_strstrip(stop));

    show_size(self);
    ps_notice_show(self->notice, PS_NOTICE_INFO, estimate);
    ps_label_show(self->commands, g_strstrip(start));
    ps_label_show(self->stop_command, later);
    gtk_widget_set_visible(GTK_WIDGET(self->sql_row), self->template->takes_instances &&
                                                          get_format(self) != PS_TEMPLATE_PACKAGE);
}

static void build_template(PsTemplateDialog *self)
{
    g_autoptr(GError) error = NULL;
    const char *instances[] = {gtk_editable_get_text(self->sql_row), NULL};
    PsTemplateOptions options = {
        .interval_seconds = (guint)gtk_spin_button_get_value_as_int(self->interval_spin),
        .megabytes = self->size_chosen ? (guint)gtk_spin_button_get_value_as_int(self->size_spin)
                                       : PS_TEMPLATE_FITTING_SIZE,
        .duration_seconds =
            (guint)(gtk_spin_button_get_value_as_int(self->hours_spin) * (PS_HOUR / PS_SECOND)),
        .sql_instances = get_format(self) != PS_TEMPLATE_PACKAGE ? instances : NULL,
        .diagnosis_counters = self->library->diagnosis_counters,
    };

    self->template = ps_template_new_for_set(self->library->set, &options, &error);
    if (self->template != NULL)
        show_template(self);
    else
        ps_notice_show(self->notice, PS_NOTICE_ERROR, error->message);
}

static void refresh(PsTemplateDialog *self)
{
    if (self->offers == NULL)
        return;
    g_clear_pointer(&self->template, ps_template_free);
    if (self->library != NULL)
        build_template(self);

    gboolean is_package = get_format(self) == PS_TEMPLATE_PACKAGE;
    gtk_widget_set_visible(self->package_group, self->template != NULL && is_package);
    gtk_widget_set_visible(self->commands_group, self->template != NULL && !is_package);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "template.save",
                                  shows_counters(self) ? self->template != NULL
                                                       : get_kinds(self) != 0);
}

static void format_selected_cb(PsTemplateDialog *self)
{
    g_clear_pointer(&self->saved_path, g_free);
    refresh(self);
}

static void library_free(Library *library)
{
    ps_threshold_set_unref(library->set);
    g_ptr_array_unref(library->diagnosis_counters);
    g_free(library);
}

static gpointer load_run(gpointer names, PsWork *work, GError **error)
{
    g_autoptr(PsThresholdSet) set = ps_threshold_set_load(names, error);
    g_autoptr(PsKnowledge) knowledge = set != NULL ? ps_knowledge_load(NULL, error) : NULL;

    if (knowledge == NULL)
        return NULL;

    Library *library = g_new(Library, 1);
    *library = (Library){g_steal_pointer(&set), ps_knowledge_list_counters(knowledge)};
    return library;
}

static void set_library(gpointer owner, gpointer library, const GError *error)
{
    PsTemplateDialog *self = owner;

    g_clear_pointer(&self->library, library_free);
    self->library = library;
    if (library == NULL)
        ps_notice_show(self->notice, PS_NOTICE_ERROR,
                       error != NULL ? error->message : _("Tick at least one threshold file"));
    refresh(self);
}

static void load_thresholds(PsTemplateDialog *self)
{
    static const PsTaskKind kind = {load_run, (GDestroyNotify)g_strfreev,
                                    (GDestroyNotify)library_free, set_library};
    g_autofree char *titles = ps_offers_describe(self->offers, (const char **)self->chosen);

    ps_row_set_text(self->files_row, _("Threshold Files"), titles);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "template.save", FALSE);
    if (self->chosen[0] != NULL) {
        ps_task_start(&self->loading, &kind, g_strdupv(self->chosen), self);
    } else {
        ps_task_cancel(&self->loading);
        set_library(self, NULL, NULL);
    }
}

static void offer_toggled_cb(PsTemplateDialog *self, GtkCheckButton *check)
{
    ps_strv_set_member(&self->chosen, g_object_get_data(G_OBJECT(check), "name"),
                       gtk_check_button_get_active(check));
    load_thresholds(self);
}

static gpointer list_run(gpointer chosen, PsWork *work, GError **error)
{
    return ps_offers_list(NULL, chosen, work);
}

static void list_done(gpointer owner, gpointer offers, const GError *error)
{
    PsTemplateDialog *self = owner;

    self->offers = offers;
    for (guint i = 0; i < self->offers->len; i++) {
        const PsOffer *offer = self->offers->pdata[i];
        AdwActionRow *row = ps_row_new(offer->title, offer->problem, NULL);
        GtkWidget *check = ps_row_add_check(
            row, offer->name, g_strv_contains((const char **)self->chosen, offer->name));

        g_signal_connect_swapped(check, "toggled", G_CALLBACK(offer_toggled_cb), self);
        adw_expander_row_add_row(self->files_row, GTK_WIDGET(row));
    }
    load_thresholds(self);
}

/* All that the worker needs, since the settings may change while it writes. */
typedef struct {
    GWeakRef dialog;
    char *path;
    PsTemplate *template; /* NULL for the scripts of a trace. */
    PsTemplateFormat format;
    PsXperfKinds kinds;
} Save;

static void save_free(gpointer data)
{
    g_autofree Save *save = data;

    g_weak_ref_clear(&save->dialog);
    g_clear_pointer(&save->template, ps_template_free);
    g_free(save->path);
}

static gpointer save_run(gpointer input, PsWork *work, GError **error)
{
    const Save *save = input;

    if (save->template != NULL)
        ps_template_save(save->template, save->format, save->path, error);
    else
        ps_xperf_save(save->kinds, save->path, error);
    return NULL;
}

static void show_saved(PsTemplateDialog *self, const Save *save)
{
    if (save->template == NULL) {
        g_autofree char *advice = g_strdup_printf(
            _("Saved. On the server, run %s as administrator, let the problem happen, "
              "and then run %s."),
            PS_XPERF_START_FILE, PS_XPERF_STOP_FILE);

        ps_notice_show(self->capture_notice, PS_NOTICE_INFO, advice);
        return;
    }
    g_free(self->saved_path);
    self->saved_path = save->format == get_format(self) ? g_strdup(save->path) : NULL;
    refresh(self);
    ps_toast(GTK_WIDGET(self->views), _("Template saved"));
}

static void save_done(gpointer input, gpointer result, const GError *error)
{
    Save *save = input;
    g_autoptr(PsTemplateDialog) self = g_weak_ref_get(&save->dialog);

    if (self == NULL || self->offers == NULL)
        return;
    self->saves--;
    if (error != NULL) {
        self->wants_to_close = FALSE;
        ps_notice_show(save->template != NULL ? self->notice : self->capture_notice,
                       PS_NOTICE_ERROR, error->message);
    } else if (self->wants_to_close) {
        gtk_window_close(GTK_WINDOW(self));
    } else {
        show_saved(self, save);
    }
}

/* Takes `template`. */
static void start_saving(PsTemplateDialog *self, PsTemplate *template, const char *path)
{
    static const PsTaskKind kind = {save_run, save_free, NULL, save_done};
    Save *save = g_new(Save, 1);

    *save = (Save){.path = g_strdup(path), template, get_format(self), get_kinds(self)};
    g_weak_ref_init(&save->dialog, self);
    self->saves++;
    ps_task_start_detached(&kind, save);
}

static void template_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    PsTemplateDialog *self = PS_TEMPLATE_DIALOG(widget);

    start_saving(self, g_steal_pointer(&self->template), paths[0]);
    refresh(self);
}

static void capture_chosen_cb(GtkWidget *widget, const char *const *paths)
{
    start_saving(PS_TEMPLATE_DIALOG(widget), NULL, paths[0]);
}

/* The dialog stays until a write has ended, since it is where a failure is shown. */
static gboolean ps_template_dialog_close_request(GtkWindow *window)
{
    PsTemplateDialog *self = PS_TEMPLATE_DIALOG(window);

    self->wants_to_close = self->saves > 0;
    return self->wants_to_close ||
           GTK_WINDOW_CLASS(ps_template_dialog_parent_class)->close_request(window);
}

static void save_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PsTemplateDialog *self = PS_TEMPLATE_DIALOG(widget);

    if (!shows_counters(self)) {
        ps_file_chooser_open(widget, _("Choose a Folder for the Scripts"), PS_FILE_CHOOSER_FOLDER,
                             capture_chosen_cb);
        return;
    }

    g_autofree char *name = g_strdup_printf("%s.%s", self->template->name,
                                            ps_template_format_get_extension(get_format(self)));

    ps_file_chooser_save(widget, _("Save the Collector Template"), name, template_chosen_cb);
}

static void copy_commands_cb(PsTemplateDialog *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                           gtk_label_get_text(self->commands));
    ps_toast(GTK_WIDGET(self->views), _("Commands copied"));
}

static void ps_template_dialog_dispose(GObject *object)
{
    PsTemplateDialog *self = PS_TEMPLATE_DIALOG(object);

    ps_task_cancel(&self->listing);
    ps_task_cancel(&self->loading);
    g_clear_pointer(&self->offers, g_ptr_array_unref);
    g_clear_pointer(&self->template, ps_template_free);
    g_clear_pointer(&self->library, library_free);
    g_clear_pointer(&self->chosen, g_strfreev);
    g_clear_pointer(&self->saved_path, g_free);
    G_OBJECT_CLASS(ps_template_dialog_parent_class)->dispose(object);
}

static void ps_template_dialog_class_init(PsTemplateDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_template_dialog_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = ps_template_dialog_close_request;
    g_type_ensure(PS_TYPE_NOTICE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                PS_RESOURCE("wizard/template-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, views);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, counters_page);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, files_row);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, interval_spin);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, size_spin);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, hours_spin);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, sql_row);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, notice);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, commands_group);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, commands);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, stop_command);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, package_group);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, kinds_group);
    gtk_widget_class_bind_template_child(widget_class, PsTemplateDialog, capture_notice);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, size_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, format_selected_cb);
    gtk_widget_class_bind_template_callback(widget_class, copy_commands_cb);
    gtk_widget_class_install_action(widget_class, "template.save", NULL, save_action);
    ps_help_bind(widget_class, "collecting-logs");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "template.save",
                                        NULL);
}

static void add_capture_rows(PsTemplateDialog *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(capture_rows); i++) {
        AdwActionRow *row = ps_row_new(_(capture_rows[i].title), _(capture_rows[i].subtitle), NULL);
        GtkWidget *check =
            ps_row_add_check(row, capture_rows[i].title, capture_rows[i].kind == PS_XPERF_CPU);

        self->kind_checks[i] = GTK_CHECK_BUTTON(check);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(refresh), self);
        adw_preferences_group_add(self->kinds_group, GTK_WIDGET(row));
    }
}

static void ps_template_dialog_init(PsTemplateDialog *self)
{
    PsTemplateOptions defaults = PS_TEMPLATE_OPTIONS_INIT;

    gtk_widget_init_template(GTK_WIDGET(self));
    ps_combo_row_widen(self->format_row);
    add_capture_rows(self);
    gtk_spin_button_set_adjustment(
        self->interval_spin,
        gtk_adjustment_new(defaults.interval_seconds, 1, PS_TEMPLATE_MAX_INTERVAL, 1, 15, 0));
    gtk_spin_button_set_adjustment(
        self->size_spin, gtk_adjustment_new(0, 0, PS_TEMPLATE_MAX_MEGABYTES, 256, 1024, 0));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "template.save", FALSE);
}

GtkWindow *ps_template_dialog_new(GtkWindow *parent, const char *const *thresholds)
{
    g_return_val_if_fail(parent != NULL && thresholds != NULL, NULL);

    static const PsTaskKind kind = {list_run, (GDestroyNotify)g_strfreev,
                                    (GDestroyNotify)g_ptr_array_unref, list_done};
    PsTemplateDialog *self = g_object_new(PS_TYPE_TEMPLATE_DIALOG, "transient-for", parent, NULL);

    self->chosen = g_strdupv((GStrv)thresholds);
    if (thresholds[0] == NULL)
        ps_strv_set_member(&self->chosen, "system-overview", TRUE);
    ps_task_start(&self->listing, &kind, g_strdupv(self->chosen), self);
    return GTK_WINDOW(self);
}
