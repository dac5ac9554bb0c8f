"""`analyze`, checked against solvers and counters that share nothing with the games."""
import functools
import itertools
import json
import random

import pytest
from conftest import SOURCE, lines, not_sanitized

VALUES = {1: "win", 0: "draw", -1: "loss"}


def answers(user, arguments, positions, status=0):
    text = "".join(position + "\n" for position in positions)
    out = user.run(f"analyze {arguments} --json --seed 1", text, status).stdout
    assert out.count("\n") == len(positions)
    return [json.loads(line) for line in out.splitlines()]


class Board:
    """Tic-tac-toe on strings, as in the protocol."""

    def __init__(self, size, length, seats=2):
        self.seats = seats
        self.names = [f"{chr(65 + x)}{y + 1}" for y in range(size) for x in range(size)]
        self.runs = [[y * size + x for x, y in run] for run in runs_of(size, length, True)]
        self.value = functools.cache(self.value)
        self.winner = functools.cache(self.winner)

    def mover(self, marks):
        return (len(marks) - marks.count(".")) % self.seats + 1

    def after(self, marks, move):
        cell = self.names.index(move)
        return marks[:cell] + str(self.mover(marks)) + marks[cell + 1:]

    def winner(self, marks):
        return next((int(marks[run[0]]) for run in self.runs
                     if marks[run[0]] != "." and len({marks[i] for i in run}) == 1), None)

    def legal(self, marks):
        free = [name for name, mark in zip(self.names, marks) if mark == "."]
        return [] if self.winner(marks) else free

    def value(self, marks):
        """For the seat to move, of two."""
        if self.winner(marks):
            return -1
        best = -1 if "." in marks else 0
        for move in self.legal(marks):
            best = max(best, -self.value(self.after(marks, move)))
            if best == 1:
                break
        return best

    def positions(self):
        """Every position, with moves that lead to it."""
        found = {"." * len(self.names): ""}
        waiting = list(found)
        for marks in waiting:
            for move in self.legal(marks):
                if (later := self.after(marks, move)) not in found:
                    found[later] = f"{found[marks]} {move}"
                    waiting.append(later)
        return found

    def random_position(self, chance, empty):
        while True:
            marks, moves = "." * len(self.names), []
            while marks.count(".") > empty and self.legal(marks):
                moves.append(chance.choice(self.legal(marks)))
                marks = self.after(marks, moves[-1])
            if self.legal(marks):
                return marks, " ".join(moves)


def runs_of(size, length, diagonal):
    steps = [(1, 0), (0, 1), (1, 1), (1, -1)][:4 if diagonal else 2]
    runs = ([(x + across * i, y + down * i) for i in range(length)]
            for x in range(size) for y in range(size) for across, down in steps)
    return [run for run in runs if all(0 <= x < size and 0 <= y < size for x, y in run)]


def assert_solved(board, positions, found):
    for marks, answer in zip(positions, found):
        assert answer["value"] == VALUES[board.value(marks)], marks
        assert -board.value(board.after(marks, answer["best"])) == board.value(marks), marks


def test_all_positions_of_three_by_three(user):
    board = Board(3, 3)
    positions = board.positions()
    assert len(positions) == 5478
    for marks, answer in zip(positions, answers(user, "tictactoe", positions.values())):
        assert "".join(answer["boards"]["main"]) == marks and answer["legal"] == board.legal(marks)
        if answer["legal"]:
            assert (answer["to_move"], answer["scores"]) == (board.mover(marks), None)
            assert_solved(board, [marks], [answer])
        else:
            assert answer["to_move"] is answer["best"] is answer["value"] is None
            assert answer["scores"] == [board.winner(marks) == seat for seat in (1, 2)]


@pytest.mark.parametrize("size, length, empty, count", [
    (4, 4, 12, 1), (4, 3, 12, 40), (4, 4, 9, 40), (5, 4, 10, 30), (4, 3, 14, 10)])
def test_values_near_the_end_are_exact(user, size, length, empty, count):
    board, chance = Board(size, length), random.Random(2027)
    positions = dict(board.random_position(chance, empty) for _ in range(count))
    assert_solved(board, positions,
                  answers(user, f"tictactoe size={size} line={length}", positions.values()))


