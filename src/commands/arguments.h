/* The command line, taken apart. */
#ifndef COMMANDS_ARGUMENTS_H
#define COMMANDS_ARGUMENTS_H

#include "base/buffer.h"
#include "reports/standings_print.h"
#include "setup/plan.h"

enum flag {
    FLAG_PLAYER,
    FLAG_CONFIG,
    FLAG_PLUGIN_DIR,
    FLAG_SEED,
    FLAG_RECORD,
    FLAG_PLAIN,
    FLAG_COLOR,
    FLAG_GAMES,
    FLAG_JOBS,
    FLAG_TIMEOUT,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_HTML,
    FLAG_SPRT,
    FLAG_SHARD,
    FLAG_RESUME,
    FLAG_GAUNTLET,
    FLAG_LOG,
    FLAG_FROM,
    FLAG_PAIRED,
    FLAG_OPENINGS,
    FLAG_CLOCK,
    FLAG_DETAILS,
    FLAG_ENTRANTS,
    FLAG_AGAINST,
    FLAG_HAND_IN,
    FLAG_COMMAND,
    FLAG_SANDBOX,
    FLAG_SHARE,
    FLAG_MEMORY,
    FLAG_CHECK,
    FLAG_NUMBER,
    FLAG_REVIEW,
    FLAG_LISTEN,
    FLAG_WEB,
    FLAG_CERT,
    FLAG_KEY,
    FLAG_URL,
    FLAG_NAME,
    FLAG_TOP,
    FLAG_NO_SEARCH,
    FLAG_MOVES,
    FLAG_DAILY,
    FLAG_MINUTES,
    FLAG_OUTPUT,
    FLAG_SIZE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
};

#define FLAG_BIT(flag) (UINT64_C(1) << (flag))

struct arguments {
    struct pool pool;
    struct strings operands;
    struct strings values[FLAG_COUNT]; /* one for each time that the flag was given */
};

/* It overwrites an invitation in `argv`. Free the arguments even if this fails. */
bool arguments_parse(struct arguments *arguments, int argc, char **argv, struct problems *problems);
void arguments_free(struct arguments *arguments);

/* The flag's last value, "" if it has none, or NULL if the flag was not given. */
const char *arguments_value(const struct arguments *arguments, enum flag flag);

/* As in "--seed". */
const char *arguments_flag_name(enum flag flag);

/* Leaves `*number` as it is if the flag was not given. False, with an error, if it is bad. */
bool arguments_number(const struct arguments *arguments, enum flag flag, uint64_t min, uint64_t max,
                      uint64_t *number, struct problems *problems);

/* The --seed, or else one from the operating system. */
bool arguments_seed(const struct arguments *arguments, uint64_t *seed, struct problems *problems);

/* The function that prints standings in the format that the flags ask for. */
standings_printer *arguments_standings_printer(const struct arguments *arguments);

/* The game that the first operand names, with its settings and players. */
bool arguments_request(const struct arguments *arguments, enum plan_kind kind,
                       struct request *request, struct problems *problems);

/* False, with an error, if a flag was given that is not among the `allowed` FLAG_BITs. */
bool arguments_check(const struct arguments *arguments, uint64_t allowed, const char *command,
                     struct problems *problems);

/* The operands after the first `count`. */
struct strings arguments_after(const struct arguments *arguments, int count);

/* Adds the flag's line of help, in two columns. With a `help` of NULL it is the usual one. */
void arguments_describe(struct buffer *text, enum flag flag, const char *help);

#endif
