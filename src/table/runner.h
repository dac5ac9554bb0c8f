/*
 * A runner keeps one player plugin in a child process, and talks to it over a socket. So a thought
 * never holds up the table and can be cancelled, and a plugin that crashes takes no game with it.
 *
 * To the referee it is an ordinary player, whose calls only queue messages. Calls that have a
 * result are made as requests, and their answers come back as messages.
 */
#ifndef TABLE_RUNNER_H
#define TABLE_RUNNER_H

#include "base/language.h"
#include "base/signals.h"
#include "referee/player.h"

enum runner_message_kind {
    RUNNER_NOTHING,
    /* Requests, each of which gets a RUNNER_ANSWER. All but the first have a turn as their data. */
    RUNNER_PREPARE,
    RUNNER_CHOOSE,
    RUNNER_SUGGEST,
    RUNNER_REVIEW,
    RUNNER_GRADE,
    RUNNER_COMPOSE,
    RUNNER_EXAMINE,
    /* Other messages to the child: */
    RUNNER_BEGIN,
    RUNNER_HEAR,
    RUNNER_FINISH,
    RUNNER_REWOUND,
    RUNNER_LINE,    /* that it has asked for */
    RUNNER_NO_LINE, /* with the reason */
    RUNNER_DROP,    /* the request's answer is no longer wanted */
    /* From the child: */
    RUNNER_OPENED, /* with a struct runner_opening */
    RUNNER_ANSWER, /* the number is the call's result, and the data a union runner_result */
    RUNNER_ASK,
    RUNNER_READ_LINE, /* of standard input */
    RUNNER_PUT_BACK,
    RUNNER_TELL,
    RUNNER_SHOW_BOARD,
    RUNNER_SHOW_RULES,
    RUNNER_SHOW_ADVICE,
    RUNNER_SAVE,
    RUNNER_LOG, /* the number is the direction; the name and the text follow each other */
    RUNNER_DIED /* with the cause. The runner makes this one up. */
};

/* What some requests need besides the turn. */
union runner_terms {
    int move; /* the index of the one to review */
    struct gg_puzzle_terms puzzle;
    struct gg_goal goal;
};

union runner_result {
    struct gg_advice advice; /* its reason is the `why` of a call that has no advice */
    struct gg_grade grade;
    struct gg_puzzle puzzle;
    struct gg_attempt attempt;
};

/* Both ends are the same program, so data is sent as it lies in memory. */
struct runner_message {
    enum runner_message_kind kind;
    unsigned serial; /* of the request that it belongs to; or 0 */
    int64_t number;
    char language[LANGUAGE_SIZE]; /* that the player should speak; "" for the user's own */
    size_t size;
    union runner_terms terms;
    max_align_t data[]; /* and then a NUL */
};

struct runner_opening {
    bool is_open, uses_launcher;
    unsigned traits;
    struct gg_learning learning;
    struct gg_error error;
};

struct runner {
    struct gg_console console; /* for the child's use */
    struct player *player;
    enum runner_message_kind request; /* whose answer is awaited; or RUNNER_NOTHING */
    char *question;                   /* that the player is asking its person; or NULL */
    bool wants_line;                  /* of standard input */
    bool is_busy;                     /* with a request, and not with waiting for a line */
    double busy_since;                /* for the owner to set */
    /* The rest is private. */
    pid_t pid; /* 0 if there is no child */
    int socket;
    unsigned serial;
    struct buffer inbox, outbox;
};

/* A player_opener: has a child open the player. It does not wait, so the first message is
   RUNNER_OPENED or RUNNER_DIED. Requests can be made at once. Closing the player ends the child. */
void *runner_start(struct player *player, struct gg_error *error);

/* The same, but it waits for that message, and so learns the player's traits. */
void *runner_open(struct player *player, struct gg_error *error);

/* Puts a runner in the player's place, but starts no child. Its messages go nowhere. */
struct runner *runner_make(struct player *player);

static inline struct runner *runner_of(const struct player *player)
{
    return player->self;
}

/* The last three may be NULL. */
void runner_request(struct runner *runner, enum runner_message_kind kind,
                    const struct gg_turn *turn, const union runner_terms *terms,
                    const char *language);

/* Replies to its question, or its wish for a line. */
void runner_reply(struct runner *runner, enum runner_message_kind kind, const char *text,
                  uint64_t number, const char *language);

/* Gives up the request. A thought is cut short by starting a new child, and then this returns true:
   that child knows nothing of the game. A player that has `prepare` may have started programs, so
   it is left to finish. */
bool runner_cancel(struct runner *runner);

/* None of these three waits. A message is the caller's to free; those of a request that was given
   up are left out. */
void runner_flush(struct runner *runner);
struct runner_message *runner_receive(struct runner *runner);
void runner_watch(const struct runner *runner, struct watch *watch);

/* Why the player is lost, if the message says that it has died or refused to open; or else NULL. */
const char *runner_failure(const struct runner_message *message);

/* Has the child close the player, and waits a few seconds for it to end. False, with an error that
   names the plugin, if it crashes or hangs in doing so. */
bool runner_finish(struct runner *runner, struct problems *problems);

/* ---- For runner_child.c ---- */

/* The life of the child, which has `socket` in place of the runner's. */
_Noreturn void runner_be_child(struct runner *runner, int socket);

void runner_add_message(struct buffer *out, struct runner_message head, const void *data);

/* Takes the first message out of the buffer, for the caller to free. NULL if it is not whole. */
struct runner_message *runner_take_message(struct buffer *in);

/* As read(), but adds to the buffer. */
ssize_t runner_read(int socket, struct buffer *in);

#endif
