/*
 * iniparser silently cuts values at ';' and '#', drops quotes, joins lines at a backslash, lets a
 * repeated key win and forgets line numbers. So it gets a clean copy of each file. In the copy, the
 * name of every section and key starts with the number of its line, and control characters stand
 * in for the characters that iniparser would misread.
 */
#include "config/ini_parser.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"
#include "base/system.h"
#include "base/text.h"
#include "base/unicode.h"

#include <errno.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef HAVE_INIPARSER_INIPARSER_H
#include <iniparser/iniparser.h>
#else
#include <iniparser.h>
#endif

/* ---- Making the clean copy ---- */

/* iniparser's time grows with the square of the keys. */
enum { MAX_FILE_KIB = 256, MAX_KEYS = 4000 };

static const char MISREAD[] = ";#\"'\\:";
static const char STAND_INS[] = "\x11\x12\x13\x14\x15\x16";

struct copying {
    struct buffer *copy;
    struct origin origin;
    int sections, keys;
    struct problems *problems;
};

static char *substitute(char *text, const char *from, const char *to)
{
    for (char *c = text; (c = strpbrk(c, from)); c++)
        *c = to[strchr(from, *c) - from];
    return text;
}

static bool is_comment(const char *text)
{
    text += unicode_blank_size(text);
    return !*text || *text == ';' || *text == '#';
}

static bool refuse_yaml(const struct copying *copying)
{
    add_error_at(copying->problems, copying->origin,
                 _("this looks like YAML, but the file must be INI, like this:"));
    add_details(copying->problems,
                "[game tictactoe]\nsize = 3\nsymbols = X, O\nplayers = keyboard, ai");
    return false;
}

static bool refuse_line(const struct copying *copying, const char *line)
{
    return add_error_at(copying->problems, copying->origin,
                        _("cannot read \"%s\"; write [SECTION] or KEY = VALUE, or start a comment "
                          "with ;"),
                        line);
}

static bool check_characters(const struct copying *copying, const char *line)
{
    if (!unicode_is_valid(line))
        return add_error_at(copying->problems, copying->origin,
                            _("the text is in an unknown encoding; save the file as UTF-8"));
    for (const char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\t')
            return add_error_at(copying->problems, copying->origin,
                                _("the line has the control character %c; take it out"), *c);
    return true;
}

static bool copy_heading(struct copying *copying, char *line)
{
    char *close = strchr(line, ']');
    if (!close || close == line + strspn(line, "[" BLANKS) || !is_comment(close + 1))
        return refuse_line(copying, line);
    if (++copying->sections > MAX_KEYS)
        return add_error_at(copying->problems, copying->origin,
                            _("too many sections; the limit is %d"), MAX_KEYS);
    close[1] = '\0';
    buffer_printf(copying->copy, "[%ju %s\n", (uintmax_t)copying->origin.line,
                  substitute(line + 1, MISREAD, STAND_INS));
    return true;
}

/* People also write KEY: VALUE. */
static bool copy_setting(struct copying *copying, char *line)
{
    char *sign = strpbrk(line, "=:");
    if (!sign || sign == line)
        return refuse_line(copying, line);
    if (*sign == ':' && (copying->sections == 0 || !sign[1]))
        return refuse_yaml(copying);
    if (++copying->keys > MAX_KEYS)
        return add_error_at(copying->problems, copying->origin, _("too many keys; the limit is %d"),
                            MAX_KEYS);
    *sign = '=';
    buffer_printf(copying->copy, "%ju %s\n", (uintmax_t)copying->origin.line,
                  substitute(line, MISREAD, STAND_INS));
    return true;
}

static bool copy_line(struct copying *copying, char *line)
{
    if (is_comment(line))
        return true;
    if (!check_characters(copying, line))
        return false;
    if (text_after(line, "- ") || text_after(line, "---"))
        return refuse_yaml(copying);
    return *line == '[' ? copy_heading(copying, line) : copy_setting(copying, line);
}

/* Adds the lines to `copy`, and stops with an error at the first bad one. Keys that are outside any
   section come under one whose line is 0. */
static bool clean_copy_make(struct buffer *copy, struct lines *lines, const char *file,
                            struct problems *problems)
{
    struct copying copying = {copy, {file, 0}, .problems = problems};
    buffer_add(copy, "[0]\n");
    for (;;) {
        char *line;
        enum line_status status = lines_next(lines, &line);
        if (lines->bytes_read > (uint64_t)MAX_FILE_KIB * 1024)
            return add_error(problems, _("%s: the file is too large; the limit is %d KiB"), file,
                             MAX_FILE_KIB);
        copying.origin.line = lines->number;
        if (status == LINE_END)
            return true;
        if (status != LINE_READ) {
            struct gg_text why = {0};
            lines_explain(lines, status, &why);
            return add_error_at(problems, copying.origin, "%s", why.data);
        }
        if (!copy_line(&copying, text_trim(line)))
            return false;
    }
}

/* A value from the copy as it was written, trimmed, for the caller to free. */
static char *clean_copy_value(const char *parsed)
{
    char *text = substitute(duplicate(parsed), STAND_INS, MISREAD);
    const char *trimmed = text_trim(text);
    return memmove(text, trimmed, strlen(trimmed) + 1);
}

/* The same for the name of a section or a key. It also gives the line. */
static char *clean_copy_name(const char *parsed, uint64_t *line)
{
    char *name;
    *line = strtoull(parsed, &name, 10);
    return clean_copy_value(name);
}

/* ---- Parsing it ---- */

#ifdef HAVE_INIPARSER_LOAD_FILE

static dictionary *load(const struct buffer *text)
{
    FILE *stream = must(fmemopen(text->data, text->length, "r"));
    dictionary *parsed = iniparser_load_file(stream, PACKAGE);
    fclose(stream);
    return parsed;
}

#else

/* A text that might not fit into the pipe is written by a child, whose id is set. */
static bool fill_pipe(const int ends[2], const struct buffer *text, pid_t *writer)
{
    if (text->length <= PIPE_BUF)
        return write_all(ends[1], text->data, text->length);
    *writer = signals_fork();
    if (*writer == 0) {
        close(ends[0]);
        _exit(!write_all(ends[1], text->data, text->length));
    }
    return *writer > 0;
}

/* Version 4.1 reads only what has a name. A temporary file would need room on a disk. */
static dictionary *load(const struct buffer *text)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    pid_t writer = 0;
    bool filled = fill_pipe(ends, text, &writer);
    close(ends[1]);
    char *path = formatted("/dev/fd/%d", ends[0]);
    dictionary *parsed = filled ? iniparser_load(path) : NULL;
    free(path);
    close(ends[0]);
    if (writer > 0 && await_child(writer) != 0 && parsed) {
        iniparser_freedict(parsed);
        errno = EPIPE;
        return NULL;
    }
    return parsed;
}

