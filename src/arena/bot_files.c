#include "arena/bot_files.h"

#include "arena/command_paths.h"
#include "arena/entrants/files.h"
#include "arena/file_kinds.h"
#include "arena/worker_pool.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/siphash.h"
#include "base/system.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* More than one, since an author may happen to save a file during a game. */
enum { TRIAL_GAMES = 2 };

/* What a file is to its bot. The value is its mark in the notes. */
enum role {
    INPUT = '<',
    OUTPUT = '>',
    IN_DOUBT = '?', /* it changed while the run before was playing */
    PRODUCT = '='   /* a program that the bot builds */
};

/* A file that a command names, and that the bot may write. A hash of 0 means that it is missing. */
struct data_file {
    const char *path;   /* absolute */
    uint64_t hash;      /* now; for an output, before the bot first wrote it */
    uint64_t last_hash; /* in the run before; for a product, at its end */
    enum role role;
    uint64_t salt;  /* goes up with each edit that the hash cannot show */
    uint64_t stamp; /* of an input while a run is playing, of an output after it, or 0 */
    int reader;     /* a player that names it, or -1 */
    bool is_known;  /* its role is noted, and if it is an output, it is as the bot left it */
    bool is_on_trial;
    uint64_t state; /* before a step of the trial */
};

struct known_hash {
    struct map_key key; /* the file's stamp */
    uint64_t hash;
};

struct bot_files {
    struct pool pool;
    struct run_files run;
    bool has_sandbox; /* where a bot can write to none of its files */
    struct data_file *data;
    size_t count, capacity;
    struct map hashes; /* of struct known_hash */
};

static uint64_t hash_file(struct pool *pool, const char *path)
{
    const char *name = path_name(path);
    if (!place_is_regular(path))
        return 0;
    return files_hash(pool_copy(pool, path, (size_t)(name - path)), (struct strings){1, &name});
}

/* A file may be named many times and by many players, but is read again only if it was written. */
static uint64_t hash_once(struct bot_files *files, const char *path)
{
    struct known_hash *known =
        map_add(&files->hashes, (struct map_key){file_stamp(path), 0}, sizeof *known);
    if (!known->hash)
        known->hash = hash_file(&files->pool, path);
    return known->hash;
}

static void bot_files_free(struct bot_files *files)
{
    free(files->data);
    map_free(&files->hashes);
    pool_free(&files->pool);
}

/* The entry for this path, which is added if there is none. */
static struct data_file *find_data(struct bot_files *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->data[i].path, path) == 0)
            return &files->data[i];
    files->data = reserve(files->data, &files->capacity, files->count + 1, sizeof *files->data);
    files->data[files->count] = (struct data_file){path, .role = INPUT, .reader = -1};
    return &files->data[files->count++];
}

/* One player's command, as far as it has been read. */
struct reading {
    struct bot_files *files;
    struct command_paths named;
    int player;
    uint64_t hash;
};

static void add_hash(struct reading *reading, uint64_t hash)
{
    if (hash)
        reading->hash = siphash_byte(reading->hash, hash, 0);
}

static void add_file(struct reading *reading, const char *path)
{
    struct bot_files *files = reading->files;
    struct data_file *data = file_is_program(path) ? NULL : find_data(files, path);
    if (data && data->reader < 0 && data->role != OUTPUT) {
        data->stamp = file_stamp(path);
        data->hash = hash_once(files, path);
    }
    if (data && data->reader < 0)
        data->reader = reading->player;
    add_hash(reading, data ? data->hash + data->salt : hash_once(files, path));
}

/* A bot may build its program only if that is missing, so its author may have rebuilt it. The hash
   is left unknown until this run ends. */
static void add_product(struct reading *reading, const char *path)
{
    struct data_file *data = find_data(reading->files, path);
    if (data->last_hash && data->last_hash != hash_once(reading->files, path))
        data->salt++;
    data->role = PRODUCT;
    data->hash = data->last_hash = 0;
    add_hash(reading, data->salt);
}

static void add_path(struct reading *reading, const char *path)
{
    struct bot_files *files = reading->files;
    if (!path || file_is_the_systems(path) || files_is_clutter(path_name(path)) ||
        !command_paths_may_be_file(&files->pool, path) || file_is_the_runs(files->run, path))
        return;
    if (!command_paths_writes(&reading->named, path) ||
        (files->has_sandbox && file_is_compiled(path)))
        add_file(reading, path);
    else if (file_is_compiled(path))
        add_product(reading, path);
}

static void add_command(struct reading *reading, const char *command)
{
    command_paths_read(&reading->named, command);
    for (size_t i = 0; i < reading->named.count; i++)
        add_path(reading, reading->named.items[i].path);
    if (reading->hash == 0)
        add_path(reading, command_paths_program(&reading->files->pool, command));
}

static uint64_t hash_player(struct bot_files *files, const struct lineup *lineup, int index)
{
    const struct player *player = &lineup->players[index];
    struct pool *pool = &files->pool;
    struct reading reading = {files, {pool}, index};
    const char *ours = pool_keep(pool, path_installed(INSTALLED_PLUGINS));
    const char *plugin = place_resolve(pool, player->plugin->path);
    if (player_starts_bot(player))
        add_command(&reading, player_command(player));
    if (plugin && strncmp(player->plugin->path, ours, strlen(ours)) != 0)
        add_hash(&reading, hash_once(files, plugin));
    return reading.hash;
}

