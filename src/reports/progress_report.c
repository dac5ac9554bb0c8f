#include "reports/progress_report.h"

#include "base/i18n.h"

const char *progress_describe_par(struct pool *pool, struct par par)
{
    if (par.score != 1)
        return pool_printf(pool, PLURAL("%d point", "%d points", par.score), par.score);
    return pool_printf(pool, PLURAL("%d move", "%d moves", par.moves), par.moves);
}

const char *progress_describe_daily(struct pool *pool, struct daily daily)
{
    if (daily.end == DAILY_GIVEN_UP)
        return _("given up");
    struct buffer text = {0};
    if (daily.par.moves > 0)
        /* TRANSLATORS: as in "12 moves, par 9". Par is what the computer has done. */
        buffer_printf(&text, _("%s, par %d"), progress_describe_par(pool, daily.result),
                      daily.par.score != 1 ? daily.par.score : daily.par.moves);
    else if (daily.misses == 0)
        buffer_add(&text, _("solved at the first try"));
    else
        buffer_printf(&text, _("solved at try %d"), daily.misses + 1);
    const char *words = pool_keep(pool, buffer_release(&text));
    return daily.hints > 0 ? pool_printf(pool, _("%s, with help"), words) : words;
}

const char *progress_line_to_share(struct pool *pool, const struct progress *progress,
                                   const char *person, const char *rules, const char *title,
                                   struct day day)
{
    const char *result =
        progress_describe_daily(pool, progress_daily(progress, person, rules, day));
    int streak = progress_streak(progress, person, day).days;
    if (streak > 0)
        result = pool_printf(pool, _("%s, streak %d"), result, streak);
    return pool_printf(pool, "%s %s %s: %s", PACKAGE, day.text, title, result);
}

const char *progress_describe_ladder(struct pool *pool, int beaten)
{
    if (beaten == LADDER_TOP)
        return _("You have climbed the whole ladder!");
    return pool_printf(pool, _("Your next opponent on the ladder has strength %d of %d."),
                       beaten + 1, LADDER_TOP);
}
