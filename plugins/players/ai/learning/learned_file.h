/* A network as a file, in format 1. gridgames-train(6) describes that. */
#ifndef AI_LEARNED_FILE_H
#define AI_LEARNED_FILE_H

#include "weights.h"

/* Start one zeroed. */
struct learned {
    struct network network; /* its weights lie in `bytes`, or are `unpacked` */
    struct gg_learning learning;
    unsigned char *bytes;
    int16_t *unpacked;
};

/* False, with `why`, if the file cannot be read, is damaged, or is not for this game and its rules.
   Free it either way. */
bool learned_read(struct learned *learned, const char *path, const struct gg_table *table,
                  struct gg_text *why);

/* The same for a file's bytes, which it takes over. They must be followed by room for LANES more
   weights. */
bool learned_decode(struct learned *learned, unsigned char *bytes, size_t size,
                    const struct gg_table *table, struct gg_text *why);

/* It is left zeroed. */
void learned_free(struct learned *learned);

/* Returns the bytes, for the caller to free; or NULL if out of memory. `fingerprint` is from
   walk_fingerprint(). */
unsigned char *learned_encode(const struct weights *weights, const struct gg_table *table,
                              uint64_t fingerprint, struct gg_file_terms terms, size_t *size);

/* Writes the size and the checksum into the bytes of a file. */
void learned_seal(unsigned char *bytes, size_t size);

#endif
