/* All that a host sends to seat 1, whose guest has each display in turn. */
#include "fake_net.h"
#include "harness.h"
#include "net/guest_display.h"
#include "net/link.h"

#include <stdlib.h>
#include <unistd.h>

static enum status join(const struct installation *installation, const struct arguments *arguments,
                        struct problems *problems)
{
    fake_net_take_input();
    return command_join(installation, arguments, problems);
}

static void show_all(struct display *display)
{
    lseek(STDIN_FILENO, 0, SEEK_SET);
    fake_net_take_input();
    struct link *link = link_connect(&(struct invitation){.code = {"1"}}, &(struct problems){0});
    struct guest_display shown = {display};
    while (link->fault == LINK_SOUND) {
        json_t *message = link_receive(link);
        if (message && guest_display_apply(&shown, message))
            display->flush(display);
        json_decref(message);
    }
    guest_display_free(&shown);
    link_close(link);
}

static enum status show_in_words(const struct installation *installation,
                                 const struct arguments *arguments, struct problems *problems)
{
    (void)installation, (void)arguments, (void)problems;
    struct lines none = lines_from_memory("", 0, 1);
    struct display *display = plain_open(stdout, &none, PLAIN_WORDS);
    show_all(display);
    display->close(display);
    lines_free(&none);
    return STATUS_DONE;
}

/* What curses writes steers a terminal by design, so it is thrown away unchecked. */
static void show_on_screen(void)
{
#ifdef HAVE_CURSES
    setenv("TERM", "xterm", 1);
    struct display *screen = screen_open(true);
    if (!screen)
        abort();
    show_all(screen);
    screen->close(screen);
    if (fflush(stdout) != 0 || ftruncate(STDOUT_FILENO, 0) != 0)
        abort();
    lseek(STDOUT_FILENO, 0, SEEK_SET);
#endif
}

void fuzz(const struct installation *installation)
{
    harness_run(join, installation, "--record /dev/null host/1000-0000-0000-0000");
    harness_run(show_in_words, installation, "");
    show_on_screen();
}
