/*
 * The gridgames plugin interface. Include only this file; gridgames-plugin(3) is the tutorial.
 * For a first game, read gridgames/plugin.h, game.h and drawing.h, each down to its marked line.
 *
 * A plugin is a shared object NAME.so that exports one symbol, GG_PLUGIN, and offers a game or a
 * player through it. Interfaces are found by an id, "name/revision". A released struct never
 * changes: a new ability gets a new id, so a plugin that was built once keeps loading.
 *
 * These rules hold throughout:
 *  - Seats count from 0. Text is UTF-8.
 *  - All calls come from one thread, but a plugin may be open many times at once. Keep what
 *    changes in the object that `open` returns, never in globals.
 *  - A pointer argument is valid during the call, unless its comment promises more.
 *  - A function pointer must be set, unless its comment says "optional".
 *  - Text marked "msgid" is English, and the host translates it in the plugin's text domain. Text
 *    that a plugin writes for people, it translates itself with dgettext().
 */
#ifndef GRIDGAMES_H
#define GRIDGAMES_H

#include "gridgames/ai.h"
#include "gridgames/drawing.h"
#include "gridgames/game.h"
#include "gridgames/input.h"
#include "gridgames/learning.h"
#include "gridgames/player.h"
#include "gridgames/plugin.h"
#include "gridgames/puzzles.h"
#include "gridgames/services.h"

#endif
