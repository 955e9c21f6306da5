/* Takes an event from the binary XML of an .evtx record. */
#pragma once

#include "base/bytes.h"
#include "readers/events/model/event-builder.h"

/* It remembers the templates of sound records, to stand in for damaged copies elsewhere. */
typedef struct PsBinaryXml PsBinaryXml;

PsBinaryXml *ps_binary_xml_new(void);
void ps_binary_xml_free(PsBinaryXml *self);

typedef enum {
    PS_BINARY_XML_UNREADABLE,
    PS_BINARY_XML_WITHOUT_DATA, /* The event is known, but its data is damaged. */
    PS_BINARY_XML_WHOLE,
} PsBinaryXmlResult;

/* Reads the XML that lies between `begin` and `end` in `chunk`. With `borrows`, remembered
 * templates are used in place of the chunk's own. The event's texts last until the next call. */
PsBinaryXmlResult ps_binary_xml_read(PsBinaryXml *self, GBytes *chunk, gsize begin, gsize end,
                                     gboolean borrows, PsEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PsBinaryXml, ps_binary_xml_free)