def test_with_three_seats_a_win_is_one_that_the_others_cannot_stop(user):
    board = Board(3, 3, seats=3)

    @functools.cache
    def wins(marks, seat):
        if not board.legal(marks):
            return board.winner(marks) == seat
        later = (wins(board.after(marks, move), seat) for move in board.legal(marks))
        return (any if board.mover(marks) == seat else all)(later)
    positions = {marks: moves for marks, moves in board.positions().items() if board.legal(marks)}
    found = answers(user, "tictactoe seats=3 -p random", positions.values())
    assert found[0]["value"] == "draw" and all(answer["value"] for answer in found)
    assert [answer["value"] == "win" for answer in found] == [
        wins(marks, board.mover(marks)) for marks in positions]


def test_an_open_four_is_won_and_lost_and_a_quiet_start_is_unknown(user):
    four = "D5 A1 E5 J1 F5 A10 G5"
    found = answers(user, "tictactoe size=10 line=5", [four, four + " C5", four[:-3], "E5"])
    assert [answer["value"] for answer in found] == ["loss", "win", "win", None]
    assert found[1]["best"] == "H5"


def old_game(user):
    user.build_plugin("tests/frozen/reversi.c", "reversi", include=SOURCE / "tests/frozen")


def test_the_general_search_proves_the_end_of_an_old_plugins_game(user):
    old_game(user)
    records = user.records("match reversi first=1 -p random -p random -n 6 --seed 1")
    for record in records:
        start = " ".join(move[1] for move in record["moves"][:-6])
        tree, level = {}, [start]
        while level:
            tree.update(zip(level, answers(user, "reversi -p random", level)))
            level = [f"{moves} {move}" for moves in level for move in tree[moves]["legal"]]

        def value(moves, seat):
            node = tree[moves]
            if node["scores"]:
                own, other = node["scores"][seat - 1], node["scores"][2 - seat]
                return (own > other) - (own < other)
            return (max if node["to_move"] == seat else min)(
                value(f"{moves} {move}", seat) for move in node["legal"])
        (answer,) = answers(user, "reversi", [start])
        seat = answer["to_move"]
        assert answer["value"] == VALUES[value(start, seat)]
        assert value(f"{start} {answer['best']}", seat) == value(start, seat)


def test_the_general_search_agrees_on_three_by_three(user):
    user.write("a.ini", "[player search]\nplugin = ai\nmethod = search\nlevel = expert\n")
    board, chance = Board(3, 3), random.Random(2027)
    positions = dict(board.random_position(chance, empty) for empty in range(2, 10))
    assert_solved(board, positions,
                  answers(user, "tictactoe -c a.ini -p search", positions.values()))


@pytest.mark.parametrize("text", [
    "b2 a1 c3", "2,2 1,1 3,3", "b2a1c3", "  B2\tA1  C3 \r", "\ufeffB2 A1C3", "B2, A1, C3",
    "B2,A1,C3", "Ｂ２\u3000Ａ１\u00a0c3"])
def test_ways_to_write_a_position(user, text):
    (answer,) = answers(user, "tictactoe", [text])
    assert answer["boards"] == {"main": ["2..", ".1.", "..1"]}


def test_seat_one_opens_unless_the_command_line_says(user):
    user.write("a.ini", "[game tictactoe]\nfirst = 2\n")
    assert user.json("analyze tictactoe -c a.ini --from B2")["boards"]["main"][1] == ".1."
    assert user.json("analyze tictactoe first=2 --from B2")["boards"]["main"][1] == ".2."


def test_bad_lines_are_answered_and_the_rest_go_on(user):
    text = lines("A1_A1 A1_B1_A2_B2_A3_C3 b2z9") + "A" * 200000 + "\n\0\nA1 B1 A2 B2\n"
    done = user.run("analyze tictactoe", text, status=1)
    assert done.stdout == "-\n" * 5 + "A3\n"
    for cause in (':1: move 2, "A1", is not legal. A1 is already taken', ':3: move 2, "z9"',
                  ':2: move 6, "C3", comes after the end', ":4: the line is too long", ":5: "):
        assert cause in done.stderr
    found = user.run("analyze tictactoe --json", text, status=1).stdout.splitlines()
    assert [list(json.loads(line)) == ["error"] for line in found] == [True] * 5 + [False]
    assert user.run("analyze tictactoe --from 'A1 B1 A2 B2 A3'").stdout == "-\n"
    assert "65536" in user.refusal("analyze tictactoe --from " + "A" * 65537)


