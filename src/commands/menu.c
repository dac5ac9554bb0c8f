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

static enum status do_errand(const struct home *home, const struct arguments *arguments,
                             struct problems *problems)
{
    const struct installation *installation = home->installation;
    switch (home->errand) {
    case ERRAND_JOIN:
        join_from_form(installation, arguments, &home->memory->join_form);
        return STATUS_DONE;
    case ERRAND_RESUME:
        return resume_file(installation, arguments, home->save_path, problems);
    case ERRAND_PLAY:
        return play_request(installation, arguments, &home->request, problems);
    case ERRAND_LADDER:
        return play_ladder(installation, arguments, &home->request, home->person, home->strength,
                           problems);
    case ERRAND_PUZZLES:
    case ERRAND_DAILY:
        return solve_puzzles(installation, arguments, &home->request,
                             (struct puzzle_order){home->person,
                                                   .is_daily = home->errand == ERRAND_DAILY,
                                                   .day = home->memory->day},
                             problems);
    case ERRAND_REPLAY:
    case ERRAND_REVIEW:
        return replay_record(installation, arguments, &home->record, home->errand == ERRAND_REVIEW,
                             problems);
    default:
        return STATUS_DONE;
    }
}

/* A game that has no puzzles is no reason to leave. */
static enum status keep_fault(const struct home *home, enum status status,
                              struct problems *problems)
{
    if (status == STATUS_DONE || problems->count == 0 ||
        (home->errand != ERRAND_PUZZLES && home->errand != ERRAND_DAILY))
        return status;
    gg_say(&home->memory->fault, "%s", (char *)pool_keep(home->pool, problems_take_text(problems)));
    return STATUS_DONE;
}

enum status command_menu(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    enum status status;
    struct home_memory memory = {0};
    do {
        struct pool pool = {0};
        struct home home = {installation, .pool = &pool, .memory = &memory};
        status = ask_what_to_play(&home, problems)
                     ? keep_fault(&home, do_errand(&home, arguments, problems), problems)
                     : STATUS_USAGE;
        json_decref(home.record.json);
        pool_free(&pool);
    } while (memory.errand != ERRAND_QUIT && status == STATUS_DONE && !signals_interrupted());
    return status;
}
