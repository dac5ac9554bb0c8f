/* Puts users' text into a page so that it stays text, and within a size. */
#ifndef REPORTS_WEB_HTML_H
#define REPORTS_WEB_HTML_H

#include "base/json.h"

/* In bytes of the page. A short name is for where each player's name comes once for each player. */
enum { HTML_NAME_SIZE = 200, HTML_SHORT_NAME_SIZE = 36, HTML_MESSAGE_SIZE = 1000 };

/* Fit for an element or a quoted attribute. What would take over `most` bytes ends in an ellipsis.
 */
void html_add_text(struct buffer *page, const char *text, size_t most);

/* A whole element, such as "h2" or "p class=note", around one of the program's own messages. */
void html_add_element(struct buffer *page, const char *tag, const char *message);

/* Fit for a script element. It releases the value. */
void html_add_json(struct buffer *page, json_t *value);

#endif
