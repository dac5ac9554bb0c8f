#include "arena/dispatch.h"

#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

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
static bool listen_to_workers(struct dispatcher *dispatcher)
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

static enum dispatch_end run(struct dispatcher *dispatcher, const struct work *work)
{
    while (any_is_busy(dispatcher)) {
        if (!listen_to_workers(dispatcher) || signals_interrupted())
            return DISPATCH_STOPPED;
        for (int i = 0; i < dispatcher->workers->count; i++)
            if (dispatcher->connections[i].gone)
                return worker_pool_reap(dispatcher->workers, work, i, true) ? DISPATCH_STOPPED
                                                                            : DISPATCH_FAILED;
    }
    return DISPATCH_DONE;
}

/* The wait is bounded, since a plugin's child may keep a dead worker's socket open. */
static void collect_last_messages(struct dispatcher *dispatcher)
{
    worker_pool_interrupt(dispatcher->workers);
    double deadline = clock_seconds() + (double)STOPPING_SECONDS;
    while (any_is_busy(dispatcher) && clock_seconds() < deadline)
        listen_to_workers(dispatcher);
}

enum dispatch_end dispatch(struct worker_pool *workers, const struct work *work, enum task task,
                           const struct receiver *receiver)
{
    struct dispatcher dispatcher = {workers, receiver};
    workers->shared->taken = 0;
    /* If this fails the worker is dead, which reading from it will show. */
    for (int i = 0; i < workers->count; i++)
        write_all(workers->sockets[i], &(uint8_t){(uint8_t)task}, 1);
    enum dispatch_end end = run(&dispatcher, work);
    if (end != DISPATCH_DONE)
        collect_last_messages(&dispatcher);
    for (int i = 0; i < workers->count; i++)
        buffer_free(&dispatcher.connections[i].inbox);
    return end;
}
