"""Streaks, ladders, names and past games, and the file that keeps progress."""
import json
import re
import shutil

import pytest
from conftest import SOURCE, lines, wait_until
from test_home import pick, select
from test_puzzles import own_moves, puzzles, wrong_move

STATE = ".local/state/gridgames"
FILE = STATE + "/progress.json"
RULES = "tictactoe seats=2 line=3"
# The weakest computer takes the first free cell, and so loses to these.
WIN = "C3 B3 A3"
# A whole day lies between these two time zones, at any hour.
YESTERDAY, TODAY = "<-12>12", "<+12>-12"


def progress(user, name=""):
    return json.loads((user.home / FILE).read_text())["people"][name]


def solve_daily(user, before="", game="tictactoe", options=""):
    (puzzle,) = puzzles(user, f"{game} --daily {options}")
    before = before.replace("WRONG", wrong_move(user, game, puzzle))
    typed = lines(f"{before} {own_moves(puzzle)}")
    out = user.run(f"puzzle {game} --daily {options}", typed).stdout
    assert not any(move in out.splitlines()[-1] for move in puzzle["line"] if len(move) > 1)
    return out.splitlines()[-1]


def set_last_day(user, day):
    data = json.loads((user.home / FILE).read_text())
    data["people"][""]["streak"]["last"] = day
    user.write(FILE, json.dumps(data))


def test_the_streak_grows_by_one_a_day_and_ends_after_a_gap(user):
    user.env["TZ"] = YESTERDAY
    assert solve_daily(user, "WRONG").endswith("Tic-tac-toe: solved at try 2, streak 1")
    assert solve_daily(user).endswith("solved at try 2, streak 1")
    assert solve_daily(user, game="connectfour").endswith("first try, streak 1")
    user.env["TZ"] = TODAY
    assert solve_daily(user).endswith("first try, streak 2")
    assert solve_daily(user, options="--name Dad").endswith("streak 1")
    set_last_day(user, "2020-01-01")
    assert solve_daily(user, game="connectfour").endswith("streak 1")
    assert progress(user)["streak"]["longest"] == 2


def test_help_or_another_day_makes_no_streak_even_after_leaving(user):
    user.run("puzzle tictactoe --daily", "hint\n")
    assert solve_daily(user).endswith("solved at the first try, with help")
    user.run("puzzle connectfour --daily", "solution\n")
    assert solve_daily(user, game="connectfour").endswith("given up")
    solve_daily(user, game="gomoku", options="--daily=2020-01-01")
    assert "streak" not in progress(user)


def test_the_daily_fleet_is_taken_up_again_and_counts_once(user, terminal):
    (daily,) = puzzles(user, "battleship --daily")
    (game,) = user.records(f"battleship seats=1 -p ai:expert --seed {daily['seed']}")
    shots = [move[1] for move in game["moves"]]
    for typed, last in ((shots[:2] + ["quit"], "Saved."),
                        (shots[2:] + [""], f"{len(shots)} moves, par {len(shots)}, streak 1"),
                        (["resign", "yes", ""], "Result: given up")):
        terminal.type("clear; gridgames puzzle battleship --daily --plain; echo status $?")
        terminal.expect("Where do you")
        for line in typed[:-1]:
            terminal.type(line)
        if not typed[-1]:
            terminal.expect("Press Enter to leave")
        terminal.type(typed[-1])
        assert last in terminal.expect("status 0")
    assert progress(user)["streak"]["days"] == 1


@pytest.fixture
def first_cell(user):
    """An ai of ten strengths, all of which take the first legal move."""
    user.build_plugin("tests/plugins/first_cell.c", "ai")
    user.shell("mkdir -p .local/share/gridgames && ln -s ~/plugins .local/share/gridgames")


def play(terminal, arguments, moves):
    terminal.type(f"clear; gridgames {arguments} --plain; echo status $?")
    terminal.expect("Where do you")
    for move in moves.split():
        terminal.type(move)
    screen = terminal.expect("play again?")
    terminal.type("no")
    terminal.expect("status 0")
    return screen


def beaten(user, name=""):
    return len(progress(user, name).get("ladders", {}).get(RULES, []))


def test_which_wins_are_steps(user, terminal, first_cell):
    mum = "tictactoe -p Mum=keyboard -p "
    assert "has strength 2 of 10" in play(terminal, mum + "ai:1", WIN)
    play(terminal, mum + "ai:easy", WIN)
    play(terminal, "tictactoe --from 'C3 A1' -p Mum=keyboard -p ai:9", "B3 A3")
    assert beaten(user, "Mum") == 1
    assert "has strength 3 of 10" in play(terminal, mum + "ai:expert", WIN)
    assert "has strength 2 of 10" in play(terminal, "tictactoe -p keyboard -p ai:1", WIN)


