#!/usr/bin/env python3
"""Learns tic-tac-toe by trial and error (Q-learning), and then plays it as a bot.

    ./learner.py train values.json
    gridgames match tictactoe -p 'pipe:./learner.py play values.json' -p random

It is told no rules: `gridgames analyze` gives the legal moves, the boards and the scores, and its
player `random` is the opponent.
"""
import json
import random
import subprocess
import sys
from typing import Any

GAMES = 30000
EXPLORATION = 0.5  # the share of its own moves that it picks at random
LEARNING_RATE = 0.1

Values = dict[str, dict[str, float]]  # by position and move: from -1 for a loss to 1 for a win


def position_key(rows: list[str], seat: str) -> str:
    """The board as the mover sees it, so that it does not matter which seat that is."""
    return "".join("." if mark == "." else "x" if mark == seat else "o" for mark in "".join(rows))


def best_move(values: Values, key: str, legal: list[str]) -> str:
    known = values.get(key, {})
    return max(legal, key=lambda move: known.get(move, 0))


class Referee:
    """One `gridgames analyze`, kept open: a position goes in, and a line of JSON comes out."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            ["gridgames", "analyze", "tictactoe", "--json", "-p", "random", "--seed", "1"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, moves: list[str]) -> Any:
        print(*moves, file=self.process.stdin, flush=True)
        line = next(self.process.stdout or iter(()), None)
        if line is None:
            sys.exit("learner.py: gridgames has stopped")
        return json.loads(line)

    def await_turn(self, moves: list[str], seat: int) -> Any:
        """Adds the opponent's moves until it is this seat's turn, or the game is over."""
        while (answer := self.ask(moves))["to_move"] not in (seat, None):
            moves.append(answer["best"])
        return answer


def outlook(values: Values, answer: Any, seat: int) -> float:
    if answer["scores"]:
        return float(answer["scores"][seat - 1] - answer["scores"][2 - seat])
    known = values.get(position_key(answer["boards"]["main"], str(seat)), {})
    return max(known.get(move, 0.0) for move in answer["legal"])


def learn_from_game(referee: Referee, values: Values, seat: int) -> None:
    moves: list[str] = []
    answer = referee.await_turn(moves, seat)
    while answer["to_move"]:
        key = position_key(answer["boards"]["main"], str(seat))
        explores = random.random() < EXPLORATION
        move = answer["best"] if explores else best_move(values, key, answer["legal"])
        moves.append(move)
        answer = referee.await_turn(moves, seat)
        value = values.setdefault(key, {}).get(move, 0)
        values[key][move] = value + LEARNING_RATE * (outlook(values, answer, seat) - value)


def train(path: str) -> None:
    random.seed(1)
    referee = Referee()
    values: Values = {}
    with referee.process:
        for game in range(GAMES):
            learn_from_game(referee, values, 1 + game % 2)
    with open(path, "w") as file:
        json.dump(values, file)
    print(f"{len(values)} positions learnt in {GAMES} games")


def play(path: str) -> None:
    """See gridgames-protocol(7)."""
    with open(path) as file:
        values: Values = json.load(file)
    seat, key = "", ""
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "gridgames":
            fits = rest[1:4] == ["tictactoe", "size=3", "line=3"]
            print("ready" if fits else "refuse I have only learnt 3 by 3", flush=True)
        elif word == "start":
            seat = rest[0]
        elif word == "board":
            key = position_key(rest[1].split("/"), seat)
        elif word == "go":
            print(rest[0], best_move(values, key, rest[2:]), flush=True)
        elif word == "quit":
            break


def main() -> None:
    if len(sys.argv) != 3 or sys.argv[1] not in ("train", "play"):
        sys.exit("usage: learner.py train FILE, and then as a bot: learner.py play FILE")
    try:
        (train if sys.argv[1] == "train" else play)(sys.argv[2])
    except (OSError, ValueError) as error:
        sys.exit(f"learner.py: {error}")


if __name__ == "__main__":
    main()
