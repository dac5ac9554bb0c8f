/* gridgames, alone: the home screen, and the games that are started from it. */
#include "base/signals.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "display/print_problems.h"
#include "home/home.h"

#include <stdlib.h>
#include <unistd.h>

/* A game picks its own display, since one of its players may need the terminal. */
static bool ask_what_to_play(struct home *home, struct problems *problems)
{
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    home->display = terminal_display(home->installation, stdout, &keys, true, problems);
    bool answered = home_run(home, problems);
    home->display->close(home->display);
    lines_free(&keys);
    return answered;
}

/* A failure is shown on the page for joining, where it can be tried again. */
static void join_from_form(const struct installation *installation,
                           const struct arguments *arguments, struct join_form *form)
{
    struct problems problems = {0};
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    if (join_game(installation, arguments, form->invitation.data, form->name.data, &keys,
                  &problems) != STATUS_DONE) {
        char *text = problems_take_text(&problems);
        gg_say(&form->fault, "%s", text);
        free(text);
    }
    print_problems(&problems);
    lines_free(&keys);
}

enum status command_menu(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    enum status status = STATUS_DONE;
    bool has_left = false;
    struct join_form join_form = {0};
    for (int games = 0; !has_left && status == STATUS_DONE && !signals_interrupted(); games++) {
        struct pool pool = {0};
        struct home home = {installation, .pool = &pool, .join_form = &join_form,
                            .is_after_game = games > 0};
        if (!ask_what_to_play(&home, problems))
            status = STATUS_USAGE;
        else if (home.joins)
            join_from_form(installation, arguments, &join_form);
        else if (home.save_path)
            status = resume_file(installation, arguments, home.save_path, problems);
        else if (home.request.game)
            status = play_request(installation, arguments, &home.request, problems);
        else
            has_left = true;
        pool_free(&pool);
    }
    return status;
}
