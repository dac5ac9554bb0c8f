#include "table/saving.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"
#include "config/value.h"
#include "store/history.h"
#include "store/history_note.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_save(const struct saving *saving, struct recording recording, struct buffer *out)
{
    saved_game_add(out, saving->session, saving->run, saving->plan, saving->series, recording,
                   saving->hosting);
}

static void explain_failed_autosave(const struct saving *saving)
{
    int cause = errno;
    char *directory = path_personal(PERSONAL_STATE, "");
    if (directory)
        presenter_say(saving->presenter, _("Cannot save to %s: %s"), directory, strerror(cause));
    else
        presenter_say(saving->presenter,
                      _("Cannot save: neither HOME nor XDG_STATE_HOME names a folder."));
    free(directory);
}

/* False sets errno. */
static bool write_latest(struct saving *saving)
{
    struct autosave *autosave = saving->autosave;
    bool written = autosave_prepare(autosave, saving->run) &&
                   write_private_file(autosave->path, saving->latest.data, saving->latest.length);
    saving->saved |= written;
    saving->failing = !written;
    return written;
}

/* It is tried again at every move, since a full disk may get room. */
static bool write_autosave(struct saving *saving)
{
    bool was_failing = saving->failing;
    saving->is_finished = false;
    buffer_truncate(&saving->latest, 0);
    add_save(saving, saving->recording, &saving->latest);
    if (!write_latest(saving) && !was_failing)
        explain_failed_autosave(saving);
    return !saving->failing;
}

bool saving_retry(struct saving *saving)
{
    return !saving->automatic || !saving->failing || write_latest(saving);
}

static bool pay_debts(struct saving *saving)
{
    bool is_in_history = history_add(&saving->owed, NULL);
    return deeds_store(&saving->deeds, NULL) && is_in_history;
}

void saving_update(struct saving *saving)
{
    /* This comes first, since the autosave that is about to be replaced may be the only copy of the
       last game. The warning has been given before. */
    pay_debts(saving);
    bool has_begun = saving->hosting || saving->saved ||
                     saving->plan->challenge.kind == CHALLENGE_DAILY ||
                     session_length(saving->session) > session_opening(saving->session);
    if (saving->automatic && has_begun)
        write_autosave(saving);
}

/* People at other terminals are opponents like any other, and get no results of their own. */
static struct identity as_seen_from_afar(const struct saving *saving, struct identity identity,
                                         int seat)
{
    if (identity.is_person && !identity.labelled)
        identity.name = saving->plan->players[seat].is_guest ? PLAYER_GUEST : "host";
    identity.is_person = false;
    return identity;
}

void saving_add_history_line(const struct saving *saving, const struct identity *seats,
                             const struct presenter *presenter, struct buffer *out)
{
    struct session *session = saving->session;
    struct history_note note = {saving->plan->name};
    for (int seat = 0; seat < session_seats(session); seat++) {
        note.seats[seat] = presenter_has_seat(presenter, seat)
                               ? seats[seat]
                               : as_seen_from_afar(saving, seats[seat], seat);
        note.moves[seat] = session_count_open_moves(session, seat);
    }
    session_add_record(session, saving->run, history_field(&note, session_seats(session)), out);
}

void saving_add_to_history(struct saving *saving, const struct identity *seats)
{
    if (!saving->keeps_history || saving->recording.is_in_history)
        return;
    saving_add_history_line(saving, seats, saving->presenter, &saving->owed);
    struct problems warnings = {0};
    saving->recording.is_in_history = history_add(&saving->owed, &warnings);
    presenter_tell_problems(saving->presenter, &warnings);
    if (saving->recording.is_in_history && saving->saved)
        write_autosave(saving);
}

void saving_add_deed(struct saving *saving, struct deed deed)
{
    struct problems warnings = {0};
    deeds_add(&saving->deeds, deed);
    deeds_store(&saving->deeds, &warnings);
    presenter_tell_problems(saving->presenter, &warnings);
}

/* If the records went to a pipe, `resume` cannot open that again. It writes this one to standard
   output. */
static void keep_unrecorded_game(struct saving *saving, struct problems *problems)
{
    if (!saving->recording.path)
        saving->recording.path = "-";
    if (write_autosave(saving))
        add_details(problems, _("The game is saved, and \"gridgames resume\" will record it."));
}

bool saving_record_game(struct saving *saving, struct problems *problems)
{
    if (!saving->record_file->path || saving->recording.is_done)
        return true;
    struct buffer line = {0};
    bool is_over = session_result(saving->session)->end != END_UNFINISHED;
    session_add_record(saving->session, saving->run,
                       saving->hosting && !is_over ? json_pack("{sb}", "hosted", true) : NULL,
                       &line);
    bool written = record_file_write(saving->record_file, line.data, line.length, problems);
    buffer_free(&line);
    saving->recording.is_done = written && is_over;
    if (saving->recording.is_done)
        saving_update(saving);
    else if (!written && saving->has_person)
        keep_unrecorded_game(saving, problems);
    return written;
}

