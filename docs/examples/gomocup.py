#!/usr/bin/env python3
"""Lets a Gomocup engine play five in a row. See gridgames-protocol(7).

    gridgames match gomoku -p 'pipe:./gomocup.py --move-time 500 ./pbrain-engine' -p ai
"""
from __future__ import annotations

import argparse
import contextlib
import os
import queue
import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator

TIME_SHARE = 0.8  # of a move's time goes to the engine; the rest is for relaying
CLOCK_SHARE = 0.2  # of what is left on a clock, at the most, goes to one move
RESTART_SHARE = 0.25  # of it, at the most, goes to waiting for RESTART
LONGEST_RESTART = 0.5  # seconds
DEAF_SECONDS = 0.01  # some engines drop a command that comes right after their move
END_SECONDS = 1  # an engine may save what it has learnt
OWN_MEGABYTES = 20  # of the bot's memory go to this program
NO_LIMIT = 2**31 - 1


class EngineError(Exception):
    pass


class Engine:
    """The process, and the lines that it takes and gives."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True)
        self.lines: queue.Queue[str | None] = queue.Queue()
        self.listens_at = 0.0
        threading.Thread(target=self.read_lines, daemon=True).start()

    def read_lines(self) -> None:
        """A line may end in CR alone, after which readline() would wait to see if LF follows."""
        rest = b""
        while self.process.stdout and (more := os.read(self.process.stdout.fileno(), 65536)):
            *lines, rest = re.split(b"[\r\n]", rest + more)
            for line in filter(None, lines):
                self.lines.put(line.decode(errors="replace").strip())
        if rest:
            self.lines.put(rest.decode(errors="replace").strip())
        self.lines.put(None)

    def send(self, *lines: str) -> None:
        time.sleep(max(0, self.listens_at - time.monotonic()))
        print(*lines, sep="\r\n", end="\r\n", file=self.process.stdin, flush=True)

    def expect(self, pattern: str, seconds: float | None = None) -> re.Match[str]:
        """Other lines, such as MESSAGE, DEBUG and an UNKNOWN about an INFO, go to the log."""
        deadline = None if seconds is None else time.monotonic() + seconds
        while True:
            left = None if deadline is None else max(0, deadline - time.monotonic())
            line = self.lines.get(timeout=left)
            if line is None:
                raise EngineError("the engine has exited")
            if line.upper().startswith("ERROR"):
                raise EngineError(f"the engine said: {line}")
            if found := re.fullmatch(pattern, line, re.IGNORECASE):
                return found
            print("info", ascii(line[:200]), flush=True)

    def await_move(self) -> str:
        """An engine may SUGGEST a move, which it makes only when it is told to PLAY it."""
        while True:
            suggests, x, y = self.expect(r"(SUGGEST\s+)?(\d+)\s*,\s*(\d+)").groups()
            self.listens_at = time.monotonic() + DEAF_SECONDS
            if not suggests:
                return f"{chr(ord('A') + int(x))}{int(y) + 1}"
            self.send(f"PLAY {x},{y}")

    def restart(self, seconds: float) -> bool:
        """Not every engine knows RESTART, or answers it."""
        with contextlib.suppress(EngineError, OSError, queue.Empty):
            self.send("RESTART")
            return self.expect("OK|UNKNOWN.*", seconds)[0].upper() == "OK"
        return False

    def end(self) -> None:
        """Some engines ignore END and spin at the end of their input, so it is killed too."""
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self.send("END")
            self.process.wait(END_SECONDS)
        self.process.kill()
        self.process.wait()


def host_lines() -> Iterator[list[str]]:
    """The words of each. It never reads ahead: gridgames gives a bot time to exit after a game only
    while the next one is unread."""
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stream:
        for line in stream:
            yield line.decode().split()


def coordinates(cell: str) -> str:
    return f"{ord(cell[0]) - ord('A')},{int(cell[1:]) - 1}"


class Game:
    """The moves so far, and how many of them the engine knows."""

    def __init__(self, seat: str) -> None:
        self.seat = seat
        self.moves: list[tuple[str, str]] = []
        self.known = 0
        self.match_time = 0  # these three in milliseconds; without a clock, it stays 0
        self.time_left = NO_LIMIT
        self.increment = 0

    def set_clock(self, time_left: int, increment: int) -> None:
        self.match_time = self.match_time or time_left
        self.time_left, self.increment = time_left, increment

    def share_of_clock(self) -> float:
        """In seconds. A simple engine spends whatever a move is allowed."""
        return (CLOCK_SHARE * self.time_left + self.increment) / 1000

    def request(self) -> list[str]:
        """After an opening or `resume`, the engine has missed moves, and gets the whole board."""
        if not self.moves:
            return ["BEGIN"]
        if self.known == len(self.moves) - 1:
            return ["TURN " + coordinates(self.moves[-1][1])]
        stones = [f"{coordinates(cell)},{1 if seat == self.seat else 2}"
                  for seat, cell in self.moves]
        return ["BOARD", *stones, "DONE"]

    def ask(self, engine: Engine, seconds: float) -> str:
        engine.send(f"INFO timeout_turn {max(1, int(1000 * seconds))}",
                    f"INFO timeout_match {self.match_time}", f"INFO time_left {self.time_left}",
                    *self.request())
        self.known = len(self.moves) + 1
        return engine.await_move()


def relay(engine: Engine, move_seconds: float) -> None:
    """Returns after a game if the engine cannot quickly be made ready for the next. gridgames then
    starts all this again, which is not on the clock."""
    game, allowed, used = Game(""), 1.0, 0.0
    for word, *rest in host_lines():
        if word == "start" and rest[1] != "2":
            raise EngineError("Gomocup engines play games of two")
        if word == "start":
            game = Game(rest[0])
        elif word == "played":
            game.moves.append((rest[0], rest[1]))
        elif word == "clock":
            game.set_clock(int(rest[0]), int(rest[1]))
        elif word == "go":
            allowed = min(int(rest[1]) / 1000, game.share_of_clock())
            seconds = min(move_seconds, TIME_SHARE * allowed - used - DEAF_SECONDS)
            print(rest[0], game.ask(engine, seconds), flush=True)
            used = 0
        elif word == "result" and game.known:
            began = time.monotonic()
            if not engine.restart(min(LONGEST_RESTART, RESTART_SHARE * allowed)):
                return
            used = time.monotonic() - began  # the next move's clock may be running already
        elif word == "quit":
            return


def memory_left() -> int:
    """In megabytes: what --memory of gridgames leaves for the engine, or 0 for no limit."""
    limit = int(os.environ.get("GRIDGAMES_MEMORY", 0))
    return max(limit - OWN_MEGABYTES, (limit + 1) // 2)


def start(engine: Engine, size: str, exact: bool, megabytes: int) -> bool:
    engine.send(f"START {size}")
    try:
        engine.expect("OK")
    except EngineError as error:
        print(f"refuse after START {size}, {error}", flush=True)
        return False
    engine.send("INFO game_type 1", f"INFO rule {int(exact)}")
    if megabytes:
        engine.send(f"INFO max_memory {megabytes << 20}")
    print("ready", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description="Lets a Gomocup engine play five in a row.")
    parser.add_argument("--move-time", type=int, default=NO_LIMIT, metavar="MILLISECONDS",
                        help="the most that the engine is offered for a move")
    parser.add_argument("--memory", type=int, default=memory_left(), metavar="MB",
                        help="the most that the engine is told to hold")
    parser.add_argument("engine")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    _, _, game, *words = next(host_lines())
    options = dict(word.split("=", 1) for word in words)
    if game != "gomoku" and (game != "tictactoe" or options["line"] != "5"):
        print("refuse Gomocup engines play gomoku, or tictactoe with line=5")
        return
    try:
        with contextlib.ExitStack() as stack:
            engine = Engine([given.engine, *given.arguments])
            stack.callback(engine.end)
            if start(engine, options["size"], options.get("exact") == "yes", given.memory):
                relay(engine, given.move_time / 1000)
    except (EngineError, OSError) as error:
        sys.exit(f"gomocup.py: {error}")


if __name__ == "__main__":
    main()
