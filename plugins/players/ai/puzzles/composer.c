#include "composer.h"

#include "../ai_backend.h"
#include "../search/solver.h"
#include "race.h"

#include <stdlib.h>

enum {
    QUICK_WORK = 220000000,    /* for a length that may be given up */
    PATIENT_WORK = 1200000000, /* for one that may not */
    CHOOSING_WORK = 30000000   /* after which any puzzle will do, and no better one is sought */
};
enum { CANDIDATES = 4, ENDINGS = 20 /* that are played of one game */ };
enum { EXPERTS_WORK = 300 }; /* for each move that it could make; its own is not known */

/* Two players make the games, and the beginner shows which moves are obvious. A game's own expert
   is quick at any of these strengths, and the general search only at low ones. */
enum { WEAKER, STRONGER, BEGINNER, THINKERS };
static const int strengths[2][THINKERS] = {{3, 4, 1}, {4, 6, 1}};

struct composer {
    const struct gg_table *table;
    struct race *race;
    bool has_expert;
    struct ai_backend *thinkers[THINKERS];
    /* The position in hand, whose state is the race's. */
    struct gg_turn turn;
    gg_move *moves;
    int mover;
    gg_move threat;
    uint64_t random;
    int64_t spent;
};

static void composer_free(struct composer *composer)
{
    race_close(composer->race);
    for (int i = 0; i < THINKERS; i++)
        ai_backend_close(composer->thinkers[i]);
    free(composer->moves);
}

/* Free it even if this fails. */
static bool composer_init(struct composer *composer, const struct gg_table *table, uint64_t seed)
{
    *composer = (struct composer){table, .has_expert = table->plugin->get(GG_EXPERT) != NULL,
                                  .random = seed};
    if (table->seats != 2 || !solver_is_possible(table))
        return false;
    composer->race = race_open(table);
    composer->moves = calloc((size_t)table->shape.max_moves, sizeof *composer->moves);
    bool is_open = composer->race && composer->moves;
    for (int i = 0; is_open && i < THINKERS; i++) {
        struct ai_settings settings = {strengths[composer->has_expert][i], GG_USUAL_EFFORT,
                                       composer->has_expert};
        is_open = (composer->thinkers[i] = ai_backend_open(table, settings)) != NULL;
    }
    return is_open;
}

/* ---- The position in hand ---- */

static void list_moves(struct composer *composer)
{
    const struct gg_table *table = composer->table;
    const void *state = plies_state(&composer->race->plies, 0);
    int count =
        composer->mover == GG_NOBODY ? 0 : table->game->moves(table->rules, state, composer->moves);
    composer->turn = (struct gg_turn){state, composer->moves, count};
}

static void set_position(struct composer *composer, const struct gg_turn *turn, int mover)
{
    plies_start(&composer->race->plies, turn);
    composer->mover = mover;
    list_moves(composer);
}

static void play(struct composer *composer, int index)
{
    const struct gg_table *table = composer->table;
    composer->mover = table->game->play(table->rules, plies_state(&composer->race->plies, 0),
                                        composer->moves[index]);
    list_moves(composer);
}

/* The index of the move that a thinker would make. */
static int ask(struct composer *composer, int thinker, uint64_t seed)
{
    struct ai_backend *backend = composer->thinkers[thinker];
    ai_backend_begin(backend, &(struct gg_seating){composer->mover, 1, seed});
    int move = ai_backend_choose(backend, &composer->turn, NULL, &(struct gg_text){0});
    composer->spent += composer->has_expert
                           ? (int64_t)EXPERTS_WORK * composer->turn.count
                           : 2 * level_make(strengths[0][thinker], GG_USUAL_EFFORT).work;
    return move < 0 ? 0 : move;
}

static bool is_won_after(struct composer *composer, int index, struct gg_goal goal)
{
    return race_is_won_after(composer->race, composer->mover, composer->moves[index], goal);
}

/* ---- The best move ---- */

