/* Learning by self-play. The functions are those of struct gg_trainer. */
#ifndef AI_TRAINING_H
#define AI_TRAINING_H

#include "network.h"

/* `known` is the network to go on from, or NULL. It borrows that and the table. */
void *training_open(const struct gg_table *table, const struct network *known, uint64_t seed,
                    struct gg_text *why);
void training_close(void *self);
bool training_practise(void *self, uint64_t number, gg_pulse *goes_on, struct gg_text *why);
struct gg_progress training_take_stock(void *self);
void *training_encode(void *self, struct gg_file_terms terms, size_t *size);

#endif
