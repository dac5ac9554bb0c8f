#include "arena/command_paths.h"

#include "base/buffer.h"
#include "base/lines.h"
#include "base/paths.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>

struct reading {
    struct command_paths *paths;
    const char *folder; /* that the command has changed to */
};

/* The absolute path of a word, without links. A missing file gets the path that it will have. */
static const char *resolve(struct pool *pool, const char *folder, const char *word)
{
    const char *path = *word == '/' ? word : pool_keep(pool, formatted("%s/%s", folder, word));
    const char *real = place_resolve(pool, path);
    const char *above = real ? NULL : place_resolve(pool, place_above(pool, path));
    if (above)
        return pool_keep(pool, formatted("%s%s", above, strrchr(path, '/')));
    return real ? real : "/";
}

static void add(struct reading *reading, const char *word, bool is_written)
{
    struct command_paths *paths = reading->paths;
    paths->items = reserve(paths->items, &paths->capacity, paths->count + 1, sizeof *paths->items);
    paths->items[paths->count++] =
        (struct named_path){resolve(paths->pool, reading->folder, word), is_written};
}

/* The word with its "~" and its variables replaced, or as it is if that cannot be done. */
static const char *expand(struct pool *pool, const char *word)
{
    wordexp_t expanded;
    word = pool_keep(pool, path_expand(word, NULL));
    if (!strchr(word, '$') ||
        wordexp(pool_keep(pool, formatted("\"%s\"", word)), &expanded, WRDE_NOCMD) != 0)
        return word;
    word = expanded.we_wordc == 1 ? pool_duplicate(pool, expanded.we_wordv[0]) : word;
    wordfree(&expanded);
    return word;
}

/* Adds the files that a word may stand for. It may be a list with colons, as Java's class path is,
   or lack its ending, as a class, a module or a target of make does. */
static void add_input(struct reading *reading, const char *word)
{
    static const char *const endings[] = {".c", ".class", ".cpp", ".java", ".py"};
    struct pool *pool = reading->paths->pool;
    struct strings parts = text_split(pool, word, ":");
    for (int i = 0; parts.count > 1 && i < parts.count; i++)
        add(reading, parts.items[i], false);
    add(reading, word, false);
    for (size_t i = 0; i < COUNT(endings); i++)
        add(reading, pool_keep(pool, formatted("%s%s", word, endings[i])), false);
    if (strpbrk(word, "*?") && *word != '/') {
        struct strings found =
            places_matching(pool, pool_keep(pool, formatted("%s/", reading->folder)), word);
        for (int i = 0; i < found.count; i++)
            add(&(struct reading){reading->paths, "."}, found.items[i], false);
    }
}

/* `java` loads classes from the current folder, and `javac` sources, though the command does not
   name them. */
static void add_java(struct reading *reading, const char *before, const char *word)
{
    if (strcmp(word, "javac") == 0) {
        reading->paths->compiles_java = true;
        add_input(reading, "*.java");
    } else if (strcmp(before, "java") == 0 && *word != '-') {
        add_input(reading, "*.class");
    }
}

static void read_words(struct reading reading, const char *command)
{
    struct pool *pool = reading.paths->pool;
    const char *before = "";
    while (*command) {
        bool is_written = command[strspn(command, BLANKS)] == '>' || strcmp(before, "-o") == 0 ||
                          strcmp(before, "tee") == 0;
        const char *word = text_shell_word(pool, &command);
        if (!*word || (*word == '-' && strcmp(before, "tee") == 0))
            continue;
        if (strcmp(before, "-c") == 0 && strpbrk(word, BLANKS))
            read_words(reading, word);
        else if (is_written)
            add(&reading, expand(pool, word), true);
        else
            add_input(&reading, expand(pool, word));
        if (strcmp(before, "cd") == 0)
            reading.folder = resolve(pool, reading.folder, expand(pool, word));
        add_java(&reading, before, word);
        before = word;
    }
}

static void add_if_new(struct command_paths *paths, const char *folder, const char *name)
{
    const char *path = resolve(paths->pool, folder, name);
    for (size_t i = 0; i < paths->count; i++)
        if (strcmp(paths->items[i].path, path) == 0)
            return;
    if (access(path, F_OK) == 0)
        add(&(struct reading){paths, folder}, name, false);
}

/* If the line is an import, adds the files that it names. Any of its words may be a file, or a
   module of Python or JavaScript. */
static void add_imported(struct command_paths *paths, const char *folder, const char *line)
{
    struct pool *pool = paths->pool;
    struct strings words = text_split(pool, line, BLANKS "\"'(),;<>{}=");
    bool is_import = words.count > 0 && strcmp(words.items[0], ".") == 0;
    for (const char *const *key = (const char *[]){"import", "require", "#include", "source", NULL};
         *key; key++)
        is_import |= strings_find(words, *key) >= 0;
    for (int i = 0; is_import && i < words.count; i++) {
        if (!strpbrk(words.items[i], LETTERS))
            continue;
        char *module = pool_duplicate(pool, words.items[i] + strspn(words.items[i], "."));
        for (char *dot; (dot = strchr(module, '.'));)
            *dot = '/';
        add_if_new(paths, folder, words.items[i]);
        add_if_new(paths, folder, pool_keep(pool, formatted("%s.js", words.items[i])));
        add_if_new(paths, folder, pool_keep(pool, formatted("./%s.py", module)));
    }
}

/* Adds what a script imports. Reading stops at binary data, as in a compiled program, and after
   more bytes than any script has. */
static void add_imports(struct command_paths *paths, const char *path)
{
    enum { LONGEST_LINE = 4096, MOST_BYTES = 1 << 18 };
    int fd = place_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return;
    const char *folder = place_above(paths->pool, path);
    struct lines lines = lines_from_fd(fd, LONGEST_LINE);
    for (char *line; lines.bytes_read < MOST_BYTES && lines_next(&lines, &line) == LINE_READ;)
        add_imported(paths, folder, line);
    lines_free(&lines);
    close(fd);
}

void command_paths_read(struct command_paths *paths, const char *command)
{
    read_words((struct reading){paths, "."}, command);
    for (size_t i = 0; i < paths->count; i++) /* the list grows meanwhile */
        if (!paths->items[i].is_written)
            add_imports(paths, paths->items[i].path);
    if (paths->items)
        pool_keep(paths->pool, paths->items);
}

const char *command_paths_program(struct pool *pool, const char *command)
{
    const char *name = text_shell_word(pool, &command);
    struct strings folders = text_split(pool, getenv("PATH") ? getenv("PATH") : "", ":");
    for (int i = 0; *name && i < folders.count; i++) {
        const char *path = resolve(pool, folders.items[i], name);
        if (access(path, X_OK) == 0)
            return path;
    }
    return NULL;
}
