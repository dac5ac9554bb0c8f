#include "table/party_private.h"

#include "base/system.h"
#include "table/introductions.h"

#include <math.h>
#include <stdlib.h>

struct party *party_open(struct play *play)
{
    struct party *party = allocate(1, sizeof *party);
    party->play = play;
    party->count = play->presenters.count;
    party->own_line.display = play->display;
    for (int i = 0; i < party->count; i++) {
        struct member *member = &party->members[i];
        struct presenter *presenter = member->presenter = &play->presenters.items[i];
        presenter->party = party;
        if (i == 0)
            continue;
        guest_seat_init(member->guest = allocate(1, sizeof *member->guest));
        while (!presenter_has_seat(presenter, member->seat))
            member->seat++;
        presenter->display = &member->guest->remote.display;
    }
    return party;
}

void party_close(struct party *party)
{
    if (!party)
        return;
    party_tell_of_saving(party);
    bool is_finished = party->has_begun && series_is_over(&party->play->series);
    for (struct member *member = party->members; member < party->members + party->count; member++) {
        member_pose(member, NULL);
        free(member->line);
        if (member->guest && member_is_present(member)) {
            link_send(member->guest->remote.link, "bye",
                      json_pack("{sb}", "finished", is_finished));
            link_finish(member->guest->remote.link);
        }
        if (member->guest)
            guest_seat_free(member->guest);
        free(member->guest);
    }
    next_line_drop(&party->own_line);
    free(party);
}

int party_stop(const struct party *party)
{
    return signals_interrupted() ? GG_QUIT : party->stop;
}

void member_pose(struct member *member, const struct question *question)
{
    struct display *display = member->presenter->display;
    member->question = question;
    member->reply = REPLY_NOT_YET;
    member->idle.text = NULL;
    display->pose(display, question);
}

void member_reply(struct member *member, const char *line)
{
    member_pose(member, NULL);
    free(member->line);
    member->line = line ? duplicate(line) : NULL;
    member->reply = line ? REPLY_LINE : REPLY_NEVER;
}

/* What a script says before the guests have come is kept for them. */
static bool serve_own_terminal(struct party *party)
{
    struct member *own = &party->members[0];
    struct next_line *next = &party->own_line;
    next_line_poll(next);
    if (!next_line_is_due(next, own->question ? own->question : &own->idle) ||
        !(party->has_begun || next->display->interactive))
        return false;
    if (next->text)
        party_hear(party, own, next->text, true);
    else if (own->question)
        member_reply(own, NULL);
    else
        party->stop = GG_QUIT;
    next_line_drop(next);
    return true;
}

static bool serve_listener(struct party *party)
{
    struct play *play = party->play;
    int seat;
    struct link *link = listener_take(play->listener, &seat, play->problems);
    if (link)
        guest_seat_offer(
            party->members[presenters_of_seat(&play->presenters, seat) - play->presenters.items]
                .guest,
            link);
    if (play->listener->fd < 0)
        party->stop = GG_FAILED;
    return link || party->stop;
}

static void await_anything(const struct party *party, double seconds)
{
    struct watch watch = watch_start(seconds);
    next_line_watch(&party->own_line, &watch);
    listener_watch(party->play->listener, &watch);
    for (int i = 1; i < party->count; i++)
        guest_seat_watch(party->members[i].guest, &watch);
    signals_watch(&watch);
}

/* Each terminal is heard once in a step, so none can drown the others. */
bool party_step(struct party *party, double seconds)
{
    const char *language = language_use(NULL);
    party_tell_of_saving(party);
    party_pose_idle(party);
    for (int i = 1; i < party->count; i++)
        party->members[i].presenter->display->flush(party->members[i].presenter->display);
    bool is_busy = serve_own_terminal(party);
    for (int i = 1; i < party->count; i++)
        is_busy |= party_serve_guest(party, &party->members[i]);
    if (!serve_listener(party) && !is_busy)
        await_anything(party, seconds);
    language_use(language);
    return party_stop(party) == 0;
}

const char *party_ask(struct party *party, const struct display *display,
                      const struct question *question, struct gg_text *why)
{
    struct member *member = party->members;
    while (member->presenter->display != display)
        member++;
    member_pose(member, question);
    while (member->question && member_is_present(member) && party_step(party, -1))
        continue;
    bool is_answered = member->reply == REPLY_LINE;
    member_pose(member, NULL);
    if (!is_answered && !member->guest)
        gg_say(why, "%s", party->own_line.why.data);
    return is_answered ? member->line : NULL;
}

bool party_is_present(const struct party *party, const struct presenter *presenter)
{
    return member_is_present(&party->members[presenter - party->play->presenters.items]);
}

int party_await_presence(struct party *party, const struct presenter *presenter)
{
    struct member *member = &party->members[presenter - party->play->presenters.items];
    while ((member->is_awaited = !member_is_present(member)) && party_step(party, -1))
        continue;
    member->is_awaited = false;
    return party_stop(party);
}

static bool owes_answer_to_record(const struct member *member)
{
    return member->lacks_record && !member->holds_record;
}

/* Marks the guests whom a game cannot start without, and returns whether there are any. */
static bool mark_missing(struct party *party)
{
    bool is_any = false;
    for (struct member *member = party->members; member < party->members + party->count; member++)
        is_any |= member->is_awaited = !member_is_present(member) || owes_answer_to_record(member);
    return is_any;
}

int party_gather(struct party *party)
{
    struct play *play = party->play;
    if (!party->has_begun)
        saving_update(&play->saving); /* so that no invitation is shown that a crash would spoil */
    while (mark_missing(party) && party_step(party, -1))
        continue;
    /* From here on, the game in hand is another, whose record is a secret until it ends. */
    for (int i = 0; i < party->count && !party_stop(party); i++)
        party->members[i].lacks_record = false;
    if (party_stop(party) && !party->has_had_guest && !play->save)
        saving_finish(&play->saving);
    if (party_stop(party) || party->has_begun)
        return party_stop(party);
    party->has_begun = true;
    presenters_foreach (each, &play->presenters)
        introduce_run(play, each);
    return 0;
}

int party_pace(struct party *party, bool has_news)
{
    bool is_followed = false;
    for (int i = 0; i < party->count; i++)
        is_followed |= has_news && party->members[i].presenter->display->redraws;
    double deadline = clock_seconds() + (is_followed ? PACE_SECONDS : 0);
    while (party_step(party, fmax(0, deadline - clock_seconds())) && clock_seconds() < deadline)
        continue;
    return party_stop(party);
}

/* A player that waits keeps asking whether to stop, through a function that has no argument. */
static struct party *party_with_program_to_move;

static bool listen_and_check_for_stop(void)
{
    return !party_step(party_with_program_to_move, 0);
}

int party_step_program(struct party *party)
{
    struct play *play = party->play;
    struct gg_host *host = &play->lineup->players[session_mover(play->session)].host;
    party_with_program_to_move = party;
    host->interrupted = listen_and_check_for_stop;
    int answer = session_step(play->session);
    host->interrupted = signals_interrupted;
    return answer;
}

bool party_has_delivered_records(struct party *party)
{
    const double patience = 2;
    double deadline = clock_seconds() + patience;
    party->stop = 0; /* whoever has quit is leaving anyway */
    for (const struct member *member = party->members; member < party->members + party->count;
         member++) {
        while (owes_answer_to_record(member) && member_is_present(member) &&
               clock_seconds() < deadline && party_step(party, fmax(0, deadline - clock_seconds())))
            continue;
        if (member->lacks_record)
            return false;
    }
    return true;
}