/* How many of the other seat's moves would win at once, after this one. It notes the last. */
static int count_threats_after(struct composer *composer, int index)
{
    struct plies *plies = &composer->race->plies;
    int other = plies_play(plies, 0, composer->moves[index]);
    if (other == GG_NOBODY || other == composer->mover)
        return other == GG_NOBODY && plies_final_worth(plies, 1, composer->mover) == GG_WORTH_LOSS;
    int count;
    int threats = 0;
    const gg_move *replies = plies_list_moves(plies, 1, &count);
    for (int i = 0; i < count; i++) {
        if (plies_play(plies, 1, replies[i]) == GG_NOBODY &&
            plies_final_worth(plies, 2, other) == GG_WORTH_WIN) {
            composer->threat = replies[i];
            threats++;
        }
    }
    return threats;
}

/* Where every move loses at once, a person would still stop one of the threats, mostly by making
   that move first. */
static int last_defence(struct composer *composer, struct gg_goal shorter)
{
    int best = 0;
    composer->threat = composer->moves[0];
    count_threats_after(composer, 0);
    gg_move threat = composer->threat;
    for (int i = 0, least = INT32_MAX; i < composer->turn.count; i++) {
        if (is_won_after(composer, i, shorter))
            continue;
        int danger = 2 * count_threats_after(composer, i) - (composer->moves[i] == threat);
        best = danger < least ? i : best;
        least = danger < least ? danger : least;
    }
    return best;
}

/* Of the moves that are equally good, a player's choice looks the most natural. It depends on the
   position alone, so a person meets the defence of the puzzle's line. */
static struct gg_attempt examine(struct composer *composer, struct gg_goal goal)
{
    bool attacks = composer->mover == goal.seat;
    composer->race->counts_replies = true;
    int length = race_length(composer->race, composer->mover, goal);
    if (length != NO_WIN)
        goal.moves = attacks ? length : length - 1;
    if (!attacks && length == 1)
        return (struct gg_attempt){last_defence(composer, goal), length};
    int move = ask(composer, STRONGER, 0);
    for (int i = 0; goal.moves >= 0 && i < composer->turn.count; i++) {
        int next = (move + i) % composer->turn.count;
        if (is_won_after(composer, next, goal) == attacks)
            return (struct gg_attempt){next, length};
    }
    return (struct gg_attempt){move, length};
}

struct gg_attempt composer_examine(const struct gg_table *table, const struct gg_turn *turn,
                                   int mover, struct gg_goal goal)
{
    struct composer composer;
    struct gg_attempt attempt = {GG_FAILED, NO_WIN};
    if (composer_init(&composer, table, 0)) {
        set_position(&composer, turn, mover);
        composer.race->plies.work = INT64_MAX;
        attempt = examine(&composer, goal);
        if (race_is_exhausted(composer.race))
            attempt.move = GG_FAILED;
    }
    composer_free(&composer);
    return attempt;
}

/* ---- Whether a position is a puzzle ---- */

/* A beginner would make the move, or it is needed so as not to lose at once. */
static bool is_obvious(struct composer *composer, struct gg_goal goal)
{
    enum { TRIES = 2 };
    for (int i = 0; i < TRIES; i++)
        if (is_won_after(composer, ask(composer, BEGINNER, gg_random(&composer->random)), goal))
            return true;
    for (int i = 0; i < composer->turn.count; i++)
        if (count_threats_after(composer, i) == 0 && !is_won_after(composer, i, goal))
            return false;
    return true;
}

/* False unless most moves fail. */
static bool list_solutions(struct composer *composer, struct gg_goal goal, struct gg_puzzle *puzzle)
{
    int most = (composer->turn.count - 1) / 2;
    puzzle->solution_count = 0;
    for (int i = 0; i < composer->turn.count; i++) {
        if (!is_won_after(composer, i, goal))
            continue;
        if (puzzle->solution_count == most || puzzle->solution_count == GG_MOST_SOLUTIONS)
            return false;
        puzzle->solutions[puzzle->solution_count++] = i;
    }
    return puzzle->solution_count > 0;
}

/* People differ on whether a win counts that comes with the other seat's reply. So a puzzle must be
   the same either way, unless its game is always lost by the last move. */
