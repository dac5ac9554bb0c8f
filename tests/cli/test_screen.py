"""A game on the full screen, in a real terminal."""
import json
import os
import re
import time
from pathlib import Path

import pytest
from conftest import lines, wait_until

pytestmark = pytest.mark.skipif(not os.environ["TEST_CURSES"], reason="built without curses")
TWO_PEOPLE = "gridgames tictactoe -p keyboard -p keyboard"


def test_tic_tac_toe_by_keys_and_the_result_stays(terminal):
    terminal.resize(80, 13)
    terminal.type(TWO_PEOPLE + " --color=never; echo status $?")
    terminal.expect("│[ ]│")
    terminal.keys("Space", "Enter", "Right", "Enter", "Down", "Left", "Enter")
    assert "│(X)│" not in terminal.expect("X plays A2.")  # the cursor is on it
    terminal.keys("z", "BSpace", "b", "2", "Enter")
    terminal.expect("│[O]│")  # it follows what is typed
    terminal.keys("Down", "Left")
    terminal.expect("│(O)│")
    terminal.keys("Enter")
    screen = terminal.expect("X has won!")
    assert screen.count("*X*") == 3 and "Winning line: A1 A2 A3" in screen
    terminal.type("no")
    terminal.expect("status 0")
    assert "3   | X |   |   |" in (left := terminal.screen("-S", "-")) and "X has won!" in left


def test_a_stray_enter_makes_no_move(terminal):
    terminal.type(TWO_PEOPLE)
    terminal.expect("X's turn")
    assert "Enter" not in terminal.key_bar()
    terminal.keys("Enter", "Enter")
    assert "plays" not in terminal.expect("First aim")
    terminal.keys("Right")
    terminal.expect("Enter or click play")
    terminal.keys("Enter", "Enter", "c", "3", "BSpace", "BSpace", "Enter", "3", ",", "2", "Enter")
    assert re.findall(r"plays (..)", terminal.expect("plays C2.")) == ["B1", "C2"]
    terminal.keys("Down", "Enter")
    terminal.expect("X plays C3.")


def test_resigning_asks_first_and_the_ending_waits(terminal):
    terminal.type("gridgames tictactoe -p keyboard -p ai:easy; echo status $?")
    terminal.expect("Your turn")
    for answer in ("", "no"):
        terminal.type("resign")
        terminal.expect("really want to give up?")
        terminal.type(answer)
        terminal.expect("Where do you")
    terminal.type("resign")
    terminal.type("yes")
    terminal.keys("Enter", "a", "1", "Enter")
    screen = terminal.expect("Press Space to play again")
    assert "You resign." in screen and "Computer (O) has won!" in screen
    terminal.keys("Space")
    assert "You: 0, Computer: 1" in terminal.expect("Your turn")
    terminal.type("resign")
    terminal.type("y")
    terminal.expect("You: 0, Computer: 2")
    terminal.keys("Escape")
    terminal.expect("status 0")


def test_the_key_bar_lists_what_works(user, terminal):
    def words():
        return set(terminal.key_bar().split()) & {"random", "undo", "turn", "shade", "suggest"}
    terminal.type("gridgames battleship first=1")
    terminal.expect("(1 of 2)")
    assert words() == {"random", "turn", "suggest"}
    terminal.type("a1 right")
    terminal.expect("(2 of 2)")
    assert words() == {"random", "turn", "undo", "suggest"}
    for line in ("random", "", "a1"):
        terminal.type(line)
    terminal.expect("Computer shoots")
    assert words() == {"shade", "suggest"}


def test_a_program_is_shown_to_be_thinking(user, terminal):
    bot = user.bot("until [ -e go ]; do sleep 0.1; done; echo $id $move")
    terminal.type(f"gridgames tictactoe {bot} -p keyboard")
    assert "Your turn" not in terminal.expect("bot (X) is thinking...")
    user.write("go", "")
    assert "thinking" not in terminal.expect("Your turn")


def test_the_rules_stay_until_the_first_move(terminal):
    terminal.type("gridgames tictactoe -p ai -p keyboard")
    terminal.expect("Your turn")
    for _ in range(8):
        terminal.type("z9")
    assert "Take turns" in terminal.expect("off the board")
    terminal.type("hint")
    terminal.expect("Try ")
    terminal.keys("Enter")
    assert "Take turns" not in terminal.expect("You play")


