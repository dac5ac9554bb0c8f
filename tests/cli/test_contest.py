"""A class's contest from the first run to the table, with latecomers and resubmissions."""
import collections
import json

import pytest
from conftest import SANITIZED, not_sanitized, wait_until

CONTEST = "tournament tictactoe size=4 --entrants class --paired -n 4 --seed 7 --timeout 60000"
REPLY = 'echo "$id $move"'


def picks(step):
    """A bot whose moves depend on the position alone."""
    return f'set -- $move $rest; shift $(({step} % $#)); echo "$id $1"'


@pytest.fixture
def pupils(user):
    user.needs_sandbox()
    user.needs_programs("perl")
    user.entrant("plain", picks(5))
    user.entrant("nosy", picks(7), f"cat ../plain/run {user.home}/r >&2 && exit")
    user.entrant("greedy", f"perl -e '$a = 1 x 2e8; sleep 60'; {REPLY}")
    user.entrant("pondering", picks(11), "while :; do :; done &")
    user.entrant("forking", "for each in $(seq 100); do sleep 60 & done; wait")
    user.write("class/broken/run", "#!/bin/sh\n./missing")
    user.write("gate/open", "")
    return f"{CONTEST} --memory 100 --share gate"


def hand_in_late(user):
    gate = user.home.resolve() / "gate/open"
    user.entrant("late", f"until [ $id -lt 15 -o -e {gate} ]; do sleep 0.1; done; {picks(13)}")
    user.entrant("plain", picks(17))


def games_in(user, *names):
    """Without the marks of those that are set aside."""
    return [{**record, "aside": None} for name in names for record in user.read_records(name)]


def assert_only_their_games(records):
    pairings = collections.Counter(frozenset(record["players"]) for record in records)
    assert len(pairings) == 6 + 5 and set(pairings.values()) == {4}
    assert all(pairing & {"late", "plain"} for pairing in pairings)


def test_a_class(user, pupils):
    command = f"{pupils} --record r -j 2"
    first = {each["name"]: each for each in user.json(command)["players"]}
    assert [first[name]["forfeits"] for name in ["plain", "nosy", "pondering"]] == [0, 0, 0]
    assert first["broken"]["forfeits"] == 20 and "did not start" in first["broken"]["reason"]
    assert "memory" in first["greedy"]["reason"] and "processes" in first["forking"]["reason"]
    before = games_in(user, "r")
    hand_in_late(user)
    (user.home / "gate/open").unlink()  # so the run cannot end before it is killed
    killed = user.start(command)
    wait_until(lambda: (user.home / "r").read_text().count("\n") > len(before))
    killed.kill()
    killed.communicate()
    assert len((user.home / "r").read_text().splitlines()) < 60 + 44
    user.write("gate/open", "")
    table = user.run(command).stdout
    assert games_in(user, "r")[:60] == before
    assert_only_their_games(games_in(user, "r")[60:])
    assert table == user.run(pupils).stdout == user.run("report r").stdout
    assert table == user.shell("tac r | gridgames report -").stdout
    assert "earlier versions, left out: 20" in user.run("report r").stderr
    user.run("replay --check r")


@not_sanitized
def test_a_class_in_shards(user, pupils):
    def play_shards():
        for shard in "123":
            user.run(f"{pupils} --shard {shard}/3 --record r{shard}")
        return games_in(user, "r1", "r2", "r3")
    before = play_shards()
    hand_in_late(user)
    assert len(before) == 60
    assert_only_their_games([game for game in play_shards() if game not in before])
    assert user.run("report r3 r1 r2").stdout == user.run(f"{pupils} -j 2").stdout


@pytest.mark.parametrize("game, games", [
    ("tictactoe size=5 seats=3 -n 6", 10 * 6), ("battleship seats=1 -n 3", 5 * 3),
    ("battleship -n 2 --gauntlet", 4 * 2), ("gomoku size=7 --openings random:2 -n 2", 10 * 2)])
def test_a_latecomer_changes_nobodys_games(user, game, games):
    command = f"tournament {game} --seed 3 -p random --entrants class --sandbox=no"
    for step, name in enumerate("bdz"):
        user.entrant(name, picks(step))
    user.run(f"{command} --record r")
    user.entrant("a", picks(9))
    user.run(f"{command} --record r")
    fresh = user.records(command)
    assert len(fresh) == games
    assert sorted(map(json.dumps, user.read_records("r"))) == sorted(map(json.dumps, fresh))


@pytest.mark.parametrize("change, named", [
    ("--seed 8", "--seed"), ("size=5", "size"), ("--timeout 900", "--timeout")])
def test_other_terms_are_another_contest(user, change, named):
    user.entrant("a")
    command = f"{CONTEST} --sandbox=no -p random --record r"
    user.run(command)
    assert named in user.refusal(f"{command} {change}")


def test_those_that_cannot_start_do_not_take_the_ratings(user):
    for name in "abc":
        user.write(f"class/{name}/notes", "")
    players = user.json(f"{CONTEST} --sandbox=no -n 20 -p x=random -p y=random")["players"]
    assert [each["name"] for each in players if each["elo"] is not None] == ["x", "y"]


def test_nobody_is_rated_for_sharing_forfeits(user):
    for name in "ab":
        user.write(f"class/{name}/notes", "")
    players = user.json(f"{CONTEST} --sandbox=no -p random")["players"]
    assert [each["elo"] for each in players] == [None] * 3


def test_an_unfinished_contest_says_so(user):
    user.entrant("a")
    user.entrant("b")
    user.entrant("c", ": > ~/began; sleep 300")
    command = f"{CONTEST} --sandbox=no -p random --record r"
    run = user.start(command)
    wait_until((user.home / "began").exists)
    run.terminate()
    assert "interrupted; the same command" in run.communicate()[1]
    user.entrant("c")
    user.run(command)
    assert "missing" not in user.run("report r --html").stdout
    done = user.shell("head -n -1 r | gridgames report - --html")
    assert "Some games are missing" in done.stdout and "unfinished" in done.stderr


def test_a_hundred_entrants_neither_pile_up_nor_start_for_every_game(user):
    count = 40 if SANITIZED else 100
    for number in range(count):
        user.entrant(f"{number:02}", 'echo "$id resign"',
                     f"trap 'echo -1 >> {user.home}/count' EXIT; echo 1 >> {user.home}/count")
    result = user.json("tournament tictactoe -n 2 -j 2 --entrants class --sandbox=no")
    assert result["games"] == count * (count - 1)
    running = most = starts = 0
    for change in map(int, (user.home / "count").read_text().split()):
        running += change
        most, starts = max(most, running), starts + (change > 0)
    assert most <= 2 * 10 and starts < result["games"] / 4
