#include "arena/run.h"

#include "arena/worker_pool.h"
#include "base/i18n.h"
#include "base/system.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "display/progress_bar.h"

#include <math.h>
#include <stdlib.h>

/* ---- Collecting the games ---- */

enum { FORFEITS_SHOWN = 3 }; /* for each player */

/* Takes in the workers' messages, in the parent process. */
struct collector {
    const struct run *run;
    struct worker_pool workers;
    struct progress_bar progress;
    uint64_t expected;     /* games, in all */
    struct buffer records; /* not yet written */
    bool satisfied;        /* no later game is wanted */
    enum run_end end;
    bool has_told_of_crowding;
    bool named_as_broken[MAX_PLAYERS_A_RUN];
    uint8_t forfeits_shown[MAX_PLAYERS_A_RUN];
};

static bool is_decided(const struct run *run)
{
    return run->sprt && sprt_verdict(run->sprt, sample_of_tally(run->tally)) != VERDICT_OPEN;
}

static const char *name_of(const struct collector *collector, int player)
{
    return collector->run->work.lineup->players[player].name;
}

static uintmax_t number_in_records(const struct collector *collector, const struct message *message)
{
    struct fixture fixture;
    schedule_fixture(collector->run->work.schedule, message->number, &fixture);
    return fixture.deal.number;
}

static void take_forfeit(struct collector *collector, const struct message *message, int seat)
{
    const struct result *result = &message->game.result;
    int player = message->game.players[seat];
    struct gg_text why = {0};
    if (seat == result->quitter)
        gg_say(&why, "%s", message_text(message));
    else /* several seats forfeit together only if they cannot start */
        throttle_explain(&collector->workers.shared->throttle.players[player], &why);
    forfeits_add(&collector->run->tally->players[player].reasons, result->answer, why.data, NULL);
    const struct schedule *schedule = collector->run->work.schedule;
    /* In a contest one warning is enough, since the standings list the reasons. */
    if (collector->forfeits_shown[player] == (schedule->plan->entrants ? 1 : FORFEITS_SHOWN))
        return;
    struct problems found = {0};
    char *text = formatted(_("forfeits game %ju (%s): %s"), number_in_records(collector, message),
                           forfeit_word(result->answer), why.data);
    add_plugin_error(&found, name_of(collector, player), text);
    add_as_warnings(collector->run->problems, &found);
    free(text);
    if (++collector->forfeits_shown[player] == FORFEITS_SHOWN)
        add_details(collector->run->problems,
                    _("Its further forfeits are counted and recorded, but not shown."));
}

/* Returns whether the run goes on. */
static bool take_failure(struct collector *collector, const struct message *message)
{
    bool goes_on = message->kind == MESSAGE_BROKEN && collector->run->is_tournament;
    collector->end = RUN_FLAWED;
    if (message->kind == MESSAGE_NO_OPENING)
        return add_error(collector->run->problems, _("game %ju cannot start from its opening: %s"),
                         number_in_records(collector, message), message_text(message));
    if (!collector->named_as_broken[message->player]) {
        add_plugin_error(collector->run->problems, name_of(collector, message->player),
                         message_text(message));
        if (goes_on)
            add_details(collector->run->problems, _("The tournament goes on without its games."));
    }
    collector->named_as_broken[message->player] = true;
    return goes_on;
}

/* Whether the record file has this game already. That happens when a provisional game was played
   again and has failed in just the same way. */
static bool is_recorded(const struct collector *collector, const struct message *message)
{
    const struct work *work = &collector->run->work;
    const struct seen_games *before = work->done_before;
    if (!work->recording || !work->schedule->plan->entrants)
        return false;
    struct fixture fixture;
    schedule_fixture(work->schedule, message->number, &fixture);
    if (!seen_games_is_provisional(before, fixture.run, fixture.deal.number))
        return false;
    struct record record;
    json_t *json = json_loadb(message_record(message), message->record_size, 0, NULL);
    bool is_there = record_decode(&record, json, (struct origin){0}, NULL) &&
                    seen_games_is_chosen(before, &record);
    json_decref(json);
    *collector->run->has_replaced |= !is_there;
    return is_there;
}

static void count_game(struct collector *collector, const struct message *message)
{
    tally_add(collector->run->tally, &message->game, message->times);
    if (collector->run->work.ordered)
        variety_add(&collector->run->tally->variety, message->hash);
    if (!is_recorded(collector, message))
        buffer_add_bytes(&collector->records, message_record(message), message->record_size);
    for (int seat = 0; message_text(message) && seat < message->game.seats; seat++)
        if (result_gave_up(&message->game.result, seat))
            take_forfeit(collector, message, seat);
}

/* Returns whether the next message is wanted. */
static bool take_message(void *context, const struct message *message)
{
    struct collector *collector = context;
    if (message->kind == MESSAGE_GAME) {
        count_game(collector, message);
        collector->satisfied |= is_decided(collector->run);
    } else if (message->kind != MESSAGE_SKIPPED) {
        collector->satisfied |= !take_failure(collector, message);
    }
    return !collector->satisfied;
}

