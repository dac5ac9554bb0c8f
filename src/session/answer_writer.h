/* Writes the lines of `analyze`. Like records, they are joined from pieces for the sake of speed.
 */
#ifndef SESSION_ANSWER_WRITER_H
#define SESSION_ANSWER_WRITER_H

#include "base/buffer.h"

struct referee;

/* What the players have said of the referee's position. */
struct answer {
    int best; /* an index into the legal moves; less than 0 if there is none */
    enum gg_worth worth;
    const float *chances; /* as in struct gg_advice, or NULL */
};

/* The referee keeps a history. */
void answer_write_move(struct referee *referee, const struct answer *answer, struct buffer *out);
void answer_write_json(struct referee *referee, const struct answer *answer, struct buffer *out);

void answer_write_error(const char *error, bool as_json, struct buffer *out);

#endif
