/* Weights in little room: rounded coarsely, and without those that matter least. */
#ifndef AI_PACKING_H
#define AI_PACKING_H

#include "weights.h"

enum { MOST_SHIFT = 14 };

struct packing {
    int shift; /* each weight has lost so many low bits */
    unsigned char *bytes;
    size_t size;
};

/* Packs as many of the weights as fit into `room` bytes. The caller frees the bytes. False if out
   of memory. Other processes may be changing the weights meanwhile. */
bool packing_make(struct packing *packing, const struct weights *weights, size_t room);

/* Fills in `count` weights over zeroes. False if the bytes do not fit them. */
bool packing_unpack(const struct packing *packing, int16_t *weights, size_t count);

#endif
