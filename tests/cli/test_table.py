"""The table with real processes and terminals. tests/unit/table.c has the order of its events."""
import os
import re
import signal

import pytest
from conftest import lines, wait_until
from test_saves import autosaves

AGAINST = "tictactoe -p keyboard -p Mule=ai"
TWO = "tictactoe -p keyboard -p keyboard"


@pytest.fixture(autouse=True)
def stubborn(user):
    """The plugin takes the place of ai."""
    user.build_plugin("tests/plugins/stubborn.c", "ai")


@pytest.fixture(params=["", "--plain"], ids=["screen", "plain"])
def display(request, user):
    if not request.param:
        user.needs("curses")
    return request.param


def start(terminal, arguments):
    terminal.type(f"sh -c 'echo $$ > pid; exec gridgames {arguments}'; echo status $?")
    terminal.expect("Where do you")
    return int((terminal.user.home / "pid").read_text())


def calls(user):
    return (user.home / "calls").read_text().split()


def test_words_work_while_a_plugin_thinks_and_undo_starts_it_afresh(user, terminal, display):
    start(terminal, f"{AGAINST} {display}")
    terminal.type("a1")
    terminal.expect("plays C3")
    user.write("fault", "hang choose")
    terminal.type("a2")
    terminal.expect("is thinking...")
    terminal.type("help")
    terminal.expect("go back to your previous turn")
    terminal.type("undo")
    terminal.expect("is taken")
    user.write("fault", "")
    terminal.type("b2")
    terminal.expect("plays B3")
    terminal.type("quit")
    terminal.expect("status 0")
    assert calls(user)[7:] == "open begin hearA1 hearC3 hearA2 hearB2 choose hearB3 close".split()


def test_a_key_during_the_last_thought_does_not_skip_the_ending(user, terminal):
    user.needs("curses")
    user.write("fault", "hang choose")
    start(terminal, f"{AGAINST} --from A1,A3,A2,B3")
    terminal.type("b1")
    terminal.expect("is thinking...")
    terminal.keys("Space")
    terminal.resize(100, 40)  # once that is drawn, the key has been read
    wait_until(lambda: "is thinking" in "".join(terminal.screen().splitlines()[38:]))
    user.write("fault", "")
    terminal.expect("play again?")
    terminal.type("no")
    assert "has won" in terminal.expect("status 0") and calls(user).count("begin") == 1


def test_a_plugin_that_hangs_is_named_and_the_game_stays_saved(user, terminal):
    user.needs("curses")
    user.write("fault", "hang choose")
    start(terminal, AGAINST)
    terminal.type("a1")
    terminal.resize(100, 30)
    wait_until(lambda: re.search(r"is thinking\.\.\. +([2-9]|\d\d) s", terminal.screen()))
    assert "is thinking" in terminal.screen().splitlines()[28]
    terminal.type("quit")
    assert re.search("Saved.*Mule has been thinking.*its plugin is ai", terminal.expect("status 0"),
                     re.S)
    user.write("fault", "")
    assert "plays C3" in user.run("resume", "quit\n").stdout


@pytest.mark.parametrize("call", ["hear", "choose"])
def test_a_plugin_that_crashes_is_named_and_the_game_is_saved(user, call):
    user.write("fault", "crash " + call)
    error = user.run(AGAINST, "A1\n", status=1).stderr
    assert re.search(r"Mule: its plugin ai \(.*/ai.so\) has crashed: .*\n.*resume", error)
    user.write("fault", "")
    assert "X has won!" in user.run("resume", lines("B1 C1")).stdout


@pytest.mark.parametrize("fault, status, cause", [
    ("crash open", 2, "has crashed"), ("crash close", 1, "has crashed"),
    ("hang close", 1, "hangs")])
def test_so_is_one_that_fails_at_either_end(user, fault, status, cause):
    user.write("fault", fault)
    assert re.search(f"Mule: its plugin ai .* {cause}", user.run(AGAINST, "quit\n", status).stderr)


def test_so_is_one_that_hangs_as_it_opens_and_it_is_still_waited_for(user):
    user.write("fault", "hang open")
    program = user.start(AGAINST)
    warning = program.stderr.readline()
    assert re.search(r"Mule is slow to start; its plugin is ai \(.*/ai.so\)", warning)
    user.write("fault", "")
    assert "plays C3" in program.communicate(lines("A1 quit"))[0]


@pytest.mark.parametrize("fault", ["hang choose review", "hang open"])
def test_escape_cancels_a_suggestion_and_a_review(user, terminal, display, fault):
    user.write("fault", fault)
    start(terminal, f"{TWO} {display}")
    terminal.type("suggest")
    terminal.expect("Looking for a good move...")
    terminal.keys("Escape")
    terminal.expect("Cancelled.")
    for line in "A1 B1 A2 B2 A3 review".split():
        terminal.type(line)
    doing = "Working out the chances... " if fault == "hang open" else "Looking for mistakes... "
    terminal.expect(doing + ("Esc cancels" if display else "[0/5]"))
    terminal.keys("Escape")
    wait_until(lambda: "play again?" in "".join(terminal.screen().rstrip().splitlines()[-2:]))
    terminal.type("no")
    terminal.expect("status 0")


