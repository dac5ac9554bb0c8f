/* One run of `play`: games and series at one table, until its people have had enough. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "base/problems.h"
#include "play/saving.h"
#include "records/record_file.h"
#include "setup/lineup.h"

struct play {
    /* Set by the caller, and borrowed: */
    const struct plan *plan;
    struct lineup *lineup;
    const struct record_file *record_file;
    struct display *display;
    const struct saved_game *save; /* to go on from, or NULL */
    struct autosave *autosave;     /* claimed already if the save is one */
    struct problems *problems;
    uint64_t run;
    struct deal deal; /* only its seed */
    /* Set by play_run(): */
    struct referee referee;
    struct presenter presenter;
    struct series series;
    struct saving saving;
    int people;
};

enum status play_run(struct play *play);

#endif