def test_battleship_by_keys(terminal):
    terminal.resize(80, 14)
    terminal.type("gridgames battleship-duel first=1 best-of=1 hint=0 --color=never")
    terminal.expect("Only Player 1 may look")
    terminal.keys("Enter")
    terminal.expect("[+] +  + ")
    terminal.keys("Tab", "Tab", "Tab")
    terminal.expect("[!]")
    terminal.keys("Enter")
    terminal.expect("off the board")
    terminal.keys("Left", "Enter")
    terminal.expect("at E1-C3")
    for line in ("undo", "a1 right", "a2 right"):
        terminal.type(line)
    assert re.search(r"A  A  A .*\n.* B  B  B  B ", terminal.expect("Keep this fleet?"))
    terminal.keys("Enter")
    for hand_over, typed in (("Only Player 2", ["", "A5-C5", "E1-E4", ""]), ("Everybody", [""])):
        assert not re.search(r"A  A|B  B|A2-D2|E1-E4", terminal.expect(hand_over))
        for line in typed:
            terminal.type(line)
    assert not re.search("A  A|B  B|AAA", terminal.expect("Where do you want to shoot?"))
    for shot in "A5 A3 B5 B3 C5".split():
        terminal.type(shot)
    screen = terminal.expect("Sunk: Cruiser (3)!")
    assert re.search(r"5 +#  # [(\[]#", screen) and screen.count("###") == 1
    for shot in "C3 E1 D3 E2 A4 E3 B4 E4".split():
        terminal.type(shot)
    assert " A  A  A " in terminal.expect("Player 1 has won!")
    terminal.resize(80, 24)
    assert "Player 1: 7 shots, 100% on target" in terminal.expect("Player 2: 6 shots, 0% on")


@pytest.mark.parametrize("flags, key", [("", "C-c"), ("", "C-d"), ("--plain", "C-c")])
def test_leaving_while_placing_leaves_no_fleet_in_sight(terminal, flags, key):
    terminal.type(f"gridgames battleship-duel first=1 {flags}")
    terminal.expect("Only Player 1")
    terminal.type("")
    terminal.type("a1 right")
    terminal.expect("(2 of 2)")
    terminal.keys(key)
    terminal.expect("Saved.")
    assert not re.search(r"A1-C1\.|A \| A|S S", terminal.screen("-S", "-"))


def test_leaving_a_game_that_cannot_be_saved_asks_first(terminal):
    terminal.type(f"(ulimit -f 0; {TWO_PEOPLE}); echo status $?")
    terminal.expect("X's turn")
    for line in ("a1", "quit", "no", "b2", "quit"):
        terminal.type(line)
    assert "O plays B2." in terminal.expect("Leave it anyway?")
    terminal.type("yes")
    terminal.expect("status 0")


def test_long_names_leave_room_for_the_result(terminal):
    terminal.type(f"gridgames tictactoe -p {'M' * 70}=keyboard -p {'D' * 70}=keyboard")
    for line in "A1 B1 A2 B2 A3".split():
        terminal.type(line)
    assert "...DDDDDDDD: 0" in terminal.expect("won!")


def test_a_fleet_can_be_laid_again_and_a_bot_hears_it_once(user, terminal):
    terminal.type(f"gridgames battleship first=1 -p keyboard {user.bot()} --log log --record r")
    terminal.expect("(1 of 2)")
    terminal.type("random")
    terminal.expect("Keep this fleet?")
    terminal.keys("BSpace")
    terminal.expect("(1 of 2)")
    for line in ("a1 right", "a2 right", "yes"):
        terminal.type(line)
    terminal.expect("Where do you want to shoot?")
    terminal.type("quit")
    terminal.expect("Saved.")
    moves = json.loads((user.home / "r").read_text())["moves"]
    assert moves[:2] == [[1, "A1-C1"], [1, "A2-D2"]] and len(moves) == 4
    assert (user.home / "log").read_text().count("> played 1 ?") == 2


def test_two_large_grids_fit_and_suggest_marks_its_cell(terminal):
    terminal.type("gridgames battleship-classic first=1 --color=never")
    terminal.expect("length 5")
    terminal.type("random")
    terminal.type("")
    screen = terminal.expect("Where do you want to shoot?")
    assert screen.count("│ 10 ") == 2 and screen.count("Submarine") == 2
    assert "What happened" in screen
    terminal.type("suggest")
    assert re.search(r"<\d>", terminal.expect("Try "))
    terminal.keys("?")
    terminal.expect("ask the computer for a move")
    terminal.keys("Space")
    terminal.expect("Enemy fleet")


