/* The page in which a guest plays or watches. It is the same for every game and every seat. */
#ifndef DISPLAY_BROWSER_PLAY_PAGE_H
#define DISPLAY_BROWSER_PLAY_PAGE_H

#include "base/buffer.h"

/* Call it with that language in use. The nonce lets the page's own script and style through. */
void play_page_add(struct buffer *page, const char *language, const char *nonce);

#endif
