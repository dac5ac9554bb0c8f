"""Marks against references, bots that hang, and playing one game again."""
import collections
import csv

import pytest

CONTEST = "tournament tictactoe --entrants class --sandbox=no --seed 1"
MARKS = f"{CONTEST} -n 6 --timeout 60000 --against a=ai:easy --against z=random"
LAST = 'for move in $move $rest; do :; done; echo "$id $move"'


def sheet(user, records="r"):
    text = user.run(f"report {records} --csv").stdout.lstrip("\ufeff")
    return {row["name"]: row for row in csv.DictReader(text.splitlines())}


def story(game):
    return [game[key] for key in ["players", "number", "moves", "scores"]], game["fault"]["detail"]


def test_a_mark_is_the_score_against_the_references_alone(user):
    user.entrant("first")
    user.run(f"{MARKS} --record alone")
    user.entrant("last", LAST)
    user.entrant("broken", "exit 1")
    printed = user.run(f"{MARKS} --record r").stdout
    assert printed == user.run("report r").stdout and not user.run("report r --json").stderr
    points = collections.defaultdict(list)
    for game in user.read_records("r"):
        (name,), (other,) = {*game["players"]} - {"a", "z"}, {*game["players"]} & {"a", "z"}
        winner = game.get("winner") and game["players"][game["winner"] - 1]
        points[name, other].append({name: 1, other: 0, None: 0.5}[winner])
    rows = sheet(user)
    assert set(rows) == {"first", "last", "broken"} and {*map(len, points.values())} == {6}
    for (name, other), each in points.items():
        assert float(rows[name][f"vs {other}"]) == pytest.approx(sum(each) / 6, abs=1e-6)
    for row in rows.values():
        assert int(row["rank"]) == 1 + sum(each["score"] > row["score"] for each in rows.values())
    assert all(sheet(user, "alone")["first"][key] == rows["first"][key] for key in ["vs a", "vs z"])
    assert [each["name"] for each in user.json("report r")["players"] if not each["rank"]] == [
        "a", "z"]


def test_a_player_that_becomes_a_reference_keeps_its_games(user):
    user.entrant("one")
    user.entrant("two", LAST)
    for flag, names in [("-p", 3), ("--against", 2), ("-p", 3)]:
        table = user.run(f"{CONTEST} -n 2 --timeout 60000 {flag} random --record r").stdout
        assert len(user.read_records("r")) == 6 and len(sheet(user)) == names
        assert table == user.run(f"{CONTEST} -n 2 --timeout 60000 {flag} random").stdout


def test_with_three_seats_each_meets_every_two_references(user):
    user.entrant("b")
    user.entrant("d")
    games = user.records(f"{CONTEST} size=5 seats=3 -n 1 --timeout 60000 --against a=random "
                         "--against c=random --against e=random")
    assert sorted("".join(sorted(game["players"])) for game in games) == [
        "abc", "abe", "acd", "ade", "bce", "cde"]


@pytest.mark.parametrize("options, cause", [
    ("tournament tictactoe -p ai --against random", "--against needs --entrants"),
    (f"{MARKS} --gauntlet", "cannot go with"),
    (f"{CONTEST} seats=3 size=5 --against ai", "each seat"),
    ("tournament 2048 --entrants class --sandbox=no --against ai", "alone"),
    (f"{MARKS} --number 7", "the last is 6"), (f"{MARKS} --number 1 --name won", "from: one"),
    (f"{MARKS} --name one", "needs --number"),
    ("match tictactoe -p ai -p ai --number 2", "--seed")])
def test_refusals(user, options, cause):
    user.entrant("one")
    assert cause in user.refusal(options)


def hanging_class(user):
    """The bot hangs only in the games that decide, so any other game that counts would show."""
    contest = f"{CONTEST} -n 12 --timeout 300 --against random"
    user.write("class/late/run", """while read -r word id ms seed rest; do
        case $word in gridgames) echo ready ;; start) game=$seed ;;
          go) grep -qsx $game ../../bad || echo "$id $seed" ;; esac
        done""")
    for number in [1, 2, 3]:
        user.run(f"{contest} --number {number} --log log")
    user.shell("grep -o 'start . . [0-9]*' log | cut -d' ' -f4 > bad")
    return contest