def test_tab_shades_the_cells_where_no_ship_can_be(terminal):
    terminal.type("gridgames battleship-classic seats=1 ships=9 --seed 1")
    terminal.expect("Tab shade")
    terminal.type("b1")
    terminal.type("a2")
    assert terminal.expect("2 shots fired").count("Miss.") == 2
    terminal.keys("Tab")
    assert re.search(r" 1 +- +.?o", terminal.expect("are shaded"))
    terminal.keys("Tab")
    wait_until(lambda: re.search(r" 1 +~ +.?o", terminal.screen()))


@pytest.mark.parametrize("game, last_row", [
    ("tictactoe", 3), ("tictactoe size=10 line=5", 10), ("battleship-classic seats=1", 10)])
def test_the_board_grows_with_the_window(terminal, game, last_row):
    def depth():
        rows = terminal.screen().splitlines()
        return max([0] + [i for i, row in enumerate(rows) if re.match(rf"[ │]*{last_row} ", row)])
    terminal.type(f"gridgames {game} -p keyboard")
    terminal.expect("Your turn")
    assert depth() >= 14
    terminal.resize(160, 48)
    wait_until(lambda: depth() >= 36)


def test_twenty_by_twenty_fits_and_has_dots(user, terminal):
    user.build_plugin("tests/plugins/old_expert.c", "old")
    terminal.type("gridgames old --plugin-dir plugins")
    screen = terminal.expect("Your turn")
    assert "S T" in screen and " 20  · ·" in screen and screen.count("·") == 400


@pytest.mark.parametrize("setting, dot", [("NO_COLOR=1", "█"), ("LC_ALL=C", "XX")])
def test_large_marks_need_no_colour_and_no_unicode(terminal, setting, dot):
    terminal.type(f"{setting} {TWO_PEOPLE}")
    assert dot not in terminal.expect("X's turn")
    terminal.type("b2")
    assert (screen := terminal.expect("O's turn")).count(dot) > 4
    assert screen.isascii() if dot == "XX" else not re.search(r"\[[34][0-8]", terminal.screen("-e"))


@pytest.mark.parametrize("size", [(80, 13), (80, 24), (160, 48)])
def test_a_move_by_mouse(terminal, size):
    terminal.resize(*size)
    terminal.type("TERM=xterm-256color " + TWO_PEOPLE)
    terminal.expect("X's turn")
    terminal.click_cell("C2")
    terminal.expect("X plays C2.")


def test_a_double_click_makes_one_move(user, terminal):
    terminal.type("TERM=xterm-256color gridgames connectfour -p keyboard -p keyboard")
    terminal.expect("'s turn")
    terminal.keys("-l", "\033[<0;8;8M\033[<0;8;8m" * 2 + "g\r")
    assert re.findall(r"plays (.)", terminal.expect("plays G.")) == ["A", "G"]


def test_resizing_and_suspending(terminal):
    terminal.type(TWO_PEOPLE)
    terminal.expect("X's turn")
    terminal.resize(30, 8)
    needed = re.search(r"(\d+)\s+by\s+(\d+)", terminal.expect("too small"))
    terminal.resize(*needed.groups())
    terminal.expect("Where do you")
    terminal.resize(120, 40)
    assert "Where do you want" in terminal.expect("X's turn").splitlines()[38]
    terminal.keys("C-z")
    terminal.expect("Stopped")
    assert terminal.tmux("display", "-p", "#{alternate_on}") == "0\n"
    terminal.type("fg")
    terminal.expect("X's turn")
    terminal.type("b2")
    terminal.expect("X plays B2.")


def test_ctrl_z_in_the_middle_of_painting_is_not_lost(user, terminal):
    """It would stop the players alone. Ctrl-S holds the painting up."""
    terminal.type(f"sh -c 'echo $$ > pid; exec {TWO_PEOPLE}'")
    terminal.expect("X's turn")
    counts = Path("/proc", (user.home / "pid").read_text().strip(), "io")
    if not counts.exists():
        pytest.skip("the system does not count a program's reads")
    before = counts.read_text()
    terminal.keys("C-s", "b")
    wait_until(lambda: counts.read_text() != before and
               user.process_state(counts.parent.name) == "S")
    terminal.keys("C-z", "C-q")
    terminal.expect("Stopped")
    terminal.type("fg")
    terminal.expect("X's turn")
    terminal.type("2")
    terminal.expect("X plays B2.")


@pytest.mark.parametrize("command, keys, message", [
    (TWO_PEOPLE, ["C-c"], ""),
    ("gridgames tictactoe -p keyboard -p pipe:./nowhere", [], "not found")])
def test_the_terminal_is_restored(terminal, command, keys, message):
    terminal.type("stty -g > before")
    terminal.type(f"sh -c 'trap : INT; {command}; stty -g | cmp before - && echo $((6*7))'")
    if keys:
        terminal.expect("X's turn")
        terminal.keys(*keys)
    assert message in terminal.expect("42")
    assert terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}") == "00\n"


