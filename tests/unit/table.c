#include "table.h"

#include "base/text.h"
#include "config/options.h"
#include "referee/move_reader.h"

#include <stdlib.h>
#include <string.h>

static char name[GG_NAME_SIZE];

struct table *table_try(const char *options, int seats)
{
    struct table *table = allocate(1, sizeof *table);
    struct pool *pool = &table->pool;
    struct section *section = section_copy(pool, NULL);
    struct words words = text_split(pool, options, " ");
    for (int i = 0; i < words.count; i++) {
        struct words halves = text_split(pool, words.items[i], "=");
        section_set(pool, section, halves.items[0], halves.items[1], (struct origin){0});
    }
    table->plugin = (struct plugin){.exported = &GG_PLUGIN, .game = GG_PLUGIN.get(GG_GAME)};
    const struct gg_value *values =
        options_resolve(pool, GG_PLUGIN.options, section, seats, &table->problems);
    if (!values || !game_open(&table->game, &table->plugin, values, seats, &table->error)) {
        table_close(table);
        return NULL;
    }
    referee_init(&table->referee, &table->game, true);
    table_restart(table, 1);
    return table;
}

struct table *table_open(const char *options, int seats)
{
    struct table *table = table_try(options, seats);
    ck_assert_msg(table, "refused: %s", options);
    return table;
}

void table_close(struct table *table)
{
    referee_free(&table->referee);
    game_close(&table->game);
    problems_free(&table->problems);
    pool_free(&table->pool);
    free(table);
}

void table_restart(struct table *table, uint64_t seed)
{
    referee_begin(&table->referee, &(struct deal){.seed = seed, .number = 1});
}

static int read_text(struct table *table, const char *text)
{
    table->error.message = (struct gg_text){0};
    return read_move(&(struct legal_moves){&table->game, referee_turn(&table->referee)}, text,
                     &table->error.message);
}

const char *table_play(struct table *table, const char *moves)
{
    struct words words = text_split(&table->pool, moves, " ");
    for (int i = 0; i < words.count; i++) {
        ck_assert_int_ne(table->referee.mover, GG_NOBODY);
        int move = read_text(table, words.items[i]);
        ck_assert_msg(move >= 0, "%s: %s", words.items[i], table->error.message.data);
        referee_play(&table->referee, move);
    }
    return words.count ? table->referee.history[table->referee.steps - 1].event.outcome : "";
}

const char *table_refusal(struct table *table, const char *text)
{
    read_text(table, text);
    return table->error.message.data;
}

static const char *name_of(struct table *table, gg_move move)
{
    table->game.calls->name(table->game.rules, referee_turn(&table->referee)->view, move, name);
    return name;
}

const char *table_read(struct table *table, const char *text)
{
    int move = read_text(table, text);
    return move < 0 ? "" : name_of(table, table->referee.turn.moves[move]);
}

static void *open_ai(struct table *table, enum gg_level level, int seat, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *expert = must(calls->open(table->game.rules, level, seed));
    calls->begin(expert, &(struct gg_seating){seat, 1, seed});
    return expert;
}

const char *table_ask_ai(struct table *table, enum gg_level level, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *expert = open_ai(table, level, table->referee.mover, seed);
    gg_move move = calls->choose(expert, referee_turn(&table->referee), NULL);
    calls->close(expert);
    return name_of(table, move);
}

void table_let_ai_play(struct table *table, const enum gg_level *levels, uint64_t seed)
{
    const struct gg_expert *calls = GG_PLUGIN.get(GG_EXPERT);
    void *experts[GG_MAX_SEATS] = {0};
    for (int seat = 0; seat < table->game.seats; seat++)
        experts[seat] = open_ai(table, levels[seat], seat, gg_random(&seed));
    while (table->referee.mover != GG_NOBODY) {
        const struct gg_turn *turn = referee_turn(&table->referee);
        gg_move move = calls->choose(experts[table->referee.mover], turn, NULL);
        int index = 0;
        while (index < turn->count && turn->moves[index] != move)
            index++;
        if (index == turn->count)
            ck_abort_msg("the AI chose a move that is not legal");
        referee_play(&table->referee, index);
    }
    for (int seat = 0; seat < table->game.seats; seat++)
        calls->close(experts[seat]);
}
