/* The one place where errors and warnings are printed. */
#ifndef DISPLAY_PRINT_PROBLEMS_H
#define DISPLAY_PRINT_PROBLEMS_H

#include "base/problems.h"

/* Writes them to standard error, harmless whatever they quote, and leaves the list empty. */
void print_problems(struct problems *problems);

/* Has `make_way` called before printing, so that a full screen can step aside. NULL ends it. */
void print_problems_after(void (*make_way)(void));

#endif
