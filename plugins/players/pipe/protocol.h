/* The lines of the pipe protocol, version 1. See gridgames-protocol(7). */
#ifndef PIPE_PROTOCOL_H
#define PIPE_PROTOCOL_H

#include "channel.h"

void protocol_greet(struct channel *channel, const struct gg_table *table);
void protocol_start(struct channel *channel, const struct gg_table *table,
                    const struct gg_seating *seating);
void protocol_played(struct channel *channel, const struct gg_event *event);
void protocol_boards(struct channel *channel, const struct gg_table *table,
                     const struct gg_turn *turn);
void protocol_status(struct channel *channel, struct gg_status *status, const struct gg_turn *turn);
void protocol_clock(struct channel *channel, int left, int increment);
void protocol_go(struct channel *channel, const struct gg_table *table, const struct gg_turn *turn,
                 uint64_t id, int milliseconds);
void protocol_result(struct channel *channel, int seats, int seat, const int *scores, bool gave_up);
void protocol_quit(struct channel *channel);

enum reply_kind { REPLY_IGNORED, REPLY_READY, REPLY_REFUSE, REPLY_MOVE, REPLY_UNKNOWN };

struct reply {
    enum reply_kind kind;
    uint64_t id;      /* that the line starts with, or 0 */
    const char *text; /* the move, the name, the reason or the unknown line; within the line */
};

/* Trims the line in place. */
struct reply protocol_parse(char *line);

/* The move with this ID at the end of a REPLY_UNKNOWN, if it has one; else the reply as it is. */
struct reply protocol_find_move(struct reply reply, uint64_t id);

bool protocol_is_info(const struct reply *reply);

/* Whether a REPLY_MOVE is "resign", in any letter case. */
bool protocol_is_resignation(const struct reply *reply);

#endif
