/* Makes one folder of a hand-in that came as loose files or as a zip, as its author had it. */
#ifndef ARENA_ENTRANTS_GATHERING_H
#define ARENA_ENTRANTS_GATHERING_H

#include "arena/entrants/download.h"

/* Returns the folder, which lasts as long as the download. What is wrong with the hand-in becomes
   its fault. NULL, with an error, is for what is wrong with the machine or the whole download. */
const char *gather(struct download *download, struct hand_in *hand_in, struct problems *problems);

#endif
