/* The words that people type in place of a move, and yes and no. The English ones always work. */
#ifndef BASE_PROMPT_WORDS_H
#define BASE_PROMPT_WORDS_H

#include "gridgames.h"

/* The word that the answer is, in any letter case or width. `argument`, unless NULL, is set to
   what follows the word. */
enum gg_word prompt_word_read(const char *answer, const char **argument);

/* Its msgid. */
const char *prompt_word_name(enum gg_word word);

/* Whether a move of this name would be taken for a word in every language. Words that came after
 * the first release give way to a move. */
bool prompt_word_is_reserved(const char *name);

/* Adds a line for each word, with a tab before what it does. */
void prompt_words_list(struct gg_text *text);
/* The same for the word that talks to other terminals, and for all that work out of turn. */
void prompt_words_list_say(struct gg_text *text);
void prompt_words_list_out_of_turn(struct gg_text *text);

/* That word, translated; and what the answer says with it, or NULL if it starts otherwise. */
const char *prompt_word_say(void);
const char *answer_after_say(const char *answer);

/* 1 for yes, 0 for no, and otherwise -1. */
int answer_yes_or_no(const char *answer);

/* Whether it asks for the review of a game that has ended. */
bool answer_is_review(const char *answer);

#endif
