#include "train/crew.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Each lies apart in memory, so that the children do not slow each other down. */
struct member {
    _Alignas(128) atomic_ullong pulse, done;
    bool is_finished; /* so that a plugin's exit() is not taken for that */
    struct gg_text why;
};

/* In shared memory. */
struct crew {
    atomic_int order;
    _Alignas(128) atomic_ullong next;
    struct member members[];
};

/* What the parent knows of a child. */
struct child {
    pid_t pid; /* 0 once it has ended */
    uint64_t pulse;
    double pulse_at;
};

/* ---- In a child ---- */

static struct crew *own_crew;
static struct member *own_member;

bool crew_goes_on(void)
{
    atomic_store_explicit(&own_member->pulse,
                          atomic_load_explicit(&own_member->pulse, memory_order_relaxed) + 1,
                          memory_order_relaxed);
    return own_crew->order != ORDER_BREAK_OFF;
}

static _Noreturn void work(const struct job *job, struct crew *crew, struct member *member)
{
    own_crew = crew;
    own_member = member;
    for (uint64_t number; crew->order == ORDER_GO_ON && (number = crew->next++) <= job->last;) {
        if (!job->task(job->context, number, &member->why))
            _exit(EXIT_FAILURE);
        member->done += crew_goes_on();
    }
    member->is_finished = true;
    _exit(EXIT_SUCCESS);
}

/* ---- In the parent ---- */

static bool blame_game(const struct job *job, struct problems *problems)
{
    struct gg_text advice = {0};
    gg_say(&advice, _("This may show where: gridgames check %s"), job->game_name);
    add_details(problems, advice.data);
    return false;
}

static bool check_end(const struct job *job, const struct member *member, int status,
                      struct problems *problems)
{
    if (member->why.length > 0)
        return add_error(problems, "%s", member->why.data);
    if (member->is_finished)
        return true;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return add_error(problems, _("a process was killed while it played %s"), job->game_name);
    add_error(problems, _("the game %s has crashed (%s)"), job->game_name,
              WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit");
    return blame_game(job, problems);
}

static bool check_child(const struct job *job, struct child *child, const struct member *member,
                        double now, struct problems *problems)
{
    int status;
    if (waitpid(child->pid, &status, WNOHANG) == child->pid) {
        child->pid = 0;
        return check_end(job, member, status, problems);
    }
    if (member->pulse != child->pulse)
        *child = (struct child){child->pid, member->pulse, now};
    if (now - child->pulse_at < job->patience)
        return true;
    add_error(problems, _("the game %s hangs: it has made no move for %d seconds"), job->game_name,
              job->patience);
    return blame_game(job, problems);
}

static uint64_t count_done(const struct job *job, const struct crew *crew)
{
    uint64_t done = 0;
    for (int i = 0; i < job->processes; i++)
        done += crew->members[i].done;
    return done;
}

/* `alive` comes to its end once all the children have ended, which cuts the last wait short. */
static bool oversee(const struct job *job, struct crew *crew, struct child *children, int alive,
                    struct problems *problems)
{
    struct stopwatch stopwatch = stopwatch_start();
    for (int running = job->processes; running > 0;) {
        if (signals_interrupted())
            nanosleep(&(struct timespec){0, 1000000}, NULL);
        else
            signals_wait(alive, 0.02);
        enum order order =
            job->watch ? job->watch(job->context, count_done(job, crew)) : ORDER_GO_ON;
        order = signals_interrupted() ? ORDER_BREAK_OFF : order;
        crew->order = (int)order > crew->order ? (int)order : crew->order;
        double now = stopwatch_read(&stopwatch);
        running = 0;
        for (int i = 0; i < job->processes; i++) {
            if (children[i].pid &&
                !check_child(job, &children[i], &crew->members[i], now, problems))
                return false;
            running += children[i].pid != 0;
        }
    }
    return true;
}

static bool hire_and_oversee(const struct job *job, struct crew *crew, struct child *children,
                             struct problems *problems)
{
    int alive[2];
    if (pipe(alive) != 0)
        return add_error(problems, _("cannot start the jobs: %s"), strerror(errno));
    bool is_sound = true;
    for (int i = 0; is_sound && i < job->processes; i++) {
        pid_t pid = signals_fork();
        if (pid == 0)
            work(job, crew, &crew->members[i]);
        children[i].pid = pid > 0 ? pid : 0;
        is_sound = pid > 0 || add_error(problems, _("cannot start the jobs: %s"), strerror(errno));
    }
    close(alive[1]);
    is_sound = is_sound && oversee(job, crew, children, alive[0], problems);
    close(alive[0]);
    return is_sound;
}

bool crew_run(const struct job *job, uint64_t *done, struct problems *problems)
{
    size_t size = sizeof(struct crew) + (size_t)job->processes * sizeof(struct member);
    struct crew *crew = allocate_shared(size);
    struct child *children = allocate((size_t)job->processes, sizeof *children);
    crew->next = job->first;
    bool is_sound = hire_and_oversee(job, crew, children, problems);
    for (int i = 0; i < job->processes; i++)
        if (children[i].pid && kill(children[i].pid, SIGKILL) == 0)
            await_child(children[i].pid);
    *done = count_done(job, crew);
    free(children);
    munmap(crew, size);
    return is_sound;
}
