#include "config/ini_parser.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/system.h"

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
    *writer = fork();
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

static bool visit_section(const dictionary *parsed, const char *section,
                          const struct ini_visitor *visitor)
{
    int count = iniparser_getsecnkeys(parsed, section);
    const char **entries = allocate((size_t)count, sizeof *entries);
    iniparser_getseckeys(parsed, section, entries);
    bool going = visitor->section(visitor->context, section);
    /* An entry is "section:key", which iniparser_getstring() would cut short if it is long. */
    for (int i = 0; going && i < count; i++)
        going = visitor->setting(visitor->context, entries[i] + strlen(section) + 1,
                                 dictionary_get(parsed, entries[i], ""));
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
        going = visit_section(parsed, iniparser_getsecname(parsed, i), visitor);
    iniparser_freedict(parsed);
    return going;
}

/* iniparser folds and trims by the locale, which would keep a Turkish I and cut into UTF-8. */
bool ini_parse(const struct buffer *text, const struct ini_visitor *visitor,
               struct problems *problems)
{
    char *locale = duplicate(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C");
    bool parsed = load_and_visit(text, visitor, problems);
    setlocale(LC_CTYPE, locale);
    free(locale);
    return parsed;
}
