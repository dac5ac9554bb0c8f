"""The full-screen display and the menu, in a real terminal."""
import os
import re

import pytest
from conftest import lines, wait_until

pytestmark = pytest.mark.skipif(not os.environ["TEST_CURSES"], reason="built without curses")
TWO_PEOPLE = "gridgames tictactoe -p keyboard -p keyboard"


def test_tic_tac_toe_by_keys_and_the_result_stays(terminal):
    terminal.type(TWO_PEOPLE + "; echo status $?")
    terminal.expect("│[ ]│")
    terminal.keys("Enter", "Right", "Enter", "Down", "Left", "Enter")
    assert "│(X)│" not in terminal.expect("X plays A2.")  # the cursor is on it
    terminal.keys("z", "BSpace", "b", "2", "Enter")
    terminal.expect("│(O)│")
    terminal.keys("Down", "Enter")
    assert terminal.expect("X has won!").count("│*X*│") == 3
    terminal.type("no")
    screen = terminal.expect("status 0")
    assert "3   | X |   |   |" in screen and "X has won!" in screen


def test_battleship_by_keys(terminal):
    terminal.type("gridgames battleship-duel first=1 best-of=1 hint=0")
    terminal.expect("Only Player 1 may look")
    terminal.keys("Enter")
    terminal.expect("[+] +  + ")
    terminal.keys("Tab", "Tab", "Tab")
    terminal.expect("[!]")
    terminal.keys("Enter")
    terminal.expect("off the board")
    terminal.keys("Left", "Enter")
    terminal.expect("places a ship at E1-C3")
    terminal.type("undo")
    terminal.type("a1 right")
    terminal.type("a2 right")
    for hand_over, typed in (("Only Player 2", ["", "A5-C5", "E1-E4"]), ("Everybody", [""])):
        assert not re.search(r" S |A2-D2|E1-E4", terminal.expect(hand_over))
        for line in typed:
            terminal.type(line)
    assert " S " not in terminal.expect("Where do you want to shoot?")
    for shot in "A5 A3 B5 B3 C5 C3 E1 D3 E2 A4 E3 B4 E4".split():
        terminal.type(shot)
    screen = terminal.expect("Player 1 has won!")
    assert "Sink!" in screen and " S  S  S " in screen


def test_two_large_grids_fit_and_suggest_marks_its_cell(terminal):
    terminal.type("gridgames battleship-classic first=1")
    terminal.expect("length 5")
    terminal.type("random")
    screen = terminal.expect("Where do you want to shoot?")
    assert screen.count("10 │") == 2 and "Enemy fleet: 5, 4, 3, 3, 2 afloat" in screen
    terminal.type("suggest")
    assert re.search(r"<\d>", terminal.expect("Try "))
    terminal.keys("?")
    terminal.expect("ask the computer for a move")
    terminal.keys("Space")
    terminal.expect("Enemy fleet")


def test_a_move_by_mouse(terminal):
    terminal.type("TERM=xterm-256color " + TWO_PEOPLE)
    rows = terminal.expect("│[ ]│").splitlines()
    y = next(i for i, row in enumerate(rows) if " 2 │" in row)
    x = next(row for row in rows if "A   B   C" in row).index("C")
    terminal.keys("-l", f"\033[<0;{x + 1};{y + 1}M\033[<0;{x + 1};{y + 1}m")
    terminal.expect("X plays C2.")


def test_resizing_and_suspending(terminal):
    terminal.type(TWO_PEOPLE)
    terminal.expect("│[ ]│")
    terminal.tmux("resize-window", "-x", "30", "-y", "8")
    terminal.expect("too small")
    terminal.tmux("resize-window", "-x", "120", "-y", "40")
    assert "Where do you want" in terminal.expect("│[ ]│").splitlines()[37]
    terminal.keys("C-z")
    assert "│" not in terminal.expect("Stopped")
    terminal.type("fg")
    terminal.expect("│[ ]│")
    terminal.type("b2")
    terminal.expect("X plays B2.")


@pytest.mark.parametrize("command, keys, message", [
    (TWO_PEOPLE, ["C-c"], ""),
    ("gridgames tictactoe -p keyboard -p pipe:./nowhere", [], "not found")])
def test_the_terminal_is_restored(terminal, command, keys, message):
    terminal.type("stty -g > before")
    terminal.type(f"sh -c 'trap : INT; {command}; stty -g | cmp before - && echo $((6*7))'")
    if keys:
        terminal.expect("│[ ]│")
        terminal.keys(*keys)
    assert message in terminal.expect("42")
    assert terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}") == "00\n"


@pytest.mark.parametrize("locale, row", [("C.UTF-8", "│ 🐱 │(o )│    │"), ("C", "| 1  |(o )|    |")])
def test_wide_symbols_and_ascii_locales(terminal, locale, row):
    terminal.type(f"LC_ALL={locale} {TWO_PEOPLE} symbols=$'\\xf0\\x9f\\x90\\xb1',o")
    terminal.expect("Where do you")
    terminal.keys("Enter", "Right", "Enter", "Down")
    terminal.expect(row)


@pytest.mark.parametrize("term", ["tmux-256color", "screen", "xterm-256color"])
def test_the_keypad_types_digits_and_enter(terminal, term):
    terminal.type(f"TERM={term} {TWO_PEOPLE}")
    terminal.expect("Where do you")
    terminal.keys("b", "2", "KPEnter")
    terminal.expect("X plays B2.")
    terminal.keys("KP3", ",", "KP1", "KPEnter")
    terminal.expect("O plays C1.")


