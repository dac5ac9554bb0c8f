#include "arena/entrants/entrants.h"

#include "arena/entrants/files.h"
#include "arena/entrants/run_file.h"
#include "base/i18n.h"
#include "base/siphash.h"
#include "base/unicode.h"
#include "session/record.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { STRAYS_NAMED = 20 };

/* Finds its files and how to start it. False if there are too many. */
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
        entrant->version = siphash(entrant->hash, 0, command, strlen(command));
}

/* macOS stores accents apart from their letters, and other systems together. */
static const char *name_of_folder(struct pool *pool, const char *folder)
{
    return pool_keep(pool, unicode_composed(pool_keep(pool, unicode_harmless(folder))));
}

/* False if it is no folder. */
static bool add_folder(struct entrants *entrants, const char *name)
{
    struct pool *pool = &entrants->pool;
    char *root = realpath(pool_keep(pool, formatted("%s/%s", entrants->path, name)), NULL);
    struct stat status;
    if (!root || stat(pool_keep(pool, root), &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    entrants->items[entrants->count++] = (struct entrant){name_of_folder(pool, name), root};
    return true;
}

static void add_folders(struct entrants *entrants, struct words names, struct problems *problems)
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

bool entrants_read(struct entrants *entrants, const char *path, const char *command,
                   struct problems *problems)
{
    *entrants = (struct entrants){.path = path};
    struct pool *pool = &entrants->pool;
    struct words names;
    if (!files_in_folder(pool, path, &names))
        return add_file_error(problems, path);
    entrants->items = pool_allocate(pool, (size_t)names.count + 1, sizeof *entrants->items);
    add_folders(entrants, names, problems);
    if (entrants->count == 0)
        return add_error(problems, _("%s: there are no entrants; each needs a folder in there"),
                         path);
    if (entrants->count > MAX_PLAYERS_A_RUN)
        return add_error(problems, _("too many players; the limit is %d"), MAX_PLAYERS_A_RUN);
    for (int i = 0; i < entrants->count; i++)
        examine(&entrants->items[i], pool, command);
    return true;
}

void entrant_read(struct entrant *entrant, struct pool *pool, const char *name, const char *root)
{
    *entrant = (struct entrant){name, root};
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
