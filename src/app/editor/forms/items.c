/* A widget for each element of one name, in step with the document. */
#include "app/editor/forms/fields.h"
#include "app/editor/forms/part.h"

/* Keeps in sight the button that adds another item. */
#define ROOM_BELOW 48

G_DECLARE_FINAL_TYPE(PsEditorItems, ps_editor_items, PS, EDITOR_ITEMS, PsEditorPart)

struct _PsEditorItems {
    PsEditorPart parent_instance;

    const char *name;
    PsItemFunc create;
    guint count;
    guint subject;
};

G_DEFINE_FINAL_TYPE(PsEditorItems, ps_editor_items, PS_TYPE_EDITOR_PART)

static gboolean focus_first_text(GtkWidget *widget)
{
    if (GTK_IS_ENTRY(widget) || GTK_IS_TEXT_VIEW(widget))
        return gtk_widget_get_mapped(widget) && gtk_widget_grab_focus(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (focus_first_text(child))
            return TRUE;
    }
    return FALSE;
}

/* An item that a button has added comes into sight, ready for typing, once it has a size. */
static gboolean reveal_cb(GtkWidget *item, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(item, GTK_TYPE_VIEWPORT);
    graphene_rect_t place;

    if (gtk_widget_get_mapped(item) && gtk_widget_get_height(item) == 0)
        return G_SOURCE_CONTINUE;
    if (GTK_IS_BUTTON(gtk_root_get_focus(gtk_widget_get_root(item))))
        focus_first_text(item);
    if (gtk_widget_compute_bounds(item, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &place))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  (double)place.origin.y,
                                  (double)(place.origin.y + place.size.height) + ROOM_BELOW);
    return G_SOURCE_REMOVE;
}

/* An item shows whatever is at its index, so only the last ones ever come and go. */
static void update_items(PsEditorPart *part)
{
    PsEditorItems *self = PS_EDITOR_ITEMS(part);
    PsEditedFile *document = ps_editor_part_get_document(part);
    GtkWidget *container = adw_bin_get_child(ADW_BIN(part));
    guint wanted = ps_tree_count(
        ps_tree_find(ps_edited_file_get_subject(document), ps_editor_part_get_path(part)),
        self->name);
    guint subject = ps_edited_file_get_subject_serial(document);
    gboolean was_added = subject == self->subject && wanted == self->count + 1 &&
                         GTK_IS_BUTTON(gtk_root_get_focus(gtk_widget_get_root(container)));

    self->subject = subject;
    for (; self->count > wanted; self->count--) {
        if (GTK_IS_BOX(container))
            gtk_box_remove(GTK_BOX(container), gtk_widget_get_last_child(container));
        else
            gtk_flow_box_remove(GTK_FLOW_BOX(container), gtk_widget_get_last_child(container));
    }
    for (; self->count < wanted; self->count++) {
        g_autofree char *step = g_strdup_printf("%s[%u]", self->name, self->count);
        g_autofree char *path = ps_tree_join(ps_editor_part_get_path(part), step);
        GtkWidget *item = self->create(ps_editor_part_get_editor(part), path);

        if (GTK_IS_BOX(container))
            gtk_box_append(GTK_BOX(container), item);
        else
            ps_flow_box_append(container, item);
        if (was_added)
            gtk_widget_add_tick_callback(item, reveal_cb, NULL, NULL);
    }
}

static void ps_editor_items_class_init(PsEditorItemsClass *klass)
{
    PS_EDITOR_PART_CLASS(klass)->update = update_items;
}

static void ps_editor_items_init(PsEditorItems *self)
{
}

GtkWidget *ps_items_new(PsEditor *editor, gpointer container, const char *parent, const char *name,
                        PsItemFunc create)
{
    g_return_val_if_fail(PS_IS_EDITOR(editor), NULL);

    PsEditorItems *self = g_object_new(ps_editor_items_get_type(), "editor", editor, "path", parent,
                                       "child", container, NULL);

    self->name = name;
    self->create = create;
    return GTK_WIDGET(self);
}
