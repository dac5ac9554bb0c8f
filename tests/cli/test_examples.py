"""Checkers and 2048, as they are installed."""
import json
import random
import re

import pytest
from conftest import lines, wait_until

DOUBLE_JUMP = "c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 c7-b6 b2-c3 b6xd4xb2"


@pytest.fixture(autouse=True)
def examples(user):
    for name in ("checkers", "2048"):
        user.build_plugin(user.installed("DOCDIR") / f"examples/{name}.c", name,
                          "-O1 -Wall -Wextra -Werror")


def analyze(user, game, positions, player="random"):
    out = user.run(f"analyze {game} --json -p {player} -c {quick(user)} --seed 1",
                   "".join(each + "\n" for each in positions)).stdout
    return [json.loads(line) for line in out.splitlines()]


def quick(user):
    return user.write("quick.ini", "[player ai]\neffort = 1\n")


@pytest.mark.parametrize("game", ["checkers", "2048"])
def test_they_pass_the_check(user, game):
    assert not user.run(f"check {game} -n 20").stderr


def test_checkers_has_the_published_move_counts(user):
    user.build_plugin("tests/plugins/walker.c", "walker")
    error = user.run("checkers -p walker -p walker", status=1).stderr
    assert "7 49 302 1469 7361 36768 179740 845931 3963680" in error


@pytest.mark.parametrize("typed", ["C3-D4", "c3d4", "c3_d4", "3,3_4,4", "(3,_3)_(4,_4)", "c3xd4"])
def test_a_path_may_be_typed_in_the_usual_ways(user, typed):
    (record,) = user.records("checkers -p keyboard -p keyboard", lines(f"c3 c3-c4 {typed} quit"))
    assert record["moves"] == [[1, "c3-d4"]]


