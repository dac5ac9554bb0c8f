#include "core/pointing.h"

struct pointing point_at_cell(const struct legal_moves *legal, struct gg_point at, int turns)
{
    const struct game *game = legal->game;
    struct pointing pointing = {.turns = 1};
    struct gg_aim *aim = &pointing.aim;
    if (legal->turn->count == 1 && find_move(legal, "pass") == 0) {
        *aim = (struct gg_aim){.text = "pass"};
    } else if (game->pointer) {
        pointing.turns = game->pointer->aim(game->rules, legal->turn->view, at, turns, aim);
    } else {
        *aim = (struct gg_aim){{(char)('A' + at.column)}, 1, {at}};
        if (find_move(legal, aim->text) == GG_NOT_A_MOVE)
            snprintf(aim->text + 1, sizeof aim->text - 1, "%d", at.row + 1);
    }
    pointing.move = read_move(legal, aim->text, &(struct gg_text){0});
    return pointing;
}
