#include "referee/game.h"

#include "base/grid_layout.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/unicode.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

bool game_open(struct game *game, const struct plugin *plugin, const struct gg_value *options,
               int seats, struct gg_error *error)
{
    const struct gg_narrator *narrator = plugin->exported->get(GG_NARRATOR);
    const struct gg_scenery *scenery = plugin->exported->get(GG_SCENERY);
    const struct gg_companion *companion = plugin->exported->get(GG_COMPANION);
    const struct gg_briefing *briefing = plugin->exported->get(GG_BRIEFING);
    *game = (struct game){
        .plugin = plugin,
        .options = options,
        .seats = seats,
        .calls = plugin->game,
        .secrets = plugin->exported->get(GG_SECRETS),
        .outcomes = plugin->exported->get(GG_OUTCOMES),
        .paper = plugin->exported->get(GG_PAPER),
        .parser = plugin->exported->get(GG_PARSER),
        .pointer = plugin->exported->get(GG_POINTER),
        .arranger = plugin->exported->get(GG_LAYOUT),
        .painter = plugin->exported->get(GG_COLORS),
        .tracer = plugin->exported->get(GG_PATHS),
        .bindings = plugin->exported->get(GG_KEYS),
        .herald = plugin->exported->get(GG_VERDICT),
        .narrator = narrator ? *narrator : (struct gg_narrator){0},
        .scenery = scenery ? *scenery : (struct gg_scenery){0},
        .companion = companion ? *companion : (struct gg_companion){0},
        .briefing = briefing ? *briefing : (struct gg_briefing){0},
    };
    game->rules = game->calls->open(options, seats, &game->shape, error);
    if (!game->rules)
        return false;
    if (!game->secrets)
        game->shape.view_size = game->shape.state_size;
    if (game->shape.state_size > 0 && game->shape.view_size > 0 && game->shape.max_moves > 0)
        return true;
    gg_say(&error->message, _("its open function left state_size, view_size or max_moves unset"));
    game_close(game);
    return false;
}

void game_close(struct game *game)
{
    if (game->rules)
        game->calls->close(game->rules);
    game->rules = NULL;
}

void game_lay_out(const struct game *game, const void *view, const struct gg_grid *grid,
                  struct gg_layout *layout)
{
    *layout = (struct gg_layout){0};
    if (game->arranger && grid->name)
        game->arranger->arrange(game->rules, view, grid->name, layout);
    grid_layout_complete(layout);
}

struct grid_finder {
    struct gg_canvas canvas;
    const struct game *game;
    const void *view;
    struct active_grid *found;
    bool is_active;
};

static void keep_if_active(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct grid_finder *finder = (struct grid_finder *)canvas;
    struct active_grid *found = finder->found;
    if (finder->is_active || (!grid->active && found->columns > 0) || !game_grid_fits(grid))
        return;
    finder->is_active = grid->active;
    found->columns = grid->columns;
    found->rows = grid->rows;
    game_lay_out(finder->game, finder->view, grid, &found->layout);
}

void game_find_active_grid(const struct game *game, const void *view, struct active_grid *grid)
{
    struct grid_finder finder = {{keep_if_active}, game, view, grid};
    grid->columns = grid->rows = 0;
    game->calls->draw(game->rules, view, &finder.canvas);
    if (grid->columns == 0)
        game_lay_out(game, view, &(struct gg_grid){0}, &grid->layout);
}

void game_status_for_programs(const struct game *game, const void *view, struct gg_text *text)
{
    static const char *const names[GG_MAX_SEATS] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                                    "Player 5", "Player 6", "Player 7", "Player 8"};
    static locale_t english; /* in the C locale, gettext translates nothing */
    if (!game->narrator.status)
        return;
    if (!english)
        english = must(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    struct gg_text written;
    text_clear(&written);
    locale_t before = uselocale(english);
    game->narrator.status(game->rules, view, names, &written);
    uselocale(before);
    char *harmless = unicode_harmless_keeping(written.data, "\n");
    gg_say(text, "%s", harmless);
    free(harmless);
}

/* All that a start comes to show, for the caller to free: a spectator's view once the game has
   revealed its secrets, or for a game that cannot, the state. */
static void *lay_open(const struct game *game, uint64_t seed)
{
    void *state = allocate(1, game->shape.state_size);
    game->calls->start(game->rules, state, 0, seed);
    if (!game->secrets->reveal)
        return state;
    void *view = allocate(1, game->shape.view_size);
    game->secrets->reveal(game->rules, state);
    game->secrets->observe(game->rules, state, GG_NOBODY, view);
    free(state);
    return view;
}

bool game_deals_secrets(const struct game *game)
{
    enum { TRIES = 32 };
    if (!game->secrets)
        return false;
    size_t size = game->secrets->reveal ? game->shape.view_size : game->shape.state_size;
    void *first = lay_open(game, 0);
    bool differs = false;
    for (uint64_t seed = 1; seed <= TRIES && !differs; seed++) {
        void *other = lay_open(game, seed);
        differs = memcmp(first, other, size) != 0;
        free(other);
    }
    free(first);
    return differs;
}
