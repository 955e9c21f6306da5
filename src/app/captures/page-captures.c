/* A page for each Process Monitor capture. Its id goes on with "/" and the capture's number. */
#include "app/captures/page-captures.h"

#include "app/captures/capture-view.h"
#include "app/results/model/page-ids.h"
#include "readers/capture/capture.h"

#include <glib/gi18n-lib.h>

/* Until the logs are read, their number is only what the case says, which is untrusted. */
#define MOST_UNREAD 100

static gboolean fill(PsSheet *sheet, const char *rest)
{
    PsResults *results = ps_sheet_get_results(sheet);
    const PsEvidence *evidence = ps_results_get_evidence(results);
    guint64 index;

    if (rest[0] != '/' || !g_ascii_string_to_unsigned(rest + 1, 10, 0, G_MAXUINT, &index, NULL))
        return FALSE;
    if (!evidence && ps_results_get_logs_state(results) != PS_LOGS_READ) {
        ps_sheet_add_title(sheet, _("Process Monitor events"), NULL);
        ps_sheet_wait_for_logs(sheet);
        return TRUE;
    }
    if (!evidence || index >= evidence->captures->len)
        return FALSE;
    ps_sheet_set_content(sheet, ps_capture_view_new(results, (guint)index));
    return TRUE;
}

static void list(PsOutlineItem *root, const PsOutlineInput *input)
{
    const GPtrArray *captures = input->evidence ? input->evidence->captures : NULL;
    guint count = captures ? captures->len : MIN(input->captures, MOST_UNREAD);
    const char *kind = _("Process Monitor events");

    for (guint i = 0; i < count; i++) {
        const char *name =
            captures ? ps_input_get_name(((const PsCapture *)captures->pdata[i])->input) : kind;
        g_autofree char *base = g_path_get_basename(name);
        g_autofree char *title =
            captures && count > 1 ? g_strdup_printf(_("Events in %s"), base) : g_strdup(kind);
        g_autofree char *id = g_strdup_printf(PS_CAPTURE_PAGE "/%u", i);

        if (ps_search_matches(input->search, kind, name, NULL))
            ps_outline_item_add(root, id, title);
    }
}

const PsPageKind ps_capture_pages = {PS_CAPTURE_PAGE, list, fill, "process-monitor"};
