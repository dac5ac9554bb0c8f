#include "referee/services.h"

#include "base/i18n.h"
#include "base/prompt_words.h"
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

static enum gg_word read_word(struct gg_words *words, const char *answer, const char **argument)
{
    (void)words;
    return prompt_word_read(answer, argument);
}

static void list_words(struct gg_words *words, struct gg_text *text)
{
    prompt_words_list(text);
    if (SERVICES_OF(words, words)->has_guests)
        prompt_words_list_say(text);
}

static const char *read_line(struct gg_stdin *input, uint64_t *number, struct gg_text *why)
{
    struct lines *lines = &SERVICES_OF(input, input)->stdin_lines;
    char *line;
    enum line_status status = lines_next(lines, &line);
    *number = lines->number;
    if (status == LINE_READ)
        return text_trim(line);
    if (status == LINE_BINARY || status == LINE_TOO_LONG)
        gg_say(why, _("standard input, line %ju: "), (uintmax_t)*number);
    lines_explain(lines, status, why);
    return NULL;
}

void *services_find(struct services *services, const char *id)
{
    if (strcmp(id, GG_READER) == 0)
        return &services->reader;
    if (strcmp(id, GG_WORDS) == 0)
        return &services->words;
    if (strcmp(id, GG_STDIN) == 0)
        return &services->input;
    if (strcmp(id, GG_CLOCK) == 0)
        return services->clock.start > 0 ? &services->clock : NULL;
    return strcmp(id, GG_LOG) == 0 && services->log.is_wanted ? &services->log.service : NULL;
}

void services_init(struct services *services, const struct game *game)
{
    *services = (struct services){
        .reader = {read_typed_move},
        .words = {read_word, list_words},
        .input = {read_line},
        .game = game,
        .stdin_lines = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE),
    };
}

void services_free(struct services *services)
{
    lines_free(&services->stdin_lines);
    buffer_free(&services->log.unwritten);
}
