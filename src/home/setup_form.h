/* A game's set-up as rows to fill in, made from its options and its players' own. */
#ifndef HOME_SETUP_FORM_H
#define HOME_SETUP_FORM_H

#include "display/menu.h"
#include "setup/titles.h"
#include "store/choices.h"

enum row_kind { ROW_START, ROW_WEB, ROW_SETTING, ROW_PLAYER, ROW_LEVEL, ROW_NAME, ROW_RESET };

struct alternative {
    const char *value; /* as it is written in a file */
    struct title title;
};

struct row {
    enum row_kind kind;
    const char *key; /* of a setting */
    int seat;        /* of a player, a level or a name */
    /* What it may be. With none, its value is typed. */
    int count, current;
    struct alternative *alternatives;
    bool is_number; /* so stepping stops at its ends */
};

struct setup_form {
    const struct installation *installation;
    const struct definition *game;
    struct strings names; /* to offer */
    struct choices choices;
    /* The latest plan that could be made, which has what the choices leave open; or NULL. */
    struct plan *plan;

    /* Made afresh after each change: */
    struct pool pool;
    const char *fault; /* why the game cannot start, or NULL */
    int count;
    struct row *rows;
    struct menu_item *items; /* one for each row */
};

/* Starts from what was last chosen, if that can still be played. Without a plan, the form has only
   a fault. */
void setup_form_open(struct setup_form *form, const struct installation *installation,
                     const struct definition *game, bool has_guests, struct strings names);
void setup_form_close(struct setup_form *form);

/* The row for the name of the only person at this terminal; or less than 0. */
int setup_form_lone_name(const struct setup_form *form);
/* Gives a row a value; "" is the usual one. */
void setup_form_set(struct setup_form *form, int index, const char *value);
void setup_form_reset(struct setup_form *form);
/* What to play, with every player named, so that nobody is asked for a seat. The pool owns it. */
struct request setup_form_request(const struct setup_form *form, struct pool *pool);

/* ---- The rows ---- */

void setup_rows_make(struct setup_form *form);
/* The seat's player, from the choices or else from the plan. It belongs to the pool. */
struct player_parts setup_rows_player(const struct setup_form *form, struct pool *pool, int seat);
/* A plugin's own option wins over the host's key of the same name. */
bool setup_rows_is_hosts_key(const struct setup_form *form, const char *key);

#endif
