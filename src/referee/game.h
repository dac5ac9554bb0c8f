/* A game plugin, opened with one set of options. */
#ifndef REFEREE_GAME_H
#define REFEREE_GAME_H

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
    const struct gg_paper *paper;
    const struct gg_parser *parser;
    const struct gg_pointer *pointer;
    const struct gg_arranger *arranger;
    const struct gg_painter *painter;
    const struct gg_tracer *tracer;
    const struct gg_binding *bindings;
    const struct gg_herald *herald;
    /* These are zeroed where the game has none. */
    struct gg_narrator narrator;
    struct gg_scenery scenery;
    struct gg_companion companion;
    struct gg_briefing briefing;
};

/* Starts a struct that catches what a game draws, in either way. */
union any_canvas {
    struct gg_canvas plain;
    struct gg_scene_canvas rich;
};

/* The plugin and the options must outlive the game. A failure is explained in `error`. */
bool game_open(struct game *game, const struct plugin *plugin, const struct gg_value *options,
               int seats, struct gg_error *error);
void game_close(struct game *game);

static inline bool game_grid_fits(const struct gg_grid *grid)
{
    return grid->columns >= 1 && grid->columns <= GG_MAX_SIDE && grid->rows >= 1 &&
           grid->rows <= GG_MAX_SIDE;
}

/* Fills in the complete layout of a grid that is drawn for the view. */
void game_lay_out(const struct game *game, const void *view, const struct gg_grid *grid,
                  struct gg_layout *layout);

/* The grid that the next move is made on, or else the first. */
struct active_grid {
    int columns, rows;
    struct gg_layout layout;
};

void game_find_active_grid(const struct game *game, const void *view, struct active_grid *grid);

/* An enum gg_disclosure, or-ed, for a move that is about to be made from the view. */
static inline unsigned game_disclose(const struct game *game, const void *view, gg_move move)
{
    if (!game->secrets)
        return GG_MOVE_PUBLIC | GG_MOVE_REVERSIBLE;
    return game->secrets->disclose ? game->secrets->disclose(game->rules, view, move) : 0;
}

/* Fills in the name of one of the turn's legal moves, and returns it. */
static inline const char *game_name_move(const struct game *game, const struct gg_turn *turn,
                                         int index, char name[GG_NAME_SIZE])
{
    game->calls->name(game->rules, turn->view, turn->moves[index], name);
    return name;
}

/* Adds the narrator's status, as the service GG_STATUS describes it. */
void game_status_for_programs(const struct game *game, const void *view, struct gg_text *text);

/* Whether it has secrets that chance settles at the start, such as a pack of cards. */
bool game_deals_secrets(const struct game *game);

#endif
