/* Adds the history up, and puts the results into tables, sentences or JSON. */
#ifndef REPORTS_HISTORY_REPORT_H
#define REPORTS_HISTORY_REPORT_H

#include "base/json.h"
#include "base/map.h"
#include "setup/installation.h"

/* Start one zeroed. */
struct own_results {
    struct pool pool;
    struct map rows; /* of struct own_result, in the order of their first games */
};

void own_results_free(struct own_results *results);

/* `game` is the name of a plugin or a preset, or NULL for all; and so is `person` a name or NULL.
 * Free the results even on failure. */
bool history_report_read(struct own_results *results, const char *game, const char *person,
                         struct problems *problems);

/* Lines for people: tables with tabs between their columns, or sentences for a screen reader. */
void history_report_text(struct buffer *out, const struct own_results *results,
                         const struct installation *installation);
/* How the columns of that text are aligned, left or right. */
#define HISTORY_REPORT_SIDES "lrrrrrr"

json_t *history_report_json(const struct own_results *results);

#endif
