"""What is pasted at a terminal is text, and only a key enters it."""
import os
import signal

import pytest
from conftest import wait_until

TWO_PEOPLE = "gridgames tictactoe -p keyboard -p keyboard"
PLAN = "say my plan was\nb2\nand then c3"


@pytest.fixture(params=["screen", "plain", "words"])
def display(request, user):
    """The options that choose it."""
    if request.param == "screen":
        user.needs("curses")
    user.write(f"{request.param}.ini", f"[gridgames]\ndisplay = {request.param}\n")
    return f"-c {request.param}.ini"


def paste(terminal, text):
    """tmux marks it only if the program has asked for that."""
    terminal.tmux("set-buffer", text)
    terminal.tmux("paste-buffer", "-p")


def test_a_paste_is_one_line_that_can_be_mended(user, terminal, display):
    terminal.type(f"{TWO_PEOPLE} {display} --record r; echo status $?")
    terminal.expect("Where do you")
    paste(terminal, PLAN + "\r\n")
    terminal.expect("say my plan was b2 and then c3")
    terminal.keys("C-u")
    paste(terminal, "?")
    terminal.keys("BSpace")
    paste(terminal, "\n\ta1\033[D\004\nö")
    terminal.keys("BSpace", "Enter")
    terminal.expect("A1.")
    terminal.keys("C-d")
    terminal.expect("status")
    assert user.read_records("r")[0]["moves"] == [[1, "A1"]]


def test_a_guest_and_its_host_paste_one_line(party, display):
    host, guest = party.at_terminals(f"tictactoe first=2 {display}",
                                     display.replace(" ", " ../"))
    guest.expect("Where do you")
    for one, other, text in [(guest, host, "say try\nb2"), (host, guest, "say or\na1")]:
        paste(one, text)
        one.keys("Enter")
        other.expect(text[4:].replace("\n", " "))


@pytest.mark.parametrize("end", ["C-d", "C-c", "C-z", signal.SIGTERM, signal.SIGQUIT])
def test_the_shell_gets_its_terminal_back(user, terminal, display, end):
    user.write("play", f"echo $$ > pid; ulimit -c 0; exec {TWO_PEOPLE} {display}")
    user.write("shell", "set -m; trap : INT; stty -g > before; sh play; stty -g > after\n"
                        "stty sane; echo $((6*7)); head -n 1 > pasted; fg")
    terminal.type("sh shell")
    terminal.expect("Where do you")
    if isinstance(end, str):
        terminal.keys(end)
    else:
        os.kill(int((user.home / "pid").read_text()), end)
    terminal.expect("42")
    paste(terminal, "text\r")
    wait_until(lambda: user.shell("cat pasted || true").stdout)
    assert (user.home / "pasted").read_text() == "text\n"
    if (end, display) != (signal.SIGQUIT, "-c screen.ini"):  # curses gets no time to tidy up
        user.shell("cmp before after")


def test_pastes_are_marked_again_after_ctrl_z(user, terminal, display):
    terminal.type(f"{TWO_PEOPLE} {display}")
    terminal.expect("Where do you")
    terminal.keys("C-z")
    terminal.expect("Stopped")
    terminal.type("fg")
    terminal.expect("Where do you" if "screen" in display else "fg\ngridgames")
    terminal.type("a1")
    terminal.expect("A1.")
    paste(terminal, PLAN)
    terminal.expect("say my plan was b2 and then c3")


def test_a_menu_takes_a_paste_only_as_a_value(user, terminal):
    user.needs("curses")
    user.needs("gnutls")
    terminal.type("TERM=xterm-256color gridgames")
    terminal.expect("Join a friend")
    paste(terminal, "\n q")
    terminal.click("Join a friend")
    terminal.expect("Paste or type")
    paste(terminal, "\nq:1/AB-\nCD\n")
    assert "Paste or type" in terminal.expect("q:1/AB- CD")
