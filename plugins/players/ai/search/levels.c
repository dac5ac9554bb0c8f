#include "levels.h"

#include "common/effort.h"

#include <math.h>
#include <stdlib.h>

/* The steps between the strengths were tuned to be about even, over games of several kinds. */
// clang-format off
static const struct level levels[STRONGEST + 1] = {
    /*              work  trials  most_work  blur  heed */
    [PLAIN_HARD] = { 3000000,    0,  3000000,   4, 100},
    [1]          = {    1200,    5,   110000, 480,  50},
    [2]          = {    4000,   11,   210000, 240,  85},
    [3]          = {   12000,   23,   400000, 150, 100},
    [4]          = {   28000,   45,   750000, 110, 100},
    [5]          = {   72000,   85,  1400000,  80, 100},
    [6]          = {  200000,  160,  2700000,  58, 100},
    [7]          = {  500000,  300,  5200000,  42, 100},
    [8]          = { 1300000,  580, 10000000,  27, 100},
    [9]          = { 4200000, 1120, 19000000,  13, 100},
    [10]         = {36000000,    0, 36000000,   2, 100},
};
// clang-format on

struct level level_make(int strength, int effort)
{
    struct level level = levels[strength];
    level.work = work_at_effort(level.work, effort);
    level.trials = (int)work_at_effort(level.trials, effort);
    level.most_work = work_at_effort(level.most_work, effort);
    return level;
}

struct form form_draw(int strength, uint64_t *random)
{
    if (strength <= 1 || strength == STRONGEST)
        return (struct form){strength};
    int lean = gg_random_below(random, 201) - 100;
    return (struct form){lean < 0 ? strength - 1 : strength + 1, abs(lean)};
}

struct level level_in_form(int strength, int effort, struct form form)
{
    struct level level = level_make(strength, effort);
    struct level other = level_make(form.neighbour, effort);
    level.work = form_blend(form, level.work, other.work);
    level.most_work = form_blend(form, level.most_work, other.most_work);
    level.blur = (int)form_blend(form, level.blur, other.blur);
    if (other.trials > 0)
        level.trials = (int)form_blend(form, level.trials, other.trials);
    return level;
}

/* The sum of two even chances is about as bell-shaped as is needed. */
double query_misjudge(const struct query *query, double spread)
{
    int chance = gg_random_below(query->random, 1001);
    chance -= gg_random_below(query->random, 1001);
    return spread * query->level.blur * chance / 40000;
}

double spread_of(const double *values, int count)
{
    double mean = 0;
    double spread = 0;
    for (int i = 0; i < count; i++)
        mean += values[i] / count;
    for (int i = 0; i < count; i++)
        spread += fabs(values[i] - mean) / count;
    return spread;
}