def test_checkers_on_the_other_displays(user):
    out = user.run(f"checkers -p keyboard -p keyboard --from '{DOUBLE_JUMP}'", "quit\n").stdout
    assert "\n   a b c d e f g h\n8    b   b   b   b\n7  b   .   b   b\n" in out
    assert "9 red, 11 blue" in out and "You must jump" in out
    user.write("words.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("checkers -c words.ini", lines("board quit")).stdout
    assert "Row 1: a1 red man, c1 red man, e1 red man, g1 red man; the rest empty." in out


def test_the_estimate_beats_a_count_of_pieces(user):
    user.build_plugin("tests/plugins/counter.c", "counter", "-O2")
    user.write("less.ini", "[player ai]\neffort = 30\n")
    result = user.json("match checkers -p ai -p counter -n 10 --seed 1 -c less.ini")
    assert result["players"][0]["score"] >= 0.8


def test_advice_by_the_estimate(user):
    out = user.run("checkers", lines("suggest quit")).stdout
    assert re.search(r"Try \w\w-\w\w. Your chances .* It looks best, \d+ moves ahead.", out)


def slide(row):
    """To the left. Returns the row and the points."""
    tiles, slid, points = [tile for tile in row if tile], [], 0
    while tiles:
        slid.append(tiles.pop(0))
        if tiles and tiles[0] == slid[-1]:
            slid[-1] += tiles.pop(0)
            points += slid[-1]
    return slid + [0] * (4 - len(slid)), points


def moved(board, move):
    rows = [list(row) for row in (zip(*board) if move in ("up", "down") else board)]
    step = -1 if move in ("right", "down") else 1
    slid = [slide(row[::step]) for row in rows]
    rows = [row[::step] for row, _ in slid]
    return ([list(row) for row in (zip(*rows) if move in ("up", "down") else rows)],
            sum(points for _, points in slid))


def tiles_of(answer):
    return [[0 if code == "." else 2 ** int(code, 18) for code in row]
            for row in answer["boards"]["main"]]


def test_2048_agrees_with_rules_of_our_own(user):
    (record,) = user.records("2048 -p random --seed 1")
    names = [move[1] for move in record["moves"]]
    answers = analyze(user, "2048", [" ".join(names[:i]) for i in range(len(names) + 1)])
    board, total = tiles_of(answers[0]), 0
    for (_, move, outcome), before, after in zip(record["moves"], answers, answers[1:]):
        assert set(before["legal"]) == {each for each in ("left", "up", "down", "right")
                                        if moved(board, each)[0] != board}
        board, points = moved(board, move)
        tile, _, cell = outcome.split()
        assert tile in "24" and not board[int(cell[1]) - 1]["ABCD".index(cell[0])]
        board[int(cell[1]) - 1]["ABCD".index(cell[0])] = int(tile)
        total += points
        assert board == tiles_of(after)
    assert len(names) > 50 and record["scores"] == answers[-1]["scores"] == [total]


def test_2048_says_how_it_ended(user):
    out = user.run("2048 -p random --seed 1").stdout
    assert re.search(r"Stuck, with a tile of \d+ and \d+ points.\n$", out) and "won" not in out
    assert "|   16   |" in out


def test_a_solitaire_ranks_by_its_mean_score(user):
    players = "-p random -p ai:easy -p " + "quitter=pipe:'echo ready; read -r _'"
    result = user.json(f"tournament 2048 {players} -n 6 --seed 1 --record r")
    for player, rank in zip(result["players"], (2, 1, 3)):
        scores = [record["scores"][0] for record in user.read_records("r")
                  if record["players"] == [player["name"]]]
        assert player["score_mean"] == pytest.approx(sum(scores) / 6) and player["rank"] == rank
    table = user.run("report r").stdout
    assert re.search(r"Games +Forfeits +Mean score +Moves\n1 +ai:easy +6 +0 ", table)
    assert "Wins" not in table and "<th>Mean score" in user.run("report r --html").stdout


def test_giving_up_does_not_pay_where_scores_are_below_nothing(user):
    records = user.records("tournament 2048 -p a=random -p b=random -n 2 --seed 1")
    for record, score in zip(sorted(records, key=lambda each: each["players"]), (-5, -9, -7, 0)):
        record["scores"] = [score]
        if score == 0:
            record.update(end="resign", winner=None)
    random.Random(1).shuffle(records)
    user.write("r", "".join(json.dumps(each) + "\n" for each in records))
    assert {each["name"]: (each["score_mean"], each["rank"])
            for each in user.json("report r")["players"]} == {"a": (-7, 1), "b": (-8, 2)}


def open_screen(user, terminal, arguments, prompt):
    user.needs("curses")
    terminal.type(f"TERM=xterm-256color GRIDGAMES_PLUGIN_PATH=plugins gridgames {arguments}")
    return terminal.expect(prompt)


def click_square(terminal, name):
    rows = terminal.screen().splitlines()
    letters = next(row for row in rows if re.match(r" +a +b +c", row))
    terminal.click_at(letters.index(name[0]),
                      next(i for i, row in enumerate(rows) if row[:4].strip() == name[1]))


def test_a_click_picks_a_piece_and_shows_where_it_may_go(user, terminal):
    open_screen(user, terminal, "checkers -p keyboard -p keyboard", "What is your move?")
    click_square(terminal, "c3")
    screen = terminal.expect("Esc go back")
    assert screen.count("+") == 2 and screen.count("{") == 1 and "plays" not in screen
    click_square(terminal, "h4")
    terminal.expect("Pick one of the marked")
    click_square(terminal, "a3")
    assert terminal.expect("> a3").count("+") == 1
    terminal.keys("Escape")
    wait_until(lambda: "+" not in terminal.screen(), terminal.screen)
    click_square(terminal, "g3")
    click_square(terminal, "h4")
    terminal.expect("plays g3-h4")


def test_a_double_jump_by_keys_with_a_step_back(user, terminal):
    start = DOUBLE_JUMP.rsplit(maxsplit=1)[0]
    open_screen(user, terminal, f"checkers -p keyboard -p keyboard --from '{start}'", "must jump")
    terminal.keys("Tab", "Enter", "Tab", "Enter", "Tab")
    terminal.expect("> b6 d4 b2")
    terminal.keys("Escape")
    wait_until(lambda: "> b6 d4\n" in terminal.screen(), terminal.screen)
    terminal.keys("Enter", "Down", "Down", "Left", "Left", "Enter")
    terminal.expect("b6xd4xb2")


def test_enter_plays_a_suggested_path(user, terminal):
    open_screen(user, terminal, "checkers", "What is your move?")
    terminal.type("suggest")
    screen = terminal.expect("Try ")
    assert screen.count("<") == 2
    terminal.keys("Enter")
    terminal.expect("You play " + re.search(r"Try (\S+)\.", screen)[1])


def test_arrow_keys_are_the_moves_of_2048(user, terminal):
    open_screen(user, terminal, "2048 --seed 1 --record r", "Which way?")
    assert terminal.key_bar().split()[:8] == "← left ↑ up ↓ down → right".split()
    terminal.keys("Left", "Down", "Right", "Up")
    terminal.expect("You play up.")
    terminal.click("← left")
    terminal.type("quit")
    terminal.expect("resume")
    assert [move[1] for move in user.read_records("r")[0]["moves"]] == [
        "left", "down", "right", "up", "left"]


def test_a_guest_picks_cells_without_the_plugin(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("checkers", "", before="TERM=xterm-256color")
    host.expect("What is your move?")
    host.type("c3-d4")
    guest.expect("What is your move?")
    click_square(guest, "f6")
    assert guest.expect("Esc go back").count("+") == 2
    click_square(guest, "e5")
    host.expect("You must jump")
    host.type("d4xf6")
    guest.expect("You must jump")
    guest.type("suggest")
    guest.expect("Enter or click play")
    guest.keys("Enter")
    host.expect("11 red, 11 blue")


def test_a_guest_has_the_keys_of_2048(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("2048 -p guest --seed 1", "")
    guest.expect("Which way?")
    guest.keys("Left", "Right")
    host.expect("plays right.")


def test_wide_tiles_need_no_utf_8(user, terminal):
    user.needs("curses")
    moves = " ".join(move[1] for move in user.records("2048 -p random --seed 1")[0]["moves"][:40])
    (answer,) = analyze(user, "2048", [moves])
    terminal.type(f"clear; LC_ALL=C gridgames 2048 --seed 1 --from '{moves}'")
    board = "".join(row[:45] for row in terminal.expect("Which way?").splitlines()[1:])
    tiles = [tile for row in tiles_of(answer) for tile in row if tile]
    assert list(map(int, re.findall(r"\d+", board))) == tiles and max(tiles) > 8
