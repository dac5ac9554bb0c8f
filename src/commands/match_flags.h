/* The flags that `match` and `tournament` share. */
#ifndef COMMANDS_MATCH_FLAGS_H
#define COMMANDS_MATCH_FLAGS_H

#include "commands/arguments.h"

/* The flags of a run, checked. */
struct match_flags {
    uint64_t seed, games, jobs, shard, shards;
    uint64_t number; /* of the only game to play, or 0 */
    struct sprt sprt;
    bool has_entrants, has_sprt, resume, gauntlet, details;
    bool *starts_again; /* NULL unless the run may ask for that, when a bot has changed */
    standings_printer *print;
    const char *record_path, *log_path, *openings;
    /* Records that give the seed, or NULL. With `number` they are only read. */
    const char *earlier_path;
};

bool match_flags_read(struct match_flags *flags, const struct arguments *arguments,
                      struct problems *problems);

#endif
