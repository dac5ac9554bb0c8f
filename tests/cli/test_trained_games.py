"""Connect Four, Reversi, checkers and 2048: the games that are installed as folders."""
import json
import random
import re

import pytest
from conftest import lines, not_sanitized, wait_until

DOUBLE_JUMP = "c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 c7-b6 b2-c3 b6xd4xb2"

GAMES = ["connectfour", "reversi", "checkers", "2048"]


def analyze(user, game, positions, player="random"):
    out = user.run(f"analyze {game} --json -p {player} -c {quick(user)} --seed 1",
                   "".join(each + "\n" for each in positions)).stdout
    return [json.loads(line) for line in out.splitlines()]


def quick(user):
    return user.write("quick.ini", "[player ai]\neffort = 1\n")


@pytest.mark.parametrize("game", GAMES)
def test_they_pass_the_check_and_come_trained(user, game):
    assert not user.run(f"check {game} -n 20").stderr
    (file,) = user.installed("PLUGINDIR").glob(f"{game}/learned/*")
    done = user.run(f"match {game} -p ai:1 {'-p random' * (game != '2048')} -n 1 --record -")
    assert "warning" not in done.stderr and file.stat().st_size <= 1000000
    checksum = int.from_bytes(file.read_bytes()[32:40], "little")
    assert int(json.loads(done.stdout)["learned"][0], 16) == checksum


@not_sanitized
@pytest.mark.parametrize("game", GAMES[:3])
def test_the_trained_computer_beats_the_untrained_one(user, game):
    user.write("a.ini", "[player ai]\neffort = 10\n[player raw]\nplugin = ai\neffort = 10\n"
               "learned = no\n")
    result = user.json(f"match {game} -c a.ini -p ai -p raw --openings random:2 -n 20 --seed 1")
    assert result["players"][0]["score"] >= 0.7


@not_sanitized
def test_the_trained_computer_outscores_the_estimate_of_2048(user):
    """With the estimate, `hard` has a mean of 43,000 at its full effort."""
    result = user.json(f"match 2048 -p ai:hard -c {quick(user)} -n 10 --seed 1")
    assert result["players"][0]["score_mean"] > 60000


@pytest.mark.parametrize("game, counts", [
    ("checkers", "7 49 302 1469 7361 36768 179740 845931"),
    ("reversi", "4 12 56 244 1396 8200 55092 390216"),
    ("connectfour", "7 49 343 2401 16807 117649 823536 5673234")])
def test_they_have_the_published_move_counts(user, game, counts):
    user.build_plugin("tests/plugins/walker.c", "walker")
    assert counts in user.run(f"{game} -p walker -p walker", status=1).stderr


def test_reversi_agrees_with_rules_that_share_no_code(user):
    """Those are of the frozen plugin, whose records have outcomes too."""
    records = user.records("match reversi -p random -p random -n 60 --seed 1")
    assert any(move[1] == "pass" for record in records for move in record["moves"])
    user.build_plugin("tests/frozen/reversi.c", "other")
    ends = analyze(user, "other", [" ".join(move[1] for move in record["moves"])
                                   for record in records])
    assert [end["scores"] for end in ends] == [record["scores"] for record in records]


def test_reversi_in_words_and_why_a_move_is_refused(user):
    user.write("words.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("reversi -c words.ini -p keyboard -p keyboard",
                   lines("D4 A1 pass D3 board quit")).stdout
    for text in ("already has a disc", "would turn none", "The last move changed D4.",
                 "Row 3: C3 legal move, D3 black, E3 legal move; the rest empty.", "4 black"):
        assert text in out
    assert "plays pass" not in out


def test_a_full_column_is_refused(user):
    out = user.run("connectfour -p keyboard -p keyboard --from 'A A A A A A'", lines("a quit"))
    assert "Column A is full." in out.stdout


