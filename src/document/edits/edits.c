/* Makes, changes and stores the edits. */
#include "document/edits/edits-private.h"

#include "document/stored/document-record.h"

static gpointer create_section_edit(void)
{
    return g_new0(PsSectionEdit, 1);
}

static void free_section_edit(gpointer data)
{
    g_autofree PsSectionEdit *self = data;

    g_free(self->id);
    g_free(self->computer);
    g_free(self->cause);
    g_free(self->suspect);
    g_free(self->title);
    g_free(self->remark);
}

static gpointer create_addition(void)
{
    return g_new0(PsAddition, 1);
}

static void free_addition(gpointer data)
{
    g_autofree PsAddition *self = data;

    g_free(self->id);
    g_free(self->title);
    g_free(self->computer);
    g_clear_pointer(&self->chart, ps_chart_spec_free);
}

/* These are the grades that a finding can have. */
static gboolean is_grade_or_none(PsGrade grade)
{
    return grade == PS_GRADE_NONE || grade == PS_GRADE_INFO || grade >= PS_GRADE_WARNING;
}

static gboolean section_edit_is_sound(gconstpointer record)
{
    return is_grade_or_none(((const PsSectionEdit *)record)->grade);
}

static gboolean addition_is_sound(gconstpointer record)
{
    return is_grade_or_none(((const PsAddition *)record)->grade);
}

static const PsStoredField section_edit_fields[] = {
    PS_STORED_FIELD(PsSectionEdit, grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsSectionEdit, id, TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, computer, TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, cause, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, suspect, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, range, RANGE, NULL),
    PS_STORED_FIELD(PsSectionEdit, title, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, remark, OPTIONAL_TEXT, NULL),
    PS_STORED_FIELD(PsSectionEdit, is_left_out, FLAG, NULL),
    PS_STORED_FIELD(PsSectionEdit, place, COUNT, NULL),
    PS_STORED_FIELD(PsSectionEdit, is_moved, FLAG, NULL),
    {NULL},
};
static const PsStoredRecordType section_edit_record = {section_edit_fields, create_section_edit,
                                                       section_edit_is_sound};

static const PsStoredField addition_fields[] = {
    PS_STORED_FIELD(PsAddition, grade, CHOICE, ps_grade_names),
    PS_STORED_FIELD(PsAddition, id, TEXT, NULL),
    PS_STORED_FIELD(PsAddition, title, TEXT, NULL),
    PS_STORED_FIELD(PsAddition, computer, TEXT, NULL),
    PS_STORED_FIELD(PsAddition, range, RANGE, NULL),
    PS_STORED_FIELD(PsAddition, chart, POINTER, &ps_chart_spec_record),
    {NULL},
};
static const PsStoredRecordType addition_record = {addition_fields, create_addition,
                                                   addition_is_sound};

static const PsStoredField edits_fields[] = {
    PS_STORED_FIELD(PsEdits, cover, STRUCT, &ps_cover_record),
    PS_STORED_FIELD(PsEdits, sections, POINTERS, &section_edit_record),
    PS_STORED_FIELD(PsEdits, additions, POINTERS, &addition_record),
    PS_STORED_FIELD(PsEdits, expectations, POINTERS, &ps_expectation_record),
    PS_STORED_FIELD(PsEdits, last_addition, COUNT, NULL),
    {NULL},
};
const PsStoredRecordType ps_edits_record = {edits_fields};

PsEdits *ps_edits_new(void)
{
    PsEdits *self = g_new0(PsEdits, 1);

    self->sections = g_ptr_array_new_with_free_func(free_section_edit);
    self->additions = g_ptr_array_new_with_free_func(free_addition);
    self->expectations = g_ptr_array_new_with_free_func((GDestroyNotify)ps_expectation_free);
    return self;
}

/* Through the stored form, so that one table lists the fields. */
PsEdits *ps_edits_copy(const PsEdits *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    g_autoptr(JsonObject) object = ps_stored_record_write(&ps_edits_record, self);
    g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), object);
    PsEdits *copy = ps_edits_new();

    ps_stored_record_read(&ps_edits_record, copy, node, &(PsJsonReader){0});
    return copy;
}

