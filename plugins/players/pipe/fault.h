/* Why a bot has not answered. The first line of a forfeit goes into the record, so it is English
   and holds no measurement. */
#ifndef PIPE_FAULT_H
#define PIPE_FAULT_H

#include "bot.h"

enum { DYING_MS = 500 }; /* for a bot whose pipes have closed to end as well */

/* Turns a channel's trouble into an enum gg_answer. `allowed` is the time that the bot had. */
int fault_explain(struct bot *bot, enum channel_status status, int allowed, struct gg_text *why);

#endif
