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
	TEST_NLS='$(USE_NLS)' TEST_TTT='$(bin_SCRIPTS)';
TESTS =

if HAVE_CHECK
check_PROGRAMS = tests/unit/arena.test tests/unit/battleship.test tests/unit/config.test \
	tests/unit/host.test tests/unit/tictactoe.test
TESTS += $(check_PROGRAMS)
endif

UNIT_SOURCES = tests/unit/main.c tests/unit/main.h
UNIT_GAME_SOURCES = $(UNIT_SOURCES) tests/unit/table.c tests/unit/table.h
UNIT_LIBS = $(HOST_LIBS) $(CHECK_LIBS)

tests_unit_battleship_test_SOURCES = $(UNIT_GAME_SOURCES) tests/unit/battleship.c \
	tests/unit/battleship_ai.c
tests_unit_battleship_test_LDADD = $(plugins_battleship_la_OBJECTS) $(COMMON_LIBS) $(UNIT_LIBS)
tests_unit_tictactoe_test_SOURCES = $(UNIT_GAME_SOURCES) tests/unit/tictactoe.c \
	tests/unit/tictactoe_ai.c
tests_unit_tictactoe_test_LDADD = $(plugins_tictactoe_la_OBJECTS) $(COMMON_LIBS) $(UNIT_LIBS)
tests_unit_config_test_SOURCES = $(UNIT_SOURCES) tests/unit/config.c
tests_unit_config_test_LDADD = $(UNIT_LIBS)
tests_unit_host_test_SOURCES = $(UNIT_SOURCES) tests/unit/host.c
tests_unit_host_test_LDADD = $(UNIT_LIBS)

tests_unit_arena_test_SOURCES = $(UNIT_SOURCES) tests/unit/arena.c
tests_unit_arena_test_LDADD = $(UNIT_LIBS)

cli_tests = \
	tests/cli/test_ai.py \
	tests/cli/test_arena.py \
	tests/cli/test_battleship.py \
	tests/cli/test_bots.py \
	tests/cli/test_commands.py \
	tests/cli/test_config.py \
	tests/cli/test_languages.py \
	tests/cli/test_manual.py \
	tests/cli/test_plugins.py \
	tests/cli/test_records.py \
	tests/cli/test_saves.py \
	tests/cli/test_screen.py \
	tests/cli/test_tictactoe.py
EXTRA_DIST += $(cli_tests) tests/cli/conftest.py tests/plugins/crasher.c \
	tests/plugins/faulty.c tests/frozen/gridgames.h tests/frozen/greedy.c tests/frozen/reversi.c \
	tests/frozen/records.jsonl tests/frozen/battleship.save tests/frozen/tictactoe.save

if HAVE_PYTEST
TESTS += $(cli_tests)
check_DATA = stage tests/bench/fleets
endif

# "make bench PARTS=arena" runs only some of it.
EXTRA_PROGRAMS = tests/bench/exchange tests/bench/fleets tests/bench/simulations
tests_bench_simulations_SOURCES = tests/bench/simulations.c
tests_bench_simulations_LDADD = $(plugins_tictactoe_la_OBJECTS) $(COMMON_LIBS)
tests_bench_fleets_SOURCES = tests/bench/fleets.c
tests_bench_fleets_LDADD = $(plugins_battleship_la_OBJECTS) $(COMMON_LIBS)
tests_bench_exchange_SOURCES = tests/bench/exchange.c
EXTRA_DIST += tests/bench/bench.py
CLEANFILES += $(EXTRA_PROGRAMS)

.PHONY: bench
bench: stage $(EXTRA_PROGRAMS)
	@GRIDGAMES_ROOT='$(STAGE)' PATH='$(STAGE)$(bindir):$(abs_builddir)/tests/bench':"$$PATH" \
	  python3 -B $(srcdir)/tests/bench/bench.py $(PARTS)
