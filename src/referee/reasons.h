/* The reasons for forfeits are recorded in English. This puts them into the reader's language. */
#ifndef REFEREE_REASONS_H
#define REFEREE_REASONS_H

#include "base/buffer.h"

/* As forfeit_word(), for people. */
const char *reason_word(int answer);

/* For a forfeit's detail, of which it takes the first line. What it does not know stays as it is,
   such as a compiler's words. The caller frees the result. */
char *reason_translate(const char *detail);

/* What stands between a move that a bot has sent and why it was refused. */
#define REASON_ILLEGAL "\" is not a legal move. "

#endif
