/* What a parent and its workers have in common: the work to be done, and the messages about it. */
#ifndef ARENA_WORK_H
#define ARENA_WORK_H

#include "arena/bot_changes.h"
#include "reports/stats/tally.h"
#include "store/seen_games.h"

/* What a run's workers are to do. Each worker inherits its own copy through fork(). */
struct work {
    struct schedule *schedule;
    struct lineup *lineup;
    uint64_t shard, shards; /* as in --shard I/N */
    /* The games to look at: number `first`, and every `stride`th after it. */
    uint64_t first, stride, count;
    bool is_one_game; /* of the run, or of each pairing of a contest */
    const struct seen_games *done_before;
    struct bot_changes *changes; /* or NULL */
    bool recording, with_details;
    bool ordered; /* every game needs a message of its own, taken in order */
};

/* Sets which games to look at, for shard number `shard` of `shards`. */
void work_take_shard(struct work *work, uint64_t shard, uint64_t shards);

/* Narrows the work to the games that have this number in their records. False, with an error, if
   the run has none. */
bool work_take_game(struct work *work, uint64_t number, struct problems *problems);

/* Whether a game is to be skipped: it was played before, or in a contest belongs to another
   shard. */
bool work_skips(const struct work *work, uint64_t number);

enum message_kind {
    MESSAGE_GAME,       /* with its record, if recording; the text is a forfeit's */
    MESSAGE_SKIPPED,    /* the game has a player that is known to be broken */
    MESSAGE_BROKEN,     /* `player` cannot be made ready, so no game was played */
    MESSAGE_FAILED,     /* `player` stopped the game */
    MESSAGE_NO_OPENING, /* the game could not be started from its position; the text says why */
    MESSAGE_DONE        /* the worker has nothing more to do for this task */
};

/* What a worker tells its parent. In a stream, the struct is followed by its record, its text, and
   padding that aligns the next message. */
struct message {
    enum message_kind kind;
    int player;
    uint32_t record_size, text_size;
    uint64_t number; /* of the game; 0 if the message need not wait for its turn */
    uint64_t times;  /* how many games went just like this one */
    uint64_t hash;   /* for the count of different games, or 0 if it is left out of that */
    double seconds;  /* what it would cost to play the game again */
    bool restored;   /* it is from an earlier run's file, and not from a worker */
    struct game_summary game;
};

/* Adds the message to a stream. `record` and `text` may be NULL. */
void message_write(struct buffer *stream, struct message *message, const struct buffer *record,
                   const char *text);

/* These three need a message that lies in a stream, and not a bare struct. This is its whole
   size. */
size_t message_size(const struct message *message);

/* Its record, which has `record_size` bytes. */
const char *message_record(const struct message *message);

/* Its text, or NULL if it has none. */
const char *message_text(const struct message *message);

#endif
