/* What the cursor does: it is steered, it picks cells, and in the end it stands for a line. */
#ifndef DISPLAY_SCREEN_AIMING_H
#define DISPLAY_SCREEN_AIMING_H

#include "display/screen/state.h"

/* Keeps the cursor on the grid that is aimed at, if there is one. */
void aiming_place_cursor(struct screen *screen);
/* Forgets the picked cells. It needs a picture. */
void aiming_start_again(struct screen *screen);

/* The rest is for a screen that is aiming. */

/* Returns whether the key belongs to the cursor. */
bool aiming_steer(struct screen *screen, const struct key *key);
void aiming_follow_typing(struct screen *screen);

/* Returns false if Enter is for the line that is typed. Otherwise it sets the answer that the
   cursor has made, or NULL if there is none yet. */
bool aiming_enter(struct screen *screen, const char **answer);
/* Returns such an answer. */
const char *aiming_click(struct screen *screen, const struct key *key);

/* What is picked and aimed at so far, as it could be typed. */
void aiming_describe(const struct screen *screen, struct gg_text *text);

#endif
