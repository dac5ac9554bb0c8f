/* Plays a record's game again in a session, and checks it against the rules. */
#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"
#include "referee/reasons.h"
#include "session/session_private.h"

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

bool session_follow_move(struct session *session, const struct record *record,
                         struct problems *problems)
{
    struct referee *referee = &session->referee;
    size_t index = referee->steps;
    referee->opening = record->opening;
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
    if (session_play(session, move.name, &why) < 0)
        return add_error_at(problems, record->origin, _("move %zu, \"%.60s\", is not legal. %s"),
                            index + 1, move.name, why.data);
    const char *outcome = referee->history[index].event.outcome;
    return same_outcome(move.outcome, outcome) ||
           add_error_at(problems, record->origin,
                        _("move %zu has the outcome \"%.60s\", but the rules give \"%s\""),
                        index + 1, move.outcome, outcome);
}

/* A game words its own reason for refusing a move, so it is asked again, in the reader's
   language. */
static void recall_fault(struct session *session, const struct record *record)
{
    struct gg_text *why = &session->referee.why;
    struct gg_text refusal = {0};
    char *detail = record_whole_detail(record);
    const char *end = *detail == '"' ? strstr(detail + 1, REASON_ILLEGAL) : NULL;
    char *sent = end ? must(strndup(detail + 1, (size_t)(end - detail - 1))) : NULL;
    text_clear(why);
    if (sent && session_read(session, sent, &refusal) < 0 && refusal.length > 0)
        gg_say(why, "\"%s" REASON_ILLEGAL "%s", sent, refusal.data);
    else
        gg_say(why, "%s", detail);
    free(sent);
    free(detail);
}

const char *session_fault(const struct session *session)
{
    return session->referee.why.data;
}

bool session_follow_end(struct session *session, const struct record *record,
                        struct problems *problems)
{
    struct referee *referee = &session->referee;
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
        recall_fault(session, record);
        /* Anybody may resign out of turn, but only entrants that could not start forfeit so. */
        if (record->contest.is_there || result->end == END_RESIGN)
            referee_concede(referee, *result);
        else
            referee_give_up(referee, result->answer);
    }
    return memcmp(result->scores, referee->result.scores, sizeof result->scores) == 0 ||
           add_error_at(problems, record->origin,
                        _("the scores are not those that the rules give"));
}

bool session_follow_all(struct session *session, const struct record *record,
                        struct problems *problems)
{
    while (session_length(session) < record_length(record))
        if (!session_follow_move(session, record, problems))
            return false;
    return session_follow_end(session, record, problems);
}
