/* The tables of fields of a document and its blocks. */
#include "document/stored/document-record.h"

const char *const ps_grade_names[] = {"none",  "ok",      "info",     "unknown",
                                      "error", "warning", "critical", NULL};

static const char *const block_types[] = {
    "heading", "paragraph", "note",  "bullet", "step",  "code", "callout", "attachment",
    "figures", "fields",    "table", "chart",  "chain", "grid", "flame",   NULL};
static const char *const cell_types[] = {"text", "number", "time", "grade", NULL};
static const char *const section_kinds[] = {"summary", "group", "finding", "analysis",
                                            "trace",   "other", NULL};
static const char *const papers[] = {"a4", "letter", NULL};

static const PsStoredField column_fields[] = {
    PS_STORED_FIELD(PsBlockColumn, title, TEXT, NULL),
    PS_STORED_FIELD(PsBlockColumn, type, CHOICE, cell_types),
    {NULL},
};
static const PsStoredRecordType column_record = {column_fields};

static const PsStoredField cell_fields[] = {
    PS_STORED_FIELD(PsBlockCell, text, TEXT, NULL),
    PS_STORED_FIELD(PsBlockCell, value, NUMBER, NULL),
    PS_STORED_FIELD(PsBlockCell, grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsBlockCell, link, OPTIONAL_TEXT, NULL),
    {NULL},
};
static const PsStoredRecordType cell_record = {cell_fields};

/* Rows are made by their block. */
static gpointer create_row(void)
{
    g_autoptr(PsBlock) block = ps_block_new(PS_BLOCK_TABLE, NULL);

    ps_block_add_row(block);
    return g_ptr_array_steal_index(block->rows, 0);
}

static const PsStoredField row_fields[] = {
    PS_STORED_FIELD(PsBlockRow, cells, STRUCTS, &cell_record),
    PS_STORED_FIELD(PsBlockRow, range, RANGE, NULL),
    PS_STORED_FIELD(PsBlockRow, remark, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsBlockRow, series, POINTER, &ps_line_spec_record),
    {NULL},
};
static const PsStoredRecordType row_record = {row_fields, create_row};

static gpointer create_block(void)
{
    return ps_block_new(PS_BLOCK_PARAGRAPH, NULL);
}

static gboolean block_is_sound(gconstpointer record)
{
    const PsBlock *block = record;

    if (block->type == PS_BLOCK_ATTACHMENT)
        return block->key != NULL && block->contents != NULL;
    return (block->type == PS_BLOCK_CHART) == (block->chart != NULL);
}

static const PsStoredField block_fields[] = {
    PS_STORED_FIELD(PsBlock, type, CHOICE, block_types),
    PS_STORED_FIELD(PsBlock, is_detail, FLAG, NULL),
    PS_STORED_FIELD(PsBlock, grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsBlock, text, TEXT, NULL),
    PS_STORED_FIELD(PsBlock, key, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsBlock, columns, STRUCTS, &column_record),
    PS_STORED_FIELD(PsBlock, rows, POINTERS, &row_record),
    PS_STORED_FIELD(PsBlock, chart, POINTER, &ps_chart_spec_record),
    PS_STORED_FIELD(PsBlock, contents, BYTES, NULL),
    {NULL},
};
static const PsStoredRecordType block_record = {block_fields, create_block, block_is_sound};

static const PsStoredField episode_fields[] = {
    PS_STORED_FIELD(PsRange, begin, TIME, NULL),
    PS_STORED_FIELD(PsRange, end, TIME, NULL),
    {NULL},
};
static const PsStoredRecordType episode_record = {episode_fields};

/* A finding is made by its section. */
static gpointer create_finding(void)
{
    g_autoptr(PsSection) section = ps_section_new(PS_SECTION_FINDING, "", "");

    return g_steal_pointer(&section->finding);
}

/* What the engineer changed is not here: a document is stored as the run left it. */
static const PsStoredField finding_fields[] = {
    PS_STORED_FIELD(PsSectionFinding, cause, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, resource, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, suspects, LIST, NULL),
    PS_STORED_FIELD(PsSectionFinding, episodes, STRUCTS, &episode_record),
    PS_STORED_FIELD(PsSectionFinding, machines, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, mixture, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, when, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, summary, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, impact, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, reason, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionFinding, advice, LIST, NULL),
    {NULL},
};
static const PsStoredRecordType finding_record = {finding_fields, create_finding};

static gpointer create_section(void)
{
    return ps_section_new(PS_SECTION_OTHER, "", "");
}

