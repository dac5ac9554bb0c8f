/*
 * The terminals of a game with guests. Whenever the game waits for one of them, the party listens
 * to all: so people can talk, read the rules, leave and come back at any time.
 */
#ifndef TABLE_PARTY_H
#define TABLE_PARTY_H

#include "table/play.h"

/* Gives the guests' presenters their displays. It borrows the play. */
struct party *party_open(struct play *play);
/* Says goodbye. The party may be NULL. */
void party_close(struct party *party);

/* GG_QUIT or GG_FAILED once something has ended the party while it waited; otherwise 0. The next
   three return the same. */
int party_stop(const struct party *party);

/* Waits until every guest is there, and has answered the record of the game in hand if that is
   over. The first time, it shows the invitations. */
int party_gather(struct party *party);
int party_await_presence(struct party *party, const struct presenter *presenter);
/* Before a program's move: says who is thinking, and gives people time to follow the news. */
int party_pace(struct party *party, bool has_news);

bool party_is_present(const struct party *party, const struct presenter *presenter);

/* As `ask` of the display, which is one of the party's. A guest who is lost gives NULL. */
const char *party_ask(struct party *party, const struct display *display,
                      const struct question *question, struct gg_text *why);

/* As session_step(). The party goes on listening while a bot thinks. */
int party_step_program(struct party *party);

/* Tells the guests if the game can no longer be saved, or can again. */
void party_tell_of_saving(struct party *party);

/* After a game. A guest who is away gets the record on coming back. */
void party_send_records(struct party *party);
/* Waits a moment for those who are there to confirm it. */
bool party_has_delivered_records(struct party *party);

#endif
