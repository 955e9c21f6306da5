/* The parts of the editor window. Each shows the document's subject, or `path` below it. */
#pragma once

#include "app/editor/forms/fields.h"
#include "app/editor/forms/part.h"

#include <gtksourceview/gtksource.h>

/* The list of the file's properties, questions and analyses; and of what the checker found. */
GtkWidget *ps_editor_contents_new(PsEditor *editor, GtkSearchEntry *search);
GtkWidget *ps_editor_problems_new(PsEditor *editor);

GtkWidget *ps_editor_file_page_new(PsEditor *editor);
GtkWidget *ps_editor_inheritance_new(PsEditor *editor);
GtkWidget *ps_editor_question_page_new(PsEditor *editor);

/* The pages of an analysis. */
GtkWidget *ps_editor_thresholds_page_new(PsEditor *editor);
GtkWidget *ps_editor_counters_page_new(PsEditor *editor);
GtkWidget *ps_editor_charts_page_new(PsEditor *editor);
GtkWidget *ps_editor_about_page_new(PsEditor *editor);
GtkWidget *ps_editor_preview_new(PsEditor *editor);

/* The choice between a warning and critical, for the attribute `relative` below `base`. */
GtkWidget *ps_editor_condition_new(PsEditor *editor, const char *base, const char *relative);

/* For the CODE of the element at `path`. */
GtkWidget *ps_editor_code_view_new(PsEditor *editor, const char *path, PsScopeKind kind);
GtkSourceCompletionProvider *ps_editor_completion_new(PsEditedFile *document, PsScopeKind kind);

/* The form is blank unless ps_editor_read_rule() succeeds. */
GtkWidget *ps_editor_rule_form_new(PsEditor *editor, const char *path);
gboolean ps_editor_read_rule(PsEditedFile *document, const char *path, PsSimpleRule *rule);

/* The log's instances that a data source matches, each of which can be excluded. */
GtkWidget *ps_editor_instances_new(PsEditor *editor, const char *path);

/* Asks for one of the log's counters: for the data source at `path`, or for a new one if "". */
void ps_editor_pick_counter(PsEditor *editor, GtkWidget *owner, const char *path);
