#include "expert.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

static void set_up(struct expert *expert, const struct board *board)
{
    memset(expert->state, 0, expert->state_size);
    expert->game->start(expert->rules, expert->state, 0, 0);
    for (int i = 0; i < board->played; i++)
        expert->game->play(expert->rules, expert->state, expert->move_at[board->moves[i]]);
}

static int cell_of(const struct expert *expert, const struct board *board, gg_move move)
{
    char name[GG_NAME_SIZE];
    expert->game->name(expert->rules, expert->state, move, name);
    return ((int)strtol(name + 1, NULL, 10) - 1) * board->size + name[0] - 'A';
}

bool expert_open(struct expert *expert, const char *path, const struct board *board, uint64_t seed)
{
    *expert = (struct expert){0};
    void *library = dlopen(path, RTLD_NOW);
    const struct gg_plugin *plugin = library ? dlsym(library, "gg_plugin_1") : NULL;
    if (!plugin)
        return false;
    const struct gg_value options[3] = {{.number = board->size}, {.number = board->length}};
    struct gg_shape shape = {0};
    expert->game = plugin->get(GG_GAME);
    expert->calls = plugin->get(GG_EXPERT);
    expert->rules = expert->game->open(options, 2, &shape, &(struct gg_error){0});
    expert->self = expert->rules ? expert->calls->open(expert->rules, GG_LEVEL_EXPERT, 0) : NULL;
    expert->state_size = shape.state_size;
    expert->state = expert->self ? malloc(shape.state_size) : NULL;
    if (!expert->state)
        return false;
    expert->calls->begin(expert->self, &(struct gg_seating){0, 1, seed});
    set_up(expert, board);
    gg_move moves[MOST_CELLS];
    for (int i = expert->game->moves(expert->rules, expert->state, moves); i-- > 0;)
        expert->move_at[cell_of(expert, board, moves[i])] = moves[i];
    return true;
}

void expert_close(struct expert *expert)
{
    free(expert->state);
    if (expert->self)
        expert->calls->close(expert->self);
    if (expert->rules)
        expert->game->close(expert->rules);
}

struct answer expert_ask(struct expert *expert, const struct board *board)
{
    static const char claim[] = "forces a win in ";
    set_up(expert, board);
    gg_move moves[MOST_CELLS];
    struct gg_turn turn = {expert->state, moves,
                           expert->game->moves(expert->rules, expert->state, moves)};
    struct gg_advice advice = {0};
    gg_move move = expert->calls->choose(expert->self, &turn, &advice);
    const char *words = strstr(advice.reason.data, claim);
    return (struct answer){cell_of(expert, board, move),
                           words ? (int)strtol(words + strlen(claim), NULL, 10) : 0};
}
