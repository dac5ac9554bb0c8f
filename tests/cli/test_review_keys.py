"""A review's graph and turning points, trying a mistake again, and playing on."""
import json
import re

import pytest
from conftest import lines

# O's first move loses a drawn game.
LOST = "B2 B1 A1 C3 A3 A2 C1"


def record(user, moves):
    user.run("tictactoe -p pipe -p pipe --record r", lines(moves))


def test_the_graph_follows_the_proved_values(user):
    record(user, LOST)
    out = user.run("replay r --review").stdout
    rows = re.findall(r"^[|+]([# ]{60})\|$", out, re.M)
    assert [sum(row[column] == "#" for row in rows) for column in (0, 14, 15, 59)] == [3, 3, 6, 6]
    points = re.findall(r"Turning point at move (\d).*from (\d+)% to (\d+)%", out)
    assert points == [("2", "50", "100")]
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("replay r --review -c a.ini").stdout
    assert "50% at move 0; 50% at move 1; 100% at move 3" in out and "##" not in out


@pytest.mark.parametrize("display", ["screen", "plain", "words"])
def test_a_turning_point_and_a_second_try(user, terminal, display):
    if display == "screen":
        user.needs("curses")
    record(user, LOST)
    user.write("a.ini", f"[gridgames]\ndisplay = {display}\n")
    terminal.resize(160, 120)
    terminal.type("gridgames replay r --review -c a.ini")
    terminal.expect("With r, you")
    press = terminal.keys if display == "screen" else terminal.type
    press("r")
    assert "was better" not in terminal.expect("Find a better move.")
    for move, answer in (("B1", "the move that was played"), ("A2", "A2 is a mistake too"),
                         ("hint", "one of these"), ("C3", "Yes, C3 is better")):
        terminal.type(move)
        terminal.expect(answer)
    press("t")
    assert "[2/7]" in terminal.expect("was better.")


def test_a_click_on_the_graph_goes_to_its_move(user, terminal):
    user.needs("curses")
    record(user, LOST)
    terminal.type("TERM=xterm-256color gridgames replay r --review")
    rows = terminal.expect("With r, you").splitlines()
    y = next(y for y, row in enumerate(rows) if "!" in row and "▲" in row)
    terminal.click_at(rows[y].rindex("!"), y - 1)
    assert "is a mistake" in terminal.expect("[2/7]")


def test_playing_on_from_a_replay_is_practice_and_starts_no_bot(user, terminal):
    user.run(f"tictactoe --record r -p pipe {user.bot(first='touch started')}",
             lines("B2 B3 C1 A3"))
    (user.home / "started").unlink()
    terminal.type("gridgames replay r --plain; echo status $?")
    for key in ("2", "p"):
        terminal.expect("play on")
        terminal.type(key)
    terminal.expect("for practice")
    terminal.type("quit")
    terminal.expect("status 0")
    terminal.type("clear; gridgames replay r --plain; gridgames resume --plain --record s")
    for line in ("2", "p", "C3"):
        terminal.type(line)
    terminal.expect("Computer (O) plays")
    for line in ("quit", "resign", "yes"):
        terminal.expect("Where do you")
        terminal.type(line)
    terminal.expect("Press Enter to leave")
    (game,) = user.read_records("s")
    assert game["practice"] and game["opening"] == 2 and game["moves"][2] == [1, "C3"]
    assert not (user.home / "started").exists() and user.json("stats")["results"] == []


def test_playing_on_from_the_review_of_the_game_just_played(user, terminal):
    terminal.type("gridgames tictactoe -p keyboard -p keyboard --plain --record r")
    terminal.expect("Where do you")
    for line in f"{LOST} review".split():
        terminal.type(line)
    terminal.expect("was better")
    for line in "b p A1 C3 resign yes".split():
        terminal.type(line)
    terminal.expect("the first result stands")
    first, second = user.read_records("r")
    assert [move[1] for move in second["moves"]] == ["B2", "A1", "C3"] and second["practice"]


def test_in_your_own_game_only_your_mistakes_are_marked(user, terminal):
    """Both make one: O loses a draw, and X then gives the win back."""
    user.write("moves", lines("B1 A2 C2 C3"))
    terminal.type("gridgames tictactoe -p keyboard -p pipe --plain < moves")
    terminal.expect("Where do you")
    for line in "B2 B3 resign yes review e".split():
        terminal.type(line)
    terminal.expect("The review has found 1 mistake.")
    assert re.findall(r"Move (\d), \w+, is a mistake", terminal.screen("-S", "-")) == ["3"]


def test_playing_on_has_no_score_and_a_disc_is_marked_where_it_would_land(user, terminal):
    user.needs("curses")
    user.run("connectfour first=1 -p pipe -p pipe --record r", lines("D A D A D B D"))
    terminal.resize(80, 14)
    terminal.type("NO_COLOR=1 gridgames replay r --review")
    terminal.expect("[0/7]")
    terminal.keys("6")
    assert re.search(r"^ +3 .*< ?. ?>", terminal.expect("was better"), re.M)
    terminal.keys("b", "p")
    assert re.fullmatch(r" Connect Four +Practice", terminal.expect("Practice").splitlines()[0])


def test_battleship_s_better_cell_is_marked_on_the_grid_that_was_shot_at(user, terminal):
    user.needs("curses")
    user.run("battleship first=1 best-of=1 hint=0 -p pipe -p pipe --record r",
             lines("A1-C1 A2-D2 B3-D3 A5-D5 A5 E5 B5 E4 E1 E3"), status=1)
    terminal.resize(80, 16)
    terminal.type("NO_COLOR=1 gridgames replay r --review")
    terminal.expect("With r, you")
    terminal.keys("m")
    screen = terminal.expect("[9/10]")
    row, column = next((y, row.index("<")) for y, row in enumerate(screen.splitlines())
                       if "<" in row)
    terminal.keys("PPage")
    better = re.search(r"(\w\d)\s+(│\s+│\s+)?was\s", terminal.expect("better"))[1]
    header = next(line for line in screen.splitlines() if "A  B  C" in line)
    assert header.rindex(better[0]) == column + 1 and f" {better[1]} " in screen.splitlines()[row]


def test_a_guest_s_fleet_cannot_be_seen_by_playing_on(user, terminal):
    (game,) = user.records("battleship-duel first=1", lines("random random quit"))
    user.write("r", json.dumps({**game, "hosted": True}))
    terminal.type("gridgames replay r --review --plain")
    assert not re.search("play on|retry", terminal.expect("m: mistake"))
    for key in "4pr":
        terminal.type(key)
    assert " S " not in terminal.expect("[4/4]") and "Where do you" not in terminal.screen()


def test_battleship_s_chances_follow_the_shots(user):
    """One side sinks a ship, and then misses while the other sinks one."""
    user.run("battleship first=1 best-of=1 hint=0 -p pipe -p pipe --record r", lines(
        "A1-C1 A2-D2 B3-D3 A5-D5 A5 E1 B5 E2 C5 E3 D5 E4 A1 A2 B1 B2 C1 C2 D1 D2 E1 A1 A2 B1"),
        status=1)
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    told = re.findall(r"(\d+)% at move", user.run("replay r --review -c a.ini").stdout)
    start, _, ahead, _, behind = map(int, told)
    assert 40 <= start <= 65 and ahead > 75 and behind < 30
