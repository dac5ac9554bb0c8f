/* One player's own console: the service through which it talks to its person. */
#ifndef TABLE_CONSOLE_H
#define TABLE_CONSOLE_H

#include "table/presenters.h"
#include "table/saving.h"

/* People who share a terminal have a console each, on the same presenter. */
struct console {
    struct gg_console service;
    const struct player *player;
    struct presenter *presenter;
    struct presenters *all;
    struct saving *saving;
};

/* Returns the service, which does nothing until the console is attached. It also detaches one. */
struct gg_console *console_init(struct console *console);
/* The console borrows all this, and must not move. */
void console_attach(struct console *console, const struct player *player,
                    struct presenter *presenter, struct presenters *all, struct saving *saving);

#endif
