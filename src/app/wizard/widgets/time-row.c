/* A row for typing or picking a date and time. */
#include "app/wizard/widgets/time-row.h"

#include "app/common/resources.h"

struct _PsTimeRow {
    AdwEntryRow parent_instance;

    GtkCalendar *calendar;
};

G_DEFINE_FINAL_TYPE(PsTimeRow, ps_time_row, ADW_TYPE_ENTRY_ROW)

void ps_time_row_set_time(PsTimeRow *self, PsTime wall)
{
    g_return_if_fail(PS_IS_TIME_ROW(self));

    g_autofree char *text = wall != PS_TIME_NONE ? ps_time_format(wall, PS_TIME_DISPLAY) : NULL;

    gtk_editable_set_text(GTK_EDITABLE(self), text != NULL ? text : "");
}

/* The length of the smallest part that `text` spells out. */
static PsTime get_precision(const char *text)
{
    if (strchr(text, ':') == NULL)
        return PS_DAY;
    if (strchr(text, ':') == strrchr(text, ':'))
        return PS_MINUTE;
    return strchr(text, '.') == NULL ? PS_SECOND : 1;
}

gboolean ps_time_row_get_time(PsTimeRow *self, gboolean latest, PsTime *wall)
{
    g_return_val_if_fail(PS_IS_TIME_ROW(self), FALSE);

    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self))));

    *wall = PS_TIME_NONE;
    if (*text == '\0')
        return TRUE;
    if (!ps_time_parse_iso(text, wall, NULL))
        return FALSE;
    if (latest)
        *wall += get_precision(text) - 1;
    return TRUE;
}

static void day_selected_cb(PsTimeRow *self)
{
    g_autoptr(GDateTime) day = gtk_calendar_get_date(self->calendar);
    PsDate date = {0};
    PsTime wall;

    if (ps_time_row_get_time(self, FALSE, &wall) && wall != PS_TIME_NONE)
        date = ps_time_to_date(wall);
    g_date_time_get_ymd(day, &date.year, &date.month, &date.day);
    ps_time_row_set_time(self, ps_time_from_date(&date));
}

static void calendar_shown_cb(PsTimeRow *self)
{
    PsTime wall;

    if (!ps_time_row_get_time(self, FALSE, &wall) || wall == PS_TIME_NONE)
        return;

    PsDate date = ps_time_to_date(wall);
    g_autoptr(GDateTime) day = g_date_time_new_utc(date.year, date.month, date.day, 0, 0, 0);

    g_signal_handlers_block_by_func(self->calendar, day_selected_cb, self);
    gtk_calendar_select_day(self->calendar, day);
    g_signal_handlers_unblock_by_func(self->calendar, day_selected_cb, self);
}

static void ps_time_row_class_init(PsTimeRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, PS_RESOURCE("wizard/time-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, PsTimeRow, calendar);
    gtk_widget_class_bind_template_callback(widget_class, day_selected_cb);
    gtk_widget_class_bind_template_callback(widget_class, calendar_shown_cb);
}

static void ps_time_row_init(PsTimeRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
