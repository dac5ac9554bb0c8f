"""The history, `stats`, and `replay` alone."""
import json
import stat

import pytest
from conftest import Terminal, lines, wait_until
from test_saves import make_read_only

FILE = ".local/state/gridgames/history.jsonl"
TWO = "tictactoe -p Mum=keyboard -p Dad=keyboard"
GAMES = {"quick": "A1 B1 A2 B2 A3", "slow": "A1 B1 A2 B2 C1 C2 A3", "lost": "C1 B1 A2 B2 A3 B3",
         "drawn": "B2 A1 A2 C2 B1 B3 C1 A3 C3", "given": "A1 resign yes"}


def play(terminal, *games, before="", arguments=TWO):
    """Plays the games one after another, and returns all that was shown."""
    terminal.type(f"clear; ({before} gridgames {arguments} --plain); echo status $?")
    terminal.expect("Where do you")
    terminal.keys("-l", lines(" yes ".join(GAMES[game] for game in games) + " no"))
    terminal.expect("status 0")
    return terminal.screen("-J", "-S", "-")


def counts(user, arguments=""):
    return {row["player"]: [row[key] for key in ("wins", "draws", "losses")]
            for row in user.json("stats " + arguments)["results"]}


def test_results_streaks_and_the_best_game(user, terminal):
    out = play(terminal, "slow", "quick", "given", "drawn", "lost", "slow")
    assert "All games so far - Mum (X): 4, Dad (O): 1, Draws: 1" in out
    assert stat.S_IMODE((user.home / FILE).stat().st_mode) == 0o600
    assert user.run(f"replay --check {FILE}").stdout.startswith("6 games")
    mum, dad = user.json("stats")["results"]
    assert mum.pop("best").items() > {"score": 1, "moves": 3}.items()
    assert mum == {
        "name": "tictactoe", "game": "tictactoe", "player": "Mum", "opponents": ["Dad"],
        "options": {"size": "3", "line": "3", "symbols": "X,O,A"},
        "wins": 4, "helped_wins": 0, "draws": 1, "losses": 1, "streak": 1, "longest_streak": 3}
    assert (dad["wins"], dad["streak"], dad["longest_streak"]) == (1, 0, 1)
    assert "Mum against Dad 4 1 1 1 3 3 moves" in " ".join(user.run("stats").stdout.split())
    assert counts(user, "--name mum") == {"Mum": [4, 1, 1]}


def test_one_opponent_has_one_row_and_other_rules_another(user, terminal):
    for game in ("tictactoe -p keyboard -p ai", "tictactoe -p keyboard -p ai:hard",
                 "tictactoe -p keyboard -p ai:easy", "tictactoe size=4 -p keyboard -p ai",
                 "battleship-classic"):
        terminal.type(f"clear; gridgames {game} --plain; echo status $?")
        terminal.expect("Where do you")
        terminal.keys("-l", lines("resign yes no"))
        terminal.expect("status 0")
    assert [(row["opponents"], row["options"]["size"], row["losses"], row["best"])
            for row in user.json("stats tictactoe")["results"]] == [
        (["ai:hard"], "3", 2, None), (["ai:easy"], "3", 1, None), (["ai:hard"], "4", 1, None)]
    assert counts(user, "battleship") == counts(user, "battleship-classic") == {
        "keyboard": [0, 0, 1]}
    assert "no results yet" in user.run("stats battleship-duel").stdout
    assert "did you mean" in user.refusal("stats tictactoo")


def test_results_keep_their_game_when_its_name_goes_to_another(user, terminal):
    user.write("old.ini", "[game gomoku]\nplugin = tictactoe\nsize = 9\nline = 5\n")
    for arguments in ("gomoku -c old.ini", "gomoku exact=yes"):
        play(terminal, "given", arguments=arguments + " first=1 -p keyboard -p keyboard")
    assert "Tic-tac-toe (Board size: 9; In a row to win: 5)" in user.run("stats").stdout
    assert "Gomoku (Exactly five: Yes)" in user.run("stats -c old.ini").stdout


def test_only_a_person_at_a_terminal_makes_history(user, terminal):
    user.run(TWO, lines(GAMES["quick"]))
    user.write("a.ini", "[gridgames]\nhistory = no\n")
    play(terminal, "quick", arguments=TWO + " -c a.ini")
    terminal.type("clear; gridgames tictactoe -p ai -p ai --plain; echo done $?")
    terminal.expect("done 0")
    assert not (user.home / FILE).exists() and user.json("stats") == {"results": []}
    assert "switched off" in user.run("stats -c a.ini").stdout


