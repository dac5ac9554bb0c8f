bin_PROGRAMS = gridgames
gridgames_SOURCES = src/main.c
gridgames_LDADD = $(HOST_LIBS)
include_HEADERS = src/gridgames.h
pkginclude_HEADERS = src/gridgames/ai.h src/gridgames/drawing.h src/gridgames/game.h \
	src/gridgames/input.h src/gridgames/learning.h src/gridgames/player.h \
	src/gridgames/plugin.h src/gridgames/puzzles.h src/gridgames/services.h

# All of the host but main(), so that the tests can link it.
noinst_LIBRARIES = src/libhost.a
HOST_LIBS = src/libhost.a $(LTDL_LIBS) $(INIPARSER_LIBS) $(JANSSON_LIBS) $(UNISTRING_LIBS) \
	$(LIBICONV) $(LIBINTL)
src_libhost_a_SOURCES = \
	src/arena/bot_changes.c src/arena/bot_changes.h \
	src/arena/bot_files.c src/arena/bot_files.h \
	src/arena/command_paths.c src/arena/command_paths.h \
	src/arena/data_edits.c src/arena/data_edits.h \
	src/arena/details.c src/arena/details.h \
	src/arena/entrant_starts.c src/arena/entrant_starts.h \
	src/arena/entrants/build_run.c src/arena/entrants/build_run.h \
	src/arena/entrants/builds.c src/arena/entrants/builds.h \
	src/arena/entrants/cache.c src/arena/entrants/cache.h \
	src/arena/entrants/download.c src/arena/entrants/download.h \
	src/arena/entrants/entrants.c src/arena/entrants/entrants.h \
	src/arena/entrants/files.c src/arena/entrants/files.h \
	src/arena/entrants/gathering.c src/arena/entrants/gathering.h \
	src/arena/entrants/programs.c src/arena/entrants/programs.h \
	src/arena/entrants/recipes.c src/arena/entrants/recipes.h \
	src/arena/entrants/scripts.c src/arena/entrants/scripts.h \
	src/arena/entrants/site_names.c src/arena/entrants/site_names.h \
	src/arena/entrants/unzip.c src/arena/entrants/unzip.h \
	src/arena/entrants/zip_module.h \
	src/arena/file_kinds.c src/arena/file_kinds.h \
	src/arena/hangs.c src/arena/hangs.h \
	src/arena/pairings.c src/arena/pairings.h \
	src/arena/resume.c src/arena/resume.h \
	src/arena/run.c src/arena/run.h \
	src/arena/sandbox/bubblewrap.c src/arena/sandbox/bubblewrap.h \
	src/arena/sandbox/launcher.c src/arena/sandbox/launcher.h \
	src/arena/sandbox/mounts.c src/arena/sandbox/mounts.h \
	src/arena/sandbox/resources.c src/arena/sandbox/resources.h \
	src/arena/schedule.c src/arena/schedule.h \
	src/arena/shares.c src/arena/shares.h \
	src/arena/terms.c src/arena/terms.h \
	src/arena/waiting_games.c src/arena/waiting_games.h \
	src/arena/work.c src/arena/work.h \
	src/arena/worker.c src/arena/worker.h \
	src/arena/worker_pool.c src/arena/worker_pool.h \
	src/base/answers.c src/base/answers.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/cell_path.c src/base/cell_path.h \
	src/base/characters.c src/base/characters.h \
	src/base/day.c src/base/day.h \
	src/base/encoding.c src/base/encoding.h \
	src/base/grid_layout.c src/base/grid_layout.h \
	src/base/i18n.c src/base/i18n.h \
	src/base/json.c src/base/json.h \
	src/base/language.c src/base/language.h \
	src/base/lifeline.c src/base/lifeline.h \
	src/base/lines.c src/base/lines.h \
	src/base/loop.c src/base/loop.h \
	src/base/map.c src/base/map.h \
	src/base/memory.c src/base/memory.h \
	src/base/paths.c src/base/paths.h \
	src/base/problems.c src/base/problems.h \
	src/base/signals.c src/base/signals.h \
	src/base/siphash.c src/base/siphash.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/system.c src/base/system.h \
	src/base/text.c src/base/text.h \
	src/base/unicode.c src/base/unicode.h \
	src/check/checks.h \
	src/check/drawing.c \
	src/check/game.c \
	src/check/moves.c \
	src/check/narration.c \
	src/check/player.c \
	src/check/secrets.c \
	src/check/thinking.c \
	src/check/verdict.c \
	src/check/watchdog.c src/check/watchdog.h \
	src/commands/analyze.c \
	src/commands/arguments.c src/commands/arguments.h \
	src/commands/bot_flags.c src/commands/bot_flags.h \
	src/commands/challenges.c \
	src/commands/check.c \
	src/commands/commands.c src/commands/commands.h \
	src/commands/config.c \
	src/commands/help.c src/commands/help.h \
	src/commands/join.c \
	src/commands/list.c \
	src/commands/match.c \
	src/commands/match_flags.c src/commands/match_flags.h \
	src/commands/menu.c \
	src/commands/output_files.c src/commands/output_files.h \
	src/commands/play.c src/commands/play.h \
	src/commands/puzzle.c \
	src/commands/reception.c src/commands/reception.h \
	src/commands/replay.c \
	src/commands/report.c \
	src/commands/resume.c \
	src/commands/stats.c \
	src/commands/terminal.c src/commands/terminal.h \
	src/commands/train.c \
	src/config/config.c src/config/config.h \
	src/config/file.c src/config/file.h \
	src/config/ini_parser.c src/config/ini_parser.h \
	src/config/options.c src/config/options.h \
	src/config/value.c src/config/value.h \
	src/display/browser/play_page.c src/display/browser/play_page.h \
	src/display/colors.c src/display/colors.h \
	src/display/display.c src/display/display.h \
	src/display/line_editor.c src/display/line_editor.h \
	src/display/menu.h \
	src/display/notice.h \
	src/display/output.c src/display/output.h \
	src/display/plain.c \
	src/display/print_problems.c src/display/print_problems.h \
	src/display/progress_bar.c src/display/progress_bar.h \
	src/display/spoken_grids.c src/display/spoken_grids.h \
	src/display/terminal_mode.c src/display/terminal_mode.h \
	src/display/text_grids.c src/display/text_grids.h \
	src/display/typeset.c src/display/typeset.h \
	src/home/challenge_page.c \
	src/home/game_order.c \
	src/home/home.c src/home/home.h \
	src/home/join_page.c \
	src/home/page.c src/home/page.h \
	src/home/past_games_page.c \
	src/home/people_page.c \
	src/home/sample.c \
	src/home/saves_page.c \
	src/home/setup_form.c src/home/setup_form.h \
	src/home/setup_page.c \
	src/home/setup_rows.c \
	src/loader/catalog.c src/loader/catalog.h \
	src/loader/misplaced.c src/loader/misplaced.h \
	src/loader/modules.c src/loader/modules.h \
	src/loader/plugin.c src/loader/plugin.h \
	src/loader/probe.c src/loader/probe.h \
	src/net/acceptor.c src/net/acceptor.h \
	src/net/gallery.c src/net/gallery.h \
	src/net/guest_display.c src/net/guest_display.h \
	src/net/guest_seat.c src/net/guest_seat.h \
	src/net/invitation.c src/net/invitation.h \
	src/net/link.c src/net/link.h \
	src/net/peer.c src/net/peer.h \
	src/net/remote_display.c src/net/remote_display.h \
	src/net/sockets.c src/net/sockets.h \
	src/net/tls.c src/net/tls.h \
	src/net/tls_module.h \
	src/net/web/access.c src/net/web/access.h \
	src/net/web/replies.c src/net/web/replies.h \
	src/net/web/server.c src/net/web/server.h \
	src/net/web/stream.c src/net/web/stream.h \
	src/net/web/web_module.h \
	src/picture/picking.c src/picture/picking.h \
	src/picture/picture.c src/picture/picture.h \
	src/picture/picture_from_json.c \
	src/picture/picture_json.h \
	src/picture/picture_to_json.c \
	src/referee/bot_log.c src/referee/bot_log.h \
	src/referee/deal.c src/referee/deal.h \
	src/referee/game.c src/referee/game.h \
	src/referee/identity.h \
	src/referee/move_reader.c src/referee/move_reader.h \
	src/referee/openings.c src/referee/openings.h \
	src/referee/player.c src/referee/player.h \
	src/referee/position.c src/referee/position.h \
	src/referee/reasons.c src/referee/reasons.h \
	src/referee/referee.c src/referee/referee.h \
	src/referee/result.c src/referee/result.h \
	src/referee/services.c src/referee/services.h \
	src/referee/shelf.c src/referee/shelf.h \
	src/reports/figures.c src/reports/figures.h \
	src/reports/history_report.c src/reports/history_report.h \
	src/reports/progress_report.c src/reports/progress_report.h \
	src/reports/record_totals.c src/reports/record_totals.h \
	src/reports/standings_csv.c \
	src/reports/standings_json.c \
	src/reports/standings_print.h \
	src/reports/standings_text.c \
	src/reports/stats/elo.c src/reports/stats/elo.h \
	src/reports/stats/forfeits.c src/reports/stats/forfeits.h \
	src/reports/stats/ratings.c src/reports/stats/ratings.h \
	src/reports/stats/standings.c src/reports/stats/standings.h \
	src/reports/stats/tally.c src/reports/stats/tally.h \
	src/reports/stats/traceback.c src/reports/stats/traceback.h \
	src/reports/web/frames.c src/reports/web/frames.h \
	src/reports/web/games.c src/reports/web/games.h \
	src/reports/web/html.c src/reports/web/html.h \
	src/reports/web/html_tables.c src/reports/web/html_tables.h \
	src/reports/web/web_page.c src/reports/web/web_page.h \
	src/session/analysis.c src/session/analysis.h \
	src/session/commentary.c src/session/commentary.h \
	src/session/picture_parts.c src/session/picture_parts.h \
	src/session/puzzles.c src/session/puzzles.h \
	src/session/record.c src/session/record.h \
	src/session/record_writer.c src/session/record_writer.h \
	src/session/seat_names.c src/session/seat_names.h \
	src/session/session.c src/session/session.h \
	src/session/session_picture.c \
	src/session/session_private.h \
	src/session/session_replay.c \
	src/session/session_undo.c \
	src/setup/analyst.c src/setup/analyst.h \
	src/setup/bots.h \
	src/setup/challenge.c src/setup/challenge.h \
	src/setup/installation.c src/setup/installation.h \
	src/setup/lineup.c src/setup/lineup.h \
	src/setup/open_plugin.c src/setup/open_plugin.h \
	src/setup/plan.c src/setup/plan.h \
	src/setup/player_spec.c src/setup/player_spec.h \
	src/setup/presets.c src/setup/presets.h \
	src/setup/reopen.c src/setup/reopen.h \
	src/setup/section_lookup.c src/setup/section_lookup.h \
	src/setup/titles.c src/setup/titles.h \
	src/setup/warnings.c src/setup/warnings.h \
	src/store/autosave.c src/store/autosave.h \
	src/store/choices.c src/store/choices.h \
	src/store/current_games.c src/store/current_games.h \
	src/store/history.c src/store/history.h \
	src/store/history_note.c src/store/history_note.h \
	src/store/hosting.c src/store/hosting.h \
	src/store/progress.c src/store/progress.h \
	src/store/progress_file.c src/store/progress_file.h \
	src/store/reader.c src/store/reader.h \
	src/store/received.c src/store/received.h \
	src/store/record_file.c src/store/record_file.h \
	src/store/saved_game.c src/store/saved_game.h \
	src/store/seen_games.c src/store/seen_games.h \
	src/store/series.c src/store/series.h \
	src/table/activity.c src/table/activity.h \
	src/table/advice.c \
	src/table/announcements.c \
	src/table/challenges.c \
	src/table/chart.c \
	src/table/games.c \
	src/table/guest_client.c src/table/guest_client.h \
	src/table/guests.c \
	src/table/input.c \
	src/table/invitations.c \
	src/table/loop.c \
	src/table/moves.c \
	src/table/playback.c src/table/playback.h \
	src/table/presenter.c src/table/presenter.h \
	src/table/prompt_words.c \
	src/table/puzzle.c \
	src/table/questions.c \
	src/table/retry.c \
	src/table/runner.c src/table/runner.h \
	src/table/runner_child.c \
	src/table/saving.c src/table/saving.h \
	src/table/spectators.c \
	src/table/steps.c \
	src/table/table.c src/table/table.h \
	src/table/table_private.h \
	src/table/undo.c \
	src/table/waiting.c \
	src/table/word_handlers.c src/table/word_handlers.h \
	src/train/crew.c src/train/crew.h \
	src/train/final_match.c src/train/final_match.h \
	src/train/practice.c src/train/practice.h \
	src/train/student.c src/train/student.h

