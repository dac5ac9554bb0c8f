/* A referee for the game plugin that is linked into the test. */
#ifndef TESTS_UNIT_RIG_H
#define TESTS_UNIT_RIG_H

#include "config/config.h"
#include "main.h"
#include "referee/referee.h"

struct rig {
    struct pool pool;
    struct plugin plugin;
    struct game game;
    struct referee referee;
    struct gg_error error;
    struct problems problems;
};

/* Opens the game with options such as "size=4 line=3", and starts it with seat 0 first. NULL if
   the game refuses. */
struct rig *rig_try(const char *options, int seats);
struct rig *rig_open(const char *options, int seats);
void rig_close(struct rig *rig);

void rig_restart(struct rig *rig, uint64_t seed);

/* Makes moves that are separated by spaces, and returns the outcome of the last. */
const char *rig_play(struct rig *rig, const char *moves);

/* Why the text is not a legal move; "" if it is one. Valid until the next call. */
const char *rig_refusal(struct rig *rig, const char *text);

/* The name of the move that the text is read as. Valid until the next call. */
const char *rig_read(struct rig *rig, const char *text);

/* The name of the move that the game's AI would make. Valid until the next call. */
const char *rig_ask_ai(struct rig *rig, enum gg_level level, uint64_t seed);

/* Lets the game's AI play every seat to the end, each at its level. */
void rig_let_ai_play(struct rig *rig, const enum gg_level *levels, uint64_t seed);

/* Each game's tests of its AI are in a file of their own. */
void add_ai_tests(TCase *tests);

/* Battleship also tests the pictures of a session, since it has secrets. */
void add_picture_tests(TCase *tests);

/* Tests that suit any game with a parser. */
void add_name_tests(TCase *tests);

#endif
