/* What the host offers to players. Get each service by its id from struct gg_host. */
#ifndef GRIDGAMES_SERVICES_H
#define GRIDGAMES_SERVICES_H

#include "ai.h"
#include "player.h"

enum { GG_NOT_A_MOVE = -1, GG_ANY_MOVE = -2 };

/* Reads a move in any form that people may type it. This service is always available. */
#define GG_READER "gg.reader/1"
struct gg_reader {
    /* Returns an index into `turn->moves`, GG_NOT_A_MOVE with `why`, or GG_ANY_MOVE for what the
       game reads as GG_READ_RANDOM. */
    int (*read)(struct gg_reader *reader, const struct gg_turn *turn, const char *text,
                struct gg_text *why);
};

/* A struct gg_reader too, whose `why` is in English, for a text that goes into records. It is
   always available. */
#define GG_ENGLISH_READER "gg.english-reader/1"

/* What a person may type in place of a move. A later release may add to it. */
enum gg_word {
    GG_WORD_NONE,
    GG_WORD_HELP,
    GG_WORD_RULES,
    GG_WORD_BOARD,
    GG_WORD_SUGGEST,
    GG_WORD_UNDO,
    GG_WORD_SAVE,
    GG_WORD_RESIGN,
    GG_WORD_QUIT,
    /* These give way to a legal move of the same name: */
    GG_WORD_HINT, /* means GG_WORD_SUGGEST */
    GG_WORD_SHADE /* shows which cells are not worth a move */
};

/* Reads those words, in English and in the person's language. GG_CONSOLE obeys them itself, so only
   a player that gets its lines elsewhere needs this. */
#define GG_WORDS "gg.words/1"
struct gg_words {
    /* The word that the answer is. `*argument` is set to the rest of the answer, or to "". */
    enum gg_word (*read)(struct gg_words *words, const char *answer, const char **argument);
    /* Adds a line for each word, with a tab before what it does. */
    void (*list)(struct gg_words *words, struct gg_text *text);
};

/* Standard input, shared by all players with GG_TRAIT_READS_STDIN. It is always available. */
#define GG_STDIN "gg.stdin/1"
struct gg_stdin {
    /* Returns the next line, trimmed and valid until the next call, and sets its number. NULL,
       with `why`, means that there is none. */
    const char *(*line)(struct gg_stdin *input, uint64_t *number, struct gg_text *why);
};

/* For a line of standard input that holds several moves. It is always available. */
#define GG_PUT_BACK "gg.put-back/1"
struct gg_put_back {
    /* Gives back the end of the latest line. GG_STDIN then returns each of its words as a line of
       its own, to whichever player asks. */
    void (*words)(struct gg_put_back *put_back, const char *words);
};

/* A chess clock, in milliseconds, for a player that can keep to one. It is available only with
   --clock. */
#define GG_CLOCK "gg.clock/1"
struct gg_clock {
    int start;
    int increment; /* added after each of the player's moves */
    int most;      /* for one move, in place of the player's own timeout; 0 for no limit */
};

/* The game's status, for a program. It is available only if the game's GG_BRIEFING asks. */
#define GG_STATUS "gg.status/1"
struct gg_status {
    /* Writes lines in English, without control characters. The seats are "Player 1" and so on. */
    void (*write)(struct gg_status *status, const struct gg_turn *turn, struct gg_text *text);
};

/* Starts a player's program in a sandbox or through another command. It is available only if the
   user has asked for that. Each player has its own launcher, for one program at a time. With a
   sandbox, the host refuses a player whose first option is a command unless its `open` gets this
   service. */
#define GG_LAUNCHER "gg.launcher/1"
struct gg_launcher {
    /* Call this in a forked child, after giving it its own process group and its standard streams.
       It runs the shell command in place of the child, and returns only if that fails. Killing the
       group ends all that the command has started. */
    void (*exec)(struct gg_launcher *launcher, const char *command);
    /* Call this in the parent with that child's process id, and with 0 once the child is gone. */
    void (*follow)(struct gg_launcher *launcher, long process);
    /* Lets the program run, or lets the launcher pause it. Allow it to run only while the player
       waits for it. */
    void (*allow)(struct gg_launcher *launcher, bool may_run);
    /* Call it every 10 ms while the program may run. False, with `why`, if the program has gone
       past a limit, and has been killed. */
    bool (*check)(struct gg_launcher *launcher, struct gg_text *why);
};

struct gg_learning {
    uint64_t hash;   /* of a learned file; never 0 */
    bool has_passed; /* it beat the computer as it was, and so is used without being named */
};

/* For a player that plays from what `gridgames train` has made. It is always available. */
#define GG_SHELF "gg.shelf/1"
struct gg_shelf {
    /* The places where a file for this game and its options may be, counted from 0 with the best
       first; then NULL. A path is valid until the next call. */
    const char *(*path)(struct gg_shelf *shelf, int place);
    /* Call this in `open`, with the file that the player will use. Records then name its hash. */
    void (*declare)(struct gg_shelf *shelf, struct gg_learning learning);
};

/* Writes to the file of --log. It is available only if the user has asked for a log. */
#define GG_LOG "gg.log/1"
struct gg_log {
    /* `direction` is '>' for a line sent to a program, '<' for one from it, and '!' for one from
       its standard error. */
    void (*line)(struct gg_log *log, const char *player_name, char direction, const char *text);
};

/* Talks to the person at the player's display. It is available in games that people see, and is for
   use during `choose`. In `open` and `close` it does nothing. */
#define GG_CONSOLE "gg.console/1"
struct gg_console {
    /* Returns the answer, trimmed and valid until the next call. It is never a prompt word, such as
       "help", since the host obeys those. NULL, with `why`, means that there will be no answer. */
    const char *(*ask)(struct gg_console *console, const char *question, struct gg_text *why);
    /* Whether the answer's first word is `word`, in any letter case or width. If so, returns the
       rest of the answer, and otherwise NULL. */
    const char *(*match)(const char *answer, const char *word);
    void (*tell)(struct gg_console *console, const char *text);
    void (*show_board)(struct gg_console *console);
    void (*show_rules)(struct gg_console *console);
    /* Shows advice to play the move with this index. */
    void (*show_advice)(struct gg_console *console, int move, const struct gg_advice *advice);
    /* Saves the game to the file, or for "" where `gridgames resume` looks, and says so. */
    void (*save)(struct gg_console *console, const char *path);
};

#endif
