#include "arena/dispatch.h"

#include "base/signals.h"
#include "base/system.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    WINDOW = 2048,         /* batches between the oldest that is open and the newest */
    MAX_HELD = 4 << 20,    /* bytes of reports that wait for earlier ones */
    MAX_BATCH = 128 << 10, /* bytes of reports from one batch */
    READ_SIZE = 64 << 10,
    TICK_MS = 200
};

/* Long enough to make the messages cheap, and short enough that little is lost in a crash. */
static const double BATCH_SECONDS = 0.02;

struct slot {
    struct buffer reports; /* whole ones, not yet passed on */
    uint64_t games;
    bool done;
};

/* A worker, as the dispatcher sees it. It has a second batch waiting, so as never to idle. */
struct hand {
    struct buffer inbox;
    uint64_t queue[2];
    int queued;
    bool gone;
    double since;      /* when it began its present batch */
    size_t bytes_seen; /* of that batch */
};

struct dispatcher {
    struct crew *crew;
    struct batch rest; /* not yet handed out */
    uint64_t batch_size;
    uint64_t oldest, next; /* serial numbers of batches; a slot is one modulo WINDOW */
    size_t held;
    struct slot slots[WINDOW];
    struct hand hands[MAX_JOBS];
};

static size_t size_of(const struct report *report)
{
    return sizeof *report + report->record_size + report->text_size;
}

static void hand_out(struct dispatcher *dispatcher, int index)
{
    struct hand *hand = &dispatcher->hands[index];
    struct batch *rest = &dispatcher->rest;
    /* A slow game is not queued behind another, where a free worker could not get at it. */
    while (hand->queued < (dispatcher->batch_size > 1 ? 2 : 1) && rest->begin < rest->end &&
           dispatcher->next - dispatcher->oldest < WINDOW && dispatcher->held < MAX_HELD) {
        uint64_t fair_share =
            (rest->end - rest->begin) / (2 * (uint64_t)dispatcher->crew->count) + 1;
        uint64_t games = fair_share < dispatcher->batch_size ? fair_share : dispatcher->batch_size;
        struct batch batch;
        memset(&batch, 0, sizeof batch); /* its padding is sent too */
        batch.begin = rest->begin;
        batch.end = rest->begin += games;
        batch.trial = rest->trial;
        if (hand->queued == 0)
            hand->since = clock_seconds();
        dispatcher->slots[dispatcher->next % WINDOW] = (struct slot){.games = games};
        hand->queue[hand->queued++] = dispatcher->next++;
        /* If this fails the worker is dead, which reading from it will show. */
        write_all(dispatcher->crew->sockets[index], &batch, sizeof batch);
    }
}

/* Sizes the next batches by how long this one took and how much it had to say. */
static void finish_batch(struct dispatcher *dispatcher, struct hand *hand)
{
    struct slot *slot = &dispatcher->slots[hand->queue[0] % WINDOW];
    double now = clock_seconds();
    double bytes = fmin(MAX_BATCH, (double)MAX_HELD / 2 / dispatcher->crew->count);
    double growth =
        fmin(2, fmin(BATCH_SECONDS / (now - hand->since), bytes / (double)hand->bytes_seen));
    if (!dispatcher->rest.trial)
        dispatcher->batch_size = (uint64_t)fmax(1, growth * (double)slot->games);
    slot->done = true;
    hand->queue[0] = hand->queue[1];
    hand->queued--;
    hand->since = now;
    hand->bytes_seen = 0;
}

/* Moves the whole reports in a worker's inbox to the slots of their batches. */
static void sort_inbox(struct dispatcher *dispatcher, struct hand *hand)
{
    const struct buffer *inbox = &hand->inbox;
    size_t moved = 0;
    for (bool done = true; done && hand->queued > 0;) {
        size_t end = moved;
        struct report report;
        for (done = false; !done && end + sizeof report <= inbox->length; end += size_of(&report)) {
            memcpy(&report, inbox->data + end, sizeof report);
            if (end + size_of(&report) > inbox->length)
                break;
            done = report.kind == REPORT_DONE;
        }
        buffer_add_bytes(&dispatcher->slots[hand->queue[0] % WINDOW].reports, inbox->data + moved,
                         end - moved);
        hand->bytes_seen += end - moved;
        moved = end;
        if (done)
            finish_batch(dispatcher, hand);
    }
    dispatcher->held += moved;
    buffer_drop_front(&hand->inbox, moved);
}

