"""Layouts, cells as people type them, and moves that are not just one cell."""
import re

import pytest
from conftest import lines

PEOPLE = "-p keyboard -p keyboard"


@pytest.fixture(autouse=True)
def shapes(user):
    user.build_plugin("tests/plugins/shapes.c", "shapes")


def played(user, options, typed):
    (record,) = user.records(f"shapes {options} {PEOPLE}", lines(typed + " quit"))
    return [move[1] for move in record["moves"]]


@pytest.mark.parametrize("layout, move, board", [
    ("hex", "B2", ["   A B C D E F", "1  . . . . . .", " 2  . X . . . .", "  3  . . . . . ."]),
    ("blocks", "D3", ["   A B C   D E F", "1  . . . | . . .", "2  . . . | . . .",
                      "   ------+------", "3  . . . | X . ."]),
    ("labels", "11w", ["      12   11   10   9    8    7", "", "    " + "+----" * 6 + "+",
                       "w   |    | X  |    |    |    |    |"])])
def test_layouts_on_the_plain_display(user, layout, move, board):
    out = user.run(f"shapes layout={layout} {PEOPLE}", lines(move + " quit")).stdout
    assert "\n".join(["", *board, ""]) in out


def test_words_tell_two_kinds_of_empty_cell_apart(user):
    user.write("words.ini", "[gridgames]\ndisplay = words\n")
    out = user.run(f"shapes layout=labels -c words.ini {PEOPLE}", lines("9w board quit")).stdout
    assert "Row w: 12w sand, 9w X; the rest grass.\nRow x: 12x sand; the rest grass." in out


@pytest.mark.parametrize("typed", ["3,2", "c_2", "2c", "3_2", "(3,_2)"])
def test_a_game_with_a_parser_keeps_the_usual_spellings(user, typed):
    assert played(user, "", typed) == ["C2"]
    out = user.run(f"shapes {PEOPLE}", lines(f"c2 {typed} quit")).stdout
    assert "Taken." in out and "What?" not in out


def test_a_parser_that_reads_the_row_first_is_not_overruled(user):
    assert played(user, "parser=row-first", "3,2 3,2") == ["B3"]
    user.build_plugin("tests/plugins/shapes.c", "shapes", "-DSEPARATOR=32")
    assert played(user, "parser=row-first", "3_2 3_2") == ["B3"]


def test_cells_go_by_the_games_labels(user):
    assert played(user, "layout=labels", "10_x w12 A1 6w") == ["10x", "12w"]
    user.write("offsets", "0,0, -1,1\n")
    record = user.records("match shapes layout=labels -p random -p random -n 2 "
                          "--openings offsets:offsets")[0]
    assert [move[1] for move in record["moves"][:2]] == ["9y", "10z"]


def test_mean_scores_are_shown_where_they_say_more_than_wins(user):
    result = user.json(f"match shapes -p random {user.bot()} -n 30 --seed 1 --record r")
    scores = [record["scores"][record["players"].index("random")]
              for record in user.read_records("r")]
    assert result["players"][0]["score_mean"] == pytest.approx(sum(scores) / 30)
    assert f"{sum(scores) / 30:.2f} +/-" in user.run("report r").stdout
    assert "Mean score" not in user.run("match tictactoe -p random -p random").stdout


def open_screen(user, terminal, options):
    user.needs("curses")
    terminal.type(f"TERM=xterm-256color GRIDGAMES_PLUGIN_PATH=plugins gridgames shapes {options} "
                  + PEOPLE)
    return terminal.expect("Where do you")


def find_dots(screen):
    return [[(found.start(), y) for found in re.finditer("·", row)]
            for y, row in enumerate(screen.splitlines()) if "·" in row]


@pytest.mark.parametrize("size", [(80, 24), (42, 13)])
@pytest.mark.parametrize("layout", ["hex", "open-blocks"])
def test_a_click_finds_the_cell_where_it_is_drawn(user, terminal, layout, size):
    terminal.resize(*size)
    dots = find_dots(open_screen(user, terminal, "layout=" + layout))
    (first, _), (second, _) = dots[0][:2]
    assert dots[2][0][0] == (second if layout == "hex" else first)
    terminal.click_at(*dots[3][4])
    terminal.expect("E4.")


def test_blocks_have_bolder_lines(user, terminal):
    screen = open_screen(user, terminal, "layout=blocks")
    assert screen.count("╬") == 1 and {row.count("║") for row in screen.splitlines()} == {0, 1}


def test_a_move_without_a_cell_is_picked_by_a_click_or_by_keys(user, terminal):
    open_screen(user, terminal, "")
    terminal.click("pass")
    terminal.expect("1 passes.")
    terminal.keys("Tab", "Enter")
    terminal.expect("2 passes.")


def test_a_name_made_of_cells_is_its_own_path(user, terminal):
    open_screen(user, terminal, "names=pairs")
    terminal.click_cell("B1")
    assert terminal.expect("Esc go back").count("+") == 2
    terminal.click_cell("B3")
    terminal.expect("plays B1-B3")


def test_moves_with_one_path_are_offered_by_name(user, terminal):
    user.build_plugin("tests/plugins/shapes.c", "shapes", "-DWITH_PATHS")
    open_screen(user, terminal, "names=kinds")
    terminal.click_cell("C1")
    assert {"flat2", "tall2"} <= set(terminal.expect("> flat2").splitlines()[-1].split())
    terminal.keys("Tab", "Enter")
    terminal.expect("plays tall2")


def test_a_move_that_could_go_on_ends_where_its_last_cell_is_picked_again(user, terminal):
    user.build_plugin("tests/plugins/shapes.c", "shapes", "-DWITH_PATHS=2")
    open_screen(user, terminal, "names=kinds")
    terminal.keys("Right", "Enter")
    assert terminal.expect("flat1").count("+") == 1
    terminal.keys("Enter")
    terminal.expect("plays flat1")
    terminal.type("c1")
    terminal.type("a1")
    terminal.expect("plays tall2")


def test_edges_are_named_below_the_board(user):
    user.build_plugin("tests/bench/games/hex.c", "hex")
    user.write("words.ini", "[gridgames]\ndisplay = words\n")
    for flags in "", "-c words.ini":
        out = user.run(f"hex size=3 first=1 {flags}", lines("board quit")).stdout
        assert "\nEdges: top X, right side O, bottom X, left side O.\n" in out


def test_a_guest_sees_the_edges_and_can_click_between_them(user, party):
    user.needs("curses")
    user.build_plugin("tests/bench/games/hex.c", "hex")
    host, guest = party.at_terminals("hex first=2", "--color=never", before="TERM=xterm-256color")
    rows = guest.expect("Where do you").splitlines()
    first = next(i for i, row in enumerate(rows) if re.match(r" +1 O", row))
    assert rows[first - 1].split() == rows[first + 11].split() == ["X"] * 11
    assert all(re.fullmatch(r" *\d+ O[^O]+O *", row) for row in rows[first:first + 11])
    guest.click_at(rows[first].index("."), first)
    screen = host.expect("plays A1")
    assert screen.count("█") == 20 and "▄▄▄" in screen and "▀▀▀" in screen