static bool is_puzzle(struct composer *composer, bool last_move_loses, struct gg_puzzle *puzzle)
{
    struct race *race = composer->race;
    struct gg_goal goal = {composer->mover, puzzle->moves};
    race->counts_replies = last_move_loses;
    if (composer->turn.count < 3 || race_length(race, goal.seat, goal) != goal.moves ||
        (goal.moves > 1 && is_obvious(composer, goal)) || !list_solutions(composer, goal, puzzle))
        return false;
    int count = puzzle->solution_count;
    race->counts_replies = true;
    return race_length(race, goal.seat, goal) == goal.moves &&
           list_solutions(composer, goal, puzzle) && puzzle->solution_count == count &&
           !race_is_exhausted(race);
}

/* Plays the puzzle out. Returns how much there is to think about, or 0 if that fails. */
static int add_line(struct composer *composer, struct gg_puzzle *puzzle)
{
    struct gg_goal goal = {composer->mover, puzzle->moves};
    int choices = composer->turn.count;
    int replies = 1;
    composer->race->plies.work = PATIENT_WORK;
    for (puzzle->line_length = 0; composer->mover != GG_NOBODY; puzzle->line_length++) {
        if (puzzle->line_length == GG_LONGEST_SOLUTION || race_is_exhausted(composer->race))
            return 0;
        int move = puzzle->line[puzzle->line_length] = examine(composer, goal).move;
        goal.moves -= composer->mover == goal.seat;
        replies += composer->mover == goal.seat ? 0 : composer->turn.count;
        play(composer, move);
    }
    return 1 + choices * replies / puzzle->solution_count;
}

/* ---- Searching games for one ---- */

struct hunt {
    const struct gg_turn *start;
    int opener;
    gg_pulse *goes_on;
    int64_t budget;
    struct gg_puzzle trial; /* whose position is the start of the game in hand */
    int game_length;
    int ended_by_winner, ended_by_loser; /* games */
    struct gg_puzzle *best;
    int candidates, best_appeal;
};

static void go_to(struct composer *composer, struct hunt *hunt, int length)
{
    set_position(composer, hunt->start, hunt->opener);
    for (int i = 0; i < length; i++)
        play(composer, hunt->trial.position[i]);
    hunt->trial.position_length = length;
    composer->spent += (int64_t)length * (WORK_A_MOVE + composer->table->shape.max_moves);
}

/* Keeps so many moves of the game in hand, and plays the rest afresh. */
static void play_game(struct composer *composer, struct hunt *hunt, int kept)
{
    int stronger_seat = gg_random_below(&composer->random, 2);
    int last_mover = hunt->opener;
    go_to(composer, hunt, kept);
    for (hunt->game_length = kept; composer->mover != GG_NOBODY; hunt->game_length++) {
        if (hunt->game_length == GG_LONGEST_POSITION || !hunt->goes_on())
            return;
        last_mover = composer->mover;
        int move = ask(composer, last_mover == stronger_seat ? STRONGER : WEAKER,
                       gg_random(&composer->random));
        play(composer, hunt->trial.position[hunt->game_length] = move);
    }
    enum gg_worth worth = plies_final_worth(&composer->race->plies, 0, last_mover);
    hunt->ended_by_winner += worth == GG_WORTH_WIN;
    hunt->ended_by_loser += worth == GG_WORTH_LOSS;
}

enum finding { FOUND_NOTHING, FOUND_PUZZLE, FOUND_TOO_HARD };

/* A position that takes much work is followed by earlier ones that would take more. */
static enum finding try_position(struct composer *composer, struct hunt *hunt, int length)
{
    enum { GAMES_TO_TELL = 6 };
    struct plies *plies = &composer->race->plies;
    int64_t allowed = plies->work = hunt->budget / 2;
    go_to(composer, hunt, length);
    bool last_move_loses = hunt->ended_by_winner == 0 && hunt->ended_by_loser > GAMES_TO_TELL;
    bool is_one = is_puzzle(composer, last_move_loses, &hunt->trial);
    int64_t used = allowed - plies->work;
    composer->spent += used;
    int appeal = is_one ? add_line(composer, &hunt->trial) : 0;
    if (appeal == 0)
        return used > hunt->budget / 8 ? FOUND_TOO_HARD : FOUND_NOTHING;
    hunt->candidates++;
    if (appeal > hunt->best_appeal) {
        hunt->best_appeal = appeal;
        *hunt->best = hunt->trial;
    }
    return FOUND_PUZZLE;
}

