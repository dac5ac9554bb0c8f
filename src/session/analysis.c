#include "session/analysis.h"

#include "base/grid_layout.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/text.h"
#include "referee/position.h"
#include "referee/referee.h"

#include <math.h>
#include <stdlib.h>

/* ---- Writing an answer, from pieces for the sake of speed ---- */

/* What the players have said of the referee's position. */
struct answer {
    int best; /* an index into the legal moves; less than 0 if there is none */
    enum gg_worth worth;
    const float *chances;          /* as in struct gg_advice, or NULL */
    const struct gg_grade *grades; /* or NULL */
    int graded;
};

static void answer_write_move(struct referee *referee, const struct answer *answer,
                              struct buffer *out)
{
    char name[GG_NAME_SIZE];
    buffer_add(out, answer->best < 0
                        ? "-"
                        : game_name_move(referee->game, referee_turn(referee), answer->best, name));
    buffer_add(out, "\n");
}

void answer_write_error(const char *error, bool as_json, struct buffer *out)
{
    if (as_json)
        json_add_line(out, json_pack("{so}", "error", json_text(error)));
    else
        buffer_add(out, "-\n");
}

struct board_writer {
    struct gg_canvas canvas;
    struct buffer *out;
    int grids;
};

static void add_board(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct board_writer *writer = (struct board_writer *)canvas;
    struct buffer *out = writer->out;
    buffer_add(out, writer->grids++ > 0 ? "," : "");
    json_add_text(out, grid->name);
    for (int row = 0; row < grid->rows; row++) {
        char codes[GG_MAX_SIDE + 1] = "";
        for (int column = 0; column < grid->columns && column < GG_MAX_SIDE; column++)
            codes[column] = grid->roles[grid->cells[row * grid->columns + column].role].code;
        buffer_add(out, row == 0 ? ":[" : ",");
        json_add_text(out, codes);
    }
    buffer_add(out, "]");
}

/* The mover's; once the game is over, the last mover's. */
static const void *view_of(struct referee *referee)
{
    int viewer = referee->mover != GG_NOBODY ? referee->mover
                                             : referee->history[referee->steps - 1].event.seat;
    return referee_show(referee, viewer, false);
}

static void add_boards(const struct game *game, const void *view, struct buffer *out)
{
    struct board_writer writer = {{add_board}, out};
    buffer_add(out, ",\"boards\":{");
    game->calls->draw(game->rules, view, &writer.canvas);
    buffer_add(out, "}");
}

static void add_status(const struct game *game, const void *view, struct buffer *out)
{
    struct gg_text text;
    text_clear(&text);
    game_status_for_programs(game, view, &text);
    buffer_add(out, ",\"status\":[");
    char *rest;
    char *first = strtok_r(text.data, "\n", &rest);
    for (char *line = first; line; line = strtok_r(NULL, "\n", &rest)) {
        buffer_add(out, line == first ? "" : ",");
        json_add_text(out, line);
    }
    buffer_add(out, "]");
}

static void add_legal_moves(const struct game *game, const struct gg_turn *turn, struct buffer *out)
{
    char name[GG_NAME_SIZE];
    buffer_add(out, ",\"legal\":[");
    for (int i = 0; turn && i < turn->count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        json_add_text(out, game_name_move(game, turn, i, name));
    }
    buffer_add(out, "]");
}

static void add_scores(const struct referee *referee, struct buffer *out)
{
    buffer_add(out, ",\"scores\":");
    for (int seat = 0; referee->mover == GG_NOBODY && seat < referee->game->seats; seat++) {
        buffer_add(out, seat == 0 ? "[" : ",");
        json_add_integer(out, referee->result.scores[seat]);
    }
    buffer_add(out, referee->mover == GG_NOBODY ? "]" : "null");
}

static void add_chances(struct referee *referee, const float *chances, struct buffer *out)
{
    struct active_grid grid;
    game_find_active_grid(referee->game, referee_show(referee, referee->mover, false), &grid);
    json_t *object = json_object();
    for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
        char name[GG_NAME_SIZE];
        grid_layout_name(&grid.layout, (struct gg_point){cell % grid.columns, cell / grid.columns},
                         name);
        if (chances[cell] >= 0)
            json_object_set_new(object, name, json_real(round((double)chances[cell] * 1e7) / 1e7));
    }
    buffer_add(out, ",\"chances\":");
    json_add(out, object);
}

