/* The steps from choosing logs to a job that is ready to run. */
#include "app/wizard/wizard.h"

#include <glib/gi18n-lib.h>

#include "app/common/resources.h"
#include "app/wizard/pages/pages.h"
#include "app/wizard/widgets/step-row.h"

#define STEP_COUNT 7
#define LAST_STEP (STEP_COUNT - 1)

struct _PsWizard {
    AdwBin parent_instance;

    GtkListBox *steps;
    GtkStack *pages;
    GtkLabel *hint;
    GtkWidget *final_buttons;
    GtkButton *queue_button;
    GtkButton *main_button;
    PsWizardPage *page[STEP_COUNT];
    PsStepRow *row[STEP_COUNT];

    PsDraft *draft;
    guint current;
    guint furthest;
};

G_DEFINE_FINAL_TYPE(PsWizard, ps_wizard, ADW_TYPE_BIN)

static const char *find_problem(PsWizard *self)
{
    for (guint i = 0; i < STEP_COUNT; i++) {
        if (ps_wizard_page_get_problem(self->page[i]) != NULL)
            return ps_wizard_page_get_problem(self->page[i]);
    }
    return NULL;
}

static void update_controls(PsWizard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gboolean has_logs = ps_draft_has_logs(self->draft);
    gboolean last = self->current == LAST_STEP;
    gboolean ready = find_problem(self) == NULL;
    const char *problem =
        last ? find_problem(self) : ps_wizard_page_get_problem(self->page[self->current]);

    for (guint i = 0; i < STEP_COUNT; i++)
        ps_step_row_update(self->row[i],
                           has_logs ? ps_wizard_page_get_summary(self->page[i]) : NULL,
                           has_logs ? ps_wizard_page_get_problem(self->page[i]) : NULL,
                           has_logs && i < self->furthest && i != self->current);
    gtk_label_set_text(self->hint, problem != NULL ? problem : "");
    gtk_button_set_label(self->main_button, last ? _("_Execute") : _("_Next"));
    gtk_widget_set_visible(self->final_buttons, last);
    gtk_widget_action_set_enabled(widget, "wizard.back", self->current > 0);
    gtk_widget_action_set_enabled(widget, "wizard.next", !last && problem == NULL);
    gtk_widget_action_set_enabled(widget, "wizard.proceed", problem == NULL);
    gtk_widget_action_set_enabled(widget, "wizard.execute", ready);
    gtk_widget_action_set_enabled(widget, "wizard.execute-and-restart", ready);
    gtk_widget_action_set_enabled(widget, "wizard.add-to-queue", ready);
}

static gboolean ps_wizard_grab_focus(GtkWidget *widget)
{
    PsWizard *self = PS_WIZARD(widget);

    return gtk_widget_grab_focus(GTK_WIDGET(self->main_button)) ||
           gtk_widget_child_focus(GTK_WIDGET(self->page[self->current]), GTK_DIR_TAB_FORWARD);
}

static void go_to(PsWizard *self, guint step)
{
    self->current = step;
    self->furthest = ps_draft_has_logs(self->draft) ? MAX(self->furthest, step) : 0;
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->page[step]));
    gtk_list_box_select_row(self->steps, GTK_LIST_BOX_ROW(self->row[step]));
    update_controls(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

PsDraft *ps_wizard_get_draft(PsWizard *self)
{
    g_return_val_if_fail(PS_IS_WIZARD(self), NULL);

    return self->draft;
}

void ps_wizard_restart(PsWizard *self)
{
    g_return_if_fail(PS_IS_WIZARD(self));

    ps_draft_replace(self->draft, NULL);
    gtk_button_set_label(self->queue_button, _("Add to _Queue"));
    go_to(self, 0);
}

void ps_wizard_add_logs(PsWizard *self, const char *const *paths)
{
    g_return_if_fail(PS_IS_WIZARD(self));

    ps_draft_add_logs(self->draft, paths);
    go_to(self, 0);
}

void ps_wizard_edit(PsWizard *self, const PsJob *job)
{
    g_return_if_fail(PS_IS_WIZARD(self));

    ps_draft_replace(self->draft, job);
    gtk_button_set_label(self->queue_button, _("Save in the _Queue"));
    go_to(self, LAST_STEP);
}

static void step_activated_cb(PsWizard *self, GtkListBoxRow *row)
{
    go_to(self, (guint)gtk_list_box_row_get_index(row));
}

static void go_to_action(GtkWidget *widget, const char *name, GVariant *step)
{
    go_to(PS_WIZARD(widget), MIN(g_variant_get_uint32(step), LAST_STEP));
}

static void back_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    go_to(PS_WIZARD(widget), PS_WIZARD(widget)->current - 1);
}

static void next_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    go_to(PS_WIZARD(widget), PS_WIZARD(widget)->current + 1);
}

static void proceed_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gboolean last = PS_WIZARD(widget)->current == LAST_STEP;

    gtk_widget_activate_action(widget, last ? "wizard.execute" : "wizard.next", NULL);
}

static void submit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    PsSubmit how = PS_SUBMIT_EXECUTE;

    if (g_str_equal(name, "wizard.add-to-queue"))
        how = PS_SUBMIT_ADD_TO_QUEUE;
    else if (g_str_equal(name, "wizard.execute-and-restart"))
        how = PS_SUBMIT_EXECUTE_AND_RESTART;
    gtk_button_set_label(PS_WIZARD(widget)->queue_button, _("Add to _Queue"));
    g_signal_emit_by_name(widget, "submitted", (guint)how);
}