@pytest.mark.parametrize("term", ["screen", "xterm", "vt100"])
def test_no_special_key_types_or_clears_anything(terminal, term):
    terminal.type(f"TERM={term} {TWO_PEOPLE}")
    terminal.expect("Where do you")
    terminal.keys(*"b Home End C-Right S-Up M-Left F1 C-F5 BTab IC".split())
    terminal.keys("-l", "\033[97;5u\033[[A\033[7$\033[I\033]11;rgb:0/0/0\033\\\033O5P\033_G\a")
    terminal.keys("2", "Enter")
    terminal.expect("X plays B2.")


@pytest.mark.parametrize("key", ["Escape", "M-x", "M-é"])
def test_escape_and_alt_clear_the_line_and_type_nothing(terminal, key):
    terminal.type(TWO_PEOPLE)
    terminal.expect("Where do you")
    terminal.keys("z", "z")
    terminal.expect("> zz")
    terminal.keys(key)
    terminal.expect("> A1")


@pytest.mark.parametrize("locale, junk", [("C", "c3 a9"), ("C.UTF-8", "ff")])
def test_bytes_that_the_locale_lacks_are_ignored(terminal, locale, junk):
    terminal.type(f"LC_ALL={locale} {TWO_PEOPLE}")
    terminal.expect("Where do you")
    for _ in range(120):
        terminal.keys("-H", *junk.split())
    terminal.keys("-H", "c3", "62", "32", "0d")
    terminal.expect("X plays B2.")


def test_a_terminal_that_has_gone_ends_the_game(user, terminal):
    terminal.tmux("new-window", f"trap '' HUP; {TWO_PEOPLE} 2> errors; echo $? > s; mv s status")
    terminal.expect("Where do you")
    terminal.tmux("kill-window")
    wait_until((user.home / "status").exists)
    assert "terminal has gone" in (user.home / "errors").read_text()


def test_the_heat_map_with_direct_colours(user, terminal):
    user.needs_programs("tic")
    user.write("direct", "direct,\n RGB, colors#0x1000000, pairs#0x10000,\n" + "".join(
        f" seta{layer}=\\E[%?%p1%{{8}}%<%t{digit}%p1%d%e{digit}8;2;%p1%{{65536}}%/%d;"
        "%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,\n" for layer, digit in ("f3", "b4"))
        + " use=xterm,\n")
    user.shell("tic -x -o .terminfo direct")
    terminal.type("TERM=direct gridgames battleship seats=1")
    terminal.expect("Where do you")
    terminal.type("suggest")
    terminal.expect("Try ")
    backgrounds = re.findall(r"48;2;(\d+);", terminal.screen("-e"))
    assert backgrounds and all(int(red) > 200 for red in backgrounds)


@pytest.mark.parametrize("term", ["", "no-such-terminal", "unknown", "vt100"])
def test_a_terminal_that_is_not_known_to_have_colours_gets_none(terminal, term):
    terminal.type(f"TERM={term} gridgames tictactoe -p ai -p ai --plain; echo status $?")
    terminal.expect("status 0")
    assert "\033[" not in terminal.screen("-e")


def test_watching_and_replaying(terminal):
    terminal.type("gridgames tictactoe -p ai -p ai --record r; gridgames replay r; echo status $?")
    terminal.expect("Space: next move")
    terminal.keys(*["Space"] * 4)
    terminal.expect("/9]")
    terminal.keys("e")
    terminal.expect("It's a draw!")
    terminal.keys("Left")
    terminal.expect("[8/9]")
    terminal.keys("q")
    terminal.expect("status 0")


def test_the_menu_starts_a_game_and_then_offers_to_continue_it(user, terminal):
    terminal.type("gridgames --record r; gridgames")
    assert "Continue" not in terminal.expect("What do you want to play?")
    terminal.keys("Up", "Up", "Enter")
    assert "pipe" not in terminal.expect("Against whom?")
    terminal.keys("Enter")
    terminal.expect("> 2  hard")
    terminal.keys("1", "Enter")
    terminal.expect("X or O?")
    for line in ("x", "b2", "quit"):
        terminal.type(line)
    terminal.expect("Continue")
    assert '"players":["keyboard","ai:easy"]' in (user.home / "r").read_text()
    terminal.keys("Enter")
    terminal.expect("│ X │")


def test_escape_goes_back_in_the_menu(terminal):
    terminal.type("gridgames")
    for question, key in (("want to play?", "Enter"), ("whom?", "Enter"), ("level?", "Escape"),
                          ("whom?", "Escape"), ("want to play?", "q")):
        terminal.expect(question)
        terminal.keys(key)
    terminal.expect("$ gridgames")


def test_the_menu_in_lines(terminal):
    terminal.type("gridgames --plain")
    for question, answer in (("want to play?", "1"), ("Against whom?", ""), ("what level?", "３")):
        terminal.expect(question)
        terminal.type(answer)
    terminal.expect("ship of length 3")


def test_waiting_for_a_key_sleeps(user, terminal):
    terminal.type(f"sh -c 'echo $$ > pid; exec {TWO_PEOPLE}'")
    terminal.expect("│[ ]│")
    pid = (user.home / "pid").read_text().strip()
    wait_until(lambda: user.process_state(pid) == "S")


def test_words_for_screen_readers(user):
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("tictactoe -p keyboard -p keyboard -c a.ini", lines("A1 C1 board quit")).stdout
    assert "O plays C1." in out and "Row 1: A1 X, C1 O; the rest empty.\nRow 2: all empty." in out
    assert out.count("Row 1") == 1 and "|" not in out and "+-" not in out
    out = user.run("battleship first=1 -c a.ini", lines("random suggest quit")).stdout
    assert "Try " in out and "On the grid" not in out
