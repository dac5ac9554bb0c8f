#include "arena/worker.h"

#include "arena/details.h"
#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"
#include "display/print_problems.h"
#include "referee/position.h"
#include "session/record_writer.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

/* ---- Openings ---- */

/* The position was checked only with the dice of game 1, so it may be illegal in this game. */
static enum message_kind begin_at(struct referee *referee, const struct deal *deal,
                                  const char *position)
{
    struct position_fault fault;
    if (!referee_begin(referee, deal))
        return MESSAGE_BROKEN;
    if (position_play(referee, position, false, &fault))
        return MESSAGE_GAME;
    position_explain(&fault, &referee->why);
    return MESSAGE_NO_OPENING;
}

/* Returns MESSAGE_GAME if the game has begun. Otherwise it returns MESSAGE_BROKEN or
   MESSAGE_NO_OPENING, and the referee's `why` has the reason. */
static enum message_kind opening_begin(const struct schedule *schedule, struct referee *referee,
                                       const struct fixture *fixture)
{
    const struct deal *deal = &fixture->deal;
    struct buffer position = {0};
    enum message_kind kind = MESSAGE_NO_OPENING;
    if (openings_pick(&schedule->plan->openings, referee, deal, fixture->opening, &position))
        kind = begin_at(referee, deal, buffer_text(&position));
    else
        gg_say(&referee->why, _("so many random moves end the game; ask for fewer"));
    buffer_free(&position);
    return kind;
}

/* ---- The worker ---- */

enum { BATCHES = 256, MOST_GAMES_TAKEN = 1024 };

/* For how long messages are gathered into one write. A crash or `kill -9` costs no more. */
static const double ORDERED_SECONDS = 0.001;
static const double UNORDERED_SECONDS = 0.02;

/* Games that are quicker than this between them are taken several at a time. */
static const double QUICK_SECONDS = 0.0002;

struct worker {
    const struct work *work;
    struct shared_memory *shared;
    struct referee *referee;
    int socket;
    bool has_bots;
    bool is_trying; /* the game in hand only shows whether a bot hangs, and does not count */
    bool cut_off;   /* from the parent */
    double sent;    /* when the last messages were */
    double began;   /* when the games in hand were */
    struct buffer outbox, record;
    struct record_writer writer;
    struct starter starter;
    struct message batches[BATCHES];
};

static void post_batch(struct worker *worker, struct message *batch)
{
    if (batch->times > 0)
        message_write(&worker->outbox, batch, NULL, NULL);
    batch->times = 0;
}

/* Paired games are ordered, so they do not come here. */
static bool went_alike(const struct game_summary *one, const struct game_summary *other)
{
    return one->first == other->first &&
           memcmp(one, other, offsetof(struct game_summary, first)) == 0;
}

/* Where order does not matter, games that went alike share a message. Otherwise the parent, which
   must read them all, would hold back workers whose games take a microsecond. */
static void add_to_batch(struct worker *worker, const struct message *message)
{
    const struct game_summary *game = &message->game;
    unsigned hash = (unsigned)game->first;
    for (int seat = 0; seat < game->seats; seat++)
        hash = hash * 37 + (unsigned)(game->moves_made[seat] * 3 + game->result.scores[seat]) +
               game->players[seat] * 11U;
    struct message *batch = &worker->batches[hash % BATCHES];
    if (batch->times > 0 && went_alike(&batch->game, game)) {
        batch->times++;
    } else {
        post_batch(worker, batch);
        *batch = *message;
    }
}

static void send_messages(struct worker *worker)
{
    for (struct message *batch = worker->batches; batch < worker->batches + BATCHES; batch++)
        post_batch(worker, batch);
    worker->cut_off |= !write_all(worker->socket, worker->outbox.data, worker->outbox.length);
    buffer_truncate(&worker->outbox, 0);
    worker->sent = clock_seconds();
}

static bool must_stop(const struct worker *worker)
{
    return signals_interrupted() || worker->cut_off || worker->work->lineup->services.log.failure;
}

