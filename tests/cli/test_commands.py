import re

import pytest
from conftest import SOURCE

QUICK_GAME = "tictactoe -p random -p random"


def test_help_and_version(user):
    assert "--plugin-dir DIR" in user.run("--help").stdout
    assert user.run("tictactoe --help").stdout == user.run("play -h").stdout
    assert (SOURCE / "NEWS").read_text().startswith(user.run("--version").stdout + "\n")


def test_the_help_of_a_command_has_just_the_flags_that_it_takes(user):
    listed = {name: set(re.findall(r"^  [-a-z, ]{4}(--[a-z-]+)", user.run(name + " --help").stdout,
                                   re.M))
              for name in re.findall(r"^  ([a-z]+) ", user.run("--help").stdout, re.M)}
    assert len(listed) == 15 and listed["report"] == {"--json", "--csv", "--html"}
    assert listed["tournament"] - listed["match"] == {"--gauntlet", "--against"}
    assert "how many puzzles" in user.run("puzzle --help").stdout


@pytest.mark.parametrize("command", ["play", "puzzle", "match", "tournament", "analyze", "train"])
def test_the_example_in_a_commands_help_works(user, command):
    (example,) = re.findall(r"Example: gridgames (.*)", user.run(command + " --help").stdout)
    user.run(example.replace("--minutes 1", "--minutes 0.01"), "quit\n")


def test_what_is_installed(user):
    names = sorted(path.name for path in user.installed("PLUGINDIR").iterdir())
    assert [name for name in names if not name.endswith(("sandbox-init", ".module"))] == [
        "2048", "ai.so", "battleship.so", "checkers", "connectfour", "gomoku.so", "keyboard.so",
        "pipe.so", "random.so", "reversi", "tictactoe.so"]
    assert sorted(path.name for path in (user.installed("PLUGINDIR") / "reversi").rglob("*")) == [
        "learned", "reversi.learned", "reversi.so"]
    assert (user.installed("MANDIR") / "man6/gridgames.6").exists()


def test_list(user):
    listed = user.json("list")
    assert [game["name"] for game in listed["games"]] == [
        "2048", "battleship", "battleship-classic", "battleship-duel", "checkers", "connectfour",
        "gomoku", "reversi", "tictactoe", "tictactoe-party", "tictactoe-trio"]
    assert [player["name"] for player in listed["players"]] == ["ai", "keyboard", "pipe", "random"]
    assert "size = 10" in user.run("list battleship-classic").stdout
    assert user.json("list ai")["options"][0]["choices"] == [
        "easy", "medium", "hard", "expert", *map(str, range(1, 11))]
    assert "from 1 to 2" in user.run("list battleship").stdout.split("seats = 2")[1]
    assert "seats = 3" in user.run("list tictactoe-trio").stdout


def test_a_match_warns_that_it_ignores_best_of(user):
    assert "-n sets" in user.run(f"match {QUICK_GAME} best-of=3").stderr
    assert not user.run("match battleship -p random -p random").stderr


def test_removing_a_plugin_removes_its_game_and_nothing_else(user):
    user.own_installation()
    (user.installed("PLUGINDIR") / "battleship.so").unlink()
    done = user.run("list")
    assert "battleship" not in done.stdout + done.stderr and "tictactoe-trio" in done.stdout
    assert "not installed" in user.refusal("battleship-duel")
    user.run(QUICK_GAME)
    user.run("config")


def test_plugins_are_sought_in_order_and_never_here(user):
    plugin = (user.installed("PLUGINDIR") / "random.so").read_bytes()
    user.write("random.so", plugin)
    user.env["GRIDGAMES_PLUGIN_PATH"] = f":{user.home}/variable:"
    user.write(".config/gridgames/gridgames.ini", "[gridgames]\nplugin-path = ~/key")
    user.write("flag/README", "")
    assert user.json("list random")["path"].startswith(str(user.installed("PLUGINDIR")))
    for directory in (".local/share/gridgames/plugins", "key", "variable", "flag"):
        path = user.write(directory + "/random.so", plugin)
        assert user.json(f"list random --plugin-dir {user.home}/flag")["path"] == str(path)


