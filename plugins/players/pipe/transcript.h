/*
 * Writes a bot's lines to the file of --log. Only so much of its output is logged in each game, so
 * that a flood cannot fill the disk.
 */
#ifndef PIPE_TRANSCRIPT_H
#define PIPE_TRANSCRIPT_H

#include "gridgames.h"

enum direction { TO_BOT = '>', FROM_BOT = '<', FROM_ERRORS = '!' };

struct allowance {
    size_t used;       /* bytes of the log */
    uint64_t left_out; /* bytes of the bot's */
};

struct transcript {
    struct gg_log *log; /* or NULL */
    const char *name;
    struct allowance output, errors;
    char unlogged[80]; /* the start of the last line of its output, if that was left out */
};

void transcript_add(struct transcript *transcript, enum direction direction, const char *line);

/* The last line of its output was a reply. That is logged even after a flood. */
void transcript_keep_reply(struct transcript *transcript);

/* Says how much was left out, and lets the next game have as much again. */
void transcript_end_game(struct transcript *transcript);

#endif
