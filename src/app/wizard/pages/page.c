/* One step of the wizard: a heading above content that shows and changes the draft. */
#include "app/wizard/pages/page.h"

#include "app/common/notice.h"
#include "app/common/resources.h"

enum {
    PROP_STEP = 1,
    PROP_TITLE,
    PROP_DESCRIPTION,
    PROP_CONTENT,
    PROP_SUMMARY,
    PROP_PROBLEM,
};

typedef struct {
    GtkLabel *title;
    GtkLabel *description;
    AdwBin *content;

    PsDraft *draft;
    char *step;
    char *summary;
    char *problem;
} PsWizardPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(PsWizardPage, ps_wizard_page, ADW_TYPE_BIN)

static PsWizardPagePrivate *get_private(gpointer self)
{
    return ps_wizard_page_get_instance_private(PS_WIZARD_PAGE(self));
}

void ps_wizard_page_update(gpointer self)
{
    g_return_if_fail(PS_IS_WIZARD_PAGE(self));

    PsWizardPagePrivate *priv = get_private(self);

    if (priv->draft != NULL)
        PS_WIZARD_PAGE_GET_CLASS(self)->update(self, priv->draft);
}

PsWizardPage *ps_wizard_page_new(GType type, PsDraft *draft)
{
    g_return_val_if_fail(PS_IS_DRAFT(draft), NULL);

    PsWizardPage *self = g_object_new(type, NULL);
    gpointer sources[] = {draft, ps_draft_get_form(draft)};

    get_private(self)->draft = g_object_ref(draft);
    PS_WIZARD_PAGE_GET_CLASS(self)->attach(self, draft);
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++)
        g_signal_connect_object(sources[i], "notify", G_CALLBACK(ps_wizard_page_update), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}

PsDraft *ps_wizard_page_get_draft(gpointer self)
{
    g_return_val_if_fail(PS_IS_WIZARD_PAGE(self), NULL);

    return get_private(self)->draft;
}

PsJobForm *ps_wizard_page_get_form(gpointer self)
{
    g_return_val_if_fail(PS_IS_WIZARD_PAGE(self), NULL);

    return ps_draft_get_form(get_private(self)->draft);
}

static void set_text(gpointer self, const char *property, char **field, const char *text)
{
    if (g_strcmp0(*field, text) == 0)
        return;
    g_free(*field);
    *field = g_strdup(text);
    g_object_notify(self, property);
}

void ps_wizard_page_set_status(gpointer self, const char *summary, const char *problem)
{
    g_return_if_fail(PS_IS_WIZARD_PAGE(self));

    PsWizardPagePrivate *priv = get_private(self);

    set_text(self, "summary", &priv->summary, summary);
    set_text(self, "problem", &priv->problem, problem);
}

const char *ps_wizard_page_get_step(PsWizardPage *self)
{
    g_return_val_if_fail(PS_IS_WIZARD_PAGE(self), NULL);

    return get_private(self)->step;
}

const char *ps_wizard_page_get_summary(PsWizardPage *self)
{
    g_return_val_if_fail(PS_IS_WIZARD_PAGE(self), NULL);

    return get_private(self)->summary;
}

const char *ps_wizard_page_get_problem(PsWizardPage *self)
{
    g_return_val_if_fail(PS_IS_WIZARD_PAGE(self), NULL);

    return get_private(self)->problem;
}

static void ps_wizard_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PsWizardPagePrivate *priv = get_private(object);

    g_value_set_string(value, id == PROP_SUMMARY ? priv->summary : priv->problem);
}

static void ps_wizard_page_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *spec)
{
    PsWizardPagePrivate *priv = get_private(object);

    switch (id) {
    case PROP_STEP:
        g_free(priv->step);
        priv->step = g_value_dup_string(value);
        break;
    case PROP_TITLE:
        gtk_label_set_text(priv->title, g_value_get_string(value));
        break;
    case PROP_DESCRIPTION:
        gtk_label_set_text(priv->description, g_value_get_string(value));
        break;
    case PROP_CONTENT:
        adw_bin_set_child(priv->content, g_value_get_object(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void ps_wizard_page_dispose(GObject *object)
{
    PsWizardPagePrivate *priv = get_private(object);

    g_clear_object(&priv->draft);
    g_clear_pointer(&priv->step, g_free);
    g_clear_pointer(&priv->summary, g_free);
    g_clear_pointer(&priv->problem, g_free);
    G_OBJECT_CLASS(ps_wizard_page_parent_class)->dispose(object);
}

static void ps_wizard_page_class_init(PsWizardPageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GParamFlags read_only = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[] = {
        [PROP_STEP] = g_param_spec_string("step", NULL, NULL, NULL, flags),
        [PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags),
        [PROP_DESCRIPTION] = g_param_spec_string("description", NULL, NULL, NULL, flags),
        [PROP_CONTENT] = g_param_spec_object("content", NULL, NULL, GTK_TYPE_WIDGET, flags),
        [PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, read_only),
        [PROP_PROBLEM] = g_param_spec_string("problem", NULL, NULL, NULL, read_only),
    };

    object_class->get_property = ps_wizard_page_get_property;
    object_class->set_property = ps_wizard_page_set_property;
    object_class->dispose = ps_wizard_page_dispose;
    for (guint id = PROP_STEP; id < G_N_ELEMENTS(properties); id++)
        g_object_class_install_property(object_class, id, properties[id]);

    g_type_ensure(PS_TYPE_NOTICE);
    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/page.ui"));
    gtk_widget_class_bind_template_child_private(widget_class, PsWizardPage, title);
    gtk_widget_class_bind_template_child_private(widget_class, PsWizardPage, description);
    gtk_widget_class_bind_template_child_private(widget_class, PsWizardPage, content);
}

static void ps_wizard_page_init(PsWizardPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
