/* A person's player that needs no more than the first release's console. */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

#ifndef TRAITS
#define TRAITS GG_TRAIT_PERSON
#endif

struct person {
    struct gg_console *console;
};

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    struct gg_console *console = ((struct person *)self)->console;
    struct gg_text text = {0};
    gg_say(&text, "My console is %p.", (void *)console);
    console->tell(console, text.data);
    console->show_advice(console, turn->count - 1, &(struct gg_advice){0});
    const char *answer = console->ask(console, "Well?", why);
    return answer && console->match(answer, "fine") ? turn->count - 1 : GG_QUIT;
}

static void try_console(struct gg_console *console)
{
    if (!console)
        return;
    console->tell(console, "Too early, or too late.");
    console->show_board(console);
    console->show_rules(console);
    console->show_advice(console, 0, &(struct gg_advice){0});
    console->save(console, "");
    console->ask(console, "Well?", &(struct gg_text){0});
}

static void *open_person(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)options, (void)error;
    struct gg_log *log = host->get(host, GG_LOG);
    if (log)
        log->line(log, table->player_name, '!', "opened");
    struct person *person = malloc(sizeof *person);
    if (person)
        person->console = host->get(host, GG_CONSOLE);
    try_console(host->get(host, GG_CONSOLE));
    *traits = TRAITS;
    return person;
}

static void close_person(void *self)
{
#ifdef DIES_IN_CLOSE
    _Exit(3);
#endif
    try_console(((struct person *)self)->console);
    free(self);
}

static const void *get(const char *id)
{
    static const struct gg_player player = {
        .open = open_person, .close = close_person, .choose = choose};
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

const struct gg_plugin GG_PLUGIN = {.summary = "takes advice", .get = get};