static bool wants_more(const struct composer *composer, const struct hunt *hunt)
{
    bool is_content =
        hunt->candidates == CANDIDATES || (hunt->candidates > 0 && composer->spent > CHOOSING_WORK);
    return !is_content && composer->spent < hunt->budget && hunt->goes_on();
}

/* Goes back from the end, through the positions in which a win may have been made or missed. Then
   it plays the end again, since that costs far less than a new game. */
static void search_game(struct composer *composer, struct hunt *hunt)
{
    int shortest = 2 * hunt->trial.moves - 1;
    int longest = 3 * hunt->trial.moves + 8;
    enum finding finding = FOUND_NOTHING;
    for (int ending = 0, kept = 0;
         ending < ENDINGS && finding == FOUND_NOTHING && wants_more(composer, hunt); ending++) {
        play_game(composer, hunt, kept);
        for (int length = hunt->game_length - shortest;
             length >= kept && length >= hunt->game_length - longest && finding == FOUND_NOTHING &&
             wants_more(composer, hunt);
             length--)
            finding = try_position(composer, hunt, length);
        kept = hunt->game_length > longest ? hunt->game_length - longest : 0;
    }
}

static bool find_puzzle(struct composer *composer, struct hunt *hunt, int moves, int64_t budget)
{
    hunt->trial.moves = moves;
    hunt->budget = budget;
    for (composer->spent = 0; wants_more(composer, hunt); composer->spent += WORK_A_MOVE)
        search_game(composer, hunt);
    return hunt->candidates > 0 && hunt->goes_on();
}

/* Shorter ones come first. Then it tries the usual lengths, each time for longer: in some games
   one of them is rare, and any search can miss by chance. A win in one is the last resort. */
static bool find_any_puzzle(struct composer *composer, struct hunt *hunt, int wanted)
{
    static const struct {
        int moves;
        int64_t work;
    } others[] = {{3, QUICK_WORK},       {4, QUICK_WORK},       {3, PATIENT_WORK / 2},
                  {4, PATIENT_WORK / 2}, {2, PATIENT_WORK / 2}, {1, PATIENT_WORK / 2}};
    bool is_found = wanted == 1 && find_puzzle(composer, hunt, 1, QUICK_WORK);
    for (int moves = wanted > 2 ? wanted : 2; !is_found && moves >= 2; moves--)
        is_found = find_puzzle(composer, hunt, moves, QUICK_WORK);
    for (size_t i = 0; !is_found && i < sizeof others / sizeof *others; i++)
        is_found = find_puzzle(composer, hunt, others[i].moves, others[i].work);
    return is_found;
}

/* A longer search would let single positions take more, so it is repeated instead. */
static bool find_exact_puzzle(struct composer *composer, struct hunt *hunt, int moves)
{
    enum { SEARCHES = 4 };
    bool is_found = false;
    for (int i = 0; i < SEARCHES && !is_found; i++)
        is_found = find_puzzle(composer, hunt, moves, PATIENT_WORK);
    return is_found;
}

bool composer_compose(const struct gg_table *table, const struct gg_turn *start, int mover,
                      struct gg_puzzle_terms terms, gg_pulse *goes_on, struct gg_puzzle *puzzle)
{
    struct composer composer;
    struct hunt hunt = {start, mover, goes_on, .best = puzzle};
    bool is_found = composer_init(&composer, table, terms.seed);
    if (is_found) {
        composer.race->goes_on = goes_on;
        is_found = terms.is_flexible ? find_any_puzzle(&composer, &hunt, terms.moves)
                                     : find_exact_puzzle(&composer, &hunt, terms.moves);
    }
    composer_free(&composer);
    return is_found;
}
