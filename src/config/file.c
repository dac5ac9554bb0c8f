#include "config/file.h"

#include "base/i18n.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/unicode.h"
#include "config/ini_parser.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- One file ---- */

enum { MAX_LINE_BYTES = 1000, PIPE_PATIENCE_MS = 2000 };

struct reading {
    struct config *config;
    struct origin origin;
    struct section *section;
    struct pool scratch;
    struct problems *problems;
};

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

static bool enter_section(void *context, uint64_t line, const char *heading)
{
    struct reading *reading = context;
    reading->origin.line = line;
    struct pool *pool = &reading->scratch;
    struct strings words =
        text_split(pool, pool_keep(pool, unicode_plain_separators(heading)), " ");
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

static bool add_setting(void *context, uint64_t line, const char *key, const char *value)
{
    struct reading *reading = context;
    reading->origin.line = line;
    if (!reading->section)
        return add_error_at(reading->problems, reading->origin,
                            _("\"%s\" is outside any section; put a line such as [game tictactoe] "
                              "or [gridgames] above it"),
                            key);
    struct origin earlier = section_origin(reading->section, key);
    if (earlier.file == reading->origin.file)
        return add_error_at(reading->problems, reading->origin,
                            _("\"%s\" is repeated: line %ju sets it too; keep one of them"), key,
                            (uintmax_t)earlier.line);
    config_set(reading->config, reading->section, key, value, reading->origin);
    return true;
}

static bool read_lines(struct config *config, const char *name, struct lines *lines,
                       struct problems *problems)
{
    struct reading reading = {
        config, {pool_duplicate(&config->pool, name), 0}, .problems = problems};
    bool read = ini_parse(lines, name, &(struct ini_visitor){enter_section, add_setting, &reading},
                          problems);
    pool_free(&reading.scratch);
    return read;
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

/* ---- All the files, of which later ones win ---- */

#define FILE_NAME PACKAGE ".ini"

static const unsigned char shipped_file[] = {
#include "shipped-ini.h"
};

/* Presets that were added after release 1.0, so people may have older ones of their own with these
   names. */
static const char *const later_presets[] = {"tictactoe-party"};

/* Reads a file. If it gives such a preset a `plugin`, it is the user's own, and inherits nothing
   from ours. */
static bool read_layer(struct config *config, const char *path, bool may_be_missing,
                       struct problems *problems)
{
    if (!config_read_file(config, path, may_be_missing, problems))
        return false;
    for (size_t i = 0; i < COUNT(later_presets); i++) {
        struct section *section = config_find(config, SECTION_GAME, later_presets[i]);
        const char *file = section_origin(section, "plugin").file;
        if (file && strcmp(file, path) == 0)
            section_keep_only(section, path);
    }
    return true;
}

static int is_drop_in(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcmp(dot, ".ini") == 0;
}

static bool read_drop_ins(struct config *config, const char *directory, struct problems *problems)
{
    struct dirent **entries;
    /* LC_COLLATE is never set, so this is the order of the bytes. */
    int count = scandir(directory, &entries, is_drop_in, alphasort);
    if (count < 0)
        return errno == ENOENT || errno == ENOTDIR || add_file_error(problems, directory);
    bool read = true;
    for (int i = 0; i < count; i++) {
        char *path = formatted("%s/%s", directory, entries[i]->d_name);
        read = read && read_layer(config, path, true, problems);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return read;
}

/* The list may name a directory that this user may not enter. */
static bool read_shared(struct config *config, struct problems *problems)
{
    struct pool pool = {0};
    struct strings paths = paths_shared(&pool, SHARED_CONFIG, FILE_NAME);
    bool read = true;
    for (int i = paths.count - 1; read && i >= 0; i--)
        read =
            access(paths.items[i], F_OK) != 0 || read_layer(config, paths.items[i], true, problems);
    pool_free(&pool);
    return read;
}

bool config_read_layers(struct config *config, const char *own_file, struct problems *problems)
{
    char *etc = path_installed(INSTALLED_CONFIG);
    char *system = formatted("%s/" FILE_NAME, etc);
    char *drop_ins = formatted("%s/" PACKAGE ".d", etc);
    char *personal = path_personal(PERSONAL_CONFIG, FILE_NAME);
    const char *last = own_file ? own_file : personal;
    bool read =
        config_read_memory(config, _("built-in"), shipped_file, sizeof shipped_file, problems) &&
        read_layer(config, system, true, problems) && read_drop_ins(config, drop_ins, problems) &&
        read_shared(config, problems) && (!last || read_layer(config, last, !own_file, problems));
    free(personal);
    free(drop_ins);
    free(system);
    free(etc);
    return read;
}