void saving_tell_how_to_resume(const struct saving *saving)
{
    if (saving->automatic && saving->saved && !saving->failing)
        presenter_say(saving->presenter, _("Saved. \"gridgames resume\" goes on from here."));
}

bool saving_rescue(struct saving *saving)
{
    return saving->has_person && write_autosave(saving);
}

void saving_on_request(struct saving *saving)
{
    saving->failing = false; /* whoever asks is told again */
    if (write_autosave(saving))
        presenter_say(saving->presenter, _("Saved. \"gridgames resume\" goes on from here."));
}

void saving_finish(struct saving *saving)
{
    saving->is_finished = true;
    if (pay_debts(saving)) {
        autosave_discard(saving->autosave);
        saving->failing = false;
    } else if (saving->saved) {
        presenter_say(saving->presenter,
                      _("The game stays saved. To have it counted, make room and continue it."));
    }
    saving->saved = false;
}

void saving_try_once_more(struct saving *saving)
{
    if (saving->is_finished)
        saving_finish(saving);
    else
        pay_debts(saving);
    saving_retry(saving);
}

void saving_free(struct saving *saving)
{
    buffer_free(&saving->owed);
    deeds_free(&saving->deeds);
    buffer_free(&saving->latest);
}

/* ---- Saving to a file by hand ---- */

/* The path as one word for the shell. */
static char *shell_word(const char *path)
{
    if (!strpbrk(path, BLANKS "!\"#$&'()*;<>?[\\]`{|}"))
        return duplicate(path);
    struct buffer word = {0};
    buffer_add_shell_quoted(&word, path);
    return buffer_release(&word);
}

static bool is_being_written(const struct saving *saving, const char *path)
{
    return (saving->record_file->path && file_is_open_as(path, saving->record_file->fd)) ||
           (saving->log->path && file_is_open_as(path, saving->log->fd)) ||
           file_is_open_as(path, STDOUT_FILENO) || file_is_open_as(path, STDERR_FILENO);
}

/* A game is known by its run, and by the number with which its series began. */
static bool is_of_this_series(const struct saving *saving, const char *save)
{
    struct record record;
    json_t *json = json_loads(save, 0, NULL);
    json_int_t played =
        json_integer_value(json_object_get(json_object_get(json, "sitting"), "played"));
    bool is_same = json && record_decode(&record, json, (struct origin){0}, NULL) &&
                   (record.run == saving->run || record.run == saving->resumed_run) &&
                   record.number - (uint64_t)played ==
                       session_deal(saving->session)->number - (uint64_t)saving->series->played;
    json_decref(json);
    return is_same;
}

static bool write_or_explain(struct presenter *presenter, const char *path,
                             const struct buffer *content)
{
    if (write_private_file(path, content->data, content->length))
        return true;
    presenter_say(presenter, _("Cannot save to %s: %s"), path, strerror(errno));
    return false;
}

static bool keep_copy(struct presenter *presenter, const char *path, const struct buffer *old)
{
    char *name = path_of_backup(path);
    bool is_kept = write_or_explain(presenter, name, old);
    if (is_kept)
        presenter_say(presenter, _("%s held another saved game, which is now in %s."), path, name);
    free(name);
    return is_kept;
}

enum way { WAY_CLEAR, WAY_BARRED, WAY_NEEDS_CONSENT };

/* A script cannot be asked, since its next line is meant as a move. */
static enum way make_way(const struct saving *saving, const char *path, bool may_replace)
{
    struct presenter *presenter = saving->presenter;
    if (is_being_written(saving, path) || !saved_game_may_replace(path)) {
        presenter_say(presenter, _("%s exists and is not a saved game: choose another name."),
                      path);
        return WAY_BARRED;
    }
    struct buffer old = {0};
    bool is_anothers = !may_replace && read_file(path, &old) && old.length > 0 &&
                       !is_of_this_series(saving, old.data);
    enum way way = WAY_CLEAR;
    if (is_anothers && presenter->display->interactive) {
        presenter_say(presenter, _("%s holds another saved game."), path);
        way = WAY_NEEDS_CONSENT;
    } else if (is_anothers && !keep_copy(presenter, path, &old)) {
        way = WAY_BARRED;
    }
    buffer_free(&old);
    return way;
}

/* Such a save may be passed on, so it does not name the record file. */
bool saving_to_file(const struct saving *saving, const char *typed, bool may_replace)
{
    struct pool pool = {0};
    struct buffer line = {0};
    const char *path = pool_keep(&pool, path_expand(value_unquote(&pool, typed), NULL));
    enum way way = make_way(saving, path, may_replace);
    add_save(saving, (struct recording){0}, &line);
    if (way == WAY_CLEAR && write_or_explain(saving->presenter, path, &line))
        presenter_say(saving->presenter, _("Saved. \"gridgames resume %s\" goes on from here."),
                      (char *)pool_keep(&pool, shell_word(path)));
    buffer_free(&line);
    pool_free(&pool);
    return way != WAY_NEEDS_CONSENT;
}
