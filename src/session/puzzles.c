#include "session/puzzles.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/signals.h"
#include "session/session_private.h"

#include <time.h>

enum { MOST_REPEATS = 10, MOST_SECONDS = 8 };

void puzzles_free(struct puzzles *puzzles)
{
    map_free(&puzzles->seen);
}

const char *puzzles_obstacle(const struct game *game)
{
    if (game->secrets)
        return _("it has secrets or dice");
    return game->seats == 2 ? NULL : _("it is not played by two");
}

struct gg_puzzle_terms puzzles_ask(struct puzzles *puzzles, int moves, bool is_flexible)
{
    session_begin(puzzles->session, &puzzles->deal);
    uint64_t seed = seed_derive(puzzles->deal.seed, ++puzzles->searches, SEED_PUZZLE);
    return (struct gg_puzzle_terms){seed, puzzles->repeats > 0 ? puzzles->latest.moves : moves,
                                    is_flexible};
}

static clock_t search_began; /* since `goes_on` takes no argument */

/* The composer counts work, which takes long in a game with slow rules. */
static bool has_time(void)
{
    return clock() - search_began < MOST_SECONDS * CLOCKS_PER_SEC && !signals_interrupted();
}

bool puzzles_compose(const struct player *player, const struct gg_turn *start,
                     struct gg_puzzle_terms terms, struct gg_puzzle *puzzle)
{
    const struct gg_composer *composer = player->plugin->exported->get(GG_COMPOSER);
    search_began = clock();
    *puzzle = (struct gg_puzzle){0};
    return composer && composer->compose(player->self, start, terms, has_time, puzzle);
}

static bool is_legal(struct session *session, int move)
{
    return session_mover(session) != GG_NOBODY && move >= 0 && move < session_turn(session)->count;
}

static bool play_all(struct session *session, const int *moves, int count, int most)
{
    for (int i = 0; i < count; i++) {
        if (i == most || !is_legal(session, moves[i]))
            return false;
        referee_play(&session->referee, moves[i]);
    }
    return true;
}

/* The composer is a plugin's, so its moves are tried against the rules. */
static bool set_up(struct session *session, const struct gg_puzzle *puzzle)
{
    if (!play_all(session, puzzle->position, puzzle->position_length, GG_LONGEST_POSITION))
        return false;
    int solver = session_mover(session);
    bool is_sound = puzzle->solution_count > 0 && puzzle->solution_count <= GG_MOST_SOLUTIONS &&
                    puzzle->moves > 0 && puzzle->moves <= GG_LONGEST_PUZZLE;
    for (int i = 0; is_sound && i < puzzle->solution_count; i++)
        is_sound = is_legal(session, puzzle->solutions[i]);
    is_sound =
        is_sound && play_all(session, puzzle->line, puzzle->line_length, GG_LONGEST_SOLUTION) &&
        session_mover(session) == GG_NOBODY && result_winner(session_result(session), 2) == solver;
    if (is_sound)
        session_rewind(session, (size_t)puzzle->position_length);
    return is_sound;
}

/* By the boards, since other moves may lead to the same ones. */
static struct map_key key_of(struct session *session)
{
    struct picture picture = {0};
    struct map_key key = {0, (uint64_t)session_mover(session)};
    session_picture(session, (struct viewpoint){GG_NOBODY}, &picture);
    key.high = siphash_text(0, picture.status);
    for (const struct picture_grid *grid = picture.grids; grid < picture.grids + picture.grid_count;
         grid++)
        for (int i = 0; i < grid->columns * grid->rows; i++)
            key.high = siphash_text(key.high, grid->cells[i].symbol);
    picture_free(&picture);
    return key;
}

enum puzzle_fit puzzles_set_up(struct puzzles *puzzles, const struct gg_puzzle *puzzle)
{
    if (!set_up(puzzles->session, puzzle))
        return PUZZLE_UNSOUND;
    puzzles->latest = *puzzle;
    if (!map_add_key(&puzzles->seen, key_of(puzzles->session)) && ++puzzles->repeats < MOST_REPEATS)
        return PUZZLE_REPEATED;
    puzzles->repeats = 0;
    return PUZZLE_SET_UP;
}

bool puzzles_explain_none(int moves, bool is_flexible, struct problems *problems)
{
    if (is_flexible)
        return add_error(problems, _("no puzzle was found in this game"));
    return add_error(problems, _("no puzzle was found with --moves %d; try another number"), moves);
}

json_t *puzzles_to_json(struct puzzles *puzzles)
{
    struct session *session = puzzles->session;
    const struct gg_puzzle *puzzle = &puzzles->latest;
    struct buffer position = {0};
    json_t *solutions = json_array();
    json_t *line = json_array();
    char name[GG_NAME_SIZE];
    int mover = session_mover(session);
    for (size_t i = 0; i < session_length(session); i++)
        buffer_add_item(&position, " ", session->referee.history[i].event.move);
    for (int i = 0; i < puzzle->solution_count; i++)
        if (session_name_move(session, puzzle->solutions[i], name))
            json_array_append_new(solutions, json_text(name));
    for (int i = 0; i < puzzle->line_length && session_name_move(session, puzzle->line[i], name);
         i++) {
        json_array_append_new(line, json_text(name));
        referee_play(&session->referee, puzzle->line[i]);
    }
    session_rewind(session, (size_t)puzzle->position_length);
    json_t *json = json_pack("{so si so so si so}", "position", json_text(buffer_text(&position)),
                             "moves", puzzle->moves, "solutions", solutions, "line", line,
                             "to_move", mover + 1, "seed", json_decimal(puzzles->deal.seed));
    buffer_free(&position);
    return must(json);
}
