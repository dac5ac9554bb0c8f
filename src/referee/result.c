#include "referee/result.h"

#include <string.h>

struct result result_of_giving_up(int seats, int seat, int answer)
{
    struct result result = {answer == GG_RESIGN ? END_RESIGN : END_FORFEIT, {0}, seat, answer};
    for (int other = 0; other < seats; other++)
        result.scores[other] = other != seat;
    return result;
}

bool result_is_no_start(const struct result *result, const char *detail)
{
    return result->end == END_FORFEIT && strncmp(detail, NO_START, strlen(NO_START)) == 0;
}

bool result_is_provisional(const struct result *result, const char *detail)
{
    return result_is_no_start(result, detail) ||
           (result->end == END_FORFEIT && strcmp(detail, NOT_PLAYED) == 0);
}

enum standing result_standing(const struct result *result, int seats, int seat)
{
    if (result_gave_up(result, seat))
        return STANDING_LOSS;
    enum standing standing = STANDING_WIN;
    for (int other = 0; other < seats; other++) {
        if (result->scores[other] > result->scores[seat])
            return STANDING_LOSS;
        if (result->scores[other] == result->scores[seat] && other != seat)
            standing = STANDING_DRAW;
    }
    return standing;
}

int result_winner(const struct result *result, int seats)
{
    for (int seat = 0; result->end != END_UNFINISHED && seat < seats; seat++)
        if (result_standing(result, seats, seat) == STANDING_WIN)
            return seat;
    return GG_NOBODY;
}

const char *end_word(enum end end)
{
    static const char *const words[] = {
        [END_UNFINISHED] = "unfinished",
        [END_RULES] = "rules",
        [END_RESIGN] = "resign",
        [END_FORFEIT] = "forfeit",
    };
    return words[end];
}

const char *forfeit_word(int answer)
{
    switch (answer) {
    case GG_TIMEOUT:
        return "timeout";
    case GG_ILLEGAL:
        return "illegal";
    case GG_CRASH:
        return "crash";
    case GG_PROTOCOL:
        return "protocol";
    default:
        return NULL;
    }
}
