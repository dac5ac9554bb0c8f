/* gridgames resume [FILE] */
#include "base/answers.h"
#include "base/i18n.h"
#include "commands/play.h"
#include "config/options.h"
#include "display/output.h"
#include "display/print_problems.h"

#include <unistd.h>

/* A byte at a time, so that the moves that follow stay in the input. */
static bool user_agrees(void)
{
    char answer[64] = "";
    char c;
    for (size_t length = 0;
         length < sizeof answer - 1 && read(STDIN_FILENO, &c, 1) == 1 && c != '\n';)
        answer[length++] = c;
    return answer_yes_or_no(text_trim(answer)) == 1;
}

/* A save can come from anybody, and a command in it could do anything. */
static bool may_run_commands(const struct saved_game *save, struct problems *problems)
{
    int commands = 0;
    for (int seat = 0; seat < save->plan.player_count; seat++) {
        const struct player_spec *player = &save->plan.players[seat];
        const struct gg_option *options = player->plugin->exported->options;
        for (const struct setting *each = player->section->settings; each; each = each->next)
            if (options[options_find(options, each->key)].type == GG_OPTION_COMMAND && *each->raw) {
                add_warning_at(problems, save->record.origin, _("a player would run: %s"),
                               each->raw);
                commands++;
            }
    }
    if (commands == 0)
        return true;
    print_problems(problems);
    output_printf(stderr, "%s\n", _("Do you want to run that? (yes/no)"));
    return user_agrees() || add_error(problems, _("nothing was run, and the game is not resumed"));
}

static bool may_resume(const struct saved_game *save, struct autosave *autosave, const char *path,
                       struct problems *problems)
{
    if (!autosave_is_own(path))
        return may_run_commands(save, problems);
    autosave_tidy();
    return autosave_claim(autosave, path) ||
           add_error(problems, _("%s: that game is running in another terminal"), path);
}

enum status resume_file(const struct installation *installation, const struct arguments *arguments,
                        const char *path, struct problems *problems)
{
    struct saved_game save;
    struct autosave autosave = {0};
    enum status status = STATUS_FAILED;
    if (saved_game_load(&save, installation, path, problems) &&
        may_resume(&save, &autosave, path, problems))
        status = play_plan(installation, arguments, &save.plan, &save, &autosave, problems);
    print_problems(problems);
    autosave_release(&autosave);
    saved_game_free(&save);
    return status;
}

enum status command_resume(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    if (arguments->operands.count > 0)
        return resume_file(installation, arguments, arguments->operands.items[0], problems);
    struct pool pool = {0};
    struct idle_saves saves = autosave_list(&pool);
    enum status status = STATUS_FAILED;
    if (saves.count > 0)
        status = resume_file(installation, arguments, saves.items[0].path, problems);
    else
        add_error(problems, _("there is no unfinished game to resume"));
    pool_free(&pool);
    return status;
}
