/* A player that hangs or crashes where the file "fault" says, such as "hang choose". It never asks
   whether to stop. It can stand in for `ai`, and notes its calls in the file "calls". */
#include <gridgames.h>

#include <stdlib.h>
#include <string.h>
#include <time.h>

static bool is_fault(const char *kind, const char *call)
{
    char line[80] = "";
    FILE *file = fopen("fault", "r");
    bool has_line = file && fgets(line, sizeof line, file);
    if (file)
        fclose(file);
    return has_line && strstr(line, kind) && strstr(line, call);
}

static void enter(const char *call, const char *detail)
{
    FILE *file = fopen("calls", "a");
    if (file) {
        fprintf(file, "%s%s ", call, detail);
        fclose(file);
    }
    if (is_fault("crash", call))
        abort();
    while (is_fault("hang", call))
        nanosleep(&(struct timespec){0, 10000000}, NULL);
}

static void *open_player(struct gg_host *host, const struct gg_value *options,
                         const struct gg_table *table, unsigned *traits, struct gg_error *error)
{
    (void)options, (void)table, (void)traits;
    enter("open", "");
    if (!is_fault("refuse", "open"))
        return host;
    gg_say(&error->message, "I won't");
    return NULL;
}

static void close_player(void *self)
{
    (void)self;
    enter("close", "");
}

static void begin(void *self, const struct gg_seating *seating)
{
    (void)self, (void)seating;
    enter("begin", "");
}

static int choose(void *self, const struct gg_turn *turn, struct gg_text *why)
{
    (void)self, (void)why;
    enter("choose", "");
    return turn->count - 1;
}

static void hear(void *self, const struct gg_event *event)
{
    (void)self;
    enter("hear", event->move);
}

static void finish(void *self, const int *scores)
{
    (void)self, (void)scores;
    enter("finish", "");
}

static enum gg_worth worth(void *self, const struct gg_turn *turn)
{
    (void)self, (void)turn;
    return GG_WORTH_UNKNOWN;
}

static void advise(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    (void)self, (void)turn, (void)advice;
}

static int review(void *self, const struct gg_turn *turn, int move, struct gg_text *why)
{
    (void)self, (void)turn, (void)move, (void)why;
    enter("review", "");
    return -1;
}

static const void *get(const char *id)
{
    static const struct gg_player player = {open_player, close_player, NULL, begin, choose};
    static const struct gg_listener listener = {hear, finish};
    static const struct gg_analyst analyst = {worth, advise, review};
    if (strcmp(id, GG_LISTENER) == 0)
        return &listener;
    if (strcmp(id, GG_ANALYST) == 0)
        return &analyst;
    return strcmp(id, GG_PLAYER) == 0 ? &player : NULL;
}

static const struct gg_option options[] = {
    {"level", GG_OPTION_CHOICE, "hard", .choices = "easy,hard,expert", .help = "ignored"}, {0}};

const struct gg_plugin GG_PLUGIN = {.summary = "hangs or crashes", .options = options, .get = get};
