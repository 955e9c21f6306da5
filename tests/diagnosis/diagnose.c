/* Runs threshold files and the diagnosis on a log. */
#include "diagnosis/diagnose.h"
#include "support/options.h"

const PsNarrative *ps_test_diagnose(PsLog *log, const char *thresholds,
                                    const PsNarrativeOptions *options)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) names = g_strsplit(thresholds, ";", -1);
    g_autoptr(PsThresholdSet) set = ps_threshold_set_load((const char *const *)names, &error);
    g_assert_no_error(error);

    PsNarrative *narrative =
        ps_narrative_build(ps_rig_run(log, set, 0, NULL), NULL,
                           options != NULL ? options : &PS_NARRATIVE_OPTIONS_INIT, NULL, &error);
    g_assert_no_error(error);
    g_test_queue_destroy((GDestroyNotify)ps_narrative_free, narrative);
    return narrative;
}

const PsNarrative *ps_test_diagnose_lines(const char *lines, const PsNarrativeOptions *options)
{
    return ps_test_diagnose(ps_rig_log(60, lines), "system-overview;sql-server;asp-net;iis;dotnet",
                            options);
}

const PsFinding *ps_test_get_only_finding(const PsNarrative *narrative)
{
    for (guint i = 0; narrative->findings->len > 1 && i < narrative->findings->len; i++)
        g_test_message("%s", ps_test_get_chain(narrative->findings->pdata[i]));
    g_assert_cmpuint(narrative->findings->len, ==, 1);
    return narrative->findings->pdata[0];
}

const char *ps_test_get_culprit(const PsFinding *finding)
{
    return finding->suspects->len > 0 ? ((PsSuspect *)finding->suspects->pdata[0])->process : "";
}

const char *ps_test_get_chain(const PsFinding *finding)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < finding->chain->len; i++) {
        const PsLink *link = finding->chain->pdata[i];

        g_assert_cmpint(link->parent, <, (int)i);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", link->cause);
        if (!g_str_equal(link->computer, finding->computer))
            g_string_append_printf(text, "@%s", link->computer);
    }
    return ps_test_keep_string(text);
}

const char *ps_test_ramp(double first, double step, int count)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, " %" G_GINT64_FORMAT, (gint64)(first + i * step));
    return ps_test_keep_string(text);
}
