"""Matches from positions, in pairs, on a clock and with details."""
import collections
import json
import math

import pytest

RANDOM = "match tictactoe -p random -p ai:easy --seed 1"
OPENINGS = "# centre first\nB2 A1\n\nA1\nC3 B2 A1\n"


def start_of(record):
    return " ".join(move[1] for move in record["moves"][:record["opening"]])


def sets_of(records):
    sets = collections.defaultdict(list)
    for record in records:
        sets[record["deal"]].append(record)
    return list(sets.values())


def test_records_gain_nothing_without_the_flags(user):
    assert not {"opening", "deal", "times", "notes"} & user.records(RANDOM + " -n 1")[0].keys()


def test_from_starts_every_game_there_and_players_take_turns_in_the_seats(user):
    records = user.records(f"{RANDOM} -n 4 --from b2a1")
    assert all(record["moves"][:2] == [[1, "B2"], [2, "A1"]] and record["opening"] == 2
               and "deal" not in record for record in records)
    assert [record["players"][0] for record in records] == ["random", "ai:easy"] * 2
    records = user.records(f"{RANDOM} -n 2 --from B2 first=2")
    assert [(record["players"][0], record["moves"][0]) for record in records] == [
        ("random", [2, "B2"])] * 2


def test_a_bot_hears_the_opening_but_not_its_secrets(user):
    user.run(f"match battleship -p random {user.bot()} -n 1 --from 'A1-C1 A2-D2 A1-A3' --log log")
    assert [line.split("> ")[1] for line in (user.home / "log").open() if "played" in line][:3] == [
        "played 1 ?\n", "played 1 ?\n", "played 2 A1-A3\n"]


def test_openings_are_taken_in_turn_with_the_roles_swapped(user):
    user.write("o", OPENINGS)
    sets = sets_of(user.records(f"{RANDOM} -n 7 --openings o"))
    assert [[start_of(record) for record in each] for each in sets] == [
        [text] * 2 for text in ("B2 A1", "A1", "C3 B2 A1", "B2 A1")]
    assert all(one["players"] == other["players"][::-1] and one["first"] == other["first"] == 1
               for one, other in sets)


def test_three_seats_rotate_and_every_pairing_gets_the_same_openings(user):
    sets = sets_of(user.records("tournament tictactoe size=5 line=3 seats=3 -n 4 --seed 1 "
                                + "-p random " * 4 + "--openings random:3"))
    assert len(sets) == 4 * 2
    for each in sets:
        assert len({start_of(record) for record in each}) == 1 and each[0]["opening"] == 3
        assert all(len({record["players"][seat] for record in each}) == 3 for seat in range(3))
    assert sorted(collections.Counter(start_of(each[0]) for each in sets).values()) == [4, 4]


@pytest.mark.parametrize("command", ["match", "tournament"])
def test_in_solitaire_every_player_gets_the_same_fleets(user, command):
    def ships(record):
        return frozenset(move[1] for move in record["moves"] if not move[2].startswith("miss"))
    user.run(f"{command} battleship seats=1 -p random -p ai --paired -n 5 --seed 1 --record r")
    sets = sets_of(map(json.loads, (user.home / "r").open()))
    assert [len(each) for each in sets] == [2] * 5
    assert all(ships(one) == ships(other) for one, other in sets)
    assert len({ships(one) for one, _ in sets}) > 1
    assert "10 games" in user.run("replay --check r").stdout


@pytest.mark.parametrize("text", [
    "\ufeff" + OPENINGS, OPENINGS.replace("\n", "\r\n"), OPENINGS.lower(), OPENINGS.rstrip(),
    OPENINGS.encode("utf-16"), " B2   A1 \n\t\n  # x\na1\t\nc3b2a1 # odd\n",
    "2,2 1,1\n1,1\nC3, B2, A1"])
def test_an_openings_file_as_people_save_it(user, text):
    user.write("clean", OPENINGS)
    user.write("saved", text)
    assert user.records(f"{RANDOM} -n 6 --openings saved") == user.records(
        f"{RANDOM} -n 6 --openings clean")


@pytest.mark.parametrize("game, starts", [
    ("battleship --openings random:4", 4), ("everything --paired", 4), ("battleship --paired", 1),
    ("tictactoe --openings random:2", 1), ("everything", 1)])
def test_no_bot_lives_to_remember_the_secrets_of_a_deal(user, game, starts):
    user.build_plugin("tests/plugins/everything.c", "everything")
    user.run(f"match {game} -n 4 -p random {user.bot(first='echo >> starts')}")
    assert (user.home / "starts").read_text() == "\n" * starts


