/* The words that people answer the host's questions with. The English ones always work. */
#ifndef BASE_ANSWER_H
#define BASE_ANSWER_H

#include <stdbool.h>

/* Whether the answer is just this msgid or its translation, in any letter case or width. */
bool answer_is(const char *answer, const char *word);

/* 1 for yes, 0 for no, and otherwise -1. */
int answer_yes_or_no(const char *answer);

#endif
