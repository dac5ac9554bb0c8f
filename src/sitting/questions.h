/* The host's own questions to the people at a sitting. */
#ifndef SITTING_QUESTIONS_H
#define SITTING_QUESTIONS_H

#include "sitting/stage.h"

/* Each returns an answer of 0 or more, GG_QUIT, or GG_FAILED after a complaint. */

/* The seat that the person wants. */
int question_seat(struct stage *stage);

/* 1 for another game, or 0. The end of the input is a no. */
int question_again(struct stage *stage);

/* Waits for Enter. */
int question_ready(struct stage *stage, const char *question);

#endif