static void receive_message(void *context, const struct message *message)
{
    struct collector *collector = context;
    if (collector->run->work.ordered && message->number > 0)
        queue_add(&collector->run->waiting->queue, message);
    else if (!collector->satisfied || message->kind == MESSAGE_GAME)
        take_message(collector, message);
}

static void write_records(struct collector *collector)
{
    const struct record_file *record_file = collector->run->record_file;
    if (record_file->is_stdout)
        progress_bar_hide(&collector->progress);
    if (!record_file_write(record_file, collector->records.data, collector->records.length,
                           collector->run->problems))
        collector->end = RUN_UNSOUND;
    buffer_truncate(&collector->records, 0);
}

static void tell_of_crowding(struct collector *collector)
{
    const struct throttle *throttle = &collector->workers.shared->throttle;
    if (!throttle->limits_games || collector->has_told_of_crowding)
        return;
    collector->has_told_of_crowding = true;
    add_warning(collector->run->problems,
                _("a bot ran out of time among more jobs than cores; so that game is played again, "
                  "and the run goes on as with -j %d"),
                throttle->cores);
}

static bool catch_up(void *context)
{
    struct collector *collector = context;
    struct waiting_games *waiting = collector->run->waiting;
    if (collector->satisfied || collector->end == RUN_UNSOUND)
        return false;
    tell_of_crowding(collector);
    queue_release(&waiting->queue, take_message, collector);
    collector->workers.shared->limit = queue_limit(&waiting->queue);
    write_records(collector);
    if (collector->end == RUN_UNSOUND)
        return false;
    waiting_keep_up(waiting);
    if (collector->run->problems->count > 0)
        progress_bar_hide(&collector->progress);
    print_problems(collector->run->problems);
    uint64_t done = collector->run->tally->games;
    if (progress_bar_is_due(&collector->progress)) {
        char *label = formatted("%ju/%ju", (uintmax_t)done, (uintmax_t)collector->expected);
        progress_bar_show(&collector->progress, (double)done / (double)collector->expected, label);
        free(label);
    }
    return !collector->satisfied;
}

/* Records the games that are still waiting when the run stops. The earlier games will not come now,
   so the file gets a gap. A sequential test does not count these games: they are the quick ones,
   and would bias it. */
static void record_waiting_games(struct collector *collector)
{
    const struct run *run = collector->run;
    struct reorder_queue *queue = &run->waiting->queue;
    if (is_decided(run) || !waiting_is_worth_keeping(run->waiting))
        queue_drop_fresh(queue);
    waiting_store(run->waiting);
    for (size_t i = 0; i < queue->count; i++) {
        const struct message *message = queue->messages[i];
        if (message->kind == MESSAGE_GAME && !run->sprt)
            count_game(collector, message);
        else
            buffer_add_bytes(&collector->records, message_record(message), message->record_size);
    }
    write_records(collector);
}

static enum dispatch_end play_all(struct collector *collector)
{
    const struct work *work = &collector->run->work;
    struct receiver receiver = {receive_message, catch_up, collector};
    if (!worker_pool_start(&collector->workers, work, collector->run->jobs,
                           collector->run->problems))
        return DISPATCH_FAILED;
    enum dispatch_end end = DISPATCH_DONE;
    if (collector->run->is_tournament && !work->schedule->plan->entrants)
        end = dispatch(&collector->workers, work, TASK_TRY_PLAYERS, &receiver);
    if (end == DISPATCH_DONE)
        end = dispatch(&collector->workers, work, TASK_PLAY_GAMES, &receiver);
    /* When order does not matter, like games share one message. So the hashes of single games come
       through the shared memory. */
    for (size_t i = 0; !work->ordered && i < VARIETY_GAMES; i++)
        variety_add(&collector->run->tally->variety, collector->workers.shared->hashes[i]);
    return end;
}

enum run_end run_play(const struct run *run)
{
    const struct work *work = &run->work;
    uint64_t expected = work->is_one_game ? work->count : work->count * work->stride / work->shards;
    expected += expected == 0;
    struct collector collector = {
        run, .progress = progress_bar_start((double)run->tally->games / (double)expected),
        .expected = expected};
    print_problems(run->problems);
    enum dispatch_end end = is_decided(run) ? DISPATCH_DONE : play_all(&collector);
    progress_bar_hide(&collector.progress);
    if (collector.end != RUN_UNSOUND)
        record_waiting_games(&collector);
    bool ended_well = worker_pool_stop(&collector.workers, work);
    buffer_free(&collector.records);
    bool flawed = end == DISPATCH_FAILED || !ended_well;
    return flawed && collector.end == RUN_DONE ? RUN_FLAWED : collector.end;
}