/* It is sent first, since the others then skip the player's games at speed. */
static void send_failure(struct worker *worker, struct message *message, const char *why)
{
    if (signals_interrupted())
        return;
    message_write(&worker->outbox, message, NULL, why);
    send_messages(worker);
    if (message->kind == MESSAGE_BROKEN)
        worker->shared->broken[message->player] = true;
}

static void try_players(struct worker *worker)
{
    const struct lineup *lineup = worker->work->lineup;
    for (uint64_t index;
         !must_stop(worker) && (index = worker->shared->taken++) < (uint64_t)lineup->count;) {
        struct gg_text why = {0};
        worker->referee->running = &lineup->players[index];
        if (!starter_prepare(&worker->starter, (int)index, &why))
            send_failure(worker, &(struct message){MESSAGE_BROKEN, (int)index}, why.data);
    }
}

/* Records name their moves, so a run that may be resumed from them must hash the names. */
static bool needs_names(const struct work *work, uint64_t number)
{
    const struct game *game = &work->schedule->plan->game;
    return work->recording || (number <= VARIETY_GAMES && game->seats == 1 && game->outcomes);
}

static uint64_t hash_game(const struct referee *referee, const struct game_summary *game)
{
    uint64_t hash = referee->wants_history ? 0 : referee->trail;
    for (size_t i = 0; referee->wants_history && i < referee->steps; i++) {
        const struct gg_event *event = &referee->history[i].event;
        hash = variety_hash_move(hash, game->seats, event->move, event->outcome);
    }
    return variety_hash_game(hash, game->players, game->first);
}

/* Releases the details, which may be NULL. An entrant's author has only the record to go by. */
static void write_record(struct worker *worker, const struct fixture *fixture, json_t *details)
{
    const struct schedule *schedule = worker->work->schedule;
    schedule_add_fields(schedule, &fixture->deal, &details);
    if (worker->referee->result.end == END_FORFEIT) {
        details_add_fault(worker->referee, worker->work->with_details || schedule->plan->entrants,
                          schedule->sandbox, &details);
        json_set_field(&details, "faults", starter_encode_faults(worker->referee));
    }
    record_writer_add(&worker->writer, worker->referee, fixture->run, details, &worker->record);
}

static bool is_provisional(const struct worker *worker)
{
    return worker->work->schedule->plan->entrants &&
           result_is_provisional(&worker->referee->result, worker->referee->why.data);
}

static void post_game(struct worker *worker, struct message *message, const struct fixture *fixture,
                      json_t *details)
{
    const struct work *work = worker->work;
    const struct referee *referee = worker->referee;
    message->game.result = referee->result;
    message->game.first = referee->deal.first;
    memcpy(message->game.moves_made, referee->moves_made, sizeof referee->moves_made);
    if (fixture->deal.number <= VARIETY_GAMES && !is_provisional(worker))
        message->hash = hash_game(referee, &message->game);
    if (message->number <= VARIETY_GAMES)
        worker->shared->hashes[message->number - 1] = message->hash;
    /* Shards that go by number never have both games of a pair. */
    if (referee->deal.set && work->stride == 1)
        message->game.pair = pairs_key(fixture->run, referee->deal.set);
    bool forfeited = referee->result.end == END_FORFEIT;
    if (!forfeited && !work->ordered) {
        add_to_batch(worker, message);
        return;
    }
    message->game.movers = forfeited ? details_movers(referee) : 0;
    buffer_truncate(&worker->record, 0);
    if (work->recording)
        write_record(worker, fixture, details);
    message->seconds = clock_seconds() - worker->began;
    message_write(&worker->outbox, message, &worker->record, forfeited ? referee->why.data : NULL);
}

/* MESSAGE_GAME, or else what has gone wrong, with the referee's `why`. */
static enum message_kind begin_as_seated(struct worker *worker, const struct fixture *fixture)
{
    if (openings_are_set(&worker->work->schedule->plan->openings))
        return opening_begin(worker->work->schedule, worker->referee, fixture);
    return referee_begin(worker->referee, &fixture->deal) ? MESSAGE_GAME : MESSAGE_BROKEN;
}

