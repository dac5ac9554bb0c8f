ACLOCAL_AMFLAGS = -I build-aux/m4
SUBDIRS = po
EXTRA_DIST = NEWS README.md bootstrap build-aux/install-packages \
	docs/battleship.png docs/benchmarks.md docs/design.md
CLEANFILES =

# Fused multiply-adds would make a seed's games differ between machines.
LANGUAGE_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -Isrc
AM_CFLAGS = $(LANGUAGE_CFLAGS) $(WARNING_CFLAGS)

# Fills in the directories that configure chose.
substitute = $(SED) -e 's|@bindir[@]|$(bindir)|g' -e 's|@sysconfdir[@]|$(sysconfdir)|g' \
	-e 's|@plugindir[@]|$(plugindir)|g' -e 's|@docdir[@]|$(docdir)|g' \
	-e 's|@libdir[@]|$(libdir)|g' \
	-e 's|@includedir[@]|$(includedir)|g' -e 's|@VERSION[@]|$(VERSION)|g'

include src/local.mk
include plugins/local.mk
include etc/local.mk
include man/local.mk
include tests/local.mk

# "make play" and the tests use an installation that is staged inside the build tree.
STAGE = $(abs_builddir)/stage
# The menu needs a terminal.
GAME = $$(test -t 0 || echo tictactoe)

.PHONY: stage play
stage: all
	$(AM_V_GEN)rm -rf '$(STAGE)' && \
	  { $(MAKE) $(AM_MAKEFLAGS) install DESTDIR='$(STAGE)' >stage.log 2>&1 || \
	    { cat stage.log; exit 1; }; }

play: stage
	@GRIDGAMES_ROOT='$(STAGE)' '$(STAGE)$(bindir)/gridgames' $(GAME)

CLEANFILES += stage.log
clean-local:
	rm -rf '$(STAGE)' instrumented

uninstall-local: uninstall-ini uninstall-plugins

exampledir = $(docdir)/examples
dist_example_SCRIPTS = docs/examples/bot.sh docs/examples/battleship.py \
	docs/examples/gomocup.py docs/examples/tictactoe.py
dist_example_DATA = docs/examples/connectfour.c docs/examples/greedy.c
