/* The word "save" with a file's name, which never destroys anything but this game's earlier save.
 */
#ifndef TABLE_SAVE_BY_HAND_H
#define TABLE_SAVE_BY_HAND_H

#include "table/saving.h"

/* Tells the person what has come of it, and may ask first. */
void save_by_hand(const struct saving *saving, const char *typed);

#endif
