"""The home screen, and whole evenings that start there."""
import json
import os
import re

import pytest
from conftest import lines, wait_until

pytestmark = pytest.mark.skipif(not os.environ["TEST_CURSES"], reason="built without curses")

STATE = ".local/state/gridgames"


def select(terminal, label):
    """Goes down the menu to the item."""
    for _ in range(30):
        before = terminal.expect(label)
        if re.search(rf"│ > +{re.escape(label)}(  | ?[│◄■·])", before):
            return
        terminal.keys("Down")
        wait_until(lambda: terminal.screen() != before)
    pytest.fail(f"{label} cannot be reached")


def pick(terminal, *labels):
    for label in labels:
        select(terminal, label)
        terminal.keys("Enter")


def history(user):
    return [json.loads(line) for line in (user.home / STATE / "history.jsonl").open()]


def saves(user):
    return list((user.home / STATE).glob("*.save"))


def test_an_evening_by_keys(user, terminal):
    terminal.type("gridgames --seed 1; echo status $?")
    assert "Continue" not in terminal.expect("Welcome!")
    pick(terminal, "How to play", "Tic-tac-toe")
    terminal.expect("Take turns to mark")
    terminal.keys("Enter")
    terminal.expect("Classic battleship")
    terminal.keys("BSpace")

    pick(terminal, "Play", "Tic-tac-toe")
    select(terminal, "Name")
    terminal.keys("q", "BSpace")
    terminal.type("Mum")
    pick(terminal, "Player 2", "Person")
    select(terminal, "Board size")
    terminal.keys("Right")
    select(terminal, "In a row to win")
    terminal.keys("Left")
    pick(terminal, "Start the game")
    terminal.expect("Mum (X)'s turn")
    for score in (1, 2):
        for move in "A1 B1 A2 B2 A3".split():
            terminal.type(move)
        assert f"Mum: {score}, Player 2: 0" in terminal.expect("Mum (X) has won!")
        terminal.keys("Space")
    terminal.type("D4")
    terminal.type("quit")

    terminal.expect("> Continue")
    pick(terminal, "Your results")
    screen = terminal.expect("Tic-tac-toe (Board size: 4)")
    assert re.search(r"Mum against Player 2 +2 +0 +0 +2 +2 +3 moves", screen)
    terminal.keys("Enter")
    pick(terminal, "Continue")
    assert re.search(r"Tic-tac-toe +\d{4}-\d\d-\d\d", terminal.expect("Player 2; after 1 move"))
    terminal.keys("Enter")
    pick(terminal, "Continue")
    terminal.expect("O's turn")
    for move in "A1 B1 A2 B2 A3 no".split():
        terminal.type(move)

    assert "Continue" not in terminal.expect("Welcome!")
    terminal.keys("Enter")
    terminal.expect("> Tic-tac-toe  ")
    terminal.keys("Enter")
    assert re.search(r"Name +◄ Mum.*Board size +◄ 4", terminal.expect("Start the game"), re.S)
    terminal.keys("q")
    terminal.expect("status 0")
    assert [game["winner"] for game in history(user)] == [1, 1, 2]


def test_an_evening_by_mouse(user, terminal):
    terminal.type("TERM=xterm-256color gridgames --seed 1; echo status $?")
    for text in ("Play  ", "Battleship  ", "Level", "Easy", "Series", "One game", "Who starts",
                 "Player 1", "Start the game"):
        terminal.click(text)
    terminal.expect("(1 of 2)")
    terminal.click_cell("A1", button=2)
    terminal.click_cell("B2")
    terminal.expect("at B2-B4")
    for text in ("random", "start again", "random", "keep it"):
        terminal.click(text)
    for cell in (column + row for row in "12345" for column in "ABCDE"):
        wait_until(lambda: re.search("Your turn|Game over", terminal.screen()))
        if "Game over" in terminal.screen():
            break
        terminal.click_cell(cell)
        terminal.expect(f"You shoot at {cell}.")
    assert re.search(r"You: \d+ shots, \d+% on target", terminal.expect("Game over"))
    for text in ("play again", "random", "keep it"):
        terminal.click(text)
    terminal.expect("Your turn")
    for text in ("quit", "Your results"):
        terminal.click(text)
    assert re.search(r"Best game +│\n.*Against Computer \(Easy\)( +\d){5}", terminal.expect("Wins"))
    for text in ("go back", "Continue", "after 4 moves", "Delete", "No, keep it", "after 4 moves"):
        terminal.click(text)
    assert len(saves(user)) == 1
    for text in ("Delete", "Yes, delete it", "Quit"):
        terminal.click(text)
    terminal.expect("status 0")
    assert not saves(user)
    assert [game["players"] for game in history(user)] == [["keyboard", "ai:easy"]]


