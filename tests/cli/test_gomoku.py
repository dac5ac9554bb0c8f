"""Gomoku as people and programs use it. docs/benchmarks.md has the engine's strength."""
import hashlib
import json
import os
import re

import pytest
from conftest import BUILD, SANITIZED, SOURCE, lines, not_sanitized

PLAYERS = "[player quick]\nplugin = ai\nlevel = expert\neffort = 1\n"


def runs(stones, cell):
    x, y = cell
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
        length = 1
        for way in (1, -1):
            steps = way
            while (x + steps * dx, y + steps * dy) in stones:
                length, steps = length + 1, steps + way
        yield length


@pytest.mark.parametrize("size, exact", [(5, "no"), (9, "yes"), (15, "no"), (20, "yes")])
def test_games_end_where_another_referee_says(user, size, exact):
    overlines = 0
    for record in user.records(f"match gomoku size={size} exact={exact} -p random -p random -n 100 "
                               "--seed 1"):
        stones, won = {1: set(), 2: set()}, False
        for seat, name in record["moves"]:
            cell = (ord(name[0]) - ord("A"), int(name[1:]) - 1)
            assert not won and max(cell) < size and cell not in stones[1] | stones[2]
            stones[seat].add(cell)
            lengths = list(runs(stones[seat], cell))
            overlines += max(lengths) > 5
            won = 5 in lengths or (max(lengths) > 5 and exact == "no")
        assert won or len(record["moves"]) == size * size
        assert record["scores"] == [int(won and each == seat) for each in (1, 2)]
    assert overlines > 0 or size == 5


@pytest.mark.parametrize("settings, cause", [
    ("size=4", "5 to 20"), ("size=21", "5 to 20"), ("seats=3", "2"), ("exact=perhaps", "yes")])
def test_bad_settings_are_refused(user, settings, cause):
    assert cause in user.refusal("gomoku " + settings)


def score(user, arguments):
    user.write("players.ini", PLAYERS)
    result = user.json(f"match {arguments} -c players.ini --seed 1 -j 2")
    first = result["players"][0]
    return (first["wins"] + first["draws"] / 2) / result["games"]


@pytest.mark.parametrize("stronger, weaker, games", [
    ("ai:easy", "random", 20), ("ai:medium", "ai:easy", 40), ("ai:hard", "ai:medium", 100),
    ("quick", "ai:hard", 20)])
def test_the_levels_are_in_order(user, stronger, weaker, games):
    assert score(user, f"gomoku -p {stronger} -p {weaker} -n {games}") >= 0.6


def test_a_beginner_beats_easy(user):
    assert score(user, f"gomoku -p 'pipe:python3 {SOURCE}/tests/bench/beginner.py' -p ai:easy "
                 "-n 20") >= 0.7


def test_a_seed_gives_the_same_varied_games_with_any_jobs(user):
    user.write("players.ini", PLAYERS)
    command = "match gomoku exact=yes -p quick -p ai -c players.ini -n 6 --seed 1"
    records = user.records(command)
    assert len({str(record["moves"]) for record in records}) == 6
    assert user.records(command + " -j 3") == records


def test_tictactoe_has_the_same_engine(user):
    user.write("players.ini", PLAYERS)
    options = "size=10 -p quick -p quick -c players.ini -n 2 --seed 1"
    games = [[record["moves"][:12] for record in user.records(f"match {game} {options}")]
             for game in ("gomoku", "tictactoe line=5")]
    assert games[0] == games[1]


@not_sanitized
@pytest.mark.parametrize("game", [
    "gomoku size=9 -p random", "tictactoe size=6 line=4 -p ai", "battleship seats=1 size=6 hint=0",
    "tictactoe size=7 line=4 -p random -p random", "connectfour -p random"])
def test_effort_changes_every_search_and_100_is_the_usual(user, game):
    def games(setting):
        user.write("a.ini", f"[player ai]\nlevel = expert\n{setting}\n")
        return [record["moves"] for record in user.records(
            f"match {game} -p ai -c a.ini -n 1 --seed 1")]
    assert games("") == games("effort = 100") != games("effort = 1")


@pytest.mark.parametrize("effort", ["0", "10001", "much"])
def test_effort_has_its_range(user, effort):
    user.write("a.ini", f"[player ai]\neffort = {effort}\n")
    assert "1 to 10000" in user.refusal("match gomoku -p ai -p ai -c a.ini")


def test_effort_leaves_an_expert_of_the_first_release_as_it_is(user):
    user.build_plugin("tests/plugins/old_expert.c", "old", include=SOURCE / "tests/frozen")
    user.write("a.ini", "[player ai]\neffort = 7\n")
    (record,) = user.records("match old -p ai -n 1 -c a.ini")
    assert {move[1] for move in record["moves"]} == {"last"}


@pytest.mark.parametrize("settings, position, value, best", [
    ("", "h8", None, None), ("", "g8a1h8o1i8a15", "win", "F8 J8"),
    ("", "g8a1h8o1i8a15j8", "loss", "F8 K8"), ("size=5", "", "draw", None),
    # Two open twos that cross at I8. A stone there makes two threes.
    ("", "g8a1h8o1i9a15i10o15", "win", None), ("", "g8a1h8o1i9a15i10o15i8", "loss", None),
    ("exact=yes", "a1g9b1h9c1i9e1o15f1", "win", "F9 J9")])
