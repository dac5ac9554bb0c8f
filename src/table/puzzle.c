/* Poses puzzles to the one viewer. Its analyst finds them, judges each move and defends. */
#include "base/i18n.h"
#include "reports/progress_report.h"
#include "session/puzzles.h"
#include "setup/titles.h"
#include "table/table_private.h"

static const double PACE_SECONDS = 0.6; /* before a move that is not the person's */

/* What it is waiting for. */
enum stage {
    STAGE_FINDING,
    STAGE_SOLVING,
    STAGE_HINTING,
    STAGE_JUDGING,   /* the person's move, and answering it */
    STAGE_REVEALING, /* the solution, a move at a time */
    STAGE_REFUTED,   /* Enter, to try again */
    STAGE_OVER       /* Enter, to go on */
};

struct puzzle_run {
    struct activity activity;
    const struct puzzle_order *order;
    struct pool pool;
    const char *rules;
    struct puzzles puzzles;
    struct deeds deeds;
    bool has_warned;
    uint64_t posed;
    enum stage stage;

    /* The puzzle in hand: */
    int wanted; /* the moves that it should have had */
    bool counts_as_daily;
    struct gg_goal goal;
    struct gg_attempt attempt; /* the analyst's latest */
    int misses, hints;
    /* The turn that the person is at: */
    size_t turn_length;
    int turn_moves, tried;
};

static struct puzzle_run *run_of(const struct viewer *viewer)
{
    return (struct puzzle_run *)viewer->activity;
}

/* ---- Progress ---- */

static void warn_of_progress(struct puzzle_run *run)
{
    struct problems warnings = {0};
    struct progress progress = progress_read(&warnings);
    presenter_tell_problems(&run->activity.presenter, &warnings);
    progress_free(&progress);
}

/* A failure is told once, and tried again with each later deed. */
static void keep_deed(struct puzzle_run *run, struct deed deed)
{
    struct problems warnings = {0};
    deed.person = run->order->person;
    deed.rules = run->rules;
    deed.day = run->order->day;
    deeds_add(&run->deeds, deed);
    bool is_stored = deeds_store(&run->deeds, run->has_warned ? NULL : &warnings);
    run->has_warned = !is_stored;
    presenter_tell_problems(&run->activity.presenter, &warnings);
}

/* Each miss and hint is stored at once, so that leaving and coming back does not hide it. */
static void note_daily(struct puzzle_run *run, struct daily daily)
{
    if (run->counts_as_daily)
        keep_deed(run, (struct deed){DEED_DAILY, .daily = daily});
}

/* A wrong move or a hint leaves the difficulty as it is. */
static void note_ending(struct puzzle_run *run, bool is_solved)
{
    const struct puzzle_order *order = run->order;
    int moves = run->puzzles.latest.moves;
    struct deed deed = {DEED_PUZZLE, .is_solved = is_solved};
    if (order->moves == 0) {
        deed.step = is_solved ? run->misses + run->hints == 0 : -1;
        deed.most_moves = moves < run->wanted ? moves : 0;
    }
    if (!order->is_daily || run->counts_as_daily)
        keep_deed(run, deed);
    note_daily(run, (struct daily){.end = is_solved ? DAILY_SOLVED : DAILY_GIVEN_UP});
}

static void show_score(struct puzzle_run *run)
{
    const struct puzzle_order *order = run->order;
    struct gg_text *score = &run->activity.presenter.score;
    struct progress progress = deeds_foresee(&run->deeds);
    text_clear(score);
    if (order->is_daily)
        gg_say(score, _("Daily puzzle of %s"), order->day.text);
    else
        gg_say(score, _("Puzzles solved: %d"),
               progress_puzzles_solved(&progress, order->person, run->rules));
    progress_free(&progress);
}

static void tell_line_to_share(struct puzzle_run *run)
{
    const struct puzzle_order *order = run->order;
    struct presenter *presenter = &run->activity.presenter;
    struct progress progress = deeds_foresee(&run->deeds);
    if (progress_daily(&progress, order->person, run->rules, order->day).end != DAILY_OPEN)
        presenter_say(presenter, "%s\n%s", _("A line to share:"),
                      progress_line_to_share(&run->pool, &progress, order->person, run->rules,
                                             presenter->title, order->day));
    progress_free(&progress);
}

