#include "arena/resume.h"

#include "arena/terms.h"
#include "base/i18n.h"
#include "base/json.h"
#include "store/reader.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WRITE_SIZE = 1 << 20 };

struct seed_search {
    uint64_t *seed;
    bool is_contest;
    int weight; /* of the game that it is from; 0 for none */
};

/* Of several contests, the one that counts goes on, or else the last. Any other run has one seed.
 */
static enum visit take_seed(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct seed_search *search = context;
    int weight = record->contest.is_there ? 3 - record->is_aside : 1;
    if (weight >= search->weight) {
        *search->seed = record_given_seed(record);
        search->weight = weight;
    }
    return search->is_contest ? VISIT_NEXT : VISIT_ENOUGH;
}

bool resume_find_seed(const char *path, bool is_contest, uint64_t *seed, struct problems *problems)
{
    if (access(path, F_OK) != 0)
        return true;
    struct seed_search search = {.is_contest = is_contest};
    search.seed = seed;
    enum visit outcome = records_read_file(path, true, take_seed, &search, problems);
    char *waiting = record_file_waiting_path(path);
    if (outcome == VISIT_NEXT && search.weight == 0 && is_record_file(waiting))
        outcome = records_read_file(waiting, true, take_seed, &search, problems);
    free(waiting);
    return outcome != VISIT_FAILED;
}

/* The games that were played before: those of the record file, and then those that were waiting. */
struct past {
    const struct run *run;
    struct schedule *schedule;
    struct seen_games *seen;
    struct buffer waiting;
    bool are_waiting; /* the games that are being read */
    /* From the survey of a contest: */
    struct versions versions;
    bool has_this_contest, has_this_seed;
    /* From entering the games: */
    struct buffer late; /* waiting games that go straight into the record file */
    bool needs_marks;
    uint64_t newly_aside;
    struct map told; /* of struct map_key: the players whose change has been told */
    struct problems news;
    /* While the file is rewritten: */
    const struct record_file *draft;
    struct buffer unwritten;
};

static void past_free(struct past *past)
{
    buffer_free(&past->waiting);
    versions_free(&past->versions);
    buffer_free(&past->late);
    map_free(&past->told);
    problems_free(&past->news);
    buffer_free(&past->unwritten);
}

/* Frees the lines. */
static enum visit read_lines(struct past *past, struct lines lines, const char *name,
                             record_visitor *visit)
{
    enum visit outcome = records_read_lines(&lines, name, true, visit, past, past->run->problems);
    lines_free(&lines);
    return outcome;
}

/* Through the record file's own descriptor: closing another would give up the lock. */
static enum visit read_record_file(struct past *past, record_visitor *visit)
{
    const struct record_file *file = past->run->record_file;
    past->are_waiting = false;
    seen_games_forget_claims(past->seen);
    if (lseek(file->fd, 0, SEEK_SET) == 0)
        return read_lines(past, lines_from_fd(file->fd, MAX_RECORD_LINE), file->path, visit);
    add_file_error(past->run->problems, file->path);
    return VISIT_FAILED;
}

static enum visit read_past(struct past *past, record_visitor *visit)
{
    enum visit outcome = read_record_file(past, visit);
    if (outcome != VISIT_NEXT || past->waiting.length == 0)
        return outcome;
    past->are_waiting = true;
    return read_lines(past,
                      lines_from_memory(past->waiting.data, past->waiting.length, MAX_RECORD_LINE),
                      past->run->waiting->path, visit);
}

/* Which of a contest's games count shows only once all have been seen. */
static enum visit survey(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct past *past = context;
    past->has_this_seed |= record_given_seed(record) == past->schedule->seed;
    if (!schedule_owns(past->schedule, record))
        return VISIT_NEXT;
    past->has_this_contest = true;
    versions_add(&past->versions, record);
    if (schedule_has(past->schedule, record))
        seen_games_offer(past->seen, record);
    return VISIT_NEXT;
}

/* A contest sets aside whatever else has got into its file. If none of the file's games is its own,
   the refusal comes at one with its seed, which differs least. */
static bool is_refused(const struct past *past, const struct record *record)
{
    if (schedule_owns(past->schedule, record))
        return false;
    if (!past->schedule->plan->entrants)
        return true;
    return !past->has_this_contest &&
           (!past->has_this_seed || record_given_seed(record) == past->schedule->seed);
}

