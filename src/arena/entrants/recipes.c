#include "arena/entrants/recipes.h"

#include "arena/entrants/files.h"
#include "arena/entrants/scripts.h"
#include "arena/file_kinds.h"
#include "base/paths.h"

#include <fnmatch.h>
#include <stdlib.h>

enum { DEEPEST = 3, CANDIDATES_NAMED = 6 };

/* ---- Finding files ---- */

/* Finds the files whose names match and that are least deep in the folder. It stops at two, and
   returns how many it has found. */
static int find_files(struct strings files, const char *pattern, bool in_any_case,
                      const char *found[2])
{
    int count = 0;
    for (int depth = 0; count == 0 && depth <= DEEPEST; depth++)
        for (int i = 0; count < 2 && i < files.count; i++) {
            const char *path = files.items[i];
            char *name = duplicate(path_name(path));
            if (path_depth(path) == depth && !path_is_library(path) &&
                fnmatch(pattern, in_any_case ? text_fold(name) : name, 0) == 0)
                found[count++] = path;
            free(name);
        }
    return count;
}

/* As "" or "a/b/". */
static const char *folder_of(struct pool *pool, const char *path)
{
    return pool_copy(pool, path, (size_t)(path_name(path) - path));
}

/* The deepest folder that holds all of the files. */
static const char *common_folder(struct pool *pool, struct strings files)
{
    if (files.count == 0)
        return "";
    const char *first = files.items[0];
    const char *last = files.items[files.count - 1];
    size_t length = 0;
    for (size_t i = 0; first[i] && first[i] == last[i]; i++)
        if (first[i] == '/')
            length = i + 1;
    return pool_copy(pool, first, length);
}

/* Where a program was most likely run from: its folder, or the one that has its "src". */
static const char *project_folder(struct pool *pool, const char *path)
{
    const char *source = strstr(pool_printf(pool, "/%s", path), "/src/");
    return source ? pool_copy(pool, path, strlen(path) + 1 - strlen(source))
                  : folder_of(pool, path);
}

/* The file of such a name in the folder, or else in the nearest above it; or NULL. */
static const char *find_above(struct strings files, const char *folder, const char *pattern)
{
    const char *found = NULL;
    for (int i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        size_t length = (size_t)(path_name(path) - path);
        if (strncmp(path, folder, length) == 0 && fnmatch(pattern, path + length, 0) == 0 &&
            (!found || path_depth(path) > path_depth(found)))
            found = path;
    }
    return found;
}

/* Adds a path as one word that is taken for no option. `inner` is where the command runs. */
static void add_path(struct buffer *command, const char *inner, const char *path)
{
    struct buffer relative = {0};
    bool is_inside = strncmp(path, inner, strlen(inner)) == 0;
    buffer_add(&relative, "./");
    for (int i = 0; !is_inside && i < path_depth(inner); i++)
        buffer_add(&relative, "../");
    buffer_add(&relative, is_inside ? path + strlen(inner) : path);
    buffer_add(command, " ");
    buffer_add_shell_quoted(command, relative.data);
    buffer_free(&relative);
}

/* ---- Building ---- */

#define CLASS_PATH "'*:lib/*':"

/* Adds the commands that give files their proper names, and returns the paths after that. Two that
   would get the same name stay as they are, since either may be the right one. */
static struct strings add_renaming(struct buffer *command, struct pool *pool,
                                   const struct recipe *recipe)
{
    struct strings sources = recipe->program.sources;
    const char **proper = pool_allocate(pool, (size_t)sources.count, sizeof *proper);
    const char **paths = pool_allocate(pool, (size_t)sources.count, sizeof *paths);
    for (int i = 0; i < sources.count; i++)
        proper[i] = program_proper_path(pool, sources.items[i]);
    for (int i = 0; i < sources.count; i++) {
        paths[i] = text_is_repeated(proper, sources.count, i) ? sources.items[i] : proper[i];
        if (strcmp(paths[i], sources.items[i]) == 0)
            continue;
        buffer_add(command, "mv");
        add_path(command, recipe->inner, sources.items[i]);
        add_path(command, recipe->inner, paths[i]);
        buffer_add(command, " && ");
    }
    return (struct strings){sources.count, paths};
}

/* Latin-1 has a character for every byte, so an accent in a comment is no error, whatever its
   encoding really is. */
static const char *java_command(struct pool *pool, const struct recipe *recipe)
{
    struct buffer command = {0};
    struct strings sources = add_renaming(&command, pool, recipe);
    buffer_printf(&command, "javac -encoding %s -d . -cp " CLASS_PATH ".",
                  recipe->program.has_old_encoding ? "ISO-8859-1" : "UTF-8");
    for (int i = 0; i < sources.count; i++)
        add_path(&command, recipe->inner, sources.items[i]);
    return pool_keep(pool, buffer_release(&command));
}