void ps_edits_free(PsEdits *self)
{
    ps_cover_clear(&self->cover);
    g_ptr_array_unref(self->sections);
    g_ptr_array_unref(self->additions);
    g_ptr_array_unref(self->expectations);
    g_free(self);
}

gboolean ps_edits_have_judgement(const PsEdits *self)
{
    g_return_val_if_fail(self != NULL, FALSE);

    return self->sections->len + self->additions->len + self->expectations->len > 0;
}

PsCover *ps_edits_get_cover(PsEdits *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    return &self->cover;
}

static const char *get_cause(const PsSection *section)
{
    return section->finding != NULL ? section->finding->cause : NULL;
}

static const char *get_suspect(const PsSection *section)
{
    return section->finding != NULL ? section->finding->suspects[0] : NULL;
}

static gboolean has_episode_in(const PsSection *section, PsRange range)
{
    const GArray *episodes = section->finding->episodes;

    for (guint i = 0; i < episodes->len; i++) {
        const PsRange *episode = &g_array_index(episodes, PsRange, i);

        if (episode->begin <= range.end && episode->end >= range.begin)
            return TRUE;
    }
    return FALSE;
}

/* Other limits or another range move a finding's ends and may change its id. It is still the same
 * finding while it has the same cause and culprit on the same machine at that time. */
static gboolean is_edit_of(const PsSectionEdit *edit, const PsSection *section)
{
    if (edit->cause == NULL || edit->range.begin == PS_TIME_NONE)
        return g_str_equal(edit->id, section->id);
    return g_strcmp0(edit->cause, get_cause(section)) == 0 &&
           g_strcmp0(edit->suspect, get_suspect(section)) == 0 &&
           ps_computer_equal(edit->computer, section->computer) &&
           has_episode_in(section, edit->range);
}

PsSectionEdit *ps_edits_find(const PsEdits *self, const PsSection *section)
{
    g_return_val_if_fail(self != NULL, NULL);

    PsSectionEdit *found = NULL;

    for (guint i = 0; i < self->sections->len; i++) {
        PsSectionEdit *edit = self->sections->pdata[i];

        if (is_edit_of(edit, section) && (found == NULL || g_str_equal(edit->id, section->id)))
            found = edit;
    }
    return found;
}

static PsSectionEdit *get_edit(PsEdits *self, const PsSection *section)
{
    PsSectionEdit *edit = ps_edits_find(self, section);

    if (edit != NULL)
        return edit;
    edit = create_section_edit();
    *edit = (PsSectionEdit){g_strdup(section->id), g_strdup(section->computer),
                            g_strdup(get_cause(section)), g_strdup(get_suspect(section)),
                            section->range};
    g_ptr_array_add(self->sections, edit);
    return edit;
}

static const char *unless_empty(const char *text)
{
    return text != NULL && *text != '\0' ? text : NULL;
}

void ps_edits_retitle(PsEdits *self, const PsSection *section, const char *title)
{
    g_return_if_fail(self != NULL && section != NULL);

    ps_set_text(&get_edit(self, section)->title, unless_empty(title));
}

void ps_edits_annotate(PsEdits *self, const PsSection *section, const char *remark)
{
    g_return_if_fail(self != NULL && section != NULL);

    ps_set_text(&get_edit(self, section)->remark, unless_empty(remark));
}

const char *ps_edits_get_remark(const PsEdits *self, const PsSection *section)
{
    g_return_val_if_fail(self != NULL && section != NULL, NULL);

    const PsSectionEdit *edit = ps_edits_find(self, section);
    return edit != NULL ? edit->remark : NULL;
}

void ps_edits_leave_out(PsEdits *self, const PsSection *section, gboolean is_left_out)
{
    g_return_if_fail(self != NULL && section != NULL);

    get_edit(self, section)->is_left_out = is_left_out;
}

