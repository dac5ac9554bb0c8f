/* The host's own questions to the people who play. */
#ifndef TABLE_QUESTIONS_H
#define TABLE_QUESTIONS_H

#include "table/presenter.h"

/* Asks as struct display does. With guests, the others are seen to meanwhile, and a guest who is
   lost gives no answer. */
const char *question_ask(struct presenter *presenter, const struct question *question,
                         struct gg_text *why);

/* Responds to a line that is not an answer. `help` says what would do. */
void question_respond(struct presenter *presenter, const char *line, const char *help);

/* Whether to quit here would lose moves that cannot be saved, and what to ask then. */
bool question_is_due_before_quitting(const struct presenter *presenter);
const char *question_before_quitting(void);
/* Asks that if it is due. False to play on. */
bool question_may_quit(struct presenter *presenter);

/* ---- Questions that may be put to several displays at once ---- */

enum { ANSWER_NONE = -100, ANSWER_REVIEW = 2 /* after a game that has advice */ };

struct query {
    struct question question;
    const char *help;
    int (*interpret)(const struct session *session, const char *line); /* less than 0 is none */
    struct gg_text text; /* the question may point here */
};

/* These make a query whose answer is 1 to go ahead, or 0. */
typedef void query_maker(struct presenter *presenter, struct query *query);
query_maker query_again;
query_maker query_next_game;
query_maker query_undo; /* which the mover has asked for */

/* An answer of 0 or more, GG_QUIT, or ANSWER_NONE with a response. */
int query_read(struct presenter *presenter, const struct query *query, const char *line);

/* ---- Each of these returns an answer of 0 or more, GG_QUIT, or GG_FAILED with an error ---- */

/* Where the question is the last, the end of the input is a no. */
int question_query(struct presenter *presenter, query_maker *make, struct problems *problems);

/* The seat that the person wants. */
int question_seat(struct presenter *presenter, struct problems *problems);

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
