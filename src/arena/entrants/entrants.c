#include "arena/entrants/entrants.h"

#include "arena/entrants/files.h"
#include "base/i18n.h"
#include "base/lines.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "session/record.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Finding the file `run`, and starting it however it was saved ---- */

/* A script with Windows line ends or the like is passed to the shell as an argument, and Linux
   allows one 128 KiB. */
enum { DEEPEST = 3, LONGEST_SCRIPT = 24 << 10 };

#define AS_IT_IS "exec ./run"
#define FROM_A_COPY                                                                                \
    "copy=$(mktemp) && cat run >\"$copy\" && chmod +x \"$copy\" && exec 3<\"$copy\" && "           \
    "rm \"$copy\" && exec /dev/fd/3"

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int depth_of(const char *path)
{
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

/* Finds the files whose names match and that are least deep in the folder. It stops at two, and
   returns how many it has found. */
static int find_files(const struct entrant *entrant, const char *pattern, bool in_any_case,
                      const char *found[2])
{
    int count = 0;
    for (int depth = 0; count == 0 && depth <= DEEPEST; depth++)
        for (int i = 0; count < 2 && i < entrant->files.count; i++) {
            const char *path = entrant->files.items[i];
            char *name = duplicate(last_part(path));
            if (depth_of(path) == depth &&
                fnmatch(pattern, in_any_case ? text_fold(name) : name, 0) == 0)
                found[count++] = path;
            free(name);
        }
    return count;
}

static char *explain_absence(const struct entrant *entrant)
{
    static const struct {
        const char *pattern, *advice;
    } hints[] = {
        {"run", "rename it"},   {"run.*", "rename it"},
        {"*.zip", "unpack it"}, {"*.tar*", "unpack it"},
        {"*.tgz", "unpack it"}, {"*.7z", "unpack it"},
        {"*.rar", "unpack it"}, {"*", "add a script of that name that starts the bot"},
    };
    const char *found[2];
    for (size_t i = 0; i < COUNT(hints); i++)
        if (find_files(entrant, hints[i].pattern, true, found) > 0)
            return formatted("it has no file \"run\", but \"%s\"; %s", found[0], hints[i].advice);
    return duplicate("its folder has no file \"run\", or cannot be read");
}

/* The deepest folder that holds all of the entrant's files, as "" or "a/b/". */
static const char *common_folder(const struct entrant *entrant, struct pool *pool)
{
    const struct strings *files = &entrant->files;
    const char *first = files->items[0];
    const char *last = files->items[files->count - 1];
    size_t length = 0;
    for (size_t i = 0; first[i] && first[i] == last[i]; i++)
        if (first[i] == '/')
            length = i + 1;
    return pool_copy(pool, first, length);
}

/* Adds the words after "#!", and returns whether they name a shell. */
static bool add_interpreter(struct buffer *command, struct pool *pool, const char *text)
{
    const char *line = text_after(text + strspn(text, BLANKS "\n"), "#!");
    struct strings words =
        text_split(pool, line ? pool_copy(pool, line, strcspn(line, "\n")) : "/bin/sh", BLANKS);
    bool is_shell = false;
    for (int i = 0; i < words.count; i++) {
        buffer_add(command, " ");
        buffer_add_shell_quoted(command, words.items[i]);
        is_shell |= fnmatch("*sh", words.items[i], 0) == 0;
    }
    return is_shell;
}

/* The text in UTF-8 with plain line ends, as far as it is text. */
static const char *as_plain_text(struct pool *pool, const struct buffer *content)
{
    struct buffer text = {0};
    struct lines lines = lines_from_memory(content->data, content->length, LONGEST_SCRIPT);
    for (char *line; lines_next(&lines, &line) == LINE_READ;)
        buffer_printf(&text, "%s%s", line, lines.unterminated ? "" : "\n");
    lines_free(&lines);
    return pool_keep(pool, buffer_release(&text));
}

/* The command names the interpreter, so the script needs no execute bit. If a shell could not read
   the file, as with Windows line ends, it gets the mended text through -c. */
static void settle_script(struct entrant *entrant, struct pool *pool, const struct buffer *start)
{
    const char *text = as_plain_text(pool, start);
    if (!*text) {
        entrant->fault = "\"run\" is empty, or neither a script nor a program for this system";
        return;
    }
    struct buffer command = {0};
    buffer_add(&command, "exec");
    if (add_interpreter(&command, pool, text) && start->length < LONGEST_SCRIPT &&
        strcmp(text, start->data) != 0) {
        buffer_add(&command, " -c ");
        buffer_add_shell_quoted(&command, text);
    }
    buffer_add(&command, " ./run");
    entrant->command = pool_keep(pool, buffer_release(&command));
}

static bool read_start(const char *path, struct buffer *start)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    ssize_t count = read(fd, buffer_extend(start, LONGEST_SCRIPT), LONGEST_SCRIPT);
    buffer_truncate(start, count < 0 ? 0 : (size_t)count);
    close(fd);
    return count >= 0;
}

static void settle_file(struct entrant *entrant, struct pool *pool, const char *path)
{
    struct stat status;
    struct buffer start = {0};
    /* A link may lead to anybody's file, so the host does not read through it. */
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode))
        entrant->command = AS_IT_IS;
    else if (!read_start(path, &start))
        entrant->fault = "\"run\" cannot be read; check its permissions";
    else if (strncmp(start.data, "\177ELF", 4) == 0)
        entrant->command = access(path, X_OK) == 0 ? AS_IT_IS : FROM_A_COPY;
    else if (strncmp(start.data, "MZ", 2) == 0 || strncmp(start.data, "\317\372\355\376", 4) == 0)
        entrant->fault = "\"run\" was built for Windows or macOS; build it for this system";
    else
        settle_script(entrant, pool, &start);
    buffer_free(&start);
}

