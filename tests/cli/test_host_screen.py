"""Whole games between terminals."""
import json
import os
import re
import signal

import pytest
from conftest import wait_until
from party import invitations_in
from test_saves import autosaves, make_read_only

pytestmark = pytest.mark.skipif(not os.environ["TEST_CURSES"], reason="built without curses")


def play_in_turn(windows, moves, prompt="Where"):
    for turn, move in enumerate(moves.split()):
        window = windows[turn % len(windows)]
        wait_until(lambda: prompt in window.screen().rstrip().splitlines()[-2]
                   or window.screen().rstrip().endswith("?"), window.screen)
        window.type(move)
        windows[(turn + 1) % len(windows)].expect(" " + move)


def history(user):
    path = user.home / ".local/state/gridgames/history.jsonl"
    return [json.loads(line) for line in path.open()]


def process_in(terminal):
    shell = terminal.tmux("display", "-p", "#{pane_pid}").strip()
    terminal.user.needs_programs("pgrep")
    return int(terminal.user.shell(f"pgrep -P {shell}").stdout)


def test_battleship_with_keys_mouse_talk_and_a_rematch(user, party):
    host, guest = party.at_terminals("battleship first=1 best-of=1 -p Mum=keyboard", "--name Dad",
                                     before="TERM=xterm-256color")
    guest.expect("Waiting for Mum")
    guest.type("say Good luck!")
    host.expect("Dad says: Good luck!")
    for line in ("A1-C1", "A3-D3", "yes"):
        host.type(line)
    host.expect("Waiting for Dad")
    guest.expect("ship of length 3")
    guest.keys("Down", "Enter")
    guest.expect("ship of length 4")
    guest.click_cell("A5")
    screen = guest.expect("Keep this fleet?")
    assert "A2-C2" in screen and "A5-D5" in screen and "A1-C1" not in screen
    guest.keys("Enter")
    assert "A2-C2" not in host.expect("shoot")
    play_in_turn([host, guest], "A2 A1 B2 E1 C2 E2 A5 E3 B5 E4 C5 E5 D5")
    host.expect("You have won!")
    guest.expect("Mum has won!")
    guest.keys("Space")
    host.expect("Dad wants to play again.")
    host.keys("Space")
    assert "Mum: 1, Dad: 0" in guest.expect("Waiting for Mum")
    host.type("quit")
    assert "the host has left" in guest.expect("status 1")
    assert history(user)[0]["moves"] == history(party.friend())[0]["moves"]
    assert user.json("stats")["results"][0]["wins"] == 1
    (result,) = party.friend().json("stats")["results"]
    assert (result["player"], result["opponents"], result["losses"]) == ("Dad", ["Mum"], 1)


def test_three_seats_with_the_computer_among_them(party):
    host, guest = party.at_terminals(
        "tictactoe-trio size=6 line=3 first=1 -p keyboard -p guest -p random --seed 2",
        "--color=never")
    guest.expect("? help")
    guest.resize(50, 20)
    play_in_turn([host, guest], "A1 A6 B1 B6 C1")
    host.expect("You have won!")
    assert guest.expect("X has won!").count("*X*") == 3
    guest.keys("Escape")
    guest.expect("status 0")
    host.expect("status 0")


def test_three_people_each_with_another_display(user, party):
    party.friend("friends").write(".config/gridgames/gridgames.ini", "[gridgames]\ndisplay=words\n")
    windows = party.at_terminals("tictactoe seats=3 size=4 line=3", "--plain", "")
    play_in_turn(windows, "A1 B1 C1 A2 B2 C2 A3")
    screens = [window.expect("play again") for window in windows]
    assert "╭" in screens[0] and "+---+" in screens[1] and "---" not in screens[2]
    for window in windows:
        window.type("yes")
    windows[0].expect("Your turn")
    windows[2].expect("A new game begins.")


def test_a_game_whose_plugin_the_guest_lacks(user, party):
    user.build_plugin("plugins/games/connectfour/connectfour.c", "dropped")
    assert "dropped" not in party.friend().run("list").stdout
    host, guest = party.at_terminals("dropped first=2 --record a.jsonl", "--record b.jsonl")
    for turn, column in enumerate("ABABABA"):
        window = (guest, host)[turn % 2]
        window.expect("Your turn")
        window.type(column)
        (host, guest)[turn % 2].expect("Your turn" if turn < 6 else "has won")
    guest.expect("You have won!")
    guest.type("no")
    guest.expect("status 0")
    assert (user.home / "friend/b.jsonl").read_text() == (user.home / "a.jsonl").read_text()
    user.run("replay --check friend/b.jsonl")


def test_the_cursor_does_not_wait_for_the_host(party):
    host, guest = party.at_terminals("tictactoe first=2", "")
    guest.expect("Your turn")
    os.kill(process_in(host), signal.SIGSTOP)
    guest.keys("Down", "Right")
    guest.expect("> B2")
    guest.type("quit")
    guest.expect("status 0")


