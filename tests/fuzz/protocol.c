/* A game's name and options, then all that a bot says. */
#include "harness.h"

void fuzz(const struct installation *installation)
{
    harness_run_on_game(harness_play, installation, "-p pipe:-");
}
