"""The plugin kit: the examples, `check`, files that will not load, and released plugins."""
import re
import shlex

import pytest
from conftest import SOURCE, lines

FROZEN = SOURCE / "tests/frozen"


def build_faulty(user, fault):
    user.build_plugin("tests/plugins/faulty.c", "faulty", shlex.quote(f'-DFAULT="{fault}"'))


def build_examples(user):
    user.needs_programs("cc", "pkg-config")
    user.shell(f"""set -e; mkdir -p .local/share/gridgames/plugins
        for name in connectfour reversi checkers 2048 greedy; do
          cc -shared -fPIC $(pkg-config --cflags gridgames) -Wall -Werror \\
            {user.installed('DOCDIR')}/examples/$name.c -o .local/share/gridgames/plugins/$name.so
        done""")


def test_the_examples_build_against_the_installation_and_work_with_everything(user):
    build_examples(user)
    plugindir = user.shell("pkg-config --variable=plugindir gridgames").stdout.strip()
    assert str(user.installed("PLUGINDIR")).endswith(plugindir)
    user.run("check connectfour")
    out = user.run("connectfour first=1 -p keyboard -p keyboard", lines("H a b a b a b suggest a"))
    assert "A B C D E F G" in out.stdout and "Try A." in out.stdout and "X has won!" in out.stdout
    result = user.json("tournament connectfour -n 20 --seed 1 --record r "
                       f"-p ai:easy -p greedy -p random {user.bot()}")
    wins = [player["wins"] for player in result["players"]]
    assert wins[0] > wins[1] > wins[2]
    user.run("replay --check r")


def test_a_plugin_has_its_own_text_domain(user):
    user.needs("nls")
    user.needs_programs("msgfmt")
    user.own_installation()
    user.build_plugin("tests/frozen/1.1.0/connectfour.c", "connectfour")
    user.write("de.po", 'msgid "drop discs, and get four in a row"\nmsgstr "Viererreihe"\n')
    user.shell(f"msgfmt de.po -o {user.installed('DATADIR')}/locale/de/LC_MESSAGES/connectfour.mo")
    user.speak("de_DE")
    assert "Viererreihe" in user.run("list").stdout


@pytest.mark.parametrize("game", [
    "tictactoe", "tictactoe-trio size=10 line=4", "battleship", "battleship-classic -n 10",
    "battleship seats=1 touch=no", "battleship size=4 ships=4,4,3,1 turn=salvo",
    "battleship -p ai -p random", "gomoku -n 10", "gomoku size=7 exact=yes -p ai"])
def test_the_bundled_plugins_pass(user, game):
    done = user.run("check " + game)
    assert "keeps to the contract" in done.stdout and not done.stderr


@pytest.mark.parametrize("fault, call, cause", [
    ("open-crashes", "open", "crashes"), ("crash", "play", "crashes"), ("hang", "play", "hangs"),
    ("state-size", "start", "past state_size"), ("opener", "start", "fixed_opener"),
    ("global", "play", "not deterministic"), ("score", "score", "not deterministic"),
    ("seat", "play", "no seat"), ("endless", "play", "has not ended"),
    ("no-moves", "moves", "lists 0 moves"), ("max-moves", "moves", "past max_moves"),
    ("name:HEADS", "name", "two moves"), ("name:Undo", "name", "reserved"),
    ("name:a b", "name", "one word"), ("parser", "parse", "another move"),
    ("outcome", "outcome", "ASCII"), ("no-grid", "draw", "GG_MAX_GRIDS"),
    ("grid-name", "draw", "one word"), ("grid-size", "draw", "GG_MAX_SIDE"),
    ("code", "draw", "code"), ("symbol", "draw", "symbol"), ("padding", "observe", "every byte"),
    ("leak", "observe", "gives away"), ("sample", "sample", "does not fit")])
def test_each_check_of_a_game_can_fail(user, fault, call, cause):
    build_faulty(user, fault)
    limit = " --timeout 1" if fault == "hang" else ""
    error = user.run("check faulty" + limit, status=1).stderr
    assert f"check failed in {call}: " in error and cause in error
    assert fault not in ("crash", "hang") or len(error.split("in game 1, after:")[1].split()) == 3


@pytest.mark.parametrize("fault, cause", [
    ("player-hangs", "hangs"), ("player-crashes", "crashes"), ("player-index", "not an index"),
    ("player-quits", "mid-game")])
def test_each_check_of_a_player_can_fail(user, fault, cause):
    build_faulty(user, fault)
    assert cause in user.run("check tictactoe -p faulty --timeout 1", status=1).stderr


def test_checking_a_bot(user):
    assert "keeps to" in user.run(f"check battleship {user.bot()}").stdout
    assert "Z9" in user.run(f"check tictactoe {user.bot('echo $id Z9')}", status=1).stderr
    assert "made ready" in user.run("check tictactoe -p pipe:false", status=1).stderr
    assert "by itself" in user.refusal("check tictactoe -p keyboard")


@pytest.mark.parametrize("word", ["hint", "shade"])
def test_a_legal_move_wins_over_a_later_word(user, word):
    build_faulty(user, "name:" + word)
    user.run("check faulty")
    (record,) = user.records("faulty first=1 seats=4", lines(word + " quit"))
    assert record["moves"][0][:2] == [1, word]


def test_four_seats_with_secrets(user):
    build_faulty(user, "")
    user.run("check faulty")
    records = user.records("match faulty -n 24 -p ai:easy -p random -p faulty " + user.bot())
    assert len({tuple(record["players"]) for record in records}) == 24
    build_faulty(user, "no-sample")
    assert "cannot search" in user.run("faulty -p ai -p ai").stderr


