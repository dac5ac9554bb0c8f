"""Puzzles: their proofs, solving them, and the daily one."""
import json
import re

import pytest
from conftest import BUILD, lines, not_sanitized

CHECKER = BUILD / "tests/claims/puzzles"
DAY = "--daily=2027-03-01"


def puzzles(user, arguments):
    return [json.loads(line) for line in user.run(f"puzzle {arguments} --json").stdout.splitlines()]


def check(user, game, found, status=0):
    return user.shell(f"{CHECKER} {game}", "".join(map(json.dumps, found)), status).stdout


def legal(user, game, position):
    return json.loads(user.run(f"analyze {game} -p random --json", position + "\n").stdout)["legal"]


def own_moves(puzzle):
    return " ".join(puzzle["line"][::2])


def wrong_move(user, game, puzzle):
    return next(move for move in legal(user, game, puzzle["position"])
                if move not in puzzle["solutions"])


@pytest.mark.parametrize("game, moves, count", [
    ("tictactoe", 1, 5), ("tictactoe", 3, 5), ("connectfour", 2, 3), ("connectfour", 4, 3),
    ("checkers", 3, 2), ("gomoku", 2, 3), ("gomoku size=8", 3, 4),
    ("gomoku size=8 exact=yes", 3, 4), pytest.param("reversi", 4, 3, marks=not_sanitized),
    pytest.param("gomoku size=7", 4, 2, marks=not_sanitized)])
def test_an_independent_search_agrees(user, game, moves, count):
    found = puzzles(user, f"{game} --moves {moves} -n {count} --seed 1")
    assert {puzzle["moves"] for puzzle in found} == {moves}
    assert len({puzzle["position"] for puzzle in found}) == count
    assert check(user, game, found) == f"{count} sound\n"


def test_that_search_notices_a_wrong_puzzle(user):
    (puzzle,) = puzzles(user, "connectfour --moves 3 --seed 1")
    more = puzzle["solutions"] + [wrong_move(user, "connectfour", puzzle)]
    for change in ({"moves": 2}, {"moves": 4}, {"solutions": more}, {"line": puzzle["line"][:-1]}):
        assert "0 sound, and then" in check(user, "connectfour", [{**puzzle, **change}], status=1)


def test_a_game_that_is_dropped_in_has_puzzles_even_if_its_last_move_loses(user):
    user.build_plugin("tests/plugins/pile.c", "pile")
    found = puzzles(user, "pile --moves 3 -n 3 --seed 5")
    assert check(user, "pile", found) == "3 sound\n"
    out = user.run("puzzle pile --moves 3 -n 1 --seed 5", lines(own_moves(found[0]))).stdout
    assert out.count("Solved!") == 1


@not_sanitized
def test_where_there_is_none_it_says_so(user):
    user.build_plugin("tests/plugins/pile.c", "pile")
    user.env["PILE"] = "draw"
    assert "no puzzle was found in this game" in user.run("puzzle pile", status=1).stderr
    assert "--moves 5" in user.run("puzzle tictactoe --moves 5 --json", status=1).stderr


@not_sanitized
def test_where_a_win_in_two_is_rare_another_length_is_found(user):
    found = puzzles(user, "reversi -n 12 --seed 2027")
    assert len(found) == 12 and {puzzle["moves"] for puzzle in found} > {2}


@pytest.mark.parametrize("arguments, cause", [
    ("battleship", "add --daily"), ("2048 --daily", "secrets or dice"),
    ("tictactoe-party", "not played by two"), ("gomoku --moves 13", "from 1 to 12"),
    ("gomoku --daily=2027-02-29", "takes a date"), ("gomoku --daily=tomorrow", "takes a date"),
    ("gomoku --daily 2028-02-29", "--daily=2028-02-29"), ("gomoku --daily --moves 2", "cannot go"),
    ("gomoku --name a=b", "A name cannot")])
def test_refusals(user, arguments, cause):
    assert cause in user.refusal("puzzle " + arguments)


def test_a_wrong_move_is_refuted_and_tried_again(user):
    game = "connectfour --moves 3 --seed 2 -n 1"
    (puzzle,) = puzzles(user, game)
    wrong = wrong_move(user, "connectfour", puzzle)
    out = user.run(f"puzzle {game}", lines(f"Z {wrong} {own_moves(puzzle)}")).stdout
    reply = re.search(rf"You play {wrong}\.\n.* plays (\w)\.", out)[1]
    assert out.count("is taken back.") == 1 and out.endswith("Solved!\n")
    assert re.findall(r"Win in (\d)", out) == ["3", "3", "3", "2", "1"]
    assert re.findall(r"Computer \(.\) plays (\w)", out)[-2:] == puzzle["line"][1::2]
    refuted = {**puzzle, "position": f"{puzzle['position']} {wrong} {reply}", "moves": 2,
               "solutions": []}
    assert "no solution" in check(user, "connectfour", [refuted], status=1)