def test_json_is_the_same_in_every_language(user):
    english = answers(user, "tictactoe", ["A1 A1"], status=1)
    user.speak("de_DE")
    assert answers(user, "tictactoe", ["A1 A1"], status=1) == english


def test_a_program_can_keep_it_open(user):
    process = user.start("analyze tictactoe")
    for position, move in (("A1 B1 A2 B2", "A3"), ("A1 B1 A2 B2 C3", "B3")):
        print(position, file=process.stdin, flush=True)
        assert process.stdout.readline() == move + "\n"
    process.stdin.close()
    assert process.wait() == 0


def test_a_bot_hears_each_position_as_a_game_and_may_forfeit_one(user):
    bot = user.bot('[ "$move" = C1 ] && exit 3; echo "$id $move"')
    done = user.run(f"analyze tictactoe {bot} --log log", lines("A1 A1_B1 B2_C3"), status=1)
    assert done.stdout == lines("B1 - A1") and ":2: bot forfeits (crash)" in done.stderr
    sent = [line.split(" > ")[-1].split()[:3] for line in (user.home / "log").open()
            if " > " in line]
    assert sent[1:6] == [["start", "2", "2"], ["played", "1", "A1"],
                         ["board", "main", "1../.../..."], ["go", "1", "5000"],
                         ["result", "draw", "0"]]


@pytest.mark.parametrize("arguments", ["-p keyboard", "-p pipe", "-p pipe:-", "-p ai -p ai"])
def test_players_that_cannot_answer(user, arguments):
    assert "analyze" in user.refusal("analyze tictactoe " + arguments)


def test_a_commands_name_is_always_the_command(user):
    user.write("a.ini", "[game analyze]\nplugin = tictactoe\n")
    assert user.run("analyze tictactoe -c a.ini", "A1 B1 A2 B2\n").stdout == "A3\n"
    assert user.records("play analyze -c a.ini -p random -p random")[0]["game"] == "tictactoe"


def all_fleets(size, ships, diagonal):
    places = [[frozenset(f"{chr(65 + x)}{y + 1}" for x, y in run)
               for run in runs_of(size, length, diagonal)] for length in ships]
    return [fleet for fleet in itertools.product(*places)
            if len(frozenset().union(*fleet)) == sum(ships)]


def outcome(fleet, earlier, cell):
    ship = next((ship for ship in fleet if cell in ship), None)
    return "miss" if not ship else f"sink:{len(ship)}" if ship <= {*earlier, cell} else "hit"


@pytest.mark.parametrize("ships, diagonal, games", [
    ((3, 4), True, 6), ((3, 4), False, 3), ((3, 2, 2), False, 2)])
def test_chances_on_paper_are_exact_and_lies_are_caught(user, ships, diagonal, games):
    chance, everything = random.Random(2027), all_fleets(5, ships, diagonal)
    cells = [column + row for row in "12345" for column in "ABCDE"]
    expected = {}
    for _ in range(games):
        fleets, true, told = everything, chance.choice(everything), ""
        shots = chance.sample(cells, 14)
        for count, cell in enumerate(shots):
            outcomes = [outcome(fleet, shots[:count], cell) for fleet in fleets]
            for lie in {"miss", "hit", "sink:3"} - set(outcomes):
                expected[f"{told} {cell}={lie} {shots[-1]}=miss"] = f'"{cell}={lie}"'
            truth = outcome(true, shots[:count], cell)
            fleets = [fleet for fleet, each in zip(fleets, outcomes) if each == truth]
            told += f" {cell}={truth}"
            taken = [each for fleet in fleets for ship in fleet for each in ship]
            expected[told] = {each: taken.count(each) / len(fleets)
                              for each in cells if each not in shots[:count + 1]}
    rules = f"ships={','.join(map(str, ships))} diagonal={'yes' if diagonal else 'no'}"
    for wanted, answer in zip(expected.values(),
                              answers(user, "battleship " + rules, expected, status=1)):
        if isinstance(wanted, str):
            assert wanted in answer["error"]
        else:
            assert answer["chances"] == pytest.approx(wanted, abs=1e-6)
            assert wanted[answer["best"]] > 0


