/* Battleship's moves as text. */
#ifndef BATTLESHIP_NOTATION_H
#define BATTLESHIP_NOTATION_H

#include "battleship.h"

extern const struct gg_parser battleship_parser;
extern const struct gg_pointer battleship_pointer;

void notation_name(const void *self, const void *view, gg_move move, char name[GG_NAME_SIZE]);

#endif
