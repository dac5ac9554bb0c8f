#include "arena/command_paths.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/buffer.h"
#include "base/lines.h"
#include "base/paths.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>
#include <wordexp.h>

/* Where words come from. In a script most are no paths, so only those count that name something: a
   file, or for an import a folder too. */
enum source { COMMAND, SHELL_SCRIPT, IMPORT };

struct reading {
    struct command_paths *paths;
    const char *folder; /* that the command has changed to */
    enum source source;
    const char *beside; /* the script's own folder */
};

/* The absolute path of a word, without links. A missing file gets the path that it will have. */
static const char *resolve(struct pool *pool, const char *folder, const char *word)
{
    const char *path = *word == '/' ? word : pool_printf(pool, "%s/%s", folder, word);
    const char *real = place_resolve(pool, path);
    const char *above = real ? NULL : place_resolve(pool, place_above(pool, path));
    if (above)
        return pool_printf(pool, "%s/%s", above, path_name(path));
    return real ? real : "/";
}

static bool is_listed(const struct command_paths *paths, struct named_path named)
{
    for (size_t i = 0; i < paths->count; i++)
        if (paths->items[i].is_written == named.is_written &&
            strcmp(paths->items[i].path, named.path) == 0)
            return true;
    return false;
}

static void append(struct command_paths *paths, struct named_path named)
{
    paths->items = reserve(paths->items, &paths->capacity, paths->count + 1, sizeof *paths->items);
    paths->items[paths->count++] = named;
}

static void add(struct reading *reading, const char *word, bool is_written)
{
    struct command_paths *paths = reading->paths;
    struct named_path named = {resolve(paths->pool, reading->folder, word), is_written,
                               reading->folder};
    bool is_there = reading->source == IMPORT
                        ? access(named.path, F_OK) == 0 && strcmp(named.path, "/") != 0
                        : place_is_regular(named.path);
    if (reading->source == COMMAND || (is_there && !is_listed(paths, named)))
        append(paths, named);
}

/* The word with its "~" and its variables replaced, or as it is if that cannot be done. */
static const char *expand(struct pool *pool, const char *word)
{
    wordexp_t expanded;
    word = pool_keep(pool, path_expand(word, NULL));
    if (!strchr(word, '$') ||
        wordexp(pool_printf(pool, "\"%s\"", word), &expanded, WRDE_NOCMD) != 0)
        return word;
    word = expanded.we_wordc == 1 ? pool_duplicate(pool, expanded.we_wordv[0]) : word;
    wordfree(&expanded);
    return word;
}

/* A class, a module or a target of make is named without its ending. */
static void add_with_endings(struct reading *reading, const char *word)
{
    static const char *const endings[] = {".c", ".class", ".cpp", ".java", ".py"};
    for (size_t i = 0; i < COUNT(endings); i++)
        add(reading, pool_printf(reading->paths->pool, "%s%s", word, endings[i]), false);
}

/* Adds the files that a word may stand for. It may be a list with colons, as Java's class path is.
 */
static void add_input(struct reading *reading, const char *word)
{
    struct pool *pool = reading->paths->pool;
    struct strings parts = text_split(pool, word, ":");
    for (int i = 0; parts.count > 1 && i < parts.count; i++)
        add(reading, parts.items[i], false);
    add(reading, word, false);
    add_with_endings(reading, word);
    if (strpbrk(word, "*?") && *word != '/') {
        struct strings found =
            places_matching(pool, pool_printf(pool, "%s/", reading->folder), word);
        for (int i = 0; i < found.count; i++)
            add(&(struct reading){reading->paths, ".", reading->source}, found.items[i], false);
    }
}

/* The path that a word of a script most likely means. Its variables cannot be known, but at the
   start of a path they mostly stand for the script's own folder, as in "$(dirname "$0")/bot.py". */
static const char *guess_path(const struct reading *reading, const char *word)
{
    struct pool *pool = reading->paths->pool;
    const char *end = word;
    for (const char *mark; (mark = strpbrk(end, "$`)}"));)
        end = mark + 1 + strcspn(mark + 1, "/");
    /* Without the quotes, that example ends in the word "/bot.py". */
    if (end == word && (*word != '/' || access(word, F_OK) == 0))
        return pool_keep(pool, path_expand(word, NULL));
    const char *start = text_after(word, "$PWD") ? "." : reading->beside;
    if (text_after(word, "$HOME"))
        start = "~";
    return pool_keep(pool, path_expand(pool_printf(pool, "%s%s", start, end), NULL));
}