static void look_for_changes(const struct worker *worker, const struct fixture *fixture,
                             bool has_ended)
{
    if (worker->work->changes)
        bot_changes_look(worker->work->changes, &fixture->deal, has_ended);
}

static enum message_kind begin(struct worker *worker, const struct fixture *fixture)
{
    if (!worker->has_bots)
        return begin_as_seated(worker, fixture);
    struct fixture seated = *fixture;
    if (!starter_seat_players(&worker->starter, &seated.deal, worker->referee))
        return MESSAGE_BROKEN;
    look_for_changes(worker, fixture, false);
    enum message_kind kind = begin_as_seated(worker, &seated);
    if (kind == MESSAGE_GAME)
        starter_forfeit_absent(worker->referee);
    return kind;
}

/* As begin(), but plays the game out. It may set `*details`, for the caller to release. */
static inline enum message_kind play_out(struct worker *worker, const struct fixture *fixture,
                                         json_t **details)
{
    struct referee *referee = worker->referee;
    enum message_kind kind = begin(worker, fixture);
    if (kind != MESSAGE_GAME)
        return kind;
    if (worker->is_trying)
        return hangs_run_trial(referee) ? MESSAGE_GAME : MESSAGE_FAILED;
    bool has_ended =
        worker->work->with_details ? details_run(referee, details) : referee_run(referee);
    return has_ended ? MESSAGE_GAME : MESSAGE_FAILED;
}

/* A time-out among more games than cores may be the machine's fault, so it does not stand. */
static enum message_kind play_with_bots(struct worker *worker, const struct fixture *fixture,
                                        json_t **details)
{
    struct throttle *throttle = &worker->shared->throttle;
    const struct result *result = &worker->referee->result;
    for (bool is_crowded;;) {
        if (throttle->limits_games)
            send_messages(worker); /* since it may have to wait */
        if (!throttle_begin_game(throttle, &is_crowded))
            return MESSAGE_BROKEN; /* which is not told, once the run is interrupted */
        enum message_kind kind = play_out(worker, fixture, details);
        throttle_end_game(throttle);
        look_for_changes(worker, fixture, true);
        if (!is_crowded || kind != MESSAGE_GAME || result->end != END_FORFEIT ||
            result->answer != GG_TIMEOUT)
            return kind;
        throttle->limits_games = true;
        json_decref(*details);
        *details = NULL;
    }
}

/* Sleeps for a moment while another worker or the parent catches up. */
static void idle(struct worker *worker, double seconds)
{
    send_messages(worker);
    /* The parent sends nothing in mid-task, so input means that it has gone. */
    worker->cut_off |= signals_wait(worker->socket, seconds) == WAKE_INPUT;
}

/* Plays a game, and tells the other workers if a bot has hung in it. */
static enum message_kind play_and_note(struct worker *worker, uint64_t number,
                                       const struct fixture *fixture, json_t **details)
{
    enum message_kind kind = play_with_bots(worker, fixture, details);
    hangs_note(&worker->shared->hangs, number, kind == MESSAGE_GAME ? worker->referee : NULL);
    return kind;
}

static void try_skipped_trials(struct worker *worker, uint64_t number)
{
    worker->is_trying = true;
    for (uint64_t trial; (trial = hangs_claim_trial(&worker->shared->hangs, number));) {
        struct fixture fixture;
        schedule_fixture(worker->work->schedule, trial, &fixture);
        play_and_note(worker, trial, &fixture, &(json_t *){NULL});
    }
    worker->is_trying = false;
}

/* A game is played while its verdict is open, so that no job stands idle, but counts only after it.
 */
