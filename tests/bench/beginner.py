"""A bot that plays gomoku as somebody might who has just been told the rules.

It makes five, blocks a five and a plain open three, and otherwise lengthens its longest row that
has room. It plans nothing, and sees no gaps or forks.
"""
import random
import sys

STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))


def best_row(rows: list[str], x: int, y: int, stone: str) -> tuple[int, int]:
    """The length, and the open ends, of the best row that a stone on the cell would make."""
    def at(column: int, row: int) -> str:
        return rows[row][column] if 0 <= column < len(rows) and 0 <= row < len(rows) else ""
    found = []
    for dx, dy in STEPS:
        length, ends = 1, 0
        for way in (1, -1):
            steps = way
            while at(x + steps * dx, y + steps * dy) == stone:
                length, steps = length + 1, steps + way
            ends += at(x + steps * dx, y + steps * dy) == "."
        found.append((min(length, 5), ends) if ends or length >= 5 else (0, 0))
    return max(found)


def appeal(rows: list[str], move: str, seat: str) -> tuple[int, ...]:
    x, y = ord(move[0]) - ord("A"), int(move[1:]) - 1
    own, other = (best_row(rows, x, y, stone) for stone in (seat, "2" if seat == "1" else "1"))
    return (own[0] == 5, other[0] == 5, own == (4, 2), other == (4, 2), sum(own),
            -max(abs(2 * x + 1 - len(rows)), abs(2 * y + 1 - len(rows))) // 8)


def main() -> None:
    seat, rows = "", [""]
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "gridgames":
            print("ready", flush=True)
        elif word == "start":
            seat = rest[0]
            random.seed(rest[2])
        elif word == "board":
            rows = rest[1].split("/")
        elif word == "go":
            moves = random.sample(rest[2:], len(rest) - 2)
            print(rest[0], max(moves, key=lambda move: appeal(rows, move, seat)), flush=True)


if __name__ == "__main__":
    main()
