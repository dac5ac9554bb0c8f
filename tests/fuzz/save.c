/* A saved sitting: it is loaded, and resumed as far as a person's next move. */
#include "commands/play.h"
#include "harness.h"

#include <string.h>
#include <unistd.h>

/* A bot would run a command from the input, an AI is slow, a host would listen, and only a person
 * ends a series. */
static bool is_safe_to_resume(const struct plan *plan)
{
    bool has_person = false;
    for (int seat = 0; seat < plan->player_count; seat++) {
        const char *name = plan->players[seat].plugin->name;
        if (strcmp(name, "keyboard") == 0)
            has_person = true;
        else if (strcmp(name, "random") != 0)
            return false;
    }
    return has_person && !plan->has_guests;
}

static enum status resume(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems)
{
    struct saved_game save;
    struct autosave autosave = {0};
    enum status status =
        saved_game_load(&save, installation, "/dev/stdin", problems) ? STATUS_DONE : STATUS_FAILED;
    lseek(STDIN_FILENO, 0, SEEK_END); /* the person types nothing */
    if (status == STATUS_DONE && is_safe_to_resume(&save.plan))
        status = play_plan(installation, arguments, &save.plan, &save, &autosave, problems);
    autosave_release(&autosave);
    saved_game_free(&save);
    return status;
}

void fuzz(const struct installation *installation)
{
    harness_run(resume, installation, "");
}
