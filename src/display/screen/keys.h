/* Waits for keys and clicks. */
#ifndef DISPLAY_SCREEN_KEYS_H
#define DISPLAY_SCREEN_KEYS_H

#include "display/screen/input.h"

/* Paints and sleeps until there is a key, or the clock reaches `deadline` (0 for never). */
struct key key_await(struct screen *screen, double deadline);

#endif
