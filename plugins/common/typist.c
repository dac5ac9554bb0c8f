#include "common/typist.h"

void typist_begin(struct typist *typist, struct gg_host *host, uint64_t seed)
{
    typist->reader = host->get(host, GG_READER);
    typist->random = seed;
    typist->standing_order[0] = '\0';
}

int typist_read(struct typist *typist, const struct gg_turn *turn, const char *line,
                struct gg_text *why)
{
    int move = typist->reader->read(typist->reader, turn, line, why);
    if (move != GG_ANY_MOVE)
        return move;
    snprintf(typist->standing_order, sizeof typist->standing_order, "%s", line);
    return gg_random_below(&typist->random, turn->count);
}

int typist_carry_on(struct typist *typist, const struct gg_turn *turn)
{
    if (!typist->standing_order[0])
        return GG_NOT_A_MOVE;
    struct gg_text unheard = {0};
    if (typist->reader->read(typist->reader, turn, typist->standing_order, &unheard) == GG_ANY_MOVE)
        return gg_random_below(&typist->random, turn->count);
    typist->standing_order[0] = '\0';
    return GG_NOT_A_MOVE;
}
