/* Puts figures on moves, for `analyze --top`, `suggest` and reviews alike. */
#ifndef AI_GRADING_H
#define AI_GRADING_H

#include "ai_backend.h"

/* Answers as struct gg_grader's `grade` does. The first move is the one that the backend chooses,
   unless another is proved to be better. */
int grade_moves(struct ai_backend *backend, const struct gg_turn *turn, struct gg_grade *grades,
                int most);

/* Grades one move of the turn that the backend has just chosen in. `worth` is what is proved of the
   move. False if there is no figure but a guess. */
bool grade_move(struct ai_backend *backend, const struct gg_turn *turn, int move,
                enum gg_worth worth, struct gg_grade *grade);

/* Adds to the reason for the backend's choice whether the game is won or lost, or else the chances;
   and how it may go on. */
void grade_add_outlook(struct ai_backend *backend, const struct gg_turn *turn, int move,
                       struct gg_text *reason);

static inline int percent_of(double share)
{
    return (int)(100 * share + 0.5);
}

#endif
