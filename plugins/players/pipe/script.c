#include "script.h"

#include "common/i18n.h"

int script_choose(struct gg_host *host, struct move_input *input, const struct gg_turn *turn,
                  struct gg_text *why)
{
    int move = move_input_repeat(input, turn);
    if (move != GG_NOT_A_MOVE)
        return move;
    struct gg_stdin *lines = host->get(host, GG_STDIN);
    uint64_t number;
    const char *line;
    do
        line = lines->line(lines, &number, why);
    while (line && (!*line || *line == '#'));
    if (!line)
        return host->interrupted() ? GG_QUIT : GG_FAILED;
    struct gg_text reason = {0};
    move = move_input_read(input, turn, line, &reason);
    if (move != GG_NOT_A_MOVE)
        return move;
    gg_say(why, _("standard input, line %ju: \"%.60s\" is not a legal move. %s"), (uintmax_t)number,
           line, reason.data);
    gg_say(why, "\n%s", _("A program that needs to see the replies can play as pipe:COMMAND."));
    return GG_FAILED;
}
