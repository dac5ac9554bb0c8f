/* A configuration file: it is read, shown, and every game in it is set up. Nothing is started. */
#include "config/file.h"
#include "config/options.h"
#include "harness.h"
#include "setup/lineup.h"

/* As world_load() does, but for plugin-path, which would load whatever the input names. */
static enum status read_file(struct world *world, const struct arguments *arguments)
{
    struct config *config = &world->config;
    if (!config_read_file(config, "/dev/stdin", false))
        return STATUS_USAGE;
    const struct section *section = config_section(config, SECTION_HOST, "");
    return options_check_keys(section, world_options, NULL) &&
                   options_resolve(&config->pool, world_options, section, 0)
               ? command_config(world, arguments)
               : STATUS_USAGE;
}

static bool set_up(struct world *world, const char *game)
{
    struct plan plan;
    struct lineup lineup = {0};
    bool ready = plan_make(&plan, world, &(struct request){PLAN_PLAY, game}) &&
                 lineup_open(&lineup, world, &plan, 1);
    lineup_free(&lineup);
    plan_free(&plan);
    return ready;
}

static enum status set_up_games(struct world *world, const struct arguments *arguments)
{
    for (const struct section *each = world->config.sections; each; each = each->next)
        if (each->kind == SECTION_GAME && !set_up(world, each->name))
            return STATUS_USAGE;
    return command_list(world, arguments);
}

void fuzz(struct world *world)
{
    world->config.sections = NULL;
    harness_run(read_file, world, "");
    harness_run(set_up_games, world, "");
}
