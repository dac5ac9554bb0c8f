"""Matches and tournaments: schedules, totals, and losing nothing."""
import json
import math
import os
import signal
from collections import Counter

import pytest
from conftest import wait_until

MATCH = "match tictactoe -p random -p ai:easy"
FOUR = "-p a=random -p b=random -p c=ai:easy -p d=ai"


def test_two_players_keep_their_seats_and_take_turns_to_open(user):
    records = user.records(MATCH + " --seed 7")
    assert [record["number"] for record in records] == list(range(1, 101))
    assert [record["first"] for record in records] == [1, 2] * 50
    assert {tuple(record["players"]) for record in records} == {("random", "ai:easy")}
    assert len({str(record["moves"]) for record in records}) > 90
    assert {record["first"] for record in user.records(MATCH + " first=2")} == {2}


@pytest.mark.parametrize("seats", range(2, 6))
def test_each_round_gives_everybody_every_seat_and_one_opening(user, seats):
    user.build_plugin("tests/plugins/everything.c", "everything", "-DFIXED_OPENER=false")
    orders = math.factorial(seats) if seats > 2 else 1
    records = user.records(f"match everything -n {orders * seats} " + "-p random " * seats)
    for start in range(0, len(records), seats):
        games = records[start:start + seats]
        assert len({game["players"][game["first"] - 1] for game in games}) == seats
        assert seats == 2 or len({(seat, name) for game in games
                                  for seat, name in enumerate(game["players"])}) == seats * seats
    assert len({(*game["players"], game["first"]) for game in records}) == orders * seats


@pytest.mark.parametrize("arguments, pairings", [
    ("tictactoe", "ab ac ad bc bd cd"), ("tictactoe --gauntlet", "ab ac ad"),
    ("tictactoe seats=3", "abc abd acd bcd"), ("tictactoe-trio --gauntlet", "abc abd acd"),
    ("battleship seats=1", "a b c d")])
def test_pairings_take_turns(user, arguments, pairings):
    records = user.records(f"tournament {arguments} -n 2 {FOUR}")
    assert ["".join(sorted(record["players"])) for record in records] == pairings.split() * 2


@pytest.mark.parametrize("contest", [
    "match battleship -p ai -p random", "tournament tictactoe " + FOUR])
def test_jobs_and_shards_change_nothing(user, contest):
    contest += " -n 150 --seed 5"
    if contest.startswith("tournament"):
        contest += " " + user.bot()
    totals = user.json(contest + " --record one")
    assert user.json(contest + " -j 8 --record eight") == totals == user.json(contest + " -j 3")
    whole = (user.home / "one").read_text()
    assert (user.home / "eight").read_text() == whole
    shards = [record for i in (1, 2, 3) for record in user.records(f"{contest} --shard {i}/3")]
    assert sorted(shards, key=lambda record: record["number"]) == [
        json.loads(line) for line in whole.splitlines()]
    assert user.json("report one") == totals


def test_totals_agree_with_the_records(user):
    records = user.records(MATCH + " --seed 2")
    totals = user.json(MATCH + " --seed 2")
    winners = Counter(record["winner"] for record in records)
    first = totals["players"][0]
    assert [first["wins"], first["draws"], first["losses"]] == [winners[n] for n in (1, None, 2)]
    moves = sum(move[0] == 1 for record in records for move in record["moves"])
    assert first["moves_mean"] == pytest.approx(moves / 100)
    assert totals["seed"] == "2" and totals["elo"] < 0 < totals["margin"] and totals["los"] < 0.5


def test_a_shard_in_which_one_player_always_opens_gets_no_ratings(user):
    for command in (MATCH + " --seed 1 --shard 1/2 --record r", "report r"):
        done = user.run(command)
        assert "random opened 50 of their games, and ai:easy 0" in done.stderr
        assert "Elo" not in done.stdout and "LOS" not in done.stdout
        result = user.json(command)
        assert (result["elo"], result["margin"], result["los"]) == (None, None, None)
    result = user.json(f"tournament tictactoe {FOUR} --seed 1 --shard 1/4")
    assert [player["elo"] for player in result["players"]] == [None] * 4


@pytest.mark.parametrize("arguments, is_warned", [
    ("--shard 1/3", False), ("-n 101", False), ("first=random", False), ("first=2", True),
    ("-p random -n 7", False)])
def test_other_runs_keep_their_ratings(user, arguments, is_warned):
    done = user.run(f"{MATCH} --seed 1 {arguments}")
    assert "Elo" in done.stdout and ("first move" in done.stderr) == is_warned


