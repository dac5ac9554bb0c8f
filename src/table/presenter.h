/* Keeps one display up to date with a session, as one viewer may see it. */
#ifndef TABLE_PRESENTER_H
#define TABLE_PRESENTER_H

#include "display/display.h"
#include "display/spoken_grids.h"
#include "session/session.h"

struct presenter {
    /* Set by the owner, and borrowed: */
    struct display *display;
    struct session *session;
    const char *title; /* harmless */
    int seat;          /* whose view is shown, or GG_NOBODY for a spectator's */
    bool sees_all;     /* secrets are shown throughout */
    unsigned seats;    /* a bit for each whose person is at this display */
    int people;        /* how many those are */

    bool stale;                  /* the position has changed since it was shown */
    bool is_alone;               /* nobody else plays here, so that seat is "you" */
    bool shades;                 /* the person has asked for that */
    struct gg_text rules;        /* while they stay beside the board; or empty */
    struct gg_text score;        /* or empty; the display sees a change at once */
    struct picture_chart *chart; /* borrowed; or NULL */
    struct gg_aim better;        /* the cells of a move that would have been better than the last */
    int better_grid;
    struct seat_names names; /* once it has its own */
    struct picture_captions captions;
    struct picture picture; /* the latest, which the display may have borrowed */
};

void presenter_free(struct presenter *presenter);

static inline bool presenter_has_seat(const struct presenter *presenter, int seat)
{
    return seat != GG_NOBODY && (presenter->seats >> seat & 1);
}

/* Names the seats for this viewer, from an identity for each. */
void presenter_identify(struct presenter *presenter, const struct identity *seats);
/* The seat's name within a sentence. */
const char *presenter_name(const struct presenter *presenter, int seat);
/* For questions and results, where the plain display keeps the names that scripts know: the seat's
   name within a sentence, and standing alone. */
const char *presenter_formal_name(const struct presenter *presenter, int seat);
const char *presenter_label(const struct presenter *presenter, int seat);
/* The same with more than a bare symbol, for somebody who is not there yet. */
void presenter_add_full_name(const struct presenter *presenter, int seat, struct gg_text *text);
/* Whether the seat is spoken to as "you". */
bool presenter_is_you(const struct presenter *presenter, int seat);

GG_PRINTF(2, 3) void presenter_say(struct presenter *presenter, const char *format, ...);
/* Passes on talk. The speaker is NULL for the people at this display. */
void presenter_quote(struct presenter *presenter, const char *speaker, const char *remark);
/* Says them, and leaves the list empty. */
void presenter_tell_problems(struct presenter *presenter, struct problems *problems);
/* Shows the rules where they will not scroll away, if the display has such a place. */
void presenter_offer_rules(struct presenter *presenter);
void presenter_withdraw_rules(struct presenter *presenter);
void presenter_show_rules(struct presenter *presenter);

/* Takes a new picture, and shows it. */
void presenter_show(struct presenter *presenter, enum occasion occasion);

/* Shows the position if it is stale. */
void presenter_refresh(struct presenter *presenter);

/* Puts a part of the grids into words. For PART_CHANGES, the last move comes first. */
void presenter_tell_part(struct presenter *presenter, enum grid_part part, const char *name);

/* Announces the latest move. */
void presenter_tell_move(struct presenter *presenter);
void presenter_tell_result(struct presenter *presenter);

/* Moves the cursor, if there is one, to the legal move with this index. */
void presenter_point_at(struct presenter *presenter, int move, bool aimed);
/* Turns shading on or off, or for a screen reader names the cells. False if there is none now. */
bool presenter_toggle_shade(struct presenter *presenter);
/* Shows advice to play the legal move with this index. */
void presenter_show_advice(struct presenter *presenter, int move, const struct gg_advice *advice);

/* Adds the cells of the legal move with this index to `better`. For a session without players. */
void presenter_note_better(struct presenter *presenter, int move);

#endif
