#include "base/characters.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <unictype.h>
#include <unigbrk.h>
#include <unistr.h>
#include <uniwidth.h>

enum { JOINER = 0x200d, EMOJI_STYLE = 0xfe0f, FIRST_INDIC = 0x900, INDIC_BLOCK_SIZE = 0x80 };

/* What libunistring may keep apart. Before version 1.2 it splits an Indic conjunct such as क्षि
   after its virama. And people's symbols may have a joiner before a sign that is no emoji. */
static bool is_joined(ucs4_t previous, ucs4_t next)
{
    static const uint32_t viramas[] = {0x94d, 0x9cd, 0xacd, 0xb4d, 0xc4d, 0xd4d};
    if (u32_chr(viramas, COUNT(viramas), previous))
        return next / INDIC_BLOCK_SIZE == previous / INDIC_BLOCK_SIZE && uc_is_alpha(next);
    return previous == JOINER && next >= FIRST_INDIC;
}

/* A way through a text, one character at a time. Free `starts` afterwards. */
struct walk {
    const char *text;
    char *starts; /* for each byte, whether libunistring starts a character there */
    size_t at;
};

static struct walk walk_through(const char *text)
{
    size_t length = strlen(text);
    struct walk walk = {text, allocate(length, 1)};
    u8_grapheme_breaks((const uint8_t *)text, length, walk.starts);
    return walk;
}

/* Steps past a character, and returns its width: that of its parts together, but an emoji is drawn
   as one however many parts it has. */
static int step(struct walk *walk)
{
    int width = 0;
    bool is_wide = false;
    ucs4_t previous = 0;
    ucs4_t code;
    for (size_t size; (size = unicode_decode(walk->text + walk->at, &code)) > 0; walk->at += size) {
        if (previous && walk->starts[walk->at] && !is_joined(previous, code))
            break;
        int own = uc_width(code, "UTF-8");
        width += own > 0 ? own : 0;
        is_wide |= own == 2 || code == EMOJI_STYLE;
        previous = code;
    }
    return is_wide ? 2 : width;
}

int characters_width(const char *text)
{
    struct walk walk = walk_through(text);
    int width = 0;
    while (text[walk.at])
        width += step(&walk);
    free(walk.starts);
    return width;
}

const char *characters_end_within(const char *text, int columns)
{
    struct walk walk = walk_through(text);
    size_t end = 0;
    while (text[end] && (columns -= step(&walk)) >= 0)
        end = walk.at;
    free(walk.starts);
    return text + end;
}

const char *characters_start_within(const char *text, int columns)
{
    struct walk walk = walk_through(text);
    for (int width = characters_width(text); width > columns && text[walk.at];)
        width -= step(&walk);
    free(walk.starts);
    return text + walk.at;
}

const char *characters_last(const char *text)
{
    struct walk walk = walk_through(text);
    size_t start = 0;
    for (; text[walk.at]; step(&walk))
        start = walk.at;
    free(walk.starts);
    return text + start;
}

bool characters_is_symbol(const char *text)
{
    ucs4_t first;
    return unicode_is_valid(text) && unicode_decode(text, &first) > 0 &&
           !unicode_is_harmful(first) && !uc_is_property_white_space(first) &&
           !uc_is_property_default_ignorable_code_point(first) && uc_width(first, "UTF-8") > 0 &&
           characters_last(text) == text;
}
