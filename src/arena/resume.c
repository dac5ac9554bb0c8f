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
    int weight; /* how good a source the seed's game is; 0 if there is none yet */
};

/* A file may hold several contests. The seed is that of the last one whose games are not set aside,
   or else of the very last. Any other run has one seed, so its first game will do. */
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

struct run_search {
    const struct schedule *schedule;
    struct problems refusal; /* of the last game that counts, or else of the first */
};

static enum visit find_own_game(const struct record *record, void *context,
                                struct problems *problems)
{
    (void)problems;
    struct run_search *search = context;
    if (schedule_owns(search->schedule, record))
        return VISIT_ENOUGH;
    if (search->refusal.count == 0 || (!record->is_aside && record->terms)) {
        problems_free(&search->refusal);
        terms_refuse_record(search->schedule, record, &search->refusal);
    }
    return VISIT_NEXT;
}

bool resume_check_run(const char *path, const struct schedule *schedule, struct problems *problems)
{
    struct run_search search = {schedule};
    enum visit outcome = records_read_file(path, true, find_own_game, &search, problems);
    if (outcome == VISIT_NEXT)
        add_problems(problems, &search.refusal);
    problems_free(&search.refusal);
    return outcome == VISIT_ENOUGH;
}

/* The games that were played before: those of the record file, and then those that were waiting. */
struct recorded_games {
    const struct run *run;
    struct schedule *schedule;
    struct seen_games *seen;
    struct buffer waiting;
    bool are_waiting; /* the games now being read are the waiting ones */
    /* Set by survey(), in a contest: */
    struct versions versions;
    bool has_this_contest, has_this_seed;
    /* Set by enter(): */
    struct buffer late; /* waiting games that go straight into the record file */
    bool needs_marks;
    uint64_t newly_aside;
    struct map told; /* of struct map_key: the players whose change has been told */
    struct problems news;
    /* While the file is rewritten: */
    const struct record_file *draft;
    struct buffer unwritten;
};

static void recorded_free(struct recorded_games *recorded)
{
    buffer_free(&recorded->waiting);
    versions_free(&recorded->versions);
    buffer_free(&recorded->late);
    map_free(&recorded->told);
    problems_free(&recorded->news);
    buffer_free(&recorded->unwritten);
}

/* Frees the lines. */
static enum visit read_lines(struct recorded_games *recorded, struct lines lines, const char *name,
                             record_visitor *visit)
{
    enum visit outcome =
        records_read_lines(&lines, name, true, visit, recorded, recorded->run->problems);
    lines_free(&lines);
    return outcome;
}

/* It reads through the descriptor that is open already, since closing a second one would release
   the lock on the file. */
static enum visit read_record_file(struct recorded_games *recorded, record_visitor *visit)
{
    const struct record_file *file = recorded->run->record_file;
    recorded->are_waiting = false;
    seen_games_forget_claims(recorded->seen);
    if (lseek(file->fd, 0, SEEK_SET) == 0)
        return read_lines(recorded, lines_from_fd(file->fd, MAX_RECORD_LINE), file->path, visit);
    add_file_error(recorded->run->problems, file->path);
    return VISIT_FAILED;
}

static enum visit read_recorded(struct recorded_games *recorded, record_visitor *visit)
{
    enum visit outcome = read_record_file(recorded, visit);
    if (outcome != VISIT_NEXT || recorded->waiting.length == 0)
        return outcome;
    recorded->are_waiting = true;
    return read_lines(
        recorded,
        lines_from_memory(recorded->waiting.data, recorded->waiting.length, MAX_RECORD_LINE),
        recorded->run->waiting->path, visit);
}

/* The first reading of a contest's file. It only takes notes, since a later try at a game may
   replace an earlier one. */
static enum visit survey(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct recorded_games *recorded = context;
    recorded->has_this_seed |= record_given_seed(record) == recorded->schedule->seed;
    if (!schedule_owns(recorded->schedule, record))
        return VISIT_NEXT;
    recorded->has_this_contest = true;
    versions_add(&recorded->versions, record);
    if (schedule_has(recorded->schedule, record))
        seen_games_offer(recorded->seen, record);
    return VISIT_NEXT;
}

/* Whether the game shows that the file belongs to another run. A contest just sets strange games
   aside, provided that the file has some game of its own. If it has none, the error is about a game
   with the same seed if there is one, since that differs least. */
static bool is_refused(const struct recorded_games *recorded, const struct record *record)
{
    if (schedule_owns(recorded->schedule, record))
        return false;
    if (!recorded->schedule->plan->entrants)
        return true;
    return !recorded->has_this_contest &&
           (!recorded->has_this_seed || record_given_seed(record) == recorded->schedule->seed);
}

/* Whether the game counts. Call it only once for each game in a reading of the file, since it
   claims the game, so that a second copy does not count. */
