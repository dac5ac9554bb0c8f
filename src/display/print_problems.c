#include "display/print_problems.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "display/output.h"

#include <string.h>

static void (*before_printing)(void);

void print_problems_after(void (*make_way)(void))
{
    before_printing = make_way;
}

static void add_problem(struct buffer *text, const struct problem *problem)
{
    buffer_add(text, PACKAGE ": ");
    if (problem->is_warning)
        buffer_add(text, _("warning: "));
    unicode_add_harmless(text, problem->text, "");
    buffer_add(text, "\n");

    struct buffer details = {0};
    unicode_add_harmless(&details, buffer_text(&problem->details), "\n");
    for (const char *line = buffer_text(&details); *line; line = strchr(line, '\n') + 1)
        buffer_printf(text, "  %.*s\n", (int)strcspn(line, "\n"), line);
    buffer_free(&details);
}

void print_problems(struct problems *problems)
{
    if (problems->count == 0)
        return;
    if (before_printing)
        before_printing();
    struct buffer text = {0};
    for (size_t i = 0; i < problems->count; i++)
        add_problem(&text, &problems->items[i]);
    output_write(stderr, text.data);
    buffer_free(&text);
    problems_free(problems);
}
