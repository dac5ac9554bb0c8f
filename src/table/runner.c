#include "table/runner.h"

#include "base/i18n.h"
#include "base/loop.h"
#include "base/memory.h"
#include "base/system.h"
#include "display/print_problems.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CLOSING_SECONDS = 5 }; /* of which a bot may take two to exit */
enum { OPENING_SECONDS = 3 }; /* after which the plugin is named */

void runner_add_message(struct buffer *out, struct runner_message head, const void *data)
{
    buffer_add_bytes(out, &head, sizeof head);
    buffer_add_bytes(out, data, head.size);
}

struct runner_message *runner_take_message(struct buffer *in)
{
    struct runner_message head;
    if (in->length < sizeof head)
        return NULL;
    memcpy(&head, in->data, sizeof head);
    if (in->length - sizeof head < head.size)
        return NULL;
    struct runner_message *message = allocate(1, sizeof head + head.size + 1);
    memcpy(message, in->data, sizeof head + head.size);
    buffer_drop_front(in, sizeof head + head.size);
    return message;
}

ssize_t runner_read(int socket, struct buffer *in)
{
    char bytes[1 << 14];
    ssize_t count = read(socket, bytes, sizeof bytes);
    if (count > 0)
        buffer_add_bytes(in, bytes, (size_t)count);
    return count;
}

/* ---- The player that the referee sees ---- */

static void post(struct runner *runner, enum runner_message_kind kind, const void *data,
                 size_t size)
{
    runner_add_message(&runner->outbox, (struct runner_message){kind, .size = size}, data);
}

static void begin(void *runner, const struct gg_seating *seating)
{
    post(runner, RUNNER_BEGIN, seating, sizeof *seating);
}

static void hear(void *runner, const struct gg_event *event)
{
    post(runner, RUNNER_HEAR, event, sizeof *event);
}

static void finish(void *self, const int *scores)
{
    struct runner *runner = self;
    post(runner, RUNNER_FINISH, scores, (size_t)runner->player->game_info.seats * sizeof *scores);
}

static void rewound(void *runner)
{
    post(runner, RUNNER_REWOUND, NULL, 0);
}

static void close_runner(void *self)
{
    struct runner *runner = self;
    runner_finish(runner, NULL);
    free(runner->question);
    buffer_free(&runner->inbox);
    buffer_free(&runner->outbox);
    free(runner);
}

struct runner *runner_make(struct player *player)
{
    static const struct gg_player calls = {.close = close_runner, .begin = begin};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_rewinder rewinder = {rewound};
    struct runner *runner = allocate(1, sizeof *runner);
    *runner = (struct runner){.player = player, .socket = -1};
    player->calls = &calls;
    player->listener = player->listener ? &listener : NULL;
    player->rewinder = player->rewinder ? &rewinder : NULL;
    return runner;
}

/* ---- The child's start and end ---- */

/* False sets errno. */
static bool start_child(struct runner *runner)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t pid = fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 ? signals_fork() : -1;
    int cause = errno;
    close(ends[pid == 0 ? 0 : 1]);
    if (pid == 0)
        runner_be_child(runner, ends[1]);
    if (pid < 0) {
        close(ends[0]);
        errno = cause;
        return false;
    }
    runner->pid = pid;
    runner->socket = ends[0];
    return true;
}

static void stop_waiting(struct runner *runner)
{
    free(runner->question);
    runner->question = NULL;
    runner->wants_line = false;
}

/* Kills the child unless it has ended, and returns its status. */
static int end_child(struct runner *runner)
{
    kill(runner->pid, SIGKILL);
    int status = await_child(runner->pid);
    close(runner->socket);
    buffer_free(&runner->inbox);
    buffer_free(&runner->outbox);
    stop_waiting(runner);
    runner->pid = 0;
    runner->socket = -1;
    runner->is_busy = false;
    return status;
}

