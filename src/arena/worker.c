#include "arena/worker.h"

#include "arena/report.h"
#include "base/signals.h"
#include "base/system.h"
#include "records/encode.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { HEAPS = 256, MOST_GAMES_TAKEN = 1024 };

/* For how long reports are gathered into one write. A crash or `kill -9` costs no more. */
static const double ORDERED_SECONDS = 0.001;
static const double UNORDERED_SECONDS = 0.02;

/* Games that are quicker than this between them are taken several at a time. */
static const double QUICK_SECONDS = 0.0002;

struct worker {
    const struct work *work;
    struct noticeboard *noticeboard;
    struct referee *referee;
    int socket;
    bool cut_off; /* from the parent */
    double sent;  /* when the last reports were */
    double began; /* when the games in hand were */
    struct buffer outbox, record;
    struct report heaps[HEAPS];
};

static void post_heap(struct worker *worker, struct report *heap)
{
    if (heap->times > 0)
        report_write(&worker->outbox, heap, NULL, NULL);
    heap->times = 0;
}

/* Where order does not matter, games that went alike share a report. Otherwise the parent, which
   must read them all, would hold back workers whose games take a microsecond. */
static void heap_up(struct worker *worker, const struct report *report)
{
    const struct game_summary *game = &report->game;
    unsigned hash = (unsigned)game->first;
    for (int seat = 0; seat < game->seats; seat++)
        hash = hash * 37 + (unsigned)(game->moves_made[seat] * 3 + game->result.scores[seat]) +
               game->players[seat] * 11U;
    struct report *heap = &worker->heaps[hash % HEAPS];
    if (heap->times > 0 && memcmp(&heap->game, game, sizeof *game) == 0) {
        heap->times++;
    } else {
        post_heap(worker, heap);
        *heap = *report;
    }
}

static void send_reports(struct worker *worker)
{
    for (struct report *heap = worker->heaps; heap < worker->heaps + HEAPS; heap++)
        post_heap(worker, heap);
    worker->cut_off |= !write_all(worker->socket, worker->outbox.data, worker->outbox.length);
    buffer_truncate(&worker->outbox, 0);
    worker->sent = clock_seconds();
}

static bool must_stop(const struct worker *worker)
{
    return signals_interrupted() || worker->cut_off || worker->work->lineup->services.log.failed;
}

/* It is sent first, since the others then skip the player's games at speed. */
static void send_trouble(struct worker *worker, struct report *report, const char *why)
{
    if (signals_interrupted())
        return;
    report_write(&worker->outbox, report, NULL, why);
    send_reports(worker);
    if (report->kind == REPORT_BROKEN)
        worker->noticeboard->broken[report->player] = true;
}

static void try_players(struct worker *worker)
{
    const struct lineup *lineup = worker->work->lineup;
    for (uint64_t index;
         !must_stop(worker) && (index = worker->noticeboard->taken++) < (uint64_t)lineup->count;) {
        struct gg_text why = {0};
        worker->referee->running = &lineup->players[index];
        if (!player_prepare(worker->referee->running, &why))
            send_trouble(worker, &(struct report){REPORT_BROKEN, (int)index}, why.data);
    }
}

static void post_game(struct worker *worker, struct report *report)
{
    const struct work *work = worker->work;
    const struct referee *referee = worker->referee;
    report->game.result = referee->result;
    report->game.first = referee->deal.first;
    memcpy(report->game.moves_made, referee->moves_made, sizeof referee->moves_made);
    bool forfeited = referee->result.end == END_FORFEIT;
    if (!forfeited && !work->ordered) {
        heap_up(worker, report);
        return;
    }
    buffer_truncate(&worker->record, 0);
    if (work->recording)
        json_add_line(&worker->record, record_encode(referee, work->run));
    report->seconds = clock_seconds() - worker->began;
    report_write(&worker->outbox, report, &worker->record, forfeited ? referee->why.data : NULL);
}

