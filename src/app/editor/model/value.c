/* The value at one path in the document's subject. */
#include "app/editor/model/value.h"

struct _PsEditorValue {
    GObject parent_instance;

    PsEditedFile *document;
    GtkWidget *widget; /* The owner. */
    char *path;
    char *text; /* NULL until it has been read. */
    gboolean active_by_default;
};

enum {
    PROP_TEXT = 1,
    PROP_ACTIVE,
    PROP_ACTIVE_BY_DEFAULT,
    N_PROPERTIES
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(PsEditorValue, ps_editor_value, G_TYPE_OBJECT)

static void read_document(PsEditorValue *self)
{
    if (!gtk_widget_get_mapped(self->widget))
        return;

    g_autofree char *old = self->text;

    self->text = ps_edited_file_read(self->document, self->path);
    if (g_strcmp0(old, self->text) != 0) {
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TEXT]);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ACTIVE]);
    }
}

const char *ps_editor_value_get_text(PsEditorValue *self)
{
    g_return_val_if_fail(PS_IS_EDITOR_VALUE(self), NULL);

    return self->text != NULL ? self->text : "";
}

void ps_editor_value_set_text(PsEditorValue *self, const char *text)
{
    g_return_if_fail(PS_IS_EDITOR_VALUE(self) && text != NULL);

    if (gtk_widget_get_mapped(self->widget) && g_strcmp0(text, self->text) != 0)
        ps_edited_file_write(self->document, self->path, text);
}

void ps_editor_value_end_step(PsEditorValue *self)
{
    g_return_if_fail(PS_IS_EDITOR_VALUE(self));

    ps_edited_file_end_step(self->document);
}

static gboolean is_active(PsEditorValue *self)
{
    g_autofree char *text = g_strstrip(g_strdup(ps_editor_value_get_text(self)));

    return *text == '\0' ? self->active_by_default : ps_name_equal(text + (*text == '$'), "true");
}

static void ps_editor_value_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsEditorValue *self = PS_EDITOR_VALUE(object);

    if (id == PROP_TEXT)
        g_value_set_string(value, ps_editor_value_get_text(self));
    else
        g_value_set_boolean(value, is_active(self));
}

static void ps_editor_value_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    PsEditorValue *self = PS_EDITOR_VALUE(object);

    if (id == PROP_TEXT) {
        ps_editor_value_set_text(self, g_value_get_string(value));
    } else if (id == PROP_ACTIVE_BY_DEFAULT) {
        self->active_by_default = g_value_get_boolean(value);
    } else if (g_value_get_boolean(value) != is_active(self)) {
        ps_editor_value_set_text(self, g_value_get_boolean(value) ? "True" : "False");
        ps_editor_value_end_step(self);
    }
}

static void ps_editor_value_finalize(GObject *object)
{
    PsEditorValue *self = PS_EDITOR_VALUE(object);

    g_object_unref(self->document);
    g_free(self->path);
    g_free(self->text);
    G_OBJECT_CLASS(ps_editor_value_parent_class)->finalize(object);
}

static void ps_editor_value_class_init(PsEditorValueClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

    object_class->get_property = ps_editor_value_get_property;
    object_class->set_property = ps_editor_value_set_property;
    object_class->finalize = ps_editor_value_finalize;
    properties[PROP_TEXT] = g_param_spec_string("text", NULL, NULL, "", flags);
    properties[PROP_ACTIVE] = g_param_spec_boolean("active", NULL, NULL, FALSE, flags);
    properties[PROP_ACTIVE_BY_DEFAULT] = g_param_spec_boolean(
        "active-by-default", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void ps_editor_value_init(PsEditorValue *self)
{
}

PsEditorValue *ps_editor_value_new(PsEditor *editor, gpointer widget, const char *path)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor) && GTK_IS_WIDGET(widget) && path != NULL, NULL);

    PsEditorValue *self = g_object_new(PS_TYPE_EDITOR_VALUE, NULL);

    self->document = g_object_ref(ps_editor_get_document(editor));
    self->widget = widget;
    self->path = g_strdup(path);
    g_object_set_data_full(widget, "editor-value", self, g_object_unref);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(read_document), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(widget, "map", G_CALLBACK(read_document), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}
