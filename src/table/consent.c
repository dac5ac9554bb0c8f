#include "table/consent.h"

#include "base/i18n.h"
#include "table/own_review.h"
#include "table/party_private.h"
#include "table/questions.h"

#include <stdlib.h>

struct request_for_consent {
    query_maker *make;
    bool awaits_lost, awaits_leavers;      /* otherwise a guest who is away does not agree */
    const char *agreed, *refused, *absent; /* msgids for presenters_tell_about(), or NULL */
};

/* The answer, or ANSWER_NONE after a review. */
static int show_review_if_wanted(struct play *play, struct presenter *presenter, int answer)
{
    if (answer != ANSWER_REVIEW)
        return answer;
    return own_review_show(play, presenter) ? ANSWER_NONE : GG_FAILED;
}

static int ask_own_terminal(struct play *play, query_maker *make)
{
    struct presenter *own = presenters_own(&play->presenters);
    int answer;
    do
        answer = show_review_if_wanted(play, own, question_query(own, make, play->problems));
    while (answer == ANSWER_NONE);
    return answer;
}

static int read_reply(struct party *party, const struct request_for_consent *request,
                      struct member *member, const struct query *query)
{
    bool has_line = member->reply == REPLY_LINE;
    member_pose(member, NULL);
    if (!has_line && member->guest)
        return (member->has_left ? request->awaits_leavers : request->awaits_lost) ? ANSWER_NONE
                                                                                   : 0;
    int answer = has_line ? query_read(member->presenter, query, member->line) : GG_QUIT;
    if (answer == GG_QUIT && query->question.is_last)
        return 0;
    return show_review_if_wanted(party->play, member->presenter, answer);
}

/* Asks the member unless it has been asked, and reads its reply if it has one. */
static int get_answer(struct party *party, const struct request_for_consent *request,
                      struct member *member, struct query *query)
{
    language_use(member->presenter->language);
    int answer =
        member->reply == REPLY_NOT_YET ? ANSWER_NONE : read_reply(party, request, member, query);
    if (answer == ANSWER_NONE && !member->question && member_is_present(member)) {
        request->make(member->presenter, query);
        member_pose(member, &query->question);
    }
    language_use(NULL);
    if (answer == ANSWER_NONE && !member_is_present(member) && !request->awaits_lost)
        answer = 0;
    const char *refused = member_is_present(member) ? request->refused : request->absent;
    const char *news = answer == 1 ? request->agreed : refused;
    if (answer >= 0 && news)
        presenters_tell_about(&party->play->presenters, member->presenter, news);
    return answer;
}

/* During somebody's review, the others may have replied. */
static bool has_unread_reply(const struct party *party)
{
    for (int i = 0; i < party->count; i++)
        if (party->members[i].is_awaited && party->members[i].reply != REPLY_NOT_YET)
            return true;
    return false;
}

/* Asks the members that are marked as awaited. */
static int ask_party(struct party *party, const struct request_for_consent *request)
{
    struct query *queries = allocate((size_t)party->count, sizeof *queries);
    int outcome = ANSWER_NONE;
    while (outcome == ANSWER_NONE) {
        outcome = 1;
        for (int i = 0; i < party->count && (outcome == 1 || outcome == ANSWER_NONE); i++) {
            struct member *member = &party->members[i];
            int answer = member->is_awaited ? get_answer(party, request, member, &queries[i]) : 1;
            member->is_awaited = answer == ANSWER_NONE;
            outcome = answer == 1 ? outcome : answer;
        }
        if (outcome == ANSWER_NONE && !has_unread_reply(party) && !party_stop(party))
            party_step(party, -1);
        if (outcome == ANSWER_NONE && party_stop(party))
            outcome = party_stop(party);
    }
    for (int i = 0; i < party->count; i++) {
        party->members[i].is_awaited = false;
        member_pose(&party->members[i], NULL);
    }
    free(queries);
    return outcome;
}

int consent_to_rematch(struct play *play)
{
    static const struct request_for_consent request = {
        query_again, .awaits_lost = true, .agreed = N_("%s wants to play again."),
        .refused = N_("%s does not want to play again."),
        .absent = N_("%s does not want to play again.")};
    struct party *party = play->party;
    if (!party)
        return ask_own_terminal(play, request.make);
    for (int i = 0; i < party->count; i++)
        party->members[i].is_awaited = party->members[i].presenter->people > 0;
    return ask_party(party, &request);
}

int consent_to_next_game(struct play *play)
{
    static const struct request_for_consent request = {query_next_game, true, true};
    struct party *party = play->party;
    if (!party)
        return ask_own_terminal(play, request.make);
    for (int i = 0; i < party->count; i++) {
        const struct presenter *presenter = party->members[i].presenter;
        party->members[i].is_awaited = presenter->people > 0 && presenter->display->redraws;
    }
    return ask_party(party, &request);
}

int consent_to_undo(struct play *play, const struct presenter *asker)
{
    static const struct request_for_consent request = {
        query_undo, .refused = N_("%s does not allow the move to be taken back."),
        .absent = N_("%s is away, so the move cannot be taken back.")};
    struct party *party = play->party;
    for (int i = 0; i < party->count; i++) {
        const struct presenter *presenter = party->members[i].presenter;
        party->members[i].is_awaited = presenter->people > 0 && presenter != asker;
    }
    return ask_party(party, &request);
}
