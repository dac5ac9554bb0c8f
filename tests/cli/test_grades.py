"""The general search, the strengths, and the figures of analyze --top, suggest and reviews."""
import json
import re

import pytest
from conftest import lines, not_sanitized

FIGURES = {"win": 1, "draw": 0.5, "loss": 0}
OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


def answers(user, arguments, positions):
    text = "".join(position + "\n" for position in positions)
    return [*map(json.loads, user.run(f"analyze {arguments} --json --seed 1", text).stdout
                 .splitlines())]


def score(user, arguments, games):
    first = user.json(f"match {arguments} -n {games} --seed 1 -j 2")["players"][0]
    return (first["wins"] + first["draws"] / 2) / games


def connect_four(user):
    user.build_plugin("plugins/games/connectfour/connectfour.c", "four", "-O2")


def test_each_graded_move_has_the_value_of_the_position_after_it(user):
    (answer,) = answers(user, "tictactoe --top 99", ["B2 B1"])
    top = answer["top"]
    assert sorted(each["move"] for each in top) == sorted(answer["legal"])
    after = answers(user, "tictactoe", [f"B2 B1 {each['move']}" for each in top])
    assert [each["value"] for each in top] == [OPPOSITE[each["value"]] for each in after]
    assert [each["expected"] for each in top] == [1] * 6 + [0.5]
    assert answers(user, "tictactoe --top 2", ["A1 B1 A2 B2 A3"])[0]["top"] == []


@pytest.mark.parametrize("game, source, position, best, second", [
    ("gomoku", None, "H8 A1 H9 A2 H10 A3 H11 H7 O15", "H12", "loss"),
    ("tictactoe size=10 line=5", None, "E5 F6 F5", None, None),
    ("four", "connectfour.c", "D D C", None, None),
    ("four", "connectfour.c", "A B A B A", "A", "loss"),
    ("checkers", "checkers.c", "c3-d4", None, None), ("tictactoe-party", None, "C3", None, None)])
def test_the_top_moves_come_in_order_with_legal_lines(user, game, source, position, best, second):
    if source:
        user.build_plugin(f"plugins/games/{source[:-2]}/{source}", game, "-O2")
    user.write("a.ini", "[player quick]\nplugin = ai\nlevel = 10\neffort = 10\n")
    (answer,), (plain,) = (answers(user, f"{game} -c a.ini -p quick {flag}", [position])
                           for flag in ("--top 3", ""))
    top = answer.pop("top")
    figures = [each["expected"] for each in top]
    assert answer == plain and top[0]["move"] == answer["best"] == (best or answer["best"])
    assert len({each["move"] for each in top}) == 3 and figures == sorted(figures, reverse=True)
    assert top[1]["value"] == second and (second or len(top[0]["line"]) > 1)
    for each in top:
        assert each["line"][0] == each["move"]
        assert each["expected"] == FIGURES[each["value"]] if each["value"] else (
            0 < each["expected"] < 1)
    user.run(f"analyze {game} -p random", "".join(
        f"{position} {' '.join(each['line'])}\n" for each in top))


def test_values_are_right_for_a_state_that_starts_with_its_mover_and_a_poor_expert(user):
    """Whoever leaves a multiple of three wins. The expert always takes one step."""
    user.build_plugin("tests/plugins/steps.c", "steps")
    user.env["POOR_EXPERT"] = "1"
    positions = ["step1 " * at for at in range(19)]
    for at, answer in enumerate(answers(user, "steps --top 2", positions)):
        assert answer["value"] == ("win" if (20 - at) % 3 else "loss")
        assert {each["move"]: each["value"] for each in answer["top"]} == {
            f"step{step}": "loss" if (20 - at - step) % 3 else "win" for step in (1, 2)}


def test_top_needs_json_and_the_computer(user):
    assert "--json" in user.refusal("analyze tictactoe --top 3")
    assert "cannot grade" in user.refusal("analyze tictactoe --top 3 --json -p random")


@not_sanitized
def test_suggest_and_review_give_the_chances(user):
    user.build_plugin("plugins/games/checkers/checkers.c", "checkers", "-O2")
    two = ("checkers -p keyboard -p keyboard --from "
           "'e3-d4 d6-c5 d4-e5 f6xd4 c3xe5 c5-d4 a3-b4 h6-g5'")
    advice = re.search(r"Try (\S+)\. .* about (\d+)%\. .* The game may go: (\S+) \S+",
                       user.run(two, lines("suggest quit")).stdout.replace("\n", " "))
    user.run(f"{two} --record r", lines("e5-f6 resign"))
    drop = re.search(r"e5-f6, is a mistake\. That lowers the chances from (\d+)% to (\d+)%",
                     user.run("replay r --review").stdout.replace("\n", " "))
    assert advice[1] == advice[3] and abs(int(drop[1]) - int(advice[2])) <= 3
    assert int(drop[2]) <= int(drop[1]) - 20


@pytest.mark.parametrize("game, least", [("four", 0.65), ("gomoku", 0.65), ("battleship", 0.6)])
def test_the_strengths_rise(user, game, least):
    connect_four(user)
    for weaker, stronger in (1, 3), (3, 6):
        assert score(user, f"{game} -p ai:{stronger} -p ai:{weaker}", 200) > least


@not_sanitized
def test_the_search_is_as_good_with_one_seat_as_in_release_1_1(user):
    """That took 13.3 shots, where a tenth of the work takes 15.7."""
    user.write("a.ini", "[player ai]\nmethod = search\n")
    (result,) = user.json("match battleship seats=1 -c a.ini -p ai -n 200 --seed 1")["players"]
    assert result["moves_mean"] < 14


def test_a_weak_player_sees_what_is_at_hand_but_not_what_is_coming(user):
    connect_four(user)

    def moves(level, position):
        return user.run(f"analyze four -p ai:{level} --seed 1", f"{position}\n" * 40).stdout.split()
    assert set(moves(1, "A B A B A B")) == set(moves(3, "A B A B A")) == {"A"}
    assert 10 < moves(1, "A B A B A").count("A") < 40
    assert not set(moves(3, "C C D")) <= set("BE") >= set(moves(9, "C C D"))


@not_sanitized
def test_the_search_finds_its_way_among_many_moves(user):
    """Without hearsay, a few trial games say little about 121 moves, and a win takes 31."""
    user.build_plugin("tests/bench/games/hex.c", "hex", "-O2")
    first = user.json("match hex -p ai:5 -p random -n 40 --seed 1 -j 2")["players"][0]
    assert first["wins"] == 40 and first["moves_mean"] < 28


@not_sanitized
def test_the_expert_of_five_in_a_row_wins_as_the_second_player_too(user):
    user.write("a.ini", "[player ai]\neffort = 20\n")
    five = "tictactoe size=10 line=5 first=2 -c a.ini"
    assert score(user, f"{five} -p ai:expert -p ai:hard", 10) > 0.9
