#include "arena/worker.h"

#include "base/signals.h"
#include "base/system.h"
#include "records/encode.h"

#include <string.h>
#include <sys/socket.h>

enum { HEAPS = 256 };

struct worker {
    const struct work *work;
    struct noticeboard *noticeboard;
    struct referee *referee;
    int socket;
    struct buffer outbox, record;
    struct report heaps[HEAPS];
};

static void post(struct worker *worker, struct report *report, const char *text)
{
    report->record_size = (uint32_t)worker->record.length;
    report->text_size = text ? (uint32_t)strlen(text) + 1 : 0;
    buffer_add_bytes(&worker->outbox, report, sizeof *report);
    if (report->record_size > 0) {
        buffer_add_bytes(&worker->outbox, worker->record.data, report->record_size);
        buffer_truncate(&worker->record, 0);
    }
    if (text)
        buffer_add_bytes(&worker->outbox, text, report->text_size);
}

static void post_heap(struct worker *worker, struct report *heap)
{
    if (heap->times > 0)
        post(worker, heap, NULL);
    heap->times = 0;
}

/* Where order does not matter, games that went alike share a report. Otherwise the parent, which
   must read them all, would hold back workers whose games take a microsecond. */
static void heap_up(struct worker *worker, const struct report *report)
{
    const struct game_summary *game = &report->game;
    unsigned hash = 0;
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

static bool send_reports(struct worker *worker)
{
    bool sent = write_all(worker->socket, worker->outbox.data, worker->outbox.length);
    buffer_truncate(&worker->outbox, 0);
    return sent;
}

static void post_trouble(struct worker *worker, enum report_kind kind, int player, const char *why)
{
    if (kind == REPORT_BROKEN)
        worker->noticeboard->broken[player] = true;
    if (!signals_interrupted())
        post(worker, &(struct report){.kind = kind, .player = player}, why);
}

static void try_out(struct worker *worker, int index)
{
    struct gg_text why = {0};
    worker->referee->running = &worker->work->lineup->players[index];
    if (!player_prepare(worker->referee->running, &why))
        post_trouble(worker, REPORT_BROKEN, index, why.data);
}

/* False if the worker should stop. */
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
            return true;
    }
    bool begun = referee_begin(referee, &deal);
    if (!begun || !referee_run(referee)) {
        post_trouble(worker, begun ? REPORT_FAILED : REPORT_BROKEN,
                     report.game.players[referee->speaker], referee->why.data);
        return !begun;
    }
    report.game.result = referee->result;
    memcpy(report.game.moves_made, referee->moves_made, sizeof referee->moves_made);
    if (work->recording)
        json_add_line(&worker->record, record_encode(referee, work->run));
    bool forfeited = referee->result.end == END_FORFEIT;
    if (forfeited || work->ordered)
        post(worker, &report, forfeited ? referee->why.data : NULL);
    else
        heap_up(worker, &report);
    /* Forfeits can be slow, and would hold the rest of a batch back for long. */
    return !forfeited || send_reports(worker);
}

static bool serve(struct worker *worker, const struct batch *batch)
{
    const struct work *work = worker->work;
    bool going = true;
    for (uint64_t place = batch->begin; going && place < batch->end; place++) {
        uint64_t number = work->first + place * work->stride;
        if (batch->trial)
            try_out(worker, (int)place);
        else if (!ledger_has(work->done_before, work->run, number))
            going = play(worker, number);
        going = going && !signals_interrupted() && !work->lineup->services.log.failed;
    }
    for (struct report *heap = worker->heaps; heap < worker->heaps + HEAPS; heap++)
        post_heap(worker, heap);
    if (going)
        post(worker, &(struct report){.kind = REPORT_DONE}, NULL);
    return send_reports(worker) && going;
}

int worker_serve(const struct work *work, struct noticeboard *noticeboard, int index, int socket)
{
    struct worker worker = {work, noticeboard, &noticeboard->desks[index].referee, socket};
    referee_init(worker.referee, &work->schedule->plan->game, work->recording);
    struct batch batch;
    while (signals_await_input(socket) &&
           recv(socket, &batch, sizeof batch, MSG_WAITALL) == (ssize_t)sizeof batch &&
           serve(&worker, &batch))
        continue;
    for (int i = 0; i < work->lineup->count; i++) {
        worker.referee->running = &work->lineup->players[i];
        player_close(&work->lineup->players[i]);
    }
    referee_free(worker.referee);
    buffer_free(&worker.outbox);
    buffer_free(&worker.record);
    return work->lineup->services.log.failed ? WORKER_LOG_FAILED : 0;
}
