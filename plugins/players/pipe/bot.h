/*
 * A bot, which is a program that speaks the protocol: starting it, asking for moves, stopping it.
 */
#ifndef PIPE_BOT_H
#define PIPE_BOT_H

#include "channel.h"
#include "process.h"
#include "timer.h"

enum { NOTE_SIZE = 240 };

struct bot {
    const struct gg_table *table;
    const char *command;          /* NULL for the host's own standard input and output */
    struct gg_launcher *launcher; /* or NULL */
    int timeout, startup;         /* milliseconds */
    struct game_clock clock;
    char note[NOTE_SIZE];  /* the last info line before its latest move */
    struct gg_text errors; /* the end of its standard error, when it was last dismissed */
    struct process process;
    struct channel channel;
    bool greeted;
    bool had_game; /* a game began, or a start failed, since bot_prepare() */
    uint64_t last_id;
    int seat;
    bool gave_up;
    bool after_result; /* it has been sent a result, and has not moved since */
    char skipped[64];  /* the last line since then that was no reply */
    bool reads_late;   /* it was slow to read a result, so that is not waited for again */
    size_t game_start; /* where the game's first line stands among those queued */
};

/* These are the functions of struct gg_player and struct gg_listener. */
bool bot_prepare(struct bot *bot, struct gg_text *why);
void bot_begin(struct bot *bot, const struct gg_seating *seating);
int bot_choose(struct bot *bot, const struct gg_turn *turn, struct gg_text *why);
void bot_hear(struct bot *bot, const struct gg_event *event);
void bot_finish(struct bot *bot, const int *scores);
void bot_close(struct bot *bot);

#endif
