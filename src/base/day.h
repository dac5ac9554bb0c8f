/* Days of the calendar. */
#ifndef BASE_DAY_H
#define BASE_DAY_H

#include <stdbool.h>

struct day {
    int number; /* one more for each day */
    char text[sizeof "2026-12-31"];
};

/* Reads YYYY-MM-DD. False if it is anything else, or no such day exists. */
bool day_read(struct day *day, const char *text);

/* In the user's time zone. */
struct day day_today(void);

#endif