static void hash_players(struct bot_files *files, struct schedule *schedule)
{
    for (size_t i = 0; i < files->count; i++)
        files->data[i].reader = -1;
    for (int i = 0; i < schedule->lineup->count; i++)
        if (!schedule->plan->players[i].entrant)
            schedule->files[i] = hash_player(files, schedule->lineup, i);
}

/* Reads RECORD.bot-files. Each line has a hash, a salt, a stamp, a role and a path. If the notes
   are lost, some games are played again. */
static void read_notes(struct bot_files *files, const char *path)
{
    struct buffer text = {0};
    read_file(path, &text);
    struct strings lines = text_split(&files->pool, buffer_text(&text), "\n");
    buffer_free(&text);
    for (int i = 0; i < lines.count; i++) {
        char *rest;
        uint64_t hash = strtoull(lines.items[i], &rest, 16);
        uint64_t salt = strtoull(rest, &rest, 16);
        uint64_t stamp = strtoull(rest, &rest, 16);
        if (fnmatch(" [<>?=] /*", rest, 0) != 0)
            continue;
        struct data_file *data = find_data(files, rest + strlen(" < "));
        data->hash = data->last_hash = hash;
        data->salt = salt;
        data->role = (enum role)rest[1];
        if (data->role == INPUT && stamp && stamp != file_stamp(data->path))
            data->role = IN_DOUBT;
        data->is_known = data->role != OUTPUT || stamp == file_stamp(data->path);
    }
}

static void write_notes(const struct bot_files *files, const char *path, struct problems *problems)
{
    struct buffer text = {0};
    for (size_t i = 0; i < files->count; i++) {
        const struct data_file *data = &files->data[i];
        buffer_printf(&text, "%016jx %jx %jx %c %s\n", (uintmax_t)data->hash, (uintmax_t)data->salt,
                      (uintmax_t)data->stamp, (int)data->role, data->path);
    }
    if (text.length == 0)
        unlink(path);
    else if (!write_private_file(path, text.data, text.length))
        add_warning(problems, "%s: %s", path, strerror(errno));
    buffer_free(&text);
}

static void ignore_message(void *context, const struct message *message)
{
    (void)context;
    (void)message;
}

static bool go_on(void *context)
{
    (void)context;
    return true;
}

static uint64_t first_game_of(const struct schedule *schedule, int player)
{
    for (uint64_t number = 1; number < schedule->games; number++) {
        struct fixture fixture;
        schedule_fixture(schedule, number, &fixture);
        for (int seat = 0; seat < schedule->plan->game.seats; seat++)
            if (fixture.deal.players[seat] == &schedule->lineup->players[player])
                return number;
    }
    return schedule->games;
}

/* Plays one game of the player's, and drops the result. Errors are dropped too, since they will
   come again in the run itself. */
static void play_trial(const struct work *work, int player)
{
    struct seen_games none = {0};
    struct work trial = {work->schedule, work->lineup, .done_before = &none};
    struct worker_pool workers;
    struct problems ignored = {0};
    work_take_shard(&trial, 1, 1);
    trial.first = first_game_of(work->schedule, player);
    trial.count = 1;
    if (worker_pool_start(&workers, &trial, 1, &ignored))
        dispatch(&workers, &trial, TASK_PLAY_GAMES, &(struct receiver){ignore_message, go_on});
    worker_pool_stop(&workers, &trial);
    problems_free(&ignored);
}

/* A hash of the file's content and time, so that it changes even if the same bytes are written
   again. */
static uint64_t hash_state(struct pool *pool, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    return siphash(hash_file(pool, path), 0, &status.st_mtim, sizeof status.st_mtim);
}

static bool needs_trial(const struct data_file *data, int player)
{
    return data->reader == player &&
           (!data->is_known || data->hash != data->last_hash || data->role == IN_DOUBT);
}

static bool is_any_on_trial(const struct bot_files *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (files->data[i].is_on_trial)
            return true;
    return false;
}

static void note_states(struct bot_files *files)
{
    for (size_t i = 0; i < files->count; i++)
        if (files->data[i].is_on_trial)
            files->data[i].state = hash_state(&files->pool, files->data[i].path);
}

/* A file stays on trial only if it has changed while the bot played, or has not while it rested.
   The others are inputs. */
static void sift(struct bot_files *files, bool has_played)
{
    for (size_t i = 0; i < files->count; i++) {
        struct data_file *data = &files->data[i];
        if (!data->is_on_trial)
            continue;
        uint64_t before = data->state;
        data->state = hash_state(&files->pool, data->path);
        data->is_on_trial = (data->state != before) == has_played;
        if (!data->is_on_trial && data->role == OUTPUT)
            data->role = INPUT;
    }
}

/* Another program that saves a file often enough to do so in every trial game, as in training, also
   saves it during a rest that is as long as those games. */