/* Enter stays with what leads somewhere: a button, a step, a popover. Controls that only change a
 * value have the space bar. */
static gboolean wants_enter(PsWizard *self, GtkWidget *focus)
{
    if (focus == NULL || focus == GTK_WIDGET(self->main_button))
        return FALSE;
    if (gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) != NULL || PS_IS_STEP_ROW(focus) ||
        gtk_widget_get_ancestor(focus, ADW_TYPE_PASSWORD_ENTRY_ROW) != NULL)
        return TRUE;
    if (GTK_IS_LIST_BOX_ROW(focus))
        return gtk_actionable_get_action_name(GTK_ACTIONABLE(focus)) != NULL;
    return GTK_IS_BUTTON(focus) && !GTK_IS_DROP_DOWN(gtk_widget_get_parent(focus));
}

/* Acts at once, because a button ignores Enter while it shows the last press. */
static gboolean enter_pressed_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

    if (wants_enter(PS_WIZARD(widget), focus))
        return FALSE;
    if (focus != NULL && GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus)))
        gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(focus)));
    gtk_widget_activate_action(widget, "wizard.proceed", NULL);
    return TRUE;
}

static void add_shortcuts(PsWizard *self)
{
    static const char *const bindings[][2] = {
        {"<Alt>Left", "wizard.back"},
        {"<Alt>Right", "wizard.next"},
        {"<Control>Return|<Control>KP_Enter", "wizard.execute"},
    };
    GtkEventController *controller = gtk_shortcut_controller_new();
    GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(controller);

    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
    gtk_shortcut_controller_add_shortcut(
        shortcuts, gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Return|KP_Enter"),
                                    gtk_callback_action_new(enter_pressed_cb, NULL, NULL)));
    for (gsize i = 0; i < G_N_ELEMENTS(bindings); i++)
        gtk_shortcut_controller_add_shortcut(
            shortcuts, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(bindings[i][0]),
                                        gtk_named_action_new(bindings[i][1])));
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
}

static void ps_wizard_dispose(GObject *object)
{
    g_clear_object(&PS_WIZARD(object)->draft);
    G_OBJECT_CLASS(ps_wizard_parent_class)->dispose(object);
}

static void ps_wizard_class_init(PsWizardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = ps_wizard_dispose;
    widget_class->grab_focus = ps_wizard_grab_focus;
    g_signal_new("submitted", PS_TYPE_WIZARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_UINT);

    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/wizard.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsWizard, steps);
    gtk_widget_class_bind_template_child(widget_class, PsWizard, pages);
    gtk_widget_class_bind_template_child(widget_class, PsWizard, hint);
    gtk_widget_class_bind_template_child(widget_class, PsWizard, final_buttons);
    gtk_widget_class_bind_template_child(widget_class, PsWizard, queue_button);
    gtk_widget_class_bind_template_child(widget_class, PsWizard, main_button);
    gtk_widget_class_bind_template_callback(widget_class, step_activated_cb);

    gtk_widget_class_install_action(widget_class, "wizard.go-to", "u", go_to_action);
    gtk_widget_class_install_action(widget_class, "wizard.back", NULL, back_action);
    gtk_widget_class_install_action(widget_class, "wizard.next", NULL, next_action);
    gtk_widget_class_install_action(widget_class, "wizard.proceed", NULL, proceed_action);
    gtk_widget_class_install_action(widget_class, "wizard.execute", NULL, submit_action);
    gtk_widget_class_install_action(widget_class, "wizard.execute-and-restart", NULL,
                                    submit_action);
    gtk_widget_class_install_action(widget_class, "wizard.add-to-queue", NULL, submit_action);
}

static void ps_wizard_init(PsWizard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ps_wizard_set_settings(PsWizard *self, GSettings *settings)
{
    g_return_if_fail(PS_IS_WIZARD(self) && self->draft == NULL);

    const GType types[STEP_COUNT] = {
        ps_logs_page_get_type(),      ps_range_page_get_type(),   ps_thresholds_page_get_type(),
        ps_questions_page_get_type(), ps_options_page_get_type(), ps_output_page_get_type(),
        ps_review_page_get_type(),
    };

    self->draft = ps_draft_new(settings);
    for (guint i = 0; i < STEP_COUNT; i++) {
        self->page[i] = ps_wizard_page_new(types[i], self->draft);
        self->row[i] = ps_step_row_new(i + 1, ps_wizard_page_get_step(self->page[i]));
        gtk_stack_add_child(self->pages, GTK_WIDGET(self->page[i]));
        gtk_list_box_append(self->steps, GTK_WIDGET(self->row[i]));
        g_signal_connect_swapped(self->page[i], "notify::summary", G_CALLBACK(update_controls),
                                 self);
        g_signal_connect_swapped(self->page[i], "notify::problem", G_CALLBACK(update_controls),
                                 self);
    }
    g_signal_connect_object(ps_draft_get_form(self->draft), "notify::files",
                            G_CALLBACK(update_controls), self, G_CONNECT_SWAPPED);
    add_shortcuts(self);
    ps_wizard_restart(self);
}
