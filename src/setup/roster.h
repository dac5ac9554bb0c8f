/* Who takes part: those of -p and --entrants, those of the configuration, or the usual ones. */
#ifndef SETUP_ROSTER_H
#define SETUP_ROSTER_H

#include "setup/plan.h"

/* Sets the players of a plan whose game is open. `listed` are the section's, written at `origin`.
 */
bool roster_make(struct plan *plan, const struct request *request, struct words listed,
                 struct origin origin, struct problems *problems);

#endif