static const char *c_command(struct pool *pool, const struct recipe *recipe)
{
    const struct program *program = &recipe->program;
    const char *name = path_name(program->path);
    struct buffer command = {0};
    buffer_printf(&command, "%s -O2 -pthread -I. -Iinclude -o",
                  program->tongue == TONGUE_C ? "cc" : "c++");
    /* --command will look for it under the name of its source. */
    add_path(&command, "",
             recipe->fallback ? pool_copy(pool, name, (size_t)(strrchr(name, '.') - name))
                              : "a.out");
    /* The compiler knows its endings only in small letters. */
    buffer_add(&command, program->tongue == TONGUE_C ? " -x c" : " -x c++");
    for (int i = 0; i < program->sources.count; i++)
        if (program->tongue != TONGUE_C || tongue_of(program->sources.items[i]) == TONGUE_C)
            add_path(&command, recipe->inner, program->sources.items[i]);
    buffer_add(&command, " -lm");
    return pool_keep(pool, buffer_release(&command));
}

/* Such as "python3 bot.py", or "make -s && ./bot". It needs nothing to be compiled for it. */
static bool starts_from_source(struct pool *pool, const char *command)
{
    while (*command) {
        const char *word = text_shell_word(pool, &command);
        if (file_is_source(word) || strcmp(word, "make") == 0)
            return true;
    }
    return false;
}

bool recipe_mends(const char *path)
{
    static const char *const names[] = {"[Mm]akefile", "build", "*.hpp"};
    return file_is_source(path) || path_matches_any(path_name(path), names, COUNT(names));
}

static bool needs_mending(const struct entrant *entrant)
{
    for (int i = 0; i < entrant->files.count; i++)
        if (recipe_mends(entrant->files.items[i]) &&
            script_needs_mending(entrant->root, entrant->files.items[i]))
            return true;
    return false;
}

/* `folder` is that of the bot's `run` or its program. */
static void find_build(struct recipe *recipe, struct pool *pool, const struct entrant *entrant,
                       const char *folder, bool may_compile)
{
    const char *script = find_above(entrant->files, folder, "build");
    const char *makefile = may_compile ? find_above(entrant->files, folder, "[Mm]akefile") : NULL;
    if (script) {
        recipe->inner = folder_of(pool, script);
        struct start start =
            script_start(pool, pool_printf(pool, "%s/%s", entrant->root, recipe->inner), "build");
        recipe->command = start.command ? start.command : "exec sh ./build";
    } else if (makefile) {
        recipe->inner = folder_of(pool, makefile);
        /* What was handed in may have been built elsewhere. A script's Makefile may just run tests.
         */
        bool is_script = recipe->program.path && recipe->program.sources.count == 0;
        recipe->command = is_script ? "make -B || true" : "make -B";
    } else if (may_compile && recipe->program.sources.count > 0) {
        recipe->inner = recipe->fallback ? common_folder(pool, entrant->files)
                                         : project_folder(pool, recipe->program.path);
        recipe->command = (recipe->program.tongue == JAVA ? java_command : c_command)(pool, recipe);
    }
}

struct recipe recipe_find(struct pool *pool, const struct entrant *entrant, const char *fallback)
{
    const char *runs[2];
    int count = find_files(entrant->files, "run", false, runs);
    const char *folder = common_folder(pool, entrant->files);
    /* A `run` deeper down may belong to a library that comes with the bot, so --command wins over
       it. */
    bool has_run = count > 0 && (!fallback || path_depth(runs[0]) <= path_depth(folder));
    struct recipe recipe = {has_run ? NULL : fallback, .inner = ""};
    if (!has_run)
        recipe.program = program_find(pool, entrant->root, entrant->files);
    if (has_run || recipe.program.candidates.count > 0)
        folder = folder_of(pool, has_run ? runs[0] : recipe.program.candidates.items[0]);
    find_build(&recipe, pool, entrant, folder,
               !has_run && !(fallback && starts_from_source(pool, fallback)));
    recipe.needs_copy =
        recipe.command || (recipe.program.path && !fallback && needs_mending(entrant));
    return recipe;
}

/* ---- Starting ---- */

static const char *explain_absence(struct pool *pool, struct strings files)
{
    static const struct {
        const char *pattern, *advice;
    } hints[] = {
        {"run", "rename it"},
        {"run.*", "rename it"},
        {"*.*.txt", "rename it"},
        {"*.zip", "hand in a zip with no zip in it"},
        {"*.tar*", "hand in a zip instead"},
        {"*.tgz", "hand in a zip instead"},
        {"*.7z", "hand in a zip instead"},
        {"*.rar", "hand in a zip instead"},
        {"*.c", "hand in source code with a main function"},
        {"*.cpp", "hand in source code with a main function"},
        {"*.java", "hand in source code with a main function"},
        {"*", "add a script called run that starts the bot"},
    };
    const char *found[2];
    for (size_t i = 0; i < COUNT(hints); i++)
        if (find_files(files, hints[i].pattern, true, found) > 0)
            return pool_printf(pool, "it has no program, but \"%s\"; %s", found[0],
                               hints[i].advice);
    return "its folder is empty, or cannot be read";
}