/* ---- Steps ---- */

static void ask_analyst(struct viewer *viewer, enum stage stage, union runner_terms terms)
{
    struct puzzle_run *run = run_of(viewer);
    struct problems problems = {0};
    run->stage = stage;
    run->activity.wants_move = false;
    if (!advice_request(viewer, run->puzzles.session,
                        stage == STAGE_FINDING ? RUNNER_COMPOSE : RUNNER_EXAMINE, &terms,
                        &problems))
        activity_fail(viewer, &problems);
}

static void enter(struct viewer *viewer, enum stage stage)
{
    run_of(viewer)->stage = stage;
    viewer->activity->wants_move = stage == STAGE_SOLVING;
    viewer->must_pose_again = true;
}

static void search(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    ask_analyst(viewer, STAGE_FINDING,
                (union runner_terms){
                    .puzzle = puzzles_ask(&run->puzzles, run->wanted, run->order->is_flexible)});
}

static void find_next(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    const struct puzzle_order *order = run->order;
    if (order->count > 0 && run->posed == order->count) {
        activity_leave(viewer);
        return;
    }
    struct progress progress = deeds_foresee(&run->deeds);
    run->wanted =
        order->moves ? order->moves : progress_puzzle_moves(&progress, order->person, run->rules);
    run->counts_as_daily =
        order->is_daily && order->day.number == day_today().number &&
        progress_daily(&progress, order->person, run->rules, order->day).end == DAILY_OPEN;
    progress_free(&progress);
    viewer->job_began = viewer->table->now;
    search(viewer);
}

static void begin_turn(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    run->turn_length = session_length(run->puzzles.session);
    run->turn_moves = run->goal.moves;
    activity_begin_turn(viewer);
    enter(viewer, STAGE_SOLVING);
}

static void try_again(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    session_rewind(run->puzzles.session, run->turn_length);
    run->goal.moves = run->turn_moves;
    run->activity.presenter.stale = true;
    presenter_say(&run->activity.presenter, _("Your move is taken back. Try another."));
    enter(viewer, STAGE_SOLVING);
}

static void refute(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    struct presenter *presenter = &run->activity.presenter;
    const struct session *session = presenter->session;
    bool is_lost = session_mover(session) == GG_NOBODY &&
                   result_winner(session_result(session), 2) != GG_NOBODY;
    run->misses++;
    activity_rule_out(viewer, run->tried);
    note_daily(run, (struct daily){.misses = 1});
    presenter_refresh(presenter);
    presenter_say(presenter, "%s",
                  is_lost ? _("That loses.") : _("That does not win in so few moves."));
    viewer_forget_typed_ahead(viewer);
    if (presenter->display->redraws)
        enter(viewer, STAGE_REFUTED);
    else
        try_again(viewer);
}

static void finish(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    struct presenter *presenter = &run->activity.presenter;
    bool is_solved = run->stage != STAGE_REVEALING;
    bool is_last = run->posed == run->order->count;
    note_ending(run, is_solved);
    show_score(run);
    presenter_tell_result(presenter);
    presenter_say(presenter, "%s", is_solved ? _("Solved!") : _("That is the solution."));
    if (run->order->is_daily)
        tell_line_to_share(run);
    viewer_forget_typed_ahead(viewer);
    if (presenter->display->redraws || (viewer_is_interactive(viewer) && !is_last))
        enter(viewer, STAGE_OVER);
    else
        find_next(viewer);
}

/* A person could not follow a move that came at once. */
static void examine(struct viewer *viewer, enum stage stage)
{
    struct table *table = viewer->table;
    struct puzzle_run *run = run_of(viewer);
    if (stage != STAGE_HINTING && table->setup.display->redraws) {
        presenter_refresh(&run->activity.presenter);
        table->deadline = table->now + PACE_SECONDS;
    }
    viewer->job_began = table->now;
    ask_analyst(viewer, stage, (union runner_terms){.goal = run->goal});
}

static void make_move(struct puzzle_run *run, int move)
{
    struct session *session = run->puzzles.session;
    run->goal.moves -= session_mover(session) == run->goal.seat;
    session_take_answer(session, move, &(struct gg_text){0});
    presenter_tell_move(&run->activity.presenter);
}