@pytest.mark.parametrize("rules", [
    "size=10 ships=2,2,2,2,2,3,3,3,3,3", "size=8 ships=4,3,2,2 touch=no"])
def test_real_games_with_crowded_fleets_are_followed_to_their_end(user, rules):
    records = user.records(f"match battleship {rules} seats=1 -p random -n 10 --seed 1")
    games = [" ".join(f"{cell}={said.replace(' ', ':')}" for _, cell, said in record["moves"])
             for record in records]
    assert [each["scores"] for each in answers(user, "battleship " + rules, games)] == [[1]] * 10


def test_hints_on_paper_may_be_given_or_left_out(user):
    misses = "A1=miss B1=miss C1=miss"
    without, given = answers(user, "battleship", [misses, misses + ":hint:E5"])
    assert "?" not in "".join(without["boards"]["target"]) and max(without["chances"].values()) < 1
    assert (given["best"], given["chances"]["E5"]) == ("E5", 1)


@pytest.mark.parametrize("position, cause", [
    ("E5=hit E6=sink:7", "No ship of length 7"), ("E5=hit E6=sink", "as in sink:3"),
    ("E5=splash", "miss, hit"), ("E5=miss E6", "has no outcome"), ("E5=miss E5=hit", "already"),
    ("E5=miss:hint:A1", "no hints"), ("A2=miss B1=miss A1=hit", "No fleet fits")])
def test_bad_shots_on_paper(user, position, cause):
    done = user.run(f"analyze battleship-classic --from '{position}'", status=1)
    assert done.stdout == "-\n" and cause in done.stderr and position.split()[-1] in done.stderr


def test_likely_slips_get_advice(user):
    assert "MOVE=OUTCOME" in user.run("analyze battleship", "E5 miss\n", status=1).stderr
    for words in ("B2 A1", "--from B2 A1"):
        assert '--from "B2 A1"' in user.refusal("analyze tictactoe " + words)


def test_a_bot_can_shoot_on_paper(user):
    bot = user.installed("DOCDIR") / "examples/battleship.py"
    done = user.run(f"analyze battleship-classic -p pipe:{bot}", "E5=miss D4=HIT\n")
    assert done.stdout.strip() in ("D3", "D5", "C4", "E4")


def test_the_answer_does_not_depend_on_the_hidden_fleet(user):
    one, other = (answers(user, "battleship", [f"A1-C1 A2-D2 {fleet} A1 E5"])
                  for fleet in ("A4-C4 A5-D5", "E1-E3 B2-B5"))
    assert one == other and "chances" not in one[0]


@not_sanitized
def test_the_learner_learns_to_beat_random(user):
    learner = user.installed("DOCDIR") / "examples/learner.py"
    user.write("nothing.json", "{}")
    user.shell(f"{learner} train values.json")
    before, after = (user.json(f"match tictactoe -p 'pipe:{learner} play {name}.json' -p random "
                               "-n 1000 --seed 2027")["players"][0]
                     for name in ("nothing", "values"))
    assert after["wins"] > 800 and after["losses"] < 20 < before["losses"]


def test_no_search_gives_the_rules_alone(user):
    positions = ["", "B2 A1", "A1 B1 A2 B2 A3"]
    searched = answers(user, "tictactoe", positions)
    assert searched[0]["value"] == "draw" and searched[0]["best"]
    assert answers(user, "tictactoe --no-search", positions) == [
        {**each, "best": None, "value": None} for each in searched]
    asked = user.start("analyze tictactoe --json --no-search")
    print("B2", file=asked.stdin, flush=True)
    assert json.loads(asked.stdout.readline())["to_move"] == 2
    assert "needs --json" in user.refusal("analyze tictactoe --no-search")
    assert "cannot go with" in user.refusal("analyze tictactoe --no-search --json --top 2")


def test_a_line_may_bring_its_own_seed(user):
    seeds = [1, 7, 2**64 - 1]
    found = answers(user, "2048 --no-search", [f"seed={seed} left up" for seed in seeds] + [""])
    assert len({str(each["boards"]) for each in found}) == 4
    for seed, answer in zip(seeds, found):
        assert user.json(f"analyze 2048 --no-search --seed {seed} --from 'left up'") == answer
    assert found[3] == answers(user, "2048 --no-search", [""])[0]
    assert "error" in answers(user, "2048 --no-search", ["seed=x left"], status=1)[0]
