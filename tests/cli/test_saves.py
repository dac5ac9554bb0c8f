"""Saving and resuming a game."""
import json
import os
import signal

import pytest
from conftest import SOURCE, Terminal, lines, wait_until

FLEETS = "A1-C1 A2-D2 A5-C5 E1-E4 "
FIRST_WINS = FLEETS + "A5 A3 B5 B3 C5 C3 E1 D3 E2 A4 E3 B4 E4 "


def autosaves(user):
    return sorted((user.home / ".local/state/gridgames").glob("*.save"))


def test_a_save_brings_back_the_position_the_names_and_the_series(user):
    user.run("battleship first=1 -p Mum=keyboard -p keyboard",
             lines(FIRST_WINS + FLEETS + "A5 A3 save_my_game B5 quit"))
    assert (user.home / "my game").stat().st_mode & 0o777 == 0o600
    done = user.run("resume 'my game' --record r", lines("B5 B3 C5 C3 E1 D3 E2 A4 E3 B4 E4"))
    assert "Mum: 1, Player 2: 0" in done.stdout and "Mum wins the series!" in done.stdout
    user.run("replay --check r 'my game'")


@pytest.mark.parametrize("ending", ["quit", signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_every_move_is_saved_at_a_terminal(user, terminal, ending):
    terminal.type("sh -c 'echo $$ > pid; exec gridgames tictactoe -p keyboard -p keyboard'")
    terminal.expect("Where do you")
    for move in ("A1", "B1", "A2"):
        terminal.type(move)
    wait_until(lambda: any('"A2"' in path.read_text() for path in autosaves(user)))
    pid = int((user.home / "pid").read_text())
    if ending == "quit":
        terminal.type("quit")
    else:
        os.kill(pid, ending)
    wait_until(lambda: not user.process_state(pid))
    assert "X has won!" in user.run("resume", lines("B2 A3")).stdout
    assert not autosaves(user) and "no unfinished" in user.run("resume", status=1).stderr


def test_two_games_at_once_keep_both(user, terminal):
    other = Terminal(user)
    try:
        for window, move in ((terminal, "A1"), (other, "C3")):
            window.type("gridgames tictactoe -p keyboard -p keyboard --seed 1; echo status $?")
            window.expect("Where do you")
            window.type(move)
        wait_until(lambda: len(autosaves(user)) == 2)
        user.run("resume", status=1)
        assert "another terminal" in user.run(f"resume {autosaves(user)[0]}", status=1).stderr
        for window in (terminal, other):
            window.type("quit")
            window.expect("status 0")
    finally:
        other.close()
    openings = {user.records("resume", "resign\n")[0]["moves"][0][1] for _ in range(2)}
    assert openings == {"A1", "C3"}


def test_a_command_in_a_foreign_save_runs_only_by_consent(user):
    bot = user.bot(first="touch ran")
    user.run(f"tictactoe -p keyboard {bot}", lines("C3 save_s save quit"))
    (user.home / "ran").unlink()
    for answer in ("", "no\n", "C2\n"):
        assert "would run: sh bot" in user.run("resume s", answer, status=1).stderr
    assert not (user.home / "ran").exists()
    assert "bot (O) has won!" in user.run("resume s --log l", lines("yes C2 B3")).stdout
    assert "bot > played 1 C3" in (user.home / "l").read_text()
    assert "would run" not in user.run("resume", "quit\n").stderr


@pytest.mark.parametrize("spoil, cause", [
    (lambda text: text[:80], "damaged"), (lambda text: "", "damaged"),
    (lambda text: "hello\n", "not valid JSON"),
    (lambda text: text.replace('"version":1', '"version":2'), "newer"),
    (lambda text: text.replace('"played":0', '"played":7'), "damaged"),
    (lambda text: text.replace('"B1"', '"A1"'), "not legal"),
    (lambda text: text.replace('"plugin":"keyboard"', '"plugin":"gone"'), "not installed")])
def test_a_damaged_save_is_left_as_it_is(user, spoil, cause):
    user.run("tictactoe -p keyboard -p keyboard", lines("A1 B1 save quit"))
    (path,) = autosaves(user)
    assert json.loads(path.read_text())["sitting"]["version"] == 1
    damaged = spoil(path.read_text())
    path.write_text(damaged)
    error = user.run("resume", status=1).stderr
    assert cause in error and str(path) in error and path.read_text() == damaged


def test_the_command_that_save_shows_works(user):
    out = user.run("tictactoe -p keyboard -p keyboard", lines("A1 save_Mum's_game quit")).stdout
    command = out.split('Saved. "')[1].split('" goes on')[0]
    assert "X has won!" in user.shell(command, lines("B1 A2 B2 A3")).stdout


def test_saving_never_destroys_another_file_or_costs_a_turn(user):
    user.write("thesis", "years of work")
    out = user.run("tictactoe -p keyboard -p keyboard",
                   lines("save_thesis save_no/where A1 B1 A2 B2 A3")).stdout
    assert "not a saved game" in out and "Cannot save" in out and "X has won!" in out
    assert (user.home / "thesis").read_text() == "years of work"


TWO = "tictactoe -p keyboard -p keyboard"
X_WINS = "A1 B1 A2 B2 A3 "


def endings(path):
    return [json.loads(line)["end"] for line in path.read_text().splitlines()]


def test_a_game_that_could_not_be_recorded_is_recorded_after_resume(user):
    user.run("match tictactoe -p ai -p random -n 50 --record r")
    error = user.shell(f"ulimit -f 8; gridgames {TWO} --record r", lines(X_WINS), status=1).stderr
    assert "cannot write the record" in error and "will record it" in error
    user.shell("ulimit -f 8; gridgames resume", status=1)
    assert "X has won!" in user.run("resume").stdout and not autosaves(user)
    assert endings(user.home / "r") == ["rules"] * 51


def test_a_game_that_a_device_or_a_stream_refused_is_kept_too(user):
    user.shell(f"ln -s /dev/full r; gridgames {TWO} --record r", lines(X_WINS), status=1)
    user.shell("rm r; gridgames resume")
    assert endings(user.home / "r") == ["rules"]
    user.run(f"{TWO} --record - > /dev/full", lines(X_WINS), status=1)
    assert json.loads(user.run("resume").stdout)["winner"] == 1


def test_a_game_that_was_recorded_is_not_recorded_again(user, terminal):
    user.needs("curses")
    terminal.type(f"gridgames {TWO} best-of=3 --record r; echo status $?")
    terminal.expect("Where do you")
    for move in X_WINS.split():
        terminal.type(move)
    terminal.expect("Press Enter for the next game")
    terminal.type("quit")
    terminal.expect("status 0")
    assert "X wins the series!" in user.run("resume", lines(X_WINS)).stdout
    assert endings(user.home / "r") == ["rules"] * 2


def test_resume_goes_on_recording_from_any_folder(user):
    user.run(f"{TWO} --record r", lines("A1 B1 save quit"))
    user.shell("mkdir away; cd away; gridgames resume", lines("A2 quit"))
    user.run("resume --record other", lines("B2 quit"))
    user.run("resume", lines("A3"))
    assert endings(user.home / "r") == ["unfinished"] * 2
    assert endings(user.home / "other") == ["unfinished", "rules"]


def test_a_record_file_that_has_gone_does_not_strand_the_save(user):
    user.shell(f"mkdir usb; gridgames {TWO} --record usb/r; rm -r usb", lines("A1 B1 save quit"))
    assert "Give --record" in user.run("resume", status=1).stderr
    assert "X has won!" in user.run("resume --record r", lines("A2 B2 A3")).stdout


def test_a_foreign_save_chooses_no_record_file(user):
    user.run(f"{TWO} --record r", lines("A1 B1 save save_s quit"))
    user.shell(f"rm r; cp {autosaves(user)[0]} copy")
    assert str(user.home) not in (user.home / "s").read_text()
    user.run("resume copy", lines("A2 B2 A3"))
    assert not (user.home / "r").exists()


@pytest.mark.parametrize("output", ["--record g", "--record - > g", "--log g", "2> g"])
def test_saving_never_replaces_a_file_that_is_being_written(user, output):
    done = user.run(f"{TWO} {output}", lines("save_g save_./g " + X_WINS))
    assert (done.stdout + done.stderr).count("choose another name") == 2
    assert '"sitting"' not in (user.home / "g").read_text()


def test_saving_never_replaces_another_runs_empty_record_file(user):
    other = user.start(f"{TWO} --record g")
    assert other.stdout.readline()
    assert "choose another name" in user.run(TWO, lines("save_g quit")).stdout
    other.communicate(lines(X_WINS), timeout=60)
    assert endings(user.home / "g") == ["rules"]


def make_read_only(user):
    """Until the file that is returned is removed."""
    user.shell(f"{os.environ['TEST_CC']} -shared -fPIC {SOURCE}/tests/plugins/readonly.c -o ro.so")
    user.env["LD_PRELOAD"] = str(user.home / "ro.so")
    user.env["ASAN_OPTIONS"] = user.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
    return user.write("read-only", "")


def test_the_reason_for_not_saving_is_the_real_one(user):
    make_read_only(user)
    out = user.run(TWO, lines("save quit")).stdout
    assert f"Cannot save to {user.home}/.local/state/gridgames/: Read-only file system" in out
    assert "neither HOME" in user.shell(f"HOME= gridgames {TWO}", lines("save quit")).stdout


def test_resume_plays_in_a_read_only_home(user):
    user.run(TWO, lines("A1 B1 save quit"))
    running = user.start("resume")
    assert running.stdout.readline()
    make_read_only(user)
    assert "another terminal" in user.run(f"resume {autosaves(user)[0]}", status=1).stderr
    running.communicate("quit\n", timeout=60)
    for moves in ("A2 B2 A3", "B2 C1 C3"):
        out = user.run("resume --record r", lines(moves)).stdout
        assert "Read-only file system" in out and "X has won!" in out
    assert "2 games" in user.run("report r").stdout


def test_what_a_killed_game_has_left_is_cleared_away(user):
    user.run(TWO, lines("A1 save quit"))
    (save,) = autosaves(user)
    for ending in (".x7Qk2B", ".gridgames-draft", ".backup"):
        user.write(f"{save.parent}/0123456789abcdef.save{ending}", save.read_text())
    user.run("resume", "quit\n")
    assert {path.name for path in save.parent.iterdir()} == {
        save.name, "0123456789abcdef.save.backup"}


def test_a_kill_while_saving_leaves_no_draft(user):
    user.write("kill.c", "#include <signal.h>\nint fsync(int fd) { return fd + raise(SIGKILL); }")
    user.shell(f"mkdir usb; {os.environ['TEST_CC']} -shared -fPIC kill.c -o kill.so")
    user.shell("ASAN_OPTIONS+=:verify_asan_link_order=0 LD_PRELOAD=./kill.so "
               f"gridgames {TWO}; exit $?", lines("A1 save_usb/s"), status=128 + signal.SIGKILL)
    try:
        os.close(os.open(user.home / "usb", os.O_TMPFILE | os.O_WRONLY))
    except (AttributeError, OSError):  # here a draft needs a name, and goes with the next save
        user.run(TWO, lines("save_usb/s quit"))
    assert set(os.listdir(user.home / "usb")) <= {"s"}


def test_a_script_that_saves_over_another_game_keeps_both(user):
    for move in ("A1", "B2", "C3"):
        user.run(f"{TWO} --seed 1", lines(f"save_s {move} save_s quit"))
    user.run("resume s", lines("B1 save_s A2 save_s quit"))
    assert {path.name: user.read_records(path.name)[0]["moves"][0][1]
            for path in user.home.glob("s*")} == {"s.~1~": "A1", "s.~2~": "B2", "s": "C3"}


def test_saving_over_another_game_asks_first(user, terminal):
    user.run(TWO, lines("A1 save_s quit"))
    terminal.type(f"gridgames {TWO}")
    terminal.expect("Where do you")
    for line in ("B2", "save s", "no"):
        terminal.type(line)
    assert "s holds another saved game" in terminal.expect("Nothing was saved")
    assert '"A1"' in (user.home / "s").read_text()
    for line in ("save s", "yes", "C3", "save s"):
        terminal.type(line)
    wait_until(lambda: '"C3"' in (user.home / "s").read_text())
