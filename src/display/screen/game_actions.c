#include "display/screen/game_actions.h"

#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/signals.h"
#include "base/system.h"
#include "display/screen/game_page.h"
#include "display/screen/keys.h"
#include "display/screen/paint.h"

#include <unistd.h>

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static void point_at(struct screen *screen, int column, int row)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    screen->cursor.pointing.at =
        (struct gg_point){wrap(column, grid->columns), wrap(row, grid->rows)};
}

/* It stays where it was. On a large grid it starts in the middle, which is far from the corner. */
void game_actions_place_cursor(struct screen *screen)
{
    enum { LARGEST_FROM_THE_CORNER = 10 };
    if (!screen_is_aiming(screen))
        return;
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    struct gg_point at = screen->cursor.pointing.at;
    if (!screen->cursor.is_placed && smaller(grid->columns, grid->rows) > LARGEST_FROM_THE_CORNER)
        at = (struct gg_point){grid->columns / 2, grid->rows / 2};
    screen->cursor.is_placed = true;
    point_at(screen, at.column, at.row);
}

/* Returns whether the click was in a cell, and not on a line. That cell is then pointed at. */
static bool point_at_click(struct screen *screen, const MEVENT *mouse)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        struct gg_point at = {cell % grid->columns, cell / grid->columns};
        if (area_holds(cell_map_area(screen->aimed_cells, at), mouse->x, mouse->y)) {
            screen->cursor.pointing.at = at;
            return true;
        }
    }
    return false;
}

/* Returns whether the key belongs to the cursor. */
static bool steer(struct screen *screen, const struct key *key)
{
    struct cursor *cursor = &screen->cursor;
    bool is_right_click = key->code == KEY_MOUSE && (key->mouse.bstate & BUTTON3_PRESSED);
    int across = (key->code == KEY_RIGHT) - (key->code == KEY_LEFT);
    int down = (key->code == KEY_DOWN) - (key->code == KEY_UP);
    if ((key->character == '\t' || is_right_click) && screen_can_turn(screen))
        cursor->pointing.turns++;
    else if (!across && !down && !(key->character == ' ' && screen->typed.length == 0))
        return false;
    if (is_right_click)
        point_at_click(screen, &key->mouse);
    point_at(screen, cursor->pointing.at.column + across, cursor->pointing.at.row + down);
    cursor->is_aimed = true;
    return true;
}

static void follow_typing(struct screen *screen)
{
    const struct picture *picture = screen->picture;
    for (int move = 0; move < picture->move_count; move++) {
        if (!text_same(picture->moves[move], buffer_text(&screen->typed)))
            continue;
        picture_find_move(picture, move, &screen->cursor.pointing);
        screen->cursor.is_aimed = false; /* should the line be cleared, Enter must not play it */
    }
}

static bool answer_with(struct screen *screen, const char *answer)
{
    buffer_truncate(&screen->typed, 0);
    buffer_add(&screen->typed, answer);
    return true;
}

/* A stray Enter must not make a move. Returns whether this one does. */
static bool enter_alone(struct screen *screen)
{
    if (screen->cursor.is_aimed && !screen->too_small)
        return answer_with(screen, screen_aim(screen)->aim.text);
    const char *advice = _("First aim with the arrow keys or Space, or type a move.");
    if (screen->logged == 0 || strcmp(screen_log_line(screen, 0), advice) != 0)
        screen->display.tell(&screen->display, advice);
    return false;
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
        (is_aiming && steer(screen, key)))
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
        return !key->is_second_click && point_at_click(screen, &key->mouse) &&
               answer_with(screen, screen_aim(screen)->aim.text);
    if (key->code == KEY_ENTER)
        return !is_aiming || !is_blank || enter_alone(screen);
    keys_edit(&screen->typed, key);
    if (is_aiming)
        follow_typing(screen);
    return screen->typed.length > 0 &&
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
    game_actions_place_cursor(screen);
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
