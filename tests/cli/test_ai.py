"""The levels, on small seeded samples. docs/benchmarks.md has the large ones."""
import re
from collections import Counter

import pytest
from conftest import BUILD, SOURCE, lines, not_sanitized


@pytest.mark.parametrize("board", ["3 straight 3 2", "3 diagonal 2 3", "4 straight 3 2"])
def test_the_expert_does_as_well_as_an_exhaustive_solver(user, board):
    optimum = user.shell(f"{BUILD}/tests/bench/optimum {board}").stdout
    assert user.shell(f"{BUILD}/tests/bench/fleets all {board}").stdout == optimum


@pytest.mark.parametrize("board, total", [
    ("4 straight 3 2", "2311/264"), ("5 straight 3 4", "4353/396"), ("5 diagonal 3 4", "8849/764")])
def test_the_expert_reaches_the_proven_optimum(user, board, total):
    """That solver takes minutes on 5x5: `make bench PARTS=optimum` finds these totals."""
    assert user.shell(f"{BUILD}/tests/bench/fleets all {board}").stdout == total + "\n"


@pytest.mark.parametrize("game", ["battleship", "battleship-classic"])
def test_shooters_are_in_order_of_strength(user, game):
    players = user.json(f"tournament {game} seats=1 -n 200 --seed 1 -j 2 "
                        "-p ai:expert -p ai:hard -p ai:easy")["players"]
    expert, hard, easy = (player["moves_mean"] for player in players)
    assert expert + 0.5 < hard < easy - 1


def score(user, arguments, games=400):
    first = user.json(f"match {arguments} -n {games} --seed 1 -j 2")["players"][0]
    return (first["wins"] + first["draws"] / 2) / games


@pytest.mark.parametrize("game", ["battleship", "battleship-classic", "tictactoe size=10 line=5"])
def test_medium_lies_between_easy_and_hard(user, game):
    assert score(user, f"{game} -p ai:medium -p ai:easy") >= 0.7
    assert 0.1 <= score(user, f"{game} -p ai:medium -p ai:hard") <= 0.4


def test_medium_works_with_an_expert_of_the_first_release(user):
    """That one takes the first move when easy, the last when hard, and knows no other level."""
    user.build_plugin("tests/plugins/old_expert.c", "old", include=SOURCE / "tests/frozen")
    records = user.records("match old -p ai:medium -n 20 --seed 1")
    moves = Counter(move[1] for record in records for move in record["moves"])
    assert set(moves) == {"first", "last"} and moves["last"] > 5 * moves["first"]


@pytest.mark.parametrize("options", [
    "size=8 ships=4,3,3,2,2,1,1 touch=no", "size=6 ships=3,3,3,3,2,2,2,2 hint=1",
    "size=5 ships=5,5,5,5,5", "size=7 ships=7,1 turn=salvo", "size=3 ships=1,1,1,1,1,1,1,1"])
def test_the_expert_handles_every_kind_of_fleet(user, options):
    user.run(f"match battleship {options} -n 4 --seed 1 -p ai:expert -p ai:expert --record r")
    assert (user.home / "r").read_text().count('"end":"rules"') == 4
    user.run("replay --check r")


def test_the_hunt_for_small_ships_does_not_leave_a_wounded_one(user):
    records = user.records("match battleship-classic seats=1 ships=4,3,2,1,1,1,1 touch=no "
                           "-n 10 -p ai:expert --seed 1")
    moves = [move for record in records for move in record["moves"]]
    pairs = [(move[1], after[1]) for move, after in zip(moves, moves[1:]) if move[2] == "hit"]
    in_line = [hit[0] == shot[0] or hit[1:] == shot[1:] for hit, shot in pairs]
    assert len(in_line) == 60 and all(in_line)


