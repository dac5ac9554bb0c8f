# Both kinds of test report in TAP, so that the summary counts tests and not programs.
TEST_EXTENSIONS = .test .py
TAP_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_LOG_DRIVER = $(TAP_DRIVER)
PY_LOG_DRIVER = $(TAP_DRIVER)
PY_LOG_COMPILER = $(PYTEST) -p no:cacheprovider -p no:terminal
AM_TESTS_ENVIRONMENT = export PYTHONDONTWRITEBYTECODE=1 TEST_STAGE='$(STAGE)' TEST_CC='$(CC)' \
	TEST_BINDIR='$(bindir)' TEST_SYSCONFDIR='$(sysconfdir)' TEST_PLUGINDIR='$(plugindir)' \
	TEST_INCLUDEDIR='$(includedir)' TEST_DOCDIR='$(docdir)' TEST_MANDIR='$(mandir)' \
	TEST_DATADIR='$(datadir)' TEST_LIBDIR='$(libdir)' TEST_CURSES='$(CURSES_LIBS)' \
	TEST_GNUTLS='$(GNUTLS_LIBS)' TEST_SECCOMP='$(SECCOMP_LIBS)' TEST_NLS='$(USE_NLS)' \
	TEST_WEB='$(WEB_LIBS)' TEST_ZIP='$(ZIP_LIBS)' TEST_TTT='$(bin_SCRIPTS)';
TESTS =

# Unless it is given -j, "make check" runs two jobs for each core, since many tests mostly wait.
AUTOMAKE_OPTIONS = -Wno-portability-recursive
AM_MAKEFLAGS = $(jobs_for_$(@))
jobs_for_check = $$(case $$MAKEFLAGS in (*-j*) ;; (*) echo -j$$((2 * $(cores))) ;; esac)
cores = $$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

if HAVE_CHECK
unit_tests = tests/unit/arena.test tests/unit/battleship.test tests/unit/config.test \
	tests/unit/gomoku.test tests/unit/host.test tests/unit/learning.test tests/unit/table.test \
	tests/unit/tictactoe.test
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
endif

UNIT_SOURCES = tests/unit/main.c tests/unit/main.h
UNIT_GAME_SOURCES = $(UNIT_SOURCES) tests/unit/names.c tests/unit/rig.c tests/unit/rig.h
UNIT_LIBS = $(HOST_LIBS) $(CHECK_LIBS)

tests_unit_battleship_test_SOURCES = $(UNIT_GAME_SOURCES) tests/unit/battleship.c \
	tests/unit/battleship_ai.c tests/unit/battleship_pictures.c
tests_unit_battleship_test_LDADD = $(plugins_battleship_la_OBJECTS) $(COMMON_LIBS) $(UNIT_LIBS)
tests_unit_gomoku_test_SOURCES = $(UNIT_GAME_SOURCES) tests/unit/gomoku.c tests/unit/gomoku_ai.c
tests_unit_gomoku_test_LDADD = $(plugins_gomoku_la_OBJECTS) $(plugins_gomoku_la_LIBADD) $(UNIT_LIBS)
tests_unit_tictactoe_test_SOURCES = $(UNIT_GAME_SOURCES) tests/unit/tictactoe.c \
	tests/unit/tictactoe_ai.c
tests_unit_tictactoe_test_LDADD = $(plugins_tictactoe_la_OBJECTS) $(plugins_tictactoe_la_LIBADD) $(UNIT_LIBS)
tests_unit_learning_test_SOURCES = $(UNIT_SOURCES) tests/unit/rig.c tests/unit/rig.h \
	tests/unit/learning.c
tests_unit_learning_test_LDADD = plugins/libsearch.la $(tests_unit_tictactoe_test_LDADD)
tests_unit_config_test_SOURCES = $(UNIT_SOURCES) tests/unit/config.c
tests_unit_config_test_LDADD = $(UNIT_LIBS)
tests_unit_host_test_SOURCES = $(UNIT_SOURCES) tests/unit/host.c
tests_unit_host_test_LDADD = $(UNIT_LIBS)

