#include "store/current_games.h"

#include <stdlib.h>
#include <sys/stat.h>

struct contest_file {
    const char *path;
    uint64_t games;   /* of contests. A run that is going on may add more, which are left alone */
    uint64_t contest; /* the last */
    FILE *copy;       /* of those, if the file is a pipe */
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
    struct stat status;
    struct reading reading = {games,
                              {path},
                              strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
                                  S_ISREG(status.st_mode)};
    enum visit outcome = records_read_file(path, false, visit_first, &reading, problems);
    if (reading.file.games > 0) {
        games->files =
            reserve(games->files, &games->capacity, games->count + 1, sizeof reading.file);
        games->files[games->count++] = reading.file;
    }
    return outcome == VISIT_NEXT;
}

struct words current_games_entrants(struct current_games *games)
{
    struct map contests = {0};
    for (size_t i = 0; i < games->count; i++)
        map_add(&contests, (struct map_key){games->files[i].contest, 0}, sizeof(struct map_key));
    struct words names = versions_names(&games->versions, &contests);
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