def test_a_bot_that_hangs_forfeits_the_rest_whatever_the_jobs(user):
    contest = hanging_class(user)
    runs = [user.records(f"{contest} -j {jobs}") for jobs in [1, 2]]
    shards = [game for shard in [1, 2]
              for game in user.records(f"{contest} -j 2 --shard {shard}/2")]
    assert sorted(map(story, runs[0])) == sorted(map(story, runs[1])) == sorted(map(story, shards))
    for game in runs[0]:
        assert game["fault"]["reason"] == "timeout"
        assert game["players"][game["winner"] - 1] == "random"
        assert game["fault"]["detail"].startswith("not played") == (game["number"] > 3)


def test_such_forfeits_are_provisional(user):
    user.entrant("bot", 'echo >> ../../asked; test -f ../../awake && echo "$id $move"')
    contest = f"{CONTEST} -n 10 --timeout 1000 --against random --record r"
    for runs in [1, 2]:
        user.run(contest)
        assert (user.home / "asked").read_text().count("\n") == 3 * runs
        assert len(user.read_records("r")) == 10 and sheet(user)["bot"]["forfeits"] == "10"
    user.write("awake", "")
    assert user.run(contest).stdout == user.run("report r").stdout
    assert sheet(user)["bot"]["forfeits"] == "3"
    user.run("replay --check r")


def test_only_three_timeouts_on_its_own_first_move_end_a_pairing(user):
    user.entrant("a", "read never")
    user.entrant("b", "read never")
    games = user.records(f"{CONTEST} -n 5 --timeout 100")
    assert all("no reply" in game["fault"]["detail"] for game in games)
    user.entrant("a", '[ $id = 1 ] && echo "$id $move"')
    user.shell("rm -r class/b")
    games = user.records(f"{CONTEST} -n 4 --timeout 1000 --against random -j 2")
    assert all("no reply" in game["fault"]["detail"] for game in games)


@pytest.mark.parametrize("command, number", [
    ("match battleship -p ai -p random", 7),
    ("match gomoku size=7 -p ai:easy -p random --openings random:2", 4),
    ("tournament tictactoe -p a=random -p b=random -p c=random", 11)])
def test_one_game_is_as_in_the_whole_run(user, command, number):
    whole = user.records(f"{command} --seed 5 -n 8")
    assert user.records(f"{command} --seed 5 --number {number}") == [whole[number - 1]]
    user.run(f"{command} --seed 5 -n 8 --record r")
    assert user.json(f"{command} --number {number} --record r")["seed"] == "5"
    assert user.read_records("r") == whole


def test_a_contests_game_is_played_again_with_its_file_left_alone(user):
    user.entrant("one", 'echo thinking >&2; echo "$id $move"')
    user.entrant("two")
    contest = "tournament tictactoe --entrants class --sandbox=no --against random --record r"
    user.run(contest + " -n 6")
    before = (user.home / "r").read_bytes()
    assert user.json(f"{contest} --number 5 --name one --log log")["games"] == 1
    game, = [each for each in user.read_records("r")
             if each["number"] == 5 and "one" in each["players"]]
    log = (user.home / "log").read_text()
    assert [line.split()[-1] for line in log.splitlines() if " played " in line] == [
        move[1] for move in game["moves"]]
    assert "thinking" in log and "two" not in log and (user.home / "r").read_bytes() == before
    assert "--paired" in user.refusal(f"{contest} --number 5 --paired")


@pytest.mark.parametrize("game, count", [("tictactoe", 3), ("battleship seats=1", 1)])
def test_one_entrants_games_are_played_again_where_all_meet_all(user, game, count):
    def games(options):
        return sorted((each["players"], each["moves"]) for each in user.records(
            f"tournament {game} --entrants class --sandbox=no -p random -n 3 --seed 1 {options}")
            if each["number"] == 2 and (options or "two" in each["players"]))
    for name in "one", "two", "zero":
        user.entrant(name)
    assert games("--number 2 --name two") == games("") and len(games("")) == count


def test_a_mark_stays_when_a_namesake_leaves(user):
    def games():
        return [game["moves"] for game in user.records(MARKS) if "7" in game["contest"]["ids"]]
    user.bot(name="class/twin_7_1_bot.sh")
    alone = games()
    user.bot(LAST, name="class/twin_8_2_bot.sh")
    assert len(alone) == 12 and games() == alone
