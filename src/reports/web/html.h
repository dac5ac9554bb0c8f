/* Puts users' text into a page so that it stays text, and within a size. */
#ifndef REPORTS_WEB_HTML_H
#define REPORTS_WEB_HTML_H

#include "base/json.h"

enum { HTML_MESSAGE_SIZE = 1000 }; /* bytes of the page */

enum html_keep { HTML_KEEP_START, HTML_KEEP_BOTH_ENDS, HTML_KEEP_END };

/* Fit for an element or a quoted attribute. Of what would take over `most` bytes, a part gives way
   to an ellipsis. */
void html_add_part(struct buffer *page, const char *text, size_t most, enum html_keep keep);

/* The same, keeping the start. */
void html_add_text(struct buffer *page, const char *text, size_t most);

/* A whole element, such as "h2" or "p class=note", around one of the program's own messages. */
void html_add_element(struct buffer *page, const char *tag, const char *message);

/* Fit for a script element. It releases the value. */
void html_add_json(struct buffer *page, json_t *value);

#endif
