"""The levels, on small seeded samples. docs/benchmarks.md has the large ones."""
import re

import pytest
from conftest import lines


@pytest.mark.parametrize("board, total", [
    ("4 straight 3 2", "2311/264"), ("5 straight 3 4", "4353/396"), ("5 diagonal 3 4", "8849/764")])
def test_the_expert_reaches_the_proven_optimum(user, board, total):
    assert user.shell(f"{user.env['GRIDGAMES_ROOT']}/../tests/bench/fleets all {board}").stdout == (
        total + "\n")


@pytest.mark.parametrize("seat", [1, 2])
def test_the_expert_loses_no_line_of_four_in_a_row_on_5x5(user, seat):
    walk = user.shell(f"{user.env['GRIDGAMES_ROOT']}/../tests/bench/lines {seat} 1").stdout
    positions, lost = walk.split(" positions, ")
    assert int(positions) > 20 and lost == "0 lines lost\n"


@pytest.mark.parametrize("game", ["battleship", "battleship-classic"])
def test_shooters_are_in_order_of_strength(user, game):
    players = user.json(f"tournament {game} seats=1 -n 200 --seed 1 -j 2 "
                        "-p ai:expert -p ai:hard -p ai:easy")["players"]
    expert, hard, easy = (player["moves_mean"] for player in players)
    assert expert + 0.5 < hard < easy - 1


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


def test_the_expert_takes_its_hints(user):
    moves = [move for record in user.records("match battleship seats=1 -n 20 -p ai:expert --seed 1")
             for move in record["moves"]]
    hints = [(move[2].split()[2], after[1]) for move, after in zip(moves, moves[1:])
             if "hint" in move[2]]
    assert hints and all(hint == shot for hint, shot in hints)


@pytest.mark.parametrize("game", ["battleship-classic seats=1", "tictactoe size=5 -p ai:expert"])
def test_the_expert_varies_its_play_but_not_with_the_jobs(user, game):
    command = f"match {game} -p ai:expert -n 12 --seed 1"
    records = user.records(command)
    assert len({record["moves"][0][1] for record in records}) > 1
    assert len({str(record["moves"]) for record in records}) == 12
    assert user.records(command + " -j 3") == records


@pytest.mark.parametrize("board", [f"size={size}" for size in range(3, 11)] + ["size=5 line=4"])
def test_the_expert_does_not_lose_a_drawn_board(user, board):
    result = user.json(f"tournament tictactoe {board} --gauntlet -n 6 --seed 1 "
                       "-p ai:expert -p ai:hard -p ai:easy -p ai:expert")
    assert result["players"][0]["losses"] == 0 and result["players"][0]["draws"] > 0


@pytest.mark.parametrize("game, least", [
    ("size=10 line=5 -n 6", 5), ("size=4 line=3 -p ai -n 18", 7)])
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
