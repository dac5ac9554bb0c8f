/* Records a sitting's games, and saves it: when asked, and after every move if a person is at a
   terminal. */
#ifndef SITTING_KEEPER_H
#define SITTING_KEEPER_H

#include "records/journal.h"
#include "sitting/autosave.h"
#include "sitting/save.h"
#include "sitting/stage.h"

struct keeper {
    /* All borrowed: */
    struct stage *stage;
    const struct plan *plan;
    const struct series *series;
    struct autosave *autosave;
    const struct journal *journal;
    const struct log *log;
    struct recording recording;
    uint64_t run;
    bool automatic;
    bool saved;   /* the autosave holds this sitting */
    bool failing; /* but not its latest position, which has been said */
};

/* The position has changed. */
void keeper_keep_up(struct keeper *keeper);

/* Writes the game's record, unless that has been done. False, and reported, if it cannot be. */
bool keeper_record(struct keeper *keeper);

/* Tells a person who is leaving how to go on, if the position is saved. */
void keeper_tell_of_save(const struct keeper *keeper);

/* Saves to the file, or for "" to the autosave, and says so. */
void keeper_save(struct keeper *keeper, const char *path);

/* The series is over, so there is nothing to go on with. */
void keeper_forget(struct keeper *keeper);

#endif
