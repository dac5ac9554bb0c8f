/* Counts the fleets that fit the shots: roughly if they are many, and exactly if they are few. */
#ifndef BATTLESHIP_AI_COUNTING_H
#define BATTLESHIP_AI_COUNTING_H

#include "../evidence.h"

struct odds {
    double fleets; /* roughly */
    /* The chance of each cell that a ship lies on it: any ship; one that has been hit or hinted at;
       and one that has not, by its length. */
    double any[BOARD_CELLS];
    double found[BOARD_CELLS];
    double unfound[BOARD_SIDE + 1][BOARD_CELLS];
};

/* False if bounded work finds no fleet at all. The same evidence always gives the same odds. */
bool counting_estimate(const struct evidence *evidence, struct odds *odds);

/* Lists every formation, counting once those that only swap equal ships. Returns how many, or 0 if
   there are more than `most` or they take too long to find. */
int counting_list(const struct evidence *evidence, struct formation *formations, int most);

/* Each cell's chance of a ship, from every formation. False if there are none, or too many. */
bool counting_exact(const struct evidence *evidence, double chances[BOARD_CELLS]);

#endif
