/* Plays a claimed win out against every defence. */
#ifndef TESTS_CLAIMS_WINS_H
#define TESTS_CLAIMS_WINS_H

#include "expert.h"

/* Whether the mover, starting as the answer says, completes a line in time whatever the other
   does. The expert may suggest the later moves, but nothing that it says is believed. */
bool win_holds(struct expert *expert, struct board *board, struct answer answer);

#endif
