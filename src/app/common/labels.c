/* The small widgets that the pages of results are made of. */
#include "app/common/labels.h"

#include "app/common/widgets.h"
#include "document/wording.h"

#include <adwaita.h>

/* In characters. The name of a field wraps beyond this. */
#define WIDEST_NAME 30

static GtkLabel *create_label(const char *text, const char *style)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GtkWidget *label = gtk_label_new(valid);

    gtk_label_set_xalign(GTK_LABEL(label), 0);
    if (style)
        gtk_widget_add_css_class(label, style);
    return GTK_LABEL(label);
}

/* Unlike a no-break space, this leaves the text as it is for copying. */
static void keep_percentages_whole(PangoAttrList *attributes, const char *text)
{
    for (const char *at = text; (at = strstr(at, " %")); at++) {
        if (at == text || !g_ascii_isdigit(at[-1]))
            continue;

        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);

        whole->start_index = (guint)(at - 1 - text);
        whole->end_index = whole->start_index + strlen("0 %");
        pango_attr_list_insert(attributes, whole);
    }
}

static GtkLabel *create_wrapping_label(const char *text, const char *style)
{
    GtkLabel *label = create_label(text, style);

    gtk_label_set_wrap(label, TRUE);
    gtk_label_set_wrap_mode(label, PANGO_WRAP_WORD_CHAR);
    gtk_label_set_yalign(label, 0);

    /* A hyphen at a break would read as part of a path or a name. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    keep_percentages_whole(attributes, gtk_label_get_text(label));
    gtk_label_set_attributes(label, attributes);
    return label;
}

GtkWidget *ps_paragraph_new(const char *text, const char *style)
{
    GtkLabel *label = create_wrapping_label(text, style);

    /* Text can be copied with the pointer without becoming a stop for the Tab key. */
    gtk_label_set_selectable(label, TRUE);
    gtk_widget_set_can_focus(GTK_WIDGET(label), FALSE);
    return GTK_WIDGET(label);
}

GtkWidget *ps_markup_paragraph_new(const char *markup, const char *style)
{
    g_return_val_if_fail(markup != NULL, NULL);

    GtkLabel *label = create_wrapping_label("", style);

    gtk_label_set_markup(label, markup);
    gtk_widget_set_visible(GTK_WIDGET(label), markup[0] != '\0');
    return GTK_WIDGET(label);
}

GtkWidget *ps_short_label_new(const char *text, const char *style)
{
    GtkLabel *label = create_label(text, style);

    gtk_label_set_ellipsize(label, PANGO_ELLIPSIZE_MIDDLE);
    gtk_label_set_single_line_mode(label, TRUE);
    gtk_widget_set_hexpand(GTK_WIDGET(label), TRUE);
    return GTK_WIDGET(label);
}

GtkWidget *ps_wrapping_label_new(void)
{
    return GTK_WIDGET(create_wrapping_label("", NULL));
}

GtkGrid *ps_fact_grid_new(void)
{
    return g_object_new(GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 6, NULL);
}

void ps_fact_grid_set_row(GtkGrid *grid, guint row, const char *name, const char *value)
{
    g_return_if_fail(GTK_IS_GRID(grid));

    GtkLabel *lead = create_wrapping_label(name, "dim-label");
    GtkWidget *paragraph = ps_paragraph_new(value, NULL);
    int width = (int)MIN(g_utf8_strlen(gtk_label_get_text(lead), -1), WIDEST_NAME);

    gtk_label_set_width_chars(lead, width);
    gtk_label_set_max_width_chars(lead, WIDEST_NAME);
    gtk_widget_set_hexpand(paragraph, TRUE);
    gtk_grid_attach(grid, GTK_WIDGET(lead), 0, (int)row, 1, 1);
    gtk_grid_attach(grid, paragraph, 1, (int)row, 1, 1);
}

const char *ps_grade_get_style(PsGrade grade)
{
    static const char *const styles[] = {
        [PS_GRADE_NONE] = "is-plain",        [PS_GRADE_OK] = "is-ok",
        [PS_GRADE_INFO] = "is-info",         [PS_GRADE_UNKNOWN] = "is-unknown",
        [PS_GRADE_ERROR] = "is-error",       [PS_GRADE_WARNING] = "is-warning",
        [PS_GRADE_CRITICAL] = "is-critical",
    };

    g_return_val_if_fail(grade < G_N_ELEMENTS(styles), styles[PS_GRADE_NONE]);

    return styles[grade];
}

GtkWidget *ps_grade_badge_new(PsGrade grade)
{
    GtkWidget *badge = ps_tag_new(ps_grade_get_label(grade), ps_grade_get_style(grade));

    gtk_widget_set_visible(badge, grade != PS_GRADE_NONE);
    return badge;
}

GtkWidget *ps_badge_new(PsStatus status)
{
    return ps_grade_badge_new(ps_grade_for_status(status));
}

GtkWidget *ps_action_button_new(const char *label, const char *action, GVariant *target)
{
    g_return_val_if_fail(label != NULL && action != NULL, NULL);

    GtkWidget *button = gtk_button_new_with_label(label);

    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    return button;
}

GtkWidget *ps_waiting_new(const char *message)
{
    g_return_val_if_fail(message != NULL, NULL);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
    gtk_box_append(GTK_BOX(box), ps_short_label_new(message, "dim-label"));
    return box;
}

GtkWidget *ps_column_view_get_list(GtkColumnView *view)
{
    g_return_val_if_fail(GTK_IS_COLUMN_VIEW(view), NULL);

    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(view));

    while (!GTK_IS_LIST_VIEW(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}
