/* The student plays itself, in rounds. After each, its strength is noted. */
#ifndef TRAIN_PRACTICE_H
#define TRAIN_PRACTICE_H

#include "train/student.h"

enum { ROUNDS = 20 };

struct practice {
    /* Set before practice_run(). One of the last two is 0. */
    struct student *student;
    int jobs;
    double seconds;
    uint64_t games_wanted;
    /* Set by it: */
    uint64_t games;
    struct gg_progress progress;
    int rounds;
    double strengths[ROUNDS];
};

/* It shows its progress, and saves now and then. A request to stop ends it early. False with an
   error. */
bool practice_run(struct practice *practice, struct problems *problems);

/* Adds the games, a small curve of the strength, and its latest figure. */
void practice_describe(const struct practice *practice, uint64_t games, struct buffer *text);

#endif
