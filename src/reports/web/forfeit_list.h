/* A player's forfeits, by cause. Each count stands only beside what all those games had. */
#ifndef REPORTS_WEB_FORFEIT_LIST_H
#define REPORTS_WEB_FORFEIT_LIST_H

#include "base/buffer.h"
#include "reports/stats/forfeits.h"

/* Adds nothing if there are none. Its reasons and standard error share `size` bytes. */
void forfeit_list_add(struct buffer *page, const struct forfeits *forfeits, size_t size);

#endif
