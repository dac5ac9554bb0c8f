/* Tells whether a move was a mistake, from nothing but what its player could see. */
#ifndef AI_REVIEW_H
#define AI_REVIEW_H

#include "ai_backend.h"

/* Answers as struct gg_analyst's `review` does. The backend has the expert level. */
int review_move(struct ai_backend *backend, const struct gg_turn *turn, int move,
                struct gg_text *why);

#endif
