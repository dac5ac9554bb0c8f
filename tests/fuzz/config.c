/* A configuration file: it is read, shown, and every game in it is set up. Nothing is started. */
#include "config/file.h"
#include "config/options.h"
#include "harness.h"
#include "setup/lineup.h"

/* The shipped plugins, with the input in place of all configuration files. */
static struct installation configured;

/* As installation_load() does, but for plugin-path, which would load whatever the input names. */
static enum status read_file(const struct installation *installation,
                             const struct arguments *arguments, struct problems *problems)
{
    if (!config_read_file(&configured.config, "/dev/stdin", false, problems))
        return STATUS_USAGE;
    const struct section *section = config_section(&configured.config, SECTION_HOST, "");
    struct pool pool = {0};
    bool valid = options_check_keys(section, installation_options, NULL, problems) &&
                 options_resolve(&pool, installation_options, section, 0, problems);
    pool_free(&pool);
    return valid ? command_config(installation, arguments, problems) : STATUS_USAGE;
}

static bool set_up(const struct installation *installation, const char *game,
                   struct problems *problems)
{
    struct plan plan;
    struct lineup lineup = {0};
    bool ready = plan_make(&plan, installation, &(struct request){PLAN_PLAY, game}, problems) &&
                 lineup_open(&lineup, installation, &plan, 1, (struct lent_services){0}, problems);
    lineup_free(&lineup);
    plan_free(&plan);
    return ready;
}

static enum status set_up_games(const struct installation *installation,
                                const struct arguments *arguments, struct problems *problems)
{
    for (const struct section *each = installation->config.sections; each; each = each->next)
        if (each->kind == SECTION_GAME && !set_up(installation, each->name, problems))
            return STATUS_USAGE;
    return command_list(installation, arguments, problems);
}

void fuzz(const struct installation *installation)
{
    configured.catalog = installation->catalog;
    harness_run(read_file, &configured, "");
    harness_run(set_up_games, &configured, "");
    config_free(&configured.config);
}