@pytest.mark.parametrize("fault, cause", [
    ("crash choose", "has crashed"), ("crash open", "has crashed"), ("refuse open", "ai: I won't")])
def test_a_game_goes_on_without_an_analyst_that_fails(user, fault, cause):
    user.write("fault", fault)
    out = user.run(TWO, lines("suggest A1 B1 A2 B2 A3")).stdout
    assert cause in out and "X has won!" in out


def test_a_guest_joins_and_talks_during_a_thought_and_a_review(user, party):
    user.write("fault", "hang choose review")
    host = party.host("tictactoe seats=3 first=1 -p ai -p keyboard -p guest")
    guest = party.join(host.invitation)
    guest.expect("is thinking...")
    guest.type("say one")
    host.expect("says: one")
    guest.process.kill()
    host.expect("has lost the connection")
    party.join(host.invitation).expect("is thinking...")
    host = party.host("tictactoe --from 'A1 B1 A2 B2'")
    guest = party.join(host.invitation)
    host.type("A3", "review")
    wait_until(lambda: "review" in calls(user))
    guest.type("say two")
    host.expect("says: two")


@pytest.mark.parametrize("arguments", [
    "tictactoe -p ai -p ai", "match tictactoe -p ai -p ai",
    "check tictactoe -p ai --timeout 600000",
    "tictactoe -p ai -p 'pipe:echo ready; exec sleep 600'"])
def test_no_process_outlives_the_program(user, arguments):
    user.needs_programs("pgrep")
    user.write("fault", "hang choose")
    user.write("calls", "")
    program = user.start(arguments)
    wait_until(lambda: "choose" in calls(user))
    family = user.shell(f"pgrep -s {program.pid}").stdout.split()
    assert len(family) > 1
    program.kill()
    wait_until(lambda: not any(map(user.process_state, family)))


def test_play_goes_on_after_the_last_move_but_the_result_stands(user, terminal, display):
    start(terminal, f"{TWO} {display} --record r")
    for line in "A1 B1 A2 B2 A3 undo C3 quit".split():
        terminal.type(line)
    terminal.expect("status 0")
    assert "O has won!" in user.run("resume", lines("B3 no")).stdout
    assert [(game.get("opening"), game["winner"]) for game in user.read_records("r")] == [
        (None, 1), (4, None), (4, 2)]
    assert [(row["wins"], row["losses"]) for row in user.json("stats")["results"]] == [
        (1, 0), (0, 1)]
    assert user.json("report r")["games"] == 1 and not user.run("report r").stderr
    assert "3 games" in user.run("replay --check r").stdout and not autosaves(user)


def test_so_it_does_with_a_guest_who_agrees(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("tictactoe --from 'A1 B1 A2 B2' --record r", "--record r")
    host.expect("Your turn")
    host.type("A3")
    host.expect("play again?")
    host.type("undo")
    guest.expect("take back a move?")
    guest.type("yes")
    host.expect("Your turn")
    host.type("C3")
    guest.expect("Your turn")
    guest.type("B3")
    assert "Player 1: 1, You: 0" in guest.expect("play again?")
    for window, line, reply in ((guest, "undo", "take back"), (host, "yes", "Waiting for"),
                                (host, "quit", "status 0")):
        window.type(line)
        host.expect(reply)
    assert "the host has left" in guest.expect("status 1")
    assert user.read_records("r")[:2] == party.friend().read_records("r")
    assert [game["winner"] for game in user.read_records("r")] == [1, 2, None]
    assert [row["wins"] for row in party.friend().json("stats")["results"]] == [0]


def test_a_resignation_out_of_turn_is_recorded(user, terminal):
    user.write("fault", "hang choose")
    start(terminal, f"{AGAINST} --plain --record r")
    for line in ("a1", "resign", "yes", "no"):
        terminal.type(line)
    terminal.expect("status 0")
    assert "(X) resigns.\nMule (O) has won!" in user.run("replay r").stdout


def test_the_screen_comes_back_after_any_stop(user, terminal):
    user.needs("curses")
    terminal.type(f"sh -c 'echo $$ > pid; exec gridgames {TWO}'")
    before = terminal.expect("X's turn")
    os.kill(int((user.home / "pid").read_text()), signal.SIGSTOP)
    terminal.expect("Stopped")
    terminal.type("clear; fg")
    wait_until(lambda: terminal.screen() == before, terminal.screen)
    terminal.keys("Down", "Enter")
    terminal.expect("X plays A2.")


def test_keys_that_aim_during_the_computers_turn_are_kept(user, terminal):
    user.needs("curses")
    start(terminal, AGAINST)
    terminal.keys("a", "1", "Enter", "Right", "Down", "Enter")
    terminal.expect("You play B2.")


@pytest.mark.parametrize("other, replies", [("pipe", ["A1"]), ("pipe:-", ["ready", "1 A1"])])
def test_a_pipe_gets_its_lines_from_the_keyboards_own_terminal(terminal, other, replies):
    terminal.type(f"gridgames tictactoe -p keyboard -p {other} --timeout 600000")
    if len(replies) > 1:
        terminal.expect("gridgames 1")
        terminal.type(replies[0])
    terminal.expect("Where do you")
    terminal.type("B2")
    terminal.expect("You play B2.")
    terminal.type(replies[-1])
    terminal.expect("plays A1.")
