/* The host's own questions to the people at a sitting. */
#ifndef SITTING_QUESTIONS_H
#define SITTING_QUESTIONS_H

#include "sitting/stage.h"

/* Each returns an answer of 0 or more, GG_QUIT, or GG_FAILED after a complaint. */

/* The seat that the person wants. */
int question_seat(struct stage *stage);

/* 1 for another game, or 0. The end of the input is a no. */
int question_again(struct stage *stage);

enum step_wish { STEP_FORWARD, STEP_BACK, STEP_END, STEP_NEXT };

/* Where to go from move `shown` of a replayed game of `count`. The end of the input is GG_QUIT. */
int question_step(struct stage *stage, size_t shown, size_t count);

/* Waits for Enter. */
int question_ready(struct stage *stage, const char *question);

#endif