def test_offsets_count_from_the_centre(user):
    user.write("o", "0,0, 1,-1\r\n-5,-5, 4,4,\n")
    records = user.records(f"{RANDOM} size=10 line=5 -n 4 --openings offsets:o")
    assert [start_of(record) for record in records[::2]] == ["F6 G5", "A1 J10"]


@pytest.mark.parametrize("source, text, cause", [
    ("o", "B2\n\nB2 B2\n", 'o:3: move 2, "B2", is not legal'),
    ("o", "B2\nA1 B1 A2 B2 A3\n", "o:2: the game is over"),
    ("o", "# none\n", "o: the file has no position"),
    ("o", "0,0, 1,-1\n", "offsets:FILE"),
    ("o", "B2\n" + "A" * 70000, "o:2: the line is too long"),
    ("offsets:o", "0,0\n0,0, 1\n", "o:2: offsets are pairs"),
    ("offsets:o", "B2\n", "o:1: offsets are pairs"),
    ("offsets:o", "2,0\n", "o:1: the offset 2,0 is off the board"),
    ("missing", "", "missing: No such file"),
    ("random", "", "random:N"),
    ("random:9", "", "end the game"),
    ("random:x", "", "random:N"),
    ("o --from B2", "B2\n", "give one")], ids=lambda value: value[:30])
def test_bad_openings_are_refused_before_any_game(user, source, text, cause):
    user.write("o", text)
    assert cause in user.refusal(f"{RANDOM} --openings {source} --record r")
    assert not (user.home / "r").exists()


def test_a_huge_openings_file_is_refused(user):
    user.shell("truncate -s 65M o")
    assert "64 MiB" in user.refusal(f"{RANDOM} --openings o")


def test_equal_deterministic_bots_score_exactly_half(user):
    bots = f"{user.bot()} {user.bot()}"
    result = user.json(f"match tictactoe size=6 line=4 {bots} --openings random:5 -n 60 --seed 1")
    assert (result["pairs"], result["elo"], result["distinct"]) == ([0, 0, 30, 0, 0], 0, 60)


LINER = """
import sys
for word, *rest in map(str.split, sys.stdin):
    if word == "gridgames": print("ready", flush=True)
    if word == "start": me = rest[0]
    if word == "board": rows = rest[1].split("/")
    if word == "go":
        print(rest[0], max(rest[2:], key=lambda m: rows[int(m[1:]) - 1].count(me)
              - 9 * rows[int(m[1:]) - 1].count(str(3 - int(me)))), flush=True)
"""


def test_a_weaker_deterministic_bot_is_rejected_and_repeats_are_warned_of(user):
    user.write("liner.py", LINER)
    match = f"match tictactoe size=8 line=4 {user.bot()} -p 'pipe:python3 liner.py' --seed 1 --json"
    done = user.run(match + " -n 40")
    assert json.loads(done.stdout)["distinct"] == 2 and "--openings" in done.stderr
    done = user.run(match + " -n 2000 --openings random:4 --sprt 0,50 -j 2")
    result = json.loads(done.stdout)
    assert result["sprt"]["verdict"] == "H0" and not done.stderr
    assert result["games"] == 2 * sum(result["pairs"]) == result["distinct"]


def test_the_figures_follow_from_the_records(user):
    done = user.run(f"{RANDOM} -n 400 --openings random:1 --record r --json")
    result, records = json.loads(done.stdout), [*map(json.loads, (user.home / "r").open())]

    def points(record):
        return 0.5 if not record["winner"] else record["players"][record["winner"] - 1] == "random"
    pairs = [sum(map(points, each)) for each in sets_of(records)]
    assert result["pairs"] == [pairs.count(total / 2) for total in range(5)]
    mean = sum(pairs) / 400
    error = math.sqrt(sum((total / 2 - mean) ** 2 for total in pairs)) / 200
    low, middle, high = (-400 * math.log10(1 / (mean + side * 1.959964 * error) - 1)
                         for side in (-1, 0, 1))
    assert (result["elo"], result["margin"]) == pytest.approx((middle, (high - low) / 2))
    assert result["distinct"] == len({str((each["players"], each["moves"])) for each in records})
    opening, replying = (sum(map(points, records[i::2])) / 2 for i in (0, 1))
    assert ["random", f"{opening:.1f}%", f"{replying:.1f}%"] in [
        line.split()[1:] for line in user.run("report r").stdout.splitlines()]