static void add_value(enum gg_worth worth, struct buffer *out)
{
    static const char *const values[] = {[GG_WORTH_UNKNOWN] = "null",
                                         [GG_WORTH_LOSS] = "\"loss\"",
                                         [GG_WORTH_DRAW] = "\"draw\"",
                                         [GG_WORTH_WIN] = "\"win\""};
    buffer_add(out, ",\"value\":");
    buffer_add(out, values[worth <= GG_WORTH_WIN ? worth : GG_WORTH_UNKNOWN]);
}

static void add_grade(const struct gg_grade *grade, struct buffer *out)
{
    buffer_add(out, "{\"move\":");
    json_add_text(out, grade->line[0]);
    buffer_add(out, ",\"expected\":");
    json_add(out, isfinite(grade->expected) ? json_real(round(grade->expected * 1e3) / 1e3)
                                            : json_null());
    add_value(grade->worth, out);
    for (int i = 0; i == 0 || (i < grade->length && i < GG_LONGEST_LINE); i++) {
        buffer_add(out, i == 0 ? ",\"line\":[" : ",");
        json_add_text(out, grade->line[i]);
    }
    buffer_add(out, "]}");
}

static void add_grades(const struct answer *answer, struct buffer *out)
{
    buffer_add(out, ",\"top\":[");
    for (int i = 0; i < answer->graded; i++) {
        buffer_add(out, i > 0 ? "," : "");
        add_grade(&answer->grades[i], out);
    }
    buffer_add(out, "]");
}

static void answer_write_json(struct referee *referee, const struct answer *answer,
                              struct buffer *out)
{
    const struct gg_turn *turn = referee->mover == GG_NOBODY ? NULL : referee_turn(referee);
    char name[GG_NAME_SIZE];
    buffer_add(out, "{\"to_move\":");
    if (turn)
        json_add_integer(out, referee->mover + 1);
    else
        buffer_add(out, "null");
    add_legal_moves(referee->game, turn, out);
    const void *view = view_of(referee);
    add_boards(referee->game, view, out);
    add_status(referee->game, view, out);
    buffer_add(out, ",\"best\":");
    if (turn && answer->best >= 0)
        json_add_text(out, game_name_move(referee->game, turn, answer->best, name));
    else
        buffer_add(out, "null");
    add_value(answer->worth, out);
    add_scores(referee, out);
    if (answer->chances)
        add_chances(referee, answer->chances, out);
    if (answer->grades)
        add_grades(answer, out);
    buffer_add(out, "}\n");
}

/* ---- Finding it ---- */

struct analysis {
    struct analysis_terms terms;
    struct referee referee;
    struct gg_advice advice;
    struct gg_grade *grades; /* or NULL */
};

struct analysis *analysis_open(struct analysis_terms terms)
{
    struct analysis *analysis = allocate(1, sizeof *analysis);
    analysis->terms = terms;
    analysis->grades = terms.top ? allocate((size_t)terms.top, sizeof *analysis->grades) : NULL;
    referee_init(&analysis->referee, terms.game, true);
    return analysis;
}

void analysis_close(struct analysis *analysis)
{
    if (!analysis)
        return;
    referee_free(&analysis->referee);
    free(analysis->grades);
    free(analysis);
}

bool analysis_is_on_paper(const struct game *game, const char *position)
{
    return game->paper && game->calls->min_seats == 1 && position_has_outcomes(position);
}

/* Asks for a move. A bot may expect a result before its next game, so it is then told of a draw. */
static int ask_player(struct referee *referee, const struct player *player)
{
    if (!referee_seat_mover(referee, player))
        return GG_FAILED;
    int answer = referee_ask(referee);
    if (player->listener)
        player->listener->finish(player->self, (const int[GG_MAX_SEATS]){0});
    return answer;
}

