/* Keeps one display up to date with a session, as one viewer may see it. */
#ifndef PLAY_PRESENTER_H
#define PLAY_PRESENTER_H

#include "core/session.h"
#include "display/display.h"

struct presenter {
    /* Set by the owner, and borrowed: */
    struct display *display;
    struct session *session;
    const char *title; /* harmless */
    int viewer;        /* a seat, or GG_NOBODY for a spectator */
    bool sees_all;     /* secrets are shown throughout */

    bool stale;             /* the position has changed since it was shown */
    struct gg_text score;   /* of the series, or empty; the display sees a change at once */
    struct picture picture; /* the latest, which the display may have borrowed */
};

void presenter_free(struct presenter *presenter);

GG_PRINTF(2, 3) void presenter_say(struct presenter *presenter, const char *format, ...);
void presenter_show_rules(struct presenter *presenter, enum occasion occasion);

/* Takes a new picture, and shows it. */
void presenter_show(struct presenter *presenter, enum occasion occasion);

/* Shows the position if it is stale. */
void presenter_refresh(struct presenter *presenter);

/* Announces the latest move. */
void presenter_tell_move(struct presenter *presenter);
void presenter_tell_result(struct presenter *presenter);

/* Shows advice to play the legal move with this index. */
void presenter_show_advice(struct presenter *presenter, int move, const struct gg_advice *advice);

#endif
