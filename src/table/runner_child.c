/* The child process of a runner. It makes the plugin's calls, and passes on those of the plugin. */
#include "table/runner.h"

#include "base/memory.h"
#include "base/system.h"
#include "base/unicode.h"
#include "session/puzzles.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* A process is the child of one runner at the most. */
static struct {
    struct player *player;
    int socket;
    struct buffer inbox;
    struct buffer put_off; /* messages that came while a line was awaited */
    enum runner_message_kind request;
    unsigned serial; /* of that request; or 0 */
    bool is_open;    /* and not broken */
    bool is_dropped;
    struct runner_message *line; /* the latest */
    char language[LANGUAGE_SIZE];
} child;

/* If the table has gone, the next read shows that. */
static void send_message(enum runner_message_kind kind, int number, const void *data, size_t size)
{
    struct buffer out = {0};
    fflush(NULL); /* what a plugin prints itself comes before what the table prints next */
    runner_add_message(&out, (struct runner_message){kind, child.serial, number, .size = size},
                       data);
    write_all(child.socket, out.data, out.length);
    buffer_free(&out);
}

/* NULL once the table has hung up. */
static struct runner_message *await_message(void)
{
    struct runner_message *message;
    while (!(message = runner_take_message(&child.inbox))) {
        ssize_t count = runner_read(child.socket, &child.inbox);
        if (count == 0 || (count < 0 && errno != EINTR))
            return NULL;
    }
    return message;
}

static void speak(const char *language)
{
    if (strcmp(language, child.language) == 0)
        return;
    language_use(NULL);
    snprintf(child.language, sizeof child.language, "%s", language);
    language_use(*language ? child.language : NULL);
}

/* ---- The services, which the table carries out ---- */

/* Asks the table for a line. NULL, with `why`, if there is none. */
static const char *fetch_line(enum runner_message_kind kind, const char *question,
                              struct gg_text *why)
{
    if (!child.is_open || child.is_dropped)
        return NULL;
    send_message(kind, 0, question, strlen(question));
    for (;;) {
        free(child.line);
        struct runner_message *message = child.line = await_message();
        child.is_dropped =
            !message || (message->kind == RUNNER_DROP && message->serial == child.serial);
        if (child.is_dropped)
            return NULL;
        if (message->kind == RUNNER_NO_LINE) {
            gg_say(why, "%s", (const char *)message->data);
            return NULL;
        }
        if (message->kind == RUNNER_LINE) {
            speak(message->language);
            return (const char *)message->data;
        }
        runner_add_message(&child.put_off, *message, message->data);
    }
}

static const char *ask(struct gg_console *console, const char *question, struct gg_text *why)
{
    (void)console;
    return child.request == RUNNER_CHOOSE ? fetch_line(RUNNER_ASK, question, why) : NULL;
}

static const char *read_line(struct gg_stdin *input, uint64_t *number, struct gg_text *why)
{
    (void)input;
    const char *line = fetch_line(RUNNER_READ_LINE, "", why);
    *number = child.line ? (uint64_t)child.line->number : 0;
    return line;
}

static void put_words_back(struct gg_put_back *put_back, const char *words)
{
    (void)put_back;
    send_message(RUNNER_PUT_BACK, 0, words, strlen(words));
}

static void use_console(enum runner_message_kind kind, int number, const void *data, size_t size)
{
    if (child.is_open)
        send_message(kind, number, data, size);
}

static void tell(struct gg_console *console, const char *text)
{
    (void)console;
    use_console(RUNNER_TELL, 0, text, strlen(text));
}

static void show_board(struct gg_console *console)
{
    (void)console;
    use_console(RUNNER_SHOW_BOARD, 0, NULL, 0);
}

static void show_rules(struct gg_console *console)
{
    (void)console;
    use_console(RUNNER_SHOW_RULES, 0, NULL, 0);
}

static void show_advice(struct gg_console *console, int move, const struct gg_advice *advice)
{
    (void)console;
    if (child.request == RUNNER_CHOOSE)
        use_console(RUNNER_SHOW_ADVICE, move, advice, sizeof *advice);
}

static void save(struct gg_console *console, const char *path)
{
    (void)console;
    use_console(RUNNER_SAVE, 0, path, strlen(path));
}

static void log_line(struct gg_log *log, const char *name, char direction, const char *text)
{
    (void)log;
    struct buffer both = {0};
    buffer_add_bytes(&both, name, strlen(name) + 1);
    buffer_add(&both, text);
    send_message(RUNNER_LOG, direction, both.data, both.length);
    buffer_free(&both);
}

/* ---- The plugin's calls ---- */

