#include "common/move_input.h"

void move_input_begin(struct move_input *input, struct gg_host *host, uint64_t seed)
{
    input->reader = host->get(host, GG_READER);
    input->random = seed;
    move_input_forget(input);
}

int move_input_read(struct move_input *input, const struct gg_turn *turn, const char *line,
                    struct gg_text *why)
{
    int move = input->reader->read(input->reader, turn, line, why);
    if (move != GG_ANY_MOVE)
        return move;
    snprintf(input->repeated_line, sizeof input->repeated_line, "%s", line);
    return gg_random_below(&input->random, turn->count);
}

int move_input_repeat(struct move_input *input, const struct gg_turn *turn)
{
    if (!input->repeated_line[0])
        return GG_NOT_A_MOVE;
    struct gg_text unheard = {0};
    if (input->reader->read(input->reader, turn, input->repeated_line, &unheard) == GG_ANY_MOVE)
        return gg_random_below(&input->random, turn->count);
    move_input_forget(input);
    return GG_NOT_A_MOVE;
}

void move_input_forget(struct move_input *input)
{
    input->repeated_line[0] = '\0';
}
