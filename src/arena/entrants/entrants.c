#include "arena/entrants/entrants.h"

#include "arena/entrants/builds.h"
#include "arena/entrants/files.h"
#include "arena/entrants/gathering.h"
#include "base/i18n.h"
#include "base/siphash.h"
#include "base/spelling.h"
#include "base/unicode.h"

#include <stdlib.h>

typedef bool download_reader(struct download *download, const char *path,
                             struct problems *problems);

static bool read_with(download_reader *reader, struct entrants *entrants, const char *path,
                      struct problems *problems)
{
    *entrants = (struct entrants){.path = path, .download = allocate(1, sizeof(struct download))};
    struct download *download = entrants->download;
    cache_prune();
    if (!reader(download, path, problems))
        return false;
    entrants->items =
        pool_allocate(&entrants->pool, (size_t)download->count + 1, sizeof *entrants->items);
    return download->count > 0 ||
           add_error(
               problems,
               _("%s: there are no entrants; it needs a folder for each, or a download from Canvas or Moodle"),
               path);
}

bool entrants_read(struct entrants *entrants, const char *path, struct problems *problems)
{
    return read_with(download_read, entrants, path, problems);
}

bool entrants_read_one(struct entrants *entrants, const char *path, struct problems *problems)
{
    return read_with(download_read_one, entrants, path, problems);
}

static struct hand_in *find_hand_in(const struct download *download, const char *name,
                                    struct problems *problems)
{
    for (int i = 0; i < download->count; i++) {
        struct hand_in *each = &download->hand_ins[i];
        if (unicode_same(each->name, name) || (each->id && strcmp(each->id, name) == 0))
            return each;
    }
    struct spelling spelling = {.written = name};
    for (int i = 0; i < download->count; i++)
        spelling_offer(&spelling, download->hand_ins[i].name);
    char *advice = spelling_advice(&spelling);
    add_error(problems, _("unknown player \"%s\"; %s"), name, advice);
    free(advice);
    return NULL;
}

bool entrants_keep(struct entrants *entrants, struct strings names, struct problems *problems)
{
    const struct download *download = entrants->download;
    for (int i = 0; i < download->count; i++)
        download->hand_ins[i].is_left_out = names.count > 0;
    for (int i = 0; i < names.count; i++) {
        struct hand_in *found = find_hand_in(download, names.items[i], problems);
        if (!found)
            return false;
        found->is_left_out = false;
    }
    return true;
}

bool entrants_lead(struct entrants *entrants, const char *name, struct problems *problems)
{
    const struct hand_in *found = find_hand_in(entrants->download, name, problems);
    entrants->leader = found ? found->name : NULL;
    return found != NULL;
}

/* Lists and hashes the entrant's files, and returns how to build it. */
static struct recipe examine(struct entrant *entrant, struct pool *pool, const char *command)
{
    if (!files_list(pool, entrant->root, &entrant->files)) {
        entrant->fault = pool_printf(pool, TOO_MANY_FILES, MOST_FILES, MOST_MEGABYTES);
        entrant->files.count = 0;
        return (struct recipe){0};
    }
    struct recipe recipe =
        entrant->fault ? (struct recipe){0} : recipe_find(pool, entrant, command);
    entrant->version = entrant->hash = files_hash(entrant->root, entrant->files);
    if (recipe.fallback)
        entrant->version = siphash_text(entrant->hash, recipe.fallback);
    return recipe;
}

static void settle(struct entrant *entrant, struct pool *pool, const struct recipe *recipe)
{
    struct strings files = entrant->files;
    struct strings products = {0};
    if (recipe->command) {
        files_list(pool, entrant->home, &files);
        products = builds_products(pool, entrant->home, files);
    }
    recipe_settle(recipe, pool, entrant, files, products);
}

bool entrants_prepare(struct entrants *entrants, const char *command,
                      const struct confinement *confinement, struct problems *problems)
{
    struct pool *pool = &entrants->pool;
    struct download *download = entrants->download;
    download->has_command = command != NULL;
    struct recipe *recipes = pool_allocate(pool, (size_t)download->count, sizeof *recipes);
    for (int i = 0; i < download->count; i++) {
        struct hand_in *hand_in = &download->hand_ins[i];
        if (hand_in->is_left_out)
            continue;
        const char *root = gather(download, hand_in, problems);
        if (!root)
            return false;
        struct entrant *entrant = &entrants->items[entrants->count];
        *entrant =
            (struct entrant){hand_in->name, hand_in->student,       hand_in->id, root, .home = root,
                             .inner = "",   .fault = hand_in->fault};
        recipes[entrants->count++] = examine(entrant, pool, command);
    }
    if (!builds_make(entrants, recipes, confinement, problems))
        return false;
    for (int i = 0; i < entrants->count; i++)
        if (!entrants->items[i].fault)
            settle(&entrants->items[i], pool, &recipes[i]);
    return true;
}

void entrants_free(struct entrants *entrants)
{
    if (entrants->download)
        download_free(entrants->download);
    free(entrants->download);
    pool_free(&entrants->pool);
}

bool entrants_have_moved(const struct entrants *entrants)
{
    return download_has_moved(entrants->download);
}

void entrants_note_leftovers(const struct entrants *entrants, struct problems *problems)
{
    for (int i = 0; i < entrants->count; i++) {
        const struct entrant *entrant = &entrants->items[i];
        if (entrant->command && entrant->home == entrant->root &&
            !files_note_leftovers(entrant->root, entrant->files, entrant->hash))
            add_warning(problems, _("%s has left files that will make it a new version"),
                        entrant->name);
    }
}
