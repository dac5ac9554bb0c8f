/* What the commands that seat people share with each other and with the menu. */
#ifndef COMMANDS_PLAY_H
#define COMMANDS_PLAY_H

#include "base/lines.h"
#include "commands/commands.h"
#include "store/autosave.h"
#include "store/progress.h"
#include "store/saved_game.h"
#include "table/table.h"

enum status play_request(const struct installation *installation, const struct arguments *arguments,
                         const struct request *request, struct problems *problems);

/* Goes on with a saved game. */
enum status resume_file(const struct installation *installation, const struct arguments *arguments,
                        const char *path, struct problems *problems);

/* Takes the seat that the text invites to. The name may be NULL. `keys` is standard input. */
enum status join_game(const struct installation *installation, const struct arguments *arguments,
                      const char *text, const char *name, struct lines *keys,
                      struct problems *problems);

/* `save` may be NULL. `autosave` is claimed only if the save came from it. */
enum status play_plan(const struct installation *installation, const struct arguments *arguments,
                      struct plan *plan, const struct saved_game *save, struct autosave *autosave,
                      struct problems *problems);

/* Of a request, these three take the game and its settings. A person is as in store/progress.h. */
enum status play_ladder(const struct installation *installation, const struct arguments *arguments,
                        const struct request *given, const char *person, int strength,
                        struct problems *problems);
enum status play_daily_deal(const struct installation *installation,
                            const struct arguments *arguments, const struct request *given,
                            const char *person, struct day day, struct problems *problems);
/* Of the order, it needs only the fields that a user chooses. */
enum status solve_puzzles(const struct installation *installation,
                          const struct arguments *arguments, const struct request *given,
                          struct puzzle_order order, struct problems *problems);

/* Starts a game for practice, from the position of the session that has replayed the record. */
enum status play_on(const struct installation *installation, const struct arguments *arguments,
                    const struct record *record, const struct session *session,
                    struct problems *problems);

/* Shows one game as `replay` does. */
enum status replay_record(const struct installation *installation,
                          const struct arguments *arguments, const struct record *record,
                          bool reviews, struct problems *problems);

#endif
