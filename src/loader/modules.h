/*
 * Libraries that only a few commands need are linked into modules, which lie beside the plugins.
 * GnuTLS alone needs seven more, and they would slow down every start and every fork().
 */
#ifndef LOADER_MODULES_H
#define LOADER_MODULES_H

#include "base/problems.h"

/* Loads NAME.module for good, and returns its symbol. NULL, with an error that names `library`. */
const void *module_load(const char *name, const char *symbol, const char *library,
                        struct problems *problems);

#endif
