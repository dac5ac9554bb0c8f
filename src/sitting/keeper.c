#include "sitting/keeper.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/system.h"
#include "config/value.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_save(const struct keeper *keeper, const char *path)
{
    struct buffer line = {0};
    json_add_line(&line,
                  save_encode(keeper->stage->referee, keeper->run, keeper->plan, keeper->series));
    bool written = write_private_file(path, line.data, line.length);
    if (!written)
        stage_say(keeper->stage, _("Cannot save to %s: %s"), path, strerror(errno));
    buffer_free(&line);
    return written;
}

static bool write_autosave(struct keeper *keeper)
{
    if (keeper->autosave->path || autosave_claim_new(keeper->autosave, keeper->run))
        return keeper->saved = write_save(keeper, keeper->autosave->path);
    stage_say(keeper->stage, _("Cannot save to %s: %s"), "$XDG_STATE_HOME/" PACKAGE,
              strerror(errno));
    return false;
}

void keeper_keep_up(struct keeper *keeper)
{
    bool has_begun = keeper->saved || keeper->stage->referee->steps > 0;
    if (keeper->automatic && has_begun)
        keeper->automatic = write_autosave(keeper);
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

static void save_to_file(struct keeper *keeper, const char *typed)
{
    struct pool pool = {0};
    const char *path = pool_keep(&pool, path_expand(value_unquote(&pool, typed), NULL));
    if (!save_may_replace(path))
        stage_say(keeper->stage, _("%s exists and is not a saved game: choose another name."),
                  path);
    else if (write_save(keeper, path))
        stage_say(keeper->stage, _("Saved. \"gridgames resume %s\" goes on from here."),
                  (char *)pool_keep(&pool, shell_word(path)));
    pool_free(&pool);
}

void keeper_save(struct keeper *keeper, const char *path)
{
    if (*path)
        save_to_file(keeper, path);
    else if (write_autosave(keeper))
        stage_say(keeper->stage, _("Saved. \"gridgames resume\" goes on from here."));
}

void keeper_forget(struct keeper *keeper)
{
    autosave_discard(keeper->autosave);
    keeper->saved = false;
}
