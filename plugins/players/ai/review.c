#include "review.h"

#include "common/i18n.h"
#include "grading.h"

#include <math.h>
#include <stdlib.h>

/* A move is far worse if its chance of a hit, or its expected result, is this much lower. */
static const float WIDE_GAP = 0.3F;
static const double WIDE_DROP = 0.2;

struct comparison {
    struct ai_backend *backend;
    const struct gg_turn *turn;
    int played, better;
    struct gg_text *why;
};

/* `worth` is the position's, and `kept` is that of the move that was played. */
static const char *find_proved_fault(const struct comparison *comparison, enum gg_worth worth,
                                     enum gg_worth kept)
{
    enum gg_worth better =
        ai_backend_judge_move(comparison->backend, comparison->turn, comparison->better);
    if (better == GG_WORTH_LOSS || (better != GG_WORTH_UNKNOWN && better <= kept))
        return NULL;
    if (worth == GG_WORTH_WIN && kept == GG_WORTH_LOSS)
        return _("That turns a win into a loss.");
    if (worth == GG_WORTH_WIN && kept == GG_WORTH_DRAW)
        return _("That turns a win into a draw.");
    if (worth == GG_WORTH_WIN)
        return _("That passes over a forced win.");
    if (worth == GG_WORTH_DRAW && kept == GG_WORTH_LOSS)
        return _("That turns a draw into a loss.");
    return kept == GG_WORTH_LOSS ? _("That loses against the best play.") : NULL;
}

struct grid_size {
    struct gg_canvas canvas;
    const struct gg_table *table;
    const void *view;
    int columns, rows;
};

/* Labels of its own would make a name mean another cell, so such a grid counts as having none. */
static void measure(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct grid_size *size = (struct grid_size *)canvas;
    const struct gg_arranger *arranger = size->table->plugin->get(GG_LAYOUT);
    struct gg_layout layout = {0};
    if (arranger)
        arranger->arrange(size->table->rules, size->view, grid->name, &layout);
    if (grid->active && !*layout.column_labels[0] && !*layout.row_labels[0]) {
        size->columns = grid->columns;
        size->rows = grid->rows;
    }
}

/* Less than 0 unless the move is named after a cell that has one. */
static float chance_of(const struct comparison *comparison, const struct gg_advice *advice,
                       int move)
{
    const struct gg_table *table = ai_backend_table(comparison->backend);
    const struct gg_turn *turn = comparison->turn;
    struct grid_size size = {{measure}, table, turn->view};
    char name[GG_NAME_SIZE];
    char *end;
    table->game->draw(table->rules, turn->view, &size.canvas);
    table->game->name(table->rules, turn->view, turn->moves[move], name);
    int column = *name - (*name >= 'a' ? 'a' : 'A');
    long row = strtol(name + 1, &end, 10) - 1;
    bool is_cell = !*end && column >= 0 && column < size.columns && row >= 0 && row < size.rows;
    return is_cell ? advice->chances[row * size.columns + column] : -1;
}

static bool has_far_less_chance(const struct comparison *comparison, const struct gg_advice *advice)
{
    float played = chance_of(comparison, advice, comparison->played);
    float better = chance_of(comparison, advice, comparison->better);
    bool is_far_less = played > 0 ? better - played >= WIDE_GAP && better >= 3 * played
                                  : played >= 0 && better > 0;
    if (is_far_less)
        gg_say(comparison->why, _("Its chance of a hit was %d%%, where %d%% was to be had."),
               percent_of(played), percent_of(better));
    return is_far_less;
}

/* With one seat, the drop is measured against the score itself. */
static bool expects_far_less(const struct comparison *comparison)
{
    struct ai_backend *backend = comparison->backend;
    struct gg_grade played;
    struct gg_grade better;
    if (!grade_move(backend, comparison->turn, comparison->better, GG_WORTH_UNKNOWN, &better) ||
        !grade_move(backend, comparison->turn, comparison->played, GG_WORTH_UNKNOWN, &played))
        return false;
    bool is_alone = ai_backend_table(backend)->seats == 1;
    double least = is_alone ? fmax(WIDE_DROP * fabs(better.expected), 1) : WIDE_DROP;
    if (better.expected - played.expected < least)
        return false;
    if (is_alone)
        gg_say(comparison->why, _("That lowers the score to expect from %.0f to %.0f."),
               better.expected, played.expected);
    else
        gg_say(comparison->why, _("That lowers the chances from %d%% to %d%%."),
               percent_of(better.expected), percent_of(played.expected));
    return true;
}

int review_move(struct ai_backend *backend, const struct gg_turn *turn, int move,
                struct gg_text *why)
{
    if (turn->count == 1)
        return GG_NOT_A_MOVE;
    enum gg_worth worth = ai_backend_judge(backend, turn);
    if (worth == GG_WORTH_LOSS)
        return GG_NOT_A_MOVE;
    enum gg_worth kept = ai_backend_judge_move(backend, turn, move);
    if (kept == GG_WORTH_WIN || (kept == GG_WORTH_DRAW && worth == GG_WORTH_DRAW))
        return GG_NOT_A_MOVE;
    struct gg_advice advice = {0};
    int better = ai_backend_choose(backend, turn, &advice, &(struct gg_text){0});
    if (better < 0 || better == move)
        return GG_NOT_A_MOVE;
    struct comparison comparison = {backend, turn, move, better, why};
    if (worth == GG_WORTH_UNKNOWN && kept == GG_WORTH_UNKNOWN) {
        bool is_far_worse = advice.has_chances ? has_far_less_chance(&comparison, &advice)
                                               : expects_far_less(&comparison);
        return is_far_worse ? better : GG_NOT_A_MOVE;
    }
    const char *fault = find_proved_fault(&comparison, worth, kept);
    gg_say(why, "%s", fault ? fault : "");
    return fault ? better : GG_NOT_A_MOVE;
}
