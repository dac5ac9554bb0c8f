#include "display/screen/keys.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/unicode.h"
#include "display/screen/aiming.h"
#include "display/screen/game_page.h"
#include "display/screen/notices.h"
#include "display/screen/paint.h"

#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <uniconv.h>
#include <unistd.h>
#include <wctype.h>

enum { MAX_TYPED = 4096 };

/* ---- The line that is being typed ---- */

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

/* Line breaks and tabs make one space, and none at the start. */
static void paste(struct buffer *typed, wint_t character)
{
    if (!iswspace(character) && iswprint(character))
        type(typed, character);
    else if (iswspace(character) && typed->length > 0 &&
             (character == ' ' || typed->data[typed->length - 1] != ' '))
        type(typed, ' ');
}

static void edit_line(struct buffer *typed, const struct key *key)
{
    const char *text = buffer_text(typed);
    if (key->code == KEY_BACKSPACE)
        buffer_truncate(typed, (size_t)(characters_last(text) - text));
    else if (key->character == ESCAPE || key->character == CONTROL('U'))
        buffer_truncate(typed, 0);
    else if (key->code == PASTED_KEY)
        paste(typed, key->pasted);
    else if (key->code == 0 && iswprint(key->character))
        type(typed, key->character);
}

/* Clears the line, and returns what it held: trimmed, and valid until the next. */
static const char *take_line(struct screen *screen)
{
    free(screen->line);
    screen->line = duplicate(buffer_text(&screen->typed));
    buffer_truncate(&screen->typed, 0);
    return text_trim(screen->line);
}

/* ---- In a game, where the cursor and the mouse only fill in that line ---- */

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
    return key->character == CONTROL('D') ? "quit" : NULL;
}

/* Returns whether the key is one for the next question. Whoever starts to type has moved on. */
static bool keep_key(struct screen *screen, const struct key *key)
{
    bool is_for_later = input_is_click(key);
    for (enum shortcut_key each = SHORTCUT_ENTER; each <= SHORTCUT_DOWN; each++)
        is_for_later |= each != SHORTCUT_ESCAPE && input_is_shortcut(key, each);
    if (!is_for_later)
        screen->kept_count = 0;
    if (screen->kept_count == 0)
        screen->first_kept_at = clock_seconds();
    if (is_for_later && screen->kept_count < MOST_KEPT_KEYS)
        screen->kept[screen->kept_count++] = *key;
    return is_for_later;
}

/* Returns whether the key or the click ends the answer. */
static bool press_in_game(struct screen *screen, const struct button *pressed)
{
    const struct question *question = screen->question;
    const struct key *key = &pressed->key;
    bool is_aiming = screen_is_aiming(screen);
    bool is_blank = screen->typed.length == 0;
    if (key->code == KEY_RESIZE || (screen->page && game_page_take_key(screen, key)) ||
        (is_aiming && aiming_steer(screen, key)))
        return false;
    if (key->character == '\t' && notices_have_more_codes(screen)) {
        screen->notice = (screen->notice + 1) % screen->notice_count;
        return false;
    }
    if (key->code == KEY_PPAGE && screen->logged > 0) {
        game_page_open_log(screen);
        return false;
    }
    const char *answer =
        pressed->answer || !is_blank ? pressed->answer : find_shortcut(question, key);
    if (answer && question->keeps_keys) /* such as undo, after which they would aim amiss */
        screen->kept_count = 0;
    if (answer)
        return answer_with(screen, answer);
    if (question->keeps_keys && is_blank && keep_key(screen, key))
        return true;
    if (is_aiming && input_is_click(key))
        return answer_with(screen, aiming_click(screen, key));
    if (key->code == KEY_ENTER)
        return !is_aiming || !aiming_enter(screen, &answer) || answer_with(screen, answer);
    bool is_pasted = key->code == PASTED_KEY;
    if (!is_pasted || !question->single_key)
        edit_line(&screen->typed, key);
    if (is_aiming)
        aiming_follow_typing(screen);
    return !is_pasted && screen->typed.length > 0 &&
           (question->single_key || strcmp(screen->typed.data, "?") == 0);
}

static const char *end_answer(struct screen *screen)
{
    screen->cursor.is_aimed = false;
    if (screen_is_aiming(screen))
        aiming_start_again(screen);
    if (!screen->question->keeps_keys)
        screen->logged_before_move = screen->logged;
    return take_line(screen);
}

/* ---- In a menu ---- */

