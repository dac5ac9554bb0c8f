/* A fleet's ships one by one, as far as a view shows them. */
#ifndef BATTLESHIP_SHIPS_H
#define BATTLESHIP_SHIPS_H

#include "battleship.h"

/* A msgid. Ships of one length have one name, since a sink tells only the length. */
const char *ship_name(int length);

/* Describes each ship of the side's fleet, in the order of placing. */
void ships_describe(const struct rules *rules, const struct view *view, int side,
                    struct gg_piece pieces[MAX_SHIPS]);

#endif