def test_the_tables(user):
    out = user.run(f"tournament tictactoe --seed 1 {FOUR}").stdout
    assert out.splitlines()[3].startswith("1  d") and "each row against each column" in out
    ratings = [player["elo"] for player in user.json(f"tournament tictactoe {FOUR}")["players"]]
    assert sum(ratings) == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("players, verdict", [
    ("-p ai -p random", "H1"), ("-p random -p ai", "H0"), ("size=5 -p ai -p ai", "H0")])
def test_sprt_stops_at_the_same_game_with_any_jobs(user, players, verdict):
    command = f"match tictactoe {players} --sprt 0,10 -n 100000 --seed 1"
    result = user.json(command + " --record r")
    assert result["sprt"]["verdict"] == verdict and 10 < result["games"] < 1000
    assert user.json(command + " -j 4") == result == user.json(command + " --record r --resume")
    assert len((user.home / "r").read_text().splitlines()) == result["games"]


def test_an_undecided_test_says_how_many_games_it_needs(user):
    command = "match tictactoe -p random -p random --sprt 0,10 --seed 1"
    more = user.json(command)["sprt"]["more_games"]
    assert 1000 < more < 20000 and f"about {more} more games" in user.run(command).stdout
    assert user.json(command + " -n 1000000")["sprt"]["more_games"] is None


def test_two_games_prove_nothing_and_a_hundred_are_no_certainty(user):
    assert "LOS >99.9%" in user.run("match tictactoe -p ai -p random --seed 1").stdout
    result = user.json(f"match tictactoe -n 2 -p random {user.bot('echo $id resign')}")
    assert result["margin"] is None and 0.5 < result["los"] < 0.9
    result = user.json(f"match tictactoe --paired {user.bot()} {user.bot()}")
    assert result["pairs"] == [0, 0, 50, 0, 0] and result["margin"] > 10


def test_what_is_undefined_is_null(user):
    draws = user.json("match tictactoe size=5 -p ai -p ai -n 4")
    assert (draws["elo"], draws["los"]) == (0, None)
    wins = user.json(f"match tictactoe -n 4 -p random {user.bot('echo $id resign')}")
    assert (wins["elo"], wins["margin"], wins["players"][0]["moves_mean"]) == (None, None, None)
    assert "nan" not in user.run("match tictactoe size=5 -p ai -p ai -n 1").stdout


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_endless_run_can_be_stopped_and_resumed(user, ending):
    path = user.home / "r"
    contest = f"match tictactoe -p random {user.bot()} -j 2"
    host = user.start(f"{contest} -n {2 ** 53} --record r --json")
    wait_until(lambda: path.exists() and path.stat().st_size > 20000)
    assert "another run" in user.run(MATCH + " --record r", status=1).stderr
    os.killpg(host.pid, ending)
    out, _ = host.communicate(timeout=60)
    before = user.json("report r")
    assert ending == signal.SIGKILL or json.loads(out) == before
    contest += f" -n {before['games'] + 50}"
    resumed = user.json(contest + " --record r --resume")
    assert resumed == user.json(f"{contest} --record unbroken --seed {before['seed']}")
    assert path.read_text() == (user.home / "unbroken").read_text()


@pytest.mark.parametrize("command", [MATCH, "battleship -p ai -p ai"])
def test_a_new_record_file_is_its_owners_alone(user, command):
    user.shell(f"umask 022; gridgames {command} --record r")
    assert (user.home / "r").stat().st_mode & 0o777 == 0o600


def test_a_full_disk_loses_nothing(user):
    done = user.shell(f"ulimit -f 8; gridgames {MATCH} --seed 3 --record r", status=1)
    assert "cannot write the record" in done.stderr and "torn" in user.run("report r").stderr
    assert user.json(MATCH + " --record r --resume") == user.json(MATCH + " --seed 3 --record all")
    assert (user.home / "r").read_text() == (user.home / "all").read_text()


@pytest.mark.parametrize("change", ["--seed 2", "size=4", "first=1", "-p random"])
def test_another_runs_file_is_refused_and_left_alone(user, change):
    user.run(MATCH + " --seed 1 --record r")
    before = user.write("r", (user.home / "r").read_text()[:-9]).read_text()
    assert "from another run" in user.refusal(f"{MATCH} {change} --record r --resume")
    assert (user.home / "r").read_text() == before


