#include "commands/commands.h"

#include "base/i18n.h"

#include <limits.h>

#define ANY_SEAT                                                                                   \
    (FLAG_BIT(FLAG_PLAYER) | FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_TIMEOUT) | FLAG_BIT(FLAG_LOG))
#define ANY_GAME (ANY_SEAT | FLAG_BIT(FLAG_RECORD) | FLAG_BIT(FLAG_FROM))
#define ANY_HOSTING                                                                                \
    (FLAG_BIT(FLAG_LISTEN) | FLAG_BIT(FLAG_CERT) | FLAG_BIT(FLAG_KEY) | FLAG_BIT(FLAG_URL))
#define ANY_BOTS                                                                                   \
    (FLAG_BIT(FLAG_ENTRANTS) | FLAG_BIT(FLAG_COMMAND) | FLAG_BIT(FLAG_SANDBOX) |                   \
     FLAG_BIT(FLAG_SHARE) | FLAG_BIT(FLAG_MEMORY))
#define ANY_RUN                                                                                    \
    (ANY_GAME | ANY_BOTS | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JOBS) | FLAG_BIT(FLAG_JSON) |      \
     FLAG_BIT(FLAG_SPRT) | FLAG_BIT(FLAG_SHARD) | FLAG_BIT(FLAG_RESUME) | FLAG_BIT(FLAG_PAIRED) |  \
     FLAG_BIT(FLAG_OPENINGS) | FLAG_BIT(FLAG_CLOCK) | FLAG_BIT(FLAG_DETAILS) |                     \
     FLAG_BIT(FLAG_NUMBER) | FLAG_BIT(FLAG_NAME))

/* The operands of a command that takes a game, with their least and their greatest number. */
#define A_GAME "GAME [KEY=VALUE]...", 1, INT_MAX

const struct command command_table[] = {
    {"play", command_play, A_GAME, ANY_GAME, N_("play; the word \"play\" may be left out"),
     "play battleship -p Mum=keyboard -p ai:medium", "gridgames"},

    {"host", command_host, A_GAME, ANY_GAME | ANY_HOSTING | FLAG_BIT(FLAG_WEB),
     N_("invite friends, at terminals or in browsers"), "host reversi --web", "gridgames-host"},

    {"join",
     command_join,
     "[INVITATION]",
     0,
     INT_MAX,
     FLAG_BIT(FLAG_NAME) | FLAG_BIT(FLAG_RECORD),
     N_("take a seat in a hosted game"),
     "join --name Dad",
     "gridgames-host",
     {[FLAG_NAME] = N_("what the others call you")}},

    {"resume", command_resume, "[FILE]", 0, 1,
     FLAG_BIT(FLAG_RECORD) | FLAG_BIT(FLAG_LOG) | ANY_HOSTING | FLAG_BIT(FLAG_WEB),
     N_("go on with an unfinished game"), "resume", "gridgames"},

    {"puzzle",
     command_puzzle,
     A_GAME,
     FLAG_BIT(FLAG_MOVES) | FLAG_BIT(FLAG_DAILY) | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JSON) |
         FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_NAME),
     N_("find the forced win"),
     "puzzle connectfour --daily",
     "gridgames-puzzle",
     {[FLAG_GAMES] = N_("how many puzzles"), [FLAG_NAME] = N_("whose progress counts")}},

    {"match", command_match, A_GAME, ANY_RUN, N_("many games, no boards, statistics"),
     "match battleship -p ai -p ai:easy -n 200", "gridgames-match"},

    {"tournament", command_tournament, A_GAME,
     ANY_RUN | FLAG_BIT(FLAG_GAUNTLET) | FLAG_BIT(FLAG_AGAINST),
     N_("all against all, or a gauntlet"), "tournament tictactoe -p ai -p ai:easy -p random",
     "gridgames-match gridgames-contest"},

    {"analyze",
     command_analyze,
     A_GAME,
     ANY_SEAT | FLAG_BIT(FLAG_FROM) | FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_TOP) |
         FLAG_BIT(FLAG_NO_SEARCH),
     N_("positions in, moves and values out"),
     "analyze tictactoe --from 'B2 A1' --json --top 3",
     "gridgames",
     {[FLAG_PLAYER] = N_("who answers (ai:expert)"),
      [FLAG_FROM] = N_("answer this position, and read no input")}},

    {"train",
     command_train,
     A_GAME,
     FLAG_BIT(FLAG_MINUTES) | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_JOBS) | FLAG_BIT(FLAG_SEED) |
         FLAG_BIT(FLAG_OUTPUT) | FLAG_BIT(FLAG_SIZE) | FLAG_BIT(FLAG_JSON),
     N_("the computer learns a game"),
     "train connectfour line=5 --minutes 1",
     "gridgames-train",
     {[FLAG_GAMES] = N_("train for this many games"),
      [FLAG_JOBS] = N_("processes that train (one for each core)")}},

    {"replay",
     command_replay,
     "[FILE]...",
     0,
     INT_MAX,
     FLAG_BIT(FLAG_CHECK) | FLAG_BIT(FLAG_NUMBER) | FLAG_BIT(FLAG_PLAYER) | FLAG_BIT(FLAG_REVIEW),
     N_("show or check records, or your last game"),
     "replay games.jsonl --number 2 --review",
     "gridgames",
     {[FLAG_PLAYER] = N_("show only the games of this player"),
      [FLAG_NUMBER] = N_("show only game N")}},

    {"report", command_report, "FILE...", 1, INT_MAX,
     FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_CSV) | FLAG_BIT(FLAG_HTML), N_("standings from records"),
     "report games.jsonl --html >results.html", "gridgames-match gridgames-contest"},

    {"stats",
     command_stats,
     "[GAME]",
     0,
     1,
     FLAG_BIT(FLAG_JSON) | FLAG_BIT(FLAG_NAME),
     N_("your own results"),
     "stats battleship",
     "gridgames",
     {[FLAG_NAME] = N_("show only this person's results")}},

    {"list", command_list, "[NAME]", 0, 1, FLAG_BIT(FLAG_JSON),
     N_("games and players, or the options of one"), "list battleship", "gridgames"},

    {"check",
     command_check,
     A_GAME,
     ANY_SEAT | ANY_BOTS | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_HAND_IN),
     N_("test a game plugin, or with -p a player"),
     "check battleship --hand-in bot.py",
     "gridgames-plugin gridgames-contest",
     {[FLAG_PLAYER] = N_("test this player or bot"),
      [FLAG_GAMES] = N_("how many games to try"),
      [FLAG_ENTRANTS] = N_("test every bot that was handed in")}},

    {"config", command_config, "", 0, 0, 0, N_("the settings, and where each came from"), "config",
     "gridgames.ini"},

    {NULL},
};

const struct command menu_command = {
    PACKAGE, command_menu, "", 0, 0, FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_RECORD) | ANY_HOSTING};

const struct command *command_named(const char *name)
{
    for (const struct command *command = command_table; command->name; command++)
        if (strcmp(command->name, name) == 0)
            return command;
    return NULL;
}
