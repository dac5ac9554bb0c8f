"""Measures every figure in docs/benchmarks.md. Run it with `make bench [PARTS=...]`."""
import json
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

ROUNDS = 5


class Run(NamedTuple):
    output: str
    seconds: float
    cpu: float  # of all its processes


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: str) -> Run:
    started, cpu = time.monotonic(), children_cpu()
    output = subprocess.run(shlex.split(command), check=True, text=True, stdout=subprocess.PIPE)
    return Run(output.stdout, time.monotonic() - started, children_cpu() - cpu)


def match(arguments: str) -> tuple[Any, Run]:
    done = run(f"gridgames match {arguments} -c /dev/null --json")
    return json.loads(done.output), done


def peak_megabytes(command: str) -> float:
    """Of the largest process. GNU time measures it: a child of Python starts out as large."""
    run(f"time -o peak -f %M {command}")
    return int(Path("peak").read_text()) / 1024


def summary(values: list[float]) -> str:
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.2f} +/- {error:.2f}"


def referee_cost() -> None:
    referee, floor = [], []
    for _ in range(ROUNDS):
        Path("bots").write_text("")
        bot = "-p 'pipe:exec exchange bot bots'"
        result, done = match(f"tictactoe size=10 line=5 {bot} {bot} -n 2000 --seed 1")
        moves = round(sum(player["moves_mean"] for player in result["players"]) * result["games"])
        referee.append((done.cpu - sum(map(float, Path("bots").read_text().split()))) / moves * 1e6)
        floor.append(float(run(f"exchange floor {moves}").output) / moves * 1e6)
    print(f"referee CPU a move: {summary(referee)} us; bare exchange: {summary(floor)} us; "
          f"ratio {summary([mine / bare for mine, bare in zip(referee, floor)])}")


def two_jobs(games: str) -> None:
    """Two separate runs at once show how much of a second core the machine really has."""
    gains, ceilings = [], []
    command = f"gridgames match {games} -c /dev/null"
    for _ in range(ROUNDS):
        alone = run(command).seconds
        gains.append(alone / run(f"{command} -j 2").seconds)
        ceilings.append(2 * alone / run(f"sh -c '{command} & {command}; wait'").seconds)
    print(f"{games}: -j 2 gives {summary(gains)}; two runs at once give {summary(ceilings)}")


def arena() -> None:
    referee_cost()
    two_jobs("tictactoe -p random -p random -n 5000000")
    two_jobs("battleship-classic -p ai -p ai -n 5000")
    for count in (1000, 10000000):
        peak = peak_megabytes(f"gridgames match tictactoe -p random -p random -j 2 -n {count}")
        print(f"memory for {count} games: {peak:.1f} MB")


def records() -> None:
    for count in (100000, 1000000):
        match(f"tictactoe -p random -p random -j 2 -n {count} --record {count}")
        for command in (f"gridgames report {count}", f"gridgames replay --check {count}"):
            print(f"{command}: {run(command).cpu:.2f} s, {peak_megabytes(command):.1f} MB")


PARTS: dict[str, Callable[[], None]] = {"arena": arena, "records": records}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in sys.argv[1:] or PARTS:
            print(f"== {part}", flush=True)
            PARTS[part]()
