#!/usr/bin/env python3
"""Learns tic-tac-toe by trial and error (Q-learning), and then plays it as a bot.

    ./learner.py train values.json
    gridgames match tictactoe -p 'pipe:./learner.py play values.json' -p random

It is told no rules: `gridgames analyze` gives the legal moves, the boards and the scores, and its
player `random` picks the moves to try. Whatever one side gains the other loses, so every move of
both sides teaches something.
"""
import json
import subprocess
import sys
from typing import Any

GAMES = 30000
DISCOUNT = 0.9  # so that it wins soon and loses late

Values = dict[str, dict[str, float]]  # by position and move: from -1 for a loss to 1 for a win


def position_key(rows: list[str], seat: str) -> str:
    """The board as the mover sees it, so that it does not matter which seat that is."""
    return "".join("." if mark == "." else "x" if mark == seat else "o" for mark in "".join(rows))


def best_move(values: Values, key: str, legal: list[str]) -> str:
    known = values.get(key, {})
    return max(legal, key=lambda move: known.get(move, -1))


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


def key_of(answer: Any) -> str:
    return position_key(answer["boards"]["main"], str(answer["to_move"]))


def reward(values: Values, answer: Any, seat: int) -> float:
    """What a position is worth to the seat that has just moved."""
    if answer["scores"]:
        return float(answer["scores"][seat - 1] - answer["scores"][2 - seat])
    known = values.get(key_of(answer), {})
    return -DISCOUNT * max(known.get(move, 0.0) for move in answer["legal"])


def learn_from_game(referee: Referee, values: Values) -> None:
    """It goes through the game backwards, so that the result reaches the first moves at once."""
    answers = [referee.ask([])]
    while answers[-1]["to_move"]:
        answers.append(referee.ask([answer["best"] for answer in answers]))
    for before, after in reversed(list(zip(answers, answers[1:]))):
        known = values.setdefault(key_of(before), {})
        known[before["best"]] = reward(values, after, before["to_move"])


def train(path: str) -> None:
    referee = Referee()
    values: Values = {}
    with referee.process:
        for _ in range(GAMES):
            learn_from_game(referee, values)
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
