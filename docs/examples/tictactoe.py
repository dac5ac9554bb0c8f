#!/usr/bin/env python3
"""A tic-tac-toe bot: it plays where the fullest open lines cross. See gridgames-protocol(7).

    gridgames match tictactoe -p pipe:./tictactoe.py -p random
"""
import random
import sys
from collections.abc import Iterator


def lines_through(rows: list[str], move: str, length: int) -> Iterator[str]:
    """The marks on every run of `length` cells that has the move's cell in it."""
    column, row = ord(move[0]) - ord("A"), int(move[1:]) - 1
    for across, down in (1, 0), (0, 1), (1, 1), (1, -1):
        for start in range(1 - length, 1):
            cells = [(column + across * i, row + down * i) for i in range(start, start + length)]
            if all(0 <= x < len(rows) and 0 <= y < len(rows) for x, y in cells):
                yield "".join(rows[y][x] for x, y in cells)


def worth(rows: list[str], move: str, length: int, me: str) -> int:
    """Each mark makes a line a hundred times as urgent, and our own lines come first."""
    total = 0
    for line in lines_through(rows, move, length):
        marks = line.replace(".", "")
        if len(set(marks)) <= 1:
            total += 100 ** len(marks) * (10 if me in marks else 1)
    return total


def main() -> None:
    length, me, rows = 0, "", [""]
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "gridgames" and rest[1] != "tictactoe":
            print("refuse I only play tictactoe", flush=True)
        elif word == "gridgames":
            length = int(dict(option.split("=", 1) for option in rest[2:])["line"])
            print("ready", flush=True)  # without a flush, the host would wait in vain
        elif word == "start":
            me = rest[0]
            random.seed(int(rest[2]))
        elif word == "board":
            rows = rest[1].split("/")
        elif word == "go":
            best = max(rest[2:], key=lambda move: (worth(rows, move, length, me), random.random()))
            print(rest[0], best, flush=True)
        elif word == "quit":
            break


if __name__ == "__main__":
    main()
