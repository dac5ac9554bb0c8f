#!/usr/bin/env python3
"""Lets an engine that speaks the Go Text Protocol play. See gridgames-protocol(7).

    gridgames match reversi -p 'pipe:./gtp.py gtp-rhino -l 4 -b 0' -p ai
"""
from __future__ import annotations

import argparse
import contextlib
import re
import subprocess
import sys

GO_COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
QUIT_SECONDS = 1


class EngineError(Exception):
    pass


class Engine:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, errors="replace")

    def ask(self, command: str) -> str:
        """An answer starts with = or ?, and ends with an empty line. What comes before is noise."""
        print(command, file=self.process.stdin, flush=True)
        answer = ""
        for line in self.process.stdout or []:
            if answer and not line.strip():
                if answer[0] == "?":
                    raise EngineError(f'the engine refuses "{command}": {answer[1:].strip()}')
                return answer[1:].strip()
            if answer or line[0] in "=?":
                answer += line
        raise EngineError("the engine has exited")

    def end(self) -> None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self.process.communicate("quit\n", QUIT_SECONDS)
        self.process.kill()
        self.process.wait()


class Game:
    """The moves so far, and how many of them the engine knows. Whoever opens is Black."""

    def __init__(self, seat: str, has_go_labels: bool) -> None:
        self.seat = seat
        self.has_go_labels = has_go_labels
        self.moves: list[tuple[str, str]] = []
        self.known: int | None = None
        self.columns = self.rows = 0

    def colour(self, seat: str) -> str:
        return "black" if seat == (self.moves[0][0] if self.moves else self.seat) else "white"

    def vertex(self, move: str) -> str:
        cell = re.fullmatch(r"([A-Y])(\d+)", move.upper())
        if not cell or not self.has_go_labels:
            return move
        return f"{GO_COLUMNS[ord(cell[1]) - ord('A')]}{self.rows + 1 - int(cell[2])}"

    def catch_up(self, engine: Engine) -> None:
        """An engine for Reversi may pass by itself, and then refuses to be told of it."""
        if self.known is None:
            rows = f" {self.rows}" if self.rows != self.columns else ""
            engine.ask(f"boardsize {self.columns}{rows}")
            engine.ask("clear_board")
        for seat, move in self.moves[self.known:]:
            try:
                engine.ask(f"play {self.colour(seat)} {self.vertex(move)}")
            except EngineError:
                if move != "pass":
                    raise
        self.known = len(self.moves)

    def choose(self, engine: Engine, legal: list[str]) -> str:
        if legal == ["pass"]:
            return "pass"
        self.catch_up(engine)
        answer = engine.ask(f"genmove {self.colour(self.seat)}").lower()
        self.known = len(self.moves) + 1
        return next((move for move in legal if self.vertex(move).lower() == answer),
                    answer if answer == "resign" else ascii(answer))


def relay(engine: Engine, has_go_labels: bool) -> None:
    game = Game("", has_go_labels)
    for word, *rest in map(str.split, sys.stdin):
        if word == "gridgames":
            engine.ask("protocol_version")
            print("ready", flush=True)
        elif word == "start" and rest[1] != "2":
            raise EngineError("GTP engines play games of two")
        elif word == "start":
            game = Game(rest[0], has_go_labels)
        elif word == "played":
            game.moves.append((rest[0], rest[1]))
        elif word == "board" and not game.rows:
            game.columns, game.rows = rest[1].find("/"), rest[1].count("/") + 1
        elif word == "go":
            print(rest[0], game.choose(engine, rest[2:]), flush=True)
        elif word == "quit":
            return


def main() -> None:
    parser = argparse.ArgumentParser(description="Lets a GTP engine play.")
    parser.add_argument("--go-labels", action="store_true",
                        help="the engine leaves out column I, and counts rows from the bottom")
    parser.add_argument("engine")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    try:
        with contextlib.ExitStack() as stack:
            engine = Engine([given.engine, *given.arguments])
            stack.callback(engine.end)
            relay(engine, given.go_labels)
    except (EngineError, OSError) as error:
        sys.exit(f"gtp.py: {error}")


if __name__ == "__main__":
    main()