def test_2048_speaks_another_language_but_its_moves_keep_their_names(user):
    user.speak("de_DE")
    assert "Eine neue 2" in user.run("2048 --seed 1", lines("left quit")).stdout
    (record,) = user.records(f"match 2048 {user.bot('echo $id links')} -n 1 --seed 1")
    assert (record["end"], record["moves"]) == ("forfeit", [])


@pytest.mark.parametrize("typed", ["C3-D4", "c3d4", "c3_d4", "3,3_4,4", "(3,_3)_(4,_4)", "c3xd4"])
def test_a_path_may_be_typed_in_the_usual_ways(user, typed):
    (record,) = user.records("checkers -p keyboard -p keyboard", lines(f"c3 c3-c4 {typed} quit"))
    assert record["moves"] == [[1, "c3-d4"]]


def test_checkers_on_the_other_displays(user):
    out = user.run(f"checkers -p keyboard -p keyboard --from '{DOUBLE_JUMP}'", "quit\n").stdout
    assert "\n   a b c d e f g h\n8    b   b   b   b\n7  b   .   b   b\n" in out
    assert "9 red, 11 blue" in out and "You must jump" in out
    user.write("words.ini", "[gridgames]\ndisplay = words\n")
    out = user.run("checkers -c words.ini", lines("board quit")).stdout
    assert "Row 1: a1 red man, c1 red man, e1 red man, g1 red man; the rest empty." in out


def test_the_estimate_beats_a_count_of_pieces(user):
    user.build_plugin("tests/plugins/counter.c", "counter", "-O2")
    user.write("less.ini", "[player ai]\neffort = 30\nlearned = no\n")
    result = user.json("match checkers -p ai -p counter -n 10 --seed 1 -c less.ini")
    assert result["players"][0]["score"] >= 0.8


def test_advice_from_a_look_ahead(user):
    out = user.run("checkers", lines("suggest quit")).stdout
    assert re.search(r"Try \w\w-\w\w. Your chances .* It looks best, \d+ moves ahead.", out)


def slide(row):
    """To the left. Returns the row and the points."""
    tiles, slid, points = [tile for tile in row if tile], [], 0
    while tiles:
        slid.append(tiles.pop(0))
        if tiles and tiles[0] == slid[-1]:
            slid[-1] += tiles.pop(0)
            points += slid[-1]
    return slid + [0] * (4 - len(slid)), points


def moved(board, move):
    rows = [list(row) for row in (zip(*board) if move in ("up", "down") else board)]
    step = -1 if move in ("right", "down") else 1
    slid = [slide(row[::step]) for row in rows]
    rows = [row[::step] for row, _ in slid]
    return ([list(row) for row in (zip(*rows) if move in ("up", "down") else rows)],
            sum(points for _, points in slid))


def tiles_of(answer):
    return [[0 if code == "." else 2 ** int(code, 18) for code in row]
            for row in answer["boards"]["main"]]


def test_2048_agrees_with_rules_of_our_own(user):
    (record,) = user.records("2048 -p random --seed 1")
    names = [move[1] for move in record["moves"]]
    answers = analyze(user, "2048", [" ".join(names[:i]) for i in range(len(names) + 1)])
    board, total = tiles_of(answers[0]), 0
    for (_, move, outcome), before, after in zip(record["moves"], answers, answers[1:]):
        assert set(before["legal"]) == {each for each in ("left", "up", "down", "right")
                                        if moved(board, each)[0] != board}
        board, points = moved(board, move)
        tile, _, cell = outcome.split()
        assert tile in "24" and not board[int(cell[1]) - 1]["ABCD".index(cell[0])]
        board[int(cell[1]) - 1]["ABCD".index(cell[0])] = int(tile)
        total += points
        assert board == tiles_of(after)
    assert len(names) > 50 and record["scores"] == answers[-1]["scores"] == [total]


def test_2048_says_how_it_ended(user):
    out = user.run("2048 -p random --seed 1").stdout
    assert re.search(r"Stuck, with a tile of \d+ and \d+ points.\n$", out) and "won" not in out
    assert "|   16   |" in out


