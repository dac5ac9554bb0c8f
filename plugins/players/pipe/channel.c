#include "channel.h"

#include "utf8.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LATE_READS = 2 }; /* enough to empty a pipe */

void channel_connect(struct channel *channel, int to_bot, int from_bot, int errors)
{
    channel->to_bot = to_bot;
    channel->from_bot = from_bot;
    channel->errors = errors;
    channel->transcript.log = channel->host->get(channel->host, GG_LOG);
    channel->queued = channel->sent = channel->line_start = 0;
    channel->received = channel->taken = 0;
    channel->error_length = 0;
    channel->error_tail = (struct error_tail){0};
}

void channel_free(struct channel *channel)
{
    transcript_end_game(&channel->transcript);
    free(channel->outbox);
}

/* Reads from one of the bot's pipes. */
static ssize_t read_some(struct channel *channel, int fd, char *bytes, size_t size)
{
    enum { SMALLEST_PIPE = 4096 };
    ssize_t count = read(fd, bytes, size);
    if (count >= SMALLEST_PIPE || count == (ssize_t)size)
        timer_excuse(&channel->timer);
    return count;
}

char *channel_reserve(struct channel *channel, size_t size)
{
    if (channel->queued + size > channel->capacity) {
        size_t capacity = 2 * (channel->queued + size);
        char *outbox = realloc(channel->outbox, capacity);
        if (!outbox) {
            channel->out_of_memory = true;
            return NULL;
        }
        channel->outbox = outbox;
        channel->capacity = capacity;
    }
    return channel->outbox + channel->queued;
}

void channel_add(struct channel *channel, const char *text)
{
    char *room = channel_reserve(channel, strlen(text) + 1);
    if (room)
        channel->queued += (size_t)(stpcpy(room, text) - room);
}

void channel_printf(struct channel *channel, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    channel_add(channel, text);
}

void channel_end_line(struct channel *channel)
{
    char *end = channel_reserve(channel, 1);
    if (!end)
        return;
    *end = '\0';
    transcript_add(&channel->transcript, TO_BOT, channel->outbox + channel->line_start);
    *end = '\n';
    channel->line_start = ++channel->queued;
}

char *channel_copy_queued(struct channel *channel, size_t start)
{
    if (channel->out_of_memory)
        return NULL;
    char *copy = strndup(channel->outbox + start, channel->queued - start);
    channel->out_of_memory = !copy;
    return copy;
}

void channel_add_lines(struct channel *channel, char *lines)
{
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        channel_add(channel, line);
        channel_end_line(channel);
    }
}

void channel_allow(struct channel *channel, int milliseconds)
{
    timer_set(&channel->timer, milliseconds);
    channel->has_read = false;
    channel->late_reads = 0;
    channel->checked_at = milliseconds;
}

/* Hands the first `length` bytes of the piece on. */
static void take_error_piece(struct channel *channel, size_t length)
{
    if (length == 0)
        return;
    char text[ERROR_PIECE_SIZE];
    memcpy(text, channel->error_piece, length);
    text[length] = '\0';
    transcript_add(&channel->transcript, FROM_ERRORS, text);
    error_tail_add(&channel->error_tail, text);
    channel->error_length -= length;
    memmove(channel->error_piece, channel->error_piece + length, channel->error_length);
}

static void end_error_line(struct channel *channel)
{
    take_error_piece(channel, channel->error_length);
    error_tail_end_line(&channel->error_tail);
}

/* Reads once. A long line is logged in pieces. Returns whether there was anything. */
static bool drain_errors(struct channel *channel)
{
    char bytes[MAX_BOT_LINE];
    ssize_t count =
        channel->errors < 0 ? -1 : read_some(channel, channel->errors, bytes, sizeof bytes);
    if (count == 0)
        channel->errors = -1;
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r' || bytes[i] == '\0')
            end_error_line(channel);
        else
            channel->error_piece[channel->error_length++] = bytes[i];
        if (channel->error_length == ERROR_PIECE_SIZE)
            take_error_piece(channel, utf8_start(channel->error_piece, ERROR_PIECE_SIZE - 1));
    }
    return count > 0;
}

/* The milliseconds left, or 0 once the bot has ended. Checking for that takes a system call, so it
   is done only once in each step of the timer. */
static int time_left(struct channel *channel)
{
    int left = timer_left(&channel->timer);
    if (!channel->process || channel->checked_at - left < TIMER_STEP_MS)
        return left;
    channel->checked_at = left;
    if (process_is_over(channel->process))
        timer_set(&channel->timer, left = 0);
    return left;
}

/* Waits until the descriptor is ready. It is looked at once even after the deadline. */
static enum channel_status await(struct channel *channel, int fd, short events)
{
    for (;;) {
        if (channel->host->interrupted())
            return CHANNEL_INTERRUPTED;
        if (channel->process && !process_keeps_limits(channel->process))
            return CHANNEL_CLOSED;
        int left = time_left(channel);
        struct pollfd watched[] = {{fd, events, 0}, {channel->errors, POLLIN, 0}};
        if (poll(watched, 2, left < TIMER_STEP_MS ? left : TIMER_STEP_MS) < 0 && left > 0)
            continue;
        if (watched[1].revents)
            drain_errors(channel);
        if (watched[0].revents)
            return CHANNEL_OK;
        timer_settle(&channel->timer, 0);
        if (left == 0)
            return CHANNEL_LATE;
    }
}