static bool takes_folder(const char *option)
{
    static const char *const options[] = {"-C",           "-cp",       "-classpath",
                                          "--class-path", "CLASSPATH", "PYTHONPATH"};
    return path_matches_any(option, options, COUNT(options));
}

/* A word without a dot or a slash is taken for a file only if an interpreter is given it. */
static void add_from_script(struct reading *reading, const char *before, const char *word,
                            bool is_written)
{
    static const char *const interpreters[] = {"*sh",  "*python*", "node",  "perl",
                                               "ruby", ".",        "source"};
    const char *path = guess_path(reading, word);
    if (!strpbrk(word, LETTERS))
        return;
    if (is_written)
        add(reading, path, true);
    else if (takes_folder(before))
        add_input(&(struct reading){reading->paths, reading->folder, IMPORT}, path);
    else if (strpbrk(word, "./") || path_matches_any(before, interpreters, COUNT(interpreters)))
        add_input(reading, path);
    else
        add_with_endings(reading, path);
}

/* Notes what is compiled. `java` and `python -m` load code from the current folder, and `javac` and
   `make` sources, though the command does not name them. */
static void add_unnamed(struct reading *reading, const char *before, const char *word)
{
    static const char *const for_make[] = {"*[Mm]akefile", "*.[ch]", "*.[ch]pp", "*.cc",
                                           "src/*.[ch]*"};
    static const char *const compilers[] = {"make",   "cc",  "gcc*", "[cg]++*",
                                            "clang*", "$CC", "$CXX", "${C[CX]*}"};
    const char *name = path_name(word);
    reading->paths->compiles_c |= path_matches_any(name, compilers, COUNT(compilers));
    reading->paths->compiles_java |= strcmp(name, "javac") == 0;
    reading->paths->makes_jar |= strcmp(name, "jar") == 0;
    if (strcmp(name, "javac") == 0)
        add_input(reading, "*.java");
    else if (strcmp(before, "java") == 0 && *word != '-')
        add_input(reading, "*.class");
    else if (strcmp(before, "-m") == 0 && strchr(LETTERS, *word)) /* all of its package */
        add(&(struct reading){reading->paths, reading->folder, IMPORT},
            pool_copy(reading->paths->pool, word, strcspn(word, ".")), false);
    for (size_t i = 0; strcmp(name, "make") == 0 && i < COUNT(for_make); i++)
        add_input(reading, for_make[i]);
}

static void change_folder(struct reading *reading, const char *word)
{
    struct pool *pool = reading->paths->pool;
    if (reading->source == COMMAND) {
        reading->folder = resolve(pool, reading->folder, expand(pool, word));
        return;
    }
    const char *folder = resolve(pool, reading->folder, guess_path(reading, word));
    if (place_is_folder(folder) && strcmp(folder, "/") != 0)
        reading->folder = folder;
}

static void read_words(struct reading *reading, const char *command)
{
    struct pool *pool = reading->paths->pool;
    const char *before = "";
    while (*command) {
        bool is_written = command[strspn(command, BLANKS)] == '>' || strcmp(before, "-o") == 0 ||
                          strcmp(before, "tee") == 0;
        const char *word = text_shell_word(pool, &command);
        if (!*word || (*word == '-' && strcmp(before, "tee") == 0))
            continue;
        if (strcmp(before, "-c") == 0 && strpbrk(word, BLANKS))
            read_words(&(struct reading){reading->paths, reading->folder, reading->source,
                                         reading->beside},
                       word);
        else if (reading->source == SHELL_SCRIPT)
            add_from_script(reading, before, word, is_written);
        else if (is_written)
            add(reading, expand(pool, word), true);
        else
            add_input(reading, expand(pool, word));
        if (strcmp(before, "cd") == 0)
            change_folder(reading, word);
        add_unnamed(reading, before, word);
        before = word;
    }
}

/* If the line is an import, adds the files that it names. Any of its words may be a file, or a
   module of Python, JavaScript or Rust. */
