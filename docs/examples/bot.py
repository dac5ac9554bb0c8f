#!/usr/bin/env python3
"""A bot for any game, to start your own from: it plays a random legal move.

See gridgames-protocol(7). Try it with:

    gridgames check battleship --hand-in bot.py
"""
import random
import sys


def choose(moves: list[str]) -> str:
    """Put your own ideas here. Send any messages to sys.stderr."""
    return random.choice(moves)


def main() -> None:
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "gridgames":
            print("ready", flush=True)
        elif word == "start":  # start SEAT SEATS SEED
            random.seed(int(rest[2]))
        elif word == "go":  # go ID MILLISECONDS MOVE...
            print(rest[0], choose(rest[2:]), flush=True)
        elif word == "quit":
            return


if __name__ == "__main__":
    main()
