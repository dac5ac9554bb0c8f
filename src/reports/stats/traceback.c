#include "reports/stats/traceback.h"

#include "base/text.h"

#include <fnmatch.h>
#include <stdlib.h>

/* The start of the line that ends just before `end`. */
static const char *line_before(const char *text, const char *end)
{
    const char *line = end > text ? end - 1 : text;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

/* Whether it is in the middle of a traceback or a compiler's message. */
static bool is_inner_line(const char *line)
{
    return strspn(line, " \t\n}") > 0 || strncmp(line, "note:", strlen("note:")) == 0;
}

const char *traceback_find(const char *errors)
{
    const char *start = line_before(errors, errors + strlen(errors));
    while (start > errors) {
        const char *earlier = line_before(errors, start);
        if (!is_inner_line(start) && !is_inner_line(earlier) && start[-2] != ':')
            break;
        start = earlier;
    }
    return start;
}

/* A line such as "   ^~~~", which points into the one above it. */
static bool is_pointer(const char *line)
{
    size_t length = strcspn(line, "\n");
    return strspn(line, " \t|^~") == length && memchr(line, '^', length);
}

/* As in "at go (bot.js:3:7)". A line of Python may start with "at" too. */
static bool is_call(const char *line)
{
    char *text = must(strndup(line, strcspn(line, "\n")));
    bool matches = fnmatch("at *:[0-9]*:[0-9]*", text, 0) == 0;
    free(text);
    return matches;
}

/* Python indents what it quotes, as Node does its calls. gcc puts a number and a bar before it, and
   bash a grave accent. */
static bool is_quotation(const char *line)
{
    size_t indent = strspn(line, " ");
    const char *place = memmem(line, strcspn(line, "\n"), ": line ", strlen(": line "));
    return (indent >= 4 && !is_call(line + indent)) ||
           (indent > 0 && line[strspn(line, " " DIGITS)] == '|') ||
           (place && text_after(place + strspn(place, ": line" DIGITS), "`"));
}

void traceback_drop_source(char *errors)
{
    char *kept = errors;
    for (const char *line = errors, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        next += *next == '\n';
        if (!is_quotation(line) && !is_pointer(line) && !is_pointer(next))
            kept = (char *)memmove(kept, line, (size_t)(next - line)) + (next - line);
    }
    *kept = '\0';
}