def test_no_page_shows_the_syntax_of_the_configuration(user, terminal):
    user.write("a.ini", "[game mine]\nplugin=battleship\nturn=salvo\nplayers=keyboard,bot\n"
               "[player bot]\nplugin=pipe\ncommand=./bot --depth=3\n")
    terminal.type("gridgames -c a.ini")
    pick(terminal, "Play")
    for title in ("Battleship", "Classic battleship", "Mine", "Tic-tac-toe party"):
        select(terminal, title)
        shown = terminal.screen()
        terminal.keys("Enter")
        select(terminal, "Player 2")
        shown += terminal.screen()
        assert not re.search(r"=|ai:|keyboard,|salvo|-classic", shown)
        assert title != "Mine" or "Shots in a turn: One for each ship" in shown
        terminal.keys("BSpace")
        terminal.expect("What do you want")


def test_rules_that_cannot_be_are_explained_and_not_started(terminal):
    terminal.type("gridgames")
    pick(terminal, "Play", "Battleship", "Board size", "3")
    terminal.expect("Ship lengths: a ship of length 4 does not fit")
    pick(terminal, "Start the game", "Name")
    terminal.type("a=b")
    terminal.expect("A name cannot")
    pick(terminal, "Ship lengths")
    terminal.keys("C-u")
    terminal.type("2, 2")
    pick(terminal, "Start the game")
    terminal.expect("ship of length 2")


def test_seats_can_be_added_and_taken_away(user, terminal):
    terminal.type("gridgames --record r")
    pick(terminal, "Play", "Tic-tac-toe party", "Who starts", "Player 3", "Player 3", "Robot")
    select(terminal, "Players")
    terminal.keys("Left")
    pick(terminal, "Start the game")
    terminal.expect("Your turn")
    terminal.type("quit")
    terminal.expect("Welcome!")
    assert json.loads((user.home / "r").read_text())["players"] == ["keyboard", "ai:medium"]


@pytest.mark.parametrize("stale", [
    "{", '{"games":[]}', '{"games":{"battleship":{"settings":{"gone":"1"}}}}',
    '{"last":"gone","games":{"battleship":{"players":["keyboard","gone"]}}}'])
def test_choices_that_no_longer_work_give_way_to_the_usual(user, terminal, stale):
    user.write(STATE + "/choices.json", stale)
    terminal.type("gridgames")
    pick(terminal, "Play", "Battleship", "Start the game")
    terminal.expect("ship of length 3")


def test_a_plugin_of_the_first_release_gets_a_page_too(user, terminal):
    user.build_plugin("tests/frozen/1.1.0/connectfour.c", "connectfour")
    option = user.json("list connectfour")["options"][0]
    terminal.type("gridgames --record r --plugin-dir plugins")
    pick(terminal, "Play", "Connectfour")
    select(terminal, option["name"].capitalize())
    terminal.keys("Left")
    pick(terminal, "Start the game")
    terminal.expect("Your turn")
    terminal.type("quit")
    terminal.expect("Welcome!")
    played = json.loads((user.home / "r").read_text())["options"][option["name"]]
    assert int(played) == int(option["value"]) - 1


def test_the_list_of_saves_hides_fleets_and_has_damaged_ones(user, terminal):
    user.write(STATE + "/0.save", "junk")
    user.run("battleship-duel first=1", lines("a1_right a2_right random save quit"))
    terminal.type("LC_ALL=C gridgames")
    terminal.expect("Continue")
    terminal.keys("Down", "Enter")
    screen = terminal.expect("Player 1, Player 2; after 4 moves")
    assert "Cannot be opened" in screen and "~" in screen and not re.search("AA|BB", screen)
    terminal.keys("Down", "Enter", "Enter", "Down", "Enter")
    wait_until(lambda: len(saves(user)) == 1)
    assert saves(user)[0].name != "0.save"