@pytest.mark.parametrize("before, after, difference", [
    ("", "--seed 2", "--seed: the file has 1, and this run has 2"),
    ("", "size=4 line=3", "size: the file has 3, and this run has 4"),
    ("", "seats=3", "seats: the file has 2, and this run has 3"),
    ("first=random", "", "first: the file has random, and this run has rotate"),
    ("--gauntlet", "", "--gauntlet: the file has yes, and this run has no"),
    ("", "-p random", "players: the file has ai, bot, bot#2, and this run has ai, bot, bot#2, r"),
    ("", "--timeout 4321", "bot, timeout: the file has 5000, and this run has 4321"),
    ("--timeout 4321", "", "bot, timeout: the file has 4321, and this run has 5000"),
    ("--clock 5+0.1", "--clock 5", "--clock: the file has 5+0.1, and this run has 5+0"),
    ("-p x=ai:easy", "-p x=ai", "x, level: the file has easy, and this run has hard"),
    ("-p 'x=pipe:sh bot'", "-p 'x=pipe:sh ./bot'", "x, command: the file has "),
])
def test_a_refused_resume_says_what_differs(user, before, after, difference):
    bot = user.bot()
    contest = f"tournament tictactoe -n 1 -p ai {bot} {bot} --seed 1 --record r "
    user.run(contest + before)
    (line,) = user.refusal(contest + after + " --resume").splitlines()[1:]
    assert line.startswith("  " + difference)


def test_a_refused_resume_names_another_game_or_other_players(user):
    user.run(MATCH + " --record r")
    assert "game: the file has tictactoe, and this run has battleship" in user.refusal(
        "match battleship -p random -p ai:easy --record r --resume")
    assert "has random, ai:easy, and this run has ai:easy, random" in user.refusal(
        "match tictactoe -p ai:easy -p random --record r --resume")


def test_a_plugin_that_crashes_is_named(user):
    user.build_plugin("tests/plugins/crasher.c", "crasher")
    done = user.run("match tictactoe -p random -p crasher -j 2 --record r", status=1)
    assert "game 3" in done.stderr and "plugin crasher" in done.stderr


def test_a_progress_bar_on_a_terminal(terminal):
    terminal.type(f"gridgames {MATCH} -n 10000000000")
    assert "/10000000000" in terminal.expect(" left")
    terminal.keys("C-c")
    assert " left" not in terminal.expect("Forfeits")


@pytest.mark.parametrize("arguments, cause", [
    ("match tictactoe -p ai", "too few players"),
    ("match tictactoe -p ai -p keyboard", "is a person"),
    ("match tictactoe -p ai -p pipe -j 2", "leave out -j"),
    ("match tictactoe -p pipe:- -p pipe", "cannot share"),
    ("match tictactoe -p pipe:- -p ai --record -", "needs a file"),
    (MATCH + " -n 0", "from 1 to"), (MATCH + " -j 257", "256"), (MATCH + " --timeout 0", "from 1"),
    (MATCH + " --shard 1/2", "needs --seed"), (MATCH + " --seed 1 --shard 3/2", "I/N"),
    (MATCH + " --seed 1 --shard 1/2 --sprt 0,5", "cannot go with"),
    (MATCH + " --sprt 5,0", "lower first"), (MATCH + " --sprt 0,nan", "lower first"),
    (MATCH + " -p ai --sprt 0,5", "two players"), (MATCH + " --resume", "needs --record"),
    (MATCH + " --gauntlet", "does not apply"),
    (f"tournament tictactoe {FOUR} -n {2 ** 53}", "2^53"),
    ("tournament tictactoe $(yes -- -prandom | head -257)", "256"),
])
def test_bad_usage_gets_its_cause(user, arguments, cause):
    assert cause in user.refusal(arguments)


def recorded_numbers(path):
    whole_lines = path.read_text().split("\n")[:-1] if path.exists() else []
    return [json.loads(line)["number"] for line in whole_lines]


