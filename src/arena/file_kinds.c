#include "arena/file_kinds.h"

#include "base/paths.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const struct ending {
    const char *text;
    enum tongue tongue;
} source_endings[] = {
    {".py", PYTHON},        {".js", JAVASCRIPT},      {".mjs", JAVASCRIPT},
    {".cjs", JAVASCRIPT},   {".sh", SHELL},           {".bash", SHELL},
    {".c", TONGUE_C},       {".cc", TONGUE_CXX},      {".cpp", TONGUE_CXX},
    {".cxx", TONGUE_CXX},   {".java", JAVA},          {".cs", TONGUE_OTHER},
    {".go", TONGUE_OTHER},  {".hs", TONGUE_OTHER},    {".jl", TONGUE_OTHER},
    {".kt", TONGUE_OTHER},  {".lua", TONGUE_OTHER},   {".ml", TONGUE_OTHER},
    {".pas", TONGUE_OTHER}, {".php", TONGUE_OTHER},   {".pl", TONGUE_OTHER},
    {".r", TONGUE_OTHER},   {".rb", TONGUE_OTHER},    {".rkt", TONGUE_OTHER},
    {".rs", TONGUE_OTHER},  {".scala", TONGUE_OTHER}, {".swift", TONGUE_OTHER},
    {".tcl", TONGUE_OTHER}, {".h", TONGUE_NONE},      {".ts", TONGUE_NONE},
};

static const struct ending *find_ending(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT(source_endings); i++)
        if (text_same(dot, source_endings[i].text))
            return &source_endings[i];
    return NULL;
}

/* A notebook may be handed in as a bot. Yet it is no source code: beside a real bot, it would make
   a new version each time that it saves itself. */
enum tongue tongue_of(const char *path)
{
    const struct ending *ending = find_ending(path);
    if (ending)
        return ending->tongue;
    return fnmatch("*.ipynb", path, 0) == 0 ? TONGUE_OTHER : TONGUE_NONE;
}

bool file_is_source(const char *path)
{
    return find_ending(path) || strcmp(path_name(path), "run") == 0;
}

bool file_is_the_systems(const char *path)
{
    static const char *const places[] = {"/",
                                         "/bin/*",
                                         "/sbin/*",
                                         "/lib*/*",
                                         "/etc/*",
                                         "/dev/*",
                                         "/proc/*",
                                         "/sys/*",
                                         "/usr",
                                         "/usr/bin/*",
                                         "/usr/sbin/*",
                                         "/usr/lib*/*",
                                         "/nix/store/*",
                                         "/gnu/store/*",
                                         "/System/*",
                                         "/opt/homebrew/*",
                                         "/usr/local/bin/python*",
                                         "/usr/local/bin/node"};
    return path_matches_any(path, places, COUNT(places));
}

static bool is_executable(const char *path)
{
    const char *name = path_name(path);
    return strcmp(name, "a.out") == 0 || (!strchr(name, '.') && access(path, X_OK) == 0);
}

bool file_is_program(const char *path)
{
    static const char *const names[] = {"*.class", "*.dll", "*.jar", "*.so"};
    return file_is_source(path) || path_matches_any(path, names, COUNT(names)) ||
           is_executable(path);
}

/* Its header has a NUL, which no script has. */
bool file_is_compiled(const char *path)
{
    char start[16];
    FILE *file = is_executable(path) && place_is_regular(path) ? fopen(path, "rb") : NULL;
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    return size > 0 && memchr(start, '\0', size);
}

struct run_files run_files_find(struct pool *pool, const struct confinement *confinement)
{
    return (struct run_files){place_resolve(pool, confinement->record),
                              place_resolve(pool, confinement->log),
                              place_resolve(pool, "/dev/fd/1"), place_resolve(pool, "/dev/fd/2")};
}

static bool is_same(const char *path, const char *other)
{
    return other && strcmp(path, other) == 0;
}

bool file_is_the_runs(struct run_files run, const char *path)
{
    static const char *const endings[] = {"", ".waiting*", ".unfinished", ".bot-files"};
    const char *ending = run.record ? text_after(path, run.record) : NULL;
    return (ending && path_matches_any(ending, endings, COUNT(endings))) ||
           is_same(path, run.log) || is_same(path, run.output) || is_same(path, run.errors);
}
