/* gridgames analyze GAME [KEY=VALUE]...: a filter, with an answer for each position. */
#include "base/i18n.h"
#include "base/signals.h"
#include "commands/commands.h"
#include "commands/output_files.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "referee/position.h"
#include "session/analysis.h"
#include "setup/analyst.h"
#include "setup/lineup.h"

#include <stdlib.h>
#include <unistd.h>

/* The rules and the players that answer one kind of position: ordinary, or on paper. Start one
   zeroed. */
struct analyzer {
    struct plan plan;
    struct lineup lineup;
    struct analyst analyst;
    struct analysis *analysis;
};

struct filter {
    const struct installation *installation;
    struct request request;
    uint64_t seed;
    bool as_json, searches;
    uint64_t top;
    const char *log_path;
    struct analyzer usual;
    struct analyzer solitaire; /* opened for the first position on paper */
    struct buffer answer;
    struct problems *problems;
};

static bool check_player(const struct player *player, bool must_grade, struct problems *problems)
{
    if (must_grade && !player->plugin->exported->get(GG_GRADER))
        return add_error(problems, _("%s cannot grade moves; with --top, name the computer"),
                         player->name);
    return !(player->traits & (GG_TRAIT_PERSON | TRAITS_USING_STDIN)) ||
           add_error(problems, _("%s cannot analyze; name the computer, or a bot with its command"),
                     player->name);
}

static enum status open_analyzer(struct analyzer *analyzer, const struct filter *filter,
                                 const struct request *request)
{
    const struct installation *installation = filter->installation;
    struct problems *problems = filter->problems;
    const struct game *game = &analyzer->plan.game;
    bool has_analyst = filter->as_json && filter->searches;
    if (!plan_make(&analyzer->plan, installation, request, problems) ||
        !lineup_open(&analyzer->lineup, installation, &analyzer->plan, filter->seed,
                     (struct lent_services){filter->log_path != NULL}, problems) ||
        !check_player(analyzer->lineup.players, filter->top > 0, problems) ||
        (has_analyst && !analyst_open(&analyzer->analyst, installation, game,
                                      (struct analyst_terms){0}, problems)))
        return STATUS_USAGE;
    analyzer->analysis = analysis_open((struct analysis_terms){
        game, filter->searches ? analyzer->lineup.players : NULL,
        has_analyst ? &analyzer->analyst.player : NULL, filter->as_json, (int)filter->top});
    return output_files_open(&(struct record_file){0}, NULL, &analyzer->lineup.services.log,
                             filter->log_path, problems);
}

/* False if the log could not be written. */
static bool close_analyzer(struct analyzer *analyzer, struct problems *problems)
{
    analysis_close(analyzer->analysis);
    analyst_close(&analyzer->analyst);
    lineup_free(&analyzer->lineup); /* first, since a bot's last words go to the log */
    bool logged = bot_log_close(&analyzer->lineup.services.log, problems);
    plan_free(&analyzer->plan);
    return logged;
}

static bool open_solitaire(struct filter *filter)
{
    struct request request = filter->request;
    strings_append(&filter->usual.plan.pool, &request.settings, "seats=1");
    strings_append(&filter->usual.plan.pool, &request.settings, "first=1");
    return open_analyzer(&filter->solitaire, filter, &request) == STATUS_DONE;
}

/* Takes "seed=N" off the start of the position, if it is there. False if N is no seed. */
static bool take_seed(struct question *question)
{
    const char *value =
        text_after(question->position + strspn(question->position, BLANKS), "seed=");
    if (!value)
        return true;
    size_t length = strcspn(value, BLANKS);
    char *digits = must(strndup(value, length));
    bool is_seed = text_to_number(digits, UINT64_MAX, &question->seed);
    free(digits);
    question->position = value + length;
    return is_seed;
}

static enum analysis_end answer_position(struct filter *filter, const char *position,
                                         struct origin origin)
{
    struct question question = {position, origin, filter->seed};
    if (!take_seed(&question)) {
        add_error_at(filter->problems, origin, _("seed= needs a whole number, as in seed=42"));
        answer_write_error("the seed is not a whole number", filter->as_json, &filter->answer);
        return ANALYSIS_REFUSED;
    }
    struct analyzer *analyzer = &filter->usual;
    const struct game *game = &analyzer->plan.game;
    if (game->seats > 1 && analysis_is_on_paper(game, question.position))
        analyzer = &filter->solitaire;
    if (!analyzer->analysis && !open_solitaire(filter))
        return ANALYSIS_STOPPED;
    question.first = plan_opener(&analyzer->plan, question.seed, 1, 0);
    return analysis_answer(analyzer->analysis, question, &filter->answer, filter->problems);
}

