#include "circle.h"

#include "../learning/walk.h"
#include "hashing.h"

static uint64_t hash_position(const struct gg_table *table, const struct gg_turn *turn,
                              bool has_learned)
{
    if (!has_learned)
        return hash_bytes(turn->view, table->shape.state_size, 0);
    struct drawing drawing;
    drawing_take(&drawing, table, turn->view);
    return hash_bytes(turn->moves, (size_t)turn->count * sizeof *turn->moves,
                      drawing_hash(&drawing));
}

bool circle_needs_detour(struct circle *circle, const struct gg_table *table,
                         const struct gg_turn *turn, bool has_learned)
{
    if (table->seats > 1 || table->plugin->get(GG_SECRETS))
        return false;
    uint64_t hash = hash_position(table, turn, has_learned);
    if (circle->detour_left == 0 && circle->span > 0 && hash == circle->landmark)
        *circle =
            (struct circle){.detours = circle->detours + 1, .detour_left = circle->detours + 1};
    if (circle->detour_left > 0) {
        circle->detour_left--;
        return true;
    }
    if (++circle->age >= circle->span)
        *circle = (struct circle){hash, 0, 2 * circle->span + 1, circle->detours};
    return false;
}
