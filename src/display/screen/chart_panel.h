/* A review's graph of the chances. A click on it goes to that move. */
#ifndef DISPLAY_SCREEN_CHART_PANEL_H
#define DISPLAY_SCREEN_CHART_PANEL_H

#include "display/screen/state.h"

/* The area includes its box. */
void chart_panel_paint(struct screen *screen, struct area area, const struct picture_chart *chart);

#endif
