/* Opens the game that a record was played in, with the record's options and no others. */
#ifndef SETUP_REOPEN_H
#define SETUP_REOPEN_H

#include "records/record.h"
#include "referee/referee.h"
#include "setup/world.h"

/* Start one zeroed. It must not move. */
struct reopened {
    struct config config;
    json_t *options;
    struct game game;
    struct referee referee;
};

/* Starts the record's game on the referee, with no players. The rules of the previous record are
   used again if they are the same. A failure is reported. */
bool reopen_game(struct reopened *reopened, struct world *world, const struct record *record);
void reopened_free(struct reopened *reopened);

#endif
