#include "core/record_writer.h"

#include "base/memory.h"
#include "config/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static json_t *encode_moves(const struct referee *referee)
{
    json_t *moves = json_array();
    for (size_t i = 0; i < referee->steps; i++) {
        const struct gg_event *event = &referee->history[i].event;
        json_t *move = json_array();
        json_array_append_new(move, json_integer(event->seat + 1));
        json_array_append_new(move, json_text(event->move));
        if (*event->outcome)
            json_array_append_new(move, json_text(event->outcome));
        json_array_append_new(moves, move);
    }
    return moves;
}

static json_t *encode_fault(const struct referee *referee)
{
    const struct result *result = &referee->result;
    if (result->end != END_FORFEIT)
        return NULL;
    char *detail = must(strndup(referee->why.data, strcspn(referee->why.data, "\n")));
    json_t *fault = json_pack("{si ss so}", "seat", result->quitter + 1, "reason",
                              forfeit_word(result->answer), "detail", json_text(detail));
    free(detail);
    return fault;
}

json_t *record_encode(const struct referee *referee, uint64_t run)
{
    const struct game *game = referee->game;
    const struct deal *deal = &referee->deal;
    json_t *players = json_array();
    json_t *scores = json_array();
    for (int seat = 0; seat < game->seats; seat++) {
        json_array_append_new(players, json_text(deal->players[seat]->name));
        json_array_append_new(scores, json_integer(referee->result.scores[seat]));
    }
    int winner = result_winner(&referee->result, game->seats);
    /* clang-format off */
    return must(json_pack("{si ss so so so so sI si so ss so so so*}",
        "format", RECORD_FORMAT,
        "game", game->plugin->name,
        "options", options_to_json(game->plugin->exported->options, game->options),
        "players", players,
        "run", json_sprintf("%016" PRIx64, run),
        "seed", json_decimal(deal->seed),
        "number", (json_int_t)deal->number,
        "first", deal->first + 1,
        "moves", encode_moves(referee),
        "end", end_word(referee->result.end),
        "scores", scores,
        "winner", winner == GG_NOBODY ? json_null() : json_integer(winner + 1),
        "fault", encode_fault(referee)));
    /* clang-format on */
}
