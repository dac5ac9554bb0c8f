/* Waiting for keys and clicks, and typing with them. */
#ifndef DISPLAY_SCREEN_KEYS_H
#define DISPLAY_SCREEN_KEYS_H

#include "display/screen/screen.h"

/* Paints and sleeps until there is a key, or the clock reaches `deadline` (0 for never). A click on
   a button comes as that button, and anything else as one that has only its key. */
struct button keys_await(struct screen *screen, double deadline);
/* Applies a key to the line that is being typed. */
void keys_edit(struct buffer *typed, const struct key *key);
/* Clears the line that has been typed, and returns it: trimmed, and valid until the next. */
const char *keys_take_line(struct screen *screen);

#endif