/* Ask it once of each game, in each reading of the file. */
static bool counts(const struct past *past, const struct record *record)
{
    return schedule_owns(past->schedule, record) && schedule_has(past->schedule, record) &&
           (!past->schedule->plan->entrants || seen_games_claim(past->seen, record));
}

/* A game from before bots' files were hashed is taken to be by the files of today, and says so from
   now on. Returns whether the record has changed. */
static bool add_files(const struct schedule *schedule, const struct record *record)
{
    uint64_t files[GG_MAX_SEATS] = {0};
    if (json_object_get(record->json, "files") || !schedule_owns(schedule, record))
        return false;
    for (int seat = 0; seat < record->seats; seat++) {
        int player = schedule_player(schedule, record->players[seat]);
        files[seat] = player < 0 ? 0 : schedule->files[player];
    }
    return json_object_set_new(record->json, "files", record_encode_files(files, record->seats)) ==
           0;
}

/* Brings the record's JSON up to date, and returns whether that has changed it. */
static bool mark(const struct past *past, const struct record *record, bool does_count)
{
    bool has_changed = add_files(past->schedule, record);
    if (record->is_aside != does_count)
        return has_changed;
    if (does_count)
        json_object_del(record->json, "aside");
    else
        json_object_set_new(record->json, "aside", json_true());
    return true;
}

static void tell_changes(struct past *past, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        const char *name = record->players[seat];
        struct map_key key = {siphash_text(0, name), 0};
        if (map_find(&past->told, key) || !schedule_has_replaced(past->schedule, record, seat))
            continue;
        map_add(&past->told, key, sizeof key);
        if (schedule_player(past->schedule, name) < 0)
            add_warning(&past->news, _("%s has gone, so its games no longer count"), name);
        else
            add_warning(&past->news, _("%s has changed, so its earlier games no longer count"),
                        name);
    }
}

