/* gridgames train GAME [KEY=VALUE]...: the computer learns a game by playing itself. */
#include "arena/worker_pool.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/signals.h"
#include "base/system.h"
#include "commands/commands.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "train/crew.h"
#include "train/final_match.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_MINUTES = 5, MOST_MINUTES = 100000, PATIENCE_AT_THE_START = 30 };
/* The most stays below 1 GiB, the largest learned file that `ai` reads. */
enum { KILOBYTE = 1000, MOST_KILOBYTES = 1000000 };

/* ---- The flags ---- */

static bool read_minutes(const char *text, double *minutes, struct problems *problems)
{
    char *copy = duplicate(text);
    char *comma = strchr(copy, ',');
    if (comma && strlen(comma) < strlen(",000")) /* a decimal comma */
        *comma = '.';
    char *end;
    *minutes = strtod(copy, &end);
    bool is_valid =
        !*end && !copy[strspn(copy, DIGITS ".")] && *minutes > 0 && *minutes <= MOST_MINUTES;
    free(copy);
    return is_valid ||
           add_error(problems,
                     _("--minutes cannot be \"%s\"; it takes a number up to %d, as in 5 or 0.5"),
                     text, MOST_MINUTES);
}

static bool read_flags(struct practice *practice, const struct arguments *arguments,
                       struct problems *problems)
{
    const char *text = arguments_value(arguments, FLAG_MINUTES);
    const char *output = practice->student->output = arguments_value(arguments, FLAG_OUTPUT);
    double minutes = USUAL_MINUTES;
    uint64_t jobs = (uint64_t)(count_cores() < MAX_JOBS ? count_cores() : MAX_JOBS);
    uint64_t kilobytes = 0;
    if (text && arguments_value(arguments, FLAG_GAMES))
        return add_error(problems, _("%s cannot go with %s"), "--minutes", "-n");
    if (output && (!*output || strcmp(output, "-") == 0))
        return add_error(problems, _("--output needs the name of a file"));
    if ((text && !read_minutes(text, &minutes, problems)) ||
        !arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &practice->games_wanted,
                          problems) ||
        !arguments_number(arguments, FLAG_JOBS, 1, MAX_JOBS, &jobs, problems) ||
        !arguments_number(arguments, FLAG_SIZE, 1, MOST_KILOBYTES, &kilobytes, problems))
        return false;
    practice->student->most_size = kilobytes ? (size_t)kilobytes * KILOBYTE : SIZE_MAX;
    practice->jobs = (int)jobs;
    practice->seconds = practice->games_wanted ? 0 : 60 * minutes * (1 - FINAL_MATCH_SHARE);
    return arguments_seed(arguments, &practice->student->seed, problems);
}

/* ---- The result ---- */

static json_t *to_json(double number)
{
    return isfinite(number) ? json_real(round(number * 1e4) / 1e4) : json_null();
}

static void print_json(const struct practice *practice, const struct final_match *match,
                       const char *file)
{
    struct estimate score =
        match->is_complete ? sample_share(match->sample) : (struct estimate){NAN, NAN};
    output_json_line(must(json_pack("{sI so sb so so}", "games", (json_int_t)practice->games,
                                    "file", json_text(file), "kept", match->is_won, "score",
                                    to_json(score.value), "margin", to_json(score.error))));
}

static void add_verdict(struct buffer *text, const struct student *student,
                        const struct final_match *match)
{
    if (match->is_won && !student->is_on_shelf)
        buffer_add(text, _("It plays better. To use it, set the option \"learned\" of ai to:"));
    else if (match->is_won)
        buffer_add(text, _("It plays better, so from now on the computer uses:"));
    else if (match->is_complete)
        buffer_add(text,
                   _("It does not play clearly better, so it is not used. Training goes on from:"));
    else
        buffer_add(text, _("It has not been tested, so it is not used. The same command goes on "
                           "from:"));
}

static void print_text(const struct practice *practice, const struct final_match *match,
                       const char *file)
{
    struct buffer text = {0};
    struct estimate score = sample_share(match->sample);
    practice_describe(practice, practice->games, &text);
    buffer_add(&text, "\n");
    if (match->is_complete) {
        buffer_printf(
            &text,
            _("Against the computer as it was: %.0f%% in %.0f games (likely %.0f%% to %.0f%%)."),
            100 * score.value, 2 * match->sample.count, 100 * fmax(score.value - score.error, 0),
            100 * fmin(score.value + score.error, 1));
        buffer_add(&text, "\n");
    }
    add_verdict(&text, practice->student, match);
    buffer_printf(&text, "\n%s\n", file);
    output_columns(stdout, text.data, "");
    buffer_free(&text);
}

/* ---- Training ---- */

/* Only to see that it neither crashes nor hangs. Its errors will come again. */
static bool rehearse_opening(void *student, uint64_t number, struct gg_text *why)
{
    (void)number;
    (void)why;
    ((struct student *)student)->is_rehearsing = true;
    student_open(student, NULL);
    return true;
}

static enum status open_student(struct student *student, struct problems *problems)
{
    struct job rehearsal = {
        student->game->plugin->name, 1, 1, 1, PATIENCE_AT_THE_START, rehearse_opening,
        .context = student};
    if (!student_claim(student, problems) || !crew_run(&rehearsal, &(uint64_t){0}, problems) ||
        signals_interrupted())
        return STATUS_FAILED;
    if (!student_open(student, problems))
        return STATUS_USAGE;
    size_t least = student->most_size < SIZE_MAX ? student_least_size(student) : 0;
    if (least < student->most_size)
        return STATUS_DONE;
    add_error(problems, _("--size is too small; for this game it must be over %zu"),
              (least + KILOBYTE - 1) / KILOBYTE);
    return STATUS_USAGE;
}

/* What has been learned is saved first, also after an error. After a request to stop, the match is
   short, and a second request skips it. */
static enum status learn_and_test(struct practice *practice, bool as_json,
                                  struct problems *problems)
{
    struct student *student = practice->student;
    struct final_match match = {0};
    bool is_sound = practice_run(practice, problems);
    if (!is_sound && practice->games == 0)
        return STATUS_FAILED;
    bool is_hurried = signals_interrupted();
    signals_put_off();
    const char *file = student_save(student, false, is_sound ? problems : NULL);
    if (!is_sound || !file || !final_match_play(&match, practice, file, is_hurried, problems) ||
        (match.is_won && !(file = student_save(student, true, problems))))
        return STATUS_FAILED;
    (as_json ? print_json : print_text)(practice, &match, file);
    return STATUS_DONE;
}

enum status command_train(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems)
{
    struct plan plan;
    struct request request;
    struct student student = {installation, &plan.game};
    struct practice practice = {&student};
    if (!read_flags(&practice, arguments, problems) ||
        !arguments_request(arguments, PLAN_TRAINING, &request, problems))
        return STATUS_USAGE;
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, installation, &request, problems)) {
        signals_catch();
        status = open_student(&student, problems);
    }
    print_problems(problems);
    if (status == STATUS_DONE)
        status = learn_and_test(&practice, arguments_value(arguments, FLAG_JSON), problems);
    student_close(&student);
    plan_free(&plan);
    return status;
}
