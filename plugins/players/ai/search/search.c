#include "search.h"

#include "alpha_beta.h"
#include "common/i18n.h"
#include "expectimax.h"
#include "tree.h"

#include <stdlib.h>

struct search {
    struct evaluator evaluator;
    /* One of these: */
    struct alpha_beta *alpha_beta;
    struct expectimax *expectimax;
    struct tree *tree;
};

bool search_is_possible(const struct gg_table *table)
{
    const struct gg_secrets *secrets = table->plugin->get(GG_SECRETS);
    return !secrets || secrets->sample;
}

/* A game with secrets can have been learned only if they are dice. */
static bool open_kind(struct search *search, bool has_secrets, bool prefers_tree)
{
    const struct evaluator *evaluator = &search->evaluator;
    if (evaluator->reader && has_secrets)
        return (search->expectimax = expectimax_open(evaluator)) != NULL;
    if ((evaluator->reader || evaluator->estimator) && !has_secrets && !prefers_tree)
        return (search->alpha_beta = alpha_beta_open(evaluator)) != NULL;
    return (search->tree = tree_open(evaluator)) != NULL;
}

struct search *search_open(const struct gg_table *table, const struct network *network)
{
    struct search *search = calloc(1, sizeof *search);
    if (search && evaluator_init(&search->evaluator, table, network) &&
        open_kind(search, table->plugin->get(GG_SECRETS) != NULL, network && network->prefers_tree))
        return search;
    search_close(search);
    return NULL;
}

void search_close(struct search *search)
{
    if (!search)
        return;
    alpha_beta_close(search->alpha_beta);
    expectimax_close(search->expectimax);
    tree_close(search->tree);
    evaluator_free(&search->evaluator);
    free(search);
}

void search_forecast(struct search *search, const struct query *query, struct gg_forecast *forecast,
                     struct gg_text *reason)
{
    if (search->tree) {
        if (tree_forecast(search->tree, query, forecast) > 0 && reason)
            gg_say(reason, _("It did best in trial games."));
        return;
    }
    int depth = search->alpha_beta ? alpha_beta_forecast(search->alpha_beta, query, forecast)
                                   : expectimax_forecast(search->expectimax, query, forecast);
    if (reason && depth > 1)
        /* TRANSLATORS: the number is 2 or more. */
        gg_say(reason, _("It looks best, %d moves ahead."), depth);
}