static void add_imported(struct reading *reading, const char *line)
{
    struct pool *pool = reading->paths->pool;
    struct strings words = text_split(pool, line, BLANKS "\"'(),;<>{}=");
    static const char *const keys[] = {"import", "require", "#include",
                                       "source", "mod",     "sys.path.*"};
    bool is_import = words.count > 0 && strcmp(words.items[0], ".") == 0;
    for (int i = 0; i < words.count; i++)
        is_import |= path_matches_any(words.items[i], keys, COUNT(keys));
    for (int i = 0; is_import && i < words.count; i++) {
        if (!strpbrk(words.items[i], LETTERS))
            continue;
        char *module = pool_duplicate(pool, words.items[i] + strspn(words.items[i], "."));
        for (char *dot; (dot = strchr(module, '.'));)
            *dot = '/';
        add(reading, words.items[i], false);
        add(reading, pool_printf(pool, "%s.js", words.items[i]), false);
        add(reading, pool_printf(pool, "%s.rs", words.items[i]), false);
        add(reading, pool_printf(pool, "./%s.py", module), false);
    }
}

static bool is_shell_script(const char *path, const char *first_line)
{
    const char *ending = strrchr(path_name(path), '.');
    if (text_after(first_line, "#!"))
        return fnmatch("*sh", first_line, 0) == 0 || strstr(first_line, "sh ");
    return !ending || fnmatch(".*sh", ending, 0) == 0;
}

/* Adds what a script imports, and what a shell script names. Reading stops at binary data, as in a
   compiled program, and after more bytes than any script has. */
static void read_script(struct command_paths *paths, struct named_path script)
{
    enum { LONGEST_LINE = 4096, MOST_BYTES = 1 << 18, MOST_SHELL_LINES = 500 };
    const char *path = script.path;
    int fd = place_is_regular(path) && !file_is_the_systems(path) ? open(path, O_RDONLY | O_CLOEXEC)
                                                                  : -1;
    if (fd < 0)
        return;
    struct reading imports = {paths, place_above(paths->pool, path), IMPORT};
    struct reading shell = {paths, script.folder, SHELL_SCRIPT, imports.folder};
    struct lines lines = lines_from_fd(fd, LONGEST_LINE);
    bool is_shell = false;
    for (char *line; lines.bytes_read < MOST_BYTES && lines_next(&lines, &line) == LINE_READ;) {
        is_shell = lines.number == 1 ? is_shell_script(path, line)
                                     : is_shell && lines.number <= MOST_SHELL_LINES;
        add_imported(&imports, line);
        if (is_shell && line[strspn(line, BLANKS)] != '#')
            read_words(&shell, line);
    }
    lines_free(&lines);
    close(fd);
}

/* A folder may hold anything, even the records. So only its programs count. */
static void add_programs_in(struct command_paths *paths, struct named_path folder)
{
    struct strings all;
    if (folder.is_written || file_is_the_systems(folder.path) || !place_is_folder(folder.path) ||
        !files_list(paths->pool, folder.path, &all))
        return;
    for (int i = 0; i < all.count; i++) {
        const char *path = pool_printf(paths->pool, "%s/%s", folder.path, all.items[i]);
        if (file_is_program(path))
            append(paths, (struct named_path){path});
    }
}

void command_paths_read(struct command_paths *paths, const char *command)
{
    read_words(&(struct reading){paths, "."}, command);
    for (size_t i = 0; i < paths->count; i++) /* the list grows meanwhile */
        if (!paths->items[i].is_written)
            read_script(paths, paths->items[i]);
    for (size_t i = 0, count = paths->count; i < count; i++)
        add_programs_in(paths, paths->items[i]);
    if (paths->items)
        pool_keep(paths->pool, paths->items);
}

bool command_paths_writes(const struct command_paths *paths, const char *path)
{
    return is_listed(paths, (struct named_path){path, true}) ||
           (paths->compiles_java && fnmatch("*.class", path, 0) == 0) ||
           (paths->makes_jar && fnmatch("*.jar", path, 0) == 0) ||
           (paths->compiles_c && file_is_compiled(path));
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

bool command_paths_may_be_file(struct pool *pool, const char *path)
{
    static const char *const others[] = {"-*", "cd", "exec"};
    const char *name = path_name(path);
    if (access(path, F_OK) == 0)
        return place_is_regular(path);
    return !path_matches_any(name, others, COUNT(others)) && strpbrk(name, LETTERS) &&
           !file_is_program(path) && !command_paths_program(pool, name);
}
