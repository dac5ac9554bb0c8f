/* The general search: whichever kind suits the game, and what is known of it. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "../learning/network.h"
#include "levels.h"

struct search;

/* Whether the game can be searched: one with secrets must be able to sample them. */
bool search_is_possible(const struct gg_table *table);

/* NULL if out of memory. It borrows the table, and the network, which may be NULL. */
struct search *search_open(const struct gg_table *table, const struct network *network);
void search_close(struct search *search);

/* The answer depends only on the query. It says how it was found, unless `reason` is NULL. */
void search_forecast(struct search *search, const struct query *query, struct gg_forecast *forecast,
                     struct gg_text *reason);

#endif
