#include "evaluator.h"

#include "levels.h"

bool evaluator_init(struct evaluator *evaluator, const struct gg_table *table,
                    const struct network *network)
{
    *evaluator = (struct evaluator){table, table->plugin->get(GG_ESTIMATE),
                                    network ? reader_open(network, table) : NULL};
    return !network || evaluator->reader;
}

void evaluator_free(struct evaluator *evaluator)
{
    reader_close(evaluator->reader);
}

int evaluator_points(const struct evaluator *evaluator, const void *state)
{
    const struct network *network = reader_network(evaluator->reader);
    const struct gg_table *table = evaluator->table;
    return network->has_one_score ? network->only_score
                                  : table->game->score(table->rules, state, 0);
}

double evaluator_lead(const struct evaluator *evaluator, const void *state, const void *view,
                      int mover, int seat, int64_t *work)
{
    const struct gg_table *table = evaluator->table;
    if (!evaluator->reader) {
        *work -= WORK_A_MOVE;
        return evaluator->estimator->estimate(table->rules, state, seat);
    }
    double value = reader_value(evaluator->reader, view, mover, work);
    if (table->seats == 1)
        return evaluator_points(evaluator, state) + value;
    return (seat == 0 ? value : -value) * LEAD_A_VALUE;
}

double evaluator_result(const struct gg_table *table, const void *state, int seat)
{
    int own = table->game->score(table->rules, state, seat);
    int sharers = 1;
    for (int other = 0; other < table->seats; other++) {
        int score = other == seat ? own : table->game->score(table->rules, state, other);
        if (score > own)
            return 0;
        sharers += other != seat && score == own;
    }
    return table->seats == 1 ? own : 1.0 / sharers;
}

bool invent_state(const struct gg_table *table, const struct gg_secrets *secrets, const void *view,
                  uint64_t *random, void *state)
{
    enum { TRIES = 12 };
    for (int i = 0; i < TRIES; i++)
        if (secrets->sample(table->rules, view, gg_random(random), state))
            return true;
    return false;
}
