/* A program that speaks the protocol: its life, and its moves. */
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
    bool had_game; /* or has failed to start for one, since it was last prepared */
    uint64_t last_id;
    int seat;
    bool gave_up;
    bool after_result; /* it has been sent one, and has not moved since */
    char skipped[64];  /* the last line since then that was no reply */
    bool reads_late;   /* so it is not waited for after a result */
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
