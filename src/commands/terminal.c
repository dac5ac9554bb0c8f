#include "commands/terminal.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "display/print_problems.h"
#include "store/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

FILE *terminal_stream(const struct lineup *lineup, const char *record_path,
                      struct problems *problems)
{
    bool for_player = lineup->traits & GG_TRAIT_OWNS_STDIO;
    bool for_records = record_file_is_stdout(record_path);
    if (for_player && for_records) {
        add_error(problems, _("a player speaks on standard output, so --record needs a file"));
        return NULL;
    }
    return for_player || for_records ? stderr : stdout;
}

static bool has_color(int fd)
{
    const char *term = getenv("TERM");
    if (!isatty(fd) || !term || !*term)
        return false;
#ifdef HAVE_CURSES
    return terminfo_has_colors(fd);
#else
    return strcmp(term, "dumb") != 0 && strcmp(term, "unknown") != 0;
#endif
}

static bool wants_color(enum color_rule rule, FILE *out)
{
    if (rule != COLOR_AUTO)
        return rule == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && has_color(fileno(out));
}

static struct display *try_screen(enum display_kind kind, bool color, struct problems *problems)
{
    struct display *display = NULL;
#ifdef HAVE_CURSES
    display = screen_open(color);
#else
    (void)color;
#endif
    if (!display && kind == DISPLAY_SCREEN)
        add_warning(problems, _("this terminal or this build has no full screen; showing lines"));
    print_problems(problems);
    return display;
}

struct display *terminal_display(const struct installation *installation, FILE *out,
                                 struct lines *in, bool may_take_screen, struct problems *problems)
{
    print_problems(problems);
    signals_catch(); /* before curses, which would otherwise handle them its own way */
    if (installation->display == DISPLAY_WORDS)
        return plain_open(out, in, PLAIN_WORDS);
    bool color = wants_color(installation->color, out);
    struct display *display = NULL;
    if (may_take_screen && installation->display != DISPLAY_PLAIN && out == stdout &&
        isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        display = try_screen(installation->display, color, problems);
    return display ? display : plain_open(out, in, color ? PLAIN_COLOR : PLAIN_MONOCHROME);
}

bool terminal_open(struct terminal *terminal, const struct installation *installation,
                   struct lineup *lineup, FILE *out, struct problems *problems)
{
    *terminal = (struct terminal){.tty = {.fd = -1}};
    struct lines *in = &lineup->services.stdin_lines;
    bool stdin_is_taken = lineup->traits & TRAITS_USING_STDIN;
    if ((lineup->traits & GG_TRAIT_PERSON) && stdin_is_taken) {
        terminal->tty = lines_from_fd(open("/dev/tty", O_RDONLY | O_CLOEXEC), MAX_TYPED_LINE);
        if (terminal->tty.fd < 0)
            return add_error(problems,
                             _("a program has standard input, so the keyboard needs a terminal, "
                               "but /dev/tty cannot be opened: %s"),
                             strerror(errno));
        in = &terminal->tty;
    } else if (stdin_is_taken) {
        terminal->tty = lines_from_memory("", 0, MAX_TYPED_LINE);
        in = &terminal->tty;
    }
    terminal->display = terminal_display(installation, out, in, !stdin_is_taken, problems);
    return true;
}

void terminal_close(struct terminal *terminal)
{
    if (terminal->display)
        terminal->display->close(terminal->display);
    if (terminal->tty.fd >= 0)
        close(terminal->tty.fd);
    lines_free(&terminal->tty);
}
