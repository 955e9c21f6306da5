/* Gives a message of the ERRORLOG the id and values that it has in the Application log. */
#pragma once

#include "readers/events/model/event.h"

/* Sets the id and values of `event` where its message is known. The values lie in `storage`. */
void ps_errorlog_identify(PsEvent *event, GString *storage);

/* Reads "Error: 9002, Severity: 17, State: 2.", which announces the message that follows it. */
gboolean ps_errorlog_parse_error(const char *message, guint *id, PsEventLevel *level);
