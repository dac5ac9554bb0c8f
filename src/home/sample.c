/* The positions that menus show. The computer plays them, so that they look like real games. */
#include "home/page.h"

#include "base/signals.h"
#include "base/system.h"
#include "setup/analyst.h"
#include "store/choices.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    LONGEST_SAMPLE = 400,
    LONGEST_OPEN_SAMPLE = 22,
    FEWEST_MOVES = 6,
    EFFORT = 2,
    PATIENCE_MS = 250
};

/* In shared memory. Each move is an index into the legal ones. */
struct sample_game {
    atomic_int length;
    int moves[LONGEST_SAMPLE];
};

static bool goes_on(const struct session *session)
{
    /* Laying a fleet or building up tiles takes longer than the opening of an open game. */
    size_t longest = session_has_secrets(session) ? LONGEST_SAMPLE : LONGEST_OPEN_SAMPLE;
    return session_mover(session) != GG_NOBODY && session_length(session) < longest;
}

static _Noreturn void play_and_exit(struct sample_game *sample, struct session *session,
                                    const struct installation *installation,
                                    const struct game *game)
{
    struct analyst analyst;
    const struct player *player = &analyst.player;
    signal(SIGSEGV, SIG_DFL);
    bool is_sound = analyst_open(&analyst, installation, game,
                                 (struct analyst_terms){.effort = EFFORT, .level = "hard"}, NULL);
    while (is_sound && goes_on(session)) {
        struct gg_text why = {0};
        if (player->calls->begin)
            player->calls->begin(player->self, &(struct gg_seating){session_mover(session), 1,
                                                                    session_length(session)});
        int move = player->calls->choose(player->self, session_turn(session), &why);
        is_sound = move >= 0 && session_take_answer(session, move, &why) == move;
        sample->moves[sample->length] = move;
        sample->length += is_sound;
    }
    _exit(0);
}

/* A game's own expert may be slow, or crash. So it plays in a child, while a menu can wait. */
static void let_computer_play(struct sample_game *sample, struct session *session,
                              const struct installation *installation, const struct game *game)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;
    pid_t child = signals_fork();
    if (child == 0)
        play_and_exit(sample, session, installation, game);
    close(ends[1]);
    if (child > 0) {
        poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, PATIENCE_MS);
        kill(child, SIGKILL);
        await_child(child);
    }
    close(ends[0]);
}

void sample_take(struct picture *picture, const struct installation *installation,
                 const struct game *game)
{
    struct sample_game *sample = allocate_shared(sizeof *sample);
    struct session *session = session_open(game);
    uint64_t random = 1;
    session_begin(session, &(struct deal){.number = 1});
    let_computer_play(sample, session, installation, game);
    for (int i = 0; i < sample->length && goes_on(session); i++)
        session_take_answer(session, sample->moves[i], &(struct gg_text){0});
    while (sample->length < FEWEST_MOVES && goes_on(session))
        session_play_any(session, &random);
    if (session_mover(session) == GG_NOBODY)
        session_rewind(session, session_length(session) / 2);
    session_picture(session, (struct viewpoint){0}, picture);
    session_close(session);
    munmap(sample, sizeof *sample);
}

const struct picture *sample_take_named(struct picture *picture, const struct home *home,
                                        const char *name)
{
    if (!home->display->redraws)
        return NULL;
    struct pool pool = {0};
    struct choices choices = choices_load(name, false);
    struct request request = choices_request(&choices, &pool);
    struct plan plan;
    bool made = plan_make(&plan, home->installation, &request, NULL);
    if (made)
        sample_take(picture, home->installation, &plan.game);
    plan_free(&plan);
    choices_free(&choices);
    pool_free(&pool);
    return made ? picture : NULL;
}
