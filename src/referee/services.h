/* What the host lends to all players alike. */
#ifndef REFEREE_SERVICES_H
#define REFEREE_SERVICES_H

#include "base/lines.h"
#include "referee/bot_log.h"
#include "referee/game.h"
#include "referee/shelf.h"

enum { MAX_TYPED_LINE = 65536 };

struct services {
    struct gg_reader reader, english_reader;
    struct gg_stdin input;
    struct gg_put_back put_back;
    struct gg_status status;
    struct shelf shelf;
    struct gg_clock clock; /* with no time at the start, there is none */
    struct bot_log log;    /* opened and closed by the command */
    const struct game *game;
    struct lines stdin_lines; /* the one reader of standard input, so that no line gets lost */
    struct buffer words;      /* that were put back */
    size_t next_word;
};

void services_init(struct services *services, const struct game *game);
void services_free(struct services *services);

/* Sets the service GG_WORDS, for the whole program. The words belong to the table. */
void services_lend_words(struct gg_words *words);

/* Reads a line as the service GG_STDIN does. False if that would have to wait. */
bool services_poll_line(struct services *services, const char **line, struct gg_text *why);

/* The service with this id, or NULL. */
void *services_find(struct services *services, const char *id);

#endif
