/* A review's graph of the chances. The analyst takes a quick look at each position. */
#include "base/i18n.h"
#include "table/playback.h"

#include <math.h>
#include <stdlib.h>

/* Where secrets are sampled, a quick look is noisier. */
enum { CHART_EFFORT = 5, EFFORT_WITH_SECRETS = 20 };
enum { MOST_TURNINGS = 5, LEAST_TURN = CHART_TOP / 5 };

/* ---- Getting the figures ---- */

static void add_point(struct playback *playback, double value)
{
    struct picture_chart *chart = &playback->chart;
    playback->values[chart->count] = value;
    chart->points[chart->count++].move = (int)session_length(playback_session(playback));
}

/* The other's chances give the subject's only if there are two, and both know the same. A long game
   gets points at even steps. */
static bool wants_point(const struct playback *playback)
{
    const struct session *session = playback_session(playback);
    const struct picture_chart *chart = &playback->chart;
    bool tells = session_mover(session) == playback->subject ||
                 (session_seats(session) == 2 && !session_has_secrets(session));
    return tells && session_mover(session) != GG_NOBODY &&
           session_length(session) * (MOST_CHART_POINTS - 1) >=
               (size_t)chart->count * record_length(&playback->record);
}

static double final_value(const struct playback *playback)
{
    const struct record *record = &playback->record;
    if (record->seats == 1)
        return record->result.scores[0];
    enum standing standing = result_standing(&record->result, record->seats, playback->subject);
    return (double)standing / (double)STANDING_WIN;
}

/* A move that is not legal ends the graph. The replay names it when it gets there. */
static bool go_on(struct viewer *viewer, bool has_looked)
{
    struct playback *playback = playback_of(viewer);
    struct session *session = playback_session(playback);
    const struct record *record = &playback->record;
    for (; session_length(session) < record_length(record); has_looked = false) {
        if (!has_looked && wants_point(playback) &&
            advice_request(viewer, session, RUNNER_GRADE, NULL, NULL))
            return false;
        if (!session_follow_move(session, record, NULL))
            break;
    }
    if (record->result.end == END_RULES && session_mover(session) == GG_NOBODY)
        add_point(playback, final_value(playback));
    chart_end(viewer);
    return true;
}

bool chart_begin(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    playback->is_charting = true;
    playback->subject = playback->person == GG_NOBODY ? 0 : playback->person;
    bool samples = playback->record.seats > 1 && session_has_secrets(playback_session(playback));
    playback->activity.terms.effort = samples ? EFFORT_WITH_SECRETS : CHART_EFFORT;
    return go_on(viewer, false);
}

bool chart_take(struct viewer *viewer, int graded, const struct gg_grade *grade)
{
    struct playback *playback = playback_of(viewer);
    bool is_own = session_mover(playback_session(playback)) == playback->subject;
    if (graded > 0 && isfinite(grade->expected))
        add_point(playback, is_own ? grade->expected : 1 - grade->expected);
    return go_on(viewer, true);
}

/* ---- Heights and turning points ---- */

/* False if they are all the same. */
static bool set_heights(struct playback *playback)
{
    struct picture_chart *chart = &playback->chart;
    double low = 0;
    double high = 1;
    bool varies = false;
    for (int i = 0; playback->record.seats == 1 && i < chart->count; i++) {
        low = fmin(low, playback->values[i]);
        high = fmax(high, playback->values[i]);
    }
    for (int i = 0; i < chart->count; i++) {
        double share = fmin(1, fmax(0, (playback->values[i] - low) / (high - low)));
        chart->points[i].height = (int)lround(CHART_TOP * share);
        varies |= chart->points[i].height != chart->points[0].height;
    }
    return varies || playback->record.seats > 1;
}

/* Nobody's move raises their own chances; if it seems to, the quick look before it has missed
   something. That is no turning point, unless luck has a part. */
static int swing_at(const struct playback *playback, int index)
{
    const struct chart_point *point = &playback->chart.points[index];
    int rise = point->height - point[-1].height;
    if (session_has_secrets(playback_session(playback)) || playback->record.seats != 2 ||
        point->move - point[-1].move > 1)
        return abs(rise);
    return record_move(&playback->record, (size_t)point[-1].move).seat == playback->subject ? -rise
                                                                                            : rise;
}

/* Marks the largest swing that is left, if it reaches `least`; with `is_fall`, only a fall. */
static void mark_turning(struct playback *playback, int least, bool is_fall)
{
    struct chart_point *points = playback->chart.points;
    int best = 0;
    for (int i = 1; i < playback->chart.count; i++) {
        if (points[i].is_turning || swing_at(playback, i) < least ||
            (is_fall && points[i].height >= points[i - 1].height))
            continue;
        least = swing_at(playback, i) + 1;
        best = i;
    }
    points[best].is_turning = best > 0;
}