/* After a move, unless that is known to refute the person's. */
static void go_on(struct viewer *viewer, enum stage stage, bool is_known_to_win)
{
    struct puzzle_run *run = run_of(viewer);
    const struct session *session = run->puzzles.session;
    int mover = session_mover(session);
    run->stage = stage;
    if (mover == GG_NOBODY)
        (result_winner(session_result(session), 2) == run->goal.seat ? finish : refute)(viewer);
    else if (mover == run->goal.seat && run->goal.moves == 0)
        refute(viewer);
    else if (mover == run->goal.seat && stage == STAGE_JUDGING && is_known_to_win)
        begin_turn(viewer);
    else
        examine(viewer, stage);
}

/* Acts on the analyst's latest answer. */
static void resume(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    bool wins = run->attempt.moves >= 0;
    bool is_persons_turn = session_mover(run->puzzles.session) == run->goal.seat;
    if (run->stage == STAGE_REVEALING || !is_persons_turn)
        make_move(run, run->attempt.move);
    if (wins)
        go_on(viewer, run->stage, true);
    else
        refute(viewer);
}

/* ---- A new puzzle ---- */

static void seat_person(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    struct presenter *presenter = &run->activity.presenter;
    const char *name = run->order->person;
    struct identity seats[] = {{PLAYER_COMPUTER}, {PLAYER_COMPUTER}};
    int seat = run->goal.seat;
    struct pool pool = {0};
    seats[seat] = (struct identity){name, true, *name != '\0'};
    identity_add_titles(&seats[1 - seat], &pool, viewer->table->setup.installation);
    presenter_identify(presenter, seats);
    pool_free(&pool);
    presenter->seat = seat;
    presenter->seats = 1U << seat;
    presenter->is_alone = presenter->stale = true;
}

static void pose(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    struct presenter *presenter = &run->activity.presenter;
    struct session *session = run->puzzles.session;
    run->goal = (struct gg_goal){session_mover(session), run->puzzles.latest.moves};
    run->misses = run->hints = 0;
    if (run->posed++ > 0 && presenter->display->redraws)
        presenter->display->hide(presenter->display);
    seat_person(viewer);
    show_score(run);
    if (session_length(session) > 0)
        presenter_tell_move(presenter);
    presenter_show(presenter, SHOW_REQUESTED);
    const char *symbol = session_symbol(session, run->goal.seat);
    if (!presenter->display->redraws)
        presenter_say(presenter, _("You are %s."),
                      symbol ? symbol : session_names(session)->plain[run->goal.seat]);
    presenter_say(presenter,
                  PLURAL("You can win in %d move.", "You can win in %d moves, against any defence.",
                         run->goal.moves),
                  run->goal.moves);
    if (run->order->is_daily && !run->counts_as_daily)
        presenter_say(presenter, _("Only your first try on the day itself counts."));
    else if (run->order->is_daily)
        presenter_say(presenter, _("Solve it without a hint, for your streak."));
    begin_turn(viewer);
}

static void take_puzzle(struct viewer *viewer, bool is_found, const struct gg_puzzle *puzzle)
{
    struct puzzle_run *run = run_of(viewer);
    struct problems problems = {0};
    enum puzzle_fit fit = is_found ? puzzles_set_up(&run->puzzles, puzzle) : PUZZLE_UNSOUND;
    if (fit == PUZZLE_SET_UP) {
        pose(viewer);
    } else if (fit == PUZZLE_REPEATED) {
        search(viewer);
    } else {
        puzzles_explain_none(run->wanted, run->order->is_flexible, &problems);
        activity_fail(viewer, &problems);
    }
}

/* ---- The kind of activity ---- */

static void take_advice(struct viewer *viewer, int number, const union runner_result *result)
{
    struct puzzle_run *run = run_of(viewer);
    struct problems problems = {0};
    if (run->stage == STAGE_FINDING) {
        take_puzzle(viewer, number > 0, &result->puzzle);
    } else if (number < 0 || number >= session_turn(run->puzzles.session)->count) {
        add_error(&problems, _("the computer cannot judge this position"));
        activity_fail(viewer, &problems);
    } else if (run->stage == STAGE_HINTING) {
        activity_hint(viewer, number);
        enter(viewer, STAGE_SOLVING);
    } else {
        run->attempt = result->attempt;
        run->activity.is_pausing = true;
    }
}

