/* The match that ends a training: what has been learned, against the computer as it was. */
#ifndef TRAIN_FINAL_MATCH_H
#define TRAIN_FINAL_MATCH_H

#include "reports/stats/elo.h"
#include "train/practice.h"

/* The share of a training's time that is left for the match. */
#define FINAL_MATCH_SHARE 0.1

struct final_match {
    bool is_complete;
    /* Of the new player. With one seat, both play with the same dice, and the better game wins. */
    struct sample sample;
    bool is_won; /* by more than a standard error */
};

/* `learned` is the new player's file. A hurried match takes seconds at the most. False with an
   error. */
bool final_match_play(struct final_match *match, const struct practice *practice,
                      const char *learned, bool is_hurried, struct problems *problems);

#endif
