import pytest
from conftest import lines

TWO_PEOPLE = "tictactoe -p keyboard -p keyboard"
PIPED = "tictactoe -p pipe -p pipe"
X_WINS = lines("A1 B1 A2 B2 A3")


def names(record):
    return " ".join(move[1] for move in record["moves"])


def test_the_board_and_the_wording(user):
    out = user.run(TWO_PEOPLE, lines("A1 B1 A2 B2 C3 B3")).stdout
    assert """
      A   B   C

    +---+---+---+
1   | X |   |   |
    +---+---+---+
2   |   |   |   |
    +---+---+---+
3   |   |   |   |
    +---+---+---+

Where do you want to move?
""" in out
    assert out.startswith("Tic-tac-toe") and "O has won!" in out and "\033" not in out
    assert "X plays A1.\nO to move.\n" in out


def test_choosing_o_lets_the_computer_open(user):
    done = user.run("tictactoe --record -", lines("Q o resign"))
    assert done.stderr.count("Which player do you want to be? X or O?") == 2
    assert '"players":["ai","keyboard"]' in done.stdout and "X has won!" in done.stderr


def test_the_words_are_known_at_a_question(user):
    out = user.run("tictactoe", lines("help undo x resign save_s board no")).stdout
    before, after = out.split("O has won!")
    assert "Please answer X or O" in before and '"undo" works when' in before
    assert '"save" works when' in after and not (user.home / "s").exists()
    assert "A   B   C" in after and after.count("play again?") == 3


def test_ttt_is_the_same_program(user):
    user.needs("ttt")
    assert user.shell("ttt -p pipe -p pipe", X_WINS).stdout == user.run(PIPED, X_WINS).stdout


def test_bad_input_costs_no_turn(user):
    typed = "A1\na1\n9,9\n\nhello\n\udcff\n\0\n" + "x" * 200000 + "\n" + lines("2,1 a_2 2b (1,_3)")
    done = user.run(TWO_PEOPLE + " --record r", typed)
    for cause in ("already taken", "off the board", "not a cell", "NUL", "65536"):
        assert cause in done.stdout
    assert '[[1,"A1"],[2,"B1"],[1,"A2"],[2,"B2"],[1,"A3"]]' in (user.home / "r").read_text()


@pytest.mark.parametrize("arguments", ["tictactoe", TWO_PEOPLE, PIPED, TWO_PEOPLE + " </dev/zero"])
def test_input_that_ends_too_soon_is_a_failure(user, arguments):
    assert user.run(arguments, status=1).stderr.count("gridgames: ") == 1


def test_playing_again(user):
    records = user.records(TWO_PEOPLE, X_WINS + "perhaps\nYES\n" + X_WINS + "n\n" + X_WINS)
    assert [record["number"] for record in records] == [1, 2]


def test_undo_goes_back_to_ones_own_turn(user):
    (record,) = user.records(TWO_PEOPLE, lines("undo C3 undo C2 UNDO") + X_WINS)
    assert names(record) == "A1 B1 A2 B2 A3"


def test_words_at_the_prompt(user):
    out = user.run(TWO_PEOPLE, lines("A1 B1 A2 B2 help rules board suggest quit")).stdout
    assert "resign" in out and out.count("Tic-tac-toe") == 2 and "Try A3." in out


def test_quitting_records_an_unfinished_game(user):
    (record,) = user.records(TWO_PEOPLE, lines("A1 quit"))
    assert (record["end"], record["winner"], names(record)) == ("unfinished", None, "A1")


def test_the_record(user):
    (record,) = user.records("tictactoe -p Mum=pipe -p pipe --seed 18446744073709551615", X_WINS)
    assert len(record.pop("run")) == 16
    assert record == {
        "format": 1, "game": "tictactoe", "options": {"size": "3", "line": "3", "symbols": "X,O,A"},
        "players": ["Mum", "pipe"], "seed": "18446744073709551615", "number": 1, "first": 1,
        "moves": [[1, "A1"], [2, "B1"], [1, "A2"], [2, "B2"], [1, "A3"]],
        "end": "rules", "scores": [1, 0], "winner": 1}


def test_a_bad_piped_move_names_its_line(user):
    error = user.run(PIPED, "# opening\nA1\n\nA1\n", status=1).stderr
    assert "line 4" in error and "already taken" in error and "pipe:COMMAND" in error


def test_a_dead_board_says_so(user):
    out = user.run(PIPED, lines("A1 B1 C1 B2 A2 A3 B3 C2 C3")).stdout
    assert "No line can be completed" in out and "It's a draw!" in out


def test_three_seats(user):
    (record,) = user.records("tictactoe-trio first=3 -p pipe -p pipe -p pipe",
                             lines("A1 A2 A3 B1 B2 B3 C1"))
    assert record["winner"] == 3 and record["players"] == ["pipe", "pipe#2", "pipe#3"]


def test_wide_symbols_keep_the_grid_straight(user):
    out = user.run(PIPED + " symbols='🐱 o'", X_WINS).stdout
    assert "    +----+----+----+\n1   | 🐱 | o  |    |\n" in out and "🐱 has won!" in out


def test_a_seed_repeats_its_game(user):
    games = [names(user.records(f"tictactoe size=6 -p random -p ai:easy --seed {seed}")[0])
             for seed in (1, 1, 2)]
    assert games[0] == games[1] != games[2]


def test_the_general_search_beats_random(user):
    user.write("a.ini", "[player mcts]\nplugin = ai\nmethod = search\n")
    records = user.records("tictactoe size=5 line=4 best-of=9 -p random -p mcts -c a.ini --seed 1")
    assert [record["winner"] for record in records] == [2] * 5


def test_the_keyboard_reads_the_terminal_beside_a_pipe(terminal):
    terminal.type("printf 'B1\\nB2\\n' | gridgames tictactoe --plain -p keyboard -p pipe")
    terminal.expect("Where do you want to move?")
    for move in ("A1", "A2", "A3"):
        terminal.type(move)
    terminal.expect("X has won!")
