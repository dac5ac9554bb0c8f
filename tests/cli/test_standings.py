"""Who is ranked where, in the table, the JSON, the CSV and the page."""
import collections
import csv
import io
import json
import re

import pytest

CONTEST = "tournament tictactoe size=4 --entrants class --paired -n 4 --seed 7 --timeout 60000"


def read_csv(user):
    return [*csv.DictReader(io.StringIO(user.run("report r --csv").stdout.lstrip("\ufeff")))]


def ranks(user):
    """By name, once all four views have been seen to agree."""
    found = {each["name"]: each["rank"] for each in user.json("report r")["players"]}
    rows = [(row["rank"], row["name"]) for row in read_csv(user)]
    assert {name: int(rank) for rank, name in rows} == found
    assert re.findall(r"^ *(\d+)  (\S+)(?: +\d+){4} ", user.run("report r").stdout, re.M) == rows
    page = user.run("report r --html").stdout
    assert re.findall(r"<tr><td>(\d+)<th scope=row><a [^>]*>(.*?)</a>", page) == rows
    return found


def write_results(user, results):
    """Each is "WINNER LOSER GAMES"."""
    (game,) = user.records("match tictactoe -p ai -p random -n 1")
    games = [(winner, loser) for winner, loser, count in map(str.split, results.split(","))
             for _ in range(int(count))]
    user.write("r", "".join(
        json.dumps({**game, "number": number, "first": 1 + number % 2, "players": players,
                    "scores": [1, 0], "winner": 1}) + "\n"
        for number, players in enumerate(games, 1)))


@pytest.mark.parametrize("results, expected", [
    ("base a 4, a base 6, base b 9, b base 1, base c 8, c base 2", "a:1 base:2 c:3 b:4"),
    ("base a 5, a base 5, base b 7, b base 3, base c 7, c base 3", "base:1 a:1 b:3 c:3"),
    ("a base 10, b base 10, base c 10, base d 4, d base 6", "a:1 b:1 d:3 base:4 c:5"),
    ("a base 10, base b 10, base c 10, base d 10", "a:1 base:2 b:3 c:3 d:3"),
    ("base a 10, base b 10", "base:1 a:2 b:2"),
    ("a b 2, b c 20, c d 2, e d 2", "a:1 e:1 b:3 c:4 d:5"),
    ("a b 6, b a 4, b c 50, c d 9, d c 1", "a:1 b:2 c:3 d:4")])
def test_where_opponents_differ_the_rank_follows_the_rating(user, results, expected):
    write_results(user, results)
    assert ranks(user) == {name: int(rank) for name, rank in re.findall(r"(\w+):(\d)", expected)}


def test_groups_that_never_met_are_ranked_and_rated_apart(user):
    write_results(user, "a b 12, b a 8, x y 18, y x 2, y z 10, z y 10")
    assert ranks(user) == {"a": 1, "b": 2, "x": 1, "y": 2, "z": 2}
    done = user.run("report r")
    assert "a and x have never met" in done.stderr and "Group 2" in done.stdout
    assert [row["group"] for row in read_csv(user)] == [*"11222"]
    players = user.json("report r")["players"]
    for group in 1, 2:
        assert sum(each["elo"] for each in players if each["group"] == group) == pytest.approx(
            0, abs=1e-4)


def test_a_player_without_games_has_no_rank_or_score(user):
    result = user.json("tournament tictactoe -n 2 -p ai -p random -p pipe:false", status=1)
    assert [(each["rank"], each["score"]) for each in result["players"]][2] == (None, None)


def test_the_spreadsheet_explains_ranks_and_forfeits(user):
    loser = user.bot("echo $id Z9")
    user.run(f"tournament battleship seats=1 -p ai {loser} -n 3 --record r")
    assert [(row["score_mean"], row["reason"]) for row in read_csv(user)] == [
        ("1.000000", ""), ("0.000000", 'illegal: "Z9" is not a legal move. That is off the '
                           "board: columns run from A to E, and rows from 1 to 5.")]


def test_ranks_scores_and_opponents_agree_with_the_games(user):
    for name in "ab":
        user.entrant(name)
    user.run(f"{CONTEST} --sandbox=no -p ai:hard -p random -n 10 --record r")
    against = collections.defaultdict(lambda: collections.defaultdict(lambda: [0, 0, 0]))
    for game in user.read_records("r"):
        for seat, name in enumerate(game["players"]):
            result = 1 if not game["winner"] else 0 if game["winner"] == seat + 1 else 2
            against[name][game["players"][1 - seat]][result] += 1
    scores = {name: sum(wins + draws / 2 for wins, draws, _ in results.values()) / 30
              for name, results in against.items()}
    rows = {row["name"]: row for row in read_csv(user)}
    for player in user.json("report r")["players"]:
        name = player["name"]
        assert player["against"] == against[name]
        assert player["score"] == pytest.approx(scores[name], abs=1e-6)
        assert player["rank"] == 1 + sum(other > scores[name] for other in scores.values())
        for key in "rank wins draws losses forfeits score elo margin score_mean".split():
            assert (float(rows[name][key]) if rows[name][key] else None) == pytest.approx(
                player[key], abs=0.006)


def test_equal_scores_share_a_rank(user):
    loser = user.bot('echo "$id resign"')
    user.run(f"tournament tictactoe -n 2 -p ai -p b=ai {loser} --record r")
    assert ranks(user) == {"ai": 1, "b": 1, "bot": 3}
    assert re.search(r"1a +1b +3\n *1a +ai .*\n *1b +b ", user.run("report r").stdout)


def test_solitaire_is_ranked_by_moves(user):
    players = user.json("tournament battleship seats=1 -p random -p ai -n 50 --seed 1")["players"]
    assert [(each["score"], each["rank"]) for each in players] == [(1, 2), (1, 1)]


def test_names_stay_text_in_a_spreadsheet(user):
    names = ["=1+1", "+a", "-b", "@c", " =d", "＝e", 'say "hi", f', "g;h", "é"]
    for name in names:
        user.entrant(name)
    user.run(f"{CONTEST} --sandbox=no --record r")
    user.run("report r --csv > table.csv")
    text = (user.home / "table.csv").read_bytes().decode()
    assert text.startswith(
        "\ufeffrank,name,wins,draws,losses,forfeits,score,elo,margin,score_mean,reason,id\r\n")
    assert text.count("\n") == text.count("\r\n") == 10
    rows = [*csv.reader(io.StringIO(text, newline=""), strict=True)]
    assert {row[1] for row in rows[1:]} == {"'" + name for name in names[:6]} | {*names[6:]}
    assert {len(row) for row in rows} == {12}
    assert "cannot go with" in user.refusal("report r --csv --json")
