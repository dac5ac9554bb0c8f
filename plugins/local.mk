plugin_LTLIBRARIES += plugins/battleship.la plugins/gomoku.la plugins/tictactoe.la \
	plugins/ai.la plugins/keyboard.la plugins/pipe.la plugins/random.la
noinst_LTLIBRARIES = plugins/libcommon.la plugins/libfive.la plugins/libsearch.la

AM_CPPFLAGS += -I$(srcdir)/plugins
AM_CFLAGS += -fvisibility=hidden
MODULE_LDFLAGS = -module -avoid-version -shared
COMMON_LIBS = plugins/libcommon.la $(LTLIBINTL)

plugins_libcommon_la_SOURCES = \
	plugins/common/bits.h \
	plugins/common/cell.c plugins/common/cell.h \
	plugins/common/choice.c plugins/common/choice.h \
	plugins/common/effort.h \
	plugins/common/i18n.h \
	plugins/common/move_input.c plugins/common/move_input.h \
	plugins/common/plugin_helpers.h

# At -O2, gcc before 12 would leave the network without vector instructions.
plugins_libfive_la_CFLAGS = $(AM_CFLAGS) -ftree-vectorize
plugins_libfive_la_SOURCES = \
	plugins/common/five/board.c plugins/common/five/board.h \
	plugins/common/five/cache.c plugins/common/five/cache.h \
	plugins/common/five/deepening.c plugins/common/five/deepening.h \
	plugins/common/five/five.c plugins/common/five/five.h \
	plugins/common/five/forecast.c plugins/common/five/forecast.h \
	plugins/common/five/moves.c plugins/common/five/moves.h \
	plugins/common/five/network.c plugins/common/five/network.h \
	plugins/common/five/patterns.c plugins/common/five/patterns.h \
	plugins/common/five/score.h \
	plugins/common/five/search.c plugins/common/five/search.h \
	plugins/common/five/searcher.c plugins/common/five/searcher.h \
	plugins/common/five/threats.c plugins/common/five/threats.h \
	plugins/common/five/weights.c plugins/common/five/weights.h

# "make weights" fits the engine's evaluation afresh, and rewrites weights.c.
check_PROGRAMS += plugins/common/five/train/train
plugins_common_five_train_train_CFLAGS = $(plugins_libfive_la_CFLAGS)
plugins_common_five_train_train_LDADD = plugins/libfive.la $(COMMON_LIBS) -lpthread
plugins_common_five_train_train_SOURCES = \
	plugins/common/five/train/arithmetic.h \
	plugins/common/five/train/main.c \
	plugins/common/five/train/model.c plugins/common/five/train/model.h \
	plugins/common/five/train/parallel.c plugins/common/five/train/parallel.h \
	plugins/common/five/train/selfplay.c plugins/common/five/train/selfplay.h

.PHONY: weights
weights: plugins/common/five/train/train$(EXEEXT)
	plugins/common/five/train/train >weights.tmp
	mv weights.tmp $(srcdir)/plugins/common/five/weights.c
CLEANFILES += weights.tmp

plugins_battleship_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_battleship_la_LIBADD = $(COMMON_LIBS)
plugins_battleship_la_SOURCES = \
	plugins/games/battleship/ai/counting.c plugins/games/battleship/ai/counting.h \
	plugins/games/battleship/ai/endgame.c plugins/games/battleship/ai/endgame.h \
	plugins/games/battleship/ai/expert.c \
	plugins/games/battleship/ai/outlook.c plugins/games/battleship/ai/outlook.h \
	plugins/games/battleship/ai/placement.c plugins/games/battleship/ai/placement.h \
	plugins/games/battleship/ai/shooter.c plugins/games/battleship/ai/shooter.h \
	plugins/games/battleship/ai/sweep.c plugins/games/battleship/ai/sweep.h \
	plugins/games/battleship/battleship.h \
	plugins/games/battleship/drawing.c \
	plugins/games/battleship/evidence.c plugins/games/battleship/evidence.h \
	plugins/games/battleship/fleet.c plugins/games/battleship/fleet.h \
	plugins/games/battleship/narrator.c \
	plugins/games/battleship/notation.c \
	plugins/games/battleship/paper.c \
	plugins/games/battleship/plugin.c \
	plugins/games/battleship/rules.c \
	plugins/games/battleship/secrets.c

plugins_gomoku_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_gomoku_la_LIBADD = plugins/libfive.la $(COMMON_LIBS)
plugins_gomoku_la_SOURCES = \
	plugins/games/gomoku/drawing.c \
	plugins/games/gomoku/expert.c \
	plugins/games/gomoku/plugin.c \
	plugins/games/gomoku/rules.c plugins/games/gomoku/rules.h \
	plugins/games/gomoku/sieve.c

plugins_tictactoe_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_tictactoe_la_LIBADD = plugins/libfive.la $(COMMON_LIBS)
plugins_tictactoe_la_SOURCES = \
	plugins/games/tictactoe/ai/endgame.c plugins/games/tictactoe/ai/endgame.h \
	plugins/games/tictactoe/ai/expert.c \
	plugins/games/tictactoe/ai/five_in_a_row.c plugins/games/tictactoe/ai/five_in_a_row.h \
	plugins/games/tictactoe/ai/greedy.c plugins/games/tictactoe/ai/greedy.h \
	plugins/games/tictactoe/ai/prover.c plugins/games/tictactoe/ai/prover.h \
	plugins/games/tictactoe/ai/threats.c plugins/games/tictactoe/ai/threats.h \
	plugins/games/tictactoe/ai/three_seats.c plugins/games/tictactoe/ai/three_seats.h \
	plugins/games/tictactoe/ai/two_seats.c plugins/games/tictactoe/ai/two_seats.h \
	plugins/games/tictactoe/plugin.c \
	plugins/games/tictactoe/rules.c plugins/games/tictactoe/rules.h

