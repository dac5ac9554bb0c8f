/* Battleship's words for people. */
#ifndef BATTLESHIP_NARRATOR_H
#define BATTLESHIP_NARRATOR_H

#include "gridgames.h"

extern const struct gg_narrator battleship_narrator;

#endif
