/* The ways to print standings. They format, and work nothing out. */
#ifndef REPORTS_STANDINGS_PRINT_H
#define REPORTS_STANDINGS_PRINT_H

#include "reports/stats/standings.h"

typedef void standings_printer(const struct standings *standings, FILE *out);

standings_printer standings_print_text, standings_print_json, standings_print_csv;

#endif
