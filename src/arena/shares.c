#include "arena/shares.h"

#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Locks and markers come and go, and hold nothing that a bot could use. */
static bool is_empty(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && status.st_size == 0;
}

static bool is_in_a_name(char letter)
{
    return (unsigned char)letter > 0x7f || isalnum((unsigned char)letter) ||
           (letter && strchr("._-", letter));
}

/* The key of the next word in the text, which ends before `end`. It moves `*text` past it. */
static struct map_key next_word(const char **text, const char *end)
{
    while (*text < end && !is_in_a_name(**text))
        ++*text;
    const char *start = *text;
    while (*text < end && is_in_a_name(**text))
        ++*text;
    return (struct map_key){siphash(0, 0, start, (size_t)(*text - start)), 0};
}

static void add_words(struct share *share, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;)
        map_add_key(&share->words, next_word(&text, end));
}

static void add_words_of_programs(struct share *share, const char *root, struct strings paths)
{
    for (int i = 0; i < paths.count; i++) {
        struct buffer text = {0};
        char *path = formatted("%s/%s", root, paths.items[i]);
        if (file_is_program(path) && place_is_regular(path) && read_file(path, &text))
            add_words(share, buffer_text(&text), text.length);
        buffer_free(&text);
        free(path);
    }
}

/* Whether a program names the file, or a folder on the way to it. */
static bool is_named(const struct share *share, const char *path)
{
    for (const char *end = path + strlen(path); path < end;)
        if (map_find(&share->words, next_word(&path, end)))
            return true;
    return false;
}

/* A folder that holds the records or the entrants is where the user works, and may hold anything,
   such as reports. There only programs count, and what they name. */
void share_list(struct share *share, struct pool *pool, const struct confinement *confinement)
{
    enum { MOST_BYTES_READ = 64 << 20, MOST_FILES_READ = 1000 };
    const char *root = place_resolve(pool, share->given);
    share->root = root ? root : share->given;
    const char *entrants = place_resolve(pool, confinement->entrants);
    struct run_files run = run_files_find(pool, confinement);
    share->is_workplace = (entrants && place_within(entrants, share->root)) ||
                          (run.record && place_within(run.record, share->root));
    struct strings all;
    off_t bytes = files_list_all(pool, share->root, &all);
    share->is_large =
        (bytes > MOST_BYTES_READ || all.count > MOST_FILES_READ) && !share->is_workplace;
    share->files = (struct strings){0, all.items};
    for (int i = 0; i < all.count; i++) {
        char *path = formatted("%s/%s", share->root, all.items[i]);
        if (!(entrants && place_within(path, entrants)) && !file_is_the_runs(run, path) &&
            (!share->is_workplace || file_is_program(path) || is_named(share, all.items[i])) &&
            !is_empty(path))
            share->files.items[share->files.count++] = all.items[i];
        free(path);
    }
}

static bool mentions(const struct entrant *entrant, const char *path)
{
    return entrant && entrant->command && path &&
           (strstr(entrant->command, path) || files_mention(entrant->root, entrant->files, path));
}

/* The programs are the share's own, and those of the entrants that use it. */
static void add_named_files(struct share *share, struct pool *pool, const struct plan *plan)
{
    add_words_of_programs(share, share->root, share->files);
    for (int i = 0; i < plan->player_count; i++) {
        const struct entrant *entrant = plan->players[i].entrant;
        if (!share->is_used_by[i])
            continue;
        add_words(share, entrant->command, strlen(entrant->command));
        add_words_of_programs(share, entrant->root, entrant->files);
    }
    share_list(share, pool, &plan->confinement);
}

void share_read(struct share *share, struct pool *pool, const struct plan *plan, int index)
{
    const char *given = plan->confinement.shares.items[index];
    const char *spelled = place_spell_out(pool, given);
    bool is_used = false;
    *share = (struct share){given, place_resolve(pool, given)};
    for (int i = 0; share->root && i < plan->player_count; i++) {
        const struct entrant *entrant = plan->players[i].entrant;
        share->is_used_by[i] =
            mentions(entrant, share->root) ||
            (spelled && strcmp(spelled, share->root) != 0 && mentions(entrant, spelled));
        is_used |= share->is_used_by[i];
    }
    if (is_used)
        share_list(share, pool, &plan->confinement);
    if (share->is_workplace)
        add_named_files(share, pool, plan);
    share->hash = (share->is_large ? files_stamp : files_hash)(share->root, share->files);
}

void share_free(struct share *share)
{
    map_free(&share->words);
}
