#include "base/siphash.h"

#include <string.h>

struct sip {
    uint64_t v0, v1, v2, v3;
};

static inline uint64_t rotate(uint64_t word, int bits)
{
    return word << bits | word >> (64 - bits);
}

static inline struct sip sip_round(struct sip s)
{
    s.v0 += s.v1;
    s.v2 += s.v3;
    s.v1 = rotate(s.v1, 13) ^ s.v0;
    s.v3 = rotate(s.v3, 16) ^ s.v2;
    s.v2 += s.v1;
    s.v0 = rotate(s.v0, 32) + s.v3;
    s.v1 = rotate(s.v1, 17) ^ s.v2;
    s.v3 = rotate(s.v3, 21) ^ s.v0;
    s.v2 = rotate(s.v2, 32);
    return s;
}

static inline struct sip sip_start(uint64_t key0, uint64_t key1)
{
    return (struct sip){key0 ^ UINT64_C(0x736f6d6570736575), key1 ^ UINT64_C(0x646f72616e646f6d),
                        key0 ^ UINT64_C(0x6c7967656e657261), key1 ^ UINT64_C(0x7465646279746573)};
}

static inline struct sip sip_absorb(struct sip s, uint64_t word)
{
    s.v3 ^= word;
    s = sip_round(sip_round(s));
    s.v0 ^= word;
    return s;
}

/* `tail` is the bytes after the last whole word, and `size` the length of the message. Left to
   itself, gcc would make this a call, and pass the state through memory. */
static inline __attribute__((always_inline)) uint64_t sip_finish(struct sip s, uint64_t tail,
                                                                 uint64_t size)
{
    s = sip_absorb(s, tail | size << 56);
    s.v2 ^= 0xff;
    s = sip_round(sip_round(sip_round(sip_round(s))));
    return s.v0 ^ s.v1 ^ s.v2 ^ s.v3;
}

uint64_t siphash(uint64_t key0, uint64_t key1, const void *data, size_t size)
{
    const unsigned char *bytes = data;
    struct sip s = sip_start(key0, key1);
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word |= (uint64_t)bytes[i] << i % 8 * 8;
        if (i % 8 == 7) {
            s = sip_absorb(s, word);
            word = 0;
        }
    }
    return sip_finish(s, word, size);
}

uint64_t siphash_byte(uint64_t key0, uint64_t key1, uint8_t byte)
{
    return sip_finish(sip_start(key0, key1), byte, 1);
}

uint64_t siphash_text(uint64_t key0, const char *text)
{
    return siphash(key0, 0, text, strlen(text));
}