# The host finds this program by its name, so it has a rule of its own that does not rename it.
.PHONY: install-sandbox
install-sandbox: src/sandbox-init$(EXEEXT) check-directories
	$(MKDIR_P) '$(DESTDIR)$(plugindir)'
	$(INSTALL_PROGRAM) src/sandbox-init$(EXEEXT) '$(DESTDIR)$(plugindir)/sandbox-init'

if HAVE_SANDBOX
install_sandbox = install-sandbox
noinst_PROGRAMS = src/sandbox-init
src_sandbox_init_SOURCES = src/arena/sandbox/init.c
src_sandbox_init_LDADD = $(SECCOMP_LIBS)
AM_CPPFLAGS += $(SECCOMP_CFLAGS)
endif

if HAVE_CURSES
AM_CPPFLAGS += $(CURSES_CFLAGS)
HOST_LIBS += $(CURSES_LIBS)
src_libhost_a_SOURCES += \
	src/display/screen/aiming.c src/display/screen/aiming.h \
	src/display/screen/area.h \
	src/display/screen/board.c src/display/screen/board.h \
	src/display/screen/board_size.c src/display/screen/board_size.h \
	src/display/screen/cell_look.c src/display/screen/cell_look.h \
	src/display/screen/chart_panel.c src/display/screen/chart_panel.h \
	src/display/screen/cells.c src/display/screen/cells.h \
	src/display/screen/crossings.c src/display/screen/crossings.h \
	src/display/screen/figures.c src/display/screen/figures.h \
	src/display/screen/game_page.c src/display/screen/game_page.h \
	src/display/screen/input.c src/display/screen/input.h \
	src/display/screen/key_bar.c src/display/screen/key_bar.h \
	src/display/screen/keys.c src/display/screen/keys.h \
	src/display/screen/menus.c src/display/screen/menus.h \
	src/display/screen/notices.c src/display/screen/notices.h \
	src/display/screen/paint.c src/display/screen/paint.h \
	src/display/screen/panels.c src/display/screen/panels.h \
	src/display/screen/pen.c src/display/screen/pen.h \
	src/display/screen/piece_list.c src/display/screen/piece_list.h \
	src/display/screen/raster.c src/display/screen/raster.h \
	src/display/screen/screen.c \
	src/display/screen/state.c src/display/screen/state.h \
	src/display/screen/terminfo.c