@pytest.mark.parametrize("locale, row", [("C.UTF-8", "│ 🐱 │(o )│    │"), ("C", "| 1  |(o )|    |")])
def test_wide_symbols_and_ascii_locales(terminal, locale, row):
    terminal.resize(80, 13)
    terminal.type(f"NO_COLOR=1 LC_ALL={locale} {TWO_PEOPLE} symbols=$'\\xf0\\x9f\\x90\\xb1',o")
    terminal.expect("Where do you")
    terminal.keys("Space", "Enter", "Right", "Enter", "Down")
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
    wait_until(lambda: "move? >\n" in terminal.screen())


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
    backgrounds = set(re.findall(r"48;2;(\d+;\d+;\d+)", terminal.screen("-e")))
    assert "255;95;95" in backgrounds and not any(each.startswith("0;0;") for each in backgrounds)


@pytest.mark.parametrize("term", ["", "no-such-terminal", "unknown", "vt100"])
def test_a_terminal_that_is_not_known_to_have_colours_gets_none(terminal, term):
    terminal.type(f"TERM={term} gridgames tictactoe -p ai -p ai --plain; echo status $?")
    terminal.expect("status 0")
    assert "\033[" not in terminal.screen("-e")


def test_watching_and_replaying(terminal):
    terminal.type("gridgames tictactoe -p ai -p ai --record r; gridgames replay r; echo status $?")
    terminal.expect("Space next move")
    terminal.keys(*["Space"] * 4)
    terminal.expect("/9]")
    terminal.keys("e")
    terminal.expect("It's a draw!")
    terminal.keys("Left")
    terminal.expect("[8/9]")
    terminal.keys("q")
    terminal.expect("status 0")


def test_nothing_wakes_while_a_key_is_awaited(user, terminal):
    """A program that looks for keys now and then would be asleep at almost any moment too."""
    def wakings():
        return user.shell(f"for each in {pid} $(pgrep -P {pid}); do "
                          "grep ctxt_switches /proc/$each/status; done").stdout
    user.needs_programs("pgrep")
    if not os.path.exists("/proc/self/status"):
        pytest.skip("this system does not count how often a process wakes")
    terminal.type(f"sh -c 'echo $$ > pid; exec {TWO_PEOPLE}'")
    terminal.expect("X's turn")
    pid = (user.home / "pid").read_text().strip()
    wait_until(lambda: wakings() == wakings())
    before = wakings()
    time.sleep(1.5)
    assert before.count("\n") == 6 and wakings() == before


def test_words_for_screen_readers(user):
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("tictactoe -p keyboard -p keyboard -c a.ini", lines("A1 C1 board quit")).stdout
    assert "O plays C1." in out and "Row 1: A1 X, C1 O; the rest empty.\nRow 2: all empty." in out
    assert out.count("Row 1") == 1 and "|" not in out and "+-" not in out
    out = user.run("battleship first=1 -c a.ini", lines("random suggest quit")).stdout
    assert out.index("Try ") < out.index("%,") and "On the grid" not in out


def test_words_name_the_ships_and_whose_hint_it_is(user):
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("battleship first=1 hint=1 best-of=1 -p keyboard -p ai:easy -c a.ini --seed 1",
                   lines("a1_right a2_right board e5 e4 e3 e2 e1 d1 shade resign")).stdout
    assert "A1 Cruiser, B1" in out and "Enemy fleet: Cruiser of length 3, afloat; Battle" in out
    yours, theirs = (re.findall(rf"^{who} at .*hint.*", out, re.M)
                     for who in ("You shoot", "Computer shoots"))
    assert yours and all("You get a hint" in line for line in yours)
    assert theirs and all("Computer gets a hint" in line for line in theirs)
    assert "You resign.\nComputer has won!\nYou: 6 shots" in out


def test_words_list_the_cells_where_no_ship_can_be(user):
    user.write("a.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("battleship-classic seats=1 ships=9 --seed 1 -c a.ini",
                   lines("shade b1 a2 shade quit")).stdout
    assert "every cell is worth" in out and "\nA1: No ship can be there." in out


def test_a_script_gets_the_first_releases_boards_questions_and_results(user):
    out = user.run("battleship first=1 best-of=1 --seed 1", lines("random a1 resign no")).stdout
    for old in ("Where do you want to shoot?", "Your fleet: 3, 4 afloat", "S S",
                "Player 1 resigns.\nai has won!\nDo you want to play again?"):
        assert old in out
    assert not re.search("Keep this|really|target", out)
