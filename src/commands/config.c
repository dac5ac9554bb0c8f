/* gridgames config: the settings in force and where each came from, as a file that reads back. */
#include "base/i18n.h"
#include "base/unicode.h"
#include "commands/commands.h"
#include "config/options.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "setup/presets.h"
#include "setup/warnings.h"

#include <stdlib.h>

/* The origin follows a '#', which is a comment to the shell too if the value is a command. */
static void add_setting(struct buffer *text, const char *key, const char *value,
                        struct origin origin)
{
    char *line = formatted("%s = %s", key, *value ? value : "\"\"");
    unicode_add_harmless(text, line, "");
    free(line);
    if (origin.file)
        buffer_printf(text, "\t# %s:%ju\n", origin.file, (uintmax_t)origin.line);
    else
        buffer_printf(text, "\t# %s\n", _("command line"));
}

static void add_section(struct buffer *text, const struct installation *installation,
                        const struct section *section, struct problems *problems)
{
    const struct gg_option *options = section->kind == SECTION_HOST ? installation_options : NULL;
    struct pool pool = {0};
    struct definition definition;
    if (!options && lookup_find(installation, section->kind, section->name, &definition)) {
        options = definition.plugin->exported->options;
        warn_of_section(&pool, installation, &definition, problems);
    } else if (!options) {
        buffer_printf(text, "# %s\n", _("Not in force: no installed plugin fits this section."));
    }
    buffer_printf(text, "[%s%s%s]\n", section_kind_word(section->kind), *section->name ? " " : "",
                  section->name);
    for (const struct setting *each = section->settings; each; each = each->next) {
        int own = options_find(options, each->key);
        add_setting(text, each->key, option_shown(&pool, own >= 0 ? &options[own] : NULL, each),
                    each->origin);
    }
    for (const struct gg_option *option = options; option && option->name; option++)
        if (!section_find(section, option->name) && option->fallback)
            buffer_printf(text, "; %s = %s\t# %s\n", option->name, option->fallback, _("default"));
    pool_free(&pool);
}

enum status command_config(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    (void)arguments;
    struct buffer text = {0};
    struct sections sections = presets_list(installation);
    for (int i = 0; i < sections.count; i++) {
        buffer_add(&text, i > 0 ? "\n" : "");
        add_section(&text, installation, sections.items[i], problems);
    }
    free(sections.items);
    print_problems(problems);
    output_columns(stdout, buffer_text(&text), "");
    buffer_free(&text);
    return STATUS_DONE;
}
