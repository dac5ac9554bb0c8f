#include "train/practice.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "display/progress_bar.h"
#include "train/crew.h"

#include <langinfo.h>
#include <math.h>
#include <string.h>

enum { PATIENCE = 10, SECONDS_BETWEEN_SAVES = 30 };

static void add_curve(const struct practice *practice, struct buffer *text)
{
    static const char *const blocks[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const marks[] = {"_", "_", ".", ".", "-", "-", "'", "'"};
    bool has_blocks = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    double lowest = 0;
    double highest = 1;
    for (int i = 0; i < practice->rounds; i++) {
        lowest = fmin(lowest, practice->strengths[i]);
        highest = fmax(highest, practice->strengths[i]);
    }
    for (int i = 0; i < practice->rounds; i++) {
        long height = lround(7 * (practice->strengths[i] - lowest) / (highest - lowest));
        buffer_add(text, (has_blocks ? blocks : marks)[height]);
    }
}

void practice_describe(const struct practice *practice, uint64_t games, struct buffer *text)
{
    buffer_printf(text, PLURAL("%ju game", "%ju games", games), (uintmax_t)games);
    if (practice->rounds == 0)
        return;
    buffer_add(text, "  ");
    add_curve(practice, text);
    buffer_add(text, " ");
    if (practice->progress.counts_moves)
        buffer_printf(text, _("mean moves %.0f"), -practice->progress.strength);
    else if (practice->student->game->seats == 1)
        buffer_printf(text, _("mean score %.0f"), practice->progress.strength);
    else
        buffer_printf(text, _("%+.0f Elo"), practice->progress.strength);
}

struct course {
    struct practice *practice;
    struct progress_bar bar;
    struct stopwatch stopwatch;
    struct problems *problems;
    double saved_at;
    bool has_failed; /* to save */
};

static bool play_one(void *context, uint64_t number, struct gg_text *why)
{
    const struct student *student = ((struct course *)context)->practice->student;
    return student->trainer->practise(student->training, number, crew_goes_on, why);
}

static double share_done(struct course *course, uint64_t games)
{
    const struct practice *practice = course->practice;
    double seconds = stopwatch_read(&course->stopwatch);
    return practice->games_wanted ? (double)games / (double)practice->games_wanted
                                  : seconds / practice->seconds;
}

/* So that a kill or a power cut loses little. */
static bool save_if_due(struct course *course)
{
    if (course->has_failed || course->stopwatch.seconds - course->saved_at < SECONDS_BETWEEN_SAVES)
        return !course->has_failed;
    course->saved_at = course->stopwatch.seconds;
    course->has_failed = !student_save(course->practice->student, false, course->problems);
    return !course->has_failed;
}

static enum order watch(void *context, uint64_t done)
{
    struct course *course = context;
    const struct practice *practice = course->practice;
    double share = share_done(course, practice->games + done);
    if (progress_bar_is_due(&course->bar)) {
        struct buffer label = {0};
        practice_describe(practice, practice->games + done, &label);
        progress_bar_show(&course->bar, fmin(share, 1), label.data);
        buffer_free(&label);
    }
    if (!save_if_due(course))
        return ORDER_BREAK_OFF;
    if (practice->games_wanted || share * ROUNDS < practice->rounds + 1)
        return ORDER_GO_ON;
    return share < 1 ? ORDER_FINISH : ORDER_BREAK_OFF;
}

static bool play_round(struct course *course, struct problems *problems)
{
    struct practice *practice = course->practice;
    const struct student *student = practice->student;
    uint64_t wanted = practice->games_wanted;
    uint64_t last =
        wanted ? (wanted * (uint64_t)(practice->rounds + 1) + ROUNDS - 1) / ROUNDS : UINT64_MAX / 2;
    struct job job = {student->game->plugin->name,
                      practice->jobs,
                      practice->games + 1,
                      last,
                      PATIENCE,
                      play_one,
                      watch,
                      course};
    uint64_t done;
    bool is_sound = crew_run(&job, &done, problems);
    practice->games += done;
    practice->progress = student->trainer->take_stock(student->training);
    practice->strengths[practice->rounds++] = practice->progress.strength;
    return is_sound;
}

bool practice_run(struct practice *practice, struct problems *problems)
{
    struct course course = {practice, progress_bar_start(0), stopwatch_start(), problems};
    bool is_sound = true;
    while (is_sound && practice->rounds < ROUNDS && share_done(&course, practice->games) < 1 &&
           !signals_interrupted())
        is_sound = play_round(&course, problems) && !course.has_failed;
    progress_bar_hide(&course.bar);
    return is_sound;
}
