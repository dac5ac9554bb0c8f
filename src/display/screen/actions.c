#include "display/screen/actions.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/prompt_words.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/unicode.h"
#include "display/screen/input.h"
#include "display/screen/paint.h"

#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unistd.h>
#include <wctype.h>

enum { MAX_TYPED = 4096 };
static const double PACE_SECONDS = 0.5;

/* Paints and sleeps until there is a key, or the clock reaches `deadline` (0 for never). */
static struct key key_await(struct screen *screen, double deadline)
{
    enum { PATIENCE = 100 }; /* a terminal that has gone is always readable, and gives no key */
    struct key key;
    for (int empty_reads = 0; empty_reads < PATIENCE && !signals_interrupted();) {
        if (input_take(&key))
            return key;
        paint(screen);
        double left = deadline > 0 ? deadline - clock_seconds() : -1;
        if (deadline > 0 && left <= 0)
            return (struct key){.code = NO_KEY_IN_TIME};
        empty_reads += signals_wait(STDIN_FILENO, left) == WAKE_INPUT;
    }
    return (struct key){.code = NO_MORE_KEYS};
}

static int wrap(int value, int count)
{
    return (value % count + count) % count;
}

static void point_at(struct screen *screen, int column, int row)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    screen->cursor = (struct gg_point){wrap(column, grid->columns), wrap(row, grid->rows)};
}

/* Returns whether the click was on a cell, which is then pointed at. */
static bool click(struct screen *screen, const MEVENT *mouse)
{
    const struct picture_grid *grid = picture_active_grid(screen->picture);
    const struct hotspot *at = &screen->hotspot;
    int x = mouse->x - at->left;
    int y = mouse->y - at->top;
    if (at->pitch == 0 || x < 0 || y < 0 || x / at->pitch >= grid->columns ||
        y / at->line_pitch >= grid->rows || y % at->line_pitch != 0)
        return false;
    point_at(screen, x / at->pitch, y / at->line_pitch);
    return true;
}

/* Returns whether the key plays the move that is pointed at. */
static bool aim(struct screen *screen, const struct key *key)
{
    if (key->character == '\t' || (key->code == KEY_MOUSE && (key->mouse.bstate & BUTTON3_PRESSED)))
        screen->turns++;
    point_at(screen, screen->cursor.column + (key->code == KEY_RIGHT) - (key->code == KEY_LEFT),
             screen->cursor.row + (key->code == KEY_DOWN) - (key->code == KEY_UP));
    if (key->code == KEY_MOUSE)
        return (key->mouse.bstate & BUTTON1_PRESSED) && click(screen, &key->mouse);
    return key->code == KEY_ENTER && screen->typed.length == 0;
}

static void type(struct buffer *typed, wint_t character)
{
    char local[MB_LEN_MAX + 1] = "";
    if (typed->length >= MAX_TYPED || wctomb(local, (wchar_t)character) < 0)
        return;
    uint8_t *text = u8_strconv_from_encoding(local, nl_langinfo(CODESET), iconveh_question_mark);
    if (text)
        unicode_add_harmless(typed, (const char *)text, "");
    free(text);
}

static void edit(struct buffer *typed, const struct key *key)
{
    const char *text = buffer_text(typed);
    if (key->code == KEY_BACKSPACE)
        buffer_truncate(typed, (size_t)(characters_last(text) - text));
    else if (key->character == ESCAPE || key->character == CONTROL('U'))
        buffer_truncate(typed, 0);
    else if (key->code == 0 && iswprint(key->character))
        type(typed, key->character);
}

/* Returns whether the page has used the key up. A letter closes it, and is typed all the same. */
static bool turn_page(struct screen *screen, const struct key *key)
{
    screen->page_scroll += (key->code == KEY_DOWN) - (key->code == KEY_UP);
    if (key->code == KEY_DOWN || key->code == KEY_UP)
        return true;
    free(screen->page);
    screen->page = NULL;
    return key->code != 0 || !iswalnum(key->character);
}

/* Returns whether the key ends the answer. */
static bool handle(struct screen *screen, const struct key *key)
{
    struct buffer *typed = &screen->typed;
    if (key->code == KEY_RESIZE || (screen->page && turn_page(screen, key)))
        return false;
    if (screen->question->single_key) {
        edit(typed, key->code == KEY_LEFT ? &(struct key){.character = 'b'} : key);
        return typed->length > 0 || key->code == KEY_RIGHT || key->code == KEY_ENTER;
    }
    if (screen_is_aiming(screen) && !screen->too_small && aim(screen, key)) {
        buffer_truncate(typed, 0);
        buffer_add(typed, screen_aim(screen)->aim.text);
        return true;
    }
    if (key->character == CONTROL('D') && typed->length == 0) {
        buffer_add(typed, prompt_word_name(GG_WORD_QUIT));
        return true;
    }
    edit(typed, key);
    return key->code == KEY_ENTER || strcmp(buffer_text(typed), "?") == 0;
}

const char *actions_ask(struct display *display, const struct question *question,
                        struct gg_text *why)
{
    struct screen *screen = (struct screen *)display;
    screen->question = question;
    buffer_truncate(&screen->typed, 0);
    if (screen_is_aiming(screen))
        point_at(screen, screen->cursor.column, screen->cursor.row);
    paint(screen); /* so that a click that is waiting finds the cells where they are now */
    struct key key;
    do
        key = key_await(screen, 0);
    while (key.code != NO_MORE_KEYS && !handle(screen, &key));
    screen->question = NULL;
    screen->logged_before_move = screen->logged;
    if (key.code != NO_MORE_KEYS)
        return screen->typed.data ? text_trim(screen->typed.data) : "";
    gg_say(why, _("the terminal has gone"));
    return NULL;
}

/* Returns whether the key picks the selected item. */
static bool steer(struct menu *menu, const struct key *key)
{
    int named = -1;
    if (key->code == KEY_MOUSE && (key->mouse.bstate & BUTTON1_PRESSED) &&
        key->mouse.y >= menu->top)
        named = key->mouse.y - menu->top + menu->first_shown;
    if (key->character >= '1' && key->character <= '9')
        named = (int)key->character - '1';
    bool is_named = named >= 0 && named < menu->items.count;
    int step = (key->code == KEY_DOWN) - (key->code == KEY_UP);
    menu->selected = is_named ? named : wrap(menu->selected + step, menu->items.count);
    return key->code == KEY_ENTER || (is_named && key->code == KEY_MOUSE);
}

static bool is_quit(const struct key *key)
{
    return key->code == NO_MORE_KEYS || key->character == 'q' || key->character == ESCAPE ||
           key->character == CONTROL('D');
}

int actions_pick(struct display *display, const char *title, struct words items, int usual)
{
    struct screen *screen = (struct screen *)display;
    struct menu menu = {title, items, usual};
    screen->menu = &menu;
    struct key key;
    do
        key = key_await(screen, 0);
    while (!is_quit(&key) && !steer(&menu, &key));
    screen->menu = NULL;
    if (key.character == ESCAPE)
        return PICK_BACK;
    return is_quit(&key) ? PICK_QUIT : menu.selected;
}

/* A person's keys are left waiting for their next turn, and hurry the program along. */
bool actions_pace(struct display *display, bool only_watchers)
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
        key = key_await(screen, deadline);
    while (key.code != NO_KEY_IN_TIME && key.character != ' ' && !is_quit(&key));
    screen->logged_before_move = screen->logged;
    return !is_quit(&key);
}
