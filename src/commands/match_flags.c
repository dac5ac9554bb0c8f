#include "commands/match_flags.h"

#include "arena/worker_pool.h"
#include "base/i18n.h"
#include "store/record_file.h"

#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool read_sprt(const char *text, struct sprt *sprt, struct problems *problems)
{
    const double largest_elo = 2000;
    char *comma;
    char *end = NULL;
    sprt->elo0 = strtod(text, &comma);
    if (comma > text && *comma == ',')
        sprt->elo1 = strtod(comma + 1, &end);
    return (end && end > comma + 1 && !*end && sprt->elo0 < sprt->elo1 &&
            fmax(fabs(sprt->elo0), fabs(sprt->elo1)) <= largest_elo) ||
           add_error(problems,
                     _("--sprt cannot be \"%s\"; it takes two Elo differences, the lower first, as "
                       "in 0,10"),
                     text);
}

static bool read_shard(const char *text, struct match_flags *flags, struct problems *problems)
{
    char *index = duplicate(text);
    char *slash = strchr(index, '/');
    if (slash)
        *slash = '\0';
    bool valid = slash && text_to_number(slash + 1, MAX_GAME_NUMBER, &flags->shards) &&
                 text_to_number(index, flags->shards, &flags->shard) && flags->shard > 0;
    free(index);
    return valid ||
           add_error(problems, _("--shard cannot be \"%s\"; it takes I/N, with I from 1 to N"),
                     text);
}

static bool can_resume(const char *path)
{
    struct stat status;
    return path && !record_file_is_stdout(path) &&
           (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

/* One game that is played again must not enter the file of the whole run. */
static bool read_number(struct match_flags *flags, const struct arguments *arguments,
                        struct problems *problems)
{
    struct stat status;
    if (!arguments_number(arguments, FLAG_NUMBER, 1, MAX_GAME_NUMBER, &flags->number, problems))
        return false;
    if (flags->number == 0)
        return true;
    bool has_records = can_resume(flags->record_path) && stat(flags->record_path, &status) == 0 &&
                       status.st_size > 0;
    flags->resume = false;
    flags->earlier_path = has_records ? flags->record_path : NULL;
    if (has_records)
        flags->record_path = NULL;
    if (!arguments_value(arguments, FLAG_GAMES) && flags->games < flags->number)
        flags->games = flags->number;
    return has_records || arguments_value(arguments, FLAG_SEED) ||
           add_error(problems, _("--number needs the run's --seed, or its --record"));
}

static bool check_company(const struct arguments *arguments, struct problems *problems)
{
    static const struct {
        enum flag flag, other;
        bool is_needed;
    } rules[] = {{FLAG_AGAINST, FLAG_ENTRANTS, true}, {FLAG_AGAINST, FLAG_GAUNTLET, false},
                 {FLAG_NAME, FLAG_NUMBER, true},      {FLAG_NAME, FLAG_ENTRANTS, true},
                 {FLAG_NUMBER, FLAG_SHARD, false},    {FLAG_NUMBER, FLAG_SPRT, false}};
    for (size_t i = 0; i < COUNT(rules); i++)
        if (arguments_value(arguments, rules[i].flag) &&
            (arguments_value(arguments, rules[i].other) != NULL) != rules[i].is_needed)
            return add_error(
                problems, rules[i].is_needed ? _("%s needs %s") : _("%s cannot go with %s"),
                arguments_flag_name(rules[i].flag), arguments_flag_name(rules[i].other));
    return true;
}

bool match_flags_read(struct match_flags *flags, const struct arguments *arguments,
                      struct problems *problems)
{
    const char *sprt = arguments_value(arguments, FLAG_SPRT);
    const char *shard = arguments_value(arguments, FLAG_SHARD);
    *flags = (struct match_flags){
        .games = 100,
        .jobs = 1,
        .shard = 1,
        .shards = 1,
        .has_entrants = arguments_value(arguments, FLAG_ENTRANTS) != NULL,
        .has_sprt = sprt != NULL,
        .resume = arguments_value(arguments, FLAG_RESUME) != NULL,
        .gauntlet = arguments_value(arguments, FLAG_GAUNTLET) != NULL,
        .details = arguments_value(arguments, FLAG_DETAILS) != NULL,
        .print = arguments_standings_printer(arguments),
        .record_path = arguments_value(arguments, FLAG_RECORD),
        .log_path = arguments_value(arguments, FLAG_LOG),
        .openings = arguments_value(arguments, FLAG_OPENINGS),
    };
    if (flags->details && !flags->record_path)
        add_warning(problems, _("--details go into records, so they need --record"));
    if (flags->has_entrants)
        flags->resume = can_resume(flags->record_path);
    if (flags->resume && !can_resume(flags->record_path))
        return add_error(problems, _("--resume needs --record with a regular file"));
    flags->earlier_path = flags->resume ? flags->record_path : NULL;
    if (shard && sprt)
        return add_error(problems,
                         _("--sprt needs all the games in order, so it cannot go with --shard"));
    if (shard && !arguments_value(arguments, FLAG_SEED))
        return add_error(problems, _("--shard needs --seed, so that all shards belong to one run"));
    return check_company(arguments, problems) &&
           arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &flags->games, problems) &&
           arguments_number(arguments, FLAG_JOBS, 1, MAX_JOBS, &flags->jobs, problems) &&
           arguments_seed(arguments, &flags->seed, problems) &&
           (!sprt || read_sprt(sprt, &flags->sprt, problems)) &&
           (!shard || read_shard(shard, flags, problems)) &&
           read_number(flags, arguments, problems);
}
