/* A game: its rules, and optionally its secrets and its texts for people. */
#ifndef GRIDGAMES_GAME_H
#define GRIDGAMES_GAME_H

#include "drawing.h"
#include "plugin.h"

/* A move, encoded in any way that suits the game. */
typedef int32_t gg_move;

/* What the host must know of the game with these options. `open` gets it zeroed and fills it in. */
struct gg_shape {
    size_t state_size;
    size_t view_size;  /* only in a game with GG_SECRETS */
    int max_moves;     /* the longest list that `moves` can give */
    bool fixed_opener; /* seat 0 always moves first */
};

/*
 * A game is only its rules: after `open` it is deterministic, does no I/O and allocates nothing.
 *
 * A state is one position: a flat block without pointers, which the caller owns, aligns as malloc()
 * does, and copies with memcpy(). A view is what one seat knows of a state. Without GG_SECRETS, the
 * view is the state itself.
 */
#define GG_GAME "gg.game/1"
struct gg_game {
    int min_seats, max_seats;
    /* Returns the rules that every other function gets, or NULL with `error` filled in. */
    void *(*open)(const struct gg_value *options, int seats, struct gg_shape *shape,
                  struct gg_error *error);
    void (*close)(void *rules);
    /* Fills in the starting position over a zeroed state, and returns `first`, the seat that moves
       first (always 0 with `fixed_opener`). All chance in the game must come from `seed`. */
    int (*start)(const void *rules, void *state, int first, uint64_t seed);
    /* Makes a legal move, and returns the seat to move, or GG_NOBODY if that ended the game. */
    int (*play)(const void *rules, void *state, gg_move move);
    /* A seat's score in a game that has ended. Higher is better, and a shared best is a draw.
       With one seat, `gridgames train` also asks before the end, for the points so far. */
    int (*score)(const void *rules, const void *state, int seat);
    /* Lists the legal moves of the seat to move, whose view this is, and returns how many. There
       must be at least one: give a seat that is stuck a move named "pass". */
    int (*moves)(const void *rules, const void *view, gg_move *moves);
    /* Names one of those moves in visible ASCII. Names are unique whatever their case, do not
       start with '#', and are none of: ? help rules board suggest undo save resign quit. */
    void (*name)(const void *rules, const void *view, gg_move move, char name[GG_NAME_SIZE]);
    /* Calls `canvas->grid` once for each grid. The view may be any seat's or a spectator's. */
    void (*draw)(const void *rules, const void *view, struct gg_canvas *canvas);
};

/* ---- A first game needs nothing below this line. ---- */

/* A move that has been made, as one seat or a spectator learns of it. */
struct gg_event {
    int seat;
    char move[GG_NAME_SIZE];       /* "?" if it is a secret */
    char outcome[GG_OUTCOME_SIZE]; /* "" if it has none */
};

enum gg_disclosure {
    GG_MOVE_PUBLIC = 1,    /* everybody learns its name */
    GG_MOVE_REVERSIBLE = 2 /* it taught nobody a secret, so it may be taken back */
};

/* For a game with hidden information or dice. Where an optional function is missing, the host
   assumes the most secrecy: without `disclose`, every move is secret and cannot be taken back. */
#define GG_SECRETS "gg.secrets/1"
struct gg_secrets {
    /* Writes every byte of the view of `seat`, or of a spectator for GG_NOBODY. States that the
       viewer cannot tell apart must give the same bytes. */
    void (*observe)(const void *rules, const void *state, int seat, void *view);
    /* Optional: returns enum gg_disclosure, or-ed, for a move about to be made from `view`. */
    unsigned (*disclose)(const void *rules, const void *view, gg_move move);
    /* Optional: whether this turn can be played from the spectator's view, so that people who
       share a terminal need not look away. */
    bool (*is_open_turn)(const void *rules, const void *view);
    /* Optional: changes a copy of a state so that every view of it shows all the secrets. */
    void (*reveal)(const void *rules, void *state);
    /* Optional: invents a random state in which the seat to move would have this view, and writes
       every byte of it; or returns false. Without it, the player `ai` cannot search the game. */
    bool (*sample)(const void *rules, const void *view, uint64_t seed, void *state);
};

