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
    bool as_json;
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
    if (!plan_make(&analyzer->plan, installation, request, problems) ||
        !lineup_open(&analyzer->lineup, installation, &analyzer->plan, filter->seed,
                     (struct lent_services){filter->log_path != NULL}, problems) ||
        !check_player(analyzer->lineup.players, filter->top > 0, problems) ||
        (filter->as_json && !analyst_open(&analyzer->analyst, installation, game,
                                          (struct analyst_terms){0}, problems)))
        return STATUS_USAGE;
    analyzer->analysis = analysis_open((struct analysis_terms){
        game, analyzer->lineup.players, filter->as_json ? &analyzer->analyst.player : NULL,
        filter->seed, plan_opener(&analyzer->plan, filter->seed, 1, 0), (int)filter->top});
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
    struct strings given = request.settings;
    struct strings *settings = &request.settings;
    settings->items =
        pool_allocate(&filter->usual.plan.pool, (size_t)given.count + 2, sizeof(char *));
    memcpy(settings->items, given.items, (size_t)given.count * sizeof(char *));
    settings->items[settings->count++] = "seats=1";
    settings->items[settings->count++] = "first=1";
    return open_analyzer(&filter->solitaire, filter, &request) == STATUS_DONE;
}

static enum analysis_end answer_position(struct filter *filter, const char *position,
                                         struct origin origin)
{
    struct analyzer *analyzer = &filter->usual;
    if (analyzer->plan.game.seats > 1 && analysis_is_on_paper(&analyzer->plan.game, position))
        analyzer = &filter->solitaire;
    if (!analyzer->analysis && !open_solitaire(filter))
        return ANALYSIS_STOPPED;
    return analysis_answer(analyzer->analysis, position, origin, &filter->answer, filter->problems);
}

/* Errors are printed before the answer, so that a program that has read the answer can find its
   cause. */
static enum analysis_end send_answer(struct filter *filter, enum analysis_end end)
{
    print_problems(filter->problems);
    fputs(buffer_text(&filter->answer), stdout);
    buffer_truncate(&filter->answer, 0);
    return output_flush(stdout) ? end : ANALYSIS_STOPPED;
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
           (status = lines_next(&lines, &line)) != LINE_END) {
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

enum status command_analyze(const struct installation *installation,
                            const struct arguments *arguments, struct problems *problems)
{
    struct filter filter = {installation, .as_json = arguments_value(arguments, FLAG_JSON) != NULL,
                            .log_path = arguments_value(arguments, FLAG_LOG), .problems = problems};
    const char *expert = "ai:expert";
    if (!arguments_request(arguments, PLAN_ANALYSIS, &filter.request, problems) ||
        !arguments_seed(arguments, &filter.seed, problems) ||
        !arguments_number(arguments, FLAG_TOP, 1, MOST_GRADED, &filter.top, problems))
        return STATUS_USAGE;
    if (filter.top > 0 && !filter.as_json) {
        add_error(problems, _("--top needs --json"));
        return STATUS_USAGE;
    }
    if (filter.request.players.count > 1) {
        add_error(problems, _("analyze asks one player, so give -p only once"));
        return STATUS_USAGE;
    }
    if (filter.request.players.count == 0)
        filter.request.players = (struct strings){1, &expert};
    enum status status = open_analyzer(&filter.usual, &filter, &filter.request);
    if (status == STATUS_DONE)
        status = answer_all(&filter);
    print_problems(problems);
    bool logged = close_analyzer(&filter.solitaire, problems);
    buffer_free(&filter.answer);
    return close_analyzer(&filter.usual, problems) && logged ? status : STATUS_FAILED;
}
