/* The ways to print standings. They format, and work nothing out. */
#ifndef REPORTS_STANDINGS_VIEWS_H
#define REPORTS_STANDINGS_VIEWS_H

#include "reports/stats/standings.h"

typedef void standings_view(const struct standings *standings, FILE *out);

standings_view standings_print_table, standings_print_json, standings_print_csv;

#endif