static char *explain_crash(const struct runner *runner, int status)
{
    const struct plugin *plugin = runner->player->plugin;
    return formatted(_("its plugin %s (%s) has crashed: %s"), plugin->name, plugin->path,
                     WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit");
}

struct opening {
    struct runner *runner;
    double slow_at; /* or 0 once the plugin has been named */
    struct runner_message *message;
};

/* A hang looks just like a slow start, so the wait goes on. No display is open yet. */
static void tell_of_slow_opening(const struct player *player)
{
    struct problems problems = {0};
    add_warning(&problems, _("%s is slow to start; its plugin is %s (%s)"), player->name,
                player->plugin->name, player->plugin->path);
    print_problems(&problems);
}

static enum loop_state serve_opening(void *context)
{
    struct opening *opening = context;
    opening->message = runner_receive(opening->runner);
    if (!opening->message && opening->slow_at > 0 && clock_seconds() >= opening->slow_at) {
        tell_of_slow_opening(opening->runner->player);
        opening->slow_at = 0;
    }
    return opening->message || signals_interrupted() ? LOOP_DONE : LOOP_IDLE;
}

static void watch_opening(void *context, struct watch *watch)
{
    const struct opening *opening = context;
    runner_watch(opening->runner, watch);
    if (opening->slow_at > 0)
        watch_at_most(watch, opening->slow_at - clock_seconds());
}

static bool await_opening(struct runner *runner, struct gg_error *error)
{
    struct opening opening = {runner, clock_seconds() + (double)OPENING_SECONDS};
    struct runner_opening opened = {0};
    loop_run((struct loop_task){serve_opening, watch_opening, &opening});
    if (!opening.message)
        gg_say(&opened.error.message, "%s", strerror(EINTR));
    else if (opening.message->kind == RUNNER_OPENED)
        memcpy(&opened, opening.message->data, sizeof opened);
    else
        gg_say(&opened.error.message, "%s", (const char *)opening.message->data);
    free(opening.message);
    *error = opened.error;
    runner->player->traits = opened.traits;
    runner->player->learning = opened.learning;
    runner->player->uses_launcher = opened.uses_launcher;
    return opened.is_open;
}

static bool may_run_programs(const struct runner *runner)
{
    return runner->player->plugin->player->prepare != NULL;
}

/* Returns whether the child has hung up. */
static bool take_in(struct runner *runner)
{
    ssize_t count = runner_read(runner->socket, &runner->inbox);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

static void write_log(const struct runner *runner, const struct runner_message *message)
{
    struct gg_log *log = &runner->player->services->log.service;
    const char *name = (const char *)message->data;
    log->line(log, name, (char)message->number, name + strlen(name) + 1);
}

/* The loop would not sleep once a stop has been asked for, so this has a wait of its own. */
static bool await_hang_up(struct runner *runner)
{
    double deadline = clock_seconds() + (double)CLOSING_SECONDS;
    for (double left; (left = deadline - clock_seconds()) > 0;) {
        runner_flush(runner);
        if (runner->outbox.length == 0)
            shutdown(runner->socket, SHUT_WR);
        short events = runner->outbox.length > 0 ? POLLIN | POLLOUT : POLLIN;
        poll(&(struct pollfd){runner->socket, events, 0}, 1, (int)(left * 1000) + 1);
        if (take_in(runner))
            return true;
        for (struct runner_message *each; (each = runner_take_message(&runner->inbox)); free(each))
            if (each->kind == RUNNER_LOG)
                write_log(runner, each);
    }
    return false;
}

void *runner_start(struct player *player, struct gg_error *error)
{
    struct runner *runner = runner_make(player);
    if (start_child(runner))
        return runner;
    gg_say(&error->message, _("cannot be started: %s"), strerror(errno));
    close_runner(runner);
    return NULL;
}

void *runner_open(struct player *player, struct gg_error *error)
{
    struct runner *runner = runner_start(player, error);
    if (!runner || await_opening(runner, error))
        return runner;
    /* A child that has refused is on its way out, and may have output left to write. */
    if (runner->pid && !signals_interrupted())
        await_hang_up(runner);
    if (runner->pid)
        end_child(runner);
    close_runner(runner);
    return NULL;
}

bool runner_finish(struct runner *runner, struct problems *problems)
{
    const struct player *player = runner->player;
    if (runner->pid && runner->is_busy && !may_run_programs(runner))
        end_child(runner);
    if (!runner->pid)
        return true;
    if (runner->is_busy)
        kill(runner->pid, SIGTERM);
    bool has_ended = await_hang_up(runner);
    int status = end_child(runner);
    if (!has_ended)
        return add_error(problems, _("%s: its plugin %s (%s) hangs, and had to be killed"),
                         player->name, player->plugin->name, player->plugin->path);
    if (status == 0)
        return true;
    char *cause = explain_crash(runner, status);
    add_plugin_error(problems, player->name, cause);
    free(cause);
    return false;
}

/* ---- Requests ---- */

static struct runner_message head_for(const struct runner *runner, enum runner_message_kind kind,
                                      int64_t number, const char *language, size_t size)
{
    struct runner_message head = {kind, runner->serial, number, .size = size};
    snprintf(head.language, sizeof head.language, "%s", language ? language : "");
    return head;
}

/* The view comes first, since it needs the stricter alignment. */
void runner_request(struct runner *runner, enum runner_message_kind kind,
                    const struct gg_turn *turn, const union runner_terms *terms,
                    const char *language)
{
    size_t view_size = turn ? runner->player->game_info.shape.view_size : 0;
    size_t moves_size = turn ? (size_t)turn->count * sizeof *turn->moves : 0;
    runner->serial++;
    runner->request = kind;
    runner->is_busy = true;
    struct runner_message head = head_for(runner, kind, 0, language, view_size + moves_size);
    if (terms)
        head.terms = *terms;
    buffer_add_bytes(&runner->outbox, &head, sizeof head);
    if (turn) {
        buffer_add_bytes(&runner->outbox, turn->view, view_size);
        buffer_add_bytes(&runner->outbox, turn->moves, moves_size);
    }
}

void runner_reply(struct runner *runner, enum runner_message_kind kind, const char *text,
                  uint64_t number, const char *language)
{
    runner_add_message(&runner->outbox,
                       head_for(runner, kind, (int64_t)number, language, strlen(text)), text);
    stop_waiting(runner);
    runner->is_busy = runner->request != RUNNER_NOTHING;
}

static void note_death(struct runner *runner, const char *cause)
{
    runner_add_message(&runner->inbox, (struct runner_message){RUNNER_DIED, .size = strlen(cause)},
                       cause);
}

/* If no new child can be started, the next runner_receive() says so. */
bool runner_cancel(struct runner *runner)
{
    bool must_restart = runner->request != RUNNER_NOTHING && runner->pid && runner->is_busy &&
                        !may_run_programs(runner);
    if (must_restart) {
        end_child(runner);
        if (!start_child(runner))
            note_death(runner, strerror(errno));
    } else if (runner->request != RUNNER_NOTHING) {
        runner_add_message(&runner->outbox, head_for(runner, RUNNER_DROP, 0, NULL, 0), "");
        stop_waiting(runner);
    }
    runner->request = RUNNER_NOTHING;
    return must_restart;
}

void runner_flush(struct runner *runner)
{
    if (runner->outbox.length == 0)
        return;
    ssize_t count = write(runner->socket, runner->outbox.data, runner->outbox.length);
    if (count >= 0)
        buffer_drop_front(&runner->outbox, (size_t)count);
    else if (errno != EAGAIN && errno != EINTR)
        buffer_free(&runner->outbox); /* the child has gone, which reading will show */
}

static struct runner_message *next_message(struct runner *runner)
{
    struct runner_message *message = runner_take_message(&runner->inbox);
    if (message || !runner->pid)
        return message;
    if (take_in(runner)) {
        char *cause = explain_crash(runner, end_child(runner));
        note_death(runner, cause);
        free(cause);
    }
    return runner_take_message(&runner->inbox);
}

/* Notes what the message says of the child. Returns whether it is for the owner too. */
static bool take_note(struct runner *runner, const struct runner_message *message)
{
    if (message->kind == RUNNER_LOG) {
        write_log(runner, message);
        return false;
    }
    bool is_latest = message->serial == runner->serial;
    if (is_latest && message->kind == RUNNER_ANSWER)
        runner->is_busy = false;
    if (message->serial != 0 && (!is_latest || runner->request == RUNNER_NOTHING))
        return false;
    if (message->kind == RUNNER_ASK)
        runner->question = duplicate((const char *)message->data);
    runner->wants_line |= message->kind == RUNNER_READ_LINE;
    if (runner->question || runner->wants_line)
        runner->is_busy = false;
    if (message->kind == RUNNER_ANSWER || message->kind == RUNNER_DIED)
        runner->request = RUNNER_NOTHING;
    return true;
}

struct runner_message *runner_receive(struct runner *runner)
{
    struct runner_message *message;
    while ((message = next_message(runner)) && !take_note(runner, message))
        free(message);
    return message;
}

const char *runner_failure(const struct runner_message *message)
{
    const struct runner_opening *opening = (const void *)message->data;
    if (message->kind == RUNNER_OPENED && !opening->is_open)
        return opening->error.message.data;
    return message->kind == RUNNER_DIED ? (const char *)message->data : NULL;
}

void runner_watch(const struct runner *runner, struct watch *watch)
{
    watch_for_input(watch, runner->socket);
    if (runner->outbox.length > 0)
        watch_for_room(watch, runner->socket);
}
