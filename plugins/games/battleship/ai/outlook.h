/* Who is likely to win a game of two. */
#ifndef BATTLESHIP_AI_OUTLOOK_H
#define BATTLESHIP_AI_OUTLOOK_H

#include "../battleship.h"

/* The mover's chance after this shot, if both then shoot as the hard level does. Less than 0 if no
   fleet was found that fits the view. */
double outlook_after(const struct rules *rules, const struct view *view, int shot);

#endif