tests_unit_table_test_SOURCES = $(UNIT_SOURCES) tests/unit/table.c
tests_unit_table_test_LDADD = $(UNIT_LIBS)
tests_unit_arena_test_SOURCES = $(UNIT_SOURCES) tests/unit/arena.c
tests_unit_arena_test_LDADD = $(UNIT_LIBS)

# The longest start first, so that none is left to run alone at the end.
long_cli_tests = \
	tests/cli/test_phone.py \
	tests/cli/test_marks.py \
	tests/cli/test_page.py \
	tests/cli/test_claims.py \
	tests/cli/test_bots.py \
	tests/cli/test_train.py \
	tests/cli/test_contest.py \
	tests/cli/test_trained_games.py \
	tests/cli/test_ai.py \
	tests/cli/test_analyze.py \
	tests/cli/test_gomoku.py \
	tests/cli/test_host_faults.py \
	tests/cli/test_screen.py \
	tests/cli/test_going_on.py \
	tests/cli/test_home.py \
	tests/cli/test_puzzles.py \
	tests/cli/test_progress.py \
	tests/cli/test_arena.py
cli_tests = $(long_cli_tests) \
	tests/cli/test_battleship.py \
	tests/cli/test_check.py \
	tests/cli/test_commands.py \
	tests/cli/test_config.py \
	tests/cli/test_entrants.py \
	tests/cli/test_fair_matches.py \
	tests/cli/test_folders.py \
	tests/cli/test_frozen.py \
	tests/cli/test_fuzz.py \
	tests/cli/test_grades.py \
	tests/cli/test_hand_ins.py \
	tests/cli/test_history.py \
	tests/cli/test_host.py \
	tests/cli/test_host_screen.py \
	tests/cli/test_languages.py \
	tests/cli/test_limits.py \
	tests/cli/test_looks.py \
	tests/cli/test_manual.py \
	tests/cli/test_paste.py \
	tests/cli/test_plugins.py \
	tests/cli/test_properties.py \
	tests/cli/test_records.py \
	tests/cli/test_review.py \
	tests/cli/test_review_keys.py \
	tests/cli/test_sandbox.py \
	tests/cli/test_saves.py \
	tests/cli/test_shapes.py \
	tests/cli/test_source.py \
	tests/cli/test_standings.py \
	tests/cli/test_table.py \
	tests/cli/test_text.py \
	tests/cli/test_tictactoe.py \
	tests/cli/test_web.py \
	tests/cli/test_wire.py
EXTRA_DIST += $(cli_tests) tests/cli/conftest.py tests/cli/party.py tests/cli/phone.py tests/frozen \
	tests/plugins/bids.c tests/plugins/counter.c tests/plugins/crasher.c tests/plugins/everything.c \
	tests/plugins/faulty.c tests/plugins/first_cell.c \
	tests/plugins/marathon.c tests/plugins/old_expert.c \
	tests/plugins/person.c tests/plugins/pile.c tests/plugins/steps.c \
	tests/plugins/readonly.c tests/plugins/shapes.c tests/plugins/stubborn.c tests/plugins/walker.c

if HAVE_PYTEST
TESTS += $(cli_tests)
check_DATA = stage tests/bench/fleets tests/bench/optimum tests/claims/claims \
	tests/claims/puzzles
endif

# The driver's main() is in the archive, so that it gives way to libFuzzer's.
check_LIBRARIES = tests/fuzz/libharness.a
tests_fuzz_libharness_a_SOURCES = tests/fuzz/driver.c tests/fuzz/harness.c tests/fuzz/harness.h
check_PROGRAMS += tests/fuzz/config tests/fuzz/guest tests/fuzz/host tests/fuzz/learned \
	tests/fuzz/move tests/fuzz/position tests/fuzz/protocol tests/fuzz/record tests/fuzz/save \
	tests/fuzz/web