/* Errors are printed before the answer, so that a program that has read the answer can find its
   cause. */
static enum analysis_end send_answer(struct filter *filter, enum analysis_end end)
{
    print_problems(filter->problems);
    fputs(buffer_text(&filter->answer), stdout);
    buffer_truncate(&filter->answer, 0);
    return !filter->searches || output_flush(stdout) ? end : ANALYSIS_STOPPED;
}

/* Without a search, a write costs more than an answer. So answers go out together, once no further
   line is waiting. */
static enum line_status next_line(struct lines *lines, char **line)
{
    enum line_status status = ferror(stdout) ? LINE_NOT_YET : lines_poll(lines, line);
    if (status != LINE_NOT_YET)
        return status;
    return output_flush(stdout) ? lines_next(lines, line) : LINE_INTERRUPTED;
}

static enum analysis_end refuse_line(struct filter *filter, const struct lines *lines,
                                     enum line_status status, struct origin origin)
{
    if (status == LINE_INTERRUPTED)
        return ANALYSIS_STOPPED;
    struct gg_text why = {0};
    lines_explain(lines, status, &why);
    add_error_at(filter->problems, origin, "%s", why.data);
    if (status == LINE_ERROR)
        return ANALYSIS_STOPPED;
    answer_write_error(status == LINE_BINARY ? "the line is not text" : "the line is too long",
                       filter->as_json, &filter->answer);
    return ANALYSIS_REFUSED;
}

static enum status answer_lines(struct filter *filter)
{
    struct lines lines = lines_from_fd(STDIN_FILENO, MAX_POSITION);
    struct origin origin = {_("standard input")};
    enum analysis_end worst = ANALYSIS_ANSWERED;
    enum line_status status;
    char *line;
    while (worst != ANALYSIS_STOPPED && !signals_interrupted() &&
           (status = next_line(&lines, &line)) != LINE_END) {
        if (status == LINE_TOO_LONG && lines.number == origin.line) {
            add_error_at(filter->problems, origin,
                         _("the line goes on for over %d MiB, so nothing more is read"),
                         MOST_SKIPPED >> 20);
            break;
        }
        origin.line = lines.number;
        enum analysis_end end =
            send_answer(filter, status == LINE_READ ? answer_position(filter, line, origin)
                                                    : refuse_line(filter, &lines, status, origin));
        worst = end > worst ? end : worst;
    }
    lines_free(&lines);
    return worst == ANALYSIS_ANSWERED ? STATUS_DONE : STATUS_FAILED;
}

static enum status answer_all(struct filter *filter)
{
    print_problems(filter->problems);
    signals_catch();
    if (!filter->request.from)
        return answer_lines(filter);
    enum analysis_end end =
        answer_position(filter, filter->request.from, (struct origin){"--from"});
    return send_answer(filter, end) == ANALYSIS_ANSWERED ? STATUS_DONE : STATUS_FAILED;
}

static bool check_flags(const struct filter *filter, struct problems *problems)
{
    if (!filter->as_json && (filter->top > 0 || !filter->searches))
        return add_error(problems, _("%s needs %s"), filter->top > 0 ? "--top" : "--no-search",
                         "--json");
    if (filter->top > 0 && !filter->searches)
        return add_error(problems, _("%s cannot go with %s"), "--top", "--no-search");
    return filter->request.players.count <= 1 ||
           add_error(problems, _("analyze asks one player, so give -p only once"));
}

enum status command_analyze(const struct installation *installation,
                            const struct arguments *arguments, struct problems *problems)
{
    struct filter filter = {installation, .as_json = arguments_value(arguments, FLAG_JSON) != NULL,
                            .searches = !arguments_value(arguments, FLAG_NO_SEARCH),
                            .log_path = arguments_value(arguments, FLAG_LOG), .problems = problems};
    const char *usual_player = filter.searches ? "ai:expert" : "random";
    if (!arguments_request(arguments, PLAN_ANALYSIS, &filter.request, problems) ||
        !arguments_seed(arguments, &filter.seed, problems) ||
        !arguments_number(arguments, FLAG_TOP, 1, MOST_GRADED, &filter.top, problems) ||
        !check_flags(&filter, problems))
        return STATUS_USAGE;
    if (filter.request.players.count == 0)
        filter.request.players = (struct strings){1, &usual_player};
    enum status status = open_analyzer(&filter.usual, &filter, &filter.request);
    if (status == STATUS_DONE)
        status = answer_all(&filter);
    print_problems(problems);
    bool logged = close_analyzer(&filter.solitaire, problems);
    buffer_free(&filter.answer);
    return close_analyzer(&filter.usual, problems) && logged ? status : STATUS_FAILED;
}