/* Given its files, sets the entrant's command and inner folder, or else its fault. `fallback` is
   the command for one without such a file, or NULL. */
static void run_file_settle(struct entrant *entrant, struct pool *pool, const char *fallback)
{
    const char *found[2];
    int count = find_files(entrant, "run", false, found);
    const char *common = entrant->files.count > 0 ? common_folder(entrant, pool) : "";
    /* A `run` deeper down may belong to a library that comes with the bot, so --command wins over
       it. */
    if (fallback && (count == 0 || depth_of(found[0]) > depth_of(common))) {
        entrant->command = fallback;
        entrant->inner = common;
    } else if (count == 0) {
        entrant->fault = pool_keep(pool, explain_absence(entrant));
    } else if (count > 1) {
        entrant->fault = pool_keep(
            pool, formatted("it has both \"%s\" and \"%s\"; hand in one bot", found[0], found[1]));
    } else {
        entrant->inner = pool_copy(pool, found[0], (size_t)(last_part(found[0]) - found[0]));
        settle_file(entrant, pool, pool_keep(pool, formatted("%s/%s", entrant->root, found[0])));
    }
}

/* ---- The folder of entrants ---- */

enum { STRAYS_NAMED = 20 };

/* Lists the entrant's files, and finds out how to start it. False if it has too many. */
static bool settle(struct entrant *entrant, struct pool *pool, const char *command)
{
    entrant->inner = "";
    if (!files_list(pool, entrant->root, &entrant->files)) {
        entrant->fault = pool_keep(pool, formatted("its folder has more than %d files or %d MB",
                                                   MOST_FILES, MOST_MEGABYTES));
        entrant->files.count = 0;
        return false;
    }
    run_file_settle(entrant, pool, command);
    return true;
}

static void examine(struct entrant *entrant, struct pool *pool, const char *command)
{
    if (!settle(entrant, pool, command))
        return;
    entrant->version = entrant->hash = files_hash(entrant->root, entrant->files);
    if (command && entrant->command == command)
        entrant->version = siphash_text(entrant->hash, command);
}

/* macOS stores accents apart from their letters, and other systems joined. They are joined here, so
   that an entrant has the same name everywhere. */
static const char *name_of_folder(struct pool *pool, const char *folder)
{
    return pool_keep(pool, unicode_composed(pool_keep(pool, unicode_harmless(folder))));
}

/* False if it is no folder. */
static bool add_folder(struct entrants *entrants, const char *name)
{
    struct pool *pool = &entrants->pool;
    const char *root =
        place_resolve(pool, pool_keep(pool, formatted("%s/%s", entrants->path, name)));
    if (!root || !place_is_folder(root))
        return false;
    entrants->items[entrants->count++] = (struct entrant){name_of_folder(pool, name), .root = root};
    return true;
}

static void add_folders(struct entrants *entrants, struct strings names, struct problems *problems)
{
    struct buffer strays = {0};
    for (int i = 0, count = 0; i < names.count; i++)
        if (names.items[i][0] != '.' && !add_folder(entrants, names.items[i]) &&
            ++count <= STRAYS_NAMED)
            buffer_add_item(&strays, ", ", count < STRAYS_NAMED ? names.items[i] : "...");
    if (strays.length > 0) {
        add_warning(problems, _("%s: these are no folders, and so no entrants: %s"), entrants->path,
                    strays.data);
        add_details(problems, _("If one is an archive or a bot, give it a folder of its own."));
    }
    buffer_free(&strays);
}

static bool list_folders(struct entrants *entrants, const char *path, struct problems *problems)
{
    *entrants = (struct entrants){.path = path};
    struct strings names;
    if (!files_in_folder(&entrants->pool, path, &names))
        return add_file_error(problems, path);
    entrants->items =
        pool_allocate(&entrants->pool, (size_t)names.count + 1, sizeof *entrants->items);
    add_folders(entrants, names, problems);
    return true;
}

bool entrants_read(struct entrants *entrants, const char *path, const char *command,
                   struct problems *problems)
{
    if (!list_folders(entrants, path, problems))
        return false;
    if (entrants->count == 0)
        return add_error(problems, _("%s: there are no entrants; each needs a folder in there"),
                         path);
    if (entrants->count > MAX_PLAYERS_A_RUN)
        return add_error(problems, _("too many players; the limit is %d"), MAX_PLAYERS_A_RUN);
    for (int i = 0; i < entrants->count; i++)
        examine(&entrants->items[i], &entrants->pool, command);
    return true;
}

bool entrants_have_moved(const struct entrants *entrants)
{
    struct entrants now;
    bool are_same = list_folders(&now, entrants->path, NULL) && now.count == entrants->count;
    for (int i = 0; are_same && i < now.count; i++)
        are_same = strcmp(now.items[i].name, entrants->items[i].name) == 0 &&
                   strcmp(now.items[i].root, entrants->items[i].root) == 0;
    entrants_free(&now);
    return !are_same;
}

void entrant_read(struct entrant *entrant, struct pool *pool, const char *name, const char *root)
{
    *entrant = (struct entrant){name, .root = root};
    settle(entrant, pool, NULL);
}

void entrants_free(struct entrants *entrants)
{
    pool_free(&entrants->pool);
}

void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems)
{
    for (int i = 0; i < entrants->count; i++) {
        const struct entrant *entrant = &entrants->items[i];
        if (entrant->command && !files_note_leftovers(entrant->root, entrant->files, entrant->hash))
            add_warning(problems, _("%s has left files that will make it a new version"),
                        entrant->name);
    }
}