static void hold_trial(struct bot_files *files, const struct work *work, int player)
{
    double began = clock_seconds();
    note_states(files);
    for (int games = 0; games < TRIAL_GAMES && is_any_on_trial(files); games++) {
        play_trial(work, player);
        sift(files, true);
    }
    double until = 2 * clock_seconds() - began;
    while (is_any_on_trial(files) && clock_seconds() < until)
        nanosleep(&(struct timespec){0, 10000000}, NULL);
    sift(files, false);
}

/* Returns whether there was a trial, which may have changed any file. */
static bool find_outputs(struct bot_files *files, const struct work *work, int player,
                         struct problems *problems)
{
    for (size_t i = 0; i < files->count; i++)
        files->data[i].is_on_trial = needs_trial(&files->data[i], player);
    if (!is_any_on_trial(files))
        return false;
    hold_trial(files, work, player);
    for (size_t i = 0; i < files->count; i++) {
        struct data_file *data = &files->data[i];
        if (!data->is_on_trial || data->role == OUTPUT)
            continue;
        data->hash = data->last_hash;
        data->role = OUTPUT;
        add_warning(problems,
                    _("%s changes whenever %s plays, so it is no part of that bot's version"),
                    data->path, work->lineup->players[player].name);
    }
    return true;
}

/* A bot may read its data at every move. So after an edit during a run, that run's games are of no
   version, even if the edit is taken back. Returns whether there was one. */
static bool settle_doubts(struct bot_files *files)
{
    bool was_edited = false;
    for (size_t i = 0; i < files->count; i++) {
        struct data_file *data = &files->data[i];
        if (data->role == IN_DOUBT) {
            data->role = INPUT;
            data->salt++;
            was_edited = true;
        }
    }
    return was_edited;
}

static const char *path_of_notes(struct pool *pool, const struct record_file *record_file)
{
    return pool_printf(pool, "%s.bot-files", record_file->path);
}

static bool keeps_notes(const struct work *work, const struct record_file *record_file)
{
    return record_file_is_file(record_file) && !work->schedule->plan->confinement.has_sandbox;
}

static void hash_by_notes(struct bot_files *files, const struct work *work,
                          const struct record_file *record_file, bool resumes,
                          struct problems *problems)
{
    const char *path = path_of_notes(&files->pool, record_file);
    /* A trial must not use up the moves of a player on standard input. */
    bool can_try =
        (resumes || !record_file->is_new) && !(work->lineup->traits & TRAITS_USING_STDIN);
    bool has_tried = false;
    if (!record_file->is_new)
        read_notes(files, path);
    hash_players(files, work->schedule);
    for (int i = 0; can_try && i < work->lineup->count; i++)
        has_tried |= find_outputs(files, work, i, problems);
    if (settle_doubts(files) || has_tried)
        hash_players(files, work->schedule);
    write_notes(files, path, problems);
}

static struct strings list_outputs(const struct bot_files *files, struct pool *pool)
{
    struct strings outputs = {0, pool_allocate(pool, files->count + 1, sizeof *outputs.items)};
    for (size_t i = 0; i < files->count; i++)
        if (files->data[i].role == OUTPUT)
            outputs.items[outputs.count++] = pool_keep(pool, duplicate(files->data[i].path));
    return outputs;
}

struct strings bot_files_hash(const struct work *work, const struct record_file *record_file,
                              bool resumes, struct pool *pool, struct problems *problems)
{
    struct bot_files files = {0};
    files.run = run_files_find(&files.pool, &work->schedule->plan->confinement);
    files.has_sandbox = work->schedule->plan->confinement.has_sandbox;
    if (keeps_notes(work, record_file))
        hash_by_notes(&files, work, record_file, resumes, problems);
    else if (record_file->path)
        hash_players(&files, work->schedule);
    struct strings outputs = list_outputs(&files, pool);
    bot_files_free(&files);
    return outputs;
}

static void note_products(struct bot_files *files, const char *command)
{
    struct command_paths named = {&files->pool};
    command_paths_read(&named, command);
    for (size_t i = 0; i < named.count; i++) {
        const char *path = named.items[i].path;
        if (file_is_the_systems(path) || !file_is_compiled(path) ||
            !command_paths_writes(&named, path))
            continue;
        struct data_file *data = find_data(files, path);
        data->role = PRODUCT;
        data->hash = hash_once(files, path);
    }
}

void bot_files_finish(const struct work *work, const struct record_file *record_file,
                      struct problems *problems)
{
    if (!keeps_notes(work, record_file))
        return;
    struct bot_files files = {0};
    const char *path = path_of_notes(&files.pool, record_file);
    read_notes(&files, path);
    for (size_t i = 0; i < files.count; i++)
        if (files.data[i].role == OUTPUT)
            files.data[i].stamp = file_stamp(files.data[i].path);
    for (int i = 0; i < work->lineup->count; i++)
        if (!work->schedule->plan->players[i].entrant &&
            player_starts_bot(&work->lineup->players[i]))
            note_products(&files, player_command(&work->lineup->players[i]));
    write_notes(&files, path, problems);
    bot_files_free(&files);
}
