/* What all the people must agree to. At several terminals they are asked at the same time. */
#ifndef TABLE_CONSENT_H
#define TABLE_CONSENT_H

#include "table/play.h"

/* Each returns 1 if they do, 0 if somebody does not, or GG_QUIT or GG_FAILED. */

int consent_to_rematch(struct play *play);
/* Only those are asked whose display would lose the ending. None can refuse. */
int consent_to_next_game(struct play *play);
/* Asks the people at the other terminals. */
int consent_to_undo(struct play *play, const struct presenter *asker);

#endif
