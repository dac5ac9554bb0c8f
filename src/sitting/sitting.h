/* One run of `play`: games and series at one table, until its people have had enough. */
#ifndef SITTING_SITTING_H
#define SITTING_SITTING_H

#include "base/message.h"
#include "records/journal.h"
#include "setup/lineup.h"
#include "sitting/keeper.h"

struct sitting {
    /* Set by the caller, and borrowed: */
    const struct plan *plan;
    struct lineup *lineup;
    const struct journal *journal;
    struct display *display;
    const struct save *save;   /* to go on from, or NULL */
    struct autosave *autosave; /* claimed already if the save is one */
    uint64_t run;
    struct deal deal; /* only its seed */
    /* Set by sitting_run(): */
    struct referee referee;
    struct stage stage;
    struct series series;
    struct keeper keeper;
    int people;
};

enum status sitting_run(struct sitting *sitting);

#endif
