"""Marks in colour, rules that fit, and the words for help, screen readers and Japanese."""
import re

import pytest
from conftest import lines, wait_until

WORDS = "[gridgames]\ndisplay = words\n"


def board_of(screen):
    return "\n".join(row[:45] for row in screen.splitlines()[1:-2])


@pytest.mark.parametrize("game, move", [("tictactoe size=9", "C3"), ("gomoku", "C3"),
                                        ("checkers", "c3-d4"), ("battleship seats=1", "C3")])
def test_in_colour_a_mark_is_no_bracket(user, terminal, game, move):
    user.needs("curses")
    for no_color, has_brackets in (("1", True), ("", False)):
        terminal.type(f"clear; NO_COLOR={no_color} TERM=xterm-256color gridgames {game} first=1 "
                      + "-p keyboard " * (1 + ("seats" not in game)))
        terminal.expect("? help")
        terminal.type(move)
        wait_until(lambda: re.search("plays|shoot at", terminal.screen()))
        terminal.keys("Right", "Right")
        terminal.expect("? help")
        assert bool(re.search(r"[][()<>{}]", board_of(terminal.screen()))) == has_brackets
        terminal.keys("C-c")
        wait_until(lambda: "? help" not in terminal.screen())


def test_the_last_move_and_the_cursor_have_colours_of_their_own(user, terminal):
    user.needs("curses")
    terminal.type("TERM=xterm-256color gridgames gomoku --from 'A1 H1 O1' -p keyboard -p keyboard")
    rows = terminal.expect("? help").splitlines()
    assert re.search(r" 1 +●─.*─●─.*─◉", rows[next(y for y, row in enumerate(rows) if "◉" in row)])
    painted = terminal.screen("-e")
    assert len(set(re.findall(r"48;5;(\d+)m", "".join(
        row.split("│ ")[0] for row in painted.splitlines() if "─┼─" in row or "◉" in row)))) >= 3
    assert re.search(r"38;5;16m\S*●.*38;5;231m\S*●", painted)


def test_in_colour_hulls_have_no_letters(user, terminal):
    user.needs("curses")
    terminal.type("gridgames battleship-classic first=1")
    terminal.expect("length 5")
    terminal.type("random")
    screen = terminal.expect("Keep this fleet?")
    assert not re.search(r"([A-E]) *\1", board_of(screen))
    assert re.findall(r"▪ +([A-Z]\w+)", screen) == [
        "Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"]


def test_of_two_ships_of_one_length_the_enemy_s_first_to_sink_is_the_cruiser(user):
    user.write("a.ini", WORDS)
    out = user.run("battleship ships=3,3 hint=0 first=2 best-of=1 -p keyboard -p keyboard -c a.ini",
                   lines("A1-C1 A2-C2 A1-C1 A2-C2 A2 E5 B2 E4 C2 resign")).stdout
    assert "Sunk: a ship of length 3!" in out
    assert re.findall(r"(\w+) of length 3, sunk", out) == ["Cruiser", "Cruiser"]
    assert "A1 Submarine" in out.split("resigns")[1]


@pytest.mark.parametrize("locale", ["", "de_DE", "es_ES", "fr_FR", "ja_JP"])
def test_the_rules_are_whole_at_80_by_24(user, locale, request):
    user.needs("curses")
    if locale:
        user.speak(locale)
    terminal = request.getfixturevalue("terminal")
    for game in ("battleship", "gomoku", "checkers", "reversi"):
        arguments = f"{game} first=1 -p keyboard"
        rules = re.split(r"\n.*\n\n", user.run(arguments, "quit\n").stdout)[0]
        last_word = rules.split()[-1][-3:]
        terminal.type(f"clear; gridgames {arguments}")
        screen = terminal.expect("←↑↓→")
        assert last_word in screen and not re.search(r"╰─* [^─]", screen), screen
        terminal.keys("C-c")
        wait_until(lambda: "←↑↓→" not in terminal.screen())


def test_japanese_has_no_stray_spaces(user):
    user.speak("ja_JP")
    out = user.run("battleship first=1 best-of=1 --seed 1", lines("random A1 resign")).stdout
    assert "コンピューターが" in out and not re.search("[。！] ", out)


def test_a_level_that_is_too_long_for_its_line_gets_the_next(user, request):
    user.needs("curses")
    user.speak("ja_JP")
    terminal = request.getfixturevalue("terminal")
    terminal.type("gridgames connectfour first=1")
    terminal.expect("←↑↓→")
    terminal.type("A")
    terminal.expect("むずかしい")


def test_help_names_only_what_the_game_has(user, terminal):
    user.needs("curses")
    assert "shade" not in user.run("gomoku first=1", lines("help quit")).stdout
    assert "shade" in user.run("battleship seats=1", lines("help quit")).stdout
    terminal.resize(100, 50)
    for game, has_tab in (("gomoku", False), ("battleship", True)):
        terminal.type(f"gridgames {game} first=1")
        terminal.expect("? help")
        terminal.keys("?")
        assert ("Tab" in terminal.expect("How to play")) == has_tab
        terminal.keys("C-c")
        wait_until(lambda: "How to play" not in terminal.screen())


def test_a_series_announces_its_next_game_once(user, terminal):
    user.needs("curses")
    terminal.type("gridgames tictactoe best-of=3 -p keyboard -p keyboard")
    terminal.expect("? help")
    for line in "A1 B1 A2 B2 A3".split():
        terminal.type(line)
    terminal.expect("next game")
    terminal.keys("Enter")
    assert "A new game" not in terminal.expect("Game 2, best of 3.")


def test_a_screen_reader_asks_for_parts_and_hears_only_the_answers(user, terminal):
    user.write("a.ini", WORDS)
    terminal.resize(100, 80)
    terminal.type(f"gridgames battleship first=1 hint=0 -c a.ini -p keyboard {user.bot()}")
    terminal.expect("Where do you")
    for line in ("A5-C5", "B1-B4", "yes", "E5"):
        terminal.type(line)
    terminal.expect("shoots at A1. Miss.\nWhere do you want to shoot?")
    for line, answer in (
            ("cell e 5", "Enemy fleet: E5 miss\nYour fleet: E5 water"),
            ("row 1", "Enemy fleet: Row 1: all unknown.\n"
                      "Your fleet: Row 1: A1 miss, B1 Battleship; the rest water."),
            ("column C", "Enemy fleet: Column C: all unknown.\n"
                         "Your fleet: Column C: C5 Cruiser; the rest water."),
            ("last", "bot shoots at A1. Miss.\nEnemy fleet: E5 miss\nYour fleet: A1 miss"),
            ("row 6", "Name one that is on the board, as in: cell B2, row 2, column B")):
        terminal.type(line)
        assert terminal.expect(answer).rstrip().endswith(f"{line}\n{answer}")
    terminal.type("E4")
    terminal.expect("shoots at B1. Hit!\nWhere do you want to shoot?")
