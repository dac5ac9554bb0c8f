/* Answers positions under one set of rules: with a player's move, or with all there is to know. */
#ifndef SESSION_ANALYSIS_H
#define SESSION_ANALYSIS_H

#include "base/buffer.h"
#include "referee/deal.h"

/* Adds the line that stands in place of an answer, when a position is refused. */
void answer_write_error(const char *error, bool as_json, struct buffer *out);

enum { MOST_GRADED = 10000 };

struct analysis;

struct analysis_terms {
    const struct game *game;
    const struct player *player;  /* gives the move; NULL for the rules alone */
    const struct player *analyst; /* gives values and chances; it may be NULL */
    bool as_json;
    int top; /* how many moves to grade; unless 0, the player has GG_GRADER */
};

/* It borrows the game and the players. */
struct analysis *analysis_open(struct analysis_terms terms);
void analysis_close(struct analysis *analysis);

/* Whether the position is to be read as a game on paper, which takes the game's solitaire. */
bool analysis_is_on_paper(const struct game *game, const char *position);

enum analysis_end {
    ANALYSIS_ANSWERED,
    ANALYSIS_REFUSED, /* the position is bad or the player has forfeited, and the answer says so */
    ANALYSIS_STOPPED  /* there is no answer, and there will be none */
};

struct question {
    const char *position;
    struct origin origin;
    uint64_t seed;
    int first;
};

/* Adds the answer as a line. The player's seed depends on the origin's line. The game's own dice
   are always those of game 1, so that a later line can continue an earlier position. */
enum analysis_end analysis_answer(struct analysis *analysis, struct question question,
                                  struct buffer *out, struct problems *problems);

#endif
