/*
 * iniparser silently cuts values at ';' and '#', drops quotes, joins lines at a backslash, folds
 * case by the locale, forgets line numbers and slows down with many keys. So it gets one tidied
 * line at a time, in which control characters stand in for the characters that it would misread.
 */
#include "config/syntax.h"

#include "base/i18n.h"
#include "base/text.h"
#include "base/unicode.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_INIPARSER_INIPARSER_H
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

static const char TROUBLESOME[] = ";#\"'\\:I[]";
static const char STAND_INS[] = "\x11\x12\x13\x14\x15\x16\x17\x18\x19";

static char *substitute(char *text, const char *from, const char *to)
{
    for (char *c = text; (c = strpbrk(c, from)); c++)
        *c = to[strchr(from, *c) - from];
    return text;
}

static const char *restore(struct pool *pool, const char *text)
{
    return text_trim(substitute(pool_duplicate(pool, text), STAND_INS, TROUBLESOME));
}

/* Version 4.1 reads only files that have a name. A line is short enough to wait in a pipe. */
static dictionary *load_line(const char *line)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    bool written = dprintf(ends[1], "%s\n", line) > 0;
    close(ends[1]);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    dictionary *parsed = written ? iniparser_load(path) : NULL;
    close(ends[0]);
    return parsed;
}

static bool is_comment(const char *text)
{
    text += unicode_blank_size(text);
    return !*text || *text == ';' || *text == '#';
}

/* Rewrites the line as "[name]" or "key=value" with nothing else that iniparser acts on. */
static enum statement_kind tidy(char *line, bool *colon)
{
    char *mark = strpbrk(line, *line == '[' ? "]" : "=:");
    if (!mark || mark == line + strspn(line, "[" BLANKS))
        return STATEMENT_UNKNOWN;
    char found = *mark;
    if (found == ']' && !is_comment(mark + 1))
        return STATEMENT_UNKNOWN;
    substitute(line, TROUBLESOME, STAND_INS);
    if (found == ']') {
        *line = '[';
        stpcpy(mark, "]");
        return STATEMENT_SECTION;
    }
    *colon = found == ':';
    *mark = '=';
    return STATEMENT_SETTING;
}

bool syntax_parse(struct pool *pool, const char *line, struct statement *statement,
                  struct problems *problems)
{
    *statement = (struct statement){0};
    char *clean = text_trim(pool_duplicate(pool, line));
    statement->kind = tidy(clean, &statement->colon);
    if (statement->kind != STATEMENT_SECTION && statement->kind != STATEMENT_SETTING)
        return true;
    dictionary *parsed = load_line(clean);
    if (!parsed)
        return add_error(problems,
                         _("cannot pass the configuration to iniparser through /dev/fd: %s"),
                         strerror(errno));
    /* A key outside any section is ":key" to iniparser. */
    const char *entry = NULL;
    if (statement->kind == STATEMENT_SECTION)
        entry = iniparser_getsecname(parsed, 0);
    else if (parsed->n == 1)
        entry = parsed->key[0];
    if (entry) {
        const char *value = iniparser_getstring(parsed, entry, NULL);
        statement->name = restore(pool, entry + (*entry == ':'));
        statement->value = restore(pool, value ? value : "");
    } else {
        statement->kind = STATEMENT_UNKNOWN;
    }
    iniparser_freedict(parsed);
    return true;
}
