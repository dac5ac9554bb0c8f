/* What the files of the party share. */
#ifndef TABLE_PARTY_PRIVATE_H
#define TABLE_PARTY_PRIVATE_H

#include "base/language.h"
#include "display/next_line.h"
#include "net/guest_seat.h"
#include "table/party.h"

/* One terminal. */
struct member {
    struct presenter *presenter;
    const struct question *question; /* that it is being asked, borrowed; or NULL */
    enum reply reply;                /* to the latest, until it is taken */
    char *line;
    bool is_awaited;      /* even without a question, as when it is away */
    struct question idle; /* what it is shown without one; it has no text unless it is posed */
    struct gg_text idle_text;

    /* Only for a guest: */
    struct guest_seat *guest;
    int seat;
    char language[LANGUAGE_SIZE];
    bool has_left;      /* on purpose, the last time */
    bool lacks_record;  /* of the game in hand, which is over */
    bool holds_record;  /* it has that, but could not store it yet */
    bool knows_unsaved; /* it was last told that the game cannot be saved */
};

struct party {
    struct play *play;
    int count;
    struct member members[MOST_PRESENTERS]; /* in the order of the presenters */
    struct next_line own_line;
    bool has_begun; /* everybody has come once */
    bool has_had_guest;
    bool is_about_to_quit; /* the host, out of turn, and is being asked whether it is sure */
    int stop;
};

static inline bool member_is_present(const struct member *member)
{
    return !member->guest || member->guest->remote.link;
}

/* ---- party.c ---- */

/* Sees to all that has happened, or else waits for up to so many seconds (-1 for ever). False once
   the party has stopped. */
bool party_step(struct party *party, double seconds);
/* Poses a question, or withdraws it with NULL. Either way, an old reply is forgotten. */
void member_pose(struct member *member, const struct question *question);
/* Ends its question with a copy of the line, or for NULL with no answer. */
void member_reply(struct member *member, const char *line);

/* ---- party_guests.c ---- */

/* Sees to one piece of a guest's news. False if there is none. */
bool party_serve_guest(struct party *party, struct member *member);
void party_let_leave(struct party *party, struct member *member);

/* ---- party_idle.c ---- */

/* Tells those without a question who is being waited for, if that has changed. */
void party_pose_idle(struct party *party);
/* Takes a line as the answer to the member's question, or else does what it says. It is not
   `current` if it was typed at an earlier question. */
void party_hear(struct party *party, struct member *member, const char *line, bool is_current);

#endif
