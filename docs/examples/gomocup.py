#!/usr/bin/env python3
"""Lets a Gomocup engine play five in a row. See gridgames-protocol(7).

    gridgames match tictactoe size=10 line=5 -p 'pipe:./gomocup.py ./pbrain-engine' -p ai
"""
import contextlib
import queue
import re
import subprocess
import sys
import threading
import time

TIME_SHARE = 0.8  # of a move's time goes to the engine; the rest is for relaying
RESTART_SHARE = 0.25  # of it, at the most, goes to waiting for RESTART
LONGEST_RESTART = 0.5  # seconds
DEAF_SECONDS = 0.01  # some engines drop a command that comes right after their move
NO_LIMIT = 2**31 - 1


class EngineError(Exception):
    pass


class Engine:
    """The process, and the lines that it takes and gives."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, errors="replace")
        self.lines: queue.Queue[str | None] = queue.Queue()
        self.listens_at = 0.0
        threading.Thread(target=self.read_lines, daemon=True).start()

    def read_lines(self) -> None:
        for line in self.process.stdout or []:
            self.lines.put(line.strip())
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
            self.process.wait(0.1)
        self.process.kill()
        self.process.wait()


def coordinates(cell: str) -> str:
    return f"{ord(cell[0]) - ord('A')},{int(cell[1:]) - 1}"


class Game:
    """The moves so far, and how many of them the engine knows."""

    def __init__(self, seat: str) -> None:
        self.seat = seat
        self.moves: list[tuple[str, str]] = []
        self.known = 0

    def request(self) -> list[str]:
        """In a game that was resumed, the engine has missed moves, and gets the whole board."""
        if not self.moves:
            return ["BEGIN"]
        if self.known == len(self.moves) - 1:
            return ["TURN " + coordinates(self.moves[-1][1])]
        stones = [f"{coordinates(cell)},{1 if seat == self.seat else 2}"
                  for seat, cell in self.moves]
        return ["BOARD", *stones, "DONE"]

    def ask(self, engine: Engine, seconds: float) -> str:
        engine.send(f"INFO timeout_turn {max(1, int(1000 * seconds))}",
                    f"INFO time_left {NO_LIMIT}", *self.request())
        self.known = len(self.moves) + 1
        return engine.await_move()


def relay(engine: Engine) -> None:
    """Returns after a game if the engine cannot quickly be made ready for the next. gridgames then
    starts all this again, which is not on the clock."""
    game, allowed, used = Game(""), 1.0, 0.0
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "start" and rest[1] != "2":
            raise EngineError("Gomocup engines play games of two")
        if word == "start":
            game = Game(rest[0])
        elif word == "played":
            game.moves.append((rest[0], rest[1]))
        elif word == "go":
            allowed = int(rest[1]) / 1000
            print(rest[0], game.ask(engine, TIME_SHARE * allowed - used - DEAF_SECONDS), flush=True)
            used = 0
        elif word == "result" and game.known:
            began = time.monotonic()
            if not engine.restart(min(LONGEST_RESTART, RESTART_SHARE * allowed)):
                return
            used = time.monotonic() - began  # the next move's clock may be running already
        elif word == "quit":
            return


def start(engine: Engine, size: str) -> bool:
    engine.send(f"START {size}")
    try:
        engine.expect("OK")
    except EngineError as error:
        print(f"refuse after START {size}, {error}", flush=True)
        return False
    engine.send("INFO timeout_match 0", "INFO game_type 1", "INFO rule 0")
    print("ready", flush=True)
    return True


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit("usage: gomocup.py ENGINE [ARGUMENT]...")
    _, _, game, *words = sys.stdin.readline().split()
    options = dict(word.split("=", 1) for word in words)
    if game != "tictactoe" or options["line"] != "5":
        print("refuse Gomocup engines play tictactoe with line=5")
        return
    try:
        with contextlib.ExitStack() as stack:
            engine = Engine(sys.argv[1:])
            stack.callback(engine.end)
            if start(engine, options["size"]):
                relay(engine)
    except (EngineError, OSError) as error:
        sys.exit(f"gomocup.py: {error}")


if __name__ == "__main__":
    main()
