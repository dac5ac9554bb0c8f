#include "store/current_games.h"

#include "base/paths.h"
#include "base/siphash.h"

#include <stdlib.h>

/* ---- The versions of a contest's players ---- */

struct latest {
    struct map_key key;
    uint64_t contest;
    const char *name;
    struct version version;
};

struct known {
    struct map_key key; /* the player, and the version's id */
    uint64_t revision;
};

static const struct latest *find_latest(const struct versions *versions, uint64_t player)
{
    return map_find(&versions->latest, (struct map_key){player, 0});
}

void versions_free(struct versions *versions)
{
    pool_free(&versions->pool);
    map_free(&versions->latest);
    map_free(&versions->known);
    map_free(&versions->revisions);
}

/* Usually the highest revision is the latest. But a contest that was begun again counts from 1
   again. That shows as a new version with a revision that another has had, and then the new one is
   the latest. */
static void add_seat(struct versions *versions, const struct record *record, int seat)
{
    struct version version = record->contest.versions[seat];
    uint64_t player = siphash_text(record->contest.id, record->players[seat]);
    struct map_key numbered = {player, version.revision};
    struct known *known =
        map_add(&versions->known, (struct map_key){player, version.id}, sizeof *known);
    bool is_new_number = map_add_key(&versions->revisions, numbered);
    bool is_begun_again = known->revision == 0 && !is_new_number;
    known->revision = version.revision;
    struct latest *latest = map_add(&versions->latest, (struct map_key){player, 0}, sizeof *latest);
    latest->contest = record->contest.id;
    if (!latest->name)
        latest->name = pool_duplicate(&versions->pool, record->players[seat]);
    if (is_begun_again || version.revision >= latest->version.revision)
        latest->version = version;
}

void versions_add(struct versions *versions, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        add_seat(versions, record, seat);
}

static bool versions_are_latest(const struct versions *versions, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        const struct latest *latest =
            find_latest(versions, siphash_text(record->contest.id, record->players[seat]));
        if (latest && latest->version.id != record->contest.versions[seat].id)
            return false;
    }
    return true;
}

uint64_t versions_revision(const struct versions *versions, uint64_t contest, const char *name,
                           uint64_t id)
{
    uint64_t player = siphash_text(contest, name);
    const struct known *known = map_find(&versions->known, (struct map_key){player, id});
    const struct latest *latest = find_latest(versions, player);
    if (known)
        return known->revision;
    return latest ? latest->version.revision + 1 : 1;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The players of the contests whose ids are keys of the map, by name. They belong to the versions.
 */
static struct strings versions_names(struct versions *versions, const struct map *contests)
{
    const struct latest *all = versions->latest.entries;
    const char **names = pool_allocate(&versions->pool, versions->latest.count + 1, sizeof *names);
    size_t count = 0;
    for (size_t i = 0; i < versions->latest.count; i++)
        if (map_find(contests, (struct map_key){all[i].contest, 0}))
            names[count++] = all[i].name;
    qsort(names, count, sizeof *names, compare_names);
    return (struct strings){(int)count, names};
}

/* ---- The games that count ---- */

struct contest_file {
    const char *path;
    uint64_t games;   /* how many are of contests; any that a run adds later are ignored */
    uint64_t contest; /* the id of the last one */
    FILE *copy;       /* of those games, if the file cannot be read twice */
};

struct reading {
    struct current_games *games;
    struct contest_file file;
    bool can_repeat;
};

static bool copy_game(struct contest_file *file, const struct record *record)
{
    if (!file->copy)
        file->copy = tmpfile();
    return file->copy && json_dumpf(record->json, file->copy, JSON_COMPACT) == 0 &&
           putc('\n', file->copy) != EOF;
}

static enum visit visit_first(const struct record *record, void *context, struct problems *problems)
{
    struct reading *reading = context;
    struct current_games *games = reading->games;
    games->outdated += record->is_aside;
    if (record->is_aside)
        return VISIT_NEXT;
    if (!record->contest.is_there)
        return games->visit(record, games->context, problems);
    versions_add(&games->versions, record);
    seen_games_offer(games->seen, record);
    reading->file.contest = record->contest.id;
    reading->file.games++;
    if (reading->can_repeat || copy_game(&reading->file, record))
        return VISIT_NEXT;
    add_file_error(problems, P_tmpdir);
    return VISIT_FAILED;
}

bool current_games_read(struct current_games *games, const char *path, struct problems *problems)
{
    struct reading reading = {games, {path}, strcmp(path, "-") != 0 && place_is_regular(path)};
    enum visit outcome = records_read_file(path, false, visit_first, &reading, problems);
    if (reading.file.games > 0) {
        games->files =
            reserve(games->files, &games->capacity, games->count + 1, sizeof reading.file);
        games->files[games->count++] = reading.file;
    }
    return outcome == VISIT_NEXT;
}

struct strings current_games_entrants(struct current_games *games)
{
    struct map contests = {0};
    for (size_t i = 0; i < games->count; i++)
        map_add_key(&contests, (struct map_key){games->files[i].contest, 0});
    struct strings names = versions_names(&games->versions, &contests);
    map_free(&contests);
    return names;
}

static enum visit visit_again(const struct record *record, void *context, struct problems *problems)
{
    struct reading *reading = context;
    struct current_games *games = reading->games;
    if (!record->contest.is_there || record->is_aside)
        return VISIT_NEXT;
    if (record->contest.id != reading->file.contest)
        games->of_earlier_contests++;
    else if (!versions_are_latest(&games->versions, record) ||
             !seen_games_is_chosen(games->seen, record))
        games->outdated++;
    else if (!seen_games_claim(games->seen, record))
        games->seen->repeats++;
    else if (games->visit(record, games->context, problems) != VISIT_NEXT)
        return VISIT_FAILED;
    return --reading->file.games > 0 ? VISIT_NEXT : VISIT_ENOUGH;
}

static bool read_again(struct reading reading, struct problems *problems)
{
    FILE *copy = reading.file.copy;
    if (!copy)
        return records_read_file(reading.file.path, true, visit_again, &reading, problems) !=
               VISIT_FAILED;
    if (fseek(copy, 0, SEEK_SET) != 0)
        return add_file_error(problems, P_tmpdir);
    struct lines lines = lines_from_fd(fileno(copy), MAX_RECORD_LINE);
    enum visit outcome =
        records_read_lines(&lines, reading.file.path, true, visit_again, &reading, problems);
    lines_free(&lines);
    return outcome != VISIT_FAILED;
}

bool current_games_finish(struct current_games *games, struct problems *problems)
{
    for (size_t i = 0; i < games->count; i++)
        if (!read_again((struct reading){games, games->files[i]}, problems))
            return false;
    return true;
}

void current_games_free(struct current_games *games)
{
    for (size_t i = 0; i < games->count; i++)
        if (games->files[i].copy)
            fclose(games->files[i].copy);
    free(games->files);
    versions_free(&games->versions);
}
