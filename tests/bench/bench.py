"""Measures every figure in docs/benchmarks.md. Run it with `make bench [PARTS=...]`."""
import contextlib
import json
import os
import random
import re
import select
import shlex
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import termios
import time
import zipfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import browsers
import learning
from measuring import (SEED, SOURCE, build_plugin, children_cpu, given_path, match, mean_and_error,
                       peak_megabytes, run, summary)

ROUNDS = 5
SLOW_GAMES = [
    "gomoku", "gomoku size=20 exact=yes",
    "tictactoe size=10 line=5", "tictactoe size=6 line=4", "tictactoe-trio size=8 line=4",
    "battleship", "battleship size=10 ships=2,2,2,2,2,3,3,3,3,3 seats=1",
    "battleship size=6 ships=3,3,3,3,3,2,2,2,2,2 seats=1",
    "battleship size=7 ships=1,1,1,1,2,2,2,3,3,4 touch=no"]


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


def recording_cost() -> None:
    games = "tictactoe -p random -p random -n 1000000"
    rounds = []
    for _ in range(ROUNDS):
        rounds.append((match(games)[1], match(f"{games} --record timed")[1]))
        Path("timed").unlink()
    print(f"--record takes {summary([slow.seconds / quick.seconds for quick, slow in rounds])} "
          f"times as long, and {summary([slow.cpu / quick.cpu for quick, slow in rounds])} "
          "times the CPU")


def records() -> None:
    recording_cost()
    for count in (100000, 1000000):
        match(f"tictactoe -p random -p random -j 2 -n {count} --record {count}")
        for command in (f"gridgames report {count}", f"gridgames replay --check {count}"):
            print(f"{command}: {run(command).cpu:.2f} s, {peak_megabytes(command):.1f} MB")


def sandbox_cost() -> None:
    """Two lengths of run are taken, so that starting the bots does not count."""
    def microseconds_a_move(sandbox: str) -> tuple[float, float]:
        bot = f"-p 'pipe:exec {shutil.which('exchange')} bot /dev/null'"
        games = f"tictactoe size=10 line=5 {bot} {bot} --seed 1 --sandbox={sandbox}"
        short, (result, long) = match(f"{games} -n 2")[1], match(f"{games} -n 4002")
        moves = sum(player["moves_mean"] for player in result["players"]) * 4000
        return (long.seconds - short.seconds) / moves * 1e6, (long.cpu - short.cpu) / moves * 1e6
    rounds = [(microseconds_a_move("no"), microseconds_a_move("yes")) for _ in range(ROUNDS)]
    for index, name in enumerate(["time", "CPU"]):
        print(f"{name} a move: {summary([free[index] for free, _ in rounds])} us; in the sandbox "
              f"{summary([kept[index] for _, kept in rounds])} us; ratio "
              f"{summary([kept[index] / free[index] for free, kept in rounds])}")


def page_cost() -> None:
    players = " ".join(f"-p bot{number}=random" for number in range(32))
    run(f"gridgames tournament battleship {players} -n 2017 -j 2 --seed {SEED} --record million")
    plain, page = "gridgames report million", "gridgames report million --html"
    rounds = [(run(plain), run(page)) for _ in range(ROUNDS)]
    print(f"a million games: {summary([quick.seconds for quick, _ in rounds])} s and "
          f"{peak_megabytes(plain):.1f} MB; the page takes "
          f"{summary([slow.seconds / quick.seconds for quick, slow in rounds])} times as long and "
          f"{peak_megabytes(page):.1f} MB, and has {len(rounds[0][1].output) / 1e6:.1f} MB")
    Path("million").unlink()


def marking() -> None:
    """A download of 200 instant bots in Python, and the same again a week later."""
    starter = (SOURCE / "docs/examples/bot.py").read_text()
    Path("marks.jsonl").unlink(missing_ok=True)
    for week in (1, 2):
        with zipfile.ZipFile("class.zip", "w") as download:
            for number in range(200):
                download.writestr(f"student{number}_{number}_{week}{number}_bot-{week}.py", starter)
        done = run("gridgames tournament battleship -c bench.ini --entrants class.zip --paired "
                   f"--against ai:easy --against ai:hard -n 20 -j 2 --seed {SEED} --json "
                   "--record marks.jsonl")
        result = json.loads(done.output)
        print(f"week {week}: {result['games']} games in {done.seconds:.1f} s, with "
              f"{sum(each['forfeits'] for each in result['players'])} forfeits")
    done = run("gridgames report marks.jsonl -c bench.ini --html")
    print(f"the page: {len(done.output) / 1e6:.1f} MB with {done.output.count('id=data-game')} "
          f"games, in {done.seconds:.1f} s")