static bool counts(const struct recorded_games *recorded, const struct record *record)
{
    return schedule_owns(recorded->schedule, record) && schedule_has(recorded->schedule, record) &&
           (!recorded->schedule->plan->entrants || seen_games_claim(recorded->seen, record));
}

/* An old record has no hashes of its bots' files. It is assumed to have been played with today's
   files, and gets their hashes. Returns whether the record has changed. */
static bool add_files(const struct schedule *schedule, const struct record *record)
{
    uint64_t files[GG_MAX_SEATS] = {0};
    if (json_object_get(record->json, "files") || !schedule_owns(schedule, record))
        return false;
    for (int seat = 0; seat < record->seats; seat++) {
        int player = schedule_player(schedule, record->players[seat]);
        files[seat] = player < 0 ? 0 : schedule->files[player];
    }
    return json_object_set_new(record->json, "files",
                               record_encode_files(files, record->seats, false)) == 0;
}

/* A course site may number a student anew, and a player may have become a reference. Returns
   whether the record has changed. */
static bool update_roles(const struct schedule *schedule, const struct record *record)
{
    struct contest_note note = record->contest;
    bool has_changed = false;
    for (int seat = 0; seat < record->seats; seat++) {
        const char *id = note.ids[seat] ? note.ids[seat] : "";
        schedule_describe_seat(schedule, schedule_player(schedule, record->players[seat]), seat,
                               &note);
        has_changed |= note.is_reference[seat] != record->contest.is_reference[seat] ||
                       strcmp(id, note.ids[seat] ? note.ids[seat] : "") != 0;
    }
    if (has_changed)
        json_object_set_new(record->json, "contest", record_encode_contest(&note, record->seats));
    return has_changed;
}

/* Brings the record's JSON up to date, and returns whether that has changed it. */
static bool mark(const struct recorded_games *recorded, const struct record *record,
                 bool does_count)
{
    bool has_changed = add_files(recorded->schedule, record);
    if (does_count && record->contest.is_there)
        has_changed |= update_roles(recorded->schedule, record);
    if (record->is_aside != does_count)
        return has_changed;
    if (does_count)
        json_object_del(record->json, "aside");
    else
        json_object_set_new(record->json, "aside", json_true());
    return true;
}