def test_analyze_gives_proved_values(user, settings, position, value, best):
    answer = json.loads(user.run(f"analyze gomoku {settings} --json", position + "\n").stdout)
    assert answer["value"] == value
    assert answer["best"] in (best.split() if best else answer["legal"])


@pytest.mark.parametrize("position, advice", [
    ("g8a1h8o1i8a15", r"Try [FJ]8\. It forces a win in 2 moves\."),
    ("g8a1h8o1i9a15i10o15", r"It forces a win in 3 moves\."),
    ("g8a1h8o1i8a15j8", r"Try [FK]8\. It blocks .* lost"),
    ("g8g9h8h9i8", r"Try [FJ]8\. Your chances are about \d+%\. It stops a threat")])
def test_suggest_gives_its_reason(user, position, advice):
    out = user.run(f"gomoku -p keyboard -p keyboard --from {position}", lines("suggest quit"))
    assert re.search(advice, out.stdout)


def test_suggest_promises_nothing_in_a_dead_draw(user):
    out = user.run("gomoku size=5 -p keyboard -p keyboard --from "
                   "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4", lines("suggest quit")).stdout
    assert "this will be a draw" in out and "No move is sure of more." in out


def test_a_preset_of_the_same_name_inherits_nothing_and_the_game_can_have_another(user):
    user.write("a.ini", "[game gomoku]\nplugin = tictactoe\n[game big]\nplugin = gomoku\n")
    old, new = (user.records(f"match {name} -c a.ini -p random -p random -n 1")[0]
                for name in ("gomoku", "big"))
    assert (old["game"], old["options"]["size"]) == ("tictactoe", "3")
    assert (new["game"], new["options"]["size"]) == ("gomoku", "15")
    user.run("big -c a.ini first=1", lines("O15 save quit"))
    (resumed,) = user.records("resume -c a.ini", "quit\n")
    assert resumed["game"] == "gomoku" and resumed["moves"][0] == [1, "O15"]
    user.write("r", json.dumps(resumed))
    user.run("replay --check r -c a.ini")


@pytest.mark.parametrize("size, corner", [(15, "O15"), (20, "T20")])
def test_the_full_screen_fits_it(user, terminal, size, corner):
    user.needs("curses")
    terminal.type(f"TERM=xterm-256color gridgames gomoku size={size} first=1")
    assert terminal.expect("Your turn").count("┼") == (size - 2) ** 2
    terminal.click_cell(corner)
    screen = terminal.expect("Computer (O) plays")
    assert f"You play {corner}" in screen and re.search(rf"{size} +└[─┴◉]+●", screen)


def test_the_cursor_starts_in_the_middle(user, terminal):
    user.needs("curses")
    terminal.type("gridgames gomoku first=1")
    terminal.expect("Your turn")
    terminal.keys("Space", "Enter")
    terminal.expect("You play H8")


def test_the_plain_display_drops_its_boxes_only_on_a_terminal(user, terminal):
    terminal.type("gridgames gomoku size=20 first=1 --plain")
    assert re.search(r"^20 (\. ){19}\.$", terminal.expect("S T"), re.M)
    assert "+---+" in user.run("gomoku size=20 first=1", "quit\n").stdout


# From "train 400 | sha256sum". It spares a second run, for as long as the engine is unchanged.
EARLIER_WEIGHTS = "c5f303f728668ffc017108df755e4933da1dce68506d43cfaf90ab1556fd273a"


def test_the_trainer_learns_and_gives_the_same_weights_again(user):
    train = f"{BUILD}/plugins/common/five/train/train 400"
    first = user.shell(train)
    if hashlib.sha256(first.stdout.encode()).hexdigest() != EARLIER_WEIGHTS and not SANITIZED:
        assert user.shell(train).stdout == first.stdout
    foreseen = [float(share) for share in re.findall(r"([\d.]+)%", first.stderr)]
    assert foreseen[-1] > foreseen[0] + 8
    user.write("weights.c", first.stdout)
    user.shell(f"{os.environ['TEST_CC']} -c -Wall -Werror -I{SOURCE}/src -I{SOURCE}/plugins "
               f"-I{SOURCE}/plugins/common/five weights.c")


ENGINE = r"""
import sys, time
free = [f"{x},{y}" for x in range(5) for y in range(5)]
for line in sys.stdin:
    word, _, rest = line.strip().partition(" ")
    if word == "INFO":
        print(rest, file=open("infos", "a"))
    if word == "TURN":
        free.remove(rest)
    if word in ("START", "RESTART", "BEGIN", "TURN"):
        reply = {"START": "OK", "RESTART": "UNKNOWN"}.get(word) or free.pop()
        print("MESSAGE hello", reply, sep="\r", end="\r", flush=True)
    if word == "END":
        time.sleep(0.3)
        print("saved", file=open("ends", "a"))
        break
"""


def test_a_gomocup_engine_may_end_lines_in_cr_and_learns_its_memory_and_saves(user):
    user.write("engine.py", ENGINE)
    bot = f"-p 'pipe:{user.installed('DOCDIR')}/examples/gomocup.py python3 engine.py'"
    records = user.records(f"match gomoku size=5 -n 2 {bot} -p random --memory 100")
    assert [record["end"] for record in records] == ["rules"] * 2
    assert (user.home / "infos").read_text().count(f"max_memory {80 << 20}\n") == 2
    assert (user.home / "ends").read_text() == "saved\n" * 2
