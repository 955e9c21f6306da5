/* The stylesheets of all windows. */
#include "app/style.h"

#include "app/common/resources.h"
#include "chart/drawing/theme.h"

#include <adwaita.h>

#define INSTALLED "ps-style-installed"

/* The legend's check boxes take their colours from the charts' theme. */
static void update_line_colours(GtkCssProvider *provider)
{
    const PsTheme *theme =
        ps_theme_get(adw_style_manager_get_dark(adw_style_manager_get_default()));
    g_autoptr(GString) css = g_string_new(NULL);

    for (guint i = 0; i < PS_CHART_MAX_LINES; i++)
        g_string_append_printf(css, ".legend .line-%u check:checked { background: #%06x; }", i,
                               theme->lines[i]);
    g_string_append_printf(css, ".legend .muted check:checked { background: #%06x; }",
                           theme->muted_line);
    g_string_append_printf(css, ".legend check:checked { color: #%06x; }", theme->background);
    gtk_css_provider_load_from_data(provider, css->str, -1);
}

static GtkCssProvider *add_provider(GdkDisplay *display)
{
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();

    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    return provider;
}

void ps_style_install(void)
{
    GdkDisplay *display = gdk_display_get_default();

    if (g_object_get_data(G_OBJECT(display), INSTALLED) != NULL)
        return;
    g_object_set_data(G_OBJECT(display), INSTALLED, display);
    gtk_css_provider_load_from_resource(add_provider(display), PS_RESOURCE("window.css"));

    GtkCssProvider *colours = add_provider(display);

    update_line_colours(colours);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(update_line_colours), colours, G_CONNECT_SWAPPED);
}
