/* Who may see what in battleship. */
#ifndef BATTLESHIP_SECRETS_H
#define BATTLESHIP_SECRETS_H

#include "gridgames.h"

extern const struct gg_secrets battleship_secrets;

#endif
