/* The stage, as the service that is lent to people's players. */
#ifndef SITTING_CONSOLE_H
#define SITTING_CONSOLE_H

#include "sitting/keeper.h"

struct console {
    struct gg_console service;
    struct stage *stage;
    struct keeper *keeper;
};

/* It borrows both. */
struct console console_make(struct stage *stage, struct keeper *keeper);

#endif
