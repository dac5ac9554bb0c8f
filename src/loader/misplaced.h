/* Finds what was meant as a plugin or a part of one, but lies where the catalog does not look. */
#ifndef LOADER_MISPLACED_H
#define LOADER_MISPLACED_H

#include "loader/catalog.h"

/* Adds a warning for each, with what to do. */
void misplaced_warn(const struct catalog *catalog, struct problems *problems);

#endif