def test_a_solitaire_ranks_by_its_mean_score(user):
    players = "-p random -p ai:easy -p " + "quitter=pipe:'echo ready; read -r _'"
    result = user.json(f"tournament 2048 {players} -n 6 --seed 1 --record r")
    for player, rank in zip(result["players"], (2, 1, 3)):
        scores = [record["scores"][0] for record in user.read_records("r")
                  if record["players"] == [player["name"]]]
        assert player["score_mean"] == pytest.approx(sum(scores) / 6) and player["rank"] == rank
    table = user.run("report r").stdout
    assert re.search(r"Games +Forfeits +Mean score +Moves\n1 +ai:easy +6 +0 ", table)
    assert "Wins" not in table and "<th>Mean score" in user.run("report r --html").stdout


def test_giving_up_does_not_pay_where_scores_are_below_nothing(user):
    records = user.records("tournament 2048 -p a=random -p b=random -n 2 --seed 1")
    for record, score in zip(sorted(records, key=lambda each: each["players"]), (-5, -9, -7, 0)):
        record["scores"] = [score]
        if score == 0:
            record.update(end="resign", winner=None)
    random.Random(1).shuffle(records)
    user.write("r", "".join(json.dumps(each) + "\n" for each in records))
    assert {each["name"]: (each["score_mean"], each["rank"])
            for each in user.json("report r")["players"]} == {"a": (-7, 1), "b": (-8, 2)}


def open_screen(user, terminal, arguments, prompt):
    user.needs("curses")
    terminal.type(f"TERM=xterm-256color gridgames {arguments}")
    return terminal.expect(prompt)


def click_square(terminal, name):
    rows = terminal.screen().splitlines()
    letters = next(row for row in rows if re.match(r" +a +b +c", row))
    terminal.click_at(letters.index(name[0]),
                      next(i for i, row in enumerate(rows) if row[:4].strip() == name[1]))


def test_a_click_picks_a_piece_and_shows_where_it_may_go(user, terminal):
    open_screen(user, terminal, "checkers -p keyboard -p keyboard --color=never",
                "What is your move?")
    click_square(terminal, "c3")
    screen = terminal.expect("Esc go back")
    assert screen.count("+") == 2 and screen.count("{") == 1 and "plays" not in screen
    click_square(terminal, "h4")
    terminal.expect("Pick one of the marked")
    click_square(terminal, "a3")
    assert terminal.expect("> a3").count("+") == 1
    terminal.keys("Escape")
    wait_until(lambda: "+" not in terminal.screen(), terminal.screen)
    click_square(terminal, "g3")
    click_square(terminal, "h4")
    terminal.expect("plays g3-h4")


def test_a_double_jump_by_keys_with_a_step_back(user, terminal):
    start = DOUBLE_JUMP.rsplit(maxsplit=1)[0]
    open_screen(user, terminal, f"checkers -p keyboard -p keyboard --from '{start}'", "must jump")
    terminal.keys("Tab", "Enter", "Tab", "Enter", "Tab")
    terminal.expect("> b6 d4 b2")
    terminal.keys("Escape")
    wait_until(lambda: "> b6 d4\n" in terminal.screen(), terminal.screen)
    terminal.keys("Enter", "Down", "Down", "Left", "Left", "Enter")
    terminal.expect("b6xd4xb2")


def test_enter_plays_a_suggested_path(user, terminal):
    open_screen(user, terminal, "checkers --color=never", "What is your move?")
    terminal.type("suggest")
    screen = terminal.expect("Try ")
    assert screen.count("<") == 2
    terminal.keys("Enter")
    terminal.expect("You play " + re.search(r"Try (\S+)\.", screen)[1])


