#include "table/questions.h"

#include "base/i18n.h"
#include "base/problems.h"
#include "base/prompt_words.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "table/party.h"

const char *question_ask(struct presenter *presenter, const struct question *question,
                         struct gg_text *why)
{
    struct display *display = presenter->display;
    return presenter->party ? party_ask(presenter->party, display, question, why)
                            : display->ask(display, question, why);
}

void question_respond(struct presenter *presenter, const char *line, const char *help)
{
    enum gg_word word = prompt_word_read(line, NULL);
    if (word == GG_WORD_NONE || word == GG_WORD_HELP)
        presenter_say(presenter, "%s", help);
    else if (word == GG_WORD_RULES)
        presenter_show_rules(presenter);
    else if (word == GG_WORD_BOARD && presenter->picture.grid_count > 0 && !presenter->stale)
        presenter_show(presenter, SHOW_REQUESTED);
    else
        presenter_say(presenter, _("\"%s\" works when you are asked for a move."),
                      _(prompt_word_name(word)));
}

static struct shortcut quit_shortcut(void)
{
    return (struct shortcut){_(prompt_word_name(GG_WORD_QUIT))};
}

int query_read(struct presenter *presenter, const struct query *query, const char *line)
{
    if (prompt_word_read(line, NULL) == GG_WORD_QUIT)
        return query->question.is_last || question_may_quit(presenter) ? GG_QUIT : ANSWER_NONE;
    int answer = query->interpret(presenter->session, line);
    if (answer < 0)
        question_respond(presenter, line, query->help);
    return answer < 0 ? ANSWER_NONE : answer;
}

static int ask_query(struct presenter *presenter, const struct query *query, struct gg_text *why)
{
    int answer = ANSWER_NONE;
    while (answer == ANSWER_NONE) {
        const char *line = question_ask(presenter, &query->question, why);
        if (!line)
            return signals_interrupted() ? GG_QUIT : GG_FAILED;
        answer = query_read(presenter, query, line);
    }
    return answer;
}

static int ask_until(struct presenter *presenter, struct question question, const char *help,
                     int (*interpret)(const struct session *, const char *), struct gg_text *why)
{
    return ask_query(presenter, &(struct query){question, help, interpret}, why);
}

static int report_failure(int answer, const struct gg_text *why, struct problems *problems)
{
    if (answer == GG_FAILED && why->length > 0)
        add_error(problems, "%s", why->data);
    return answer;
}

int question_query(struct presenter *presenter, query_maker *make, struct problems *problems)
{
    struct query query;
    struct gg_text why = {0};
    make(presenter, &query);
    int answer = ask_query(presenter, &query, &why);
    return answer < 0 && query.question.is_last ? 0 : report_failure(answer, &why, problems);
}

