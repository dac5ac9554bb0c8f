/* What a worker tells its parent. */
#ifndef ARENA_REPORT_H
#define ARENA_REPORT_H

#include "arena/tally.h"
#include "base/buffer.h"

enum report_kind {
    REPORT_GAME,    /* with its record, if recording; the text is a forfeit's */
    REPORT_SKIPPED, /* the game has a player that is known to be broken */
    REPORT_BROKEN,  /* `player` cannot be made ready, so no game was played */
    REPORT_FAILED,  /* `player` stopped the game */
    REPORT_DONE     /* the worker has nothing more to do for this task */
};

/* In a stream it is followed by its record, its text, and padding that aligns the next one. */
struct report {
    enum report_kind kind;
    int player;
    uint32_t record_size, text_size;
    uint64_t number; /* of the game; 0 if the report need not wait for its turn */
    uint64_t times;  /* how many games went just like this one */
    double seconds;  /* what it would cost to play the game again */
    bool restored;   /* it is from an earlier run's file, and not from a worker */
    struct game_summary game;
};

/* Adds the report to a stream. `record` and `text` may be NULL. */
void report_write(struct buffer *stream, struct report *report, const struct buffer *record,
                  const char *text);

/* The rest is for a report that lies in a stream. Its size there: */
size_t report_size(const struct report *report);

/* It has `record_size` bytes. */
const char *report_record(const struct report *report);

/* NULL if it has none. */
const char *report_text(const struct report *report);

#endif
