/* A game plugin, opened with one set of options. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "loader/plugin.h"

struct game {
    const struct plugin *plugin;
    const struct gg_value *options;
    int seats;
    const struct gg_game *calls;
    void *rules;
    struct gg_shape shape; /* its view_size is always set */
    /* NULL where the game has none: */
    const struct gg_secrets *secrets;
    const struct gg_outcomes *outcomes;
    const struct gg_parser *parser;
    const struct gg_pointer *pointer;
    /* Its functions are NULL where the game has none. */
    struct gg_narrator narrator;
};

/* The plugin and the options must outlive the game. A failure is explained in `error`. */
bool game_open(struct game *game, const struct plugin *plugin, const struct gg_value *options,
               int seats, struct gg_error *error);
void game_close(struct game *game);

/* What pointing at a cell would do, and whether that is legal. */
struct pointing {
    struct gg_aim aim;
    int turns; /* how many there are */
    int move;  /* an index into the turn's moves, or less than 0 */
};

struct pointing game_point(const struct game *game, const struct gg_turn *turn, struct gg_point at,
                           int turns);

/* Reads a move as a person may type it. It answers as struct gg_reader's `read` does. */
int game_read_move(const struct game *game, const struct gg_turn *turn, const char *text,
                   struct gg_text *why);

#endif
