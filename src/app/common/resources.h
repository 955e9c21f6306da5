/* Where the compiled-in templates are. */
#pragma once

#define PS_RESOURCE(name) "/org/perfsleuth/Perfsleuth/" name