static void hint(struct viewer *viewer)
{
    run_of(viewer)->hints++;
    note_daily(run_of(viewer), (struct daily){.hints = 1});
    examine(viewer, STAGE_HINTING);
}

/* The daily is given up before any of it is shown. The moves are then nobody's. */
static void reveal(struct viewer *viewer)
{
    note_daily(run_of(viewer), (struct daily){.end = DAILY_GIVEN_UP});
    viewer->activity->presenter.is_alone = false;
    examine(viewer, STAGE_REVEALING);
}

static void describe(struct viewer *viewer, struct prompt *prompt)
{
    const struct puzzle_run *run = run_of(viewer);
    struct shortcut *next = prompt->question.shortcuts;
    if (run->stage == STAGE_SOLVING) {
        gg_say(&prompt->text,
               PLURAL("Win in %d move. What do you play?", "Win in %d moves. What do you play?",
                      run->goal.moves),
               run->goal.moves);
        activity_ask_for_move(viewer, prompt);
        return;
    }
    bool is_last = run->stage == STAGE_OVER && run->posed == run->order->count;
    gg_say(&prompt->text, "%s",
           run->stage == STAGE_REFUTED ? _("Press Enter to take your move back.")
           : is_last                   ? _("Press Enter to leave the game.")
                                       : _("Press Enter for the next puzzle."));
    gg_say(&prompt->help, _("Press Enter to go on, or type rules or quit."));
    *next++ = (struct shortcut){"", SHORTCUT_ENTER, is_last ? _("close") : _("go on")};
    *next++ = (struct shortcut){"", SHORTCUT_SPACE};
    *next = (struct shortcut){_("quit"), SHORTCUT_ESCAPE, _("quit")};
}

static void hear(struct viewer *viewer, const char *line)
{
    struct puzzle_run *run = run_of(viewer);
    if (run->stage == STAGE_OVER && *line) {
        presenter_say(&run->activity.presenter, "%s", viewer->prompt.help.data);
        return;
    }
    if (run->stage == STAGE_OVER) {
        find_next(viewer);
        return;
    }
    if (run->stage == STAGE_REFUTED) {
        try_again(viewer);
        if (!*line)
            return;
        presenter_refresh(&run->activity.presenter);
    }
    int move = run->tried = activity_read_move(viewer, line);
    if (move < 0)
        return;
    make_move(run, move);
    go_on(viewer, STAGE_JUDGING, false);
}

static void describe_work(struct viewer *viewer, struct prompt *prompt)
{
    if (run_of(viewer)->stage != STAGE_FINDING) {
        prompt->question.shortcuts[0].answer = _("quit");
        return;
    }
    waiting_add_job(viewer, _("Looking for a puzzle..."), prompt);
    prompt->question.shortcuts[0] = (struct shortcut){_("quit"), SHORTCUT_ESCAPE, _("quit")};
}

/* Enter alone hurries the next move. */
static bool hear_at_work(struct viewer *viewer, const char *line)
{
    if (!*line)
        viewer->table->deadline = 0;
    return !*line || run_of(viewer)->stage == STAGE_FINDING;
}

static void close_run(struct viewer *viewer)
{
    struct puzzle_run *run = run_of(viewer);
    deeds_store(&run->deeds, viewer->table->setup.problems);
    deeds_free(&run->deeds);
    puzzles_free(&run->puzzles);
    pool_free(&run->pool);
}

void puzzle_start(struct viewer *viewer, const struct puzzle_order *order)
{
    static const struct activity_kind kind = {describe,     hear,        describe_work,
                                              hear_at_work, take_advice, .resume = resume,
                                              hint,         reveal,      close_run};
    const struct table *table = viewer->table;
    struct puzzle_run *run = allocate(1, sizeof *run);
    run->order = order;
    run->rules = challenge_rules(&run->pool, table->game);
    run->puzzles = (struct puzzles){table->session, order->deal};
    run->activity.kind = &kind;
    run->activity.terms.learned = "no";
    run->activity.presenter = (struct presenter){
        table->setup.display, table->session,
        plan_title(&run->pool, table->setup.installation, order->plan), .people = 1};
    activity_begin(viewer, &run->activity);
    warn_of_progress(run);
    if (!table->setup.display->redraws)
        presenter_say(&run->activity.presenter,
                      _("Type help at any time to see what else you can type."));
    find_next(viewer);
}
