/* Records the games that are played, and saves the one in hand: when asked, and after every move if
   a person is at a terminal, or there are guests. */
#ifndef TABLE_SAVING_H
#define TABLE_SAVING_H

#include "store/autosave.h"
#include "store/progress.h"
#include "store/record_file.h"
#include "store/saved_game.h"
#include "table/presenter.h"

struct saving {
    /* All borrowed: */
    struct session *session;
    struct presenter *presenter;
    const struct plan *plan;
    const struct series *series;
    struct autosave *autosave;
    const struct record_file *record_file;
    const struct bot_log *log;
    const struct hosting *hosting; /* or NULL */
    struct recording recording;
    uint64_t run, resumed_run; /* the same, unless the save that was resumed had another */
    bool has_person, automatic, keeps_history;
    struct buffer owed;   /* lines that the history could not take yet */
    struct deeds deeds;   /* and what the progress could not */
    struct buffer latest; /* what the autosave should hold */
    bool is_finished;     /* its series is over */
    bool saved;           /* the autosave holds this game */
    bool failing;         /* but not its latest position, which has been said */
};

/* The position has changed. */
void saving_update(struct saving *saving);
/* Tries the autosave again if it has failed. False if to stop now would lose moves. */
bool saving_retry(struct saving *saving);
/* Before leaving: the same, and for the history too. */
void saving_try_once_more(struct saving *saving);

/* Writes the game's record, unless that has been done. False, with an error, if it cannot be. */
bool saving_record_game(struct saving *saving, struct problems *problems);

/* Adds the game that has ended as a line for the history of the people at `presenter`. */
void saving_add_history_line(const struct saving *saving, const struct identity *seats,
                             const struct presenter *presenter, struct buffer *out);

/* For a game that has ended, with an identity for each seat. A failure is told, and tried again. */
void saving_add_to_history(struct saving *saving, const struct identity *seats);
/* The same for progress. The game stays saved until that has been stored. */
void saving_add_deed(struct saving *saving, struct deed deed);
/* Tells a person who is leaving how to go on, if the position is saved. */
void saving_tell_how_to_resume(const struct saving *saving);

/* Writes the autosave, and says so. */
void saving_on_request(struct saving *saving);
/* The same for a file whose name was typed. If that holds another saved game and a person is there
   to be asked, it writes nothing and returns false. Call it again with `may_replace` after a yes.
 */
bool saving_to_file(const struct saving *saving, const char *typed, bool may_replace);
/* Writes the autosave of a person's game that cannot go on. Returns whether it has. */
bool saving_rescue(struct saving *saving);

/* The series is over, so there is nothing to go on with. */
void saving_finish(struct saving *saving);
void saving_free(struct saving *saving);

#endif
