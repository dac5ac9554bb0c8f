/* The field "history" of a record in the history: when it was played, and by whom. */
#ifndef STORE_HISTORY_NOTE_H
#define STORE_HISTORY_NOTE_H

#include "referee/identity.h"
#include "session/record.h"

struct history_note {
    const char *name; /* of the game or the preset */
    const char *time; /* as in 2026-12-25T21:00:00Z */
    struct identity seats[GG_MAX_SEATS];
    int moves[GG_MAX_SEATS]; /* that each seat made in the open */
};

/* An object with the field, for a game that has just ended. The note's time is not read. */
json_t *history_field(const struct history_note *note, int seats);
/* False if the record has no such field. The note borrows from the record. */
bool history_read_note(const struct record *record, struct history_note *note);

#endif
