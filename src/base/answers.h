/* Reads the words that people type: in any letter case or width, in English or translated. */
#ifndef BASE_ANSWERS_H
#define BASE_ANSWERS_H

#include <stdbool.h>

/* What follows the word; NULL if the answer starts with another. */
const char *answer_after(const char *answer, const char *msgid);

/* Whether the answer is the word and nothing else. */
bool answer_is(const char *answer, const char *msgid);

/* 1 for yes, 0 for no, and otherwise -1. */
int answer_yes_or_no(const char *answer);

#endif
