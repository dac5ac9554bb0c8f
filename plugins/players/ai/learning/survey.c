#include "survey.h"

#include "common/i18n.h"

#include <limits.h>

enum { WORK = 20000000, MOST_GAMES = 2000, FEWEST_GAMES = 2 };

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static int smaller(int one, int other)
{
    return one < other ? one : other;
}

static void note_cell(struct survey *survey, struct surveyed_grid *grid, struct gg_point at,
                      int role)
{
    if (at.column >= grid->columns || at.row >= grid->rows)
        grid->first_roles[at.row][at.column] = (uint8_t)(survey->positions == 0 ? role : MISSING);
    grid->changes[at.row][at.column] |= grid->first_roles[at.row][at.column] != role;
    grid->games_with[role] += grid->latest_game[role] != survey->games;
    grid->latest_game[role] = survey->games;
    survey->filled += !grid->is_empty[role];
}

static void note_grid(struct gg_canvas *canvas, const struct gg_grid *drawn)
{
    struct survey *survey = (struct survey *)canvas;
    if (survey->grids_drawn == GG_MAX_GRIDS)
        return;
    struct surveyed_grid *grid = &survey->grids[survey->grids_drawn++];
    int columns = smaller(drawn->columns, GG_MAX_SIDE);
    int rows = smaller(drawn->rows, GG_MAX_SIDE);
    struct gg_point most = {larger(grid->columns, columns), larger(grid->rows, rows)};
    grid->is_empty[MISSING] = true;
    for (int row = 0; row < most.row; row++)
        for (int column = 0; column < most.column; column++) {
            int role = MISSING;
            if (row < rows && column < columns) {
                role = drawn->cells[row * drawn->columns + column].role;
                int tone = drawn->roles[role].tone;
                grid->is_empty[role] = tone == GG_TONE_EMPTY || tone == GG_TONE_HINT;
            }
            note_cell(survey, grid, (struct gg_point){column, row}, role);
        }
    grid->columns = most.column;
    grid->rows = most.row;
    survey->grid_count = larger(survey->grid_count, survey->grids_drawn);
}

static void note_position(struct survey *survey, const struct walk *walk)
{
    survey->grids_drawn = survey->filled = 0;
    walk_draw(walk, &survey->canvas);
    while (survey->grids_drawn < survey->grid_count)
        note_grid(&survey->canvas, &(struct gg_grid){0});
    survey->positions++;
    survey->moves += walk->count;
    survey->parities += network_parity(walk->mover, survey->filled);
    survey->least_filled = smaller(survey->least_filled, survey->filled);
    survey->most_filled = larger(survey->most_filled, survey->filled);
}

/* If both seats always see the same, then the game's only secret is how its dice will fall. It
   overwrites the walk's view, and puts it back. */
static bool hides_from_a_seat(struct walk *walk)
{
    const struct gg_table *table = walk->table;
    if (!walk->secrets || table->seats == 1)
        return false;
    struct drawing drawings[2];
    for (int i = 0; i < 2; i++) {
        walk->secrets->observe(table->rules, walk->state, i == 0 ? 1 - walk->mover : walk->mover,
                               walk->view);
        drawing_take(&drawings[i], table, walk->view);
    }
    return !drawings_agree(&drawings[0], &drawings[1]);
}

bool refuse_endless_game(const struct gg_table *table, struct gg_text *why)
{
    gg_say(why, _("a game of %s has not ended after %d moves; give it a rule that ends every game"),
           table->game_name, LONGEST_GAME);
    return false;
}

static bool survey_one_game(struct survey *survey, struct walk *walk, uint64_t *random,
                            struct gg_text *why)
{
    survey->games++;
    for (walk_start(walk, gg_random(random)); walk->mover != GG_NOBODY;
         walk_play_at_random(walk, random)) {
        if (walk->length == LONGEST_GAME)
            return refuse_endless_game(walk->table, why);
        if (hides_from_a_seat(walk)) {
            gg_say(why, _("%s cannot be learned, since its seats keep secrets from each other"),
                   walk->table->game_name);
            return false;
        }
        note_position(survey, walk);
    }
    int score = walk_score(walk, 0);
    survey->lowest_score = smaller(survey->lowest_score, score);
    survey->highest_score = larger(survey->highest_score, score);
    return true;
}

static int count_cells(const struct survey *survey, bool only_changing)
{
    int count = 0;
    for (const struct surveyed_grid *grid = survey->grids;
         grid < survey->grids + survey->grid_count; grid++)
        for (int row = 0; row < grid->rows; row++)
            for (int column = 0; column < grid->columns; column++)
                count += !only_changing || grid->changes[row][column];
    return count;
}

/* ---- Dice ---- */

enum throws { THROWS_DIFFER_ELSEWHERE, THROWS_SHARE_A_MARK, THROWS_MARK_APART };

static enum throws compare_throws(const struct drawing *one, const struct drawing *other)
{
    bool has_marks = false;
    bool shares = false;
    for (int cell = 0; cell < one->cell_count && cell < other->cell_count; cell++) {
        bool is_marked = one->is_marked[cell] || other->is_marked[cell];
        if (!is_marked && one->roles[cell] != other->roles[cell])
            return THROWS_DIFFER_ELSEWHERE;
        has_marks |= is_marked;
        shares |= one->is_marked[cell] && other->is_marked[cell];
    }
    return has_marks && !shares ? THROWS_MARK_APART : THROWS_SHARE_A_MARK;
}

/* Whether the cells that are marked after a move are just those that the dice have filled, as with
   a new tile. Without them a position shows the move alone, which is far easier to learn. */
static bool marks_the_dice(struct walk *walk, struct walk *spare, uint64_t *random)
{
    enum { MOVES = 300 };
    int apart = 0;
    for (int i = 0; walk->secrets && i < MOVES; i++) {
        struct drawing drawings[2];
        if (walk->mover == GG_NOBODY)
            walk_start(walk, gg_random(random));
        gg_move move = walk->moves[gg_random_below(random, walk->count)];
        if (!walk_suppose(spare, walk, move, random))
            return false;
        walk_play(walk, move);
        drawing_take(&drawings[0], walk->table, walk->view);
        drawing_take(&drawings[1], walk->table, spare->view);
        enum throws throws = compare_throws(&drawings[0], &drawings[1]);
        if (throws == THROWS_DIFFER_ELSEWHERE)
            return false;
        apart += throws == THROWS_MARK_APART;
    }
    return apart > MOVES / 3;
}

bool survey_game(struct survey *survey, struct walk walks[2], struct gg_text *why)
{
    struct walk *walk = &walks[0];
    const struct gg_table *table = walk->table;
    uint64_t random = 1;
    survey->canvas.grid = note_grid;
    survey->least_filled = survey->lowest_score = INT_MAX;
    survey->highest_score = INT_MIN;
    while (survey->games < FEWEST_GAMES ||
           (survey->games < MOST_GAMES &&
            survey->positions * (50 + count_cells(survey, false)) < WORK))
        if (!survey_one_game(survey, walk, &random, why))
            return false;
    survey->marks_the_dice = marks_the_dice(walk, &walks[1], &random);
    if (count_cells(survey, true) > 0)
        return true;
    gg_say(why, _("%s cannot be learned, since nothing on its grids ever changes"),
           table->game_name);
    return false;
}
