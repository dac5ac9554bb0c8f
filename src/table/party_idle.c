/* What people see, and can do, while somebody else is waited for. */
#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/unicode.h"
#include "net/own_address.h"
#include "table/party_private.h"
#include "table/questions.h"

#include <stdlib.h>

enum { MAX_REMARK = 1000 }; /* bytes */

static void add_invitations(const struct party *party, bool of_all, struct gg_text *text)
{
    const struct presenter *own = party->members[0].presenter;
    struct address address = party->play->hosting->address;
    if (!own_address_choose(&address))
        gg_say(text, "%s\n", _("This machine is on no network, so guests can only join from it."));
    for (const struct member *member = party->members + 1; member < party->members + party->count;
         member++) {
        if (!of_all && member_is_present(member))
            continue;
        char *command = invitation_command(
            &(struct invitation){address, party->play->hosting->codes[member->seat]});
        gg_say(text, _("To invite %s, send this line:"), presenter_name(own, member->seat));
        gg_say(text, "\n%s\n", command);
        free(command);
    }
}

static void describe_wait(const struct party *party, const struct presenter *presenter,
                          struct gg_text *text)
{
    struct gg_text names = {0};
    bool is_any_away = false;
    for (const struct member *member = party->members; member < party->members + party->count;
         member++) {
        if (member->presenter == presenter || !(member->question || member->is_awaited))
            continue;
        presenter_list_people(presenter, member->presenter, &names);
        is_any_away |= !member_is_present(member);
    }
    int mover = session_mover(presenter->session);
    if (is_any_away)
        gg_say(text, _("Waiting for %s to join..."), names.data);
    else if (names.length > 0)
        gg_say(text, _("Waiting for %s..."), names.data);
    else if (mover != GG_NOBODY && !session_mover_is_person(presenter->session))
        gg_say(text, _("%s is thinking..."), presenter_name(presenter, mover));
}

static void pose_idle(struct party *party, struct member *member)
{
    struct gg_text text = {0};
    if (!member->guest && party->is_about_to_quit) {
        gg_say(&text, "%s", question_before_quitting());
    } else {
        if (!member->guest && !party->has_begun)
            add_invitations(party, false, &text);
        describe_wait(party, member->presenter, &text);
    }
    if (member->idle.text && strcmp(member->idle.text, text.data) == 0)
        return;
    member->idle_text = text;
    member->idle =
        (struct question){member->idle_text.data, .is_idle = true,
                          .shortcuts = {{prompt_word_say()},
                                        {_(prompt_word_name(GG_WORD_RULES))},
                                        {_(prompt_word_name(GG_WORD_QUIT))},
                                        {"?", .label = _(prompt_word_name(GG_WORD_HELP))}}};
    member->presenter->display->pose(member->presenter->display, &member->idle);
}

void party_pose_idle(struct party *party)
{
    struct member *member = party->members;
    presenters_foreach (each, &party->play->presenters) {
        if (member->question && !member->guest)
            party->is_about_to_quit = false; /* a real question has taken its place */
        if (!member->question && member_is_present(member))
            pose_idle(party, member);
        member++;
    }
}

static void confirm_remark(const struct party *party, struct presenter *speaker, const char *remark)
{
    presenter_say(speaker, _("You say: %s"), remark);
    for (const struct member *member = party->members; member < party->members + party->count;
         member++) {
        if (member_is_present(member))
            continue;
        struct gg_text name = {0};
        presenter_list_people(speaker, member->presenter, &name);
        presenter_say(speaker, _("%s is away, and does not hear it."), name.data);
    }
}

static void pass_on_remark(struct party *party, struct presenter *speaker, const char *remark)
{
    if (!*remark) {
        presenter_say(speaker, _("Type your words after it, as in: %s Good luck!"),
                      prompt_word_say());
        return;
    }
    if (strlen(remark) > MAX_REMARK) {
        presenter_say(speaker, _("That is too long to say; the limit is %d bytes."), MAX_REMARK);
        return;
    }
    char *harmless = unicode_harmless(remark);
    presenters_foreach (each, &party->play->presenters) {
        struct gg_text name = {0};
        presenter_list_people(each, speaker, &name);
        if (each == speaker)
            confirm_remark(party, each, harmless);
        else
            presenter_say(each, _("%s says: %s"), name.data, harmless);
    }
    free(harmless);
}

static void show_help(const struct party *party, const struct member *member)
{
    struct display *display = member->presenter->display;
    struct gg_text text = {0};
    gg_say(&text, "%s\n", _("While you wait, you can type one of these words:"));
    prompt_words_list_out_of_turn(&text);
    if (!member->guest) {
        gg_say(&text, "\n");
        add_invitations(party, true, &text);
    }
    display->explain(display, text.data);
}

/* The others play on meanwhile, so the question takes the place of "Waiting for...". */
static void quit_or_ask(struct party *party, const struct member *member)
{
    party->is_about_to_quit =
        party->has_had_guest && question_is_due_before_quitting(member->presenter);
    if (!party->is_about_to_quit)
        party->stop = GG_QUIT;
}

/* Returns whether the line was an answer to that question. Anything but a yes withdraws it. */
static bool hear_whether_to_quit(struct party *party, const struct member *member, const char *line)
{
    if (member->guest || !party->is_about_to_quit)
        return false;
    party->is_about_to_quit = false;
    int answer = prompt_word_read(line, NULL) == GG_WORD_QUIT ? 1 : answer_yes_or_no(line);
    if (answer == 1)
        party->stop = GG_QUIT;
    return answer >= 0;
}

static void obey_out_of_turn(struct party *party, const struct member *member, const char *line)
{
    enum gg_word word = prompt_word_read(line, NULL);
    if (word == GG_WORD_QUIT)
        quit_or_ask(party, member);
    else if (word == GG_WORD_HELP)
        show_help(party, member);
    else if (word == GG_WORD_BOARD && party->has_begun)
        presenter_show(member->presenter, SHOW_REQUESTED);
    else if (*line)
        question_respond(member->presenter, line, _("It is not your turn."));
}

/* A legal move wins over the word. */
static const char *remark_in(const struct member *member, const char *line)
{
    const char *remark = answer_after_say(line);
    return remark && member->question && member->question->wants_move &&
                   session_read(member->presenter->session, line, &(struct gg_text){0}) !=
                       GG_NOT_A_MOVE
               ? NULL
               : remark;
}

void party_hear(struct party *party, struct member *member, const char *line, bool is_current)
{
    if (hear_whether_to_quit(party, member, line))
        return;
    struct display *display = member->presenter->display;
    language_use(member->presenter->language);
    const char *remark = remark_in(member, line);
    if (member->guest && prompt_word_read(line, NULL) == GG_WORD_QUIT)
        party_let_leave(party, member);
    else if (remark)
        pass_on_remark(party, member->presenter, remark);
    else if (member->question && is_current)
        member_reply(member, line);
    else
        obey_out_of_turn(party, member, line);
    /* A guest's display takes one line for each time that it is asked. */
    if (is_current && (member->question || member->idle.text) && !party->stop)
        display->pose(display, member->question ? member->question : &member->idle);
    language_use(NULL);
}
