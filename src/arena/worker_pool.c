#include "arena/worker_pool.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STOPPING_SECONDS = 2 }; /* for a worker to obey, before it is killed */

/* ---- Starting and ending the workers ---- */

/* Raises the limit on open files. Each bot takes four, and outside a contest a worker keeps every
   bot of a tournament running. */
static void allow_many_descriptors(int players)
{
    struct rlimit limit;
    rlim_t wanted = 4 * (rlim_t)players + 64;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static _Noreturn void become_worker(const struct worker_pool *workers, const struct work *work,
                                    int socket, bool labelled)
{
    for (int i = 0; i <= workers->count; i++)
        close(workers->sockets[i]);
    signals_catch_in_worker(STOPPING_SECONDS);
    allow_many_descriptors(work->lineup->count);
    work->lineup->services.log.job = labelled ? workers->count + 1 : 0;
    exit(worker_serve(work, workers->shared, workers->count, socket));
}

static bool add_worker(struct worker_pool *workers, const struct work *work, bool labelled)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    workers->sockets[workers->count] = ends[0];
    pid_t pid = signals_fork();
    if (pid == 0)
        become_worker(workers, work, ends[1], labelled);
    close(ends[1]);
    if (pid < 0)
        close(ends[0]);
    else
        workers->pids[workers->count++] = pid;
    return pid > 0;
}

bool worker_pool_start(struct worker_pool *workers, const struct work *work, int count,
                       struct problems *problems)
{
    size_t size = sizeof(struct shared_memory) + (size_t)count * sizeof(struct worker_slot);
    void *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    bool started = shared != MAP_FAILED;
    *workers = (struct worker_pool){
        .shared = started ? shared : NULL, .shared_size = size, .problems = problems};
    if (started) {
        workers->shared->limit = UINT64_MAX;
        workers->shared->hangs = hangs_open(work);
        throttle_init(&workers->shared->throttle, count);
        for (int i = 0; i < work->lineup->count; i++)
            workers->shared->throttle.players[i].has_failed_before = work->schedule->has_failed[i];
    }
    while (started && workers->count < count)
        started = add_worker(workers, work, count > 1);
    return started || add_error(problems, _("cannot start the jobs: %s"), strerror(errno));
}

/* Waits for one worker to end. False, with an error that names the plugin to blame, if it ended
   badly or was `expected` to go on. */
static bool worker_pool_reap(struct worker_pool *workers, const struct work *work, int index,
                             bool expected)
{
    int status = await_child(workers->pids[index]);
    workers->pids[index] = 0;
    bool was_stopped = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    if (signals_interrupted() || (!expected && (status == 0 || was_stopped)))
        return true;
    if (WIFEXITED(status) && WEXITSTATUS(status) == WORKER_LOG_FAILED)
        return false;
    const struct referee *referee = &workers->shared->slots[index].referee;
    const struct plugin *plugin =
        referee->running ? referee->running->plugin : work->schedule->plan->game.plugin;
    return add_error(
        workers->problems, _("a job died in game %ju (%s), while it ran the plugin %s (%s)"),
        (uintmax_t)referee->deal.number, WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit",
        plugin->name, plugin->path);
}

/* Tells the workers to stop in mid-game. One that has not within STOPPING_SECONDS is killed. */
static void worker_pool_interrupt(const struct worker_pool *workers)
{
    for (int i = 0; i < workers->count; i++)
        if (workers->pids[i])
            kill(workers->pids[i], SIGTERM);
}

bool worker_pool_stop(struct worker_pool *workers, const struct work *work)
{
    for (int i = 0; i < workers->count; i++)
        close(workers->sockets[i]);
    bool well = true;
    for (int i = 0; i < workers->count; i++)
        if (workers->pids[i] && !worker_pool_reap(workers, work, i, false))
            well = false;
    if (workers->shared) {
        hangs_close(&workers->shared->hangs);
        munmap(workers->shared, workers->shared_size);
    }
    return well;
}

/* ---- Seeing a task through ---- */

