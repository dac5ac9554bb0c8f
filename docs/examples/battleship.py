#!/usr/bin/env python3
"""A battleship bot: it shoots where the most ships could lie. See gridgames-protocol(7).

    gridgames match battleship -p pipe:./battleship.py -p random
"""
import random
import sys
from collections import Counter
from itertools import product


class Bot:
    def __init__(self, options: dict[str, str]) -> None:
        self.size = int(options["size"])
        self.ships = [int(length) for length in options["ships"].split(",")]
        self.axes = [(1, 0), (0, 1)] + ([(1, 1), (1, -1)] if options["diagonal"] == "yes" else [])
        self.seat = ""
        self.afloat: list[int] = []
        self.target: list[str] = []

    def density(self) -> Counter[str]:
        """For each cell, the places for a ship through it. Those over hits count far more."""
        counts: Counter[str] = Counter()
        side = range(self.size)
        for length, (across, down), x, y in product(self.afloat, self.axes, side, side):
            cells = [(x + across * i, y + down * i) for i in range(length)]
            if cells[-1][0] not in side or cells[-1][1] not in side:
                continue
            seen = "".join(self.target[row][column] for column, row in cells)
            if "o" not in seen and "#" not in seen:
                for column, row in cells:
                    weight = 8 ** (seen.count("X") + seen.count("?"))
                    counts[f"{chr(ord('A') + column)}{row + 1}"] += weight
        return counts

    def hear(self, word: str, rest: list[str]) -> None:
        if word == "start":
            self.seat, self.afloat = rest[0], list(self.ships)
            random.seed(int(rest[2]))
        elif word == "played" and rest[0] == self.seat and rest[2:3] == ["sink"]:
            self.afloat.remove(int(rest[3]))
        elif word == "board" and rest[0] == "target":
            self.target = rest[1].split("/")
        elif word == "go":
            # Placements such as A1-C1 all count 0, so ships are laid at random.
            counts = self.density()
            best = max(rest[2:], key=lambda move: (counts[move], random.random()))
            print(rest[0], best, flush=True)  # without a flush, the host would wait in vain


def main() -> None:
    _, _, game, *options = sys.stdin.readline().split()
    if game != "battleship":
        print("refuse I only play battleship")
        return
    bot = Bot(dict(option.split("=", 1) for option in options))
    print("ready", flush=True)
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "quit":
            break
        bot.hear(word, rest)


if __name__ == "__main__":
    main()
