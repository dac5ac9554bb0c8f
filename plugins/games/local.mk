# These games are installed as folders, each with what "gridgames train" has made for it. Each is one
# file that needs only gridgames.h, so it is also installed as an example.
folder_games = 2048 checkers connectfour reversi

dist_example_DATA += plugins/games/2048/2048.c plugins/games/checkers/checkers.c \
	plugins/games/connectfour/connectfour.c plugins/games/reversi/reversi.c

EXTRA_DIST += plugins/games/without-nls/libintl.h
if WITHOUT_NLS
AM_CPPFLAGS += -I$(srcdir)/plugins/games/without-nls
endif

game_2048dir = $(plugindir)/2048
game_2048_LTLIBRARIES = plugins/2048.la
plugins_2048_la_SOURCES = plugins/games/2048/2048.c
plugins_2048_la_LDFLAGS = $(MODULE_LDFLAGS) $(LTLIBINTL)
learned_2048dir = $(game_2048dir)/learned
dist_learned_2048_DATA = plugins/games/2048/2048.learned

game_checkersdir = $(plugindir)/checkers
game_checkers_LTLIBRARIES = plugins/checkers.la
plugins_checkers_la_SOURCES = plugins/games/checkers/checkers.c
plugins_checkers_la_LDFLAGS = $(MODULE_LDFLAGS) $(LTLIBINTL)
learned_checkersdir = $(game_checkersdir)/learned
dist_learned_checkers_DATA = plugins/games/checkers/checkers.learned

game_connectfourdir = $(plugindir)/connectfour
game_connectfour_LTLIBRARIES = plugins/connectfour.la
plugins_connectfour_la_SOURCES = plugins/games/connectfour/connectfour.c
plugins_connectfour_la_LDFLAGS = $(MODULE_LDFLAGS) $(LTLIBINTL)
learned_connectfourdir = $(game_connectfourdir)/learned
dist_learned_connectfour_DATA = plugins/games/connectfour/connectfour.learned

game_reversidir = $(plugindir)/reversi
game_reversi_LTLIBRARIES = plugins/reversi.la
plugins_reversi_la_SOURCES = plugins/games/reversi/reversi.c
plugins_reversi_la_LDFLAGS = $(MODULE_LDFLAGS) $(LTLIBINTL)
learned_reversidir = $(game_reversidir)/learned
dist_learned_reversi_DATA = plugins/games/reversi/reversi.learned

# "make learned" trains them afresh, and gives the same bytes on every machine.
games_for_2048 = 80000
games_for_checkers = 1500000
games_for_connectfour = 8000000
games_for_reversi = 1500000
learn_targets = learn-2048 learn-checkers learn-connectfour learn-reversi

.PHONY: learned $(learn_targets)
learned: $(learn_targets)
$(learn_targets): gridgames$(EXEEXT) plugins/ai.la $(folder_games:%=plugins/%.la)
	rm -rf $@.tmp && mkdir $@.tmp
	GRIDGAMES_ROOT=$@.tmp XDG_CONFIG_DIRS=/dev/null ./gridgames --plugin-dir plugins/.libs \
	  -c /dev/null train $(@:learn-%=%) -n $(games_for_$(@:learn-%=%)) -j 1 --seed 1 \
	  --size 1000 --output $@.tmp --json | grep '"kept":true'
	mv $@.tmp/*.learned $(srcdir)/plugins/games/$(@:learn-%=%) && rmdir $@.tmp