#endif

static bool visit_parsed_section(const dictionary *parsed, const char *section,
                                 const struct ini_visitor *visitor)
{
    int count = iniparser_getsecnkeys(parsed, section);
    const char **entries = allocate((size_t)count, sizeof *entries);
    iniparser_getseckeys(parsed, section, entries);
    struct pool pool = {0};
    uint64_t line;
    const char *heading = pool_keep(&pool, clean_copy_name(section, &line));
    bool going = line == 0 || visitor->section(visitor->context, line, heading);
    /* An entry is "section:key", which iniparser_getstring() would cut short if it is long. */
    for (int i = 0; going && i < count; i++) {
        const char *key =
            pool_keep(&pool, clean_copy_name(entries[i] + strlen(section) + 1, &line));
        const char *value =
            pool_keep(&pool, clean_copy_value(dictionary_get(parsed, entries[i], "")));
        going = visitor->setting(visitor->context, line, key, value);
    }
    pool_free(&pool);
    free(entries);
    return going;
}

static bool load_and_visit(const struct buffer *text, const struct ini_visitor *visitor,
                           struct problems *problems)
{
    dictionary *parsed = load(text);
    if (!parsed)
        return add_error(problems,
                         _("cannot pass the configuration to iniparser through /dev/fd: %s"),
                         strerror(errno));
    bool going = true;
    for (int i = 0, count = iniparser_getnsec(parsed); going && i < count; i++)
        going = visit_parsed_section(parsed, iniparser_getsecname(parsed, i), visitor);
    iniparser_freedict(parsed);
    return going;
}

bool ini_parse(struct lines *lines, const char *file, const struct ini_visitor *visitor,
               struct problems *problems)
{
    struct buffer copy = {0};
    struct problems bad_line = {0};
    bool is_whole = clean_copy_make(&copy, lines, file, &bad_line);

    /* iniparser folds and trims by the locale, which would keep a Turkish I and cut into UTF-8. */
    char *locale = duplicate(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C");
    bool parsed = load_and_visit(&copy, visitor, problems);
    setlocale(LC_CTYPE, locale);
    free(locale);

    /* A bad line is named only if the lines above it have no fault of their own. */
    if (parsed)
        add_problems(problems, &bad_line);
    problems_free(&bad_line);
    buffer_free(&copy);
    return parsed && is_whole;
}
