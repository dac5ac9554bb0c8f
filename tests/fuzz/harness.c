#include "harness.h"

#include "base/buffer.h"
#include "base/signals.h"
#include "base/unicode.h"
#include "commands/play.h"
#include "display/print_problems.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct installation shipped;
static int real_errors;

static void require(bool holds, const char *fault)
{
    if (!holds) {
        dprintf(real_errors, "%s\n", fault);
        abort();
    }
}

static void turn_into_file(int fd)
{
    FILE *file = tmpfile();
    require(file && dup2(fileno(file), fd) == fd, "no temporary file");
    fclose(file);
}

static void rewrite(int fd, const void *data, size_t size)
{
    require(ftruncate(fd, 0) == 0 && pwrite(fd, data, size, 0) == (ssize_t)size &&
                lseek(fd, 0, SEEK_SET) == 0,
            "cannot write a temporary file");
}

/* Checks what was written to a standard stream, empties it, and tells whether there was any. */
static bool check_written(FILE *stream)
{
    fflush(stream);
    size_t size = (size_t)lseek(fileno(stream), 0, SEEK_END);
    char *text = allocate(size + 1, 1);
    require(pread(fileno(stream), text, size, 0) == (ssize_t)size, "cannot read the output");
    struct buffer harmless = {0};
    unicode_add_harmless(&harmless, text, "\n\x7f");
    require(strlen(text) == size && harmless.length == size, "the output is not harmless");
    buffer_free(&harmless);
    free(text);
    rewrite(fileno(stream), "", 0);
    return size > 0;
}

static void run_words(command_function *run, const struct installation *installation,
                      const char *line)
{
    struct pool pool = {0};
    struct strings words = text_split(&pool, line, " ");
    char **argv = pool_allocate(&pool, (size_t)words.count + 2, sizeof *argv);
    argv[0] = pool_duplicate(&pool, PACKAGE);
    for (int i = 0; i < words.count; i++)
        argv[i + 1] = pool_duplicate(&pool, words.items[i]);
    struct problems problems = {0};
    struct arguments arguments;
    optind = 1; /* getopt starts afresh */
    require(arguments_parse(&arguments, words.count + 1, argv, &problems), "bad flags");
    enum status status = run(installation, &arguments, &problems);
    print_problems(&problems);
    arguments_free(&arguments);
    pool_free(&pool);
    check_written(stdout);
    require(check_written(stderr) || status == STATUS_DONE, "a failure has no message");
}

void harness_run(command_function *run, const struct installation *installation, const char *words)
{
    lseek(STDIN_FILENO, 0, SEEK_SET);
    run_words(run, installation, words);
}

void harness_run_on_game(command_function *run, const struct installation *installation,
                         const char *flags)
{
    char line[100] = "";
    size_t length = pread(STDIN_FILENO, line, sizeof line - 1, 0) > 0 ? strcspn(line, "\n") : 0;
    lseek(STDIN_FILENO, (off_t)length + 1, SEEK_SET);
    /* After the "--", nothing from the input can be a flag. */
    char *words = formatted("%s --seed 1 -- %.*s", flags, (int)length, line);
    if (*line >= 'a' && *line <= 'z')
        run_words(run, installation, words);
    free(words);
}

enum status harness_play(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    enum { LONGEST_SERIES = 3 };
    struct request request;
    struct plan plan = {0};
    struct autosave autosave = {0};
    enum status status = STATUS_USAGE;
    if (arguments_request(arguments, PLAN_PLAY, &request, problems) &&
        plan_make(&plan, installation, &request, problems)) {
        for (int seat = 1; seat < plan.player_count; seat++)
            plan.players[seat] = (struct player_spec){"random"};
        plan.best_of = LONGEST_SERIES;
        status = play_plan(installation, arguments, &plan, NULL, &autosave, problems);
    }
    plan_free(&plan);
    return status;
}

static void leave_quietly(void)
{
    _exit(0);
}

/* libFuzzer takes an exit for a crash, also that of a player's process. */
static void prepare_child(void)
{
    atexit(leave_quietly);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    struct problems problems = {0};
    pthread_atfork(NULL, NULL, prepare_child);
    real_errors = dup(STDERR_FILENO);
    require(installation_load(&shipped, &(struct overrides){.config_file = "/dev/null"}, &problems),
            "no world");
    /* libFuzzer must see every plugin loaded before it starts. */
    struct definitions games = lookup_list(&shipped, SECTION_GAME);
    require(games.count > 0, "GRIDGAMES_ROOT has no games");
    free(games.items);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool redirected; /* not before now, when libFuzzer has its own copy of standard error */
    for (int fd = STDIN_FILENO; !redirected && fd <= STDERR_FILENO; fd++)
        turn_into_file(fd);
    redirected = true;
    rewrite(STDIN_FILENO, data, size);
    fuzz(&shipped);
    signals_finish();
    return 0;
}
