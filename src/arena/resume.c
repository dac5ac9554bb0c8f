#include "arena/resume.h"

#include "base/i18n.h"
#include "records/reader.h"

#include <sys/stat.h>

static enum visit take_seed(const struct record *record, void *seed)
{
    *(uint64_t *)seed = record->seed;
    return VISIT_ENOUGH;
}

bool resume_find_seed(const char *path, uint64_t *seed)
{
    struct stat status;
    return stat(path, &status) != 0 ||
           records_read_file(path, true, take_seed, seed) != VISIT_FAILED;
}

struct past {
    uint64_t run;
    struct ledger *ledger;
    struct tally *tally;
};

static bool is_of_the_run(const struct past *past, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (tally_player(past->tally, record->players[seat]) < 0)
            return false;
    return record->run == past->run && record->result.end != END_UNFINISHED;
}

static enum visit enter(const struct record *record, void *context)
{
    const struct past *past = context;
    if (!is_of_the_run(past, record)) {
        complain_at(record->origin, _("this game is from another run; to resume, give the same "
                                      "game, options, players and seed"));
        return VISIT_ENOUGH;
    }
    bool is_new = ledger_add(past->ledger, record->run, record->number);
    return !is_new || tally_add_record(past->tally, record) ? VISIT_NEXT : VISIT_FAILED;
}

enum status resume_read(const struct journal *journal, uint64_t run, struct ledger *ledger,
                        struct tally *tally)
{
    /* Through the journal's own descriptor: closing another would give up the lock. */
    struct lines lines = lines_from_fd(journal->fd, MAX_RECORD_LINE);
    enum visit outcome =
        records_read_lines(&lines, journal->path, true, enter, &(struct past){run, ledger, tally});
    lines_free(&lines);
    if (outcome == VISIT_NEXT)
        return STATUS_DONE;
    return outcome == VISIT_ENOUGH ? STATUS_USAGE : STATUS_FAILED;
}