def test_every_move_that_wins_in_time_is_accepted(user):
    seed, puzzle = next((seed, puzzle) for seed in range(20)
                        for puzzle in puzzles(user, f"tictactoe --moves 2 --seed {seed}")
                        if len(puzzle["solutions"]) > 1)
    for move in legal(user, "tictactoe", puzzle["position"]):
        out = user.run(f"puzzle tictactoe --moves 2 --seed {seed}", lines(move)).stdout
        assert ("Win in 1" in out) == (move in puzzle["solutions"]) == ("taken back" not in out)


def test_hints_and_the_solution(user):
    game = "gomoku --moves 3 --seed 1 -n 1"
    (puzzle,) = puzzles(user, game)
    out = user.run(f"puzzle {game}", lines("hint suggest undo solution")).stdout
    candidates = re.search(r"one of these: (.*?)\.", out)[1].split(", ")
    assert len(candidates) == 3 and puzzle["line"][0] in candidates
    assert f"Try {puzzle['line'][0]}." in out and "does not work in a puzzle" in out
    assert re.findall(r"plays (\w+)", out)[1:] == puzzle["line"] and "Solved" not in out


def test_a_hint_leaves_out_what_was_tried(user):
    game = "connectfour --moves 2 --seed 2"
    (puzzle,) = puzzles(user, game)
    wrong = [move for move in "ABCDEFG" if move not in puzzle["solutions"]][:3]
    out = user.run(f"puzzle {game}", lines(" ".join(wrong) + " hint")).stdout
    candidates = set(re.search(r"one of these: (.*?)\.", out)[1].split(", "))
    assert candidates & set(puzzle["solutions"]) and not candidates & set(wrong)


def test_the_difficulty_follows_how_you_do(user):
    def length(*words, name=""):
        """Of the next puzzle, which is then solved after these words, unless they give it up."""
        out = user.run(f"puzzle connectfour --seed 3 {name}").stdout
        moves = int(re.search(r"Win in (\d)", out)[1])
        (puzzle,) = puzzles(user, f"connectfour --seed 3 --moves {moves}")
        user.run(f"puzzle connectfour --seed 3 -n 1 {name}",
                 lines(" ".join([*words, own_moves(puzzle)])))
        return moves
    assert [length(), length("hint"), length(), length()] == [2, 2, 2, 3]
    assert length("solution", name="--name Dad") == 2
    assert [length("solution"), length("solution"), length()] == [3, 3, 2]


def test_the_daily_depends_only_on_the_date_and_the_rules(user):
    (daily,) = puzzles(user, f"connectfour {DAY}")
    user.run("train connectfour -n 20 -j 1 --seed 1")
    user.write(".config/gridgames/gridgames.ini", "[player ai]\neffort = 1\n[game own]\n"
               "plugin = connectfour\nfirst = random\n")
    assert puzzles(user, f"own {DAY} --seed 9 --name Dad") == [daily]
    assert daily["moves"] == 3 and daily["date"] == "2027-03-01"
    for other in ("connectfour --daily=2027-03-02", f"connectfour line=5 {DAY}"):
        assert puzzles(user, other)[0]["position"] != daily["position"]
    assert puzzles(user, f"gomoku {DAY}") == puzzles(user, f"gomoku symbols=a,b {DAY}")


def test_battleship_has_one_fleet_for_everybody_and_the_expert_sets_par(user):
    (daily,) = puzzles(user, f"battleship-classic {DAY}")
    (game,) = user.records(f"battleship-classic seats=1 -p ai:expert --seed {daily['seed']}")
    assert daily["par"] == len(game["moves"])
    hits = " ".join(move[1] for move in game["moves"] if move[2] != "miss")
    out = user.run(f"puzzle battleship-classic {DAY}", lines(hits)).stdout
    assert f"Result: 17 moves, par {daily['par']}" in out and "play again" not in out


def test_a_puzzle_on_the_screen(user, terminal):
    user.needs("curses")
    game = "tictactoe --moves 2 --seed 1 -n 2"
    first, second = puzzles(user, game)
    terminal.type(f"TERM=xterm-256color gridgames puzzle {game}; echo status $?")
    terminal.expect("Win in 2 moves.")
    terminal.click_cell(wrong_move(user, "tictactoe", first))
    terminal.expect("Press Enter to take your move back.")
    terminal.keys("Enter")
    for move in own_moves(first).split():
        terminal.type(move)
    assert "Puzzles solved: 1" in terminal.expect("Press Enter for the next puzzle.")
    terminal.keys("Enter")
    terminal.expect("Win in 2 moves.")
    terminal.click("solution")
    assert f"plays {second['line'][-1]}" in terminal.expect("Press Enter to leave")
    terminal.keys("Enter")
    terminal.expect("status 0")
