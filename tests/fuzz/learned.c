/* A learned file for tic-tac-toe: as it is, and with its size and checksum put right. */
#include "harness.h"

#include "base/system.h"
#include "players/ai/learning/learned_file.h"
#include "players/ai/search/search.h"
#include "setup/lineup.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HEAD_SIZE = 40 };

static void think(const struct gg_table *table, const struct network *network)
{
    struct search *search = must(search_open(table, network));
    void *state = allocate(1, table->shape.state_size);
    gg_move *moves = allocate((size_t)table->shape.max_moves, sizeof *moves);
    table->game->start(table->rules, state, 0, 0);
    struct gg_turn turn = {state, moves, table->game->moves(table->rules, state, moves)};
    search_forecast(search,
                    &(struct query){&turn, 0, level_make(2, GG_USUAL_EFFORT), &(uint64_t){1}},
                    &(struct gg_forecast){0}, NULL);
    free(moves);
    free(state);
    search_close(search);
}

static void try_bytes(const struct gg_table *table, const struct buffer *input, bool seals)
{
    struct learned learned = {0};
    struct gg_text why = {0};
    unsigned char *bytes = allocate(input->length + sizeof(int16_t[LANES]), 1);
    memcpy(bytes, buffer_text(input), input->length);
    if (seals && input->length >= HEAD_SIZE)
        learned_seal(bytes, input->length);
    if (learned_decode(&learned, bytes, input->length, table, &why))
        think(table, &learned.network);
    else if (why.length == 0)
        abort();
    learned_free(&learned);
}

void fuzz(const struct installation *installation)
{
    struct request request = {PLAN_ANALYSIS, "tictactoe",
                              .players = {1, (const char *[]){"random"}}};
    struct plan plan;
    struct lineup lineup;
    struct buffer input = {0};
    if (!plan_make(&plan, installation, &request, NULL) ||
        !lineup_open(&lineup, installation, &plan, 1, (struct lent_services){0}, NULL) ||
        !read_all(STDIN_FILENO, &input))
        abort();
    try_bytes(&lineup.players->game_info, &input, false);
    try_bytes(&lineup.players->game_info, &input, true);
    buffer_free(&input);
    lineup_free(&lineup);
    plan_free(&plan);
}
