#include "support/fleet.h"

void ps_test_add_machines(GString *lines, int first, int end, int level, const char *program)
{
    for (int i = first; i < end; i++) {
        g_string_append_printf(
            lines, "\\\\M%d\\Processor(_Total)\\%% Processor Time = 10x60 %dx30 10x60\n", i, level);
        if (program != NULL)
            g_string_append_printf(lines,
                                   "\\\\M%d\\Process(%s)\\%% Processor Time = 0x60 %dx30 0x60\n"
                                   "\\\\M%d\\Process(_Total)\\%% Processor Time = 400x150\n",
                                   i, program, 4 * (level - 10), i);
    }
}