static enum message_kind play_unless_hanging(struct worker *worker, uint64_t number,
                                             const struct fixture *fixture, json_t **details)
{
    int hanging;
    try_skipped_trials(worker, number);
    hangs_judge(&worker->shared->hangs, number, &hanging);
    enum message_kind kind =
        hanging == GG_NOBODY ? play_and_note(worker, number, fixture, details) : MESSAGE_GAME;
    while (kind == MESSAGE_GAME && !hangs_judge(&worker->shared->hangs, number, &hanging)) {
        if (must_stop(worker))
            return MESSAGE_SKIPPED;
        idle(worker, ORDERED_SECONDS);
    }
    if (kind != MESSAGE_GAME || hanging == GG_NOBODY)
        return kind;
    json_decref(*details);
    *details = NULL;
    struct fixture seated = *fixture;
    starter_seat_hanging(&worker->starter, &seated.deal, hanging);
    kind = begin_as_seated(worker, &seated);
    if (kind == MESSAGE_GAME)
        starter_forfeit_absent(worker->referee);
    return kind;
}

/* ---- Taking games ---- */

/* False if the run must stop. */
static bool play(struct worker *worker, uint64_t number)
{
    const struct work *work = worker->work;
    struct referee *referee = worker->referee;
    struct message message = {MESSAGE_GAME, .number = number, .times = 1,
                              .game.seats = referee->game->seats};
    struct fixture fixture;
    schedule_fixture(work->schedule, number, &fixture);
    for (int seat = 0; seat < message.game.seats; seat++) {
        message.game.players[seat] = (uint8_t)(fixture.deal.players[seat] - work->lineup->players);
        if (worker->shared->broken[message.game.players[seat]])
            message.kind = MESSAGE_SKIPPED;
    }
    if (message.kind == MESSAGE_SKIPPED) {
        hangs_note(&worker->shared->hangs, number, NULL);
        message_write(&worker->outbox, &message, NULL, NULL);
        return true;
    }
    referee->wants_history = needs_names(work, fixture.deal.number);
    json_t *details = NULL;
    message.kind = worker->has_bots ? play_unless_hanging(worker, number, &fixture, &details)
                                    : play_out(worker, &fixture, &details);
    if (message.kind == MESSAGE_GAME) {
        post_game(worker, &message, &fixture, details);
        return true;
    }
    json_decref(details);
    message.player = message.game.players[referee->speaker];
    send_failure(worker, &message, referee->why.data);
    return message.kind == MESSAGE_BROKEN;
}

/* Holds a game back while the parent has too many that wait for a slow one. */
static bool await_turn(struct worker *worker, uint64_t number)
{
    while (!must_stop(worker) && number > worker->shared->limit) {
        idle(worker, UNORDERED_SECONDS);
        worker->began = clock_seconds();
    }
    return !must_stop(worker);
}

/* Takes and plays the next `count` games. False if there is no more to do. */
static bool play_next(struct worker *worker, uint64_t count)
{
    const struct work *work = worker->work;
    uint64_t place = atomic_fetch_add(&worker->shared->taken, count);
    for (; count > 0 && place < work->count; count--, place++) {
        uint64_t number = work->first + place * work->stride;
        if (!work_skips(work, number) && !(await_turn(worker, number) && play(worker, number)))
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
            send_messages(worker);
        worker->began = now;
    }
}

static void serve(struct worker *worker, enum task task)
{
    if (task == TASK_TRY_PLAYERS)
        try_players(worker);
    else
        play_games(worker);
    send_messages(worker);
    message_write(&worker->outbox, &(struct message){.kind = MESSAGE_DONE}, NULL, NULL);
    send_messages(worker);
}

int worker_serve(const struct work *work, struct shared_memory *shared, int index, int socket)
{
    struct worker worker = {
        work,
        shared,
        &shared->slots[index].referee,
        socket,
        lineup_runs_commands(work->lineup),
        .starter = starter_make(work->schedule->plan, work->lineup, &shared->throttle)};
    referee_init(worker.referee, &work->schedule->plan->game, work->recording);
    if (work->changes)
        bot_changes_watch_starts(work->changes, &worker.referee->running);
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
    record_writer_free(&worker.writer);
    struct problems problems = {0};
    bool logged = bot_log_close(&work->lineup->services.log, &problems);
    print_problems(&problems);
    return logged ? 0 : WORKER_LOG_FAILED;
}
