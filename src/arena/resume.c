#include "arena/resume.h"

#include "arena/past.h"
#include "arena/resume_entrants.h"
#include "arena/run_mismatch.h"
#include "base/json.h"
#include "records/reader.h"

#include <stdlib.h>
#include <unistd.h>

static enum visit take_seed(const struct record *record, void *seed, struct problems *problems)
{
    (void)problems;
    *(uint64_t *)seed = record_given_seed(record);
    return VISIT_ENOUGH;
}

bool resume_find_seed(const char *path, uint64_t *seed, struct problems *problems)
{
    if (access(path, F_OK) != 0)
        return true;
    enum visit outcome = records_read_file(path, true, take_seed, seed, problems);
    char *waiting = record_file_waiting_path(path);
    if (outcome == VISIT_NEXT && is_record_file(waiting))
        outcome = records_read_file(waiting, true, take_seed, seed, problems);
    free(waiting);
    return outcome != VISIT_FAILED;
}

static bool is_of_the_run(const struct contest *contest, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (tally_player(contest->tally, record->players[seat]) < 0)
            return false;
    return record->run == contest->work.schedule->id && record->result.end != END_UNFINISHED;
}

static void wait_again(struct reorder_queue *queue, const struct record *record,
                       const struct game_summary *game)
{
    struct message message = {MESSAGE_GAME, .number = record->number, .times = 1, .restored = true,
                              .game = *game};
    struct buffer line = {0};
    struct buffer stream = {0};
    json_add_line(&line, json_incref(record->json));
    message_write(&stream, &message, &line, NULL);
    queue_add(queue, (const void *)stream.data);
    buffer_free(&stream);
    buffer_free(&line);
}

static enum visit enter(const struct record *record, void *context, struct problems *problems)
{
    const struct past *past = context;
    const struct contest *contest = past->contest;
    if (!is_of_the_run(contest, record))
        return mismatch_refuse(contest->work.schedule, record, problems);
    struct game_summary game;
    if (!seen_games_add(past->seen, record, problems))
        return VISIT_NEXT;
    if (!tally_summarize(contest->tally, record, &game, problems))
        return VISIT_FAILED;
    if (past->are_waiting)
        wait_again(&contest->waiting->queue, record, &game);
    else
        tally_add(contest->tally, &game, 1);
    return VISIT_NEXT;
}

/* An interrupted run records its waiting games after a gap. They are taken back, to wait for their
   turn again, so that the file ends up as that of an unbroken run. */
static enum status go_on_from_file(const struct contest *contest, struct seen_games *seen)
{
    const struct record_file *record_file = contest->record_file;
    struct buffer waiting = {0};
    enum status status = STATUS_FAILED;
    if (waiting_read(contest->waiting, record_file, &waiting)) {
        bool taken_back = record_file_take_back(record_file, waiting.data, waiting.length);
        status = past_read(&(struct past){contest, seen}, &waiting, enter);
        if (status != STATUS_DONE && taken_back)
            record_file_write(record_file, waiting.data, waiting.length, contest->problems);
    }
    buffer_free(&waiting);
    return status;
}

/* Another run's waiting games are added to the records, unless they are there. */
static bool salvage_waiting_games(const struct contest *contest)
{
    const struct record_file *file = contest->record_file;
    struct buffer lines = {0};
    bool done = waiting_read(contest->waiting, file, &lines) &&
                (record_file_ends_in(file, lines.data, lines.length) ||
                 record_file_write(file, lines.data, lines.length, contest->problems));
    buffer_free(&lines);
    return done;
}

enum status resume_prepare(const struct contest *contest, bool resuming, struct seen_games *seen)
{
    enum status status = STATUS_DONE;
    if (resuming)
        status = (contest->work.schedule->plan->entrants ? resume_entrants
                                                         : go_on_from_file)(contest, seen);
    if (status != STATUS_DONE)
        return status;
    if (!record_file_mend(contest->record_file, contest->problems) ||
        (!resuming && !salvage_waiting_games(contest)))
        return STATUS_FAILED;
    waiting_store(contest->waiting); /* so that none of another run's are left */
    return STATUS_DONE;
}
