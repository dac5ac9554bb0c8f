#include "referee/services.h"

#include "base/i18n.h"
#include "base/text.h"
#include "referee/move_reader.h"

#include <string.h>
#include <unistd.h>

#define SERVICES_OF(pointer, member)                                                               \
    ((struct services *)(void *)((char *)(pointer)-offsetof(struct services, member)))

static int read_typed_move(struct gg_reader *reader, const struct gg_turn *turn, const char *text,
                           struct gg_text *why)
{
    return read_move(&(struct legal_moves){SERVICES_OF(reader, reader)->game, turn}, text, why);
}

static void write_status(struct gg_status *status, const struct gg_turn *turn, struct gg_text *text)
{
    game_status_for_programs(SERVICES_OF(status, status)->game, turn->view, text);
}

static const char *take_line(const struct lines *lines, enum line_status status, char *line,
                             struct gg_text *why)
{
    if (status == LINE_READ)
        return text_trim(line);
    if (status == LINE_BINARY || status == LINE_TOO_LONG)
        gg_say(why, _("standard input, line %ju: "), (uintmax_t)lines->number);
    lines_explain(lines, status, why);
    return NULL;
}

static const char *read_line(struct gg_stdin *input, uint64_t *number, struct gg_text *why)
{
    struct lines *lines = &SERVICES_OF(input, input)->stdin_lines;
    char *line = NULL;
    enum line_status status = lines_next(lines, &line);
    *number = lines->number;
    return take_line(lines, status, line, why);
}

bool services_poll_line(struct services *services, const char **line, struct gg_text *why)
{
    char *text = NULL;
    enum line_status status = lines_poll(&services->stdin_lines, &text);
    if (status != LINE_NOT_YET)
        *line = take_line(&services->stdin_lines, status, text, why);
    return status != LINE_NOT_YET;
}

static struct gg_words *lent_words;

void services_lend_words(struct gg_words *words)
{
    lent_words = words;
}

void *services_find(struct services *services, const char *id)
{
    if (strcmp(id, GG_READER) == 0)
        return &services->reader;
    if (strcmp(id, GG_WORDS) == 0)
        return lent_words;
    if (strcmp(id, GG_STDIN) == 0)
        return &services->input;
    if (strcmp(id, GG_STATUS) == 0)
        return services->game->briefing.has_status ? &services->status : NULL;
    if (strcmp(id, GG_SHELF) == 0)
        return &services->shelf.service;
    if (strcmp(id, GG_CLOCK) == 0)
        return services->clock.start > 0 ? &services->clock : NULL;
    return strcmp(id, GG_LOG) == 0 && services->log.is_wanted ? &services->log.service : NULL;
}

void services_init(struct services *services, const struct game *game)
{
    *services = (struct services){
        .reader = {read_typed_move},
        .input = {read_line},
        .status = {write_status},
        .shelf = shelf_make(game),
        .game = game,
        .stdin_lines = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE),
    };
}

void services_free(struct services *services)
{
    shelf_free(&services->shelf);
    lines_free(&services->stdin_lines);
    buffer_free(&services->log.unwritten);
}
