#include "referee/services.h"

#include "base/i18n.h"
#include "base/language.h"
#include "base/text.h"
#include "referee/move_reader.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SERVICES_OF(pointer, member)                                                               \
    ((struct services *)(void *)((char *)(pointer)-offsetof(struct services, member)))

static int read_typed_move(struct gg_reader *reader, const struct gg_turn *turn, const char *text,
                           struct gg_text *why)
{
    return read_move(&(struct legal_moves){SERVICES_OF(reader, reader)->game, turn}, text, why);
}

static int read_in_english(struct gg_reader *reader, const struct gg_turn *turn, const char *text,
                           struct gg_text *why)
{
    const char *language = language_use("en");
    int move = read_typed_move(&SERVICES_OF(reader, english_reader)->reader, turn, text, why);
    language_use(language);
    return move;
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

static void put_words_back(struct gg_put_back *put_back, const char *words)
{
    struct services *services = SERVICES_OF(put_back, put_back);
    char *copy = duplicate(words); /* they may lie in the buffer itself */
    buffer_truncate(&services->words, 0);
    buffer_add(&services->words, copy);
    services->next_word = 0;
    free(copy);
}

/* NULL if none is left. */
static const char *take_word(struct services *services)
{
    if (services->next_word >= services->words.length)
        return NULL;
    char *word = services->words.data + services->next_word;
    word += strspn(word, BLANKS);
    size_t length = strcspn(word, BLANKS);
    word[length] = '\0';
    services->next_word = (size_t)(word - services->words.data) + length + 1;
    return length > 0 ? word : NULL;
}

static const char *read_line(struct gg_stdin *input, uint64_t *number, struct gg_text *why)
{
    struct services *services = SERVICES_OF(input, input);
    struct lines *lines = &services->stdin_lines;
    const char *word = take_word(services);
    char *line = NULL;
    enum line_status status = word ? LINE_READ : lines_next(lines, &line);
    *number = lines->number;
    return word ? word : take_line(lines, status, line, why);
}

bool services_poll_line(struct services *services, const char **line, struct gg_text *why)
{
    if ((*line = take_word(services)))
        return true;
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
    if (strcmp(id, GG_ENGLISH_READER) == 0)
        return &services->english_reader;
    if (strcmp(id, GG_WORDS) == 0)
        return lent_words;
    if (strcmp(id, GG_STDIN) == 0)
        return &services->input;
    if (strcmp(id, GG_PUT_BACK) == 0)
        return &services->put_back;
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
        .english_reader = {read_in_english},
        .input = {read_line},
        .put_back = {put_words_back},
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
    buffer_free(&services->words);
    buffer_free(&services->log.unwritten);
}
