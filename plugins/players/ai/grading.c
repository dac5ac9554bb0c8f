#include "grading.h"

#include "common/i18n.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The line is played out on a copy, since a move's name may depend on the position. It is cut at a
   move that is not legal. */
static void name_line(const struct gg_table *table, const struct gg_turn *turn,
                      const struct gg_forecast *forecast, struct gg_grade *grade)
{
    const struct gg_game *game = table->game;
    bool is_open = !table->plugin->get(GG_SECRETS);
    void *state = is_open ? malloc(table->shape.state_size) : NULL;
    gg_move *moves = calloc((size_t)table->shape.max_moves, sizeof *moves);
    game->name(table->rules, turn->view, forecast->line[0], grade->line[0]);
    if (state)
        memcpy(state, turn->view, table->shape.state_size);
    for (grade->length = 1;
         state && moves && grade->length < GG_LONGEST_LINE && grade->length < forecast->length;
         grade->length++) {
        gg_move move = forecast->line[grade->length];
        if (game->play(table->rules, state, forecast->line[grade->length - 1]) == GG_NOBODY ||
            turn_find(&(struct gg_turn){state, moves, game->moves(table->rules, state, moves)},
                      move) < 0)
            break;
        game->name(table->rules, state, move, grade->line[grade->length]);
    }
    free(state);
    free(moves);
}

/* Only a proof gives certainty. A draw among more than two seats may be shared in several ways. */
static void set_worth(const struct gg_table *table, struct gg_grade *grade, enum gg_worth worth)
{
    const double doubt = 0.01;
    grade->worth = worth;
    if (table->seats == 1)
        return;
    if (worth == GG_WORTH_WIN || worth == GG_WORTH_LOSS)
        grade->expected = worth == GG_WORTH_WIN;
    else if (worth == GG_WORTH_DRAW && table->seats == 2)
        grade->expected = 0.5;
    else
        grade->expected = fmin(fmax(grade->expected, doubt), 1 - doubt);
}

/* Grades the best of some of the turn's moves, without a proof. */
static bool grade_best(struct ai_backend *backend, const struct gg_turn *turn, const gg_move *some,
                       int count, bool may_guess, struct gg_grade *grade)
{
    struct gg_forecast forecast;
    if (!ai_backend_forecast(backend, &(struct gg_turn){turn->view, some, count}, may_guess,
                             &forecast))
        return false;
    *grade = (struct gg_grade){turn_find(turn, forecast.line[0]), forecast.expected};
    name_line(ai_backend_table(backend), turn, &forecast, grade);
    return true;
}

bool grade_move(struct ai_backend *backend, const struct gg_turn *turn, int move,
                enum gg_worth worth, struct gg_grade *grade)
{
    if (!grade_best(backend, turn, &turn->moves[move], 1, false, grade))
        return false;
    set_worth(ai_backend_table(backend), grade, worth);
    return true;
}

/* ---- Several moves ---- */

/* No move is worth more than its position, and the backend's choice mostly keeps that. */
static enum gg_worth worth_of_move(struct ai_backend *backend, const struct gg_turn *turn, int move,
                                   enum gg_worth position, bool is_choice)
{
    return position == GG_WORTH_LOSS ||
                   (is_choice && position != GG_WORTH_UNKNOWN && ai_backend_keeps_proofs(backend))
               ? position
               : ai_backend_judge_move(backend, turn, move);
}

/* Each figure comes from a search of its own. But the first search compared all the moves, so a
   later figure cannot be higher unless one of the two is proved. */
static void insert(struct gg_grade *grades, int count, enum gg_worth position)
{
    struct gg_grade grade = grades[count];
    if (count > 0 && grade.worth == GG_WORTH_UNKNOWN &&
        (grades[0].worth == GG_WORTH_UNKNOWN || grades[0].worth == position))
        grade.expected = fmin(grade.expected, grades[0].expected);
    for (; count > 0 && grades[count - 1].expected < grade.expected; count--)
        grades[count] = grades[count - 1];
    grades[count] = grade;
}

int grade_moves(struct ai_backend *backend, const struct gg_turn *turn, struct gg_grade *grades,
                int most)
{
    enum gg_worth position = ai_backend_judge(backend, turn);
    int choice = ai_backend_choose(backend, turn, NULL, &(struct gg_text){0});
    gg_move *left = choice < 0 ? NULL : calloc((size_t)turn->count, sizeof *left);
    if (!left)
        return 0;
    memcpy(left, turn->moves, (size_t)turn->count * sizeof *left);
    int count = 0;
    for (; count < most && count < turn->count; count++) {
        struct gg_turn rest = {turn->view, left, turn->count - count};
        struct gg_grade *grade = &grades[count];
        if (!grade_best(backend, turn, count == 0 ? &left[choice] : left,
                        count == 0 ? 1 : rest.count, true, grade))
            break;
        left[turn_find(&rest, turn->moves[grade->move])] = left[rest.count - 1];
        set_worth(ai_backend_table(backend), grade,
                  worth_of_move(backend, turn, grade->move, position, count == 0));
        insert(grades, count, position);
    }
    free(left);
    return count;
}

/* ---- In words ---- */

static void add_sentence(struct gg_text *text, const char *sentence)
{
    gg_say(text, "%s%s", text->length > 0 ? " " : "", sentence);
}

/* The chances go first, since a small screen may show only the start. */
static void add_chances(const struct gg_table *table, const struct gg_grade *grade,
                        struct gg_text *reason)
{
    struct gg_text text = {0};
    if (table->seats == 1)
        gg_say(&text, _("Expect a score of about %.0f."), grade->expected);
    else if (grade->worth == GG_WORTH_DRAW)
        gg_say(&text, _("With the best play it is a draw."));
    else if (grade->worth == GG_WORTH_UNKNOWN)
        gg_say(&text, _("Your chances are about %d%%."), percent_of(grade->expected));
    if (reason->length > 0)
        add_sentence(&text, reason->data);
    *reason = text;
}

static void add_line(const struct gg_grade *grade, struct gg_text *reason)
{
    enum { MOST_SHOWN = 6 };
    struct gg_text moves = {0};
    struct gg_text text = {0};
    for (int i = 0; i < grade->length && i < MOST_SHOWN; i++)
        add_sentence(&moves, grade->line[i]);
    /* TRANSLATORS: %s is several moves, such as "D C D E". */
    gg_say(&text, _("The game may go: %s."), moves.data);
    if (grade->length > 1)
        add_sentence(reason, text.data);
}

void grade_add_outlook(struct ai_backend *backend, const struct gg_turn *turn, int move,
                       struct gg_text *reason)
{
    enum gg_worth worth = ai_backend_judge(backend, turn);
    if (worth == GG_WORTH_LOSS)
        add_sentence(reason, _("But the game is lost against the best play."));
    if (worth != GG_WORTH_UNKNOWN)
        worth = worth_of_move(backend, turn, move, worth, true);
    if (worth == GG_WORTH_WIN && !ai_backend_explains_wins(backend))
        add_sentence(reason, _("It forces a win."));
    struct gg_grade grade;
    if (!grade_move(backend, turn, move, worth, &grade))
        return;
    add_chances(ai_backend_table(backend), &grade, reason);
    add_line(&grade, reason);
}