FUZZ_LIBS = tests/fuzz/libharness.a $(HOST_LIBS)
tests_fuzz_config_LDADD = $(FUZZ_LIBS)
tests_fuzz_guest_SOURCES = tests/fuzz/guest.c tests/fuzz/fake_net.c tests/fuzz/fake_net.h
tests_fuzz_guest_LDADD = $(FUZZ_LIBS)
tests_fuzz_host_SOURCES = tests/fuzz/host.c tests/fuzz/fake_net.c tests/fuzz/fake_net.h
tests_fuzz_host_LDADD = $(FUZZ_LIBS)
tests_fuzz_learned_LDADD = plugins/libsearch.la $(FUZZ_LIBS)
tests_fuzz_move_LDADD = $(FUZZ_LIBS)
tests_fuzz_position_LDADD = $(FUZZ_LIBS)
tests_fuzz_protocol_LDADD = $(FUZZ_LIBS)
tests_fuzz_record_LDADD = $(FUZZ_LIBS)
tests_fuzz_save_LDADD = $(FUZZ_LIBS)
tests_fuzz_web_LDADD = $(FUZZ_LIBS)
EXTRA_DIST += tests/fuzz/corpus tests/fuzz/words.dict build-aux/instrumented

FUZZ_TARGETS = config guest host learned move position protocol record save web
FUZZ_SECONDS = 600
.PHONY: sanitize coverage fuzz
sanitize coverage fuzz:
	@$(MAKE) $(AM_MAKEFLAGS) --silent distdir distdir=$(distdir)-$@
	@MAKE='$(MAKE)' FUZZ_TARGETS='$(FUZZ_TARGETS)' FUZZ_SECONDS='$(FUZZ_SECONDS)' \
	  $(SHELL) $(srcdir)/build-aux/instrumented $@ $(distdir)-$@

# "make bench PARTS=arena" runs only some of it. docs/benchmarks.md explains the variables.
EXTRA_PROGRAMS = tests/bench/exchange tests/bench/fleets tests/bench/old_bot \
	tests/bench/optimum tests/bench/simulations tests/claims/claims tests/claims/puzzles
tests_claims_puzzles_SOURCES = tests/claims/puzzles.c
tests_claims_puzzles_LDADD = $(HOST_LIBS)
tests_claims_claims_SOURCES = tests/claims/board.c tests/claims/board.h tests/claims/expert.c \
	tests/claims/expert.h tests/claims/main.c tests/claims/wins.c tests/claims/wins.h
tests_bench_old_bot_SOURCES = tests/bench/old_bot.c tests/claims/board.c tests/claims/expert.c
tests_bench_optimum_SOURCES = tests/bench/optimum.c
tests_bench_simulations_SOURCES = tests/bench/simulations.c
tests_bench_simulations_LDADD = plugins/libsearch.la $(plugins_tictactoe_la_OBJECTS) $(plugins_tictactoe_la_LIBADD)
tests_bench_fleets_SOURCES = tests/bench/fleets.c
tests_bench_fleets_LDADD = $(plugins_battleship_la_OBJECTS) $(COMMON_LIBS)
tests_bench_exchange_SOURCES = tests/bench/exchange.c
EXTRA_DIST += tests/bench/beginner.py tests/bench/bench.py tests/bench/browsers.py \
	tests/bench/games tests/bench/learning.py tests/bench/measuring.py
CLEANFILES += $(EXTRA_PROGRAMS)

.PHONY: bench
bench: stage $(EXTRA_PROGRAMS)
	@GRIDGAMES_ROOT='$(STAGE)' PATH='$(STAGE)$(bindir):$(abs_builddir)/tests/bench:$(abs_builddir)/tests/claims':"$$PATH" \
	  ENGINE='$(ENGINE)' OPENINGS='$(OPENINGS)' OLD='$(OLD)' OLD_AI='$(OLD_AI)' \
	  HEX_BOT='$(HEX_BOT)' RHINO='$(RHINO)' SOLVED='$(SOLVED)' \
	  python3 -B $(srcdir)/tests/bench/bench.py $(PARTS)
