/* Reads a position: the moves that lead to it from the start. */
#ifndef REFEREE_POSITION_H
#define REFEREE_POSITION_H

#include "gridgames.h"

struct referee;

enum { MAX_POSITION = 64 << 10, QUOTED_MOVE_SIZE = 64 };

/* What is wrong with a position. */
struct position_fault {
    const char *what; /* msgid */
    size_t number;    /* of the move, from 1 */
    char move[QUOTED_MOVE_SIZE];
    struct gg_text why; /* in the game's words; it may be empty */
};

/* Whether the text gives outcomes, as from a game on paper. */
bool position_has_outcomes(const char *text);

/* Makes the moves in a game that has just begun, as its opening. If `on_paper`, each move must have
   its outcome, and the game must be a solitaire that offers GG_PAPER. Otherwise none may have
   one. */
bool position_play(struct referee *referee, const char *text, bool on_paper,
                   struct position_fault *fault);

/* Says it in the user's language. */
void position_explain(const struct position_fault *fault, struct gg_text *text);

/* Says it in English and without the game's words, for programs. */
void position_name_fault(const struct position_fault *fault, struct gg_text *text);

#endif