enum { READ_SIZE = 64 << 10, TICK_MS = 50 };

/* A worker, as the dispatcher sees it. */
struct connection {
    struct buffer inbox;
    bool done; /* with the task */
    bool gone;
};

struct dispatcher {
    struct worker_pool *workers;
    const struct receiver *receiver;
    struct connection connections[MAX_JOBS];
};

/* Passes on the whole messages in the inbox. */
static void pass_on(struct connection *connection, const struct receiver *receiver)
{
    struct buffer *inbox = &connection->inbox;
    size_t used = 0;
    while (used + sizeof(struct message) <= inbox->length) {
        const struct message *message = (const void *)(inbox->data + used);
        if (used + message_size(message) > inbox->length)
            break;
        used += message_size(message);
        if (message->kind == MESSAGE_DONE)
            connection->done = true;
        else
            receiver->message(receiver->context, message);
    }
    buffer_drop_front(inbox, used);
}

static void read_messages(struct connection *connection, int socket,
                          const struct receiver *receiver)
{
    char bytes[READ_SIZE];
    ssize_t count = read(socket, bytes, sizeof bytes);
    connection->gone = count == 0 || (count < 0 && errno != EINTR);
    if (count > 0) {
        buffer_add_bytes(&connection->inbox, bytes, (size_t)count);
        pass_on(connection, receiver);
    }
}

/* Waits for a burst of messages, or a tick. False if the receiver has had enough. */
static bool poll_workers(struct dispatcher *dispatcher)
{
    const struct worker_pool *workers = dispatcher->workers;
    struct connection *connections = dispatcher->connections;
    struct pollfd watched[MAX_JOBS];
    for (int i = 0; i < workers->count; i++)
        watched[i] = (struct pollfd){connections[i].gone ? -1 : workers->sockets[i], POLLIN, 0};
    poll(watched, (nfds_t)workers->count, TICK_MS);
    for (int i = 0; i < workers->count; i++)
        if (watched[i].revents)
            read_messages(&connections[i], workers->sockets[i], dispatcher->receiver);
    return dispatcher->receiver->pause(dispatcher->receiver->context);
}

static bool any_is_busy(const struct dispatcher *dispatcher)
{
    for (int i = 0; i < dispatcher->workers->count; i++)
        if (!dispatcher->connections[i].done && !dispatcher->connections[i].gone)
            return true;
    return false;
}

static enum dispatch_end await_task(struct dispatcher *dispatcher, const struct work *work)
{
    while (any_is_busy(dispatcher)) {
        if (!poll_workers(dispatcher) || signals_interrupted())
            return DISPATCH_STOPPED;
        for (int i = 0; i < dispatcher->workers->count; i++)
            if (dispatcher->connections[i].gone)
                return worker_pool_reap(dispatcher->workers, work, i, true) ? DISPATCH_STOPPED
                                                                            : DISPATCH_FAILED;
    }
    return DISPATCH_DONE;
}

/* Stops the workers, and reads what they still send. There is a deadline, since a plugin's child
   process may keep a dead worker's socket open. */
static void collect_last_messages(struct dispatcher *dispatcher)
{
    worker_pool_interrupt(dispatcher->workers);
    double deadline = clock_seconds() + (double)STOPPING_SECONDS;
    while (any_is_busy(dispatcher) && clock_seconds() < deadline)
        poll_workers(dispatcher);
}

enum dispatch_end dispatch(struct worker_pool *workers, const struct work *work, enum task task,
                           const struct receiver *receiver)
{
    struct dispatcher dispatcher = {workers, receiver};
    workers->shared->taken = 0;
    /* If this fails the worker is dead, which reading from it will show. */
    for (int i = 0; i < workers->count; i++)
        write_all(workers->sockets[i], &(uint8_t){(uint8_t)task}, 1);
    enum dispatch_end end = await_task(&dispatcher, work);
    if (end != DISPATCH_DONE)
        collect_last_messages(&dispatcher);
    for (int i = 0; i < workers->count; i++)
        buffer_free(&dispatcher.connections[i].inbox);
    return end;
}
