#include "arena/crew.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_PRCTL
#include <sys/prctl.h>
#endif

/* Each bot takes four descriptors, and a worker keeps every bot of a tournament running. */
static void allow_many_descriptors(int players)
{
    struct rlimit limit;
    rlim_t wanted = 4 * (rlim_t)players + 64;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static _Noreturn void become_worker(const struct crew *crew, const struct work *work, int socket,
                                    bool labelled)
{
#ifdef HAVE_PRCTL
    /* Elsewhere a worker notices its parent's death when it next reports. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (int i = 0; i <= crew->count; i++)
        close(crew->sockets[i]);
    signals_catch_in_worker(STOPPING_SECONDS);
    allow_many_descriptors(work->lineup->count);
    work->lineup->services.log.job = labelled ? crew->count + 1 : 0;
    exit(worker_serve(work, crew->noticeboard, crew->count, socket));
}

static bool add_worker(struct crew *crew, const struct work *work, bool labelled)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    crew->sockets[crew->count] = ends[0];
    pid_t pid = fork();
    if (pid == 0)
        become_worker(crew, work, ends[1], labelled);
    close(ends[1]);
    if (pid < 0)
        close(ends[0]);
    else
        crew->pids[crew->count++] = pid;
    return pid > 0;
}

bool crew_start(struct crew *crew, const struct work *work, int count)
{
    size_t size = sizeof(struct noticeboard) + (size_t)count * sizeof(struct desk);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool started = shared != MAP_FAILED;
    *crew = (struct crew){.noticeboard = started ? shared : NULL, .noticeboard_size = size};
    if (started)
        crew->noticeboard->limit = UINT64_MAX;
    fflush(NULL);
    while (started && crew->count < count)
        started = add_worker(crew, work, count > 1);
    return started || complain(_("cannot start the jobs: %s"), strerror(errno));
}

bool crew_reap(struct crew *crew, const struct work *work, int index, bool expected)
{
    int status = await_child(crew->pids[index]);
    crew->pids[index] = 0;
    bool was_stopped = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    if (signals_interrupted() || (!expected && (status == 0 || was_stopped)))
        return true;
    if (WIFEXITED(status) && WEXITSTATUS(status) == WORKER_LOG_FAILED)
        return false;
    const struct referee *referee = &crew->noticeboard->desks[index].referee;
    const struct plugin *plugin =
        referee->running ? referee->running->plugin : work->schedule->plan->game.plugin;
    return complain(_("a job died in game %ju (%s), while it ran the plugin %s (%s)"),
                    (uintmax_t)referee->deal.number,
                    WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit", plugin->name,
                    plugin->path);
}

void crew_interrupt(const struct crew *crew)
{
    for (int i = 0; i < crew->count; i++)
        if (crew->pids[i])
            kill(crew->pids[i], SIGTERM);
}

bool crew_stop(struct crew *crew, const struct work *work)
{
    for (int i = 0; i < crew->count; i++)
        close(crew->sockets[i]);
    bool well = true;
    for (int i = 0; i < crew->count; i++)
        if (crew->pids[i] && !crew_reap(crew, work, i, false))
            well = false;
    if (crew->noticeboard)
        munmap(crew->noticeboard, crew->noticeboard_size);
    return well;
}
