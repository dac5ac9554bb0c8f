/* Puts moves and results into words for people. */
#ifndef SESSION_COMMENTARY_H
#define SESSION_COMMENTARY_H

#include "referee/game.h"
#include "referee/result.h"

/* Whom the words are for. */
struct audience {
    const char *const *names; /* of the seats */
    int you;                  /* the seat that is spoken to, or GG_NOBODY */
};

/* The rules in force, or else the game's summary. */
void commentary_rules(const struct game *game, struct gg_text *text);
void commentary_move(const struct game *game, const struct gg_event *event,
                     struct audience audience, struct gg_text *text);
/* Its last line is the verdict. `view` is of the last position, and `detail` is a forfeit's. */
void commentary_result(const struct game *game, const void *view, const struct result *result,
                       struct audience audience, const char *detail, struct gg_text *text);

#endif