@pytest.mark.parametrize("game", ["tictactoe -p random", "battleship seats=1 hint=0"])
def test_only_the_first_ten_thousand_count_as_distinct_however_they_are_run(user, game):
    match = f"match {game} -p ai:easy -n 10500 --seed 1"
    result = user.json(match + " --record r")
    records = [*map(json.loads, (user.home / "r").open())][:10000]
    assert result["distinct"] == len({str(record["moves"]) for record in records})
    assert user.json(match + " -j 2") == user.json("report r") == result


def test_jobs_shards_resuming_and_reports_agree(user):
    match = "match battleship -p random -p ai --openings random:5 --clock 60 --seed 1"
    whole = user.json(match + " -n 40 --record whole")
    assert user.json(match + " -n 40 -j 2 --record jobs") == whole == user.json("report whole")
    for shard in (1, 2, 3):
        part = user.run(f"{match} -n 40 --shard {shard}/3 --record {shard} --json")
        assert json.loads(part.stdout)["elo"] is None and "other half" in part.stderr
    assert user.json("report 1 3 2") == whole
    user.shell("head -n 7 whole > part")
    assert user.json(match + " -n 40 --record part --resume") == whole
    user.shell("cmp whole jobs && cmp whole part && gridgames replay --check whole 2")


@pytest.mark.parametrize("other", [
    "", "--paired", "--openings random:2", "--from B2", "--openings o --clock 5"])
def test_a_run_with_other_terms_is_not_resumed(user, other):
    user.write("o", OPENINGS)
    user.run(f"{RANDOM} -n 2 --openings o --record r")
    assert "another run" in user.refusal(f"{RANDOM} -n 4 {other} --record r --resume")


def test_fields_of_these_names_that_people_added_are_ignored(user):
    (record,) = user.records(RANDOM + " -n 1")
    user.write("r", json.dumps({**record, "opening": "centre", "deal": [1]}) + "\n")
    assert "pairs" not in user.json("report r") and user.run("replay --check r")


def clock_lines(user):
    sent = [line.split("> ")[1].split() for line in (user.home / "log").open() if "> " in line]
    return [(int(clock[1]), int(clock[2]), int(go[2])) for clock, go in zip(sent, sent[1:])
            if clock[0] == "clock" and go[0] == "go"]


def test_the_clock_runs_down_gains_its_increment_and_starts_afresh(user):
    bot = user.bot('sleep 0.1; echo "$id $move"')
    user.run(f"match tictactoe first=1 {bot} -p random -n 2 --clock 600+100.5 --log log --seed 1")
    clocks = clock_lines(user)
    assert [left for left, _, _ in clocks].count(600000) == 2
    assert all(increment == 100500 and allowed == left for left, increment, allowed in clocks)
    assert 600000 < clocks[1][0] <= 600000 + 100500 - 100


def test_a_given_timeout_caps_a_move_on_the_clock(user):
    user.run(f"match tictactoe {user.bot()} -p random -n 1 --clock 600 --timeout 5000 --log log")
    assert {allowed for _, _, allowed in clock_lines(user)} == {5000}


def test_a_bot_loses_when_its_moves_add_up_to_its_clock(user):
    bot = user.bot('sleep 0.2; echo "$id $move"')
    (record,) = user.records(f"match tictactoe size=9 {bot} -p random -n 1 --clock 0.7 --seed 1")
    assert record["fault"] == {"seat": 1, "reason": "timeout", "detail": "its clock ran out"}
    assert len(record["moves"]) <= 6


@pytest.mark.parametrize("text", [
    "0", "-1", "1+", "+1", "1,5", "1e3", "inf", "5s", "90000", "1+-1"])
def test_a_bad_clock(user, text):
    assert "--clock cannot be" in user.refusal(f"{RANDOM} --clock={text}")


def test_details(user):
    bot = user.bot('[ $id = 3 ] && { echo oops >&2; exit 1; }; echo "info first"; '
                   '[ $id = 1 ] && sleep 0.1 && printf "info \\033 %0999d\\n" 0; echo "$id $move"')
    user.run(f"match tictactoe size=5 {bot} -p random -n 1 --from 'C3 D4' --details --record r")
    record = json.loads((user.home / "r").read_text())
    assert len(record["times"]) == len(record["notes"]) == len(record["moves"]) == 6
    assert record["times"][:2] == [0, 0] and record["times"][2] >= 100
    assert record["notes"] == [None, None, "info \033 ".ljust(239, "0"), None, "info first", None]
    assert record["fault"]["stderr"] == "oops\n" and user.run("replay --check r")
    assert "--record" in user.run(RANDOM + " --details").stderr