/* One step goes round from end to end; a page or the wheel stops there. */
static void move_selection(struct menu *menu, const struct key *key)
{
    int wanted = menu->selected + input_scrolling(key);
    if (key->code == KEY_UP || key->code == KEY_DOWN)
        menu->selected = (wanted + menu->count) % menu->count;
    else
        menu->selected = larger(0, smaller(wanted, menu->count - 1));
}

/* MENU_MOVED also stands for a key that does nothing. */
static enum menu_action act_on_menu(struct screen *screen, const struct button *pressed)
{
    struct menu *menu = screen_menu(screen);
    const struct key *key = &pressed->key;
    /* Whoever starts to type a name must not quit at its q. */
    buffer_truncate(&screen->typed, 0);
    if (menu->count > 0 && menu->items[menu->selected].is_typed && key->character != ' ')
        edit_line(&screen->typed, key);
    if (screen->typed.length > 0)
        return MENU_PICKED;
    if (key->character == 'q' || key->character == CONTROL('D'))
        return MENU_QUIT;
    if (!menu->is_home && (key->character == ESCAPE || key->code == KEY_BACKSPACE))
        return MENU_BACK;
    if (menu->count == 0) {
        screen->scroll += input_scrolling(key);
        return key->code == KEY_ENTER ? MENU_BACK : MENU_MOVED;
    }
    if (pressed->item != NO_ITEM)
        menu->selected = pressed->item;
    move_selection(menu, key);
    if (menu->items[menu->selected].has_steps && (key->code == KEY_LEFT || key->code == KEY_RIGHT))
        return key->code == KEY_LEFT ? MENU_LESS : MENU_MORE;
    return key->code == KEY_ENTER || key->character == ' ' ? MENU_PICKED : MENU_MOVED;
}

/* Returns the answer once the menu has an action, or else NULL. The first letter of a value stays
   on the line for the question that follows. */
static const char *press_in_menu(struct screen *screen, const struct button *pressed)
{
    struct menu *menu = screen_menu(screen);
    const struct key *key = &pressed->key;
    int selected = menu->selected;
    if (!menu->is_editing) {
        menu->action = act_on_menu(screen, pressed);
        return menu->action != MENU_MOVED || menu->selected != selected ? "" : NULL;
    }
    edit_line(&screen->typed, key);
    menu->action = key->code == KEY_ENTER ? MENU_PICKED : MENU_BACK;
    return key->code == KEY_ENTER || key->character == ESCAPE ? take_line(screen) : NULL;
}

/* ---- Taking keys ---- */

/* A click may have waited while the screen changed, so it goes by what is there now. Buttons that
   were painted later lie on top. */
static struct button find_button(struct screen *screen, struct key key)
{
    if (input_is_click(&key)) {
        paint(screen);
        for (int i = screen->button_count; i-- > 0;)
            if (area_holds(screen->buttons[i].area, key.mouse.x, key.mouse.y))
                return screen->buttons[i];
    }
    return (struct button){.key = key, .item = NO_ITEM};
}

/* Kept keys were meant for a move, so they answer no other question, such as whether to play again.
   And those that were pressed long ago, during a long thought, must not make one by surprise. */
static bool take_kept_key(struct screen *screen, struct key *key)
{
    static const double LONGEST_KEPT_SECONDS = 3;
    if (screen->kept_count == 0 || screen->question->keeps_keys)
        return false;
    if (!screen->question->wants_move ||
        clock_seconds() - screen->first_kept_at > LONGEST_KEPT_SECONDS) {
        screen->kept_count = 0;
        return false;
    }
    *key = screen->kept[0];
    memmove(screen->kept, screen->kept + 1, (size_t)--screen->kept_count * sizeof *key);
    return true;
}

enum reply keys_poll(struct screen *screen, const char **line, struct gg_text *why)
{
    enum { PATIENCE = 100 }; /* a terminal that has gone is always readable, and gives no key */
    for (int empty_reads = 0; empty_reads < PATIENCE;) {
        struct key key;
        if (!take_kept_key(screen, &key) && !input_take(&key)) {
            if (signals_wait(STDIN_FILENO, 0) != WAKE_INPUT)
                return REPLY_NOT_YET;
            empty_reads++;
            continue;
        }
        struct button pressed = find_button(screen, key);
        if (screen_menu(screen))
            *line = press_in_menu(screen, &pressed);
        else
            *line = press_in_game(screen, &pressed) ? end_answer(screen) : NULL;
        if (*line)
            return REPLY_LINE;
    }
    gg_say(why, _("the terminal has gone"));
    return REPLY_NEVER;
}
