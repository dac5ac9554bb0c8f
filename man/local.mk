pages = man/gridgames.6 man/gridgames-2048.6 man/gridgames-battleship.6 \
	man/gridgames-checkers.6 man/gridgames-connectfour.6 man/gridgames-contest.6 \
	man/gridgames-gomoku.6 man/gridgames-host.6 man/gridgames-join.6 man/gridgames-match.6 \
	man/gridgames-puzzle.6 man/gridgames-reversi.6 man/gridgames-tictactoe.6 \
	man/gridgames-train.6 man/gridgames.ini.5 man/gridgames-record.5 man/gridgames-protocol.7 \
	man/gridgames-wire.7 man/gridgames-plugin.3
man_MANS = $(pages)
if WITH_TTT
man_MANS += man/ttt.6
endif
EXTRA_DIST += $(pages:=.in) man/ttt.6.in
CLEANFILES += $(man_MANS)

$(man_MANS): $(man_MANS:=.in) src/directories.h Makefile
	$(AM_V_GEN)$(MKDIR_P) man && $(substitute) $(srcdir)/$@.in >$@
