#include "protocol.h"

#include <inttypes.h>
#include <string.h>

#define BLANKS " \t\r"

static void add_word(struct channel *channel, const char *word)
{
    channel_add(channel, " ");
    channel_add(channel, word);
}

void protocol_greet(struct channel *channel, const struct gg_table *table)
{
    channel_add(channel, "gridgames 1");
    add_word(channel, table->game_name);
    const struct gg_option *options = table->plugin->options;
    for (size_t i = 0; options && options[i].name; i++) {
        add_word(channel, options[i].name);
        channel_add(channel, "=");
        channel_add(channel, table->options[i].text);
    }
    channel_end_line(channel);
}

void protocol_start(struct channel *channel, const struct gg_table *table,
                    const struct gg_seating *seating)
{
    channel_printf(channel, "start %d %d %" PRIu64, seating->seat + 1, table->seats, seating->seed);
    channel_end_line(channel);
}

void protocol_played(struct channel *channel, const struct gg_event *event)
{
    channel_add(channel, "played");
    add_word(channel, (const char[]){(char)('1' + event->seat), '\0'});
    add_word(channel, event->move);
    if (*event->outcome)
        add_word(channel, event->outcome);
    channel_end_line(channel);
}

struct board_writer {
    struct gg_canvas canvas;
    struct channel *channel;
};

static void write_board(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    struct channel *channel = ((struct board_writer *)canvas)->channel;
    channel_add(channel, "board");
    add_word(channel, grid->name);
    size_t size = (size_t)grid->rows * (size_t)(grid->columns + 1);
    char *next = channel_reserve(channel, size);
    if (!next)
        return;
    const struct gg_cell *cell = grid->cells;
    for (int row = 0; row < grid->rows; row++) {
        *next++ = row == 0 ? ' ' : '/';
        for (const struct gg_cell *end = cell + grid->columns; cell < end; cell++)
            *next++ = grid->roles[cell->role].code;
    }
    channel->queued += size;
    channel_end_line(channel);
}

void protocol_boards(struct channel *channel, const struct gg_table *table,
                     const struct gg_turn *turn)
{
    table->game->draw(table->rules, turn->view,
                      &(struct board_writer){{write_board}, channel}.canvas);
}

void protocol_status(struct channel *channel, struct gg_status *status, const struct gg_turn *turn)
{
    struct gg_text text = {0};
    status->write(status, turn, &text);
    char *rest;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        channel_add(channel, "status");
        add_word(channel, line);
        channel_end_line(channel);
    }
}

void protocol_clock(struct channel *channel, int left, int increment)
{
    channel_printf(channel, "clock %d %d", left, increment);
    channel_end_line(channel);
}

void protocol_go(struct channel *channel, const struct gg_table *table, const struct gg_turn *turn,
                 uint64_t id, int milliseconds)
{
    channel_printf(channel, "go %" PRIu64 " %d", id, milliseconds);
    char *start = channel_reserve(channel, (size_t)turn->count * (1 + GG_NAME_SIZE));
    if (!start)
        return;
    char *next = start;
    for (int i = 0; i < turn->count; i++) {
        *next++ = ' ';
        table->game->name(table->rules, turn->view, turn->moves[i], next);
        while (*next)
            next++;
    }
    channel->queued += (size_t)(next - start);
    channel_end_line(channel);
}

static const char *result_word(int seats, int seat, const int *scores, bool gave_up)
{
    const char *word = gave_up ? "loss" : "win";
    for (int other = 0; other < seats; other++) {
        if (scores[other] > scores[seat])
            return "loss";
        if (scores[other] == scores[seat] && other != seat)
            word = "draw";
    }
    return word;
}

void protocol_result(struct channel *channel, int seats, int seat, const int *scores, bool gave_up)
{
    channel_add(channel, "result");
    add_word(channel, result_word(seats, seat, scores, gave_up));
    for (int each = 0; each < seats; each++)
        channel_printf(channel, " %d", scores[each]);
    channel_end_line(channel);
}

void protocol_quit(struct channel *channel)
{
    channel_add(channel, "quit");
    channel_end_line(channel);
}

/* What follows the word at the start of the line, or NULL if the line starts otherwise. */
static const char *after_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(line, word, length) != 0 || (line[length] && !strchr(BLANKS, line[length])))
        return NULL;
    return line + length + strspn(line + length, BLANKS);
}

static struct reply parse_move(const char *line)
{
    enum { MOST_DIGITS = 18 };
    struct reply reply = {REPLY_UNKNOWN, 0, line};
    size_t digits = strspn(line, "0123456789");
    const char *move = line + digits + strspn(line + digits, BLANKS);
    for (size_t i = 0; digits <= MOST_DIGITS && i < digits; i++)
        reply.id = reply.id * 10 + (uint64_t)(line[i] - '0');
    if (digits == 0 || digits > MOST_DIGITS || move == line + digits || strpbrk(move, BLANKS))
        return reply;
    return (struct reply){REPLY_MOVE, reply.id, move};
}

struct reply protocol_parse(char *line)
{
    static const char bom[] = "\xef\xbb\xbf";
    if (strncmp(line, bom, strlen(bom)) == 0)
        line += strlen(bom);
    line += strspn(line, BLANKS);
    for (size_t length = strlen(line); length > 0 && strchr(BLANKS, line[length - 1]);)
        line[--length] = '\0';
    if (!*line || *line == '#' || strncmp(line, "info", strlen("info")) == 0)
        return (struct reply){REPLY_IGNORED, 0, line};
    const char *name = after_word(line, "ready");
    const char *reason = after_word(line, "refuse");
    if (name || reason)
        return (struct reply){name ? REPLY_READY : REPLY_REFUSE, 0, name ? name : reason};
    return parse_move(line);
}

struct reply protocol_find_move(struct reply reply, uint64_t id)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, id);
    for (const char *at = reply.text; reply.kind == REPLY_UNKNOWN && (at = strstr(at, digits));
         at++) {
        struct reply found = parse_move(at);
        if (found.kind == REPLY_MOVE && found.id == id)
            return found;
    }
    return reply;
}

bool protocol_is_info(const struct reply *reply)
{
    return reply->kind == REPLY_IGNORED && *reply->text && *reply->text != '#';
}

/* Not strcasecmp(), which in Turkish would miss the I. */
bool protocol_is_resignation(const struct reply *reply)
{
    const char *text = reply->text;
    for (const char *letter = "resign"; *letter; letter++, text++)
        if (*text != *letter && *text != *letter - 'a' + 'A')
            return false;
    return !*text;
}
