/* Shows a referee's game on a display, as one viewer may see it. */
#ifndef PLAY_PRESENTER_H
#define PLAY_PRESENTER_H

#include "core/referee.h"
#include "display/display.h"

struct presenter {
    struct display *display;
    struct referee *referee;
    const char *names[GG_MAX_SEATS];
    int viewer;      /* a seat, or GG_NOBODY for a spectator */
    bool all_seeing; /* secrets are shown throughout */
    bool stale;      /* the position has changed since it was shown */
    const char *title;
    struct gg_text score; /* of the series, or empty */
    struct scene scene;
    struct pool pool;
    struct problems *problems;
};

/* The presenter borrows the display and the referee. */
void presenter_init(struct presenter *presenter, struct display *display, struct referee *referee,
                    struct problems *problems);
void presenter_free(struct presenter *presenter);

void presenter_name_seats(struct presenter *presenter, const struct player *const *players);

GG_PRINTF(2, 3) void presenter_say(struct presenter *presenter, const char *format, ...);
void presenter_show_rules(struct presenter *presenter, enum occasion occasion);

/* Brings `scene` up to date. Once the game has a result, that includes its secrets. */
void presenter_capture(struct presenter *presenter);

/* Captures the position, and shows it. */
void presenter_show(struct presenter *presenter, enum occasion occasion);

/* Shows the position if it is stale. */
void presenter_refresh(struct presenter *presenter);

/* Announces the latest move. */
void presenter_tell_move(struct presenter *presenter);

void presenter_tell_result(struct presenter *presenter);

#endif