def test_the_list_of_saves_leaves_out_other_people_s(user, terminal):
    for name in ("Mum", "Dad", "Gran"):
        user.run(f"tictactoe -p {name}=keyboard -p random", lines("A1 save quit"))
    terminal.type("gridgames")
    pick(terminal, "Who is playing?", "A new name")
    terminal.type("Dad")
    pick(terminal, "Continue")
    assert re.findall(r"(\w+), .*; after", terminal.expect("after 2 moves")) == ["Dad"]
    terminal.keys("Enter")
    pick(terminal, "Delete", "Yes, delete it")
    wait_until(lambda: len(saves(user)) == 2)
    assert not any("Dad" in path.read_text() for path in saves(user))


@pytest.mark.parametrize("display", ["plain", "words"])
def test_the_home_screen_in_lines(user, terminal, display):
    user.write("a.ini", f"[gridgames]\ndisplay = {display}\n")
    terminal.resize(80, 200)
    terminal.type("gridgames -c a.ini --record r; echo status $?")
    for question, answer in (
            ("Welcome!", ""), ("want to play?", "５"), ("Start the game", "6"), ("Medium", "2"),
            ("Back to the usual", "4"), ("Name: type it", "Mum"), ("  Mum", "1"),
            ("Where do you", "resign"), ("really want", "yes"), ("play again?", "no")):
        terminal.expect(question)
        terminal.type(answer)
    wait_until(lambda: terminal.screen().count("Welcome!") == 2)
    terminal.type("6")
    assert "Mum against Computer" in terminal.expect("(Medium)")
    terminal.type("q")
    terminal.expect("status 0")


@pytest.mark.parametrize("locale", ["de_DE", "es_ES", "fr_FR", "ja_JP"])
def test_every_language_fits_80_by_24(user, locale, request):
    """Classic battleship is the tightest: both grids whole, with the name of every ship."""
    user.speak(locale)
    terminal = request.getfixturevalue("terminal")
    terminal.type("gridgames battleship-classic first=1")
    terminal.expect(">+++++")
    for line in ("random", "yes"):
        terminal.type(line)
    wait_until(lambda: terminal.screen().count("│ 10 ") == 2)
    screen = terminal.expect("▪")
    assert screen.count("│ 10 ") == 2 and len(re.findall(r"▪ +[^▪ │]", screen)) == 10


def test_games_stand_with_their_presets_and_the_first_two_stay_first(user, terminal):
    user.shell("mkdir -p plugins/aaa")
    user.build_plugin("docs/template/game.c", "aaa/aaa")
    user.write("plugins/aaa/aaa.ini", "[game zzz]\nplugin = aaa\n")
    user.write(".config/gridgames/gridgames.ini",
               "[game 2048]\nfirst = 1\n[game aa]\nplugin = tictactoe\n")
    terminal.type("GRIDGAMES_PLUGIN_PATH=plugins gridgames")
    pick(terminal, "Play")
    labels = re.findall(r"^ +│ [> ] (.*?)│", terminal.expect("Reversi"), re.M)
    assert [label.strip() for label in labels] == [
        "Battleship", "Classic battleship", "Battleship for two", "",
        "Tic-tac-toe", "Aa", "Tic-tac-toe party", "Tic-tac-toe for three", "",
        "2048", "Checkers", "Connect Four", "Gomoku", "Reversi", "", "Elbow room", "Zzz"]


def test_a_sample_is_a_position_of_real_play(user, terminal):
    """Random stones would lie all over the board."""
    terminal.type("gridgames")
    pick(terminal, "Play")
    select(terminal, "Gomoku")
    rows = [row[36:] for row in terminal.expect("Five in a row").splitlines() if "─┼" in row]
    stones = [(y, found.start() // 2) for y, row in enumerate(rows)
              for found in re.finditer("[●◉]", row)]
    assert len(stones) >= 5 and all(
        any(0 < max(abs(y - other_y), abs(x - other_x)) <= 2 for other_y, other_x in stones)
        for y, x in stones)


def test_an_expert_that_crashes_does_not_take_the_menu_with_it(user, terminal):
    user.build_plugin("tests/plugins/everything.c", "everything")
    terminal.type("FAULT=gg_expert.choose GRIDGAMES_PLUGIN_PATH=plugins gridgames")
    pick(terminal, "Play", "Everything")
    terminal.expect("Start the game")


def test_a_broken_plugin_is_explained(user, terminal):
    user.write(".local/share/gridgames/plugins/gift/gift.ini", "")
    terminal.type("gridgames")
    pick(terminal, "Plugins with a problem")
    terminal.expect("gift.so")
