import re

import pytest

PLAY = "tictactoe -p random -p random"


def size(user, arguments=""):
    return user.records(f"{PLAY} {arguments}")[0]["options"]["size"]


def test_later_layers_win(user):
    user.own_installation()
    etc = user.installed("SYSCONFDIR")
    (etc / "gridgames.ini").unlink()
    assert size(user) == "3" and "battleship-duel" in user.run("list").stdout
    layers = [etc / "gridgames.ini", etc / "gridgames.d/10.ini", etc / "gridgames.d/20.ini",
              user.home / ".config/gridgames/gridgames.ini"]
    for number, path in enumerate(layers, 4):
        user.write(path, f"[game tictactoe]\nsize = {number}\n")
        assert size(user) == str(number)
        assert re.search(f"size = {number} +# {re.escape(str(path))}:2", user.run("config").stdout)
    assert size(user, "size=9") == "9"
    assert size(user, "-c /dev/null") == "6"


def test_the_current_directory_is_not_read(user):
    user.write("gridgames/gridgames.ini", "nonsense")
    user.write("gridgames.ini", "nonsense")
    user.env["XDG_CONFIG_HOME"] = "."
    assert size(user) == "3"


def test_a_preset_inherits_nothing(user):
    user.write("a.ini", "[game tictactoe]\nsize = 5\n[game Mine]\nplugin = TicTacToe\n"
                        "players = Bob=easy, random\n[player easy]\nplugin = ai\nlevel = easy\n")
    (record,) = user.records("mine -c a.ini")
    assert record["options"]["size"] == "3" and record["players"] == ["Bob", "random"]


@pytest.mark.parametrize("locale", [None, ("tr_TR", "UTF-8"), ("tr_TR", "ISO-8859-9")])
def test_every_letter_of_a_name_is_folded_alike(user, locale):
    if locale:
        user.speak(*locale)
    user.write("a.ini", "[GAME MINI]\nPLUGIN = tictactoe\nSIZE = 4\n[game Ärger]\nplugin=tictactoe")
    games = {game["name"]: game for game in user.json("list -c a.ini")["games"]}
    assert games["mini"]["options"][0]["value"] == "4" and "Ärger" in games
    assert user.records("MINI -c a.ini -p ai -p ai")[0]["options"]["size"] == "4"


def test_a_file_at_every_limit_is_read_with_no_room_on_the_disk(user):
    name = "n" * 993
    text = "".join(f"[game g{i}]\nkey = {'v' * 30}\n" for i in range(3997))
    user.write("a.ini", f"{text}[game {name}]\nplugin = tictactoe\n[game {name}]\nsize = 4\n"
                        f"[player {name[2:]}]\n{'k' * 998}=1")
    out = user.shell(f"ulimit -f 0; gridgames {name} -c a.ini -p ai -p ai --record -").stdout
    assert '"size":"4"' in out


def test_a_section_is_checked_only_when_it_is_used(user):
    user.write("a.ini", "[game chess]\nx = 1\n[game battleship]\nsise = 4\n")
    assert size(user, "-c a.ini") == "3"
    assert 'a.ini:4: unknown key "sise"; did you mean "size"' in user.refusal("battleship -c a.ini")


def test_a_section_without_a_plugin(user):
    user.write("a.ini", "[game renju]\nsize = 10\n")
    assert 'a.ini:2: "renju" is not an installed plugin' in user.refusal("renju -c a.ini")
    assert re.findall(r"# Not in force.*\n(.*)", user.run("config -c a.ini").stdout) == [
        "[game renju]"]


def test_a_label_in_quotes(user):
    user.write("a.ini", '[game tictactoe]\nplayers = "Ann, B"=ai, ai; two of them\n')
    assert user.records("tictactoe -c a.ini")[0]["players"] == ["Ann, B", "ai"]


def test_what_config_prints_reads_back(user):
    user.write("a.ini", "[game tictactoe]\nsize = 4 ; four\nsymbols = \"#\", O\n")
    user.run("config -c a.ini > b.ini")
    assert user.records(PLAY + " -c b.ini")[0]["options"] == {
        "size": "4", "line": "4", "symbols": "#,O"}


def test_a_pipe_can_be_the_file(user):
    assert size(user, "-c <(echo '[game tictactoe]'; echo size=4)") == "4"


G = "[game tictactoe]\n"


@pytest.mark.parametrize("text, message", [
    (G + "size = 5x", 'a.ini:2: size cannot be "5x"'),
    (G + "size = 4\nline = 5", "a.ini:3: line: 5 in a row does not fit"),
    ("[game tictactoe]\nplugin = battleship\nsize = 3", "a.ini:3: ships: "),
    (G + "size = 4\nsize = 5", 'a.ini:3: "size" is repeated: line 2'),
    (G + "players = ai, ai; random", "a.ini:2: players: separate the items with commas"),
    (G + "players = ai random", "commas between"),
    (G + "plugin = battleship\nships = 3, 4,", 'a.ini:3: ships cannot be "3,4,"'),
    (G + "plugin = battleship-duel", 'a.ini:2: "battleship-duel" is a preset'),
    (G + "symbols = X, #", "a.ini:2: symbols: the # could be"),
    (G + "symbols = X, X", "a.ini:2: symbols: two seats"),
    (G + "plugin = tictacto", 'a.ini:2: the plugin "tictacto" is not installed; did you mean'),
    (G.encode() + b"symbols = \xe4, O", "a.ini:2: the text is in an unknown encoding"),
    ("[gridgames]\ndisplay = fancy", "a.ini:2: display cannot be"),
    ("[gaem tictactoe]", 'a.ini:1: unknown section [gaem tictactoe]; did you mean "game"'),
    ("[gaem x]\nnonsense", "a.ini:1: unknown section"),
    (G + "size = 4\n[gridgames]\n" + G + "SIZE = 5", 'a.ini:5: "size" is repeated: line 2'),
    ("size = 4", "a.ini:1: \"size\" is outside any section"),
    ("size: 3\nplayers:\n  X: keyboard\n", "[game tictactoe]"),
    (G + "#" * 1001, "a.ini:2: the line is too long; the limit is 1000"),
    (G + "\n" * 300000, "256 KiB"),
    (G + "".join(f"k{i}=1\n" for i in range(4001)), "a.ini:4002: too many keys"),
], ids=lambda value: repr(value)[:50])
def test_faults_name_file_line_and_cause(user, text, message):
    user.write("a.ini", text)
    assert message in user.refusal("tictactoe -c a.ini")


@pytest.mark.parametrize("path, cause", [
    ("missing", "No such file"), (".", "directory"), ("fifo", "nothing writes"),
    ("/dev/zero", "limit")])
def test_what_is_not_a_file(user, path, cause):
    user.shell("mkfifo fifo")
    assert cause in user.refusal(f"list -c {path}")


@pytest.mark.parametrize("command", ["config", "list tictactoe"])
@pytest.mark.parametrize("line", ["siz = 4", "line = 40"])
def test_looking_at_the_settings_warns_of_a_fault(user, command, line):
    user.write("a.ini", G + line)
    assert "a.ini:2: " in user.run(command + " -c a.ini").stderr
