#include "table/save_by_hand.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/system.h"
#include "config/value.h"
#include "table/questions.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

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
    struct problems unheard = {0};
    struct record record;
    json_t *json = json_loads(save, 0, NULL);
    json_int_t played =
        json_integer_value(json_object_get(json_object_get(json, "sitting"), "played"));
    bool is_same = json && record_decode(&record, json, (struct origin){0}, &unheard) &&
                   (record.run == saving->run || record.run == saving->resumed_run) &&
                   record.number - (uint64_t)played ==
                       session_deal(saving->session)->number - (uint64_t)saving->series->played;
    json_decref(json);
    problems_free(&unheard);
    return is_same;
}

static bool agrees_to_replace(struct presenter *presenter, const char *path)
{
    presenter_say(presenter, _("%s holds another saved game."), path);
    if (question_sure(presenter, _("Do you want to replace it? (yes/no)"), _("replace it")) == 1)
        return true;
    presenter_say(presenter, _("Nothing was saved: choose another name."));
    return false;
}

static bool write_or_explain(struct presenter *presenter, const char *path,
                             const struct buffer *content)
{
    if (write_private_file(path, content->data, content->length))
        return true;
    presenter_say(presenter, _("Cannot save to %s: %s"), path, strerror(errno));
    return false;
}

/* Under the first free name of those that "cp --backup=numbered" gives. */
static bool keep_copy(struct presenter *presenter, const char *path, const struct buffer *old)
{
    char *name = NULL;
    for (int number = 1; !name || access(name, F_OK) == 0; number++) {
        free(name);
        name = formatted("%s.~%d~", path, number);
    }
    bool is_kept = write_or_explain(presenter, name, old);
    if (is_kept)
        presenter_say(presenter, _("%s held another saved game, which is now in %s."), path, name);
    free(name);
    return is_kept;
}

/* A script cannot be asked, since its next line is meant as a move. */
static bool make_way(const struct saving *saving, const char *path)
{
    struct presenter *presenter = saving->presenter;
    if (is_being_written(saving, path) || !saved_game_may_replace(path)) {
        presenter_say(presenter, _("%s exists and is not a saved game: choose another name."),
                      path);
        return false;
    }
    struct buffer old = {0};
    bool is_free = !read_file(path, &old) || old.length == 0 ||
                   is_of_this_series(saving, old.data) ||
                   (presenter->display->interactive ? agrees_to_replace(presenter, path)
                                                    : keep_copy(presenter, path, &old));
    buffer_free(&old);
    return is_free;
}

/* Such a save may be passed on, so it does not name the record file. */
void save_by_hand(const struct saving *saving, const char *typed)
{
    struct pool pool = {0};
    struct buffer line = {0};
    const char *path = pool_keep(&pool, path_expand(value_unquote(&pool, typed), NULL));
    saving_add_save(saving, (struct recording){0}, &line);
    if (make_way(saving, path) && write_or_explain(saving->presenter, path, &line))
        presenter_say(saving->presenter, _("Saved. \"gridgames resume %s\" goes on from here."),
                      (char *)pool_keep(&pool, shell_word(path)));
    buffer_free(&line);
    pool_free(&pool);
}