static const char *explain_choice(struct pool *pool, struct strings candidates)
{
    bool are_many = candidates.count > CANDIDATES_NAMED;
    candidates.count = are_many ? CANDIDATES_NAMED : candidates.count;
    return pool_printf(pool, "its program may be any of \"%s\"%s; hand in one bot",
                       strings_join(pool, candidates, "\", \""), are_many ? ", ..." : "");
}

static void settle_command(struct entrant *entrant, struct pool *pool, const char *inner,
                           const char *starter, const char *path)
{
    struct buffer command = {0};
    buffer_printf(&command, "exec%s%s", *starter ? " " : "", starter);
    add_path(&command, inner, path);
    entrant->inner = inner;
    entrant->command = pool_keep(pool, buffer_release(&command));
}

static void settle_script(struct entrant *entrant, struct pool *pool, const struct program *program)
{
    /* Students forget to flush, and write for bash whatever their first line says. */
    static const char *const starters[] = {[PYTHON] = "python3 -u",
                                           [JAVASCRIPT] = "node",
                                           [SHELL] = "\"$(command -v bash || echo sh)\""};
    settle_command(entrant, pool, project_folder(pool, program->path), starters[program->tongue],
                   program->path);
}

/* The class path is the folder in which the build has put the main class. */
static bool settle_class(struct entrant *entrant, struct pool *pool, const struct recipe *recipe,
                         struct strings products)
{
    char *ending = pool_printf(pool, "/%s.class", recipe->program.main_class);
    for (char *dot = ending; (dot = strchr(dot, '.')) && strchr(dot + 1, '.');)
        *dot = '/';
    for (int i = 0; i < products.count; i++) {
        const char *path = pool_printf(pool, "/%s", products.items[i]);
        if (strlen(path) < strlen(ending) ||
            strcmp(path + strlen(path) - strlen(ending), ending) != 0)
            continue;
        struct buffer command = {0};
        struct buffer folder = {0};
        add_path(&folder, recipe->inner, pool_copy(pool, path + 1, strlen(path) - strlen(ending)));
        buffer_printf(&command, "exec java -cp " CLASS_PATH "%s ", folder.data + 1);
        buffer_add_shell_quoted(&command, recipe->program.main_class);
        buffer_free(&folder);
        entrant->inner = recipe->inner;
        entrant->command = pool_keep(pool, buffer_release(&command));
        return true;
    }
    return false;
}

static struct strings find_executables(struct pool *pool, const char *home, struct strings products)
{
    static const char *const others[] = {"*.o", "*.so", "*.so.*", "test*", "*_test"};
    struct strings found = {0, pool_allocate(pool, (size_t)products.count + 1, sizeof(char *))};
    for (int i = 0; i < products.count; i++) {
        struct buffer start = {0};
        const char *path = products.items[i];
        if (files_read(home, path, 4, &start) &&
            (strcmp(start.data, "\177ELF") == 0 || strcmp(start.data, "\317\372\355\376") == 0) &&
            !path_matches_any(path_name(path), others, COUNT(others)) &&
            !strstr(path, "CMakeFiles/"))
            found.items[found.count++] = path;
        buffer_free(&start);
    }
    return found;
}

static void settle_program(struct entrant *entrant, struct pool *pool, const struct recipe *recipe,
                           struct strings files, struct strings products)
{
    const struct program *program = &recipe->program;
    entrant->program = program->path;
    struct strings executables = find_executables(pool, entrant->home, products);
    if (program->path && program->sources.count == 0)
        settle_script(entrant, pool, program);
    else if (program->main_class && settle_class(entrant, pool, recipe, products))
        return;
    else if (executables.count == 1)
        settle_command(entrant, pool, recipe->inner, "", executables.items[0]);
    else if (executables.count > 1 || program->candidates.count > 1)
        entrant->fault =
            explain_choice(pool, executables.count ? executables : program->candidates);
    else if (recipe->command)
        entrant->fault =
            "its build has made no program; add a script called run that starts the bot";
    else
        entrant->fault = explain_absence(pool, files);
}

void recipe_settle(const struct recipe *recipe, struct pool *pool, struct entrant *entrant,
                   struct strings files, struct strings products)
{
    const char *runs[2];
    int count = find_files(files, "run", false, runs);
    if (recipe->fallback) {
        entrant->command = recipe->fallback;
        entrant->inner = common_folder(pool, entrant->files);
    } else if (count == 0) {
        settle_program(entrant, pool, recipe, files, products);
    } else if (count > 1) {
        entrant->fault = explain_choice(pool, (struct strings){count, runs});
    } else {
        entrant->inner = folder_of(pool, runs[0]);
        struct start start =
            script_start(pool, pool_printf(pool, "%s/%s", entrant->home, entrant->inner), "run");
        entrant->command = start.command;
        entrant->fault = start.fault;
    }
}
