/* One step of the wizard: a heading above content that shows and changes the draft. */
#pragma once

#include <adwaita.h>

#include "app/wizard/draft/draft.h"

/* Templates set the properties "step" (for the sidebar), "title", "description" and "content".
 * The read-only "summary" and "problem" follow ps_wizard_page_set_status(). */
#define PS_TYPE_WIZARD_PAGE (ps_wizard_page_get_type())
G_DECLARE_DERIVABLE_TYPE(PsWizardPage, ps_wizard_page, PS, WIZARD_PAGE, AdwBin)

struct _PsWizardPageClass {
    AdwBinClass parent_class;

    /* Binds the controls to the draft. */
    void (*attach)(PsWizardPage *self, PsDraft *draft);

    /* Brings the status up to date, after any change to the draft or its form. */
    void (*update)(PsWizardPage *self, PsDraft *draft);
};

PsWizardPage *ps_wizard_page_new(GType type, PsDraft *draft);

/* The draft is NULL until the page is attached, and once it is disposed of. */
PsDraft *ps_wizard_page_get_draft(gpointer self);
PsJobForm *ps_wizard_page_get_form(gpointer self);

/* Calls `update`, for a change that is the page's own. */
void ps_wizard_page_update(gpointer self);

/* `summary` is a few words on what is chosen. `problem` says why the job cannot run. Either may be
 * NULL. */
void ps_wizard_page_set_status(gpointer self, const char *summary, const char *problem);
const char *ps_wizard_page_get_step(PsWizardPage *self);
const char *ps_wizard_page_get_summary(PsWizardPage *self);
const char *ps_wizard_page_get_problem(PsWizardPage *self);