static void listen_to_crew(struct dispatcher *dispatcher)
{
    const struct crew *crew = dispatcher->crew;
    struct pollfd watched[MAX_JOBS];
    for (int i = 0; i < crew->count; i++)
        watched[i] = (struct pollfd){dispatcher->hands[i].gone ? -1 : crew->sockets[i], POLLIN, 0};
    poll(watched, (nfds_t)crew->count, TICK_MS);
    for (int i = 0; i < crew->count; i++) {
        if (!watched[i].revents)
            continue;
        struct hand *hand = &dispatcher->hands[i];
        char bytes[READ_SIZE];
        ssize_t count = read(crew->sockets[i], bytes, sizeof bytes);
        hand->gone = count == 0 || (count < 0 && errno != EINTR);
        if (count > 0) {
            buffer_add_bytes(&hand->inbox, bytes, (size_t)count);
            sort_inbox(dispatcher, hand);
        }
    }
}

static bool pass_on(const struct buffer *reports, const struct receiver *receiver)
{
    struct report report;
    for (size_t at = 0; at < reports->length; at += size_of(&report)) {
        memcpy(&report, reports->data + at, sizeof report);
        const char *record = reports->data + at + sizeof report;
        if (report.kind != REPORT_DONE &&
            !receiver->report(receiver->context, &report, report.record_size ? record : NULL,
                              report.text_size ? record + report.record_size : NULL))
            return false;
    }
    return true;
}

/* Passes on all that no earlier game is missing for. False if the receiver has had enough. */
static bool deliver(struct dispatcher *dispatcher, const struct receiver *receiver)
{
    bool going = true;
    while (going && dispatcher->oldest < dispatcher->next) {
        struct slot *slot = &dispatcher->slots[dispatcher->oldest % WINDOW];
        going = pass_on(&slot->reports, receiver);
        dispatcher->held -= slot->reports.length;
        buffer_free(&slot->reports);
        if (!slot->done)
            break;
        dispatcher->oldest++;
    }
    return receiver->pause(receiver->context) && going;
}

/* A worker that is gone with the oldest batch in hand, or -1. The games before its last are kept,
   and so is what it said before it went. */
static int find_deserter(const struct dispatcher *dispatcher)
{
    for (int i = 0; i < dispatcher->crew->count; i++) {
        const struct hand *hand = &dispatcher->hands[i];
        if (hand->gone && (hand->queued == 0 || hand->queue[0] == dispatcher->oldest))
            return i;
    }
    return -1;
}

static enum dispatch_end run(struct dispatcher *dispatcher, const struct work *work,
                             const struct receiver *receiver)
{
    while (dispatcher->rest.begin < dispatcher->rest.end || dispatcher->oldest < dispatcher->next) {
        for (int i = 0; i < dispatcher->crew->count; i++)
            hand_out(dispatcher, i);
        listen_to_crew(dispatcher);
        if (!deliver(dispatcher, receiver) || signals_interrupted())
            return DISPATCH_STOPPED;
        int deserter = find_deserter(dispatcher);
        if (deserter >= 0)
            return crew_reap(dispatcher->crew, work, deserter, true) ? DISPATCH_STOPPED
                                                                     : DISPATCH_FAILED;
    }
    return DISPATCH_DONE;
}

enum dispatch_end dispatch(struct crew *crew, const struct work *work, struct batch order,
                           const struct receiver *receiver)
{
    struct dispatcher *dispatcher = allocate(1, sizeof *dispatcher);
    dispatcher->crew = crew;
    dispatcher->rest = order;
    dispatcher->batch_size = 1;
    enum dispatch_end end = run(dispatcher, work, receiver);
    for (size_t i = 0; i < WINDOW; i++)
        buffer_free(&dispatcher->slots[i].reports);
    for (int i = 0; i < crew->count; i++)
        buffer_free(&dispatcher->hands[i].inbox);
    free(dispatcher);
    return end;
}
