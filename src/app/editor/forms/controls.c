/* Connects GTK's controls to the values and the elements of the document. */
#include "app/editor/forms/controls.h"

#include "app/editor/model/value.h"

#include <glib/gi18n-lib.h>

void ps_bind_focus(PsEditor *editor, GtkWidget *widget)
{
    g_return_if_fail(PS_IS_EDITOR(editor));

    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_object(focus, "leave", G_CALLBACK(ps_edited_file_end_step),
                            ps_editor_get_document(editor), G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, focus);
}

/* A binding does not echo, so what is being typed stays even where the file cannot hold it. */
GtkWidget *ps_bind_entry(PsEditor *editor, gpointer widget, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    gtk_editable_set_enable_undo(widget, FALSE);
    g_object_bind_property(ps_editor_value_new(editor, widget, path), "text", widget, "text",
                           G_BINDING_BIDIRECTIONAL);
    ps_bind_focus(editor, widget);
    return widget;
}

GtkWidget *ps_bind_switch(PsEditor *editor, gpointer widget, const char *path, gboolean absent)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    PsEditorValue *value = ps_editor_value_new(editor, widget, path);

    g_object_set(value, "active-by-default", absent, NULL);
    g_object_bind_property(value, "active", widget, "active", G_BINDING_BIDIRECTIONAL);
    return widget;
}

static void buffer_changed_cb(GtkTextBuffer *buffer, PsEditorValue *value);

/* Binding the buffer's "text" would move the cursor to the end at each undo. */
static void show_text(GtkTextBuffer *buffer, GParamSpec *spec, PsEditorValue *value)
{
    GtkTextIter cursor;
    int offset;

    g_object_get(buffer, "cursor-position", &offset, NULL);
    g_signal_handlers_block_by_func(buffer, buffer_changed_cb, value);
    gtk_text_buffer_set_text(buffer, ps_editor_value_get_text(value), -1);
    g_signal_handlers_unblock_by_func(buffer, buffer_changed_cb, value);
    gtk_text_buffer_get_iter_at_offset(buffer, &cursor, offset);
    gtk_text_buffer_place_cursor(buffer, &cursor);
}

/* Long text is undone a word at a time. */
static void buffer_changed_cb(GtkTextBuffer *buffer, PsEditorValue *value)
{
    g_autofree char *text = NULL;
    GtkTextIter cursor;

    g_object_get(buffer, "text", &text, NULL);
    g_signal_handlers_block_by_func(value, show_text, buffer);
    ps_editor_value_set_text(value, text);
    g_signal_handlers_unblock_by_func(value, show_text, buffer);
    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    if (gtk_text_iter_backward_char(&cursor) && g_unichar_isspace(gtk_text_iter_get_char(&cursor)))
        ps_editor_value_end_step(value);
}

static gboolean resize_cb(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    gtk_widget_queue_resize(view);
    return G_SOURCE_REMOVE;
}

/* A text view learns its height only while it is being laid out, too late to ask for it. */
static void height_changed_cb(GtkWidget *view)
{
    gtk_widget_add_tick_callback(view, resize_cb, NULL, NULL);
}

GtkWidget *ps_bind_text_view(PsEditor *editor, gpointer widget, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    GtkTextBuffer *buffer = gtk_text_view_get_buffer(widget);
    PsEditorValue *value = ps_editor_value_new(editor, widget, path);

    g_signal_connect_object(value, "notify::text", G_CALLBACK(show_text), buffer,
                            G_CONNECT_SWAPPED);
    gtk_text_buffer_set_enable_undo(buffer, FALSE);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(buffer_changed_cb), value, 0);
    g_signal_connect_object(buffer, "changed", G_CALLBACK(height_changed_cb), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(gtk_scrollable_get_vadjustment(widget), "changed",
                            G_CALLBACK(height_changed_cb), widget, G_CONNECT_SWAPPED);
    ps_bind_focus(editor, widget);
    return widget;
}

void ps_choices_show(gpointer widget, const char *const *labels, guint selected)
{
    g_autoptr(GtkStringList) model = NULL;
    guint count = g_strv_length((GStrv)labels);

    g_object_get(widget, "model", &model, NULL);

    gboolean is_same = model != NULL && g_list_model_get_n_items(G_LIST_MODEL(model)) == count;
    for (guint i = 0; is_same && i < count; i++)
        is_same = g_str_equal(gtk_string_list_get_string(model, i), labels[i]);
    if (!is_same) {
        g_autoptr(GtkStringList) fresh = gtk_string_list_new(labels);

        g_object_set(widget, "model", fresh, NULL);
    }
    g_object_set(widget, "selected", selected, NULL);
}

typedef struct {
    PsEditorValue *value;
    GtkWidget *widget;
    const PsEditorChoice *choices;
    guint count;
    gboolean is_changing; /* One side is being set from the other. */
} Choice;

/* A value that is none of the choices is shown as it is, after them. */
static void show_choice(Choice *self)
{
    if (self->is_changing)
        return;

    g_autofree char *value = g_strstrip(g_strdup(ps_editor_value_get_text(self->value)));
    g_autofree const char **labels = g_new0(const char *, self->count + 2);
    guint selected = *value == '\0' ? 0 : self->count;

    for (guint i = 0; i < self->count; i++) {
        labels[i] = _(self->choices[i].label);
        if (ps_name_equal(self->choices[i].value, value))
            selected = i;
    }
    if (selected == self->count)
        labels[selected] = value;
    self->is_changing = TRUE;
    ps_choices_show(self->widget, labels, selected);
    self->is_changing = FALSE;
}

static void choice_changed_cb(Choice *self)
{
    g_autoptr(GtkStringObject) item = NULL;
    guint selected;

    g_object_get(self->widget, "selected", &selected, "selected-item", &item, NULL);
    if (self->is_changing || item == NULL)
        return;
    self->is_changing = TRUE;
    ps_editor_value_set_text(self->value, selected < self->count
                                              ? self->choices[selected].value
                                              : gtk_string_object_get_string(item));
    ps_editor_value_end_step(self->value);
    self->is_changing = FALSE;
}

GtkWidget *ps_bind_choice(PsEditor *editor, gpointer widget, const char *path,
                          const PsEditorChoice *choices)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    Choice *self = g_new(Choice, 1);

    *self = (Choice){ps_editor_value_new(editor, widget, path), widget, choices};
    while (choices[self->count].value != NULL)
        self->count++;
    g_object_set_data_full(G_OBJECT(self->value), "choice", self, g_free);
    g_signal_connect_swapped(self->value, "notify::text", G_CALLBACK(show_choice), self);
    g_signal_connect_swapped(widget, "notify::selected", G_CALLBACK(choice_changed_cb), self);
    return widget;
}

typedef struct {
    PsEditor *editor;
    char *path;
    PsButtonFunc clicked;
} Click;

static void free_click(gpointer data, GClosure *closure)
{
    g_autofree Click *click = data;

    g_object_unref(click->editor);
    g_free(click->path);
}

static void clicked_cb(GtkWidget *button, const Click *click)
{
    click->clicked(click->editor, click->path, button);
}

GtkWidget *ps_bind_button(PsEditor *editor, gpointer widget, const char *path, PsButtonFunc clicked)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    Click click = {g_object_ref(editor), g_strdup(path), clicked};

    g_signal_connect_data(widget, "clicked", G_CALLBACK(clicked_cb),
                          g_memdup2(&click, sizeof click), free_click, 0);
    return widget;
}
