/* The encodings of text logs, as the choices of a combo row. */
#include "app/wizard/widgets/encoding-row.h"

#include "app/common/widgets.h"

#include <glib/gi18n-lib.h>

/* They follow "Automatic". UTF-16 is not among them, since it is always recognised. The last are
 * what typeperf prints to a console. */
static const struct {
    const char *name;
    const char *script;
} encodings[] = {
    {"UTF-8", N_("Unicode")},
    {"Windows-1252", N_("Western")},
    {"Windows-1250", N_("Central European")},
    {"Windows-1257", N_("Baltic")},
    {"Windows-1251", N_("Cyrillic")},
    {"Windows-1253", N_("Greek")},
    {"Windows-1254", N_("Turkish")},
    {"Windows-1255", N_("Hebrew")},
    {"Windows-1256", N_("Arabic")},
    {"Windows-1258", N_("Vietnamese")},
    {"CP874", N_("Thai")},
    {"CP932", N_("Japanese")},
    {"CP949", N_("Korean")},
    {"CP936", N_("Simplified Chinese")},
    {"CP950", N_("Traditional Chinese")},
    {"CP850", N_("Western")},
    {"CP852", N_("Central European")},
    {"CP866", N_("Cyrillic")},
};

void ps_encoding_row_fill(AdwComboRow *row)
{
    g_return_if_fail(ADW_IS_COMBO_ROW(row));

    g_autoptr(GtkStringList) labels = gtk_string_list_new((const char *[]){_("Automatic"), NULL});

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_take(labels,
                             g_strdup_printf("%s · %s", encodings[i].name, _(encodings[i].script)));
    adw_combo_row_set_model(row, G_LIST_MODEL(labels));
    ps_combo_row_widen(row);
}

const char *ps_encoding_row_get(AdwComboRow *row)
{
    g_return_val_if_fail(ADW_IS_COMBO_ROW(row), NULL);

    guint selected = adw_combo_row_get_selected(row);

    return selected > 0 && selected <= G_N_ELEMENTS(encodings) ? encodings[selected - 1].name
                                                               : NULL;
}

void ps_encoding_row_set(AdwComboRow *row, const char *name)
{
    g_return_if_fail(ADW_IS_COMBO_ROW(row));

    guint selected = 0;

    for (guint i = 0; name != NULL && i < G_N_ELEMENTS(encodings); i++) {
        if (g_ascii_strcasecmp(encodings[i].name, name) == 0)
            selected = i + 1;
    }
    adw_combo_row_set_selected(row, selected);
}
