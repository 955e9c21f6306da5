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

static gboolean name_to_position(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    const char *name = g_value_get_string(from);

    g_value_set_uint(to, 0);
    for (guint i = 0; name != NULL && i < G_N_ELEMENTS(encodings); i++) {
        if (g_ascii_strcasecmp(encodings[i].name, name) == 0)
            g_value_set_uint(to, i + 1);
    }
    return TRUE;
}

static gboolean position_to_name(GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
    guint position = g_value_get_uint(from);

    if (position > G_N_ELEMENTS(encodings))
        return FALSE;
    g_value_set_string(to, position > 0 ? encodings[position - 1].name : NULL);
    return TRUE;
}

void ps_encoding_row_attach(AdwComboRow *row, PsJobForm *form)
{
    g_return_if_fail(ADW_IS_COMBO_ROW(row) && PS_IS_JOB_FORM(form));

    g_autoptr(GtkStringList) labels = gtk_string_list_new((const char *[]){_("Automatic"), NULL});

    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_take(labels,
                             g_strdup_printf("%s · %s", encodings[i].name, _(encodings[i].script)));
    adw_combo_row_set_model(row, G_LIST_MODEL(labels));
    ps_combo_row_widen(row);
    g_object_bind_property_full(form, "encoding", row, "selected", PS_BIND_CONTROL,
                                name_to_position, position_to_name, NULL, NULL);
}
