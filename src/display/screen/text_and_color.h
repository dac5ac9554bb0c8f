/* Writing on the curses screen: UTF-8 text, and the colours. */
#ifndef DISPLAY_SCREEN_TEXT_AND_COLOR_H
#define DISPLAY_SCREEN_TEXT_AND_COLOR_H

#include "display/screen/screen.h"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

/* Sets up colour on the terminal's own background. Returns whether there is any. */
bool start_colors(void);

attr_t cell_attributes(const struct screen *screen, const struct picture_cell *cell);
attr_t preview_attributes(const struct screen *screen, bool legal);

/* Writes as much of one line as fits. Returns the column after it. */
int write_text(int row, int column, attr_t attributes, const char *text);

/* The cell's symbol, or as much of it as this terminal can keep in line. `spare` is for a copy. */
const char *cell_symbol(const struct screen *screen, const struct picture_cell *cell,
                        char spare[GG_NAME_SIZE]);

#endif
