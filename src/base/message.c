#include "base/message.h"

#include "base/output.h"
#include "base/unicode.h"

#include <errno.h>
#include <string.h>

static void (*way_maker)(void);

void complain_after(void (*make_way)(void))
{
    way_maker = make_way;
}

static void emit(const char *prefix, const char *text)
{
    if (way_maker)
        way_maker();
    struct buffer line = {0};
    buffer_add(&line, prefix);
    unicode_add_harmless(&line, text, "");
    buffer_add(&line, "\n");
    output_write(stderr, line.data);
    buffer_free(&line);
}

GG_PRINTF(2, 0) static void report(struct origin origin, const char *format, va_list arguments)
{
    struct buffer text = {0};
    if (origin.file && origin.line)
        buffer_printf(&text, "%s:%ju: ", origin.file, (uintmax_t)origin.line);
    else if (origin.file)
        buffer_printf(&text, "%s: ", origin.file);
    buffer_vprintf(&text, format, arguments);
    emit(PACKAGE ": ", buffer_text(&text));
    buffer_free(&text);
}

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report((struct origin){0}, format, arguments);
    va_end(arguments);
    return false;
}

bool complain_at(struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(origin, format, arguments);
    va_end(arguments);
    return false;
}

bool complain_of_file(const char *path)
{
    return complain("%s: %s", path, strerror(errno));
}

bool complain_for(const char *name, const char *text)
{
    int length = (int)strcspn(text, "\n");
    complain("%s: %.*s", name, length, text);
    if (text[length])
        complain_further(text + length + 1);
    return false;
}

void complain_further(const char *lines)
{
    struct buffer line = {0};
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, lines, length);
        emit("  ", buffer_text(&line));
        lines += length + (lines[length] == '\n');
    }
    buffer_free(&line);
}