static void note_failures(struct schedule *schedule, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (result_gave_up(&record->result, seat))
            schedule->has_failed[schedule_player(schedule, record->players[seat])] = true;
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

/* A run's waiting games wait for their turn again, so that its file ends up as that of an unbroken
   run. A contest's games have no order to keep. */
static enum visit take_as_played(struct past *past, const struct record *record,
                                 struct problems *problems)
{
    const struct run *run = past->run;
    struct game_summary game;
    if (!seen_games_add(past->seen, record, problems))
        return VISIT_NEXT;
    if (!tally_summarize(run->tally, record, &game, problems))
        return VISIT_FAILED;
    if (past->are_waiting && !record->contest.is_there) {
        wait_again(&run->waiting->queue, record, &game);
        return VISIT_NEXT;
    }
    tally_add(run->tally, &game, 1);
    if (past->are_waiting)
        json_add_line(&past->late, json_incref(record->json));
    return VISIT_NEXT;
}

static enum visit enter(const struct record *record, void *context, struct problems *problems)
{
    struct past *past = context;
    if (is_refused(past, record)) {
        mismatch_refuse(past->schedule, record, problems);
        return VISIT_ENOUGH;
    }
    bool does_count = counts(past, record);
    if (past->are_waiting && !does_count && seen_games_is_chosen(past->seen, record))
        return VISIT_NEXT; /* it had just been recorded when the run was killed */
    past->needs_marks |= mark(past, record, does_count) && !past->are_waiting;
    if (does_count && !record_is_provisional(record))
        return take_as_played(past, record, problems);
    if (does_count)
        note_failures(past->schedule, record);
    if (!does_count && !record->is_aside) {
        past->newly_aside++;
        if (schedule_owns(past->schedule, record))
            tell_changes(past, record);
    }
    if (past->are_waiting)
        json_add_line(&past->late, json_incref(record->json));
    return VISIT_NEXT;
}

static bool flush(struct past *past)
{
    bool written = record_file_write(past->draft, past->unwritten.data, past->unwritten.length,
                                     past->run->problems);
    buffer_truncate(&past->unwritten, 0);
    return written;
}

static enum visit copy_marked(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct past *past = context;
    mark(past, record, counts(past, record));
    json_add_line(&past->unwritten, json_incref(record->json));
    return past->unwritten.length < WRITE_SIZE || flush(past) ? VISIT_NEXT : VISIT_FAILED;
}

static bool fill_draft(const struct record_file *draft, void *context)
{
    struct past *past = context;
    past->draft = draft;
    return read_record_file(past, copy_marked) == VISIT_NEXT && flush(past);
}

static enum visit take_stock(struct past *past)
{
    if (past->schedule->plan->entrants) {
        if (read_past(past, survey) != VISIT_NEXT)
            return VISIT_FAILED;
        schedule_settle_revisions(past->schedule, &past->versions);
    }
    return read_past(past, enter);
}

static bool update_file(struct past *past)
{
    struct record_file *file = past->run->record_file;
    struct problems *problems = past->run->problems;
    if (!record_file_mend(file, problems) ||
        (past->needs_marks && !record_file_rewrite(file, fill_draft, past, problems)) ||
        !record_file_write(file, past->late.data, past->late.length, problems))
        return false;
    add_problems(problems, &past->news);
    if (past->newly_aside > 0)
        add_warning(problems, _("%s: games that stay in it, but are set aside: %ju"), file->path,
                    (uintmax_t)past->newly_aside);
    if (past->newly_aside > 0 && past->told.count == 0)
        add_details(problems, _("They are of another run, beyond this -n or --gauntlet, or "
                                "forfeits that are tried again."));
    return true;
}

/* An interrupted run has also recorded its waiting games, after a gap. They are taken back. */
static enum status go_on(struct past *past)
{
    const struct run *run = past->run;
    const struct record_file *file = run->record_file;
    if (!waiting_read(run->waiting, file, &past->waiting))
        return STATUS_FAILED;
    bool taken_back = record_file_take_back(file, past->waiting.data, past->waiting.length);
    enum visit outcome = take_stock(past);
    if (outcome == VISIT_NEXT)
        return update_file(past) ? STATUS_DONE : STATUS_FAILED;
    if (taken_back)
        record_file_write(file, past->waiting.data, past->waiting.length, run->problems);
    return outcome == VISIT_ENOUGH ? STATUS_USAGE : STATUS_FAILED;
}

/* Another run's waiting games are added to the records, unless they are there. */
static enum status begin_anew(struct past *past)
{
    const struct run *run = past->run;
    const struct record_file *file = run->record_file;
    const struct buffer *lines = &past->waiting;
    bool is_ready = record_file_mend(file, run->problems) &&
                    waiting_read(run->waiting, file, &past->waiting) &&
                    (record_file_ends_in(file, lines->data, lines->length) ||
                     record_file_write(file, lines->data, lines->length, run->problems));
    return is_ready ? STATUS_DONE : STATUS_FAILED;
}

/* The records cannot show an entrant that has no game yet. Without this file, `report` merely goes
   by the numbers of games, so a failure to make it is no error. */
static void mark_unfinished(const struct run *run, bool is_unfinished)
{
    char *path = record_file_unfinished_path(run->record_file->path);
    int fd = is_unfinished ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    struct stat status;
    if (fd >= 0)
        close(fd);
    if (!is_unfinished && stat(path, &status) == 0 && status.st_size == 0)
        unlink(path);
    free(path);
}

enum status resume_prepare(const struct run *run, bool resuming, struct seen_games *seen)
{
    struct past past = {run, run->work.schedule, seen};
    enum status status = resuming ? go_on(&past) : begin_anew(&past);
    if (status == STATUS_DONE)
        waiting_store(run->waiting); /* so that only those that still wait are left */
    if (status == STATUS_DONE && resuming && past.schedule->plan->entrants)
        mark_unfinished(run, true);
    past_free(&past);
    return status;
}

static bool set_replaced_games_aside(const struct run *run, struct seen_games *seen)
{
    struct past past = {run, run->work.schedule, seen};
    bool is_marked = read_record_file(&past, survey) == VISIT_NEXT &&
                     record_file_rewrite(run->record_file, fill_draft, &past, run->problems);
    past_free(&past);
    return is_marked;
}

bool resume_finish(const struct run *run, struct seen_games *seen, bool is_complete)
{
    if (is_complete)
        mark_unfinished(run, false);
    return !*run->has_replaced || set_replaced_games_aside(run, seen);
}
