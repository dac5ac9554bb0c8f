#include "transcript.h"

#include "utf8.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_BYTES = 1 << 20 }; /* for each of its two streams */

/* The bytes that a line takes in the log, with the bot's name before it, and with controls and
   invalid UTF-8 escaped. */
static size_t size_in_log(const struct transcript *transcript, const char *line)
{
    size_t size = strlen(transcript->name) + strlen(" ! \n");
    while (*line) {
        size_t length = utf8_length(line);
        bool is_control = (unsigned char)*line < ' ' && *line != '\t';
        size += length == 0 || is_control ? strlen("\\x00") : length;
        line += length == 0 ? 1 : length;
    }
    return size;
}

static bool has_room(const struct transcript *transcript, struct allowance *allowance,
                     const char *line)
{
    if (allowance->used <= MOST_BYTES)
        allowance->used += size_in_log(transcript, line);
    if (allowance->used > MOST_BYTES)
        allowance->left_out += strlen(line) + 1;
    return allowance->used <= MOST_BYTES;
}

static void write_line(const struct transcript *transcript, enum direction direction,
                       const char *line)
{
    transcript->log->line(transcript->log, transcript->name, (char)direction, line);
}

void transcript_add(struct transcript *transcript, enum direction direction, const char *line)
{
    if (!transcript->log)
        return;
    if (direction == TO_BOT ||
        has_room(transcript, direction == FROM_BOT ? &transcript->output : &transcript->errors,
                 line)) {
        write_line(transcript, direction, line);
    } else if (direction == FROM_BOT) {
        size_t length = utf8_start(line, strnlen(line, sizeof transcript->unlogged - 1));
        memcpy(transcript->unlogged, line, length);
        transcript->unlogged[length] = '\0';
    }
}

void transcript_keep_reply(struct transcript *transcript)
{
    if (transcript->output.left_out == 0)
        return;
    write_line(transcript, FROM_BOT, transcript->unlogged);
    transcript->output.left_out -= strlen(transcript->unlogged) + 1;
    transcript->unlogged[0] = '\0';
}

static void renew(struct transcript *transcript, struct allowance *allowance, const char *stream)
{
    if (allowance->left_out > 0) {
        char line[128];
        snprintf(line, sizeof line, "[about %" PRIu64 " bytes of standard %s were left out]",
                 allowance->left_out, stream);
        write_line(transcript, FROM_ERRORS, line);
    }
    *allowance = (struct allowance){0};
}

void transcript_end_game(struct transcript *transcript)
{
    renew(transcript, &transcript->output, "output");
    renew(transcript, &transcript->errors, "error");
}
