/* Shows a referee's game on a display, as one viewer may see it. */
#ifndef SITTING_STAGE_H
#define SITTING_STAGE_H

#include "display/display.h"
#include "referee/referee.h"

struct stage {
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
};

/* The stage borrows the display and the referee. */
void stage_init(struct stage *stage, struct display *display, struct referee *referee);
void stage_free(struct stage *stage);

void stage_name_seats(struct stage *stage, const struct player *const *players);

GG_PRINTF(2, 3) void stage_say(struct stage *stage, const char *format, ...);
void stage_show_rules(struct stage *stage, enum occasion occasion);

/* Brings `scene` up to date. Once the game has a result, that includes its secrets. */
void stage_capture(struct stage *stage);

/* Captures the position, and shows it. */
void stage_show(struct stage *stage, enum occasion occasion);

/* Shows the position if it is stale. */
void stage_refresh(struct stage *stage);

/* Announces the latest move. */
void stage_tell_move(struct stage *stage);

void stage_tell_result(struct stage *stage);

#endif
