/* SipHash-2-4, a keyed hash. Seeds and the names of runs come from it, so it must never change. */
#ifndef BASE_SIPHASH_H
#define BASE_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t siphash(uint64_t key0, uint64_t key1, const void *data, size_t size);

/* The same for a text, with 0 as the second key. A hash goes on from another as its `key0`. */
uint64_t siphash_text(uint64_t key0, const char *text);

/* The same for one byte, at less cost. */
uint64_t siphash_byte(uint64_t key0, uint64_t key1, uint8_t byte);

#endif