static gboolean section_is_sound(gconstpointer record)
{
    const PsSection *section = record;

    return (section->kind == PS_SECTION_FINDING) == (section->finding != NULL);
}

static const PsStoredRecordType section_record;
static const PsStoredField section_fields[] = {
    PS_STORED_FIELD(PsSection, kind, CHOICE, section_kinds),
    PS_STORED_FIELD(PsSection, id, TEXT, NULL),
    PS_STORED_FIELD(PsSection, title, TEXT, NULL),
    PS_STORED_FIELD(PsSection, subtitle, TEXT, NULL),
    PS_STORED_FIELD(PsSection, computer, TEXT, NULL),
    PS_STORED_FIELD(PsSection, keywords, TEXT, NULL),
    PS_STORED_FIELD(PsSection, grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsSection, range, RANGE, NULL),
    PS_STORED_FIELD(PsSection, count, COUNT, NULL),
    PS_STORED_FIELD(PsSection, is_detail, FLAG, NULL),
    PS_STORED_FIELD(PsSection, file, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSection, position, COUNT, NULL),
    PS_STORED_FIELD(PsSection, finding, POINTER, &finding_record),
    PS_STORED_FIELD(PsSection, blocks, POINTERS, &block_record),
    PS_STORED_FIELD(PsSection, children, POINTERS, &section_record),
    {NULL},
};
static const PsStoredRecordType section_record = {section_fields, create_section, section_is_sound};

static const PsStoredField cover_fields[] = {
    PS_STORED_FIELD(PsCover, title, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCover, customer, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCover, author, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCover, firm, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCover, date, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsCover, logo, BYTES, NULL),
    PS_STORED_FIELD(PsCover, paper, CHOICE, papers),
    PS_STORED_FIELD(PsCover, has_appendix, FLAG, NULL),
    {NULL},
};
const PsStoredRecordType ps_cover_record = {cover_fields};

static gboolean holds_only_findings(const PsSection *group)
{
    for (guint i = 0; i < group->children->len; i++) {
        if (((const PsSection *)group->children->pdata[i])->finding == NULL)
            return FALSE;
    }
    return TRUE;
}

static gboolean has_standard_sections(const PsDocument *document)
{
    g_autoptr(PsDocument) empty = ps_document_new("");

    for (guint i = 0; i < empty->sections->len; i++) {
        const PsSection *expected = empty->sections->pdata[i];
        const PsSection *found = i < document->sections->len ? document->sections->pdata[i] : NULL;

        if (found == NULL || found->kind != expected->kind || !g_str_equal(found->id, expected->id))
            return FALSE;
    }
    return holds_only_findings(ps_document_find(document, PS_FINDINGS_ID)) &&
           holds_only_findings(ps_document_find(document, PS_OBSERVATIONS_ID));
}

static gboolean document_is_sound(gconstpointer record)
{
    const PsDocument *document = record;

    for (const char *digit = document->alert_grades; *digit != '\0'; digit++) {
        if (*digit < '0' || *digit > '0' + PS_GRADE_CRITICAL)
            return FALSE;
    }
    return has_standard_sections(document);
}

static const PsStoredField document_fields[] = {
    PS_STORED_FIELD(PsDocument, sections, POINTERS, &section_record),
    PS_STORED_FIELD(PsDocument, title, TEXT, NULL),
    PS_STORED_FIELD(PsDocument, subtitle, TEXT, NULL),
    PS_STORED_FIELD(PsDocument, language, TEXT, NULL),
    PS_STORED_FIELD(PsDocument, range, RANGE, NULL),
    PS_STORED_FIELD(PsDocument, alert_grades, TEXT, NULL),
    PS_STORED_FIELD(PsDocument, base_grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsDocument, base_headline, TEXT, NULL),
    PS_STORED_FIELD(PsDocument, scope, POINTERS, &block_record),
    PS_STORED_FIELD(PsDocument, events, STRUCTS, &ps_chart_event_record),
    {NULL},
};
static const PsStoredRecordType document_record = {document_fields, NULL, document_is_sound};

JsonObject *ps_document_to_json(const PsDocument *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return ps_stored_record_write(&document_record, self);
}

PsDocument *ps_document_from_json(JsonNode *node, GError **error)
{
    g_autoptr(PsDocument) self = ps_document_new("");
    PsJsonReader reader = {0};

    g_ptr_array_set_size(self->sections, 0);
    ps_stored_record_read(&document_record, self, node, &reader);
    if (!ps_json_check(&reader, error))
        return NULL;
    ps_document_update(self);
    return g_steal_pointer(&self);
}