endif

# These lie among the plugins but are none, so their names do not end in .so.
if HAVE_GNUTLS
plugin_LTLIBRARIES += src/tls.la
src_tls_la_SOURCES = src/net/tls_module.c
src_tls_la_LDFLAGS = $(MODULE_LDFLAGS) -shrext .module
src_tls_la_LIBADD = $(GNUTLS_LIBS)
AM_CPPFLAGS += $(GNUTLS_CFLAGS)
endif

if HAVE_WEB
plugin_LTLIBRARIES += src/web.la
src_web_la_SOURCES = src/net/web/web_module.c
src_web_la_LDFLAGS = $(MODULE_LDFLAGS) -shrext .module
src_web_la_LIBADD = $(WEB_LIBS)
AM_CPPFLAGS += $(WEB_CFLAGS)
endif

if HAVE_ZIP
plugin_LTLIBRARIES += src/zip.la
src_zip_la_SOURCES = src/arena/entrants/zip_module.c
src_zip_la_LDFLAGS = $(MODULE_LDFLAGS) -shrext .module
src_zip_la_LIBADD = $(ZIP_LIBS)
AM_CPPFLAGS += $(ZIP_CFLAGS)
endif

BUILT_SOURCES = src/directories.h src/page-script.h src/page-style.h src/play-script.h \
	src/play-style.h src/shipped-ini.h