@pytest.mark.parametrize("help", ["suggest", "B2 undo"])
def test_a_win_with_help_is_marked_and_is_no_step_streak_or_best_game(
        user, terminal, first_cell, help):
    game = "tictactoe -p keyboard -p ai:5"
    terminal.type(f"clear; gridgames {game} --plain")
    terminal.expect("Where do you")
    for line in f"C3 {help} quit".split():
        terminal.type(line)
    terminal.expect("Saved.")
    assert "with help" in play(terminal, "resume", "B3 A3")
    (row,) = user.json("stats")["results"]
    assert [row[key] for key in ("wins", "helped_wins", "streak", "longest_streak")] == [1, 1, 0, 0]
    assert row["best"] is None and not (user.home / FILE).exists()
    assert "Wins with help: 1" in user.run("stats").stdout


def test_taking_back_your_own_ship_is_no_help(user):
    (game,) = user.records("battleship first=1 best-of=1", lines("a1_right undo random resign"))
    assert "helped" not in game


def test_a_family_s_evening(user, terminal, first_cell):
    user.needs("curses")
    terminal.type("gridgames")
    for name in ("Dad", "Mum"):
        pick(terminal, "Who is playing?", "A new name")
        terminal.type(name)
        terminal.expect(f" {name} ")
    pick(terminal, "Ladder", "Tic-tac-toe")
    terminal.expect("Ladder: strength 1 of 10")
    for move in WIN.split():
        terminal.type(move)
    terminal.expect("Press Enter to leave")
    terminal.keys("Enter")
    terminal.expect("has strength 2 of 10")
    terminal.keys("Enter")
    terminal.expect("Ladder: strength 2 of 10")
    for line, answer in (("B2", "plays A1"), ("suggest", "just for fun")):
        terminal.type(line)
        terminal.expect(answer)
    terminal.type("quit")
    terminal.expect("Gomoku")
    terminal.keys("BSpace")
    pick(terminal, "Who is playing?", "Dad")
    assert "Continue" not in terminal.expect("Welcome!")
    pick(terminal, "Who is playing?", "Mum", "Ladder", "Tic-tac-toe")
    assert "plays A1" in terminal.expect("just for fun")
    for line in ("resign", "yes", "no"):
        terminal.type(line)
    assert re.search(r"Tic-tac-toe +■·{9} 1", terminal.expect("Gomoku"))
    terminal.keys("BSpace")
    terminal.expect("Tic-tac-toe: Your next opponent on the ladder has strength 2")
    pick(terminal, "Past games")
    assert re.search(r"\(2\): lost.*Mum, Computer \(1\): won", terminal.expect(": won"), re.S)
    terminal.keys("BSpace")
    pick(terminal, "Who is playing?", "Dad", "Past games")
    terminal.expect("no results yet")
    terminal.keys("Enter")
    pick(terminal, "Play", "Tic-tac-toe")
    select(terminal, "Name")
    assert re.search(r"Name +◄ Dad", terminal.screen())
    terminal.keys("Right")
    terminal.expect("◄ Mum")
    assert (beaten(user, "Mum"), beaten(user, "Dad")) == (1, 0)


def test_a_draw_is_a_step_only_at_the_top(user, terminal, first_cell):
    draw = "B1 A2 C2 A3 C3"
    for steps, after in ((8, 8), (9, 10)):
        people = {"": {"ladders": {RULES: [0] * steps}}}
        user.write(FILE, json.dumps({"version": 1, "people": people}))
        assert "draw" in play(terminal, "tictactoe -p keyboard -p ai:10", draw)
        assert beaten(user) == after


def test_a_solitaire_s_ladder_has_a_par(user, terminal):
    user.needs("curses")
    user.write("a.ini", "[game alone]\nplugin = battleship\nplayers = keyboard\n")
    (game,) = user.records("alone -c a.ini -p ai:1 --seed 4")
    terminal.type("gridgames -c a.ini --seed 4")
    pick(terminal, "Ladder", "Alone")
    terminal.expect(f"Par: {len(game['moves'])} moves")
    for move in game["moves"]:
        terminal.type(move[1])
    terminal.expect("Press Enter to leave")
    assert len(progress(user)["ladders"]["battleship seats=1"]) == 1


