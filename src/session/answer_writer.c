#include "session/answer_writer.h"

#include "base/grid_layout.h"
#include "base/json.h"
#include "referee/referee.h"

#include <math.h>

void answer_write_move(struct referee *referee, const struct answer *answer, struct buffer *out)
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

/* Once the game is over, they are as the last mover sees them. */
static void add_boards(struct referee *referee, struct buffer *out)
{
    const struct game *game = referee->game;
    int viewer = referee->mover != GG_NOBODY ? referee->mover
                                             : referee->history[referee->steps - 1].event.seat;
    struct board_writer writer = {{add_board}, out};
    buffer_add(out, ",\"boards\":{");
    game->calls->draw(game->rules, referee_show(referee, viewer, false), &writer.canvas);
    buffer_add(out, "}");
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

void answer_write_json(struct referee *referee, const struct answer *answer, struct buffer *out)
{
    static const char *const values[] = {[GG_WORTH_UNKNOWN] = "null",
                                         [GG_WORTH_LOSS] = "\"loss\"",
                                         [GG_WORTH_DRAW] = "\"draw\"",
                                         [GG_WORTH_WIN] = "\"win\""};
    const struct gg_turn *turn = referee->mover == GG_NOBODY ? NULL : referee_turn(referee);
    char name[GG_NAME_SIZE];
    buffer_add(out, "{\"to_move\":");
    if (turn)
        json_add_integer(out, referee->mover + 1);
    else
        buffer_add(out, "null");
    add_legal_moves(referee->game, turn, out);
    add_boards(referee, out);
    buffer_add(out, ",\"best\":");
    if (turn && answer->best >= 0)
        json_add_text(out, game_name_move(referee->game, turn, answer->best, name));
    else
        buffer_add(out, "null");
    buffer_add(out, ",\"value\":");
    buffer_add(out, values[answer->worth <= GG_WORTH_WIN ? answer->worth : GG_WORTH_UNKNOWN]);
    add_scores(referee, out);
    if (answer->chances)
        add_chances(referee, answer->chances, out);
    buffer_add(out, "}\n");
}