def contests() -> None:
    sandbox_cost()
    page_cost()


def shots(arguments: str) -> None:
    result, done = match(f"battleship-classic seats=1 {arguments} --seed {SEED} -j 2")
    player = result["players"][0]
    print(f"{arguments}: {player['moves_mean']:.3f} +/- {player['moves_stderr']:.3f} shots, "
          f"{done.cpu / result['games'] * 1000:.2f} ms a game", flush=True)


def optimum() -> None:
    for board in ("5 straight 3 4", "5 diagonal 3 4"):
        solved = run(f"optimum {board}")
        print(f"{board}: the optimum is {solved.output.strip()}, found in {solved.cpu:.0f} s; "
              f"the expert takes {run(f'fleets all {board}').output}", end="", flush=True)


def random_fleet(chance: random.Random) -> str:
    size = chance.randint(3, 10)
    longest = chance.randint(1, size)
    ships = ",".join(str(chance.randint(1 + longest // 2, longest))
                     for _ in range(chance.randint(1, 10)))
    return (f"size={size} ships={ships} diagonal={chance.choice(['yes', 'no'])} "
            f"touch={chance.choice(['yes', 'yes', 'no'])} hint=0")


def fleets() -> None:
    """One game in a new process, which has remembered nothing, less what `random` takes."""
    chance = random.Random(SEED)
    times = []
    for fleet in ["size=10 ships=1 hint=0", "size=10 ships=2 hint=0",
                  *(random_fleet(chance) for _ in range(2000))]:
        game = f"gridgames match battleship seats=1 {fleet} -n 1 --seed {SEED} -c bench.ini -p "
        with contextlib.suppress(subprocess.CalledProcessError):  # the fleet does not fit
            rules = run(game + "random", quietly=True).cpu
            times.append((run(game + "ai:expert").cpu - rules, fleet))
    print(f"{len(times)} fleets, {statistics.mean(each for each, _ in times):.3f} s on average")
    for seconds, fleet in times[:2] + sorted(times)[-3:]:
        print(f"{fleet}: {seconds:.3f} s")


def battleship() -> None:
    print(run(f"fleets placement 20000 {SEED}").output, end="")
    shots("-p ai:easy -n 200000")
    shots("-p ai:hard -n 200000")


def classic() -> None:
    shots("-p ai:expert -n 200000")


def contest(arguments: str) -> None:
    players = match(f"tictactoe {arguments} --seed {SEED} -j 2")[0]["players"]
    scores = ", ".join("{name} {wins}/{draws}/{losses}".format(**each) for each in players)
    print(f"{arguments}: {scores}", flush=True)


def tictactoe() -> None:
    for player in ("ai:expert", "search"):
        result, done = match(f"tictactoe size=10 line=5 -p {player} -p ai -n 6 --seed {SEED}")
        moves = result["players"][0]["moves_mean"] * result["games"]
        print(f"{player}, five in a row: {done.cpu / moves * 1000:.0f} ms a move")
    contest("size=10 line=5 -p ai:expert -p ai:hard -n 200")
    contest("size=10 line=5 -p ai:expert -p search -n 40")
    contest("size=5 line=4 -p ai:expert -p search -n 40")
    contest("size=6 line=3 -p ai:expert -p ai:hard -p ai:hard -n 90")
    contest("size=7 line=4 -p ai:expert -p ai:hard -p ai:hard -n 36")


def levels() -> None:
    games = 4000
    for game in ("battleship", "battleship-classic", "tictactoe size=10 line=5"):
        for other in ("ai:easy", "ai:hard"):
            result = match(f"{game} -p ai:medium -p {other} -n {games} --seed {SEED} -j 2")[0]
            print(f"{game}: medium scores {mean_and_error(result)} against {other}", flush=True)


def gomoku() -> None:
    beginner = f"'pipe:python3 {SOURCE}/tests/bench/beginner.py'"
    for one, other, games in (("ai:expert", "ai:hard", 40), ("ai:hard", "ai:medium", 1000),
                              ("ai:medium", "ai:easy", 1000), (beginner, "ai:easy", 200),
                              (beginner, "ai:medium", 200), (beginner, "ai:hard", 200)):
        result = match(f"gomoku -p {one} -p {other} -n {games} --seed {SEED} -j 2")[0]
        print(f"{one} against {other}: {mean_and_error(result)}", flush=True)


class Duel(NamedTuple):
    result: Any
    ours: float  # milliseconds of CPU a move
    theirs: float


def duel(game: str, effort: int, relay: str, rival: str, games: int, seed: int) -> Duel:
    """GNU time measures the rival, and the rival with its relay. All other CPU counts as ours."""
    Path("duel.ini").write_text(f"[player ai]\nlevel = expert\neffort = {effort}\n")
    timer = "time -a -f '%U %S' -o "
    for name in ("bot", "rival", "duel.jsonl"):
        Path(name).write_text("")
    bot = shlex.quote(f"rival=pipe:env {timer} bot {relay} {timer} rival {shlex.quote(rival)}")
    done = run(f"gridgames match {game} -p ai -p {bot} -n {games} --seed {seed} -j 2 -c duel.ini "
               "--timeout 5000 --record duel.jsonl --json")
    moves: Counter[str] = Counter()
    for record in map(json.loads, Path("duel.jsonl").read_text().splitlines()):
        if record["end"] != "rules":
            sys.exit(f"a game was forfeited: {record}")
        moves.update(record["players"][move[0] - 1]
                     for move in record["moves"][record.get("opening", 0):])
    with_relay, alone = (sum(map(float, re.findall(r"\d+\.\d+", Path(name).read_text())))
                         for name in ("bot", "rival"))
    return Duel(json.loads(done.output), 1000 * (done.cpu - with_relay) / moves["ai"],
                1000 * alone / moves["rival"])


def even_duel(game: str, rival: str, relay: str, milliseconds: int | None) -> None:
    """Short trials find the effort, and the time to offer, at which both use that much CPU. With
    None, the rival sets it."""
    effort = milliseconds or 30
    offered = effort + 50  # an engine may keep a reserve
    for seed, games in ((1, 6), (2, 30)):
        trial = duel(game, effort, relay.format(offered), rival, games, seed)
        target = milliseconds or trial.theirs
        effort = max(1, round(effort * target / trial.ours))
        offered += round(1.3 * (target - trial.theirs))
    final = duel(game, effort, relay.format(offered), rival, 200, SEED)
    print(f"{game}, effort {effort}, {relay.format(offered) or rival}: "
          f"{mean_and_error(final.result)}, {final.result['distinct']} different games; "
          f"CPU a move {final.ours:.1f} ms against {final.theirs:.1f} ms", flush=True)


def rivals() -> None:
    relay = f"{SOURCE}/docs/examples/gomocup.py --move-time {{}}"
    if rival := given_path("ENGINE"):
        openings = shlex.quote(given_path("OPENINGS") or "random:3")
        even_duel(f"gomoku --openings {openings}", rival, relay, 100)
        even_duel("tictactoe size=10 line=5", rival, relay, 30)
    if plugin := given_path("OLD"):
        Path("old").write_text(f"#!/bin/sh\nexec old_bot {shlex.quote(plugin)}\n")
        Path("old").chmod(0o755)
        even_duel("tictactoe size=10 line=5 --openings random:3", "./old", "", None)
    if not rival and not plugin:
        print("nothing to play: give ENGINE or OLD")


def claims() -> None:
    plugin = json.loads(run("gridgames list tictactoe --json -c bench.ini").output)["path"]
    tasks = [f"{board} {SEED} random 1000" for board in ("5 4", "6 4", "8 4")]
    tasks += [f"{board} {SEED} random 300" for board in ("7 5", "10 5")]
    tasks += [f"5 4 {seed} seat {seat}" for seed in range(SEED, SEED + 5) for seat in (1, 2)]
    for task in tasks:
        print(f"{task}: {run(f'claims {shlex.quote(plugin)} {task}').output}", end="", flush=True)


def total_of(profile: Path) -> int:
    return int(re.findall(r"^(?:summary|totals): (\d+)", profile.read_text(), re.M)[0])


def instructions(arguments: str) -> int:
    """Of the host and its worker together."""
    run(f"valgrind -q --tool=callgrind --callgrind-out-file=count.%p gridgames match {arguments} "
        f"-c bench.ini --seed {SEED}")
    total = 0
    for path in Path().glob("count.*"):
        total += total_of(path)
        path.unlink()
    return total


def cpu_a_move(arguments: str) -> tuple[Any, float]:
    """All that the match takes, in milliseconds for each move of its first player."""
    result, done = match(f"{arguments} --plugin-dir . --seed {SEED} -j 2")
    return result, 1000 * done.cpu / result["players"][0]["moves_mean"] / result["games"]


def estimates() -> None:
    """Copies of the games come with nothing learned."""
    for source in ("plugins/games/checkers/checkers.c", "plugins/games/2048/2048.c",
                   "tests/plugins/counter.c"):
        build_plugin(source)
    checkers = (SOURCE / "plugins/games/checkers/checkers.c").read_text()
    Path("blind.c").write_text(checkers.replace("{GG_ESTIMATE,", '{"",'))
    build_plugin(Path("blind.c").absolute())
    for game, level, games in (("checkers", "easy", 400), ("checkers", "medium", 400),
                               ("checkers", "hard", 400), ("blind", "hard", 200)):
        result, cpu = cpu_a_move(f"{game} -p ai:{level} -p counter --openings random:3 -n {games}")
        print(f"{game}, {level}: {mean_and_error(result)}, {cpu:.1f} ms a move", flush=True)
    for player, games in (("random", 10000), ("ai:easy", 1000), ("ai:hard", 100)):
        result, cpu = cpu_a_move(f"2048 -p {player} -n {games}")
        mean, error = (result["players"][0][key] for key in ("score_mean", "score_stderr"))
        print(f"2048, {player}: {mean:.0f} +/- {error:.0f}, {cpu:.3f} ms a move", flush=True)


def engine() -> None:
    for game, count in (("tictactoe", 20000), ("tictactoe size=10 line=5", 2000),
                        ("battleship-classic", 1000), ("connectfour", 5000)):
        few, many = (instructions(f"{game} -p random -p random -n {n}") for n in (count, 2 * count))
        print(f"{game}: {(many - few) // count} instructions a game")
    for board in ("3 3", "10 5"):
        simulations = run("valgrind -q --tool=callgrind --callgrind-out-file=search "
                          f"--toggle-collect=tree_forecast simulations {board}").output
        print(f"search on {board}: {total_of(Path('search')) // int(simulations)} instructions "
              "a simulation")


def cpu_to_start(arguments: str) -> float:
    cpu = children_cpu()
    subprocess.run(["gridgames", *arguments.split(), "-c", "bench.ini"], input=b"quit\n",
                   stdout=subprocess.DEVNULL, check=True)
    return 1000 * (children_cpu() - cpu)


def starting() -> None:
    """With the installed plugins, and with 100 more, each a folder with a preset."""
    build_plugin("docs/template/game.c")
    presets = (SOURCE / "docs/template/presets.ini").read_text()
    for name in (f"game{number}" for number in range(100)):
        Path("many", name).mkdir(parents=True, exist_ok=True)
        Path("many", name, f"{name}.so").write_bytes(Path("game.so").read_bytes())
        Path("many", name, f"{name}.ini").write_text(presets.replace("@NAME@", name))
    for command in ("tictactoe choose=no", "battleship first=1", "gomoku first=1",
                    "connectfour first=1", "reversi", "checkers", "2048", "list"):
        times = [[cpu_to_start(command + more) for more in ("", " --plugin-dir many")]
                 for _ in range(200)]
        print(f"{command}: {' and '.join(summary(list(each)) for each in zip(*times))} ms of CPU")
    preset = [cpu_to_start("game99-big first=1 --plugin-dir many") for _ in range(200)]
    print(f"a preset of the last of them: {summary(preset)} ms of CPU")


def limits() -> None:
    """The longest wait between two moves that `play` announces."""
    for game in SLOW_GAMES:
        for player in ("ai:expert", "search"):
            seats = f"-p {player} " * (3 if "trio" in game else 1 if "seats=1" in game else 2)
            command = f"time -o peak -f %M gridgames {game} best-of=1 {seats} -c bench.ini --seed 1"
            with subprocess.Popen(shlex.split(command), stdout=subprocess.PIPE) as host:
                times = [time.monotonic(), *(time.monotonic() for _ in host.stdout or [])]
            longest = max(later - earlier for earlier, later in zip(times, times[1:]))
            print(f"{game}, {player}: slowest move {longest:.2f} s, "
                  f"{int(Path('peak').read_text()) / 1024:.0f} MB a process", flush=True)


class Terminal:
    """The program on a terminal of its own."""

    def __init__(self, arguments: str, columns: int = 80, rows: int = 24) -> None:
        self.fd, self.theirs = os.openpty()
        termios.tcsetwinsize(self.fd, (rows, columns))
        environment = {**os.environ, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8",
                       "XDG_STATE_HOME": str(Path("state").absolute())}
        self.process = subprocess.Popen(
            ["gridgames", *arguments.split(), "-c", "bench.ini"], stdin=self.theirs,
            stdout=self.theirs, stderr=self.theirs, env=environment)

    def read(self, patience: float | None = 0.03) -> tuple[bytes, float]:
        """All that it draws until it pauses, and when the last of that came."""
        drawn, when = b"", 0.0
        while select.select([self.fd], [], [], 0.03 if drawn else patience)[0]:
            drawn += os.read(self.fd, 1 << 16)
            when = time.monotonic()
        return drawn, when

    def close(self) -> None:
        self.process.terminate()
        while self.process.poll() is None:
            self.read()
        os.close(self.fd)
        os.close(self.theirs)


def on_terminal(arguments: str, keys: list[bytes], idle: float = 0) -> float:
    """The CPU of a run at 160x48. Each key waits until the one before has been drawn."""
    cpu = children_cpu()
    terminal = Terminal(f"{arguments} --seed 1", 160, 48)
    for key in [*keys, b""]:
        terminal.read(None)
        os.write(terminal.fd, key)
    time.sleep(idle)
    assert terminal.process.poll() is None
    terminal.close()
    return children_cpu() - cpu


def screen() -> None:
    """What more keys, or more waiting, add to a run."""
    right, down, up = b"\033OC", b"\033OB", b"\033OA"
    cases: list[tuple[str, list[bytes], list[bytes]]] = [
        ("battleship-classic first=1", [], [right, down, b"\t"]),
        ("battleship-classic first=1", [b"random\r\ra1\r "], [right, down, b"\t"]),
        ("tictactoe -p keyboard -p keyboard", [b"a1\rb2\rc3\r"], [right, down]),
        ("tictactoe size=10 line=5 -p keyboard -p keyboard", [], [b"e5\r", b"e6\r", b"undo\r"]),
        ("", [b"\r"], [down, up])]
    for arguments, start, keys in cases:
        pressed = keys * (120 // len(keys))
        costs = [(on_terminal(arguments, start + pressed) - on_terminal(arguments, start))
                 / len(pressed) * 1000 for _ in range(ROUNDS)]
        print(f"{arguments or 'the list of games'}, {keys}: {summary(costs)} ms a key", flush=True)
    for arguments in ("", "tictactoe -p keyboard"):
        costs = [(on_terminal(arguments, [], 5) - on_terminal(arguments, [])) * 1000
                 for _ in range(ROUNDS)]
        print(f"{arguments or 'the home screen'}: {summary(costs)} ms more for waiting 5 s")


def delays_while_thinking() -> dict[str, float]:
    """From a key or a new size to the last byte that it draws; for quit, to the program's end."""
    terminal = Terminal("gomoku -p keyboard -p slow --from H8,H9,I8,G7,J9,J8 --seed 1")
    terminal.read(5)
    delays = {}

    def time_it(name: str, preparation: bytes, event: Callable[[], object]) -> None:
        os.write(terminal.fd, preparation)
        terminal.read(0.1)
        started = time.monotonic()
        event()
        delays[name] = (terminal.read(5)[1] - started) * 1000

    def resize() -> None:
        termios.tcsetwinsize(terminal.fd, (48, 160))
        terminal.process.send_signal(signal.SIGWINCH)

    def enter() -> None:
        os.write(terminal.fd, b"\r")

    def quit_and_wait() -> None:
        enter()
        os.waitid(os.P_PID, terminal.process.pid, os.WEXITED | os.WNOWAIT)
    time_it("a letter", b"k10\r", lambda: os.write(terminal.fd, b"h"))
    time_it("help", b"elp", enter)
    time_it("a new size", b" ", resize)
    time_it("undo", b"undo", enter)
    time_it("quit", b"k10\rquit", quit_and_wait)
    terminal.close()
    return delays


def thinking() -> None:
    rounds = [delays_while_thinking() for _ in range(4 * ROUNDS)]
    for name in rounds[0]:
        delays = [each[name] for each in rounds]
        print(f"{name}: {summary(delays)} ms, the slowest {max(delays):.1f}")


def delays_of_moves(game: str, preparations: list[bytes], moves: list[str]) -> list[list[float]]:
    """Of the host's and of the guest's, from Enter to the last byte on the other's terminal."""
    host = Terminal(f"host {game} first=1 --listen 127.0.0.1:0")
    invitation = re.findall(rb"127\S+/[-\w]{19}", host.read(5)[0] + host.read(0.3)[0])[0]
    seats = [host, Terminal("join " + invitation.decode())]
    seats[1].read(5)
    delays: list[list[float]] = [[], []]
    for keys in preparations:
        for seat in seats:
            os.write(seat.fd, keys)
            seats[0].read(0.3), seats[1].read(0.3)
    for turn, move in enumerate(moves):
        mover, other = seats[turn % 2], seats[1 - turn % 2]
        os.write(mover.fd, move.encode())
        mover.read(), other.read()
        started = time.monotonic()
        os.write(mover.fd, b"\r")
        drawn, when = other.read(5)
        assert move.encode()[1:] in drawn
        delays[turn % 2].append((when - started) * 1000)
    for seat in seats:
        seat.close()
    return delays


def network() -> None:
    fleet = [b"random\ryes\r"]
    cases: list[tuple[str, list[bytes], int]] = [
        ("tictactoe first=1", [], 6), ("gomoku", [], 40), ("battleship", fleet, 12),
        ("battleship-classic", fleet, 32)]
    for game, preparations, count in cases:
        records = run(f"gridgames match {game} -p random -p random -n 40 --seed {SEED} "
                      "-c bench.ini --record -", quietly=True).output.splitlines()
        games = [[move[1] for move in json.loads(record)["moves"] if "-" not in move[1]]
                 for record in records]
        rounds = [delays_of_moves(game.split()[0], preparations, moves[:count])
                  for moves in [each for each in games if len(each) > count][:2 * ROUNDS]]
        for side, name in enumerate(("host", "guest")):
            delays = sorted(delay for each in rounds for delay in each[side])
            print(f"{game}, {len(delays)} moves of the {name}: {summary(delays)} ms, "
                  f"the slowest {delays[-1]:.1f}", flush=True)


def history() -> None:
    def costs() -> str:
        two = "tictactoe -p keyboard -p keyboard"
        game = [on_terminal(two, [b"a1\rb1\ra2\rb2\ra3\r"]) * 1000 for _ in range(ROUNDS)]
        home = [on_terminal("", []) * 1000 for _ in range(ROUNDS)]
        past = [on_terminal("", [b"\033OB" * 4 + b"\r"]) * 1000 for _ in range(ROUNDS)]
        return (f"the home screen {summary(home)} ms, its past games {summary(past)} ms, "
                f"a whole game {summary(game)} ms")
    print(f"with no history: {costs()}")
    path = Path("state/gridgames/history.jsonl")
    game = json.loads(path.read_text().splitlines()[0])
    path.write_text("".join(json.dumps({**game, "number": number}) + "\n"
                            for number in range(1, 100001)))
    print(f"with 100,000 games: {costs()}")
    for command in ("stats", "replay"):
        done = run(f"env XDG_STATE_HOME={Path('state').absolute()} gridgames {command}")
        print(f"{command}: {done.cpu:.2f} s")


def waits_for_puzzles(arguments: str) -> tuple[list[str], list[float]]:
    command = f"gridgames puzzle {arguments} --json --seed {SEED} -c bench.ini"
    found, times = [], [time.monotonic()]
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or []:
            found.append(line)
            times.append(time.monotonic())
    return found, [after - before for before, after in zip(times, times[1:])]


def puzzles() -> None:
    """The longer ones of gomoku are checked on small boards, where plain minimax can follow."""
    for game, longest, checked in (
            ("tictactoe", 3, 3), ("connectfour", 6, 5), ("reversi", 5, 5), ("checkers", 6, 5),
            ("gomoku", 4, 2), ("gomoku size=8", 3, 3), ("gomoku size=8 exact=yes", 3, 3)):
        for moves in (0, *range(2, longest + 1)):
            length = f"--moves {moves}" if moves else ""
            found, waits = waits_for_puzzles(f"{game} {length} -n 20")
            verdict = "" if moves > checked else subprocess.run(
                ["puzzles", *game.split()], input="".join(found), text=True,
                capture_output=True).stdout
            print(f"{game} {length}: {len(found)} in {summary(waits)} s, "
                  f"at most {max(waits):.2f} s; {verdict.strip()}", flush=True)
    for game in ("tictactoe", "connectfour", "reversi", "checkers", "gomoku", "battleship-classic"):
        command = f"gridgames puzzle {game} --json -c bench.ini"
        waits = [run(f"{command} --daily=2027-03-{day:02}").seconds for day in range(1, 32)]
        print(f"{game}, the dailies of a month: {summary(waits)} s, at most {max(waits):.2f} s")


def answer_positions(game: str, count_of_games: int, flags: str) -> None:
    """Every position of random games, answered into a pipe."""
    records = run(f"gridgames match {game} first=1 -p random -p random -n {count_of_games} "
                  f"--seed {SEED} -c bench.ini --record -", quietly=True).output.splitlines()
    games = ([move[1] for move in json.loads(record)["moves"]] for record in records)
    positions = [" ".join(moves[:count]) + "\n"
                 for moves in games for count in range(len(moves) + 1)]
    command = f"sh -c 'exec gridgames analyze {game} -c bench.ini --json {flags} <positions'"
    for count in (5000, len(positions)):
        Path("positions").write_text("".join(positions[:count]))
        print(f"{count} positions: {peak_megabytes(command):.1f} MB")
    rates = [len(positions) / run(command).cpu / 1000 for _ in range(ROUNDS)]
    print(f"{game} {flags}: {summary(rates)} thousand positions a second of CPU")


def analyze() -> None:
    answer_positions("tictactoe", 60000, "-p random")
    answer_positions("reversi", 5000, "--no-search")
    learner = SOURCE / "docs/examples/learner.py"
    training = run(f"{learner} train values.json")
    result, _ = match(f"tictactoe -p 'pipe:{learner} play values.json' -p random -n 10000 "
                      f"--seed {SEED}")
    print(f"the learner, after {training.seconds:.1f} s: {result['players'][0]}")


PARTS: dict[str, Callable[[], None]] = {
    each.__name__: each
    for each in (arena, records, optimum, battleship, classic, fleets, tictactoe, levels, gomoku,
                 rivals, claims, estimates, engine, limits, screen, thinking, network, history,
                 analyze, contests, marking, starting, puzzles, *browsers.PARTS,
                 *learning.PARTS)}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_DATA_HOME"] = scratch  # away from what the user has trained
        Path("bench.ini").write_text("[player search]\nplugin=ai\nmethod=search\nlevel=expert\n"
                                     "[player slow]\nplugin=ai\nlevel=expert\neffort=10000\n")
        for part in sys.argv[1:] or PARTS:
            print(f"== {part}", flush=True)
            PARTS[part]()
