#include "stats/forfeits.h"

#include "base/memory.h"
#include "base/unicode.h"
#include "records/result.h"

#include <stdlib.h>

enum { DETAILS_KEPT = 3, LAST_WORDS_KEPT = 8, ERRORS_KEPT = 3 };

const char *forfeits_kind_word(int kind)
{
    return forfeit_word(GG_TIMEOUT - kind);
}

static char *harmless_first_line(const char *text)
{
    size_t length = strcspn(text, "\n");
    char *start = must(strndup(text, length < GG_TEXT_SIZE ? length : GG_TEXT_SIZE));
    char *harmless = unicode_harmless(start);
    free(start);
    return harmless;
}

static char *harmless_end(const char *text)
{
    size_t length = strlen(text);
    return unicode_harmless_keeping(text + (length > GG_TEXT_SIZE ? length - GG_TEXT_SIZE : 0),
                                    "\t\n");
}

/* The start of the line that ends just before `end`. */
static const char *line_before(const char *text, const char *end)
{
    const char *line = end > text ? end - 1 : text;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

/* Whether it is in the middle of a traceback or a compiler's message, as most languages print them.
 */
static bool is_inner_line(const char *line)
{
    return strspn(line, " \t\n}") > 0 || strncmp(line, "note:", strlen("note:")) == 0;
}

/* The last line with those that lead up to it, but without what the bot happened to log before. */
static const char *find_last_words(const char *errors)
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

static void free_group(struct forfeit_group *group)
{
    for (size_t i = 0; i < group->part_count; i++)
        free_group(&group->parts[i]);
    free(group->parts);
    free(group->text);
}

/* Counts a game in the part with this text, and returns that; NULL if it is not among the first
   `most`. One that gives way can never come back, so those that stay have been counted from the
   start. */
static struct forfeit_group *count_in_part(struct forfeit_group *group, const char *text,
                                           size_t most)
{
    size_t place = 0;
    while (place < group->part_count && strcmp(group->parts[place].text, text) < 0)
        place++;
    if (place == most)
        return NULL;
    if (!group->parts)
        group->parts = allocate(most, sizeof *group->parts);
    struct forfeit_group *part = &group->parts[place];
    if (place == group->part_count || strcmp(part->text, text) != 0) {
        if (group->part_count == most)
            free_group(&group->parts[--group->part_count]);
        memmove(part + 1, part, (group->part_count++ - place) * sizeof *part);
        *part = (struct forfeit_group){duplicate(text)};
    }
    part->games++;
    return part;
}

void forfeits_add(struct forfeits *forfeits, int answer, const char *detail, const char *errors)
{
    static const size_t kept[] = {DETAILS_KEPT, LAST_WORDS_KEPT, ERRORS_KEPT};
    char *line = harmless_first_line(detail);
    char *end = harmless_end(errors ? errors : "");
    const char *texts[] = {line, find_last_words(end), end};
    struct forfeit_group *group = &forfeits->kinds[GG_TIMEOUT - answer];
    group->games++;
    for (size_t i = 0; group && i < COUNT(texts); i++)
        group = count_in_part(group, texts[i], kept[i]);
    free(line);
    free(end);
}

void forfeits_free(struct forfeits *forfeits)
{
    for (int kind = 0; kind < FORFEIT_KINDS; kind++)
        free_group(&forfeits->kinds[kind]);
}

static const struct forfeit_group *find_largest(const struct forfeit_group *groups, size_t count)
{
    const struct forfeit_group *largest = groups;
    for (size_t i = 1; i < count; i++)
        if (groups[i].games > largest->games)
            largest = &groups[i];
    return largest;
}

char *forfeits_main_reason(const struct forfeits *forfeits)
{
    const struct forfeit_group *kind = find_largest(forfeits->kinds, FORFEIT_KINDS);
    if (kind->games == 0)
        return NULL;
    return formatted("%s: %s", forfeits_kind_word((int)(kind - forfeits->kinds)),
                     find_largest(kind->parts, kind->part_count)->text);
}
