ACLOCAL_AMFLAGS = -I build-aux/m4
SUBDIRS = . po
EXTRA_DIST = NEWS README.md bootstrap build-aux/check-directories build-aux/install-packages \
	docs/battleship.png docs/benchmarks.md docs/design.md docs/phone.png docs/screens.png
CLEANFILES =
check_PROGRAMS =
plugin_LTLIBRARIES =

# Fused multiply-adds would make a seed's games differ between machines.
LANGUAGE_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -Isrc
AM_CFLAGS = $(LANGUAGE_CFLAGS) $(WARNING_CFLAGS)

# The prefix, or nothing if it is the system's own. The brackets make each match a whole one.
bracketed_prefix = $(prefix:%=[%])
bracketed_unless_usr = $(bracketed_prefix:[/usr]=[])
bracketed_unless_usr_slash = $(bracketed_unless_usr:[/usr/]=[])
bracketed_unless_default = $(bracketed_unless_usr_slash:[@default_prefix@]=[])
etc_prefix = $(bracketed_unless_default:[%]=%)

# The name that a command or a manual page is installed under, as with --program-prefix.
rename = $(SED) '$(transform)'

# Fills in the directories and names that configure chose.
substitute = $(SED) -e 's|@bindir[@]|$(bindir)|g' -e 's|@sysconfdir[@]|$(sysconfdir)|g' \
	-e 's|@plugindir[@]|$(plugindir)|g' -e 's|@docdir[@]|$(docdir)|g' \
	-e 's|@libdir[@]|$(libdir)|g' \
	-e "s|@gridgames[@]|$$(echo gridgames | $(rename))|g" \
	-e "s|@gridgames-host[@]|$$(echo gridgames-host | $(rename))|g" \
	-e "s|@ttt[@]|$$(echo ttt | $(rename))|g" \
	-e 's|@includedir[@]|$(includedir)|g' -e 's|@VERSION[@]|$(VERSION)|g'

include src/local.mk
include docs/local.mk
include plugins/local.mk
include plugins/games/local.mk
include etc/local.mk
include man/local.mk
include tests/local.mk

# make can be given directories that configure never saw.
.PHONY: check-directories
check-directories:
	@$(SHELL) $(srcdir)/build-aux/check-directories "DESTDIR=$(DESTDIR)" "prefix=$(prefix)" \
	  "bindir=$(bindir)" "plugindir=$(plugindir)" "localedir=$(localedir)" \
	  "sysconfdir=$(sysconfdir)"

# "make play" and the tests use an installation that is staged inside the build tree.
STAGE = $(abs_builddir)/stage
# The menu needs a terminal.
GAME = $$(test -t 0 || echo tictactoe)

.PHONY: stage play
# It is installed through a link, since the build tree's own name may have a space in it.
stage: all
	$(AM_V_GEN)rm -rf stage && mkdir stage && link=$$(mktemp -d /tmp/gridgames.XXXXXX) && \
	  trap 'rm -rf "$$link"' EXIT && ln -s '$(STAGE)' "$$link/stage" && \
	  { $(MAKE) $(AM_MAKEFLAGS) install DESTDIR="$$link/stage" >stage.log 2>&1 || \
	    { cat stage.log; exit 1; }; }

play: stage
	@GRIDGAMES_ROOT='$(STAGE)' '$(STAGE)$(bindir)/gridgames' $(GAME)

CLEANFILES += stage.log
clean-local:
	rm -rf stage instrumented

install-data-local: check-directories install-ini install-completions $(install_sandbox)
install-data-hook: mark-example-scripts remove-libtool-files
uninstall-local: check-directories uninstall-ini uninstall-completions uninstall-plugins

# Our own folders go too, unless somebody has put other files there.
uninstall-hook:
	@for game in $(folder_games); do \
	  rmdir "$(DESTDIR)$(plugindir)/$$game/learned" "$(DESTDIR)$(plugindir)/$$game" 2>/dev/null || :; \
	done
	@for folder in '$(plugindir)' '$(pkgincludedir)' '$(template_podir)' '$(templatedir)' \
	  '$(exampledir)' '$(docdir)'; do rmdir "$(DESTDIR)$$folder" 2>/dev/null || :; done