def bot_that_stalls(user, number, pause=""):
    """Given `stall`, it never moves in that game. It notes each game that it begins."""
    user.run(f"match tictactoe -n {number} --seed 1 -p random {user.bot()} --log seeds")
    seed = [line.split()[-1] for line in (user.home / "seeds").open() if "> start" in line][-1]
    user.write("stall", "")
    user.write("bot", f"""while read -r word id ms move rest; do case $word in
        gridgames) echo ready ;;
        start) echo >> begun; {pause}
               if [ $move = {seed} ] && [ -e stall ]; then touch stalled; sleep 300; fi ;;
        go) echo "$id $move" ;;
        esac; done""")
    return "match tictactoe -p random -p 'bot=pipe:sh bot' --timeout 600000"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_skipped_games_do_not_hold_back_the_slow_ones_that_follow(user, ending):
    contest = bot_that_stalls(user, 1010, "[ -e slow ] && sleep 0.01;")
    user.run(contest + " -n 1000 --seed 1 --record r")
    user.write("slow", "")
    host = user.start(contest + " -n 10000 --record r --resume")
    wait_until(lambda: len(recorded_numbers(user.home / "r")) == 1009)
    os.kill(host.pid, ending)
    host.communicate(timeout=60)
    assert recorded_numbers(user.home / "r") == list(range(1, 1010))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("slow", [1, 3])
def test_games_that_overtook_a_slow_one_are_not_lost(user, ending, slow):
    contest = bot_that_stalls(user, slow, "sleep 0.05;") + " -n 12 -j 2"
    path, waiting = user.home / "r", user.home / "r.waiting"
    host = user.start(contest + " --seed 1 --record r --json")
    wait_until(lambda: recorded_numbers(waiting) == list(range(slow + 1, 13)))
    os.kill(host.pid, ending)
    out, _ = host.communicate(timeout=60)
    if ending != signal.SIGKILL:
        assert recorded_numbers(path) == [n for n in range(1, 13) if n != slow]
        assert json.loads(out) == user.json("report r")
    assert ("more games wait" in user.run("report r").stderr) == (ending == signal.SIGKILL)
    before = path.read_text()
    user.refusal(contest + " size=4 --record r --resume")
    assert path.read_text() == before
    user.shell("rm stall begun")
    resumed = user.json(contest + " --record r --resume")
    assert (user.home / "begun").read_text() == "\n" and not waiting.exists()
    assert resumed == user.json(contest + " --seed 1 --record unbroken")
    assert path.read_text() == (user.home / "unbroken").read_text()


def interrupt_with_a_gap(user, arguments, ending=signal.SIGINT):
    """Leaves out game 20 of 40."""
    contest = bot_that_stalls(user, 20, "sleep 0.02;") + " -n 40 -j 2 --seed 1 --record r"
    host = user.start(f"{contest} {arguments}")
    wait_until(lambda: len(recorded_numbers(user.home / "r.waiting")) == 20)
    os.kill(host.pid, ending)
    out, _ = host.communicate(timeout=60)
    (user.home / "stall").unlink()
    return contest, out


def test_a_sequential_test_counts_no_game_after_a_gap_and_loses_none(user):
    contest, out = interrupt_with_a_gap(user, "--sprt 0,1 --json")
    assert json.loads(out)["games"] == 19 and len(recorded_numbers(user.home / "r")) == 39
    assert user.json(contest + " --resume --sprt 200,2000")["sprt"]["verdict"] == "H0"
    assert len(recorded_numbers(user.home / "r")) == 39
    user.run(contest + " --resume")
    assert recorded_numbers(user.home / "r") == list(range(1, 41))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_another_run_on_the_file_loses_no_waiting_game(user, ending):
    interrupt_with_a_gap(user, "", ending)
    user.run(MATCH + " -n 1 --record r")
    assert recorded_numbers(user.home / "r") == [*range(1, 20), *range(21, 41), 1]
    assert not (user.home / "r.waiting").exists()


def test_another_file_of_that_name_is_left_alone(user):
    notes = user.write("r.waiting", "years of work")
    for resume in ("", " --resume"):
        assert "File exists" in user.run(MATCH + " --record r" + resume).stderr
    assert notes.read_text() == "years of work"


def test_the_waiting_games_of_a_deleted_file_are_not_taken_up(user):
    user.run(MATCH + " --seed 1 -n 5 --record r.waiting")
    assert user.json(MATCH + " --seed 1 -n 2 --record r --resume")["games"] == 2
    assert not (user.home / "r.waiting").exists()


def test_only_so_many_games_wait_for_a_slow_one(user):
    contest = bot_that_stalls(user, 1).replace("match", "tournament")
    host = user.start(contest + " -p ai:easy -p random -p random -p random -n 100000 --seed 1 -j 2 "
                      "--record r")
    waiting = user.home / "r.waiting"
    wait_until(lambda: waiting.exists() and waiting.stat().st_size > 2000000)
    host.terminate()
    host.communicate(timeout=60)
    assert waiting.stat().st_size < 5000000
