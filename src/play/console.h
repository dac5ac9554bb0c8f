/* The presenter, as the service that is lent to people's players. */
#ifndef PLAY_CONSOLE_H
#define PLAY_CONSOLE_H

#include "play/saving.h"

struct console {
    struct gg_console service;
    struct presenter *presenter;
    struct saving *saving;
};

/* It borrows both. */
struct console console_make(struct presenter *presenter, struct saving *saving);

#endif
