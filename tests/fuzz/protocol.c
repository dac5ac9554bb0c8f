/* A game's name and options, then all that a bot says. */
#include "harness.h"

void fuzz(struct world *world)
{
    harness_run_on_game(harness_play, world, "-p pipe:-");
}
