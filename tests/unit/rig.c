#include "rig.h"

#include "base/text.h"
#include "config/options.h"
#include "referee/move_reader.h"

#include <stdlib.h>
#include <string.h>

static char name[GG_NAME_SIZE];

struct rig *rig_try(const char *options, int seats)
{
    struct rig *rig = allocate(1, sizeof *rig);
    struct pool *pool = &rig->pool;
    struct section *section = section_copy(pool, NULL);
    struct strings words = text_split(pool, options, " ");
    for (int i = 0; i < words.count; i++) {
        struct strings halves = text_split(pool, words.items[i], "=");
        section_set(pool, section, halves.items[0], halves.items[1], (struct origin){0});
    }
    rig->plugin = (struct plugin){.exported = &GG_PLUGIN, .game = GG_PLUGIN.get(GG_GAME)};
    const struct gg_value *values =
        options_resolve(pool, GG_PLUGIN.options, section, seats, &rig->problems);
    if (!values || !game_open(&rig->game, &rig->plugin, values, seats, &rig->error)) {
        rig_close(rig);
        return NULL;
    }
    referee_init(&rig->referee, &rig->game, true);
    rig_restart(rig, 1);
    return rig;
}

struct rig *rig_open(const char *options, int seats)
{
    struct rig *rig = rig_try(options, seats);
    ck_assert_msg(rig, "refused: %s", options);
    return rig;
}

void rig_close(struct rig *rig)
{
    referee_free(&rig->referee);
    game_close(&rig->game);
    problems_free(&rig->problems);
    pool_free(&rig->pool);
    free(rig);
}

void rig_restart(struct rig *rig, uint64_t seed)
{
    referee_begin(&rig->referee, &(struct deal){.seed = seed, .number = 1});
}

static int read_text(struct rig *rig, const char *text)
{
    rig->error.message = (struct gg_text){0};
    return read_move(&(struct legal_moves){&rig->game, referee_turn(&rig->referee)}, text,
                     &rig->error.message);
}

const char *rig_play(struct rig *rig, const char *moves)
{
    struct strings words = text_split(&rig->pool, moves, " ");
    for (int i = 0; i < words.count; i++) {
        ck_assert_int_ne(rig->referee.mover, GG_NOBODY);
        int move = read_text(rig, words.items[i]);
        ck_assert_msg(move >= 0, "%s: %s", words.items[i], rig->error.message.data);
        referee_play(&rig->referee, move);
    }
    return words.count ? rig->referee.history[rig->referee.steps - 1].event.outcome : "";
}

const char *rig_refusal(struct rig *rig, const char *text)
{
    read_text(rig, text);
    return rig->error.message.data;
}

static const char *name_of(struct rig *rig, gg_move move)
{
    rig->game.calls->name(rig->game.rules, referee_turn(&rig->referee)->view, move, name);
    return name;
}

const char *rig_read(struct rig *rig, const char *text)
{
    int move = read_text(rig, text);
    return move < 0 ? "" : name_of(rig, rig->referee.turn.moves[move]);
}

static void *open_ai(struct rig *rig, enum gg_level level, int seat, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *expert = must(calls->open(rig->game.rules, level, seed));
    calls->begin(expert, &(struct gg_seating){seat, 1, seed});
    return expert;
}

const char *rig_ask_ai(struct rig *rig, enum gg_level level, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *expert = open_ai(rig, level, rig->referee.mover, seed);
    gg_move move = calls->choose(expert, referee_turn(&rig->referee), NULL);
    calls->close(expert);
    return name_of(rig, move);
}

void rig_let_ai_play(struct rig *rig, const enum gg_level *levels, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *experts[GG_MAX_SEATS] = {0};
    for (int seat = 0; seat < rig->game.seats; seat++)
        experts[seat] = open_ai(rig, levels[seat], seat, gg_random(&seed));
    while (rig->referee.mover != GG_NOBODY) {
        const struct gg_turn *turn = referee_turn(&rig->referee);
        gg_move move = calls->choose(experts[rig->referee.mover], turn, NULL);
        int index = 0;
        while (index < turn->count && turn->moves[index] != move)
            index++;
        if (index == turn->count)
            ck_abort_msg("the AI chose a move that is not legal");
        referee_play(&rig->referee, index);
    }
    for (int seat = 0; seat < rig->game.seats; seat++)
        calls->close(experts[seat]);
}
