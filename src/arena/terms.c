#include "arena/terms.h"

#include "base/siphash.h"
#include "config/options.h"

/* Defaults are left out, so that a run can be resumed after a plugin gains an option. So is a bot's
   time to start, which is raised just so that a run can be completed. */
static bool shapes_the_run(const struct gg_option *options, int index, const char *text)
{
    const struct gg_option *option = &options[index];
    if (options[0].type == GG_OPTION_COMMAND && strcmp(option->name, "startup") == 0)
        return false;
    return strcmp(text, option->fallback ? option->fallback : "") != 0;
}

static void describe_plugin(struct buffer *text, const struct plugin *plugin,
                            const struct gg_value *values)
{
    const struct gg_option *options = plugin->exported->options;
    buffer_printf(text, "%s\n", plugin->name);
    for (int i = 0; i < options_count(options); i++)
        if (shapes_the_run(options, i, values[i].text))
            buffer_printf(text, "%s=%s\n", options[i].name, values[i].text);
}

uint64_t lineup_run_id(const struct lineup *lineup, int count, uint64_t seed, const char *schedule)
{
    const struct game *game = lineup->services.game;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n%d\n", schedule, game->seats);
    describe_plugin(&text, game->plugin, game->options);
    for (int i = 0; i < count; i++) {
        buffer_printf(&text, "%s\n", lineup->players[i].name);
        describe_plugin(&text, lineup->players[i].plugin, lineup->players[i].options);
    }
    uint64_t id = siphash(seed, 0, text.data, text.length);
    buffer_free(&text);
    return id;
}

uint64_t lineup_player_id(const struct lineup *lineup, int index)
{
    struct buffer text = {0};
    describe_plugin(&text, lineup->players[index].plugin, lineup->players[index].options);
    uint64_t id = siphash(0, 0, text.data, text.length);
    buffer_free(&text);
    return id;
}
