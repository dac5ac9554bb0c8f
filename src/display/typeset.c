#include "display/typeset.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <unilbrk.h>

/* A field that is wider only sticks out, or one long name would be paid for in every row. */
enum { GUTTER = 2, WIDEST_COLUMN = 120 };

void typeset_end_line(struct buffer *out)
{
    size_t length = out->length;
    while (length > 0 && out->data[length - 1] == ' ')
        length--;
    buffer_truncate(out, length);
    buffer_add(out, "\n");
}

/* Copies the field at `*text` and steps past it. Returns what ended it: a tab, a newline or NUL. */
static char next_field(const char **text, struct buffer *field)
{
    size_t length = strcspn(*text, "\t\n");
    buffer_truncate(field, 0);
    buffer_add_bytes(field, *text, length);
    char end = (*text)[length];
    *text += length + (end != '\0');
    return end;
}

static bool line_has_tab(const char *line)
{
    return line[strcspn(line, "\t\n")] == '\t';
}

/* The most fields in any of a run of lines that have tabs. */
static size_t count_columns(const char *text)
{
    size_t most = 0;
    for (; line_has_tab(text); text += *text == '\n') {
        size_t count = 1;
        for (; *text && *text != '\n'; text++)
            count += *text == '\t';
        most = count > most ? count : most;
    }
    return most;
}

/* Lays out a run of lines that have tabs, and returns what follows it. */
static const char *add_table(struct buffer *out, const char *text, const char *sides)
{
    struct buffer field = {0};
    int *widths = allocate(count_columns(text), sizeof *widths);
    const char *end = text;
    for (size_t column = 0; column > 0 || line_has_tab(end);) {
        char after = next_field(&end, &field);
        int width = characters_width(buffer_text(&field));
        if (width > widths[column] && width <= WIDEST_COLUMN)
            widths[column] = width;
        column = after == '\t' ? column + 1 : 0;
    }
    for (size_t column = 0; column > 0 || text < end;) {
        char after = next_field(&text, &field);
        int width = characters_width(buffer_text(&field));
        int slack = width < widths[column] ? widths[column] - width : 0;
        int before = column < strlen(sides) && sides[column] == 'r' ? slack : 0;
        buffer_repeat(out, ' ', before);
        buffer_add(out, buffer_text(&field));
        buffer_repeat(out, ' ', slack - before + GUTTER);
        column = after == '\t' ? column + 1 : 0;
        if (column == 0)
            typeset_end_line(out);
    }
    free(widths);
    buffer_free(&field);
    return end;
}

static bool is_hiragana(uint32_t code)
{
    return code >= 0x3041 && code <= 0x309f;
}

/* Names and sentences are joined with spaces. Japanese has none after its stops, or between a word
   and its particle. */
static bool is_stray_space(uint32_t before, uint32_t after)
{
    enum { FIRST_JAPANESE = 0x3001 };
    if (before == U'。' || before == U'、' || before == U'！' || before == U'？')
        return after != ' ';
    return before >= FIRST_JAPANESE && after >= FIRST_JAPANESE &&
           is_hiragana(before) != is_hiragana(after);
}

static void add_line(struct buffer *out, const char *line, const char *end)
{
    uint32_t before = 0;
    while (line < end) {
        uint32_t code;
        uint32_t after;
        size_t size = unicode_decode(line, &code);
        unicode_decode(line + size, &after);
        if (code != ' ' || !is_stray_space(before, after))
            buffer_add_bytes(out, line, size);
        before = code;
        line += size;
    }
    buffer_add(out, "\n");
}

void typeset_columns(struct buffer *out, const char *text, const char *sides)
{
    while (*text) {
        if (line_has_tab(text)) {
            text = add_table(out, text, sides);
            continue;
        }
        size_t length = strcspn(text, "\n");
        add_line(out, text, text + length);
        text += length + (text[length] == '\n');
    }
}

void typeset_wrap(struct buffer *out, const char *text, int width)
{
    size_t length = strlen(text);
    char *breaks = allocate(length, 1);
    u8_width_linebreaks((const uint8_t *)text, length, width, 0, 0, NULL, "UTF-8", breaks);
    for (size_t i = 0; i < length; i++) {
        if (breaks[i] == UC_BREAK_POSSIBLE)
            typeset_end_line(out);
        buffer_add_bytes(out, text + i, 1);
    }
    free(breaks);
}

struct strings typeset_lines(struct pool *pool, const char *text, const char *sides, int width)
{
    struct buffer lined_up = {0};
    struct buffer wrapped = {0};
    typeset_columns(&lined_up, text, sides);
    typeset_wrap(&wrapped, buffer_text(&lined_up), width);
    buffer_free(&lined_up);
    char *rest = pool_keep(pool, buffer_release(&wrapped));
    struct strings lines = {.items = pool_allocate(pool, strlen(rest), sizeof *lines.items)};
    for (char *end; (end = strchr(rest, '\n')); rest = end + 1) {
        *end = '\0';
        lines.items[lines.count++] = rest;
    }
    return lines;
}
