/* The full-screen display: it keeps what it is shown, and has keys.c and paint.c do the rest. */
#include "display/output.h"
#include "display/print_problems.h"
#include "display/screen/aiming.h"
#include "display/screen/game_page.h"
#include "display/screen/keys.h"
#include "display/screen/paint.h"
#include "display/terminal_mode.h"
#include "display/text_grids.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The parting text starts afresh with each picture: its grids, then what is told after it. */
static void show(struct display *display, const struct picture *picture, enum occasion occasion)
{
    (void)occasion;
    struct screen *screen = (struct screen *)display;
    screen->picture = picture;
    aiming_start_again(screen);
    aiming_place_cursor(screen);
    buffer_truncate(&screen->parting, 0);
    text_grids_add(&screen->parting, picture, COLS, screen->pen.color);
    buffer_printf(&screen->parting, "\n%s", picture->status);
    if (*picture->status && picture->status[strlen(picture->status) - 1] != '\n')
        buffer_add(&screen->parting, "\n");
    if (picture->verdict)
        buffer_printf(&screen->parting, "%s\n%s", picture->verdict, picture->summary);
}

static void point(struct display *display, struct pointing pointing, bool aimed)
{
    struct screen *screen = (struct screen *)display;
    screen->cursor = (struct cursor){pointing, aimed, true, screen->cursor.picking};
    aiming_place_cursor(screen);
}

static void tell(struct display *display, const char *text)
{
    screen_log((struct screen *)display, text);
}

static void explain(struct display *display, const char *text)
{
    game_page_open_help((struct screen *)display, text);
}

static void pose(struct display *display, const struct question *question)
{
    struct screen *screen = (struct screen *)display;
    if (!question || question->notices.count != screen->notice_count)
        screen->notice = 0;
    screen->notice_count = question ? question->notices.count : 0;
    screen->question = question;
    bool has_text_to_copy =
        question && (question->menu ? question->menu->is_to_copy : screen_shows_notices(screen));
    if (has_text_to_copy != screen->has_text_to_copy)
        input_use_mouse(!has_text_to_copy);
    screen->has_text_to_copy = has_text_to_copy;
    const struct menu *menu = screen_menu(screen);
    if (menu && menu->count == 0)
        screen->scroll = 0;
    if (menu && menu->is_editing && screen->typed.length == 0)
        buffer_add(&screen->typed, menu->items[menu->selected].value);
    aiming_place_cursor(screen);
}

/* Curses comes back by itself at the next paint. */
static void step_aside(void)
{
    if (!isendwin())
        endwin();
}

/* Ctrl-Z calls curses, so it has to wait until curses has done its present work. And curses reads
   the window's size before it listens for changes, and would miss one in between. */
static sigset_t hold_signals(void)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGWINCH);
    sigprocmask(SIG_BLOCK, &held, &usual);
    return usual;
}

/* During a stop, the shell has had the terminal, and may have changed anything about it. */
static enum reply poll_keys(struct display *display, const char **line, struct gg_text *why)
{
    sigset_t usual = hold_signals();
    if (terminal_mode_resume()) {
        step_aside();
        refresh();
    }
    enum reply reply = keys_poll((struct screen *)display, line, why);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return reply;
}

static void release(struct display *display)
{
    ((struct screen *)display)->picture = NULL;
}

static void hide(struct display *display)
{
    struct screen *screen = (struct screen *)display;
    for (size_t i = 0; i < LOG_LINES; i++) {
        free(screen->log[i]);
        screen->log[i] = NULL;
    }
    screen->logged = screen->logged_before_move = 0;
    /* The cursor would give away where the last ship was laid. */
    screen->cursor = (struct cursor){0};
    screen->kept_count = 0;
    buffer_truncate(&screen->parting, 0);
    release(display);
}

static void ring(struct display *display)
{
    (void)display;
    beep();
}

static bool flush(struct display *display)
{
    sigset_t usual = hold_signals();
    paint((struct screen *)display);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return true;
}

static void close_display(struct display *display)
{
    struct screen *screen = (struct screen *)display;
    sigset_t usual = hold_signals();
    print_problems_after(NULL);
    terminal_mode_before_stop(NULL);
    terminal_mode_stop();
    step_aside();
    sigprocmask(SIG_SETMASK, &usual, NULL);
    output_write(stdout, buffer_text(&screen->parting));
    hide(display);
    delscreen(screen->terminal);
    game_page_close(screen);
    free(screen->line);
    pool_free(&screen->scratch);
    buffer_free(&screen->typed);
    buffer_free(&screen->parting);
    free(screen);
}

/* Unless it finds a handler for Ctrl-Z already, curses sets its own, and ignores the key while it
   paints. The players' processes would then be stopped, and the game would wait for them. */
static SCREEN *start_curses(void)
{
    terminal_mode_before_stop(NULL);
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    if (!terminal)
        return NULL;
    /* Until it has ended once, ncurses makes a write of its own for each move of the cursor. */
    endwin();
    if (!tigetstr("cup")) {
        delscreen(terminal);
        return NULL;
    }
    refresh();
    input_start();
    terminal_mode_start(STDIN_FILENO, STDOUT_FILENO, false);
    terminal_mode_before_stop(step_aside);
    return terminal;
}

struct display *screen_open(bool color)
{
    sigset_t usual = hold_signals();
    SCREEN *terminal = start_curses();
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!terminal)
        return NULL;
    struct screen *screen = allocate(1, sizeof *screen);
    screen->terminal = terminal;
    pen_start(&screen->pen, color);
    screen->display = (struct display){
        .interactive = true,
        .redraws = true,
        .describe_controls = game_page_describe_controls,
        .input_fd = STDIN_FILENO,
        .show = show,
        .tell = tell,
        .explain = explain,
        .pose = pose,
        .poll = poll_keys,
        .point = point,
        .release = release,
        .hide = hide,
        .ring = ring,
        .flush = flush,
        .close = close_display,
    };
    print_problems_after(step_aside);
    return &screen->display;
}