/* Returns the best move. A player that grades none is asked for that alone. */
static int ask_for_grades(struct analysis *analysis, struct answer *answer)
{
    struct referee *referee = &analysis->referee;
    const struct player *player = analysis->terms.player;
    const struct gg_grader *grader = player->plugin->exported->get(GG_GRADER);
    if (!referee_seat_mover(referee, player))
        return GG_FAILED;
    const struct gg_turn *turn = referee_turn(referee);
    int graded = grader->grade(player->self, turn, analysis->grades, analysis->terms.top);
    int best = analysis->grades->move;
    if (graded < 1 || graded > analysis->terms.top || best < 0 || best >= turn->count)
        return ask_player(referee, player);
    answer->graded = graded;
    return best;
}

static void ask_analyst(struct analysis *analysis, bool with_chances, struct answer *answer)
{
    struct referee *referee = &analysis->referee;
    const struct player *player = analysis->terms.analyst;
    if (!player || !player->analyst || !referee_seat_mover(referee, player))
        return;
    /* A move that is proved to win settles it, and a search from that move has seen further. */
    answer->worth = answer->graded > 0 && answer->grades->worth == GG_WORTH_WIN
                        ? GG_WORTH_WIN
                        : player->analyst->worth(player->self, referee_turn(referee));
    if (!with_chances)
        return;
    analysis->advice = (struct gg_advice){0};
    player->analyst->advise(player->self, referee_turn(referee), &analysis->advice);
    answer->chances = analysis->advice.has_chances ? analysis->advice.chances : NULL;
}

static void refuse_position(const struct position_fault *fault, bool as_json, struct origin origin,
                            struct buffer *out, struct problems *problems)
{
    struct gg_text cause = {0};
    struct gg_text error = {0};
    position_explain(fault, &cause);
    add_error_at(problems, origin, "%s", cause.data);
    position_name_fault(fault, &error);
    answer_write_error(error.data, as_json, out);
}

static enum analysis_end explain_no_move(const struct analysis *analysis, int answer,
                                         struct origin origin, struct buffer *out,
                                         struct problems *problems)
{
    const char *name = analysis->terms.player->name;
    const char *why = analysis->referee.why.data;
    const char *word = forfeit_word(answer);
    if (!word) {
        if (!signals_interrupted())
            add_plugin_error(problems, name, why);
        return ANALYSIS_STOPPED;
    }
    int length = (int)strcspn(why, "\n");
    struct gg_text error = {0};
    add_error_at(problems, origin, _("%s forfeits (%s): %.*s"), name, word, length, why);
    if (why[length])
        add_details(problems, why + length + 1);
    gg_say(&error, "%s: %.*s", word, length, why);
    answer_write_error(error.data, analysis->terms.as_json, out);
    return ANALYSIS_REFUSED;
}

enum analysis_end analysis_answer(struct analysis *analysis, struct question question,
                                  struct buffer *out, struct problems *problems)
{
    const struct analysis_terms *terms = &analysis->terms;
    struct referee *referee = &analysis->referee;
    struct origin origin = question.origin;
    bool on_paper = analysis_is_on_paper(terms->game, question.position);
    struct position_fault fault;
    referee_begin(referee, &(struct deal){question.seed, origin.line > 0 ? origin.line : 1,
                                          question.first, .set = 1});
    if (!position_play(referee, question.position, on_paper, &fault)) {
        refuse_position(&fault, terms->as_json, origin, out, problems);
        if (terms->game->paper && !on_paper && fault.number == 1)
            add_details(problems,
                        _("For a game on paper, write each of your moves as MOVE=OUTCOME."));
        return ANALYSIS_REFUSED;
    }
    struct answer answer = {GG_RESIGN, .grades = analysis->grades};
    if (referee->mover != GG_NOBODY && terms->player) {
        answer.best =
            terms->top ? ask_for_grades(analysis, &answer) : ask_player(referee, terms->player);
        if (answer.best < 0 && answer.best != GG_RESIGN)
            return explain_no_move(analysis, answer.best, origin, out, problems);
        ask_analyst(analysis, terms->game->paper && terms->game->seats == 1, &answer);
    }
    (terms->as_json ? answer_write_json : answer_write_move)(referee, &answer, out);
    return ANALYSIS_ANSWERED;
}