enum channel_status channel_send(struct channel *channel)
{
    if (channel->out_of_memory)
        return CHANNEL_NO_MEMORY;
    for (bool must_wait = channel->may_block; channel->sent < channel->queued; must_wait = true) {
        /* A paused bot is woken after the write if all fits, since that costs half as much. */
        if (must_wait && channel->process && timer_left(&channel->timer) > 0)
            process_allow(channel->process, true);
        enum channel_status status =
            must_wait ? await(channel, channel->to_bot, POLLOUT) : CHANNEL_OK;
        if (status != CHANNEL_OK)
            return status;
        size_t size = channel->queued - channel->sent;
        if (channel->may_block && size > _POSIX_PIPE_BUF)
            size = _POSIX_PIPE_BUF; /* what poll() promises to fit */
        ssize_t count = write(channel->to_bot, channel->outbox + channel->sent, size);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            return CHANNEL_CLOSED;
        if (count > 0) {
            channel->sent += (size_t)count;
            channel->written += (size_t)count;
        }
    }
    channel->queued = channel->sent = channel->line_start = 0;
    return CHANNEL_OK;
}

static enum channel_status take_line(struct channel *channel, char *end, char **line)
{
    *line = channel->inbox + channel->taken;
    channel->taken = (size_t)(end + 1 - channel->inbox);
    if (end > *line && end[-1] == '\r')
        end--;
    *end = '\0';
    transcript_add(&channel->transcript, FROM_BOT, *line);
    if (end - *line > MAX_BOT_LINE)
        return CHANNEL_TOO_LONG;
    return *line + strlen(*line) < end ? CHANNEL_BINARY : CHANNEL_OK;
}

static enum channel_status fill_inbox(struct channel *channel)
{
    channel->received -= channel->taken;
    memmove(channel->inbox, channel->inbox + channel->taken, channel->received);
    channel->taken = 0;
    if (channel->received == sizeof channel->inbox) {
        channel->received = 0;
        return CHANNEL_TOO_LONG;
    }
    if (channel->has_read) /* an earlier read held no reply, so the bot was still thinking */
        timer_settle(&channel->timer, 0);
    channel->has_read = true;
    /* After the deadline, read what already waits in the pipe, but only a few times: a bot that
       never stops talking must still time out. */
    if (timer_left(&channel->timer) == 0 && ++channel->late_reads > MOST_LATE_READS)
        return CHANNEL_LATE;
    enum channel_status status = await(channel, channel->from_bot, POLLIN);
    if (status != CHANNEL_OK)
        return status;
    ssize_t count = read_some(channel, channel->from_bot, channel->inbox + channel->received,
                              sizeof channel->inbox - channel->received);
    if (count > 0)
        channel->received += (size_t)count;
    else if (count == 0 && channel->received > 0)
        channel->inbox[channel->received++] = '\n'; /* the last line had no ending */
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        return CHANNEL_CLOSED;
    return CHANNEL_OK;
}

enum channel_status channel_receive(struct channel *channel, char **line)
{
    for (;;) {
        char *end =
            memchr(channel->inbox + channel->taken, '\n', channel->received - channel->taken);
        if (end)
            return take_line(channel, end, line);
        enum channel_status status = fill_inbox(channel);
        if (status != CHANNEL_OK)
            return status;
    }
}

/* The pipe tells only the time of its last write. If more output followed the reply, that later
   time is used for the reply; otherwise any bot could gain time by adding a comment. But a stop of
   the host is the user's doing and may be long, so in that case the bot is not charged for it. */
bool channel_came_late(struct channel *channel)
{
    if (!timer_has_doubt(&channel->timer) || !channel->process)
        return false;
    if (channel->taken < channel->received || process_has_output(channel->process))
        timer_excuse(&channel->timer);
    return timer_settle(&channel->timer, process_silence(channel->process)) &&
           timer_left(&channel->timer) == 0;
}

bool channel_idle(struct channel *channel)
{
    if (poll(&(struct pollfd){channel->errors, POLLIN, 0}, 1, 1) > 0)
        drain_errors(channel);
    if (channel->process)
        process_keeps_limits(channel->process);
    return timer_left(&channel->timer) > 0;
}

bool channel_await_exit(struct channel *channel, int *code)
{
    while (!process_has_ended(channel->process, code))
        if (!channel_idle(channel))
            return false;
    return true;
}

void channel_last_errors(struct channel *channel, struct gg_text *text)
{
    enum { MOST_READS = 16 }; /* a pipe may hold 1 MiB, and the bot may still be writing */
    for (int reads = 0; reads < MOST_READS && drain_errors(channel); reads++)
        continue;
    end_error_line(channel);
    error_tail_tell(&channel->error_tail, text);
}
