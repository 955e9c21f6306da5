/* Writes the zip that a customer runs to collect logs. */
#pragma once

#include "threshold/template/template.h"

#define PS_PACKAGE_START_FILE "1-start.cmd"
#define PS_PACKAGE_STOP_FILE "3-stop.cmd"

GBytes *ps_package_render(const PsTemplate *template);