static const char *seat_token(const struct session *session, int seat)
{
    static const char *const numbers[GG_MAX_SEATS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    const char *symbol = session_symbol(session, seat);
    return symbol ? symbol : numbers[seat];
}

/* Symbols may differ in case alone, so an exact match comes first. */
static int interpret_seat(const struct session *session, const char *line)
{
    int seats = session_seats(session);
    for (int seat = 0; seat < seats; seat++)
        if (unicode_same(line, seat_token(session, seat)))
            return seat;
    for (int seat = 0; seat < seats; seat++) {
        const char *rest = unicode_after_word(line, seat_token(session, seat));
        if (rest && !*rest)
            return seat;
    }
    return -1;
}

int question_seat(struct presenter *presenter, struct problems *problems)
{
    const struct session *session = presenter->session;
    int last = session_seats(session) - 1;
    struct gg_text others = {0};
    for (int seat = 0; seat < last; seat++)
        gg_say(&others, "%s%s", seat ? ", " : "", seat_token(session, seat));
    struct gg_text question = {0};
    struct gg_text help = {0};
    struct gg_text why = {0};
    gg_say(&question, _("Which player do you want to be? %s or %s?"), others.data,
           seat_token(session, last));
    gg_say(&help, _("Please answer %s or %s, or type rules or quit."), others.data,
           seat_token(session, last));
    struct question asked = {question.data};
    for (int seat = 0; seat <= last; seat++)
        asked.shortcuts[seat].answer = seat_token(session, seat);
    asked.shortcuts[last + 1] = quit_shortcut();
    return report_failure(ask_until(presenter, asked, help.data, interpret_seat, &why), &why,
                          problems);
}

static int interpret_yes_or_no(const struct session *session, const char *line)
{
    (void)session;
    return answer_yes_or_no(line);
}

static bool asks_for_review(const struct session *session, const char *line)
{
    return answer_is_review(line) && session_has_advice(session);
}

/* It ends the shortcuts, or is their end. */
static struct shortcut review_shortcut(const struct presenter *presenter)
{
    return (struct shortcut){session_has_advice(presenter->session) ? _("review") : NULL};
}

static int interpret_again(const struct session *session, const char *line)
{
    return asks_for_review(session, line) ? ANSWER_REVIEW : answer_yes_or_no(line);
}

/* Space, and not Enter, since a second Enter after the last move would skip the ending. */
void query_again(struct presenter *presenter, struct query *query)
{
    const struct display *display = presenter->display;
    *query = (struct query){{_("Do you want to play again? (yes/no)"), .is_last = true,
                             .shortcuts = {{_("yes"), SHORTCUT_SPACE, _("play again")},
                                           {_("no"), SHORTCUT_ESCAPE, _("stop playing")},
                                           review_shortcut(presenter)}},
                            display->redraws ? _("Press Space to play again, or answer yes or no.")
                                             : _("Please answer yes or no."),
                            interpret_again};
    if (display->interactive && !display->redraws && session_has_advice(presenter->session))
        presenter_say(presenter, _("Type review to look for mistakes in this game."));
}

void query_undo(struct presenter *presenter, struct query *query)
{
    *query =
        (struct query){{query->text.data, .shortcuts = {{_("yes"), .label = _("allow it")},
                                                        {_("no"), SHORTCUT_ESCAPE, _("play on")}}},
                       _("Please answer yes or no."),
                       interpret_yes_or_no};
    gg_say(&query->text, _("May %s take back a move? (yes/no)"),
           presenter_formal_name(presenter, session_mover(presenter->session)));
}

static int interpret_no_unless_yes(const struct session *session, const char *line)
{
    return *line ? interpret_yes_or_no(session, line) : 0;
}

int question_sure(struct presenter *presenter, const char *text, const char *deed)
{
    struct question question = {
        text, .shortcuts = {{_("yes"), .label = deed}, {_("no"), SHORTCUT_ESCAPE, _("play on")}}};
    int answer = ask_until(presenter, question, _("Please answer yes or no."),
                           interpret_no_unless_yes, &(struct gg_text){0});
    return answer < 0 ? GG_QUIT : answer;
}

bool question_is_due_before_quitting(const struct presenter *presenter)
{
    return presenter->saving && presenter->display->interactive && !saving_retry(presenter->saving);
}

const char *question_before_quitting(void)
{
    return _("This game cannot be saved. Leave it anyway? (yes/no)");
}

bool question_may_quit(struct presenter *presenter)
{
    if (!question_is_due_before_quitting(presenter))
        return true;
    struct saving *saving = presenter->saving;
    presenter->saving = NULL; /* so that "quit" will do as an answer */
    bool may_quit = question_sure(presenter, question_before_quitting(), _("stop playing")) != 0;
    presenter->saving = saving;
    return may_quit;
}

static int interpret_yes_unless_no(const struct session *session, const char *line)
{
    if (prompt_word_read(line, NULL) == GG_WORD_UNDO)
        return 0;
    return *line ? interpret_yes_or_no(session, line) : 1;
}

int question_keep(struct presenter *presenter, const char *text, struct problems *problems)
{
    struct gg_text line = {0};
    struct gg_text why = {0};
    gg_say(&line, _("%s (yes/no)"), text);
    struct question question = {line.data,
                                .shortcuts = {{_("yes"), SHORTCUT_ENTER, _("keep it")},
                                              {_("no"), SHORTCUT_BACKSPACE, _("start again")},
                                              quit_shortcut()}};
    return report_failure(ask_until(presenter, question, _("Please answer yes or no."),
                                    interpret_yes_unless_no, &why),
                          &why, problems);
}

/* Stray keys do no harm, but whoever types "save" must not think that it was done. */
static int interpret_ready(const struct session *session, const char *line)
{
    (void)session;
    return prompt_word_read(line, NULL) == GG_WORD_NONE ? 0 : -1;
}

int question_ready(struct presenter *presenter, const char *question, struct problems *problems)
{
    struct gg_text why = {0};
    const char *help = _("Press Enter to go on, or type rules or quit.");
    struct question asked = {question,
                             .shortcuts = {{"", SHORTCUT_ENTER, _("go on")}, quit_shortcut()}};
    return report_failure(ask_until(presenter, asked, help, interpret_ready, &why), &why, problems);
}

/* A move that was typed ahead must not skip the ending. */
static int interpret_next_game(const struct session *session, const char *line)
{
    if (asks_for_review(session, line))
        return ANSWER_REVIEW;
    return *line ? -1 : 1;
}

void query_next_game(struct presenter *presenter, struct query *query)
{
    *query = (struct query){
        {_("Press Enter for the next game."), .shortcuts = {{"", SHORTCUT_ENTER, _("next game")},
                                                            {"", SHORTCUT_SPACE},
                                                            quit_shortcut(),
                                                            review_shortcut(presenter)}},
        _("Press Enter to go on, or type rules or quit."),
        interpret_next_game};
}

static int interpret_review_step(const struct session *session, const char *line)
{
    (void)session;
    static const char *const keys[] = {
        [STEP_BACK] = "b", [STEP_END] = "e", [STEP_MISTAKE] = "m", [STEP_NEXT] = "n", "q"};
    for (int wish = STEP_BACK; wish < (int)COUNT(keys); wish++)
        if (unicode_after_word(line, keys[wish]))
            return wish;
    return *line ? -1 : STEP_FORWARD;
}

static int interpret_step(const struct session *session, const char *line)
{
    int wish = interpret_review_step(session, line);
    return wish == STEP_MISTAKE ? -1 : wish;
}

static void offer_steps(enum stepping stepping, struct shortcut *next)
{
    *next++ = (struct shortcut){"", SHORTCUT_RIGHT, _("next move")};
    *next++ = (struct shortcut){"b", SHORTCUT_LEFT, _("go back")};
    if (stepping != STEPPING_REPLAY)
        *next++ = (struct shortcut){"m", .label = _("next mistake")};
    *next++ = (struct shortcut){"e", .label = _("to the end")};
    if (stepping == STEPPING_OWN_REVIEW) {
        *next = (struct shortcut){"q", SHORTCUT_ESCAPE, _("done")};
    } else {
        *next++ = (struct shortcut){"n", .label = _("next game")};
        *next = (struct shortcut){"q", .label = _("quit")};
    }
}

int question_step(struct presenter *presenter, enum stepping stepping, size_t shown, size_t count)
{
    /* TRANSLATORS: keep the letters b, e, m, n and q: they are what is typed. */
    static const char *const all_keys[] = {
        [STEPPING_REPLAY] = N_("Enter: forward, b: back, e: end, n: next game, q: quit"),
        [STEPPING_REVIEW] =
            N_("Enter: forward, b: back, m: next mistake, e: end, n: next game, q: quit"),
        [STEPPING_OWN_REVIEW] = N_("Enter: forward, b: back, m: next mistake, e: end, q: done")};
    const char *keys = _(all_keys[stepping]);
    struct gg_text question = {0};
    gg_say(&question, "[%zu/%zu] %s", shown, count, presenter->display->redraws ? "" : keys);
    struct question asked = {question.data, .single_key = true};
    offer_steps(stepping, asked.shortcuts);
    int wish = ask_until(presenter, asked, keys,
                         stepping == STEPPING_REPLAY ? interpret_step : interpret_review_step,
                         &(struct gg_text){0});
    return wish < 0 || wish > STEP_NEXT ? GG_QUIT : wish;
}
