#include "reports/stats/meetings.h"

#include "base/memory.h"
#include "reports/stats/elo.h"

#include <stdlib.h>

/* A matrix of who leads to whom, where a step is a score with a positive `measure`. */
static bool *find_paths(const struct tally *tally, double (*measure)(struct score score))
{
    int n = tally->count;
    bool *leads = allocate((size_t)n * (size_t)n, sizeof *leads);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            leads[i * n + j] = i == j || measure(tally_score(tally, i, j)) > 0;
    for (int via = 0; via < n; via++)
        for (int i = 0; i < n; i++)
            for (int j = 0; leads[i * n + via] && j < n; j++)
                leads[i * n + j] |= leads[via * n + j];
    return leads;
}

struct links *meetings_link(const struct tally *tally)
{
    int n = tally->count;
    bool *has_met = find_paths(tally, score_games);
    bool *has_scored = find_paths(tally, score_points);
    struct links *links = allocate((size_t)n, sizeof *links);
    for (int i = 0; i < n; i++)
        for (int j = n - 1; j >= 0; j--) {
            if (has_met[i * n + j])
                links[i].group = j;
            if (has_scored[i * n + j] && has_scored[j * n + i])
                links[i].circle = j;
            links[i].tier += has_scored[i * n + j] - has_scored[j * n + i];
        }
    free(has_met);
    free(has_scored);
    return links;
}

bool meetings_are_even(const struct tally *tally, const struct links *links, int group)
{
    double usual = -1;
    for (int i = group; i < tally->count; i++)
        for (int j = i + 1; links[i].group == group && j < tally->count; j++) {
            if (links[j].group != group)
                continue;
            double games = score_games(tally_score(tally, i, j));
            if (usual >= 0 && games != usual)
                return false;
            usual = games;
        }
    return true;
}
