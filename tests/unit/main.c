#include "main.h"

int main(void)
{
    Suite *suite = suite_create("unit");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 600); /* only a guard against hanging */
    add_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    srunner_free(runner);
    return 0; /* the TAP lines carry the results */
}
