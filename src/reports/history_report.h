/* Adds the history up, and puts the results into tables, sentences or JSON. */
#ifndef REPORTS_HISTORY_REPORT_H
#define REPORTS_HISTORY_REPORT_H

#include "reports/stats/own_results.h"
#include "setup/installation.h"

/* `game` is the name of a plugin or a preset, or NULL for all. Free the results even on failure. */
bool history_report_read(struct own_results *results, const char *game, struct problems *problems);

/* Lines for people: tables with tabs between their columns, or sentences for a screen reader. */
void history_report_text(struct buffer *out, const struct own_results *results,
                         const struct installation *installation);
/* For layout_columns(). */
#define HISTORY_REPORT_SIDES "lrrrrrr"

json_t *history_report_json(const struct own_results *results);

#endif
