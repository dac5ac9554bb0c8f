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

/* Shows a recorded game with all its secrets; at a terminal, a move for each key. The record's game
   has been reopened. Of the setup it needs only the first three fields. */
enum visit table_replay(const struct table_setup *setup, const struct reopened *reopened,
                        const struct record *record, bool marks_mistakes);

/* The service GG_WORDS. */
struct gg_words *words_service(void);

/* Whether a move of this name would be taken for a prompt word in every language. */
bool words_reserve(const char *name);

#endif
