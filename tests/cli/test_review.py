"""Playing on from a position, advice that says who wins, and reviews."""
import json
import os
import re

import pytest
from conftest import SOURCE, lines, not_sanitized

TWO = "tictactoe -p keyboard -p keyboard"


def mistakes(text):
    return [(int(number), why, better) for number, why, better in re.findall(
        r"^Move (\d+), \S+, is a mistake\. (.*) (\S+) was better\.$", text, re.M)]


def review(user, game, moves):
    user.run(f"{game} -p pipe -p pipe first=1 --record r", lines(moves))
    return user.run("replay r --review").stdout


def test_anyone_can_take_over_a_position_but_not_undo_it(user):
    done = user.run(f"{TWO} --from 'A1 B1 A2' --record r", lines("undo B2 A3 yes A3 quit"))
    assert "no move of yours to undo" in done.stdout
    first, second = map(json.loads, (user.home / "r").open())
    assert (first["opening"], first["winner"], len(first["moves"])) == (3, 1, 5)
    assert [move[1] for move in second["moves"]] == ["A1", "B1", "A2", "A3"]


def test_a_resumed_series_goes_on_from_its_position(user):
    user.run(f"{TWO} best-of=3 --from 'A1 B1 A2'", lines("B2 save_s quit"))
    records = user.records("resume s", lines("A3 B2 A3 no"))
    assert [(record["opening"], record["winner"]) for record in records] == [(3, 1)] * 2


@pytest.mark.parametrize("position, cause", [("A1 A1", "move 2"), ("A1 B1 A2 B2 A3", "is over")])
def test_a_bad_position_is_refused(user, position, cause):
    assert cause in user.refusal(f"{TWO} --from '{position}'")


@pytest.mark.parametrize("rules, position, verdict", [
    ("size=10 line=5", "D5 A1 E5 J1 F5 A10 G5", "lost"), ("", "A1 B1", "win"),
    ("", "A1 B1 B2", "lost"), ("", "A1 B1 C3 B2", None), ("", "B2 B1 A1 C3", "win"),
    ("", "A1 C1 C3 B2", "win"), ("", "B2", None)])
def test_suggest_says_when_a_game_is_won_or_lost(user, rules, position, verdict):
    out = user.run(f"{TWO} {rules} --from '{position}'", lines("suggest quit")).stdout
    advice = re.search(r"Try .*", out)[0]
    assert re.findall("lost|win", advice) == ([verdict] if verdict else [])


def test_suggest_says_so_in_a_game_without_an_expert(user):
    user.build_plugin("plugins/games/connectfour/connectfour.c", "four")
    for position, verdict in (("C C D D", "forces a win"), ("C C D D E", "is lost")):
        assert verdict in user.run(f"four -p keyboard -p keyboard --from '{position}'",
                                   lines("suggest quit")).stdout


def test_the_review_marks_just_the_moves_that_change_the_result(user):
    out = review(user, "tictactoe", "B2 B1 B3 A1 C1 A2 A3")
    found = mistakes(out)
    assert [(number, why) for number, why, _ in found] == [
        (2, "That turns a draw into a loss."), (3, "That turns a win into a draw."),
        (6, "That turns a draw into a loss.")]
    assert found[0][2] in ("A1", "C1", "A3", "C3") and found[2][2] == "A3"
    assert "has found 3 mistakes" in out and "mistake" not in user.run("replay r").stdout


def test_a_flawless_game_and_a_given_opening_have_no_mistakes(user):
    assert "no mistake" in review(user, "tictactoe", "B2 A1 C3 C1 B1 B3 A2 C2 A3")
    assert not mistakes(review(user, "tictactoe --from 'B2 B1'", "A1 C3 A3 C1 A2"))


@not_sanitized
def test_the_review_finds_where_five_in_a_row_was_lost(user):
    found = mistakes(review(user, "tictactoe size=10 line=5", "C1 F6 D1 E5 E1 A10 F1 B1 G1"))
    assert found[-1][0] <= 6 and "loses" in found[-1][1]


def test_a_shot_is_judged_by_its_chance_and_not_by_its_luck(user):
    def reviewed(fleet):
        user.shell("rm -f r")
        shots = "C3 A1 C2 A2 E5 A3"  # the last of seat 1 leaves a wounded ship alone
        user.run(f"battleship ships=3,1 diagonal=no hint=0 -p keyboard -p keyboard first=1 "
                 f"--record r --from 'A1-A3 E1 {fleet}'", lines(shots + " quit"))
        return [each[:2] for each in mistakes(user.run("replay r --review").stdout)]
    assert reviewed("C1-C3 E5") == reviewed("C2-C4 A5") == [
        (9, "Its chance of a hit was 5%, where 52% was to be had.")]


def test_an_old_plugins_game_is_reviewed(user):
    user.build_plugin("tests/frozen/1.1.0/connectfour.c", "four", include=SOURCE / "tests/frozen")
    found = mistakes(review(user, "four", "C C D D E B F"))
    assert found[-1][0] == 4 and found[-1][2] in "BE"


def test_replay_picks_games_by_number_and_player(user):
    user.run("tournament tictactoe -p a=random -p b=random -p c=random -n 2 --record r")

    def shown(flags):
        return re.findall(r"^Game (\d+)", user.run("replay r " + flags).stdout, re.M)
    assert (shown("--number 5"), shown("-p b"), shown("-p C -p a")) == (
        ["5"], ["1", "3", "4", "6"], ["2", "5"])
    assert "4 games" in user.run("replay r --check -p c").stdout
    assert "no game" in user.run("replay r --number 5 -p b", status=1).stderr
    assert "--review" in user.refusal("replay r --check --review")


def test_review_may_be_typed_after_a_game(user):
    done = user.run(TWO, lines("B2 B1 B3 A1 C1 A2 A3 review no"))
    assert len(mistakes(done.stdout)) == 3 and done.stdout.count("play again?") == 2


@pytest.mark.skipif(not os.environ["TEST_CURSES"], reason="built without curses")
def test_the_ending_offers_the_review(user, terminal):
    terminal.type(f"TERM=xterm-256color gridgames {TWO}")
    for move in "B2 B1 B3 A1 C1 A2 A3".split():
        terminal.type(move)
    terminal.expect("has won!")
    terminal.click("review")
    assert "Move 2, B1, is a mistake." in terminal.expect("[2/7]")
    terminal.keys("m", "m")
    assert "Move 6, A2, is a mistake." in terminal.expect("[6/7]")
    terminal.keys("m")
    terminal.expect("has found 3")
    terminal.keys("m", "b")
    terminal.expect("[6/7]")
    terminal.keys("Escape")
    assert "has won!" in terminal.expect("play again")
    terminal.keys("Space")
    terminal.expect("X's turn")
    terminal.type("quit")
    terminal.expect("$")
    assert len(mistakes(user.run("replay --review").stdout)) == 3
