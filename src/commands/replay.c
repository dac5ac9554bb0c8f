/* gridgames replay [FILE]...: shows or reviews recorded games, or checks them against the rules. */
#include "base/i18n.h"
#include "base/unicode.h"
#include "commands/play.h"
#include "commands/terminal.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "setup/reopen.h"
#include "store/history.h"
#include "table/table.h"

#include <unistd.h>

struct replay {
    const struct installation *installation;
    const struct arguments *arguments;
    bool checks, reviews;
    /* The games that are picked: */
    uint64_t number; /* or 0 for any */
    struct strings players;
    struct record last;      /* of the history, if no file is named */
    struct record played_on; /* which the person wants to play on; or zeroes */
    struct reopened reopened;
    struct display *display; /* NULL when only checking */
    uint64_t games, aside;
};

static bool has_player(const struct record *record, const char *name)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (unicode_same(record->players[seat], name) || text_same(record->players[seat], name))
            return true;
    return false;
}

static bool is_picked(const struct replay *replay, const struct record *record)
{
    for (int i = 0; i < replay->players.count; i++)
        if (!has_player(record, replay->players.items[i]))
            return false;
    return replay->number == 0 || record->number == replay->number;
}

static bool picks_games(const struct replay *replay)
{
    return replay->number > 0 || replay->players.count > 0;
}

static bool refuse_pick(struct problems *problems)
{
    return add_error(problems, _("no game has that --number and those players"));
}

static enum visit show_game(struct replay *replay, const struct record *record,
                            struct problems *problems)
{
    enum replay_end end = table_replay(
        &(struct table_setup){replay->installation, replay->display, problems}, &replay->reopened,
        record, (struct replay_terms){replay->reviews, !replay->last.json});
    if (end == REPLAY_PLAY_ON) {
        replay->played_on = *record;
        json_incref(record->json);
    }
    return end == REPLAY_NEXT ? VISIT_NEXT : end == REPLAY_FAILED ? VISIT_FAILED : VISIT_ENOUGH;
}

static enum visit replay_game(const struct record *record, void *context, struct problems *problems)
{
    struct replay *replay = context;
    if (!is_picked(replay, record))
        return VISIT_NEXT;
    if (record->is_aside && !replay->checks) { /* it would be taken for the bot as it is now */
        replay->aside++;
        return VISIT_NEXT;
    }
    if (!reopen_game(&replay->reopened, replay->installation, record, problems))
        return VISIT_FAILED;
    print_problems(problems);
    replay->games++;
    if (replay->display)
        return show_game(replay, record, problems);
    return session_follow_all(replay->reopened.session, record, problems) ? VISIT_NEXT
                                                                          : VISIT_FAILED;
}

/* Goes through the files, or else the last game. */
static enum status replay_all(struct replay *replay, struct strings files,
                              struct problems *problems)
{
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    if (!replay->checks)
        replay->display = terminal_display(replay->installation, stdout, &keys, true, problems);
    enum visit outcome =
        replay->last.json ? replay_game(&replay->last, replay, problems) : VISIT_NEXT;
    for (int i = 0; outcome == VISIT_NEXT && i < files.count; i++) {
        print_problems(problems);
        outcome = records_read_file(files.items[i], false, replay_game, replay, problems);
    }
    if (replay->display)
        replay->display->close(replay->display);
    if (replay->aside > 0)
        add_warning(problems, _("games that are set aside or of earlier versions, left out: %ju"),
                    (uintmax_t)replay->aside);
    if (outcome == VISIT_NEXT && replay->games == 0 && picks_games(replay)) {
        refuse_pick(problems);
        outcome = VISIT_FAILED;
    }
    print_problems(problems);
    if (replay->checks && outcome == VISIT_NEXT)
        output_printf(
            stdout,
            PLURAL("%ju game follows the rules.\n", "%ju games follow the rules.\n", replay->games),
            (uintmax_t)replay->games);
    lines_free(&keys);
    enum status status = outcome == VISIT_FAILED ? STATUS_FAILED : STATUS_DONE;
    if (status == STATUS_DONE && replay->played_on.json)
        status = play_on(replay->installation, replay->arguments, &replay->played_on,
                         replay->reopened.session, problems);
    json_decref(replay->played_on.json);
    reopened_free(&replay->reopened);
    return status;
}

enum status replay_record(const struct installation *installation,
                          const struct arguments *arguments, const struct record *record,
                          bool reviews, struct problems *problems)
{
    struct replay replay = {installation, arguments, .reviews = reviews, .last = *record};
    return replay_all(&replay, (struct strings){0}, problems);
}

/* The record's JSON is kept, and its origin's file is not. */
static enum visit keep_latest(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct replay *replay = context;
    if (!is_picked(replay, record))
        return VISIT_NEXT;
    replay->last = *record;
    replay->last.origin = (struct origin){0};
    json_incref(replay->last.json);
    return VISIT_ENOUGH;
}

static bool find_last_game(struct replay *replay, struct problems *problems)
{
    if (!history_read_back(NULL, keep_latest, replay, problems))
        return false;
    if (replay->last.json)
        return true;
    return picks_games(replay)
               ? refuse_pick(problems)
               : add_error(problems, _("you have finished no game yet; name a file of records"));
}

static bool read_flags(struct replay *replay, const struct arguments *arguments,
                       struct problems *problems)
{
    replay->checks = arguments_value(arguments, FLAG_CHECK) != NULL;
    replay->reviews = arguments_value(arguments, FLAG_REVIEW) != NULL;
    replay->players = arguments->values[FLAG_PLAYER];
    if (replay->checks && replay->reviews)
        return add_error(problems, _("--check shows nothing, so it cannot go with --review"));
    if (replay->checks && arguments->operands.count == 0)
        return add_error(problems, _("something is missing; write: gridgames %s %s"), "replay",
                         "--check FILE...");
    return arguments_number(arguments, FLAG_NUMBER, 1, MAX_GAME_NUMBER, &replay->number, problems);
}

enum status command_replay(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    struct replay replay = {installation, arguments};
    enum status status = STATUS_USAGE;
    if (read_flags(&replay, arguments, problems) &&
        (arguments->operands.count > 0 || find_last_game(&replay, problems)))
        status = replay_all(&replay, arguments->operands, problems);
    json_decref(replay.last.json);
    return status;
}
