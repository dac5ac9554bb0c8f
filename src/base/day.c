#include "base/day.h"

#include "base/text.h"

#include <stdlib.h>
#include <time.h>

/* Its years start in March, so that a leap day is the last of one. */
static int count_days(int year, int month, int day)
{
    year += 400 - (month < 3);
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           day;
}

bool day_read(struct day *day, const char *text)
{
    static const char form[] = "0000-00-00";
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? !text_is_digit(text[i]) : text[i] != form[i])
            return false;
    int year = (int)strtol(text, NULL, 10);
    int month = (int)strtol(text + 5, NULL, 10);
    int of_month = (int)strtol(text + 8, NULL, 10);
    day->number = count_days(year, month, of_month);
    memcpy(day->text, text, sizeof form);
    return month >= 1 && month <= 12 && of_month >= 1 &&
           day->number < count_days(year + month / 12, month % 12 + 1, 1);
}

struct day day_today(void)
{
    struct day day = {0};
    struct tm parts;
    tzset();
    if (localtime_r(&(time_t){time(NULL)}, &parts) &&
        strftime(day.text, sizeof day.text, "%Y-%m-%d", &parts) > 0)
        day.number = count_days(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
    return day;
}
