/* Lines to and from a bot, with a deadline on every wait and a bound on every buffer. */
#ifndef PIPE_CHANNEL_H
#define PIPE_CHANNEL_H

#include "error_tail.h"
#include "process.h"
#include "timer.h"
#include "transcript.h"

enum { MAX_BOT_LINE = 65536 };

enum channel_status {
    CHANNEL_OK,
    CHANNEL_LATE,
    CHANNEL_CLOSED,
    CHANNEL_TOO_LONG,
    CHANNEL_BINARY,
    CHANNEL_INTERRUPTED,
    CHANNEL_NO_MEMORY
};

struct channel {
    struct gg_host *host;
    struct transcript transcript;
    int to_bot, from_bot, errors; /* `errors` is -1 if there is nothing to drain */
    bool may_block;               /* `to_bot` is not ours to make non-blocking */
    struct timer timer;
    bool has_read;  /* since channel_allow() */
    int late_reads; /* since the deadline */
    /* If set, a wait ends when this process does, even if a child of it keeps the pipes open. */
    struct process *process;
    int checked_at; /* the time that was left when `process` was last checked */
    /* Waiting to be sent. The line being composed starts at `line_start`. */
    char *outbox;
    size_t queued, sent, line_start, capacity;
    uint64_t written; /* in all */
    bool out_of_memory;
    /* Received, and handed out as far as `taken`. */
    char inbox[MAX_BOT_LINE + 3];
    size_t received, taken;
    /* Its standard error: what has come of the present line, and the end of what came before. */
    char error_piece[ERROR_PIECE_SIZE];
    size_t error_length;
    struct error_tail error_tail;
};

/* Starts afresh on these descriptors, which stay the caller's. */
void channel_connect(struct channel *channel, int to_bot, int from_bot, int errors);
void channel_free(struct channel *channel);

/* Composing: lines only queue up, so that one write carries all that a move needs. */
void channel_add(struct channel *channel, const char *text);
GG_PRINTF(2, 3) void channel_printf(struct channel *channel, const char *format, ...);
void channel_end_line(struct channel *channel);

/* Room for `size` more bytes of the line, or NULL. Add what is used of it to `queued`. */
char *channel_reserve(struct channel *channel, size_t size);

/* A copy of the lines from byte `start` of those queued, for the caller to free; or NULL. */
char *channel_copy_queued(struct channel *channel, size_t start);

/* Queues the lines of such a copy again. It overwrites their newlines. */
void channel_add_lines(struct channel *channel, char *lines);

/* Sets the deadline of the waits below. */
void channel_allow(struct channel *channel, int milliseconds);
enum channel_status channel_send(struct channel *channel);

/* `*line` has no line ending, may be changed, and is valid until the next call. */
enum channel_status channel_receive(struct channel *channel, char **line);

/* For the line that was received last: whether it is known to have been written after the deadline,
   while the host was not looking. */
bool channel_came_late(struct channel *channel);

/* Waits a moment, and meanwhile drains the bot's standard error. False after the deadline. */
bool channel_idle(struct channel *channel);

/* Idles until `process` has ended, with `*code` as process_has_ended() gives it. */
bool channel_await_exit(struct channel *channel, int *code);

/* Sets the text to the last lines of the bot's standard error, none of which is empty. */
void channel_last_errors(struct channel *channel, struct gg_text *text);

#endif
