#include "sitting/keeper.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/system.h"
#include "config/value.h"
#include "records/encode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* False sets errno. */
static bool write_save(const struct keeper *keeper, const char *path, struct recording recording)
{
    struct buffer line = {0};
    json_add_line(&line, save_encode(keeper->stage->referee, keeper->run, keeper->plan,
                                     keeper->series, recording));
    bool written = write_private_file(path, line.data, line.length);
    int cause = errno;
    buffer_free(&line);
    errno = cause;
    return written;
}

static void explain_failure(const struct keeper *keeper, const char *path)
{
    stage_say(keeper->stage, _("Cannot save to %s: %s"), path, strerror(errno));
}

static void explain_failed_autosave(const struct keeper *keeper)
{
    int cause = errno;
    char *directory = path_personal(PERSONAL_STATE, "");
    errno = cause;
    if (directory)
        explain_failure(keeper, directory);
    else
        stage_say(keeper->stage, _("Cannot save: neither HOME nor XDG_STATE_HOME names a folder."));
    free(directory);
}

/* It is tried again at every move, since a full disk may get room. */
static bool write_autosave(struct keeper *keeper)
{
    struct autosave *autosave = keeper->autosave;
    bool written = (autosave->path || autosave_claim_new(autosave, keeper->run)) &&
                   write_save(keeper, autosave->path, keeper->recording);
    if (!written && !keeper->failing)
        explain_failed_autosave(keeper);
    keeper->saved |= written;
    keeper->failing = !written;
    return written;
}

void keeper_keep_up(struct keeper *keeper)
{
    bool has_begun = keeper->saved || keeper->stage->referee->steps > 0;
    if (keeper->automatic && has_begun)
        write_autosave(keeper);
}

static bool has_person(const struct referee *referee)
{
    for (int seat = 0; seat < referee->game->seats; seat++)
        if (player_is_person(referee->deal.players[seat]))
            return true;
    return false;
}

/* A pipe cannot be opened again, so its game is kept for standard output. */
static void keep_unrecorded_game(struct keeper *keeper)
{
    if (!keeper->recording.path)
        keeper->recording.path = "-";
    if (write_autosave(keeper))
        complain_further(_("The game is saved, and \"gridgames resume\" will record it."));
}

bool keeper_record(struct keeper *keeper)
{
    const struct referee *referee = keeper->stage->referee;
    if (!keeper->journal->path || keeper->recording.is_done)
        return true;
    struct buffer line = {0};
    json_add_line(&line, record_encode(referee, keeper->run));
    bool written = journal_write(keeper->journal, line.data, line.length);
    buffer_free(&line);
    keeper->recording.is_done = written && referee->result.end != END_UNFINISHED;
    if (keeper->recording.is_done)
        keeper_keep_up(keeper);
    else if (!written && has_person(referee))
        keep_unrecorded_game(keeper);
    return written;
}

void keeper_tell_of_save(const struct keeper *keeper)
{
    if (keeper->automatic && keeper->saved && !keeper->failing)
        stage_say(keeper->stage, _("Saved. \"gridgames resume\" goes on from here."));
}

/* The path as one word for the shell. */
static char *shell_word(const char *path)
{
    if (!strpbrk(path, BLANKS "!\"#$&'()*;<>?[\\]`{|}"))
        return duplicate(path);
    struct buffer word = {0};
    buffer_add(&word, "'");
    for (const char *c = path; *c; c++)
        if (*c == '\'')
            buffer_add(&word, "'\\''");
        else
            buffer_add_bytes(&word, c, 1);
    buffer_add(&word, "'");
    return buffer_release(&word);
}

static bool is_being_written(const struct keeper *keeper, const char *path)
{
    return (keeper->journal->path && file_is_open_as(path, keeper->journal->fd)) ||
           (keeper->log->path && file_is_open_as(path, keeper->log->fd)) ||
           file_is_open_as(path, STDOUT_FILENO) || file_is_open_as(path, STDERR_FILENO);
}

/* Such a save may be passed on, so it does not name the record file. */
static void save_to_file(struct keeper *keeper, const char *typed)
{
    struct pool pool = {0};
    const char *path = pool_keep(&pool, path_expand(value_unquote(&pool, typed), NULL));
    if (is_being_written(keeper, path) || !save_may_replace(path))
        stage_say(keeper->stage, _("%s exists and is not a saved game: choose another name."),
                  path);
    else if (write_save(keeper, path, (struct recording){0}))
        stage_say(keeper->stage, _("Saved. \"gridgames resume %s\" goes on from here."),
                  (char *)pool_keep(&pool, shell_word(path)));
    else
        explain_failure(keeper, path);
    pool_free(&pool);
}

void keeper_save(struct keeper *keeper, const char *path)
{
    if (*path) {
        save_to_file(keeper, path);
        return;
    }
    keeper->failing = false; /* whoever asks is told again */
    if (write_autosave(keeper))
        stage_say(keeper->stage, _("Saved. \"gridgames resume\" goes on from here."));
}

void keeper_forget(struct keeper *keeper)
{
    autosave_discard(keeper->autosave);
    keeper->saved = false;
}