/* Whoever has lost wants to know where, even if it was little by little. */
static void find_turnings(struct playback *playback)
{
    const struct record *record = &playback->record;
    bool has_lost =
        record->seats > 1 && record->result.end != END_UNFINISHED &&
        result_standing(&record->result, record->seats, playback->subject) == STANDING_LOSS;
    if (has_lost)
        mark_turning(playback, LEAST_TURN / 4, true);
    for (int found = has_lost; found < MOST_TURNINGS; found++)
        mark_turning(playback, LEAST_TURN, false);
}

const struct chart_point *chart_next_turning(const struct playback *playback, size_t length)
{
    const struct picture_chart *chart = playback->activity.presenter.chart;
    const struct chart_point *first = NULL;
    for (int i = 0; chart && i < chart->count; i++) {
        const struct chart_point *point = &chart->points[i];
        if (point->is_turning && (size_t)point->move > length)
            return point;
        first = point->is_turning && !first ? point : first;
    }
    return first;
}

/* ---- In lines and in words ---- */

static const char *describe_value(struct playback *playback, const struct chart_point *point)
{
    return pool_keep(&playback->pool,
                     playback->record.seats == 1
                         ? formatted("%.0f", playback->values[point - playback->chart.points])
                         : formatted(_("%d%%"), point->height));
}

void chart_tell_turning(struct playback *playback, const struct chart_point *point)
{
    /* TRANSLATORS: as in "Turning point at move 12. Your chances: from 71% to 30%." */
    presenter_say(&playback->activity.presenter, _("Turning point at move %d. %s: from %s to %s."),
                  point->move, playback->chart.title, describe_value(playback, point - 1),
                  describe_value(playback, point));
}

static void draw_in_lines(const struct picture_chart *chart, struct buffer *text)
{
    enum { ROWS = 6, COLUMNS = 60 };
    for (int row = ROWS; row > 0; row--) {
        buffer_add(text, row == ROWS / 2 ? "+" : "|");
        for (int column = 0; column < COLUMNS; column++) {
            const struct chart_point *point =
                picture_chart_point(chart, column * (chart->length + 1) / COLUMNS);
            buffer_add(text, 2 * ROWS * point->height >= (2 * row - 1) * CHART_TOP ? "#" : " ");
        }
        buffer_add(text, "|\n");
    }
    buffer_printf(text, "0%*d\n", COLUMNS + 1, chart->length);
}

static void read_out(struct playback *playback, struct buffer *text)
{
    enum { PARTS = 4 };
    const struct picture_chart *chart = &playback->chart;
    const struct chart_point *told = NULL;
    for (int part = 0; part <= PARTS; part++) {
        const struct chart_point *point = picture_chart_point(chart, part * chart->length / PARTS);
        if (point == told)
            continue;
        buffer_add(text, told ? "; " : "");
        buffer_printf(text, _("%s at move %d"), describe_value(playback, point), point->move);
        told = point;
    }
}

static void tell_chart(struct playback *playback)
{
    struct presenter *presenter = &playback->activity.presenter;
    struct buffer text = {0};
    if (presenter->display->speaks)
        read_out(playback, &text);
    else
        draw_in_lines(&playback->chart, &text);
    presenter_say(presenter, "%s:\n%s", playback->chart.title, buffer_text(&text));
    buffer_free(&text);
    for (int i = 0; i < playback->chart.count; i++)
        if (playback->chart.points[i].is_turning)
            chart_tell_turning(playback, &playback->chart.points[i]);
}

static const char *make_title(struct playback *playback)
{
    const struct presenter *presenter = &playback->activity.presenter;
    if (playback->record.seats == 1)
        return _("Score to expect");
    if (presenter_is_you(presenter, playback->subject))
        return _("Your chances");
    return pool_printf(&playback->pool, _("Chances of %s"),
                       presenter_name(presenter, playback->subject));
}

/* The analyst is opened again for the mistakes, at its full strength. */
void chart_end(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    struct picture_chart *chart = &playback->chart;
    bool is_whole = session_length(presenter->session) == record_length(&playback->record);
    analyst_close(&viewer->analyst);
    playback->activity.terms.effort = 0;
    playback->is_charting = false;
    session_rewind(presenter->session, 0);
    if (!is_whole || chart->count < 2 || !set_heights(playback))
        return;
    chart->title = make_title(playback);
    chart->length = (int)record_length(&playback->record);
    find_turnings(playback);
    presenter->chart = chart;
    if (!presenter->display->redraws)
        tell_chart(playback);
}
