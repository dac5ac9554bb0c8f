/* Shows a referee's game on a display, as one viewer may see it, and lends players the console. */
#ifndef SITTING_STAGE_H
#define SITTING_STAGE_H

#include "display/display.h"
#include "referee/referee.h"

/* Whoever knows how to save what is on the stage. */
struct saver {
    /* As the console's `save`. */
    void (*save)(struct saver *saver, const char *path);
    /* The position has changed. */
    void (*keep_up)(struct saver *saver);
};

struct stage {
    struct gg_console console;
    struct display *display;
    struct referee *referee;
    const char *names[GG_MAX_SEATS];
    int viewer;      /* a seat, or GG_NOBODY for a spectator */
    bool all_seeing; /* secrets are shown throughout */
    bool stale;      /* the position has changed since it was shown */
    const char *title;
    struct gg_text score; /* of the series, or empty */
    struct saver *saver;  /* NULL where nothing can be saved */
    struct scene scene;
    struct pool pool;
};

/* The stage borrows the display and the referee. */
void stage_init(struct stage *stage, struct display *display, struct referee *referee);
void stage_free(struct stage *stage);

void stage_name_seats(struct stage *stage, const struct player *const *players);

GG_PRINTF(2, 3) void stage_say(struct stage *stage, const char *format, ...);
void stage_show_rules(struct stage *stage, enum occasion occasion);

/* Shows the position. Once the game has a result, that includes its secrets. */
void stage_show(struct stage *stage, enum occasion occasion);

/* Shows the position if it is stale. */
void stage_refresh(struct stage *stage);

/* Announces the latest move. */
void stage_tell_move(struct stage *stage);

void stage_tell_result(struct stage *stage);

#endif
