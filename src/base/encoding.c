#include "base/encoding.h"

#include <errno.h>

static const char UTF_8[] = "UTF-8";

/* UTF-16 shows in its mark, or in the NUL beside a first character that is ASCII. */
static const char *name_encoding(const struct buffer *start, bool is_last)
{
    const unsigned char *head = (const unsigned char *)buffer_text(start);
    if (start->length < 2)
        return is_last || (head[0] && head[0] < 0xfe) ? UTF_8 : NULL;
    if ((head[0] == 0xff && head[1] == 0xfe) || (head[0] && !head[1]))
        return "UTF-16LE";
    if ((head[0] == 0xfe && head[1] == 0xff) || (!head[0] && head[1]))
        return "UTF-16BE";
    return UTF_8;
}

static void convert(struct decoder *decoder, bool is_last, struct buffer *text)
{
    ICONV_CONST char *next = decoder->pending.data;
    size_t left = decoder->pending.length;
    while (left > 0) {
        char converted[BUFSIZ];
        char *end = converted;
        size_t room = sizeof converted;
        int fault = iconv(decoder->converter, &next, &left, &end, &room) == (size_t)-1 ? errno : 0;
        buffer_add_bytes(text, converted, sizeof converted - room);
        if (fault == EINVAL && !is_last)
            break; /* the rest of the character is still to come */
        if (fault != 0 && fault != E2BIG) {
            size_t unit = left < 2 ? left : 2;
            buffer_add(text, "\xff");
            next += unit;
            left -= unit;
        }
    }
    buffer_drop_front(&decoder->pending, decoder->pending.length - left);
}

bool decoder_add(struct decoder *decoder, const void *bytes, size_t count, bool is_last,
                 struct buffer *text)
{
    buffer_add_bytes(&decoder->pending, bytes, count);
    if (!decoder->encoding && !(decoder->encoding = name_encoding(&decoder->pending, is_last)))
        return true;
    if (decoder->encoding == UTF_8) {
        buffer_add_bytes(text, decoder->pending.data, decoder->pending.length);
        buffer_truncate(&decoder->pending, 0);
        return true;
    }
    if (!decoder->converts) {
        decoder->converter = iconv_open(UTF_8, decoder->encoding);
        decoder->converts = (intptr_t)decoder->converter != -1;
    }
    if (decoder->converts)
        convert(decoder, is_last, text);
    return decoder->converts;
}

void decoder_free(struct decoder *decoder)
{
    if (decoder->converts)
        iconv_close(decoder->converter);
    buffer_free(&decoder->pending);
    *decoder = (struct decoder){0};
}

void decode_whole(struct buffer *bytes)
{
    struct decoder decoder = {0};
    struct buffer text = {0};
    decoder_add(&decoder, buffer_text(bytes), bytes->length, true, &text);
    decoder_free(&decoder);
    if (strncmp(buffer_text(&text), "\xef\xbb\xbf", 3) == 0)
        buffer_drop_front(&text, 3);
    buffer_free(bytes);
    *bytes = text;
}
