#include "commands/help.h"

#include "base/i18n.h"
#include "display/output.h"

static void add_flags(struct buffer *text, const char *heading, uint64_t flags,
                      const struct command *command)
{
    if (flags)
        buffer_printf(text, "\n%s\n", heading);
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (flags & FLAG_BIT(flag))
            arguments_describe(text, (enum flag)flag, command->flag_help[flag]);
}

void help_print_overview(FILE *stream)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s\n%s\n\n%s\n", _("Usage: gridgames [COMMAND] [OPTION]..."),
                  _("On a terminal, gridgames alone opens the home screen."), _("Commands:"));
    for (const struct command *command = command_table; command->name; command++)
        buffer_printf(&text, "  %s %s\t%s\n", command->name, command->operands,
                      _(command->summary));
    add_flags(&text, _("Options for every command:"), COMMON_FLAGS, &menu_command);
    buffer_printf(
        &text, "\n%s\n",
        _("\"gridgames COMMAND --help\" has its options, and \"man gridgames\" the rest."));
    output_columns(stream, text.data, "");
    buffer_free(&text);
}

void help_print_command(const struct command *command, FILE *stream)
{
    struct buffer text = {0};
    buffer_printf(&text, _("Usage: gridgames %s [OPTION]..."), command->name);
    buffer_printf(&text, "%s%s\n  %s\n", *command->operands ? " " : "", command->operands,
                  _(command->summary));
    add_flags(&text, _("Options:"), command->flags, command);
    buffer_add(&text, "\n");
    if (strstr(command->operands, "KEY=VALUE"))
        buffer_printf(
            &text, "%s\n",
            _("\"gridgames list\" shows the games, and \"gridgames list GAME\" its keys."));
    buffer_printf(&text, _("Example: gridgames %s"), command->example);
    buffer_add(&text, "\n");
    buffer_printf(&text, _("Manual: man %s"), command->manuals);
    buffer_add(&text, "\n");
    output_columns(stream, text.data, "");
    buffer_free(&text);
}
