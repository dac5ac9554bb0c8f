#include "display/screen/input.h"

#include "base/system.h"
#include "display/terminal_mode.h"

#include <limits.h>
#include <wchar.h>

/* How long the rest of a key may be in coming: after a lone Escape, and in mid-sequence. */
enum { ESCAPE_DELAY_MS = 50, SEQUENCE_DELAY_MS = 500 };

enum { KEYPAD = 0x4000 }; /* plus a character: a key code that curses does not use */

#ifdef BUTTON5_PRESSED
#define WHEEL_DOWN BUTTON5_PRESSED
#else
#define WHEEL_DOWN 0 /* older curses has no room for a fifth button */
#endif

/* Terminfo lacks these for tmux and screen, and elsewhere names them as other keys. */
static void define_keypad(void)
{
    static const char sent[] = "MXjklmnopqrstuvwxy";
    static const char meant[] = "\r=*+,-./0123456789";
    for (size_t i = 0; sent[i]; i++)
        define_key((const char[]){ESCAPE, 'O', sent[i], '\0'}, KEYPAD + meant[i]);
}

void input_start(void)
{
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    define_keypad();
    input_use_mouse(true);
    mouseinterval(0);
}

void input_use_mouse(bool is_used)
{
    mousemask(is_used ? BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | WHEEL_DOWN : 0, NULL);
}

static int await_byte(void)
{
    timeout(SEQUENCE_DELAY_MS);
    int byte = getch();
    nodelay(stdscr, true);
    return byte;
}

/* Curses' own decoding takes a byte that the locale lacks for a failure, and drops what follows. */
static struct key decode_character(int first)
{
    mbstate_t state = {0};
    wchar_t character;
    for (int byte = first, count = 0; byte != ERR; byte = await_byte(), count++) {
        size_t size =
            byte > UCHAR_MAX ? (size_t)-1 : mbrtowc(&character, &(char){(char)byte}, 1, &state);
        if (size <= 1)
            return (struct key){.character = (wint_t)character};
        if (size == (size_t)-1 && count > 0)
            ungetch(byte);
        if (size == (size_t)-1)
            break;
    }
    return (struct key){.code = UNKNOWN_KEY};
}

/* Parameters and then a final byte, as in ECMA-48. Linux's F1 is ESC [ [ A, and rxvt ends in $. */
static void read_control_sequence(void)
{
    struct buffer sequence = {0};
    int byte = await_byte();
    if (byte == '[')
        byte = await_byte();
    for (; byte >= ' ' && byte < '@' && byte != '$'; byte = await_byte())
        buffer_repeat(&sequence, (char)byte, 1);
    if (byte >= ' ' && byte <= '~')
        buffer_repeat(&sequence, (char)byte, 1);
    else if (byte != ERR)
        ungetch(byte);
    terminal_mode_note_sequence(buffer_text(&sequence));
    buffer_free(&sequence);
}

/* A terminal's answer to a query, which ends in BEL or in ESC \. */
static void skip_control_string(void)
{
    int byte;
    while ((byte = await_byte()) != ERR && byte != '\a' && byte != ESCAPE)
        continue;
    if (byte == ESCAPE)
        await_byte();
}

/* Curses hands over a sequence that it does not know as Escape and then text. So it does a key with
   Alt, whose two bytes come `at_once`. But tmux sends Escape and a letter typed soon after in the
   same way, so that is still Escape: half a move must not stay on the line. */
static struct key decode_escape(bool at_once)
{
    int next = getch();
    if (next == '[' || next == 'O') {
        read_control_sequence();
        return (struct key){.code = UNKNOWN_KEY};
    }
    if (next == ']' || next == 'P' || next == '_' || next == '^') {
        skip_control_string();
        return (struct key){.code = UNKNOWN_KEY};
    }
    if (at_once && next != ERR && next != ESCAPE && next <= UCHAR_MAX)
        decode_character(next);
    else if (next != ERR)
        ungetch(next);
    return (struct key){.character = ESCAPE};
}

/* It remembers across displays, since a click in a menu can start a game, which opens its own. */
static bool is_second_click(const MEVENT *mouse)
{
    static const double DOUBLE_CLICK_SECONDS = 0.4;
    static MEVENT latest;
    static double latest_time;
    double now = clock_seconds();
    bool is_second =
        mouse->x == latest.x && mouse->y == latest.y && now - latest_time < DOUBLE_CLICK_SECONDS;
    latest = *mouse;
    latest_time = now;
    return is_second;
}

/* Only the mark that ends a paste is a sequence, and nothing in it is a key. The mark may come in
   pieces, and it must not be missed. */
static struct key decode_pasted(int code)
{
    if (code == ESCAPE) {
        int next = await_byte();
        if (next == '[')
            read_control_sequence();
        else if (next != ERR)
            ungetch(next);
    }
    wint_t character = code > UCHAR_MAX ? 0 : decode_character(code).character;
    return (struct key){PASTED_KEY, .pasted = character};
}

bool input_take(struct key *key)
{
    double asked = clock_seconds();
    int code = getch();
    if (code == ERR)
        return false;
    if (terminal_mode_is_pasting()) {
        *key = decode_pasted(code);
        return true;
    }
    if (code >= KEYPAD)
        code -= KEYPAD;
    if (code == ESCAPE)
        *key = decode_escape(clock_seconds() - asked < 0.002);
    else
        *key = code > UCHAR_MAX ? (struct key){.code = code} : decode_character(code);
    if (code == '\n' || code == '\r')
        key->code = KEY_ENTER;
    if (code == DELETE || code == '\b')
        key->code = KEY_BACKSPACE;
    if (code == CONTROL('L'))
        clearok(curscr, true);
    if (code == KEY_MOUSE && getmouse(&key->mouse) != OK)
        key->mouse.bstate = 0;
    key->is_second_click = input_is_click(key) && is_second_click(&key->mouse);
    return true;
}

struct key input_shortcut_key(enum shortcut_key shortcut)
{
    static const struct key keys[] = {
        [SHORTCUT_NONE] = {UNKNOWN_KEY},
        [SHORTCUT_ENTER] = {KEY_ENTER},
        [SHORTCUT_SPACE] = {0, ' '},
        [SHORTCUT_ESCAPE] = {0, ESCAPE},
        [SHORTCUT_BACKSPACE] = {KEY_BACKSPACE},
        [SHORTCUT_TAB] = {0, '\t'},
        [SHORTCUT_LEFT] = {KEY_LEFT},
        [SHORTCUT_RIGHT] = {KEY_RIGHT},
        [SHORTCUT_UP] = {KEY_UP},
        [SHORTCUT_DOWN] = {KEY_DOWN},
    };
    return keys[shortcut];
}

bool input_is_shortcut(const struct key *key, enum shortcut_key shortcut)
{
    struct key wanted = input_shortcut_key(shortcut);
    return shortcut != SHORTCUT_NONE && key->code == wanted.code &&
           (key->code != 0 || key->character == wanted.character);
}

int input_scrolling(const struct key *key)
{
    enum { PAGE = 8 };
    if (key->code == KEY_MOUSE)
        return ((key->mouse.bstate & WHEEL_DOWN) != 0) -
               ((key->mouse.bstate & BUTTON4_PRESSED) != 0);
    return (key->code == KEY_DOWN) - (key->code == KEY_UP) +
           PAGE * ((key->code == KEY_NPAGE) - (key->code == KEY_PPAGE));
}
