/* The host's own questions to the people who play. */
#ifndef PLAY_QUESTIONS_H
#define PLAY_QUESTIONS_H

#include "play/presenter.h"

/* Each returns an answer of 0 or more, GG_QUIT, or GG_FAILED with an error. */

/* The seat that the person wants. */
int question_seat(struct presenter *presenter, struct problems *problems);

/* The next two may also be answered so, in a game that has advice. */
enum { ANSWER_REVIEW = 2 };

/* 1 for another game, or 0. The end of the input is a no. */
int question_again(struct presenter *presenter, struct problems *problems);

/* 0, for Enter. */
int question_next_game(struct presenter *presenter, struct problems *problems);

/* 1 to do the deed, or 0 to play on. The end of the input is GG_QUIT. */
int question_sure(struct presenter *presenter, const char *text, const char *deed);
/* 1 to keep the moves that the game's question is about, or 0. */
int question_keep(struct presenter *presenter, const char *text, struct problems *problems);

enum step_wish { STEP_FORWARD, STEP_BACK, STEP_END, STEP_MISTAKE, STEP_NEXT };

enum stepping { STEPPING_REPLAY, STEPPING_REVIEW, STEPPING_OWN_REVIEW };

/* Where to go from move `shown` of a replayed game of `count`. The end of the input is GG_QUIT. */
int question_step(struct presenter *presenter, enum stepping stepping, size_t shown, size_t count);

/* Waits for Enter. */
int question_ready(struct presenter *presenter, const char *question, struct problems *problems);

#endif
