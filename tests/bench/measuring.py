"""What the benchmarks share: running commands, and summing their results up."""
import json
import os
import resource
import shlex
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any, NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
START = Path.cwd()
SEED = 2027  # the AI is tuned on seed 1


class Run(NamedTuple):
    output: str
    seconds: float
    cpu: float  # of all its processes


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: str, quietly: bool = False) -> Run:
    started, cpu = time.monotonic(), children_cpu()
    output = subprocess.run(shlex.split(command), check=True, text=True, stdout=subprocess.PIPE,
                            stderr=subprocess.DEVNULL if quietly else None)
    return Run(output.stdout, time.monotonic() - started, children_cpu() - cpu)


def match(arguments: str) -> tuple[Any, Run]:
    done = run(f"gridgames match {arguments} -c bench.ini --json")
    return json.loads(done.output), done


def peak_megabytes(command: str) -> float:
    """Of the largest process. GNU time measures it: a child of Python starts out as large."""
    run(f"time -o peak -f %M {command}")
    return int(Path("peak").read_text()) / 1024


def summary(values: list[float]) -> str:
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.2f} +/- {error:.2f}"


def mean_and_error(result: Any) -> str:
    """The first player's score, with its error over pairs if there are pairs."""
    first = result["players"][0]
    counts = result.get("pairs") or [first["losses"], first["draws"], first["wins"]]
    points = [100 * i / (len(counts) - 1) for i, count in enumerate(counts) for _ in range(count)]
    return f"{summary(points)}% ({first['wins']}, {first['draws']}, {first['losses']})"


def given_path(variable: str) -> str:
    return str(START / os.environ[variable]) if os.environ.get(variable) else ""


def build_plugin(source: str | Path) -> None:
    run(f"cc -O2 -shared -fPIC -I{SOURCE}/src {SOURCE / source} -o {Path(source).stem}.so")
