/* The dialog that assigns a file to a machine. */
#include "app/wizard/widgets/machine-dialog.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GtkWidget *owner;
    char *place;
    GtkEditable *entry;
    PsMachineChosen chosen;
} Question;

static void free_question(gpointer data, GClosure *closure)
{
    g_autofree Question *self = data;

    g_free(self->place);
}

static void response_cb(const Question *self, const char *response)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));

    if (g_str_equal(response, "assign"))
        self->chosen(self->owner, self->place, name);
    else if (g_str_equal(response, "automatic"))
        self->chosen(self->owner, self->place, NULL);
}

static void name_changed_cb(GtkEditable *entry, AdwMessageDialog *dialog)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(entry)));

    adw_message_dialog_set_response_enabled(dialog, "assign",
                                            *name != '\0' && strpbrk(name, "=\\") == NULL);
}

static void machine_selected_cb(GtkDropDown *list, GParamSpec *spec, GtkEditable *entry)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(list);

    gtk_editable_set_text(entry, item != NULL ? gtk_string_object_get_string(item) : "");
}

static GtkWidget *create_list(const GPtrArray *computers, const char *current, GtkWidget *entry)
{
    GtkStringList *names = gtk_string_list_new(NULL);
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    guint selected = 0;

    for (guint i = 0; i < computers->len; i++) {
        if (g_str_equal(computers->pdata[i], current))
            selected = g_list_model_get_n_items(G_LIST_MODEL(names));
        if (*(const char *)computers->pdata[i] != '\0')
            gtk_string_list_append(names, computers->pdata[i]);
    }
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), selected);
    g_signal_connect_object(list, "notify::selected", G_CALLBACK(machine_selected_cb), entry, 0);
    machine_selected_cb(GTK_DROP_DOWN(list), NULL, GTK_EDITABLE(entry));
    return list;
}

void ps_machine_dialog_show(GtkWidget *owner, const char *place, const char *current,
                            const GPtrArray *computers, PsMachineChosen chosen)
{
    g_return_if_fail(GTK_IS_WIDGET(owner) && place != NULL && current != NULL);

    g_autofree char *name = g_filename_display_basename(place);
    g_autofree char *body =
        g_strdup_printf(_("Choose the machine that %s comes from, or type its name."), name);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(owner)), _("Whose File Is This?"), body));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);
    Question question = {owner, g_strdup(place), GTK_EDITABLE(entry), chosen};
    GClosure *closure = g_cclosure_new_swap(G_CALLBACK(response_cb),
                                            g_memdup2(&question, sizeof question), free_question);

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "automatic",
                                     _("Let the _Logs Decide"), "assign", _("_Assign"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "assign", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "assign");
    g_signal_connect(entry, "changed", G_CALLBACK(name_changed_cb), dialog);
    gtk_box_append(GTK_BOX(box), create_list(computers, current, entry));
    gtk_box_append(GTK_BOX(box), entry);
    name_changed_cb(GTK_EDITABLE(entry), dialog);
    adw_message_dialog_set_extra_child(dialog, box);
    g_object_watch_closure(G_OBJECT(owner), closure);
    g_signal_connect_closure(dialog, "response", closure, FALSE);
    gtk_window_present(GTK_WINDOW(dialog));
}