static void tell_changes(struct recorded_games *recorded, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        const char *name = record->players[seat];
        struct map_key key = {siphash_text(0, name), 0};
        if (!schedule_has_replaced(recorded->schedule, record, seat) ||
            !map_add_key(&recorded->told, key))
            continue;
        if (schedule_player(recorded->schedule, name) < 0)
            add_warning(&recorded->news, _("%s has gone, so its games no longer count"), name);
        else
            add_warning(&recorded->news, _("%s has changed, so its earlier games no longer count"),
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

/* Counts a game that need not be played again. A waiting game goes back into the queue, so that the
   file ends up just as that of an unbroken run. In a contest order does not matter, so it is
   recorded at once. */
static enum visit take_as_played(struct recorded_games *recorded, const struct record *record,
                                 struct problems *problems)
{
    const struct run *run = recorded->run;
    struct game_summary game;
    if (!seen_games_add(recorded->seen, record, problems))
        return VISIT_NEXT;
    if (!tally_summarize(run->tally, record, &game, problems))
        return VISIT_FAILED;
    if (recorded->are_waiting && !record->contest.is_there) {
        wait_again(&run->waiting->queue, record, &game);
        return VISIT_NEXT;
    }
    tally_add(run->tally, &game, 1);
    if (recorded->are_waiting)
        json_add_line(&recorded->late, json_incref(record->json));
    return VISIT_NEXT;
}

/* The main reading: decides for each game whether it counts, is played again or is set aside. */
static enum visit enter(const struct record *record, void *context, struct problems *problems)
{
    struct recorded_games *recorded = context;
    if (is_refused(recorded, record)) {
        terms_refuse_record(recorded->schedule, record, problems);
        return VISIT_ENOUGH;
    }
    bool does_count = counts(recorded, record);
    if (recorded->are_waiting && !does_count && seen_games_is_chosen(recorded->seen, record))
        return VISIT_NEXT; /* it had just been recorded when the run was killed */
    recorded->needs_marks |= mark(recorded, record, does_count) && !recorded->are_waiting;
    if (does_count && !record_is_provisional(record))
        return take_as_played(recorded, record, problems);
    if (does_count && result_is_no_start(&record->result, record->detail))
        note_failures(recorded->schedule, record);
    if (!does_count && !record->is_aside) {
        recorded->newly_aside++;
        if (schedule_owns(recorded->schedule, record))
            tell_changes(recorded, record);
    }
    if (recorded->are_waiting)
        json_add_line(&recorded->late, json_incref(record->json));
    return VISIT_NEXT;
}

static bool flush(struct recorded_games *recorded)
{
    bool written = record_file_write(recorded->draft, recorded->unwritten.data,
                                     recorded->unwritten.length, recorded->run->problems);
    buffer_truncate(&recorded->unwritten, 0);
    return written;
}

static enum visit copy_marked(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct recorded_games *recorded = context;
    mark(recorded, record, counts(recorded, record));
    json_add_line(&recorded->unwritten, json_incref(record->json));
    return recorded->unwritten.length < WRITE_SIZE || flush(recorded) ? VISIT_NEXT : VISIT_FAILED;
}

static bool fill_draft(const struct record_file *draft, void *context)
{
    struct recorded_games *recorded = context;
    recorded->draft = draft;
    return read_record_file(recorded, copy_marked) == VISIT_NEXT && flush(recorded);
}

static enum visit take_stock(struct recorded_games *recorded)
{
    if (recorded->schedule->plan->entrants) {
        if (read_recorded(recorded, survey) != VISIT_NEXT)
            return VISIT_FAILED;
        schedule_settle_revisions(recorded->schedule, &recorded->versions);
    }
    return read_recorded(recorded, enter);
}

static bool update_file(struct recorded_games *recorded)
{
    struct record_file *file = recorded->run->record_file;
    struct problems *problems = recorded->run->problems;
    if (!record_file_mend(file, problems) ||
        (recorded->needs_marks && !record_file_rewrite(file, fill_draft, recorded, problems)) ||
        !record_file_write(file, recorded->late.data, recorded->late.length, problems))
        return false;
    add_problems(problems, &recorded->news);
    if (recorded->newly_aside > 0)
        add_warning(problems, _("%s: games that stay in it, but are set aside: %ju"), file->path,
                    (uintmax_t)recorded->newly_aside);
    if (recorded->newly_aside > 0 && recorded->told.count == 0)
        add_details(problems,
                    _("They are of another run, beyond this -n, --against or --gauntlet, or "
                      "forfeits that are tried again."));
    return true;
}

/* Resumes. An interrupted run has appended its waiting games to the record file, after a gap. Those
   lines are removed first, so that they can be written in their proper place. */
static enum status go_on(struct recorded_games *recorded)
{
    const struct run *run = recorded->run;
    const struct record_file *file = run->record_file;
    if (!waiting_read(run->waiting, file, &recorded->waiting))
        return STATUS_FAILED;
    bool taken_back = record_file_take_back(file, recorded->waiting.data, recorded->waiting.length);
    enum visit outcome = take_stock(recorded);
    if (outcome == VISIT_NEXT)
        return update_file(recorded) ? STATUS_DONE : STATUS_FAILED;
    if (taken_back)
        record_file_write(file, recorded->waiting.data, recorded->waiting.length, run->problems);
    return outcome == VISIT_ENOUGH ? STATUS_USAGE : STATUS_FAILED;
}

/* Starts a new run in the file. If an earlier run left waiting games, they are appended first,
   unless the file ends in them already. */
static enum status begin_anew(struct recorded_games *recorded)
{
    const struct run *run = recorded->run;
    const struct record_file *file = run->record_file;
    const struct buffer *lines = &recorded->waiting;
    bool is_ready = record_file_mend(file, run->problems) &&
                    waiting_read(run->waiting, file, &recorded->waiting) &&
                    (record_file_ends_in(file, lines->data, lines->length) ||
                     record_file_write(file, lines->data, lines->length, run->problems));
    return is_ready ? STATUS_DONE : STATUS_FAILED;
}

/* Makes or removes RECORD.unfinished, which tells `report` that games are missing. The records
   alone cannot show an entrant that has no game yet. Failing to make it is no error: `report` then
   guesses from the numbers of games. */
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
    struct recorded_games recorded = {run, run->work.schedule, seen};
    enum status status = resuming ? go_on(&recorded) : begin_anew(&recorded);
    if (status == STATUS_DONE)
        waiting_store(run->waiting); /* so that only those that still wait are left */
    if (status == STATUS_DONE && resuming && recorded.schedule->plan->entrants)
        mark_unfinished(run, true);
    recorded_free(&recorded);
    return status;
}

static bool set_replaced_games_aside(const struct run *run, struct seen_games *seen)
{
    struct recorded_games recorded = {run, run->work.schedule, seen};
    bool is_marked = read_record_file(&recorded, survey) == VISIT_NEXT &&
                     record_file_rewrite(run->record_file, fill_draft, &recorded, run->problems);
    recorded_free(&recorded);
    return is_marked;
}

bool resume_finish(const struct run *run, struct seen_games *seen, bool is_complete)
{
    if (is_complete)
        mark_unfinished(run, false);
    return !*run->has_replaced || set_replaced_games_aside(run, seen);
}