def test_the_history_of_release_1_1_gives_its_names_and_games(user, terminal):
    user.needs("curses")
    old = next((SOURCE / "tests/frozen/1.1.0").rglob("history.jsonl"))
    games = [json.loads(line) for line in old.read_text().splitlines()]
    user.write(STATE + "/history.jsonl", old.read_text())
    terminal.resize(100, 60)
    terminal.type("gridgames")
    pick(terminal, "Past games")
    assert len(re.findall(r"\d{4}-\d\d-\d\d \d\d:", terminal.expect("─ Past games"))) == len(games)
    terminal.keys("BSpace")
    pick(terminal, "Who is playing?")
    names = {seat["player"] for game in games for seat in game["history"]["seats"]
             if seat["person"] and seat["labelled"]}
    assert names and all(name in terminal.expect("A new name") for name in names)


def test_a_long_history_is_listed_from_its_end(user, terminal):
    user.needs("curses")
    play(terminal, "tictactoe -p Mum=keyboard -p keyboard", "A1 B1 A2 B2 A3")
    path = user.home / STATE / "history.jsonl"
    line = path.read_text()
    path.write_text("junk\n".join(line.replace('"number":1,', f'"number":{number},')
                                  for number in range(1, 5001)))
    assert path.stat().st_size > 2 << 20
    assert "Game 17," in user.run("replay --number 17").stdout
    terminal.type("gridgames")
    pick(terminal, "Past games")
    terminal.expect("Mum has won")
    terminal.keys("Up")
    terminal.expect("> Earlier games")
    terminal.keys("Enter")
    terminal.expect("> Tic-tac-toe")
    terminal.keys("Enter")
    pick(terminal, "Replay")
    terminal.expect("Game 4950,")


# ---- The file ----

def solve_one(user, name=""):
    (puzzle,) = puzzles(user, "tictactoe --moves 2 --seed 1")
    return f"puzzle tictactoe --moves 2 --seed 1 -n 1 {name}", lines(own_moves(puzzle))


def solved(user):
    return progress(user)["puzzles"][RULES]["solved"]


def test_programs_at_the_same_time_lose_nothing(user):
    command, moves = solve_one(user)
    programs = [user.start(command) for _ in range(8)]
    for program in programs:
        program.stdin.write(moves)
    for program in programs:
        program.stdin.close()
    assert [program.wait() for program in programs] == [0] * 8 and solved(user) == 8


def test_a_kill_keeps_what_was_done(user):
    command, moves = solve_one(user)
    program = user.start(command.replace("-n 1", ""))
    program.stdin.write(moves)
    program.stdin.flush()
    wait_until(lambda: "Solved!" in program.stdout.readline())
    program.kill()
    assert solved(user) == 1 and (user.home / FILE).stat().st_mode & 0o77 == 0


def test_a_full_disk_still_takes_progress(user):
    user.needs_sandbox()
    if "--size" not in user.shell("bwrap --help").stdout:
        pytest.skip("this bubblewrap cannot limit a disk")
    command, moves = solve_one(user)
    user.write("moves", moves)
    user.write("script", f"""gridgames {command} <moves
        for round in 1 2 3; do cat /dev/zero >>small/filler; gridgames {command} <moves; done
        cp small/gridgames/progress.json {FILE}""")
    user.shell(f"mkdir -p small {STATE}")
    user.env["XDG_STATE_HOME"] = str(user.home / "small")
    done = user.shell("bwrap --dev-bind / / --size 200000 --tmpfs $PWD/small sh script")
    assert "No space" in done.stderr and "cannot keep" not in done.stdout and solved(user) == 4


def test_a_step_that_cannot_be_written_keeps_its_game_until_it_can(user, terminal, first_cell):
    blocker = user.home / (FILE + ".gridgames-draft")
    blocker.mkdir(parents=True)
    assert "cannot keep your progress" in play(terminal, "tictactoe -p keyboard -p ai:9", WIN)
    blocker.rmdir()
    (save,) = (user.home / STATE).glob("*.save")
    shutil.copy(save, user.home / "copy")
    for _ in range(2):  # as after a kill just before the save is removed
        shutil.copy(user.home / "copy", save)
        terminal.type("clear; gridgames resume --plain; echo status $?")
        terminal.expect("play again?")
        terminal.type("no")
        terminal.expect("status 0")
        assert beaten(user) == 1 and not save.exists()


@pytest.mark.parametrize("text, is_replaced", [
    ("{broken", True), ('{"version":2}', False),
    ('{"version":1,"people":{"days":{"streak":{"days":"9"}}}}', True)])
def test_a_file_that_cannot_be_read_is_kept(user, text, is_replaced):
    user.write(FILE, text)
    assert "progress.json" in user.run("puzzle tictactoe", "quit\n").stdout
    assert "progress.json" in user.run(*solve_one(user)).stdout
    assert (user.home / (FILE + ".~1~" * is_replaced)).read_text() == text
    assert not is_replaced or solved(user) == 1
