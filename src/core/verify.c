#include "core/verify.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"
#include "core/move_reader.h"

#include <stdlib.h>
#include <string.h>

static bool same_outcome(const char *recorded, const char *actual)
{
    if (strcmp(recorded, actual) == 0)
        return true;
    char *one = unicode_tidy(recorded);
    char *other = unicode_tidy(actual);
    bool same = strcmp(one, other) == 0;
    free(one);
    free(other);
    return same;
}

bool verify_opener(const struct game *game, const struct record *record, struct problems *problems)
{
    return !game->shape.fixed_opener || record->first == 0 ||
           add_error_at(problems, record->origin,
                        _("first cannot be \"%s\"; seat 1 always opens this game"),
                        (const char[]){(char)('1' + record->first), '\0'});
}

bool verify_move(struct referee *referee, const struct record *record, size_t index,
                 struct problems *problems)
{
    struct recorded_move move = record_move(record, index);
    if (referee->mover == GG_NOBODY)
        return add_error_at(problems, record->origin, _("move %zu comes after the end of the game"),
                            index + 1);
    if (move.seat != referee->mover)
        return add_error_at(problems, record->origin,
                            _("move %zu is by seat %d, but seat %d is to move"), index + 1,
                            move.seat + 1, referee->mover + 1);
    struct gg_text why;
    text_clear(&why);
    int choice =
        read_move(&(struct legal_moves){referee->game, referee_turn(referee)}, move.name, &why);
    if (choice < 0)
        return add_error_at(problems, record->origin, _("move %zu, \"%.60s\", is not legal. %s"),
                            index + 1, move.name, why.data);
    referee_play(referee, choice);
    const char *outcome = referee->history[index].event.outcome;
    return same_outcome(move.outcome, outcome) ||
           add_error_at(problems, record->origin,
                        _("move %zu has the outcome \"%.60s\", but the rules give \"%s\""),
                        index + 1, move.outcome, outcome);
}

bool verify_end(struct referee *referee, const struct record *record, struct problems *problems)
{
    const struct result *result = &record->result;
    bool is_over = referee->mover == GG_NOBODY;
    if (is_over && result->end != END_RULES)
        return add_error_at(problems, record->origin,
                            _("the game ended by the rules, but the record says not"));
    if (!is_over && result->end == END_RULES)
        return add_error_at(problems, record->origin,
                            _("the moves stop before the game has ended"));
    if (result->end == END_UNFINISHED)
        return true;
    if (!is_over) {
        text_clear(&referee->why);
        gg_say(&referee->why, "%s", record->detail);
        referee_give_up(referee, result->answer);
    }
    return memcmp(result->scores, referee->result.scores, sizeof result->scores) == 0 ||
           add_error_at(problems, record->origin,
                        _("the scores are not those that the rules give"));
}

bool verify_game(struct referee *referee, const struct record *record, struct problems *problems)
{
    for (size_t i = 0; i < record_length(record); i++)
        if (!verify_move(referee, record, i, problems))
            return false;
    return verify_end(referee, record, problems);
}
