/* Collects the wanted texts in one buffer, and remembers where each begins. */
#include "readers/events/model/event-builder.h"

#include "input/text/stamp.h"

/* The children of <Event>. */
typedef enum {
    SECTION_OTHER,
    SECTION_SYSTEM,
    SECTION_EVENT_DATA,
    SECTION_USER_DATA,
    SECTION_RENDERING,
} Section;

typedef enum {
    PROVIDER,
    SOURCE,
    GUID,
    ID,
    LEVEL,
    TIME,
    COMPUTER,
    CHANNEL,
    MESSAGE,
    PARTS,
} Part;

static const struct {
    Section section;
    const char *element;
    const char *attribute; /* "" for the content. */
} places[PARTS] = {
    [PROVIDER] = {SECTION_SYSTEM, "Provider", "Name"},
    [SOURCE] = {SECTION_SYSTEM, "Provider", "EventSourceName"},
    [GUID] = {SECTION_SYSTEM, "Provider", "Guid"},
    [ID] = {SECTION_SYSTEM, "EventID", ""},
    [LEVEL] = {SECTION_SYSTEM, "Level", ""},
    [TIME] = {SECTION_SYSTEM, "TimeCreated", "SystemTime"},
    [COMPUTER] = {SECTION_SYSTEM, "Computer", ""},
    [CHANNEL] = {SECTION_SYSTEM, "Channel", ""},
    [MESSAGE] = {SECTION_RENDERING, "Message", ""},
};

/* Offsets are into `texts`, and 0 means that there is no text. */
struct PsEventBuilder {
    GString *texts;
    gsize parts[PARTS];
    gsize names[PS_EVENT_MAX_VALUES];
    gsize values[PS_EVENT_MAX_VALUES];
    guint value_count;
    gboolean has_system;

    guint depth;
    Section section;
    char element[PS_EVENT_NAME_SIZE];
    gboolean is_value; /* The open element is the last of `values`. */
    gsize *target;     /* What the next text is, or NULL. */
    gboolean has_text; /* The target has begun. */
};

PsEventBuilder *ps_event_builder_new(void)
{
    PsEventBuilder *self = g_new0(PsEventBuilder, 1);

    self->texts = g_string_new(NULL);
    return self;
}

void ps_event_builder_free(PsEventBuilder *self)
{
    g_string_free(self->texts, TRUE);
    g_free(self);
}

void ps_event_builder_start(PsEventBuilder *self)
{
    g_return_if_fail(self != NULL);

    *self = (PsEventBuilder){g_string_truncate(self->texts, 0)};
}

static void aim_at(PsEventBuilder *self, gsize *target)
{
    self->target = target;
    self->has_text = FALSE;
}

GString *ps_event_builder_get_text(PsEventBuilder *self)
{
    g_return_val_if_fail(self != NULL, NULL);

    if (self->target == NULL)
        return NULL;
    if (!self->has_text)
        *self->target = g_string_append_c(self->texts, '\0')->len;
    self->has_text = TRUE;
    return self->texts;
}

static Section find_section(const char *name)
{
    return g_str_equal(name, "System")          ? SECTION_SYSTEM
           : g_str_equal(name, "EventData")     ? SECTION_EVENT_DATA
           : g_str_equal(name, "UserData")      ? SECTION_USER_DATA
           : g_str_equal(name, "RenderingInfo") ? SECTION_RENDERING
                                                : SECTION_OTHER;
}

/* UserData wraps its values in one more element than EventData does. */
void ps_event_builder_open_element(PsEventBuilder *self, const char *name)
{
    g_return_if_fail(self != NULL);

    if (++self->depth == 2)
        self->section = find_section(name);
    g_strlcpy(self->element, name, sizeof self->element);
    self->is_value = self->value_count < PS_EVENT_MAX_VALUES &&
                     ((self->section == SECTION_EVENT_DATA && self->depth == 3) ||
                      (self->section == SECTION_USER_DATA && self->depth == 4));
    if (self->is_value) {
        aim_at(self, &self->names[self->value_count++]);
        g_string_append(ps_event_builder_get_text(self), name);
    }
    aim_at(self, NULL);
}

static gsize *find_part(PsEventBuilder *self, const char *attribute)
{
    for (Part part = 0; self->depth == 3 && part < PARTS; part++) {
        if (places[part].section == self->section && *places[part].element == *self->element &&
            g_str_equal(places[part].element, self->element) &&
            g_str_equal(places[part].attribute, attribute))
            return &self->parts[part];
    }
    return NULL;
}

void ps_event_builder_open_attribute(PsEventBuilder *self, const char *name)
{
    g_return_if_fail(self != NULL && name != NULL);

    aim_at(self, self->is_value && g_str_equal(name, "Name") ? &self->names[self->value_count - 1]
                                                             : find_part(self, name));
}

void ps_event_builder_open_content(PsEventBuilder *self)
{
    g_return_if_fail(self != NULL);

    aim_at(self, self->is_value ? &self->values[self->value_count - 1] : find_part(self, ""));
}

void ps_event_builder_repeat_element(PsEventBuilder *self)
{
    g_return_if_fail(self != NULL);

    self->is_value = self->is_value && self->value_count < PS_EVENT_MAX_VALUES;
    if (self->is_value) {
        self->names[self->value_count] = self->names[self->value_count - 1];
        self->value_count++;
    }
    aim_at(self, self->is_value ? &self->values[self->value_count - 1] : NULL);
}

void ps_event_builder_close_element(PsEventBuilder *self)
{
    g_return_if_fail(self != NULL);

    self->has_system |= self->depth-- == 2 && self->section == SECTION_SYSTEM;
    self->is_value = FALSE;
    aim_at(self, NULL);
}

/* NULL for a part that is absent or blank. */
static const char *get_part(PsEventBuilder *self, Part part)
{
    char *text = self->texts->str + self->parts[part];

    return *g_strstrip(text) != '\0' ? text : NULL;
}

static gboolean parse_number(const char *text, guint64 *number)
{
    return text != NULL && g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, number, NULL);
}

static PsTime parse_time(const char *text)
{
    PsStamp stamp;

    if (text == NULL || !ps_stamp_parse(text, strlen(text), &stamp) ||
        stamp.order != PS_DATE_ORDER_YMD)
        return PS_TIME_NONE;

    PsTime wall = ps_stamp_to_wall(&stamp, PS_DATE_ORDER_YMD);
    return wall != PS_TIME_NONE ? wall - stamp.offset_minutes * PS_MINUTE : wall;
}

gboolean ps_event_builder_finish(PsEventBuilder *self, PsEvent *event)
{
    g_return_val_if_fail(self != NULL && event != NULL, FALSE);

    guint64 id;
    guint64 level = 0;

    if (!self->has_system || !parse_number(get_part(self, ID), &id))
        return FALSE;
    parse_number(get_part(self, LEVEL), &level);
    *event = (PsEvent){
        .time = parse_time(get_part(self, TIME)),
        .id = id & G_MAXUINT16,
        .level = ps_event_level_from_number(level),
        .provider = get_part(self, PROVIDER),
        .source = get_part(self, SOURCE),
        .computer = get_part(self, COMPUTER),
        .channel = get_part(self, CHANNEL),
        .message = get_part(self, MESSAGE),
        .value_count = self->value_count,
    };
    if (event->provider == NULL)
        event->provider = event->source != NULL ? event->source : get_part(self, GUID);
    for (guint i = 0; i < self->value_count; i++)
        event->values[i] =
            (PsRecordField){self->texts->str + self->names[i], self->texts->str + self->values[i]};
    return event->provider != NULL && ps_time_is_plausible(event->time);
}
