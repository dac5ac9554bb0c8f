/* Pictures that show what a game looks like. */
#ifndef HOME_SAMPLE_H
#define HOME_SAMPLE_H

#include "session/session.h"
#include "setup/plan.h"

/* The middle of a game of random moves, which is always the same one. */
void sample_take(struct picture *picture, const struct game *game);
/* The same for the game of that name, as it was last set up. False if it cannot be. */
bool sample_take_named(struct picture *picture, const struct installation *installation,
                       const char *name);

#endif
