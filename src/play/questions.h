/* The host's own questions to the people who play. */
#ifndef PLAY_QUESTIONS_H
#define PLAY_QUESTIONS_H

#include "play/presenter.h"

/* Each returns an answer of 0 or more, GG_QUIT, or GG_FAILED with an error. */

/* The seat that the person wants. */
int question_seat(struct presenter *presenter, struct problems *problems);

/* 1 for another game, or 0. The end of the input is a no. */
int question_again(struct presenter *presenter);

enum step_wish { STEP_FORWARD, STEP_BACK, STEP_END, STEP_NEXT };

/* Where to go from move `shown` of a replayed game of `count`. The end of the input is GG_QUIT. */
int question_step(struct presenter *presenter, size_t shown, size_t count);

/* Waits for Enter. */
int question_ready(struct presenter *presenter, const char *question, struct problems *problems);

#endif
