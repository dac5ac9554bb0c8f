#include "base/problems.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void add(struct problems *problems, struct problem problem)
{
    if (!problems) {
        free(problem.text);
        buffer_free(&problem.details);
        return;
    }
    problems->items =
        reserve(problems->items, &problems->capacity, problems->count + 1, sizeof problem);
    problems->items[problems->count++] = problem;
}

GG_PRINTF(2, 0) static char *describe(struct origin origin, const char *format, va_list arguments)
{
    struct buffer text = {0};
    if (origin.file && origin.line)
        buffer_printf(&text, "%s:%ju: ", origin.file, (uintmax_t)origin.line);
    else if (origin.file)
        buffer_printf(&text, "%s: ", origin.file);
    buffer_vprintf(&text, format, arguments);
    return buffer_release(&text);
}

bool add_error(struct problems *problems, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (struct problem){false, describe((struct origin){0}, format, arguments)});
    va_end(arguments);
    return false;
}

bool add_error_at(struct problems *problems, struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (struct problem){false, describe(origin, format, arguments)});
    va_end(arguments);
    return false;
}

void add_warning(struct problems *problems, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (struct problem){true, describe((struct origin){0}, format, arguments)});
    va_end(arguments);
}

void add_warning_at(struct problems *problems, struct origin origin, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(problems, (struct problem){true, describe(origin, format, arguments)});
    va_end(arguments);
}

bool add_file_error(struct problems *problems, const char *path)
{
    return add_error(problems, "%s: %s", path, strerror(errno));
}

bool add_plugin_error(struct problems *problems, const char *name, const char *text)
{
    int length = (int)strcspn(text, "\n");
    add_error(problems, "%s: %.*s", name, length, text);
    if (text[length])
        add_details(problems, text + length + 1);
    return false;
}

void add_details(struct problems *problems, const char *lines)
{
    if (!problems || problems->count == 0 || !*lines)
        return;
    struct buffer *details = &problems->items[problems->count - 1].details;
    buffer_add(details, lines);
    if (details->data[details->length - 1] != '\n')
        buffer_add(details, "\n");
}

void add_problems(struct problems *problems, struct problems *others)
{
    for (size_t i = 0; i < others->count; i++)
        add(problems, others->items[i]);
    others->count = 0;
    problems_free(others);
}

void add_as_warnings(struct problems *problems, struct problems *others)
{
    for (size_t i = 0; i < others->count; i++)
        others->items[i].is_warning = true;
    add_problems(problems, others);
}

char *problems_take_text(struct problems *problems)
{
    struct buffer text = {0};
    for (size_t i = 0; i < problems->count; i++) {
        unicode_add_harmless(&text, problems->items[i].text, "");
        buffer_add(&text, "\n");
        unicode_add_harmless(&text, buffer_text(&problems->items[i].details), "\n");
    }
    problems_free(problems);
    return buffer_release(&text);
}

void problems_free(struct problems *problems)
{
    for (size_t i = 0; i < problems->count; i++) {
        free(problems->items[i].text);
        buffer_free(&problems->items[i].details);
    }
    free(problems->items);
    *problems = (struct problems){0};
}
