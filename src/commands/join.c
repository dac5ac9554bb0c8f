/* gridgames join [INVITATION] */
#include "base/i18n.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "commands/output_files.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "table/guest_client.h"

#include <stdlib.h>
#include <unistd.h>

static enum status connect_and_play(const struct installation *installation,
                                    const struct invitation *invitation, struct joining joining,
                                    struct lines *keys, struct problems *problems)
{
    joining.link = link_connect(invitation, problems);
    if (!joining.link)
        return STATUS_FAILED;
    joining.display = terminal_display(
        installation, joining.record_file->is_stdout ? stderr : stdout, keys, true, problems);
    joining.keeps_history = installation->keeps_history && joining.display->interactive;
    joining.rings_bell = installation->rings_bell;
    enum status status = guest_client_run(&joining, problems);
    joining.display->close(joining.display);
    link_close(joining.link);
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
                      const char *text, const char *name, struct lines *keys,
                      struct problems *problems)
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
        status =
            record_file_mend(&record_file, problems)
                ? connect_and_play(installation, &invitation,
                                   (struct joining){.name = name, &record_file}, keys, problems)
                : STATUS_FAILED;
    return record_file_close(&record_file, problems) ? status : STATUS_FAILED;
}

/* An empty line gives up. */
static void ask_for_invitation(const struct installation *installation, struct lines *keys,
                               struct buffer *text, struct problems *problems)
{
    struct display *display = terminal_display(installation, stderr, keys, false, problems);
    struct question question = {_("Paste or type the line that the host has sent you.")};
    const char *line;
    while (!invitation_is_in(buffer_text(text)) &&
           (line = display_ask(display, &question, &(struct gg_text){0})) && *line) {
        buffer_add_item(text, " ", line);
        question.text = _("That is not a whole invitation. Add the rest, or press Enter.");
    }
    display->close(display);
}

/* The lines after it are left for the game. */
static void read_invitation(struct lines *keys, struct buffer *text)
{
    enum { LONGEST_MESSAGE = 8192 };
    char *line;
    while (!invitation_is_in(buffer_text(text)) && text->length < LONGEST_MESSAGE &&
           lines_next(keys, &line) == LINE_READ)
        buffer_printf(text, "%s ", line);
}

enum status command_join(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    struct buffer text = {0};
    for (int i = 0; i < arguments->operands.count; i++)
        if (strcmp(arguments->operands.items[i], "-") != 0)
            buffer_add_item(&text, " ", arguments->operands.items[i]);
    if (text.length == 0 && isatty(STDIN_FILENO))
        ask_for_invitation(installation, &keys, &text, problems);
    else if (text.length == 0)
        read_invitation(&keys, &text);
    enum status status = STATUS_USAGE;
    if (text.length > 0 && !signals_interrupted())
        status = join_game(installation, arguments, text.data,
                           arguments_value(arguments, FLAG_NAME), &keys, problems);
    else if (!signals_interrupted())
        add_error(problems, _("something is missing; write: gridgames %s %s"), "join",
                  "INVITATION");
    buffer_free(&text);
    lines_free(&keys);
    return status;
}
