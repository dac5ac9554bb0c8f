#include "error_tail.h"

#include "utf8.h"

#include <string.h>

#define GAP " ... "

enum { FRAMES_KEPT = 3 };

void error_tail_add(struct error_tail *tail, const char *piece)
{
    enum { HALF = (ERROR_LINE_SIZE - sizeof GAP - LONGEST_CHARACTER) / 2 };
    char *line = tail->open_line;
    size_t length = (size_t)(stpcpy(line + strlen(line), piece) - line);
    if (length < ERROR_LINE_SIZE)
        return;
    const char *end = line + utf8_start(line, length - HALF);
    if (tail->gap_at == 0)
        tail->gap_at = utf8_start(line, HALF);
    char *gap = line + tail->gap_at;
    memmove(gap + strlen(GAP), end, strlen(end) + 1);
    memcpy(gap, GAP, sizeof GAP - 1);
}

/* Java, Node and .NET print the error first, and then a line like this for each call. */
static bool is_frame(const char *line)
{
    size_t indent = strspn(line, " \t");
    return indent > 0 && strncmp(line + indent, "at ", 3) == 0;
}

void error_tail_end_line(struct error_tail *tail)
{
    char *line = tail->open_line;
    if (!*line)
        return;
    if (!is_frame(line))
        tail->frames = 0;
    else if (tail->frames <= FRAMES_KEPT + 1)
        tail->frames++;
    if (tail->frames <= FRAMES_KEPT + 1) {
        const char *kept = tail->frames > FRAMES_KEPT ? "    ..." : line;
        memcpy(tail->lines[tail->count++ % ERROR_LINES_KEPT], kept, strlen(kept) + 1);
    }
    *line = '\0';
    tail->gap_at = 0;
}

void error_tail_tell(const struct error_tail *tail, struct gg_text *text)
{
    size_t count = tail->count;
    *text = (struct gg_text){0};
    for (size_t i = count > ERROR_LINES_KEPT ? count - ERROR_LINES_KEPT : 0; i < count; i++)
        gg_say(text, "%s\n", tail->lines[i % ERROR_LINES_KEPT]);
}
