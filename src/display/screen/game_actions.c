#include "display/screen/game_actions.h"

#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/signals.h"
#include "base/system.h"
#include "display/screen/aiming.h"
#include "display/screen/game_page.h"
#include "display/screen/keys.h"
#include "display/screen/paint.h"

#include <unistd.h>

/* Returns whether there is one. */
static bool answer_with(struct screen *screen, const char *answer)
{
    if (!answer)
        return false;
    buffer_truncate(&screen->typed, 0);
    buffer_add(&screen->typed, answer);
    return true;
}

/* The answer that a key stands for on an empty line, or NULL. */
static const char *find_shortcut(const struct question *question, const struct key *key)
{
    for (const struct shortcut *each = question->shortcuts; each->answer; each++)
        if (input_is_shortcut(key, each->key))
            return each->answer;
    return key->character == CONTROL('D') ? prompt_word_name(GG_WORD_QUIT) : NULL;
}

/* Returns whether the key or the click ends the answer. */
static bool handle(struct screen *screen, const struct question *question,
                   const struct button *pressed)
{
    const struct key *key = &pressed->key;
    bool is_aiming = screen_is_aiming(screen);
    bool is_blank = screen->typed.length == 0;
    if (key->code == KEY_RESIZE || (screen->page && game_page_take_key(screen, key)) ||
        (is_aiming && aiming_steer(screen, key)))
        return false;
    if (key->code == KEY_PPAGE && screen->logged > 0) {
        game_page_open_log(screen);
        return false;
    }
    const char *answer =
        pressed->answer || !is_blank ? pressed->answer : find_shortcut(question, key);
    if (answer)
        return answer_with(screen, answer);
    if (is_aiming && input_is_click(key))
        return answer_with(screen, aiming_click(screen, key));
    if (key->code == KEY_ENTER)
        return !is_aiming || !aiming_enter(screen, &answer) || answer_with(screen, answer);
    bool is_pasted = key->code == PASTED_KEY;
    if (!is_pasted || !question->single_key)
        keys_edit(&screen->typed, key);
    if (is_aiming)
        aiming_follow_typing(screen);
    return !is_pasted && screen->typed.length > 0 &&
           (question->single_key || strcmp(screen->typed.data, "?") == 0);
}

void game_actions_pose(struct display *display, const struct question *question)
{
    struct screen *screen = (struct screen *)display;
    screen->question = question;
    bool has_text_to_copy = question && question->is_idle && !screen->picture;
    if (has_text_to_copy != screen->has_text_to_copy)
        input_use_mouse(!has_text_to_copy);
    screen->has_text_to_copy = has_text_to_copy;
    aiming_place_cursor(screen);
}

/* Takes keys until they make an answer, or the clock reaches `deadline` (0 for never). */
static enum reply await_reply(struct screen *screen, double deadline, const char **line,
                              struct gg_text *why)
{
    const struct question *question = screen->question;
    if (!question)
        return REPLY_NOT_YET; /* the keys wait for one */
    struct button pressed;
    do {
        pressed = keys_await(screen, deadline);
        if (pressed.key.code == NO_KEY_IN_TIME)
            return REPLY_NOT_YET;
    } while (pressed.key.code != NO_MORE_KEYS && !handle(screen, question, &pressed));
    screen->cursor.is_aimed = false;
    if (screen_is_aiming(screen))
        aiming_start_again(screen);
    screen->logged_before_move = screen->logged;
    if (pressed.key.code == NO_MORE_KEYS) {
        gg_say(why, _("the terminal has gone"));
        return REPLY_NEVER;
    }
    *line = keys_take_line(screen);
    return REPLY_LINE;
}

enum reply game_actions_poll(struct display *display, const char **line, struct gg_text *why)
{
    return await_reply((struct screen *)display, clock_seconds(), line, why);
}

const char *game_actions_ask(struct display *display, const struct question *question,
                             struct gg_text *why)
{
    const char *line = NULL;
    game_actions_pose(display, question);
    await_reply((struct screen *)display, 0, &line, why);
    game_actions_pose(display, NULL);
    return line;
}

static bool is_quit(const struct key *key)
{
    return key->code == NO_MORE_KEYS || key->character == 'q' || key->character == ESCAPE ||
           key->character == CONTROL('D');
}

/* A person's keys are left waiting for their next turn, and hurry the program along. */
bool game_actions_pace(struct display *display, bool only_watchers)
{
    struct screen *screen = (struct screen *)display;
    double deadline = clock_seconds() + PACE_SECONDS;
    screen->only_watchers = only_watchers;
    if (!only_watchers) {
        paint(screen);
        signals_wait(STDIN_FILENO, PACE_SECONDS);
        return true;
    }
    struct key key;
    do
        key = keys_await(screen, deadline).key;
    while (key.code != NO_KEY_IN_TIME && key.character != ' ' && !is_quit(&key));
    screen->logged_before_move = screen->logged;
    return !is_quit(&key);
}