def test_arrow_keys_are_the_moves_of_2048(user, terminal):
    open_screen(user, terminal, "2048 --seed 1 --record r", "Which way?")
    assert terminal.key_bar().split()[:8] == "← left ↑ up ↓ down → right".split()
    terminal.keys("Left", "Down", "Right", "Up")
    terminal.expect("slide up.")
    terminal.click("← left")
    terminal.click_at(20, 19)
    terminal.type("quit")
    terminal.expect("resume")
    assert [move[1] for move in user.read_records("r")[0]["moves"]] == [
        "left", "down", "right", "up", "left", "down"]


def test_a_guest_picks_cells(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("checkers", "", before="TERM=xterm-256color")
    host.expect("What is your move?")
    host.type("c3-d4")
    guest.expect("What is your move?")
    click_square(guest, "f6")
    assert guest.expect("Esc go back").count("+") == 2
    click_square(guest, "e5")
    host.expect("You must jump")
    host.type("d4xf6")
    guest.expect("You must jump")
    guest.type("suggest")
    guest.expect("Enter or click play")
    guest.keys("Enter")
    host.expect("11 red, 11 blue")


def test_a_guest_has_the_keys_of_2048(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("2048 -p guest --seed 1", "")
    guest.expect("Which way?")
    guest.keys("Left", "Right")
    host.expect("slide right.")


def test_wide_tiles_need_no_utf_8(user, terminal):
    user.needs("curses")
    moves = " ".join(move[1] for move in user.records("2048 -p random --seed 1")[0]["moves"][:40])
    (answer,) = analyze(user, "2048", [moves])
    terminal.type(f"clear; LC_ALL=C gridgames 2048 --seed 1 --from '{moves}'")
    board = "".join(row[:45] for row in terminal.expect("Which way?").splitlines()[1:])
    tiles = [tile for row in tiles_of(answer) for tile in row if tile]
    assert list(map(int, re.findall(r"\d+", board))) == tiles and max(tiles) > 8


def colors(terminal):
    return set(re.findall(r"[34]8;5;(\d+)m", terminal.screen("-e")))


def test_a_guest_sees_the_blue_frame_and_drops_a_disc_by_a_click(user, party):
    user.needs("curses")
    host, guest = party.at_terminals("connectfour first=2", "", before="TERM=xterm-256color")
    guest.expect("Where do you")
    guest.click_cell("C2")
    host.expect("plays C.")
    blue, hole, yellow = "26", "233", "220"
    for terminal in host, guest:
        assert terminal.expect("●").count("●") == 1
        assert {blue, hole, yellow} <= colors(terminal)


@pytest.mark.parametrize("color, marks", [("always", ["▗▖", "▗▖"]), ("never", ["(X)", "'X'"])])
def test_reversi_marks_the_legal_cells_and_what_was_turned(user, terminal, color, marks):
    def found(screen):
        return re.findall("▗▖|'X'|[(]X[)]", "".join(row[:38] for row in screen.splitlines()[:20]))
    screen = open_screen(user, terminal, f"reversi -p keyboard -p keyboard --color={color}",
                         "Which cell?")
    assert screen.count("+") == 4 and not found(screen)
    terminal.click_cell("D3")
    terminal.expect("4 black")
    terminal.keys("Up")
    screen = terminal.expect("> D2")
    assert screen.count("+") == 3 and found(screen) == marks
    assert ("28" in colors(terminal)) == (color == "always")


def test_large_tiles_have_large_digits(user, terminal):
    def board():
        return "".join(row[:40] for row in terminal.expect("Which way?").splitlines()[1:22])
    black = "16"
    open_screen(user, terminal, "2048 --seed 1", "Which way?")
    assert "2" in board()
    terminal.resize(120, 44)
    wait_until(lambda: "Which way?" in terminal.screen().splitlines()[42], terminal.screen)
    assert not re.search(r"\d", "".join(row[:80] for row in terminal.screen().splitlines()[1:]))
    assert re.search(rf"38;5;{black}m(\S*m)?█", terminal.screen("-e"))
