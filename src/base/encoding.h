/* Turns the bytes of a file or a stream into UTF-8, whether they are that or UTF-16. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/buffer.h"

#include <iconv.h>

/* Start one zeroed. */
struct decoder {
    const char *encoding; /* NULL until enough has come to tell */
    bool converts;
    iconv_t converter;
    struct buffer pending;
};

/* Adds the whole characters so far to `text`; `is_last` says that no more will come. Broken UTF-16
   comes out as broken UTF-8, so that it is not taken for a character. False sets errno. */
bool decoder_add(struct decoder *decoder, const void *bytes, size_t count, bool is_last,
                 struct buffer *text);
void decoder_free(struct decoder *decoder);

/* Turns the bytes of a whole file into its text, without a byte order mark. */
void decode_whole(struct buffer *bytes);

#endif
