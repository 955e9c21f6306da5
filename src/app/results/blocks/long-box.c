/* A vertical box in a scrolled window that draws only the children in sight. */
#include "app/results/blocks/long-box.h"

/* Covers the box's own padding, and the shadows and focus rings of its children. */
#define MARGIN 48

struct _PsLongBox {
    GtkBox parent_instance;

    GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE(PsLongBox, ps_long_box, GTK_TYPE_BOX)

static void ps_long_box_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GtkAdjustment *adjustment = PS_LONG_BOX(widget)->adjustment;
    double top = gtk_adjustment_get_value(adjustment) - MARGIN;
    double bottom = top + gtk_adjustment_get_page_size(adjustment) + 2 * MARGIN;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkAllocation place;

        gtk_widget_get_allocation(child, &place);
        if (place.y <= bottom && place.y + place.height >= top)
            gtk_widget_snapshot_child(widget, child, snapshot);
    }
}

static void ps_long_box_finalize(GObject *object)
{
    g_object_unref(PS_LONG_BOX(object)->adjustment);
    G_OBJECT_CLASS(ps_long_box_parent_class)->finalize(object);
}

static void ps_long_box_class_init(PsLongBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_long_box_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = ps_long_box_snapshot;
}

static void ps_long_box_init(PsLongBox *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *ps_long_box_new(GtkAdjustment *adjustment, int spacing)
{
    g_return_val_if_fail(GTK_IS_ADJUSTMENT(adjustment), NULL);

    PsLongBox *self = g_object_new(PS_TYPE_LONG_BOX, "spacing", spacing, NULL);

    self->adjustment = g_object_ref(adjustment);
    g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