def test_a_long_remark_can_be_read_in_full(party):
    host, guest = party.at_terminals("battleship first=1", "")
    guest.expect("Waiting for Player 1")
    host.type("say " + " ".join(f"word{number}" for number in range(100)) + " END")
    assert "END" not in guest.expect("... Page Up")
    guest.keys("PPage")
    screen = guest.expect("word99 END")
    assert "word0 " in screen and "You are" in screen
    guest.keys("Escape")
    guest.expect("... Page Up")


def test_the_score_follows_a_name_that_comes_late(party):
    host, guest = party.at_terminals("tictactoe best-of=3", "")
    host.expect("You: 0, Player 2: 0")
    guest.type("quit")
    guest.expect("status 0")
    guest.type(f"gridgames join {party.invitations[0]} --name Dad")
    host.expect("You: 0, Dad: 0")


def test_news_shows_under_the_rules(party):
    host, guest = party.at_terminals("tictactoe first=1", "")
    guest.expect("Waiting for X")
    guest.type("rules")
    guest.expect("How to play")
    host.type("say hello?")
    host.type("B2")
    screen = guest.expect("X plays B2")
    assert "How to play" in screen and "X says: hello?" in screen


def test_escape_sequences_leave_the_screens_intact(party):
    (host,) = party.at_terminals("tictactoe")
    title = host.tmux("display", "-p", "#{pane_title}")
    guest = party.join_by_hand(party.invitations[0], name="\033[2J\033]2;owned\007Eve\n\u009b1A")
    board = host.expect("Your turn").splitlines()[2:10]
    guest.send("line", text="say \033[H\033[2J\033]2;owned\007\r\b\u202eend")
    screen = host.expect("end")
    assert screen.splitlines()[2:10] == board and "\u202e" not in screen
    assert host.tmux("display", "-p", "#{pane_title}") == title


def test_both_from_the_menu(user, party):
    host, guest = party.terminal(user), party.terminal(party.friend())
    host.type("TERM=xterm-256color gridgames --listen 127.0.0.1:0")
    for item in ("Invite a friend", "Tic-tac-toe  ", "Start the game"):
        host.click(item)
    (invitation,) = invitations_in(host.expect("to join..."))
    guest.type("TERM=xterm-256color gridgames")
    guest.click("Join a friend")
    guest.expect("Paste or type")
    for line in ("gridgames join " + invitation[:-1], "Dad", ""):
        guest.type(line)
    assert invitation[:-1] in guest.expect("the code is wrong")
    guest.keys("Up", "Up")
    for line in (f"(gridgames join {invitation[:9]} > {invitation[9:]})", "Dad", ""):
        guest.type(line)
    play_in_turn([host, guest], "A1 B1 A2 B2 A3")
    host.keys("Escape")
    guest.expect("Your results")
    assert history(user)[0]["players"] == ["keyboard", "Dad"]


def test_the_menu_has_room_for_the_advice_when_the_host_leaves(party):
    (host,) = party.at_terminals("tictactoe")
    guest = party.terminal(party.friend())
    guest.type("TERM=xterm-256color gridgames")
    guest.click("Join a friend")
    guest.expect("Paste or type")
    for line in (party.invitations[0], "Dad", ""):
        guest.type(line)
    host.expect("Your turn")
    host.type("quit")
    assert "resume" in guest.expect("Join the game")


def test_a_host_who_only_watched_sees_no_fleet_in_the_saved_game(user, party):
    host = party.host("battleship first=1 -p guest -p random --record r")
    guest = party.join(host.invitation)
    guest.type("A1-C1", "A2-D2")
    guest.expect("want to shoot")
    host.process.terminate()
    host.end(status=None)
    terminal = party.terminal(user)
    terminal.type("LC_ALL=C gridgames")
    terminal.expect("Continue")
    terminal.keys("Down", "Enter")
    screen = terminal.expect("after 4 moves")
    assert "~" in screen and not re.search("AA|BB", screen) and "Player 1, " in screen
    for path in ".local/state/gridgames/*.save", "r":
        shown = user.run(f"replay --review {path}").stdout
        assert "Game 1" in shown and not re.search("A1-C1|A . A", shown)


def test_a_host_that_cannot_save_is_asked_before_it_quits_out_of_turn(user, party):
    make_read_only(user)
    host, guest = party.at_terminals("tictactoe first=2", "")
    guest.expect("Your turn")
    for answer, outcome in (("no", "Waiting for O"), ("yes", "status 0")):
        host.type("quit")
        host.expect("Leave it anyway?")
        host.type(answer)
        host.expect(outcome)


@pytest.mark.parametrize("has_room_again", [False, True])
def test_a_game_that_a_guest_could_not_store_is_not_lost(user, party, has_room_again):
    read_only = make_read_only(party.friend())
    host = party.host("tictactoe --from 'A1 B1 A2 B2'")
    guest = party.terminal(party.friend())
    guest.type(f"gridgames join {host.invitation}; echo status $?")
    host.type("A3", "yes", "A3", "yes")
    guest.expect("play again?")
    guest.type("yes")
    guest.expect("Player 1: 2")
    guest.expect("play again?")
    if has_room_again:
        read_only.unlink()
    guest.type("no")
    guest.expect("status 0")
    host.end()
    assert len(autosaves(user)) == (not has_room_again)
    assert not has_room_again or len(history(party.friend())) == 2
