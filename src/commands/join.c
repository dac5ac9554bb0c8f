/* gridgames join INVITATION */
#include "base/i18n.h"
#include "base/unicode.h"
#include "commands/output_files.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "play/joined_game.h"

#include <stdlib.h>
#include <unistd.h>

static enum status connect_and_play(const struct installation *installation,
                                    const struct invitation *invitation, struct joining joining,
                                    struct problems *problems)
{
    joining.link = link_connect(invitation, problems);
    if (!joining.link)
        return STATUS_FAILED;
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    joining.display = terminal_display(
        installation, joining.record_file->is_stdout ? stderr : stdout, &keys, true, problems);
    joining.keeps_history = installation->keeps_history && joining.display->interactive;
    enum status status = joined_game_run(&joining, problems);
    joining.display->close(joining.display);
    link_close(joining.link);
    lines_free(&keys);
    return status;
}

static bool check_name(const char *name, struct problems *problems)
{
    char *harmless = unicode_harmless(name ? name : "");
    size_t length = strlen(harmless);
    free(harmless);
    return length <= MAX_GUEST_NAME ||
           add_error(problems, _("the name is too long; the limit is %d bytes"), MAX_GUEST_NAME);
}

enum status join_game(const struct installation *installation, const struct arguments *arguments,
                      const char *text, const char *name, struct problems *problems)
{
    struct invitation invitation;
    enum status status =
        check_name(name, problems) ? invitation_read(&invitation, text, problems) : STATUS_USAGE;
    if (status != STATUS_DONE)
        return status;
    if (!tls_check_available(problems))
        return STATUS_FAILED;
    struct record_file record_file = {0};
    status = output_files_open(&record_file, arguments_value(arguments, FLAG_RECORD),
                               &(struct bot_log){0}, NULL, problems);
    if (status == STATUS_DONE)
        status = record_file_mend(&record_file, problems)
                     ? connect_and_play(installation, &invitation,
                                        (struct joining){.name = name, &record_file}, problems)
                     : STATUS_FAILED;
    return record_file_close(&record_file, problems) ? status : STATUS_FAILED;
}

enum status command_join(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    return join_game(installation, arguments, arguments->operands.items[0],
                     arguments_value(arguments, FLAG_NAME), problems);
}