CLEANFILES += $(BUILT_SOURCES)

# Looked at on every run, since "make install prefix=DIR" can change them too. Nothing is written
# unless they have changed, so "sudo make install" leaves no file of root's here.
print_directories = printf '\043define %s "%s"\n' SYSCONFDIR '$(sysconfdir)' \
	PLUGINDIR '$(plugindir)' LOCALEDIR '$(localedir)'
src/directories.h: check-directories
	@$(print_directories) | cmp -s - $@ || { $(MKDIR_P) src && $(print_directories) >$@; }

# Files that are built into the program, as lists of bytes.
write_bytes = $(MKDIR_P) src && od -An -v -tu1 | $(SED) 's/[0-9][0-9]*/&,/g' >$@

# A page's scripts are joined into one module. Both pages start with the renderer.
browser = $(srcdir)/src/display/browser
page_scripts = $(browser)/board.js $(srcdir)/src/reports/web/page.js
page_styles = $(browser)/board.css $(srcdir)/src/reports/web/page.css
play_scripts = $(browser)/board.js $(browser)/motion.js $(browser)/aiming.js \
	$(browser)/boards.js $(browser)/connection.js $(browser)/panels.js $(browser)/play.js
play_styles = $(browser)/board.css $(browser)/play.css
EXTRA_DIST += $(page_scripts) $(page_styles) $(play_scripts) $(play_styles)

src/page-script.h: $(page_scripts)
	$(AM_V_GEN)cat $(page_scripts) | ($(write_bytes))
src/page-style.h: $(page_styles)
	$(AM_V_GEN)cat $(page_styles) | ($(write_bytes))
src/play-script.h: $(play_scripts)
	$(AM_V_GEN)cat $(play_scripts) | ($(write_bytes))
src/play-style.h: $(play_styles)
	$(AM_V_GEN)cat $(play_styles) | ($(write_bytes))
src/shipped-ini.h: etc/gridgames.ini
	$(AM_V_GEN)($(write_bytes)) <$(srcdir)/etc/gridgames.ini

if WITH_TTT
bin_SCRIPTS = ttt
endif
EXTRA_DIST += src/ttt.in
CLEANFILES += ttt
ttt: src/ttt.in src/directories.h Makefile
	$(AM_V_GEN)$(substitute) $(srcdir)/src/ttt.in >$@ && chmod +x $@