void ps_edits_regrade(PsEdits *self, const PsSection *finding, PsGrade grade)
{
    g_return_if_fail(self != NULL && finding != NULL && is_grade_or_none(grade));

    get_edit(self, finding)->grade = grade;
}

void ps_edits_move(PsEdits *self, const PsSection *group, const PsSection *section, guint position)
{
    g_return_if_fail(self != NULL && group != NULL && section != NULL);

    guint place = 0;

    position = MIN(position, group->children->len - 1);
    for (guint i = 0; i < group->children->len; i++) {
        const PsSection *other = group->children->pdata[i];

        if (g_str_equal(other->id, section->id))
            continue;
        place += place == position;
        get_edit(self, other)->place = ++place;
    }
    get_edit(self, section)->place = position + 1;
    get_edit(self, section)->is_moved = TRUE;
}

const char *ps_edits_add_finding(PsEdits *self, const char *title, PsGrade grade,
                                 const char *computer, PsRange range, const char *remark,
                                 const PsChartSpec *chart)
{
    g_return_val_if_fail(self != NULL && title != NULL && is_grade_or_none(grade), NULL);

    PsAddition *addition = create_addition();

    addition->id = g_strdup_printf("added-%u", ++self->last_addition);
    ps_set_text(&addition->title, title);
    ps_set_text(&addition->computer, computer != NULL ? computer : "");
    addition->grade = grade;
    addition->range = range;
    addition->chart = chart != NULL ? ps_chart_spec_copy(chart) : NULL;
    g_ptr_array_add(self->additions, addition);

    g_autoptr(PsSection) section = ps_section_new(PS_SECTION_OTHER, addition->id, title);
    ps_edits_annotate(self, section, remark);
    return addition->id;
}

const char *ps_edits_add_chart(PsEdits *self, const PsChartSpec *chart, const char *remark)
{
    g_return_val_if_fail(chart != NULL, NULL);

    return ps_edits_add_finding(self, chart->title, PS_GRADE_NONE, NULL, chart->range, remark,
                                chart);
}

static gboolean has_id(gconstpointer addition, gconstpointer id)
{
    return g_str_equal(((const PsAddition *)addition)->id, id);
}

gboolean ps_edits_is_addition(const PsEdits *self, const PsSection *section)
{
    g_return_val_if_fail(self != NULL && section != NULL, FALSE);

    return g_ptr_array_find_with_equal_func(self->additions, section->id, has_id, NULL);
}

void ps_edits_remove_addition(PsEdits *self, const PsSection *section)
{
    g_return_if_fail(self != NULL && section != NULL);

    guint position = 0;
    if (!g_ptr_array_find_with_equal_func(self->additions, section->id, has_id, &position))
        return;
    g_ptr_array_remove(self->sections, ps_edits_find(self, section));
    g_ptr_array_remove_index(self->additions, position);
}

void ps_edits_expect(PsEdits *self, const PsExpectation *expectation)
{
    g_return_if_fail(self != NULL && expectation != NULL);

    PsExpectation *copy = ps_expectation_copy(expectation);
    ps_edits_stop_expecting(self, copy);
    g_ptr_array_add(self->expectations, copy);
}

void ps_edits_stop_expecting(PsEdits *self, const PsExpectation *expectation)
{
    g_return_if_fail(self != NULL && expectation != NULL);

    guint position = 0;
    if (g_ptr_array_find_with_equal_func(self->expectations, expectation, ps_expectation_equal,
                                         &position))
        g_ptr_array_remove_index(self->expectations, position);
}

const PsExpectation *ps_edits_find_expectation(const PsEdits *self, const PsSection *finding,
                                               const PsClock *clock)
{
    g_return_val_if_fail(self != NULL && finding != NULL, NULL);

    for (guint i = 0; finding->finding != NULL && i < self->expectations->len; i++) {
        if (ps_expectation_covers(self->expectations->pdata[i], finding, clock))
            return self->expectations->pdata[i];
    }
    return NULL;
}