def spoil(user, kind):
    source = "tests/plugins/faulty.c"
    flags = {"symbol": "-Dgg_plugin_1=other", "newer": "-Dgg_plugin_1=gg_plugin_2",
             "function": "-DUNRESOLVED", "library": "-Wl,--no-as-needed -Lplugins -lgone"}
    if kind == "library":
        user.build_plugin(source, "libgone")
    user.build_plugin(source, "bad", flags.get(kind, shlex.quote(f'-DFAULT="{kind}"')))
    (user.home / "plugins/libgone.so").unlink(missing_ok=True)
    whole = (user.home / "plugins/bad.so").read_bytes()
    user.write("plugins/bad.so", {"text": b"hello\n" * 50, "cut": whole[:3000]}.get(kind, whole))


@pytest.mark.parametrize("kind, reason", [
    ("text", "ELF"), ("cut", "truncated"), ("symbol", "gg_plugin_1"), ("newer", "revision 2"),
    ("function", "missing_function"), ("library", "libgone.so"), ("no-interface", "neither"),
    ("incomplete", "gg.player/1 lacks")])
def test_a_bad_file_gets_its_real_reason_and_harms_nothing(user, kind, reason):
    spoil(user, kind)
    listed = user.run("list")
    assert "tictactoe" in listed.stdout and "plugins/bad.so" in listed.stderr
    assert reason in listed.stderr and reason in user.refusal("bad")
    assert not user.run("tictactoe -p random -p random").stderr


def test_plugins_of_the_first_release_still_work(user):
    user.build_plugin("tests/frozen/reversi.c", "reversi", include=FROZEN)
    user.build_plugin("tests/frozen/greedy.c", "greedy", include=FROZEN)
    user.run("check reversi -n 20")
    records = user.records("match reversi size=4 -n 40 --seed 1 -p greedy -p ai:easy")
    assert {record["first"] for record in records} == {1}
    assert [record["players"][0] for record in records[:2]] == ["greedy", "ai:easy"]
    assert any(move[1] == "pass" for record in records for move in record["moves"])
    assert max(max(record["scores"]) for record in records) > 8


def test_each_person_has_a_console(user):
    user.build_plugin("tests/plugins/person.c", "person", include=FROZEN)
    out = user.run("tictactoe -p person -p person", lines("fine FINE fine no")).stdout
    first, second, *later = re.findall(r"My console is (.*)", out)
    assert first != second and later == [first, second]
    assert re.findall(r"Try (..)", out) == ["C3", "B3", "A3", "C2"]


def test_a_fixed_opener_holds_in_settings_records_and_saves(user):
    user.build_plugin("tests/frozen/reversi.c", "reversi", include=FROZEN)
    assert "seat 1 always opens" in user.refusal("reversi first=2")
    assert "takes 2 players" in user.refusal("reversi seats=3")
    user.run("reversi -p keyboard -p keyboard", lines("save_s quit"))
    user.write("s", (user.home / "s").read_text().replace('"first":1', '"first":2'))
    for command in ("resume s", "replay --check s"):
        assert "seat 1 always opens" in user.run(command, status=1).stderr


@pytest.mark.parametrize("typed", ["b_1", "1b", "2,1", "(2,_1)"])
def test_a_game_without_a_parser_takes_the_usual_spellings(user, typed):
    user.build_plugin("tests/frozen/reversi.c", "reversi", include=FROZEN)
    (record,) = user.records("reversi size=4 -p keyboard -p keyboard", lines(f"21 {typed} quit"))
    assert [move[1] for move in record["moves"]] == ["B1"]


@pytest.mark.parametrize("command", ["play", "match"])
def test_an_error_is_printed_before_a_plugin_can_crash_in_closing(user, command):
    user.build_plugin("tests/plugins/person.c", "person", "-DTRAITS=0 -DDIES_IN_CLOSE")
    out = user.shell(f"gridgames {command} tictactoe -p person -p ai:wrong || echo ended").stderr
    assert 'level cannot be "wrong"' in out


def test_a_program_may_use_its_console_on_a_secret_turn(user):
    user.build_plugin("tests/plugins/person.c", "person", "-DTRAITS=0", include=FROZEN)
    assert "Try C5-E5." in user.run("battleship first=1 -p person -p random", "no\n").stdout


@pytest.mark.parametrize("command", [
    "play tictactoe first=2 -p person -p pipe:false", "analyze tictactoe -p person",
    "match tictactoe -p person -p pipe:false"])
def test_the_log_is_there_while_a_player_opens(user, command):
    user.build_plugin("tests/plugins/person.c", "person", "-DTRAITS=0", include=FROZEN)
    user.shell(f"gridgames {command} --log log; true")
    assert (user.home / "log").read_text().count("person ! opened\n") == 1


@pytest.mark.parametrize("default, blame", [
    ("6", "the plugin's own default is wrong:"), ("stake", "limit follows stake unless it is set")])
def test_a_bad_default_is_not_put_down_to_the_user(user, default, blame):
    user.build_plugin("tests/plugins/faulty.c", "faulty", shlex.quote(f'-DDEFAULT="{default}"'))
    error = user.refusal("faulty stake=6")
    assert blame in error and 'limit cannot be "6"; it takes a number from 1 to 5\n' in error
    assert user.refusal("faulty limit=6").startswith("gridgames: limit cannot")
    user.run("faulty stake=6 limit=2 -p random -p random -p random -p random")
