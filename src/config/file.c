#include "config/file.h"

#include "base/i18n.h"
#include "base/lines.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "config/syntax.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_KIB = 256, MAX_KEYS = 4000, MAX_LINE_BYTES = 1000, PIPE_PATIENCE_MS = 2000 };

struct reading {
    struct config *config;
    struct origin origin;
    struct section *section;
    int keys, sections;
    struct problems *problems;
};

static bool refuse_yaml(const struct reading *reading)
{
    add_error_at(reading->problems, reading->origin,
                 _("this looks like YAML, but the file must be INI, like this:"));
    add_details(reading->problems,
                "[game tictactoe]\nsize = 3\nsymbols = X, O\nplayers = keyboard, ai");
    return false;
}

static bool refuse_section(const struct reading *reading, const char *heading, const char *word)
{
    struct spelling spelling = {.written = word};
    for (enum section_kind kind = SECTION_HOST; kind <= SECTION_PLAYER; kind++)
        spelling_offer(&spelling, section_kind_word(kind));
    bool misspelt = spelling.nearest && spelling.distance > 0;
    char *advice = spelling_advice(&spelling);
    add_error_at(reading->problems, reading->origin, _("unknown section [%s]; %s"), heading,
                 misspelt ? advice : _("write [gridgames], [game NAME] or [player NAME]"));
    free(advice);
    return false;
}

static bool enter_section(struct reading *reading, const char *heading)
{
    if (++reading->sections > MAX_KEYS)
        return add_error_at(reading->problems, reading->origin,
                            _("too many sections; the limit is %d"), MAX_KEYS);
    struct pool *pool = &reading->config->pool;
    struct words words = text_split(pool, pool_keep(pool, unicode_plain_separators(heading)), " ");
    const char *first = words.count > 0 ? words.items[0] : "";
    for (enum section_kind kind = SECTION_HOST; kind <= SECTION_PLAYER; kind++) {
        if (!text_same(first, section_kind_word(kind)) || words.count != 1 + (kind != SECTION_HOST))
            continue;
        const char *name = kind == SECTION_HOST ? "" : words.items[1];
        if (strpbrk(name, "=:,\"'"))
            return add_error_at(reading->problems, reading->origin,
                                _("the name %s cannot be used; leave out = : , and quotes"), name);
        reading->section = config_section(reading->config, kind, name);
        return true;
    }
    return refuse_section(reading, heading, first);
}

static bool add_setting(struct reading *reading, const struct statement *statement)
{
    if (statement->colon && (!reading->section || !*statement->value))
        return refuse_yaml(reading);
    if (!reading->section)
        return add_error_at(reading->problems, reading->origin,
                            _("\"%s\" is outside any section; put a line such as [game tictactoe] "
                              "or [gridgames] above it"),
                            statement->name);
    if (++reading->keys > MAX_KEYS)
        return add_error_at(reading->problems, reading->origin, _("too many keys; the limit is %d"),
                            MAX_KEYS);
    struct origin earlier = section_origin(reading->section, statement->name);
    if (earlier.file == reading->origin.file)
        return add_error_at(reading->problems, reading->origin,
                            _("\"%s\" is repeated: line %ju sets it too; keep one of them"),
                            statement->name, (uintmax_t)earlier.line);
    config_set(reading->config, reading->section, statement->name, statement->value,
               reading->origin);
    return true;
}

static bool check_characters(const struct reading *reading, const char *line)
{
    if (!unicode_is_valid(line))
        return add_error_at(reading->problems, reading->origin,
                            _("the text is in an unknown encoding; save the file as UTF-8"));
    for (const char *c = line; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\t')
            return add_error_at(reading->problems, reading->origin,
                                _("the line has the control character %c; take it out"), *c);
    return true;
}

static bool read_statement(struct reading *reading, char *line)
{
    line = text_trim(line);
    struct statement statement;
    if (!*line || *line == ';' || *line == '#')
        return true;
    if (!check_characters(reading, line) ||
        !syntax_parse(&reading->config->pool, line, &statement, reading->problems))
        return false;
    if (text_after(line, "- ") || text_after(line, "---"))
        return refuse_yaml(reading);
    if (statement.kind == STATEMENT_SECTION)
        return enter_section(reading, statement.name);
    if (statement.kind == STATEMENT_SETTING)
        return add_setting(reading, &statement);
    return add_error_at(reading->problems, reading->origin,
                        _("cannot read \"%s\"; write [SECTION] or KEY = VALUE, or start a comment "
                          "with ;"),
                        line);
}

static bool read_lines(struct config *config, const char *name, struct lines *lines,
                       struct problems *problems)
{
    struct reading reading = {
        config, {pool_duplicate(&config->pool, name), 0}, .problems = problems};
    for (;;) {
        char *line;
        enum line_status status = lines_next(lines, &line);
        if (lines->bytes_read > (uint64_t)MAX_FILE_KIB * 1024)
            return add_error(problems, _("%s: the file is too large; the limit is %d KiB"), name,
                             MAX_FILE_KIB);
        reading.origin.line = lines->number;
        if (status == LINE_END)
            return true;
        if (status != LINE_READ) {
            struct gg_text why = {0};
            lines_explain(lines, status, &why);
            return add_error_at(problems, reading.origin, "%s", why.data);
        }
        if (!read_statement(&reading, line))
            return false;
    }
}

bool config_read_memory(struct config *config, const char *name, const void *data, size_t size,
                        struct problems *problems)
{
    struct lines lines = lines_from_memory(data, size, MAX_LINE_BYTES);
    bool read = read_lines(config, name, &lines, problems);
    lines_free(&lines);
    return read;
}

static bool is_readable(int fd, const char *path, struct problems *problems)
{
    struct stat status;
    if (fstat(fd, &status) != 0)
        return add_file_error(problems, path);
    if (S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return add_file_error(problems, path);
    }
    if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, PIPE_PATIENCE_MS) == 0)
        return add_error(problems, _("%s: nothing writes to this pipe or device; name a file"),
                         path);
    return true;
}

bool config_read_file(struct config *config, const char *path, bool optional,
                      struct problems *problems)
{
    /* Without O_NONBLOCK, opening a FIFO that has no writer would hang. */
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return (optional && (errno == ENOENT || errno == ENOTDIR)) ||
               add_file_error(problems, path);
    struct lines lines = lines_from_fd(fd, MAX_LINE_BYTES);
    bool read = is_readable(fd, path, problems) && read_lines(config, path, &lines, problems);
    lines_free(&lines);
    close(fd);
    return read;
}
