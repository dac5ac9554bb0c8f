#!/usr/bin/env python3
"""Lets a Gomocup engine play five in a row. See gridgames-protocol(7).

    gridgames match tictactoe size=10 line=5 -p 'pipe:./gomocup.py ./pbrain-engine' -p ai
"""
import contextlib
import subprocess
import sys

TIME_SHARE = 0.8  # of a move's time goes to the engine; the rest is for starting and relaying


class EngineError(Exception):
    pass


class Engine:
    """One process for one game, since not every engine knows RESTART."""

    def __init__(self, command: list[str], size: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        text=True, errors="replace")
        answer = self.ask(f"START {size}")
        if answer != "OK":
            self.end()
            raise EngineError(f"the engine answered START {size} with: {answer}")

    def send(self, line: str) -> None:
        print(line, end="\r\n", file=self.process.stdin, flush=True)

    def ask(self, line: str) -> str:
        self.send(line)
        for answer in self.process.stdout or []:
            # UNKNOWN is what some engines say to an INFO.
            if answer.strip() and not answer.startswith(("MESSAGE", "DEBUG", "UNKNOWN")):
                return answer.strip()
        raise EngineError("the engine has exited")

    def move(self, opponents_move: str, milliseconds: int) -> str:
        self.send(f"INFO timeout_turn {int(milliseconds * TIME_SHARE)}")
        if opponents_move:
            answer = self.ask(f"TURN {ord(opponents_move[0]) - 65},{int(opponents_move[1:]) - 1}")
        else:
            answer = self.ask("BEGIN")
        x, _, y = (part.strip() for part in answer.partition(","))
        if not (x.isdecimal() and y.isdecimal()):
            raise EngineError(f"the engine answered: {answer}")
        return f"{chr(65 + int(x))}{int(y) + 1}"

    def end(self) -> None:
        """Some engines ignore END and spin at the end of their input, so it is killed too."""
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self.send("END")
            self.process.wait(0.1)
        self.process.kill()
        self.process.wait()


def relay(command: list[str], size: str) -> None:
    engine: Engine | None = Engine(command, size)
    print("ready", flush=True)
    last_move = ""
    for line in sys.stdin:
        word, *rest = line.split()
        if word == "start" and rest[1] != "2":
            raise EngineError("Gomocup engines play games of two")
        if word == "start":
            engine, last_move = engine or Engine(command, size), ""
        elif word == "played":
            last_move = rest[1]
        elif word == "go" and engine:
            print(rest[0], engine.move(last_move, int(rest[1])), flush=True)
        elif word in ("result", "quit") and engine:
            engine.end()
            engine = None
        if word == "quit":
            break


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit("usage: gomocup.py ENGINE [ARGUMENT]...")
    _, _, game, *words = sys.stdin.readline().split()
    options = dict(word.split("=", 1) for word in words)
    if game != "tictactoe" or options["line"] != "5":
        print("refuse Gomocup engines play tictactoe with line=5")
        return
    try:
        relay(sys.argv[1:], options["size"])
    except (EngineError, OSError) as error:
        sys.exit(f"gomocup.py: {error}")


if __name__ == "__main__":
    main()
