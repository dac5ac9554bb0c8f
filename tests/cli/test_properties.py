"""What holds for every game, tried on options drawn from a seed."""
import json
import random

import pytest
from conftest import SANITIZED

PLAYERS = ["random", "ai:easy", "ai:hard", "ai:expert", "search"]
GAMES = 3


def tictactoe(dice):
    size = dice.randint(3, 10)
    symbols = ",".join(dice.sample("XOAé木🐱", 3))
    return f"size={size} line={dice.randint(3, size)} symbols={symbols}", dice.randint(2, 3)


def battleship(dice):
    size = dice.randint(3, 10)
    ships = ",".join(str(dice.randint(1, size)) for _ in range(dice.randint(1, size)))
    diagonal, touch = dice.choices(["yes", "no"], k=2)
    return (f"size={size} ships={ships} diagonal={diagonal} touch={touch} hint={dice.randint(0, 4)}"
            f" turn={dice.choice(['single', 'again', 'salvo'])}"), dice.randint(1, 2)


def draw_table(user, game, dice):
    """Draws again until the options are possible. Only a fleet can be impossible."""
    while True:
        options, seats = game(dice)
        table = f"{game.__name__} {options} seats={seats}"
        error = user.shell(f"gridgames match {table} -n 1 {'-p random ' * seats} || true").stderr
        if not error:
            return table, seats
        assert error.startswith("gridgames: ships: ")


@pytest.mark.parametrize("seed", range(8 if SANITIZED else 20))
@pytest.mark.parametrize("game", [tictactoe, battleship])
def test_games_end_by_legal_moves_that_replay_and_can_be_typed(user, game, seed):
    dice = random.Random(seed)
    table, seats = draw_table(user, game, dice)
    user.write("a.ini", "[player search]\nplugin = ai\nlevel = easy\nmethod = search\n")
    players = " ".join(f"-p {name}" for name in dice.sample(PLAYERS, seats))

    # A player's move that was not legal would end its game as a forfeit.
    user.run(f"match {table} {players} -c a.ini -n {GAMES} --seed {seed} --record r")
    records = [json.loads(line) for line in (user.home / "r").read_text().splitlines()]
    assert [record["end"] for record in records] == ["rules"] * GAMES
    assert user.run("replay --check r").stdout == f"{GAMES} games follow the rules.\n"

    user.run(f"check {table} -n {GAMES} --seed {seed}")

    opening = records[0]
    typed = "".join(move[1].lower().replace("-", " ") + "\n" for move in opening["moves"])
    (again,) = user.records(f"{table} first={opening['first']} best-of=1 --seed {seed} "
                            + "-p pipe " * seats, typed)
    assert (again["moves"], again["scores"]) == (opening["moves"], opening["scores"])