def test_replay_alone_shows_the_last_game(user, terminal):
    assert "no game yet" in user.refusal("replay")
    assert "missing" in user.refusal("replay --check")
    play(terminal, "quick", "lost")
    first, last = (user.home / FILE).read_text().splitlines(True)
    user.write(FILE, first * 5000 + last + last[:50])
    out = user.run("replay").stdout
    assert "Dad (O) has won!" in out and out.count("has won") == 1


def test_damage_costs_only_the_damaged_lines(user, terminal):
    play(terminal, "quick", "lost")
    first, last = (user.home / FILE).read_bytes().splitlines(True)
    user.write(FILE, first + b"junk\n\0\0\n" + first + last + last[:50])
    assert "history.jsonl:2: damaged lines, left out: 3" in user.run("stats").stderr
    play(terminal, "drawn")
    assert counts(user)["Mum"] == [1, 1, 1]


def test_a_record_from_elsewhere_is_left_out_with_a_warning(user, terminal):
    play(terminal, "quick")
    before = counts(user)
    user.run(f"match tictactoe -p random -p random -n 2 --record - >> {FILE}")
    assert counts(user) == before
    assert 'valid field "history": 2' in user.run("stats").stderr


def test_a_game_that_the_file_cannot_take_waits_and_counts(user, terminal):
    play(terminal, *["quick"] * 4)
    whole = (user.home / FILE).read_text()
    assert 1700 < len(whole) < 2048
    out = play(terminal, "lost", before="ulimit -f 2;")
    assert "too large" in out and "still counts" in out
    assert (user.home / FILE).read_text() == whole and counts(user)["Mum"] == [4, 0, 1]
    assert "Dad (O) has won!" in user.run("replay").stdout
    play(terminal, "drawn")
    assert [json.loads(line)["winner"] for line in (user.home / FILE).open()] == [1] * 4 + [2, None]
    assert not (user.home / (FILE + ".waiting")).exists()


def test_a_game_that_can_be_kept_nowhere_stays_saved(user, terminal):
    blocked = [user.home / name for name in (FILE, FILE + ".waiting")]
    for path in blocked:
        path.mkdir(parents=True)
    assert "stays saved" in play(terminal, "quick")
    for path in blocked:
        path.rmdir()
    terminal.type("clear; gridgames resume --plain; echo done $?")
    terminal.expect("play again?")
    assert counts(user)["Mum"] == [1, 0, 0]


def test_a_finished_game_that_is_resumed_is_not_added_again(user, terminal):
    user.needs("curses")
    terminal.type(f"gridgames {TWO} best-of=3; gridgames resume --plain")
    terminal.expect("Where do you")
    terminal.keys("-l", lines(GAMES["quick"] + " quit"))
    terminal.expect("Game 2, best of 3")
    assert (user.home / FILE).read_text().count("\n") == 1


def test_games_at_two_terminals_are_all_kept(user, terminal):
    other = Terminal(user)
    try:
        for window in (terminal, other):
            window.type(f"gridgames {TWO} --plain --seed 1; echo status $?")
            window.expect("Where do you")
        for window in (terminal, other):
            window.keys("-l", lines(" yes ".join([GAMES["quick"]] * 40) + " no"))
        wait_until(lambda: all("status 0" in window.screen() for window in (terminal, other)))
    finally:
        other.close()
    assert counts(user)["Mum"] == [80, 0, 0]


@pytest.mark.parametrize("name", ["stats", "tictactoe-party"])
def test_a_preset_from_before_keeps_a_name_that_is_now_taken(user, name):
    user.write("a.ini", f"[game {name}]\nplugin = tictactoe\nsize = 4\nfirst = 1\n")
    (record,) = user.records(f"play {name} -c a.ini", "quit\n")
    assert record["players"] == ["keyboard", "ai"]
    assert record["options"]["line"] == "4"


def test_a_game_that_could_be_kept_nowhere_is_tried_again_on_leaving(user, request):
    read_only = make_read_only(user)
    terminal = request.getfixturevalue("terminal")
    terminal.type(f"gridgames {TWO} --plain; echo status $?")
    terminal.expect("Where do you")
    terminal.keys("-l", lines(GAMES["quick"]))
    terminal.expect("play again?")
    read_only.unlink()
    terminal.type("no")
    terminal.expect("status 0")
    assert counts(user)["Mum"] == [1, 0, 0]
    assert "no unfinished" in user.run("resume", status=1).stderr
