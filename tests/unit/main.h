/* What every unit test program shares. */
#ifndef TESTS_UNIT_MAIN_H
#define TESTS_UNIT_MAIN_H

#include <check.h>

/* Each program defines this. */
void add_tests(TCase *tests);

#endif