# Without the second flag, gcc makes no vector instructions of a loop that has a choice.
plugins_libsearch_la_CFLAGS = $(AM_CFLAGS) -ftree-vectorize -fno-trapping-math
plugins_libsearch_la_SOURCES = \
	plugins/players/ai/learning/learned_file.c plugins/players/ai/learning/learned_file.h \
	plugins/players/ai/learning/network.c plugins/players/ai/learning/network.h \
	plugins/players/ai/learning/packing.c plugins/players/ai/learning/packing.h \
	plugins/players/ai/learning/patterns.c plugins/players/ai/learning/patterns.h \
	plugins/players/ai/learning/self_play.c plugins/players/ai/learning/self_play.h \
	plugins/players/ai/learning/survey.c plugins/players/ai/learning/survey.h \
	plugins/players/ai/learning/symmetry.c plugins/players/ai/learning/symmetry.h \
	plugins/players/ai/learning/training.c plugins/players/ai/learning/training.h \
	plugins/players/ai/learning/walk.c plugins/players/ai/learning/walk.h \
	plugins/players/ai/learning/weights.c plugins/players/ai/learning/weights.h \
	plugins/players/ai/search/alpha_beta.c plugins/players/ai/search/alpha_beta.h \
	plugins/players/ai/search/circle.c plugins/players/ai/search/circle.h \
	plugins/players/ai/search/evaluator.c plugins/players/ai/search/evaluator.h \
	plugins/players/ai/search/expectimax.c plugins/players/ai/search/expectimax.h \
	plugins/players/ai/search/hashing.h \
	plugins/players/ai/search/levels.c plugins/players/ai/search/levels.h \
	plugins/players/ai/search/playout.c plugins/players/ai/search/playout.h \
	plugins/players/ai/search/plies.c plugins/players/ai/search/plies.h \
	plugins/players/ai/search/search.c plugins/players/ai/search/search.h \
	plugins/players/ai/search/solver.c plugins/players/ai/search/solver.h \
	plugins/players/ai/search/tree.c plugins/players/ai/search/tree.h \
	plugins/players/ai/search/tree_private.h plugins/players/ai/search/tree_proofs.c

plugins_ai_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_ai_la_LIBADD = plugins/libsearch.la $(LTLIBINTL)
plugins_ai_la_SOURCES = \
	plugins/players/ai/ai_backend.c plugins/players/ai/ai_backend.h \
	plugins/players/ai/experts.c plugins/players/ai/experts.h \
	plugins/players/ai/grading.c plugins/players/ai/grading.h \
	plugins/players/ai/plugin.c \
	plugins/players/ai/puzzles/composer.c plugins/players/ai/puzzles/composer.h \
	plugins/players/ai/puzzles/race.c plugins/players/ai/puzzles/race.h \
	plugins/players/ai/review.c plugins/players/ai/review.h

plugins_keyboard_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_keyboard_la_LIBADD = $(COMMON_LIBS)
plugins_keyboard_la_SOURCES = \
	plugins/players/keyboard/plugin.c

plugins_pipe_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_pipe_la_LIBADD = $(COMMON_LIBS)
plugins_pipe_la_SOURCES = \
	plugins/players/pipe/bot.c plugins/players/pipe/bot.h \
	plugins/players/pipe/channel.c plugins/players/pipe/channel.h \
	plugins/players/pipe/error_tail.c plugins/players/pipe/error_tail.h \
	plugins/players/pipe/plugin.c \
	plugins/players/pipe/process.c plugins/players/pipe/process.h \
	plugins/players/pipe/protocol.c plugins/players/pipe/protocol.h \
	plugins/players/pipe/timer.c plugins/players/pipe/timer.h \
	plugins/players/pipe/transcript.c plugins/players/pipe/transcript.h \
	plugins/players/pipe/utf8.h

plugins_random_la_LDFLAGS = $(MODULE_LDFLAGS)
plugins_random_la_LIBADD = $(LTLIBINTL)
plugins_random_la_SOURCES = \
	plugins/players/random/plugin.c

# The host opens NAME.so itself, so libtool's NAME.la is only clutter.
.PHONY: remove-libtool-files uninstall-plugins
remove-libtool-files:
	rm -f '$(DESTDIR)$(plugindir)'/*.la
	for game in $(folder_games); do rm -f "$(DESTDIR)$(plugindir)/$$game/$$game.la"; done

# Without those files, libtool cannot uninstall what it has installed.
uninstall-plugins: check-directories
	for library in $(plugin_LTLIBRARIES); do \
	  case $$library in (src/*) ending=module ;; (*) ending=so ;; esac; \
	  rm -f "$(DESTDIR)$(plugindir)/$$(basename $$library .la).$$ending"; \
	done
	for game in $(folder_games); do rm -f "$(DESTDIR)$(plugindir)/$$game/$$game.so"; done
	rm -f '$(DESTDIR)$(plugindir)/sandbox-init'
