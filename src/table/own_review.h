/* The review that the ending offers, of the game that has just been played. */
#ifndef TABLE_OWN_REVIEW_H
#define TABLE_OWN_REVIEW_H

#include "table/play.h"

/* Afterwards it shows the ending again. False with an error. */
bool own_review_show(struct play *play, struct presenter *usual);

#endif