/* For a game whose moves have an outcome, such as "hit" or "miss". Outcomes are public: they go
   into records and to bots. */
#define GG_OUTCOMES "gg.outcomes/1"
struct gg_outcomes {
    /* Writes the outcome of the move that led to `state`, as ASCII words, over an empty string. */
    void (*outcome)(const void *rules, const void *state, char outcome[GG_OUTCOME_SIZE]);
};

/* Lets `gridgames analyze` follow a game that is played on paper, from one player's moves and their
   outcomes. The game must have GG_SECRETS and GG_OUTCOMES, and be playable with one seat. */
#define GG_PAPER "gg.paper/1"
struct gg_paper {
    /* Rearranges the secrets in a one-seat state so that this legal move will have `outcome`, and
       the earlier moves keep theirs. Returns false, with `why`, if that is impossible. `outcome` is
       what the user typed, in lower case, with single spaces. */
    bool (*suppose)(const void *rules, void *state, gg_move move, const char *outcome,
                    struct gg_text *why);
};

/* The texts that a game shows to people. Write whole sentences; a last newline is not needed. Every
   function is optional. `names` has the name of each seat. */
#define GG_NARRATOR "gg.narrator/1"
struct gg_narrator {
    /* The rules in force and how to type a move: a line for each paragraph. */
    void (*rules)(const void *rules, struct gg_text *text);
    /* The symbol that a seat plays with, valid until `close`. */
    const char *(*symbol)(const void *rules, int seat);
    /* The question for the seat to move. At a shared terminal, the host says who that is. */
    void (*prompt)(const void *rules, const void *view, struct gg_text *text);
    /* A few short lines to go under the grids. */
    void (*status)(const void *rules, const void *view, const char *const *names,
                   struct gg_text *text);
    /* A sentence about a move. */
    void (*announce)(const void *rules, const struct gg_event *event, const char *const *names,
                     struct gg_text *text);
};

/* For a game whose grids do not show all that a bot must know, such as a dice game's totals. */
#define GG_BRIEFING "gg.briefing/1"
struct gg_briefing {
    /* Before each move, a bot is sent the narrator's `status` for its own view, in English. */
    bool has_status;
};

/* Texts that speak to the person who plays, such as "You shoot at B2"; the narrator's texts are for
   any onlooker. Every function is optional. */
#define GG_COMPANION "gg.companion/1"
struct gg_companion {
    /* Replaces the narrator's `announce`. Address the seat `you` as "you"; it is GG_NOBODY if no
       seat is to be addressed. */
    void (*announce)(const void *rules, const struct gg_event *event, const char *const *names,
                     int you, struct gg_text *text);
    /* Called after a seat has made a run of secret, reversible moves, such as placing a fleet;
       `view` is that seat's. Write a question such as "Keep this fleet?" to let the person keep the
       moves ("yes") or make them again. The other seats are not told of a second try, so every such
       run must look the same to them. */
    void (*confirm)(const void *rules, const void *view, int seat, struct gg_text *question);
    /* A few words on how a seat did in a game that is over, such as its accuracy. */
    void (*sum_up)(const void *rules, const void *view, int seat, struct gg_text *text);
};

/* For a game that words its own result, in place of the host's line on who has won. */
#define GG_VERDICT "gg.verdict/1"
struct gg_herald {
    /* Writes one line on a game that has ended by the rules, or nothing to get the host's line. If
       the game has `reveal`, the view shows all secrets. `you` is as in struct gg_companion. */
    void (*conclude)(const void *rules, const void *view, const char *const *names, int you,
                     struct gg_text *text);
};

#endif
