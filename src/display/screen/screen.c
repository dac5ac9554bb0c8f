#include "display/screen/screen.h"

#include "base/unicode.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "display/screen/aiming.h"
#include "display/screen/game_actions.h"
#include "display/screen/game_page.h"
#include "display/screen/menu_actions.h"
#include "display/screen/paint.h"
#include "display/terminal_mode.h"
#include "display/text_grids.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_PARTING = 1 << 16 }; /* bytes; guests may talk without end */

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
    struct screen *screen = (struct screen *)display;
    char *lines = unicode_harmless_keeping(text, "\t\n");
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        char **entry = &screen->log[screen->logged++ % LOG_LINES];
        free(*entry);
        *entry = duplicate(line);
        if (screen->parting.length < MOST_PARTING)
            buffer_printf(&screen->parting, "%s\n", line);
    }
    free(lines);
}

static void explain(struct display *display, const char *text)
{
    game_page_open_help((struct screen *)display, text);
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
    buffer_truncate(&screen->parting, 0);
    release(display);
}

static bool flush(struct display *display)
{
    paint((struct screen *)display);
    return true;
}

/* Curses comes back by itself at the next paint. */
static void step_aside(void)
{
    if (!isendwin())
        endwin();
}

static void close_display(struct display *display)
{
    struct screen *screen = (struct screen *)display;
    print_problems_after(NULL);
    terminal_mode_stop();
    step_aside();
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

/* Curses reads the window's size before it listens for changes, and would miss one in between. */
static SCREEN *open_terminal(void)
{
    sigset_t resizing;
    sigset_t usual;
    sigemptyset(&resizing);
    sigaddset(&resizing, SIGWINCH);
    sigprocmask(SIG_BLOCK, &resizing, &usual);
    SCREEN *terminal = newterm(NULL, stdout, stdin);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return terminal;
}

static SCREEN *start_curses(void)
{
    SCREEN *terminal = open_terminal();
    if (terminal && !tigetstr("cup")) {
        endwin();
        delscreen(terminal);
        return NULL;
    }
    if (terminal) {
        input_start();
        terminal_mode_start(STDIN_FILENO, STDOUT_FILENO, false);
    }
    return terminal;
}

struct display *screen_open(bool color)
{
    SCREEN *terminal = start_curses();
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
        .ask = game_actions_ask,
        .pose = game_actions_pose,
        .poll = game_actions_poll,
        .point = point,
        .run_menu = menu_actions_run,
        .edit_item = menu_actions_edit,
        .pace = game_actions_pace,
        .release = release,
        .hide = hide,
        .flush = flush,
        .close = close_display,
    };
    print_problems_after(step_aside);
    return &screen->display;
}
