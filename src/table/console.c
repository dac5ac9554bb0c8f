#include "table/console.h"

#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/unicode.h"
#include "table/questions.h"
#include "table/save_by_hand.h"

#include <string.h>

static struct presenter *presenter_of(struct gg_console *service)
{
    return ((struct console *)service)->presenter;
}

static bool is_to_move(const struct console *console)
{
    const struct session *session = console->presenter->session;
    int mover = session_mover(session);
    return mover != GG_NOBODY && session_deal(session)->players[mover] == console->player;
}

static struct shortcut word_shortcut(enum gg_word word)
{
    return (struct shortcut){_(prompt_word_name(word))};
}

/* Returns where the next shortcut goes. */
static struct shortcut *offer_keys(const struct session *session, struct shortcut *next)
{
    static const enum shortcut_key keys[] = {
        [GG_KEY_LEFT] = SHORTCUT_LEFT,   [GG_KEY_UP] = SHORTCUT_UP,
        [GG_KEY_DOWN] = SHORTCUT_DOWN,   [GG_KEY_RIGHT] = SHORTCUT_RIGHT,
        [GG_KEY_SPACE] = SHORTCUT_SPACE, [GG_KEY_ENTER] = SHORTCUT_ENTER};
    struct gg_binding binding;
    for (int i = 0; session_binding(session, i, &binding); i++)
        if ((size_t)binding.key < COUNT(keys))
            *next++ = (struct shortcut){binding.move, keys[binding.key], binding.label};
    return next;
}

/* Those of the prompt's words that would do something now. */
static void offer_words(const struct presenter *presenter, struct shortcut *next)
{
    struct session *session = presenter->session;
    if (session_read(session, _("random"), &(struct gg_text){0}) == GG_ANY_MOVE)
        *next++ = (struct shortcut){_("random")};
    if (presenter->picture.shade)
        *next++ = (struct shortcut){word_shortcut(GG_WORD_SHADE).answer, SHORTCUT_TAB,
                                    word_shortcut(GG_WORD_SHADE).answer};
    if (session_can_undo(session))
        *next++ = word_shortcut(GG_WORD_UNDO);
    if (session_has_advice(session))
        *next++ = word_shortcut(GG_WORD_SUGGEST);
    if (presenter->party)
        *next++ = (struct shortcut){prompt_word_say()};
    *next++ = word_shortcut(GG_WORD_RESIGN);
    *next++ = word_shortcut(GG_WORD_QUIT);
    *next = (struct shortcut){"?", .label = word_shortcut(GG_WORD_HELP).answer};
}

/* Has a person at a terminal confirm a word that would cost the game. Returns as the next does. */
static const char *confirm_word(const struct console *console, enum gg_word word, const char *line)
{
    struct presenter *presenter = console->presenter;
    if (word == GG_WORD_RESIGN) {
        int sure =
            question_sure(presenter, _("Do you really want to give up? (yes/no)"), _("give up"));
        return sure == 0 ? NULL : prompt_word_name(sure == 1 ? word : GG_WORD_QUIT);
    }
    if (word != GG_WORD_QUIT)
        return line;
    return question_may_quit(presenter) ? prompt_word_name(word) : NULL;
}

/* Sees to what is the host's business in an answer to the question for a move. Returns the answer
   for the player, or NULL to ask again. */
static const char *take_own_words(const struct console *console, const char *line)
{
    struct presenter *presenter = console->presenter;
    int move = session_read(presenter->session, line, &(struct gg_text){0});
    enum gg_word word = prompt_word_read(line, NULL);
    presenter_point_at(presenter, move, false);
    if (word == GG_WORD_SHADE && move == GG_NOT_A_MOVE && presenter_toggle_shade(presenter))
        return NULL;
    return presenter->display->interactive ? confirm_word(console, word, line) : line;
}

static const char *ask(struct gg_console *service, const char *text, struct gg_text *why)
{
    const struct console *console = (struct console *)service;
    struct presenter *presenter = console->presenter;
    if (!presenter)
        return NULL;
    struct question question = {text, .wants_move = is_to_move(console)};
    presenter_refresh(presenter);
    if (question.wants_move && presenter->display->redraws)
        offer_words(presenter, offer_keys(presenter->session, question.shortcuts));
    for (;;) {
        const char *line = question_ask(presenter, &question, why);
        if (!line || !question.wants_move || (line = take_own_words(console, line)))
            return line;
    }
}

static void tell(struct gg_console *service, const char *text)
{
    if (!presenter_of(service))
        return;
    struct display *display = presenter_of(service)->display;
    (strchr(text, '\n') ? display->explain : display->tell)(display, text);
}

static void show_board(struct gg_console *service)
{
    if (presenter_of(service))
        presenter_show(presenter_of(service), SHOW_REQUESTED);
}

static void show_rules(struct gg_console *service)
{
    if (presenter_of(service))
        presenter_show_rules(presenter_of(service));
}

static void show_advice(struct gg_console *service, int move, const struct gg_advice *advice)
{
    const struct console *console = (struct console *)service;
    if (!console->presenter)
        return;
    presenter_show_advice(console->presenter, move, advice);
    presenters_tell_about(console->all, console->presenter,
                          N_("%s has asked the computer to suggest a move."));
}

static void save(struct gg_console *service, const char *path)
{
    const struct console *console = (struct console *)service;
    if (!console->presenter)
        return;
    if (console->presenter != presenters_own(console->all))
        presenter_say(console->presenter, "%s", hosting_way_back(saving_retry(console->saving)));
    else if (*path)
        save_by_hand(console->saving, path);
    else
        saving_on_request(console->saving);
}

struct gg_console *console_init(struct console *console)
{
    *console = (struct console){
        {ask, unicode_after_word, tell, show_board, show_rules, show_advice, save}};
    return &console->service;
}

void console_attach(struct console *console, const struct player *player,
                    struct presenter *presenter, struct presenters *all, struct saving *saving)
{
    *console = (struct console){console->service, player, presenter, all, saving};
}