/* A replacement for `ai` that gives no advice still has a move. */
static int suggest(const struct gg_turn *turn, struct gg_advice *advice)
{
    const struct player *player = child.player;
    const struct gg_adviser *adviser = player->plugin->exported->get(GG_ADVISER);
    return adviser ? adviser->suggest(player->self, turn, advice)
                   : player->calls->choose(player->self, turn, &advice->reason);
}

/* A call that the plugin lacks answers with less than 0. */
static int call(const struct runner_message *request, const struct gg_turn *turn,
                union runner_result *result)
{
    const struct player *player = child.player;
    const struct gg_grader *grader = player->plugin->exported->get(GG_GRADER);
    const struct gg_composer *composer = player->plugin->exported->get(GG_COMPOSER);
    if (request->kind == RUNNER_CHOOSE)
        return player->calls->choose(player->self, turn, &result->advice.reason);
    if (request->kind == RUNNER_SUGGEST)
        return suggest(turn, &result->advice);
    if (request->kind == RUNNER_REVIEW && player->analyst)
        return player->analyst->review(player->self, turn, request->terms.move,
                                       &result->advice.reason);
    if (request->kind == RUNNER_GRADE && grader)
        return grader->grade(player->self, turn, &result->grade, 1);
    if (request->kind == RUNNER_COMPOSE)
        return puzzles_compose(player, turn, request->terms.puzzle, &result->puzzle);
    if (request->kind != RUNNER_EXAMINE || !composer)
        return GG_NOT_A_MOVE;
    result->attempt = composer->examine(player->self, turn, request->terms.goal);
    return result->attempt.move;
}

static int think(const struct runner_message *request, union runner_result *result)
{
    const struct player *player = child.player;
    size_t view_size = player->game_info.shape.view_size;
    size_t count = (request->size - view_size) / sizeof(gg_move);
    gg_move *moves = allocate(count, sizeof *moves);
    memcpy(moves, (const char *)request->data + view_size, count * sizeof *moves);
    int answer = call(request, &(struct gg_turn){request->data, moves, (int)count}, result);
    free(moves);
    return answer;
}

static void answer_request(const struct runner_message *request)
{
    union runner_result result;
    memset(&result, 0, sizeof result);
    child.request = request->kind;
    child.serial = request->serial;
    speak(request->language);
    int answer = GG_FAILED;
    if (request->kind == RUNNER_PREPARE)
        answer = child.is_open = player_prepare(child.player, &result.advice.reason);
    else if (child.is_open)
        answer = think(request, &result);
    send_message(RUNNER_ANSWER, answer, &result, sizeof result);
    child.request = RUNNER_NOTHING;
    child.serial = 0;
    child.is_dropped = false;
}

static void obey(const struct runner_message *message)
{
    const struct player *player = child.player;
    const void *data = message->data;
    if (message->kind <= RUNNER_EXAMINE)
        answer_request(message);
    else if (!child.is_open) /* a broken player hears of no game */
        return;
    else if (message->kind == RUNNER_BEGIN && player->calls->begin)
        player->calls->begin(player->self, data);
    else if (message->kind == RUNNER_HEAR)
        player->listener->hear(player->self, data);
    else if (message->kind == RUNNER_FINISH)
        player->listener->finish(player->self, data);
    else if (message->kind == RUNNER_REWOUND)
        player->rewinder->rewound(player->self);
}

static bool open_player(struct runner *runner)
{
    struct player *player = child.player = runner->player;
    struct runner_opening opening = {0};
    runner->console = (struct gg_console){ask,        unicode_after_word, tell, show_board,
                                          show_rules, show_advice,        save};
    player->console = &runner->console;
    player->services->input.line = read_line;
    player->services->put_back.words = put_words_back;
    player->services->log.service.line = log_line;
    player->opener = NULL;
    player->traits = 0;
    opening.is_open = player_open(player, player->services, player->game_info.key, &opening.error);
    opening.traits = player->traits;
    opening.learning = player->learning;
    opening.uses_launcher = player->uses_launcher;
    send_message(RUNNER_OPENED, 0, &opening, sizeof opening);
    return opening.is_open;
}

static struct runner_message *next_message(void)
{
    struct runner_message *message = runner_take_message(&child.put_off);
    return message ? message : await_message();
}

_Noreturn void runner_be_child(struct runner *runner, int socket)
{
    child.socket = socket;
    signals_catch();
    language_use(NULL);
    child.is_open = open_player(runner);
    if (!child.is_open)
        exit(EXIT_FAILURE);
    for (struct runner_message *message; (message = next_message()); free(message))
        obey(message);
    child.is_open = false;
    player_close(child.player);
    exit(EXIT_SUCCESS);
}
