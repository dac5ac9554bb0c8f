/* The rules of battleship: placing, shooting, hints and whose turn it is. */
#ifndef BATTLESHIP_RULES_H
#define BATTLESHIP_RULES_H

#include "battleship.h"

extern const struct gg_game battleship_game;
extern const struct gg_outcomes battleship_outcomes;

/* Counts the ships still afloat, by length. */
void rules_count_afloat(const struct rules *rules, const struct waters *waters,
                        int afloat[BOARD_SIDE + 1]);

#endif
