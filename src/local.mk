bin_PROGRAMS = gridgames
gridgames_SOURCES = src/main.c
gridgames_LDADD = $(HOST_LIBS)
include_HEADERS = src/gridgames.h

# All of the host but main(), so that the tests can link it.
noinst_LIBRARIES = src/libhost.a
HOST_LIBS = src/libhost.a $(LTDL_LIBS) $(INIPARSER_LIBS) $(JANSSON_LIBS) $(UNISTRING_LIBS) $(LIBINTL)
src_libhost_a_SOURCES = \
	src/arena/contest.c src/arena/contest.h \
	src/arena/crew.c src/arena/crew.h \
	src/arena/dispatch.c src/arena/dispatch.h \
	src/arena/mismatch.c src/arena/mismatch.h \
	src/arena/openers.c src/arena/openers.h \
	src/arena/progress.c src/arena/progress.h \
	src/arena/queue.c src/arena/queue.h \
	src/arena/ratings.c src/arena/ratings.h \
	src/arena/report.c src/arena/report.h \
	src/arena/resume.c src/arena/resume.h \
	src/arena/schedule.c src/arena/schedule.h \
	src/arena/standings.c src/arena/standings.h \
	src/arena/standings_json.c \
	src/arena/statistics.c src/arena/statistics.h \
	src/arena/tally.c src/arena/tally.h \
	src/arena/waiting.c src/arena/waiting.h \
	src/arena/worker.c src/arena/worker.h \
	src/base/answer.c src/base/answer.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/i18n.c src/base/i18n.h \
	src/base/json.c src/base/json.h \
	src/base/layout.c src/base/layout.h \
	src/base/lines.c src/base/lines.h \
	src/base/map.c src/base/map.h \
	src/base/memory.c src/base/memory.h \
	src/base/message.c src/base/message.h \
	src/base/output.c src/base/output.h \
	src/base/paths.c src/base/paths.h \
	src/base/signals.c src/base/signals.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/system.c src/base/system.h \
	src/base/text.c src/base/text.h \
	src/base/unicode.c src/base/unicode.h \
	src/check/game.c \
	src/check/inspection.h \
	src/check/looks.c \
	src/check/player.c src/check/player.h \
	src/check/secrets.c \
	src/check/witness.c src/check/witness.h \
	src/commands/arguments.c src/commands/arguments.h \
	src/commands/check.c \
	src/commands/commands.h \
	src/commands/config.c \
	src/commands/list.c \
	src/commands/match.c \
	src/commands/menu.c \
	src/commands/outputs.c src/commands/outputs.h \
	src/commands/play.c src/commands/play.h \
	src/commands/replay.c \
	src/commands/report.c \
	src/commands/resume.c \
	src/commands/terminal.c src/commands/terminal.h \
	src/config/config.c src/config/config.h \
	src/config/file.c src/config/file.h \
	src/config/layers.c src/config/layers.h \
	src/config/options.c src/config/options.h \
	src/config/syntax.c src/config/syntax.h \
	src/config/value.c src/config/value.h \
	src/display/commentary.c src/display/commentary.h \
	src/display/display.h \
	src/display/picture.c src/display/picture.h \
	src/display/plain.c \
	src/display/scene.c src/display/scene.h \
	src/display/spoken.c src/display/spoken.h \
	src/loader/catalog.c src/loader/catalog.h \
	src/loader/plugin.c src/loader/plugin.h \
	src/loader/probe.c src/loader/probe.h \
	src/records/decode.c src/records/decode.h \
	src/records/encode.c src/records/encode.h \
	src/records/journal.c src/records/journal.h \
	src/records/ledger.c src/records/ledger.h \
	src/records/reader.c src/records/reader.h \
	src/records/record.c src/records/record.h \
	src/records/rulesets.c src/records/rulesets.h \
	src/records/verify.c src/records/verify.h \
	src/referee/game.c src/referee/game.h \
	src/referee/log.c src/referee/log.h \
	src/referee/player.c src/referee/player.h \
	src/referee/referee.c src/referee/referee.h \
	src/referee/result.c src/referee/result.h \
	src/referee/seeds.c src/referee/seeds.h \
	src/referee/services.c src/referee/services.h \
	src/setup/entry.c src/setup/entry.h \
	src/setup/lineup.c src/setup/lineup.h \
	src/setup/opening.c src/setup/opening.h \
	src/setup/plan.c src/setup/plan.h \
	src/setup/reopen.c src/setup/reopen.h \
	src/setup/world.c src/setup/world.h \
	src/sitting/autosave.c src/sitting/autosave.h \
	src/sitting/console.c src/sitting/console.h \
	src/sitting/keeper.c src/sitting/keeper.h \
	src/sitting/playback.c src/sitting/playback.h \
	src/sitting/questions.c src/sitting/questions.h \
	src/sitting/save.c src/sitting/save.h \
	src/sitting/series.c src/sitting/series.h \
	src/sitting/sitting.c src/sitting/sitting.h \
	src/sitting/stage.c src/sitting/stage.h \
	src/sitting/turns.c src/sitting/turns.h

if HAVE_CURSES
AM_CPPFLAGS += $(CURSES_CFLAGS)
HOST_LIBS += $(CURSES_LIBS)
src_libhost_a_SOURCES += \
	src/display/screen/actions.c src/display/screen/actions.h \
	src/display/screen/grids.c src/display/screen/grids.h \
	src/display/screen/input.c src/display/screen/input.h \
	src/display/screen/keys.c src/display/screen/keys.h \
	src/display/screen/paint.c src/display/screen/paint.h \
	src/display/screen/pen.c src/display/screen/pen.h \
	src/display/screen/screen.c src/display/screen/screen.h \
	src/display/screen/terminfo.c
endif

BUILT_SOURCES = src/directories.h src/shipped-ini.h
CLEANFILES += $(BUILT_SOURCES)

# Looked at on every run, since "make install prefix=DIR" can change them too.
src/directories.h: check-directories
	@$(MKDIR_P) src && printf '#define %s "%s"\n' SYSCONFDIR '$(sysconfdir)' \
	  PLUGINDIR '$(plugindir)' LOCALEDIR '$(localedir)' >$@.new && \
	  if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

src/shipped-ini.h: etc/gridgames.ini
	$(AM_V_GEN)$(MKDIR_P) src && \
	  od -An -v -tu1 $(srcdir)/etc/gridgames.ini | $(SED) 's/[0-9][0-9]*/&,/g' >$@

if WITH_TTT
bin_SCRIPTS = ttt
endif
EXTRA_DIST += src/ttt.in
CLEANFILES += ttt
ttt: src/ttt.in src/directories.h
	$(AM_V_GEN)$(substitute) $(srcdir)/src/ttt.in >$@ && chmod +x $@
