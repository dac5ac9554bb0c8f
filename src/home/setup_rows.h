/* Makes the rows of a form that has a plan. */
#ifndef HOME_SETUP_ROWS_H
#define HOME_SETUP_ROWS_H

#include "home/setup_form.h"

void setup_rows_make(struct setup_form *form);
/* The seat's player, from the choices or else from the plan. It belongs to the pool. */
struct player_parts setup_rows_player(const struct setup_form *form, struct pool *pool, int seat);
/* A plugin's own option wins over the host's key of the same name. */
bool setup_rows_is_hosts_key(const struct setup_form *form, const char *key);

#endif
