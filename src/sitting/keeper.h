/* Saves a sitting: when asked, and after every move if a person is at a terminal. */
#ifndef SITTING_KEEPER_H
#define SITTING_KEEPER_H

#include "sitting/autosave.h"
#include "sitting/save.h"
#include "sitting/stage.h"

struct keeper {
    /* All borrowed: */
    struct stage *stage;
    const struct plan *plan;
    const struct series *series;
    struct autosave *autosave;
    uint64_t run;
    bool automatic; /* until a save fails */
    bool saved;     /* the autosave holds this sitting */
};

/* The position has changed. */
void keeper_keep_up(struct keeper *keeper);

/* Saves to the file, or for "" to the autosave, and says so. */
void keeper_save(struct keeper *keeper, const char *path);

/* The series is over, so there is nothing to go on with. */
void keeper_forget(struct keeper *keeper);

#endif