/* False if a player has stopped the run. */
static bool play(struct worker *worker, uint64_t number)
{
    const struct work *work = worker->work;
    struct referee *referee = worker->referee;
    struct report report = {REPORT_GAME, .number = number, .times = 1,
                            .game.seats = referee->game->seats};
    struct deal deal;
    schedule_deal(work->schedule, number, &deal);
    for (int seat = 0; seat < report.game.seats; seat++) {
        report.game.players[seat] = (uint8_t)(deal.players[seat] - work->lineup->players);
        if (worker->noticeboard->broken[report.game.players[seat]])
            report.kind = REPORT_SKIPPED;
    }
    if (report.kind == REPORT_SKIPPED) {
        report_write(&worker->outbox, &report, NULL, NULL);
        return true;
    }
    bool begun = referee_begin(referee, &deal);
    if (begun && referee_run(referee)) {
        post_game(worker, &report);
        return true;
    }
    report.kind = begun ? REPORT_FAILED : REPORT_BROKEN;
    report.player = report.game.players[referee->speaker];
    send_trouble(worker, &report, referee->why.data);
    return !begun;
}

/* Holds a game back while the parent has too many that wait for a slow one. */
static bool await_turn(struct worker *worker, uint64_t number)
{
    while (!must_stop(worker) && number > worker->noticeboard->limit) {
        send_reports(worker);
        /* The parent sends nothing in mid-task, so input means that it has gone. */
        worker->cut_off |= signals_wait(worker->socket, UNORDERED_SECONDS) == WAKE_INPUT;
        worker->began = clock_seconds();
    }
    return !must_stop(worker);
}

/* Takes and plays the next `count` games. False if there is no more to do. */
static bool play_next(struct worker *worker, uint64_t count)
{
    const struct work *work = worker->work;
    uint64_t place = atomic_fetch_add(&worker->noticeboard->taken, count);
    for (; count > 0 && place < work->count; count--, place++) {
        uint64_t number = work->first + place * work->stride;
        if (!work_was_done(work, number) && !(await_turn(worker, number) && play(worker, number)))
            return false;
    }
    return count == 0;
}

/* Ordered games are taken one by one, so that none waits for a game that has not begun. */
static void play_games(struct worker *worker)
{
    bool ordered = worker->work->ordered;
    worker->began = worker->sent = clock_seconds();
    for (uint64_t count = 1; play_next(worker, count);) {
        double now = clock_seconds();
        if (!ordered && now - worker->began < QUICK_SECONDS)
            count = count < MOST_GAMES_TAKEN ? 2 * count : count;
        else
            count = (count + 1) / 2;
        if (now - worker->sent > (ordered ? ORDERED_SECONDS : UNORDERED_SECONDS))
            send_reports(worker);
        worker->began = now;
    }
}

static void serve(struct worker *worker, enum task task)
{
    if (task == TASK_TRY_PLAYERS)
        try_players(worker);
    else
        play_games(worker);
    send_reports(worker);
    report_write(&worker->outbox, &(struct report){.kind = REPORT_DONE}, NULL, NULL);
    send_reports(worker);
}

int worker_serve(const struct work *work, struct noticeboard *noticeboard, int index, int socket)
{
    struct worker worker = {work, noticeboard, &noticeboard->desks[index].referee, socket};
    referee_init(worker.referee, &work->schedule->plan->game, work->recording);
    uint8_t task;
    while (!must_stop(&worker) && signals_await_input(socket) && read(socket, &task, 1) == 1)
        serve(&worker, (enum task)task);
    for (int i = 0; i < work->lineup->count; i++) {
        worker.referee->running = &work->lineup->players[i];
        player_close(&work->lineup->players[i]);
    }
    referee_free(worker.referee);
    buffer_free(&worker.outbox);
    buffer_free(&worker.record);
    return work->lineup->services.log.failed ? WORKER_LOG_FAILED : 0;
}
