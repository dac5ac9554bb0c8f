/* A player: a plugin that chooses moves, in any game or in one that it knows. */
#ifndef GRIDGAMES_PLAYER_H
#define GRIDGAMES_PLAYER_H

#include "game.h"

struct gg_turn {
    const void *view;
    const gg_move *moves; /* the legal moves */
    int count;            /* 1 or more */
};

/* Where a player sits in one game, and the seed for its random choices. */
struct gg_seating {
    int seat;
    uint64_t number; /* of the game in its run, from 1 */
    uint64_t seed;   /* for this seat alone; no other seed can be worked out from it */
};

/* How a player reaches the services in services.h. It and they stay valid until `close`. */
struct gg_host {
    /* The service with this id, or NULL. */
    void *(*get)(struct gg_host *host, const char *id);
    /* Whether the user has asked to stop. A player that waits must call this after each EINTR, and
       answer GG_QUIT if it is true. */
    bool (*interrupted)(void);
};

/* What a player may know of the game that it will play. It stays valid until `close`. */
struct gg_table {
    const char *game_name;          /* the plugin's */
    const struct gg_plugin *plugin; /* the game's, for its options and optional interfaces */
    const struct gg_value *options; /* the game's */
    const struct gg_game *game;
    const void *rules;
    struct gg_shape shape; /* without GG_SECRETS, its `view_size` is the `state_size` */
    int seats;
    const char *player_name; /* as it stands in records */
    uint64_t key;            /* this player's own secret, the same for every game of a run */
};

enum gg_trait {
    GG_TRAIT_PERSON = 1,      /* needs GG_CONSOLE */
    GG_TRAIT_READS_STDIN = 2, /* shares standard input through GG_STDIN */
    GG_TRAIT_OWNS_STDIO = 4,  /* uses standard input and output itself */
    GG_TRAIT_NO_UNDO = 8      /* remembers the moves, so none can be taken back */
};

/* What `choose` may answer in place of a move. */
enum gg_answer {
    GG_RESIGN = -1,
    GG_UNDO = -2,   /* a person asks to undo a turn; if refused, `choose` is called again */
    GG_QUIT = -3,   /* stop, with the game unfinished */
    GG_FAILED = -4, /* stop, with the error in `why` */
    /* Forfeits. The first line of `why` is recorded, and all of it is shown. */
    GG_TIMEOUT = -5,
    GG_ILLEGAL = -6,
    GG_CRASH = -7,
    GG_PROTOCOL = -8
};

/*
 * A player chooses moves. It sees its seat's view, and never the state. One object plays many
 * games, one after another.
 *
 * Three of a player's options have a special meaning. The one that is listed first is set by the
 * ARG of `-p NAME:ARG`. One named "timeout" is the milliseconds that `choose` may take, and is also
 * set by --timeout. One named "startup" is the milliseconds that `prepare` may take.
 */
#define GG_PLAYER "gg.player/1"
struct gg_player {
    /* Returns the player and sets `*traits` (enum gg_trait, or-ed; it starts as 0), or returns NULL
       with `error` filled in. The host may fork() afterwards, so start any process or thread in
       `prepare`, not here. */
    void *(*open)(struct gg_host *host, const struct gg_value *options,
                  const struct gg_table *table, unsigned *traits, struct gg_error *error);
    void (*close)(void *player);
    /* Optional: called before each game, to start whatever the player needs if that is not running.
       Returning false, with `why`, means that the player is broken, and no game is scored. */
    bool (*prepare)(void *player, struct gg_text *why);
    /* Optional: a game begins. Play should depend only on the table, the seating and the views,
       so that a seed gives the same games however they are shared among processes. */
    void (*begin)(void *player, const struct gg_seating *seating);
    /* Returns an index into `turn->moves`, or an enum gg_answer. */
    int (*choose)(void *player, const struct gg_turn *turn, struct gg_text *why);
};

/* For a player that wants to be told of each move and of the result. */
#define GG_LISTENER "gg.listener/1"
struct gg_listener {
    /* Called after every move, including the player's own and the last of the game. */
    void (*hear)(void *player, const struct gg_event *event);
    /* The game has a result. `scores` has one for each seat. */
    void (*finish)(void *player, const int *scores);
};

/* Tells a player that moves have been taken back, so that it can drop plans that rest on them. */
#define GG_REWINDER "gg.rewinder/1"
struct gg_rewinder {
    void (*rewound)(void *player);
};

/* What a player adds to records with --details. Each returns text that is valid until the player's
   next game or move, or NULL. */
#define GG_DETAILS "gg.details/1"
struct gg_details {
    /* A line about the move that it has just chosen. */
    const char *(*note)(void *player);
    /* After a forfeit: the last lines of its standard error. */
    const char *(*errors)(void *player);
};

#endif