def ruled_out_shots(record):
    """Shots at cells where no ship afloat could lie, going by the rules and the outcomes alone."""
    options = record["options"]
    size, afloat = int(options["size"]), [int(ship) for ship in options["ships"].split(",")]
    steps = [(1, 0), (0, 1)] + [(1, 1), (1, -1)] * (options["diagonal"] == "yes")
    hits, closed = set(), set()

    def places(cell, length):
        lines = [{(cell[0] + dx * i, cell[1] + dy * i) for i in range(start, start + length)}
                 for dx, dy in steps for start in range(1 - length, 1)]
        return [line for line in lines if all(0 <= min(at) <= max(at) < size for at in line)]

    def around(line):
        reach = (-1, 0, 1) if options["touch"] == "no" else (0,)
        return {(x + dx, y + dy) for x, y in line for dx in reach for dy in reach}

    for _, name, outcome in record["moves"]:
        cell = (ord(name[0]) - ord("A"), int(name[1:]) - 1)
        if not any(not line & closed and around(line) & hits <= line
                   for length in afloat for line in places(cell, length)):
            yield name
        (closed if outcome.startswith("miss") else hits).add(cell)
        if outcome.startswith("sink"):
            afloat.remove(length := int(outcome.split()[1]))
            closed |= set.intersection(*(around(line) for line in places(cell, length)
                                         if line <= hits))


@pytest.mark.parametrize("options", [
    "touch=no", "touch=no diagonal=yes hint=2", "touch=no ships=4,3,3,2,2,2,1,1,1,1", "touch=yes",
    "size=6 ships=4,3,3,2 diagonal=yes"])
def test_no_level_above_easy_shoots_where_no_ship_can_be(user, options):
    wasted = Counter()
    for record in user.records(f"tournament battleship-classic seats=1 {options} -n 25 --seed 1 "
                               "-p ai:easy -p ai:hard -p ai:expert"):
        wasted.update(record["players"][0] for _ in ruled_out_shots(record))
    assert list(wasted) == ["ai:easy"]


def test_the_expert_takes_its_hints(user):
    moves = [move for record in user.records("match battleship seats=1 -n 20 -p ai:expert --seed 1")
             for move in record["moves"]]
    hints = [(move[2].split()[2], after[1]) for move, after in zip(moves, moves[1:])
             if "hint" in move[2]]
    assert hints and all(hint == shot for hint, shot in hints)


@not_sanitized
@pytest.mark.parametrize("game", ["battleship-classic seats=1", "tictactoe size=5 -p ai:expert"])
def test_the_expert_varies_its_play_but_not_with_the_jobs(user, game):
    command = f"match {game} -p ai:expert -n 12 --seed 1"
    records = user.records(command)
    assert len({record["moves"][0][1] for record in records}) > 1
    assert len({str(record["moves"]) for record in records}) == 12
    assert user.records(command + " -j 3") == records


@pytest.mark.parametrize("board", [f"size={size}" for size in range(3, 11)]
                         + [pytest.param("size=5 line=4", marks=not_sanitized)])
def test_the_expert_does_not_lose_a_drawn_board(user, board):
    result = user.json(f"tournament tictactoe {board} --gauntlet -n 6 --seed 1 "
                       "-p ai:expert -p ai:hard -p ai:easy -p ai:expert")
    assert result["players"][0]["losses"] == 0 and result["players"][0]["draws"] > 0


@pytest.mark.parametrize("game, least", [
    pytest.param("size=10 line=5 -n 6", 5, marks=not_sanitized), ("size=4 line=3 -p ai -n 18", 7)])
def test_the_expert_outscores_hard(user, game, least):
    result = user.json(f"match tictactoe -p ai:expert -p ai {game} -j 2 --seed 1")
    expert, *others = result["players"]
    assert expert["wins"] >= least and all(expert["wins"] > other["wins"] for other in others)


def test_suggest_gives_a_reason(user):
    out = user.run("tictactoe -p keyboard -p keyboard", lines("B2 B1 suggest quit")).stdout
    assert re.search(r"Try \w+\. It forces a win in 3 moves\.", out)


def test_suggest_maps_the_chances(user):
    game = "battleship size=3 ships=3 diagonal=no seats=1"
    out = user.run(game, lines("suggest quit")).stdout
    assert out.count("| 3 | 3 | 3 |") == 3 and "likelier to hit: 33%" in out
    assert "48;5;" in user.run(game + " --color", lines("suggest quit")).stdout


def test_the_party_preset_gets_won_where_the_trio_is_drawn(user):
    def wins(game):
        players = user.json(f"match {game} -p ai -p ai -p ai -n 60 --seed 1")["players"]
        return sum(player["wins"] for player in players)
    assert wins("tictactoe-party") > 45 and wins("tictactoe-trio") == 0
