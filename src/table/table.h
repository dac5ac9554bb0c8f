/*
 * The table: one event loop for every game that people see, at one terminal or many.
 *
 * Lines from viewers, messages from players and the passing of time are its events. Each changes
 * the table's state at once, and only the loop waits for the next. table_private.h has that state,
 * and a map of the files.
 */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "display/display.h"
#include "net/acceptor.h"
#include "setup/lineup.h"
#include "setup/reopen.h"
#include "store/autosave.h"
#include "store/reader.h"
#include "store/record_file.h"
#include "store/saved_game.h"

/* All borrowed. */
struct table_setup {
    const struct installation *installation;
    struct display *display; /* of this terminal */
    struct problems *problems;
    const struct plan *plan;
    struct lineup *lineup; /* opened with runner_open() */
    const struct record_file *record_file;
    const struct saved_game *save; /* to go on from, or NULL */
    struct autosave *autosave;     /* claimed already if the save is one */
    uint64_t run, seed;
    const struct hosting *hosting; /* both NULL unless there are guests */
    struct acceptor *acceptor;
    bool is_stdin_a_terminal;
};

/* Plays games and series, until the people have had enough. */
enum status table_play(const struct table_setup *setup);

struct replay_terms {
    bool marks_mistakes;
    bool is_one_of_many; /* other records may follow */
};

enum replay_end {
    REPLAY_QUIT,
    REPLAY_NEXT,
    REPLAY_PLAY_ON, /* from the position that the session is left in */
    REPLAY_FAILED
};

/* Shows a recorded game with all its secrets; at a terminal, a move for each key. The record's game
   has been reopened. Of the setup, this and the next need only the first three fields. */
enum replay_end table_replay(const struct table_setup *setup, const struct reopened *reopened,
                             const struct record *record, struct replay_terms terms);

struct puzzle_order {
    /* What a user chooses: */
    const char *person; /* as in store/progress.h */
    int moves;          /* or 0 for as many as suit the person */
    uint64_t count;     /* or 0 for no end */
    bool is_daily;
    struct day day;
    /* What follows from that: */
    const struct plan *plan;
    struct deal deal;
    bool is_flexible;
};

/* Poses puzzles, until the person has had enough. */
enum status table_solve(const struct table_setup *setup, const struct puzzle_order *order);

/* The service GG_WORDS. */
struct gg_words *words_service(void);

/* Whether a move of this name would be taken for a prompt word in every language. */
bool words_reserve(const char *name);

#endif