@pytest.mark.parametrize("arguments, cause", [
    ("tictacto", 'did you mean "tictactoe"'),
    ("lsit", 'did you mean "list"'),
    ("list battelship", 'did you mean "battleship"'),
    ("list a b", "one word too many"),
    ("play", "GAME"),
    ("help", "--help"),
    ("tictactoe -p ./bot.sh", "pipe:COMMAND"),
    ("tictactoe --record --plain", "--record needs a value"),
    ("ai", "a player, not a game"),
    ("tictactoe -p randm", 'did you mean "random"'),
    ("tictactoe -p battleship", "a game, not a player"),
    ("tictactoe -p ai:herd", 'did you mean "hard"'),
    ("tictactoe -p ai:", "nothing follows"),
    ("tictactoe -p random:x", "no options"),
    ("tictactoe -p =ai", "[LABEL=]NAME"),
    ("tictactoe -p", "needs a value"),
    ("tictactoe -p ai -p ai -p ai -p ai", "2 to 3"),
    ("tictactoe seats=2 -p ai -p ai -p ai", "too many players"),
    ("tictactoe --sead 1", 'did you mean "--seed"'),
    ("tictactoe --see 1", 'did you mean "--seed"'),
    ("tictactoe -x", "unknown option"),
    ("tictactoe --plain=yes", "takes no value"),
    ("tictactoe --seed -1", "18446744073709551615"),
    ("tictactoe --seed 18446744073709551616", "18446744073709551615"),
    ("tictactoe --color=pink", "auto, always, never"),
    ("tictactoe --color never", "--color=never"),
    ("--color always list", "--color=always"),
    ("tictactoe level=easy", "ai:easy"),
    ("tictactoe --json", "does not apply"),
    ("tictactoe --plugin-dir nowhere", "nowhere"),
    ("tictactoe 4", "KEY=VALUE"),
    ("tictactoe size=11", "3 to 10"),
    ("tictactoe sise=4", 'did you mean "size"'),
    ("tictactoe line=4", "does not fit"),
    ("tictactoe first=3", "1 to 2"),
    ("tictactoe best-of=2", "odd"),
    ("tictactoe players=ai,,ai", "missing"),
    ("tictactoe-trio symbols=X,O", "too few"),
    ("battleship size=3", "length 4"),
    ("battleship ships=5,5,5,5 touch=no", "cannot fit"),
    ("$'\\e[2J%s%n'", "\\x1b[2J%s%n"),
])
def test_bad_usage_gets_its_cause(user, arguments, cause):
    assert cause in user.refusal(arguments)


@pytest.mark.parametrize("arguments", [
    "--help >/dev/full", "list >/dev/full", "config >&-", QUICK_GAME + " >/dev/full",
    QUICK_GAME + " --record /dev/full", QUICK_GAME + " --record no/such/file",
    "tictactoe >/dev/full"])
def test_a_failed_write_is_a_failure(user, arguments):
    assert user.run(arguments, status=1).stderr.count("gridgames: ") == 1


def test_records_are_appended_after_mending_a_torn_line(user):
    user.run(QUICK_GAME + " --record r")
    whole = (user.home / "r").read_text()
    user.write("r", whole + whole[:50])
    assert "torn" in user.run(QUICK_GAME + " --record r").stderr
    assert [line[:11] for line in (user.home / "r").read_text().splitlines()] == ['{"format":1'] * 2


@pytest.mark.parametrize("text", ["years of work", "[gridgames]\n"])
def test_records_are_not_appended_to_other_text(user, text):
    path = user.write("mine", text)
    assert "does not end in a record" in user.run(QUICK_GAME + " --record mine", status=1).stderr
    assert path.read_text() == text


def test_colour(user, terminal):
    assert "\033[" in user.run(QUICK_GAME + " --color").stdout
    terminal.type(f"clear; NO_COLOR=1 gridgames {QUICK_GAME} --plain; echo ended $?")
    terminal.expect("ended 0")
    assert "\033[" not in terminal.screen("-e")
    terminal.type(f"clear; gridgames {QUICK_GAME} --plain; echo again $?")
    terminal.expect("again 0")
    assert "\033[31m" in terminal.screen("-e")


@pytest.mark.parametrize("command", ["play", "match -n 1"])
@pytest.mark.parametrize("text", ["A1 B1 A2 B2 A3\n", "a1, b1,\n1 2\nB2\tA3", "1,1 B1 a2; b2 1,3"])
def test_a_pipe_takes_several_moves_on_a_line(user, command, text):
    record, = user.records(f"{command} tictactoe first=1 -p pipe -p pipe", text)
    assert [move[1] for move in record["moves"]] == ["A1", "B1", "A2", "B2", "A3"]


def test_moves_that_are_piped_to_a_person_get_a_hint(user):
    assert "-p pipe" in user.run("tictactoe", "B2\n", status=1).stderr


@pytest.mark.parametrize("player", ["ai:expert,effort=1", "ai:effort=1", "ai,effort=1"])
def test_an_option_after_a_player_is_told_its_place(user, player):
    advice = user.refusal(f"tictactoe -p {player}")
    user.write("a.ini", advice[advice.index("[player"):].replace("  ", ""))
    assert "effort = 1" in user.run("config -c a.ini").stdout
