#include "store/series.h"

void series_count(struct series *series, const struct result *result)
{
    int winner = result_winner(result, series->seats);
    series->played++;
    if (winner != GG_NOBODY)
        series->wins[winner]++;
}

/* By how many wins the seat is ahead of all the others. */
static int lead(const struct series *series, int seat)
{
    int best_other = 0;
    for (int other = 0; other < series->seats; other++)
        if (other != seat && series->wins[other] > best_other)
            best_other = series->wins[other];
    return series->wins[seat] - best_other;
}

int series_leader(const struct series *series)
{
    for (int seat = 0; seat < series->seats; seat++)
        if (lead(series, seat) > 0)
            return seat;
    return GG_NOBODY;
}

bool series_is_over(const struct series *series)
{
    int left = series->best_of - series->played;
    int leader = series_leader(series);
    return left <= 0 || (leader != GG_NOBODY && lead(series, leader) > left);
}
